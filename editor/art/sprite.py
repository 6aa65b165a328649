"""A named, animated picture, and the pixel grids that it is drawn from."""

from dataclasses import dataclass

from palette import CLEAR, COLOURS
from PIL import Image


@dataclass
class Sprite:
    # `stone@5` replaces `stone` from phase 5 on, which is how the day passes.
    name: str
    frames: list[Image.Image]
    # The point that stands on the node's position. The bottom centre unless given.
    anchor: tuple[int, int] | None = None
    # Frames a second when it loops by itself. At 0 the game chooses the frame.
    fps: int = 0
    # Left, top, right and bottom margins that stay whole when a sprite is tiled to fill a box.
    border: tuple[int, int, int, int] | None = None
    # Under a sky that has this, it is dark in every phase.
    night: bool = False
    # For each frame of a figure, where a hat stands: right of and down from the anchor.
    hat: list[tuple[int, int]] | None = None
    # The page that it is kept on, which is loaded only when it is needed. A backdrop has a page of its own.
    page: str | None = None


def grid(text: str) -> Image.Image:
    """Draws rows of palette letters. A dot is clear, and short rows are padded."""
    rows = text.split()
    image = Image.new("RGBA", (max(map(len, rows)), len(rows)), CLEAR)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((x, y), COLOURS[letter])
    return image


def strip(text: str) -> list[Image.Image]:
    """Reads grids that are written side by side, as an animator would lay them out."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]


def at_hour(name: str, phase: int) -> str:
    """The name of a sprite's look from this phase on."""
    return name if phase == 1 else f"{name}@{phase}"
