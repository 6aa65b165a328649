"""Props and close-ups that each serve one joke in data/story/. They are large, so that they read at a glance."""

from dataclasses import replace
from math import sin

from figure_tools import rimmed, trimmed
from lettering_tools import (
    Shape, box, centred, disc, draw, grown, layered, mirrored, outlined, paint, put, recoloured, shape_of, sheet,
    shifted, stroke,
)  # fmt: skip
from PIL import Image
from sprite import Sprite

from sprites import dog, great_boar, russet, story_props

ART = sheet("story_gags.txt")


def shade(picture: Image.Image, shape: Shape, ramp: str) -> None:
    """Lit from the upper left. `ramp` is the shadow, the colour and the light."""
    paint(picture, shape, ramp[0])
    paint(picture, shape & shifted(shape, -1, -2), ramp[1])
    paint(picture, (shape - shifted(shape, 1, 2)) & shifted(shape, -1, -2), ramp[2])


def doubled(small: Image.Image) -> Image.Image:
    """Twice the size, with its corners rounded off by the Scale2x rule."""
    padded = layered((small.width + 2, small.height + 2), (small, 1, 1))
    large = small.resize((small.width * 2, small.height * 2), Image.Resampling.NEAREST)
    for x, y in box(0, 0, *large.size):
        across, down, dx, dy = x // 2 + 1, y // 2 + 1, x % 2 * 2 - 1, y % 2 * 2 - 1
        sides = ((across + dx, down), (across, down + dy), (across - dx, down), (across, down - dy))
        near, over, far, under = map(padded.getpixel, sides)
        if near is not None and near == over and near != under and over != far:
            large.putpixel((x, y), near)
    return large


def cub_face(number: int, mood: str) -> Image.Image:
    eye = ART[f"{mood}_eye"]
    bare = doubled(recoloured(russet.ART["kit_head"], "#", "W"))
    face = layered((44, 42), (bare, 8, 4), (eye, 14, 15), (mirrored(eye), 28, 15), (ART[f"{mood}_mouth"], 21, 26))
    paint(face, box(23, 22, 4, 2) | box(24, 24, 2, 1), "#")
    keepsake, x, y = (("scarf", 10, 32), ("bow", 15, 3), ("pan", 1, 2))[number]
    put(face, doubled(russet.ART[f"kit_{keepsake}"]), x, y)
    return outlined(recoloured(face, "OoR", ("OoR", "Yye", "sEe")[number]))


def cub_faces(mood: str, frame: int) -> Image.Image:
    return layered((118, 46), *((cub_face(n, mood), 37 * n - 3, (n + frame) % 2) for n in range(3)))


def heart(radius: int) -> Image.Image:
    shape = disc(radius, radius, radius) | disc(2.8 * radius, radius, radius)
    for y in range(radius, round(3.4 * radius)):
        half = round(min(1.7 * radius, (3.4 * radius - y) * 0.98))
        shape |= box(round(1.9 * radius) - half, y, 2 * half, 1)
    picture = layered((round(3.8 * radius) + 1, round(3.4 * radius)))
    shade(picture, shape, "mMn" if radius > 10 else "rRM")
    return outlined(picture)


def family() -> Image.Image:
    """His portrait and theirs, in one heart."""
    father = outlined(doubled(russet.head(russet.Pose("glad", "smirk"))))
    return layered((136, 118), (heart(35), 0, 0), (father, 24, -4), (cub_faces("hopeful", 0), 7, 66))


def pitcher(ramp: str) -> Image.Image:
    """A glass jug and a tumbler, both full."""
    jug = disc(24, 32, 15) | box(15, 4, 18, 20) | box(15, 44, 18, 3) | stroke((30, 9, 3), (38, 4, 1.4))
    tumbler = {(x, y) for x, y in box(43, 28, 16, 19) if abs(x - 50.5) < 8 - (y - 28) / 7}
    picture = draw((60, 47), stroke((16, 9, 1.8), (5, 10, 1.8), (2, 20, 1.8), (10, 31, 1.8)) | jug | tumbler, "C")
    for glass, level in ((jug, 13), (tumbler, 32)):
        inside = glass & shifted(glass, 2, 0) & shifted(glass, -2, 0) & shifted(glass, 0, -2)
        shade(picture, {(x, y) for x, y in inside if y >= level}, ramp)
    paint(picture, stroke((17, 25, 1), (14, 31, 1.3), (16, 38, 1)), "W")
    return outlined(picture)


def fish(flap: int) -> Image.Image:
    picture = layered((46, 26))
    shade(picture, stroke((12, 13, 2), (3, 5 + flap, 3)) | stroke((12, 13, 2), (3, 19 + flap, 3)), "RoO")
    shade(picture, stroke((28, 6, 3), (20, 2, 1.5)), "RoO")
    body = stroke((11, 13, 2.5), (22, 13, 8), (32, 13, 9), (41, 14, 4))
    shade(picture, body, "tTC")
    paint(picture, {(x, y) for x, y in body if 14 < x < 30 and (x + y // 3 * 2) % 5 == 0 and y % 3}, "t")
    shade(picture, stroke((29, 16, 2), (24, 19, 2)), "RoO")
    paint(picture, disc(36, 11, 3.2), "W")
    paint(picture, box(36, 10, 2, 3) | box(41, 15, 4, 1), "#")
    return outlined(picture)


def rod() -> Image.Image:
    """A spare piece of stilt."""
    pole = stroke((2, 68, 2), (44, 22, 1.7), (92, 2, 1.2))
    picture = draw((95, 71), pole, "R")
    paint(picture, {(x, y) for x, y in pole if (x - y) // 8 % 2}, "W")
    shade(picture, disc(17, 57, 4.5), "5wW")
    return outlined(picture)


def digging() -> Sprite:
    frames = []
    for lean, lift in ((3, 12), (8, -2), (6, -5), (1, 6)):
        spade = (ART["spade"], 19 + lean, -30 - lift)
        arms = ("hip", "out" if lift < 8 else "chin")
        pose = russet.Pose("down", "drool", arms, lean=lean, tilt=-1, nod=(0, lean // 2), sway=-lean, behind=(spade,))
        frames.append(russet.figure(pose))
    return russet.finished("russet_dig", frames, 10)


def wished_for() -> Sprite:
    """A dashed ghost of him, where he would like to be."""
    figure = russet.figure(russet.Pose("smug", "grin"))
    whole = shape_of(figure)
    ghost = draw(figure.size, whole, "W")
    paint(ghost, whole - shape_of(recoloured(figure, "#d", "..")), "c")
    edge = grown(grown(whole)) - whole
    dashes = (draw(figure.size, {(x, y) for x, y in edge if (x + y + 4 * n) % 8 < 5}, "b") for n in (0, 1))
    frames = [layered(figure.size, (ghost, 0, 0), (dash, 0, 0)) for dash in dashes]
    return trimmed(Sprite("russet_wished", frames, fps=4))


def red_rag(frame: int) -> Image.Image:
    picture = draw((40, 46), box(1, 0, 2, 46), "E")
    for x in range(3, 40):
        wave = x / 5 - frame * 1.57
        paint(picture, box(x, 3 + round(sin(wave) * min(3, x / 5)), 1, 24), "R" if sin(wave + 1.5) > -0.6 else "r")
    return outlined(picture, "#W")


def furious_boar(name: str, stances: tuple[great_boar.Stance, ...], fps: int) -> Sprite:
    frames = []
    for n, legs in enumerate(stances):
        frame = great_boar.boar("calm", legs, nod=5, fly=1 + n % 2)
        flushed = recoloured(frame, "Ees", "oRO")
        paint(flushed, shape_of(frame) - disc(51, 39, 18), ".")
        frames.append(layered(frame.size, (frame, 0, 0), (flushed, 0, 0), (ART["glare"], 41, 31)))
    return trimmed(rimmed(Sprite(name, frames, fps=fps), "S"))


def speed_lines(frame: int) -> Image.Image:
    lines = (box((n * 17 + frame * 9) % 26, n * 9, 34 + n % 2 * 10, 2) for n in range(5))
    return outlined(draw((70, 40), set().union(*lines), "W"), "h")


def wind(frame: int) -> Image.Image:
    """A cloud with puffed cheeks. It blows to the right."""
    picture = layered((150, 64))
    puffs = ((16, 38, 14), (26, 20, 15), (46, 17, 15), (32, 46, 15), (52, 38, 18 + frame % 2))
    shade(picture, set().union(*(disc(*puff) for puff in puffs)), "wWW")
    paint(picture, disc(48, 41, 7), "n")
    brows = stroke((34, 17, 1), (45, 22, 1)) | stroke((52, 22, 1), (59, 18, 1))
    paint(picture, brows | disc(42, 27, 2.5) | disc(55, 27, 2.5) | disc(65, 39, 4), "#")
    for side in (-1, 0, 1):
        end = 124 + (frame + side) % 3 * 6
        y = 39 + side * 15
        curl = ((end, y, 1.6), (end + 7, y - 5, 1.6), (end + 2, y - 10, 1.4), (end - 3, y - 6, 1.2))
        paint(picture, stroke((75, 39 + side * 4, 1.2), (100, 39 + side * 11, 1.8), *curl), "W")
    return outlined(picture, "b")


def fat_locust(frame: int, full: bool) -> Image.Image:
    picture = layered((58, 44))
    belly = stroke((5, 30, 3), (20, 29, 12 if full else 7), (33, 28, 9 if full else 7))
    shade(picture, belly, "PqQ" if full else "gGl")
    paint(picture, {(x, y) for x, y in belly if x % 6 == 0}, "P" if full else "g")
    shade(picture, stroke((35, 21, 3), (20, 17, 4), (5, 18, 1.5)), "wCW")
    legs = stroke((27, 31, 3.2), (13, 11, 1.6)) | stroke((13, 11, 1.2), (9, 42, 1)) | box(9, 42, 6, 2)
    put(picture, outlined(draw(picture.size, legs | stroke((37, 33, 1), (41, 38, 1), (39, 43, 1)), "l"), "f"), -1, -1)
    feelers = stroke((42, 13, 0.8), (41, 5, 0.8), (35, 1, 1)) | stroke((47, 13, 0.8), (50, 5, 0.8), (56, 2, 1))
    paint(picture, feelers, "G")
    shade(picture, disc(44, 21, 9) | disc(47, 26 + frame, 7), "GlL")
    for x in (42, 50):
        paint(picture, disc(x, 18, 3.7), "W")
        paint(picture, box(x, 17, 2, 3), "#")
    paint(picture, stroke((42, 25, 0.8), (47, 28, 1 + frame), (52, 26, 0.8)), "P" if full else "#")
    return outlined(picture, "#W")


def bare_stalk() -> Image.Image:
    twigs = stroke((17, 1, 1.8), (18, 20, 1.6), (17, 39, 1.2))
    for y, reach in ((7, 15), (16, 12), (25, 8)):
        for side in (-1, 1):
            twigs |= stroke((18, y, 1.1), (18 + side * reach * 0.7, y + 2, 1), (18 + side * reach, y + 7, 1.4))
    return outlined(draw((36, 41), twigs, "l"))


def lemon() -> Image.Image:
    picture = layered((40, 34))
    shade(picture, stroke((2, 21, 2), (9, 21, 7), (20, 21, 12), (31, 21, 7), (38, 21, 2)), "yYz")
    paint(picture, {(14, 24), (20, 27), (25, 22), (28, 26), (19, 20)}, "y")
    shade(picture, stroke((29, 13, 1), (30, 6, 4), (37, 1, 1)), "gGl")
    return outlined(picture)


def rumble(frame: int) -> Image.Image:
    """Jagged waves that spread to the right from an empty stomach."""
    waves: Shape = set()
    for n in range(3):
        reach = 5 + 4 * n
        for y in range(-reach, reach + 1):
            waves |= box(2 + 8 * n + frame * 2 + abs(y % 6 - 3) - y * y // 50, 14 + y, 2, 1)
    return outlined(draw((28, 29), waves, "Y"))


def press_arms() -> Image.Image:
    """The village press's beam and treadles, with the left side down."""
    picture = layered((180, 108))
    for x, y in ((16, 36), (164, 4)):
        paint(picture, box(x - 1, y, 3, 66), "7")
        shade(picture, box(x - 15, y + 66, 30, 6), "DeE")
    shade(picture, stroke((16, 36, 3.5), (164, 4, 3.5)), "DeE")
    return outlined(picture)


def sleeping_dog(breath: int) -> Image.Image:
    lying = ((dog.TAILS["back"], 0, 8), (dog.BODY, 4, 7 + breath), (dog.HEADS["blink"], 15, 3))
    return outlined(layered((29, 13), *lying), "#C")


def sprites() -> list[Sprite]:
    dirt = layered((40, 14))
    shade(dirt, stroke((3, 15, 3), (20, 14, 13), (37, 15, 3)), "DeE")
    pawing = (great_boar.STAND, ((0, 0), (0, 0), (4, 3), (0, 0)), ((0, 0), (0, 0), (-5, 1), (0, 0)))
    found = [
        Sprite("big_boot", [outlined(ART["boot"])], (9, 31)),
        centred("prize_fish", [fish(flap) for flap in (-1, 3)], 8),
        Sprite("fishing_rod", [rod()], (3, 69)),
        Sprite("fishing_line", [draw((1, 8), box(0, 0, 1, 8), "#")]),
        Sprite("juice_pitcher", [pitcher("PqQ")]),
        Sprite("water_pitcher", [pitcher("bBc")]),
        Sprite("dug_earth", [outlined(dirt)]),
        digging(),
        wished_for(),
        Sprite("red_rag", [red_rag(frame) for frame in range(4)], (4, 48), 10),
        furious_boar("great_boar_fume", pawing, 8),
        furious_boar("great_boar_charge", great_boar.STRIDE, 16),
        Sprite("speed_lines", [speed_lines(frame) for frame in range(3)], fps=14),
        Sprite("press_arms", [press_arms()]),
        Sprite("wind_cloud", [wind(frame) for frame in range(3)], (40, 40), 9),
        *(centred(f"kits_{mood}", [cub_faces(mood, n) for n in (0, 1)], 4) for mood in ("hopeful", "crying")),
        centred("family_portrait", [family()]),
        centred("big_heart", [heart(5)]),
        Sprite("fat_locust", [fat_locust(frame, False) for frame in (0, 1)], fps=4),
        Sprite("fat_locust_full", [fat_locust(frame, True) for frame in (0, 1)], fps=6),
        Sprite("bare_stalk", [bare_stalk()]),
        centred("last_grape", [outlined(doubled(story_props.ART["one_grape"]), "#W")]),
        centred("big_lemon", [lemon()]),
        centred("belly_rumble", [rumble(frame) for frame in (0, 1)], 10),
        Sprite("dog_asleep", [sleeping_dog(frame) for frame in (0, 1)], fps=2),
    ]
    return [replace(sprite, page="story") for sprite in found]
