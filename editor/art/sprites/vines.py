"""Three ways to train a vine: a pergola, an old free-standing stock and a tent of canes.

Each leaves the same spot empty, where the game hangs its cluster.
"""

from collections.abc import Callable

from scenery_tools import Canvas, Point, swaps, through_the_day
from sprite import Sprite

SIZE = (48, 50)

# Lobed leaves, in tones a (shadow) to c (light).
LEAVES = {
    "hanging": ".cc...bb. ccccbbbbb .ccbcbbb. ..bbcba.. ccbbcbbba .bbbbbaa. ...bba... ....a....",
    "left": "....cc... .cc.ccb.b .cccbbbbb ..bcccbb. cccbbbcba .bb.bbbaa ....ba...",
    "right": "...cc.... c.ccb.cb. cccbbbbb. .cbcccb.. cbcbbbbba bbbba.aa. ...aa....",
    "young": "..c.. c.c.b ccbbb .cbb. bb.ba",
}
DEEP, MIDDLE, SUNLIT = "fgg", "gGl", "GlL"
Leaf = tuple[int, int, str, str]
TENDRIL = ".GG. G..G G.G. .G.. ..G. ..G."
WEEDS = ".l...l .G.l.G G.GG.g .gGgg."
# At dusk only the tips catch the moon, so that no vine outshines the fox or fruit in front of it.
LOOKS = {5: swaps("LY"), 6: swaps("Li lG Gg gf f% d# 97 86")}


def stock(path: list[Point], girth: float, *boughs: list[Point]) -> Canvas:
    wood = Canvas(*SIZE)
    for bough in boughs:
        wood.limb(bough, 1.6, 0.9, "dDe")
    wood.limb(path, girth, 1.1, "dDDe")
    wood.stamp(int(path[0][0]) - 5, 48, "..eD...DD. eDDdDDdDDd")
    for x, y in path[1:4]:
        wood.stamp(int(x) - 1, int(y), "E. dd")
    return wood.outline("d")


def pergola() -> tuple[Canvas, list[Leaf]]:
    """Low, wide and square."""
    frame = Canvas(*SIZE)
    for left, lean in ((6, 1), (39, -1)):
        frame.line(left + 1, 25, left + 1 + 6 * lean, 19, "eD")
        frame.columns(left, 14, 36, "EeD")
        frame.stamp(left - 1, 46, "98887 87776 88776 77666")
    frame.rows(0, 16, 48, "EeDd")
    frame.stamp(0, 16, "y e")
    frame.paste(stock([(13, 51), (12, 44), (7, 38), (9, 31), (7, 24), (13, 16), (30, 15)], 2.2))
    frame.stamp(43, 20, TENDRIL)
    frame.stamp(31, 46, WEEDS)
    return frame, [
        (6, 10, "hanging", DEEP), (15, 9, "left", DEEP), (24, 9, "right", DEEP),
        (33, 11, "hanging", DEEP), (35, 20, "hanging", DEEP), (3, 19, "left", DEEP),
        (36, 27, "young", MIDDLE), (31, 13, "hanging", MIDDLE), (18, 11, "right", MIDDLE),
        (36, 9, "right", MIDDLE), (3, 9, "left", SUNLIT), (10, 11, "hanging", SUNLIT),
        (25, 9, "hanging", SUNLIT), (2, 27, "young", SUNLIT), (38, 33, "young", SUNLIT),
    ]  # fmt: skip


def old_stock() -> tuple[Canvas, list[Leaf]]:
    """It leans over its fruit from one side, and is open on the other."""
    trunk: list[Point] = [(33, 51), (35, 44), (40, 37), (37, 29), (38, 22), (31, 15), (12, 17)]
    frame = stock(trunk, 3.8, [(37, 22), (38, 14), (33, 8)], [(39, 35), (43, 31), (44, 27)])
    frame.stamp(37, 37, ".e. e#d .d.")
    frame.stamp(5, 26, TENDRIL, flip=True)
    frame.stamp(22, 46, WEEDS)
    return frame, [
        (27, 4, "hanging", DEEP), (35, 7, "right", DEEP), (17, 9, "hanging", DEEP),
        (8, 14, "hanging", DEEP), (39, 11, "young", MIDDLE), (32, 2, "right", MIDDLE),
        (22, 8, "hanging", MIDDLE), (3, 19, "left", MIDDLE), (41, 24, "young", MIDDLE),
        (24, 1, "left", SUNLIT), (16, 5, "left", SUNLIT), (9, 10, "hanging", SUNLIT),
        (30, 8, "young", SUNLIT), (3, 15, "young", SUNLIT),
    ]  # fmt: skip


def canes() -> tuple[Canvas, list[Leaf]]:
    """Pointed, with its leaves low down."""
    frame = Canvas(*SIZE)
    for foot, tip in ((3, 26), (43, 20)):
        frame.line(foot, 49, tip, 1, "ED")
    frame.paste(stock([(11, 51), (8, 44), (12, 36), (12, 28), (18, 19), (25, 15), (34, 24)], 1.9))
    frame.stamp(22, 6, "9887 8776")
    frame.stamp(39, 22, TENDRIL)
    return frame, [
        (20, 11, "hanging", DEEP), (31, 23, "hanging", DEEP), (6, 27, "left", DEEP),
        (34, 39, "hanging", DEEP), (38, 42, "right", MIDDLE), (26, 13, "right", MIDDLE),
        (35, 30, "right", MIDDLE), (1, 39, "left", MIDDLE), (31, 20, "young", SUNLIT),
        (15, 11, "left", SUNLIT), (8, 20, "left", SUNLIT), (4, 34, "young", SUNLIT),
        (33, 44, "young", SUNLIT),
    ]  # fmt: skip


def vine(train: Callable[[], tuple[Canvas, list[Leaf]]], frame: int) -> Canvas:
    canvas, leaves = train()
    for number, (x, y, shape, tones) in enumerate(leaves):
        # Only a few top leaves lift at a time, so the breeze travels across the vine.
        stirred = tones != DEEP and (x // 12 + number % 2) % 4 == frame
        leaf = Canvas(*SIZE)
        leaf.stamp(x, y - stirred, LEAVES[shape].translate(str.maketrans("abc", tones)))
        # Each leaf has its own shadow, or together they would melt into a hedge.
        canvas.fill(((i + step, j + 1) for i, j in leaf.ink for step in (0, 1)), "f")
        canvas.paste(leaf)
    return canvas


def sprites() -> list[Sprite]:
    found: list[Sprite] = []
    for name, train in (("vine", pergola), ("vine2", old_stock), ("vine3", canes)):
        found += through_the_day(name, [vine(train, n) for n in range(4)], LOOKS, fps=3)
    return found
