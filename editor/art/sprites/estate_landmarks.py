"""A landmark for each level of the Year, put together from the game's own sprites."""

from importlib import import_module

from lettering_tools import blank, outlined, put, recoloured
from PIL import Image
from scenery_tools import Canvas, arch, oval
from sprite import Sprite

from sprites.schemes_tools import BRASS, OAK, RED, TEAL, add, add_grid, add_pipe, ball, barrel, gear
from sprites.stream_backdrop import mill

SIZE = (96, 96)
MODULES = """boar gleaner grapes happenings machines props_festival raven season_plants season_stage
    stream_backdrop terrain vines winepress"""
# Each is sprites, back to front, with how far right and up they stand.
RECIPES = [
    "vat 0 0, ripe -11 35, ripe 10 36, ripe 0 32",
    "post -19 0, post 19 0, vine2 0 28, ripe 0 48, deck 0 22",
    "mill 4 0, mill_wheel -26 0",
    "well 2 0, jug -21 7",
    "stilts 0 0",
    "steps 0 0, ripe 16 51",
    "wheat -8 8, wheat 8 5, sheaf -22 0, sheaf 24 0, gleaner_wait 0 0",
    "palm -17 0, giant 8 0",
    "boulder -8 8, boar_walk 0 0",
    "raven_fly -20 48, raven_fly 12 52, hamper -3 0",
    "crag 0 0, raven_fly 4 52",
    "vine_parched 0 0, locust -18 44, locust -5 34, locust 8 48, locust 18 30,"
    " locust -13 20, locust 6 18, locust -3 52",
    "garden 0 0, lamp_post@6 -22 0, lamp_post@6 22 0",
    "tent 2 2, pumpkins 22 0, golden -20 12",
    "contraption 0 0",
]
RUSSET = """
    .d.........d.. .dO.......od.. .OnO.....omo.. .OnOOOOOoomo.. .OOOOOOooooo.. OO###Oo###ooo. OOOW#ooW#ooo..
    WWoooooooooW## .WWWWooWWWWW#. ..WWrWWWWr9... ...9Wrrrr9.... ..oTTWWWtto... .ooTTtWWttoo.. .d.TYtWWtt.d..
    ...Ttttttt....
"""
TAIL = "WW..... WWWO... WWOOo.. .OOOoo. .OOooo. ..ooooo ....ooo"
MILL = {"plaster": "9", "plaster shade": "8", "timber": "D", "roof": "R", "roof shade": "r", "window": "c",
        "crag": "5", "rock": "7", "rock shade": "6", "spill": "e"}  # fmt: skip


def millhouse() -> Image.Image:
    house = Canvas(64, 84)
    mill(house, 3, 84)
    house.ink = {at: MILL[tone] for at, tone in house.ink.items()}
    return house.image()


def steps() -> Image.Image:
    hill = Canvas(54, 42)
    for step in range(3):
        left, top = 1 + 17 * step, 29 - 14 * step
        for y in range(top, 42):
            for x in range(left, left + 17):
                hill.put(x, y, "7" if y % 5 == 1 or (x + y // 5 * 4) % 9 == 0 else "9" if x < left + 9 else "8")
        hill.rows(left, top, 17, "LlGg")
    hill.line(36, 4, 3, 36, "dd yy EE DD")
    return hill.outline("5").image()


def garden() -> Image.Image:
    """A gate in a hedge, with the night behind it."""
    gate = Canvas(64, 58)
    gate.foliage([(32, 18, 18, 14), (15, 40, 12, 17), (49, 40, 12, 17)], "%ffg", 2)
    gate.fill(arch(15, 12, 34, 46), "3")
    gate.fill(arch(17, 14, 30, 44), "1")
    gate.fill(set(oval(31, 29, 8, 8)) - set(oval(35, 26, 7, 7)), "z")
    for x, y in ((38, 22), (21, 40), (39, 38)):
        gate.stamp(x, y, ".4. 4W4 .4.")
    gate.rows(17, 52, 30, "222333")
    return gate.image()


def stilts() -> Image.Image:
    scene = Canvas(40, 68)
    for top, foot in ((17, 9), (23, 29)):
        pole = Canvas(40, 68)
        for y in range(20, 62):
            pole.stamp(top + (foot - top) * (y - 20) // 42 - 1, y, "MRr" if y % 8 < 4 else "W98")
        add(scene, pole)
        add_grid(scene, (top + foot) // 2 - 2, 40, "zYYye YyyeD")
        add_grid(scene, foot - 2, 61, "EeeeD.... EeeeD.... EeeeeEEe. EeeeeeeeD eeDDDDDDd 55.555555")
    add_grid(scene, 8, 12, TAIL)
    add_grid(scene, 16, 18, "oo...oo dd...dd")
    add_grid(scene, 13, 3, RUSSET)
    return scene.image()


def hamper() -> Image.Image:
    scene = Canvas(56, 56)
    scene.fill(oval(28, 54, 15, 2), "G")
    scene.line(13, 12, 15, 32, "d")
    scene.line(43, 8, 41, 32, "d")
    add_grid(scene, 21, 17, RUSSET)
    weave = Canvas(30, 16)
    for y in range(16):
        for x in range(y // 5, 30 - y // 5):
            weave.put(x, y, "yED"[y] if y < 3 else "EeD"[(x // 3 + y // 2) % 2 + (x > 20)])
    weave.stamp(8, 7, "BBBBb BcBBb BBBcb bbbbb")
    add(scene, weave, 13, 31)
    for x in (9, 42):
        add_grid(scene, x, 35, "..R.. .998. 99887 98887 .877.")
    return scene.image()


def contraption() -> Image.Image:
    scene = Canvas(62, 66)
    add_pipe(scene, [(34, 50), (35, 30), (34, 18), (42, 11), (50, 15), (50, 30)], 1.8, 1.8, TEAL)
    add(scene, gear(10, 7, 0, BRASS), 17, 30)
    add(scene, barrel(18, 18, 0, "1bbB", 2), 13, 43)
    scene.stamp(27, 55, ".yyyy. y#Y#Oy yYzYYy yyyyyy")
    for width, height, lean, ramp, left, top in ((19, 20, -0.05, OAK, -6, 41), (16, 16, 0.16, RED, -3, 25)):
        add(scene, barrel(width, height, lean, ramp, 2), left, top)
    add_grid(scene, 7, 14, RUSSET)
    add(scene, ball(7, 6, "1bBc"), 35, 5)
    add_grid(scene, 40, 2, "..Y.. BccBb")
    add_grid(scene, 47, 29, ".yYye. yYyyeD")
    jar = Canvas(17, 29)
    jar.rect(0, 4, 17, 25, "C")
    jar.rows(3, 0, 11, "Cc7C")
    jar.rows(1, 11, 15, "LlGGgPPqPPGgPPppp")
    jar.rect(2, 6, 1, 14, "W")
    add(scene, jar, 42, 36)
    return scene.image()


def landmarks() -> list[Image.Image]:
    art: dict[str, Sprite] = {
        sprite.name: sprite for name in MODULES.split() for sprite in import_module(f"sprites.{name}").sprites()
    }
    crag = Canvas(56, 44)
    for cx, top in ((30, 0), (14, 20), (43, 24)):
        for y in range(top, 44):
            half = 3 + (y - top) // 4 * 3 // 2
            crag.rect(cx - half, y, 2 * half, 1, "%")
            crag.rect(cx - half, y, half + abs(y % 8 - 4) - 1, 1, "5")
            crag.rect(cx - half, y, 2, 1, "6")
    drawn = {"mill": millhouse(), "steps": steps(), "garden": garden(), "crag": crag.image()}
    drawn |= {"stilts": stilts(), "hamper": hamper(), "contraption": contraption()}
    drawn |= {"deck": art["ledge"].frames[0].crop((4, 0, 56, 8)), "post": art["post@5"].frames[0].crop((0, 0, 6, 24))}
    # Scenery is pale so that it stays behind the actors. On the map it has to stand out.
    for name, old, new in (("tent", "nMm", "RRr"), ("palm", "hHi678", "gGlDeE"), ("sheaf", "98", "zy")):
        drawn[name] = outlined(recoloured(art[name].frames[0], old, new), "d")
    art |= {name: Sprite(name, [image]) for name, image in drawn.items()}
    found = []
    for recipe in RECIPES:
        image = blank(*SIZE)
        for name, right, up in (step.split() for step in recipe.split(",")):
            frame = art[name].frames[0]
            x, y = art[name].anchor or (frame.width // 2, frame.height)
            put(image, frame, SIZE[0] // 2 + int(right) - x, SIZE[1] - int(up) - y)
        found.append(image)
    return found


def sprites() -> list[Sprite]:
    """Only parts live here; `estate_map` places them."""
    return []
