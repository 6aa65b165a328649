"""The raven, facing right, and the marks that go with it."""

from figure_tools import Layer, inked, outline, parts, recolour, relit, stack
from PIL import Image
from sprite import Sprite, grid

SIZE = (34, 32)
MIDDLE = (17, 17)

HEADS = parts(
    "sly cawing shocked",
    """
    ..1.1....... ..1.1....... 1..1..1.....
    .12221...... .12221....y. .122221...Yy
    1233221..... 1233221.YYy. 12WWWW1.YYy.
    122%%%%1.... 122%%%%YYy.. 12WW#WWYYy..
    122WW#1YYY.. 122WW#1yr... 12WWWWWyr...
    112WW#1YYYYy 112WW#1rM... 112WWW1rM...
    %111111yyyE. %111111yyyE. %111111yyE..
    .%1111%..... .%1111%..... .%1111%.yyE.
    ..%%%%...... ..%%%%...... ..%%%%......
    """,
)
LEVEL = grid(
    """
    ..........12222211.
    12......12233222111
    122211112222211111%
    .11222211111111111%
    1221111%111111111%.
    11%%%...%%11111%%..
    ..........%%%%%....
    """
)
UPRIGHT = grid(
    """
    ......122221.
    .....12332211
    ....123222111
    ....122211111
    ...122111111%
    ...12111111%.
    ..1211111%%..
    .12211%%%....
    122%1%.......
    12%1%........
    1.%%.........
    """
)
WINGS = parts(
    "up half flat down",
    """
    .2..2........ ............. ............. .............
    .32.32.2..... ............. ............. .............
    2.3213232.... ............. ............. .............
    32132132321.. 2..2......... ............. .............
    .3213222332.. 32.322....... ............. .............
    2.121222232.. .3213332..... ............. .............
    1211122222321 221122233321. ............. .............
    .111112222321 .121122222331 ....22333332. .............
    ..%1111222221 2111111222221 2333222222221 .....2333332.
    ....%1112221. .1%%11112221. .12121212221. ....232222221
    .....%11111.. .....%11111.. 12121%1%111.. ...2322222221
    ............. ............. .%.%.%....... ...321222221%
    ............. ............. ............. ..321212121%.
    ............. ............. ............. ..21212121%..
    ............. ............. ............. .21%21%21%...
    ............. ............. ............. .1..1%.1.....
    """,
)
STOOP = grid(
    """
    .2..2...2........
    .32.32..32.......
    ..3213..232......
    2..321..1232.....
    32.1221.12232....
    .3211221122232...
    ..121122112223...
    ...11112211222...
    .....%11221122...
    ......%1112211...
    .......%111111...
    ........%%1111...
    """
)
DIVING_HEAD = grid(
    """
    ..12221..
    .1233221.
    122%%2221
    122WW%%21
    112WW#111
    %11W##YY.
    .%111yYYY
    ..%%%.yYY
    .......yY
    ........y
    """
)
FEET = parts(
    "tucked gripping kicking",
    """
    yy.yy.. .y..y.. y.....y
    ....... .y..y.. .y...y.
    ....... yEyyEy. yy...yy
    """,
)
BEAT = (("up", 1), ("half", 0), ("flat", 0), ("down", -1), ("flat", -1), ("half", 0))

FEATHER = ".....WW ...WWWW ..WWwWW .WWwWW. .WwWWW. .wWW... w......"
HOP = "....z.... ...zYY... ..zYYYy.. .zYYYYYy. zYYYYYYyy ...zYy... ...Yyy... ......... ..zYYYy.."
THIEF = """
    ..WWWWWWWWWWWWW.. .WWW1W1WWWWWWWWW. WWW11111WWWWWRRWW WW1111111WWWWRRWW WW11WW#1yyWWWRRWW
    WW11WW#1yyyyWRRWW WW111111EEEWWRRWW WW111111WWWWWRRWW WW111111WWWWWWWWW WW1111111WWWWRRWW
    WW1111111WWWWRRWW .wWWWWWWWWWWWWWw. ..wwwwwWWWwwwww.. .......wWw....... ........w........
"""


def figure(*layers: Layer) -> Image.Image:
    """A pale rim keeps a black bird in sight against the night."""
    return outline(outline(stack(SIZE, *layers)), "C")


def far(wing: str) -> Image.Image:
    return recolour(WINGS[wing], "321", "11%")


def flying(wing: str, bob: int, head: str = "sly") -> Image.Image:
    lift = {"up": 0, "half": 1, "flat": 4, "down": 5}[wing]
    return figure(
        (far(wing), 11, lift + 2 + bob),
        (FEET["tucked"], 12, 21 + bob),
        (LEVEL, 2, 14 + bob),
        (HEADS[head], 19, 10 + bob),
        (WINGS[wing], 6, lift + 4 + bob),
    )


def hovering(wing: str, bob: int, head: str, feet: str) -> Image.Image:
    return figure(
        (far(wing).transpose(Image.Transpose.FLIP_LEFT_RIGHT), 19, 5 + bob),
        (FEET[feet], 14, 22),
        (UPRIGHT, 8, 15 + min(bob, 0)),
        (WINGS[wing], 3, 7 + bob),
        (HEADS[head], 15, 8 + bob),
    )


def sprites() -> list[Sprite]:
    glide = (("half", 0), ("half", 0), ("flat", 1), ("half", 0), ("up", 0), ("half", -1))
    circling = [flying(wing, bob, "cawing" if wing == "up" else "sly") for wing, bob in glide]
    diving = [figure((STOOP, 6 + x, 4), (DIVING_HEAD, 16, 13)) for x in (0, 1)]
    carrying = [hovering(wing, bob, "sly", "gripping") for wing, bob in BEAT]
    startled = [hovering(wing, bob, "shocked", "kicking") for wing, bob in BEAT[::3]]
    thief, hop = inked(grid(THIEF)), inked(grid(HOP))
    bold = recolour(thief, "1RyEw", "####W")
    feathers = ("..32 .321 121. 1...", ".... 2332 .111 ....", "23.. 123. .121 ...1")
    poses = [
        Sprite("raven_fly", [flying(*pose) for pose in BEAT], MIDDLE, 14),
        Sprite("raven_circle", circling, MIDDLE, 7),
        Sprite("raven_dive", diving, MIDDLE, 12),
        Sprite("raven_carry", carrying, MIDDLE, 18),
        Sprite("raven_startle", startled, MIDDLE, 14),
    ]
    return [
        *poses,
        # Blacker against a violet sunset, and glossy under the moon.
        *(relit(pose, 5, "C321%", "W21%#") for pose in poses),
        *(relit(pose, 6, "C321", "Ww32") for pose in poses),
        Sprite("feather", [grid(text) for text in feathers], (2, 2), 7),
        Sprite("cue_feather", [inked(grid(FEATHER))], (4, 4)),
        Sprite("cue_dot", [inked(grid("WW WW"))], (2, 2)),
        Sprite("cue_hop", [stack((11, 14), (hop, 0, y)) for y in (3, 1, 0, 1)], (5, 7), 10),
        Sprite("cue_raven_thief", [thief, recolour(thief, "Ww", "zy")], (9, 9), 6),
        Sprite("cue_raven_thief_bold", [inked(bold, "W")], (10, 10)),
    ]
