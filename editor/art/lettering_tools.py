"""Shapes, and the tools that paint, outline, recolour and layer pictures. Every kind of sprite uses them."""

from collections.abc import Iterable
from pathlib import Path

from palette import CLEAR, COLOURS
from PIL import Image
from scenery_tools import spline
from sprite import Sprite, strip

Point = tuple[int, int]
Shape = set[Point]

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), CLEAR)


def paint(image: Image.Image, shape: Iterable[Point], colour: str) -> None:
    for x, y in shape:
        if 0 <= x < image.width and 0 <= y < image.height:
            image.putpixel((x, y), CLEAR if colour == "." else COLOURS[colour])


def draw(size: Point, shape: Iterable[Point], colour: str) -> Image.Image:
    image = blank(*size)
    paint(image, shape, colour)
    return image


def put(image: Image.Image, part: Image.Image, x: int, y: int) -> None:
    image.paste(part, (x, y), part)


def layered(size: Point, *parts: tuple[Image.Image, int, int]) -> Image.Image:
    """Lays parts on a clear frame, the last on top."""
    image = blank(*size)
    for part in parts:
        put(image, *part)
    return image


def shape_of(image: Image.Image) -> Shape:
    alpha = image.getchannel("A").tobytes()
    return {(i % image.width, i // image.width) for i, value in enumerate(alpha) if value}


def shifted(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def grown(shape: Shape) -> Shape:
    return shape | {(x + dx, y + dy) for x, y in shape for dx, dy in SIDES}


def box(left: int, top: int, width: int, height: int) -> Shape:
    return {(x, y) for x in range(left, left + width) for y in range(top, top + height)}


def disc(cx: float, cy: float, radius: float) -> Shape:
    reach = int(radius) + 2
    near = box(int(cx) - reach, int(cy) - reach, 2 * reach + 1, 2 * reach + 1)
    return {(x, y) for x, y in near if (x + 0.5 - cx) ** 2 + (y + 0.5 - cy) ** 2 <= radius**2}


def outlined(image: Image.Image, colours: str = "#") -> Image.Image:
    """Adds a one-pixel outline for each colour, innermost first, on a larger canvas."""
    for colour in colours:
        edge = grown(shifted(shape_of(image), 1, 1))
        larger = draw((image.width + 2, image.height + 2), edge, colour)
        put(larger, image, 1, 1)
        image = larger
    return image


def recoloured(image: Image.Image, old: str, new: str) -> Image.Image:
    """Swaps each letter of `old` for the letter in the same place in `new`. A dot rubs it out."""
    swaps = {COLOURS[a]: CLEAR if b == "." else COLOURS[b] for a, b in zip(old, new, strict=True)}
    result = image.copy()
    for point in shape_of(image):
        pixel = image.getpixel(point)
        if pixel in swaps:
            result.putpixel(point, swaps[pixel])
    return result


def faded(image: Image.Image) -> Image.Image:
    """In the parchment's own shades, for something that is still to be won."""
    result, grey = image.copy(), image.convert("L").tobytes()
    for x, y in shape_of(image):
        light = grey[y * image.width + x]
        paint(result, {(x, y)}, "7" if light < 75 else "8" if light < 165 else "9")
    return result


def mirrored(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def flipped(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def sheet(name: str) -> dict[str, Image.Image]:
    """Reads a file in sprites/: blocks of grids side by side, each under a line of their names."""
    found: dict[str, Image.Image] = {}
    for block in (Path(__file__).parent / "sprites" / name).read_text().split("\n\n"):
        lines = [line for line in block.splitlines() if not line.startswith(";")]
        if lines:
            found.update(zip(lines[0].split(), strip("\n".join(lines[1:])), strict=True))
    return found


def centred(name: str, frames: list[Image.Image], fps: int = 0) -> Sprite:
    return Sprite(name, frames, (frames[0].width // 2, frames[0].height // 2), fps)


def stroke(*knots: tuple[float, float, float]) -> Shape:
    """Drags a round brush along a smooth curve through (x, y, radius) knots."""
    path = spline(knots, lambda length: 2 * int(length) + 2)
    return set().union(*(disc(x, y, radius) for x, y, radius in path))


def bunch(berry: Image.Image, rows: tuple[int, ...]) -> Image.Image:
    """Stacks berries into an outlined cluster, with the given number in each row."""
    berry = outlined(berry.crop(berry.getbbox()), "p")
    across, down = berry.width - 2 - (berry.width > 7), berry.height - 3 - (berry.width > 7)
    image = blank(across * (max(rows) - 1) + berry.width, down * (len(rows) - 1) + berry.height)
    for row, count in reversed(list(enumerate(rows))):
        for column in reversed(range(count)):
            put(image, berry, (max(rows) - count) * across // 2 + column * across, row * down)
    shape = shape_of(image)
    paint(image, shape & grown(grown(shape) - shape), "#")
    return image
