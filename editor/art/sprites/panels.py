"""Boxes that stretch to fit their text, and the screen transitions."""

import math
import random

from lettering_tools import (
    blank,
    box,
    bunch,
    centred,
    draw,
    flipped,
    grown,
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
from scenery_tools import BAYER
from sprite import Sprite

# Each box's margin and its size in the atlas. A large middle keeps the number of tiles low.
BOXES = {
    "panel_dark": (4, (56, 56)),
    "card": (4, (56, 56)),
    "plaque_gold": (3, (54, 22)),
    "plaque_silver": (3, (54, 22)),
    "plaque_bronze": (3, (54, 22)),
    "card_empty": (4, (56, 24)),
    "highlight": (3, (54, 54)),
    "bubble": (4, (56, 56)),
    "keycap": (4, (16, 16)),
    "keycap_lit": (4, (16, 16)),
}


def stretched(seed: Image.Image, margin: int, size: tuple[int, int]) -> Image.Image:
    def source(at: int, length: int) -> int:
        return min(at, margin) + max(0, at - (length - margin - 1))

    image = blank(*size)
    for x, y in box(0, 0, *size):
        image.putpixel((x, y), seed.getpixel((source(x, size[0]), source(y, size[1]))) or 0)
    return image


def panel(plate: Image.Image) -> Image.Image:
    size = 112
    image = blank(size, size)
    # From the outside in: the lit top and left, then the shaded bottom and right.
    for inset, (lit, shaded) in enumerate(zip(".#EeeDd89", ".#DeeEd99", strict=True)):
        span = size - 2 * inset
        paint(image, box(inset, inset, span, span), shaded)
        paint(image, box(inset, inset, span - 1, span - 1), lit)
    chance = random.Random(7)
    for side in range(4):
        for start in range(10, size - 22, 15):
            first, depth = start + chance.randrange(5), chance.choice((3, 4))
            depth = size - 1 - depth if side % 2 else depth
            grain = box(first, depth, chance.randint(4, 9), 1)
            paint(image, {(y, x) for x, y in grain} if side > 1 else grain, chance.choice("DDE"))
    # The parchment stays plain, because a fleck beside a letter reads as an accent.
    for x in (0, size - 8):
        for y in (0, size - 8):
            put(image, plate, x, y)
    far = size - 1
    paint(image, {(0, 0), (far, 0), (0, far), (far, far)}, ".")
    paint(image, {(far - 7, 0), (0, far - 7), (far - 7, far - 7)}, "#")
    return image


def ribbon() -> Image.Image:
    width = 76
    image = blank(width, 26)
    fork = {(x, y) for x, y in box(1, 7, 12, 18) if x > 6 - abs(y - 15.5) * 0.7}
    paint(image, grown(fork), "#")
    paint(image, fork, "r")
    paint(image, fork - shifted(fork, 0, 1), "m")
    paint(image, fork & box(8, 0, 2, 26), "p")
    paint(image, {(x, y) for x, y in fork if y in (9, 22) and x < 8}, "e")
    paint(image, {(x, y) for x, y in box(9, 22, 4, 3) if x - 9 >= y - 22}, "#")
    image.alpha_composite(mirrored(image))
    paint(image, grown(box(10, 1, width - 20, 21)), "#")
    for y, colour in enumerate("mRy" + "r" * 15 + "eRp", start=1):
        paint(image, box(10, y, width - 20, 1), colour)
    paint(image, box(10, 4, 1, 15), "R")
    paint(image, box(width - 11, 4, 1, 15), "p")
    return image


def wipe(art: dict[str, Image.Image]) -> Image.Image:
    height = 72
    solid = {(x, y) for x, y in box(0, 0, 48, height) if x < 25 + 3 * math.sin(y * math.tau / 36)}
    image = draw((48, height), solid, "#")
    leaf = outlined(art["leaf"]).transpose(Image.Transpose.TRANSPOSE)
    leaf = mirrored(leaf)
    deep, dim = recoloured(leaf, "LlGg", "f%%#"), recoloured(leaf, "LlGg", "gff%")
    near = recoloured(leaf, "LlGg", "Ggff")
    grapes = bunch(art["berry"], (2, 3, 2, 1))
    parts = [(deep, 4 + 3 * (n % 2), 18 * n) for n in range(4)]
    parts += [(dim, 15 + 3 * (n % 2), 12 * n + 4) for n in range(6)]
    parts += [(grapes, 22, 30), (near, 28, 0), (flipped(near), 25, 19), (near, 25, 55)]
    for part, x, y in parts:
        # Whatever leaves the bottom comes back in at the top.
        put(image, part, x, y)
        put(image, part, x, y - height)
    return image


def corner_vine(art: dict[str, Image.Image]) -> Image.Image:
    arm = stroke((10, 12, 1.2), (20, 13, 1), (28, 9, 1), (33, 11, 1), (32, 16, 1), (29, 15, 1))
    arms = arm | {(y, x) for x, y in arm}
    image = draw((36, 36), grown(arms), "#")
    paint(image, arms, "G")
    paint(image, arms - shifted(arms, 0, 1), "l")
    small = outlined(art["small_leaf"])
    put(image, small, 15, 1)
    put(image, small.transpose(Image.Transpose.TRANSPOSE), 1, 15)
    put(image, bunch(art["small_berry"], (3, 2, 1)), 8, 11)
    put(image, outlined(art["leaf"]), 1, 0)
    return image


def dither(level: int) -> Image.Image:
    dots = {(x, y) for x, y in box(0, 0, 16, 16) if BAYER[y % 4][x % 4] < level}
    return draw((16, 16), dots, "W")


def curtain(art: dict[str, Image.Image]) -> Image.Image:
    """Wallpaper behind the menus. Its shapes are large and close in tone, so it stays calm at any scale."""
    image = draw((80, 80), box(0, 0, 80, 80), "1")
    leaf = recoloured(art["leaf"], "LlGg", "%%%1")
    grapes = recoloured(bunch(art["berry"], (3, 2, 1)), "#pPqQW", "11%%%%")
    for part, x, y in ((leaf, 20, 20), (grapes, 60, 60)):
        put(image, part, x - part.width // 2, y - part.height // 2)
    for x, y in ((60, 20), (20, 60)):
        paint(image, grown(box(x - 1, y - 1, 2, 2)), "%")
    return image


def sprites() -> list[Sprite]:
    art, foliage = sheet("panels.txt"), sheet("logo.txt")
    corner, tail = (0, 0), art["bubble_tail"].crop((0, 0, 7, 5))
    return [
        *(
            Sprite(name, [stretched(art[name], m, size)], corner, border=(m, m, m, m))
            for name, (m, size) in BOXES.items()
        ),
        Sprite("panel", [panel(art["plate"])], corner, border=(8, 8, 8, 8)),
        Sprite("ribbon", [ribbon()], corner, border=(14, 0, 14, 0)),
        Sprite("bubble_tail", [tail], (3, 0)),
        Sprite("bubble_tail_side", [tail.transpose(Image.Transpose.TRANSPOSE)], (0, 3)),
        Sprite("pixel", [draw((8, 8), box(0, 0, 8, 8), "W")], corner),
        Sprite("dither", [dither(level) for level in (4, 8, 12, 16)], corner),
        Sprite("curtain", [curtain(foliage)], corner),
        Sprite("wipe", [wipe(foliage)], corner),
        centred("corner_vine", [corner_vine(foliage)]),
    ]
