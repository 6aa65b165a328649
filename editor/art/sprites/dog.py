"""The watchdog. Pale, with floppy ears and a blue collar, so that nobody takes it for a fox."""

from figure_tools import Layer, outline, parts, rimmed, stack
from PIL import Image
from sprite import Sprite, grid

SIZE = (28, 22)

HEADS = parts("happy blink bark", """
    ...EEWWEE..... ...EEWWEE..... DD.EEWWEE.....
    .DDEEEWWEEe... .DDEEEWWEEe... eDDEEEWWEEe...
    DeDDEEWWWEeD.. DeDDEEWWWEeD.. eeDDE#WWW#e.##
    eeDDEW#WW#eD.. eeDDEEEWWEeD.. eeDDEE#W#WWW##
    eeDDE##WW#WW## eeDDE##WW#WW## .DDEEWWWWWWW9.
    eeDDEWWWWWWW## eeDDEWWWWWWW## ..eEWWWrWrrW..
    eDDeWWWWWWWW9. eDDeWWWWWWWW9. ..eWWWrrrr....
    .DD9WWWrWW99.. .DD9WWWrWW99.. ..99WWrMMr....
    ...899WrMM8... ...899WrMM8... ...899WWMMWW..
    ..cBBBBbMM.... ..cBBBBbMM.... ..cBBBB9998...
    ...bbbYy...... ...bbbYy...... ...bbbYy......
""")
BODY = grid("""
    ..WWEEEEeWWWWW..
    .WWEEEEEeeWWWWWW
    WWWEEEeeeWWWWWWW
    WWWWeeeeWWWWWWW9
    WWW9WWWWWW9WWW99
    9W998999998WW98.
    .998.88888.998..
""")
SEATED = grid("""
    ......WWWWWW..
    ....EEWWWWWW..
    ...EEEeWWWWW9.
    ..EEEeeWWWW99.
    .WEEeeWWWW998.
    WWWWW98WW9.98.
    WWWWW98WW9.98.
    9WW9988WW9.98.
    .9WWWW8WWWW999
""")
TAILS = parts("up back", """
    ..WW. .....
    .WW9. WW...
    .EE.. WWE..
    .Ee.. .EEe.
    .EEe. ..EEe
    ..eee ...ee
""")
LEGS = parts("spread close cross stand", """
    .WW9.88...88WW9.. .WW988....8WW9... ..WW9......WW9... .WW9.88...WW9.88.
    WW9...88.88..WW9. .WW9.88...8WW9... .88WW9....WW9.88. .WW..88...WW..88.
    WW....888.....WWW ..WWW.......WWW.. 88..WWW...WWW..88 .WWW.888..WWW.888
""")


def figure(*layers: Layer) -> Image.Image:
    return outline(stack(SIZE, *layers))


def standing(head: str, tail: str, legs: str, nod: int) -> Image.Image:
    return figure((TAILS[tail], 1, 7), (LEGS[legs], 4, 18), (BODY, 4, 11), (HEADS[head], 13, 3 + nod))


def sitting(head: str, tail: str) -> Image.Image:
    return figure((TAILS[tail], 2, 14), (SEATED, 6, 12), (HEADS[head], 9, 2))


def sprites() -> list[Sprite]:
    steps = ("spread", "close", "cross", "close")
    trot = [standing("happy", ("up", "back")[i // 2], legs, i % 2) for i, legs in enumerate(steps)]
    bark = [standing("bark", "up", "spread", -2), standing("happy", "back", "stand", 1)]
    sit = [sitting("happy", "up"), sitting("happy", "back"), sitting("happy", "up"), sitting("blink", "back")]
    poses = [Sprite("dog_trot", trot, fps=10), Sprite("dog_bark", bark, fps=6), Sprite("dog_sit", sit, fps=5)]
    return [rimmed(pose, "C") for pose in poses]
