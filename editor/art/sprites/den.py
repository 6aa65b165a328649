"""The crop at a glance: the foxes' burrow with what they stole, and the villagers' larder with what is spare."""

import math

from lettering_tools import blank, box, centred, disc, grown, layered, mirrored, outlined, paint, put, sheet
from PIL import Image
from sprite import Sprite

from sprites.emblems import emblems

ART = sheet("den.txt")
WIDTH, HEIGHT, FLOOR = 116, 29, 26
LANTERN = (84, 3)


def burrow() -> Image.Image:
    def inside(x: int, y: int) -> bool:
        roof = 3 + (math.sin(x / 4.3) + math.sin(x / 9) > 0.8 and x < 80)
        corner = max(0, 8 - min(x - 3, WIDTH - 4 - x))
        return 3 <= x < WIDTH - 3 and roof + corner**2 // 10 <= y < FLOOR

    image = blank(WIDTH, HEIGHT)
    hollow = {point for point in box(0, 0, WIDTH, HEIGHT) if inside(*point)}
    wall = grown(grown(hollow))
    # Warm clay between two darks shows against stone, earth and night alike.
    paint(image, grown(wall), "#")
    paint(image, wall, "D")
    paint(image, {(x, y) for x, y in wall if y > 8 and (x * 3 + y * 5) % 7 < 2}, "e")
    paint(image, hollow, "#")
    for radius, letter in ((31, "%"), (17, "d"), (8, "D")):
        light = (LANTERN[0] + 3.5, LANTERN[1] + 6)
        fringe = {(x, y) for x, y in disc(*light, radius * 1.25) if (x + y) % 2}
        paint(image, hollow & (disc(*light, radius) | fringe), letter)
    for x, y in ((8, 14), (19, 9), (31, 12), (43, 8), (56, 13), (66, 9)):
        paint(image, box(x, y, 3, 1) | box(x + 1, y - 1, 2, 1), "%" if x < 50 else "d")
    paint(image, box(3, FLOOR, WIDTH - 6, 1), "e")
    paint(image, {(x, FLOOR + (x % 5 == 0)) for x in range(72, 112) if x % 4}, "E")
    for x, name in ((11, "root"), (24, "rootlet"), (37, "rootlet"), (49, "root"), (61, "rootlet"), (71, "root")):
        put(image, mirrored(ART[name]) if x > 45 else ART[name], x, 2)
    put(image, outlined(ART["lantern"]), LANTERN[0], LANTERN[1] - 1)
    return image


def larder() -> Image.Image:
    """Its middle repeats every eight pixels, as the weave and the cloth's check do."""
    width, height = 22, HEIGHT - 2
    image = blank(width, height)
    for x, y in box(0, 0, width, height):
        side = min(x, width - 1 - x)
        if side + min(y, height - 1 - y) < 2:
            continue
        if y < 2:
            letter = "eeDe"[(x + y) % 4]
        elif y == 21:
            letter = "yEEe"[x % 4]
        elif y > 21:
            letter = ("yEED", "eeeD")[y % 2][(x + y // 2 * 2) % 4]
        elif side < 2:
            letter = "EEeD"[(y + x) % 4]
        elif y < 6:
            letter = ("WM", "MR")[y // 2 % 2][x // 2 % 2]
        else:
            letter = "8" if y in (6, 20) or side == 2 else "9"
        paint(image, {(x, y)}, letter)
    return outlined(image)


def runner(legs: str, hop: int) -> Image.Image:
    body = layered((13, 10), (ART["runner"], 0, 1 - hop), (ART[legs], 1, 9 - hop))
    return layered((20, 12), (outlined(body), 0, 0), (emblems()["tiny_grapes"], 13, 4 + hop))


def sprites() -> list[Sprite]:
    moods = [outlined(ART[mood]).crop((0, 0, 26, 22)) for mood in ("hungry", "munching", "stuffed")]
    return [
        Sprite("den", [burrow()]),
        Sprite("den_fox", moods),
        centred("den_grapes", [outlined(ART["cluster"])]),
        centred("den_grapes_gone", [layered((9, 10), (ART["stalk"], 1, 1))]),
        Sprite("den_basket", [larder()], (0, 0), border=(8, 0, 8, 0)),
        Sprite("den_runner", [runner("legs_out", 1), runner("legs_in", 0)], fps=12),
    ]
