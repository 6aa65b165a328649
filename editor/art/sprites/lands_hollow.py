"""Behind the autumn showdown: the foxes' hollow under two great trees, and the inventions that did not work."""

import math
from collections.abc import Sequence
from random import Random

from scenery_tools import Canvas, Point, arch, curve, oval
from sprite import Sprite

from sprites.backdrop import skyline
from sprites.lands_tools import (
    FOOT, WIDTH, below, between, blend, by_day_and_sunset, chance, noise, polygon, tint, tufts,
)  # fmt: skip

# The windows are the only thing in `8`, and they light up.
SUNSET = "w4 43 32 21 1% 8y 7m"
LEAF = ".xx. xxxx .xx."
GLOVE = """
    ....444333.... ...44433333... ..4443333332.. ..4433333332.. 4324333333322. 4332333333322. 3333233333322.
    .333333333222. ..3333333222.. ...22222222... ...44443332... ...33333222... ...22222222...
"""
KETTLE = "....33..... 3..3..3.... 33.3333.33. .3333332..3 ..333322..3 ..33322233. ...2222...."
TOADSTOOL = "..444.. .4w443. 44443w3 ...3... ...3... ..332.."
WINGS = (((-14, -68), (-52, -66), (-44, -46), (-28, -30)), ((34, -56), (66, -36), (48, -24), (28, -18)))
WASHING = ("44.44 44444 .444. .4w4. .443.", "ww. ww. 44. www", "4444 4444 4..4 3..3", "w. w. ww")


def root(land: Canvas, points: Sequence[Point], start: float, end: float, ramp: str) -> None:
    """A limb whose grain runs along it, with a shadow beneath."""
    part, path = Canvas(WIDTH, FOOT), curve(points)[::3]
    nearest: dict[tuple[int, int], tuple[float, float]] = {}
    for step, ((cx, cy), (next_x, next_y)) in enumerate(zip(path, path[1:])):
        radius = end + (start - end) * (1 - step / len(path)) ** 1.4
        heading = math.atan2(next_y - cy, next_x - cx)
        for x, y in oval(cx, cy, radius, radius):
            dx, dy = x + 0.5 - cx, y + 0.5 - cy
            if (away := math.hypot(dx, dy)) < nearest.get((x, y), (99, 0))[0]:
                aside = dy * math.cos(heading) - dx * math.sin(heading)
                grain = noise(aside / 2.2, step / 26, int(start)) * min(0.3, radius / 30)
                nearest[x, y] = away, 0.46 - 0.34 * (dx + dy) / radius + grain
    for (x, y), (_, light) in nearest.items():
        part.put(x, y, ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))])
    tint(land, {(x + 2, y + 3) for x, y in part.ink}, "21 32")
    land.paste(part)


def far_wood(land: Canvas) -> None:
    """Mist between thin trunks. It hides most of the sky, which keeps the hollow cool at sunset."""
    rng = Random(2)

    def glade(x: int) -> float:
        return 96 * math.exp(-(((x - 320) / 105) ** 2)) + 9 * noise(x / 17)

    for x in range(0, WIDTH, 9):
        land.rect(x, round(glade(x)) + 30, 9, 270, "w")
        land.foliage([(x, glade(x) + 30, 12, 8)], "w", x, LEAF)
    for x in (118, 150, 192, 226, 262, 378, 408, 452, 488, 524):
        top, lean = glade(x) + rng.randint(6, 20), rng.randint(-9, 9)
        land.limb([(x, 290), (x + lean / 3, 190), (x + lean, top)], rng.uniform(2.5, 5), 1.6, "4")
        for side in (-1, 1):
            fork = top + rng.randint(34, 60)
            land.limb([(x + lean * 0.7, fork), (x + side * 12, fork - 18), (x + side * 17, top)], 1.6, 0.9, "4")
    for x in (*range(60, 270, 8), *range(376, 590, 8)):
        low = glade(x) + rng.randint(8, 34)
        land.foliage([(x, low - 12 * step, 12, 7) for step in range(3)], "4", x, LEAF)
    for x in range(0, WIDTH, 10):
        land.foliage([(x, 272 + 8 * noise(x / 20), 11, 12)], "4", x, LEAF)
    land.rect(0, 274, WIDTH, 58, "4")


def wheel(land: Canvas, x: int, y: int, radius: int, colour: str, teeth: bool = False) -> None:
    for px, py in oval(x, y, radius + 3, radius + 3):
        out, turn = math.hypot(px + 0.5 - x, py + 0.5 - y), math.atan2(py + 0.5 - y, px + 0.5 - x)
        spoke = out < radius and abs(math.sin(turn * 4 + x)) * out < 3
        if spoke or radius - 2.5 < out < radius or teeth and out > radius - 4 and math.sin(turn * 10) > 0:
            land.put(px, py, colour)


def flying_machine(land: Canvas, x: int, y: int) -> None:
    """A barrel with wings, nose down where it landed."""
    for reach, *tips in WINGS:
        wrist = (x + reach[0], y + reach[1])
        corners = [(x, y - 22), wrist, *((x + dx, y + dy) for dx, dy in tips)]
        land.fill(polygon(corners), "4")
        for tip in corners:
            land.line(*wrist, *tip, "3 3" if tip == corners[0] else "3")
    land.rect(x - 38, y - 50, 7, 6, "w")
    land.limb([(x - 6, y), (x + 6, y - 34)], 11, 8, "2334")
    for up in (10, 28):
        land.line(x - 15 + up * 2 // 5, y - up - 3, x + 4 + up // 4, y - up + 3, "2 2")
    land.line(x + 8, y - 40, x + 13, y - 56, "33")
    land.limb([(x + 2, y - 62), (x + 13, y - 57), (x + 22, y - 62)], 2, 1, "3")


def catapult(land: Canvas, x: int, y: int) -> None:
    for ends in (((-26, -6), (28, -10)), ((-16, -6), (0, -42)), ((18, -8), (0, -42)), ((-20, -18), (26, -70))):
        land.limb([(x + dx, y + dy) for dx, dy in ends], 2.4, 2, "233")
    # The arm has snapped, and its boot hangs by a thread.
    land.limb([(x + 27, y - 70), (x + 44, y - 54)], 2, 1.6, "233")
    land.line(x + 44, y - 54, x + 44, y - 44, "3")
    land.stamp(x + 41, y - 44, "43332.... 43332.... 43332.... 433333443 433333333 222222222")
    for dx in (-20, 20):
        wheel(land, x + dx, y - 4, 10, "3")


def junk(land: Canvas) -> None:
    heaps = skyline([(0, 300), (130, 296), (210, 270), (320, 292), (420, 270), (520, 294), (640, 300)])
    wheel(land, 284, 272, 22, "3", teeth=True)
    land.line(352, 290, 368, 206, "33")
    land.line(364, 290, 378, 220, "33")
    for rung in range(6):
        land.line(354 + rung * 2, 280 - rung * 11, 366 + rung * 2, 282 - rung * 11, "3")
    flying_machine(land, 218, 272)
    catapult(land, 420, 268)
    # A boxing glove on a spring.
    for turn in (step / 12 for step in range(480)):
        land.rect(round(320 + turn / 5 + 6 * math.sin(turn)), round(288 - turn + 2 * math.cos(turn)), 2, 1, "3")
    land.stamp(321, 235, GLOVE)
    for x, y in below(heaps):
        land.put(x, y, "3" if y < heaps[x] + 2 and chance(x // 3) < 0.7 else "2")
    rng = Random(8)
    for x in range(146, 510, 11):
        y, kind = heaps[x] + rng.randint(3, 22), rng.randrange(4)
        if kind == 0:
            wheel(land, x, y, rng.randint(5, 8), "3", teeth=x % 2 == 0)
        elif kind == 1:
            land.limb([(x - 9, y + rng.randint(-6, 6)), (x + 9, y + rng.randint(-6, 6))], 1.8, 1.8, "133")
        elif kind == 2:
            land.stamp(x - 4, y - 6, ".333332. 33333322 11111111 33333322 33333322 33333322 11111111 .333322.")
        else:
            land.stamp(x - 5, y - 4, KETTLE)


def den(land: Canvas, x: int, y: int, radius: int) -> None:
    """A big one is a round door. Windows are arched, because a round light would look like fruit."""
    if radius > 10:
        land.fill(oval(x, y, radius + 3, radius + 3), "3")
        for px, py in oval(x, y, radius, radius):
            land.put(px, py, "1" if (px - x) % 6 == 0 else "b")
        land.stamp(x + radius // 2, y, "44 43")
        return
    land.fill(arch(x - radius - 1, y - radius - 2, 2 * radius + 3, 2 * radius + 6), "3")
    for px, py in arch(x - radius + 1, y - radius, 2 * radius - 1, 2 * radius + 2):
        land.put(px, py, "2" if px == x or py == y + 1 else "8")


def great_tree(land: Canvas, mirror: bool) -> None:
    def grow(points: Sequence[Point], start: float, end: float, ramp: str = "1223") -> None:
        sway = 9 if mirror else 0
        root(land, [(WIDTH - x if mirror else x, y + sway * math.sin(x / 40)) for x, y in points], start, end, ramp)

    grow([(50, 110), (110, 70), (150, 44), (172, -8)], 15, 5, "2233")
    grow([(30, 180), (4, 230), (10, 280), (-6, 326)], 22, 8, "12233")
    grow([(62, 176), (100, 214), (108, 266), (122, 304), (156, 324)], 22, 3, "12233")
    grow([(66, 170), (104, 160), (140, 190), (150, 250), (176, 300)], 15, 2, "12233")
    grow([(100, 220), (84, 244), (92, 268)], 5, 1)
    grow([(50, -10), (38, 70), (48, 130), (46, 168)], 32, 41, "12233")
    grow([(44, 150), (44, 196), (24, 226), (26, 262)], 30, 2, "12233")
    grow([(58, 140), (76, 186), (104, 218), (110, 250)], 26, 2, "12233")


def sprites() -> list[Sprite]:
    land, rng = Canvas(WIDTH, FOOT), Random(6)
    far_wood(land)
    slope = [(0, 170), (80, 190), (118, 246), (170, 300), (320, 330), (470, 300), (522, 246), (560, 190), (640, 170)]
    bank = [round(between(slope, x) + 3 * noise(x / 6)) for x in range(WIDTH)]
    for x, y in below(bank):
        land.put(x, y, "1" if noise(x / 7, y / 3) > 0.6 else "2")
    junk(land)
    for x, y in below([round(310 + 4 * noise(x / 33, 4)) for x in range(WIDTH)]):
        land.put(x, y, blend("22b", x, y, 1 + noise(x / 24, y / 3)))
    for mirror in (False, True):
        great_tree(land, mirror)
    den(land, 56, 292, 19)
    for x, y, radius in ((52, 244, 7), (584, 250, 8), (596, 138, 6), (568, 290, 5), (600, 290, 5)):
        den(land, x, y, radius)
    for x in range(124, 520):
        y = round(166 + 26 * math.sin(math.pi * (x - 124) / 396))
        land.put(x, y, "3")
        if x % 20 == 0 and 250 < x < 390:
            cloth = Canvas.of(WASHING[x // 20 % 4].replace("3", "2").replace("4", "3").replace("w", "c"))
            for (dx, dy), colour in cloth.ink.items():
                land.rect(x - 4 + 2 * dx, y + 1 + 2 * dy, 2, 2, colour)
    for ramp, drop in (("4", 16), ("23337", 0)):
        for x in range(-10, WIDTH + 20, 15):
            low = 70 * abs((x - 320) / 320) ** 1.5 - 14 + drop + 10 * noise(x / 30, drop)
            land.foliage([(x + rng.randint(-5, 5), y, 15, 9) for y in range(round(low), -12, -13)], ramp, x, LEAF)
    for _ in range(26):
        x, y = rng.randrange(110, 530), rng.randrange(50, 220)
        land.stamp(x, y, "..xx .xxx xxx. x...".replace("x", rng.choice("437")), x % 2 == 0)
    for x, y in ((128, 312), (138, 318), (20, 318), (500, 316), (512, 320), (622, 316), (300, 318)):
        land.stamp(x, y, TOADSTOOL)
    tufts(land, 312, 80, "23 b2")
    return by_day_and_sunset("land_hollow", land, FOOT, SUNSET)
