"""The sounds of chasing foxes, and of a round's climax."""

import numpy as np
from dsp import Wave, band, clock, curve, decay, dice, fade, hertz, mix, noise, peaked, room, tone
from instruments import chime, drum, horn, lute, marimba, recorder, tambourine, wood
from noises import Effects, bubble, drips, puff, run, slide, throat, whoosh, yip


def last_rush() -> Wave:
    """Two horns call the hunt over a swelling roll, and the pack answers. It ends on the fifth."""
    call = (
        (0.0, "D4 A4", 0.07),
        (0.11, "F#4 D5", 0.17),
        (0.33, "D4 A4", 0.07),
        (0.44, "F#4 D5", 0.17),
        (0.66, "A4 E5", 0.07),
        (0.77, "D5 F#5", 0.07),
    )
    snare = mix((0, 1, drum(hertz("A3"), 0.08)), (0, 1.5, puff(0.06, 1200, 4200)))
    roll = [(i * 0.044, (0.3 + 0.03 * i) * (1, 0.75)[i % 2], snare) for i in range(20)]
    pack = ((0.24, 880), (0.56, 990), (1.1, 1175), (1.24, 990), (1.36, 1320))
    hunt = mix(
        *((at, 0.5, run(horn, notes, 0, seconds)) for at, notes, seconds in call),
        (0.88, 0.42, fade(run(horn, "A3 A4 E5 A5", 0, 0.52), 0.01, 0.35)),
        *roll,
        *((at, 0.55, drum(hertz("D3"), 0.2)) for at in (0.11, 0.44)),
        (0.88, 0.9, drum(hertz("A2"), 0.4)),
        *((at, 0.5, yip(0.1, 0.75 * pitch, 1.3 * pitch, pitch)) for at, pitch in pack),
    )
    return room(np.tanh(1.3 * peaked(hunt)), 0.35, 0.14)


def cork() -> Wave:
    """A click, and the hollow note of the jar's neck."""
    t = clock(0.09)
    neck = tone(hertz("D5") * (1 - 0.5 * decay(t, 0.008)), (1, 0.3)) * decay(t, 0.025)
    return peaked(mix((0, 1, fade(neck, 0.001, 0.03)), (0, 0.8, puff(0.02, 1200, 5000))))


def cheer(seconds: float) -> Wave:
    """A crowd's "yay": each voice comes in by itself, at a pitch of its own."""
    chance = dice("cheer")
    voices = []
    for pitch in np.geomspace(200, 520, 12):
        late = chance.uniform(0, 0.16)
        t = clock(seconds * chance.uniform(0.8, 1) - late)
        waver = curve(t, *chance.uniform(0.97, 1.03, 14))
        shout = pitch * curve(t, 0.8, 1.12, 1.18, 1.14, 1.02, 0.82) * waver
        voice = throat(shout, curve(t, 700, 1100, 1300, 1700, 2000), 400)
        voices.append((late, 1.0, fade(voice, 0.1, seconds * 0.45)))
    breath = fade(noise(clock(seconds), 700, 2600), 0.2, seconds * 0.6)
    return peaked(mix((0, 1, peaked(mix(*voices))), (0, 0.35, breath)))


def jar_brims() -> Wave:
    """Thump, pop and gush each have a moment to themselves before the band and the village."""
    # The higher drum and the wood carry the thump on speakers that have no bass.
    thump = mix(
        (0, 1, drum(hertz("D2"), 0.4)),
        (0, 0.8, drum(hertz("D3"), 0.3)),
        (0, 0.4, wood(hertz("A3"), 0.12)),
    )
    gush = mix((0, 1, whoosh(0.6, 700, 1400, 2400, 3200)), (0.03, 0.7, drips(0.55, 22, 400, 1400)))
    fanfare = mix(
        (0, 0.55, run(horn, "A4 D5 F#5", 0.09, 0.06)),
        (0.27, 0.36, run(horn, "A4 E5 A5", 0, 0.17)),
        (0.49, 0.3, fade(run(horn, "D4 A4 F#5 A5 D6", 0, 0.95), 0.01, 0.65)),
        (0.27, 0.5, drum(hertz("A2"), 0.2)),
        (0.49, 0.8, drum(hertz("D2"), 0.4)),
        (0.49, 0.3, tambourine(0.5)),
        (0.6, 0.22, run(chime, "D6 F#6 A6 D7", 0.08, 0.6)),
    )
    whole = mix(
        (0, 2.4, peaked(thump)),
        (0.16, 1.8, cork()),
        (0.19, 0.8, gush),
        (0.5, 1, fanfare),
        (0.98, 1, cheer(1.15)),
    )
    # Rounding off the peaks makes it louder than anything else under the same ceiling.
    return room(np.tanh(2.4 * peaked(band(whole, 60, 7000))), 0.3, 0.12)


def fox_tumble() -> Wave:
    """A slide whistle flips up and falls to a bump, which bounces once."""
    t = clock(0.21)
    pitch = curve(t, *map(hertz, "D6 A6 F#6 D6 A5 D5".split())) * (1 + 0.025 * np.sin(170 * t))
    whistle = fade(tone(pitch, (1, 0.1, 0.1)) + 0.1 * noise(t, 1000, 2800), 0.012, 0.03)
    bump = mix((0, 1, drum(hertz("D3"), 0.12)), (0, 0.8, wood(hertz("D4"), 0.09)))
    return mix((0, 0.5, whistle), (0.205, 1, peaked(bump)), (0.285, 0.4, wood(hertz("A4"), 0.05)))


def nyah(note: str, seconds: float, droop: float) -> Wave:
    """It starts as a hum, and opens through "ee" into a nasal "ah"."""
    t = clock(seconds)
    pitch = hertz(note) * curve(t, 1, 1, 1, droop) * (1 - 0.12 * decay(t, 0.02))
    pitch *= 1 + 0.018 * np.sin(2 * np.pi * 22 * t)
    opened = np.clip((t - 0.02) / 0.03, 0, 1)
    vowel = throat(pitch, 1400 + 2200 * decay(t, 0.05), 450)
    return fade(0.4 * (1 - opened) * tone(pitch, (1, 0.2)) + opened * vowel, 0.012, seconds * 0.35)


def fox_gloat() -> Wave:
    """The playground's falling third, and a snicker behind a paw."""
    hiss = 0.7 * puff(0.05, 2000, 4500)
    snicker = [
        (0.39 + 0.07 * i, 0.5 - 0.1 * i, yip(0.05, top, 0.85 * top) + hiss)
        for i, top in enumerate(map(hertz, ("B5", "A5", "F#5")))
    ]
    return mix((0, 1, nyah("A4", 0.16, 1)), (0.17, 1, nyah("F#4", 0.21, 0.94)), *snicker)


def rout() -> Wave:
    """The skittles go down, the foxes yelp, and a flourish runs up out of the clatter."""
    skittles = zip((0, 0.03, 0.075, 0.1, 0.15, 0.21), "A4 E5 B4 F#5 D5 A4".split(), strict=True)
    clatter = mix(
        (0, 0.6, drum(hertz("D3"), 0.1)),
        (0, 0.6, puff(0.04, 1000, 4000)),
        *((at, 0.9 - 1.5 * at, wood(hertz(note), 0.07)) for at, note in skittles),
        (0.05, 0.3, yip(0.1, 700, 1350, 1000)),
        (0.13, 0.3, yip(0.1, 900, 1600, 1200)),
        (0.2, 0.6, run(marimba, "D5 F#5 A5 B5", 0.04, 0.12)),
        (0.36, 0.4, fade(horn(hertz("D6"), 0.19), 0.01, 0.16)),
        (0.36, 0.35, run(chime, "A5 F#6", 0, 0.22)),
    )
    # Rounding off the knocks lets it stand above the yelps of the foxes it scares.
    return np.asarray(np.tanh(2 * peaked(clatter)))


def rescued() -> Wave:
    """The fruit plops back, and a recorder steps up into the chord of D."""
    return mix(
        (0, 0.6, bubble(hertz("D4"), 0.07)),
        (0.02, 0.5, run(recorder, "E5 F#5", 0.09, 0.07)),
        (0.2, 0.6, fade(recorder(hertz("A5"), 0.3), 0.01, 0.22)),
        (0.02, 0.3, lute(hertz("A3"), 0.06)),
        (0.2, 0.3, run(lute, "D4 F#4 D5", 0.02, 0.18)),
        (0.32, 0.35, chime(hertz("D6"), 0.26)),
    )


def duckling() -> Wave:
    """Each peep arches over its note, well above a cub's yip."""
    peeps = [
        (at, gain, slide(seconds, *(hertz(note) * bend for bend in (0.8, 1, 1.02, 1, 0.88))))
        for at, gain, seconds, note in ((0, 0.85, 0.085, "D7"), (0.13, 1, 0.1, "E7"))
    ]
    return mix(*peeps)


def chase_effects() -> Effects:
    return {
        "last_rush": (0.48, last_rush()),
        "jar_brims": (0.51, jar_brims()),
        "fox_tumble": (0.36, fox_tumble()),
        "fox_gloat": (0.3, fox_gloat()),
        "rout": (0.42, rout()),
        "rescued": (0.38, rescued()),
        "duckling": (0.14, duckling()),
    }
