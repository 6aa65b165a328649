"""The scrap that Old Russet builds with. Each piece is outlined by itself, so that a heap of them stays readable."""

import math
from collections.abc import Iterable, Sequence

from scenery_tools import Canvas, Point, curve, oval
from sprite import Sprite

# Dark to light.
OAK, COPPER, IRON, BRASS, TEAL, RED = "dDeE", "rRoO", "%567", "DeyY", "fttT", "rrRM"


def add(scene: Canvas, part: Canvas, left: int = 0, top: int = 0) -> None:
    for x, y in part.rim():
        scene.put(left + x, top + y, "#")
    scene.paste(part, left, top)


def add_grid(scene: Canvas, left: int, top: int, text: str) -> None:
    add(scene, Canvas.of(text), left, top)


def add_shape(scene: Canvas, pixels: Iterable[tuple[int, int]], ramp: str) -> None:
    """Flat, with a lit left side and a shaded foot. The top stays dull, because nobody can stand on it."""
    part, shape = Canvas(scene.width, scene.height), set(pixels)
    for x, y in shape:
        dark = (x + 1, y) not in shape or (x, y + 1) not in shape
        part.put(x, y, ramp[0] if dark else ramp[2] if (x - 1, y) not in shape else ramp[1])
    add(scene, part)


def add_pipe(scene: Canvas, points: Sequence[Point], start: float, end: float, ramp: str) -> None:
    part = Canvas(scene.width, scene.height)
    part.limb(points, start, end, ramp)
    add(scene, part)


def add_rope(scene: Canvas, points: Sequence[Point]) -> None:
    part = Canvas(scene.width, scene.height)
    for x, y in curve(points):
        part.put(int(x), int(y), "87"[(int(x) + int(y)) // 2 % 2])
    add(scene, part)


def rounded(ramp: str, across: float) -> str:
    """The colour of an upright cylinder, from -1 at its left to 1 at its right."""
    return ramp[2 if across < -0.8 else 3 if across < -0.35 else 2 if across < 0.3 else 1 if across < 0.78 else 0]


def ball(rx: float, ry: float, ramp: str) -> Canvas:
    part = Canvas(math.ceil(2 * rx), math.ceil(2 * ry))
    for x, y in oval(rx, ry, rx, ry):
        away = math.hypot((x - rx * 0.66) / rx, (y - ry * 0.62) / ry)
        part.put(x, y, ramp[3 if away < 0.36 else 2 if away < 0.86 else 1 if away < 1.24 else 0])
    return part


def barrel(width: int, height: int, lean: float, ramp: str, belly: float = 3) -> Canvas:
    part = Canvas(width + 16, height + 8)
    for y in range(height):
        half = width / 2 - belly * (2 * y / (height - 1) - 1) ** 2
        for x in range(-round(half), round(half)):
            across = (x + 0.5) / half
            hoop = min(abs(y + 1.5 * across**2 - height * at - 0.5) for at in (0.18, 0.8))
            seam = int((across + 1) * width / 13) != int((across + 1 + 1 / half) * width / 13)
            colour = rounded(IRON, across) if hoop < 1.5 else rounded(ramp, across)
            if hoop >= 1.5 and (seam or y in (0, height - 1)):
                colour = ramp[max(0, ramp.index(colour) - 1)]
            elif hoop < 0.5 and x % 7 == 0:
                colour = "w"
            part.put(8 + width // 2 + x + round(lean * (height / 2 - y)), 4 + y + round(lean * x), colour)
    return part


def gear(radius: int, teeth: int, turn: float, ramp: str) -> Canvas:
    """A `turn` of 1 moves it on by one tooth. It has a hole for each tooth, so that it loops."""
    part = Canvas(2 * radius, 2 * radius)
    for x, y in oval(radius, radius, radius, radius):
        dx, dy = x + 0.5 - radius, y + 0.5 - radius
        out, phase = math.hypot(dx, dy), (math.atan2(dy, dx) / math.tau * teeth - turn) % 1
        if out > radius - 3.5 and phase > 0.52 or 5 < out < radius - 7 and phase > 0.42:
            continue
        lit = -(dx + dy) / max(out, 1)
        tone = 0 if out < 1.6 else 3 if out < 3 and lit > 0 else 1 if 3 <= out < 4.2 else 2
        if out > radius - 7:
            tone = 3 if lit > 0.9 and out < radius - 3.5 else 2 if lit > -0.5 else 1
        part.put(x, y, ramp[tone])
    return part


def patch(scene: Canvas, left: int, top: int, width: int, height: int, ramp: str) -> None:
    """The ramp is stitches, shade and cloth."""
    scene.rect(left, top, width, height, ramp[1])
    scene.rect(left, top, width - 1, height - 1, ramp[2])
    for x in range(left + 1, left + width - 1, 3):
        scene.rect(x, top - 1, 1, 2, ramp[0])
        scene.rect(x, top + height - 1, 1, 2, ramp[0])
    for y in range(top + 2, top + height - 1, 3):
        scene.rect(left - 1, y, 2, 1, ramp[0])
        scene.rect(left + width - 1, y, 2, 1, ramp[0])


def sprites() -> list[Sprite]:
    return []
