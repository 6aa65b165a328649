"""Behind Ravens' Rock: sea stacks in the mist and a ruined tower, and a spire for the rocks in front."""

from random import Random

from scenery_tools import Canvas, Point, arch, dither
from sprite import Sprite

from sprites.lands_tools import (
    FOOT, WIDTH, between, blend, block, by_day_and_sunset, chance, courses, noise, polygon, tint,
)  # fmt: skip

SUNSET = "w4 43 32 21 Cn i4 H3 WS 87 76 65 51"
HORIZON = 236
NEST = "7.6.7.67.6 .67667766. 6766766667 ..666666.."
RAVEN = "..22. .2222 222.. 22..."


def stack(land: Canvas, x: int, top: int, foot: int, half: float, ramp: str, blunt: float = 0) -> None:
    """A fang of rock, with splinters leaning on it. The ramp is clefts, shade and light."""
    tall = foot - top
    fang(land, round(x + half * 0.55), round(top + tall * (0.2 + 0.3 * chance(x))), foot, half * 0.6, ramp)
    fang(land, x, top, foot, half * 0.8, ramp, blunt)
    fang(land, round(x - half * 0.6), round(top + tall * (0.35 + 0.3 * chance(x, 1))), foot, half * 0.5, ramp)


def fang(land: Canvas, x: int, top: int, foot: int, half: float, ramp: str, blunt: float = 0) -> None:
    for y in range(top, foot):
        down = y - top
        wide = blunt + (half - blunt) * (down / (foot - top)) ** 0.6
        lean = (chance(x, 2) - 0.5) * (foot - y) * 0.14 * (not blunt)
        left = x + lean - wide * (1 + 0.22 * noise(y / 7, x)) + 2 * chance(y // 6, x) * (down > 4)
        right = x + lean + wide * (1 + 0.22 * noise(y / 9, x, 1)) - 3 * chance(y // 8, x, 1) * (down > 8)
        for px in range(round(left), round(right) + 1):
            bed, depth = divmod(y + (px - x) * 0.55, 17)
            across = (px - left) / max(1, right - left)
            light = 0.46 - across + 0.36 * noise((px - x + depth * 0.2) / 3.5, bed * 2, x)
            seam = depth < 1.2 and noise(px / 6, bed) > -0.1
            land.put(px, y, ramp[max(0, (2 if light > 0.14 else 1 if light > -0.36 else 0) - seam)])


def mist(land: Canvas, middle: int, depth: int, colour: str) -> None:
    """Long wisps that thin out at their edges."""
    for x in range(WIDTH):
        for y in range(middle - 2 * depth, middle + 2 * depth):
            thick = 0.9 - abs(y - middle) / depth + 0.9 * noise(x / 56, y / 4.5, middle)
            if land.get(x, y) and dither(x, y, round(thick * 3) / 2):
                land.put(x, y, colour)


def surf(land: Canvas, x: int, y: int, half: int) -> None:
    for px in range(x - half - 8, x + half + 9):
        rise = max(0, round(1.5 + 2.5 * noise(px / 4, y)))
        land.rect(px, y - rise, 1, rise + 1, "W" if noise(px / 9, y) > -0.2 else "C")
        land.put(px + 3, y + 3, "C" if noise(px / 6, x) > 0 else ".")


def tower(land: Canvas, left: int, base: int) -> None:
    ruin = Canvas(WIDTH, FOOT)
    block(ruin, left, base, 26, 54, "678")
    courses(ruin, left, base, 26, 54, "678")
    block(ruin, left + 26, base + 2, 14, 20, "677")
    ruin.fill(arch(left + 8, base - 13, 8, 13), "5")
    ruin.fill(arch(left + 4, base - 28, 3, 7), "5")
    ruin.fill(arch(left + 19, base - 26, 2, 6), "5")
    holes = arch(left + 7, base - 43, 6, 10) | arch(left + 29, base - 10, 6, 10)
    broken: list[Point] = [(0, 48), (9, 48), (14, 46), (18, 36), (25, 33), (27, 17), (34, 15), (40, 5)]
    for (x, y), colour in ruin.ink.items():
        if base - y <= between(broken, (x - left) // 2 * 2) // 2 * 2 and (x, y) not in holes:
            land.put(x, y, colour)
    land.rect(left - 7, base - 20, 7, 1, "6")
    for dx, up in ((-1, 51), (18, 37), (-10, 24)):
        land.stamp(left + dx, base - up, NEST)
        land.stamp(left + dx + 3, base - up - 3, RAVEN, flip=dx > 0)
    for dx, up in ((-24, 46), (-34, 38), (36, 50)):
        land.stamp(left + dx, base - up, "33.33 ..3..")


def skerries() -> Canvas:
    land, rng = Canvas(WIDTH, FOOT), Random(6)
    for x in range(WIDTH):
        for y in range(round(196 + 3 * noise(x / 30)), FOOT):
            land.put(x, y, blend("CCwH", x, y, (y - 212) / 26 + 0.35 * noise(x / 44, y / 2)))
    for x in range(10, WIDTH, 53):
        stack(land, x + rng.randint(-9, 9), rng.randint(160, 196), HORIZON, rng.uniform(13, 22), "www")
    for _ in range(170):
        y = rng.randrange(HORIZON, FOOT)
        x, length = rng.randrange(WIDTH), rng.randint(3, 6) + (y - HORIZON) // 10
        tint(land, ((x + dx, y) for dx in range(length)), "Hi wC")
    for x, top, half in ((40, 172, 24), (112, 186, 14), (214, 182, 20), (246, 200, 13), (366, 160, 22), (470, 168, 20),
                         (606, 176, 24)):  # fmt: skip
        stack(land, x, top, 254, half, "4ww")
    fading = ((x, y) for x in range(WIDTH) for y in range(210, 255))
    tint(land, ((x, y) for x, y in fading if blend("01", x, y, (y - 212) / 24 + 0.3 * noise(x / 30, y / 4)) == "1"), "wC 4C")
    mist(land, 256, 7, "C")
    for x, top, foot, half in ((128, 196, 286, 16), (146, 148, 292, 27), (330, 190, 290, 17), (306, 156, 298, 25),
                               (76, 240, 300, 15), (250, 268, 304, 10), (574, 222, 290, 18)):  # fmt: skip
        stack(land, x, top, foot, half, "34w")
        surf(land, x, foot, half)
    stack(land, 533, 199, 296, 48, "34w", blunt=25)
    surf(land, 532, 296, 42)
    tower(land, 514, 201)
    land.foliage([(511, 201, 6, 2), (536, 202, 7, 2), (552, 203, 6, 2)], "HHi", 1)
    return land


def spire() -> Canvas:
    """The slabs of `dark_rock`, stood on end, with no edge bright enough to invite a jump."""
    rock = Canvas(48, 40)
    fangs: list[list[Point]] = [
        [(25, 40), (29, 22), (33, 19), (37, 9), (41, 21), (44, 25), (48, 40)],
        [(8, 40), (12, 20), (16, 15), (17, 8), (22, 0), (25, 9), (28, 12), (30, 25), (36, 40)],
        [(0, 40), (3, 28), (5, 26), (8, 17), (12, 27), (16, 30), (20, 40)],
    ]
    cracks = (
        ((37, 11), (36, 24), (40, 30), (39, 39)),
        ((22, 3), (21, 14), (25, 21), (23, 30), (27, 39)),
        ((8, 20), (8, 30), (11, 39)),
    )
    for corners, crack in zip(fangs, cracks, strict=True):
        pixels = set(polygon(corners))
        for x, y in pixels:
            shaded = x > between([(b, a) for a, b in crack], y) + 1
            lit = (x - 2, y) not in pixels and y % 9 > 2
            edge = (x - 1, y) not in pixels or (x + 1, y) not in pixels
            rock.put(x, y, "%" if edge or shaded and (x + 3, y) not in pixels else "6" if lit else "5")
        for (a, b), (c, d) in zip(crack, crack[1:]):
            rock.line(a, b, c, d, "%")
    for a, b, c, d in ((14, 19, 21, 15), (25, 21, 28, 20), (15, 27, 23, 30), (40, 30, 44, 29), (31, 26, 36, 24), (3, 33, 8, 30)):
        rock.line(a, b, c, d, "% #")
    return rock


def sprites() -> list[Sprite]:
    return [*by_day_and_sunset("land_crags", skerries(), 188, SUNSET), Sprite("crag_spire", [spire().image()])]
