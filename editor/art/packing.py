"""Finds a place in the atlas for each strip of frames. The atlas is nearly full, so no gap is wasted."""

# Left, top, right and bottom.
Box = tuple[int, int, int, int]


def holds(outer: Box, inner: Box) -> bool:
    left, top, right, bottom = outer
    return left <= inner[0] and top <= inner[1] and right >= inner[2] and bottom >= inner[3]


class Room:
    """The empty part of a square, kept as every largest box that fits in it. The boxes overlap."""

    def __init__(self, side: int) -> None:
        self.free: list[Box] = [(0, 0, side, side)]

    def take(self, width: int, height: int) -> tuple[int, int] | None:
        """The corner of the highest place that is large enough, which is then no longer free."""
        fits = [(y, x) for x, y, right, low in self.free if right - x >= width and low - y >= height]
        if not fits:
            return None
        y, x = min(fits)
        self.cut((x, y, x + width, y + height))
        return x, y

    def cut(self, used: Box) -> None:
        kept: list[Box] = []
        pieces: set[Box] = set()
        for box in self.free:
            left, top, right, bottom = box
            if used[0] >= right or used[2] <= left or used[1] >= bottom or used[3] <= top:
                kept.append(box)
                continue
            pieces |= {
                (left, top, used[0], bottom),
                (used[2], top, right, bottom),
                (left, top, right, used[1]),
                (left, used[3], right, bottom),
            }
        real = sorted(box for box in pieces if box[0] < box[2] and box[1] < box[3])
        every = kept + real
        self.free = kept + [a for a in real if not any(a != b and holds(b, a) for b in every)]
