"""The sky of each phase, and the clouds that drift across it."""

import math
from random import Random

from scenery_tools import Blob, Canvas, dither, oval, swaps, through_the_day
from sprite import Sprite

# Each band is a colour and the row where it gives way to the next.
BANDS: list[list[tuple[str, int]]] = [
    [("4", 30), ("w", 62), ("n", 124), ("S", 146), ("z", 999)],
    [("c", 62), ("C", 999)],
    [("B", 18), ("c", 104), ("C", 999)],
    [("c", 36), ("C", 122), ("9", 999)],
    [("3", 12), ("m", 38), ("M", 78), ("s", 122), ("y", 136), ("Y", 999)],
    [("1", 50), ("b", 108), ("2", 126), ("3", 140), ("M", 156), ("n", 999)],
]
# Centre, radius, and colours from the disc out through its halo.
SUNS = [
    (136, 152, 15, "Wzz"),
    (196, 64, 12, "Wz9"),
    (320, 48, 12, "WzC"),
    (440, 66, 13, "Wz9"),
    (494, 152, 21, "WzY"),
]

CLOUDS: dict[str, tuple[int, int, list[Blob]]] = {
    "cloud1": (120, 38, [(52, 16, 17, 15), (75, 21, 14, 12), (33, 24, 14, 11), (92, 28, 13, 8),
                         (60, 29, 16, 10), (18, 31, 11, 6), (42, 33, 13, 7), (80, 34, 14, 6),
                         (107, 33, 11, 3), (8, 34, 8, 2)]),
    "cloud2": (84, 26, [(47, 12, 13, 11), (30, 16, 11, 9), (62, 18, 11, 7), (17, 21, 10, 5),
                        (42, 22, 13, 6), (73, 22, 10, 3), (7, 23, 7, 2)]),
    "cloud3": (56, 16, [(22, 8, 9, 7), (34, 10, 9, 5), (12, 12, 9, 4), (45, 13, 10, 2), (27, 14, 10, 3)]),
}  # fmt: skip
CLOUD_LOOKS = {
    1: swaps("CS wn"),
    2: swaps("WW"),
    4: swaps("C9 w8"),
    5: swaps("WS Cn wO"),
    6: swaps("W3 C2 w2"),
}


def sky(phase: int) -> Canvas:
    canvas = Canvas(640, 200)
    bands = BANDS[phase - 1]
    for x in range(640):
        # The bands bow like a dome, so that no seam is a ruled line.
        bow = ((x - 320) / 320) ** 2 * 9
        for y in range(200):
            row = y - bow
            letter = next(c for c, end in bands if not dither(x, y, round((row - end) / 7 + 1) / 2))
            canvas.put(x, y, letter)
    streaks(canvas, phase)
    if phase == 6:
        night(canvas)
    else:
        sun(canvas, *SUNS[phase - 1])
    return canvas


def streaks(canvas: Canvas, phase: int) -> None:
    """Long thin clouds, each in the colour of the band below it."""
    rng = Random(5)
    bands = BANDS[phase - 1]
    for (_, end), (letter, _) in zip(bands, bands[1:]):
        for slot in range(4):
            x, y = slot * 170 + rng.randint(0, 130), end - rng.randint(3, 12)
            length = rng.randint(22, 46)
            canvas.fill(oval(x, y, length, 1.6), letter)
            canvas.fill(oval(x + rng.choice((-18, 16)), y + 3, length * 0.7, 1.4), letter)


def sun(canvas: Canvas, cx: int, cy: int, radius: int, colours: str) -> None:
    disc, ring, halo = tuple(colours)
    for x, y in oval(cx, cy, radius + 20, radius + 20):
        gap = math.hypot(x + 0.5 - cx, y + 0.5 - cy) - radius
        if gap < 0:
            canvas.put(x, y, disc)
        elif gap < 3:
            canvas.put(x, y, ring)
        elif dither(x, y, 1 if gap < 8 else 0.5 if gap < 13 else 0.125):
            canvas.put(x, y, halo)


def night(canvas: Canvas) -> None:
    rng = Random(11)
    for count in range(120):
        x, y = rng.randrange(640), int(rng.random() ** 1.4 * 118)
        if count % 12:
            canvas.put(x, y, rng.choice("334w"))
        else:
            canvas.stamp(x, y, ".3. 3z3 .3.")
    for x, y in oval(204, 36, 27, 27):
        if dither(x, y, 1 if math.hypot(x - 203.5, y - 35.5) < 20 else 0.5):
            canvas.put(x, y, "b")
    canvas.fill(oval(204, 36, 15, 15), "B")
    canvas.fill(oval(204, 36, 13, 13), "9")
    canvas.fill(oval(203, 35, 11.5, 11.5), "z")
    for crater in ((199, 32, 3, 2.5), (208, 39, 3.5, 3), (200, 42, 2, 1.5), (208, 30, 1.5, 1.5)):
        canvas.fill(oval(*crater), "9")


def cloud(width: int, height: int, puffs: list[Blob]) -> Canvas:
    canvas = Canvas(width, height)
    for cx, cy, rx, ry in puffs:
        lit = set(oval(cx - rx * 0.18, cy - ry * 0.25, rx, ry))
        for x, y in oval(cx, cy, rx, ry):
            base = height - 5 + 1.3 * math.sin(x / 5)
            if y < height - 1 or abs(x - cx) < rx * 0.6:
                canvas.put(
                    x, y, "w" if y > base + 2 else "W" if (x, y) in lit and y < base else "C"
                )
    return canvas


def sprites() -> list[Sprite]:
    found: list[Sprite] = []
    for name, shape in CLOUDS.items():
        found += through_the_day(name, [cloud(*shape)], CLOUD_LOOKS)
    return found
