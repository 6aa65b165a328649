"""The map of the Year: spring on the left, summer in the middle and autumn on the right."""

import math
from random import Random

from landscape_tools import stencil
from lettering_tools import put
from PIL import Image
from scenery_tools import Canvas, Point, curve, dither, oval
from sprite import Sprite

from sprites import estate_landmarks
from sprites.backdrop import FARMHOUSE
from sprites.stream_backdrop import crown, fir

# The middle of each level's stop, in pixels from the top left. Its landmark stands just above it.
STOPS = [
    (44, 260), (68, 130), (148, 130), (166, 260), (228, 260),
    (242, 130), (306, 130), (378, 130), (340, 260), (408, 260),
    (464, 130), (524, 130), (586, 130), (524, 260), (596, 260),
]  # fmt: skip
# How the path leaves a stop for the other row: round the stars of a high one, and the landmark of a low one.
BELOW, ABOVE = ((22, 2), (34, 18), (25, 35)), ((22, -2), (38, -24), (33, -62))
# For each season: grass, its patches and its tufts. Then its trees, each as light and shade.
SEASONS = [("i", "L", "l"), ("I", "l", "G"), ("8", "s", "E")]
TREES = [("Sn", "nM", "lG"), ("lG", "Gg", "lG"), ("yE", "Oo", "Ee")]
FARM = (186, 82)
# Corner, width, soil and crop.
PLOTS = [
    (26, 292, 62, "87", "LlG"), (172, 300, 44, "87", "WnM"), (282, 296, 48, "Ee", "lGg"),
    (348, 298, 64, "yE", "zYE"), (478, 294, 40, "eD", "yoR"), (540, 302, 72, "eD", "YyE"),
]  # fmt: skip


def season(x: int, y: int) -> int:
    drift = x + 9 * math.sin(y / 23) + 4 * math.sin(y / 9)
    # The borders lean, as each season's low stops are further right than its high ones.
    lean = min(1, max(0, (y - 140) / 90))
    return sum(dither(x, y, (drift - edge) / 14 + 0.5) for edge in (196 + lean * 84, 421 + lean * 44))


def path() -> list[Point]:
    knots: list[Point] = [(-6, 272), (28, 264)]
    for (x, y), (next_x, next_y) in zip(STOPS, STOPS[1:]):
        knots.append((x, y))
        if y == next_y:
            knots.append(((x + next_x) / 2, y + 4))
        else:
            leaving, arriving = (BELOW, ABOVE) if y < next_y else (ABOVE, BELOW)
            knots += [(x + dx, y + dy) for dx, dy in leaving]
            knots += [(next_x - dx, next_y + dy) for dx, dy in reversed(arriving)]
    return curve([*knots, STOPS[-1]])


def land() -> Canvas:
    ground = Canvas(640, 360)
    for x in range(640):
        hill = 58 + 6 * math.sin(x / 41) + 3 * math.sin(x / 17 + 1)
        peak = 20 + abs((x + 30) % 118 - 59) * 0.55 + 2 * math.sin(x / 5) + 7 * math.sin(x / 67)
        for y in range(360):
            grass, patch, _ = SEASONS[season(x, y)]
            sky = "c" if not dither(x, y, (y - 6) / 12) else "C"
            snow = y < 30 + abs(x % 8 - 4)
            far = ("W" if snow else "w") if (x + 30) % 118 < 59 + 3 * math.sin(y / 2) else "9" if snow else "4"
            meadow = math.sin(x / 31 + y / 13) + math.sin(x / 53 - y / 11 + 2) + 0.2 * math.sin(x / 5)
            near = patch if dither(x, y, (meadow - 1) * 4) else grass
            ground.put(x, y, near if y > hill + 1 else "H" if y > hill else far if y > peak else sky)
    return ground


def field(ground: Canvas, left: int, top: int, width: int, soil: str, rows: str) -> None:
    """A leaning plot, planted in rows."""
    for down in range(30):
        ground.rect(left - down // 2, top + down, width, 1, soil[down == 29])
    for down in range(2, 27, 7):
        for x in range(left + 2 - down // 2, left + width - 7 - down // 2, 5):
            ground.stamp(x, top + down, ".aab. aabbc abbcc .ccc.".translate(str.maketrans("abc", rows)))


def river(ground: Canvas) -> set[tuple[int, int]]:
    course = curve([(116, 58), (106, 84), (113, 110), (109, 136), (104, 200), (106, 260), (134, 310), (124, 366)])
    for grow, letter in ((1.5, "H"), (0, "B"), (-1.5, "c")):
        for x, y in course:
            ground.fill(oval(x, y, 3 + y / 48 + grow, 2), letter)
    for step, (x, y) in enumerate(course[20::26]):
        ground.rect(round(x) - 3 + step % 3 * 2, round(y), 3, 1, "W")
    return {(round(x), round(y)) for x, y in course[::12]}


def tree(ground: Canvas, x: int, y: int, kind: int, rng: Random) -> None:
    ground.fill(oval(x + 2, y + 1, 6, 2), "HH7"[kind])
    ground.rect(x, y - 4, 2, 5, "D")
    if rng.random() < 0.15:
        fir(ground, x, y - 2, 16, ("G", "g"))
    else:
        light, dark = tuple(rng.choice(TREES[kind]))
        crown(ground, x + 1, y - 8, rng.uniform(5, 6.5), (light, dark))


def woods(ground: Canvas, taken: set[tuple[int, int]]) -> None:
    rng = Random(4)
    for y in range(62, 372, 7):
        for left in range(y % 2 * 5, 644, 10):
            x, roll = left + rng.randint(-2, 2), rng.random()
            if any(abs(x - i) < 14 and -9 < y - j < 20 for i, j in taken):
                continue
            kind = season(x, y)
            thick = y > 334 + 10 * math.sin(x / 33) or math.sin(x / 23) + math.sin(y / 17 + x / 61) > 1.15
            if roll < (0.85 if thick else 0.03):
                tree(ground, x, y, kind, rng)
            elif roll > 0.86:
                flower = (".W. WyW .W.", "Y.. ..Y", "R. .o")[kind]
                ground.stamp(x, y, flower if roll > 0.96 else "x.x .x.".replace("x", SEASONS[kind][2]))


def frame(ground: Canvas) -> None:
    for inset, letter in enumerate("#Eed"):
        for edge in (inset, 359 - inset):
            ground.rect(inset, edge, 640 - 2 * inset, 1, letter)
        for edge in (inset, 639 - inset):
            ground.rect(edge, inset, 1, 360 - 2 * inset, letter)


def estate() -> Image.Image:
    ground, road = land(), path()
    taken = river(ground) | {(round(x), round(y)) for x, y in road[::12]}
    taken |= {(x + i, y + j) for x, y in STOPS for i in (-20, 0, 20) for j in (-44, -24, -4, 14)}
    for left, top, width, soil, rows in PLOTS:
        field(ground, left, top, width, soil, rows)
        taken |= {(x, y) for x in range(left - 8, left + width, 10) for y in (top + 6, top + 24)}
    for x, y in (STOPS[3], STOPS[8]):
        ground.fill(oval(x, y - 14, 29, 11), "8" if x < 200 else "7")
    taken |= {(FARM[0] + dx, FARM[1] + dy) for dx in (4, 20, 36) for dy in (-22, -4)}
    woods(ground, taken)
    stencil(ground, *FARM, FARMHOUSE, {"w": "W", "s": "8", "r": "o", "R": "R", "o": "5"})
    for drop, radius, letter in ((1, 5.2, "e"), (0, 4.2, "9")):
        for across, down in road:
            ground.fill(oval(across, down + drop / 2, radius, radius - 0.6), letter)
    for across, down in road[::27]:
        ground.rect(round(across) - 1, round(down), 2, 1, "8")
    for left in range(98, 122, 3):
        ground.columns(left, 128, 12, "EEe")
    for top in (126, 139):
        ground.rows(97, top, 26, "yD")
    frame(ground)
    image = ground.image()
    for (x, y), landmark in zip(STOPS, estate_landmarks.landmarks(), strict=True):
        put(image, landmark, x - landmark.width // 2, y - 9 - landmark.height)
    return image


def sprites() -> list[Sprite]:
    return [Sprite("estate_map", [estate()])]
