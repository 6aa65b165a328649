"""The autumn valley behind the mill stream: snow, woods, a waterfall and the mill."""

import math
from random import Random

from landscape_tools import Bands, coloured, skies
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
    6: [("1", 44), ("b", 96), ("3", 999)],
}
# A tone's colour by day, at sunset and at dusk. None is as strong as a fox's coat.
TONES = {
    "snow": "WS4",
    "snow shade": "wn3",
    "peak": "w42",
    "peak shade": "431",
    "far wood": "H31",
    "mist": "i42",
    "gold": "IIh",
    "amber": "8s2",
    "russet": "ss2",
    "wood shade": "771",
    "fir": "HHh",
    "fir shade": "hhf",
    "rock": "882",
    "rock shade": "771",
    "meadow": "IIh",
    "stubble": "8SH",
    "pool": "CCb",
    "ripple": "WS3",
    "plaster": "9S3",
    "timber": "7m1",
    "roof": "M32",
    "roof shade": "m21",
    "window": "66Y",
}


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
    for y in range(FALLS_TOP, FALLS_FOOT, 11):
        for side in (-1, 1):
            width = 34 + (y - FALLS_TOP) // 5 + rng.randint(0, 12)
            tones = rng.choice((("gold", "fir"), ("russet", "wood shade")))
            crown(land, FALLS_X + side * (width + 6), y, 8, tones)
            for out in range(width, 14, -12):
                x, rx, ry = FALLS_X + side * out, rng.uniform(7, 11), rng.uniform(7, 10)
                low = y + rng.randint(0, 5)
                land.fill(oval(x, low, rx, ry), "rock shade")
                land.fill(oval(x - 1, low - 1.5, rx - 1.2, ry - 1.8), "rock")
                if rng.random() < 0.3:
                    land.fill(oval(x - 1, low - ry + 2, rx * 0.6, 2), "mist")


def mill(land: Canvas, left: int, base: int) -> None:
    land.rect(left, base - 46, 46, 46, "plaster")
    land.rect(left, base - 14, 46, 14, "rock")
    for x in range(left, left + 46, 9):
        land.rect(x, base - 46, 1, 32, "timber")
        land.rect(x + 2, base - 10 + x % 2 * 5, 5, 1, "rock shade")
    for y in (base - 31, base - 15):
        land.rect(left, y, 46, 1, "timber")
    for x, y in ((12, 41), (30, 41), (12, 26), (21, 26)):
        land.rect(left + x, base - y, 4, 6, "window")
    land.rect(left + 8, base - 70, 5, 12, "rock shade")
    for up in range(18):
        inset = up * 2 // 3
        land.rect(
            left - 4 + inset, base - 46 - up, 54 - 2 * inset, 1, "roof" if up % 4 else "roof shade"
        )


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
        for y in range(abs(x - 24) // 7, height - 4):
            streak = (y + start - frame * 6) % 24 < length
            falls.put(
                x, y, "c" if x in (11, 35, 36) else ("W" if x % 3 else "c") if streak else "C"
            )
    for number, x in enumerate(range(7, 44, 6)):
        radius = 4 + (number + frame) % 3
        falls.fill(oval(x, height - 5, radius, radius - 1), "W")
    return falls


def wheel(frame: int) -> Canvas:
    canvas = Canvas(44, 44)
    for spoke in range(12):
        angle = (spoke + frame / 4) * math.tau / 12
        across, down = math.cos(angle), math.sin(angle)
        canvas.line(21, 21, round(21 + 17 * across), round(21 + 17 * down), "6")
        x0, y0, x1, y1 = (round(21 + r * part) for r in (16, 20) for part in (across, down))
        canvas.line(x0, y0, x1, y1, "76 66")
    canvas.fill(set(oval(22, 22, 17, 17)) - set(oval(22, 22, 14, 14)), "6")
    canvas.fill(set(oval(21.5, 21.5, 16.4, 16.4)) - set(oval(21.5, 21.5, 15, 15)), "7")
    canvas.stamp(20, 20, ".77. 7886 7866 .66.")
    return canvas


def sprites() -> list[Sprite]:
    wet = {5: swaps("WS c4"), 6: swaps("W4 C3 cb")}
    return [
        *skies("stream_sky", SKIES),
        *coloured("stream_valley", valley(), TONES, 70),
        *through_the_day("waterfall", [waterfall(n) for n in range(4)], wet, fps=8),
        *through_the_day("mill_wheel", [wheel(n) for n in range(4)], {6: swaps("6% 75 86")}, fps=5),
    ]
