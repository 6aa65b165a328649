"""The festival's trimmings: bunting, lanterns, a lamp and the feast."""

import math

from scenery_tools import Canvas, dither, oval, swaps, through_the_day
from sprite import Sprite

# A flag at rest and blown to either side, in its light (a) and dark (b) tone.
FLAGS = (
    "aaaaab aaaaab .aaab. .aaab. ..ab.. ..ab..",
    "aaaaab aaaaab .aaaab ..aaab ...ab. ....b.",
    "aaaaab aaaaab .aaab. .aaab. ..ab.. ..ab..",
    "aaaaab aaaabb aaaab. .aab.. .ab... .b....",
)
LANTERN = "...55... .baaaab. baccaabb bacccabb bacccabb baccaabb .baaabb. ...55... ...b...."


def sag(x: int, depth: int) -> int:
    return round(depth * (1 - ((x - 31.5) / 32) ** 2))


def string(height: int, depth: int) -> Canvas:
    canvas = Canvas(64, height, wrap=True)
    canvas.fill(((x, sag(x, depth)) for x in range(64)), "6")
    return canvas


def bunting(frame: int) -> Canvas:
    canvas = string(14, 6)
    for number, tones in enumerate(("Mm", "Yy", "Bb", "W9", "oR", "Tt")):
        flag = Canvas.of(FLAGS[(frame + number) % 4].translate(str.maketrans("ab", tones)))
        left = 4 + number * 10
        for (x, y), letter in flag.ink.items():
            canvas.put(left + x, sag(left + 2 + (x > 2), 6) + 1 + y, letter)
    return canvas


def halo(canvas: Canvas, cx: float, cy: float, radius: float, letter: str) -> None:
    for x, y in oval(cx, cy, radius, radius):
        near = math.hypot(x + 0.5 - cx, y + 0.5 - cy) < radius * 0.72
        if not canvas.get(x, y) and dither(x, y, 0.5 if near else 0.25):
            canvas.put(x, y, letter)


def lanterns(frame: int, lit: bool, glow: str = "") -> Canvas:
    canvas = string(18, 4)
    papers = ("OoY", "Yyz") if lit else ("s7s", "879")
    # Nothing straddles a tile's edge, where a string may end.
    for left in (22, 54):
        bulb = ".5. .M. MSM .M." if lit else ".5. .n. nnM .M."
        canvas.stamp(left, sag(left + 1, 4) + 1, bulb)
    for number, tones in enumerate(papers):
        left = 4 + number * 32
        top = sag(left + 4, 4) + 1
        flicker = tones[:2] + "z" if lit and (frame + number) % 2 else tones
        canvas.stamp(left, top, LANTERN.translate(str.maketrans("abc", flicker)))
        canvas.put(left + 3 + (frame + number) % 2, top + 9, tones[1])
        if glow:
            halo(canvas, left + 4, top + 4, 7 + (frame + number) % 2 * 0.7, glow)
    return canvas


def lamp_post(glass: str, glow: str = "") -> Canvas:
    canvas = Canvas(32, 58)
    canvas.columns(15, 20, 38, "65")
    canvas.stamp(12, 52, "..7655.. ...65... ..7655.. ..7655.. .776555. 77665555")
    canvas.stamp(11, 24, "5666655555 5..7655..5")
    lamp = """
        .....65..... ....6655.... ..66665555.. 666666555555 .5aab55baa5. .5abbbbbba5.
        .5abbccbba5. .5abbccbba5. ..5abccba5.. ..5aabbaa5.. ..55555555.. ....6555...."""
    canvas.stamp(10, 9, lamp.translate(str.maketrans("abc", glass)))
    if glow:
        halo(canvas, 16, 16, 14, glow)
    return canvas


def feast_table() -> Canvas:
    canvas = Canvas(90, 30)
    for x in (8, 70):
        canvas.line(x, 29, x + 9, 18, "eD")
        canvas.line(x + 9, 29, x, 18, "DD")
    canvas.rows(12, 24, 66, "eD")
    for x in range(1, 89):
        for y in range(13, 21 + (x % 8 in (2, 3, 4, 5))):
            canvas.put(
                x,
                y,
                ("8nM" if y > 13 else "7Mm")[(x // 4) % 2 + (y - 13) // 3 % 2].replace("8", "9"),
            )
    jug = ".eeeD.. ..eD.D. .EeeD.D EsEeeDD EsEeeD. E8877D. EEeeeD. .eeDD.."
    loaf = "...EEEEe... .EsE9sE9ee. EsE9EE9EeeD EEEEEEeeeDD .eeeeeDDDD."
    cup = "w76 w76 .6. 776"
    feast = (
        (4, jug), (13, cup), (18, loaf), (31, "....YYy .YYYYyy YYYYyyy yEyyyEE yyyEyEE"),
        (40, "....G...... ...RoG.lL.. .oRRRrllG.. oRRrYyRoRr. RRrYyyERRr. BccccBBBBb. .BBBBBBbb.. ...BBbb...."),
        (53, ".Y. .z. .5. .9. .9. .9. .8. .y. yEe"), (58, loaf), (71, cup), (77, jug),
    )  # fmt: skip
    for x, dish in feast:
        canvas.stamp(x, 13 - len(dish.split()), dish)
    return canvas


def sprites() -> list[Sprite]:
    flags = [bunting(n) for n in range(4)]
    return [
        *through_the_day(
            "bunting", flags, {6: swaps("Mm mr YE ye Bb b1 W4 93 oR Rr Tt tf 6%")}, fps=4
        ),
        Sprite("lanterns", [lanterns(n, False).image() for n in range(2)], fps=2),
        Sprite("lanterns@5", [lanterns(n, True).image() for n in range(2)], fps=2),
        Sprite(
            "lanterns@6", [lanterns(n, True, "O").image(swaps("6% 5%")) for n in range(2)], fps=2
        ),
        Sprite("lamp_post", [lamp_post("wC9").image()]),
        Sprite("lamp_post@5", [lamp_post("YzW", "Y").image()]),
        Sprite("lamp_post@6", [lamp_post("YzW", "E").image(swaps("76 65 5%"))]),
        *through_the_day("feast_table", [feast_table()], {6: swaps("98 ns Mm Ee eD Dd sE")}),
    ]
