"""The walled garden by moonlight. It is night in every phase, and only the sky changes."""

import math
from dataclasses import replace
from random import Random

from landscape_tools import Bands, skies
from scenery_tools import Canvas, arch, dither, oval
from sprite import Sprite

SKIES: dict[int, Bands] = {
    1: [("1", 20), ("b", 104), ("3", 150), ("M", 999)],
    2: [("1", 24), ("b", 130), ("3", 999)],
    3: [("1", 28), ("b", 170), ("B", 999)],
    5: [("1", 28), ("b", 140), ("h", 999)],
    6: [("1", 24), ("b", 100), ("3", 136), ("M", 164), ("n", 999)],
}
WALL_TOP = 218


def moon() -> Canvas:
    disc = Canvas(96, 96)
    for x, y in oval(48, 48, 47, 47):
        gap = math.hypot(x - 47.5, y - 47.5)
        if dither(x, y, 1 if gap < 34 else 0.5 if gap < 41 else 0.125):
            disc.put(x, y, "B" if gap < 29 or dither(x, y, (41 - gap) / 24) else "b")
    disc.fill(oval(48, 48, 26, 26), "w")
    disc.fill(oval(46.5, 46.5, 24, 24), "9")
    for cx, cy, r in ((39, 39, 6), (56, 54, 7), (41, 59, 3.5), (57, 35, 3), (31, 50, 2)):
        disc.fill(oval(cx, cy, r, r * 0.85), "8")
        disc.fill(oval(cx + 0.8, cy + 0.8, r - 0.8, r * 0.85 - 0.8), "w")
    return disc


def stars(frame: int) -> Canvas:
    sky, rng = Canvas(212, 96), Random(5)
    for count in range(44):
        x, y = rng.randrange(209), int(rng.random() ** 1.3 * 93)
        bright = count % 6 == 0 and (count // 6 + frame) % 3
        sky.stamp(x, y, ".3. 3z3 .3." if bright else ". ." + "34w"[count % 3])
    return sky


def wing(land: Canvas, left: int, top: int, width: int, roof: int, rng: Random) -> None:
    """One block of the manor, with a moonlit slope to its roof."""
    land.rect(left, top, width, WALL_TOP - top, "1")
    land.rect(left, top, 2, WALL_TOP - top, "2")
    for up in range(roof):
        inset = round(up * min(0.8, (width / 2 + 2) / roof))
        land.rect(left - 2 + inset, top - up, width + 4 - 2 * inset, 1, "%")
        if up % 3 == 1:
            land.fill(((x, top - up) for x in range(left + inset, left + width // 2, 2)), "2")
        land.rect(left - 2 + inset, top - up, 2, 1, "3")
    land.rows(left - 2, top, width + 4, "2%")
    land.stamp(left + width // 2 - 1, top - roof - 4, ".% .% 3%% .% .%")
    for y in range(top + 6, WALL_TOP - 6, 15):
        for x in range(left + 5, left + width - 6, 10):
            lit = rng.random() < 0.3 and y < 188
            land.rect(x - 1, y + 8, 6, 1, "2")
            land.fill(arch(x, y, 4, 8), "E" if lit else "%")
            land.rect(x + 1, y + 2, 2, 4, "y" if lit else "%")


def beyond_the_wall(land: Canvas) -> None:
    rng = Random(7)
    land.rect(0, 198, 640, 24, "2")
    for x in range(-8, 650, 13):
        land.fill(
            oval(x, 206 + 8 * math.sin(x / 47), rng.randint(10, 15), rng.randint(14, 24)), "2"
        )
    for left, top, width, roof in (
        (226, 176, 188, 14),
        (212, 150, 26, 28),
        (402, 150, 26, 28),
        (292, 158, 56, 20),
    ):
        wing(land, left, top, width, roof, rng)
    for x, height in (
        (22, 96),
        (40, 70),
        (118, 60),
        (178, 74),
        (462, 78),
        (520, 58),
        (604, 72),
        (622, 100),
    ):
        for up in range(height):
            half = round(8 * math.sin(math.pi * (0.1 + 0.9 * up / height) ** 0.7)) + (up % 5 == 0)
            land.rect(x - half, WALL_TOP - up, 2 * half, 1, "1")
            land.rect(x - half, WALL_TOP - up, min(half, 1 + up % 3), 1, "h")


def fountain(land: Canvas, x: int) -> None:
    """It has no statue, which could be taken for a villager."""
    land.columns(x - 2, 282, 46, "3221")
    for y, half in ((280, 7), (298, 14)):
        land.fill(((i, j) for i, j in oval(x, y, half, 5) if j >= y), "2")
        land.rect(x - half, y, 2 * half, 1, "3")
        for side in (-half - 1, half):
            land.fill(((x + side, y + down) for down in range(1, 20) if down % 5), "b")
    land.stamp(x - 4, 271, "..b..b.. .b.BB.b. b..BB..b b..bb..b ...bb... ...32... ..3221.. ...21... ...21...")


def wall(land: Canvas) -> None:
    """Dull along its top, so that nobody tries to stand on it."""
    rng = Random(9)
    land.rect(0, WALL_TOP, 640, 120, "1")
    for y in range(WALL_TOP + 6, 332, 5):
        for x in range(y % 2 * 6, 640, 12):
            if rng.random() < 0.12:
                land.stamp(x, y, rng.choice(("%...... %%%%%%%", "222222. 2......", "22222")))
    land.rows(0, WALL_TOP, 640, "2221%")
    for left in range(-24, 640, 80):
        land.fill(arch(left + 1, 238, 46, 94), "2")
        land.fill(arch(left + 3, 240, 44, 92), "1")
        opening = arch(left + 5, 242, 38, 90)
        for x, y in opening:
            land.put(x, y, "%")
        if left in (56, 536):
            fountain(land, left + 24)
        land.columns(left + 59, WALL_TOP - 6, 130, "222111111%")
        land.fill(oval(left + 64, WALL_TOP - 10, 4, 4), "2")
        land.stamp(left + 61, WALL_TOP - 13, ".33 3.. 3..")
    for x in range(0, 640, 9):
        if math.sin(x / 29) > 0.25:
            land.foliage([(x, WALL_TOP + rng.randint(0, 9), 7, rng.randint(4, 10))], "%1ff", x)
    # Dark, so that brambles stand out against it.
    land.foliage([(x, 328, 12, rng.randint(7, 11)) for x in range(0, 650, 14)], "%11f", 1)


def sprites() -> list[Sprite]:
    land = Canvas(640, 332)
    beyond_the_wall(land)
    wall(land)
    return [
        *(replace(sky, night=True) for sky in skies("garden_sky", SKIES)),
        Sprite("garden", [land.image().crop((0, 116, 640, 332))]),
        Sprite("moon", [moon().image()], (48, 48)),
        Sprite("stars", [stars(n).image() for n in range(2)], fps=2),
    ]
