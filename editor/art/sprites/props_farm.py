"""Things left about the yard. Their tops are dull, so that nobody tries to stand on them."""

import math
from random import Random

from scenery_tools import PROP_DUSK, Canvas, oval, shade, swaps, through_the_day
from sprite import Sprite

BARREL = """
    ...DDDDDDDDDD... ..DeeeeeeDDDDD.. ..677766665555.. .DeEeDEeeDeDDDD. .DEEeDEeeDeeDDD.
    .67877766666555. D66666666555555D DeEEDEEeeDeeDDDD DeEEDEEeeDeeDeDD DeEEDEEDdDeeDeDD
    DeEEDEEddDeeDeDD DeEeDEeeeDeeDDDD DeEeDeEeeDeeDDDD D67877766666555D .66666666555555.
    .DeEeDeeeDeDDDD. .DeeeDeeeDeDDDD. ..677666655555.. ..DDDDDDDDDDDD..
"""
BASKET = """
    .....eeeeD...... ....e.....D..... ...e.......D.... ...e.......D.... ..e..9998...D...
    .D.99998887..D.. DeeeeeeeeeDDDDD. .DEEeEEeEEeeDD.. .DeDEeDEeDeDeD.. .DEEeEEeEEeeDD..
    ..DDEeDEeDeDD... ..DDDDDDDDDDD...
"""
AMPHORA = """
    ...eEEeeD... ....eeDD.... .eeeEeeDDDD. .e..EeeD..D. .e..EeeD..D. .e.EEeeeD.D. ..EsEEeeeD..
    .EssEEeeeDD. eEsEEEeeeeDD e88D88D77D6D eDD8DD7DD7DD eEEEEeeeeDDD .eEEEeeeeDD. .eEEeeeeDDD.
    ..eEeeeeDD.. ...eeeeDD... ....eeDD.... ...eeeDDD...
"""


def barrels() -> Canvas:
    canvas = Canvas(36, 32)
    for cx, cy in ((9, 23), (27, 23), (18, 9)):
        canvas.fill(oval(cx, cy, 9, 9), "5")
        canvas.fill(oval(cx - 0.5, cy - 0.5, 8.2, 8.2), "6")
        canvas.fill(oval(cx, cy, 7, 7), "D")
        for x, y in oval(cx + 0.5, cy + 0.5, 5.8, 5.8):
            canvas.put(x, y, "D" if (x - cx) % 4 == 2 else "E" if x - cx + y - cy < -2 else "e")
        canvas.stamp(cx - 1, cy + 2, "87 dd")
    return canvas


def cart() -> Canvas:
    canvas = Canvas(60, 34)
    straw(canvas, 22, 14, 18, 13, 14)
    for x, y in ((8, 7), (26, 6)):
        canvas.stamp(x, y, "....g.... ..EEgee.. .EsEeEee. EsEeEEeeD EEEeEEeDD EEEeEeeDD eEeeEeeDD")
    canvas.line(38, 21, 58, 26, "e D")
    canvas.columns(48, 25, 9, "eD")
    canvas.rows(2, 13, 40, "DeeDEeDeeDd")
    for x in (2, 14, 28, 40):
        canvas.columns(x, 11, 12, "eD")
    canvas.fill(set(oval(21, 24, 10, 10)) - set(oval(21, 24, 8.8, 8.8)), "5")
    for spoke in range(8):
        angle = spoke * math.pi / 4
        canvas.line(21, 24, 21 + round(7 * math.cos(angle)), 24 + round(7 * math.sin(angle)), "d")
        canvas.line(20, 23, 20 + round(7 * math.cos(angle)), 23 + round(7 * math.sin(angle)), "E")
    for x, y in set(oval(21, 24, 8.8, 8.8)) - set(oval(21, 24, 7, 7)):
        canvas.put(x, y, "E" if x + y < 42 else "e")
    canvas.stamp(19, 22, ".66. 6875 6755 .55.")
    return canvas


def straw(canvas: Canvas, cx: int, base: int, rx: int, ry: int, floor: int) -> None:
    rng = Random(rx)
    heap = [(x, y) for x, y in oval(cx, base, rx, ry) if y < floor]
    canvas.fill(heap, "E")
    for x, y in reversed(heap):
        across = (x - cx) / rx
        if rng.random() < 0.4:
            light = 0.5 - across * 0.4 - (y - base + ry / 2) / ry * 0.4 + rng.uniform(-0.12, 0.12)
            light -= 0.3 * ((y + round(across * across * 3)) % 8 > 5)
            canvas.line(x, y, x + round(across * 1.4), y + 2, shade("eEEyy", light))


def haystack() -> Canvas:
    canvas = Canvas(38, 34)
    canvas.columns(18, 0, 10, "eD")
    straw(canvas, 19, 33, 16, 28, 34)
    canvas.line(34, 33, 28, 14, "D")
    canvas.stamp(25, 9, "6.6.6 6.6.6 6.6.6 .6665 ...5")
    return canvas


def sprites() -> list[Sprite]:
    props = {
        "barrel": Canvas.of(BARREL),
        "barrels": barrels(),
        "basket": Canvas.of(BASKET),
        "amphora": Canvas.of(AMPHORA),
        "cart": cart(),
        "haystack": haystack(),
    }
    looks = {1: swaps("d6 De eE Es sS y8 56 67"), 6: PROP_DUSK | {"y": "E"}}
    return [
        sprite for name, canvas in props.items() for sprite in through_the_day(name, [canvas], looks)
    ]
