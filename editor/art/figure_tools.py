"""Builds figures from parts. Parts are drawn bare and outlined once they are joined."""

from palette import CLEAR, COLOURS
from PIL import Image
from sprite import Sprite, grid

Point = tuple[int, int]
Layer = tuple[Image.Image, int, int]


def strip(text: str) -> list[Image.Image]:
    """Reads grids that are written side by side, as an animator would lay them out."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]


def parts(names: str, text: str) -> dict[str, Image.Image]:
    """Names the grids of a strip, from left to right."""
    return dict(zip(names.split(), strip(text), strict=True))


def stack(size: Point, *layers: Layer) -> Image.Image:
    """Lays parts on a clear frame, the last on top."""
    frame = Image.new("RGBA", size, CLEAR)
    for part, x, y in layers:
        frame.paste(part, (x, y), part)
    return frame


def centred(size: Point, part: Image.Image) -> Image.Image:
    return stack(size, (part, (size[0] - part.width) // 2, (size[1] - part.height) // 2))


def outline(image: Image.Image, letter: str = "#") -> Image.Image:
    """Rings the shape, leaving the corners open so that it looks round. Keeps the size."""
    ink = Image.new("RGBA", image.size, COLOURS[letter])
    ink.putalpha(image.getchannel("A"))
    sides = [(ink, x, y) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    return stack(image.size, *sides, (image, 0, 0))


def inked(part: Image.Image, letter: str = "#") -> Image.Image:
    """Outlines a part that fills its grid, which grows by a pixel on every side."""
    return outline(centred((part.width + 2, part.height + 2), part), letter)


def rimmed(sprite: Sprite, letter: str) -> Sprite:
    """A pale line round the dark one, so that a figure shows against dark and light alike.

    It stops at the soles, which keeps a figure on the ground.
    """
    w, h = sprite.frames[0].size
    x, y = sprite.anchor or (w // 2, h)
    frames = [inked(frame, letter).crop((0, 0, w + 2, h + 1)) for frame in sprite.frames]
    return Sprite(sprite.name, frames, (x + 1, y + 1), sprite.fps)


def relit(sprite: Sprite, phase: int, old: str, new: str) -> Sprite:
    """The sprite's look from a later phase on."""
    frames = [recolour(frame, old, new) for frame in sprite.frames]
    return Sprite(f"{sprite.name}@{phase}", frames, sprite.anchor, sprite.fps)


def recolour(image: Image.Image, old: str, new: str) -> Image.Image:
    """Swaps each letter of `old` for the letter in the same place in `new`."""
    swaps = {bytes(COLOURS[a]): bytes(COLOURS[b]) for a, b in zip(old, new, strict=True)}
    data = image.tobytes()
    pixels = (data[i : i + 4] for i in range(0, len(data), 4))
    return Image.frombytes("RGBA", image.size, b"".join(swaps.get(p, p) for p in pixels))


def reshape(image: Image.Image, columns: dict[int, int], rows: dict[int, int]) -> Image.Image:
    """Squashes or stretches by saying how often chosen lines appear, so that eyes stay whole."""
    xs = [x for x in range(image.width) for _ in range(columns.get(x, 1))]
    ys = [y for y in range(image.height) for _ in range(rows.get(y, 1))]
    pixels = [
        (image.crop((x, y, x + 1, y + 1)), i, j) for j, y in enumerate(ys) for i, x in enumerate(xs)
    ]
    return stack((len(xs), len(ys)), *pixels)
