"""The sea behind the steep terraces, with its island, its lighthouse and a village on a cliff."""

import math
from random import Random

from landscape_tools import Bands, coloured, skies, stencil
from scenery_tools import Canvas, dither, oval, through_the_day
from sprite import Sprite, at_hour

from sprites.backdrop import cypress, skyline
from sprites.backdrop_sky import CLOUD_LOOKS, SUNS, sun

HORIZON = 196
SKIES: dict[int, Bands] = {
    1: [("c", 44), ("C", 116), ("9", 160), ("S", 999)],
    2: [("c", 70), ("C", 999)],
    3: [("B", 18), ("c", 104), ("C", 999)],
    4: [("c", 60), ("C", 130), ("9", 172), ("z", 999)],
    5: [("3", 24), ("m", 62), ("M", 112), ("s", 156), ("Y", 999)],
    6: [("1", 56), ("b", 124), ("3", 160), ("M", 182), ("n", 999)],
}
SUN_PLACES = ((208, 76), (214, 66), (250, 56), (204, 96), (214, 184))
# A tone's colour by day, at sunset and at dusk.
TONES = {
    "deep": "c31",
    "sea": "c4b",
    "shallow": "Cn2",
    "foam": "Wz4",
    "island": "w32",
    "island shade": "w21",
    "rock": "9n2",
    "rock shade": "941",
    "crack": "w31",
    "scrub": "iI1",
    "tree": "iH1",
    "tree shade": "Hh%",
    "white": "WS3",
    "pink": "nn3",
    "yellow": "9Y3",
    "peach": "Ss3",
    "wall shade": "8M2",
    "roof": "nm1",
    "window": "86y",
    "shutter": "i32",
}
PLAN = {"w": "white", "s": "wall shade", "r": "roof", "o": "window", "y": "yellow"}
LIGHTHOUSE = """
    ...r... ..rrr.. .rrrrr. ..yoy.. ..yoy.. .rrrrr. ..wws.. ..wws.. ..rrr.. ..rrr.. .wwwss.
    .wwoss. .wwwss. .rrrrr. .rrrrr. .wwwss. wwwwsss wwwosss wwwosss
"""
CHURCH = """
    ....r.... ...rrr... ..rrrrr.. .rrrrrrr. .wwwwwss. .wwoowss. .wwoowss. .wwoowss. wwwwwwsss
    .wwwwwss. .wwwwwss. .wwwowss. .wwwwwss. .wwwwwss. .wwwwwss. .wwwwwss. .wwwwwss. .wwwwwss.
"""
BOAT = """
    ......x....... ......Wx...... .....WWWx..... .....WWWW..... ....WWxWWW.... ....WWxWWWx...
    ...WWWxWWWW... ..WWWWxWWWWx.. ..WWWWxWWWWW.. ......x....... mmmmmmmmmmmmm. .MMMMMMMMMm...
    CCC.CCCCC.CCCC
""".replace("x", "w")


def sea(land: Canvas) -> None:
    rng = Random(2)
    for x in range(640):
        for y in range(HORIZON, land.height):
            swell = y + 3 * math.sin(x / 37 + y / 9)
            deep = y < HORIZON + 2 or not dither(x, y, (y - HORIZON - 1) / 9)
            shallow = dither(x, y, min(0.25, (swell - 286) / 90))
            land.put(x, y, "deep" if deep else "shallow" if shallow else "sea")
    for _ in range(190):
        x, y = rng.randrange(640), rng.randrange(HORIZON + 8, 296)
        length = rng.randint(2, 4) + (y - HORIZON) // 12
        land.rect(x, y, length, 1, "shallow")
        if y > 236:
            land.rect(x + length - 1, y + 1, length // 2, 1, "shallow")
    # The sun's path on the water.
    for y in range(HORIZON + 1, 280, 2):
        spread = 6 + (y - HORIZON) // 3
        for _ in range(2):
            land.rect(210 + rng.randint(-spread, spread), y, rng.randint(2, 7), 1, "foam")


def island(land: Canvas) -> None:
    tops = skyline([(232, 196), (256, 186), (276, 176), (292, 183), (318, 187), (352, 196)])
    for x, top in enumerate(tops):
        for y in range(top, HORIZON):
            shaded = x > 276 + (y - 176) * 0.4 + 2 * math.sin(y)
            land.put(x, y, "island shade" if shaded else "island")


def cliff(land: Canvas, tops: list[int], feet: list[int], seed: int) -> None:
    """Rock in leaning slabs, with scrub on top and along its shelves, and surf at its foot."""
    rng = Random(seed)
    for x, (top, foot) in enumerate(zip(tops, feet)):
        if top >= foot:
            continue
        for y in range(top, foot):
            layer, shelf = divmod(y + 5 * math.sin(x / 21 + seed), 24)
            slab = (x + 5 * math.sin(x / 13) + layer * 9 + y // 5 % 2) % 19
            tone = "crack" if slab > 18 else "rock shade" if slab > 11 or shelf < 3 else "rock"
            green = y - top < 7 + 4 * math.sin(x / 6) or shelf > 19 + 3 * math.sin(x / 9 + y / 7)
            land.put(x, y, "scrub" if green and y < foot - 9 else tone)
        land.rect(x, foot, 1, 1 + (x % 7 < 4), "foam")
    for x in range(0, 640, 5):
        if tops[x] < feet[x] - 16 and rng.random() < 0.6:
            land.fill(oval(x, tops[x] + 1, rng.uniform(2, 5), 2.5), "tree")


def village(land: Canvas, tops: list[int]) -> None:
    """Low houses under pitched roofs, with few windows: rows of them would make tower blocks."""
    rng = Random(6)
    stencil(land, 22, tops[22] - 2, CHURCH, PLAN)
    for row in range(4):
        for left in range(-2 + row * 7, 60 + row * 11, 16):
            width, height = rng.randint(11, 15), rng.randint(9, 12)
            top = tops[max(0, left)] + row * 10 - 6 + rng.randint(-2, 2)
            land.rect(left, top, width, height, rng.choice(("pink", "yellow", "peach", "white")))
            land.rect(left + width - 3, top, 3, height, "wall shade")
            land.rect(left, top, width, 1, "wall shade")
            for up in range(3):
                land.rect(left - 1 + 2 * up, top - 1 - up, width + 2 - 4 * up, 1, "roof")
            for x in range(left + 2, left + width - 4, 4):
                land.rect(x, top + 3, 2, 2, rng.choice(("window", "shutter")))
            land.rect(left + rng.randint(2, 5), top + height - 3, 2, 3, "shutter")
            land.fill(oval(left + width, top + height, rng.uniform(3, 5), 2.5), "tree")


def coast() -> Canvas:
    land = Canvas(640, 332)
    sea(land)
    island(land)
    west = skyline([(0, 178), (40, 180), (80, 192), (108, 212), (128, 218), (140, 224), (150, 254)])
    cliff(land, west, skyline([(0, 272), (70, 266), (110, 260), (150, 252)]), 1)
    village(land, west)
    stencil(land, 124, 220, LIGHTHOUSE, PLAN)
    east = skyline(
        [(300, 276), (322, 244), (372, 222), (420, 180), (480, 150), (560, 134), (640, 130)]
    )
    cliff(land, east, skyline([(300, 274), (360, 282), (640, 290)]), 4)
    for x, height in ((388, 18), (395, 13), (462, 20), (470, 15), (520, 14)):
        cypress(land, x, east[x] + 3, height)
    return land


def travelling_sun() -> list[Sprite]:
    """Its anchor carries it across the sky, while its node stays at the top left of the screen."""
    found: list[Sprite] = []
    for hour, ((x, y), (_, _, radius, colours)) in enumerate(zip(SUN_PLACES, SUNS), 1):
        disc = Canvas(84, 84)
        sun(disc, 42, 42, radius, colours)
        found.append(Sprite(at_hour("sun", hour), [disc.image()], (42 - x, 42 - y)))
    stars, rng = Canvas(320, 84), Random(3)
    for count in range(44):
        stars.stamp(rng.randrange(318), rng.randrange(82), "4" if count % 7 else ".3. 3z3 .3.")
    stars.fill(set(oval(90, 40, 11, 11)) - set(oval(95, 37, 10, 10)), "z")
    return [*found, Sprite("sun@6", [stars.image()], (-120, -22))]


def sprites() -> list[Sprite]:
    return [
        *skies("coast_sky", SKIES),
        *coloured("coast", coast(), TONES, 124),
        *travelling_sun(),
        *through_the_day("boat", [Canvas.of(BOAT)], {6: CLOUD_LOOKS[6] | {"M": "1", "m": "2"}}),
    ]
