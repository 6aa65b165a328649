"""The title: brush letters, a vine around them, and a fox with its eye on the i's dot."""

from lettering_tools import (
    Shape,
    blank,
    box,
    bunch,
    centred,
    disc,
    flipped,
    grown,
    mirrored,
    outlined,
    paint,
    put,
    sheet,
    shifted,
    stroke,
)
from PIL import Image
from sprite import Sprite

SIZE = (308, 82)
# The top of the lower case, the baseline, and how far the letters' sides reach below their faces.
TOP, BASE, DEPTH = 27, 58, 4


def slab(left: int, top: int, width: int, height: int, radius: float = 2.6) -> Shape:
    r = round(radius)
    corners = [
        disc(x, y, radius + 0.4)
        for x in (left + r, left + width - r)
        for y in (top + r, top + height - r)
    ]
    cross = box(left + r, top, width - 2 * r, height) | box(left, top + r, width, height - 2 * r)
    return cross.union(*corners)


def oval(cx: float, cy: float, rx: float, ry: float) -> Shape:
    """A slightly squared ellipse, which sits better beside straight stems than a true one."""
    near = box(int(cx - rx) - 3, int(cy - ry) - 1, int(2 * rx) + 7, int(2 * ry) + 3)
    return {
        (x, y)
        for x, y in near
        if abs((x + 0.5 - cx) / rx) ** 2.3 + abs((y + 0.5 - cy) / ry) ** 2.3 <= 1
    }


def stem(left: int, top: int = TOP) -> Shape:
    """An upright with a flag at its head."""
    return slab(left, top, 10, BASE - top) | slab(left - 3, top, 10, 6)


def foot(left: int, width: int = 16) -> Shape:
    return slab(left, BASE - 6, width, 6)


def letters() -> list[Shape]:
    middle = (TOP + BASE) / 2
    bowl = oval(13.5, middle, 13.5, 15.7)
    counter = oval(14.5, middle, 4.6, 8.5)
    big_v = (
        stroke((11, 13, 6), (25, 54, 5.4))
        | stroke((41, 12, 4), (26, 54, 4.6))
        | slab(0, 7, 23, 7)
        | slab(32, 7, 19, 7)
    )
    i = stem(3) | foot(0)
    n = stem(3) | foot(0, 15) | foot(18, 15) | slab(20, 38, 10, 20)
    n |= stroke((11, 37, 2), (16, 31.5, 3.4), (22, 32, 5), (25, 39, 5))
    e = oval(14.5, middle, 14.5, 15.7) - oval(15, 37.5, 4.4, 5) - slab(10, 45, 24, 6)
    e = e - box(22, 45, 10, 14) | box(8, 39, 14, 6) | stroke((16, 55, 3.4), (26, 51.5, 2.6))
    g = oval(13.5, 41, 13.5, 14.4) - oval(14.5, 41, 4.6, 7.5) | slab(19, TOP, 13, 6)
    g |= slab(19, TOP, 10, 34) | stroke((24, 58, 5), (21, 66, 4.6), (13, 69, 3.6), (5, 65, 4.4))
    u = slab(3, TOP, 10, 22) | slab(0, TOP, 10, 6) | stem(20) | foot(22, 11)
    u |= stroke((8, 46, 5), (11, 53.5, 5), (17, 54, 3.2), (22, 48, 2))
    a = oval(11.5, 49, 11.5, 9.2) - oval(13, 48.5, 4.2, 4.4) | slab(17, 37, 10, 21)
    a |= foot(15, 16) | stroke((6, 33, 4), (13, 29.5, 3), (19.5, 32, 4.6), (22, 39, 5))
    r = stem(3) | foot(0, 18) | stroke((12, 38, 2), (16, 32, 3), (21, 32, 5.2))
    d = bowl - counter | stem(19, 9) | foot(15, 18)
    lefts = (7, 54, 72, 106, 137, 170, 204, 236, 263)
    word = (big_v, i, n, e, g, u, a, r, d)
    return [shifted(letter, x, 0) for letter, x in zip(word, lefts, strict=True)]


def lettering() -> Image.Image:
    image = blank(*SIZE)
    word = letters()
    faces: Shape = set().union(*word)
    sides: Shape = set().union(*(shifted(faces, 0, y) for y in range(DEPTH + 1)))
    paint(image, grown(grown(sides) | shifted(sides, 1, 1) | shifted(sides, -1, -1)), "#")
    paint(image, sides, "r")
    paint(image, shifted(faces, 0, 1) | shifted(faces, 0, 2), "R")
    for face in word:
        paint(image, face, "Y")
        # Bands deepen toward the foot, with one chequered row where they meet.
        for colour, start in (("y", 43), ("O", 53)):
            paint(image, {(x, y) for x, y in face if y > start + (x % 2) - 1}, colour)
        paint(image, {(x, y) for x, y in face if y < 32 - 16 * (face is word[0]) + x % 2}, "z")
        paint(image, face - shifted(face, -1, 0), "O")
        paint(image, face - shifted(face, 0, -1), "o")
        lit = face - (shifted(face, 1, 0) & shifted(face, 0, 1))
        paint(image, lit, "Y")
        paint(image, {(x, y) for x, y in lit if y < 43}, "z")
        paint(image, {(x, y) for x, y in face - shifted(face, 0, 1) if y < 32}, "W")
    return image


def vine(image: Image.Image, *stems: Shape) -> None:
    shape: Shape = set().union(*stems)
    paint(image, grown(shape), "#")
    paint(image, shape, "G")
    paint(image, shape - shifted(shape, 0, 1), "l")


def thin(*knots: tuple[float, float], radius: float = 1.0) -> Shape:
    return stroke(*((x, y, radius) for x, y in knots))


def logo() -> Image.Image:
    art = {name: outlined(part.crop(part.getbbox())) for name, part in sheet("logo.txt").items()}
    leaf, small, bud = art["leaf"], art["small_leaf"], art["bud"]
    image = blank(*SIZE)
    put(image, art["fox_body"], 165, 1)
    vine(
        image,
        thin((54, 9), (68, 6), (82, 10), (96, 17), (110, 15), radius=1.5),
        thin((110, 15), (119, 9), (127, 12), (126, 19), (120, 19), (120, 15)),
        thin((30, 52), (15, 49), (5, 40), (3, 30), (8, 26), (12, 30), (9, 34)),
        thin((30, 60), (42, 70), (56, 73), (72, 67), (90, 73), (106, 69), radius=1.3),
        thin((106, 69), (118, 67), (127, 71), (125, 78), (118, 78), (119, 73)),
        thin((292, 58), (282, 70), (268, 73), (252, 67), (234, 73), (216, 69), radius=1.3),
        thin((216, 69), (200, 67), (189, 71), (191, 78), (198, 78), (197, 73)),
        thin((288, 40), (299, 34), (304, 25), (300, 20), (297, 24)),
    )
    put(image, lettering(), 0, 0)
    put(image, bunch(sheet("logo.txt")["berry"], (3, 2, 1)), 59, 5)
    for x in (63, 247):
        put(image, bunch(sheet("logo.txt")["tiny_berry"], (3, 2, 1)), x, 68)
    for part, x, y in (
        (art["paw"], 140, 25),
        (art["paw"], 162, 25),
        (art["fox"], 139, 4),
        (leaf, 77, 1),
        (small, 97, 7),
        (bud, 68, 0),
        (leaf, 4, 44),
        (flipped(leaf), 42, 66),
        (flipped(small), 79, 69),
        (flipped(bud), 103, 69),
        (flipped(leaf), 264, 66),
        (flipped(small), 231, 69),
        (flipped(mirrored(bud)), 211, 69),
        (small, 293, 36),
    ):
        put(image, part, x, y)
    return image


def sprites() -> list[Sprite]:
    return [centred("logo", [logo()])]
