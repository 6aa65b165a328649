"""Trees, shrubs and flowers. They have no dark outline, which keeps them behind the actors."""

import math
from random import Random

from scenery_tools import PROP_DAY, PROP_DUSK, Blob, Canvas, oval, swaps, through_the_day
from sprite import Sprite


def cypress() -> Canvas:
    canvas = Canvas(22, 76)
    canvas.columns(9, 66, 10, "665")
    tiers: list[Blob] = [
        (11 + math.sin(y / 2.5), y, 0.8 + 7 * math.sin(math.pi * ((y - 3) / 72) ** 1.35) ** 0.8, 6)
        for y in range(65, 6, -5)
    ]
    canvas.foliage(tiers, "ggg", 1, "x x x")
    rng = Random(3)
    for x, y in sorted(canvas.ink):
        if y < 68 and rng.random() < 0.2:
            side = (x - 10.5) / (2 + y / 12) + rng.uniform(-0.35, 0.35) + 0.3 * math.sin(y / 1.7)
            canvas.stamp(
                x, y - 1, "x x x".replace("x", "G" if side < -0.4 else "g" if side < 0.35 else "f")
            )
    return canvas


def olive_tree() -> Canvas:
    canvas = Canvas(76, 80)
    canvas.foliage([(38, 30, 24, 12)], "fhh", 1)
    canvas.limb([(39, 60), (48, 54), (51, 45), (60, 38)], 3, 1, "5667")
    canvas.limb([(36, 60), (27, 53), (24, 45), (15, 38)], 2.6, 1, "5667")
    canvas.limb([(42, 82), (42, 72), (34, 62), (38, 50), (35, 34)], 4.5, 1.5, "5567")
    canvas.limb([(32, 82), (36, 74), (41, 65), (41, 56)], 3.5, 2, "5677")
    canvas.stamp(26, 77, "....76.............65 ..7766.............6655 776665555.......5556665")
    canvas.stamp(37, 66, ".7 75% 75% .5")
    boughs: list[Blob] = [
        (40, 11, 13, 8), (24, 17, 12, 8), (55, 19, 12, 8), (38, 23, 11, 7), (12, 30, 9, 7),
        (64, 31, 9, 7), (24, 35, 10, 7), (52, 36, 10, 6), (37, 37, 8, 5),
    ]  # fmt: skip
    canvas.foliage(boughs, "fggGlI", 4, "..x xx. x..")
    return canvas


def bush() -> Canvas:
    canvas = Canvas(36, 19)
    canvas.foliage([(17, 9, 9, 7), (27, 14, 7, 6), (8, 14, 6, 5), (18, 17, 8, 4)], "ggGl", 2)
    return canvas


def fox_bush() -> Canvas:
    canvas = Canvas(30, 24)
    canvas.foliage([(15, 9, 9, 7), (7, 16, 5, 8), (23, 16, 5, 8)], "%fgg", 6)
    canvas.fill(oval(15, 22, 6, 9), "%")
    canvas.fill(oval(15, 23, 4.5, 8), "#")
    for x, y in ((9, 13), (14, 11), (18, 13), (8, 4), (15, 2), (3, 11), (22, 9)):
        canvas.stamp(x, y, ".GG Ggf")
    return canvas


def sunflowers(frame: int) -> Canvas:
    canvas = Canvas(32, 36)
    head = (
        "..Y.Y.y.. .YYYYyyy. YYYeDDyyE .YeDeDDy. YYDeDDdyE .yDDDddy. yyyDddyEE .yyyyEEE. ..y.E.E.."
    )
    for number, (x, top) in enumerate(((16, 0), (6, 9), (25, 13))):
        sway = (0, 1, 0, -1)[(frame + number) % 4]
        canvas.line(x + sway, top + 8, x, top + 14, "G")
        canvas.line(x, top + 14, x + (16 - x) // 4, 35, "Gg")
        for count, y in enumerate(range(top + 11, 32, 5)):
            left = count % 2 == 0
            canvas.stamp(x - 4 if left else x + 1, y, ".llG. lGGGg Gg...", flip=not left)
        canvas.stamp(x - 4 + sway, top, head)
    return canvas


def lavender() -> Canvas:
    rng = Random(2)
    canvas = Canvas(26, 15)
    canvas.fill(oval(13, 15, 9, 5), "h")
    for spread in (-11, 11, -8, 8, -5, 5, -2, 1, -6, 3):
        top = rng.randint(0, 3) + spread * spread // 22
        canvas.line(12 + spread // 2, 14, 12 + spread, top + 4, rng.choice("gH"))
        canvas.stamp(12 + spread, top, "4. 43 33 32")
    return canvas


def poppies() -> Canvas:
    canvas = Canvas(24, 13)
    for x, top in ((2, 5), (8, 1), (13, 6), (19, 3)):
        canvas.line(x + 1, top + 3, x + 1 + (11 - x) // 5, 12, "g")
        canvas.stamp(x - 1, 10, "G...G .G.G. .gGg.")
        canvas.stamp(x - 1, top, ".oR. oRrR .RR.")
    return canvas


def ivy(strands: tuple[int, ...], seed: int) -> Canvas:
    rng = Random(seed)
    canvas = Canvas(len(strands) * 4 + 6, max(strands) + 4)
    for number, length in enumerate(strands):
        x = 4 + number * 4
        canvas.rect(x, 0, 1, length + 3, "g")
        for y in range(length - 1, -2, -3):
            leaf = rng.choice(("lG.G GGGg .Gg.", "Gg.g gggf .gf.", ".lG lGg .g."))
            canvas.stamp(x - 1 - y % 2 * 2 + rng.randint(0, 1), y, leaf)
    return canvas


def sprites() -> list[Sprite]:
    looks = {6: PROP_DUSK}
    still = {
        "cypress": cypress(),
        "olive_tree": olive_tree(),
        "bush": bush(),
        "lavender": lavender(),
        "poppies": poppies(),
    }
    found = through_the_day(
        "sunflowers", [sunflowers(n) for n in range(4)], {6: PROP_DUSK | swaps("YE Ee")}, fps=2
    )
    found += through_the_day("fox_bush", [fox_bush()], {6: swaps("Gh")})
    for name, canvas in still.items():
        found += through_the_day(name, [canvas], {1: PROP_DAY | swaps("34 23"), **looks})
    for name, canvas in (("ivy", ivy((9, 22, 14, 28, 7), 1)), ("ivy2", ivy((6, 15, 9, 4), 2))):
        found += through_the_day(name, [canvas], looks, anchor=(canvas.width // 2, 0))
    return found
