"""A fox cub: all head and tail, with the same poses as its parent."""

from figure_tools import outline, parts, rimmed, stack
from PIL import Image
from sprite import Sprite, grid

SIZE = (20, 17)

HEADS = parts("keen blink masked shocked cheeky", """
    .5.....5... .5.....5... .5.....5... 5...O...5.. .5.........
    .On...OR... .On...OR... .On...OR... On.OO..OR.. .On...5R5..
    .OnOOOOoo.. .OnOOOOoo.. .OnOOOOoo.. OnOOOOOoo.. .OnOOOOoo..
    OOOOOOOOo.. OOOOOOOOo.. OOOOOOOOo.. OOWWWOWWW.. OOOOOOOOo..
    OOOW#OOW#.. OOOOOOOOo.. 2%%W%%%W%.. OOW#WOW#W.. OOO#OOO#o..
    oOO##OO##O# oOO##OO##O# oO%%%O%%%O# oOWWWOWWWO# oO#O#O#O#O#
    WWnOOOWWWW. WWnOOOWWWW. WWnOOOWWWW. WWooOOWWWW. WWnOOOWWWW.
    .9WWWWrW9.. .9WWWWrW9.. .9WWWWrW9.. .9WWWrrW9.. .9WWWrMM9..
    ........... ........... ........... ........... ......MM...
""")
BODY = grid(".OOOOOoo. OOOOooWWW ooooooWW9 .RRR99R8.")
REARED = grid("..OOWW .OOoW9 OOooW9 Oooo98 ooRRR.")
TAILS = parts("level wave high", """
    ..... ..... WW...
    WW... ..... WWO..
    WWOO. ..OO. OOOo.
    .OOoo WWOOo .Ooo.
    ..oRo W9oRo ..oRo
""")
LEGS = parts("spread close cross spring dive", """
    .oo...oo.. .oo...oo.. .oo...oo.. ooR...oo55 5oo...Roo.
    55.%.%.55. .55%..55%. %.55.55.%. 5......... ........55
""")
TROT = ("spread", "close", "cross", "close")


def on_all_fours(head: str, tail: str, legs: str, hop: int = 0, nod: int = 0) -> Image.Image:
    # A thief holds its head up and back, which leaves room for the cluster under its nose.
    x, y = (6, 4) if head == "masked" else (8, 5)
    layers = [(LEGS[legs], 4, 14), (TAILS[tail], 1, 8), (BODY, 5, 10), (HEADS[head], x, y + nod)]
    return outline(stack(SIZE, *((part, left, top - hop) for part, left, top in layers)))


def trot(head: str, tails: tuple[str, str]) -> list[Image.Image]:
    return [on_all_fours(head, tails[i // 2], legs, nod=-(i % 2)) for i, legs in enumerate(TROT)]


def leap(head: str) -> list[Image.Image]:
    return [on_all_fours(head, "wave", "spring", 1, -2), on_all_fours(head, "high", "dive", 1, 1)]


def tug(pull: int) -> Image.Image:
    tail, paws = TAILS["wave" if pull else "level"], grid("..55 oo5. R...")
    layers = [(tail, 2, 10), (grid("55.%% 555%%"), 7, 14), (REARED, 6, 9), (paws, 12, 9 + pull)]
    return outline(stack(SIZE, *layers, (HEADS["blink"], 5 - pull, 1 + pull)))


def peek(head: str, out: int) -> Image.Image:
    return outline(stack(SIZE, (BODY, out - 5, 11), (grid("oo55.%%"), 0, 15), (HEADS[head], out, 7)))


def sprites() -> list[Sprite]:
    peeking = [peek("keen", 0), peek("keen", 1), peek("keen", 2), peek("blink", 1)]
    startled = [on_all_fours("shocked", "high", "spread", hop, -1) for hop in (0, 2)]
    gallop = (("spring", 1), ("dive", 1), ("close", 0), ("spread", 0))
    hops = (("close", 0), ("spring", 2), ("cross", 3), ("dive", 1))
    poses = [
        Sprite("cub_peek", peeking, (0, SIZE[1]), 5),
        Sprite("cub_trot", trot("keen", ("level", "wave")), fps=12),
        Sprite("cub_leap", leap("keen")),
        Sprite("cub_tug", [tug(0), tug(1)], fps=8),
        Sprite("cub_carry", trot("masked", ("high", "high")), fps=12),
        Sprite("cub_carry_leap", leap("masked")),
        Sprite("cub_startle", startled, fps=12),
        Sprite("cub_flee", [on_all_fours("shocked", "wave", *step) for step in gallop], fps=16),
        Sprite("cub_taunt", [on_all_fours("cheeky", "high", *step) for step in hops], fps=8),
    ]
    return [rimmed(pose, "S") for pose in poses]
