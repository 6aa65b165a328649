"""The Year's stars, hats and stops, and a picture of each level's idea."""

import math

from lettering_tools import blank, box, centred, draw, outlined, paint, recoloured, sheet, shifted
from PIL import Image
from sprite import Sprite

from sprites.emblems import plated

IDEAS = [
    ("day", "treadle 0 17, lad_up 1 3, bunch 9 5"),
    ("day", "lass 2 13, lad_up 3 2, grapes 12 1, up 13 13"),
    ("day", "water 3 18, lad_up 0 9, lass_up 15 9, cluster 7 1"),
    ("day", "noon 12 0, jug 1 9, drop 14 12"),
    ("day", "stilts 5 10, fox 6 1"),
    ("day", "trough 3 11, grapes 4 1"),
    ("day", "gleaner 1 8, grapes 12 1"),
    ("day", "pole 0 3, bunch 5 4, lad_up 0 12, lass_up 15 12"),
    ("day", "boar 2 4"),
    ("day", "hamper 1 3, fox 6 3"),
    ("day", "raven 3 1, cluster 12 8, lad_up 2 12"),
    ("day", "pest 0 1, pest 8 11"),
    ("night", "moon 1 1, treadle 0 17, treadle 14 17, note 14 6"),
    ("night", "full_jar 5 7, twinkle 0 2, twinkle 17 1"),
    ("night", "cog 1 1, fox 1 11, murky_jar 11 4"),
]


def star(size: int) -> Image.Image:
    """Five points, each with a lit and a shaded facet."""
    side = size - 2
    image, tip = blank(side, side), side * 0.57
    for x, y in box(0, 0, side, side):
        dx, dy = x + 0.5 - side / 2, y + 0.5 - side * 0.55
        turn = math.atan2(dx, -dy) / math.tau * 5
        aside, radius = (turn - round(turn)) * math.tau / 5, math.hypot(dx, dy)
        along, across = radius * math.cos(aside), abs(radius * math.sin(aside))
        if across < (tip - along) * 0.54:
            facing = round(turn) * math.tau / 5 + math.copysign(1.2, aside)
            light = math.cos(facing + math.pi / 4)
            paint(image, {(x, y)}, "z" if light > 0.75 else "Y" if light > -0.1 else "y" if light > -0.8 else "O")
    return outlined(image)


def empty(won: Image.Image) -> Image.Image:
    return recoloured(won, "#zYyO", "67777")


def stop(colours: str) -> Image.Image:
    """A stepping stone, as light, face and side."""
    top = {(x, y) for x, y in box(0, 0, 18, 11) if ((x - 8.5) / 9) ** 2 + ((y - 5) / 5.6) ** 2 <= 1}
    image = draw((18, 13), shifted(top, 0, 2), colours[2])
    paint(image, top, colours[1])
    paint(image, top - shifted(top, 1, 1), colours[0])
    return outlined(image)


def sprites() -> list[Sprite]:
    art = {name: outlined(image.crop(image.getbbox())) for name, image in sheet("year.txt").items()}
    icons = {name: art.pop(name) for name in ("icon_star", "icon_hat", "icon_year")}
    lit = [outlined(stop("WYO"), glow) for glow in ("Wz", "zW")]
    return [
        *(centred(name, [image]) for name, image in icons.items()),
        *(Sprite(f"hat_{number}", [image]) for number, image in enumerate(art.values(), 1)),
        *(centred(f"idea_{number}", [plated(*idea)]) for number, idea in enumerate(IDEAS, 1)),
        centred("star_won", [star(16)]),
        centred("star_empty", [empty(star(16))]),
        centred("star_big", [star(32)]),
        centred("star_big_empty", [empty(star(32))]),
        centred("map_stop", [stop("W97")]),
        centred("map_stop_lit", lit, 3),
    ]
