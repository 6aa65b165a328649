"""Poses the fox."""

from figure_tools import Layer, outline, relit, rimmed, stack
from PIL import Image
from sprite import Sprite

from sprites.fox_parts import (
    ARCHED,
    BODY,
    HEADS,
    HIND_LEGS,
    LEGS,
    PAWS,
    PEEKING_PAWS,
    REARED,
    TAILS,
    TONGUE,
    TROT,
)

SIZE = (32, 24)


def figure(*layers: Layer) -> Image.Image:
    return outline(stack(SIZE, *layers))


def pitched(part: Image.Image, slope: int) -> Image.Image:
    """Steps the front of a part up (1) or down (-1) by whole pixels, for a leap."""
    columns = [
        (part.crop((x, 0, x + 1, part.height)), x, 2 - slope * ((x - 10) // 5))
        for x in range(part.width)
    ]
    return stack((part.width, part.height + 4), *columns)


def on_all_fours(
    head: str, tail: str, legs: str, *, hop: int = 0, nod: int = 0, slope: int = 0
) -> Image.Image:
    # A thief holds its head up and back, which leaves room for the cluster under its nose.
    x, y, back = (11, 3, 3) if head == "masked" else (16, 5, 0)
    body = ARCHED if head == "shocked" else BODY
    trunk = stack(
        SIZE,
        (LEGS[legs], 7 - back, 18),
        (TAILS[tail], 1, 8),
        (body, 9 - back, 19 - body.height),
    )
    y += nod - hop - slope * 2
    layers = [(pitched(trunk, slope), 0, -2 - hop), (HEADS[head], x, y)]
    if head == "cheeky":
        layers.append((TONGUE, x + 8, y + 11))
    return figure(*layers)


def trot(head: str, tails: tuple[str, str], nod: int = 0) -> list[Image.Image]:
    return [
        on_all_fours(head, tails[i // 3], legs, nod=nod + (i % 3 == 1))
        for i, legs in enumerate(TROT)
    ]


def leap(head: str) -> list[Image.Image]:
    return [
        on_all_fours(head, "wave", "spring", slope=1, hop=2, nod=3),
        on_all_fours(head, "high", "dive", slope=-1, hop=2),
    ]


def tug(pull: int, tail: str) -> Image.Image:
    return figure(
        (TAILS[tail], 2, 13),
        (HIND_LEGS, 10, 20),
        (REARED, 9, 12),
        (PAWS["pull" if pull else "reach"], 16, 13),
        (HEADS["bite"], 8 - pull, 2 + (pull > 0)),
    )


def peek(head: str, out: int, nod: int) -> Image.Image:
    return figure((BODY, out - 7, 14), (PEEKING_PAWS, 0, 19), (HEADS[head], out + 1, 6 + nod))


def poses() -> list[Sprite]:
    peeking = [peek("sly", 0, 1), peek("sly", 1, 0), peek("sly", 2, 0), peek("blink", 1, 1)]
    tugging = [tug(0, "level"), tug(1, "wave"), tug(2, "level"), tug(1, "wave")]
    startled = [
        on_all_fours("shocked", "bristle", "stiff", nod=-1),
        on_all_fours("shocked", "bristle", "stiff", hop=2, nod=-1),
    ]
    fleeing = [
        on_all_fours("flat", "low", "long", hop=1, nod=1),
        on_all_fours("flat", "low", "dive", nod=2),
        on_all_fours("flat", "low", "tuck", nod=2),
        on_all_fours("flat", "low", "spring", nod=1),
    ]
    taunting = [
        on_all_fours("cheeky", "high", "prance", nod=-1),
        on_all_fours("cheeky", "level", "spring", hop=1, slope=1),
        on_all_fours("cheeky", "high", "tuck", hop=3),
        on_all_fours("cheeky", "level", "dive", hop=2, slope=-1, nod=-1),
    ]
    return [
        Sprite("fox_peek", peeking, (0, SIZE[1]), 5),
        Sprite("fox_trot", trot("sly", ("level", "wave")), fps=12),
        Sprite("fox_leap", leap("sly")),
        Sprite("fox_tug", tugging, fps=10),
        Sprite("fox_carry", trot("masked", ("high", "high")), fps=12),
        Sprite("fox_carry_leap", leap("masked")),
        Sprite("fox_startle", startled, fps=12),
        Sprite("fox_flee", fleeing, fps=16),
        Sprite("fox_taunt", taunting, fps=8),
    ]


def at_sunset(fox: Sprite) -> Sprite:
    """The coat deepens against an orange sky."""
    return relit(fox, 5, "OoRS", "oRrW")


def sprites() -> list[Sprite]:
    found: list[Sprite] = []
    for pose in poses():
        fox = rimmed(pose, "S")
        # Its shadows lift against the night.
        found += [fox, at_sunset(fox), relit(fox, 6, "SR5%", "zo65")]
    return found
