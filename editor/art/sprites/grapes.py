"""A cluster at each stage. Size and shape tell them apart without colour."""

import math

from figure_tools import inked, recolour, stack
from lettering_tools import box, centred, draw, mirrored, paint
from PIL import Image
from sprite import Sprite, grid, strip

BUD = grid("""
    ..e.
    .zL.
    zLLl
    LLlG
    .lG.
""")
FLOWER, FLOWER_TURNED = strip("""
    ....WWW.... ..WW...WW..
    ...WWWWW... .WWWW.WWWW.
    .W.nWWWn.W. .WWWWnWWWw.
    WWWWnWnWWWw ..WWnYnWw..
    WWWWzYYWWWw .WnnzYYnnw.
    .WWnYYynWw. WWWWYYyWWWw
    ..nWnyynn.. WWWWnyynWww
    .WWWWnWWWw. .WWnWWWnww.
    .WWWw.WWww. ...WWWWw...
    ..Ww...ww.. ....Www....
""")
FLORET = grid(".WW. WzYw WYyw .ww.")
SPRIG = grid("......Ee..... .LLl..e..lL.. LLllGGG.lllG. .lGG.GGGGGG.. .....G..G.... .....G...G...")
SMALL_BERRY = grid(".zz. zWzL zzLl .Ll.")
BERRY, SHADED_BERRY = strip("""
    .QQq. .QQq.
    QWWQq QWQqq
    QWQqq QQqqP
    qQqqP qqqPP
    .qqP. .PPP.
""")
LEAF = grid("""
    ..LL.l..Ee..
    LLLLllG.e...
    .LlLlGGeD.l.
    LllGlGg.DllG
    .lG.Gg......
""")
CROWN = grid("""
    ...W....W....z...
    ...zz..zzY..YY...
    ...zzYzzYYYYYy...
    .L.zYRYYBYYRyy.l.
    LLlYyyyyyyyyyellG
    .lGG#########GGg.
""")
# Where each berry of a full cluster goes, from the tip upward, so that each overhangs those below it.
FULL = [(6, 16), (9, 12), (3, 12), (12, 7), (0, 7), (6, 8), (9, 3), (3, 3)]
GREEN = [(4, 12), (6, 9), (2, 9), (8, 6), (0, 6), (4, 6), (6, 3), (2, 3)]
GOLD = ("WQqPp", "WYyOD")


def blossom(flower: Image.Image) -> Image.Image:
    """One open flower on a sprig. A bunch of small ones would read as pale berries."""
    return inked(stack((15, 15), (SPRIG, 1, 0), (FLORET, 11, 5), (flower, 0, 5)))


def green_berries() -> Image.Image:
    berries = [(inked(SMALL_BERRY, "G"), x - 1, y - 1) for x, y in GREEN]
    return stack((12, 16), *berries)


def unripe() -> Image.Image:
    return inked(stack((12, 16), (grid("..Ee ..e. ..eD"), 3, 0), (green_berries(), 0, 0)))


def ripe_berries() -> Image.Image:
    berries = [(SHADED_BERRY if x > 7 else BERRY, x, y) for x, y in FULL]
    behind = [(recolour(SHADED_BERRY, "WQqP", "qqPP"), x, y) for x, y in ((0, 2), (12, 2), (6, 12))]
    core = grid("ppppppppp " * 11)
    edged = [(inked(berry, "p"), x - 1, y - 1) for berry, x, y in behind + berries]
    shape = stack((17, 21), (core, 4, 5), *behind, *berries)
    # The dark edges part the berries inside the cluster, and leave its outline bumpy.
    shape.paste(stack((17, 21), (core, 4, 5), *edged), (0, 0), shape.copy())
    return shape


def ripe() -> Image.Image:
    return inked(stack((17, 21), (ripe_berries(), 0, 0), (LEAF, 0, 0)))


def golden() -> Image.Image:
    return inked(stack((17, 24), (recolour(ripe_berries(), *GOLD), 0, 3), (CROWN, 0, 0)))


def golden_unripe() -> Image.Image:
    crown = grid("z....zz....Y zz..zYYy..Yy zYYzYYYYYYyy .YYYYyyyyyy. .yyeeeeeeee.")
    berries = recolour(green_berries(), "LlG", "Yyl")
    return inked(stack((12, 18), (berries, 0, 2), (crown, 0, 0)))


def halo(image: Image.Image) -> Image.Image:
    ring = inked(inked(image, "W"), "Y")
    ring.paste((0, 0, 0, 0), (2, 2), image)
    return ring


def sunburst(frame: int) -> Image.Image:
    """Eight rays that wheel round the golden cluster."""
    image = draw((43, 44), (), "W")
    for x, y in box(0, 0, 43, 44):
        radius = math.hypot(x - 21, y - 21.5)
        place = math.atan2(y - 21.5, x - 21) / math.tau * 8 - frame / 4
        spare = (22 - radius) / 4.2 - abs(place - round(place)) * radius * math.tau / 8
        if spare > 0:
            paint(image, {(x, y)}, "W" if spare > 1.6 else "Y" if spare > 0.6 else "y")
    glow = stack(image.size, (image, 0, 0), (inked(golden(), "W"), 11, 8))
    glow.paste((0, 0, 0, 0), (12, 9), golden())
    return glow


def giant() -> Image.Image:
    berry = inked(grid("..QQq.. .QWWQq. QWWQqqP QQQqqqP qqqqqPP .qqPPP. ..PPP.."), "p")
    shaded = recolour(berry, "WQq", "Qqq")
    rows = [(30, (12,)), (25, (15, 9)), (20, (18, 6, 12)), (15, (21, 3, 15, 9))]
    rows += [(10, (24, 0, 18, 6, 12)), (5, (21, 3, 15, 9))]
    berries = [(shaded if x > 15 else berry, x, y) for y, lefts in rows for x in lefts]
    leaf = inked(grid("...LL.l.... .LLLLllGl.. LLLzLlllGG. .LlLzzllGGg LlllLlGGGg. .llG.lGGg.. ..G...Gg..."), "f")
    stalk = grid("EEeeD .EeD. .EeD. .EeD. .EeD. .eeD. EeeDD")
    leaves = [(mirrored(leaf), 18, 1), (leaf, 2, 0)]
    return inked(stack((33, 39), *berries, (stalk, 14, 0), *leaves).crop((0, 0, 33, 38)))


def sprites() -> list[Sprite]:
    return [
        centred("bud", [inked(BUD)]),
        centred("blossom", [blossom(FLOWER), blossom(FLOWER_TURNED)], 2),
        centred("unripe", [unripe()]),
        centred("ripe", [ripe()]),
        centred("ripe_glow", [halo(ripe())]),
        centred("golden", [golden()]),
        centred("golden_unripe", [golden_unripe()]),
        centred("golden_glow", [sunburst(n) for n in range(4)], 8),
        Sprite("giant", [inked(giant(), "W").crop((0, 0, 37, 41))]),
    ]
