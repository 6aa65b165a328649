"""Behind Dry Spell: red mesas, and a broken aqueduct over a dry river and a cracked pan."""

import math
from random import Random

from scenery_tools import Canvas, Point, arch, oval
from sprite import Sprite

from sprites.lands_tools import (
    FOOT, WIDTH, between, blend, by_day_and_sunset, chance, mesa, noise, polygon, tint, tufts,
)  # fmt: skip

SUNSET = "w3 nM sM Mm m2 Sn 9S 84 73"
# For each row, the middle of the river bed.
BENDS: list[Point] = [(238, 352), (246, 330), (256, 362), (270, 392), (284, 372), (300, 320), (316, 318), (332, 352)]
# For each column, how high the aqueduct still stands.
RUIN: list[Point] = [
    (0, 222), (150, 222), (160, 232), (172, 222), (300, 222), (312, 234), (340, 236), (346, 246), (350, 290),
    (412, 290), (416, 250), (428, 238), (470, 236), (478, 250), (506, 256), (512, 290), (538, 290), (541, 258),
    (550, 262), (554, 290),
]  # fmt: skip


def plate(x: int, y: int) -> tuple[int, int]:
    """Which plate of dried mud lies here. They shrink toward the horizon."""
    u, v = (x - 320) / (y - 205) * 3.6, math.log(y - 205) * 12
    cells = ((math.floor(u) + i, math.floor(v) + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
    return min(cells, key=lambda c: math.hypot(c[0] + chance(*c) - u, c[1] + chance(*c, 1) - v))


def pan(land: Canvas) -> None:
    plates = {(x, y): plate(x, y) for x in range(WIDTH + 1) for y in range(262, FOOT + 1)}
    for x in range(WIDTH):
        for y in range(236, FOOT):
            land.put(x, y, blend("nS", x, y, (y - 234) / 18 + 0.5 * noise(x / 40, y / 2.5)))
            if y > 274 + 12 * noise(x / 30) and not plates[x, y] == plates[x + 1, y] == plates[x, y + 1]:
                land.put(x, y, "n" if y < 300 + 8 * noise(x / 20) else "s")


def river_bed(land: Canvas) -> None:
    """Sunk between crumbling banks, and braided with the channels that the last water took."""
    rng = Random(2)
    bed: set[tuple[int, int]] = set()
    for y in range(238, FOOT):
        middle, half = sum(between(BENDS, y + dy) for dy in range(-3, 4)) / 7, 5 + (y - 238) * 0.8
        left, right = (round(middle + half * (side + 0.3 * noise(y / 3.5, side))) for side in (-1, 1))
        bed |= {(x, y) for x in range(left, right)}
        for x in range(left, right):
            land.put(x, y, "8" if abs(noise((x - middle) / half * 2.2, y / 15, 3)) < 0.17 else "9")
    for x, y in bed:
        if (x, y - 1) not in bed:
            land.rect(x, y, 1, 1 + (y - 232) // 16, "s" if chance(x // 2) < 0.8 else "n")
    for x, y in sorted(rng.sample(sorted(bed), 26)):
        size = rng.uniform(1, (y - 220) / 24)
        land.fill(oval(x, y, size + 1, size * 0.6), "7")
        land.fill(oval(x - 1, y - 1, size, size * 0.45), "8")


def aqueduct(land: Canvas) -> None:
    holes: set[tuple[int, int]] = set()
    rings: set[tuple[int, int]] = set()
    for left in range(-8, 560, 36):
        holes |= arch(left + 10, 246, 26, 40)
        rings |= arch(left + 7, 243, 32, 32)
    for left in range(-8, 560, 12):
        holes |= arch(left + 3, 228, 7, 11)
    wall = {
        (x, y)
        for x in range(556)
        for y in range(round(between(RUIN, x // 3 * 3) / 2 + noise(x // 4)) * 2, 277)
    } - holes
    tint(land, {(x + 2 + (276 - y) // 2, 276 + (276 - y) // 6) for x, y in wall}, "Sn")
    land.fill(((x + dx, y) for x, y in wall for dx in (1, 2, 3) if y > 238 or dx < 3), "7")
    for x, y in wall:
        joint = y % 4 == 0 or (x + y // 4 * 4) % 8 == 0
        worn = joint and y > 238 and noise(x / 7, y / 5) > 0.25
        ring = (x, y) in rings and y < 259
        land.put(x, y, ("9" if (x + y) % 5 else "8") if ring else "7" if worn or y in (241, 260) else "8")
    for x, y in ((352, 276), (361, 279), (404, 277), (396, 281), (516, 276), (527, 279), (562, 277)):
        land.fill(polygon([(x, y), (x + 1, y - 6), (x + 9, y - 4), (x + 9, y + 1)]), "7")
        land.fill(polygon([(x, y), (x + 1, y - 6), (x + 6, y - 5), (x + 5, y)]), "8")


def sprites() -> list[Sprite]:
    land = Canvas(WIDTH, FOOT)
    for x in range(WIDTH):
        land.rect(x, 198 + 2 * round(noise(x / 23)), 1, 44, "w")
    for left, right, top in ((-10, 60, 186), (224, 290, 188), (420, 500, 184), (560, 650, 190)):
        mesa(land, left, right, top, 238, "wwww")
    pan(land)
    for left, right, top, foot in ((20, 70, 194, 238), (112, 176, 175, 238), (196, 203, 186, 238), (520, 620, 182, 246),
                                   (338, 384, 176, 237), (396, 402, 184, 238)):  # fmt: skip
        mesa(land, left, right, top, foot, "mMnn")
    beds = ((x, y) for x in range(WIDTH) for y in range(172, 226) if (y + 2 * noise(x / 30)) % 16 < 5)
    tint(land, beds, "ns")
    river_bed(land)
    aqueduct(land)
    tufts(land, 250, 36, "S8 n7")
    return by_day_and_sunset("land_wadi", land, 160, SUNSET)
