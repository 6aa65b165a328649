"""The festival's signs, and an icon for each gift and each complication."""

from lettering_tools import centred, sheet
from scenery_tools import Canvas
from sprite import Sprite

from sprites.emblems import plated
from sprites.panels import stretched

GIFTS = {
    "watchdog": "dog 4 5",
    "springy_boots": "spring 6 14, boot 5 3, up 15 0",
    "quick_feet": "boot 7 8, wing 1 5",
    "juicy_grapes": "bunch 2 3, juice 15 6, juice 12 15",
    "early_ripening": "noon 11 0, bunch 2 7",
    "loud_voices": "horn 1 6, waves 17 6",
    "more_to_spare": "basket 3 6, plus 15 1",
    "oiled_press": "oilcan 1 6, drip 18 12",
    "tough_stalks": "stalk 2 2, grapes 3 7, shield 11 11",
    "long_calms": "hourglass 4 5, snooze 15 2",
    "golden_days": "noon 11 0, gold_bunch 2 7",
    "heavy_bunches": "bunch 2 2, weight 11 12",
}
SNAGS = {
    "pairs": "fox 1 2, fox 11 10",
    "ravens": "raven 9 1, raven 1 11",
    "swift_foxes": "dash 0 8, big_fox 7 4",
    "bigger_jar": "great_jar 2 3, up 15 2",
    "less_to_spare": "basket 3 6, minus 14 3",
    "slow_ripening": "green_grapes 2 1, snail 4 11",
    "more_foxes": "big_fox 2 7, plus 15 1",
    "raids": "fox 0 1, fox 0 11, fox 7 6, onward 15 14",
    "bold_foxes": "big_fox 4 4, shades 4 9",
    "far_fields": "flag 14 8, hills 0 15, onward 4 4",
    "decoys": "thumb 15 3, razz 2 5",
    "stubborn": "big_fox 0 8, u_turn 11 0",
    "quick_teeth": "teeth 3 4",
    "cubs": "cub 0 1, cub 11 5, cub 3 13",
}


def signpost() -> Canvas:
    post = Canvas(10, 48)
    post.columns(2, 3, 45, "EEeeeD")
    post.stamp(2, 1, "..Ee.. .EEeD.")
    for x, top, length in ((4, 7, 7), (5, 20, 5), (3, 29, 8), (6, 38, 4)):
        post.rect(x, top, 1, length, "D" if x > 3 else "e")
    post.stamp(2, 15, "999887 .8877. 998877")
    post.stamp(1, 43, "l......G .l..l.G. .Gl.G.Gg lGGlGGgg GGgGggGg")
    return post.outline("#")


def sprites() -> list[Sprite]:
    board = stretched(sheet("panels.txt")["signboard"], 5, (42, 42))
    return [
        Sprite("signpost", [signpost().image()]),
        Sprite("signboard", [board], (0, 0), border=(5, 5, 5, 5)),
        *(centred(f"gift_{name}", [plated("good", recipe)]) for name, recipe in GIFTS.items()),
        *(centred(f"snag_{name}", [plated("bad", recipe)]) for name, recipe in SNAGS.items()),
    ]
