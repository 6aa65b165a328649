"""The sounds of teamwork, waves, happenings and signs. Good news rises and bad news falls."""

import numpy as np
from dsp import Wave, clock, curve, decay, fade, hertz, mix, noise, peaked, room, tone
from instruments import accordion, chime, drum, fiddle, horn, lute, marimba, recorder, wood
from noises import Effects, bubble, drips, puff, run, slide, throat, whoosh, yip


def toss() -> Wave:
    return mix((0, 1, whoosh(0.2, 600, 1200, 2400)), (0.02, 0.4, slide(0.18, 440, 740, 880, 880)))


def catch() -> Wave:
    """A slap of the palms, and the D that the toss's A was waiting for."""
    palms = mix((0, 1, puff(0.04, 700, 2600)), (0, 0.6, drum(hertz("A3"), 0.06)))
    return mix((0, 1, palms), (0.025, 0.8, lute(hertz("D5"), 0.03)))


def bounce() -> Wave:
    """A rubber ball, higher and rounder than the haystack's spring."""
    t = clock(0.24)
    pitch = hertz("D5") * (1 - 0.55 * decay(t, 0.035)) * (1 + 0.05 * np.sin(150 * t))
    ball = fade(tone(pitch, (1, 0.1, 0.25)) * decay(t, 0.11), 0.004, 0.08)
    return mix((0, 0.6, wood(hertz("D4"), 0.05)), (0, 1, ball), (0.1, 0.45, bubble(880, 0.08)))


def spare_won() -> Wave:
    return mix(
        (0, 0.7, run(marimba, "D5 F#5 A5 B5", 0.05, 0.14)),
        (0.2, 0.6, recorder(hertz("A5"), 0.06)),
        (0.29, 0.6, fade(recorder(hertz("D6"), 0.26), 0.01, 0.2)),
        (0.29, 0.35, run(lute, "D4 A4 F#5", 0.015, 0.2)),
    )


def rush() -> Wave:
    """A drum roll that quickens into a stroke of the bow."""
    times = (0, 0.13, 0.24, 0.33, 0.4, 0.46)
    return mix(
        *((at, 0.5 + at, drum(hertz("D4" if i % 2 else "A3"), 0.12)) for i, at in enumerate(times)),
        (0.53, 0.9, drum(hertz("D3"), 0.25)),
        (0.52, 0.4, fade(run(fiddle, "D4 A4", 0, 0.24), 0.01, 0.2)),
    )


def calm() -> Wave:
    """A breath out, and a small bird."""
    bird = [(at, 0.16, slide(0.07, 2349, 2960, 2637)) for at in (0.55, 0.66)]
    return room(mix((0, 1, run(lute, "A4 F#4 D4", 0.16, 0.35)), *bird), 0.35, 0.15)


def herald_good() -> Wave:
    call = mix(
        (0, 0.8, run(horn, "D5 D5 F#5", 0.11, 0.07)),
        (0.33, 0.8, fade(horn(hertz("A5"), 0.4), 0.01, 0.25)),
        (0.33, 0.4, fade(horn(hertz("F#5"), 0.4), 0.01, 0.25)),
    )
    return room(call, 0.35, 0.2)


def herald_bad() -> Wave:
    """The same horn, low and in the relative minor."""
    call = mix(
        (0, 0.8, run(horn, "D4 C#4", 0.2, 0.15)),
        (0.4, 0.8, fade(horn(hertz("B3"), 0.45), 0.01, 0.3)),
        (0.4, 0.4, fade(horn(hertz("F#3"), 0.45), 0.01, 0.3)),
        (0.4, 0.5, drum(hertz("B2"), 0.3)),
    )
    return room(call, 0.35, 0.2)


def golden() -> Wave:
    t = clock(0.7)
    glint = run(chime, "D6 F#6 A6", 0, 0.7) * (1 + 0.6 * np.sin(2 * np.pi * 13 * t))
    sweep = run(chime, "D5 E5 F#5 A5 B5 D6 E6 F#6 A6", 0.032, 0.22)
    return mix((0, 0.8, sweep), (0.28, 0.4, glint))


def shower() -> Wave:
    t = clock(1.1)
    rain = fade(noise(t, 1500, 4000), 0.2, 0.7)
    plinks = run(marimba, "A6 D6 F#6 B5 E6 A5 D6", 0.125, 0.12)
    return mix((0, 0.8, rain), (0.03, 0.5, drips(0.9, 16, 900, 2000)), (0.05, 0.45, plinks))


def raid() -> Wave:
    """Galloping paws under a pack that howls in B minor."""
    paws = [
        (stride * 0.21 + i * 0.055, 0.3 + 0.15 * i, drum(hertz("F#3"), 0.07))
        for stride in range(4)
        for i in range(3)
    ]
    pack = [
        (at, 0.5, yip(0.42, *(hertz(note) * bend for bend in (0.7, 1, 1, 1, 0.94))))
        for at, note in ((0.05, "B4"), (0.25, "D5"), (0.45, "F#5"))
    ]
    return mix(*paws, *pack)


def cub_yip() -> Wave:
    return mix((0, 1, yip(0.06, 1175, 1600, 1480)), (0.09, 0.8, yip(0.08, 1320, 1760, 1760)))


def woof(seconds: float, pitch: float) -> Wave:
    t = clock(seconds)
    voice = throat(pitch * curve(t, 0.8, 1.1, 1, 0.8, 0.6), curve(t, 450, 950, 750, 500, 350), 260)
    rough = (voice + 0.5 * noise(t, 400, 1600)) * (1 + 0.3 * np.sin(np.pi * pitch * t))
    return peaked(fade(rough * decay(t, seconds), 0.012, seconds / 2))


def sign_chosen() -> Wave:
    """Two blows of a mallet, and the band agrees."""
    return mix(
        (0, 0.9, run(wood, "A3 D4", 0.13, 0.12)),
        (0.26, 0.3, run(accordion, "A4 C#5 E5", 0, 0.07)),
        (0.39, 0.3, fade(run(accordion, "A4 D5 F#5", 0, 0.3), 0.01, 0.22)),
    )


def happenings() -> Effects:
    return {
        "toss": (0.27, toss()),
        "catch": (0.36, catch()),
        "bounce": (0.3, bounce()),
        "spare_won": (0.42, spare_won()),
        "rush": (0.44, rush()),
        "calm": (0.26, calm()),
        "herald_good": (0.38, herald_good()),
        "herald_bad": (0.5, herald_bad()),
        "golden": (0.4, golden()),
        "shower": (0.32, shower()),
        "raid": (0.42, raid()),
        "cub_yip": (0.22, cub_yip()),
        "dog_bark": (0.42, mix((0, 1, woof(0.14, 294)), (0.2, 0.9, woof(0.18, 277)))),
        "sign_chosen": (0.42, sign_chosen()),
    }
