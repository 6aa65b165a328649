"""The gleaner. A long robe and a pale shawl, in no player's colour, mark her as a visitor."""

from figure_tools import Layer, outline, parts, rimmed, stack
from PIL import Image
from sprite import Sprite, grid

SIZE = (26, 29)

HEAD = grid("""
    ....WWW99....
    ..WWWW99999..
    .WWW44444498.
    .WW4999999948
    WW949wwwwww98
    WW98wwsssswW8
    W998ssssssss8
    W998ssssssss8
    W998ssssssss8
    9998MMssssMM8
    .998Essssss88
    .9998EEssE88.
    W999988888998
    W9449999994498
    .4..44994448.
""")
FACES = parts("calm blink glad", """
    W#..W# ...... ......
    ##..## ##..## ##..##
    ...... ...... ......
    .D..D. .D..D. .DWWD.
    ..DD.. ..DD.. ..DD..
""")
ROBES = parts("still step", """
    ...4333332... ...4333332...
    ..443333322.. ..443333322..
    ..433333322.. ..433333322..
    ..eEEEeeeDD.. ..eEEEeeeDD..
    ..433333222.. ..433333222..
    .4433233322.. ..4332333222.
    .43332333222. .443323333222
    .43323333222. 4433233332222
    .99999998888. 999999998888.
    ...ee...DD... .ee.......DD.
""")
BASKET = grid("zYYYYYYyy .EeEeEeD. .eEeEeDD. ..EeeDD..")
GRAPES = grid("..lG... .QqQqP. QqPqPqP")
HAND = grid("43ss 32sE")
RAISED = grid(".ss .sE .43 432 32.")
STAFF = grid(".EEe. E...e E...D E..D. " + "E.... e.... " * 10 + "D....")


def figure(face: str, robe: str, nod: int, *held: Layer) -> Image.Image:
    head = stack(HEAD.size, (HEAD, 0, 0), (FACES[face], 5, 6))
    layers = [stack(SIZE, (ROBES[robe], 6, 18)), stack(SIZE, (head, 6, 4 + nod)), stack(SIZE, *held)]
    return stack(SIZE, *((outline(layer), 0, 0) for layer in layers))


def basket(x: int, y: int) -> list[Layer]:
    return [(BASKET, x, y), (HAND, x - 3, y + 1)]


def sprites() -> list[Sprite]:
    walk = [figure("calm", ("step", "still")[i % 2], i % 2, *basket(15, 20 + (i == 1))) for i in range(4)]
    waiting = (("calm", 0, 20), ("calm", 0, 19), ("calm", 1, 19), ("blink", 1, 20))
    wait = [figure(face, "still", nod, *basket(16, y)) for face, nod, y in waiting]
    thank = [
        figure("glad", "still", nod, (GRAPES, 17, 17), *basket(16, 20), (RAISED, 2, 13 + nod))
        for nod in (0, 2)
    ]
    guard = [
        figure(face, "still", nod, (STAFF, 20, 3), (HAND, 18, 19), (GRAPES, 2, 21), (BASKET, 1, 24))
        for face, nod, _ in waiting
    ]
    poses = {"walk": (walk, 6), "wait": (wait, 3), "thank": (thank, 4), "guard": (guard, 3)}
    return [rimmed(Sprite(f"gleaner_{name}", frames, fps=fps), "W") for name, (frames, fps) in poses.items()]
