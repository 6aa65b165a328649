"""A small prop for each gift, so that what was chosen at the festival shows in play."""

from dataclasses import replace

from lettering_tools import centred, outlined, sheet
from sprite import Sprite

STANDING = ("oiled_press", "juicy_grapes", "more_to_spare", "long_calms", "golden_days")
FPS = {"quick_feet": 8, "golden_days": 6}


def sprites() -> list[Sprite]:
    art = {name: outlined(image) for name, image in sheet("charms.txt").items()}
    found = []
    for gift in (name for name in art if not name.endswith("2")):
        frames = [art[name] for name in (gift, f"{gift}2") if name in art]
        charm = centred(f"charm_{gift}", frames, FPS.get(gift, 0))
        found.append(replace(charm, anchor=None) if gift in STANDING else charm)
    return found
