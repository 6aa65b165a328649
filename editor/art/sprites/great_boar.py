"""The great boar: twice the size of the other and just as clumsy, with a small bird for a passenger."""

from figure_tools import outline, recolour, rimmed, stack, trimmed
from lettering_tools import sheet
from PIL import Image
from sprite import Sprite

ART = sheet("great_boar.txt")
SIZE = (72, 60)
# How far forward and how high each hoof is: near hind, far hind, near fore and far fore.
Stance = tuple[tuple[int, int], ...]
STRIDE: tuple[Stance, ...] = (
    ((-3, 0), (3, 0), (3, 0), (-3, 0)),
    ((0, 2), (0, 0), (0, 0), (0, 2)),
    ((3, 0), (-3, 0), (-3, 0), (3, 0)),
    ((0, 0), (0, 2), (0, 2), (0, 0)),
)
STAND: Stance = ((0, 0),) * 4
BRACE: Stance = ((4, 0), (4, 0), (5, 0), (5, 0))
REAR: Stance = ((0, 0), (0, 0), (4, 4), (4, 3))
HIPS = (11, 20, 37, 46)
MOUTHS = {"calm": "smile", "merry": "laugh", "wide": "gasp"}


def face(eyes: str) -> Image.Image:
    features = ((ART[eyes], 9, 9), (ART[MOUTHS[eyes]], 13, 24), (ART["tusk"], 11, 19))
    return stack((39, 35), (ART["head"], 0, 0), *features)


def leg(forward: int, far: bool) -> Image.Image:
    """It slants from the hip, which stays where it is."""
    limb = recolour(ART["leg"], "eD765", "Dd55%") if far else ART["leg"]
    rows = (limb.crop((0, y, limb.width, y + 1)) for y in range(limb.height))
    return stack((19, limb.height), *((row, 5 + round(forward * min(y, 6) / 6), y) for y, row in enumerate(rows)))


def boar(
    eyes: str, stance: Stance, nod: int = 0, hop: int = 0, sag: int = 0, back: int = 0, fly: int = 0
) -> Image.Image:
    """The belly sags over the legs, and the bird perches unless it is told how high to fly."""
    legs = [(leg(forward, n % 2 == 1), HIPS[n] - 5, 50 - lift) for n, (forward, lift) in enumerate(stance)]
    tail = (ART["curl"], 1, 28 + sag) if eyes == "calm" else (ART["perk"], 1, 21 + sag)
    head = (face(eyes), 32 - back, 17 + nod + sag)
    body = stack(SIZE, legs[1], legs[3], tail, (ART["body"], 7, 10 + sag), legs[0], legs[2], head)
    perched = (ART["bird_sit"], 19, 8 + sag - hop)
    flying = (ART["bird_up" if fly % 2 else "bird_down"], 10, 8 - fly)
    return outline(stack(SIZE, (body, 0, -hop), flying if fly else perched))


def sprites() -> list[Sprite]:
    peeks = (("calm", 1, 35), ("calm", 0, 32), ("calm", 1, 31), ("merry", 0, 32))
    peeking = [boar(eyes, STAND, nod).crop((left, 0, left + 41, SIZE[1])) for eyes, nod, left in peeks]
    stamps = [
        boar("merry", REAR, nod=-3, hop=1, fly=1),
        boar("merry", STRIDE[0], nod=-2, hop=4, fly=4),
        boar("merry", STRIDE[2], nod=2, sag=2, fly=3),
        boar("merry", STAND, nod=1, sag=1),
    ]
    fleeing = [boar("wide", legs, -2, n % 2 * 3, fly=1 + n % 2) for n, legs in enumerate(STRIDE)]
    poses = [
        Sprite("great_boar_peek", peeking, (0, SIZE[1]), 4),
        Sprite("great_boar_walk", [boar("calm", legs, n // 2, sag=1 - n % 2) for n, legs in enumerate(STRIDE)], fps=5),
        Sprite("great_boar_trample", stamps, fps=7),
        Sprite("great_boar_balk", [boar("wide", BRACE, -4, back=n, fly=n) for n in (3, 4)], fps=10),
        Sprite("great_boar_flee", fleeing, fps=12),
    ]
    return [trimmed(rimmed(pose, "S")) for pose in poses]
