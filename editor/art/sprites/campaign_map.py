"""The map of a designer's campaign: an open meadow, on which the game lays a path and a landmark for each level."""

from PIL import Image
from scenery_tools import Canvas, oval
from sprite import Sprite

from sprites import estate_landmarks
from sprites.estate_map import PLOTS, field, frame, land, woods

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


def sprites() -> list[Sprite]:
    landmarks = enumerate(estate_landmarks.landmarks(), 1)
    return [
        Sprite(PAGE, [meadow()]),
        Sprite("map_verge", [paving(5.4, "e")], (6, 6), page=PAGE),
        Sprite("map_road", [paving(4.2, "9")], (6, 6), page=PAGE),
        *(Sprite(f"map_landmark_{place}", [landmark], page=PAGE) for place, landmark in landmarks),
    ]
