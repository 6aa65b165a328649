"""Behind Locusts: terraces and windmills, green in the west and eaten bare under the dust in the east."""

from scenery_tools import Canvas, Point, arch, dither
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, blend, by_day_and_sunset, chance, noise, polygon, poplar, roof, tint, tree,
)  # fmt: skip

SUNSET = "w3 iH IH Hh h2 84 73 62 9n nM WS"
DEAD_TREE = """
    ..6....6..6.. 6..6..6..6... .6.6..6.6...6 ..66..66...6. ...66.6..66.. ....666666... .....666.....
    .....66...... .....66...... .....66...... .....66...... ....6666.....
"""


def terraces(land: Canvas, points: list[Point], step: int, colours: tuple[str, str]) -> list[int]:
    """Steps that wind round a hill. They curve and are dull, so that none looks like a ledge.

    The colours are joints, wall, soil and crop: first as they grow, and then as the swarm leaves them.
    """
    tops = skyline(points)
    crest = min(tops)
    for level in range(7):
        eaten_from = 320 + (chance(level, step) - 0.5) * 260
        for x in range(WIDTH):
            sag = (tops[x] - crest) * level * 0.06
            top = round(tops[x] + level * step - sag + min(level, 2) * 1.6 * noise(x / 38, level, step))
            wall = step // 3 if level else 0
            for y in range(top, min(FOOT, top + step * 2 if level < 6 else FOOT)):
                down = y - top
                bare = x + down * 2 + 24 * noise(x / 5, y / 3) > eaten_from
                joint, stone, soil, crop = list(colours[bare])
                if down < wall:
                    land.put(x, y, joint if (x + down // 2 * 3) % 6 == 0 and noise(x / 9, level) > 0 else stone)
                else:
                    row = (x + down * 2) % (step // 2 + 1) < (1 if bare else step // 4)
                    land.put(x, y, crop if row and wall < down < step - 1 and (down % 2 or not bare) else soil)
    return tops


def windmill(land: Canvas, x: int, base: int, height: int, torn: bool = False) -> None:
    half, hub = height / 4.4, base - height
    land.fill(polygon([(x - half, base), (x - half * 0.65, hub), (x + half * 0.65, hub), (x + half, base)]), "9")
    land.fill(polygon([(x + half * 0.3, base), (x + half * 0.2, hub), (x + half * 0.65, hub), (x + half, base)]), "7")
    roof(land, round(x - half * 0.7), hub + 1, round(half * 1.4), height // 5, 2, "67")
    land.fill(arch(x - height // 9, base - height // 4, height // 7, height // 4), "6")
    land.rect(x - 2, base - height // 2, 2, height // 12, "6")
    reach, cloth = round(height * 0.52), max(2, height // 7)
    for number, (dx, dy) in enumerate(((1, -1), (1, 1), (-1, 1), (-1, -1))):
        for out in range(reach // 4, reach + 1):
            for side in range(1, cloth + 1):
                px, py = x + dx * out - dy * side, hub + dy * out + dx * side
                slat = out % 3 == 0 or side == cloth
                if not torn or out < reach - number * 2:
                    land.put(px, py, ("6" if torn else "7") if slat else "." if torn else "W")
                    land.put(px + dy, py, "." if torn else "9")
        land.line(x, hub, x + dx * reach, hub + dy * reach, "6")
    land.rect(x - 1, hub - 1, 3, 3, "6")


def dust(land: Canvas) -> None:
    """It blows in from the east in long streaks, and swallows the ridge."""
    for x in range(260, WIDTH):
        top = 186 + max(0, 520 - x) / 14 + 2 * noise(x / 13)
        for y in range(184, 230):
            streak = noise(x / 46 + y / 14, y / 3.2)
            thick = min((y - top) / 5, (x - 300) / 70) + 0.7 * streak
            if dither(x, y, round(thick * 2) / 2):
                land.put(x, y, blend("n87", x, y, 0.7 + (y - top) / 18 + 0.6 * streak))


def haze(land: Canvas, middle: int) -> None:
    streaks = (
        (x, y)
        for x in range(WIDTH)
        for y in range(middle - 14, middle + 14)
        if dither(x, y, 0.5 * (noise(x / 70, y / 4, middle) + x / 900 - abs(y - middle) / 12 > 0))
    )
    tint(land, streaks, "4w 78 67 Hi")


def sprites() -> list[Sprite]:
    land = Canvas(WIDTH, FOOT)
    land.fill(below(skyline([(0, 192), (80, 187), (190, 197), (300, 192), (420, 199), (640, 198)])), "w")
    dust(land)
    far = terraces(land, [(0, 214), (100, 204), (230, 220), (330, 210), (440, 222), (560, 216), (640, 222)], 7, ("wwii", "8899"))
    windmill(land, 104, far[104] + 2, 12)
    windmill(land, 560, far[560] + 3, 14, torn=True)
    haze(land, 230)
    knolls: list[Point] = [(0, 262), (80, 254), (166, 238), (250, 254), (330, 268), (400, 256), (474, 240), (560, 256), (640, 250)]
    middle = terraces(land, knolls, 11, ("HHIi", "7788"))
    windmill(land, 164, middle[164] + 3, 32)
    windmill(land, 474, middle[474] + 3, 32, torn=True)
    for x in (22, 116, 128, 204):
        poplar(land, x, middle[x] + 3, 14 + x % 9, "hH")
    for x in (412, 436, 512, 590):
        land.stamp(x, middle[x] - 9, DEAD_TREE, flip=x % 8 == 4)
    haze(land, 272)
    near = terraces(land, [(0, 280), (70, 284), (190, 304), (320, 286), (450, 302), (570, 284), (640, 280)], 17, ("hHIi", "6787"))
    for x in (398, 530, 606):
        for lean in (-9, -3, 4, 10):
            land.limb([(x, near[x] + 5), (x + lean / 5, near[x] - 4), (x + lean, near[x] - 16 + abs(lean) / 2)], 1.6, 0.6, "67")
    for x in (104, 236):
        tree(land, x, near[x] + 3, 9, "hHi", "67")
    return by_day_and_sunset("land_plain", land, 148, SUNSET)
