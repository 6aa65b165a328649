"""Old Russet's own press, its bellows and its jar. `schemes` lists them."""

import math
from random import Random

from scenery_tools import Canvas, arch, oval
from sprite import Sprite

from sprites.lands_tools import between, polygon
from sprites.schemes_tools import (
    BRASS, COPPER, IRON, OAK, RED, TEAL, add, add_grid, add_pipe, add_rope, add_shape, ball, barrel, gear, patch,
    rounded,
)  # fmt: skip

FOX_LABEL = """
    .d...........d. .dd.........dd. .dnO.......omd. .OnOO.....oomo. .OOOOOOOOoooo.. .OOOOOOooooooo.
    OO###Oooo###ooo OOOW#ooooW#oooR WWooooooooooo88 .WWWWoooooWW88. ..WWWWoooWW88.. ....WW###W8....
    ......W#8......
"""
SOCK = "WWWWW.... RRRRr.... WWWW8.... RRRRr.... WWWW8.... RRRRrr... WWWWWW8Tt RRRRRRrtt .rrrrrrt."
RAG = "W.W.. .WW.. WWWW8 RRRRr WWW88 RRRrr"
BRICKS = "RRRRRrRRRr rrrrr%rrrr RRrRRRRRrr rr%rrrrr%r"
BELLOWS = """
    zzzzzzzzzzzzzzzzzzzzzzzzzzzzz.......
    EEEEEEEEEEEEEEEEEEEEEEEEEeeeD.......
    .....rrrrrrrrrrrrrrrrrrrrr..........
    ...MMMMRRRRRRWWWRRRRRRRRRRRr........
    .MMnnMMMRRRRRWWWRRRRRRRRRRRRrr......
    ...rrrrrrrrWWWWWWWrrrrrrrrrr........
    .....rrrrrrrWWWWWrrrrrrrrrrYy.......
    ...MMMMRRRRRRWWWRRRRRRRRRRRYYYYy..Yy
    .MMnnMMMRRRRRRWRRRRRRRRRRRRyyyyyYYye
    ....rrrrrrrrrrrrrrrrrrrrrrreeeeD..eD
    EEEEEEEEEEEEEEEEEEEEEEEEEeeeD.......
"""
FLAT_BELLOWS = """
    ..zzzzzzzzzzzzzzzzzzzzzzzzzzz.......
    ..EEEEEEEEEEEEEEEEEEEEEEEeeYYYYy..Yy
    MnMMMMMRRRRRRRRRRRRRRRRRRRRyyyyyYYye
    RrrrrrrrrrrrrrrrrrrrrrrrrrreeeeD..eD
    ..EEEEEEEEEEEEEEEEEEEEEEEeeeD.......
"""
# How wide the jar is on each side of its middle, from the top down.
JAR_SHAPE = [(0, 19), (5, 19), (6, 16), (11, 16), (15, 23), (21, 27), (30, 28), (82, 28), (89, 26), (93, 22)]


def tower(scene: Canvas, frame: int) -> None:
    """Three barrels that rock out of step, under a funnel and what is left of an umbrella."""
    rock = (0, 1, 0, -1)[frame]
    add_pipe(scene, [(11, 72), (9, 36), (15 + rock, 12)], 1, 1, OAK)
    brolly = Canvas(40, 20)
    for x, y in oval(19, 14, 18, 12):
        panel = (x - 19) / (2 + y * 0.62)
        if y < 13 - 2 * math.sin(math.pi * (panel % 1)):
            brolly.put(x, y + (19 - x) // 7, ("RMr" if int(panel + 4) % 2 else "9W8")[2 if x > 26 else y < 6])
    patch(brolly, 9, 8, 5, 4, "#tT")
    add(scene, brolly, rock, 1)
    add(scene, barrel(42, 44, -0.04, OAK), -3, 123)
    add(scene, barrel(36, 36, 0.12, TEAL), 1 + rock, 86)
    add(scene, barrel(30, 28, -0.14, RED), 1 - rock, 58)
    funnel = Canvas(40, 30)
    for y in range(25):
        half = max(3, 17 - max(0, y - 4) * 0.85)
        for x in range(-round(half), round(half)):
            funnel.put(19 + x + (24 - y) // 6, y + x // 9 + 2, rounded("DDee" if y in (0, 4) else BRASS, x / half))
    add(scene, funnel, 4 - rock, 36)
    add_rope(scene, [(9, 58), (14, 66), (24, 70), (37, 67)])
    patch(scene, 12, 143, 12, 10, "#bB")
    add_grid(scene, 26, 148, ".yyY. ..y.. YYYye eeeye ...eD")
    scene.stamp(29, 154 + 3 * frame, "l lG" if frame else "l")
    add(scene, ball(7, 7, BRASS), 17 + rock, 101)
    scene.fill(oval(24 + rock, 108, 5, 5), "W")
    scene.stamp(25 + rock, 104, "RR. .RR ..R")
    scene.line(24 + rock, 108, 24 + rock + (-3, 1, 4, 2)[frame], 108 - (2, 4, 1, 3)[frame], "#")


def engine(scene: Canvas, frame: int) -> None:
    """A stove that turns the gears, and a concertina that squeezes a washtub."""
    add_pipe(scene, [(50, 168), (53, 125), (51, 80)], 2.5, 2.5, OAK)
    add(scene, gear(20, 8, frame / 4, BRASS), 40, 86)
    add(scene, gear(12, 6, -frame / 4, "567w"), 37, 119)
    add_pipe(scene, [(90, 82), (90, 106)], 2, 2, IRON)
    squeeze = (0, 4, 8, 4)[frame]
    folds = Canvas(28, 34)
    height = 20 + squeeze
    for y in range(height):
        pleat = y / height * 5 % 1
        half = round(8 + 4 * (1 - abs(2 * pleat - 1)))
        for x in range(-half, half):
            folds.put(14 + x, y, rounded("PqqQ" if pleat < 0.5 else "ppPP", x / half))
    for y in (0, height):
        folds.rows(1, y, 26, "eD")
    add(scene, folds, 76, 88)
    add_pipe(scene, [(90, 112 + squeeze), (90, 130)], 3, 3, IRON)
    for x in (58, 98):
        add_grid(scene, x, 167, BRICKS)
    add(scene, barrel(48, 42, 0.05, "1bbB", 5 - squeeze / 4), 52, 121)
    for x, y in ((66, 121), (100, 122), (73, 119)):
        if frame in (2, 3):
            add_grid(scene, x + (x - 88) // 8 * (frame - 2), y - 3 * (frame - 2), "Ll lG")
    door = Canvas(22, 18)
    door.fill(arch(0, 0, 22, 17), "y")
    door.fill(arch(2, 2, 18, 13), "#")
    for x in range(3, 19):
        flame = round(7 + 3 * math.sin(x * 1.3 + frame * math.tau / 4) - abs(x - 10.5) / 3)
        for up in range(flame):
            door.put(x, 14 - up, "zYyO"[up * 4 // flame])
    for x in (6, 10, 15):
        door.rect(x, 2, 1, 13, "5")
    add(scene, door, 72, 138)
    patch(scene, 97, 142, 7, 9, "YrR")


def still(scene: Canvas, frame: int) -> None:
    """The pipe climbs to a teapot, and reaches the jar by the longest way that he could think of."""
    add_pipe(scene, [(103, 128), (108, 112), (106, 84), (108, 60), (106, 44), (114, 35), (124, 36)], 2.6, 2.6, TEAL)
    gulp = ((107, 112), (106, 92), (108, 70), (106, 46))[frame]
    add(scene, ball(4, 5, TEAL), gulp[0] - 4, gulp[1] - 5)
    add_grid(scene, 105, 55, RAG)
    add_pipe(scene, [(110, 66), (124, 54), (132, 44)], 1.6, 1.6, OAK)
    add_pipe(scene, [(146, 36), (156, 31), (160, 18), (167, 15)], 4, 2.2, "1bBc")
    for turn in range(3):
        y = 15 + 10 * turn
        add_pipe(scene, [(171, y), (181, y + 1), (185, y + 5)], 2, 2, "rrRo")
    for turn in range(3):
        y = 20 + 10 * turn
        add_pipe(scene, [(185, y), (180, y + 5), (170, y + 8), (168, y + 5)], 2.2, 2.2, COPPER)
    add_pipe(scene, [(169, 48), (162, 53), (150, 52), (144, 56), (144, 61)], 2.2, 2.6, COPPER)
    add_pipe(scene, [(165, 15), (172, 15)], 2.8, 2.8, BRASS)
    add_grid(scene, 139, 61, "...yYye... ..yYYyee.. .yYYyyeeD. yYYyyyeeDD eDeDeDDdDd")
    add_grid(scene, 143, 67 + frame % 2 * 2, "Ll lG")
    pot = ball(16, 13, "1bBc")
    for x, y in ((7, 13), (15, 17), (23, 12), (15, 7)):
        pot.stamp(x, y, ".W. WYW .W.")
    add(scene, pot, 118, 21)
    lift = (0, 0, 2, 5)[frame]
    lid = "......yY...... ......ye...... ...BcccBBBb... .BcccBBBBBbbb. bbbbbbbbbbb111"
    add_grid(scene, 127, 17 - lift, lid)
    if lift:
        scene.stamp(122 - lift, 19 - lift, ".WW. WWWW WWWw .ww.")
    add_rope(scene, [(180, 46), (180, 52)])
    add_grid(scene, 178 + frame % 2, 53, SOCK)


def press(frame: int) -> Canvas:
    scene = Canvas(192, 172)
    engine(scene, frame)
    still(scene, frame)
    tower(scene, frame)
    add_pipe(scene, [(38, 96), (44, 88), (52, 80)], 1.6, 1.6, OAK)
    deck = Canvas(52, 6)
    deck.rows(0, 0, 52, "DeDDd")
    for x in (12, 27, 39):
        deck.stamp(x, 0, "d... d.7. d... d...")
    add(scene, deck, 46, 77)
    for number, x in enumerate(range(49, 78, 8)):
        flag = "aaaaab .aaab. .aaab. ..ab.." if (frame + number) % 4 < 2 else "aaaaab .aaaab ..aab. ...b.."
        add_grid(scene, x, 83, flag.translate(str.maketrans("ab", ("Tt", "Mm", "W8", "Oo")[number])))
    return scene


def bellows(flat: bool) -> Canvas:
    scene, bag = Canvas(40, 14), Canvas.of(FLAT_BELLOWS if flat else BELLOWS)
    add(scene, bag, 2, 13 - bag.height)
    return scene.outline("z")


def jar(level: float, swell: float = 0, lean: float = 0, width: int = 60) -> Canvas:
    scene, glass = Canvas(width, 96), Canvas(width, 96)
    surface, middle = 91 - level * 88, width // 2
    for y in range(94):
        half = between(JAR_SHAPE, y) + swell * math.sin(math.pi * max(0, y - 10) / 84)
        shift = round(lean * (94 - y) / 94)
        for x in range(-round(half), round(half)):
            across, depth = (x + 0.5) / half, y - surface - math.sin(x / 4 + level * 20)
            if y in (0, 5) or y > 90 or abs(x + 0.5) > half - 2:
                colour = "C" if across < 0.3 and y < 91 else "c" if across < 0.8 else "B"
            elif level and depth > 0:
                swirl = math.sin(y / 5.5 + 1.6 * math.sin(x / 7 + y / 13 + swell)) + (y - 50) / 130
                murk = "gGGl" if swirl < -0.72 else "fggG" if swirl < -0.3 else "ppPP" if swirl < 0.3 else "pPPq"
                colour = "L" if depth < 1.5 else "l" if depth < 3.5 else rounded(murk, across)
            else:
                colour = rounded("HiiC", across)
            if -0.8 < across < -0.72 and (22 < y < 60 or 64 < y < 70):
                colour = "W"
            glass.put(middle + x + shift, y + 1, colour)
    for x, y in ((-12, 82), (14, 76), (19, 52), (-6, 30), (10, 24), (3, 85)):
        if y > surface + 5:
            glass.stamp(middle + x, y, ".L. L.l .l.")
    add(scene, glass)
    label = Canvas(23, 21)
    label.rect(0, 0, 23, 21, "8")
    label.rect(0, 0, 22, 20, "z")
    label.stamp(4, 3, FOX_LABEL)
    label.stamp(18, 16, "zzzzD zzz98 zz998 z9998 D8888")
    add(scene, label, middle - 11 + round(lean / 2), 43)
    add_grid(scene, middle - 16 + round(lean), 9, "87" * 16 + " " + "76" * 16)
    scene.stamp(middle + 14 + round(swell), 23, "Sn...Sn nSn.Sns .nSSns. ..Ssn.. .SnnSs. Sns.nSs ss...ss")
    if swell:
        for x, y, way in ((-20, 70, 1), (17, 66, -1), (-8, 18, 1))[: round(swell) // 2 + 1]:
            scene.stamp(middle + x, y, "W..... .W.... .WW..W ...WW. ..W.W. ..W..W .W....", way < 0)
    return scene


def broken_jar() -> Canvas:
    scene, whole = Canvas(96, 40), jar(0.125)
    spill = Canvas(96, 40)
    spill.fill(oval(48, 40, 47, 4.5), "P")
    spill.fill([*oval(14, 39, 8, 2), *oval(82, 39, 7, 2)], "G")
    add(scene, spill)
    teeth = [(0, 72), (6, 60), (13, 77), (20, 70), (27, 81), (36, 68), (42, 79), (52, 64), (59, 76)]
    stump = Canvas(60, 40)
    for (x, y), colour in whole.ink.items():
        if colour != "#" and y > between(teeth, x):
            stump.put(x, y - 56, "W" if y < between(teeth, x) + 2 else colour)
    add(scene, stump, 18)
    add_shape(scene, polygon([(5, 38), (10, 28), (15, 38)]), "cCW")
    add_shape(scene, polygon([(66, 39), (68, 21), (89, 23), (87, 39)]), "8zz")
    scene.stamp(70, 24, FOX_LABEL)
    for x in (72, 79):
        scene.stamp(x, 29, "#o# o#o #o#")
    return scene


def burst(frame: int) -> Canvas:
    scene, rng, time = Canvas(160, 140), Random(5), (frame + 1) / 6
    add(scene, broken_jar(), 32, 100)
    splash = Canvas(160, 140)
    for number in range(22):
        angle, reach = math.pi * (-0.1 + 1.2 * (number * 7 % 22) / 21), rng.uniform(42, 70)
        far, ramp = reach * (0.45 + 0.55 * time**0.6), ("pPqQ", "pPPq", "gGlL", "pPqQ", "fgGl")[number % 5]
        x, y = 80 + far * math.cos(angle), min(133, 88 - far * 1.3 * math.sin(angle) + 46 * time**3)
        size = rng.uniform(4.5, 7.5) * (1.15 - time * 0.8)
        tail = (0.9, 0.9, 0.4, 0.15, 0.06, 0.03)[frame]
        root = (x + (80 - x) * tail, y + (88 - y) * tail - max(0, frame - 2) * 2)
        splash.limb([root, (x, y)], 6 if frame < 2 else 1, size * 0.45, ramp)
        splash.paste(ball(size, size, ramp), round(x - size), round(y - size))
    if frame < 3:
        for number in range(14):
            lump, out = (11, 9, 5)[frame], (20, 22, 28)[frame] * (1 - number / 16)
            left, top = 80 + out * math.cos(number * 2.4) - lump, 96 + 1.3 * out * math.sin(number * 2.4) - lump
            splash.paste(ball(lump, lump, "PPqq" if number % 3 else "gGGl"), round(left), round(top))
    add(scene, splash)
    if frame == 0:
        rays = [(step * math.tau / 18, 13 if step % 2 else 32) for step in range(18)]
        add_shape(scene, polygon([(80 + r * math.cos(a), 90 + r * math.sin(a)) for a, r in rays]), "zWW")
    for number in range(8):
        angle, far = math.pi * (0.03 + number / 7.5), 34 + 36 * time**0.6
        x, y = 80 + far * math.cos(angle), 84 - far * 1.15 * math.sin(angle) + 44 * time**3
        spins = [(number + frame * 0.9 + corner, r) for corner, r in ((0, 7), (2.3, 4), (4, 5))]
        add_shape(scene, polygon([(x + r * math.cos(a), y + r * math.sin(a)) for a, r in spins]), "cCW")
    return scene


def sprites() -> list[Sprite]:
    return []
