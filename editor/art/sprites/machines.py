"""The well, the chute and the giant cluster's pole. They can be used, so they have a dark outline."""

from random import Random

from lettering_tools import centred, outlined
from PIL import Image
from scenery_tools import Canvas, oval, swaps, through_the_day
from sprite import Sprite

from sprites.emblems import emblems
from sprites.terrain import stone

HOPPER = """
    yyyyyyyyyyyyyyyyyyyyyyEEEE
    yddddddddddddddddddddddddE
    EEEEEEEEEEEEEEEEEEEEEeeeeD
    DDDDDDDDDDDDDDDDDDDDDDDDDd
    .EyEEEEEEEEEEEEEEeeeeeeeD.
    .Ew6EEEEEEEzzzYEEeeeew6eD.
    ..EEEEEEEEEzYYyEeeeeeeeD..
    ..DDDDDDDDDzYYyDDDDDDDDd..
    ...EyEEEzzzzYYYYYyeeeeD...
    ...EEEEEDzYYYYYYyDeeeeD...
    ....EEEEEDYYYYYyDeeeeD....
    ....DDDDDDdYYYydDDDDDd....
    ....eEyEEEEDYyDeeeeeDD....
    ....eDEEEEEEDDeeeeeDeD....
    ....eDdEEEEEeeeeeeDdeD....
    ...www7777777666666665%...
    ...7w666666w6666666w55%...
    ....EeDEEEeDEEeeDeeeDD....
    ....EeDEEEeDEeeeDeeeDD....
    ....EeDEEeeDEeeeDePeDD....
    ....EeDEPeeDEeeeDePeDD....
    ...www77P7777666666665%...
    ...7w666666w6666666w55%...
    ..EEeeeeeeeeeeeeeeeeDDDd..
"""
TRAY = """
    .......z...Y....z....Y..........
    EEe..zYYzYYyzYYYzYYyYYYyYy...EeD
    EEeYYYyYYYyYYyYYYyYYyYyyYyyyyEeD
    EEeEEEEEEyEEEEEEEEEEyEEEEeeeeEeD
    EweeeeeeeeeeeeeeeeeeeeeeeeeeeEwD
    EEeDDDDDDDDDDDDDDDDDDDDDDDDDDEeD
    EEeEEEEEEEEEEEEEEEEEeeeeeeeeeEeD
    EweeeeeeeeeeeeeeeeeeeeeeeeeeeEwD
    eeDDDDDDDDDDDDDDDDDDDDDDDDDDDeDd
"""
# A cut through the trough, from the top: the far wall, the bed in its shadow, and the near wall.
TROUGH = "##EEeDDdddpdd#EEeeeeeDD##"
BRACE = """
    .###. #w75# #765# .76%. .76%. .76%. #765# #6w5# #655# .76%. .76%. .76%. #765# #555# .###.
"""
DUSK = {6: swaps("98 87 76 65 5%")}


def well() -> Canvas:
    frame, rng = Canvas(34, 44), Random(3)
    for left in (4, 27):
        frame.columns(left, 10, 20, "EeD")
    frame.rows(7, 14, 20, "EeD")
    frame.stamp(30, 15, "w6. .6. .6. .ww")
    frame.stamp(14, 13, "989898 878787 878787 767676 ..8... ..7...")
    frame.stamp(13, 19, ".w666w. cCWCCcB EEEeeeD wwww665 .EEeeD. .EeeeD.")
    for down in range(10):
        for x in range(10 - down, 24 + down):
            seam = down % 3 == 2 or (x + down // 3 * 2) % 4 == 0
            frame.put(x, 1 + down, "b" if seam or down == 9 else "c" if x < 15 - down // 2 else "B")
    frame.rect(2, 29, 30, 15, "5")
    frame.rows(3, 27, 28, "8Bc")
    frame.stamp(8, 28, "CW.....C......WC")
    for top, widths in ((30, (8, 8, 8, 8)), (35, (5, 9, 9, 7)), (40, (8, 7, 8, 7))):
        left = 1 + (top > 30)
        for width in widths:
            stone(frame, left, top, width, 5 if top < 40 else 4, rng)
            left += width
    frame.rows(1, 30, 32, "87")
    return frame.outline("#")


def puddle(frame: int) -> Canvas:
    pool = Canvas(28, 7)
    pool.fill(oval(14, 6, 14, 3.4), "b")
    pool.fill(oval(14, 6, 12, 2.4), "B")
    pool.stamp(5 + frame % 2, 4, "cCCc.......cc .....cc.......cCc")
    pool.stamp((5, 20, 12)[frame], 1, ".W. WWW .W.")
    return pool


def pole() -> Canvas:
    rod = Canvas(60, 5)
    rod.rows(1, 1, 58, "yED")
    for left in (5, 28, 52):
        rod.stamp(left, 1, "9898 8787 7676")
    return rod.outline("#")


def trough(columns: str) -> Image.Image:
    return Canvas.of(" ".join(columns.replace("x", letter) for letter in TROUGH)).image()


def sprites() -> list[Sprite]:
    hopper, tray = (outlined(Canvas.of(text).image()) for text in (HOPPER, TRAY))
    return [
        *through_the_day("well", [well()], DUSK),
        centred("jug", [outlined(emblems()["jug"], "C")]),
        Sprite("vine_wet", [puddle(n).image() for n in range(3)], fps=3),
        Sprite("chute_mouth", [hopper.crop((0, 0, 28, 25))]),
        # The second frame is one column wide. Laid at every x, it makes a slope with no steps.
        Sprite("chute_piece", [trough("xxxx"), trough("..x.")], (2, 17)),
        Sprite("chute_brace", [Canvas.of(BRACE).image()], (2, 6)),
        Sprite("chute_end", [tray]),
        centred("giant_pole", [pole().image()]),
    ]
