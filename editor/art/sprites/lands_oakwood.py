"""Behind The Boar: a deep wood with shafts of light and a hollow oak, and the boughs that hang over it."""

import math
from random import Random

from scenery_tools import Blob, Canvas, Point, dither, oval, swaps, through_the_day
from sprite import Sprite

from sprites.lands_tools import FOOT, WIDTH, blend, by_day_and_sunset, noise, tint, tufts

SUNSET = "f1 h2 Hh iH I8 9s 8s 73 62 51"
LEAF = ".xx. xxxx .xx."
OAK_LEAF = "..x.. .xxx. xxxx. .xxxx xxxx. .xxxx .xxx. ..x.."
STAG = """
    ........H.H.H.H .........HH.HH. ..........HHH.. ..........HHHH. ..........HHHHH .........HHH...
    H.HHHHHHHHHH... .HHHHHHHHHHH... .HHHHHHHHHHH... .HHHHHHHHHH.... .HH.H...H.H.... .H..H...H.H....
    .H..H...H.H.... .H..H...H.H....
"""


def trunk(land: Canvas, x: int, base: int, half: float, ramp: str) -> None:
    """Furrowed, and flaring into roots, with boughs that fork up into the leaves."""
    rng = Random(x)
    for side in (-1, 1):
        fork, reach = rng.randint(206, 232), half * 1.3 + rng.randint(12, 20)
        bough: list[Point] = [(x, fork + 12), (x + side * reach * 0.5, fork - 12), (x + side * reach * 0.8, fork - 22),
                              (x + side * reach * 1.1, 176)]  # fmt: skip
        land.limb(bough, max(1.2, half * 0.55), max(0.9, half * 0.22), ramp)
    for y in range(170, base + 3):
        middle = x + half * 0.35 * noise(y / 34, x)
        wide = half * (0.8 + (y - 170) / 600 + 0.9 * math.exp((y - base) / (half * 0.5 + 2)))
        for px in range(round(middle - wide), round(middle + wide)):
            across = (px - middle) / wide
            furrow = noise(across * half / 1.7, y / 15, x)
            if y < base + 3 * noise(across * 4, x):
                land.put(px, y, ramp[max(0, min(len(ramp) - 1, int((0.47 - across * 0.4 + furrow * 0.3) * len(ramp))))])


def crown(land: Canvas, x: int, y: int, rx: int, ry: int, ramp: str) -> None:
    rng = Random(x + y)
    spots = ((px + rng.randint(-4, 4), py + rng.randint(-3, 3)) for px, py in oval(x, y, rx, ry) if px % 12 == py % 7 == 0)
    places = sorted(spots, key=lambda at: at[1])
    land.fill(oval(x, y + 2, rx - 4, ry - 4), ramp[0])
    land.foliage([(px, py, rng.uniform(9, 14), rng.uniform(5, 8)) for px, py in places], ramp, x, LEAF)


def shafts(land: Canvas) -> None:
    for start, width in ((60, 14), (196, 10), (330, 22), (362, 7), (440, 15), (552, 10)):
        for y in range(196, 318):
            left, wide = start + (y - 196) // 2, width + (y - 196) // 9
            strength = min(1, (y - 194) / 20, (324 - y) / 30)
            lit = [(x, y) for x in range(left, left + wide) if dither(x, y, round(strength * 2) / 2)]
            tint(land, lit, "hH Hi i9 I9 67 78")
        tint(land, oval(start + 66 + width / 2, 314, width + 6, 3), "HI iI hH")


def wood() -> Canvas:
    land, rng = Canvas(WIDTH, FOOT), Random(5)
    for x in range(WIDTH):
        for y in range(176, FOOT):
            land.put(x, y, blend("Hii", x, y, (y - 176) / 34 + 0.3 * noise(x / 14, y / 9)))
    for x in range(-10, WIDTH + 30, 52):
        crown(land, x, 168 + rng.randint(-6, 4), 26, 14, "i")
    for x in range(0, WIDTH, 11):
        land.foliage([(x, 284 + 5 * noise(x / 25), 9, 7)], "H", x, LEAF)
    for x in range(4, WIDTH, 21):
        trunk(land, x + rng.randint(-6, 6), rng.randint(286, 292), rng.uniform(1, 2.4), "H")
    for x in range(WIDTH):
        top = round(286 + 4 * noise(x / 40))
        for y in range(top, FOOT):
            land.put(x, y, blend("iHh", x, y, (y - top) / 30 + 0.6 + 0.4 * noise(x / 20, y / 3)))
    land.stamp(436, 272, STAG.replace("H", "h"))
    for x in (58, 152, 236, 384, 482, 560):
        trunk(land, x, rng.randint(296, 302), rng.uniform(4.5, 6.5), "hHH")
    for x in range(0, WIDTH, 44):
        crown(land, x + rng.randint(-8, 8), 184 + rng.randint(-5, 5), 22, 10, "HHi")
    for x, half in ((12, 11), (190, 9), (520, 10), (622, 13)):
        trunk(land, x, 316, half, "hhH")
    trunk(land, 306, 318, 19, "h6677")
    land.fill(oval(305, 238, 8, 13), "7")
    land.fill(oval(306, 239, 6, 11), "5")
    land.stamp(302, 238, "7.....7 7777777 7957597 7778777 .77777. .78787. .78787. .77777. ..7.7..")
    for x, y, rx in ((10, 168, 46), (186, 170, 44), (520, 166, 46), (626, 170, 36), (306, 166, 66)):
        crown(land, x, y, rx, 23, "hHHiiI" if rx > 60 else "hHHHi")
    land.foliage([(268, 194, 15, 7), (344, 196, 16, 7), (296, 192, 13, 6), (320, 190, 12, 6)], "hhHHi", 4, LEAF)
    shafts(land)
    for _ in range(46):
        x, y = rng.randrange(WIDTH), rng.randrange(304, 328)
        for lean in (-8, -4, 0, 4, 8):
            land.line(x, y, x + lean, y - 9 + abs(lean) // 2, "i" if lean < 0 else "H")
    tufts(land, 292, 90, "Hi hH iH")
    return land


def canopy() -> Canvas:
    boughs, rng = Canvas(160, 64, wrap=True), Random(2)
    boughs.rect(0, 0, 160, 22, "h")
    sprays: list[Blob] = [(x, 38 + 9 * math.sin(x * math.tau / 160 + 1) + rng.randint(-3, 4), 13, 8) for x in range(0, 160, 13)]
    boughs.foliage([(30, 52, 9, 5), (112, 42, 8, 5), *sprays], "HHi", 1, LEAF)
    boughs.foliage([(x, 25 + rng.randint(-3, 4), 14, 9) for x in range(0, 160, 16)], "hhH", 2, LEAF)
    boughs.limb([(-20, 4), (10, 20), (40, 26), (62, 38), (84, 40)], 5, 1, "f55")
    boughs.limb([(70, 2), (96, 20), (120, 24), (146, 38)], 4, 1, "f55")
    boughs.limb([(16, 22), (22, 36), (32, 46)], 2, 0.8, "f55")
    front: list[Blob] = [(x + rng.randint(-4, 4), y + rng.randint(-4, 4), 13, 7) for y in (12, 0) for x in range(0, 160, 18)]
    boughs.foliage([(86, 39, 9, 5), (148, 37, 11, 6), (33, 45, 9, 5), (52, 27, 10, 6), (108, 21, 10, 6), *front], "fhhhHH", 3, LEAF)
    # Single leaves along the fringe, where their lobes show against the sky.
    for x in range(2, 160, 6):
        low = max(y for y in range(64) if boughs.get(x, y))
        leaf = OAK_LEAF.replace("x", "H" if boughs.get(x, low) in "Hi" else "h")
        boughs.stamp(x - 2, min(56, low - rng.randint(0, 3)), leaf, flip=x % 4 == 0)
    return boughs


def sprites() -> list[Sprite]:
    return [
        *by_day_and_sunset("land_oakwood", wood(), 200, SUNSET),
        *through_the_day("oak_canopy", [canopy()], {5: swaps(SUNSET)}),
    ]
