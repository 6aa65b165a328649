"""Three ways to train a vine: along wires, over a lattice and up a fan of canes. Then its seasons.

Each has shaded leaves in the middle, which the game hangs its cluster against.
"""

from collections.abc import Callable

from scenery_tools import Canvas, Point, swaps, through_the_day
from sprite import Sprite

SIZE = (48, 50)

# Lobed leaves, in tones a (shadow) to c (light).
LEAVES = {
    "big": """...c...b... ..ccc.bbb.. c.cccabbb.b cccbbabbbbb .cacbabbab. ..caaaaab..
              .ccbbabbba. ccb.babb.aa ....bba.... .....a.....""",
    "left": "....cc... .cc.ccb.b .cccbbbbb ..baaabb. cccbbbaba .bb.bbbaa ....ba...",
    "right": "...cc.... c.ccb.cb. cccbbbbb. .cbaaab.. cbabbbbba bbbba.aa. ...aa....",
    "young": "..c.. c.c.b ccbbb .cbb. bb.ba",
    "limp": "..cb.. .ccbb. ccbbba cbabba c.bb.a ..ba.. ..a...",
}
DEEP, MIDDLE, SUNLIT = "fgg", "gGl", "GlL"
Leaf = tuple[int, int, str, str]
Training = Callable[[], tuple[Canvas, list[Leaf]]]
TENDRIL = ".G.. .G.. ..G. G..G .GG."
BACKING: list[Leaf] = [
    (13, 17, "big", DEEP), (24, 17, "big", DEEP), (19, 21, "big", DEEP), (12, 26, "big", DEEP),
    (25, 26, "big", DEEP), (19, 29, "big", DEEP),
]  # fmt: skip
# At dusk only the tips catch the moon, so that no vine outshines the fox or fruit in front of it.
DUSK = swaps("Li lG Gg gf f% d# 97 86 75 65")
WILTED = swaps("LE le Ge gD fd")


def stock(path: list[Point], *boughs: list[Point]) -> Canvas:
    wood = Canvas(*SIZE)
    for bough in boughs:
        wood.limb(bough, 1.4, 0.9, "dDe")
    wood.limb(path, 2.2, 1.4, "dDDe")
    wood.stamp(int(path[0][0]) - 5, 48, "..eD...DD. eDDdDDdDDd")
    return wood


def stake(frame: Canvas, left: int, top: int) -> None:
    frame.columns(left, top, 50 - top, "876")
    frame.stamp(left, top, "887")


def wires() -> tuple[Canvas, list[Leaf]]:
    """Two arms tied along wires, as in a vineyard's rows."""
    frame = Canvas(*SIZE)
    for y in (11, 24, 38):
        frame.rect(2, y, 44, 1, "6")
    stake(frame, 0, 6)
    stake(frame, 45, 6)
    arms: list[list[Point]] = [[(24, 41), (15, 37), (5, 38)], [(24, 41), (33, 37), (43, 38)]]
    frame.paste(stock([(24, 51), (22, 46), (25, 41), (24, 30)], *arms))
    for x in (8, 39):
        frame.line(x, 37, x + 1, 12, "D")
    frame.stamp(39, 39, TENDRIL)
    return frame, [
        *BACKING, (5, 19, "big", DEEP), (33, 19, "big", DEEP), (34, 28, "big", MIDDLE),
        (3, 29, "left", MIDDLE), (35, 14, "right", MIDDLE), (25, 9, "big", MIDDLE),
        (12, 10, "big", MIDDLE), (34, 6, "right", SUNLIT), (3, 8, "big", SUNLIT),
        (18, 8, "left", SUNLIT), (3, 22, "left", SUNLIT), (39, 23, "young", SUNLIT),
        (7, 37, "young", SUNLIT),
    ]  # fmt: skip


def lattice() -> tuple[Canvas, list[Leaf]]:
    """It climbs a panel of crossed laths from one corner."""
    frame = Canvas(*SIZE)
    for x in range(4, 44):
        frame.fill(((x, y) for y in range(9, 45) if (x + y) % 10 == 3), "7")
        frame.fill(((x, y) for y in range(9, 45) if (x - y) % 10 == 5), "6")
    frame.rows(2, 8, 44, "76")
    frame.rows(2, 44, 44, "76")
    stake(frame, 2, 4)
    stake(frame, 43, 4)
    frame.paste(stock([(33, 51), (35, 45), (30, 40), (30, 26)], [(31, 41), (18, 39), (9, 30)]))
    return frame, [
        *BACKING, (32, 21, "big", DEEP), (5, 24, "big", MIDDLE), (35, 31, "right", MIDDLE),
        (35, 14, "big", MIDDLE), (16, 10, "big", MIDDLE), (31, 4, "big", SUNLIT),
        (23, 9, "right", SUNLIT), (6, 14, "big", SUNLIT), (0, 30, "left", SUNLIT),
        (12, 6, "young", SUNLIT), (41, 25, "young", SUNLIT), (37, 39, "young", MIDDLE),
    ]  # fmt: skip


def fan() -> tuple[Canvas, list[Leaf]]:
    """Canes spread from its foot, and are lashed to two rails."""
    frame = Canvas(*SIZE)
    for foot, tip in ((12, 2), (18, 15), (28, 31), (34, 44)):
        frame.line(foot, 49, tip, 5 if tip in (2, 44) else 1, "86")
    frame.rows(0, 9, 48, "76")
    frame.rows(5, 40, 38, "76")
    arms: list[list[Point]] = [[(23, 43), (14, 36), (9, 22)], [(23, 43), (33, 36), (38, 22)]]
    frame.paste(stock([(23, 51), (25, 46), (23, 41), (24, 30)], *arms))
    frame.stamp(43, 30, TENDRIL)
    return frame, [
        *BACKING, (4, 18, "big", DEEP), (33, 22, "big", MIDDLE), (5, 27, "big", MIDDLE),
        (19, 10, "big", MIDDLE), (36, 12, "big", MIDDLE), (28, 10, "right", SUNLIT),
        (9, 9, "big", SUNLIT), (0, 15, "left", SUNLIT), (34, 33, "right", SUNLIT),
        (28, 6, "young", SUNLIT), (2, 25, "young", SUNLIT),
    ]  # fmt: skip


def in_leaf(canvas: Canvas, leaves: list[Leaf], frame: int) -> Canvas:
    for number, (x, y, shape, tones) in enumerate(leaves):
        # Only a few top leaves lift at a time, so the breeze travels across the vine.
        stirred = tones != DEEP and (x // 12 + number % 2) % 4 == frame
        leaf = Canvas(*SIZE)
        leaf.stamp(x, y - stirred, LEAVES[shape].translate(str.maketrans("abc", tones)))
        # Each leaf has its own shadow, or together they would melt into a hedge.
        canvas.fill(((i + step, j + 1) for i, j in leaf.ink for step in (0, 1)), "f")
        canvas.paste(leaf)
    return canvas


def reshaped(train: Training, shapes: dict[str, str]) -> Training:
    frame, leaves = train()
    changed = [(x + 2, y + 1, shapes[shape], tones) for x, y, shape, tones in leaves if shape in shapes]
    return lambda: (train()[0], changed)


def breeze(train: Training, count: int) -> list[Canvas]:
    return [in_leaf(*train(), frame) for frame in range(count)]


def wilted() -> Canvas:
    """Laid over any vine, it turns the leaves brown."""
    places = [(x, y + x % 3) for y in (25, 16, 7) for x in (2, 9, 16, 22, 29, 36)]
    leaves: list[Leaf] = [(x, y, "big", DEEP if y > 9 and 8 < x < 30 else MIDDLE) for x, y in places]
    leaves += [(x, y, "limp", SUNLIT) for x, y in ((4, 32), (11, 12), (27, 11), (38, 31), (3, 17), (37, 15))]
    canvas = in_leaf(Canvas(*SIZE), leaves, -1)
    for left, flip in ((6, False), (31, True)):
        canvas.stamp(left, 47, "..lL....... .gGGl..lG.. gg.gGg.gGg.", flip)
    return canvas


def sprites() -> list[Sprite]:
    found: list[Sprite] = []
    for name, train in (("vine", wires), ("vine2", lattice), ("vine3", fan)):
        found += through_the_day(name, breeze(train, 4), {6: DUSK}, fps=3)
        # Sunset shares the daylight's picture.
        found.append(Sprite(f"{name}@5", found[-2].frames, fps=3))
    young = reshaped(wires, {"big": "left", "left": "young", "right": "young"})
    limp = reshaped(fan, {"big": "limp", "left": "limp", "right": "limp"})
    seasons = {
        "vine_spring": (young, swaps("fg gG Gl lL Lz"), DUSK),
        # Gold and olive, and dark in the middle, because red would hide a fox and brown a villager.
        "vine_autumn": (lattice, swaps("GI ly LY"), swaps("f% gf Gh lI Ly 86 75 65")),
        "vine_parched": (limp, swaps("fg gG GI lI L9"), swaps("f% g5 Gh lh LH 86 75 65")),
    }
    for name, (season, day, dusk) in seasons.items():
        found += through_the_day(name, breeze(season, 2), {1: day, 6: dusk}, fps=1)
    return found + through_the_day("vine_dry", [wilted()], {1: WILTED, 6: swaps("Le lD GD gd f#")})
