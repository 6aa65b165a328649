"""The players who join the band for one season each."""

from functools import cache

import numpy as np
from dsp import Wave, clock, decay, fade, mix, noise, peaked, tone
from instruments import chime, marimba, string, vibrato


@cache
def ocarina(pitch: float, seconds: float) -> Wave:
    """A round note, tongued short and slid into like a bird's."""
    t = clock(seconds * 0.85 + 0.02)
    wave = tone(vibrato(t, pitch, 0.009) * (1 - 0.05 * decay(t, 0.014)), (1, 0.14, 0.06))
    return fade(wave * (0.6 + 0.4 * decay(t, 0.15)), 0.015, 0.06)


@cache
def glockenspiel(pitch: float, seconds: float) -> Wave:
    return chime(pitch, seconds + 0.45)


@cache
def xylophone(pitch: float, seconds: float) -> Wave:
    return marimba(pitch, seconds + 0.18)


@cache
def pizzicato(pitch: float, seconds: float) -> Wave:
    return fade(string(pitch, min(seconds, 0.2) + 0.08, 0.1, 4), 0.006, 0.08)


@cache
def clarinet(pitch: float, seconds: float) -> Wave:
    """Odd harmonics are what make it hollow."""
    t = clock(seconds + 0.02)
    lip = vibrato(t, pitch, 0.004) * (1 - 0.025 * decay(t, 0.03))
    wave = tone(lip, (1, 0.04, 0.6, 0.06, 0.28, 0.03, 0.08))
    return fade(0.8 * wave * (0.8 + 0.2 * decay(t, 0.3)), 0.025, 0.06)


@cache
def mandolin(pitch: float, seconds: float) -> Wave:
    """It holds a note by picking it again and again, down harder than up."""
    pick = fade(string(pitch, 0.09, 0.2, 3000 / pitch), 0.006, 0.03)
    gap = 0.0726  # Twice in each step of the dance.
    strokes = range(max(1, round(seconds / gap)))
    return mix(*((i * gap, 0.75 if i % 2 else 1.0, pick) for i in strokes))


@cache
def guitar(pitch: float, seconds: float) -> Wave:
    return fade(string(pitch, seconds + 0.04, 0.25, 2200 / pitch), 0.004, 0.06)


@cache
def shawm(pitch: float, seconds: float) -> Wave:
    """A double reed, nasal because its upper harmonics outweigh the note itself."""
    t = clock(seconds + 0.025)
    at = np.arange(1, 9) * pitch
    partials = (0.45 + np.exp(-(((at - 1350) / 550) ** 2))) / (1 + (at / 2400) ** 4)
    wave = tone(vibrato(t, pitch, 0.004), list(partials / np.linalg.norm(partials)))
    return fade(0.85 * wave, 0.014, 0.03)


@cache
def dulcimer(pitch: float, seconds: float) -> Wave:
    """Two undamped strings to a note, not quite in tune with each other."""
    wave = sum(string(pitch * bend, seconds + 0.35, 0.3, 3200 / pitch) for bend in (0.999, 1.002))
    return fade(peaked(np.asarray(wave)), 0.003, 0.25)


@cache
def hurdy_gurdy(pitch: float, seconds: float) -> Wave:
    """A drone string, which buzzes when the crank is jerked at the start of the note."""
    t = clock(seconds + 0.08)
    steady = np.full(len(t), pitch)
    buzz = tone(steady, (0, 0, 0, 0, 0.3, 0.3, 0.25, 0.2, 0.15, 0.1)) * decay(t, 0.06)
    return fade(peaked(tone(steady, (1, 0.6, 0.4, 0.25, 0.15)) + buzz), 0.015, 0.06)


def clap() -> Wave:
    """Three pairs of hands, never quite together."""
    t = clock(0.08)
    hands = [fade(noise(t, low, 2200) * decay(t, 0.016), 0.002, 0.03) for low in (700, 850, 1000)]
    return peaked(mix(*((i * 0.008, 1.0, hand) for i, hand in enumerate(hands))))
