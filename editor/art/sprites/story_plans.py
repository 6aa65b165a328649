"""The blueprint of Old Russet's press, the parts that light up on it, and the press as it grows."""

from dataclasses import replace

from figure_tools import trimmed
from lettering_tools import (
    Shape, box, disc, draw, grown, layered, outlined, paint, put, recoloured, shape_of, shifted, stroke,
)  # fmt: skip
from palette import COLOURS
from PIL import Image
from scenery_tools import Canvas
from sprite import Sprite

from sprites import grapes, schemes_press, story_props

PAPER = (224, 200)
# The press's top left corner on the paper.
LEFT, TOP = 20, 18


def coloured(picture: Image.Image, letters: str) -> Shape:
    wanted = {COLOURS[letter] for letter in letters}
    return {point for point in shape_of(picture) if picture.getpixel(point) in wanted}


def without(picture: Image.Image, shape: Shape) -> Image.Image:
    rest = picture.copy()
    paint(rest, shape, ".")
    return rest


def teapot(press: Image.Image) -> Image.Image:
    """Cut out of the press, in the press's own frame, with a handle where the pipe joins it."""
    china = coloured(press, "1bBc") & box(117, 12, 50, 38) | disc(134, 34, 12) | box(128, 17, 12, 7)
    picture = draw(press.size, disc(116, 33, 9) - disc(116, 33, 5.5), "c")
    put(picture, without(press, shape_of(press) - china), 0, 0)
    return outlined(picture).crop((1, 1, press.width + 1, press.height + 1))


def blueprint(drawing: Image.Image) -> Image.Image:
    width, height = PAPER
    page = box(5, 4, width - 10, height - 8)
    picture = draw(PAPER, page, "b")
    paint(picture, {(x, y) for x, y in page if (x % 16 == 0 or y % 16 == 4) and (x + y) % 2}, "B")
    paint(picture, shape_of(drawing), "B")
    paint(picture, coloured(drawing, "#p%d"), "C")
    for x in (1, width - 9):
        for across, colour in enumerate("#cCWCcB#"):
            paint(picture, box(x + across, 1, 1, height - 2), colour)
        paint(picture, box(x + 1, 0, 6, 1) | box(x + 1, height - 1, 6, 1), "#")
    paint(picture, box(9, 3, width - 18, 1) | box(9, height - 4, width - 18, 1), "#")
    return picture


def lit(name: str, part: Image.Image) -> Sprite:
    """Shares the blueprint's anchor, and shows one part in colour inside a throbbing glow."""
    frames = [layered(PAPER, (outlined(part, glow), -len(glow), -len(glow))) for glow in ("zzYYy", "zYy")]
    return trimmed(Sprite(f"blueprint_{name}", frames, fps=4))


def sprites() -> list[Sprite]:
    press, tower = schemes_press.press(0).image(), Canvas(192, 172)
    schemes_press.tower(tower, 0)
    pot = teapot(press)
    pointer = stroke((72, 40, 2), (58, 38, 2), (50, 48, 2)) | stroke((47, 41, 2), (48, 51, 2))
    pointer |= stroke((48, 51, 2), (58, 50, 2))
    fruit = layered(PAPER, (outlined(draw(PAPER, pointer, "W")), 0, 0), (outlined(grapes.giant()), 72, 24))
    juice = layered(PAPER, (recoloured(schemes_press.jar(1).image(), "fgGlL", "pPPqq"), LEFT + 116, TOP + 76))
    paint(juice, box(LEFT + 142, TOP + 66, 4, 11), "q")
    drawing = layered(PAPER, (press, LEFT, TOP), (fruit, 0, 0), (juice, 0, 0))
    gap = shape_of(pot) - box(0, 0, 119, 172)
    tick = stroke((5, 17, 3.5), (13, 26, 3.5)) | stroke((13, 26, 3.5), (31, 5, 3.5))
    mark = draw((36, 32), tick, "G")
    paint(mark, tick & shifted(tick, -1, -2), "L")
    found = [
        Sprite("blueprint", [blueprint(drawing)]),
        lit("grapes", fruit),
        lit("jar", juice),
        lit("parasol", layered(PAPER, (story_props.parasol(), LEFT - 4, TOP - 2))),
        lit("teapot", layered(PAPER, (pot, LEFT, TOP))),
        Sprite("blueprint_tick", [outlined(mark, "#W")]),
        trimmed(Sprite("rival_press_teapot", [pot], (134, 48))),
        trimmed(Sprite("rival_press_begun", [without(tower.image(), box(0, 0, 48, 22))])),
        trimmed(Sprite("rival_press_half", [without(press, box(115, 0, 77, 172))])),
        trimmed(Sprite("rival_press_nearly", [without(press, grown(gap))])),
    ]
    return [replace(sprite, page="story") for sprite in found]
