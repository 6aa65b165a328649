"""Signal building blocks: time, pitch, envelopes, filters and the room."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 22050
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def dice(*keys: object) -> np.random.Generator:
    """Seeds by name, so that editing one sound leaves every other file unchanged."""
    return np.random.default_rng(zlib.crc32(repr(keys).encode()))


def midi(name: str) -> int:
    """The MIDI number of a note such as "F#5"."""
    return SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) + 1)


def hertz(note: int | str) -> float:
    number = midi(note) if isinstance(note, str) else note
    return float(440 * 2 ** ((number - 69) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(t: Wave, *points: float) -> Wave:
    """Passes through evenly spaced points over the whole of `t`."""
    return np.asarray(np.interp(t, np.linspace(0, t[-1], len(points)), points))


def decay(t: Wave, seconds: float) -> Wave:
    return np.asarray(np.exp(-t / seconds))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Rounds both ends off to exactly zero."""
    t = np.arange(len(wave)) / RATE
    edges = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(wave * np.sin(edges * np.pi / 2) ** 2)


def peaked(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def tone(pitch: Wave, partials: Sequence[float] = (1.0,)) -> Wave:
    """Adds up harmonics of a moving pitch, leaving out those that would alias."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(len(pitch))
    for number, level in enumerate(partials, 1):
        if number * pitch.max() < 0.4 * RATE:
            wave += level * np.sin(number * phase)
    return wave


def band(wave: Wave, low: float, high: float) -> Wave:
    """A causal two-pole filter at each edge; `low` may be zero."""
    size = 1 << (len(wave) + 2048).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = high**2 / (s**2 + 1.414 * high * s + high**2)
    if low:
        response *= s**2 / (s**2 + 1.414 * low * s + low**2)
    return np.fft.irfft(np.fft.rfft(wave, size) * response)[: len(wave)]


def noise(t: Wave, low: float, high: float) -> Wave:
    white = dice(len(t), low, high).standard_normal(len(t))
    return peaked(band(band(white, low, high), 0, high * 1.5))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Sums (start in seconds, gain, wave) parts."""
    out = np.zeros(max(round(at * RATE) + len(wave) for at, _, wave in parts))
    for at, gain, wave in parts:
        start = round(at * RATE)
        out[start : start + len(wave)] += gain * wave
    return out


def room(wave: Wave, wet: float, seconds: float) -> Wave:
    """Adds reverb, which lengthens the wave by `seconds`."""
    t = clock(seconds)
    echo = noise(t, 250, 3000) * decay(t, seconds / 6) * np.clip((t - 0.015) / 0.01, 0, 1)
    echo *= wet / np.sqrt(np.sum(echo**2)) * 0.55
    echo[0] = 1
    length = len(wave) + len(echo)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size))[:length]
