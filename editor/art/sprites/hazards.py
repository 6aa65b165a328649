"""What costs or saves time: mud, water, brambles, the springy haystack and the scarecrow."""

import math
from random import Random

from figure_tools import inked, outline, parts, stack
from PIL import Image
from scenery_tools import Canvas, oval, shade, swaps, through_the_day
from sprite import Sprite, grid

SCARECROW_HEADS = parts(
    "asleep awake",
    """
    ......tTTt...... ......tTTt......
    .....tTTttf..... .....tTTttf.....
    .....RRRRrr..... .....RRRRrr.....
    .tTTTTtttttttff. .tTTTTtttttttff.
    ..yY88888877yy.. .YyY99999887yyY.
    ..Yy99998887yE.. ..Y9WW#99WW#7y..
    .y.89999988877.. .y.9WW#99WW#77.y
    ...8ddd98ddd77.. ...89999O88877..
    ...89999O88877.. ...89ddddddd77..
    ....889d8d877... ....88dRRRd77...
    .....888777..... .....88ddd7.....
    """,
)
COAT = grid(
    """
    ..yYyyEy.. .RRoyyRRr. RooRRRRRrr RoRRzRRRrr RoRRRRBBrr RRRRzRBcrr RRRRRRRRrr
    dDDDYDDDdd RoRRRRRRrr RRrRRrRRrr R.RyRYrE.r ..Yy.y.E.. ..y..y....
    """
)
ARMS = parts(
    "limp out up",
    """
    ............ ............ Y.y.........
    ............ ............ .YYy........
    ............ ............ yYoR........
    ............ Y........... ..ooRR......
    .........oRR .YyoooooooRR .e.RooRR....
    .......ooRRr yYyRRRRRRRRr 787.rRooRRRR
    ......oRRrr. y.errrrrrrr. 676...rrRRRr
    .....oRRr... ..e......... ........rrr.
    ....yRRr.... .787........ ............
    ...yYyr..... .676........ ............
    ...Y.y...... ............ ............
    """,
)
KEY = ".zY...zY. zYYY.zYYy zY.YYY.Yy YYYyYYYyy .yy.Y.yy. ....Yy... ....Yy... ....Yyy.."
KEY_TURNED = "...zYy... ...zYy... ...zYy... ...YYy... ....Yy... ....Yy... ....Yy... ....Yy..."


def scarecrow(head: str, left: str, right: str, nod: int) -> Image.Image:
    pole = grid("Ee " * 12 + "Dd")
    box = grid(".EEEEEe. EeyYyeDD EeYdyeDD EeyyEeDD eDDDDDDd")
    other_arm = ARMS[right].transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    layers = [(pole, 17, 25), (box, 14, 38), (ARMS[left], 2, 11), (other_arm, 22, 11)]
    return outline(stack((36, 44), *layers, (COAT, 13, 14), (SCARECROW_HEADS[head], 10, 3 + nod)))


def gauge(eighths: int) -> Image.Image:
    bar = Canvas(16, 3)
    bar.rect(0, 0, 16, 3, "5")
    bar.rows(0, 0, 2 * eighths, "zYy" if eighths > 2 else "OoR")
    return inked(bar.image())


def mud(frame: int) -> Canvas:
    """Its box starts four pixels above the ground, so that feet sink in."""
    rng = Random(3)
    pool = Canvas(64, 14)
    for x in range(64):
        end = min(x, 63 - x)
        top = 4 - min(2, end // 3)
        # It runs over the edge in drips and shines, or it would pass for a log.
        drip = (0, 0, 1, 4, 5, 4, 1, 0, 0, 0, 2, 3, 2, 0, 0, 0)[x % 16] * (end > 5)
        depth = 6 + min(2, end // 2) + drip
        pool.rows(x, top, 1, ("eDD" + "d" * 9)[: depth - top] + "#")
    for left in range(10, 52, 11):
        pool.stamp(left + rng.randint(0, 3), 3, rng.choice(("wWw.w", "w.ww", "Www")))
    for left, delay in ((18, 0), (41, 2)):
        pool.stamp(left, 0, (". .ee", ".ee. eWDd", "e..e .dd.", ".")[(frame + delay) % 4])
    return pool


def water(frame: int) -> Canvas:
    """Open between the ripples near the top, so that a wader's legs show through."""
    stream = Canvas(64, 32, wrap=True)
    for x in range(64):
        top = 1 + round(math.sin((x - frame * 4) * math.pi / 8) * 0.8)
        stream.rows(x, top, 1, "CcB")
        for y in range(top + 3, 32):
            if y > 9 or (x + y) % 2:
                stream.put(x, y, "B" if y < 15 or y < 19 and (x + y) % 2 else "b")
    rng = Random(2)
    for y in range(5, 31, 2):
        left, length = rng.randrange(32), rng.randint(3, 8)
        for start in (left, left + 32):
            stream.rect(start + frame * 8, y, length, 1, "c" if y < 16 else "B")
    return stream


def brambles() -> Canvas:
    rng = Random(7)
    thicket = Canvas(64, 24)
    thicket.foliage([(x, 21, 7, rng.randint(8, 12)) for x in range(8, 60, 8)], "%ffg", 3)
    # Crooked canes with long pale thorns, because smooth arcs read as wire.
    for number, left in enumerate((3, 26, 14, 38, 49, 20, 32, 44, 8, 55)):
        lean, top = (1, -1)[number % 2 if 8 < left < 49 else left > 30], rng.randint(4, 12)
        bends = [(left, 24), (left - lean, top + 7), (left + 3 * lean, top), (left + 8 * lean, top + 3)]
        for (x0, y0), (x1, y1) in zip(bends, bends[1:]):
            thicket.line(x0, y0, x1, y1, "mr r#")
        for x, y in bends[1:]:
            thicket.stamp(x - 2, y - 3, "9... .9.. .nM.", flip=rng.random() < 0.5)
    for left in range(7, 58, 10):
        thicket.stamp(left, rng.randint(12, 18), rng.choice((".gG gGg .g.", "Gg. gGg .gf")))
    return thicket.outline("#")


def haystack(frame: int) -> Canvas:
    """A bale on two cart springs. It bobs under its top, which stays where feet land."""
    rng = Random(5)
    bale = Canvas(44, 26)
    sag = (0, 1, 0, -1)[frame]
    for left in (7, 28):
        for top in range(14 + sag, 23, 3):
            bale.stamp(left, top, ".wWWwww6. w6.....56 .6666555.")
    bale.rows(3, 23, 38, "eD")
    for x, y in oval(22, 7.5, 25, 11):
        if 1 <= x < 43 and 1 <= y < 15 + sag:
            bale.put(x, y, shade("eEyyY", 1 - y / 17 - x / 200))
    for _ in range(90):
        x, y = rng.randint(2, 38), rng.randint(3, 13)
        bale.rect(x, y, rng.randint(2, 4), 1, shade("eEyYz", 1 - y / 15 + rng.uniform(-0.2, 0.2)))
    for left in (10, 32):
        bale.columns(left, 2, 13 + sag, "Rr")
    bale.stamp(18, 3, "...rr... ..rWWr.. .rWWWWr. rWWWWWWr rrrWWrrr ..rWWr.. ..rrrr..")
    bale.rows(2, 1, 40, "z")
    for y in range(3, 14, 2):
        bale.stamp(rng.randint(0, 2), y, "Yy" if y < 9 else "yE")
        bale.stamp(40 + rng.randint(0, 2), y, "yE" if y < 9 else "Ee")
    for x in range(3, 41, 3):
        bale.stamp(x, 13 + sag + rng.randint(0, 1), rng.choice(("y E", "E. .e", ".y E. E.")))
    return bale.outline("d")


def sprites() -> list[Sprite]:
    flail = (("up", "limp", 0), ("out", "out", -1), ("limp", "up", 0), ("out", "out", -1))
    splashes = (
        "......... ......... ...W.W... ..W...W.. .WC...CW.",
        "..W...W.. .W.....W. .C.....C. ......... C.......C",
        "W.......W ......... C.......C ......... .........",
    )
    stream = {5: swaps("CS"), 6: swaps("Cc cB Bb b1")}
    straw = {6: swaps("Yy yE Ee eD w4 62")}
    return [
        *through_the_day("mud", [mud(n) for n in range(4)], {}, fps=3, border=(8, 0, 8, 0)),
        *through_the_day("water", [water(n) for n in range(4)], stream, fps=5, border=(0, 20, 0, 0)),
        *through_the_day("brambles", [brambles()], {6: swaps("Gg gf")}, border=(8, 0, 8, 0)),
        *through_the_day("springy_haystack", [haystack(n) for n in range(4)], straw, (22, 13), 5),
        Sprite("scarecrow", [scarecrow("asleep", "limp", "limp", nod) for nod in (1, 2)], fps=1),
        Sprite("scarecrow_wound", [scarecrow("awake", *pose) for pose in flail], fps=9),
        Sprite("cue_key", [inked(grid(key)) for key in (KEY, KEY, KEY_TURNED)], (5, 3), 4),
        Sprite("cue_gauge", [gauge(eighths) for eighths in range(1, 9)], (9, 0)),
        Sprite("cue_ring_dot", [inked(grid("zY Yy"), "D")], (2, 2)),
        Sprite("straw", [grid(text) for text in ("z.. .Y. ..y", "... zYy ...")], (1, 1), 8),
        Sprite("wade", [grid(text) for text in splashes], (4, 3), 12),
    ]
