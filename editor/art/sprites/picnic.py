"""The foxes after a round: a picnic on what they took, or a sulk in the rain."""

from figure_tools import Layer, inked, outline, relit, reshape, rimmed, stack, trimmed
from lettering_tools import blank, box, mirrored, paint, sheet
from PIL import Image
from sprite import Sprite, grid

from sprites import fox
from sprites.fox_parts import HEADS, TAILS

ART = sheet("picnic.txt")
# Roomier than a pose needs, with its middle under the body. What is left over is trimmed.
SIZE = (48, 40)
# Where each drop falls, and how far down it starts.
RAIN = ((20, 0), (23, 4), (26, 2), (29, 6), (32, 3))


def part(name: str) -> Image.Image:
    return ART[name].crop(ART[name].getbbox())


def figure(*groups: list[Layer]) -> Image.Image:
    """Each group has its own outline, so that a paw shows against the body."""
    return stack(SIZE, *((outline(stack(SIZE, *group)), 0, 0) for group in groups))


def sulk(frame: int) -> Image.Image:
    sighing = frame >= 5
    tail = TAILS["level" if frame in (1, 3) else "wave"]
    head = (part("sigh" if sighing else "pout"), 16, 17 + sighing)
    return figure([(tail, 8, 30), (part("hunched"), 16, 28), head])


def weather(frame: int) -> list[Layer]:
    drops = [(grid("W B b"), x - 1, 8 + (start + 2 * frame) % 8) for x, start in RAIN]
    return [*drops, (inked(part("cloud")), 17, 2 + frame // 4)]


def munch(head: str, nod: int, paw: str, fruit: Layer) -> Image.Image:
    body = [(TAILS["high" if nod else "level"], 10, 29), (part("upright"), 16, 29), (ART[paw], 25, 28)]
    return figure([*body, (part(head), 17, 17 + nod), (part("napkin"), 19, 29)], [fruit])


def stuffed(jolt: int, breath: int) -> Image.Image:
    belly = reshape(part("belly"), {}, {4: 2 + breath})
    top = 26 - breath - jolt
    head = (part("hiccup" if jolt else "dozing"), 6, 24 - 2 * jolt)
    tail = (mirrored(TAILS["level" if jolt else "wave"]), 36, 30)
    feet = [(part("hind_paw"), 31, 26 - 2 * jolt), (part("hind_paw"), 34, 29 - 2 * jolt)]
    trunk = [tail, (part("shoulders"), 10, 34 - jolt), *feet, (belly, 17, top - 1)]
    return figure([*trunk, (part("fore_paw"), 16, 33 - jolt)], [head])


def toast(height: int, head: Image.Image, tail: str) -> Image.Image:
    paw, x, y = ("paw_low", 31, 26) if height == 0 else ("paw_high", 32, 24 - 3 * height)
    arm = (ART[paw], 26, 28 - 3 * height // 2 if height else 28)
    body = [(TAILS[tail], 10, 29), (part("upright"), 16, 29), arm, (head, 16 - (height > 0), 18)]
    return figure(body, [(part("goblet"), x - 2, y)])


def posed(name: str, frames: list[Image.Image], fps: int, extras: list[list[Layer]] | None = None) -> list[Sprite]:
    """The extras go on after the pale rim, which would join them to the fox."""
    sprite = rimmed(Sprite(name, frames, fps=fps), "S")
    if extras:
        sprite.frames = [stack(f.size, (f, 0, 0), *more) for f, more in zip(sprite.frames, extras, strict=True)]
    sprite = trimmed(sprite)
    return [sprite, fox.at_sunset(sprite), relit(sprite, 6, "S", "z")]


def blanket() -> Image.Image:
    """Blue, because a red check would hide the foxes. The checks lean, as it lies on the ground."""
    image = blank(118, 10)
    for y in range(9):
        inset = max(0, 7 - y)
        for x in range(inset, 118 - inset):
            across = int((x - 58.5) / (59 - inset) * 9.5 + 20.5)
            ramp = "WCB" if y < 7 else "wcb"
            paint(image, {(x, y)}, ramp[across % 2 + (y in (2, 3, 7, 8))])
    paint(image, {(x, y) for x, y in box(0, 9, 118, 1) if x % 3 < 2}, "9")
    return inked(image)


def hamper() -> Image.Image:
    rows = ((0, (11,)), (2, (7, 15)), (3, (11,)), (5, (3, 19, 7, 15)), (7, (0, 21, 4, 8, 12, 17)))
    heap = [(part("berry"), x, y) for y, row in rows for x in row]
    leaves = [(part("leaf"), 3, 1), (part("leaf"), 17, 2)]
    spilling = [(part("berry"), x, y) for x, y in ((18, 14), (16, 11), (20, 11))]
    return inked(stack((26, 20), *leaves, *heap, (part("hamper"), 0, 10), *spilling))


def sprites() -> list[Sprite]:
    grapes, nibbled, fizz = part("grapes"), part("nibbled"), part("fizz")
    munching = [
        munch("gape", 0, "paw_low", (grapes, 32, 26)),
        munch("gape", 0, "paw_high", (grapes, 29, 24)),
        munch("chomp", 1, "paw_high", (nibbled, 30, 26)),
        *(munch("cheeks", nod, "paw_low", (nibbled, 32, 28)) for nod in (0, 1, 0)),
    ]
    lying = [stuffed(*beat) for beat in ((0, 0), (0, 0), (0, 1), (0, 1), (2, 2), (1, 0), (0, 0), (0, 0))]
    bubbles: list[list[Layer]] = [[(part("burst"), 20, 6)], [], [], []]
    bubbles += [[(fizz, x, y)] for x, y in ((19, 13), (20, 11), (19, 9), (20, 7))]
    cheer = part("blissful")
    toasting = [toast(0, HEADS["sly"], "level"), toast(1, HEADS["sly"], "wave")]
    toasting += [toast(2, cheer, "high"), toast(2, cheer, "level"), toast(2, cheer, "high"), toast(1, cheer, "level")]
    splashes: list[list[Layer]] = [[], [], [(grid("q.Q.q .qqq."), 32, 15)], [(grid("..Q.. q...q"), 32, 12)], [], []]
    return [
        *posed("fox_sulk", [sulk(frame) for frame in range(8)], 6, [weather(frame) for frame in range(8)]),
        *posed("fox_munch", munching, 8),
        *posed("fox_stuffed", lying, 6, bubbles),
        *posed("fox_toast", toasting, 5, splashes),
        Sprite("picnic_blanket", [blanket()]),
        Sprite("picnic_hamper", [hamper()]),
    ]
