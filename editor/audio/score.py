"""Notation, and a looping track that plays it.

A tune is bars between `|`. A bar is its chord or chords, `=`, then notes: `D,A = F#5:2 E5 r:3`
has two chords sharing the bar, F#5 for two steps, E5 for one and a rest for three.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from dsp import RATE, Wave, band, dice, fade, hertz, midi, peaked, room
from instruments import Instrument


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitch: int


class Tune:
    def __init__(self, bar: int, text: str) -> None:
        self.notes: list[Note] = []
        self.chords: list[str] = []  # One for every step.
        for written in text.split("|"):
            chords, notes = written.split("=")
            names = chords.strip().split(",")
            step = len(self.chords)
            self.chords += [names[i * len(names) // bar] for i in range(bar)]
            for token in notes.split():
                name, _, length = token.partition(":")
                if name != "r":
                    self.notes.append(Note(step, int(length or 1), midi(name)))
                step += int(length or 1)
            if step != len(self.chords):
                raise ValueError(f"the bar `{written.strip()}` is not {bar} steps long")

    def triad(self, step: int, lowest: str) -> list[int]:
        """Root, third and fifth, with the root in the octave from `lowest` up."""
        name = self.chords[step]
        root = midi(lowest) + (midi(name.rstrip("m") + "0") - midi(lowest)) % 12
        return [root, root + (3 if name.endswith("m") else 4), root + 7]

    def under(self, note: Note) -> int:
        """The nearest chord note a third or more below: a second voice by ear."""
        allowed = {pitch % 12 for pitch in self.triad(note.step, "C3")}
        return next(
            note.pitch - gap for gap in (3, 4, 5, 8, 9, 7) if (note.pitch - gap) % 12 in allowed
        )


def beats(pattern: str, steps: int) -> Iterator[tuple[int, int, str]]:
    """Repeats a pattern, giving (step, length, sign); `-` holds a sign and `.` is silence."""
    line = (pattern * steps)[:steps]
    for step, sign in enumerate(line):
        if sign not in "-.":
            rest = line[step + 1 :]
            yield step, 1 + len(rest) - len(rest.lstrip("-")), sign


class Track:
    """A loop filled section by section: `begin` one, then add its parts."""

    tune: Tune

    def __init__(self, step: int, steps: int) -> None:
        self.step = step  # In samples, so that a loop's length is exact.
        self.wave = np.zeros(step * steps)
        self.start = self.end = 0
        self.hand = dice(step, steps)

    def begin(self, tune: Tune) -> None:
        self.tune, self.start, self.end = tune, self.end, self.end + len(tune.chords)

    def put(self, step: float, gain: float, wave: Wave, late: float = 0) -> None:
        # Slightly uneven timing and weight keep the band from sounding like a machine.
        at = round((self.start + step) * self.step + (late + self.hand.uniform(0, 0.004)) * RATE)
        where = (at + np.arange(len(wave))) % len(self.wave)
        self.wave[where] += gain * self.hand.uniform(0.9, 1.05) * wave

    def seconds(self, steps: float) -> float:
        return steps * self.step / RATE

    def melody(self, voice: Instrument, gain: float, shift: int = 0, grace: bool = False) -> None:
        for note in self.tune.notes:
            length, late = self.seconds(note.steps) - 0.015, 0.0
            if grace and note.steps >= 3 and self.hand.random() < 0.6:
                # A piper's cut: a flick of the next note up in D major.
                above = note.pitch + (1 if note.pitch % 12 in (1, 6) else 2)
                self.put(note.step, gain * 0.8, voice(hertz(above + shift), 0.04))
                late = 0.04
            weight = 1.0 if note.steps > 1 else 0.85
            self.put(
                note.step, gain * weight, voice(hertz(note.pitch + shift), length - late), late
            )

    def second(self, voice: Instrument, gain: float, shift: int = 0) -> None:
        """Harmonises the long notes and leaves the passing ones alone."""
        for note in self.tune.notes:
            if note.steps > 1:
                pitch = hertz(self.tune.under(note) + shift)
                self.put(note.step, gain, voice(pitch, self.seconds(note.steps)))

    def figure(self, voice: Instrument, gain: float, lowest: str, pattern: str) -> None:
        """Follows the chords: 1, 3, 5, 8 (octave), t (tenth), v (fifth below), c (all three)."""
        for step, steps, sign in beats(pattern, len(self.tune.chords)):
            root, third, fifth = triad = self.tune.triad(step, lowest)
            if sign == "c":
                # Inversions within one octave keep the voices from leaping.
                pitches = sorted(midi(lowest) + (p - midi(lowest)) % 12 for p in triad)
            else:
                pitches = [
                    (root, third, fifth, root + 12, third + 12, fifth - 12)["1358tv".index(sign)]
                ]
            for order, pitch in enumerate(pitches):
                self.put(step, gain, voice(hertz(pitch), self.seconds(steps) * 0.9), order * 0.008)

    def hits(self, wave: Wave, gain: float, pattern: str, division: int = 1) -> None:
        """X is a strong hit and x a light one; `division` signs make a step."""
        for step, _, sign in beats(pattern, len(self.tune.chords) * division):
            self.put(step / division, gain * (1 if sign == "X" else 0.5), wave)

    def finish(self, peak: float, wet: float, drive: float = 0.7) -> Wave:
        size = len(self.wave)
        if self.end * self.step != size:
            raise ValueError("the sections do not fill the track")
        heard = room(band(self.wave, 50, 8000), wet, 1.1)
        # The last bar's reverb carries on under the first.
        heard[: len(heard) - size] += heard[size:]
        # Rounding off the few highest peaks buys loudness under the same ceiling.
        even = np.tanh(peaked(heard[:size], drive))
        # The ends meet at zero in the breath before the downbeat, clear of the drum's pre-echo.
        return fade(np.roll(peaked(even, peak), 512), 0.022, 0.03)
