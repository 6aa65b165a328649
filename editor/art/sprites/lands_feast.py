"""Behind the harvest feast: the village square, with its bell tower, garlands and crowd."""

import math
from random import Random

from scenery_tools import Canvas, arch, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import FOOT, WIDTH, below, block, by_day_and_sunset, chance, courses, poplar, roof, tint

# Glass is the only thing in `c`, and it lights up.
SUNSET = "IM C2 cy W4 94 w3 43 32 21 i3 H2 h1 84 7m nM"
STREET = 296
# Left edge, width, height to the eaves, walls as timber, shade and light, roof, and whether its gable faces us.
HOUSES = [
    (60, 66, 72, "344", "34", False), (176, 62, 62, "34w", "hH", False), (410, 70, 66, "Hii", "34", False),
    (528, 62, 76, "34w", "hH", False), (-6, 68, 104, "34w", "hH", True), (124, 54, 88, "4w9", "23", True),
    (236, 46, 74, "Hii", "34", True), (358, 54, 80, "34w", "hH", True), (478, 52, 92, "4w9", "23", True),
    (586, 62, 108, "Hii", "23", True),
]  # fmt: skip
BUNTING = (
    ((28, 148), (151, 172), (299, 158)), ((341, 158), (504, 169), (617, 147)),
    ((-10, 84), (299, 118)), ((341, 118), (650, 84)),
)  # fmt: skip
WEATHERCOCK = """
    ......77.. .7...777.. 777.7777.. .777777... ..7777.... ....7..... .7777777.. ....7..... ....7..... ....7.....
    ....7..... ....7.....
"""
GOBLET = """
    99999999999 9nnnnnnnnn9 99999999999 99999999999 .999999999. ..9999999.. ....999.... .....9..... .....9.....
    ....999.... ..9999999..
"""
PEOPLE = (
    "..hhh.. .hhhhh. ..fff.. ..fff.. .ccccc. ccccccc ccccccc .ccccc. .ccccc. .cc.cc. .cc.cc.",
    "....... ..hhh.. .hfffh. .hfffh. ..ccc.. .ccccc. .ccccc. .ccccc. ccccccc ccccccc ..c.c..",
    "f.hhh.f c.fff.c c.fff.c .ccccc. ..ccc.. .ccccc. .ccccc. .ccccc. .cc.cc. .cc.cc. .cc.cc.",
    "....... ....... ....... ..hhh.f ..fff.c ..fffc. .cccc.. .cccc.. ..ccc.. ..c.c.. ..c.c..",
)


def window(land: Canvas, left: int, top: int, frame: str, shutter: str) -> None:
    land.rect(left - 3, top, 13, 9, shutter)
    land.rect(left - 1, top - 1, 9, 11, frame)
    for dx, dy in ((0, 0), (4, 0), (0, 5), (4, 5)):
        land.rect(left + dx, top + dy, 3, 4, "c" if chance(left, top) < 0.7 else "C")
    if chance(top, left) < 0.5:
        land.stamp(left - 1, top + 8, "HnHHnHHnH HHHHHHHHH .3333333.")


def town_house(land: Canvas, left: int, width: int, height: int, walls: str, tiles: str, gabled: bool) -> None:
    eaves, middle, pitch = STREET - height, left + width // 2, width * 2 // 3 if gabled else 24
    tint(land, ((left + width + dx, y) for dx in range(5) for y in range(eaves, STREET)), "w4 iH 43")
    block(land, left + width - 16, eaves, 7, pitch * 3 // 4 + 14 * (not gabled), "334")
    land.rect(left, eaves, width, height, walls[2])
    land.rect(left + width - 4, eaves, 4, height, walls[1])
    for up in range(pitch):
        half = round((width / 2 + 3) * (1 - up / pitch)) + 1 if gabled else width // 2 + 2 - up // 4
        for dx in range(-half, half):
            inside = half - abs(dx + 0.5)
            tile = tiles[dx < 0] if gabled else tiles[up % 4 > 0 and (dx + up // 4 * 3) % 6 > 0]
            wall = walls[1] if inside < 8 else walls[0] if up == pitch // 2 else walls[2]
            land.put(middle + dx, eaves - 1 - up, wall if gabled and inside > 5 else tile)
    if gabled:
        land.fill(oval(middle, eaves - 9, 5, 5), walls[0])
        land.fill(oval(middle, eaves - 9, 3, 3), "c")
    bays = width // 20
    for top in range(eaves, STREET - 44, 24):
        land.rows(left, top, width, walls[0] + walls[0] + walls[1])
        for bay in range(bays):
            x = left + bay * width // bays
            if gabled:
                land.rect(x, top, 1, 24, walls[0])
                land.line(x, top + 17, x + 5, top + 23, walls[0])
            window(land, x + width // bays // 2 - 3, top + 8, walls[0], tiles[1])
    land.rows(left, STREET - 27, width, walls[0] + walls[1])
    courses(land, left, STREET, width, 26, walls)
    for bay in range(bays):
        land.fill(arch(left + (2 * bay + 1) * width // bays // 2 - 6, STREET - 21, 12, 21), "3")


def bell_tower(land: Canvas) -> None:
    land.rect(282, 226, 76, 70, "w")
    courses(land, 282, STREET, 76, 70, "34w")
    roof(land, 281, 226, 78, 18, 60, "33")
    land.rect(299, 116, 42, 180, "9")
    land.rect(331, 116, 10, 180, "w")
    courses(land, 299, STREET, 42, 180, "4w9")
    for y in (116, 156, 200, 250):
        land.rows(297, y, 46, "w44")
    roof(land, 297, 116, 46, 50, 2, "hH")
    for y in range(72, 116, 5):
        tint(land, ((x, y) for x in range(296, 344) if (x + y) % 5), "Hh")
    land.stamp(315, 55, WEATHERCOCK)
    land.fill(arch(306, 123, 24, 31), "4")
    land.fill(arch(308, 125, 20, 29), "3")
    for down, half in enumerate((1, 1, 3, 4, 5, 5, 5, 5, 5, 6, 6, 7, 8, 8)):
        land.rect(318 - half + down // 4, 131 + down, 2 * half, 1, "7")
        land.rect(318 - half + down // 4, 131 + down, half + 1, 1, "8")
    land.rect(321, 145, 3, 2, "7")
    land.fill(oval(318, 179, 12, 12), "4")
    land.fill(oval(318, 179, 10, 10), "W")
    for hour in range(12):
        angle = hour * math.tau / 12
        land.put(round(317.5 + 8 * math.cos(angle)), round(178.5 + 8 * math.sin(angle)), "4")
    land.line(318, 179, 318, 172, "3")
    land.line(318, 179, 321, 183, "3")
    for y in range(203, 243):
        land.fill(((x, y) for x in range(309, 327) if y < 236 + abs(x - 317.5)), "4")
    land.stamp(312, 214, GOBLET)
    land.fill(arch(305, 260, 28, 36), "4")
    land.fill(arch(308, 263, 22, 33), "3")


def garland(land: Canvas, start: tuple[int, int], end: tuple[int, int], sag: int, leafy: bool = False) -> None:
    for x in range(start[0], end[0]):
        share = (x - start[0]) / (end[0] - start[0])
        y = round(start[1] + (end[1] - start[1]) * share + 4 * sag * share * (1 - share))
        land.put(x, y, "3")
        if leafy and x % 2:
            land.stamp(x - 1, y - 1 + x % 3 - 1, ".n. nnn .n." if x % 9 == 0 else ".H. HHh .h.")
        elif not leafy and x % 9 == 0:
            land.stamp(x - 2, y + 1, "xxxxx xxxxx .xxx. .xxx. ..x..".replace("x", "n4WH8"[x // 9 % 5]))


def stall(land: Canvas, left: int, stripe: str) -> None:
    for x in (left + 1, left + 38):
        land.rect(x, 280, 1, 22, "3")
    for down in range(11):
        for x in range(max(0, 4 - down), 40 - max(0, 4 - down)):
            if down < 10 or x % 5 in (1, 2, 3):
                land.put(left + x, 272 + down, stripe if x // 5 % 2 else "9" if down < 7 else "w")


def sprites() -> list[Sprite]:
    land, rng = Canvas(WIDTH, FOOT), Random(4)
    hills = skyline([(0, 184), (110, 172), (230, 192), (330, 198), (450, 178), (560, 170), (640, 186)])
    land.fill(below(hills), "I")
    for x in (84, 96, 196, 214, 432, 448, 552):
        poplar(land, x, 224, 52 + x % 17, "Hi")
    bell_tower(land)
    for house in HOUSES:
        town_house(land, *house)
    # Shade gathers at the foot of the houses, so that the crowd has something plain behind it.
    tint(land, below([STREET - 14] * WIDTH), "w3 93 i3 43 H3")
    for x, y in below([STREET] * WIDTH):
        row, down = divmod(round((y - STREET) ** 0.85 * 1.2), 3)
        stone, along = divmod(x + row * 5, 6 + row)
        joint = (down == 0 or along == 0) and chance(stone, row) < 0.6
        land.put(x, y, "3" if y < STREET + 7 else "w" if joint and y > 312 else "4")
    for points in BUNTING:
        for start, end in zip(points, points[1:]):
            garland(land, start, end, 18)
    for left in (*range(0, 280, 40), *range(360, WIDTH, 40)):
        garland(land, (left, 264), (left + 40, 264), 7, leafy=True)
    for left, stripe in ((70, "n"), (190, "H"), (420, "n"), (540, "H")):
        stall(land, left, stripe)
    for top, clothes, gap in ((286, "4", 11), (292, "4H", 13), (299, "H3h3", 15)):
        for x in range(0, WIDTH, gap):
            tones = (rng.choice("3H8") + "8" if top > 290 else "44") + rng.choice(clothes)
            figure = rng.choice(PEOPLE).translate(str.maketrans("hfc", tones))
            land.stamp(x + rng.randint(-2, 2), top + rng.randint(-1, 1), figure, rng.random() < 0.5)
    return by_day_and_sunset("land_feast", land, 280, SUNSET)
