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
    sheet,
    shifted,
    stroke,
)
from PIL import Image
from sprite import Sprite, grid

BARE = sheet("faces.txt")
ART = {name: outlined(image) for name, image in BARE.items()}
SIZE = (30, 24)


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


def wild_star() -> Image.Image:
    """Five thin points between a fox's ears and tongues of flame. The small one is a grid."""
    star = blank(30, 30)
    for x, y in box(0, 0, 30, 30):
        dx, dy = x - 14.5, y - 16
        turn = math.atan2(dx, -dy) / math.tau * 5
        aside, radius = (turn - round(turn)) * math.tau / 5, math.hypot(dx, dy)
        if abs(radius * math.sin(aside)) < (17.3 - radius * math.cos(aside)) * 0.46:
            light = math.cos(round(turn) * math.tau / 5 + math.copysign(1.2, aside) + math.pi / 4)
            facet = "o" if light > 0.75 else "R" if light > -0.1 else "q" if light > -0.8 else "P"
            paint(star, {(x, y)}, "Y" if radius > 14 else "O" if radius > 12 else "R" if radius < 6.5 else facet)
    ear, flame, eye = ART["ear"], ART["flame"], BARE["glare"]
    behind = [(ear, 3, 1), (mirrored(ear), 19, 1), (flame, 1, 15), (mirrored(flame), 23, 15)]
    face = [(eye, 8, 13), (mirrored(eye), 17, 13), (grid("#......# .######. .W....W."), 12, 19)]
    return layered((32, 32), *behind, (outlined(star), 0, 0), *face)


def sprites() -> list[Sprite]:
    wild, pup = ART["wild"], ART["pup"]
    pictures = {
        "difficulty_gentle": layered(SIZE, (ART["asleep"], 1, 8), (ART["small_z"], 17, 4), (ART["big_z"], 22, 0)),
        "difficulty_hearty": layered(SIZE, (ART["sly"], 1, 0)),
        "difficulty_wild": layered(SIZE, (wild, 0, 0), (mirrored(wild), 15, 0), (wild, 8, 9)),
        "icon_gentle": ART["gentle_icon"],
        "icon_hearty": ART["hearty_icon"],
        "icon_wild": layered((14, 14), (pup, 0, 0), (pup, 7, 0), (pup, 3, 7)),
        "star_won_gentle": gentle_star(16),
        "star_big_gentle": gentle_star(32),
        "star_won_wild": ART["wild_star"],
        "star_big_wild": wild_star(),
    }
    return [centred(name, [image]) for name, image in pictures.items()]
