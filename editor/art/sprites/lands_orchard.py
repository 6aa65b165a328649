"""Behind High Trellis: orchards in blossom, a walled village and a dovecote."""

from random import Random

from scenery_tools import Canvas, Point, arch, curve, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, blend, block, by_day_and_sunset, courses, house, noise, poplar, rampart, roof, tint, tree,
    tufts, turret,
)  # fmt: skip

STONE, TILES = "789", "Mn"
SUNSET = "wM i3 I4 H2 3m 4M 9S 8n 76 nM Mm Sn WS"
LANE: list[Point] = [(243, 213), (256, 222), (292, 232), (300, 246), (340, 262), (450, 282), (486, 304), (462, 336)]


def hill(land: Canvas, points: list[Point], depth: int) -> list[int]:
    """Sunny along its crest, and cooler toward the hollow below."""
    tops = skyline(points)
    for x, y in below(tops):
        land.put(x, y, blend("Ii", x, y, (y - tops[x]) / depth + 0.3 * noise(x / 50, y / 9)))
    return tops


def plant(land: Canvas, tops: list[int], left: int, right: int, rows: int, size: float, ramp: str) -> None:
    """Rows that follow the hill, and grow as they come nearer."""
    down = 2.0
    for row in range(rows):
        for x in range(left + row % 2 * round(size * 1.6), right, round(size * 3.6)):
            y = tops[x] + round(down + noise(x / 5, row))
            if all(land.get(x + dx, y) != "9" for dx in (-4, 0, 4)):
                tint(land, oval(x + 2, y, size * 1.1, 1.3), "Ii iH")
                tree(land, x, y, size, ramp, "7" if size < 5 else "6")
        down += size * 2.4
        size *= 1.1


def lane(land: Canvas, tops: list[int]) -> None:
    for cx, cy in curve(LANE):
        half = 2 + (cy - 210) / 9
        tint(land, ((x, y) for x, y in oval(cx, cy, half, half / 3) if y >= tops[x]), "I9 i9")


def village(land: Canvas) -> None:
    land.rect(196, 200, 98, 8, "7")
    block(land, 246, 204, 9, 24, STONE)
    land.fill(arch(248, 182, 3, 5), "7")
    roof(land, 246, 180, 9, 10, 1, TILES)
    poplar(land, 212, 200, 19, "HH")
    poplar(land, 283, 202, 17, "HH")
    for left, base, width in ((228, 197, 16), (256, 198, 14), (215, 201, 12), (268, 203, 12), (200, 206, 13),
                              (232, 207, 12), (251, 207, 15), (281, 208, 11)):  # fmt: skip
        house(land, left, base, width, 10, STONE, TILES)
    rampart(land, 194, 214, 102, 8, "778")
    for left in (188, 292):
        block(land, left, 216, 9, 16, STONE)
        land.rect(left + 3, 204, 1, 3, "7")
        roof(land, left, 200, 9, 7, 1, TILES)
    turret(land, 236, 215, 14, 13, STONE)
    land.fill(arch(240, 208, 5, 7), "7")
    for x in (184, 206, 216, 268, 279, 304):
        tree(land, x, 219, 4, "nSW", "7")


def dovecote(land: Canvas, left: int, base: int) -> None:
    top = base - 42
    tint(land, oval(left + 22, base, 22, 3), "Ii iH")
    block(land, left, base, 28, 42, STONE)
    courses(land, left, base, 28, 22, STONE)
    land.rows(left, top, 28, "78")
    land.rows(left - 1, top + 18, 30, "87")
    for row in range(2):
        for x in range(left + 3 + row * 2, left + 25, 5):
            land.stamp(x, top + 4 + row * 7, ".7. 767 767 767")
    land.fill(arch(left + 7, base - 13, 8, 13), "7")
    roof(land, left - 2, top, 32, 16, 6, "34")
    for y in range(top - 13, top, 3):
        tint(land, ((x, y) for x in range(left - 2, left + 30) if (x + y) % 4), "43")
    house(land, left + 10, top - 15, 8, 7, STONE)
    roof(land, left + 10, top - 22, 8, 5, 2, "34")
    for dx, dy in ((-12, -10), (-22, -2), (36, -14), (44, -5), (-6, -22)):
        land.stamp(left + dx, top + dy, "WW.WW ..W.." if dx % 4 else "W...W .WWW.")


def sprites() -> list[Sprite]:
    land, rng = Canvas(WIDTH, FOOT), Random(1)
    land.fill(below(skyline([(0, 186), (90, 176), (200, 192), (370, 180), (480, 187), (570, 174), (640, 182)])), "w")
    far = skyline([(0, 197), (120, 204), (300, 206), (420, 195), (520, 204), (640, 194)])
    land.fill(below(far), "i")
    for x in range(0, WIDTH, 4):
        if noise(x / 34, 2) > 0:
            land.fill(oval(x, far[x] + 1, 3, rng.uniform(2, 4.5)), "i")
    crest = hill(land, [(0, 214), (70, 222), (150, 224), (240, 205), (340, 224), (440, 232), (560, 216), (640, 220)], 22)
    lane(land, crest)
    village(land)
    plant(land, crest, 4, 176, 2, 3.4, "SSW")
    plant(land, crest, 322, 516, 3, 3.4, "nnW")
    plant(land, crest, 590, 636, 3, 3.4, "nnW")
    slope = hill(land, [(0, 252), (110, 240), (220, 252), (330, 270), (440, 262), (545, 254), (640, 262)], 30)
    lane(land, slope)
    plant(land, slope, 2, 290, 3, 5.5, "MnS")
    plant(land, slope, 372, 500, 2, 5.5, "nSW")
    for x, height in ((512, 30), (521, 22), (584, 26)):
        poplar(land, x, slope[x] + 8, height, "HH")
    dovecote(land, 534, 270)
    near = hill(land, [(0, 300), (140, 306), (300, 296), (460, 302), (640, 288)], 90)
    lane(land, near)
    for x in range(WIDTH):
        if not 462 < x < 512:
            land.rect(x, near[x] - 4, 1, 1, "8")
            land.rect(x, near[x] - 7, 1, 8 * (x % 12 == 0), "7")
    for _ in range(260):
        x, y = rng.randrange(WIDTH), rng.randrange(302, FOOT)
        if noise(x / 40, y / 10) > 0.1:
            tint(land, ((x, y), (x + 1, y)), "IS iS")
    tufts(land, 272, 130, "Ii iI")
    for x, base, size in ((30, 318, 17), (104, 316, 14), (392, 314, 16), (622, 304, 18)):
        tint(land, oval(x + 4, base, size, 2.5), "Ii")
        tree(land, x, base, size, "nSW" if size < 17 else "MnS", "778")
    return by_day_and_sunset("land_orchard", land, 162, SUNSET)
