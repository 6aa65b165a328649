"""Strips of distant land. Filling a box, each repeats sideways, and its plain foot runs down to the bottom."""

import math
from collections.abc import Callable
from random import Random

from scenery_tools import Canvas, oval, through_the_day
from sprite import Sprite

from sprites.stream_backdrop import crown, fir

WIDTH, HEIGHT, FOOT = 160, 60, 8


def wave(x: float, times: int, shift: float = 0) -> float:
    return math.sin(x * math.tau * times / WIDTH + shift)


def ground(land: Canvas, top: Callable[[int], float], tone: str) -> None:
    for x in range(WIDTH):
        land.rect(x, round(top(x)), 1, HEIGHT, tone)


def dunes(land: Canvas) -> None:
    for base, crest, tall, tones in ((20, 30, 18, "ab"), (36, 112, 20, "cd"), (50, 52, 12, "ed")):
        for x in range(WIDTH):
            away = (x - crest + 90) % WIDTH - 90
            top = base - tall * max(0, 1 - abs(away) / (90 if away < 0 else 60)) ** 1.6
            for y in range(round(top), HEIGHT):
                down = y - base + tall
                shaded = away > 5 * math.sin(down / 3.5) + down**2 / 16 and y < base + 6 - abs(away - 20) / 6
                land.put(x, y, tones[shaded])


def forest(land: Canvas) -> None:
    rng = Random(3)
    for base, step, tall, tones in ((22, 8, 15, "aa"), (38, 10, 19, "bc"), (52, 16, 22, "ed")):
        ground(land, lambda x: base - 3 + 2 * wave(x, 1, base), tones[0])
        for x in range(0, WIDTH, step):
            foot = base - 2 + round(2 * wave(x, 1, base))
            fir(land, x + rng.randint(0, 4), foot, tall + rng.randint(-4, 2), (tones[0], tones[1]))


def crags(land: Canvas) -> None:
    summits = ((20, 8, "ab"), (104, 0, "ab"), (66, 16, "ab"), (140, 20, "cd"), (44, 28, "cd"), (92, 34, "cd"))
    for cx, top, tones in summits:
        for y in range(top, HEIGHT):
            down = y - top
            left, right = 2 + down // 5 * 3 + down % 5 // 3, 3 + down // 7 * 5
            ridge = abs(down % 12 - 6) // 2 - 1 + down // 8
            land.rect(cx - left, y, left + right, 1, tones[1])
            land.rect(cx - left, y, left + ridge, 1, tones[0])
    ground(land, lambda x: 48 + 2 * wave(x, 2) + wave(x, 5), "e")


def wheat(land: Canvas) -> None:
    ground(land, lambda x: 12 + 5 * wave(x, 1), "a")
    for x in (18, 27, 96):
        crown(land, x, round(10 + 5 * wave(x, 1)), 4, ("a", "b"))
    ground(land, lambda x: 23 + 6 * wave(x, 1, 2.6), "c")
    for x in range(WIDTH):
        for row in (5, 10, 16):
            land.put(x, round(23 + row + 6 * wave(x, 1, 2.6)), "d" if wave(x, 4, row) > -0.6 else "c")
    ground(land, lambda x: 42 + 4 * wave(x, 1, 5), "e")
    for x in (12, 40, 118, 140):
        land.stamp(x, round(37 + 4 * wave(x, 1, 5)), "..cd.. .cccd. .ccdd. ccccdd cccddd cccddd cccddd")


def orchard(land: Canvas) -> None:
    ground(land, lambda x: 10 + 5 * wave(x, 1, 1), "a")
    for base, step, size in ((17, 16, 3.5), (31, 20, 5), (48, 32, 7.5)):
        if size > 7:
            ground(land, lambda x: 42 + 2 * wave(x, 1, 3), "e")
        for x in range(base % step, WIDTH, step):
            y = base + round((7.5 - size) * wave(x, 1, 1))
            land.fill(oval(x + 2, y + 1, size, 1.2), "b")
            land.rect(x, y - 5, 1 + (size > 7), 6, "b")
            crown(land, x, y - round(size * 1.4), size, ("c", "d"))


# The colours of tones a to e, by day, at sunset and at dusk.
BANDS: dict[str, tuple[Callable[[Canvas], None], tuple[str, str, str]]] = {
    "far_dunes": (dunes, ("9wS89", "43nMs", "21312")),
    "far_forest": (forest, ("wiiHH", "44332", "22%1f")),
    "far_crags": (crags, ("9w878", "n4324", "32211")),
    "far_wheat": (wheat, ("iHz8S", "43Ssn", "1%321")),
    "far_orchard": (orchard, ("iHSnI", "43nM8", "1%32f")),
}


def sprites() -> list[Sprite]:
    found: list[Sprite] = []
    for name, (draw, colours) in BANDS.items():
        land = Canvas(WIDTH, HEIGHT, wrap=True)
        draw(land)
        land.rect(0, HEIGHT - FOOT, WIDTH, FOOT, "e")
        looks = {hour: dict(zip("abcde", tones, strict=True)) for hour, tones in zip((1, 5, 6), colours)}
        found += through_the_day(name, [land], looks, border=(0, HEIGHT - FOOT, 0, 0))
    return found
