"""Old Russet's three schemes: stilts, a basket that ravens tow, and a press of his own."""

import math

from scenery_tools import Canvas, oval
from sprite import Sprite

from sprites import schemes_press
from sprites.lands_tools import polygon
from sprites.schemes_tools import OAK, add, add_grid, add_pipe, add_rope, add_shape, ball, patch, rounded

JOINT = """
    ..EEEeeeeD..
    zzYYYYyyyEe.
    eEEEeeeeDDD.
    .zzYYYyyyEEe
    .eEEeeeeDDDY
    zzYYYYyyyEey
    eEEEeeeeDD.Y
    ..EeeeeDDd.y
"""
BOOT = """
    .....EEEEEEeeD........
    .....DDDDDDDDd........
    ......EeeeezDd........
    ......EeeeeDzz.z......
    ......EeeeezDdz.......
    ......ETTteDzz........
    ......ETTtezDDd.EEee..
    .....EettteeeeeEzEeeD.
    .....EeeeeeeeeDEEeeeDD
    .....EeeeeeeeeDeeeDDDd
    .....eeeeeeeDDDDDW#W#.
    .....DDDDDDDDDd##MMm..
    .....66665555555##W#W.
    .....5555%..%55555555%
"""
HOOK = """
    ...wWw.... ...w.6.... ...w66.... ....w6.... ....w6.... ...ww6..W. ..Ww6...Ww .Ww6....w6 .Ww.....w6
    .ww6...ww6 ..wwwwww6. ...66666..
"""
CORK = "zSSssE SsEssE EEEeee .SssE. .SEsE. .Ssse. .sEsE. .EEee."
LINK = "##....## Yy#..#ye #Yy##ye# .#YWwe#. .#yw6e#. #ye##Ye# ye#..#Ye ##....##"
GLOVES = """
    ..........WWW......... ......................
    .........WWWw......... ......................
    ........WWWw..WWWWWW.. ......................
    ........WWWw.WWWWWWw.. .........WWWWW........
    MRR....WWWWWWWWwww.... MRR....WWWWWWWWw......
    MRRr.WWWWWWWWWw#...... MRRr.WWWWWWwww66WW....
    MRRrWWWWWWWWWWWWWWWWW. MRRrWWWWWWWWWWWWWWw...
    MRRrWW666WWWWWWWWWWWWw MRRrWW666WWWWWWWWWw...
    RRRrWWWWWWWWWWwwwwwww. RRRrWWWWWWWW666666....
    RRRrWW666WWWWW##...... RRRrWW666WWWWWWWWWw...
    RRRrWWWWWWWWWWWWWWWW.. RRRrWWWWWWWWWWWWWww...
    RRrrwWTTtWWWWWWWWWWWw. RRrrwWTTtWWW666666....
    RRrr.wTTtWWWww#wwwww.. RRrr.wTTtWWWWWWSSs....
    rrr...tttwWWWW#....... rrr...tttwwwwwwss.....
    ........wwwWWWWW...... ......................
    ...........wwSSSs..... ......................
    ..............ss...... ......................
    ...................... ......................
"""
SANDBAG = """
    ...9.98.... ....98..... ....RRr.... ...9988.... ..999888... .99998887.. .999888877. 9998888887.
    99988888877 99888888877 98888888777 88888887776 .888877776. ..7777666..
"""
BROOM = """
    zYYy..........
    .yYYYYYy......
    zYzYYYYYYyMRYy
    EyyyYYyyyyRRyE
    zYYYYYYYyERryE
    .EyyyyEEEErrEe
    YyyEEEee......
    EEee..........
"""
PAN = "...5... ...6... ...6... ...6... .66665. 6755555 65%%%55 65%%%55 55%%%5% .5555%."


def piece(text: str) -> Canvas:
    bare = Canvas.of(text)
    scene = Canvas(bare.width + 2, bare.height + 2)
    add(scene, bare, 1, 1)
    return scene


def stripe(along: float, across: float) -> str:
    return rounded("rRRM" if (along + 2.5 * across) % 16 < 8 else "789W", across)


def stilt() -> Canvas:
    pole = Canvas(8, 16)
    pole.rect(0, 0, 8, 16, "#")
    for y in range(16):
        for x in range(1, 7):
            pole.put(x, y, stripe(y, (x - 3.5) / 3.15))
    return pole


def loose_stilt(frame: int) -> Canvas:
    pole, angle = Canvas(44, 44), frame * math.pi / 4
    for x, y in oval(22, 22, 21, 21):
        dx, dy = x - 21.5, y - 21.5
        along, across = dy * math.cos(angle) - dx * math.sin(angle), dx * math.cos(angle) + dy * math.sin(angle)
        if abs(across) < 3 and abs(along) < 20 - int(across + 3) % 2 * 2:
            lit = across / 3.15 * (-1 if frame == 3 else 1)
            pole.put(x, y, rounded("eEEz", lit) if abs(along) > 16 else stripe(along + 4, lit))
    return pole.outline("#")


def wicker(top: int, foot: int, ramp: str) -> Canvas:
    weave = Canvas(112, 64)
    for y in range(top, foot):
        half = 45 - max(0, y - 26) * 0.14 - max(0, y - 56) ** 2 / 7
        for x in range(round(56 - half), round(56 + half)):
            across = (x - 55.5) / half
            stake, along = divmod(math.asin(max(-1, min(1, across * 0.9))) * 5.2, 1)
            row = (y + round(2 * across**2) + int(stake) * 2) % 4
            tone = (3, 2, 2, 1)[row] - (along < 0.14) + (across < -0.25) - (across > 0.6) - (y > 58)
            weave.put(x, y, ramp[max(0, tone)])
    return weave


def plait(scene: Canvas, y: float, sag: float, ramp: str) -> None:
    rim = Canvas(112, 64)
    for x in range(9, 103):
        top = round(y + sag * (1 - ((x - 55.5) / 47) ** 2))
        for down in range(x in (9, 102), 5 - (x in (9, 102))):
            rim.put(x, top + down, ramp[0 if (x + down) % 5 == 0 else 1 if down > 2 or down == 0 else 2])
    add(scene, rim)


def basket_back() -> Canvas:
    scene = Canvas(112, 64)
    add_pipe(scene, [(20, 30), (18, 14), (19, 2)], 1.2, 1, OAK)
    add_shape(scene, polygon([(17, 1), (17, 12), (10, 9), (1, 11), (5, 7), (1, 3), (9, 4)]), "tTT")
    scene.stamp(10, 4, "o...o OOooo O#o#o WWoWW ..#..")
    add(scene, wicker(22, 40, "#ddDD"))
    plait(scene, 22, -5, "dDe")
    return scene


def basket_front() -> Canvas:
    scene = Canvas(112, 64)
    add(scene, wicker(28, 63, "dDeEy"))
    patch(scene, 31, 44, 14, 11, "#bB")
    scene.stamp(34, 47, "c...c...c ......... ..c...c.. ......... c...c...c")
    scene.fill(oval(70, 52, 6, 4), "#")
    for ends in (((62, 47), (78, 56)), ((63, 57), (77, 47))):
        add_pipe(scene, ends, 1.7, 1.7, "6789")
    plait(scene, 24, 3, "DeE")
    for left, right in ((14, 42), (42, 70), (70, 98)):
        add_rope(scene, [(left, 31), ((left + right) / 2, 39), (right, 31)])
    for x, drop in ((6, 34), (19, 44), (105, 38)):
        add_rope(scene, [(min(99, max(13, x)), 28), (x, drop + 1)])
        add_grid(scene, x - 5, drop, SANDBAG)
    patch(scene, 17, 52, 5, 4, "#mM")
    add_grid(scene, 86, 35, PAN)
    for x in (10, 95):
        add_grid(scene, x, 19, ".wWww. w####6 w#..#6 w####6 .w666. ..66..")
    return scene


def yoke() -> Canvas:
    """Two brooms, lashed handle to handle."""
    scene = Canvas(176, 10)
    add_pipe(scene, [(12, 5), (50, 4.6), (98, 5)], 2.1, 2.1, OAK)
    add_pipe(scene, [(80, 5), (126, 5.4), (164, 5)], 2.1, 2.1, OAK)
    add_grid(scene, 1, 1, BROOM)
    add_grid(scene, 161, 1, " ".join(row[::-1] for row in BROOM.split()))
    for left, width in ((42, 6), (80, 16), (128, 6)):
        add_grid(scene, left, 2, " ".join(pair * (width // 2) for pair in ("98", "97", "97", "87", "86", "76")))
    return scene


def steam(frame: int) -> Canvas:
    puff = Canvas(20, 20)
    spread, size = (1, 3, 4.5, 6, 7)[frame], (2.5, 4, 4.5, 3, 1.6)[frame]
    for dx, dy, share in ((0.1, -0.9, 1), (-1, 0, 0.9), (1, 0.1, 0.8), (-0.1, 0.7, 0.9)):
        radius = size * share
        left, top = 10 + dx * spread - radius, 13 - frame + dy * spread - radius
        puff.paste(ball(radius, radius, "wwWW"), round(left), round(top))
    return puff.outline("3")


def sprites() -> list[Sprite]:
    def story(name: str, frames: list[Canvas], fps: int = 0, down: float = 1) -> Sprite:
        anchor = (frames[0].width // 2, int(frames[0].height * down))
        return Sprite(name, [frame.image() for frame in frames], anchor, fps, page="story")

    jar = schemes_press.jar
    return [
        story("stilt", [stilt()]),
        story("stilt_joint", [piece(JOINT)], down=0.5),
        story("stilt_foot", [piece(BOOT)]),
        story("stilt_piece", [loose_stilt(frame) for frame in range(4)], 12, 0.5),
        story("basket_back", [basket_back()]),
        story("basket_front", [basket_front()]),
        story("basket_yoke", [yoke()], down=0.5),
        story("rope_dot", [Canvas.of("Ee Dd")], down=0.5),
        story("hook", [piece(HOOK)], down=0),
        story("cork", [piece(CORK)], down=0.5),
        story("rival_press", [schemes_press.press(frame) for frame in range(4)], 8),
        story("rival_bellows", [schemes_press.bellows(flat) for flat in (False, True)]),
        story("rival_jar", [jar(level / 8) for level in range(9)]),
        story("rival_jar_bulge", [jar(1, swell, lean, 76) for swell, lean in ((2, 0), (6, -2), (4, 0), (8, 2))], 10),
        story("rival_jar_burst", [schemes_press.burst(frame) for frame in range(6)], 12),
        story("rival_jar_broken", [schemes_press.broken_jar()]),
        story("arm_link", [Canvas.of(LINK)], down=0.5),
        story("arm_glove", [piece(" ".join(GLOVES.split()[side::2])) for side in (0, 1)], down=0.5),
        story("steam", [steam(frame) for frame in range(5)], 12, 0.5),
    ]
