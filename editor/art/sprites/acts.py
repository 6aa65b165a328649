"""The signs of an act, in which a level changes in the middle of a round."""

from lettering_tools import centred, layered, outlined, sheet
from sprite import Sprite

from sprites.emblems import SIDE, plated

ART = sheet("acts.txt")


def sprites() -> list[Sprite]:
    herald = layered((SIDE, SIDE), (plated("bad", ""), 0, 0), (outlined(ART["herald"]), 1, 2))
    return [
        centred("mark_act", [outlined(ART["mark"])]),
        centred("herald_act", [herald]),
        centred("icon_acts", [outlined(ART["curtain"])]),
    ]
