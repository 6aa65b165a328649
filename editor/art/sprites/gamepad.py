"""A gamepad for the menus: whole, and with its halves in two players' colours."""

from lettering_tools import Shape, box, centred, disc, draw, grown, outlined, paint, shifted
from PIL import Image
from sprite import Sprite

WIDTH, HEIGHT = 70, 40
BODY = disc(16, 22, 15) | disc(54, 22, 15) | box(16, 7, 38, 25)
SHOULDERS = box(9, 4, 14, 6) | box(47, 4, 14, 6)
CROSS = box(9, 18, 13, 5) | box(13, 14, 5, 13)
BUTTONS = [(54, 15), (48.5, 20.5), (59.5, 20.5), (54, 26)]


def shaded(image: Image.Image, shape: Shape, whole: Shape, colours: str) -> None:
    """Lights the part of `whole` that is in `shape` from the top left."""
    light, middle, dark = list(colours)
    paint(image, shape & whole, middle)
    paint(image, shape & (whole - shifted(whole, 1, 1)), light)
    paint(image, shape & (whole - shifted(whole, -1, -3)), dark)


def gamepad(left: str, right: str) -> Image.Image:
    image = draw((WIDTH, HEIGHT), grown(SHOULDERS), "#")
    paint(image, SHOULDERS, "7")
    paint(image, grown(BODY), "#")
    shaded(image, box(0, 0, 35, HEIGHT), BODY, left)
    shaded(image, box(35, 0, 35, HEIGHT), BODY, right)
    paint(image, grown(CROSS), "#")
    paint(image, CROSS, "5")
    paint(image, CROSS - shifted(CROSS, 1, 1), "7")
    for x, y in BUTTONS:
        paint(image, grown(disc(x, y, 2.4)), "#")
        paint(image, disc(x, y, 2.4), "Y")
    paint(image, box(28, 20, 5, 2) | box(37, 20, 5, 2), "#")
    return image


def sprites() -> list[Sprite]:
    return [centred("gamepad", [outlined(pad, "9") for pad in (gamepad("Ww4", "Ww4"), gamepad("cBb", "MRr"))])]
