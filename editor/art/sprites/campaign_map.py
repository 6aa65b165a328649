"""The map of a designer's campaign: an open meadow, on which the game lays a path, landmarks and groves."""

from random import Random

from PIL import Image
from scenery_tools import Canvas, oval
from sprite import Sprite

from sprites import estate_landmarks
from sprites.estate_map import PLOTS, field, frame, land, tree, woods

PAGE = "campaign_map"


def meadow() -> Image.Image:
    ground = land()
    taken = {(x, y) for x in range(0, 650, 20) for y in range(84, 280, 20)}
    for left, top, width, soil, rows in PLOTS:
        field(ground, left, top, width, soil, rows)
        taken |= {(x, y) for x in range(left - 8, left + width, 10) for y in (top + 6, top + 24)}
    woods(ground, taken)
    frame(ground)
    return ground.image()


def paving(radius: float, letter: str) -> Image.Image:
    ground = Canvas(13, 13)
    ground.fill(oval(6, 6, radius, radius - 0.6), letter)
    return ground.image()


def grove(season: int, size: int) -> Image.Image:
    ground, rng = Canvas(44, 36), Random(10 * season + size)
    places = [(21, 25), (11, 29), (31, 28), (16, 20), (23, 32), (29, 20)][: (1, 3, 6)[size]]
    for x, y in sorted(places, key=lambda place: place[1]):
        tree(ground, x, y, season, rng)
    return ground.image()


def sprites() -> list[Sprite]:
    landmarks = enumerate(estate_landmarks.landmarks(), 1)
    return [
        Sprite(PAGE, [meadow()]),
        Sprite("map_verge", [paving(5.4, "e")], (6, 6), page=PAGE),
        Sprite("map_road", [paving(4.2, "9")], (6, 6), page=PAGE),
        *(Sprite(f"map_grove_{s}_{n}", [grove(s, n)], (22, 30), page=PAGE) for s in range(3) for n in range(3)),
        *(Sprite(f"map_landmark_{place}", [landmark], page=PAGE) for place, landmark in landmarks),
    ]
