"""Rock to stand on, and things that are built about the estate. Only the rock has a bright top edge."""

import math
from random import Random

from scenery_tools import Canvas, arch, oval, swaps, through_the_day
from sprite import Sprite

REPEAT = 96


def platform(face: Canvas, top: str, edges: str) -> Canvas:
    """Gives a repeating rock face its ends and its lip. "@" is the lip, which stays bright at dusk."""
    whole, rng = Canvas(REPEAT + 16, face.height), Random(1)
    face.rows(0, 0, REPEAT, top)
    for x in range(0, REPEAT, 6):
        face.rect(x + rng.randint(0, 2), 2, rng.randint(1, 4), 1, "@")
        face.stamp(x, len(top) - 1, rng.choice(("aaa bab .b.", "aa bb", ".")).translate(str.maketrans("ab", top[-2:])))
    for shift in (-REPEAT, 0, REPEAT):
        whole.paste(face, 8 + shift)
    whole.columns(0, 2, face.height, edges[:2])
    whole.columns(whole.width - 2, 2, face.height, edges[2:])
    return whole


def sandstone() -> Canvas:
    face = Canvas(REPEAT, 48, wrap=True)
    for x in range(REPEAT):
        wave = math.sin(x * math.tau / REPEAT) + 0.6 * math.sin(x * math.tau / 32)
        for y in range(48):
            face.put(x, y, "SssssssssEeSssssEEeSsssssssEEEEe"[round(y + wave) % 32])
    # Upright cracks part each bed into blocks, or the beds would pass for the grain of a plank.
    for top, height, lefts in ((0, 10, (8, 37, 70)), (11, 7, (20, 49, 63, 88)), (19, 12, (3, 31, 57, 79))):
        for left in lefts:
            for y in range(top, top + height):
                for shift in (0, 32):
                    face.stamp(left + (y + left) // 4 % 2, y + shift, "EeS")
            for shift in (0, 32):
                face.stamp(left + 7, top + 3 + shift, ("E..E ..E.", "EE. ..E", "SS")[left % 3])
    return platform(face, "@@yEEeD", "DSeD")


def dark_rock() -> Canvas:
    face, rng = Canvas(REPEAT, 48, wrap=True), Random(5)
    corners = [(x, y) for x in range(0, REPEAT, 16) for y in (0, 16)]
    middles = [(x + rng.randint(0, 9) + y // 2, y + rng.randint(0, 8)) for x, y in corners]

    def slab(x: int, y: int) -> int:
        # The slabs repeat every 32 rows, as the platform does below its lip.
        gaps = [((x - i + 48) % REPEAT - 48, (y - j + 16) % 32 - 16) for i, j in middles]
        return min(range(len(gaps)), key=lambda n: math.hypot(*gaps[n]))

    slabs = {(x, y): slab(x, y) for x in range(-1, REPEAT + 2) for y in range(-1, 51)}
    for x in range(REPEAT):
        for y in range(48):
            here = slabs[x, y]
            crack = here != slabs[x + 1, y] or here != slabs[x, y + 1]
            lit = here != slabs[x, y - 1] or here != slabs[x - 1, y]
            face.put(x, y, "#" if crack else "6" if lit else "%" if here != slabs[x + 1, y + 3] else "5")
    return platform(face, "@@4435#", "#6%#")


def boulder() -> Canvas:
    rock = Canvas(40, 24)
    for cx, base, rx, ry in ((17, 16, 16, 16), (33, 21, 7, 8)):
        for x, y in oval(cx, base, rx, ry):
            across, down = (x - cx) / rx, (y - base) / ry
            if abs(across) + abs(down) < 1.36:
                dark = across > 0.3 + down * 0.2 or y > 21
                rock.put(x, y, "6" if dark else "8" if down < -0.55 - across * 0.4 else "7")
    rock.stamp(10, 11, "6... .6.. .6.. ..66 ...6")
    rock.stamp(1, 20, "..H.i.. .HiHH.H HHhHHhH hHhhHhh")
    return rock


def tent() -> Canvas:
    canvas = Canvas(60, 48)
    canvas.stamp(29, 0, "6MMM.. 6MMMMm 6Mmm.. 6 6 6 6")
    for x in range(5, 55):
        canvas.rect(x, 24, 1, 24, ("9n" if x < 42 else "8M")[x // 5 % 2])
    canvas.rows(5, 25, 50, "888")
    for y in range(29, 48):
        half = 1 + (y - 29) ** 2 // 44
        canvas.rect(29 - half, y, 2 * half + 2, 1, "8")
        canvas.rect(30 - half, y, 2 * half, 1, "6")
    for y in range(6, 26):
        half = min(30, 1.5 + 28.5 * ((y - 6) / 16) ** 1.4)
        for x in range(round(30 - half), round(30 + half)):
            if y < 24 or x % 6 in ((1, 2, 3, 4), (2, 3))[y - 24]:
                canvas.put(x, y, ("9M" if x < 30 + half * 0.6 else "8m")[int((x + 0.5 - 30 + half) / half * 5) % 2])
    return canvas


def watchtower() -> Canvas:
    tower, rng = Canvas(36, 76), Random(2)
    for y in range(24, 76):
        half = 10 + (y - 24) // 14
        for x in range(18 - half, 18 + half):
            joint = y % 5 == 3 or (x + y // 5 % 2 * 4) % 8 == 0
            tower.put(x, y, "876"[(x > 12 + half) + (joint and rng.random() < 0.6)])
    tower.fill(arch(13, 62, 9, 14) | arch(16, 38, 4, 9), "6")
    for x in (6, 17, 28):
        tower.columns(x, 12, 12, "76")
    tower.rows(6, 19, 24, "7")
    tower.rows(4, 23, 28, "776")
    for y in range(13):
        for x in range(17 - y * 4 // 3, 19 + y * 4 // 3):
            tower.put(x, y, "e" if y == 12 else "E" if y % 3 == 0 or x > 18 + y // 2 else "s")
    return tower


def beehive() -> Canvas:
    hive = Canvas(20, 24)
    for x, y in oval(10, 17, 8, 14):
        if y < 18:
            hive.put(x, y, "e" if y % 3 == 2 and x > 6 else "E" if y % 3 == 2 or x > 13 else "9" if x < 7 else "8")
    hive.stamp(8, 15, ".66. 6556 6556")
    hive.stamp(1, 18, "777777777777777776 .6666666666666666." + " ..76..........76.." * 4)
    for x, y in ((1, 3), (16, 1)):
        hive.stamp(x, y, ".W. y6y")
    return hive


def trellis() -> Canvas:
    laths = Canvas(32, 32, wrap=True)
    for slope in (1, -1):
        for shift, letter in ((1, "7"), (0, "8")):
            laths.fill(((x, y) for x in range(32) for y in range(32) if (y + slope * x) % 16 == shift), letter)
    return laths


def sprites() -> list[Sprite]:
    sand = {1: swaps("@z"), 6: swaps("@z y8 S7 s6 E5 e% D#")}
    rock = {1: swaps("@W"), 6: swaps("@w 43 32 62 51")}
    dusk = {6: swaps("93 82 75 6% 5# n3 M2 m1 s6 E5 e% Hh hf iH W4 yE")}
    props = {"boulder": boulder(), "tent": tent(), "watchtower": watchtower()}
    props |= {"beehive": beehive(), "trellis": trellis()}
    return [
        *through_the_day("sandstone", [sandstone()], sand, border=(8, 16, 8, 0)),
        *through_the_day("dark_rock", [dark_rock()], rock, border=(8, 16, 8, 0)),
        *(sprite for name, canvas in props.items() for sprite in through_the_day(name, [canvas], dusk)),
    ]
