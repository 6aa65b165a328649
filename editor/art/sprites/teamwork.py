"""The cues and flourishes of things done together: tosses, bounces, watering and giving."""

from lettering_tools import box, centred, draw, layered, outlined, paint, put, recoloured, shifted
from PIL import Image
from sprite import Sprite, grid, strip

from sprites.cues import bobbing
from sprites.effects import GLINTS, around, merge, rays
from sprites.emblems import arranged, emblems

CATCH = grid("""
    .....zzzY.....
    .....zYYy.....
    ...zzzYYYYy...
    ....zYYYYy....
    .....YYYy.....
    WW....Yy....WW
    WW..........Ww
    WWW........WWw
    .WWWW....WWww.
    ..wWWWWWWwww..
""")
WHOOSH = strip("""
    ................. ......WWWW....... ...........WWW... ...............W.
    ....WW........... ...WWW...WWW..... .......C.....WW.. .................
    ..WWC............ .CC.............. ................. .................
    .WC.............. ................. ................. .................
    ................. ....CCWWWWWWW.... .........CCWWWWW. ..............CWW
    WWWWWW........... ................. ................. .................
    ................. ................. ................. .................
    .WC.............. .CC.............. ................. .................
    ..WWC............ ...WWW...WWW..... .......C.....WW.. .................
    ....WW........... ......WWWW....... ...........WWW... ...............W.
""")
WATER_DROP = strip("""
    .C. .W. ...
    WCc WCc .C.
    CcB CcB CcB
    .B. .B. .B.
""")


def bubble(picture: Image.Image) -> list[Image.Image]:
    """A speech bubble round a picture, bobbing."""
    picture = picture.crop(picture.getbbox())
    w, h = picture.width + 4, picture.height + 2
    shape = {(x, y) for x, y in box(0, 0, w, h) if min(x, w - 1 - x) + min(y, h - 1 - y) > 1}
    shape |= {(x, y) for x, y in box(0, h, w, 3) if abs(x - (w - 1) / 2) < h + 2.6 - y}
    image = draw((w, h + 3), shape, "W")
    paint(image, shape - shifted(shape, 0, -1), "w")
    put(image, picture, 2, 1)
    return bobbing(outlined(image), (0, 1))


def hoop(width: int, height: int, letter: str) -> Image.Image:
    """A ring that lies flat."""

    def inside(shrink: float) -> set[tuple[int, int]]:
        rx, ry = width - shrink * 1.6, height - shrink
        return {(x, y) for x, y in box(0, 0, 33, 33) if ((x - 16) / rx) ** 2 + ((y - 16) / ry) ** 2 <= 1}

    return draw((33, 33), inside(-0.4) - inside(1.1), letter)


def boing() -> list[Image.Image]:
    gold = [recoloured(glint, "W", "Y") for glint in GLINTS]
    frames = [
        merge(hoop(6, 3, "W"), rays(33, "z", 6, 5, 7)),
        merge(hoop(10, 4, "W"), rays(33, "Y", 6, 7, 10)),
        merge(hoop(13, 5, "z"), around(33, gold[0], 6, 11)),
        merge(hoop(15, 6, "Y"), around(33, gold[1], 6, 13)),
        around(33, GLINTS[3], 6, 14),
    ]
    return [outlined(frame, "D") for frame in frames]


def spare_won() -> list[Image.Image]:
    """A spare cluster's pip, glowing."""
    pip = grid(".lLl. WQqWQ QqPQq PWQqP .Qqq. .qQq. ..q..")
    return [outlined(pip, "#" + glow) for glow in "YW"]


def sprites() -> list[Sprite]:
    art = emblems()
    pair = arranged((22, 16), "lad_up 0 3, lass_up 13 3, pole -1 1, tiny_grapes 7 2")
    beat = [layered((11, 10), (art["heart"], 1, 1)), outlined(art["heart"], "n")]
    return [
        centred("cue_catch", bobbing(outlined(CATCH), (0, 1, 2, 1)), 8),
        centred("cue_catch_bold", bobbing(outlined(recoloured(CATCH, "zYyw", "WWWW"), "##"), (0, 1, 2, 1)), 8),
        centred("boing", boing(), 18),
        centred("whoosh", [outlined(frame, "b") for frame in WHOOSH], 16),
        centred("icon_spare_won", spare_won(), 6),
        centred("cue_thirsty", bobbing(outlined(art["drop"], "W"), (0, 1, 2, 1)), 5),
        centred("water_drop", [outlined(frame, "b") for frame in WATER_DROP], 8),
        centred("cue_gleaner", bubble(art["grapes"]), 3),
        centred("cue_two", bubble(pair), 3),
        centred("cue_boar", bubble(art["boar"]), 6),
        centred("cue_swarm", bubble(art["pest"]), 6),
        centred("heart", beat, 4),
    ]
