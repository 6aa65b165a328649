"""Builds figures from parts. Parts are drawn bare and outlined once they are joined."""

from lettering_tools import Point, layered, outlined, recoloured
from PIL import Image
from sprite import Sprite, at_hour, strip

Layer = tuple[Image.Image, int, int]

# What the figures call the tools that they share with the lettering.
stack, inked, recolour = layered, outlined, recoloured


def parts(names: str, text: str) -> dict[str, Image.Image]:
    """Names the grids of a strip, from left to right."""
    return dict(zip(names.split(), strip(text), strict=True))


def centred(size: Point, part: Image.Image) -> Image.Image:
    return stack(size, (part, (size[0] - part.width) // 2, (size[1] - part.height) // 2))


def outline(image: Image.Image, letter: str = "#") -> Image.Image:
    """Rings the shape, leaving the corners open so that it looks round. Keeps the size."""
    return inked(image, letter).crop((1, 1, image.width + 1, image.height + 1))


def rimmed(sprite: Sprite, letter: str) -> Sprite:
    """A pale line round the dark one, so that a figure shows against dark and light alike.

    It stops at the soles, which keeps a figure on the ground.
    """
    w, h = sprite.frames[0].size
    x, y = sprite.anchor or (w // 2, h)
    frames = [inked(frame, letter).crop((0, 0, w + 2, h + 1)) for frame in sprite.frames]
    return Sprite(sprite.name, frames, (x + 1, y + 1), sprite.fps)


def trimmed(sprite: Sprite) -> Sprite:
    """Cuts off the margin that is clear in every frame, which saves room in the atlas. Nothing moves."""
    w, h = sprite.frames[0].size
    x, y = sprite.anchor or (w // 2, h)
    used = stack((w, h), *((frame, 0, 0) for frame in sprite.frames)).getbbox() or (0, 0, w, h)
    return Sprite(sprite.name, [frame.crop(used) for frame in sprite.frames], (x - used[0], y - used[1]), sprite.fps)


def relit(sprite: Sprite, phase: int, old: str, new: str) -> Sprite:
    """The sprite's look from a later phase on."""
    frames = [recolour(frame, old, new) for frame in sprite.frames]
    return Sprite(at_hour(sprite.name, phase), frames, sprite.anchor, sprite.fps)


def reshape(image: Image.Image, columns: dict[int, int], rows: dict[int, int]) -> Image.Image:
    """Squashes or stretches by saying how often chosen lines appear, so that eyes stay whole."""
    xs = [x for x in range(image.width) for _ in range(columns.get(x, 1))]
    ys = [y for y in range(image.height) for _ in range(rows.get(y, 1))]
    pixels = [
        (image.crop((x, y, x + 1, y + 1)), i, j) for j, y in enumerate(ys) for i, x in enumerate(xs)
    ]
    return stack((len(xs), len(ys)), *pixels)
