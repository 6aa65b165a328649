"""Poses Old Russet and his three cubs."""

from dataclasses import dataclass, replace

from figure_tools import Layer, inked, outline, recolour, reshape, rimmed, stack, trimmed
from lettering_tools import Point, sheet
from PIL import Image, ImageOps
from sprite import Sprite

ART = sheet("russet.txt")
SIZE = (120, 96)
# Where a part joins the body.
JOINTS = {
    "arm_down": (3, 2),
    "arm_hip": (7, 2),
    "arm_high": (2, 18),
    "arm_out": (2, 3),
    "arm_up": (2, 17),
    "arm_chin": (2, 4),
    "arm_across": (2, 2),
    "arm_paw": (2, 2),
    "leg_stand": (4, 2),
    "leg_toe": (4, 2),
    "leg_forward": (4, 2),
    "leg_back": (12, 2),
    "leg_knee": (3, 3),
    "leg_sit": (4, 5),
    "brush": (22, 33),
    "low_brush": (34, 7),
}
FUR = "OoRW9S8"


@dataclass(frozen=True)
class Pose:
    eyes: str = "sly"
    mouth: str = "smirk"
    # The near limb, then the far one. `<` after a name turns it backward, and `^` turns it over.
    arms: tuple[str, str] = ("hip", "hip<")
    legs: tuple[str, str] = ("stand", "stand")
    tail: str = "brush"
    sway: int = 0
    # How far the shoulders are ahead of the hips.
    lean: int = 0
    # 1 lifts the nose and -1 lowers it.
    tilt: int = 0
    nod: Point = (0, 0)
    hips: Point = (0, -14)
    droops: bool = False
    behind: tuple[Layer, ...] = ()
    before: tuple[Layer, ...] = ()


def sheared(part: Image.Image, lean: int) -> Image.Image:
    """Slides the top sideways by whole pixels, in a frame that is 16 wider on each side."""
    w, h = part.size
    rows = ((part.crop((0, y, w, y + 1)), 16 + round(lean * (1 - y / h)), y) for y in range(h))
    return stack((w + 32, h), *rows)


def head(pose: Pose) -> Image.Image:
    perked = [(ART["far_ear"], 24, 3), (ART["skull"], 6, 14), (ART["ear"], 9, 3)]
    drooping = [(ImageOps.mirror(ART["drooping_ear"]), 26, 12), perked[1], (ART["drooping_ear"], 2, 13)]
    features = [(ART[pose.mouth], 16, 28), (ART[f"{pose.eyes}_eyes"], 15, 15)]
    level = stack((44, 46), *(drooping if pose.droops else perked), *features)
    # The steps fall beside and between the eyes, which stay whole.
    steps = ((0, 14, -1), (14, 24, 0), (24, 36, 1), (36, 44, 2))
    return stack(level.size, *((level.crop((a, 0, b, 46)), a, -pose.tilt * rise) for a, b, rise in steps))


def limb(name: str, x: int, y: int, far: bool = False) -> Layer:
    plain = name.rstrip("<^")
    part, (across, down) = ART[plain], JOINTS[plain]
    if "<" in name:
        part, across = ImageOps.mirror(part), part.width - 1 - across
    if "^" in name:
        part, down = ImageOps.flip(part), part.height - 1 - down
    return recolour(part, "Oo", "oR") if far else part, x - across, y - down


def joined(size: Point, layers: list[Layer]) -> Image.Image:
    """Lays parts about the bottom centre, with a line wherever one crosses another."""
    placed = [(part, size[0] // 2 + x, size[1] - 2 + y) for part, x, y in layers]
    lined = stack(size, *((inked(part, "d"), x - 1, y - 1) for part, x, y in placed))
    return outline(Image.composite(lined, stack(size), stack(size, *placed)))


def figure(pose: Pose) -> Image.Image:
    x, y = pose.hips
    neck = x + pose.lean
    tail, tail_x, tail_y = limb(pose.tail, x - 7, y - 2)
    # The hips turn with a stride, or the legs would cross.
    turn = 7 if pose.legs == ("forward", "back") else 0
    layers = [
        (sheared(tail, pose.sway), tail_x - 16, tail_y),
        *pose.behind,
        limb(f"arm_{pose.arms[1]}", neck + 6, y - 17, far=True),
        limb(f"leg_{pose.legs[1]}", x + 5 - turn, y + 1 - (pose.legs[1] == "toe"), far=True),
        limb(f"leg_{pose.legs[0]}", x - 5 + turn, y + 1 - (pose.legs[0] == "toe")),
        (sheared(ART["waistcoat"], pose.lean), x - 26, y - 21),
    ]
    face = (head(pose), neck - 21 + pose.nod[0], y - 55 + pose.nod[1])
    arm = limb(f"arm_{pose.arms[0]}", neck - 6, y - 16)
    # A raised arm would hide his face.
    layers += [arm, face] if pose.arms[0].startswith(("up", "high")) else [face, arm]
    return joined(SIZE, [*layers, *pose.before])


def finished(name: str, frames: list[Image.Image], fps: int, anchor: Point | None = None) -> Sprite:
    sprite = trimmed(rimmed(Sprite(name, frames, anchor, fps), "S"))
    return replace(sprite, page="story")


def swaying(pose: Pose) -> list[Pose]:
    x, y = pose.nod
    return [replace(pose, sway=sway, nod=(x, y + dip)) for sway, dip in ((-2, 0), (-4, 0), (-6, 1), (-4, 1))]


def walking(pose: Pose) -> list[Pose]:
    steps = ((("forward", "back"), -12), (("toe", "knee"), -15), (("back", "forward"), -12), (("knee", "toe"), -15))
    return [replace(pose, legs=legs, hips=(0, y), sway=y + 9) for legs, y in steps]


def hammering() -> list[Pose]:
    pose = Pose("down", "smirk", ("hip", "up"), tilt=-1)
    upright = [ART[name].transpose(Image.Transpose.ROTATE_90) for name in ("handle", "mallet")]
    raised = replace(pose, lean=-3, nod=(-4, 0), before=((upright[0], 16, -60), (upright[1], 12, -68)))
    swung = ((ART["handle"], 26, -24), (ART["mallet"], 36, -29))
    struck = replace(pose, arms=("hip", "out"), lean=4, nod=(1, 2), hips=(0, -14), sway=3)
    struck = replace(struck, behind=tuple((part, x, y - 7) for part, x, y in swung))
    return [raised, replace(raised, sway=-3), struck, replace(struck, eyes="smug", sway=0)]


def stowing() -> list[Pose]:
    """The cluster sinks into his waistcoat, and he checks that nobody saw."""
    frames = []
    for eyes, shown in (("down", 11), ("down", 8), ("back", 5), ("sly", 5)):
        loot = (ART["loot"].crop((0, 0, 11, shown)), 1, -22 - shown)
        held = (loot, (ART["lapel"], 0, -23), (ART["paw"], 7, -25 - shown))
        frames.append(Pose(eyes, "grin", ("hip", "chin"), nod=(-3, -2), before=held))
    return frames


def poses() -> dict[str, tuple[list[Pose], int]]:
    """Each pose's frames, and how many pass in a second."""
    stand = Pose()
    proud = Pose("smug", "grin", ("hip", "chin"), lean=-3, tilt=1)
    shock = Pose("wide", "gape", ("up<", "out"), ("forward", "forward"), lean=-3, hips=(0, -13), sway=-8)
    dizzy = Pose("dizzy", "drool", ("down", "down<"), tail="low_brush", droops=True)
    ashamed = Pose("sad", "frown", ("across", "down"), tail="low_brush", tilt=-1, nod=(1, 3), droops=True)
    glad = Pose("glad", "laugh", ("up<", "out"), tilt=1)
    seated = Pose("sad", "frown", ("down", "down"), ("sit", "sit"), "low_brush", hips=(0, -5), droops=True)
    wobble = Pose("wide", "frown", legs=("toe", "knee"), hips=(0, -15))
    mills = ((("up<", "up^"), -4), (("out<", "out"), -1), (("up<^", "up"), 3), (("out<", "out"), 0))
    run = Pose("sly", "grin", tail="low_brush", lean=6, nod=(1, 1))
    swings = (("hip", "chin"), ("across", "down"), ("chin", "hip"), ("across", "down"))
    rise = Pose("glad", "laugh", ("up<", "up"), ("toe", "back"), "low_brush", hips=(0, -15), tilt=1, nod=(-3, 0))
    fall = Pose("wide", "gape", ("up<", "up"), ("knee", "forward"), nod=(-3, 0), sway=-7)
    flat = Pose("flat", "line", ("down", "down<"), tail="low_brush", droops=True)
    stars = [((ART["twinkle"], x - 2, -66 + y), (ART["twinkle"], -x, -66 - y)) for x, y in ((14, 0), (5, 3), (-6, 3))]
    return {
        "stand": (swaying(stand) + swaying(stand)[:3] + [replace(swaying(stand)[3], eyes="smug")], 5),
        "proud": (swaying(proud), 5),
        "sneak": (walking(Pose("sly", "grin", ("paw", "paw"), lean=6, nod=(2, 3))), 6),
        "run": ([replace(step, arms=arms) for step, arms in zip(walking(run), swings, strict=True)], 12),
        "astonished": ([shock, replace(shock, nod=(0, -1), sway=-5)], 10),
        "dizzy": ([replace(dizzy, lean=n * 2 - 2, tilt=n - 1, before=stars[n]) for n in (0, 1, 2, 1)], 6),
        "ashamed": ([replace(ashamed, legs=("stand", leg)) for leg in ("stand", "toe")], 2),
        "glad": ([glad, replace(glad, arms=("out<", "out"), nod=(0, 1), sway=-6)], 5),
        "think": (swaying(Pose("up", "line", ("chin", "hip<"), tilt=1)), 3),
        "hammer": (hammering(), 8),
        "reach": ([Pose("greedy", "drool", ("hip", "out"), ("back", "toe"), lean=n, sway=-n) for n in (7, 9)], 5),
        "hold": (swaying(Pose("sly", "grin", ("hip", "up"), ("toe", "toe"), hips=(2, -15), nod=(-12, 0))), 5),
        "stow": (stowing(), 5),
        "stoop": (swaying(Pose("down", "line", ("hip", "down"), lean=9, tilt=-1, nod=(5, 8))), 4),
        "wobble": ([replace(wobble, arms=arms, lean=lean, sway=-4 - lean) for arms, lean in mills], 10),
        "sit": ([replace(seated, tilt=-1, nod=(1, dip)) for dip in (2, 3)], 1),
        "jump": ([rise, fall], 0),
        # The rest are for the scenes, which cannot choose a frame.
        "fall": ([fall, replace(fall, legs=("forward", "knee"), sway=-3)], 10),
        "crave": (swaying(Pose("greedy", "drool", ("paw", "paw"), lean=2, tilt=1)), 10),
        "scheme": ([Pose("sly", "grin", ("across", arm), lean=2, nod=(1, 2)) for arm in ("paw", "chin")], 6),
        "carry": (walking(Pose("smug", "grin", ("across", "out"), tilt=1, lean=-1)), 7),
        "chase": (walking(replace(run, eyes="wide", mouth="gape", arms=("out<", "out"))), 12),
        "offer": (swaying(Pose("glad", "smirk", ("hip", "out"), lean=3, tilt=-1)), 4),
        "glum": ([flat, flat, flat, replace(flat, eyes="smug")], 3),
        "scarecrow": ([Pose(eyes, "line", ("out<", "out"), tail="low_brush") for eyes in ("flat", "back")], 2),
        "sour": ([Pose("sour", "pucker", ("paw", "paw"), nod=(n, 1), sway=-6 * n, droops=True) for n in (0, 1)], 12),
        "taste": ([Pose("smug", mouth, ("chin", "hip<"), tilt=1) for mouth in ("drool", "smirk")], 6),
        "fond": (swaying(Pose("glad", "smirk", ("across", "hip<"), tilt=-1, nod=(1, 1))), 3),
        "sit_glum": ([replace(seated, eyes="flat", mouth="line")], 0),
        "sit_dizzy": ([replace(seated, eyes="dizzy", mouth="drool", tilt=n - 1) for n in (0, 1, 2, 1)], 6),
        "pant": ([replace(dizzy, eyes="sad", lean=3, nod=(2, dip)) for dip in (2, 4)], 6),
        "famished": ([replace(ashamed, mouth="drool", arms=("across", "hip<"), lean=n) for n in (2, 4)], 8),
        "angle": (swaying(Pose("down", "smirk", ("hip", "out"))), 4),
        "angle_glum": ([replace(flat, arms=("down", "out"), mouth="frown")], 0),
        "hold_glum": ([replace(flat, mouth="frown", arms=("down", "up"), hips=(2, -14), nod=(-12, 0))], 0),
        "sit_fond": ([replace(seated, eyes="glad", mouth="smirk", droops=False, nod=(0, n)) for n in (0, 1)], 3),
    }


def kicking() -> list[Image.Image]:
    legs = (("forward", "back"), ("toe", "knee"), ("back", "forward"), ("knee", "toe"))
    return [figure(Pose(arms=("high", "high"), legs=pair, tail="low_brush", nod=(0, -2))) for pair in legs]


def tumbling() -> Sprite:
    ball = figure(Pose("wide", "gape", ("up<", "out"), ("knee", "forward"), nod=(-2, 2), sway=6))
    square = ball.crop((24, 26, 96, 98))
    return finished("russet_tumble", [square.rotate(-90 * turn) for turn in range(4)], 10, (36, 68))


def peeking() -> Sprite:
    frames = []
    for eyes, out in (("sly", 0), ("sly", 1), ("back", 1), ("sly", 1), ("back", 1), ("smug", 0)):
        face = head(Pose(eyes, "grin"))
        frames.append(joined((88, 52), [(face, out - 7, -47), (ART["paw"], 0, -15), (ART["paw"], 0, -5)]))
    whole = rimmed(Sprite("russet_peek", frames, fps=3), "S")
    cut = [frame.crop((45, 0, 90, frame.height)) for frame in whole.frames]
    return replace(trimmed(Sprite(whole.name, cut, (0, cut[0].height), whole.fps)), page="story")


def kit(number: int, face: str, body: str = "body", hop: int = 0, nod: int = 0, wag: int = 0) -> Image.Image:
    """The eldest is tall with a scarf, the second is golden with a bow, and the baby wears a saucepan."""
    seated = body == "body"
    rows = ({2: 3, 3: 3}, {}, {1: 0, 3: 0})[number - 1] if seated else {}
    trunk = reshape(ART[f"kit_{body}"], {1: 2, 5: 2} if number == 2 else {}, rows)
    x, y = (-8 if seated else -4), -trunk.height - 12 + nod + (0 if seated else 2)
    tail = sheared(ART["kit_low_tail" if face == "hungry" else "kit_tail"], wag)
    layers = [(tail, -28, -10 if seated else -13), (trunk, -6 if seated else -9, -trunk.height)]
    if number == 1:
        layers.append((ART["kit_scarf"], x + 1, y + 14 - nod))
    layers.append((stack((16, 14), (ART["kit_head"], 0, 0), (ART[f"kit_{face}"], 3, 4)), x, y))
    if number > 1:
        layers.append((ART["kit_bow"], x + 4, y - 1) if number == 2 else (ART["kit_pan"], x - 2, y - 1))
    if face == "hungry":
        layers.append((ART["kit_bowl"], 5, -6 - nod))
    if face == "chew":
        layers.append((ART["kit_berry"], 3, y + 13 + nod))
    if face == "glad":
        layers += [(ART["kit_paw"], x - 3, y + 9), (ART["kit_paw"], x + 17, y + 9)]
    picture = joined((40, 36), [(part, left, top - hop) for part, left, top in layers])
    return recolour(picture, *(("O", "O"), ("OoR", "Yye"), ("OoR", "sEe"))[number - 1])


def kits(number: int) -> list[Sprite]:
    loops = {
        "sit": ([kit(number, "keen", wag=wag) for wag in (0, -2)], 2 + number),
        "run": ([kit(number, "keen", "stride", hop=2, wag=-3), kit(number, "keen", "gather")], 10),
        "hungry": ([kit(number, "hungry", nod=nod) for nod in (0, 1)], 2),
        "glad": ([kit(number, "glad", hop=hop, wag=-hop) for hop in (0, 3, 4, 2)], 8 + number),
        "eat": ([kit(number, "chew", nod=nod, wag=-2 * nod) for nod in (0, 1)], 5 + number),
    }
    return [finished(f"kit{number}_{name}", frames, fps) for name, (frames, fps) in loops.items()]


def sprites() -> list[Sprite]:
    drawn = {name: ([figure(pose) for pose in frames], fps) for name, (frames, fps) in poses().items()}
    glum = drawn["glum"][0]
    drawn["purple"] = [recolour(frame, "OoR9S8", "QqPQQq") for frame in glum], 3
    drawn["stuck"] = [ImageOps.flip(frame.crop((0, 66, *SIZE))) for frame in kicking()], 8
    drawn["brush"] = [joined(SIZE, [(sheared(ART["low_brush"], n), -50, -15)]) for n in (0, 3)], 4
    found = [finished(f"russet_{name}", frames, fps) for name, (frames, fps) in drawn.items()]
    icon = Sprite("russet_face", [inked(ART["face"], "#")], (9, 9))
    return [*found, tumbling(), peeking(), icon, *kits(1), *kits(2), *kits(3)]
