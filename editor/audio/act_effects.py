"""The sounds of an act, in which a level changes in the middle of a round."""

import numpy as np
from dsp import RATE, Wave, clock, curve, dice, fade, hertz, mix, noise, peaked, room, tone
from instruments import drum, marimba, wood
from noises import Effects, puff, slide


def creak(seconds: float, note: str, *rates: float) -> Wave:
    """Timber sticks and slips: a train of tiny knocks, at these rates a second."""
    t = clock(seconds)
    rate = curve(t, *rates) * curve(t, *dice("creak", seconds).uniform(0.88, 1.12, 16))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0.0)
    knock = mix((0, 1, wood(hertz(note), 0.022)), (0, 0.5, wood(hertz(note) * 2.3, 0.012)))
    return peaked(fade(np.convolve(slips, knock), seconds * 0.25, 0.06))


def pebbles(seconds: float, count: int, first: float, last: float) -> Wave:
    """Scattered clicks, whose loudness runs from `first` to `last`."""
    chance = dice("pebbles", seconds)
    clicks = [
        (at * seconds, first + (last - first) * at, wood(chance.uniform(900, 1900), 0.03))
        for at in np.linspace(0, 1, count) + chance.uniform(0, 0.7 / count, count)
    ]
    return peaked(mix(*clicks))


def act_rumble() -> Wave:
    """Three creaks, each higher than the last, over ground that shakes ever faster."""
    t = clock(2.45)
    shake = 1 + 0.45 * tone(curve(t, 6, 9, 15))
    # The growl's harmonics carry the rumble on speakers that have no bass.
    growl = tone(hertz("D2") * curve(t, 1, 1.06, 1.2, 1.5), (0.6, 1, 0.7, 0.5, 0.3, 0.2))
    ground = (noise(t, 70, 340) + 0.3 * peaked(growl)) * shake * curve(t, 0.35, 0.5, 0.7, 1)
    return mix(
        (0, 1, peaked(fade(ground, 0.12, 0.14))),
        (0.05, 0.5, creak(0.5, "D4", 24, 55, 40)),
        (0.7, 0.6, creak(0.55, "F#4", 36, 85, 66)),
        (1.4, 0.7, creak(1.0, "A4", 50, 90, 140, 220)),
        (1.0, 0.25, pebbles(1.3, 14, 0.3, 1)),
    )


def act_crash() -> Wave:
    """A snap and a thud, planks that bounce down the scale, and one that lands late."""
    planks = ((0.1, "A5"), (0.19, "F#5"), (0.26, "D5"), (0.36, "A4"), (0.43, "F#4"), (0.53, "D4"))
    tumble = mix(
        (0, 0.9, puff(0.05, 900, 4500)),
        (0.02, 1, drum(hertz("D2"), 0.4)),
        (0.02, 0.7, drum(hertz("D3"), 0.25)),
        (0.02, 0.9, puff(0.6, 150, 1300)),
        *((at, 0.65, wood(hertz(note), 0.14)) for at, note in planks),
        *((at, 0.5, drum(hertz("A2"), 0.16)) for at in (0.26, 0.53)),
        (0.08, 0.3, pebbles(0.55, 12, 1, 0.3)),
        (0.62, 0.16, slide(0.17, hertz("D6"), hertz("A5"), hertz("D5"))),
        (0.8, 0.6, marimba(hertz("D4"), 0.16)),
        (0.8, 0.4, wood(hertz("D5"), 0.08)),
    )
    return room(np.tanh(1.4 * peaked(tumble)), 0.25, 0.1)


def act_effects() -> Effects:
    return {"act_rumble": (0.42, act_rumble()), "act_crash": (0.48, act_crash())}
