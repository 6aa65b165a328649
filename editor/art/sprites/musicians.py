"""The feast's band. They have no pale rim, so that nobody takes one for a player."""

from figure_tools import Layer, inked, outline, stack
from lettering_tools import mirrored, sheet
from PIL import Image
from scenery_tools import Canvas
from sprite import Sprite

ART = {name: part.crop((0, 0, *(part.getbbox() or (0, 0, 1, 1))[2:])) for name, part in sheet("musicians.txt").items()}
SIZE = (84, 42)
FLOOR = 34


def dais() -> Image.Image:
    """Its top edge is dull, because nobody can stand on it."""
    boards = Canvas(82, 7)
    boards.rows(0, 0, 82, "eD")
    boards.rows(1, 2, 80, "ddddd")
    for left in range(1, 80, 10):
        a, b = "Rr" if left % 20 == 1 else "98"
        boards.stamp(left, 2, f"{a * 9}{b} y{a * 7}{b}y .yy{a * 3}{b}yy. ...yyyy...")
    return inked(boards.image())


def fiddler(beat: int) -> list[list[Layer]]:
    nod, stroke = beat % 2, (0, 2, 4, 2)[beat]
    feet = [(ART["shoe"], 8, FLOOR - 2), (ART["tapping" if nod else "shoe"], 15, FLOOR - 2)]
    return [
        [(ART["fiddler"], 7, 24), *feet],
        [(ART["fiddler_head"], 5 + (beat > 1), 8 + nod)],
        [(ART["fiddle"], 13, 22 + nod), (ART["hand"], 25, 25 + nod)],
        [(ART["bow"], 12 + stroke, 22 - stroke)],
    ]


def drummer(beat: int) -> list[list[Layer]]:
    left, right = (ART["stick_down" if beat == hit else "stick_up"] for hit in (0, 2))
    return [
        [(ART["drummer"], 37, 21)],
        [(ART["drummer_head"], 37 + (-1, 0, 1, 0)[beat], 7 - beat % 2)],
        [(ART["drum"], 37, 27)],
        [(left, 33, 20), (mirrored(right), 54 - right.width, 20)],
    ]


def piper(beat: int) -> list[list[Layer]]:
    sway, nod = (0, 1, 0, -1)[beat], beat % 2
    feet = [(ART["tapping" if beat == 2 else "shoe"], 69, FLOOR - 2), (ART["shoe"], 64, FLOOR - 2)]
    hands = [(ART["hand"], 68 + sway, 24 + nod), (ART["hand"], 73 + sway, 23 + 2 * nod)]
    return [
        [(ART["piper"], 62, 24), *feet],
        [(ART["piper_head"], 61 + sway, 8 + nod)],
        [(ART["pipe"], 69 + sway, 21 + nod), *hands],
    ]


def playing(beat: int) -> Image.Image:
    notes = [(ART["note"], 26 + beat % 2, 12 - 3 * beat), (ART["note"], 78 + beat % 2, 14 - 3 * ((beat + 2) % 4))]
    groups = [*fiddler(beat), *drummer(beat), *piper(beat), notes]
    return stack(SIZE, (dais(), 0, FLOOR - 1), *((outline(stack(SIZE, *group)), 0, 0) for group in groups))


def sprites() -> list[Sprite]:
    return [Sprite("band", [playing(beat) for beat in range(4)], fps=6)]
