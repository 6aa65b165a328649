"""What grows in each season. Like all scenery, it has no dark outline and nothing that passes for fruit."""

import math
from random import Random

from scenery_tools import PROP_DUSK, Blob, Canvas, Point, curve, oval, swaps, through_the_day
from sprite import Sprite

from sprites.terrain import grass

SHEAF = """
    ...9..9.9..9.... .9.99.9998.98.8. .9999E99E998988. 9.9E999998E8888. .999E9E989E8E8.8 ..89989898E8E8..
    ...8989898E8E... ....89898E8E.... .....8988EE..... .....eeee77..... .....7eee76..... .....9898EE.....
    ....98988E8E.... ....98989E8E.... ...9898898E8E... ...9898988E8E... ..98988988E8EE.. ..9898898E88EE..
    .989889889E88EE. .8.88.88E8.E8.E.
"""


def bare_tree(width: int, height: int, girth: float, boughs: list[list[Point]]) -> Canvas:
    tree, middle = Canvas(width, height), width // 2
    for bough in boughs:
        tree.limb(bough, girth / 2, 0.7, "6778")
    trunk: list[Point] = [(middle, height + 2), (middle - 1, height - 14), (middle + 1, height - 32)]
    tree.limb(trunk, girth, girth / 2, "6778")
    return tree


def almond_tree() -> Canvas:
    forks: list[list[Point]] = [[(27, 50), (18, 40), (12, 28)], [(28, 46), (38, 38), (44, 26)], [(29, 34), (26, 16)]]
    tree = bare_tree(56, 64, 3, forks)
    boughs: list[Blob] = [(28, 11, 11, 8), (16, 18, 9, 7), (40, 17, 9, 7), (10, 29, 7, 6), (46, 28, 7, 6)]
    tree.foliage([*boughs, (28, 25, 10, 6)], "MnnnSW", 3, ".x. xxx .x.")
    return tree


def dead_tree() -> Canvas:
    return bare_tree(48, 56, 3.6, [
        [(23, 40), (13, 33), (9, 22), (3, 18)], [(24, 34), (34, 28), (37, 16), (44, 11)],
        [(25, 26), (21, 15), (25, 3)], [(11, 28), (14, 20), (13, 13)], [(34, 28), (41, 28), (45, 24)],
        [(22, 18), (29, 13), (31, 7)],
    ])  # fmt: skip


def oak() -> Canvas:
    tree = bare_tree(76, 72, 6.5, [[(37, 54), (24, 46), (16, 36)], [(39, 52), (52, 46), (60, 36)]])
    tree.stamp(36, 57, ".66. 6556 6556 .66.")
    boughs: list[Blob] = [(38, 13, 15, 10), (22, 20, 13, 9), (54, 20, 13, 9), (13, 33, 10, 8), (63, 33, 10, 8)]
    tree.foliage([*boughs, (29, 34, 12, 8), (47, 33, 12, 9)], "hhHHiI", 7)
    return tree


def palm() -> Canvas:
    tree = Canvas(52, 68)
    tree.limb([(24, 70), (23, 48), (27, 16)], 3, 1.8, "6778")
    for x, y in list(tree.ink):
        if (y + x // 3) % 5 == 0:
            tree.put(x, y, "6")
    fronds = ((-15, 0, 15), (14, 0, 16), (-24, 6, 5), (22, 6, 6), (-17, 12, -9), (16, 12, -9), (2, 9, -14))
    for reach, rise, droop in fronds:
        path = curve([(27, 16), (27 + reach * 0.55, 16 - rise), (27 + reach, 16 + droop)])
        for step, (across, down) in enumerate(path):
            hang = round(5 * math.sin(math.pi * step / len(path))) - round(across) % 2 * 2
            tree.rect(round(across), round(down), 1, hang + 1, "H" if rise > 3 else "h")
            tree.put(round(across), round(down), "i" if rise > 3 else "H")
    return tree


def tulips() -> Canvas:
    bed = Canvas(26, 13)
    for x, top, petals in ((2, 3, "nM"), (8, 0, "zY"), (14, 4, "nM"), (20, 1, "Sn")):
        bed.rect(x + 1, top + 4, 1, 9, "h")
        bed.stamp(x - 1, 8, "H.... HH..H .H.Hh .HhH. ..hh.")
        bed.stamp(x - 1, top, "a.a.b aaabb aaabb .abb.".translate(str.maketrans("ab", petals)))
    return bed


def wheat(frame: int) -> Canvas:
    field, rng = Canvas(48, 18, wrap=True), Random(2)
    for stalk, ear, low in (("7", "8 88 E8 88 E", 0), ("8", "9 99 89 98 8", 4)):
        for x in range(low // 4, 48, 3):
            top, sway = low + rng.randint(0, 3), (x // 12 + frame) % 2
            field.rect(x, top + 4, 1, 18, stalk)
            field.stamp(x + sway - 1, top, ear)
    return field


def pumpkins() -> Canvas:
    """Buff, because an orange one would be taken for a fox."""
    heap = Canvas(32, 15)
    for cx, cy, rx in ((19, 8.5, 9), (7, 11, 6), (27, 12, 4)):
        for x, y in oval(cx, cy + 1, rx, rx * 0.66):
            rib = round(abs(x + 0.5 - cx) + (y - cy - 1) ** 2 / 14) % 4 == 2
            shaded = y > cy + rx / 2 or x > cx + rx - 2
            heap.put(x, y, "e" if shaded else "E" if rib else "S" if x + y < cx + cy - 5 else "s")
        heap.stamp(cx - 1, round(cy - rx * 0.66) - 1, ".H hh")
    return heap


def bare_grass(frame: int, litter: str) -> Canvas:
    """The same tufts, with something else lying where the flowers were."""
    tufts = grass(frame)
    tufts.ink = {at: letter for at, letter in tufts.ink.items() if letter in "Gl"}
    for left in (16, 43, 57, 75):
        tufts.stamp(left - 1, 4, litter)
    return tufts


def sprites() -> list[Sprite]:
    dusk = PROP_DUSK | swaps("iH Hh hf 75 6% 86 93 S3 W4 n3 M2 s6 E5 e% z4 Y3")
    still = {"almond_tree": almond_tree(), "dead_tree": dead_tree(), "oak": oak(), "palm": palm()}
    still |= {"tulips": tulips(), "sheaf": Canvas.of(SHEAF), "pumpkins": pumpkins()}
    found = [sprite for name, canvas in still.items() for sprite in through_the_day(name, [canvas], {6: dusk})]
    found += through_the_day("wheat", [wheat(0), wheat(1)], {1: swaps("78 8y 9z"), 6: dusk}, fps=1)
    dry = [bare_grass(n, ".87. 8776") for n in range(4)]
    fallen = [bare_grass(n, ".yE. ERRe") for n in range(4)]
    found += through_the_day("dry_grass", dry, {1: swaps("GE l9"), 6: dusk | swaps("G5 l6")}, fps=3)
    return found + through_the_day("autumn_grass", fallen, {1: swaps("Ge ly"), 6: dusk | swaps("G5 l6")}, fps=3)
