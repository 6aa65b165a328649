"""The sounds of Old Russet, of his showdowns, and of passing a rival team."""

import numpy as np
from act_effects import creak
from dsp import Wave, clock, curve, decay, dice, fade, hertz, mix, noise, peaked, room, tone
from instruments import chime, drum, horn, struck, tambourine, wood
from noises import Effects, bubble, drips, puff, run, squelch, throat, whoosh
from russet_instruments import bassoon, snare, whistle


def heh(note: str, seconds: float) -> Wave:
    """A breath through the teeth, then a nasal note that sags."""
    t = clock(seconds)
    pitch = hertz(note) * curve(t, 0.96, 1.04, 1, 0.86) * (1 + 0.02 * np.sin(190 * t))
    voice = fade(throat(pitch, curve(t, 1900, 1600, 1200), 420), 0.012, seconds / 2)
    return mix((0, 0.35, puff(0.05, 1800, 4200)), (0.025, 1, voice))


def russet_laugh() -> Wave:
    """He snickers the first notes of his theme, well below the cubs' voices."""
    laughs = ((0, "A4", 0.08), (0.13, "G#4", 0.07), (0.24, "A4", 0.07), (0.35, "D4", 0.07), (0.46, "F4", 0.08))
    return mix(*((at, 0.85, heh(note, seconds)) for at, note, seconds in laughs), (0.59, 1, heh("F#4", 0.22)))


def russet_yelp() -> Wave:
    """A gasp and a "wha-oop?" that ends upward, so that he sounds astonished and not hurt."""
    t = clock(0.36)
    pitch = curve(t, *map(hertz, "A3 A4 B4 F#4 A4 E5 A5".split())) * (1 + 0.02 * np.sin(150 * t))
    voice = throat(pitch, curve(t, 500, 1300, 1200, 700, 800, 1100), 350) * curve(t, 0.7, 1, 0.6, 0.9, 1)
    return mix((0, 0.25, whoosh(0.07, 1200, 2400)), (0.05, 1, fade(voice, 0.015, 0.05)))


def russet_fall() -> Wave:
    """A long slide whistle, a bump and two bounces, and the bassoon's opinion of it."""
    t = clock(0.75)
    pitch = 2 ** curve(t, *(np.log2(hertz(note)) for note in "D6 A6 F#6 D6 A5 E5 B4 F#4".split()))
    fall = fade(whistle(pitch * (1 + 0.02 * np.sin(75 * t))) + 0.1 * noise(t, 1000, 2800), 0.02, 0.05)
    bump = peaked(mix((0, 1, drum(hertz("D2"), 0.3)), (0, 1, drum(hertz("D3"), 0.2)), (0, 0.8, wood(hertz("D4"), 0.1))))
    bounces = ((0.96, 0.45, wood(hertz("F#4"), 0.08)), (1.07, 0.3, wood(hertz("A4"), 0.06)))
    return mix((0, 0.32, fall), (0.78, 1, bump), *bounces, (1.18, 0.5, bassoon(hertz("D2"), 0.2)))


def russet_creak() -> Wave:
    """It leans one way, and then groans back."""
    sway = mix((0, 1, creak(0.42, "A4", 35, 110, 190)), (0.42, 0.85, creak(0.36, "E4", 140, 70, 28)))
    return np.asarray(np.tanh(1.8 * sway))


def fling() -> Wave:
    """The plank slaps and twangs, and whoever stood on it whistles away."""
    t = clock(0.42)
    wobble = 1 + 0.2 * np.sin(2 * np.pi * 21 * t) * decay(t, 0.2)
    twang = tone(hertz("D3") * curve(t, 1, 1.6, 2) * wobble, (1, 0.8, 0.6, 0.35, 0.2)) * decay(t, 0.15)
    away = fade(whistle(np.geomspace(hertz("A4"), hertz("A6"), len(t))), 0.08, 0.25)
    return mix(
        (0, 0.8, wood(hertz("A3"), 0.08)),
        (0.01, 1, peaked(fade(twang, 0.004, 0.12))),
        (0.08, 0.35, away),
        (0.06, 0.3, whoosh(0.42, 700, 1500, 3000)),
    )


def cork() -> Wave:
    """It squeaks in the neck for an instant, pops, and leaves a breath of fizz."""
    t = clock(0.13)
    neck = tone(hertz("A4") * (1.12 - 0.7 * decay(t, 0.012)), (1, 0.35, 0.1)) * decay(t, 0.032)
    return mix(
        (0, 0.16, creak(0.05, "A5", 300, 520)),
        (0.05, 0.7, puff(0.02, 1000, 4500)),
        (0.05, 1, peaked(fade(neck, 0.001, 0.04))),
        (0.08, 0.1, puff(0.2, 2500, 5000)),
    )


def jar_burst() -> Wave:
    """The glass goes first and the juice after it, so that neither hides the other."""
    chance = dice("jar_burst")
    glass = ((1, 1, 1), (1.47, 0.6, 0.7), (2.09, 0.4, 0.5))
    shards = [
        (at, 0.5 - 0.6 * at, struck(chance.uniform(1900, 3900), chance.uniform(0.08, 0.2), *glass))
        for at in 0.55 * np.linspace(0, 1, 20) ** 2
    ]
    burst = mix(
        (0, 1, puff(0.09, 1800, 6000)),
        (0, 0.9, drum(hertz("D3"), 0.2)),
        *shards,
        (0.14, 0.9, squelch(0.4)),
        (0.12, 0.7, whoosh(0.6, 2200, 1400, 700)),
        (0.45, 0.35, drips(0.55, 12, 450, 1300)),
        (1.08, 0.3, bubble(hertz("D5"), 0.07)),
    )
    return room(np.tanh(1.8 * peaked(burst)), 0.25, 0.1)


def munch() -> Wave:
    """One great chomp, two chews with his mouth full, and a gulp."""
    crunch = mix(*((0.014 * i, 1 - 0.15 * i, puff(0.03, 900 + 170 * i, 3800)) for i in range(5)))
    t = clock(0.1)
    chew = fade(throat(hertz("A3") * curve(t, 1, 1.1, 0.85), curve(t, 350, 950, 350), 220), 0.02, 0.04)
    bite = mix(
        (0, 0.7, wood(hertz("D4"), 0.05)),
        (0, 1, peaked(crunch)),
        (0.02, 0.45, squelch(0.11)),
        *((at, gain, chew + 0.3 * puff(0.1, 900, 2600)) for at, gain in ((0.18, 0.7), (0.33, 0.6))),
        (0.5, 0.6, bubble(hertz("G3"), 0.1)),
    )
    # Rounding off the teeth's one spike lets the rest be heard over the music.
    return np.asarray(np.tanh(2.5 * peaked(bite)))


def rival_passed() -> Wave:
    """The second horn starts behind the first, and ends above it."""
    fanfare = mix(
        (0, 0.5, run(horn, "D4 F#4 A4", 0.18, 0.12)),
        (0.18, 0.55, run(horn, "A4 D5 E5 F#5", 0.09, 0.06)),
        (0.54, 0.36, run(horn, "A4 E5 G5", 0, 0.13)),
        (0.72, 0.33, fade(run(horn, "D4 D5 F#5 A5", 0, 0.62), 0.01, 0.45)),
        *((at, 0.3, snare()) for at in (0.36, 0.45, 0.54)),
        (0.72, 0.7, drum(hertz("D3"), 0.3)),
        (0.72, 0.25, tambourine(0.35)),
        (0.8, 0.25, run(chime, "D6 F#6 A6", 0.07, 0.45)),
    )
    return room(np.tanh(1.3 * peaked(fanfare)), 0.3, 0.12)


def russet_effects() -> Effects:
    return {
        "russet_laugh": (0.36, russet_laugh()),
        "russet_yelp": (0.38, russet_yelp()),
        "russet_fall": (0.46, russet_fall()),
        "russet_creak": (0.3, russet_creak()),
        "fling": (0.4, fling()),
        "cork": (0.4, cork()),
        "jar_burst": (0.48, jar_burst()),
        "munch": (0.36, munch()),
        "rival_passed": (0.42, rival_passed()),
    }
