"""Thought bubbles and props for the scenes in data/story/."""

from dataclasses import replace
from math import cos, sin, tau
from random import Random

from lettering_tools import Shape, box, disc, draw, flipped, layered, outlined, paint, sheet, shifted, stroke
from PIL import Image
from sprite import Sprite

from sprites import schemes

ART = sheet("story_props.txt")


def thought(name: str, width: int, height: int) -> Sprite:
    """Anchored at the smallest puff, which goes by the thinker's brow."""
    left, top = 8, 4
    shape = box(left + 10, top + 10, width - 20, height - 20)
    across, down = width // 24, height // 26
    for n in range(across + 1):
        x = left + 16 + n * (width - 32) / across
        inset = 5 if n in (0, across) else 0
        shape |= disc(x, top + 13 + inset, 14) | disc(x, top + height - 13 - inset, 14)
    for n in range(1, down):
        y = top + 16 + n * (height - 32) / down
        shape |= disc(left + 12, y, 14) | disc(left + width - 12, y, 14)
    shape |= disc(12, height + 10, 4.5) | disc(3, height + 19, 2.5)
    cloud = draw((width + 14, height + 23), shape, "w")
    paint(cloud, shape & shifted(shape, -1, -2), "W")
    return Sprite(name, [outlined(cloud)], (4, height + 20))


def idea(frame: int) -> Image.Image:
    tips = ((-1, 0), (1, 0), (0, -1), (-0.7, -0.7), (0.7, -0.7))
    near, far = 12 + frame * 2, 16 + frame * 2
    rays = (stroke((21 + x * near, 21 + y * near, 1), (21 + x * far, 21 + y * far, 1)) for x, y in tips)
    return outlined(layered((42, 32), (draw((42, 32), set().union(*rays), "Y"), 0, 0), (ART["bulb"], 14, 14)))


def stork(step: int) -> Image.Image:
    """Its legs are striped like the stilts that it puts into his head."""
    picture = layered((64, 140))
    for foot in (step, -step):
        hip = 20 + (3 if foot == -step else -3)
        leg = stroke((hip, 24, 1.3), (hip + foot * 0.2 - 2, 80, 1.6), (hip + foot, 138, 1.3))
        paint(picture, leg | box(hip + foot - 2, 138, 9, 2), "R")
        paint(picture, {(x, y) for x, y in leg if y // 6 % 2 and y < 136}, "W")
    return outlined(layered((64, 140), (picture, 0, 0), (ART["stork_body"], 4, 15), (ART["stork"], 22, 0)))


def jet(frame: int, height: int, ramp: str) -> Image.Image:
    """A column with a crown of foam. `ramp` runs from dark to light."""
    column: Shape = set().union(*(disc(24, y, 8 + (y + frame * 4) // 8 % 2) for y in range(14, height + 4, 2)))
    picture = draw((48, height), column, ramp[0])
    paint(picture, column & shifted(column, -4, 0), ramp[1])
    paint(picture, {(x, y) for x, y in column if x in (19, 20, 25) and (y + frame * 6 + x // 5 * 9) % 24 < 12}, ramp[2])
    for n, x in enumerate((9, 38, 16, 32, 24)):
        foam = disc(x, 14 - min(n, 3) * 2 + (n + frame) % 2 * 2, 7)
        paint(picture, foam, ramp[2])
        paint(picture, foam & shifted(foam, -1, -2), "W")
        paint(picture, disc(4 + n % 2 * 40, 24 + n * 9 + frame * 5, 2), ramp[2])
    return outlined(picture, ramp[0])


def swarm(frame: int) -> Image.Image:
    """Thick enough in the middle to hide him."""
    chance = Random(frame)
    picture = draw((200, 124), disc(76, 68, 44) | disc(118, 68, 44), "%")
    for _ in range(420):
        angle, reach = chance.uniform(0, tau), chance.random() ** 0.4
        x, y = round(98 + 92 * reach * cos(angle)), round(63 + 58 * reach * sin(angle))
        paint(picture, box(x - 1, y - 1, 6, 3), "#")
        paint(picture, box(x, y, 4, 1), chance.choice("lGg"))
        paint(picture, {(x + 2, y - 1), (x + 3, y - 2)}, chance.choice("w3"))
    return picture


def burrow() -> Image.Image:
    """A cutaway of his home, with the way in at the left."""
    size = (340, 160)
    mound = disc(170, 172, 168) & box(0, 0, *size)
    room = ((disc(176, 160, 126) & box(0, 44, *size)) | box(0, 76, 120, 84)) & mound
    picture = draw(size, mound, "l")
    paint(picture, mound & shifted(mound, 1, 3), "G")
    earth = mound & shifted(mound, 0, 9) & shifted(mound, -5, 4) & shifted(mound, 5, 4)
    paint(picture, earth, "D")
    paint(picture, {(x, y) for x, y in earth if (x // 4 * 7 + y // 3 * 13 + x // 4 * (y // 3)) % 17 == 0}, "e")
    paint(picture, earth & (shifted(room, 0, -3) | shifted(room, 3, 0)), "d")
    paint(picture, room, "%")
    for radius, colour in ((104, "1"), (70, "2")):
        paint(picture, room & disc(204, 132, radius), colour)
    for x, length in ((96, 22), (140, 12), (158, 18), (246, 20)):
        top = min(y for across, y in room if across == x)
        paint(picture, stroke((x, top - 4, 1.6), (x + 3, top + length / 2, 1.2), (x, top + length, 0.7)), "e")
    # The shelf is bare but for a cobweb.
    paint(picture, box(226, 104, 52, 3) | box(232, 107, 2, 5) | box(270, 107, 2, 5), "e")
    paint(picture, {(278 - n * dx // 2, 103 - n * dy // 2) for n in range(14) for dx, dy in ((2, 1), (1, 2))}, "4")
    paint(picture, {(278 - n, 103 - reach + n) for reach in (8, 15) for n in range(reach)}, "4")
    return picture


def long_table() -> Image.Image:
    picture = layered((72, 22), *((ART["cloth"], x, 0) for x in range(0, 72, 12)))
    for x in (6, 62):
        paint(picture, box(x, 10, 4, 12), "D")
        paint(picture, box(x, 11, 2, 11), "e")
    return outlined(picture).crop((0, 0, 74, 23))


def parasol() -> Image.Image:
    return outlined(layered((38, 44), (draw((38, 44), box(18, 10, 2, 34), "E"), 0, 0), (ART["parasol"], 0, 0)))


def sprites() -> list[Sprite]:
    machines = {sprite.name: sprite.frames[0] for sprite in schemes.sprites()}
    basket = machines["basket_front"]
    plain = ("empty_bowl", "one_grape", "loaf", "cheese_wedge", "little_basket", "question", "then")
    cross = stroke((3, 3, 1.7), (31, 31, 1.7)) | stroke((31, 3, 1.7), (3, 31, 1.7))
    snore = outlined(ART["snore"])
    found = [
        thought("thought", 76, 64),
        thought("thought_big", 124, 96),
        thought("thought_wide", 148, 78),
        Sprite("bright_idea", [idea(0), idea(1)], fps=6),
        Sprite("stork", [stork(step) for step in (12, 5, 1, 5)], (22, 141), 8),
        Sprite("water_jet", [jet(frame, 150, "BcC") for frame in range(4)], fps=14),
        Sprite("juice_gush", [flipped(jet(frame, 102, "PqQ")) for frame in range(4)], fps=14),
        Sprite("burrow", [burrow()]),
        Sprite("long_table", [long_table()], border=(13, 0, 13, 0)),
        Sprite("parasol", [parasol()]),
        Sprite("snore", [layered((16, 16), (snore, n, 3 - n)) for n in range(3)], fps=3),
        Sprite("raven_perched", [outlined(ART["raven_perched"], "#w")]),
        Sprite("raven_laughing", [outlined(ART[f"raven_{pose}"], "#w") for pose in ("laughing", "perched")], fps=6),
        Sprite("no_thanks", [draw((34, 34), cross, "R")]),
        Sprite("locust_ball", [swarm(frame) for frame in range(3)], fps=12),
        Sprite("basket_upturned", [flipped(basket.crop((0, 24, *basket.size)))]),
        *(Sprite(name, [outlined(ART[name])]) for name in plain),
    ]
    return [replace(sprite, page="story") for sprite in found]
