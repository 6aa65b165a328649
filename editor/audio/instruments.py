"""The village band. Pitched instruments take a frequency and a length in seconds."""

from collections.abc import Callable
from functools import cache

import numpy as np
from dsp import RATE, Wave, band, clock, decay, dice, fade, noise, peaked, tone

Instrument = Callable[[float, float], Wave]


def string(pitch: float, seconds: float, ring: float, harmonics: float) -> Wave:
    """Karplus-Strong on a whole-sample delay line, then resampled into exact tune."""
    period = max(48, round(1.5 * RATE / pitch))
    number = np.arange(1, period // 2 + 1)
    # Plucking a fifth of the way along gives every note the same strong fundamental.
    shape = np.sin(number * np.pi * 0.19) / number * np.exp(-((number / harmonics) ** 2))
    phases = np.exp(1j * dice(period).uniform(0, 2 * np.pi, len(number)))
    line = np.fft.irfft(np.concatenate(([0], shape * phases)), period)
    loss = np.exp(-1 / (pitch * ring))
    turns, before = [], line[-1]
    for _ in range(int(seconds * pitch * 1.02) + 2):
        turns.append(line)
        line, before = loss * (0.8 * line + 0.2 * np.append(before, line[:-1])), line[-1]
    wave = np.concatenate(turns)
    # The loop's averaging filter adds a fifth of a sample to the period.
    played = np.interp(clock(seconds) * pitch * (period + 0.2), np.arange(len(wave)), wave)
    return peaked(played)


@cache
def lute(pitch: float, seconds: float) -> Wave:
    return fade(string(pitch, seconds + 0.16, 0.33, 3600 / pitch), 0.003, 0.14)


@cache
def bass(pitch: float, seconds: float) -> Wave:
    # Rich in low harmonics, because television speakers lose the fundamental.
    return fade(string(pitch, seconds + 0.05, 0.45, 7), 0.006, 0.08)


def vibrato(t: Wave, pitch: float, depth: float) -> Wave:
    """Sets in late, as a player's does, so that quick notes stay clean."""
    return np.asarray(pitch * (1 + depth * np.clip((t - 0.12) / 0.25, 0, 1) * np.sin(34 * t)))


@cache
def recorder(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 0.02)
    wave = tone(vibrato(t, pitch, 0.006), (1, 0.14, 0.2, 0.03, 0.03))
    chiff = 0.22 * noise(t, pitch * 1.5, pitch * 3) * decay(t, 0.025)
    return fade((wave + chiff) * (0.75 + 0.2 * decay(t, 0.2)), 0.02, 0.05)


@cache
def fiddle(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 0.03)
    number = np.arange(1, 11)
    at = number * pitch
    # A sawtooth through the two main resonances of a violin's body.
    body = 0.5 + np.exp(-(((at - 520) / 300) ** 2)) + np.exp(-(((at - 2400) / 600) ** 2))
    partials = body / number / (1 + (at / 3600) ** 4)
    scoop = 1 - 0.012 * decay(t, 0.02)
    wave = tone(vibrato(t, pitch, 0.008) * scoop, list(partials / np.linalg.norm(partials)))
    return fade(wave * (0.7 + 0.2 * decay(t, 0.15)), 0.035, 0.06)


@cache
def accordion(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 0.02)
    reed = (1, 0.5, 0.55, 0.2, 0.26, 0.1, 0.12, 0.05)
    partials = [level / (1 + (n * pitch / 3200) ** 4) for n, level in enumerate(reed, 1)]
    # Two reeds tuned slightly apart beat against each other.
    wave = tone(np.full(len(t), pitch * 0.9988), partials)
    wave += 0.45 * tone(np.full(len(t), pitch * 1.004), partials)
    return fade(0.5 * wave, 0.022, 0.045)


@cache
def horn(pitch: float, seconds: float) -> Wave:
    """The lips find the note from below, and it brightens as it swells."""
    t = clock(seconds + 0.03)
    lips = vibrato(t, pitch, 0.003) * (1 - 0.03 * decay(t, 0.018))
    blare = (1 - decay(t, 0.03)) * (0.6 + 0.4 * decay(t, 0.2))
    wave = tone(lips, (1, 0.4)) + blare * tone(lips, (0, 0.45, 0.6, 0.35, 0.2, 0.1, 0.05))
    return fade(peaked(wave), 0.02, 0.06)


def struck(pitch: float, seconds: float, *modes: tuple[float, float, float]) -> Wave:
    """Rings (frequency ratio, level, share of the length) modes."""
    t = clock(seconds)
    wave = np.zeros(len(t))
    for ratio, level, share in modes:
        if ratio * pitch < 0.4 * RATE:
            wave += level * np.sin(2 * np.pi * ratio * pitch * t) * decay(t, seconds * share / 4)
    return peaked(fade(wave, 0.002, seconds / 3))


def chime(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 1), (2, 0.25, 0.6), (3, 0.1, 0.4), (4.07, 0.08, 0.2))


def marimba(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 1), (2, 0.12, 0.5), (4, 0.25, 0.25))


def wood(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 1), (1.58, 0.6, 0.7), (2.71, 0.5, 0.5), (4.2, 0.25, 0.3))


def bell(pitch: float, seconds: float) -> Wave:
    """Hum, prime, minor third, fifth and nominal: the partials of a tower bell."""
    low = ((0.5, 0.4, 1.6), (1, 0.8, 1.3), (1.007, 0.3, 1.3), (1.19, 0.45, 0.9), (1.5, 0.2, 0.7))
    return struck(pitch, seconds, *low, (2, 0.8, 0.9), (3, 0.35, 0.5), (4.1, 0.2, 0.25))


@cache
def drum(pitch: float, seconds: float) -> Wave:
    """A frame drum, whose skin starts sharp and settles."""
    t = clock(seconds)
    skin = pitch * (1 + 0.5 * decay(t, 0.02))
    wave = tone(skin) * decay(t, seconds / 4)
    wave += (0.5 * tone(skin * 1.59) + 0.35 * tone(skin * 2.3)) * decay(t, seconds / 8)
    wave += 0.7 * noise(t, 250, 1300) * decay(t, 0.015)
    return peaked(fade(wave, 0.003, seconds / 3))


@cache
def tambourine(seconds: float) -> Wave:
    t = clock(seconds)
    jingles = np.zeros(len(t))
    for pitch in dice("jingles").uniform(4200, 6400, 14):
        jingles += np.sin(2 * np.pi * pitch * t + pitch)
    wave = band(peaked(jingles) + 0.5 * noise(t, 3500, 6000), 3000, 7000)
    return peaked(fade(wave * decay(t, seconds / 4), 0.005, seconds / 3))
