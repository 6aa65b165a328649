"""The last level's jar: thick glass in a gilded mount, with handles that rise on both sides of the spout."""

import math

from scenery_tools import Canvas, shade, through_the_day
from sprite import Sprite

from sprites.winepress import EMPTY_GLASS, GLASS, JUICE

WIDTH, HEIGHT = 44, 74
# The juice is a box, so that the game can clip it. Rows are counted from the top.
INSIDE, MOUTH, GOAL, FLOOR = 34, 14, 28, 68
LEFT = (WIDTH - INSIDE) // 2
HANDLE = """
    ...zzYY....
    ..zYyyYYy..
    .zYy...yYy.
    .zy..zY.YE.
    .zy.zRRyYE.
    .zy.YRryyE.
    .Yy..yyEE..
    .Yyy.......
    ..Yy.......
    ..YyE......
    ...YyE.....
    ...YyE.....
    ...YyE.....
    ..zYE......
    ..YyE......
    .zYE.......
    .YyE.......
    .YyE.......
    .YyyE......
    ..YyyE.....
"""
STAR = "....z.... ...zWY... zzzzWYYYy .zYYYYYy. ..YYYYy.. .YYyEyyE. .Yy...yE."
RIBBON = ".oR oRr .Rr oR. oR. .Rr .oR .oR oR. R.."


def gilded(canvas: Canvas, y: int, half: int, ramp: str) -> None:
    for x in range(-half, half):
        canvas.put(WIDTH // 2 + x, y, shade(ramp, 1 - abs((x + 0.5) / half + 0.45) * 0.65))


def mount() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for y in range(GOAL, FLOOR):
        wall = 4 if y < 48 else 3 if y < 57 else 2 if y < 63 else 1
        canvas.stamp(LEFT - wall, y, "CWWC"[-wall:])
        canvas.stamp(LEFT + INSIDE, y, "ccBB"[-wall:])
    gold, dull, enamel = "EyYz", "eEyY", "1bbB"
    top = [(12, gold), (12, dull), (10, enamel), (9, enamel), (9, enamel), (10, dull), (13, gold), (16, enamel)]
    top += [(18, enamel), (19, enamel), (20, enamel), (21, enamel), (21, gold), (21, dull)]
    foot = [(19, gold), (18, dull), (14, "DeeE"), (16, gold), (19, dull)]
    for first, rows in ((MOUTH, top), (FLOOR, foot)):
        for y, (half, ramp) in enumerate(rows, first):
            gilded(canvas, y, half, ramp)
    for x in (8, 14, 21, 28, 34):
        canvas.stamp(x, FLOOR, "nR Rr" if x % 7 else "CT Tt")
    for flip in (False, True):
        canvas.stamp(WIDTH - 11 if flip else 0, 2, HANDLE, flip)
    canvas.outline("#")
    # The outline would narrow the window on the juice.
    for x in (LEFT, LEFT + INSIDE - 1):
        for y in range(GOAL, FLOOR):
            del canvas.ink[x, y]
    for y in (GOAL, FLOOR - 1):
        for x in range(LEFT + 1, LEFT + INSIDE - 1):
            del canvas.ink[x, y]
    return canvas


def garland() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for left in (2, 22):
        for number, sag in enumerate((0, 2, 3, 3, 2, 0)):
            canvas.stamp(left + 3 * number, 20 + sag, (".lL. lGGl .gG.", "Ll.. GllG .gGg")[number % 2])
        canvas.stamp(left + 4, 22, ".W. WyW .W.")
        canvas.stamp(left + 11, 23, ".M. MzM .m.")
    canvas.stamp(1, 26, RIBBON)
    canvas.stamp(WIDTH - 4, 26, RIBBON, True)
    return canvas


def jar() -> Canvas:
    canvas = mount()
    canvas.paste(garland())
    star = Canvas(11, 9)
    star.stamp(1, 1, STAR)
    canvas.paste(star.outline("#"), 16, 18)
    for y in (38, 48, 58):
        length = 7 if y == 48 else 4
        canvas.rect(LEFT + INSIDE - length, y, length, 1, "y")
    for top, width, height in ((32, 2, 13), (47, 2, 2), (52, 1, 9)):
        canvas.rect(LEFT + 2, top, width, height, "W")
    return canvas


def jar_back() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for x in range(INSIDE):
        for y in range(GOAL, FLOOR):
            # A diamond cut, which the rising juice covers.
            cut = (x + y) % 12 == 0 or (x - y) % 12 == 0
            canvas.put(LEFT + x, y, "c" if x >= INSIDE - 2 or y >= FLOOR - 2 else "W" if cut else "C")
    return canvas


def juice(frame: int) -> Canvas:
    depth = FLOOR - GOAL
    canvas = Canvas(INSIDE, depth)
    canvas.columns(0, 0, depth, "Pqq" + "P" * (INSIDE - 8) + "p" * 5)
    canvas.fill(((INSIDE - 6, y) for y in range(0, depth, 2)), "p")
    canvas.rect(0, depth - 2, INSIDE, 2, "p")
    # Each bubble rises to where the next one began, so four frames loop.
    for x, start, shape in ((7, 3, "q"), (11, 11, ".q. q.Q .q."), (17, 6, "Y"), (21, 1, ".q. q.Q .q."), (26, 13, "Y")):
        for y in range(start - 16, depth + 16, 16):
            canvas.stamp(x + (frame + x) % 2, y - frame * 4, shape)
    return canvas


def juice_top(frame: int) -> Canvas:
    canvas = Canvas(INSIDE, 4)
    swell = (0, 1.4, 0.8, -0.8, -1.4, 0.6)[frame]
    for x in range(INSIDE):
        top = max(0, min(2, round(1 + swell * math.cos(x / (INSIDE - 1) * math.pi * (1 + frame % 3 // 2 * 2)))))
        canvas.rect(x, top, 1, 4, "P" if x < INSIDE - 5 else "p")
        canvas.stamp(x, top, "Q q")
    return canvas


def sprites() -> list[Sprite]:
    return [
        *through_the_day("great_jar", [jar()], GLASS),
        *through_the_day("great_jar_back", [jar_back()], EMPTY_GLASS),
        *through_the_day("great_juice", [juice(n) for n in range(4)], JUICE, fps=5),
        *through_the_day("great_juice_top", [juice_top(n) for n in range(6)], JUICE),
    ]
