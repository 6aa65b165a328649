"""The valley behind the stage: painted once in named tones, then coloured for each phase."""

import math
from random import Random

from scenery_tools import Canvas, Point, curve, dither, oval
from sprite import Sprite

from sprites.backdrop_sky import sky

# A tone's colour at dawn, morning, noon, afternoon, sunset and dusk.
TONES = {
    "range": "nwwws3",
    "peak": "wwwwM3",
    "peak shade": "4cc4m2",
    "mist": "SCC9n3",
    "far": "wiiis2",
    "far shade": "4HH7M2",
    "far tree": "HHHH61",
    "lake": "SCCCY3",
    "ripple": "WWWWz4",
    "reflection": "wccwy2",
    "grass": "iiiIs2",
    "meadow": "iIIIE2",
    "wheat": "8888yh",
    "stubble": "9999s2",
    "rows": "HHHH61",
    "tree light": "iiII7h",
    "tree": "HHHH6h",
    "tree shade": "hhhh51",
    "near": "IIIIE2",
    "near light": "88L8yh",
    "near leaf": "HHHH6h",
    "near shade": "hhhh51",
    "road": "9999S3",
    "wall": "9999S3",
    "wall shade": "888872",
    "roof": "Msssm1",
    "roof shade": "777751",
    "window": "66665Y",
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
    drawn = Canvas.of(plan)
    for (x, y), letter in drawn.ink.items():
        land.put(left + x, base - drawn.height + y, BUILDING[letter])


def cypress(land: Canvas, x: int, base: int, height: int, far: bool = False) -> None:
    for up in range(height):
        half = round(height / 8 * math.sin(math.pi * (0.08 + 0.92 * up / height) ** 0.7) * 2) / 2
        for dx in range(-int(half), int(half + 0.5) + 1):
            lit = dx + (up % 4 == 0) <= 0
            land.put(x + dx, base - up, "far tree" if far else "tree" if lit else "tree shade")


def tree(land: Canvas, x: int, base: int, size: float) -> None:
    land.fill(oval(x + size * 0.7, base + 1, size * 1.3, 1.2), "rows")
    land.rect(x, base - 2, 1, 3, "tree shade")
    for dx, dy, r in ((0, -1.5, 0.8), (-0.6, -0.9, 0.7), (0.6, -0.9, 0.7)):
        cx, cy, r = x + dx * size, base + dy * size, r * size
        land.fill(oval(cx, cy, r, r * 0.9), "tree shade" if size > 3.5 else "tree")
        land.fill(oval(cx - 0.7, cy - 1, r * 0.9, r * 0.75), "tree")
        land.fill(oval(cx - r * 0.3, cy - r * 0.4, r * 0.45, r * 0.3), "tree light")


def mountains(land: Canvas) -> None:
    back = skyline([(0, 150), (70, 140), (140, 152), (230, 146), (300, 138), (380, 148), (500, 154), (590, 138), (640, 144)])
    for x, top in enumerate(back):
        land.rect(x, top, 1, 200 - top, "range")
    for px, py in ((20, 136), (236, 133), (400, 138), (626, 140), (78, 148), (190, 149), (282, 146), (358, 150), (560, 151)):
        for x in range(max(0, px - 110), min(640, px + 110)):
            top = round(py + abs(x - px) * 0.42 + 1.2 * math.sin(x / 5 + px) + math.sin(x / 11))
            for y in range(top, 200):
                # The ridge zigzags down from the summit and parts the light from the shade.
                ridge = px + (y - py) * 0.3 + (abs((y - py + 3) % 12 - 6) - 3) * 1.6
                tone = "peak" if x < ridge else "peak shade"
                land.put(x, y, "mist" if dither(x, y, round((y - 164) / 4) / 4) else tone)


def far_shore(land: Canvas) -> None:
    rng = Random(3)
    land.rect(0, 196, 640, 50, "lake")
    tops = skyline([(0, 172), (60, 168), (130, 178), (200, 182), (270, 190), (330, 192), (400, 185), (450, 177), (495, 168), (545, 176), (600, 172), (640, 168)])
    for x, top in enumerate(tops):
        land.rect(x, top, 1, 200 - top, "far")
        for y in range(top + 3, 200):
            if math.sin(x / 23 + y / 3.1) + math.sin(x / 41 - y / 4) > 1.15:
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
    for row, lefts in enumerate(((481, 497, 505), (470, 479, 489, 501, 513), (462, 474, 496, 508, 521))):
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
            if crop == "v":
                tone = "rows" if across % 8 < 2.6 else "meadow"
            elif crop == "w":
                tone = "stubble" if depth % 4 == 2 and (x + depth * 5) % 19 < 13 else "wheat"
            else:
                tone = "grass" if crop == "g" else "meadow"
            land.put(x, y, tone)
            if band >= 1 and band % 1 < 0.06 and math.sin(x / 19 + int(band) * 2) > -0.2:
                hedges.append((x, y))
        if math.sin(x / 13 + seed) + math.sin(x / 31) > 0.7:
            hedges.append((x, top))
    for x, y in hedges:
        land.put(x, y, "rows")
        if rng.random() < 0.25:
            land.fill(oval(x, y, 2.5, rng.uniform(1, 2.8)), "rows")


def near_vineyard(land: Canvas) -> None:
    """Rows fan out toward the viewer, and leave plain meadow behind the press."""
    rng = Random(8)
    tops = skyline([(0, 252), (80, 258), (170, 272), (250, 284), (320, 288), (400, 283), (480, 268), (560, 254), (640, 248)])
    for x, top in enumerate(tops):
        land.rect(x, top, 1, 360 - top, "near")
        for y in range(top, top + 6):
            if dither(x, y, 1 if y < top + 2 else 0.5 if y < top + 4 else 0.25):
                land.put(x, y, "near light")
    bushes: list[tuple[float, float, float]] = []
    for side in (-1, 1):
        for row in range(13):
            start = 320 + side * (78 + row * 20)
            depth = 3.0
            while depth < 110:
                size = 1.5 + depth / 17
                x = start + side * (depth * (0.7 + row * 0.2) + depth * depth / 130)
                bushes.append((tops[start] + depth + rng.uniform(-0.6, 0.6), x, size))
                depth += size * 0.55
    for y, cx, size in sorted(bushes):
        land.fill(oval(cx, y, size * 1.15, size), "near leaf")
        if size > 2.4 and rng.random() < 0.8:
            land.fill(oval(cx - size * 0.3, y - size * 0.4, size * 0.5, size * 0.3), "tree light")
    for _ in range(70):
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
    left = skyline([(0, 194), (70, 200), (140, 212), (210, 226), (280, 238), (360, 256), (450, 290)])
    fields(land, left, "gvwvmgw", -1, 5)
    road = curve([(224, 230), (236, 238), (218, 248), (212, 258), (250, 272), (276, 290)])
    for x, y in road:
        land.fill(oval(x, y, 2 + (y - 228) / 7, 1), "road")
    tree(land, 190, 227, 6)
    building(land, 194, 231, FARMHOUSE)
    for x, base, height in ((238, 232, 23), (245, 235, 18), (180, 224, 19), (244, 246, 15), (200, 255, 17), (232, 259, 18), (262, 272, 22)):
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
        picture.ink = sky(phase).ink | {at: TONES[tone][phase - 1] for at, tone in land.ink.items()}
        found.append(Sprite("backdrop" if phase == 1 else f"backdrop@{phase}", [picture.image()]))
    return found
