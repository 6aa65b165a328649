"""Brushes for the lands behind the Year's levels. They are painted where they stand on the screen, in daylight."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from scenery_tools import Canvas, Point, arch, dither, oval, swaps, through_the_day
from sprite import Sprite

WIDTH, FOOT = 640, 332
Pixel = tuple[int, int]


def by_day_and_sunset(name: str, land: Canvas, height: int, sunset: str) -> list[Sprite]:
    """The lowest `height` rows, as painted and with the swaps in `sunset`."""
    kept = Canvas(WIDTH, height)
    kept.paste(land, 0, height - FOOT)
    return through_the_day(name, [kept], {5: swaps(sunset)})


@cache
def chance(x: int, y: int = 0, seed: int = 0) -> float:
    """From 0 to 1, and always the same for the same place."""
    return Random(x * 7919 + y * 104729 + seed * 1299709).random()


def noise(x: float, y: float = 0, seed: int = 0) -> float:
    """Wanders smoothly between -1 and 1, turning about once in each unit."""
    i, j = math.floor(x), math.floor(y)
    u, v = (t * t * (3 - 2 * t) for t in (x - i, y - j))
    upper, lower = (chance(i, k, seed) * (1 - u) + chance(i + 1, k, seed) * u for k in (j, j + 1))
    return 2 * (upper * (1 - v) + lower * v) - 1


def between(points: Sequence[Point], at: float) -> float:
    """The value at `at` on straight lines through the points, which stays level beyond their ends."""
    for (a, low), (b, high) in zip(points, points[1:]):
        if at <= b:
            return low + (high - low) * max(0, at - a) / (b - a)
    return points[-1][1]


def polygon(corners: Sequence[Point]) -> Iterator[Pixel]:
    edges = list(zip(corners, [*corners[1:], corners[0]]))
    for y in range(math.floor(min(y for _, y in corners)), math.ceil(max(y for _, y in corners))):
        row = y + 0.5
        cuts = sorted(a + (c - a) * (row - b) / (d - b) for (a, b), (c, d) in edges if (b < row) != (d < row))
        for left, right in zip(cuts[::2], cuts[1::2]):
            yield from ((x, y) for x in range(round(left), round(right)))


def below(tops: Sequence[int]) -> Iterator[Pixel]:
    return ((x, y) for x, top in enumerate(tops) for y in range(top, FOOT))


def blend(ramp: str, x: int, y: int, place: float) -> str:
    """The colour at `place` along a ramp: flat bands, dithered only where they meet."""
    band, part = divmod(max(0, place), 1)
    return ramp[min(len(ramp) - 1, int(band) + dither(x, y, round((part - 0.6) * 10) / 4))]


def tint(land: Canvas, pixels: Iterable[Pixel], change: str) -> None:
    """Swaps the colours that are already there, for a shadow or a light."""
    table = swaps(change)
    for x, y in pixels:
        land.put(x, y, table.get(land.get(x, y), "."))


def tree(land: Canvas, x: int, base: int, size: float, ramp: str, bark: str) -> None:
    """A broad crown of clumps in three colours, dark to light. A big one has leaves and boughs."""
    rng = Random(x * 31 + base)
    middle = base - size * 1.25
    if size >= 8:
        for lean in (-0.55, 0.05, 0.6):
            bough = [(x, base), (x + lean * 2, base - size * 0.45), (x + lean * size, middle)]
            land.limb(bough, size / 8, 0.8, bark)
    else:
        land.rect(x, round(middle), 1, base - round(middle), bark[0])
    places = ((0.05, -0.42), (-0.48, -0.15), (0.55, -0.12), (-0.75, 0.22), (0.78, 0.25), (0, 0.14))
    for dx, dy in places:
        cx, cy = x + (dx + rng.uniform(-0.1, 0.1)) * size, middle + (dy + rng.uniform(-0.1, 0.1)) * size
        rx, ry = size * 0.5 + 0.3, size * 0.36 + 0.4
        if size >= 8:
            land.foliage([(cx, cy, rx, ry)], ramp[0] + ramp[1] * 2 + ramp[2] * 2, rng.randrange(999), ".x. xxx")
        else:
            land.fill(oval(cx, cy, rx, ry), ramp[0])
            land.fill(oval(cx - 0.5, cy - 0.9, rx * 0.9, ry * 0.85), ramp[1])
            if dx < 0.3:
                land.fill(oval(cx - rx * 0.3, cy - ry * 0.5, rx * 0.55, ry * 0.42), ramp[2])


def poplar(land: Canvas, x: int, base: int, height: int, ramp: str) -> None:
    for up in range(height):
        half = height / 7.5 * math.sin(math.pi * (0.06 + 0.94 * up / height) ** 0.7)
        for dx in range(-int(half), round(half) + 1):
            land.put(x + dx, base - up, ramp[dx + (up % 4 == 0) <= 0])


def block(land: Canvas, left: int, base: int, width: int, height: int, ramp: str) -> None:
    """Masonry with its right side in shade. The ramp is openings, shade and light."""
    land.rect(left, base - height, width, height, ramp[2])
    land.rect(left + width - width // 3, base - height, width // 3, height, ramp[1])


def courses(land: Canvas, left: int, base: int, width: int, height: int, ramp: str) -> None:
    """Picks out a stone here and there."""
    for y in range(base - height + 3, base, 3):
        for x in range(left + y % 2 * 2, left + width - 2, 5):
            if chance(x, y) < 0.3:
                tint(land, ((x + dx, y) for dx in range(3)), f"{ramp[2]}{ramp[1]} {ramp[1]}{ramp[0]}")


def roof(land: Canvas, left: int, eaves: int, width: int, height: int, ridge: int, ramp: str) -> None:
    for up in range(height):
        inset = round((width + 2 - ridge) / 2 * up / max(1, height - 1) - 0.01)
        across = width + 2 - 2 * inset
        land.rect(left - 1 + inset, eaves - 1 - up, across, 1, ramp[0])
        land.rect(left - 1 + inset, eaves - 1 - up, across - across // 3, 1, ramp[1])


def house(land: Canvas, left: int, base: int, width: int, height: int, ramp: str, tiles: str = "") -> None:
    """Its roof is flat unless it has tiles."""
    block(land, left, base, width, height, ramp)
    for x in range(left + 2, left + width - width // 3 - 1, 3):
        land.rect(x, base - height + 3, 1, 2, ramp[0])
    if tiles:
        land.rect(left, base - height, width, 1, ramp[1])
        roof(land, left, base - height, width, 4, width - 5, tiles)


def turret(land: Canvas, left: int, base: int, width: int, height: int, ramp: str) -> None:
    top = base - height
    block(land, left, base, width, height, ramp)
    courses(land, left, base, width, height - 4, ramp)
    block(land, left - 1, top + 3, width + 2, 3, ramp)
    land.rect(left, top + 3, width, 1, ramp[1])
    for x in range(left - 1, left + width, 4):
        land.rect(x, top - 2, 2, 2, land.get(x, top))
    land.fill(arch(left + width // 3, top + 7, 2, 4), ramp[0])


def rampart(land: Canvas, left: int, base: int, width: int, height: int, ramp: str) -> None:
    land.rect(left, base - height, width, height, ramp[2])
    land.rect(left, base - height + 2, width, 1, ramp[1])
    courses(land, left, base, width, height - 2, ramp)
    for x in range(left, left + width - 1, 4):
        land.rect(x, base - height - 2, 2, 2, ramp[2])


def mesa(land: Canvas, left: int, right: int, top: int, foot: int, ramp: str) -> None:
    """Fluted cliffs on a skirt of scree. The ramp runs from the clefts to the sunlit face, in four colours."""
    brink = top + (foot - top) * 0.55
    for y in range(top - 2, foot):
        spread = (y - top) // 7 + max(0, y - brink) ** 1.12 * 1.15 + 1.5 * noise(y / 4, left)
        for x in range(round(left - spread), round(right + spread)):
            across = (x - left + spread) / (right - left + 2 * spread)
            if y < top + 2 * round(noise(x / 11, top) * 1.3) + 3 * (abs(across - 0.5) > 0.42):
                continue
            along = across * (right - left)
            flute = noise(along / 4.5, y / 40, left) - (across - 0.62) * 1.9
            if y > brink + 3 * noise(x / 4, left):
                colour = ramp[2] if flute + 0.6 * noise(along / 2.5, 9) > 0 else ramp[1]
            else:
                colour = ramp[3] if flute > 0.1 else ramp[1] if flute > -0.85 else ramp[0]
                if (y - top + round(noise(x / 19, top))) % 8 == 6 and noise(x / 7, y) > -0.4:
                    colour = ramp[1] if colour == ramp[3] else ramp[0]
            land.put(x, y, colour)


def tufts(land: Canvas, top: int, count: int, change: str) -> None:
    rng = Random(top)
    for _ in range(count):
        x, y = rng.randrange(WIDTH), rng.randrange(top, FOOT)
        blades = ((0, -1), (1, 0), (2, 0), (2, -1), (2, -2), (3, 0), (4, -1))
        tint(land, ((x + dx, y + dy) for dx, dy in blades), change)


def sprites() -> list[Sprite]:
    return []
