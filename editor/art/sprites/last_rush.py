"""The foxes' last rush, and the marks that thieves and gifts leave on the jar's meter."""

import math

from lettering_tools import blank, box, centred, layered, mirrored, outlined, paint, sheet
from PIL import Image
from scenery_tools import dither
from sprite import Sprite

ART = sheet("faces.txt")
GLOW = (24, 16)


def glow(frame: int) -> Image.Image:
    """Tongues of flame that climb the edge. They repeat with the tile, so no seam shows."""
    image = blank(*GLOW)
    for x, y in box(0, 0, *GLOW):
        turn = math.tau * (y / GLOW[1] + frame / 3)
        out = x / (19 + 3.5 * math.sin(turn + x / 6) + 1.5 * math.sin(2 * turn))
        if out < 1 and dither(x, y, min(1, 1.15 * (1 - out) ** 1.5)):
            paint(image, {(x, y)}, "r" if out < 0.05 else "R" if out < 0.28 else "o" if out < 0.55 else "O")
    return image


def lurker(eye: str) -> Image.Image:
    left = ART[f"eye_{eye}"]
    return layered((14, 10), (ART["lurker"], 0, 0), (left, 1, 5), (mirrored(left), 8, 5))


def herald() -> Image.Image:
    head, paw = outlined(ART["hungry"]), outlined(ART["paw"])
    foxes = [(head, 0, 12), (mirrored(head), 35, 12), (head, 18, 0)]
    return outlined(layered((54, 36), (outlined(ART["jar"]), 16, 15), *foxes, (paw, 13, 28), (paw, 34, 28)), "W")


def sprites() -> list[Sprite]:
    flames = [glow(frame) for frame in range(3)]
    return [
        Sprite("rush_edge", flames, (0, 0), 8),
        Sprite("rush_edge_right", [mirrored(flame) for flame in flames], (0, 0), 8),
        centred("rush_eyes", [lurker(eye) for eye in ("open", "glint", "open", "shut")], 3),
        centred("herald_last_rush", [herald()]),
        centred("mark_thief", [outlined(ART["thief"])]),
        centred("mark_gift", [outlined(ART["gift"])]),
    ]
