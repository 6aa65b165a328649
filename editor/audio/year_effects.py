"""The sounds of the Vineyard Year: its mechanisms, its creatures and its prizes."""

import numpy as np
from dsp import Wave, clock, curve, decay, dice, fade, hertz, mix, noise, peaked, room, tone
from instruments import accordion, bass, chime, drum, lute, marimba, recorder, wood
from noises import Effects, bubble, drips, puff, run, slide, squelch, throat, whoosh


def jug_fill() -> Wave:
    """The glugs climb as the air in the jug shrinks, and the clay clinks."""
    notes = "D4 E4 F#4 A4 B4 D5".split()
    return mix(
        (0, 0.7, puff(0.16, 600, 2800)),
        *((0.04 + i * 0.06, 0.8, bubble(hertz(n) / 1.15, 0.075)) for i, n in enumerate(notes)),
        (0.42, 0.6, wood(hertz("D6"), 0.1)),
    )


def water() -> Wave:
    return mix(
        (0, 0.8, whoosh(0.34, 2600, 1800, 1200)),
        (0.02, 0.8, drips(0.3, 12, 600, 1500)),
        (0.27, 0.55, run(marimba, "A4 F#5", 0.08, 0.2)),
    )


def wilt() -> Wave:
    """Two drooping sighs, and dry leaves."""
    sighs = []
    for at, seconds, high, low in ((0, 0.2, "B4", "A4"), (0.22, 0.42, "G4", "E4")):
        t = clock(seconds)
        pitch = curve(t, hertz(high), hertz(high), hertz(low), hertz(low))
        sighs.append((at, 1.0, fade(throat(pitch, curve(t, 1100, 400), 300), 0.04, seconds * 0.6)))
    return mix(*sighs, *((at, 0.4, puff(0.04, 2000, 4500)) for at in (0.45, 0.52, 0.63)))


def chute() -> Wave:
    """Fruit rattles down the slats, faster as it goes."""
    notes = "D6 B5 A5 F#5 E5 D5 B4 A4 F#4 E4 D4".split()
    slats = [(0.075 * i - 0.0025 * i * i, 0.8, wood(hertz(n), 0.08)) for i, n in enumerate(notes)]
    return mix(*slats, (0, 0.35, whoosh(0.6, 900, 600, 350)))


def sing(*notes: tuple[str, float]) -> Wave:
    """The gleaner's voice: an "oo" that opens a little on each (note, seconds)."""
    parts, at = [], 0.0
    for note, seconds in notes:
        t = clock(seconds)
        waver = 0.012 * np.sin(37 * t) * np.clip(t / 0.2, 0, 1)
        pitch = hertz(note) * (1 - 0.08 * decay(t, 0.025) + waver)
        voice = throat(pitch, curve(t, 450, 800, 600, 450), 220) + 0.06 * noise(t, 800, 2400)
        parts.append((at, 1.0, fade(voice, 0.035, seconds * 0.45)))
        at += seconds
    return room(mix(*parts), 0.25, 0.12)


def gleaner_thanks() -> Wave:
    voice = sing(("F#5", 0.12), ("E5", 0.1), ("F#5", 0.12), ("A5", 0.34))
    return mix((0, 1, voice), (0.3, 0.45, run(lute, "D4 F#4 A4 D5", 0.04, 0.25)))


def giant_lift() -> Wave:
    """The pole creaks, and the band heaves."""
    creak = [(0.034 * i - 0.0007 * i * i, 0.35, wood(330 + 14 * i, 0.03)) for i in range(12)]
    return mix(
        *creak,
        (0, 0.6, bass(hertz("A2"), 0.24)),
        (0.3, 0.7, drum(hertz("D2"), 0.25)),
        (0.3, 0.55, fade(run(accordion, "D3 A3 D4", 0, 0.28), 0.01, 0.2)),
    )


def grunt(seconds: float, *pitches: float) -> Wave:
    """Low, but with its strength in the snout, where a television can play it."""
    t = clock(seconds)
    tremble = curve(t, *dice("grunt", seconds).uniform(0.9, 1.1, 24))
    voice = throat(curve(t, *pitches) * tremble, curve(t, 350, 620, 420), 170)
    snore = noise(t, 500, 1700) * (1 + np.sin(2 * np.pi * 37 * t))
    return peaked(fade(np.tanh(2 * voice) + 0.3 * snore, 0.015, seconds / 2))


def boar_trample() -> Wave:
    hoof = mix((0, 1, drum(hertz("A2"), 0.16)), (0, 0.5, wood(hertz("A3"), 0.07)))
    return mix(
        *((at, 0.7, hoof) for at in (0, 0.13, 0.3, 0.42)),
        *((at, 0.9, puff(0.03, 1500, 4200)) for at in (0.04, 0.16, 0.2, 0.33)),
        (0.14, 0.6, squelch(0.15)),
        (0.43, 0.8, squelch(0.24)),
    )


def boar_turned() -> Wave:
    """An offended squeal, and he trots away."""
    t = clock(0.26)
    pitch = curve(t, 294, 587, 740, 740, 587) * (1 + 0.04 * np.sin(2 * np.pi * 45 * t))
    squeal = fade(throat(pitch, curve(t, 900, 2000, 1400), 500), 0.02, 0.1)
    trot = [(0.36 + i * 0.085, 0.7 - 0.11 * i, wood((440, 294)[i % 2], 0.06)) for i in range(5)]
    return mix((0, 0.8, grunt(0.1, 80, 110)), (0.08, 1, squeal), *trot)


def wings(seconds: float, *bends: float) -> Wave:
    """Several insects round a D and an A, each wandering by itself."""
    t = clock(seconds)
    wave = 0.6 * noise(t, 2200, 4200) * (1 + np.sin(2 * np.pi * 31 * t))
    for index, note in enumerate(("D3", "D3", "A3", "D4")):
        wander = curve(t, *dice("wings", index).uniform(0.965, 1.035, 7))
        wave += throat(hertz(note) * wander * curve(t, *bends), curve(t, 900, 1600, 1000), 800)
    return peaked(wave)


def swarm_cleared() -> Wave:
    scatter = fade(wings(0.36, 1, 1.4, 2.2, 3), 0.015, 0.3)
    return mix((0, 1, scatter), (0.22, 0.4, run(marimba, "B5 D6", 0.07, 0.16)))


def star() -> Wave:
    """Only D and A, so that it can be played higher for each star won."""
    stamp = mix((0, 1, drum(hertz("D3"), 0.12)), (0, 0.9, run(chime, "D5 D6", 0, 0.8)))
    return mix(
        (0, 0.5, whoosh(0.1, 1500, 3500)),
        (0.06, 0.7, stamp),
        (0.16, 0.35, run(chime, "A6 D7 A6 D7", 0.08, 0.3)),
    )


def hat() -> Wave:
    """It pops on, and its wearer whistles."""
    return mix(
        (0, 0.5, puff(0.05, 300, 1200)),
        (0, 1, bubble(hertz("D4"), 0.06)),
        (0.09, 0.45, slide(0.1, 880, 1175, 1480)),
        (0.21, 0.5, fade(recorder(hertz("D6"), 0.12), 0.01, 0.1)),
    )


def year_effects() -> Effects:
    grunts = mix((0, 0.8, grunt(0.13, 73, 98, 73)), (0.19, 1, grunt(0.3, 82, 110, 73, 55)))
    return {
        "jug_fill": (0.28, jug_fill()),
        "water": (0.32, water()),
        "wilt": (0.19, wilt()),
        "chute": (0.32, chute()),
        "gleaner_call": (0.22, sing(("A5", 0.22), ("F#5", 0.42))),
        "gleaner_thanks": (0.36, gleaner_thanks()),
        "giant_lift": (0.44, giant_lift()),
        "boar_grunt": (0.4, grunts),
        "boar_trample": (0.46, boar_trample()),
        "boar_turned": (0.33, boar_turned()),
        "swarm_buzz": (0.26, fade(wings(0.9, 1, 1), 0.15, 0.35)),
        "swarm_cleared": (0.32, swarm_cleared()),
        "star": (0.44, star()),
        "hat": (0.3, hat()),
    }
