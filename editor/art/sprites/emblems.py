"""The small outlined things that icons are put together from, and the plates that they sit on."""

from functools import cache

from lettering_tools import (
    Shape,
    blank,
    box,
    disc,
    flipped,
    layered,
    outlined,
    paint,
    put,
    recoloured,
    sheet,
    shifted,
)
from PIL import Image
from sprite import Sprite

from sprites import boar, cub, dog, gleaner, raven

SIDE = 24
SQUARE = {(x, y) for x, y in box(0, 0, 22, 22) if min(x, 21 - x) + min(y, 21 - y) > 1}
# Good news is round and bad news is square, so that neither relies on colour. Light, middle, dark.
PLATES: dict[str, tuple[Shape, str]] = {
    "good": (disc(11, 11, 11), "Llg"),
    "bad": (SQUARE, "Mmr"),
    "day": (SQUARE, "WCc"),
    "night": (SQUARE, "321"),
}


@cache
def emblems() -> dict[str, Image.Image]:
    medals, icons, cues = sheet("awards.txt"), sheet("icons.txt"), sheet("cues.txt")
    bare = sheet("emblems.txt") | {name: icons[name] for name in ("fox", "grapes", "clock", "noon", "moon")}
    bare |= {
        "cluster": cues["cluster"],
        "chevron_up": flipped(cues["chevron"]),
        "big_fox": medals["bane"],
        "bunch": medals["guardian"],
        "basket": medals["harvester"],
        "gold_bunch": recoloured(medals["guardian"], "QqPp", "WYyD"),
        "green_grapes": recoloured(icons["grapes"], "WQqP", "WzLG"),
        "cub": cub.HEADS["keen"],
        "dog": dog.HEADS["happy"],
        "raven": recoloured(raven.HEADS["sly"], "%123", "1234"),
        "boar": layered(boar.HEAD.size, (boar.HEAD, 0, 0), (boar.EYES["calm"], 4, 5)),
        "gleaner": layered((13, 13), (gleaner.HEAD, 0, 0), (gleaner.FACES["calm"], 5, 6)),
    }
    return {name: outlined(image.crop(image.getbbox())) for name, image in bare.items()}


def arranged(size: tuple[int, int], recipe: str) -> Image.Image:
    """Reads "fox 2 3, plus 9 0" as emblems and their corners, the last on top."""
    steps = (step.split() for step in recipe.split(",") if step)
    return layered(size, *((emblems()[name], int(x), int(y)) for name, x, y in steps))


def plated(plate: str, recipe: str) -> Image.Image:
    shape, (light, middle, dark) = PLATES[plate][0], tuple(PLATES[plate][1])
    image = blank(22, 22)
    paint(image, shape, middle)
    paint(image, shape - shifted(shape, 1, 1), light)
    paint(image, shape - shifted(shape, -1, -1), dark)
    if plate == "day":
        paint(image, shape & box(0, 18, 22, 4), "l")
    image = outlined(image)
    put(image, arranged((SIDE, SIDE), recipe), 0, 0)
    return image


def sprites() -> list[Sprite]:
    """Only parts live here; `signs`, `happenings` and `year` arrange them."""
    return []
