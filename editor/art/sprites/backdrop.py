"""The valley behind the stage: painted once in named tones, then coloured for each phase."""

import math
from random import Random

from landscape_tools import stencil
from scenery_tools import Canvas, Point, curve, oval
from sprite import Sprite, at_hour

from sprites.backdrop_sky import sky

# A tone's colour at dawn, morning, noon, afternoon, sunset and dusk. Daylight is hazy, so that the stage stands out.
TONES = {
    "peak": "n999n3",
    "peak shade": "wwww42",
    "range": "iiii31",
    "far": "iiii42",
    "far shade": "iiii31",
    "far tree": "iiii31",
    "lake": "CCCCY3",
    "ripple": "SWWWzn",
    "reflection": "nCCCOM",
    "grass": "iiii82",
    "meadow": "IIII8b",
    "wheat": "8888n2",
    "furrow": "8888S1",
    "rows": "iiii41",
    "hedge": "iiii31",
    "tree light": "iiiinb",
    "tree": "HHHH31",
    "tree shade": "HHHH21",
    "near": "IIIIIb",
    "near light": "9999Yh",
    "near leaf": "iiiiH1",
    "leaf light": "iiiiy2",
    "road": "9999S3",
    "wall": "9999S3",
    "wall shade": "8888n2",
    "roof": "nnnnm1",
    "roof shade": "8888m1",
    "window": "7777mY",
}
BUILDING = {"w": "wall", "s": "wall shade", "r": "roof", "R": "roof shade", "o": "window"}
FARMHOUSE = """
    ..........rrrr..........................
    ........rrrrrRRR........................
    ......rrrrrrrRRRRR......................
    .......ssssssssss.......................
    .......wwwwwwwsss.......................
    .......wwowwowsos.........ws............
    .......wwowwowsos.........ws............
    .......wwwwwwwsssrrrrrrrrrwsrrR.........
    .......wwwwwwwsssrrrrrrrrrrrrRRR........
    .......wwwwwwwsssrRrrRrrRrrRrRRRR.......
    .......wwwowwwsssrrrrrrrrrrrrrRRRR......
    .......wwwowwwssssssssssssssssssss......
    ...rrrrwwwwwwwsssswwwwwwwwwwwwsss.......
    ..rrrrrwwwwwwwsssswoowwoowwoowsos.......
    .rrRrrRwwwwwwwsssswoowwoowwoowsosrrrr...
    rrrrrrrwwowwowsssswwwwwwwwwwwwsssrrrrRR.
    .sssssswwowwowsssswwwwwwwwwwwwsssrrrrRRR
    .wwwwwwwwwwwwwsssswwwwwoowwwwwsssssssss.
    .wwoowwwwwwwwwsssswoowoooowoowssswwwwss.
    .woooowwwwwwwwsssswoowoooowoowssswowwss.
    .woooowwwwwwwwsssswwwwoooowwwwssswowwss.
    .woooowwwwwwwwsssswwwwoooowwwwssswwwwss.
"""
BELFRY = """
    ..rR.. ..rR.. .rrRR. rrrRRR .wwws. .woos. .woos. .wwws. .wwws. .wows. .wwws. .wwws.
    .wwws. .wwws. .wwws. .wwws. .wwws. .wwws.
"""
HOUSES = (
    ".rrrrrrR. rrrrrrRRR .wwwwwss. .wowowss. .wwwwwss. .wwwwwss. .wwowwss. .wwwwwss.",
    "..rrR.. .rrrRR. rrrrRRR .wwwss. .wowss. .wwwss. .wwoss. .wwwss. .wwwss.",
    ".rrrrrrrrrR. rrrrrrrrrRRR .wwwwwwwwss. .wowwowowss. .wwwwwwwwss. .wwwwwwwwss.",
)


def skyline(points: list[Point]) -> list[int]:
    heights = {round(x): round(y) for x, y in curve(points)}
    return [heights.get(x, 360) for x in range(640)]


def building(land: Canvas, left: int, base: int, plan: str) -> None:
    stencil(land, left, base, plan, BUILDING)


def cypress(land: Canvas, x: int, base: int, height: int, far: bool = False) -> None:
    for up in range(height):
        half = round(height / 8 * math.sin(math.pi * (0.08 + 0.92 * up / height) ** 0.7) * 2) / 2
        for dx in range(-int(half), int(half + 0.5) + 1):
            lit = dx + (up % 4 == 0) <= 0
            land.put(x + dx, base - up, "far tree" if far else "tree" if lit else "tree shade")


def tree(land: Canvas, x: int, base: int, size: float) -> None:
    land.fill(oval(x + size * 0.7, base + 1, size * 1.3, 1.2), "hedge")
    land.rect(x, base - 2, 1, 3, "tree shade")
    for dx, dy, r in ((0, -1.5, 0.8), (-0.6, -0.9, 0.7), (0.6, -0.9, 0.7)):
        cx, cy, r = x + dx * size, base + dy * size, r * size
        land.fill(oval(cx, cy, r, r * 0.9), "tree shade" if size > 3.5 else "tree")
        land.fill(oval(cx - 0.7, cy - 1, r * 0.9, r * 0.75), "tree")
        land.fill(oval(cx - r * 0.3, cy - r * 0.4, r * 0.45, r * 0.3), "tree light")


def mountains(land: Canvas) -> None:
    rng = Random(1)
    for px, py in (
        (44, 131),
        (236, 129),
        (404, 133),
        (606, 130),
        (286, 143),
        (196, 144),
        (362, 146),
        (566, 143),
        (2, 142),
    ):
        for x in range(max(0, px - 110), min(640, px + 110)):
            top = round(py + abs(x - px) ** 0.88 * 0.8 + math.sin((x - px) / 4))
            for y in range(top, 200):
                # The ridge zigzags down from the summit and parts the light from the shade.
                down = y - py
                ridge = px - down * 0.35 + (abs((down + 2) % 9 - 4.5) - 2) * min(1.7, down / 5)
                gully = x < px - 8 and (x - px + down * 1.1) % 13 < (down - 9) / 2.2
                land.put(x, y, "peak" if x < ridge and not gully else "peak shade")
    foothills = skyline(
        [
            (0, 164),
            (60, 166),
            (140, 168),
            (205, 172),
            (270, 183),
            (325, 187),
            (385, 175),
            (440, 170),
            (500, 172),
            (580, 165),
            (640, 165),
        ]
    )
    for x, top in enumerate(foothills):
        land.rect(x, top, 1, 200 - top, "range")
        # Round treetops make this a wood; with a smooth edge it reads as a river.
        if x % 6 == 0:
            land.fill(oval(x - rng.randint(2, 4), top + 1, 3, rng.uniform(1.5, 3.5)), "range")


def far_shore(land: Canvas) -> None:
    rng = Random(3)
    land.rect(0, 196, 640, 50, "lake")
    tops = skyline(
        [
            (0, 172),
            (60, 168),
            (130, 178),
            (200, 182),
            (270, 190),
            (330, 192),
            (400, 185),
            (450, 177),
            (495, 168),
            (545, 176),
            (600, 172),
            (640, 168),
        ]
    )
    for x, top in enumerate(tops):
        land.rect(x, top, 1, 200 - top, "far")
        for y in range(top + 3, 200):
            if math.sin(x / 23 + y / 3.1) + math.sin(x / 41 - y / 4) > 1.35:
                land.put(x, y, "far shade")
        land.put(x, 199, "far shade")
        for y in (200, 201, 203, 205):
            if math.sin(x / 9 + y * 2) > (y - 203) / 3:
                land.put(x, y, "reflection")
    for _ in range(46):
        x = rng.randrange(640)
        land.fill(oval(x, tops[x] + rng.choice((0, 0, 5)), rng.uniform(2, 5), 2), "far tree")
        land.rect(rng.randrange(230, 420), rng.randrange(207, 236), rng.randint(3, 10), 1, "ripple")
    building(land, 491, 168, BELFRY)
    for row, lefts in enumerate(
        ((481, 497, 505), (470, 479, 489, 501, 513), (462, 474, 496, 508, 521))
    ):
        for left in lefts:
            building(land, left, 169 + row * 6 + rng.randint(0, 2), rng.choice(HOUSES))
    for x, base in ((459, 181), (468, 174), (488, 184), (518, 172), (535, 181), (539, 182)):
        cypress(land, x, base, 11, far=True)
    for left in range(462, 534, 7):
        land.fill(oval(left, 184 + rng.randint(-1, 1), 5, 2.4), "far tree")
    for x, y in ((338, 212), (296, 207)):
        building(land, x, y, "..w.. ..ws. .wws. .wwss wwwss RRRRR")


def fields(land: Canvas, tops: list[int], crops: str, lean: float, seed: int) -> None:
    """A hill in patchwork, whose hedges and rows follow its slope."""
    rng = Random(seed)
    hedges: list[tuple[int, int]] = []
    for x, top in enumerate(tops):
        for y in range(top, min(360, top + 90)):
            depth = y - top
            band = (depth + 4 * math.sin(x / 70 + seed)) / 17
            across = x + lean * (depth * 1.5 + depth * depth / 60)
            crop = crops[(int(across / 78 + int(band) * 0.4 + 20) + int(band) * 3) % len(crops)]
            # Plain pasture behind the press keeps its rods and pipe easy to read.
            if lean < 0 and across > 255:
                crop = "g"
            if crop == "v":
                tone = "rows" if (depth + x * lean * 0.12) % 5 < 1.9 else "meadow"
            elif crop == "w":
                tone = "furrow" if (depth + x * lean * 0.12) % 5 < 1 else "wheat"
            else:
                tone = "grass" if crop == "g" else "meadow"
            land.put(x, y, tone)
            if band >= 1 and band % 1 < 0.06 and math.sin(x / 19 + int(band) * 2) > -0.2:
                hedges.append((x, y))
        if math.sin(x / 13 + seed) + math.sin(x / 31) > 0.7:
            hedges.append((x, top))
    for x, y in hedges:
        land.put(x, y, "hedge")
        if rng.random() < 0.25:
            land.fill(oval(x, y, 2.5, rng.uniform(1, 2.8)), "hedge")


def near_vineyard(land: Canvas) -> None:
    """Rows fan out toward the viewer, and leave plain meadow behind the press."""
    rng = Random(8)
    tops = skyline(
        [
            (0, 252),
            (80, 258),
            (170, 272),
            (250, 284),
            (320, 288),
            (400, 283),
            (480, 268),
            (560, 254),
            (640, 248),
        ]
    )
    for x, top in enumerate(tops):
        land.rect(x, top, 1, 360 - top, "near")
        land.put(x, top, "near light")
    bushes: list[tuple[int, int, float]] = []
    for side in (-1, 1):
        for row in range(8):
            start = 320 + side * (92 + row * 30)
            depth = 1.0
            while depth < 110:
                size = 2.6 + depth / 13
                along = start + side * (depth * (0.9 + row * 0.26) + depth * depth / 130)
                bushes.append((round(tops[start] + depth), round(along), round(size * 2) / 2))
                depth += size * 1.8 / (1.6 + row * 0.24)
    for y, x, size in sorted(bushes):
        land.fill(oval(x, y, size * 1.15, size), "near leaf")
        if size > 2.5:
            crown = set(oval(x - 1, y - 1, size * 0.7, size * 0.6))
            land.fill(crown - set(oval(x, y + 0.6, size * 0.8, size * 0.6)), "leaf light")
    for _ in range(30):
        x, top = rng.randrange(170, 470), rng.randrange(294, 358)
        if land.get(x, top) == "near":
            land.fill(((x, top), (x + 1, top + 1), (x + 3, top + 1), (x + 3, top)), "near light")


def valley() -> Canvas:
    land = Canvas(640, 360)
    mountains(land)
    far_shore(land)
    right = skyline([(270, 246), (340, 230), (410, 212), (480, 201), (560, 196), (640, 190)])
    fields(land, right, "vgwmvwg", 1, 2)
    for x, size in ((428, 3), (440, 4), (566, 3), (600, 4)):
        tree(land, x, right[x] + 2, size)
    left = skyline(
        [(0, 194), (70, 200), (140, 212), (210, 226), (280, 238), (360, 256), (450, 290)]
    )
    fields(land, left, "gvwvmgw", -1, 5)
    road = curve([(224, 230), (236, 238), (218, 248), (212, 258), (250, 272), (276, 290)])
    for along, y in road:
        land.fill(oval(along, y, 2 + (y - 228) / 7, 1), "road")
    tree(land, 190, 227, 6)
    building(land, 194, 231, FARMHOUSE)
    for x, base, height in (
        (238, 232, 23),
        (245, 235, 18),
        (180, 224, 19),
        (244, 246, 15),
        (200, 255, 17),
        (232, 259, 18),
        (262, 272, 22),
    ):
        cypress(land, x, base, height)
    for x, base, size in ((120, 212, 4), (131, 214, 3), (30, 198, 4), (410, 262, 5), (424, 258, 4)):
        tree(land, x, base, size)
    near_vineyard(land)
    return land


def sprites() -> list[Sprite]:
    land = valley()
    found: list[Sprite] = []
    for phase in range(1, 7):
        picture = Canvas(640, 360)
        # Noon shares the morning's picture, which leaves room in the atlas for the estate's map.
        look = 2 if phase == 3 else phase
        picture.ink = sky(look).ink | {at: TONES[tone][look - 1] for at, tone in land.ink.items()}
        found.append(Sprite(at_hour("backdrop", phase), [picture.image()]))
    return found
