"""Behind Eshcol: a green gorge with a brook and pomegranate groves, under the city of the giants."""

from random import Random

from scenery_tools import Canvas, Point, arch, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, between, blend, block, by_day_and_sunset, mesa, noise, poplar, rampart, tint, tree, tufts,
    turret,
)  # fmt: skip

SUNSET = "w3 9n 84 73 62 sM iH IH Hh h2 CS cn nM"
STONE = "789"
# For each row, the middle of the brook.
BENDS: list[Point] = [(244, 322), (254, 330), (266, 300), (278, 262), (290, 268), (302, 300), (316, 296), (332, 274)]


def city(land: Canvas) -> None:
    """The houses at its foot are of the usual size, to show how big the rest is."""
    land.fill(oval(343, 156, 11, 10), "s")
    tint(land, oval(340, 153, 8, 8), "sS")
    block(land, 330, 186, 26, 30, STONE)
    land.rect(342, 143, 1, 4, "s")
    for x in (333, 339, 345):
        land.fill(arch(x, 159, 3, 6), "7")
    rampart(land, 278, 194, 128, 20, "778")
    for left, width, height in ((272, 12, 28), (306, 16, 44), (364, 16, 44), (400, 12, 30)):
        turret(land, left, 195, width, height, STONE)
    rampart(land, 329, 195, 28, 25, STONE)
    land.fill(arch(335, 175, 16, 20), "7")
    land.fill(arch(337, 177, 12, 18), "6")
    land.rect(342, 177, 1, 18, "7")
    for y in range(195, 216):
        land.rect(336 + (y - 195) // 2, y, 14 - (y - 195) // 3, 1, "9" if y % 2 else "8")
    for x, y in ((294, 196), (301, 198), (384, 197), (391, 199)):
        land.stamp(x, y - 4, "99998 97998 99998 99798")


def cliff(land: Canvas, points: list[Point], lit: bool) -> None:
    """Beds of limestone, cut into buttresses, with creepers on the shelves."""
    ramp = "78899" if lit else "77889"
    for x in range(WIDTH):
        top = round(between(points, x + 4 * noise(x / 5)) + 1.5 * noise(x / 9, 2))
        for y in range(top, 300):
            bed, down = divmod(y + 5 * noise(x / 45, 1) + x * (0.06 if lit else -0.06), 19)
            face = noise(x / 8, bed * 3 + down / 50) + 0.5 * noise(x / 34, 5)
            colour = ramp[max(0, min(4, int(2.9 + face * 2.4 - 1.2 * (down > 16))))]
            if down < 7 * noise(x / 17, bed, 3) + 2 * noise(x / 2, bed) - (232 - y) / 12:
                colour = "I" if down < 2 else "i" if down < 6 else "H"
            land.put(x, y, colour)


def brook(y: int) -> tuple[float, float]:
    return sum(between(BENDS, y + dy) for dy in range(-4, 5)) / 9, 4 + (y - 244) * 0.24


def sprites() -> list[Sprite]:
    land, rng = Canvas(WIDTH, FOOT), Random(3)
    land.fill(below(skyline([(0, 176), (120, 170), (220, 194), (440, 197), (540, 176), (640, 180)])), "w")
    mesa(land, 268, 416, 191, 262, "7778")
    for x in range(250, 436, 7):
        tree(land, x, round(240 + 8 * noise(x / 16) - 14 * (abs(x - 322) < 22)), 5, "HHi", "H")
    city(land)
    for y in range(216, 250):
        for x in range(318, 326):
            land.put(x, y, "W" if noise(x, y / 6) > 0.1 else "C")
    cliff(land, [(0, 182), (150, 186), (196, 194), (208, 216), (232, 222), (244, 250), (270, 262), (290, 300)], False)
    cliff(land, [(350, 300), (372, 254), (394, 244), (404, 220), (428, 214), (440, 196), (520, 190), (640, 184)], True)
    floor = skyline([(0, 268), (140, 262), (240, 252), (322, 244), (400, 252), (520, 264), (640, 266)])
    for x, y in below(floor):
        land.put(x, y, blend("HiI", x, y, min(1.85, (y - floor[x]) / 22 + 0.5) + 0.7 * noise(x / 36, y / 5)))
    for y in range(244, FOOT):
        middle, half = brook(y)
        land.rect(round(middle - half) - 2, y, round(2 * half) + 4, 1, "H")
        land.rect(round(middle - half), y, round(2 * half), 1, "c")
        land.rect(round(middle - half * 0.7 + 2 * noise(y)), y, round(1.4 * half), 1, "C")
        land.rect(round(middle + rng.uniform(-0.7, 0.3) * half), y, round(half / 2) * (y % 3 == 0), 1, "W")
    for y in range(262, FOOT, 5):
        middle, half = brook(y)
        x, size = round(middle + rng.choice((-1, 1)) * half), 1 + half / 7
        land.fill(oval(x, y, size + 1, size * 0.7), "7")
        land.fill(oval(x - 1, y - 1, size, size * 0.5), "8")
    tufts(land, 290, 120, "Ii iH")
    for x, y in ((312, 219), (331, 220), (320, 216), (304, 238), (340, 236), (296, 244), (350, 243)):
        tree(land, x, y + 4, 5, "HiI", "H")
    for x, height in ((236, 30), (245, 22), (384, 32), (376, 22), (150, 28), (468, 30)):
        poplar(land, x, floor[x] + 2, height, "hH")
    for down, size in ((3, 5), (13, 7), (28, 10)):
        for left in range(down % 7, WIDTH - 6, round(size * 3.3)):
            x = left + rng.randint(0, 5)
            y = floor[x] + down + rng.randint(-2, 2)
            middle, half = brook(y - size // 2)
            if abs(x - middle) > half + size * 1.8:
                tint(land, oval(x + 3, y, size, 2), "Ii iH")
                tree(land, x, y, size, "HiI" if size < 10 else "hHi", "h" if size > 7 else "H")
                # In flower, and only a speck each, so that nobody tries to pick one.
                for _ in range(size * 2 - 8):
                    at = x + rng.randint(-size, size), y - size - rng.randint(-1, size // 2 + 1)
                    tint(land, [at], "HM in")
    for x, y in ((20, 322), (130, 318), (168, 328), (200, 322), (346, 326), (384, 318), (420, 328), (604, 322)):
        land.foliage([(x, y - 5, 9, 7), (x - 10, y, 9, 5), (x + 10, y, 10, 5)], "HHii", x)
    return by_day_and_sunset("land_eshcol", land, 190, SUNSET)
