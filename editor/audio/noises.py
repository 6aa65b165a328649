"""What the effects are made of: runs of notes, air, water and animal voices."""

import numpy as np
from dsp import Wave, clock, curve, decay, dice, fade, hertz, mix, noise, peaked, tone
from instruments import Instrument

# Each effect by name, with its peak: the more often it is heard, the quieter it is.
Effects = dict[str, tuple[float, Wave]]


def run(voice: Instrument, notes: str, gap: float, ring: float) -> Wave:
    """Plays notes `gap` seconds apart; with no gap, a chord."""
    return mix(*((i * gap, 1.0, voice(hertz(n), ring)) for i, n in enumerate(notes.split())))


def slide(seconds: float, *pitches: float) -> Wave:
    t = clock(seconds)
    return fade(tone(curve(t, *pitches), (1, 0.2, 0.08)), 0.008, seconds * 0.6)


def bubble(pitch: float, seconds: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    t = clock(seconds)
    wave = tone(pitch * curve(t, 1, 1.3, 1.9), (1, 0.15)) * decay(t, seconds / 2.5)
    return fade(wave, 0.004, seconds / 3)


def puff(seconds: float, low: float, high: float) -> Wave:
    t = clock(seconds)
    return fade(noise(t, low, high) * decay(t, seconds / 3), 0.005, seconds / 2)


def squelch(seconds: float) -> Wave:
    """Wet noise and a spray of tiny bubbles."""
    chance = dice("squelch", seconds)
    spray = [
        (at, 0.5 * (1.1 - at / seconds), bubble(chance.uniform(550, 1500), 0.03))
        for at in np.linspace(0.008, seconds * 0.8, 9) + chance.uniform(0, 0.01, 9)
    ]
    return peaked(mix((0, 1, puff(seconds, 400, 1800)), *spray))


def yip(seconds: float, *pitches: float) -> Wave:
    """A small voice: the mouth opens on the upper harmonics and closes again."""
    t = clock(seconds)
    pitch = curve(t, *pitches) * (1 + 0.015 * np.sin(2 * np.pi * 38 * t))
    wave = tone(pitch) + tone(pitch, (0, 0.8, 0.45, 0.15)) * curve(t, 0.2, 1, 0.6, 0)
    return peaked(fade(wave + 0.15 * noise(t, 1200, 3000), 0.01, seconds / 2))


def caw(seconds: float, *pitches: float) -> Wave:
    """A harsh voice: a low buzz, strongest in its middle harmonics, with a rattle in the throat."""
    t = clock(seconds)
    voice = tone(curve(t, *pitches), (0.3, 0.5, 1, 0.9, 0.7, 0.3, 0.35, 0.2))
    rattle = 1 + 0.7 * np.sin(2 * np.pi * 68 * t)
    return peaked(fade((peaked(voice) + 0.3 * noise(t, 900, 2600)) * rattle, 0.015, seconds / 2))


def throat(pitch: Wave, mouth: Wave, width: float) -> Wave:
    """A buzz whose harmonics are loudest near `mouth`, so that moving it changes the vowel."""
    wave = np.zeros(len(pitch))
    for number in range(1, int(3600 / pitch.max())):
        near = 1 / (1 + ((number * pitch - mouth) / width) ** 2)
        wave += tone(number * pitch) * (near + 0.3 / number)
    return peaked(wave)


def whoosh(seconds: float, *centres: float) -> Wave:
    """Rushing air that passes through each band in turn."""
    t = clock(seconds)
    wave = np.zeros(len(t))
    for centre, share in zip(centres, np.eye(len(centres)), strict=True):
        wave += noise(t, centre * 0.8, centre * 1.2) * curve(t, *share)
    return peaked(fade(wave, seconds * 0.35, seconds * 0.5))


def drips(seconds: float, count: int, low: float, high: float) -> Wave:
    """Scattered drops that thin out."""
    chance = dice("drips", seconds, count)
    times = np.linspace(0, 1, count) ** 1.3 * seconds + chance.uniform(0, 0.015, count)
    drops = [(at, 1.3 - at / seconds, bubble(chance.uniform(low, high), 0.04)) for at in times]
    return peaked(mix(*drops))
