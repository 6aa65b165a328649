"""Behind The Gleaners: a patchwork of barley, its reapers and threshing floor, and a town on the ridge."""

import math
from random import Random

from scenery_tools import Canvas, Point, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, blend, by_day_and_sunset, chance, house, noise, polygon, poplar, tint, tree, tufts, turret,
)  # fmt: skip

SUNSET = "w4 i7 H6 I7 h3 zS Ys Sn sE Ee 98 87 76 WS"
STONE = "78W"
# Each field's colour, and that of its furrows.
CROPS = ("zY", "98", "zS", "Ii", "Yz", "9I", "zY", "S8")
STOOK = "..s.s.E.. ...ssE... ...EEE... ..YssE... ..YsssE.. .YYsssE.. .YsYsEsE. YYsYsEsE. YsYYEEssE sYsYEEsEE"
FAR_STOOK = ".Ys. .ss. YYss YsYs"
REAPERS = (
    "..EE..... .EEEE.... ..s7..... .hhh..... .hhhs6... .hh..6... .66..6... .6.6.677. .6.6.....",
    "...... ...... ...88. .HH8s. HHHH.. 666s.. 666.s. 666.E. .6.6..",
    "sssEE. .ssE.. ..s7.. .HHs.. .HHH.. .HHH.. .HHH.. .6.6.. .6.6..",
)
OX = "..........9.9 ..7777777.777 .777777777776 7.77777777.77 7.67777776... ..66...66.... ..6.6..6.6..."


def fields(land: Canvas, points: list[Point], width: int, depth: int, crops: tuple[str, ...]) -> list[int]:
    """Strips that fan out toward the viewer and bend over the hill, with a hedge on some of their borders."""
    tops = skyline(points)
    for x, y in below(tops):
        row, down = divmod(y - tops[x], depth)
        run = x - (x - 320) * (y - tops[x]) / 150 + (y - tops[x]) * 1.2 * math.sin(width + x / 200)
        strip, across = divmod(run + row * width * 0.4, width)
        crop = crops[int(strip * 3 + row * 5 + width) % len(crops)]
        furrow = across % (width / 9) < 1.2 if (strip + row) % 2 else down % 4 == 2
        border = across < 1.5 or down == 0
        land.put(x, y, ("i" if crop[0] == "I" else "I") if border else crop[furrow and noise(x / 5, y / 2) > -0.55])
    for x in range(0, WIDTH, 3):
        if noise(x / 36, width) > 0.25:
            size = 1 + depth / 12 * (0.6 + chance(x))
            land.fill(oval(x, tops[x], size + 1, size), "i")
            land.rect(x - 1, tops[x] + round(size) - 1, 4, 1, "H" if depth > 12 else "i")
    return tops


def town(land: Canvas, ridge: list[int]) -> None:
    rng = Random(7)
    turret(land, 226, 172, 10, 21, STONE)
    land.fill(oval(208, 161, 6, 6), "s")
    land.fill(oval(207, 160, 4, 4), "S")
    house(land, 201, 172, 15, 11, STONE)
    for row, (first, last) in enumerate(((186, 250), (176, 262), (192, 250))):
        for left in range(first, last, 13):
            base = ridge[left] + 4 + row * 7 + rng.randint(-1, 1)
            house(land, left, base, rng.randint(9, 12), rng.randint(7, 10), rng.choice((STONE, "789", "7sS")))
    for x, height in ((172, 15), (167, 11), (246, 14), (270, 13)):
        poplar(land, x, ridge[x] + 5, height, "HH")
    for x in range(0, WIDTH, 5):
        if noise(x / 22, 6) > 0.3 and not 160 < x < 280:
            tree(land, x, ridge[x] + 4 + x % 3, 2.5 + chance(x), "HHi", "H")


def threshing_floor(land: Canvas, x: int, y: int) -> None:
    land.fill(oval(x, y + 2, 40, 11), "7")
    land.fill(oval(x, y, 40, 11), "8")
    for step in range(44):
        angle = step * math.tau / 44
        land.rect(round(x + 39 * math.cos(angle)), round(y + 10.5 * math.sin(angle)), 1, 2, "7")
    land.fill(oval(x, y, 35, 8.5), "9")
    land.fill(set(oval(x, y, 28, 6.5)) - set(oval(x, y, 23, 4.5)), "S")
    for up in range(10):
        half = round(13 * (1 - (up / 10) ** 1.6) ** 0.8)
        land.rect(x - half, y + 1 - up, 2 * half, 1, "s")
        land.rect(x - half, y + 1 - up, half + half // 3 + up % 2 * 2, 1, "Y")
    land.stamp(x + 16, y - 3, OX)
    land.stamp(x - 28, y - 7, REAPERS[0])
    for dx, dy in ((-20, -11), (-17, -14), (-14, -12), (-11, -16), (-7, -15)):
        land.put(x + dx, y + dy, "s")


def reaping(land: Canvas, left: int, y: int) -> None:
    """A row of reapers, with standing barley ahead of them and stubble behind."""
    for px, py in polygon([(left - 62, y - 10), (left + 124, y - 14), (left + 140, y + 16), (left - 44, y + 18)]):
        standing = px > left + 40 - (py - y) * 2.4
        stalk = chance(px, (py + px % 3) // 3) < 0.25
        land.put(px, py, ("s" if stalk and py % 5 < 3 else "Y") if standing else "z" if py % 4 or px % 3 else "8")
    for number, (dx, dy) in enumerate(((52, -8), (34, 0), (14, 8))):
        land.stamp(left + dx, y + dy - 9, REAPERS[0])
        land.stamp(left + dx - 20, y + dy - 9, REAPERS[1 + number % 2])


def sprites() -> list[Sprite]:
    land = Canvas(WIDTH, FOOT)
    land.fill(below(skyline([(0, 160), (70, 166), (200, 180), (400, 164), (520, 154), (640, 166)])), "w")
    ridge = skyline([(0, 182), (110, 180), (170, 171), (220, 165), (280, 174), (370, 184), (460, 172), (640, 180)])
    for x, y in below(ridge):
        land.put(x, y, blend("iI", x, y, (y - ridge[x]) / 20 + 0.4 * noise(x / 30, y / 4)))
    town(land, ridge)
    fields(land, [(0, 194), (120, 200), (230, 196), (350, 200), (470, 188), (640, 198)], 46, 9, ("zS", "99", "II", "SS", "zz"))
    middle = fields(land, [(0, 222), (100, 214), (220, 226), (330, 224), (440, 212), (560, 224), (640, 218)], 70, 15, CROPS)
    near = fields(land, [(0, 244), (120, 238), (250, 254), (400, 250), (520, 238), (640, 244)], 112, 26, CROPS)
    for x in (*range(196, 250, 11), *range(410, 460, 11), *range(8, 60, 11)):
        land.stamp(x, middle[x] + 6 + x % 2 * 6, FAR_STOOK)
    threshing_floor(land, 112, 258)
    reaping(land, 500, 258)
    for x, y in ((22, 268), (40, 276), (172, 268), (190, 260), (222, 272), (436, 268), (452, 278), (468, 262), (612, 274)):
        tint(land, oval(x + 6, y, 6, 1.5), "z8 S8 98 Ys Ii")
        land.stamp(x, y - 10, STOOK)
    for x in (58, 206, 596):
        tree(land, x, near[x] + 3, 9, "HiI", "77")
    for x in range(WIDTH):
        top = round(292 + 5 * noise(x / 60) + 4 * chance(x))
        for y in range(top, FOOT):
            ear = x % 2 == 0 and chance(x, (y + x * 3) // 5) < 0.35
            land.put(x, y, "Y" if ear else blend("z98", x, y, (y - top) / 15))
    tufts(land, 306, 90, "98 89")
    return by_day_and_sunset("land_barley", land, 184, SUNSET)
