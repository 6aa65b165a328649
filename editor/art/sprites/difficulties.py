"""A picture, an icon and a star for each difficulty. Shape and number tell them apart without colour."""

import math

from lettering_tools import (
    blank,
    box,
    centred,
    disc,
    layered,
    mirrored,
    outlined,
    paint,
    put,
    recoloured,
    sheet,
    shifted,
    stroke,
)
from PIL import Image
from sprite import Sprite, grid

ART = {name: outlined(image) for name, image in sheet("faces.txt").items()}
SIZE = (30, 24)
EARS = {
    16: grid("5... 5O.. OnO. OnOO .OO."),
    32: grid("55....... 55%...... 5%%O..... OnnOO.... OnMnOO... OnMMnOO.. OnMMnOOO. .OnnOOOO. .OOOOOO.. ..OOO...."),
}


def gentle_star(size: int) -> Image.Image:
    """Plump, with round tips and a sleeping face."""
    side = size - 2
    x, y = side / 2, side * 0.54
    shape = disc(x, y, side * 0.3)
    for point in range(5):
        across, down = math.sin(point * math.tau / 5), -math.cos(point * math.tau / 5)
        shape |= stroke((x, y, side * 0.27), (x + across * side * 0.385, y + down * side * 0.385, side * 0.145))
    shape &= {(side - 1 - left, top) for left, top in shape}
    image, depth = blank(side, side), size // 16
    paint(image, shape, "l")
    paint(image, shape - shifted(shape, depth + 1, depth + 1), "L")
    paint(image, shape - shifted(shape, -depth, -depth), "G")
    paint(image, {p for p in shape - shifted(shape, 1, 1) if sum(p) < side * 0.8}, "z")
    face = grid("f...f....f...f .fff......fff. nn...f..f...nn ......ff......" if size > 16 else "ff..ff ...... ..gg..")
    put(image, face, (side - face.width) // 2, side // 2 - (size == 16))
    return outlined(image)


def wild_star(size: int) -> Image.Image:
    """Thin points with flames between them, under a fox's ears."""
    side = size - 2
    image, ear = blank(side, side), EARS[size]
    for x, y in box(0, 0, side, side):
        dx, dy = x + 0.5 - side / 2, y + 0.5 - side * 0.56
        turn, radius = math.atan2(dx, -dy) / math.tau * 5, math.hypot(dx, dy) / side
        point = 0.6 - 0.68 * abs(turn - round(turn)) ** 0.85
        flame = 0.47 - 1.3 * abs(turn % 1 - 0.5)
        if radius < point:
            paint(image, {(x, y)}, "o" if radius < point * 0.6 else "R" if dx + dy < side * 0.1 else "P")
        elif radius < flame:
            paint(image, {(x, y)}, "Y" if radius < flame - 0.08 else "O")
    eye = grid("##.... #YY##. .YY#Y# ..YYY." if size > 16 else "Y.. YY.")
    inset = size // 8
    ears = [(ear, inset - 1, 0), (mirrored(recoloured(ear, "O", "o")), side - inset + 1 - ear.width, 0)]
    eyes = [(eye, side // 2 - 1 - eye.width + (size == 16), side // 2 - 1), (mirrored(eye), side // 2 + 1 - (size == 16), side // 2 - 1)]
    return outlined(layered((side, side), *ears, (image, 0, 0), *eyes))


def sprites() -> list[Sprite]:
    wild, pup = ART["wild"], ART["pup"]
    pictures = {
        "difficulty_gentle": layered(SIZE, (ART["asleep"], 1, 8), (ART["small_z"], 17, 4), (ART["big_z"], 22, 0)),
        "difficulty_hearty": layered(SIZE, (ART["sly"], 1, 0)),
        "difficulty_wild": layered(SIZE, (wild, 0, 0), (mirrored(wild), 15, 0), (wild, 8, 9)),
        "icon_gentle": ART["gentle_icon"],
        "icon_hearty": ART["hearty_icon"],
        "icon_wild": layered((14, 14), (pup, -1, 0), (pup, 6, 0), (pup, 3, 6)),
        "star_won_gentle": gentle_star(16),
        "star_big_gentle": gentle_star(32),
        "star_won_wild": wild_star(16),
        "star_big_wild": wild_star(32),
    }
    return [centred(name, [image]) for name, image in pictures.items()]
