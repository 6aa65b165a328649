"""The duckling that marks a small child's seat."""

from lettering_tools import centred, layered, outlined, sheet
from PIL import Image
from sprite import Sprite

ART = sheet("little_one.txt")


def rocking(lean: int) -> Image.Image:
    """Tips the toy by sliding whole columns and rows, since nothing is ever turned."""
    toy = layered((28, 30), (ART["duck"], 2, 1), (ART["rocker"], 1, 24))
    columns = [(toy.crop((x, 0, x + 1, 30)), x, 2 + lean * ((x > 21) - (x < 6))) for x in range(28)]
    tipped = layered((28, 32), *columns)
    rows = [(tipped.crop((0, y, 28, y + 1)), 1 + lean * (y < 14), y) for y in range(32)]
    return outlined(layered((30, 32), *rows))


def sprites() -> list[Sprite]:
    badge = ART["badge"].crop(ART["badge"].getbbox())
    return [
        Sprite("badge_little", [outlined(badge)]),
        centred("icon_little", [outlined(ART["icon"])]),
        Sprite("little_stand", [rocking(-1), rocking(1)], fps=3),
    ]
