"""Platforms that move. Each is anchored at the middle of the bright edge that is stood on.

Wheels roll to the right as the frames advance.
"""

import math
from random import Random

from scenery_tools import Canvas, oval, shade, swaps, through_the_day
from sprite import Sprite

# "@" is the edge that is stood on, which stays bright at dusk.
LOOKS = {1: swaps("@z"), 6: swaps("@z zY Yy yE Ee eD Dd d# 98 87 76 65 Cc cB Bb b1 Ll lG Gg gf w4")}
TURNS = 3
LOG_END = "..dddd.. .dSsEEd. dSEeeEed dsEesDed dEEDDeDd .dEeeDd. ..dddd.."
FOAM = (
    "..W....... .WCW...... WCcCWW.WC. .c.ccCCc..",
    "W......... ...WW..... .WWCCW..W. cCc.cCWCc.",
)
BRASS_WHEEL = "..####.. .#zzYy#. #zYEEyy# #zEeeEE# #YEeeyE# #yyEyEe# .#yEEe#. ..####.."
# Where a wheel's crank pin is in each frame. A rod couples each pair, as on a locomotive.
CRANK = ((3, 1), (5, 4), (1, 4))


def wheel(radius: int, frame: int, tyre: str, spoke: str, gap: str) -> Canvas:
    """Six spokes, so that three frames make a sixth of a turn."""
    disc, middle = Canvas(2 * radius + 2, 2 * radius + 2), radius + 1
    for x, y in oval(middle, middle, radius, radius):
        across, down = x + 0.5 - middle, y + 0.5 - middle
        out = math.hypot(across, down)
        place = math.atan2(down, across) / math.tau * 6 - frame / TURNS
        aside = abs(place - round(place)) * out * math.tau / 6
        if out > radius - 2.2:
            disc.put(x, y, shade(tyre, 0.5 - (across + down) / radius * 0.4))
        else:
            disc.put(x, y, "#" if out > radius - 3 else spoke if aside < 0.85 else gap)
    disc.stamp(middle - 2, middle - 2, ".zY. zYYy YYyE .yE.")
    return disc.outline("#")


def raft(frame: int) -> Canvas:
    """The logs are 48 wide, and the foam spreads four pixels beyond each end."""
    logs, rng = Canvas(56, 15), Random(4)
    for left in range(4, 52, 8):
        logs.stamp(left, 6, LOG_END)
    logs.rows(5, 0, 46, "@YEeeDd")
    for left in range(7, 46, 7):
        logs.rect(left, rng.randint(2, 4), rng.randint(2, 5), 1, rng.choice("DE"))
    logs.stamp(4, 0, "@@@ dSs dse dSe dEe dEd .dd")
    logs.stamp(49, 0, "@@@ yEd EDd eDd DDd DDd dd.")
    for left in (10, 26, 42):
        logs.stamp(left, 1, "9898 9787 8797 7987 9787 8776 .87. .76.")
    logs.stamp(0, 7, FOAM[frame])
    logs.stamp(46, 7, FOAM[1 - frame], flip=True)
    for left in range(9 + 3 * frame, 45, 8):
        logs.stamp(left, 11, ".CWW.. CccCCc")
    return logs


def basket_lift() -> Canvas:
    lift = Canvas(40, 57)
    lift.line(2, 45, 18, 3, "9D")
    lift.line(36, 45, 20, 3, "8D")
    lift.stamp(17, 0, ".d98d. d9887d d8776d .d98d. .d87d.")
    tray = Canvas(40, 12)
    for y in range(3, 10):
        inset = (2, 2, 2, 3, 3, 4, 6)[y - 3]
        for x in range(inset, 40 - inset):
            weave = ("eYyyyE", "DEEEeD")[(y - 4) % 2][(x + (y // 2) % 2 * 3) % 6]
            tray.put(x, y, "D" if y == 3 else swaps("Yy yE Ee eD Dd")[weave] if x > 29 or y == 9 else weave)
    for x in range(1, 39):
        tray.rows(x, 0, 1, "@" + ("YE", "Yy", "yE", "Ee")[x % 4])
    lift.paste(tray.outline("d"), 0, 46)
    lift.rows(0, 46, 40, "@")
    for left in (1, 36):
        lift.stamp(left, 44, ".9D 987 @@@ 987 876 .8. .7.")
    return lift


def pulley() -> Canvas:
    block = Canvas(14, 14)
    for x, y in oval(7, 7, 6, 6):
        groove = 3.2 < math.hypot(x - 6.5, y - 6.5) < 4.3
        block.put(x, y, "D" if groove else shade("DeEy", 1.15 - (x + y) / 21))
    block.stamp(5, 1, "w665 .w5. .w5. .w5. wWw5 ww65 6665 .55.")
    return block.outline("d")


def mill_paddle(frame: int) -> Canvas:
    board = Canvas(40, 21)
    board.rows(1, 1, 38, "YEd")
    board.rows(3, 4, 34, "eeDeD")
    board.rows(5, 9, 30, "Dh")
    for left in (7, 30):
        board.stamp(left, 2, "ww6 W66 w65 w65 w65 W65 w65 665 555")
    board.stamp(17, 3, ".dddd. dwWw6d dw665d d6655d .dddd.")
    board.stamp(11, 8, ".GG.G gGgg.")
    board.stamp(24, 9, "GgG .g.")
    board.outline("d").rows(0, 0, 40, "@")
    for left, delay in ((4, 0), (14, 2), (26, 1), (35, 3)):
        board.stamp(left, 4, "c B c")
        age = (frame + delay) % 4
        board.stamp(left, (9, 11, 14, 18)[age], ("C c", "c. WC cB", "C. WC cB", "C c")[age])
    return board


def hay_cart(frame: int) -> Canvas:
    cart, rng = Canvas(72, 40), Random(6)
    for y in range(22):
        inset = (1, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 3)[y] if y < 12 else 1 + (y - 9) // 3
        for x in range(inset, 72 - inset):
            cart.put(x, y, shade("eEyyY", 1.05 - y / 26 - x / 330))
    for _ in range(130):
        x, y = rng.randint(3, 64), rng.randint(2, 19)
        tone = shade("DeEyYz", rng.uniform(0.8, 1.2) - y / 22)
        cart.stamp(x, y, rng.choice(("aaa", "aa.. ..aa", "..aa aa..")).replace("a", tone))
    for number, left in enumerate(range(5, 62, 7)):
        cart.stamp(left, 3 + number % 2 * 4, "z.Y.z.. EzYYYY. .EYEYYE ..e.EYe .....e.", flip=left < 34)
    for left in range(7, 66, 8):
        cart.line(left - (36 - left) // 12, 12, left, 22, "cb")
    cart.rows(2, 13, 68, "cBb")
    cart.rows(4, 21, 64, "cBBbb")
    wisps = ("YYy. .Yy. ..y. ..E.", "yYY yY. y..", ".Yy YyE y.E E..")
    for left in range(3, 68, 9):
        cart.stamp(left + rng.randint(0, 3), 12, rng.choice(wisps))
    cart.rows(14, 26, 44, "Dd")
    cart.outline("d").rows(0, 0, 72, "@")
    for left in (7, 43):
        cart.paste(wheel(10, frame, "rRRo", "9", "."), left, 18)
    return cart


def rope_ferry() -> Canvas:
    """Planks and a woven valance, with an eye at each end for the hauling rope."""
    deck = Canvas(64, 21)
    for left in range(4, 58, 8):
        deck.stamp(left, 12, "ffffffff tttTTttt .tT99Tt. ..tTTt.. ...tt... ...yE...")
    deck.rows(1, 7, 62, "yeDdD")
    for left in range(8, 60, 8):
        deck.stamp(left - 1, 7, "dY dE d.")
        deck.put(left + 3, 8, "E")
    deck.outline("d")
    deck.rows(0, 6, 64, "@")
    for left, flip in ((0, False), (58, True)):
        deck.stamp(left, 0, "..dd.. .dYyd. dY..Ed dy..ed .dEed. .d98d.", flip)
        deck.stamp(left, 7, "d9898d d8787d d9898d d8776d .d87d. .d87d. d9887d .dddd.", flip)
    return deck


def sliding_balcony(frame: int) -> Canvas:
    """Like the rest of the garden, it is drawn as it looks at night."""
    slab = Canvas(80, 15)
    slab.rows(0, 0, 80, "WCw43#")
    slab.rows(2, 5, 76, "22#")
    for left in range(3, 78, 4):
        slab.stamp(left, 5, "43 32")
    for x in (0, 79):
        slab.rect(x, 1, 1, 5, "#")
    slab.stamp(37, 7, "#4332# .#32#. ..##..")
    for left in (5, 57):
        slab.stamp(left, 4, "#zYYYYYYYYYYYYYyE# .#yEEEEEEEEEEEEe#. ..##############..")
        for shift in (0, 10):
            slab.stamp(left + shift, 7, BRASS_WHEEL)
        slab.stamp(left + CRANK[frame][0], 7 + CRANK[frame][1], "WWwwwwwwwwWW ############")
    return slab


def festival_cart(frame: int) -> Canvas:
    """Painted brightly, because it is seen against dark soil."""
    cart = Canvas(200, 26)
    cart.rows(1, 1, 198, "YEd")
    cart.rows(3, 4, 194, "bBBBBBBBBBbyE")
    cart.rows(12, 17, 176, "eD")
    for left in range(16, 200, 14):
        cart.stamp(left - 1, 1, "e D")
    for left in range(2, 196, 28):
        cart.stamp(left + 11, 4, "RRRRRR .RooR. ..RR.." if left % 56 == 2 else "yyyyyy .yzzy. ..yy..")
        for step in range(0, 28, 2):
            sag = round(7 * math.sin(math.pi * (step + 1) / 28))
            cart.stamp(left + step - 1, 3 + sag, (".Ll. LlGg .gf.", ".lG. lGGg .ff.")[step // 2 % 2])
        for step, sag, petals in ((6, 8, "WW"), (13, 10, "nM"), (20, 8, "WW")):
            cart.stamp(left + step - 1, sag, ".a. aYb .b.".translate(str.maketrans("ab", petals)))
    for left in range(2, 200, 28):
        cart.stamp(min(194, max(1, left - 2)), 2, "oR.oR RRYRr .RrR. R...r R...r")
    cart.outline("#").rows(0, 0, 200, "@")
    for left in (20, 48, 132, 160):
        cart.paste(wheel(9, frame, "Ey9z", "9", "r"), left, 6)
    return cart


def sprites() -> list[Sprite]:
    rope = Canvas.of("d98D d87D d79D d98D d87D d79D " * 2)
    turns = range(TURNS)
    return [
        *through_the_day("raft", [raft(n) for n in range(2)], LOOKS, (28, 0), 3),
        *through_the_day("basket_lift", [basket_lift()], LOOKS, (20, 46)),
        *through_the_day("lift_rope", [rope], LOOKS),
        *through_the_day("pulley", [pulley()], LOOKS, (7, 7)),
        *through_the_day("mill_paddle", [mill_paddle(n) for n in range(4)], LOOKS, (20, 0), 7),
        *through_the_day("hay_cart", [hay_cart(n) for n in turns], LOOKS, (36, 0), 8),
        *through_the_day("rope_ferry", [rope_ferry()], {**LOOKS, 6: LOOKS[6] | swaps("Tt tf")}, (32, 6)),
        Sprite("sliding_balcony", [sliding_balcony(n).image() for n in turns], (40, 0), 8),
        *through_the_day("festival_cart", [festival_cart(n) for n in turns], {1: LOOKS[1]}, (100, 0), 8),
    ]
