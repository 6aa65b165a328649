"""The feast's food. Each dish is whole, then half eaten, then crumbs."""

from figure_tools import inked, stack
from lettering_tools import centred, sheet
from PIL import Image
from sprite import Sprite, grid

ART = sheet("banquet.txt")


def served(food: str) -> Image.Image:
    return inked(stack((18, 15), (ART["plate"], 0, 13), (ART[food], 1, 0)))


def sprites() -> list[Sprite]:
    dishes = [
        Sprite(f"dish_{food}", [served(food + state) for state in ("", "_half", "_crumbs")])
        for food in ("pie", "loaf", "cheese", "cake", "melon")
    ]
    return [*dishes, centred("crumb", [grid("zy Ee")])]
