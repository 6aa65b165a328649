"""Three old vines. Each arches over an empty spot, where the game hangs its cluster."""

from scenery_tools import Canvas, Point, swaps, through_the_day
from sprite import Sprite

# Five-lobed leaves, in tones a (shadow) to c (light).
BIG = "...cc... .c.ccb.b cccbbbbb .cbbcbba ccbbbbba .bbabbaa ..a.ba.."
SMALL = "..c.. ccbbb .cbba cbbaa ..a.."
DEEP, MIDDLE, SUNLIT = "fgg", "gGl", "GlL"

Leaf = tuple[int, int, str, str]
CROWN: list[Leaf] = [
    (3, 6, BIG, DEEP), (10, 4, BIG, DEEP), (18, 5, BIG, DEEP), (26, 5, BIG, DEEP),
    (33, 7, BIG, DEEP), (2, 11, BIG, DEEP), (33, 13, BIG, DEEP), (14, 2, BIG, DEEP),
    (29, 9, BIG, MIDDLE), (6, 9, BIG, MIDDLE), (23, 1, BIG, MIDDLE), (31, 3, BIG, MIDDLE),
    (1, 7, SMALL, SUNLIT), (5, 2, BIG, SUNLIT), (14, 1, BIG, SUNLIT), (20, 6, SMALL, MIDDLE),
    (26, 4, SMALL, SUNLIT), (12, 7, SMALL, MIDDLE), (37, 10, SMALL, MIDDLE),
]  # fmt: skip
# The trunk's path, and the leaves that make each vine its own.
VINES: dict[str, tuple[list[Point], list[Leaf]]] = {
    "vine": (
        [(19, 43), (17, 37), (10, 34), (9, 28), (11, 22), (10, 16), (17, 11), (32, 11)],
        [
            (35, 19, SMALL, MIDDLE),
            (34, 24, SMALL, SUNLIT),
            (2, 17, SMALL, SUNLIT),
            (3, 29, SMALL, MIDDLE),
        ],
    ),
    "vine2": (
        [(25, 43), (27, 38), (34, 34), (33, 27), (35, 21), (32, 14), (24, 11), (10, 12)],
        [
            (2, 16, BIG, MIDDLE),
            (4, 23, SMALL, SUNLIT),
            (36, 27, SMALL, MIDDLE),
            (10, 0, SMALL, SUNLIT),
            (28, 0, BIG, SUNLIT),
        ],
    ),
    "vine3": (
        [(12, 43), (13, 37), (9, 31), (11, 25), (8, 19), (13, 12), (24, 11), (35, 14)],
        [
            (34, 17, BIG, SUNLIT),
            (36, 24, SMALL, MIDDLE),
            (35, 33, SMALL, MIDDLE),
            (1, 16, SMALL, MIDDLE),
        ],
    ),
}


def vine(trunk: list[Point], extra: list[Leaf], frame: int) -> Canvas:
    canvas = Canvas(44, 42)
    for left in (4, 37):
        canvas.columns(left, 5, 37, "EeD")
        canvas.stamp(left, 30, "988 DDd 887")
    canvas.rows(1, 9, 42, "eD")
    wood = Canvas(44, 42)
    wood.limb(trunk, 2.7, 1.0, "dDDe")
    foot = int(trunk[0][0])
    wood.stamp(foot - 5, 40, "..eD...DD. eDDdDDdDDd")
    for x, y in trunk[1:5]:
        wood.stamp(int(x) - 1, int(y), "e. dd")
    canvas.paste(wood.outline("d"))
    crown = Canvas(44, 42)
    for number, (x, y, shape, tones) in enumerate(CROWN + extra):
        # Only a few top leaves lift at a time, so the breeze travels across the vine.
        stirred = tones != DEEP and (x // 11 + number % 2) % 4 == frame
        leaf = shape.translate(str.maketrans("abc", tones))
        jitter = (number * foot) % 3 - 1 if 7 < x < 30 else 0
        crown.stamp(
            x + jitter + stirred,
            y + 1,
            shape.translate(str.maketrans("abc", "fff" if tones == DEEP else "ggg")),
        )
        crown.stamp(x + jitter + stirred, y, leaf)
    for x, y in crown.rim():
        canvas.put(x, y, "g" if crown.get(x, y + 1) and not crown.get(x, y - 1) else "f")
    canvas.paste(crown)
    # A tendril and some weeds at the foot soften the arch.
    canvas.stamp(0 if foot > 20 else 39, 22, "..gg. .g..g .g.Gg ..g.. ...g.", flip=foot > 20)
    canvas.stamp(2 if foot > 15 else 34, 38, ".l...l .G.l.G G.GG.g .gGgg.")
    return canvas


def sprites() -> list[Sprite]:
    looks = {6: swaps("Ll lG Gg gf f# Ee eD Dd d# 97 86")}
    found: list[Sprite] = []
    for name, (trunk, extra) in VINES.items():
        found += through_the_day(name, [vine(trunk, extra, n) for n in range(4)], looks, fps=3)
    return found
