"""The small icons of the HUD and the menus."""

from lettering_tools import centred, faded, layered, outlined, recoloured, sheet
from sprite import Sprite

DAY = ("dawn", "morning", "noon", "afternoon", "sunset", "moon")


def sprites() -> list[Sprite]:
    art = {name: outlined(image) for name, image in sheet("icons.txt").items()}
    day = [art.pop(time) for time in DAY]
    pointer = art.pop("pointer")
    for pip in ("spare", "spare_lost"):
        art[pip] = art[pip].crop((0, 0, 7, 9))
    return [
        *(centred(f"icon_{name}", [image]) for name, image in art.items()),
        centred("icon_grapes_faded", [faded(art["grapes"])]),
        centred("icon_day", day),
        centred("icon_day_ahead", [recoloured(faded(time), "789", "%23") for time in day]),
        centred("icon_pointer", [layered((12, 10), (pointer, x, 0)) for x in (0, 2)], 4),
    ]
