"""Behind the spring showdown: an avenue of hop poles that leads to an oast house among blossom."""

import math
from random import Random

from scenery_tools import Canvas, arch, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, blend, by_day_and_sunset, chance, courses, house, noise, polygon, poplar, roof, tint, tree,
    tufts,
)  # fmt: skip

SUNSET = "wM i3 I4 H2 3m 4m 9n 84 76 65 Mm WS"
# Where the rows would meet.
MIDDLE, HORIZON = 330, 246
# How far off each line of poles is, back to front. At 1 it would stand on the stage.
DEPTHS = (4.6, 3.4, 2.5, 1.8, 1.3, 1.0)
COWL = "......WW.. .....WWW9. 7....WWW9. 7777WWW99. 7...WWW99. ....WW999. ....WW999. ....WW999. ....8888.."
BLOSSOM = ((196, 296, 15, "MnS"), (470, 298, 16, "n9W"), (14, 328, 27, "MnS"), (630, 328, 25, "MnS"))
HOP_LEAF = "..a.a.. .aaaab. aaaabbb .aabbb. ..bbb.. ...b..."


def kiln(land: Canvas, x: int, base: int, half: int) -> None:
    """A round tower with a pointed roof, and a white cowl that turns from the wind."""
    eaves, cone = base - half * 5 // 2, half * 5 // 2
    for y in range(eaves - cone, base):
        wide = half if y >= eaves else 2 + (half - 0.5) * (y - eaves + cone) / cone
        for dx in range(-round(wide), round(wide)):
            ramp = "Snn8" if y > eaves + 1 else "7" if y >= eaves else "4433" if y % 4 else "4333"
            land.put(x + dx, y, blend(ramp, x + dx, y, (dx / wide + 1) * 1.9))
    courses(land, x - half, base, 2 * half, base - eaves - 3, "78n")
    land.stamp(x - 7, eaves - cone - 9, COWL)
    land.fill(arch(x - 4, eaves + 7, 4, 7), "7")


def oast(land: Canvas) -> None:
    for x, size, ramp in ((268, 15, "MnS"), (404, 17, "MnS"), (300, 13, "HiI"), (376, 14, "HiI"), (246, 11, "n9W")):
        tree(land, x, 256, size, ramp, "77")
    kiln(land, 374, 256, 11)
    house(land, 282, 259, 50, 23, "789")
    for y in range(239, 249, 3):
        tint(land, ((x, y) for x in range(282, 332)), "98")
    roof(land, 281, 236, 52, 14, 38, "Mn")
    land.fill(arch(296, 247, 10, 12), "7")
    kiln(land, 344, 260, 14)
    tree(land, 392, 263, 9, "n9W", "77")
    tree(land, 272, 264, 9, "MnS", "77")


def bine(land: Canvas, foot: tuple[int, int], head: tuple[int, int], depth: float, ramp: str) -> None:
    """A string, and the hop that has wound up it. Hops are thickest at the top."""
    land.line(*foot, *head, ramp[0])
    rng, length = Random(foot[0] * 7 + head[0]), foot[1] - head[1]
    grown = length * rng.uniform(0.96, 1.02)
    leaf = HOP_LEAF if depth < 1.5 else ".aa. aabb .bb." if depth < 3 else "ab bb"
    size = len(leaf.split()[0])
    for up in range(0, int(grown), 2 if depth < 1.5 else 1):
        reach = (1 + 9 * (up / grown) ** 2) / depth * math.sin(up * 1.9 + rng.random()) + math.sin(up / 5)
        x = foot[0] + (head[0] - foot[0]) * up / length + reach
        tones = ramp[2] + ramp[1] if reach < 0 and rng.random() < 0.7 else ramp[1] + ramp[0]
        land.stamp(round(x - size / 2), foot[1] - up - size // 2, leaf.translate(str.maketrans("ab", tones)))


def line_of_poles(land: Canvas, depth: float, behind: float) -> None:
    def place(across: float, up: float, away: float = depth) -> tuple[int, int]:
        return round(MIDDLE + across / away), round(HORIZON + (82 - up) / away)

    leaves = "iii" if depth > 4 else "Hii" if depth > 3 else "HHi" if depth > 2 else "HiI"
    for side in (-1, 1):
        for across in range(270, round(380 * depth), 110):
            foot, head = place(side * across, 0), place(side * across, 262)
            tint(land, oval(foot[0] + 9 / depth, foot[1], 22 / depth, 3 / depth), "Ii iH 8i")
            if across == 270:
                land.line(*place(side * across, 254), *place(side * across, 254, behind), "8")
            # The swags hang deep, so that none is taken for a ledge.
            for step in range(0, 110, 4) if depth < 3 else ():
                x, y = place(side * (across + step), 256 - 34 * math.sin(math.pi * step / 110))
                land.foliage([(x, y, 4 / depth, (2 + 6 * chance(x, y)) / depth)], leaves, x)
            land.line(*foot, *head, "887" if depth < 1.2 else "87" if depth < 2.6 else "8")
            for lean in (-24, 24) if depth < 3 else (16,):
                bine(land, place(side * across + lean / 5, 0), place(side * across + lean, 254), depth, leaves)


def sprites() -> list[Sprite]:
    land = Canvas(WIDTH, FOOT)
    land.fill(below(skyline([(0, 206), (130, 214), (260, 196), (350, 204), (450, 190), (640, 208)])), "w")
    downs = skyline([(0, 224), (150, 230), (290, 222), (400, 214), (520, 226), (640, 220)])
    land.fill(below(downs), "i")
    for x in range(0, WIDTH, 9):
        tree(land, x, downs[x] + 9 + x % 7, 3 + chance(x), "nS9" if noise(x / 30) > 0 else "iI9", "H")
    for x in (232, 420, 428):
        poplar(land, x, 250, 34 + x % 9, "HH")
    for x, y in below([HORIZON + 5] * WIDTH):
        across = (x - MIDDLE) * 82 / (y - HORIZON) + 9 * noise(x / 9, y / 2)
        tilled = abs(across) > 220 and (abs(across) - 245) % 110 < 50
        rut = abs((x - MIDDLE) * 82 / (y - HORIZON) + (FOOT - y) ** 2 / 34 - 30 * math.sin(y / 24)) < 46
        land.put(x, y, "9" if rut and y > 257 else "8" if tilled else blend("IIi", x, y, 1 + noise(x / 40, y / 5)))
    oast(land)
    for depth, behind in zip(DEPTHS, (DEPTHS[0], *DEPTHS)):
        line_of_poles(land, depth, behind)
    for x, y, size, ramp in BLOSSOM:
        tint(land, oval(x + 5, y, size, 3), "Ii 8i")
        tree(land, x, y, size, ramp, "677")
    for x, y in polygon([(110, 272), (540, 272), (640, FOOT), (0, FOOT)]):
        if chance(x, y) < 0.012 and land.get(x, y) in "Ii":
            land.rect(x, y, 2, 1, "n9"[x % 2])
    tufts(land, 284, 110, "Ii iI")
    return by_day_and_sunset("land_hopyard", land, 276, SUNSET)
