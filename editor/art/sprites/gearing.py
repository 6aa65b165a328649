"""What carries the stroke from the press's rod to a piston that stands far off."""

from scenery_tools import Canvas, swaps, through_the_day
from sprite import Sprite

HOUSING = """
    .......w776.......
    .......6%%5.......
    ..EEEEE7665EEEee..
    .EeeeeeeeeeeeeeeD.
    .Ew%%%%%%%%%%%%wD.
    .Ee%%%%%%%%%%%%eD.
    .Ee%%%%%%%%%%%%eD.
    .Ee%%%%%%%%%%%%eD.
    .Ee%%%%%%%%%%%%eD.
    .Ee%%%%%%%%%%%%eD.
    .Ew%%%%%%%%%%%%wD.
    776666666666666655
    665555555555555555
"""
# Four frames turn a cog by one tooth.
COGS = (
    "...Y... ..YYy.. .YYyyy. YYy#yEE .yyyEE. ..yEE.. ...E...",
    "....Y.. ..YYy.. YYYyyy. .Yy#yE. .yyyEEE ..yEE.. ..E....",
    "....... .YY.yy. .YYyyy. ..y#y.. .yyyEE. .yy.EE. .......",
    "..Y.... ..YYy.. .YYyyyE .Yy#yE. yyyyEE. ..yEE.. ....E..",
)
DUSK = {6: swaps("Ee eD Dd w4 73 62 51")}


def gearbox(frame: int) -> Canvas:
    canvas = Canvas(20, 14)
    canvas.stamp(1, 1, HOUSING)
    canvas.stamp(10, 5, COGS[(2 - frame) % 4].translate(str.maketrans("YyE", "Ww7")))
    canvas.stamp(4, 5, COGS[frame])
    return canvas.outline("#")


def shaft() -> Canvas:
    """Its top row is dark, so that it is not taken for a ledge."""
    return Canvas.of("######yE######## 777767Ye77677777 555655Ee56555555 ######eD########")


def sprites() -> list[Sprite]:
    return [
        *through_the_day("press_gearbox", [gearbox(frame) for frame in range(4)], DUSK),
        *through_the_day("press_shaft", [shaft()], {6: swaps("74 63 52")}),
    ]
