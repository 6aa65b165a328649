"""How foxes and cubs take a fright, and how they take a win."""

from dataclasses import replace

from figure_tools import Layer, outline, rimmed, stack, trimmed
from lettering_tools import outlined, sheet
from PIL import Image
from sprite import Sprite, at_hour, grid

from sprites import cub, fox
from sprites.fox_parts import ARCHED, HEADS, HIND_LEGS, TAILS

ART = sheet("acting.txt")
# Roomier than a pose needs, with its middle over the feet. What is left over is trimmed.
SIZE = (40, 34)
# Where two stars are in each frame, from the left of their orbit. The first is the nearer.
ORBIT = (((0, 2), (10, 0)), ((5, 3), (5, -1)), ((10, 2), (1, 0)))


def figure(*layers: Layer) -> Image.Image:
    return outline(stack(SIZE, *layers))


def tumble(*layers: Layer) -> list[Image.Image]:
    """Quarter turns, which keep every pixel whole, about the middle of the curled body."""
    whole = figure(*layers)
    ball = whole.crop(whole.getbbox())
    side = max(ball.size)
    turns = [ball.rotate(90 * turn, expand=True) for turn in range(1, 5)]
    return [stack(SIZE, (t, (SIZE[0] - t.width) // 2, SIZE[1] - (side + t.height) // 2)) for t in turns]


def dizzy(body: list[Layer], head: Layer, orbit: tuple[int, int]) -> list[Image.Image]:
    (face, x, y), (left, top) = head, orbit
    frames = []
    for sway, (near, far) in zip((-1, 0, 1), ORBIT):
        behind = (outlined(ART["spark"]), left + far[0], top + far[1])
        ahead = (outlined(ART["star"]), left + near[0], top + near[1] - 1)
        frames.append(stack(SIZE, behind, (figure(*body, (face, x + sway, y + (sway == 0))), 0, 0), ahead))
    return frames


def fox_gloat(hips: int, tail: str) -> Image.Image:
    # It stands well back, so that the cluster hides none of its grin.
    body = [(TAILS[tail], 4 + hips, 21), (HIND_LEGS, 12, 30), (ART["standing"], 11 + hips, 22)]
    return figure(*body, (ART["smug"], 11 - hips, 10 + (hips == 0)))


def cub_gloat(hips: int, tail: str) -> Image.Image:
    body = [(cub.TAILS[tail], 10 + hips, 26), (grid("55.%% 555%%"), 15, 31), (ART["cub_standing"], 14 + hips, 26)]
    return figure(*body, (ART["cub_smug"], 13 - hips, 18 + (hips == 0)))


def acts(who: str, freeze: Image.Image, *loops: list[Image.Image]) -> list[Sprite]:
    named = zip(("freeze", "tumble", "dizzy", "gloat"), ([freeze], *loops), (0, 14, 8, 8), strict=True)
    return [trimmed(rimmed(Sprite(f"{who}_{act}", frames, fps=fps), "S")) for act, frames, fps in named]


def sprites() -> list[Sprite]:
    foxes = acts(
        "fox",
        figure((ART["stilts"], 11, 26), (ART["brush"], 5, 14), (ARCHED, 13, 18), (ART["frozen"], 18, 10)),
        tumble((TAILS["high"], 6, 16), (ART["ball"], 11, 17), (HEADS["shocked"], 11, 7)),
        dizzy([(TAILS["wave"], 5, 24), (ART["seated"], 11, 24)], (ART["dazed"], 13, 12), (11, 7)),
        [fox_gloat(-1, "high"), fox_gloat(0, "level"), fox_gloat(1, "wave")],
    )
    cubs = acts(
        "cub",
        figure((ART["cub_stilts"], 14, 30), (ART["cub_brush"], 11, 23), (cub.BODY, 15, 26), (ART["cub_frozen"], 17, 19)),
        tumble((cub.TAILS["high"], 10, 17), (ART["cub_ball"], 13, 18), (cub.HEADS["shocked"], 13, 10)),
        dizzy([(cub.TAILS["wave"], 11, 28), (ART["cub_seated"], 15, 28)], (ART["cub_dazed"], 15, 20), (11, 14)),
        [cub_gloat(-1, "high"), cub_gloat(0, "level"), cub_gloat(1, "wave")],
    )
    # At night these brief poses go back to the day's coat, which takes no more room in the atlas.
    nights = [replace(act, name=at_hour(act.name, 6)) for act in foxes]
    return [*foxes, *map(fox.at_sunset, foxes), *nights, *cubs]
