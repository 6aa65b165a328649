"""What an act brings to a level or leaves behind: fallen stone and timber, crops, water, wind and locusts."""

import math
from random import Random

from figure_tools import trimmed
from scenery_tools import PROP_DUSK, Canvas, Point, dither, oval, shade, swaps, through_the_day
from sprite import Sprite

from sprites import machines, vines
from sprites.props_festival import lamp_post

BOULDERS = (64, 32)
SWARM = (128, 72)
CAPITAL = "5555555555555555 6777777777777665 6888888888877775 6888888888877775 .66666666666665. .55555555555555."
PLINTH = ".68888888887776. 6988888888877776 6888888688877776 6888888688877776 6777777677766665 5555555555555555"


def rubble() -> Canvas:
    heap = Canvas(56, 16)
    heap.fill(oval(28, 17, 24, 6), "5")
    timbers = ((17, 10, 35, 1), (50, 12, 29, 5), (3, 12, 18, 3), (12, 12, 38, 11))
    for x0, y0, x1, y1 in timbers:
        heap.line(x0, y0, x1, y1, "E e D d")
        heap.stamp(x1 + 1 if x1 > x0 else x1 - 3, y1 - 1, "sE. Es. eEs D..", flip=x1 < x0)
        heap.stamp(x0 - 1, y0, "dEd EeD eDD ddd")
    heap.stamp(10, 7, "9.9 878 776 6.6")
    heap.stamp(42, 8, "w6 .5 .5")
    for left in (6, 39, 50):
        heap.stamp(left, 13, ".887. 87766 76655")
    return heap


def chunk(heap: Canvas, cx: float, cy: float, rx: float, ry: float, rng: Random) -> None:
    """A broken block: a few flat faces, with a shadow all round that parts it from its neighbours."""
    turn = rng.uniform(0, math.tau)
    faces = [turn + (n + rng.uniform(-0.25, 0.25)) * math.tau / 6 for n in range(6)]
    ridge = rng.uniform(-0.15, 0.25)

    def reach(x: int, y: int) -> float:
        return max((x - cx) / rx * math.cos(face) + (y - cy) / ry * math.sin(face) for face in faces)

    shape = {(x, y) for x, y in oval(cx, cy, rx * 1.4, ry * 1.4) if reach(x, y) < 0.92}
    heap.fill(((x + i, y + j) for x, y in shape for i, j in ((1, 0), (0, 1), (-1, 0), (0, -1))), "6")
    for x, y in shape:
        across, down = (x - cx) / rx, (y - cy) / ry
        dark = across * 0.9 + down * 0.4 > 0.55 + ridge or down > 0.62
        heap.put(x, y, "7" if dark else "9" if down + across * 0.45 < ridge - 0.4 else "8")
    if rx > 7:
        heap.stamp(int(cx) - 3, int(cy), rng.choice(("7.. .77 ..7", "77. ...", "..7 77.")))


def rockfall() -> Canvas:
    """It repeats below its first 16 rows and between its first and last 8 columns."""
    width, depth = BOULDERS
    heap = Canvas(width + 16, depth + 16)
    heap.rect(1, 0, heap.width - 2, heap.height, "5")
    stones = [(22, 13, 4, 4), (52, 14, 5, 4), (4, 30, 5, 4), (37, 29, 4, 4), (9, 5, 11, 8), (34, 6, 11, 8)]
    stones += [(55, 3, 8, 7), (20, 24, 10, 7), (47, 22, 9, 7), (1, 19, 8, 7), (33, 18, 5, 4)]
    for seed, (x, y, rx, ry) in enumerate(stones):
        for left in (-width, 0, width):
            for top in (-depth, 0, depth):
                chunk(heap, x + left + 8, y + top + 3, rx, ry, Random(seed))
    for y in range(heap.height):
        for edge, step, sway in ((0, 1, 0), (heap.width - 1, -1, 7)):
            notch = (0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 1, 1, 0, 0, 0, 0)[(y + sway) % 16]
            for n in range(notch):
                heap.ink.pop((edge + n * step, y), None)
            heap.put(edge + notch * step, y, "5")
    heap.rows(0, 0, heap.width, "@@")
    for left, length in ((1, 13), (17, 9), (29, 17), (49, 11), (63, 15)):
        heap.rows(left, 2, length, "99")
        heap.rect(left + 1, 2, length // 2, 1, "@")
        heap.rows(left + 1, 4, length - 2, "87")
        heap.stamp(left + length, 1, "87 66 55")
    return heap


def barley(frame: int) -> Canvas:
    """Bearded ears over a wall of dark stalks. It is taller and stronger than `wheat`, which is only scenery."""
    crop, rng = Canvas(48, 28, wrap=True), Random(4)
    for x in range(48):
        crop.rect(x, 11 + x % 3, 1, 28, "DeDd"[x % 4])
    ears = ".a.a. .a.a. dbbd. dbacd dabcd dbacd dabcd .dcd."
    for low, tones, shift in ((0, "zYy", 0), (6, "Yye", 3), (12, "zYE", 1)):
        for x in range(shift, 48, 6):
            top, sway = low + rng.randint(0, 2), (x // 12 + frame + low // 6) % 2
            crop.line(x + 2, top + 8, x + rng.randint(1, 3), 27, "E" if low < 12 else "y")
            crop.stamp(x + sway, top, ears.replace("d", "D").translate(str.maketrans("abc", tones)))
    for x in range(0, 48, 4):
        crop.stamp(x, 25, "d... d.D. dddd")
    field = Canvas(64, 28)
    for shift in (-48, 0, 48):
        field.paste(crop, 8 + shift)
    field.ink = {(x, y): letter for (x, y), letter in field.ink.items() if min(x, 63 - x) > 4 or y > 17 and 2 < x < 61}
    for left, flip in ((0, False), (56, True)):
        end = Canvas(8, 28)
        for x, top, tones in ((3, 3, "zYy"), (0, 11, "YyE")):
            end.line(x + 2, top + 7, x + 4, 27, "Dy")
            end.stamp(x, top + frame, ears.replace("d", "D").translate(str.maketrans("abc", tones)))
        for (x, y), letter in end.ink.items():
            field.put(left + (7 - x if flip else x), y, letter)
    return field


def stubble() -> Canvas:
    field, rng = Canvas(48, 6, wrap=True), Random(8)
    for x in range(0, 48, 4):
        field.stamp(x, rng.randint(0, 2), rng.choice(("z.. Y.z y.Y yeE EeE eDe", "..z z.Y Yey yeE EeE eDe")))
    for x in (6, 29):
        field.stamp(x, 4, "...zYY zYYee.")
    return field


def spring(frame: int) -> Canvas:
    pool = Canvas(40, 20)
    for left, top in ((1, 5), (31, 3)):
        pool.stamp(left, top, "...l.... l..G..l. .G.G.G.. .G.Gg.G. ..GgGg.. ..gGgg.. ..gggg..")
    for seed, stone in enumerate(((12, 12, 5, 3), (28, 12, 5, 3), (5, 15, 4.5, 4), (34, 15, 4.5, 4))):
        chunk(pool, *stone, Random(seed))
    pool.fill(oval(20, 16, 13, 4), "b")
    pool.fill(oval(20, 15.5, 12, 3), "B")
    for side in (-1, 1):
        pool.rect(19 + side * (4 + frame * 2), 15 + frame % 2, 3, 1, "C")
    top = (4, 2, 3, 5)[frame]
    pool.columns(18, top + 3, 12 - top, "CWcB")
    pool.stamp(16, top, "..WWWC.. .WWCCCc. WCcWCcBc Cc....Bc c......B")
    pool.stamp(15, 13, (".W.WWCW.C. WCWCCWCWCc", "W.WWCWW.W. CWCWWCCWcC")[frame % 2])
    for side, delay in ((-1, 0), (1, 2)):
        age = (frame + delay) % 4
        pool.stamp(19 + side * (5 + age * 3 // 2), (2, 2, 5, 10)[age], "WC cB")
    for left in (8, 16, 26):
        pool.stamp(left, 17, ".9986. 988776 677665")
    return pool


def dry_well() -> Canvas:
    well = machines.well()
    well.ink = {(x, y): letter for (x, y), letter in well.ink.items() if not (7 < x < 26 and 17 < y < 27)}
    faded = swaps("cH Bh bf Ch Wh E8 e7 D6")
    well.ink = {at: faded.get(letter, letter) for at, letter in well.ink.items()}
    well.rect(8, 18, 18, 1, "#")
    well.stamp(15, 18, "#87# #87# #8#. #7#. 8#7.")
    well.stamp(17, 3, "..##... .#%%#.. #%6%%## #%6%%%# .#6%##. ..##...")
    well.rows(3, 26, 28, "#%%%")
    for x0, y0, x1, y1 in ((1, 21, 32, 30), (1, 30, 32, 22)):
        well.line(x0, y0 - 1, x1, y1 - 1, "# s E e #")
        for x, y in ((x0 + 4, y0 + (y1 - y0) // 7), (x1 - 4, y1 - (y1 - y0) // 7)):
            well.put(x, y + 1, "%")
    crack = "...#9 ...##9 ....#9 ..###9 .##9 .#9# ##9.# .##9.# ..##9 ...#9 ..##9 ..#9"
    well.stamp(11, 32, crack)
    return well


def updraught(frame: int) -> Canvas:
    """Everything climbs by a quarter of its repeat each frame, and is drawn twice so that the tile has no seam."""
    air = Canvas(32, 48)
    for shift in (-48, 0, 48):
        rise = shift - frame * 12
        for left, top, length in ((3, 2, 22), (12, 24, 24), (18, 4, 18), (27, 28, 20)):
            for step in range(length):
                y = top + step + rise
                if step < length - 6 or step % 2:
                    streak = "WWB" if step < 8 else "Wc" if step < length - 6 else "c"
                    air.stamp(left + round(1.4 * math.sin(y * math.tau / 48 + left)), y, streak)
        air.stamp(5, 34 + rise, "..W.. .WWW. WWBWW WB.BW B...B")
        air.stamp(22, 15 + rise, "..W.. .WWW. WWBWW WB.BW B...B")
        air.stamp(9 + (0, 2, 3, 1)[frame], 10 + rise, (".Ll lGg Gg.", "Ll.. .lGg")[frame % 2])
        air.stamp(21 - (0, 2, 3, 1)[frame], 38 + rise, ("Yy.. .yEe", ".Yy yEe Ee.")[frame % 2])
    return air


def stone_pier() -> Canvas:
    pier, rng = Canvas(16, 44), Random(3)
    for course, top in enumerate(range(6, 38, 8)):
        pier.columns(1, top, 7, "68888888877776")
        pier.rect(1, top + 7, 14, 1, "6")
        joint = (6, 10, 5, 9)[course]
        pier.rect(joint, top, 1, 7, "6")
        pier.rect(2, top, joint - 3, 1, "9")
        pier.stamp(rng.choice((3, joint + 2)), top + rng.randint(2, 4), rng.choice(("77", "7. .7")))
    pier.stamp(0, 0, CAPITAL)
    pier.stamp(0, 38, PLINTH)
    return pier


def eaten_vine() -> Canvas:
    vine, _ = vines.wires()
    canes: list[list[Point]] = [
        [(24, 32), (22, 22), (25, 10)], [(23, 30), (16, 24), (15, 13)], [(24, 33), (31, 26), (32, 15)],
        [(9, 26), (5, 20), (4, 16)], [(39, 24), (43, 19), (42, 14)],
    ]  # fmt: skip
    for cane in canes:
        vine.limb(cane, 1.2, 0.6, "dDe")
    # Only the ribs of the leaves are left, and one last scrap with a bite out of it.
    for left, top in ((22, 5), (12, 8), (29, 10), (6, 7), (37, 7)):
        vine.stamp(left, top, "...I... I..e..I .e.e.e. ..eee.. ...D...")
    vine.stamp(31, 28, "..D... .lG... lG...G lGG.Gg .lGGg. ..Gg..")
    for left in (8, 34):
        vine.stamp(left, 48, ".l...G Gg.g.gg")
    return vine


def dark_lamp(frame: int) -> Canvas:
    lamp = lamp_post("1%%")
    lamp.stamp(13, 13, "..4 .3. 3..")
    lamp.stamp(15, 17, "o" if frame % 2 else "R")
    for y in range(9):
        if y > 2 or (y + frame) % 2:
            x = 15 + round(math.sin(y * 0.8 + frame * math.tau / 4) * (9 - y) / 3.5)
            lamp.stamp(x, y, "w4" if y > 3 else "4")
    return lamp


def locust_cloud(frame: int) -> Canvas:
    """Far-off specks in smoky billows, with none of the green and gold of the locusts that steal."""
    width, height = SWARM
    cloud, rng = Canvas(width, height, wrap=True), Random(9)

    def thickness(x: int, y: int) -> float:
        turn = x * math.tau / width
        billow = 6 * math.sin(turn * 2 + y / 13) + 4 * math.sin(turn * 3 + 1 - y / 9) + 3 * math.sin(turn + 2)
        return 1 - (y + billow * min(1, y / 24)) / 62

    for x in range(width):
        for y in range(height):
            thick = thickness(x, y)
            if dither(x, y, (thick - 0.42) * 3.6):
                cloud.put(x, y, "%" if dither(x, y, (thick - 0.62) * 4) else "5")
    for _ in range(2300):
        x, y, beat = rng.randrange(width), rng.randrange(height - 4), rng.randrange(3) + frame
        thick = thickness(x, y)
        if rng.random() < (0.35 if thick > 0.62 else max(0, thick + 0.2) ** 2 * 1.1):
            tone = rng.choice("##566") if thick > 0.62 else shade("65%%#", thick + rng.uniform(0.15, 0.45))
            speck = ("a.a .a.", "aaa", ".a. aa.")[beat % 3] if thick > 0.22 else ("aa", "a. .a", "a")[beat % 3]
            cloud.stamp(x + (0, 2, 1)[beat % 3], y + (0, 0, 1)[beat % 3], speck.replace("a", tone))
    return cloud


def sprites() -> list[Sprite]:
    stone = {1: swaps("@W"), 5: swaps("@z 9s 87 76 65"), 6: swaps("@z 96 85 7% 6% 5#")}
    straw = {6: swaps("zy YE ye ED eD Dd d#")}
    wet = {6: swaps("97 86 75 6% 5% WC Cc cB Bb b1 lG Gg gf")}
    return [
        *through_the_day("rubble", [rubble()], {6: PROP_DUSK}),
        *through_the_day("rockfall", [rockfall()], stone, border=(8, 16, 8, 0)),
        *through_the_day("barley", [barley(n) for n in range(2)], straw, fps=2, border=(8, 0, 8, 0)),
        *through_the_day("stubble", [stubble()], straw),
        *through_the_day("spring", [spring(n) for n in range(4)], wet, fps=7),
        *through_the_day("dry_well", [dry_well()], {6: machines.DUSK[6] | swaps("sE Ee eD Hh hf f%")}),
        Sprite("updraught", [updraught(n).image() for n in range(4)], fps=10),
        *through_the_day("stone_pier", [stone_pier()], {5: stone[5], 6: stone[6]}, border=(0, 6, 0, 6)),
        *through_the_day("eaten_vine", [eaten_vine()], {6: vines.DUSK}),
        trimmed(Sprite("dark_lamp", [dark_lamp(n).image(swaps("73 62 51")) for n in range(4)], fps=4)),
        Sprite("locust_cloud", [locust_cloud(n).image() for n in range(3)], fps=8),
    ]
