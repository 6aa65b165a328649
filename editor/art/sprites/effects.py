"""Particles and flourishes. Small ones are grids; big ones place grids round a circle."""

import math

from figure_tools import Layer, centred, inked, outline, recolour, stack
from palette import COLOURS
from PIL import Image
from sprite import Sprite, grid, strip

DUST = strip("""
    .......... .......... ....WW.... ...W9..... ...9......
    .......... ....WW.... ...WWW9... ...98..W9. ........9.
    .......... ...WWW9... .WW9W98W9. W9.....98. ..........
    ....W9.... .WWWW99W9. WWW9.8W998 98........ 8.........
    ...WW99... WWW9998998 W998...88. .....8.... ..........
    ...9988... .988.88.8. .88....... .......... ..........
""")
SPARKLE = strip("""
    ......... ......... ....z.... ....z.... .........
    ......... ......... ....W.... ......... .........
    ......... ....z.... ....W.... ..z...z.. ..Y...Y..
    ....z.... ....W.... ...zWz... ....W.... .........
    ...zWz... ..zWWWz.. zWWWWWWWz z..W.W..z ....z....
    ....z.... ....W.... ...zWz... ....W.... .........
    ......... ....z.... ....W.... ..z...z.. ..Y...Y..
    ......... ......... ....W.... ......... .........
    ......... ......... ....z.... ....z.... .........
""")
DROPLET = strip("""
    .Q. Qq. ...
    QqP qP. .q.
    .P. ... .P.
""")
SPLASH = strip("""
    ................. ................. ........Q........ ................. .................
    ................. ........Q........ .......QWq....... ........Qq....... .................
    ................. .......QWq....... ..QQ....q....Qq.. ........qP....... .................
    ................. ...Q...Qqq...Q... ..Qq.........qP.. .Qq...........Q.. ........Q........
    ................. ..QWq...q...QQq.. ....q...q...q.... .qP...........q.. .................
    ........Q........ ...Qq...q...qP... ................. ................. .................
    ....Q..QWq..Q.... ....qq.Qqq.qP.... Qq...q..Q..q...Qq ....q.......q.... .Q.............q.
    ....QQ.Qqq.Qq.... .QQ..qqQqqqP..Qq. qP...Qq.q.qP...qP ........q........ .................
    .....QQqqqqP..... .Qqq.QqqqqqP.qqP. ......q...P...... Q...............q .................
    ...QqqqqqqPPqP... ...qqqqqqqPPqP... ...Qq.......qP... q...............P ....q.......P....
    .....PPPPPPP..... .....PPP.PPP..... .....qP...PP..... ...q.........P... .................
""")
LEAF = strip("""
    ..LLl ..... Ll... ..L..
    .LLlG LLLl. LLlG. .Ll..
    .LlG. .lGGg lLGG. .LG..
    .GG.. ..... .GGg. .lG..
    g.... ..... ....g ..g..
""")
PETAL = strip("""
    .WW ... W.. .W.
    WWn WWn WWn .W.
    .n. ... .nn .n.
""")
STAR = strip("""
    ...z... ...z... ....... .......
    ..zzY.. ...zY.. ...z... .......
    zzzWYYy .zzWYy. ..zWY.. ...z...
    .zYYYy. ..YYy.. .zYYYy. ..zWY..
    ..YYy.. ..YYy.. ..YYy.. ...Y...
    .Yy.yy. ..Y.y.. ..Y.y.. .......
    ....... ....... ....... .......
""")
SWEAT = strip("""
    ..C.. ..C.. .....
    ..C.. .WCc. .....
    .WCc. WWCCc ..C..
    .Ccc. CCCcB .WCc.
    ..... .ccB. ..c..
""")
SHOUT = strip("""
    ........... ......WW... .........W.
    ........... .....WW.... ........W..
    ...W....... ....WW..... ...........
    ..WW....... ........... ...........
    ........... ........... ...........
    ..WWW...... ....WWWWW.. ........WWW
    ........... ........... ...........
    ..WW....... ........... ...........
    ...W....... ....WW..... ...........
    ........... .....WW.... ........W..
    ........... ......WW... .........W.
""")
NOTE = strip("""
    ..Wz.. ..W...
    ..WzY. ..Wzz.
    ..z.Y. ..z.YY
    ..z... ..z...
    WWz... WWz...
    zzY... zzY...
""")
CONFETTI = strip("""
    WWW .WW .W. ...
    WWW WW. .W. WW.
    ... W.. .W. .WW
""")
FIREFLY = strip("""
    ... .L. LzL .l.
    .L. LzL zWz lzl
    ... .L. LzL .l.
""")
BUTTERFLY = strip("""
    Wz...zW .W...W. ..W.W.. .......
    zYY.YYz .zY.Yz. ..z.z.. .zz.zz.
    .YydyY. ..YdY.. ..YdY.. zYYdYYz
    .OYdYO. ..OdO.. ...d... .OydyO.
    .O...O. ....... ....... .......
""")
BIRD = strip("""
    W.....W ....... ....... .......
    .W...W. WW...WW ....... .WW.WW.
    ..WwW.. ..WwW.. .WWwWW. W..w..W
    ....... ....... W.....W .......
""")
SHADOW = grid("""
    ..%.%%%%%%.%..
    %.%%%%%%%%%%.%
    .%.%.%%%%.%.%.
""")

# Each from the largest to the smallest, for pieces that dwindle as they fly.
DROPS = [grid(g) for g in (".QQ. QWqq QqqP .PP.", ".Q. QqP .P.", "Qq qP", "q")]
GLINTS = [grid(g) for g in ("..W.. ..W.. WWWWW ..W.. ..W..", ".W. WWW .W.", "WW WW", "W")]
CLOUDS = [
    grid("..WWW.. .WWWWW. WWWWWW9 WWWWW99 WWWW998 .99998. ..888.."),
    grid(".WWW. WWWW9 WWW99 W9998 .888."),
    grid(".W. WW9 .8."),
    grid("9"),
]


def ring(size: int, radius: float, letters: str) -> Image.Image:
    """A circle with one pixel of thickness for each letter, from the outside in."""
    image = stack((size, size))
    for y in range(size):
        for x in range(size):
            depth = math.floor(radius + 0.5 - math.hypot(x - size // 2, y - size // 2))
            if 0 <= depth < len(letters):
                image.putpixel((x, y), COLOURS[letters[depth]])
    return image


def around(
    size: int, part: Image.Image, count: int, radius: float, turn: float = 0, fall: int = 0
) -> Image.Image:
    """Copies of a part round a circle, turned by a fraction of the gap between two."""
    layers: list[Layer] = []
    for i in range(count):
        angle = (i + turn) * math.tau / count
        x = size // 2 + round(radius * math.sin(angle)) - part.width // 2
        y = size // 2 - round(radius * math.cos(angle)) - part.height // 2
        layers.append((part, x, y + fall))
    return stack((size, size), *layers)


def rays(size: int, letter: str, count: int, start: int, end: int, turn: float = 0) -> Image.Image:
    return merge(*(around(size, grid(letter), count, r, turn) for r in range(start, end + 1)))


def merge(*images: Image.Image) -> Image.Image:
    return stack(images[0].size, *((image, 0, 0) for image in images))


def pop() -> list[Image.Image]:
    return [
        ring(25, 5, "WWz"),
        merge(ring(25, 8, "WzQ"), rays(25, "W", 8, 9, 10)),
        merge(ring(25, 10, "W"), around(25, GLINTS[1], 8, 10)),
        recolour(around(25, GLINTS[1], 8, 11), "W", "z"),
        around(25, grid("Q"), 8, 12),
    ]


def splat() -> list[Image.Image]:
    drops = [recolour(drop, "WQqP", "WzLG") for drop in DROPS]
    return [
        merge(rays(21, "z", 8, 4, 7), outline(around(21, drops[0], 5, 3), "g")),
        merge(outline(around(21, drops[0], 5, 6), "g"), around(21, drops[2], 5, 5, 0.5)),
        merge(outline(around(21, drops[1], 5, 8, 0, 1), "g"), around(21, drops[3], 5, 7, 0.5, 1)),
        around(21, drops[2], 5, 9, 0, 3),
    ]


def flares(size: int, start: int, end: int, width: float) -> Image.Image:
    """Twelve rays that taper to a point, long and short by turns."""
    image = stack((size, size))
    for y in range(size):
        for x in range(size):
            dx, dy = x - size // 2, y - size // 2
            radius, place = math.hypot(dx, dy), math.atan2(dy, dx) / math.tau * 12
            tip = end - (end - start) / 3 * (round(place) % 2)
            aside = abs(place - round(place)) * radius * math.tau / 12
            spare = width * (tip - radius) / (tip - start) + 0.3 - aside
            if start <= radius <= tip and spare > 0:
                image.putpixel((x, y), COLOURS["W" if spare > 1.5 else "z" if spare > 0.9 else "Y"])
    return image


def burst() -> list[Image.Image]:
    gold = [recolour(glint, "W", "Y") for glint in GLINTS]
    return [
        merge(flares(43, 8, 15, 2), ring(43, 9, "WW")),
        merge(flares(43, 12, 21, 3), ring(43, 12, "WzY")),
        merge(flares(43, 16, 22, 2.2), ring(43, 14, "zy")),
        merge(flares(43, 18, 22, 1), ring(43, 16, "Y")),
        merge(around(43, GLINTS[0], 6, 19), around(43, gold[1], 6, 18, 0.5)),
        merge(around(43, gold[1], 6, 20), around(43, gold[3], 6, 20, 0.5)),
    ]


def poof() -> list[Image.Image]:
    # Radius, then which cloud and how many, for the large puffs and the small between them.
    steps = [(5, 1, 2), (8, 0, 1), (9, 0, 2), (10, 1, 3), (11, 2, 3), (12, 3, 3)]
    return [
        merge(around(27, CLOUDS[small], 7, radius, 0.5), around(27, CLOUDS[large], 7, radius))
        for radius, large, small in steps
    ]


def firework() -> list[Image.Image]:
    big, small, _, dot = GLINTS
    return [
        merge(ring(49, 2, "WWW"), rays(49, "W", 4, 3, 5)),
        merge(rays(49, "W", 8, 3, 10), around(49, dot, 8, 9, 0.5)),
        merge(rays(49, "W", 16, 8, 14), around(49, small, 16, 15), centred((49, 49), big)),
        merge(rays(49, "W", 16, 13, 18), around(49, small, 16, 19), around(49, small, 8, 8, 0.5)),
        merge(rays(49, "W", 16, 18, 20), around(49, small, 16, 21), around(49, big, 8, 12, 0.5)),
        merge(around(49, small, 16, 22, 0, 1), around(49, small, 8, 14, 0.5, 1)),
        merge(around(49, small, 8, 22, 0.5, 2), around(49, dot, 8, 22, 0, 2)),
        merge(around(49, dot, 8, 22, 0.5, 4), around(49, dot, 8, 15, 0, 5)),
    ]


def sprites() -> list[Sprite]:
    effects = {
        "dust": (DUST, 16),
        "sparkle": (SPARKLE, 12),
        "pop": (pop(), 18),
        "splash": ([inked(frame, "p") for frame in SPLASH], 14),
        "droplet": (DROPLET, 6),
        "leaf": (LEAF, 6),
        "petal": (PETAL, 5),
        "star": ([inked(frame, "D") for frame in STAR], 8),
        "burst": (burst(), 18),
        "poof": (poof(), 14),
        "splat": (splat(), 12),
        "sweat": ([inked(frame, "b") for frame in SWEAT], 8),
        "shout": ([inked(frame) for frame in SHOUT], 12),
        "note": ([inked(frame) for frame in NOTE], 3),
        "confetti": (CONFETTI, 8),
        "firework": (firework(), 10),
        "firefly": (FIREFLY, 4),
        "butterfly": (BUTTERFLY, 10),
        "bird": (BIRD, 6),
        "shadow": ([SHADOW], 0),
    }
    return [
        Sprite(name, frames, (frames[0].width // 2, frames[0].height // 2), fps)
        for name, (frames, fps) in effects.items()
    ]
