"""The autumn valley behind the mill stream: snow, woods, a waterfall and the mill."""

import math
from random import Random

from landscape_tools import Bands, coloured, skies, stencil
from scenery_tools import Canvas, dither, oval, swaps, through_the_day
from sprite import Sprite

from sprites.backdrop import skyline

FALLS_X, FALLS_TOP, FALLS_FOOT = 272, 196, 300
SKIES: dict[int, Bands] = {
    1: [("c", 14), ("C", 76), ("9", 999)],
    2: [("c", 30), ("C", 999)],
    3: [("c", 84), ("C", 999)],
    4: [("C", 50), ("9", 100), ("z", 999)],
    5: [("m", 24), ("M", 62), ("s", 100), ("Y", 999)],
    6: [("1", 44), ("b", 84), ("3", 104), ("M", 124), ("n", 999)],
}
# A tone's colour by day, at sunset and at dusk. None is as strong as a fox's coat.
TONES = {
    "snow": "WS4",
    "snow shade": "9n3",
    "peak": "w42",
    "peak shade": "w31",
    "far wood": "i31",
    "mist": "i42",
    "gold": "I4f",
    "amber": "842",
    "russet": "842",
    "wood shade": "I31",
    "fir": "i3f",
    "fir shade": "i21",
    "rock": "842",
    "rock shade": "w31",
    "meadow": "I8f",
    "stubble": "ISg",
    "pool": "Cw1",
    "ripple": "WS3",
    "plaster": "9S3",
    "plaster shade": "8n2",
    "timber": "76%",
    "roof": "nm2",
    "roof shade": "s6%",
    "crag": "721",
    "rock light": "9n3",
    "spill": "88E",
    "window": "76Y",
}
STOOK = "..a.a.b.. ...aab... ...bbb... ..aaabb.. ..aaabb.. .aabaabb. .aabaabb. aabaababb"


def peaks(land: Canvas) -> None:
    summits = ((150, 76), (470, 72), (30, 92), (590, 88), (360, 96), (236, 108), (540, 112))
    for px, py in summits:
        for x in range(max(0, px - 150), min(640, px + 150)):
            top = round(py + abs(x - px) ** 0.92 * 1.15 + 2 * math.sin((x - px) / 5))
            snowline = py + 30 + abs((x * 1.3) % 18 - 9) * 1.4 + 4 * math.sin(x / 13)
            for y in range(top, 230):
                down = y - py
                lit = x < px + down * 0.2 + (abs(down % 14 - 7) - 3) * min(1.4, down / 8)
                tone = "snow" if y < snowline else "peak"
                land.put(x, y, tone if lit else f"{tone} shade")


def fir(land: Canvas, x: int, base: int, height: int, tones: tuple[str, str]) -> None:
    for down in range(height):
        half = round(down * 0.2 + down % 4 * 0.55)
        land.rect(x - half, base - height + down, half + 1, 1, tones[0])
        land.rect(x + 1, base - height + down, half, 1, tones[1])


def crown(land: Canvas, x: int, y: int, size: float, tones: tuple[str, str]) -> None:
    for dx, dy, share in ((0, -0.5, 0.8), (-0.6, 0.2, 0.65), (0.6, 0.25, 0.65)):
        cx, cy, r = x + dx * size, y + dy * size, size * share
        land.fill(oval(cx, cy, r, r), tones[1])
        land.fill(oval(cx - r * 0.2, cy - r * 0.3, r * 0.8, r * 0.68), tones[0])


def woods(land: Canvas, tops: list[int], rows: int, size: float, seed: int) -> None:
    rng = Random(seed)
    autumn = (
        ("gold", "fir"),
        ("amber", "wood shade"),
        ("russet", "wood shade"),
        ("amber", "russet"),
    )
    for x, top in enumerate(tops):
        land.rect(x, top + 3, 1, 140, "wood shade")
    for row in range(rows):
        for left in range(0, 640, round(size * 1.7)):
            x = min(639, left + rng.randint(0, 6))
            y = round(tops[x] + row * size * 1.3) + rng.randint(-2, 2)
            # Trees of a kind stand together, so that the wood is patches and not confetti.
            grove = math.sin(x / 43 + row * 0.9 + seed) + rng.uniform(-0.3, 0.3)
            if grove > 0.85:
                fir(land, x, y + 8, round(size * 3), ("fir", "fir shade"))
            else:
                crown(land, x, y, size, autumn[min(3, max(0, int((grove + 1.2) * 1.7)))])


def gorge(land: Canvas) -> None:
    """Boulders on either side of the falls, the nearer ones lower down, with trees along the rim."""
    rng = Random(5)
    land.rect(FALLS_X - 24, FALLS_TOP - 4, 48, FALLS_FOOT - FALLS_TOP + 6, "rock shade")
    # The river winds out of the mist to the lip, or the falls would start from nothing.
    for up in range(-4, 16):
        middle, half = FALLS_X + round(5 * math.sin(max(0, up) / 3)), 13 - max(0, up) * 3 // 4
        land.rect(middle - half, FALLS_TOP - up, 2 * half, 1, "pool")
        land.rect(middle - half + up * 5 % 7, FALLS_TOP - up, half * (up % 2), 1, "ripple")
    for y in range(FALLS_TOP, FALLS_FOOT, 11):
        for side in (-1, 1):
            width = 34 + (y - FALLS_TOP) // 5 + rng.randint(0, 12)
            tones = rng.choice((("gold", "fir"), ("russet", "wood shade")))
            crown(land, FALLS_X + side * (width + 6), y, 8, tones)
            for out in range(width, 14, -12):
                x, rx, ry = FALLS_X + side * out, rng.uniform(7, 11), rng.uniform(7, 10)
                low = y + rng.randint(0, 5)
                boulder(land, x, low, rx, ry)
                if rng.random() < 0.3:
                    land.fill(oval(x - 1, low - ry + 2, rx * 0.6, 2), "gold")


def boulder(land: Canvas, x: int, y: int, rx: float, ry: float) -> None:
    """Cut in flat faces, which tells rock from the round trees beside it."""
    for dx in range(-round(rx), round(rx) + 1):
        for dy in range(-round(ry), round(ry) + 1):
            edge = abs(dx) / rx + abs(dy) / ry
            if edge < 1.55:
                top = dy < -ry * 0.55 - dx * 0.2 and dx < rx * 0.3
                face = "rock light" if top else "rock" if dx < rx * 0.3 - dy * 0.2 else "rock shade"
                land.put(x + dx, y + dy, "crag" if dy > 0 and edge > 1.35 else face)


def mill(land: Canvas, left: int, base: int) -> None:
    """A half-timbered gable on a stone footing, with its long side running back toward the falls."""
    eaves, floor, middle = base - 52, base - 20, left + 17
    land.rect(left + 38, eaves - 30, 6, 16, "rock shade")
    land.rect(left + 37, eaves - 31, 8, 2, "timber")
    land.rect(left, eaves, 35, 32, "plaster")
    land.rect(left + 35, eaves, 20, 32, "plaster shade")
    for up in range(23):
        half = 17 - up * 17 // 22
        land.rect(middle - half, eaves - up, 2 * half + 1, 1, "plaster")
        land.rect(middle + half + 1, eaves - up, 25, 1, "roof" if up % 4 else "roof shade")
        for side in (-1, 1):
            land.rect(middle + side * (half + 2) - 1, eaves - up, 3, 1, "roof shade")
    for x in (0, 11, 23, 34, 44, 54):
        land.rect(left + x, eaves + 1, 1, 31, "timber")
    for y in (eaves + 1, eaves + 17, floor - 1):
        land.rect(left, y, 55, 1, "timber")
    for step in range(11):
        for x in (left + step, left + 34 - step):
            land.rect(x, floor - 3 - step * 5 // 4, 1, 2, "timber")
    for x, y in ((3, 6), (15, 6), (27, 6), (15, 21), (15, -11), (37, 6)):
        land.rect(left + x - 1, eaves + y - 1, 7, 8, "timber")
        land.rect(left + x, eaves + y, 5, 6, "window")
        land.rect(left + x + 2, eaves + y, 1, 6, "timber")
    land.rect(left + 1, floor, 53, 36, "crag")
    for row, y in enumerate(range(floor + 1, floor + 36, 4)):
        for x in range(left + 2 + row % 2 * 3, left + 49, 7):
            land.rect(x, y, 6, 3, "rock" if x < left + 32 else "rock shade")
    land.fill(oval(left + 14, floor + 11, 5, 5), "timber")
    land.rect(left + 9, floor + 11, 10, 14, "timber")
    land.rect(left + 11, floor + 10, 6, 15, "spill")


def valley() -> Canvas:
    land, rng = Canvas(640, 346), Random(4)
    peaks(land)
    ridge = skyline([(0, 150), (110, 166), (270, 190), (420, 172), (540, 160), (640, 146)])
    for x, top in enumerate(ridge):
        for y in range(top, top + 60):
            land.put(x, y, "mist" if dither(x, y, (y - top - 8) / 14) else "far wood")
        if x % 5 == 0:
            fir(land, x - 2, top + 4, rng.randint(8, 14), ("far wood", "far wood"))
    treetops = skyline([(0, 188), (130, 202), (270, 198), (400, 212), (520, 204), (640, 184)])
    woods(land, treetops, 8, 7, 1)
    meadow = skyline([(0, 250), (120, 262), (270, 280), (400, 254), (520, 242), (640, 246)])
    for x, top in enumerate(meadow):
        for y in range(top, land.height):
            land.put(
                x, y, "stubble" if (y - top) % 11 == 0 and math.sin(x / 17 + y) > -0.5 else "meadow"
            )
    for x, y in ((14, 284), (96, 292), (132, 280), (356, 290), (384, 272), (578, 276), (604, 266)):
        stencil(land, x, y, STOOK, {"a": "stubble", "b": "wood shade"})
    gorge(land)
    for y in range(FALLS_FOOT, land.height):
        half = min(110, 70 + (y - FALLS_FOOT) * 4)
        land.rect(FALLS_X - half, y, 2 * half, 1, "pool")
        land.rect(FALLS_X + rng.randint(-64, 56), y, rng.randint(4, 12), 1, "ripple")
    mill(land, 172, 304)
    return land


def waterfall(frame: int) -> Canvas:
    height, rng = FALLS_FOOT - FALLS_TOP + 12, Random(8)
    falls = Canvas(48, height)
    for x in range(11, 37):
        start, length = rng.randrange(24), rng.randint(6, 13)
        for y in range((x - 24) ** 2 // 50, height - 4):
            streak = (y + start - frame * 6) % 24 < length
            falls.put(
                x, y, "c" if x in (11, 35, 36) else ("W" if x % 3 else "c") if streak else "C"
            )
    for x in range(12, 36):
        falls.rect(x, (x - 24) ** 2 // 50, 1, 2 + (x + frame) % 3, "W")
    for number, x in enumerate(range(7, 44, 6)):
        radius = 4 + (number + frame) % 3
        falls.fill(oval(x, height - 5, radius, radius - 1), "W")
    return falls


def wheel(frame: int) -> Canvas:
    canvas = Canvas(44, 44)
    for spoke in range(12):
        angle = (spoke + frame / 4) * math.tau / 12
        across, down = math.cos(angle), math.sin(angle)
        canvas.line(21, 21, round(21 + 15 * across), round(21 + 15 * down), "6. 5.")
        x0, y0, x1, y1 = (round(21 + r * part) for r in (16, 20) for part in (across, down))
        canvas.line(x0, y0, x1, y1, "876 765 .5.")
    for x, y in set(oval(22, 22, 18, 18)) - set(oval(22, 22, 13, 13)):
        edge = not 14 < math.hypot(x - 21.5, y - 21.5) < 17
        canvas.put(x, y, "5" if edge else "8" if x + y < 36 else "7" if x + y < 54 else "6")
    canvas.fill(oval(22, 22, 4.5, 4.5), "5")
    canvas.stamp(19, 19, ".8877. 887776 875566 775566 776666 .6666.")
    for drip, x in enumerate((7, 14, 31, 37)):
        canvas.stamp(x, 34 + (frame + drip) % 4 * 2, "W C")
    return canvas


def sprites() -> list[Sprite]:
    wet = {5: swaps("WS c4"), 6: swaps("W4 CB cb")}
    return [
        *skies("stream_sky", SKIES),
        *coloured("stream_valley", valley(), TONES, 70),
        *through_the_day("waterfall", [waterfall(n) for n in range(4)], wet, fps=8),
        *through_the_day("mill_wheel", [wheel(n) for n in range(4)], {6: swaps("5% 65 76 87 W4 C3")}, fps=5),
    ]
