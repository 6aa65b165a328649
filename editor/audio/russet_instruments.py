"""Old Russet's own band: his bassoon, a fairground and a workshop."""

from functools import cache

import numpy as np
from dsp import Wave, clock, decay, fade, hertz, mix, noise, peaked, tone
from instruments import drum, struck, vibrato, wood
from noises import puff


@cache
def bassoon(pitch: float, seconds: float) -> Wave:
    """Two fixed resonances over a weak fundamental, which is why its low notes carry on small speakers."""
    t = clock(seconds + 0.02)
    at = np.arange(1, int(3000 / pitch) + 1) * pitch
    body = np.exp(-(((at - 480) / 230) ** 2)) + 0.45 * np.exp(-(((at - 1150) / 280) ** 2))
    partials = (body + 0.22) / (1 + (at / 1700) ** 4)
    reed = vibrato(t, pitch, 0.009) * (1 - 0.03 * decay(t, 0.016))
    # Harmonics that start in step make a spike, which would spend the peak without being loud.
    phase = 2 * np.pi * np.cumsum(reed) * t[1]
    wave = np.zeros(len(t))
    for number, level in enumerate(partials, 1):
        wave += level * np.sin(number * phase + 0.9 * number**2)
    return fade(peaked(wave) * (0.7 + 0.3 * decay(t, 0.07)), 0.014, 0.04)


@cache
def tuba(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 0.02)
    lips = pitch * (1 - 0.04 * decay(t, 0.02))
    wave = tone(lips, (1, 0.7)) + tone(lips, (0, 0.3, 0.7, 0.45, 0.25, 0.12)) * decay(t, 0.12)
    return fade(peaked(wave) * (0.5 + 0.5 * decay(t, 0.12)), 0.015, 0.07)


@cache
def calliope(pitch: float, seconds: float) -> Wave:
    """Fairground whistles, which wobble from the start because the steam is never steady."""
    t = clock(seconds * 0.9 + 0.02)
    wobble = pitch * (1 + 0.011 * np.sin(44 * t))
    wave = tone(wobble, (1, 0.45, 0.25, 0.1)) + 0.25 * tone(wobble * 2.008)
    return fade(peaked(wave), 0.014, 0.05)


def whistle(pitch: Wave) -> Wave:
    """A slide whistle, which follows a moving pitch."""
    return tone(pitch, (1, 0.16, 0.09))


def anvil(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 1), (1.5, 0.5, 0.8), (2.76, 0.7, 0.6), (3.93, 0.4, 0.4))


def snare() -> Wave:
    return peaked(mix((0, 1, drum(hertz("A3"), 0.08)), (0, 1.3, puff(0.07, 1200, 3800))))


def cymbal(seconds: float) -> Wave:
    t = clock(seconds)
    return fade(noise(t, 2600, 5000) * decay(t, seconds / 3.5), 0.004, seconds / 2)


def ratchet(teeth: int, gap: float) -> Wave:
    return peaked(mix(*((i * gap, 0.6 + 0.4 * i / teeth, wood(900 + 45 * i, 0.025)) for i in range(teeth))))
