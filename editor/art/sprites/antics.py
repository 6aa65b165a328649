"""The villagers off duty: a jig, a mouthful, an antic each, and feet that have been in the juice."""

from dataclasses import dataclass, replace

from figure_tools import Layer, inked, outline, recolour, rimmed, stack, trimmed
from lettering_tools import blank, centred, grown, mirrored, shape_of, sheet
from PIL import Image
from sprite import Sprite, strip

from sprites import villagers
from sprites.villagers import ANIMATIONS, LEGS_Y, TORSO_Y, Pose
from sprites.villagers_cast import CAST, Villager
from sprites.villagers_limbs import FACES, LEGS

ART = sheet("antics.txt")
# Room round a villager's usual frame, for whatever flies about. What is left over is trimmed.
SIDE, TOP = 12, 18
SIZE = (villagers.SIZE[0] + 2 * SIDE, villagers.SIZE[1] + TOP)
# The straw hat is this many rows of its owner's head.
HAT_ROWS = 6
WADING = ("idle", "run", "rise", "fall", "land", "stretch")
FOOTPRINT = strip("""
    qqq.Q PPq.q PP..P .p...
    PqqqP PPPPP .PpP. ...p.
""")

Prop = tuple[str, int, int]


@dataclass(frozen=True)
class Beat:
    face: str = "calm"
    near: str = "down"
    far: str = "down"
    legs: str = "stand"
    swing: str = "hang"
    sink: int = 0
    nod: int = 0
    lean: int = 0
    hop: int = 0
    other_leg: bool = False
    cheeks: str = ""
    # How far the hat leaves the head.
    lift: int = 0
    # Both braids, when they are not left to swing.
    braids: tuple[str, ...] = ()
    # Placed in a villager's usual frame.
    props: tuple[Prop, ...] = ()

    def pose(self) -> Pose:
        return Pose(swing=self.swing, sink=self.sink, nod=self.nod, lean=self.lean, hop=self.hop)


DANCE = [
    Beat("content", "hip", "hip", "squat", sink=2),
    Beat("laugh", "up", "hip", "kick", "fly", lean=1, hop=3),
    Beat("glad", "up", "out", "heel", "flick", lean=1),
    Beat("content", "hip", "hip", "squat", sink=2),
    Beat("laugh", "hip", "up", "kick", "fly", lean=-1, hop=3, other_leg=True),
    Beat("glad", "out", "up", "heel", "sway", lean=-1, other_leg=True),
]
MUNCH = [
    Beat("gape", "down", "palm", props=(("bun", 19, 16),)),
    Beat("content", "belly", "out", cheeks="full", nod=1, lean=1, swing="sway", props=(("bitten", 16, 16),)),
    Beat("content", "belly", "palm", cheeks="chewing", props=(("bitten", 21, 17),)),
    Beat("calm", "belly", "palm", cheeks="full", swing="sway", props=(("bitten", 21, 17),)),
]
SLUMPED = Beat("asleep", "limp", "limp", sink=1, nod=2, lean=2)
NODDING_OFF = [
    Beat("drowsy"),
    Beat("yawn", "up", "up", "tiptoe", sink=-1),
    Beat("yawn", "up", "up", "tiptoe", sink=-1, lean=-1),
    Beat("drowsy", nod=1),
    Beat("asleep", "limp", "limp", nod=1, lean=1, props=(("small_z", 23, 5),)),
    replace(SLUMPED, props=(("bubble", 19, 18), ("small_z", 25, 3))),
    replace(SLUMPED, lean=3, props=(("balloon", 20, 16), ("big_z", 25, -1))),
    replace(SLUMPED, lean=4, nod=3, props=(("balloon", 21, 17), ("big_z", 26, -4), ("small_z", 22, 3))),
    Beat("startled", "up", "up", "fall", hop=3, lift=5, props=(("bang", 25, -1),)),
    Beat("startled", "out", "out", "squat", sink=1, lift=7, props=(("bang", 25, 1),)),
    Beat("sheepish", nod=1, lift=-1),
    Beat("sheepish"),
]
SNEEZING = [
    Beat("upward", props=(("wings_open", 24, 1),)),
    Beat("upward", props=(("wings_shut", 22, 6),)),
    Beat("glad", props=(("wings_open", 20, 10),)),
    Beat("crossed", props=(("wings_shut", 18, 12),)),
    Beat("crossed", props=(("wings_open", 18, 13),)),
    Beat("yawn", "out", "out", lean=-1, props=(("wings_shut", 17, 11),)),
    Beat("yawn", "up", "out", "tiptoe", "sway", sink=-1, lean=-3, props=(("wings_open", 15, 10),)),
    Beat("wince", "out", "down", "squat", "fly", 2, 2, 3, props=(("puff", 22, 19), ("wings_shut", 26, 11))),
    Beat("wince", "up", "out", "kick", "flick", lean=1, hop=3, props=(("puff", 25, 17), ("wings_open", 27, 3))),
    Beat("giddy", "out", "out", "squat", "stream", sink=1, props=(("wings_shut", 26, -3),)),
    Beat("sheepish", "mouth"),
    Beat("content", "mouth", swing="sway"),
]
JUGGLING = [
    Beat("calm", "hip", "palm", props=(("grape", 20, 17),)),
    Beat("content", "hip", "palm", sink=1, props=(("grape", 20, 19),)),
    Beat("upward", "hip", "up", props=(("grape", 20, 2),)),
    Beat("gape", "hip", "out", props=(("grape", 16, -7),)),
    Beat("gape", "out", "out", lean=1, props=(("grape", 12, -5),)),
    Beat("wince", "out", "out", "squat", sink=2, nod=1, props=(("grape", 10, 4), ("spark", 3, 2), ("spark", 18, 1))),
    Beat("startled", "out", "out", props=(("grape", 14, -6),)),
    Beat("gape", "out", "down", "tiptoe", lean=2, props=(("grape", 19, 1),)),
    Beat("gape", "out", "down", "reach", lean=4, props=(("grape", 19, 14),)),
    Beat("calm", lean=1, cheeks="full"),
    Beat("content", "belly", cheeks="chewing"),
    Beat("glad", "hip", "up"),
]
TWIRLING = [
    Beat("sheepish", "hip", "hip"),
    Beat("content", "hip", "hip", lean=-1, braids=("out", "down")),
    Beat("content", "hip", "hip", lean=1, braids=("up", "out")),
    Beat("laugh", "hip", "hip", "tiptoe", braids=("down", "up")),
    Beat("laugh", "out", "out", "dangle", hop=2, braids=("up", "down")),
    Beat("laugh", "out", "out", "dangle", hop=5, braids=("out", "out")),
    Beat("glad", "out", "out", "dangle", hop=7, braids=("down", "up")),
    Beat("startled", "out", "out", "dangle", hop=8),
    Beat("startled", "up", "up", "fall", "fly", hop=4),
    Beat("wince", "out", "out", "sit", "flick", sink=4, nod=1),
    Beat("giddy", "down", "down", "tap", sink=4, lean=-1),
    Beat("sheepish", "hip", "hip", "squat", sink=1),
]


def placed(*layers: Layer) -> Image.Image:
    return outline(stack(SIZE, *((part, x + SIDE, y + TOP) for part, x, y in layers)))


def head(who: Villager, beat: Beat) -> Image.Image:
    face, y = (FACES[beat.face], 7) if beat.face in FACES else (ART[beat.face], 6)
    layers = [(who.head, 0, 0), (recolour(face, "R", who.smile), 7, y)]
    if beat.cheeks:
        layers.append((recolour(ART[beat.cheeks], "SsRn", who.skin + who.smile + "M"), 3, 9))
    return stack((18, 16), *layers)


def draw(who: Villager, beat: Beat) -> Image.Image:
    drop = beat.sink - beat.hop
    x, y = 3 + beat.lean, TORSO_Y + drop + beat.nod - who.head.height
    legs = recolour((LEGS | ART)[beat.legs], "BbeD", who.trousers + who.boots)
    legs = stack((18, 5), (legs, 0, 0))
    body = [(mirrored(legs) if beat.other_leg else legs, 3, LEGS_Y - beat.hop), (who.torso, 3, TORSO_Y + drop)]
    if beat.legs in ("sit", "tap"):
        body.reverse()
    near, far = (recolour(ART[arm], "SsWw", who.skin + who.sleeves) for arm in (beat.near, beat.far))
    arms = [(mirrored(far), 24 - far.width, TORSO_Y - 7 + drop), (near, 0, TORSO_Y - 7 + drop)]
    # A hopping villager's hair would leave the top of the usual frame, so it is drawn low and moved.
    hair = [(villagers.trailing(who, beat.pose(), x, 5), 0, y - 5)]
    if beat.braids:
        left, right = (ART[f"braid_{turn}"] for turn in beat.braids)
        hair = [(left, x - 5, y + 1), (mirrored(right), x + 23 - right.width, y + 1)]
    face = head(who, beat)
    top = [(face, x, y)]
    if beat.lift:
        bare = stack(face.size, (ART["tousled"], 0, 0), (face.crop((0, HAT_ROWS, 18, 16)), 0, HAT_ROWS))
        top = [(bare, x, y), (face.crop((0, 0, 18, HAT_ROWS)), x, y - beat.lift)]
    layers = [placed(*hair), placed(arms[0], *body, arms[1]), placed(*top)]
    if beat.near == "mouth":
        layers.append(placed(arms[1]))
    return stack(SIZE, *((layer, 0, 0) for layer in layers))


def act(name: str, who: Villager, beats: list[Beat], fps: int) -> Sprite:
    """The props go on after the pale rim, which would join them to the head."""
    figure = rimmed(Sprite(name, [draw(who, beat) for beat in beats], fps=fps), who.rim)
    figure.frames = [
        stack(frame.size, (frame, 0, 0), *((inked(ART[prop]), x + SIDE, y + TOP) for prop, x, y in beat.props))
        for frame, beat in zip(figure.frames, beats, strict=True)
    ]
    places = [villagers.hat_place(beat.pose()) for beat in beats]
    return replace(trimmed(figure), hat=[(x, y - beat.lift) for (x, y), beat in zip(places, beats, strict=True)])


def stained(who: Villager, pose: Pose) -> Image.Image:
    """The boots and the leg next to them, found by dyeing them and seeing which pixels change."""
    plain = villagers.draw(who, pose)
    shod = villagers.draw(replace(who, boots="Qq"), pose)
    dyed = villagers.draw(replace(who, boots="Qq", trousers="qq"), pose)
    boots, legs = ({at for at in shape_of(plain) if new.getpixel(at) != plain.getpixel(at)} for new in (shod, dyed))
    # The pose's rim adds a pixel at the top and at each side.
    feet = blank(plain.width + 2, plain.height + 1)
    for x, y in legs & grown(grown(boots)):
        feet.paste(dyed.crop((x, y, x + 1, y + 1)), (x + 1, y + 1))
    return feet


def sprites() -> list[Sprite]:
    found = [centred("footprint", FOOTPRINT, 2)]
    antics = (NODDING_OFF, SNEEZING, JUGGLING, TWIRLING)
    for number, (who, antic) in enumerate(zip(CAST, antics, strict=True), 1):
        for name, beats, fps in (("dance", DANCE, 8), ("munch", MUNCH, 6), ("antic", antic, 6)):
            found.append(act(f"villager{number}_{name}", who, beats, fps))
        for name, (poses, fps) in ANIMATIONS.items():
            if name.removeprefix("carry_") in WADING:
                found.append(Sprite(f"villager{number}_{name}_feet", [stained(who, p) for p in poses], fps=fps))
    return found
