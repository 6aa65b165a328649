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
FPS = {"freeze": 0, "tumble": 14, "dizzy": 8, "gloat": 8}
# Where two stars are in each frame, from the middle of their orbit. The first is the nearer.
ORBIT = (((-9, 1), (6, -2)), ((-3, 0), (9, 1)), ((8, 1), (-5, -3)))


def figure(*layers: Layer) -> Image.Image:
    return outline(stack(SIZE, *layers))


def tumble(*layers: Layer) -> list[Image.Image]:
    """Quarter turns, which keep every pixel whole, about the middle of the body."""
    whole = figure(*layers)
    ball = whole.crop(whole.getbbox())
    side = max(ball.size)
    turns = [ball.rotate(90 * turn, expand=True) for turn in range(1, 5)]
    return [stack(SIZE, (t, (SIZE[0] - t.width) // 2, SIZE[1] - (side + t.height) // 2)) for t in turns]


def dizzy(body: list[Layer], head: Image.Image, x: int, y: int) -> list[Image.Image]:
    return [figure(*body, (head, x + sway, y + (sway == 0))) for sway in (-1, 0, 1)]


def seeing_stars(sprite: Sprite) -> Sprite:
    """They go on after the pale rim, which would join them to the ears."""
    star, spark = outlined(ART["star"]), outlined(ART["spark"])
    x, y = SIZE[0] // 2, (sprite.frames[0].getbbox() or (0, 0))[1]
    frames = []
    for frame, (near, far) in zip(sprite.frames, ORBIT, strict=True):
        behind, ahead = (spark, x + far[0] - 2, y + far[1] - 2), (star, x + near[0] - 4, y + near[1] - 5)
        frames.append(stack(frame.size, behind, (frame, 0, 0), ahead))
    return replace(sprite, frames=frames)


def fox_gloat(hips: int, tail: str) -> Image.Image:
    # It stands well back, so that the cluster hides none of its grin.
    body = [(TAILS[tail], 4 + hips, 21), (HIND_LEGS, 12, 30), (ART["standing"], 11 + hips, 22)]
    return figure(*body, (ART["smug"], 11 - hips, 10 + (hips == 0)))


def cub_gloat(hips: int, tail: str) -> Image.Image:
    body = [(cub.TAILS[tail], 10 + hips, 26), (grid("55.%% 555%%"), 15, 31), (ART["cub_standing"], 14 + hips, 26)]
    return figure(*body, (ART["cub_smug"], 13 - hips, 18 + (hips == 0)))


def acts(who: str, **poses: list[Image.Image]) -> list[Sprite]:
    drawn = {act: rimmed(Sprite(f"{who}_{act}", frames, fps=FPS[act]), "S") for act, frames in poses.items()}
    drawn["dizzy"] = seeing_stars(drawn["dizzy"])
    return [trimmed(sprite) for sprite in drawn.values()]


def sprites() -> list[Sprite]:
    foxes = acts(
        "fox",
        freeze=[figure((ART["stilts"], 11, 26), (ART["brush"], 5, 14), (ARCHED, 13, 18), (ART["frozen"], 18, 10))],
        tumble=tumble((TAILS["level"], 7, 18), (ART["flailing"], 10, 18), (HEADS["shocked"], 13, 7)),
        dizzy=dizzy([(TAILS["wave"], 5, 24), (ART["seated"], 11, 24)], ART["dazed"], 13, 12),
        gloat=[fox_gloat(-1, "high"), fox_gloat(0, "level"), fox_gloat(1, "wave")],
    )
    rigid = [(ART["cub_stilts"], 14, 30), (ART["cub_brush"], 11, 23), (cub.BODY, 15, 26)]
    cubs = acts(
        "cub",
        freeze=[figure(*rigid, (ART["cub_frozen"], 17, 19))],
        tumble=tumble((cub.TAILS["wave"], 10, 18), (ART["cub_flailing"], 12, 18), (cub.HEADS["shocked"], 14, 10)),
        dizzy=dizzy([(cub.TAILS["wave"], 11, 28), (ART["cub_seated"], 15, 28)], ART["cub_dazed"], 15, 20),
        gloat=[cub_gloat(-1, "high"), cub_gloat(0, "level"), cub_gloat(1, "wave")],
    )
    # At night these brief poses go back to the day's coat, which takes no more room in the atlas.
    nights = [replace(act, name=at_hour(act.name, 6)) for act in foxes]
    return [*foxes, *map(fox.at_sunset, foxes), *nights, *cubs]
