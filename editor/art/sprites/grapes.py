"""A cluster at each stage. Size and shape tell them apart without colour."""

from figure_tools import inked, stack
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
    ...WW... ..WW.W..
    WW.WW.WW ..WWWWW.
    WWWYYWWw WWWYYWW.
    .WWYyWw. WW.Yy.Ww
    ..WWww.. ..WWwwww
    .WWw.ww. .WWw.w..
    .Ww..ww. ..w.....
""")
FLORET = grid(".W. WYw .w.")
SMALL_BERRY = grid("""
    .zL.
    zzLl
    lLlg
    .gg.
""")
STALK = grid("Ee .D")
BERRY = grid("""
    .QQq.
    QWWQP
    QWQqP
    qQqqp
    .PPp.
""")
SHADED_BERRY = grid("""
    .qqP.
    qWQqP
    qQqPp
    PqPPp
    .ppp.
""")
LEAF = grid("""
    .LLl..Ee
    LLlLl.e.
    .lLlGeD.
    ..lG.D..
""")


def blossom(flower: Image.Image) -> Image.Image:
    """One open flower on a sprig. A bunch of small ones would read as pale berries."""
    sprig = grid("...G.... .llGG... l...G.ll ....GG..")
    return inked(stack((12, 11), (sprig, 2, 0), (flower, 0, 4), (FLORET, 9, 4)))


def unripe() -> Image.Image:
    places = [(2, 7), (4, 4), (0, 4), (4, 1), (0, 1)]
    berries = [(SMALL_BERRY, x, y) for x, y in places]
    return inked(stack((8, 11), (grid("gg " * 7), 3, 1), (STALK, 3, 0), *berries))


def ripe() -> Image.Image:
    # From the tip upward, so that each berry overhangs the ones below it.
    berries = [
        (BERRY, 4, 11),
        (SHADED_BERRY, 7, 8),
        (BERRY, 1, 8),
        (SHADED_BERRY, 8, 3),
        (BERRY, 0, 3),
        (BERRY, 4, 5),
    ]
    core = grid("ppppppp " * 9)
    return inked(stack((13, 16), (core, 3, 3), *berries, (LEAF, 1, 0)))


def halo(image: Image.Image) -> Image.Image:
    ring = inked(inked(image, "W"), "Y")
    ring.paste((0, 0, 0, 0), (2, 2), image)
    return ring


def sprites() -> list[Sprite]:
    stages = {
        "bud": [inked(BUD)],
        "blossom": [blossom(FLOWER), blossom(FLOWER_TURNED)],
        "unripe": [unripe()],
        "ripe": [ripe()],
        "ripe_glow": [halo(ripe())],
    }
    return [
        Sprite(name, frames, (frames[0].width // 2, frames[0].height // 2), 2 * (len(frames) > 1))
        for name, frames in stages.items()
    ]
