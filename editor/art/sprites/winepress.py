"""The winepress, in the parts that the game moves. At dusk its own lanterns light it."""

import math
from random import Random

from scenery_tools import Canvas, Point, curve, oval, shade, swaps, through_the_day
from sprite import Sprite

from sprites.props_festival import LANTERN, halo

GRAPE = "..ppp.. .pqqPp. pqQqqPp pqqqPPp pPqPPPp .pPPPp. ..ppp.."
SQUASHED = ".ppppp. pqQqqPp pPqPPPp .ppppp."
# Lit edges turn golden at sunset. At dusk they stay warm, while the shadows go violet.
TIMBER = {5: swaps("EO 9S 8s 7E"), 6: swaps("eD Dd d% Ee 94 83 72 61 51 w4 SO OE oe lh LH Gg gf")}
GLASS = {5: swaps("Wz B3"), 6: swaps("B3")}
# The empty glass goes dark at dusk and the juice glows, so the brighter jar is the fuller one.
EMPTY_GLASS = {5: swaps("Cw c4 WS"), 6: swaps("C1 cb W2")}
JUICE = {6: swaps("pP Pq qQ QW")}


def timbers() -> Canvas:
    """The A-frame. Its base point is (52, 108), so the hub is at (52, 20)."""
    frame = Canvas(104, 108)
    frame.columns(50, 2, 16, "#Ee#")
    frame.stamp(50, 0, ".##. #zy#")
    frame.stamp(
        54,
        2,
        """
        #####.......... ooooR####...... oYYoRRooo#####. oYYoRRRRRRRRr#. RRRRrrRRrr###.. ####rrr###.....
        ....###........""",
    )
    legs = Canvas(104, 108)
    legs.line(45, 18, 4, 100, "EEeeeeDD")
    legs.line(51, 18, 92, 100, "EeeeeDDd")
    for y in range(30, 96, 11):
        run = (y - 18) // 2
        legs.line(49 - run, y, 47 - run, y + 4, "D")
        legs.line(53 + run, y + 2, 55 + run, y + 6, "D")
    for left in (1, 89):
        legs.stamp(
            left,
            99,
            """
            .999999998887. 98888888888776 98887788888776 88888888877776 66666666666665
            9888876988887 88888768888776 88877768877776 77777667777666""",
        )
    frame.paste(legs.outline("#"))
    collar = Canvas(104, 108)
    collar.rows(29, 38, 46, "EeeeD")
    for x in (36, 66):
        collar.stamp(x, 39, "85 55")
    frame.paste(collar.outline("#"))
    return frame


def garland() -> Canvas:
    rng = Random(1)
    canvas = Canvas(104, 108)
    for path in ([(30, 40), (40, 45), (52, 40)], [(52, 40), (62, 45), (74, 40)]):
        points = curve(path)
        for x, y in points[::8]:
            canvas.stamp(
                int(x) - 2,
                int(y) - 2 + rng.randint(0, 1),
                rng.choice((".lL. lGGl .gGg", "Ll.. GllG .gGg")),
            )
        for number, (x, y) in enumerate(points[4::26]):
            canvas.stamp(int(x) - 1, int(y) - 1, (".W. WyW .W.", ".o. oYR .R.")[number % 2])
    for x in (25, 47):
        canvas.stamp(x + 1, 36, "..Y.Y.. .YYYYy. YYeDDyy .YDDdy. YyDddyE .yyyEE. ..y.E..")
    canvas.stamp(26, 43, ".oR.Yy oR..Yy oR..Yy .oR.y. .oR... .R....")
    return canvas.outline("f")


def press_frame() -> Canvas:
    frame = timbers()
    frame.paste(garland())
    pipe = Canvas(104, 108)
    pipe.limb([(54, 100), (61, 99), (63, 94), (63, 88)], 2, 2, "DoOS")
    pipe.limb([(63, 50), (63, 44), (65, 36), (73, 32), (81, 34), (84, 39), (84, 43)], 2, 2, "DoOS")
    pipe.columns(61, 46, 48, "SOoD")
    for y in (48, 70, 89):
        pipe.stamp(60, y, "zYYyyE yyEEee")
    pipe.stamp(80, 42, ".zYYyyE. zYYyyyEe yppppppe")
    frame.paste(pipe.outline("#"))
    return frame


def lit_frame(flicker: int, glowing: bool) -> Canvas:
    """The frame with a lantern on a bracket, and small lights in its garland."""
    frame = press_frame()
    if glowing:
        frame = lamplit(frame, (14, 45), 58)
    else:
        frame.ink = {at: TIMBER[5].get(letter, letter) for at, letter in frame.ink.items()}
    for number, (x, y) in enumerate(((34, 43), (41, 46), (47, 43), (57, 43), (70, 43))):
        frame.stamp(x - 1, y - 1, ".Y. YWY .Y." if (number + flicker) % 2 else ".O. OzO .O.")
    # The bracket is long enough to clear the raised plunger.
    frame.stamp(10, 36, f"{'#' * 18} #yEEE{'e' * 12} {'#' * 17} ...# ...#")
    lantern = Canvas(10, 11)
    lantern.stamp(1, 1, LANTERN.translate(str.maketrans("abc5", "Yy" + "zW"[flicker] + "D")))
    frame.paste(lantern.outline("#"), 9, 40)
    if glowing:
        halo(frame, 14, 45, 10 + flicker, "E")
    return frame


def lamplit(part: Canvas, lamp: Point, reach: float) -> Canvas:
    """A part at dusk, which keeps its daytime warmth within reach of the lantern."""
    lit = Canvas(part.width, part.height)
    for (x, y), letter in part.ink.items():
        near = math.dist((x, y), lamp) + (x + y) % 2 * 2 < reach
        lit.put(x, y, letter if near else TIMBER[6].get(letter, letter))
    return lit


def vat() -> Canvas:
    canvas = Canvas(52, 34)
    for y in range(1, 33):
        half = 25 if y < 4 else round(24 - max(0, y - 12) ** 2 / 160)
        for x in range(26 - half, 26 + half):
            across = (x + 0.5 - 26) / half
            # Staves narrow toward the sides, as on a real cylinder.
            stave, ahead = (
                int(math.asin(max(-1, min(1, a))) * 3.3 + 10.5) for a in (across, across + 1 / half)
            )
            light = 1 - abs(across + 0.45) * 0.62
            hoop = y - (abs(across) < 0.72)
            if y < 4:
                letter = shade(("eEYz", "DeEE", "dDee")[y - 1], light)
            elif hoop in (8, 9, 10, 24, 25, 26):
                letter = shade(("567w", "%556", "%%55")[(hoop - 8) % 16], light)
                letter = "9" if hoop % 16 == 9 and x % 8 == 5 else letter
            elif stave != ahead or y == 4 or hoop in (11, 27):
                letter = shade("ddD", light)
            else:
                letter = shade(
                    "DDeeE", light - 0.12 * (stave % 2) - 0.2 * ((x * 7 + y // 4 * 5) % 23 == 0)
                )
            canvas.put(x, y, letter)
    for left, drip in ((8, "qqPPP PqPp. .qP .Pp .qP .p"), (35, "qPPPPp .PPpPp .Pp.p ..p")):
        canvas.stamp(left, 1, drip)
    # A branded vine leaf, since a painted cluster could be taken for one to pick.
    canvas.stamp(
        20,
        14,
        """
        .....z..... ..z.zYy.Y.. ..zYYYyYy.. zYYYyEyyyyE .YYyyEyyyE. ..yEyEyEE.. .YyyEEEyyE. ..dddEddd.. .....d""",
    )
    return canvas.outline("#")


def vat_grapes(squash: int) -> Canvas:
    rng = Random(7)
    canvas = Canvas(44, 16)
    height = (15, 13, 11, 9, 7)[squash]
    canvas.fill(oval(22, 16, 18 + squash / 2, height - 4), "p")
    for row, y in enumerate(range(16 - height, 14, 4 if squash < 2 else 3)):
        count = min(7, (3, 4, 6, 7, 7)[row] + squash)
        for x in range(22 - count * 3, 22 + count * 3, 6):
            berry = SQUASHED if rng.random() < squash / 3.5 else GRAPE
            canvas.stamp(x, y + (x // 6 + row) % 2 * (squash > 0), berry)
    return canvas.outline("#")


def glow(shape: Canvas, margin: int, frame: int) -> Canvas:
    """Rings round a shape. The dark outer one keeps the cue visible on a pale sky."""
    canvas = Canvas(shape.width + margin * 2, shape.height + margin * 2)
    canvas.paste(shape, margin, margin)
    inside = list(canvas.ink)
    for letter in ("YWR", "YWWYR")[frame]:
        canvas.outline(letter)
    for point in inside:
        del canvas.ink[point]
    return canvas


def jar() -> Canvas:
    """The inside is columns 4 to 31 and rows 9 to 52."""
    canvas = Canvas(36, 56)
    canvas.columns(1, 8, 45, "#WC")
    canvas.columns(32, 8, 45, "cB#")
    canvas.stamp(
        0,
        0,
        """
        ......########################......
        .....#WWWWWCCCCC....CCCCCCcccB#.....
        .....#CCCccccccc....ccccccBBBB#.....
        ....###WC..................cB###....
        ..##WWWC....................ccBB##..
        .#WWCC........................ccBB#.
        ####################################
        #zzzzzzYYYYYYYYYYYYYYYYYYYYYYYYyyyE#
        #YYYyyyyyyyyyyyyyyyyyyyyyyyyyyyyEEe#""",
    )
    canvas.stamp(0, 9, "####")
    canvas.stamp(32, 9, "####")
    canvas.stamp(1, 53, f"#CWWWWW{'C' * 19}ccccccB# .#cc{'c' * 18}{'B' * 10}#. ..{'#' * 30}")
    canvas.stamp(26, 4, "...##... ..#zY#.. ##zWYy## #YYYYyE# .#YYyE#. #YyEEyE# #E####e# ##....##")
    for y in (20, 31, 42):
        canvas.rect(26 if y == 31 else 28, y, 6 if y == 31 else 4, 1, "B")
    canvas.rect(6, 13, 2, 13, "W")
    canvas.rect(6, 28, 2, 2, "W")
    canvas.rect(6, 33, 1, 9, "W")
    return canvas


def jar_back() -> Canvas:
    canvas = Canvas(36, 56)
    canvas.rect(8, 1, 20, 5, "C")
    canvas.rect(4, 4, 28, 49, "C")
    canvas.rect(30, 9, 2, 44, "c")
    canvas.rect(4, 51, 28, 2, "c")
    for x, y in ((x, y) for x in range(10, 30) for y in range(9, 51)):
        if x + y in (38, 39, 40, 43):
            canvas.put(x, y, "W")
    return canvas


def juice(frame: int) -> Canvas:
    canvas = Canvas(28, 44)
    canvas.columns(0, 0, 44, "Pqq" + "P" * 20 + "p" * 5)
    canvas.fill(((22, y) for y in range(0, 44, 2)), "p")
    canvas.rect(0, 42, 28, 2, "p")
    # Each bubble rises to where the next one began, so four frames loop.
    for x, start, shape in ((7, 3, "q"), (12, 11, ".q. q.Q .q."), (18, 6, "Q"), (21, 15, "q")):
        for y in range(start - 16, 58, 16):
            canvas.stamp(x + (frame + x) % 2, y - frame * 4, shape)
    return canvas


def juice_top(frame: int) -> Canvas:
    canvas = Canvas(28, 4)
    swell = (0, 1.4, 0.8, -0.8, -1.4, 0.6)[frame]
    for x in range(28):
        top = max(
            0, min(2, round(1 + swell * math.cos(x / 27 * math.pi * (1 + frame % 3 // 2 * 2))))
        )
        canvas.rect(x, top, 1, 4, "P" if x < 23 else "p")
        canvas.stamp(x, top, "Q q")
    return canvas


def treadle() -> Canvas:
    """Blue, so that it stands apart from timber, grass and its own golden glow."""
    return Canvas.of("""
        #WWWWWWWWWWWWWWWWWWWWWWWWWWWWWC#
        #cccBBbcccBBBbcccBBbcccBBBbccBb#
        #BBBBb1BBBBBb1BBBBb1BBBBBb1BBb1#
        #1Y1111Y111111Y11Y111111Y1111y1#
        .##############################.""")


def piston() -> Canvas:
    canvas = Canvas(32, 24)
    canvas.columns(11, 5, 19, "#yzYYyyEe#")
    canvas.stamp(8, 5, "#EyyyyyEEEeeeeD# .###eeeeeDDD###.")
    for y in (11, 16, 21):
        canvas.stamp(12, y, "eEEEeeDD")
    canvas.paste(treadle())
    return canvas


def piston_base() -> Canvas:
    """Open in the middle, so that it never hides the lowered treadle."""
    canvas = Canvas(42, 5)
    canvas.rect(0, 4, 42, 1, "#")
    for left in (0, 36):
        canvas.stamp(left, 0, "..##.. .#w6#. #7665# #6955#")
    return canvas


def sprites() -> list[Sprite]:
    hub = Canvas(16, 16)
    for radius, offset, letter in (
        (7, 0, "e"),
        (6.3, -0.6, "Y"),
        (5.5, 0, "y"),
        (4, 0, "D"),
        (3, 0, "6"),
        (1.5, -0.6, "W"),
    ):
        hub.fill(oval(8 + offset, 8 + offset, radius, radius), letter)
    hub.fill(((7, 2), (2, 8), (13, 7), (8, 13)), "D")
    plunger = Canvas(34, 7)
    plunger.rows(1, 2, 32, "EeeD")
    plunger.stamp(
        1,
        2,
        "YYYYYY ..5....D......D..D......D....5 ..5....D......D..D......D....5 PP.PPpPP..PPPpp.pPPP..ppp.pppppp",
    )
    plunger.stamp(13, 1, "w777665% .66555%.")
    cap = Canvas.of("""
        .########. #ww777765# #w6666655# #76zYY655# #76YYyE55# #76YyEe55# #766Ee555# #7666555%# #555555%%# .########.""")
    streams = [
        " ".join((["QqP", "qqP", "qPP", "qqP", "WQP", "Qqp", "qPp", "qqP"] * 2)[8 - n : 16 - n])
        for n in (0, 3, 5)
    ]
    beam = Canvas.of("#### yyyy EEEE eeee eeee DDDD DDDD ####")
    # The moving parts keep a bright edge, so that the stroke still reads.
    moving = {5: TIMBER[5], 6: TIMBER[6] | swaps("EE ee 73 62")}
    return [
        Sprite("press_frame", [press_frame().image()]),
        Sprite("press_frame@5", [lit_frame(0, False).image()]),
        Sprite("press_frame@6", [lit_frame(n, True).image() for n in range(2)], fps=2),
        *through_the_day("vat", [vat()], {5: TIMBER[5]}),
        Sprite("vat@6", [lamplit(vat(), (6, 8), 34).image()]),
        *through_the_day("press_plunger", [plunger.outline("#")], moving),
        *through_the_day("press_rod", [Canvas.of("57% " * 7 + "56%")], {6: swaps("74 63 51")}),
        *through_the_day("press_beam", [beam], moving, (0, 4)),
        *through_the_day("press_beam_end", [cap], moving, (5, 5)),
        *through_the_day("press_hub", [hub.outline("#")], moving, (8, 8)),
        *through_the_day("piston_base", [piston_base()], moving),
        *through_the_day("jar", [jar()], GLASS),
        *through_the_day("jar_back", [jar_back()], EMPTY_GLASS),
        Sprite("vat_grapes", [vat_grapes(n).image() for n in range(5)]),
        Sprite(
            "vat_glow", [glow(vat(), 5, n).image().crop((0, 0, 62, 39)) for n in range(2)], fps=4
        ),
        *through_the_day("juice", [juice(n) for n in range(4)], JUICE, fps=5),
        *through_the_day("juice_top", [juice_top(n) for n in range(6)], JUICE),
        *through_the_day("stream", [Canvas.of(text) for text in streams], JUICE, fps=15),
        Sprite("piston", [piston().image()], (16, 0)),
        Sprite("piston_glow", [glow(treadle(), 5, n).image() for n in range(2)], (21, 5), fps=6),
    ]
