"""Finds a place in the atlas for each strip of frames. No gap is wasted, since all of the atlas is in memory."""

# Left, top, right and bottom.
Box = tuple[int, int, int, int]


def holds(outer: Box, inner: Box) -> bool:
    left, top, right, bottom = outer
    return left <= inner[0] and top <= inner[1] and right >= inner[2] and bottom >= inner[3]


class Room:
    """The empty part of a square, kept as every largest box that fits in it. The boxes overlap."""

    def __init__(self, width: int, height: int) -> None:
        self.free: list[Box] = [(0, 0, width, height)]

    def corners(self, part: Box) -> list[Box]:
        """Every range, ends included, in which a strip's corner can lie with this part of the strip in free room."""
        ranges = ((x - part[0], y - part[1], right - part[2], low - part[3]) for x, y, right, low in self.free)
        return [each for each in ranges if each[0] <= each[2] and each[1] <= each[3]]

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


class Page:
    """Lets the clear margins of strips overlap, but never puts one's drawn part inside another."""

    def __init__(self, width: int, height: int) -> None:
        self.unclaimed, self.undrawn = Room(width, height), Room(width, height)

    def take(self, width: int, height: int, drawn: Box) -> tuple[int, int] | None:
        """The corner of the highest place for a strip, of which only the box `drawn` is not clear."""
        for_whole = self.undrawn.corners((0, 0, width, height))
        fits = [
            (max(a[1], b[1]), max(a[0], b[0]))
            for a in self.unclaimed.corners(drawn)
            for b in for_whole
            if a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]
        ]
        if not fits:
            return None
        y, x = min(fits)
        self.unclaimed.cut((x, y, x + width, y + height))
        self.undrawn.cut((x + drawn[0], y + drawn[1], x + drawn[2], y + drawn[3]))
        return x, y
