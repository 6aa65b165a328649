"""What the mill stream is built from: earth banks, birch logs, reeds and toadstools."""

import math
from random import Random

from scenery_tools import PROP_DUSK, Canvas, oval, swaps, through_the_day
from sprite import Sprite

from sprites.terrain import REPEAT, stone

TOADSTOOLS = """
    ...RRRr......... .RR9RRRrr....... RRRRRR9Rrr...... R9RRRRRrrr..RRr. .rrrrrrrr..R9Rrr
    ....87.....rrrrr ....87.......87. ...887.......87.
"""


def bank() -> Canvas:
    rng = Random(3)
    earth = Canvas(REPEAT, 64, wrap=True)
    earth.rect(0, 0, REPEAT, 64, "d")
    # Clods, lit from above and thinning with depth, so that the bank sinks into shadow.
    for top in range(58, 8, -5):
        for left in range(top % 2 * 4, REPEAT, 8):
            if rng.random() < 1.25 - top / 48:
                cx, cy, rx = left + rng.randint(0, 3), top + rng.randint(0, 2), rng.uniform(3, 6)
                earth.fill(oval(cx + 1, cy + 1, rx, 3), "d")
                earth.fill(oval(cx, cy, rx, 2.6), "D")
                if top < 30 and rng.random() < 0.5:
                    earth.rect(cx - 2, cy - 2, rng.randint(2, 4), 1, "e")
    for left in range(0, REPEAT, 16):
        x, y = left + rng.randint(0, 8), rng.choice((16, 22, 34, 40, 52))
        earth.fill(oval(x + 5, y + 4, 6, 3.5), "%")
        stone(earth, x, y, rng.randint(7, 11), rng.randint(5, 6), rng)
    for left in (9, 47, 70, 108):
        sway = rng.choice((-1, 1))
        earth.limb([(left, 5), (left + 3 * sway, 13), (left, 19), (left + 6 * sway, 27)], 1.6, 0.6, "deE")
    for letter, base in (("#", 6), ("g", 5), ("G", 3), ("l", 2)):
        earth.rect(0, 0, REPEAT, base + 1, letter)
        for x in range(0, REPEAT, 4):
            earth.stamp(x, base + 1, rng.choice(("xxx .x", "xx", "xxxx .xx")).replace("x", letter))
    for x in range(0, REPEAT, 5):
        earth.stamp(x, rng.randint(2, 5), rng.choice(("yy. .EE", ".OO oo.", "Yy", ".")))
    earth.rows(0, 0, REPEAT, "@@")
    whole = Canvas(REPEAT + 16, 64)
    for shift in (-REPEAT, 0, REPEAT):
        whole.paste(earth, 8 + shift)
    # Boulders hold each end against the water.
    for left in (0, REPEAT + 8):
        whole.rect(left, 8, 8, 56, "%")
        for top in range(8, 64, 8):
            stone(whole, left, top, 8, 7, rng)
    return whole


def log() -> Canvas:
    rng, trunk = Random(5), Canvas(REPEAT + 16, 12)
    trunk.rows(1, 0, trunk.width - 2, "@@98DDd#")
    for left in range(9, REPEAT + 4, 7):
        mark = rng.choice(("ddd .d.", "dd", "dddd", "..dd ddd."))
        trunk.stamp(left + rng.randint(0, 2), rng.randint(2, 3), mark)
        trunk.rect(left + rng.randint(0, 3), 4, 3, 1, "e")
    for left in (24, 88):
        trunk.stamp(left, 1, "EeEe EeEe eDeD eDeD DdDd DdDd dddd .e.. .e.. .D..")
    trunk.stamp(52, 5, ".GlG.Gl. gGGgGGgG .gfg.gf. ..g...g. ..g.....")
    trunk.stamp(112, 6, "6%... .6%.. .yYy. yOOo. .oo..")
    end = "d@@@@ dSSE@ dSeS9 dSeE8 dSSED dEEeD .dddd ..###"
    trunk.stamp(0, 0, end)
    trunk.stamp(trunk.width - 5, 0, end, flip=True)
    return trunk


def maple(ramp: str, seed: int) -> Canvas:
    tree = Canvas(64, 78)
    tree.limb([(32, 80), (30, 58), (33, 30)], 3.4, 1.6, "5667")
    tree.limb([(30, 56), (22, 44), (16, 36)], 1.8, 1, "566")
    tree.limb([(31, 50), (42, 42), (48, 34)], 1.8, 1, "566")
    boughs = [(15, 34, 12, 9), (48, 33, 13, 9), (22, 20, 13, 10), (42, 18, 13, 10), (32, 12, 12, 9)]
    tree.foliage([*boughs, (32, 30, 11, 8)], ramp, seed)
    return tree


def reeds(frame: int) -> Canvas:
    clump = Canvas(22, 24)
    for number, (x, top) in enumerate(((4, 6), (9, 1), (13, 8), (17, 4))):
        sway = (0, 1, 0, -1)[(frame + number) % 4]
        clump.line(x + sway, top, 8 + number * 2, 23, "g")
        clump.line(8 + number * 2, 23, x * 2 - 11 + number, 13, "G")
        clump.stamp(x + sway, top + 1, "eD eD Dd Dd")
    return clump


def pumpkins() -> Canvas:
    """Pale gourds: an orange one would be taken for a fox."""
    heap = Canvas(26, 13)
    for cx, cy, rx, ramp in ((8, 8, 8, "hHi"), (19, 9.5, 6, "789")):
        for x, y in oval(cx, cy, rx, rx * 0.62):
            rib = (x - cx) % 4 == 2 or y > cy + 2
            heap.put(x, y, ramp[0 if rib else 2 if x + y < cx + cy - 1 else 1])
        heap.stamp(cx - 1, round(cy - rx * 0.62) - 2, ".D Dd")
    return heap


def sprites() -> list[Sprite]:
    turf = {1: swaps("@L"), 5: swaps("@Y"), 6: swaps("@L lG Gg gf Dd d# eD 83 72 65 5% yE Oe oD Ee")}
    bark = {1: swaps("@W"), 5: swaps("@z 9S 8s"), 6: swaps("@9 94 83 72 61 5% SE Ee eD")}
    dusk = {6: PROP_DUSK}
    leaves = [Canvas.of(text) for text in ("yY. .yE", ".y. .E.", ".Yy Ey.", "... yE.")]
    return [
        *through_the_day("bank", [bank()], turf, border=(8, 16, 8, 0)),
        *through_the_day("birch_log", [log()], bark, border=(8, 0, 8, 0)),
        *through_the_day("maple", [maple("eEyyY", 2)], {1: swaps("e7 Es ys YS 56 67"), 6: swaps("e% E5 y6 Y7 5% 65 76")}),
        *through_the_day("reeds", [reeds(n) for n in range(4)], dusk, fps=2),
        *through_the_day("toadstools", [Canvas.of(TOADSTOOLS)], dusk),
        *through_the_day("gourds", [pumpkins()], dusk),
        *through_the_day("blown_leaf", leaves, dusk, fps=5),
    ]
