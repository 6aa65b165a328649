"""A cluster at each stage. Size and shape tell them apart without colour."""

from figure_tools import inked, stack, strip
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
UNRIPE = grid("""
    ...eD..
    .zLgzL.
    .LlgLl.
    zLgzLgL
    LlGLlGl
    .gzLgL.
    .GLlGl.
    ..gzL..
    ...Ll..
""")
BERRY = grid("""
    .QQq.
    QWQqP
    QQqqP
    qqqPp
    .PPp.
""")
SHADED_BERRY = grid("""
    .qqP.
    qWqqP
    qqqPp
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


def ripe() -> Image.Image:
    # From the tip upward, so that each berry overhangs the ones below it.
    berries = [
        (BERRY, 4, 11),
        (SHADED_BERRY, 6, 7),
        (BERRY, 2, 7),
        (SHADED_BERRY, 8, 3),
        (BERRY, 0, 3),
        (BERRY, 4, 4),
    ]
    return inked(stack((13, 16), *berries, (LEAF, 1, 0)))


def halo(image: Image.Image) -> Image.Image:
    ring = inked(image, "z")
    ring.paste((0, 0, 0, 0), (1, 1), image)
    return ring


def sprites() -> list[Sprite]:
    stages = {
        "bud": [inked(BUD)],
        "blossom": [blossom(FLOWER, FLOWER_TURNED), blossom(FLOWER_TURNED, FLOWER)],
        "unripe": [inked(UNRIPE)],
        "ripe": [ripe()],
        "ripe_glow": [halo(ripe())],
    }
    return [
        Sprite(name, frames, (frames[0].width // 2, frames[0].height // 2), 2 * (len(frames) > 1))
        for name, frames in stages.items()
    ]
