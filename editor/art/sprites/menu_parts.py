"""What the menus are furnished with: icons, switches, sliders, medals and the pieces of their small pictures."""

import random

from lettering_tools import (
    box,
    centred,
    disc,
    draw,
    faded,
    grown,
    layered,
    mirrored,
    outlined,
    paint,
    put,
    recoloured,
    sheet,
    shifted,
)
from PIL import Image
from sprite import Sprite
from sprites import villagers

METALS = ("zYye", "Ww43", "SEeD")
CORNER = (0, 0)


def switch(on: bool) -> Image.Image:
    """The knob's side and its colour both tell, so it reads without colour."""
    track = disc(6, 6, 4.6) | disc(18, 6, 4.6) | box(6, 2, 12, 8)
    image = draw((24, 12), grown(track), "#")
    paint(image, track, "G" if on else "7")
    paint(image, track - shifted(track, 0, 2), "g" if on else "6")
    knob = disc(18 if on else 6, 6, 4.6)
    paint(image, grown(knob), "#")
    paint(image, knob, "q" if on else "9")
    paint(image, knob - shifted(knob, -1, -2), "P" if on else "8")
    paint(image, box(16 if on else 4, 3, 2, 2), "W")
    if on:
        paint(image, {(5, 6), (6, 7), (7, 6), (8, 5), (9, 4)}, "L")
    return image


def tube(colours: str) -> Image.Image:
    image = draw((36, 7), grown(box(1, 1, 34, 5)), "#")
    for y, colour in enumerate(colours, start=1):
        paint(image, box(1, y, 34, 1), colour)
    return image


def inset() -> Image.Image:
    """A hollow in the parchment."""
    image = draw((56, 24), grown(box(1, 1, 54, 22)), "7")
    paint(image, box(1, 1, 54, 23), "8")
    paint(image, box(1, 23, 54, 1) | box(55, 1, 1, 22), "W")
    return image


def crate() -> Image.Image:
    image = draw((32, 20), box(0, 0, 32, 20), "#")
    for y, colour in enumerate("zEDeeeeeeDeeeeeeDd", start=1):
        paint(image, box(1, y, 30, 1), colour)
    for x in (1, 28):
        paint(image, box(x, 3, 3, 15), "D")
        paint(image, box(x, 3, 2, 15), "E" if x == 1 else "e")
    paint(image, box(7, 5, 6, 1) | box(19, 7, 5, 1) | box(11, 13, 7, 1), "E")
    return image


def cellar_wall() -> Image.Image:
    image, chance = draw((64, 32), box(0, 0, 64, 32), "#"), random.Random(3)
    for row in range(4):
        for column in range(4):
            stone = box(16 * column + 8 * (row % 2), 8 * row, 15, 7)
            top = stone - shifted(stone, 0, 1)
            face, edge = chance.choice(("%5", "%d", "%5", "d5"))
            paint(image, {(x % 64, y) for x, y in stone}, face)
            paint(image, {(x % 64, y) for x, y in sorted(top)[1 : chance.randint(6, 13)]}, edge)
    return image


def shelf() -> Image.Image:
    image = draw((168, 12), box(0, 0, 168, 6), "#")
    for y, colour in enumerate("EeeD", start=1):
        paint(image, box(1, y, 166, 1), colour)
    for x in (16, 82, 148):
        bracket = {(x + across, 6 + down) for across, down in box(0, 0, 5, 5) if across + down < 5}
        paint(image, grown(bracket), "#")
        paint(image, bracket, "D")
        paint(image, box(x + 7, 2, 9, 1), "D")
    return image


def glow() -> Image.Image:
    """Candlelight on the wall, thinning outward."""
    image = draw((36, 36), {(x, y) for x, y in disc(18, 18, 17) if (x + y) % 2 == 0}, "d")
    paint(image, disc(18, 18, 12), "d")
    paint(image, {(x, y) for x, y in disc(18, 18, 10) if (x + y) % 2 == 0} | disc(18, 18, 6), "D")
    return image


def film() -> Image.Image:
    image = draw((60, 8), box(0, 0, 60, 8), "#")
    for x in range(2, 60, 10):
        paint(image, box(x, 2, 5, 4), "9")
        paint(image, box(x, 2, 5, 1), "7")
    return image


def sprites() -> list[Sprite]:
    art = sheet("menu_icons.txt")
    medal, cup = (art.pop(name) for name in ("medal", "cup"))
    digits = [recoloured(art.pop(name), "D", "#") for name in ("one", "two", "three")]
    bottle, candle, knob = (outlined(part.crop(part.getbbox())) for part in map(art.pop, ("bottle", "candle", "knob")))
    cheese, pointer = outlined(art.pop("cheese").crop((0, 0, 16, 8))), outlined(art.pop("pointer"), "#W")
    arrow = art.pop("arrow")
    art |= {
        "right": arrow,
        "left": mirrored(arrow),
        "up": arrow.transpose(Image.Transpose.ROTATE_90),
        "down": arrow.transpose(Image.Transpose.TRANSPOSE),
    }
    medals = []
    for metal, digit in zip(METALS, digits, strict=True):
        tails = draw((15, 15), box(1, 8, 4, 6) | box(10, 8, 4, 6), "R")
        paint(tails, {(2, 13), (12, 13)}, ".")
        put(tails, outlined(recoloured(medal.crop((0, 0, 11, 11)), METALS[0], metal)), 1, 0)
        put(tails, digit, 6, 4)
        medals.append(tails)
    flame = layered(candle.size, (candle, 0, 0))
    put(flame, mirrored(candle.crop((0, 0, candle.width, 4))), 0, 0)
    bottles = [recoloured(bottle, "lGgf", glass) for glass in ("lGgf", "QqPp", "YyeD")]
    badges = {sprite.name: sprite.frames for sprite in villagers.sprites()}
    return [
        *(centred(f"icon_seat{seat}", badges[f"badge{seat}"]) for seat in range(1, 5)),
        *(centred(f"icon_{name}", [outlined(image)]) for name, image in art.items()),
        centred("medal", medals),
        Sprite("cup", [outlined(recoloured(cup, METALS[0], metal)) for metal in METALS]),
        Sprite("cup_faded", [faded(outlined(cup))]),
        Sprite("leader", [draw((64, 1), {(x, 0) for x in range(0, 64, 4)}, "7")], CORNER),
        centred("switch", [switch(False), switch(True)]),
        centred("knob", [knob]),
        Sprite("tube", [tube("67788")], CORNER, border=(2, 0, 2, 0)),
        Sprite("tube_full", [tube("qQqPP")], CORNER, border=(2, 0, 2, 0)),
        Sprite("inset", [inset()], CORNER, border=(2, 2, 2, 2)),
        Sprite("crate", [crate()], CORNER, border=(4, 4, 4, 2)),
        Sprite("cellar_wall", [cellar_wall()], CORNER),
        Sprite("film", [film()], CORNER),
        Sprite("shelf", [shelf()], (84, 0)),
        Sprite("cheese", [cheese]),
        centred("candle_glow", [glow()]),
        centred("pointer", [layered((15, 13), (pointer, x, 0)) for x in (0, 2)], 4),
        Sprite("bottle", bottles),
        Sprite("candle", [candle, flame], fps=3),
    ]
