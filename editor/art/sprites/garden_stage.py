"""What the night garden is built from: marble, columns, clipped box and lamps that are always lit."""

from random import Random

from scenery_tools import Canvas, swaps
from sprite import Sprite

from sprites.props_festival import lamp_post, lanterns
from sprites.props_plants import ivy
from sprites.terrain import REPEAT

URN = "344333322221 .1111111111. ..34333221.. ..34333221.. ...333221... .....32..... ...3332221.."


def marble_wall() -> Canvas:
    rng, wall = Random(2), Canvas(REPEAT + 16, 64)
    wall.rect(0, 0, wall.width, 64, "#")
    for row, top in enumerate(range(8, 64, 8)):
        for left in range(-8 * (row % 2), wall.width, 16):
            wall.rows(left, top, 15, rng.choice(("211111%", "211111%", "322222%", "1%%%%%%")))
            if rng.random() < 0.2:
                wall.stamp(left + rng.randint(0, 9), top + 4, ".g.h. gfggf .f.f.")
    wall.rows(0, 0, wall.width, "WCw4332#")
    for left in range(0, wall.width, 16):
        wall.stamp(left, 2, "3 2 2 1 1")
    for x in (0, wall.width - 1):
        wall.rect(x, 1, 1, 63, "#")
    return wall


def balcony() -> Canvas:
    slab = Canvas(48, 12)
    slab.rows(0, 0, 48, "WCw43#")
    slab.rows(2, 5, 44, "22#")
    for left in range(3, 46, 4):
        slab.stamp(left, 5, "43 32")
    for left in (4, 20, 38):
        slab.stamp(left, 7, "#4332# .#32#. ..##..")
    for x in (0, 47):
        slab.rect(x, 1, 1, 5, "#")
    return slab


def column() -> Canvas:
    shaft = Canvas(12, 32)
    shaft.columns(2, 0, 32, "34323221")
    shaft.stamp(0, 0, "334333322221 311333322112 .3343322221. ..11111111..")
    shaft.stamp(0, 28, "..11111111.. .3443332221. 344333322221 333222222111")
    return shaft


def topiary() -> Canvas:
    tree = Canvas(22, 44)
    tree.columns(10, 10, 28, "5%")
    tree.foliage([(11, 27, 8, 6), (11, 15, 6, 4.5), (11, 6, 3.5, 3)], "%ffhH", 3, "xx xx")
    tree.stamp(5, 37, URN)
    return tree


def roses(strands: tuple[int, ...], seed: int) -> Canvas:
    plant, rng = ivy(strands, seed), Random(seed)
    shadowed = swaps("lH Gh gf f%")
    plant.ink = {at: shadowed[letter] for at, letter in plant.ink.items()}
    for x, y in sorted(plant.ink):
        if rng.random() < 0.025:
            plant.stamp(x - 1, y - 1, ".n. nMm .m.")
    return plant


def sprites() -> list[Sprite]:
    glows = (". .Y", ".E. EzE .E.", ". .Y", ". .E", ".", ".")
    fireflies = [Canvas(3, 3) for _ in glows]
    for firefly, glow in zip(fireflies, glows):
        firefly.stamp(0, 0, glow)
    return [
        Sprite("marble_wall", [marble_wall().image()], border=(8, 16, 8, 0)),
        Sprite("balcony", [balcony().image()], border=(12, 0, 12, 0)),
        Sprite("column", [column().image()], border=(0, 4, 0, 4)),
        Sprite("topiary", [topiary().image()]),
        Sprite("roses", [roses((10, 24, 15, 30, 8), 5).image()], (13, 0)),
        Sprite("garden_lamp", [lamp_post("YzW", "E").image(swaps("73 62 51"))]),
        Sprite("garden_lanterns", [lanterns(n, True, "E").image() for n in range(2)], fps=2),
        Sprite("glow_worm", [firefly.image() for firefly in fireflies], fps=4),
    ]
