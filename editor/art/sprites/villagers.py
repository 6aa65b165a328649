"""Poses the four villagers, and draws their portraits and number badges."""

from dataclasses import dataclass, replace

from figure_tools import inked, outline, recolour, reshape, rimmed, stack
from PIL import Image, ImageOps
from sprite import Sprite, grid, strip

from sprites.villagers_cast import BRAID, CAST, KNOT, Villager
from sprites.villagers_limbs import ARMS, FACES, LEGS, RAISED

SIZE = (24, 30)
TORSO_Y, LEGS_Y = 19, 24


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    arms: str = "down"
    face: str = "calm"
    swing: str = "hang"
    # How far the torso sinks, the head sinks on it and leans ahead, and the feet leave the ground.
    sink: int = 0
    nod: int = 0
    lean: int = 0
    hop: int = 0
    # The second half of a run repeats the first with the other leg in front.
    other_leg: bool = False
    # -1 squashes the head and 1 stretches it.
    spring: int = 0


IDLE = [Pose(), Pose(swing="sway"), Pose(nod=1, swing="sway"), Pose(nod=1, face="blink")]
RUN = [
    Pose("reach", "back", swing="flick", lean=1),
    Pose("pass", "mid", swing="stream", lean=1, sink=1),
    Pose("push", "forth", swing="sway", lean=1, hop=1),
    Pose("reach", "forth", swing="flick", lean=1, other_leg=True),
    Pose("pass", "mid", swing="stream", lean=1, sink=1, other_leg=True),
    Pose("push", "back", swing="sway", lean=1, hop=1, other_leg=True),
]
# Each animation is its poses and its frames a second.
ANIMATIONS: dict[str, tuple[list[Pose], int]] = {
    "idle": (IDLE, 4),
    "run": (RUN, 14),
    "rise": ([Pose("rise", "low", hop=1)], 0),
    "fall": ([Pose("fall", "out", swing="fly", hop=1)], 0),
    "land": ([Pose("squat", "low", "content", "hang", sink=2, nod=1, spring=-1)], 0),
    "stretch": ([Pose("tiptoe", "mid", sink=-1, spring=1)], 0),
    "throw": ([Pose("reach", "fling", "shout", "stream", lean=1, hop=1)], 0),
    "reach": ([Pose("stand", "high", "glad"), Pose("tiptoe", "high", "glad", "sway", hop=1)], 6),
    "tuck": ([Pose("tuck", "out", "glad", "hang", sink=1, nod=1, hop=3)], 0),
    "duck": ([Pose("squat", "out", "blink", "fly", sink=3, nod=2, spring=-1)], 0),
    "shoo": (
        [
            Pose("fall", "wave", "shout", "fly", hop=1),
            Pose("squat", "low", "shout", "stream", sink=1, lean=1),
        ],
        10,
    ),
    "cheer": (
        [
            Pose("squat", "out", "glad", "stream", sink=1),
            Pose("tiptoe", "high", "glad", hop=2),
            Pose("fall", "high", "glad", "flick", hop=3),
            Pose("stand", "wave", "glad", "fly"),
        ],
        6,
    ),
    "rest": (
        [Pose("sit", "lean", "content", sink=4), Pose("tap", "lean", "content", sink=4, lean=-1)],
        2,
    ),
}
ANIMATIONS |= {
    f"carry_{name}": ([replace(pose, arms="carry", lean=0) for pose in poses], fps)
    for name, (poses, fps) in ANIMATIONS.items()
    if name in ("idle", "run", "rise", "fall", "land", "tuck", "duck")
}

DIGITS = strip("""
    .WW.. WWWW. WWWW. WW.WW
    WWW.. ...WW ...WW WW.WW
    .WW.. .WWW. .WWW. WWWWW
    .WW.. WW... ...WW ...WW
    WWWW. WWWWW WWWW. ...WW
""")
TAG = grid("""
    .ccccccc.
    cBBBBBBBb
    cBBBBBBBb
    cBBBBBBBb
    cBBBBBBBb
    BBBBBBBBb
    .bBBBBBb.
    ...bBb...
    ....b....
""")
COG = grid("""
    ...W...
    .WWWWw.
    .WW.ww.
    WW...ww
    .WW.ww.
    .wwwww.
    ...w...
""")


def head(who: Villager, face: str) -> Image.Image:
    return stack(who.head.size, (who.head, 0, 0), (recolour(FACES[face], "R", who.smile), 7, 7))


def trailing(who: Villager, pose: Pose, x: int, y: int) -> Image.Image:
    """The scarf's knot or the braids, for a head whose grid starts at x, y."""
    if who.knot:
        return stack(SIZE, (KNOT[pose.swing], x - 1, y + 6))
    if not who.braids:
        return stack(SIZE)
    # In a run the far braid streams back too, and so hides behind the head.
    far = ImageOps.mirror(BRAID[pose.swing])
    apart = (8 if pose.lean > 0 else 13) - pose.spring * 2
    return stack(SIZE, (BRAID[pose.swing], x - 2, y + 4), (far, x + apart, y + 4))


def draw(who: Villager, pose: Pose) -> Image.Image:
    drop = pose.sink - pose.hop
    legs = recolour(LEGS[pose.legs], "BbeD", "bBDe") if pose.other_leg else LEGS[pose.legs]
    legs = recolour(legs, "BbeD", who.trousers + who.boots)
    torso = who.torso
    face = head(who, pose.face)
    if pose.spring < 0:
        face = reshape(face, {5: 2, 9: 2}, {2: 0, 7: 0})
        torso = reshape(torso, {7: 2, 9: 2}, {})
    elif pose.spring > 0:
        face = reshape(face, {5: 0, 10: 0}, {2: 2, 10: 2})
        torso = reshape(torso, {7: 0, 11: 0}, {2: 2})
    x = (SIZE[0] - face.width) // 2 + pose.lean
    y = TORSO_Y + drop + pose.nod - face.height
    arms = recolour((ARMS | RAISED)[pose.arms], "SsWw", who.skin + who.sleeves)
    body = [(legs, 3, LEGS_Y - pose.hop), (torso, (SIZE[0] - torso.width) // 2, TORSO_Y + drop)]
    if pose.legs in ("sit", "tap", "tuck"):
        # Seated or tucked, the legs stick out in front of the torso.
        body.reverse()
    if pose.arms in ARMS:
        body.append((arms, 3, TORSO_Y - 2 + drop))
    layers = [trailing(who, pose, x, y), stack(SIZE, *body), stack(SIZE, (face, x, y))]
    if pose.arms in RAISED:
        layers.insert(2, stack(SIZE, (arms, 0, TORSO_Y + 3 + drop - arms.height)))
    return stack(SIZE, *((outline(layer), 0, 0) for layer in layers))


def hat_place(pose: Pose) -> tuple[int, int]:
    return pose.lean, pose.sink + pose.nod - pose.hop - 2 * pose.spring - 23


def portrait(who: Villager) -> Image.Image:
    """A head with its hair tucked in close, to fit a row of icons."""
    hair = []
    if who.knot:
        hair = [(KNOT["hang"], -1, 5)]
    if who.braids:
        hair = [(BRAID["hang"], -1, 2), (ImageOps.mirror(BRAID["hang"]), 12, 2)]
    size = (18, 13)
    face = stack(size, (head(who, "calm"), 0, -1))
    return stack((20, 15), (inked(stack(size, *hair)), 0, 0), (inked(face), 0, 0))


def badge(who: Villager, digit: Image.Image) -> Image.Image:
    return inked(recolour(stack(TAG.size, (TAG, 0, 0), (digit, 2, 1)), "cBbW", who.badge))


def sprites() -> list[Sprite]:
    found = [Sprite("badge_helper", [inked(COG)])]
    for number, (who, digit) in enumerate(zip(CAST, DIGITS, strict=True), 1):
        for name, (poses, fps) in ANIMATIONS.items():
            figure = Sprite(f"villager{number}_{name}", [draw(who, p) for p in poses], fps=fps)
            found.append(replace(rimmed(figure, who.rim), hat=[hat_place(p) for p in poses]))
        found.append(Sprite(f"villager{number}_face", [portrait(who)]))
        found.append(Sprite(f"badge{number}", [badge(who, digit)]))
    return found
