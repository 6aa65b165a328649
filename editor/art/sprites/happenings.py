"""What announces a happening, the weather that it brings, and the swarm."""

from random import Random

from lettering_tools import box, centred, disc, draw, layered, outlined, paint, put, recoloured
from PIL import Image
from scenery_tools import Canvas, oval, swaps, through_the_day
from sprite import Sprite, strip

from sprites.emblems import emblems, plated

HERALDS = {
    "golden": ("good", "gold_bunch 5 4, twinkle 0 1, twinkle 17 13"),
    "shower": ("good", "drip 4 12, drip 10 15, drip 15 11, cloud 2 3"),
    "raid": ("bad", "fox 0 1, fox 12 1, big_fox 4 8"),
    "cubs": ("good", "cub 1 3, cub 10 11"),
    "boar": ("bad", "boar 2 3"),
    "gleaner": ("good", "gleaner 3 5, heart 15 1"),
    "swarm": ("bad", "pest 0 1, pest 8 11"),
}
LOCUST = strip("""
    .WC...l ......l ......l
    .CWW.l. .....l. .....l.
    ..CCLL# WWWCLL# ..YYLL#
    yYyYll. yCCYll. yWWCll.
    .G..G.. .G..G.. WC..G..
""")
SITTING = strip("""
    ......l .......
    ..G..l. ..G..ll
    .GYGLL# .GYGLl.
    yYyGll. yYyGlL#
    G...G.G G...G.G
""")


def rain(frame: int) -> Canvas:
    tile = Canvas(32, 32)
    for x, y in ((3, 2), (13, 20), (22, 9), (28, 26)):
        for down, letter in enumerate("BBcCW"):
            tile.put(x, (y + 8 * frame + down) % 32, letter)
    return tile


def rain_cloud() -> Canvas:
    band, rng = Canvas(64, 24, wrap=True), Random(2)
    for row, tones in ((16, "234"), (8, "34w")):
        for x in range(row // 2, 64 + row // 2, 16):
            y, r = row + rng.randint(-1, 1), rng.uniform(9, 11)
            band.fill(oval(x, y, r, 7), tones[0])
            band.fill(oval(x - 0.5, y - 1, r - 0.5, 6), tones[1])
            band.fill(oval(x - 2, y - 3, r - 3, 3.5), tones[2])
    return band


def rainbow() -> Image.Image:
    image = draw((96, 40), (), "W")
    for band, letter in enumerate("MOYlc4."):
        paint(image, disc(48, 48, 47.6 - 2 * band), letter)
    puff = recoloured(emblems()["cloud"], "#w", ".C")
    for x in (-1, 77):
        put(image, puff, x, 32)
    return image


def raid_arrow(bold: bool) -> list[Image.Image]:
    shape = box(0, 6, 22, 16) | {(x, y) for x, y in box(20, 0, 15, 28) if x - 20 + abs(y - 13.5) < 14.5}
    arrow = draw((35, 28), shape, "W" if bold else "Y")
    if not bold:
        paint(arrow, {(x, y) for x, y in shape if (x, y + 2) not in shape}, "O")
        paint(arrow, {(x, y) for x, y in shape if (x, y - 1) not in shape and y < 14}, "z")
    fox = emblems()["big_fox"]
    put(arrow, recoloured(fox, "dOonm9rM", "###WWWWW") if bold else fox, 5, 6)
    whole = outlined(arrow, "##" if bold else "#W")
    return [layered((whole.width + 3, whole.height), (whole, x, 0)) for x in (0, 3)]


def sprites() -> list[Sprite]:
    art = emblems()
    return [
        *(centred(f"herald_{name}", [plated(*design)]) for name, design in HERALDS.items()),
        centred("cue_raid", raid_arrow(False), 5),
        centred("cue_raid_bold", raid_arrow(True), 5),
        Sprite("rain", [rain(n).image() for n in range(4)], (0, 0), 16),
        *through_the_day("rain_cloud", [rain_cloud()], {6: swaps("w3 42 31 2%")}),
        Sprite("rainbow", [rainbow()]),
        centred("icon_rush", [layered((12, 12), (art["bolt"], 1, 0))]),
        centred("icon_calm", [art["calm_leaf"]]),
        centred("locust", [outlined(frame) for frame in LOCUST], 18),
        centred("locust_sit", [outlined(frame) for frame in SITTING], 5),
    ]
