"""What bursts out when something goes well: the jar's geyser, a rout, a rescue and a wide shout."""

import math

from lettering_tools import (
    Shape,
    blank,
    box,
    centred,
    disc,
    draw,
    grown,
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
from sprite import Sprite

from sprites.emblems import emblems

ART = sheet("celebrations.txt")
# How many points the burst has, then its edge and middle. It gets hotter and spikier with the count.
ROUTS = {2: (8, "Yy"), 3: (10, "Yo"), 4: (12, "Qq")}


def geyser(frame: int) -> Image.Image:
    image, turn = blank(32, 95), frame / 4
    for y in range(9, 95):
        swell = math.sin(math.tau * (y / 24 + turn))
        half = 4.5 + (95 - y) / 36 + swell + max(0, y - 86) ** 2 / 11
        for x in range(round(16 - half), round(16 + half)):
            across = (x + 0.5 - 16) / half
            streak = (y + frame * 6 + x * 7) % 24 < 7 and x % 3 == 0
            shade = (across > -0.6) + (across > 0.35) + (across > 0.8)
            paint(image, {(x, y)}, "WQqPp"[shade + 1 - streak])
    for side in (-1, 1):
        for drop in range(4):
            fall = (drop + turn + (side > 0) / 2) / 4.5
            x, y, radius = 16 + side * (11 + 3.5 * fall**0.5), 18 + 58 * fall**1.4, 2.7 - 1.5 * fall
            bead = disc(x, y, radius) | disc(x, y - 2, radius * 0.6)
            paint(image, bead, "q")
            paint(image, bead - shifted(bead, 1, 1), "Q")
    puffs = ((4, 17, 4), (28, 17, 4), (16, 7, 5.6), (9, 11, 5), (23, 11, 5), (12, 17, 4.5), (20, 16, 4.5))
    for number, (x, y, radius) in enumerate(puffs):
        puff = disc(x, y + math.sin(math.tau * (turn + number * 0.37)) * 1.3, radius)
        paint(image, puff, "q")
        paint(image, puff & shifted(puff, 0, -1), "Q")
        paint(image, puff & shifted(puff, -1, -4), "W")
    return outlined(image, "p").crop((0, 0, 34, 96))


def rout(count: int) -> Image.Image:
    points, (edge, middle) = ROUTS[count][0], tuple(ROUTS[count][1])
    shape: Shape = set()
    for x, y in box(0, 0, 28, 20):
        dx, dy = (x - 13.5) / 14, (y - 9.5) / 10
        turn = math.atan2(dy, dx) / math.tau * points
        if math.hypot(dx, dy) < 1.12 - 0.85 * abs(turn - round(turn)):
            shape.add((x, y))
    image = draw((28, 20), shape, edge)
    paint(image, shape - grown(grown(shape) - shape), middle)
    put(image, outlined(layered((12, 8), (ART["times"], 0, 0), (ART[str(count)], 6, 0))), 7, 5)
    return outlined(image)


def rescued() -> Image.Image:
    wing, halo = outlined(ART["wing"]), outlined(ART["halo"], "e")
    wings = [(wing, 0, 4), (mirrored(wing), 15, 4)]
    return layered((24, 18), *wings, (emblems()["grapes"], 7, 6), (halo, 6, 0))


def shout(frame: int) -> Image.Image:
    near, far, thick = ((0.4, 0.62, 1.4), (0.58, 0.86, 1.3), (0.85, 0.96, 0.9))[frame]
    marks: Shape = set()
    for mark in range(12):
        dx, dy = 26 * math.cos(mark * math.tau / 12), 18 * math.sin(mark * math.tau / 12)
        marks |= stroke((27 + dx * near, 19 + dy * near, 0.75), (27 + dx * far, 19 + dy * far, thick))
    return outlined(draw((54, 38), marks, "WzY"[frame]))


def sprites() -> list[Sprite]:
    return [
        Sprite("geyser", [geyser(frame) for frame in range(4)], fps=12),
        *(centred(f"rout_{count}", [rout(count)]) for count in ROUTS),
        centred("rescued", [rescued()]),
        centred("shout_wide", [shout(frame) for frame in range(3)], 14),
        centred("cue_grumble", [outlined(ART["grumble"])]),
    ]
