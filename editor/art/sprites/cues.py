"""Marks that show what needs help, and their black and white twins for high contrast."""

from lettering_tools import (
    centred,
    disc,
    draw,
    flipped,
    layered,
    mirrored,
    outlined,
    paint,
    recoloured,
    shape_of,
    sheet,
)
from PIL import Image
from sprite import Sprite

Frames = list[Image.Image]
BOB = (0, 1, 2, 1)


def white(image: Image.Image) -> Image.Image:
    return draw(image.size, shape_of(image), "W")


def bobbing(image: Image.Image, drops: tuple[int, ...]) -> Frames:
    return [layered((image.width, image.height + max(drops)), (image, 0, y)) for y in drops]


def target(corner: Image.Image, size: int) -> Frames:
    """Four corners that close in on the fruit and spring back."""
    frames = []
    for inset in (0, 1):
        top = layered((size, size), (corner, inset, inset))
        top.alpha_composite(mirrored(top))
        top.alpha_composite(flipped(top))
        frames.append(top)
    return frames


def stacked(upper: Image.Image, lower: Image.Image, drop: int, edge: str) -> Frames:
    """Bobs two shapes. The lower one travels farther, which pulls the eye down."""
    width = max(upper.width, lower.width)
    return [
        outlined(
            layered(
                (width, drop + lower.height + max(BOB)),
                (lower, (width - lower.width) // 2, drop + y),
                (upper, (width - upper.width) // 2, min(y, 1)),
            ),
            edge,
        )
        for y in BOB
    ]


def ring() -> Image.Image:
    image = draw((30, 30), disc(15, 15, 15.1) - disc(15, 15, 9.8), "#")
    paint(image, disc(15, 15, 13.2) - disc(15, 15, 10.9), "W")
    return image


def sprites() -> list[Sprite]:
    bare = {name: image.crop(image.getbbox()) for name, image in sheet("cues.txt").items()}
    art = {name: outlined(image) for name, image in bare.items()}
    chevron, down = art["chevron"], art["down"]
    pale_chevron, pale_down = outlined(white(bare["chevron"])), outlined(white(bare["down"]))
    alert = [art["alert"], recoloured(art["alert"], "zYy", "WWz")]
    thief = bobbing(art["thief"], (0, 1))
    # The bubble flashes as well, so that a thief outshouts every hunter on the screen.
    thief[1] = recoloured(thief[1], "Ww", "zy")
    return [
        centred("cue_target", target(art["bracket"], 30), 4),
        centred("cue_paw", [art["paw"]]),
        centred("cue_alert", alert, 6),
        centred("cue_thief", thief, 6),
        centred("cue_jump", stacked(chevron, chevron, 5, ""), 8),
        centred("cue_load", stacked(art["cluster"], down, 9, ""), 8),
        centred("cue_arrow", [layered((14, 9), (art["arrow"], x, 0)) for x in (0, 2)], 3),
        centred("cue_target_bold", target(outlined(art["bracket_bold"]), 30), 4),
        centred("cue_alert_bold", bobbing(outlined(art["alert_bold"]), (0, 1)), 6),
        centred("cue_thief_bold", bobbing(outlined(art["thief_bold"]), (0, 1)), 6),
        centred("cue_jump_bold", stacked(pale_chevron, pale_chevron, 5, "#"), 8),
        centred("cue_load_bold", stacked(art["cluster_bold"], pale_down, 10, "#"), 8),
        centred("cue_ripe_bold", [ring()]),
    ]
