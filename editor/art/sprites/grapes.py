"""A cluster at each stage. Size and shape tell them apart without colour."""

from figure_tools import inked, relit, stack, strip
from PIL import Image
from sprite import Sprite, grid

BUD = grid("""
    ..e.
    .zL.
    zLLl
    LLlG
    .lG.
""")
FLOWER, FLOWER_TURNED = strip("""
    .WW.. ..WW.
    .WWWW WWWW.
    WWyWW WWyWW
    WWWw. .WWww
    ..ww. .Ww..
""")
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


def blossom(first: Image.Image, second: Image.Image) -> Image.Image:
    flowers = [(first, 0, 0), (second, 6, 1), (first, 2, 5)]
    return stack((13, 12), *((inked(flower), x, y) for flower, x, y in flowers))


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
        "blossom": [blossom(FLOWER, FLOWER_TURNED), blossom(FLOWER_TURNED, FLOWER)],
        "unripe": [unripe()],
        "ripe": [ripe()],
        "ripe_glow": [halo(ripe())],
    }
    found = [
        Sprite(name, frames, (frames[0].width // 2, frames[0].height // 2), 2 * (len(frames) > 1))
        for name, frames in stages.items()
    ]
    # White petals at dusk would outshine the fruit that is ready.
    return found + [relit(sprite, 6, "Wwy", "nmY") for sprite in found if sprite.name == "blossom"]
