"""What the steep terraces are built from: pale limestone, blue and white beams, potted trees and bougainvillea."""

from random import Random

from scenery_tools import PROP_DAY, PROP_DUSK, Canvas, arch, swaps, through_the_day
from sprite import Sprite

from sprites.props_plants import ivy
from sprites.terrain import REPEAT

POT = "eEEEEEEeeeDD .dddddddddd. .eEEEeeeeDD. .eEsEeeeeDD. ..EEEeeeDD.. ..eEeeeeDD.. ...eeeDDD..."
AGAVE = """
    .........i......... ....i....iH....H... ....iH...iH...Hh... .....iH..iH..HHh... i....iiH.iHh.Hh...H
    .iH...iHiiHhHHh..Hh ..iiH.iHiHHhHh.HHh. ...iiHhiiHHhHhHHh.. ....HHHhiHhhHHhh... .....hHHhHhHhhh....
"""


def limestone() -> Canvas:
    """Big, close-cut blocks under a coping of blue tiles. Small ones would be too busy."""
    rng, face = Random(1), Canvas(REPEAT, 80, wrap=True)
    face.rect(0, 0, REPEAT, 80, "8")
    for top in range(0, 80, 16):
        left = rng.randrange(REPEAT)
        for width in rng.sample((20, 24, 24, 28, 32), 5):
            face.rect(left, top + 15, width, 1, "7")
            face.rect(left, top, 1, 15, "7")
            face.stamp(left - 1, top + 13, ".7. 777 767")
            face.rect(left + 2, top, rng.randint(5, width - 8), 1, "9")
            face.rect(left + 1, top + 1, 1, rng.randint(2, 7), "9")
            mark = rng.choice(("7..7 ..7.", "77. ..7 ..7", ".77 7..", "99. .99", "."))
            face.stamp(left + rng.randint(4, width - 7), top + rng.randint(4, 9), mark)
            left += width
    wall = Canvas(REPEAT + 16, 80)
    for shift in (-REPEAT, 0, REPEAT):
        wall.paste(face, 8 + shift)
    # Corner stones hide the cut where the last repeat is cropped.
    for top in range(0, 80, 8):
        wall.rows(0, top, 8, "99999997")
        wall.rows(REPEAT + 8, top, 8, "77777776")
    wall.rect(0, 0, 1, 80, "6")
    wall.rect(wall.width - 1, 0, 1, 80, "5")
    wall.rows(0, 0, wall.width, "@@98bbbb8756")
    for left in range(0, wall.width, 8):
        wall.stamp(left, 4, "BBBWBBB BBWcWBB BBBWBBB")
        wall.stamp(left + rng.randint(0, 5), 2, "@@")
    wall.rect(0, 1, 1, 11, "6")
    wall.rect(wall.width - 1, 1, 1, 11, "5")
    return wall


def beam() -> Canvas:
    deck, rng = Canvas(REPEAT + 16, 12), Random(2)
    deck.rows(0, 0, deck.width, "@@98Bb#")
    for left in range(8, REPEAT + 8, 16):
        deck.rect(left + rng.randint(0, 8), 4, rng.randint(3, 6), 1, "c")
        deck.stamp(left + 5, 5, "1WW981 #9988# #9887# .####.")
    end = ".@@@@@@@ #@@@@@@@ #9999999 #8888888 .#BBBBBB ..#bbbbb ...#98## ....##.."
    for x in (*range(8), *range(REPEAT + 8, REPEAT + 16)):
        for y in range(7):
            del deck.ink[x, y]
    deck.stamp(0, 0, end)
    deck.stamp(REPEAT + 8, 0, end, flip=True)
    return deck


def lemon_tree() -> Canvas:
    """Bare of lemons, which would pass for fruit to pick."""
    tree = Canvas(30, 40)
    tree.limb([(15, 34), (14, 26), (16, 16)], 1.6, 1.2, "dDe")
    tree.foliage([(9, 16, 7, 6), (21, 16, 7, 6), (15, 10, 9, 8)], "fggG", 2)
    tree.stamp(9, 33, POT)
    return tree


def bougainvillea(strands: tuple[int, ...], seed: int) -> Canvas:
    """Red, because purple on a wall would pass for fruit."""
    plant, rng = ivy(strands, seed), Random(seed)
    for x, y in sorted(plant.ink):
        if rng.random() < 0.075:
            plant.stamp(x - 1, y - 1, rng.choice((".n. MMm .m.", "nM Mm", ".M. MRm .r.")))
    return plant


def archway(width: int, height: int, inside: str) -> Canvas:
    """A ring of pale stones round an opening that is filled with upright stripes of `inside`."""
    ring = Canvas(width, height)
    outer, stones, rim, opening = (arch(n, n, width - 2 * n, height - n) for n in (0, 1, 4, 5))
    ring.fill(outer, "D")
    for x, y in stones:
        ring.put(x, y, "e" if (y % 6 == 0 if y > 5 else x % 6 == 2) else "s" if x < width / 2 else "E")
    ring.fill(rim, "d")
    for x, y in opening:
        ring.put(x, y, inside[x % len(inside)])
    return ring


def cellar_door() -> Canvas:
    door = archway(34, 44, "ttthf")
    for y in (18, 34):
        door.rect(5, y, 24, 2, "%")
    door.stamp(21, 25, ".y. y.E .E.")
    return door


def niche() -> Canvas:
    hollow = archway(24, 28, "d")
    hollow.stamp(6, 20, POT)
    hollow.stamp(7, 14, "..R...M... .RoR.MnM.. ..RgG.M.R. .Gg.gG.RoR ..GgGggGR. ...gGgg...")
    return hollow


def sprites() -> list[Sprite]:
    stone = {
        1: swaps("@W"),
        5: swaps("@z 9s 87 76 65"),
        6: swaps("@z 96 85 7% 6% 5# s7 E6 e5 D% d# W4 Bb b1 c3"),
    }
    paint = {1: stone[1], 5: swaps("@z 9S 8s"), 6: swaps("@z 9w 84 73 W4")}
    dusk = {6: PROP_DUSK}
    on_wall = {6: stone[6] | swaps("tf hf f# Gg gf")}
    return [
        *through_the_day("limestone", [limestone()], stone, border=(8, 16, 8, 0)),
        *through_the_day("white_beam", [beam()], paint, border=(8, 0, 8, 0)),
        *through_the_day("lemon_tree", [lemon_tree()], {1: PROP_DAY, **dusk}),
        *through_the_day("agave", [Canvas.of(AGAVE)], dusk),
        *through_the_day(
            "bougainvillea", [bougainvillea((12, 30, 20, 40, 26, 9), 3)], dusk, (15, 0)
        ),
        *through_the_day("cellar_door", [cellar_door()], on_wall),
        *through_the_day("niche", [niche()], {6: on_wall[6] | swaps("de ed Ed sd Rr oR Mm nM")}),
    ]
