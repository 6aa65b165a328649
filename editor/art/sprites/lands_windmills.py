"""Behind the summer showdown: windmills along a high ridge, kites, and the sea far below."""

import math

from scenery_tools import Canvas, Point, arch, curve, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, between, blend, by_day_and_sunset, chance, courses, house, noise, polygon, tint, tufts,
)  # fmt: skip

SUNSET = "cM Cn w4 i3 I4 H2 h1 9n 84 73 62 3m 4M WS nM Mm zM sm"
HORIZON = 212
BOAT = "..W... ..WW.. .WWWW. WWWWW. .7777."
SHEEP = ".WWWW.. WWWW966 W999966 .9999.. .6..6.."
GULL = "WW...WW ..W.W.. ...W..."
CHILD = ".....s .77.s. .ssh.. .hhh.. .hh... .hh... .6.6.. 6..6.."


def clouds(land: Canvas) -> None:
    """They lie on the horizon, below the ridge, which shows how high it is."""
    for left, right, height in ((-30, 130, 34), (170, 350, 26), (400, 670, 62)):
        for colour, drop in (("W", 0), ("C", height // 3 + 4)):
            for x in range(left, right, 15):
                tall, size = height * math.sin(math.pi * (x - left) / (right - left)), 8 + 10 * chance(x, drop)
                top = round(HORIZON - tall + 10 + drop)
                land.fill([*oval(x, top, size * 1.25, size), *oval(x, top + 14, size * 1.25, size)], colour)


def sea(land: Canvas) -> None:
    for x, y in below([HORIZON] * WIDTH):
        glint = noise(x / (5 + (y - HORIZON) / 6), y * 1.0, 3) > 0.8 - 0.5 * math.exp(-(((x - 90) / 46) ** 2))
        land.put(x, y, "C" if glint and y % 2 else "c")
    for left, right, height in ((10, 74, 8), (58, 96, 4), (150, 196, 5)):
        for x in range(left, right):
            tall = round(height * math.sin(math.pi * (x - left) / (right - left)) + noise(x / 6))
            land.rect(x, HORIZON + 1 - tall, 1, tall, "w")
    for x, y in ((44, 226), (128, 220), (96, 246)):
        land.stamp(x, y, BOAT)


def headland(land: Canvas, left: int, top: int, foot: int, grass: str) -> None:
    """Chalk under a cap of turf."""
    for x in range(left, WIDTH):
        brow = top + round(4 * math.exp((left - x) / 8) - (x - left) / 16 + 2 * noise(x / 26, top))
        brink = top + 5 + round((x - left) / 22 + 2 * noise(x / 7, foot))
        shore = foot + round((x - left) / 12 + 1.5 * noise(x / 9))
        for y in range(brow, shore):
            if x > left + (foot - y) / 5:
                chalk = noise(x / 3.5, y / 22, top)
                land.put(x, y, grass if y < brink else "W" if chalk > 0.25 else "9" if chalk > -0.3 else "w")
        land.rect(x - 3, shore, 3, 1, "C")


def ridge(land: Canvas, points: list[Point], ramp: str, size: float) -> list[int]:
    """The wind runs through its grass in pale waves."""
    tops = skyline(points)
    for x, y in below(tops):
        down = y - tops[x]
        wave = noise(x / (4 * size) + down / 30, down / (size / 3.5), len(points)) + 0.3 * chance(x, (y + x) // 3)
        land.put(x, y, ramp[0] if wave > 0.72 else blend(ramp[1:], x, y, down / (size * 2.6) - 0.6 * wave + 0.3))
    return tops


def windmill(land: Canvas, x: int, base: int, height: int, turn: float) -> None:
    top, half = base - height, height / 4.2
    tint(land, oval(x + half, base + 2, half * 2, height / 22), "Ii iH")
    for y in range(top, base + 2):
        wide = half * (0.62 + 0.38 * (y - top) / height)
        for dx in range(-round(wide), round(wide)):
            if y < base + 2 - 3 * (dx / wide) ** 2:
                land.put(x + dx, y, blend("8" if y < top + 2 else "9987", x + dx, y, (dx / wide + 1) * 1.7))
    courses(land, round(x - half), base, round(2 * half), height - 4, "789")
    for px, py in oval(x, top, half * 0.76, half * 0.95):
        if py < top:
            land.put(px, py, "4" if px - x + (py - top) * 0.5 < -half * 0.25 else "3")
    door = max(2, height // 8)
    land.fill(arch(x - door, base + 1 - door * 7 // 4, door, door * 7 // 4), "7")
    if height > 50:
        land.fill(arch(x - 3, base - height * 3 // 5, 5, 8), "7")
        gallery = base - height // 3
        land.rows(round(x - half - 4), gallery - 5, round(2 * half + 8), "7....77")
        for post in range(round(x - half - 4), round(x + half + 5), 4):
            land.rect(post, gallery - 5, 1, 5, "7")
    hub, reach = (x - half * 0.15, top - half * 0.1), height * 0.74
    for arm in range(4):
        cos, sin = math.cos(turn + arm * math.pi / 2), math.sin(turn + arm * math.pi / 2)
        for px, py in oval(*hub, reach * 1.1, reach * 1.1):
            right, down = px + 0.5 - hub[0], py + 0.5 - hub[1]
            along, across = right * cos + down * sin, down * cos - right * sin
            if 0 < along < reach and abs(across) < 0.5 + height / 160:
                land.put(px, py, "7")
            elif reach * 0.24 < along < reach and 0 < across < reach * 0.24:
                lath = height > 36 and (along % 6 < 1 or across > reach * 0.24 - 1)
                land.put(px, py, "8" if lath else "9" if arm % 2 else "S")
    land.fill(oval(*hub, 1 + height / 40, 1 + height / 40), "7")


def kite(land: Canvas, x: int, y: int, size: int, colours: str, hand: tuple[int, int]) -> None:
    middle = ((x + hand[0]) / 2 + 12, (y + hand[1]) / 2 + 12)
    land.fill(((round(px), round(py)) for px, py in curve([(x, y), middle, hand])), "w")
    tips = [(x + dx * size, y + dy * size) for dx, dy in ((-0.4, -0.7), (0.7, -0.4), (0.7, 1.25), (-0.7, 0.4))]
    for number, tip in enumerate(tips):
        land.fill(polygon([(x, y), tip, tips[number - 1]]), colours[number % 2])
    for step in range(size * 4):
        px, py = round(tips[2][0] + step), round(tips[2][1] + step / 4 + 3 * math.sin(step / 4.5))
        land.put(px, py, colours[0])
        if step % 9 == 8:
            land.stamp(px - 1, py - 2, "xxx .x. .x. .x. xxx".replace("x", colours[step // 9 % 2]))
    land.stamp(hand[0] - 5, hand[1], CHILD)


def bent_tree(land: Canvas, x: int, base: int, size: int) -> None:
    """Combed flat by the wind off the sea."""
    for reach in (0.5, 1.2):
        bough = [(x, base), (x + size * 0.15, base - size * 0.5), (x + size * reach, base - size)]
        land.limb(bough, size / 9, 0.8, "67")
    places = ((0.4, 1, 0.42), (1.35, 1.05, 0.55), (0.85, 1.22, 0.6))
    crown = [(x + size * dx, base - size * up, size * wide, size * 0.17) for dx, up, wide in places]
    land.foliage(crown, "HHHi", x, "xxx. .xxx")


def sprites() -> list[Sprite]:
    land = Canvas(WIDTH, FOOT)
    clouds(land)
    sea(land)
    headland(land, 214, 206, 222, "i")
    headland(land, 150, 222, 246, "I")
    far = ridge(land, [(0, 300), (120, 284), (210, 250), (290, 222), (380, 206), (480, 204), (640, 186)], "Iiii", 11)
    for x, height, turn in ((262, 19, 0.3), (318, 26, 0.9), (396, 40, 0.5)):
        windmill(land, x, far[x] + 3, height, turn)
    house(land, 412, far[412] + 7, 20, 10, "789", "Mn")
    near = ridge(land, [(0, 272), (70, 276), (190, 292), (310, 272), (430, 242), (540, 228), (640, 236)], "iIIi", 20)
    for y in range(232, FOOT):
        middle = between([(232, 532), (250, 496), (268, 500), (290, 430), (332, 350)], y) + 5 * math.sin(y / 7)
        land.rect(round(middle), y, 7 + (y - 232) // 3, 1, "9")
    windmill(land, 540, 236, 92, 0.62)
    for x, size in ((22, 26), (330, 15), (600, 17)):
        bent_tree(land, x, near[x] + 6, size)
    for x, y in ((360, 274), (374, 280), (398, 266), (560, 268), (578, 276), (596, 264), (286, 292)):
        land.stamp(x, y, SHEEP, flip=x % 4 == 0)
    kite(land, 168, 104, 11, "Mn", (104, 280))
    kite(land, 300, 76, 9, "4W", (150, 290))
    kite(land, 372, 122, 7, "sz", (240, 286))
    for x, y in ((52, 176), (70, 186), (30, 192), (236, 178)):
        land.stamp(x, y, GULL)
    for x in range(WIDTH):
        tall, foot = round(7 + 6 * noise(x / 30, 5) + 8 * chance(x)), FOOT - x * 7 % 9
        if x % 3 == 0:
            land.line(x, foot, x + 2, foot - tall // 2, "H" if x % 2 else "i")
            land.line(x + 2, foot - tall // 2, x + 2 + tall // 2, foot - tall, "H" if x % 2 else "9")
    tufts(land, 290, 70, "Ii iI")
    return by_day_and_sunset("land_windmills", land, 270, SUNSET)
