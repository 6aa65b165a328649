"""The vine that grows over each menu's frame. It keeps to the timber, so that it never hides a letter."""

from lettering_tools import (
    Point,
    blank,
    bunch,
    grown,
    mirrored,
    outlined,
    paint,
    put,
    recoloured,
    sheet,
    shifted,
    stroke,
)
from PIL import Image
from sprite import Sprite

Knots = list[tuple[float, float, float]]
Parts = list[tuple[Image.Image, int, int]]


def garland(size: Point, stems: list[Knots], parts: Parts, turned: bool) -> Image.Image:
    """Parts are placed by their middles. Only their places are turned round, so the light stays on the left."""
    image = blank(*size)
    for knots in stems:
        stem = {(size[0] - 1 - x if turned else x, y) for x, y in stroke(*knots)}
        paint(image, grown(stem), "#")
        paint(image, stem, "G")
        paint(image, stem - shifted(stem, 1, 1), "l")
    for part, x, y in parts:
        put(image, part, (size[0] - x if turned else x) - part.width // 2, y - part.height // 2)
    return image


def both_ways(name: str, size: Point, anchor: Point, stems: list[Knots], parts: Parts) -> list[Sprite]:
    return [
        Sprite(f"{name}_left", [garland(size, stems, parts, False)], anchor),
        Sprite(f"{name}_right", [garland(size, stems, parts, True)], (size[0] - anchor[0], anchor[1])),
    ]


def sprites() -> list[Sprite]:
    art = sheet("logo.txt")
    leaf, small, bud = (outlined(art[name].crop(art[name].getbbox())) for name in ("leaf", "small_leaf", "bud"))
    shaded, small_shaded = (recoloured(part, "LlGg", "lGgf") for part in (leaf, small))
    grapes, few = bunch(art["small_berry"], (3, 3, 2, 1)), bunch(art["tiny_berry"], (2, 3, 2, 1))
    along: Knots = [(16, 16, 1), (30, 20, 1), (43, 14, 1), (54, 18, 1), (62, 14, 0.8), (60, 9, 0.8), (57, 11, 0.8)]
    down: Knots = [(16, 16, 1), (19, 32, 1), (13, 46, 1), (18, 58, 1), (13, 66, 0.8), (9, 63, 0.8)]
    top: Parts = [(shaded, 31, 12), (small, 46, 18), (bud, 52, 11), (small_shaded, 17, 50), (grapes, 11, 33)]
    top += [(mirrored(small_shaded), 8, 19), (leaf, 18, 15)]
    low: Knots = [(12, 3, 0.8), (9, 10, 1), (13, 22, 1), (26, 26, 1), (36, 22, 1), (42, 25, 0.8)]
    foot: Parts = [(bud, 9, 9), (small_shaded, 25, 25), (small, 11, 22), (bud, 36, 25)]
    sprig: Knots = [(34, 14, 1), (20, 11, 1), (10, 14, 1), (4, 10, 0.8), (7, 6, 0.8)]
    return [
        *both_ways("garland", (66, 70), (14, 14), [along, down], top),
        *both_ways("garland_foot", (46, 32), (8, 27), [low], foot),
        *both_ways("sprig", (38, 30), (32, 12), [sprig], [(few, 18, 20), (small_shaded, 15, 9), (leaf, 27, 9)]),
    ]
