"""Brushes for scenery, and the recolouring that carries it into the evening."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from palette import CLEAR, COLOURS
from PIL import Image
from sprite import Sprite, at_hour

Point = tuple[float, float]
# Centre x and y, then the two radii.
Blob = tuple[float, float, float, float]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def swaps(text: str) -> dict[str, str]:
    """Reads "ab cd" as: a becomes b, and c becomes d."""
    return {pair[0]: pair[1] for pair in text.split()}


SUNSET = swaps("LY 8s")
# The stage keeps its warmth and its bright edges at dusk, as if lit by the lanterns.
STAGE_DUSK = swaps("Ll lG Gg gf f% 94 83 72 65 5% IH iH Hh hf")
# Props sink further into the blue, so that they stay behind the actors.
PROP_DUSK = swaps(
    "LH lh Gg gf f% Ih iH Hh hf 94 83 73 65 5% Ee eD Dd d# Rr oR Oe sE S7 Ye ye zE W4 w3 C4 Mm n3 43 32 21"
)
# By day props fade toward the haze, so that only vines are a strong green and only ledges a strong brown.
PROP_DAY = swaps("fh gh GH li Li d6 D6 e7 E8 56 67 78")


def dither(x: int, y: int, amount: float) -> bool:
    return amount * 16 > BAYER[y % 4][x % 4] + 0.5


def oval(cx: float, cy: float, rx: float, ry: float) -> Iterator[tuple[int, int]]:
    for y in range(math.floor(cy - ry), math.ceil(cy + ry) + 1):
        for x in range(math.floor(cx - rx), math.ceil(cx + rx) + 1):
            if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1:
                yield x, y


def arch(left: int, top: int, width: int, height: int) -> set[tuple[int, int]]:
    half = width / 2
    legs = {(left + x, top + y) for x in range(width) for y in range(int(half), height)}
    return legs | set(oval(left + half, top + half, half, half))


def spline(knots: Sequence[tuple[float, ...]], steps_for: Callable[[float], int]) -> Iterator[tuple[float, ...]]:
    """A Catmull-Rom spline through knots that start with x and y. Each span's length decides its steps."""
    padded = [knots[0], *knots, knots[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        steps = steps_for(math.dist(b[:2], c[:2]))
        for t in (step / steps for step in range(steps)):
            yield tuple(
                q + t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p))) / 2
                for p, q, r, s in zip(a, b, c, d, strict=True)
            )
    yield knots[-1]


def curve(points: Sequence[Point]) -> list[Point]:
    """A smooth line through the points, sampled more finely than a pixel."""
    return [(x, y) for x, y in spline(points, lambda length: int(length * 3) + 1)]


def shade(ramp: str, light: float) -> str:
    """Picks from a dark-to-light ramp, for light between 0 and 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


class Canvas:
    """A picture kept as palette letters, so that it can be recoloured before it is baked."""

    def __init__(self, width: int, height: int, wrap: bool = False) -> None:
        self.width, self.height = width, height
        # What leaves one side comes back on the other, which makes a seamless repeat.
        self.wrap = wrap
        self.ink: dict[tuple[int, int], str] = {}

    @staticmethod
    def of(text: str) -> "Canvas":
        rows = text.split()
        canvas = Canvas(max(map(len, rows)), len(rows))
        canvas.stamp(0, 0, text)
        return canvas

    def get(self, x: int, y: int) -> str:
        return self.ink.get((x % self.width if self.wrap else x, y), "")

    def put(self, x: int, y: int, letter: str) -> None:
        x = x % self.width if self.wrap else x
        if 0 <= x < self.width and 0 <= y < self.height and letter != ".":
            self.ink[x, y] = letter

    def fill(self, pixels: Iterable[tuple[int, int]], letter: str) -> None:
        for x, y in pixels:
            self.put(x, y, letter)

    def rect(self, left: int, top: int, width: int, height: int, letter: str) -> None:
        self.fill(((left + x, top + y) for x in range(width) for y in range(height)), letter)

    def rows(self, left: int, top: int, width: int, letters: str) -> None:
        for y, letter in enumerate(letters):
            self.rect(left, top + y, width, 1, letter)

    def columns(self, left: int, top: int, height: int, letters: str) -> None:
        for x, letter in enumerate(letters):
            self.rect(left + x, top, 1, height, letter)

    def stamp(self, left: int, top: int, text: str, flip: bool = False) -> None:
        rows = text.split()
        last = max(map(len, rows)) - 1
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                self.put(left + (last - x if flip else x), top + y, letter)

    def line(self, x0: int, y0: int, x1: int, y1: int, brush: str) -> None:
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for i in range(steps + 1):
            x, y = x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps
            self.stamp(math.floor(x + 0.5), math.floor(y + 0.5), brush)

    def paste(self, other: "Canvas", left: int = 0, top: int = 0) -> None:
        for (x, y), letter in other.ink.items():
            self.put(left + x, top + y, letter)

    def rim(self) -> set[tuple[int, int]]:
        """The clear pixels that touch the picture."""
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        return {(x + i, y + j) for x, y in self.ink for i, j in sides if not self.get(x + i, y + j)}

    def outline(self, letter: str) -> "Canvas":
        self.fill(self.rim(), letter)
        return self

    def limb(self, points: Sequence[Point], start: float, end: float, ramp: str) -> None:
        """A tapering branch or pipe, lit from the top left."""
        path = curve(points)
        nearest: dict[tuple[int, int], tuple[float, float]] = {}
        for i, (cx, cy) in enumerate(path):
            radius = start + (end - start) * i / len(path)
            for x, y in oval(cx, cy, radius, radius):
                dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                here = (math.hypot(dx, dy), 0.5 - 0.42 * (dx + dy))
                nearest[x, y] = min(here, nearest.get((x, y), here))
        for (x, y), (_, light) in nearest.items():
            self.put(x, y, shade(ramp, light))

    def foliage(
        self, blobs: Sequence[Blob], ramp: str, seed: int, leaf: str = ".xx xxx xx."
    ) -> None:
        """Boughs built from whole leaves, because single stray pixels read as noise."""
        rng = Random(seed)
        for cx, cy, rx, ry in blobs:
            self.fill(oval(cx, cy + 0.5, rx, ry), ramp[0])
            leaves = [
                (0.5 - 0.24 * (x - cx) / rx - 0.44 * (y - cy) / ry + rng.uniform(-0.13, 0.13), x, y)
                for x, y in oval(cx, cy, rx, ry)
                if rng.random() < 0.3
            ]
            # Dark leaves go down first, so the lit ones overlap them with a crisp edge.
            for light, x, y in sorted(leaves):
                self.stamp(x - 1, y - 1, leaf.replace("x", shade(ramp, light - 0.08)))

    def image(self, recolour: dict[str, str] | None = None) -> Image.Image:
        table = COLOURS | {old: COLOURS[new] for old, new in (recolour or {}).items()}
        image = Image.new("RGBA", (self.width, self.height), CLEAR)
        for point, letter in self.ink.items():
            image.putpixel(point, table[letter])
        return image


def through_the_day(
    name: str,
    frames: Sequence[Canvas],
    looks: dict[int, dict[str, str]],
    anchor: tuple[int, int] | None = None,
    fps: int = 0,
    border: tuple[int, int, int, int] | None = None,
) -> list[Sprite]:
    """The sprite as drawn, and recoloured for each phase in `looks` where that changes it."""
    found: list[Sprite] = []
    for phase in sorted({1, *looks}):
        images = [frame.image(looks.get(phase)) for frame in frames]
        if not found or images != found[-1].frames:
            found.append(Sprite(at_hour(name, phase), images, anchor, fps, border))
    return found
