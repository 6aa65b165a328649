"""The boar: round, bristly and more clumsy than cross."""

from figure_tools import outline, parts, rimmed, stack
from PIL import Image
from sprite import Sprite, grid

SIZE = (39, 28)

BODY = grid("""
    ...........%..%5.%5......
    ........%.%5%%55%55%.....
    ......%.%55555555555%....
    .....%5555eeeee555555....
    ....DeeeeeEEEEeeeeeDD....
    ...DeeEEEEEeeeeeeeeDDD...
    ..DeeEEEeeeeeEEEeeeDDD...
    ..eeEEeeeeEEEeeeeeeDDDD..
    .DeeeeeeeeeeeeeeeeDDDDD..
    .DeeeeeEEeeeeeEEeeDDDDD..
    .DeeeeeeeeeeeeeeeeDDDDD..
    .DDeeeDeeeeeDeeeeDDDDDD..
    .DDeeeeDeeeeeDeeeDDDDDD..
    .DDDeeDDDDeeDDDDeeDDDDD..
    ..DDDDDdDDDDDDDDDDDDDD...
    ..DDDDDddddddddDDDDDd....
    ...DDDd.ddddddd.DDDd.....
""")
HEAD = grid("""
    .DD.......dd......
    DMMD.%5%.dmd......
    DnMMD555%Dmd......
    DeMDeeeeeeDD......
    .DeeEEEEEeeeD.....
    DeeEEEEEEEeee.....
    DeEEEEEEEEeeeD....
    DeEEEEEEEEEeeennM.
    DeEEEEEEEEEEennnnM
    DeEEEEEEEEWEenrnrM
    DeeMMEEEEWWEenrnrM
    DDeeeEEEEW9eeMnnMM
    .DDeeeedW98ddeMMm.
    ..DDeeeeddeeeD....
    ...DDDDDDDDDD.....
""")
EYES = parts("calm merry wide", """
    ....... ....... WWW..WW
    .W#...# .#....# W#W..#W
    .##...# #.#..#. WWW..WW
    .##...# ....... .......
""")
TAILS = parts("curl perk", """
    .... .%..
    .... %D..
    %D.. .D..
    %.DD ..DD
""")
LEGS = parts("spread close cross brace", """
    .DDDD.ddd....ddd.DDDD... .DDDDddd.....dddDDDD.... ..DDDDd......DDDDddd.... ..DDDD.ddd....DDDDddd...
    DDDD...ddd..ddd...DDD... .DDD.ddd.....dd.DDD..... .ddDDDD.....DDDD..ddd... ...DDDD.ddd....DDDDddd..
    55%....%%%..%%%...55%... .55%............55%..... %%%.55%.....55%...%%%... ....55%..%%%.....55%%%%.
""")
STEPS = ("spread", "close", "cross", "close")


def boar(eyes: str, legs: str, nod: int = 0, hop: int = 0, back: int = 0, left: int = 0) -> Image.Image:
    head = stack(HEAD.size, (HEAD, 0, 0), (EYES[eyes], 4, 5))
    tail = TAILS["curl" if eyes == "calm" else "perk"]
    body = stack(SIZE, (tail, 1, 11), (LEGS[legs], 5, 24), (BODY, 3, 7), (head, 20 - back, 9 + nod))
    return outline(stack(SIZE, (body, -left, -hop)))


def sprites() -> list[Sprite]:
    peeking = [boar(eyes, "close", nod, left=left) for eyes, nod, left in
               (("calm", 1, 20), ("calm", 0, 18), ("calm", 1, 17), ("merry", 0, 18))]  # fmt: skip
    stamps = (("spread", -2, 2), ("cross", -1, 4), ("brace", 2, 0), ("close", 1, 0))
    poses = [
        Sprite("boar_peek", [frame.crop((0, 0, 22, SIZE[1])) for frame in peeking], (0, SIZE[1]), 4),
        Sprite("boar_walk", [boar("calm", legs, i % 2) for i, legs in enumerate(STEPS)], fps=6),
        Sprite("boar_trample", [boar("merry", *stamp) for stamp in stamps], fps=8),
        Sprite("boar_balk", [boar("wide", "brace", -2, back=back) for back in (2, 3)], fps=10),
        Sprite("boar_flee", [boar("wide", legs, -1, i % 2 * 2) for i, legs in enumerate(STEPS)], fps=14),
    ]
    return [rimmed(pose, "S") for pose in poses]
