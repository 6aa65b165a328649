"""What the stage is built from: terraces, ledges, posts, fences and grass."""

import math
from random import Random

from scenery_tools import PROP_DUSK, STAGE_DUSK, SUNSET, Canvas, swaps, through_the_day
from sprite import Sprite

REPEAT = 128
# Stones as shadow, face and highlight.
STONES = ("678", "678", "678", "567", "567")


def stone(wall: Canvas, left: int, top: int, width: int, height: int, rng: Random) -> None:
    dark, face, light = tuple(rng.choice(STONES))
    cuts = [rng.choice((1, 1, 2, 2, 3)) for _ in range(4)]
    shape = {
        (x, y)
        for x in range(width)
        for y in range(height)
        if min(x, width - 1 - x) + min(y, height - 1 - y)
        >= cuts[(x * 2 > width) + 2 * (y * 2 > height)]
    }
    for x, y in shape:
        letter = face
        if (
            (x, y + 1) not in shape
            or (x + 1, y) not in shape
            or (x + 2, y + 1) not in shape
            and y > 2
        ):
            letter = dark
        elif (
            (x, y - 1) not in shape
            and x < width * 0.7
            or (x - 1, y) not in shape
            and y < height / 2
        ):
            letter = light
        wall.put(left + x, top + y, letter)
    if width > 10 and height > 5:
        mark = rng.choice(("xx", "x. .x", "x..x", ".")).replace("x", dark)
        wall.stamp(left + rng.randint(3, width - 6), top + rng.randint(2, height - 4), mark)


def masonry(rng: Random) -> Canvas:
    wall = Canvas(REPEAT, 80, wrap=True)
    wall.rect(0, 0, REPEAT, 80, "5")
    top = 5
    # A course ends on rows 16 and 80, where the wall repeats downward.
    for height in (11, 9, 11, 8, 10, 8, 10, 8):
        x = rng.randrange(REPEAT)
        end = x + REPEAT
        while x < end:
            width = (
                rng.randint(10, 21) if end - x > 29 else end - x if end - x < 20 else (end - x) // 2
            )
            if height > 9 and width < 14:
                split = rng.randint(5, height - 5)
                stone(wall, x, top, width - 1, split - 1, rng)
                stone(wall, x, top + split, width - 1, height - split - 1, rng)
            else:
                sunk = rng.choice((0, 0, 1))
                stone(wall, x, top + sunk, width - 1, height - 1 - sunk, rng)
            wall.stamp(x - 2, top + height - 2, ".%. %%%")
            if rng.random() < 0.16 and top < 70:
                wall.stamp(
                    x - 3,
                    top + height - 4,
                    rng.choice(("..G.. .GlG. gGgGg .g.g", "l..G. .GG.l gGgG. .gg")),
                )
            x += width
        top += height
    return wall


def terrace() -> Canvas:
    rng = Random(4)
    wall = masonry(rng)
    whole = Canvas(REPEAT + 16, 80)
    for shift in (-REPEAT, 0, REPEAT):
        whole.paste(wall, 8 + shift)
    # Corner stones hide the cut where the last repeat is cropped.
    for left in (0, REPEAT + 8):
        whole.rect(left, 0, 8, 80, "5")
        for top in range(0, 80, 8):
            stone(whole, left + 1, top, 6, 7, rng)
    whole.rect(0, 0, 1, 80, "%")
    whole.rect(REPEAT + 15, 0, 1, 80, "%")
    turf = Canvas(REPEAT, 16, wrap=True)
    turf.rows(0, 0, REPEAT, "ggggggg%")
    for letter, base, step in (("g", 6, 5), ("G", 4, 4), ("l", 2, 5)):
        turf.rect(0, 0, REPEAT, base + 1, letter)
        for x in range(0, REPEAT, step):
            tuft = rng.choice(
                ("xxx .x", "xxxx .xx ..x", "xx x", "xxxx xxx .x .x" if letter == "g" else "xx")
            )
            if letter == "g":
                turf.stamp(x, base + 2, tuft.replace("x", "%"))
            turf.stamp(x + (letter != "g") * rng.randint(0, 1), base + 1, tuft.replace("x", letter))
    turf.rect(0, 0, REPEAT, 1, "@")
    for x in range(0, REPEAT, 8):
        turf.rect(x + rng.randint(0, 2), 1, rng.randint(3, 6), 1, "@")
    for shift in (-REPEAT, 0, REPEAT):
        whole.paste(turf, 8 + shift)
    whole.rect(0, 1, 1, 7, "g")
    whole.rect(REPEAT + 15, 1, 1, 7, "f")
    return whole


def ledge() -> Canvas:
    rng = Random(2)
    deck = Canvas(REPEAT + 16, 12)
    deck.rows(0, 0, deck.width, "zyedDDd#")
    for left in range(8, REPEAT + 8, 16):
        deck.stamp(left, 0, "z D d d")
        deck.rect(left + 1, 1, rng.randint(5, 9), 1, "Y")
        deck.rect(left + rng.randint(3, 9), 2, rng.randint(2, 4), 1, "E")
        deck.rect(left + rng.randint(0, 6), 4, rng.randint(5, 9), 1, "e")
    for left in (21, 53, 85, 117):
        deck.stamp(left, 4, "dddddd dEEEed dEDeDd dEeeD# deDDD# .####.")
    deck.stamp(38, 2, "8.8. 8787 8787 7676 7676 6.6.")
    deck.stamp(98, 4, ".Gl..G GlGgGlG .gGfgGg ..g.fg. .Gg .g")
    cap = (
        ".zzzzzzz dYYYyyyy dEe5eeee dddddddd .dddddde .dEEEedD .dEDeDdd .dEeeD## .deDDD#. ..####.."
    )
    deck.stamp(0, 0, cap)
    deck.stamp(REPEAT + 8, 0, cap, flip=True)
    for x in (0, REPEAT + 15):
        for y in range(4, 8):
            del deck.ink[x, y]
    return deck


def post() -> Canvas:
    canvas = Canvas(6, 64)
    canvas.columns(1, 0, 64, "7665")
    for x, top, length in ((2, 3, 9), (2, 30, 6), (2, 50, 8)):
        canvas.rect(x, top, 1, length, "7")
    canvas.stamp(1, 19, "7656 7565 7656")
    canvas.stamp(0, 42, "88876. .6655. 887765 .6655")
    canvas.rect(3, 56, 1, 5, "5")
    return canvas


def post_brace() -> Canvas:
    canvas = Canvas(26, 16)
    canvas.line(0, 1, 10, 11, "765")
    canvas.line(23, 1, 13, 11, "765")
    canvas.columns(11, 0, 16, "7665")
    canvas.rows(0, 0, 26, "55")
    canvas.stamp(10, 11, "888776 .6655. 887765")
    return canvas


def fence() -> Canvas:
    rng = Random(6)
    canvas = Canvas(64, 16, wrap=True)
    for left in (0, 32):
        canvas.line(left + 4, 4, left + 36, 5, "7 6")
        canvas.line(left + 4, 11, left + 36, 10, "7 6")
    for left in range(3, 64, 16):
        top = rng.randint(0, 2)
        canvas.columns(left, top + 1, 16, "766")
        canvas.stamp(left, top, "77")
        canvas.stamp(left + 1, 5, "5 . . . . 5")
    return canvas


def grass(frame: int) -> Canvas:
    rng = Random(9)
    canvas = Canvas(96, 6, wrap=True)
    for left in (2, 9, 23, 31, 35, 50, 62, 67, 81, 88):
        gust = round(0.7 * math.sin(frame * math.pi / 2 + left / 15))
        for dx in (-1, 0, 1):
            tall = rng.randint(2, 3) + (dx == 0)
            for up in range(tall):
                tip = up == tall - 1
                canvas.put(left + dx * (1 + (up > 0)) + gust * tip, 5 - up, "l" if tip else "G")
    for left, petal in ((16, "W"), (43, "M"), (57, "Y"), (75, "W")):
        canvas.stamp(left, 3, "G G G")
        canvas.stamp(left - 1 + (frame == left % 4), 1, ".x. xyx .x.".replace("x", petal))
    return canvas


def sprites() -> list[Sprite]:
    # "@" is the lip of the turf, which keeps its brightness while the rest darkens.
    turf = {1: swaps("@L"), 5: SUNSET | swaps("@Y"), 6: STAGE_DUSK | swaps("@L")}
    timber = {1: swaps("56 67 78 89"), 5: {}, 6: swaps("75 6% 5% 86")}
    return [
        *through_the_day("terrace", [terrace()], turf, border=(8, 16, 8, 0)),
        *through_the_day(
            "ledge", [ledge()], {6: STAGE_DUSK | swaps("Yy yE Ee eD Dd d#")}, border=(8, 0, 8, 0)
        ),
        *through_the_day("post", [post()], timber),
        *through_the_day("post_brace", [post_brace()], timber, anchor=(13, 0)),
        *through_the_day("fence", [fence()], timber),
        *through_the_day(
            "grass", [grass(n) for n in range(4)], {6: PROP_DUSK | swaps("lG")}, fps=3
        ),
    ]
