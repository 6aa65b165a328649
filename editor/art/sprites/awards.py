"""Festival medals. Each has its own outline, enamel and emblem, so none relies on colour alone."""

import math
from collections.abc import Callable

from lettering_tools import (
    Shape,
    blank,
    box,
    centred,
    faded,
    grown,
    mirrored,
    outlined,
    paint,
    put,
    recoloured,
    shape_of,
    sheet,
    shifted,
)
from PIL import Image
from sprite import Sprite, grid

from sprites.emblems import arranged

SIZE = 26
# Whether a point, measured from the medal's centre, is on the medal.
Outline = Callable[[float, float], bool]

TAIL = grid("..WWWWWw ..WWWWWw .WWWWWw. .WWWWWw. WWWWWw.. WWWWWw.. ...Ww... ...W....")


def petals(count: int, radius: float, depth: float) -> Outline:
    return lambda x, y: math.hypot(x, y) <= radius + depth * math.cos(count * math.atan2(x, -y))


def shield(x: float, y: float) -> bool:
    return y > -12 - (abs(x) < 3) and abs(x) < 12 - max(0, y) ** 2 / 15


# The outline, the enamel from light to dark, and the ribbon's two colours if it has one.
MEDALS: dict[str, tuple[Outline, str, str]] = {
    "bane": (petals(12, 12.2, 0.8), "432", ""),
    "stomper": (petals(1, 12.2, 0), "W98", "qP"),
    "harvester": (lambda x, y: max(abs(x), abs(y)) < 12 and abs(x) + abs(y) < 18, "lGg", "Ww"),
    "guardian": (shield, "WCc", ""),
    "hauler": (lambda x, y: abs(y) < 11 and abs(x) + abs(y) < 21, "CcB", ""),
    "steady": (lambda x, y: y < 12 and math.hypot(x, min(0, y + 1)) < 12.2, "Rrp", ""),
    "rhythm": (petals(8, 12.2, 0.9), "Mmr", ""),
    "rescue": (petals(1, 12.2, 0), "Ttf", "Rr"),
    "gleaner": (petals(4, 12.2, 1.2), "21#", ""),
    "hopper": (lambda x, y: abs(x) < 11 and abs(y) + abs(x) / 2 < 13.6, "OoR", ""),
    "scout": (lambda x, y: abs(x) + abs(y) < 17, "cBb", ""),
    "thrower": (petals(6, 12.2, 0.9), "CcB", ""),
    "catcher": (lambda x, y: y > -12 and math.hypot(x, max(0, y - 0.5)) < 12.2, "Ttf", ""),
    "bouncer": (petals(1, 12.2, 0), "CcB", "Yy"),
    "springboard": (lambda x, y: abs(y) < 12 and abs(x) < 11 + y / 6, "lGg", ""),
    "golden": (petals(16, 12.3, 0.8), "qPp", ""),
    "neighbour": (petals(5, 12.1, 1.0), "W98", ""),
    "waterer": (lambda x, y: abs(y) < 12 and abs(x) + abs(y) / 2 < 13.6, "Bb1", ""),
    "bearer": (lambda x, y: abs(x) < 13 and abs(y) < 10, "zYy", "Tt"),
}
# Emblems that are put together from the icons' parts.
ARRANGED = {
    "thrower": "hand 0 8, cluster 7 0",
    "catcher": "hands 0 9, cluster 2 0",
    "bouncer": "spring 1 9, boot 0 0",
    "springboard": "lass 3 7, chevron_up 0 0",
    "golden": "gold_bunch 0 0",
    "neighbour": "basket 0 3, heart 8 0",
    "waterer": "jug 0 2, drip 11 0, drip 12 8",
    "bearer": "lad_up 0 2, lass_up 13 2, pole -1 0, cluster 6 2",
}


def medal(outline: Outline, enamel: str, ribbon: str, emblem: Image.Image) -> Image.Image:
    square = box(0, 0, SIZE, SIZE)
    middle = (SIZE - 1) / 2
    lift = 1 if ribbon else 0
    body: Shape = {(x, y) for x, y in square if outline(x - middle, y - middle + lift)}
    field = body - grown(grown(grown(square) - body))
    image = blank(SIZE, SIZE)
    if ribbon:
        tail = recoloured(TAIL, "Ww", ribbon)
        put(image, tail, 0, SIZE - 8)
        put(image, mirrored(tail), SIZE - 8, SIZE - 8)
        paint(image, grown(body) & shape_of(image), "#")
    paint(image, body, "y")
    paint(image, {(x, y) for x, y in body if x + y < SIZE - 2}, "Y")
    paint(image, body - shifted(body, -1, -1), "e")
    paint(image, {(x, y) for x, y in body - shifted(body, 1, 1) if x + y < SIZE - 4}, "z")
    paint(image, field, enamel[1])
    paint(image, field - shifted(field, -1, -1), enamel[0])
    paint(image, field - shifted(field, 1, 1), enamel[2])
    x, y = (SIZE - emblem.width) // 2, (SIZE - emblem.height) // 2 - lift
    put(image, emblem, x, y)
    return outlined(image)


def sprites() -> list[Sprite]:
    emblems = {name: outlined(image) for name, image in sheet("awards.txt").items()}
    emblems |= {name: arranged((22, 22), recipe) for name, recipe in ARRANGED.items()}
    emblems = {name: image.crop(image.getbbox()) for name, image in emblems.items()}
    won = {name: medal(*design, emblems[name]) for name, design in MEDALS.items()}
    waiting = {f"{name}_faded": faded(image) for name, image in won.items()}
    return [centred(f"award_{name}", [image]) for name, image in (won | waiting).items()]
