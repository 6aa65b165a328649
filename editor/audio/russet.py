"""The arrangements of Old Russet's theme: one behind the story, and one for each showdown."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
import russet_tunes
from dsp import RATE, Wave, clock, curve, fade, hertz
from instruments import accordion, bass, drum, fiddle, horn, lute, wood
from music import DOUM, JIG_STEP, JIG_STEPS, TAK
from noises import puff, whoosh
from russet_instruments import anvil, bassoon, calliope, cymbal, ratchet, snare, tuba, whistle
from score import Track
from season_instruments import clarinet, glockenspiel, pizzicato, xylophone
from seasons import sections


def swoop(track: Track, gain: float) -> None:
    """Plays the melody on a slide whistle, in one breath from rest to rest. A wider leap takes longer."""
    sounding = {note.step + i: note for note in track.tune.notes for i in range(note.steps)}
    for blown, steps in groupby(range(len(track.tune.chords)), lambda step: step in sounding):
        if not blown:
            continue
        notes = list(dict.fromkeys(sounding[step] for step in steps))
        first, last = notes[0], notes[-1]
        t = clock(track.seconds(last.step + last.steps - first.step))
        semitones, breath = np.zeros(len(t)), np.ones(len(t))
        for before, note in zip(notes, notes[1:]):
            leap, since = note.pitch - before.pitch, t - track.seconds(note.step - first.step)
            glide = min(0.02 + 0.016 * abs(leap), track.seconds(note.steps) / 2)
            semitones += leap * np.sin(np.clip(since / glide + 0.5, 0, 1) * np.pi / 2) ** 2
            # A dip before each note keeps the rhythm from melting away.
            breath -= 0.45 * np.exp(-(((since + 0.015) / 0.025) ** 2))
        pitch = hertz(first.pitch) * 2 ** (semitones / 12) * (1 + 0.005 * np.sin(36 * t))
        track.put(first.step, gain, fade(whistle(pitch) * breath, 0.02, 0.07))


def teeter(seconds: float, start: str, end: str) -> Wave:
    t = clock(seconds)
    sway = 1 + curve(t, 0.01, 0.06) * np.sin(2 * np.pi * t * 2 * RATE / (3 * JIG_STEP))
    return fade(whistle(np.geomspace(hertz(start), hertz(end), len(t)) * sway), 0.04, 0.1)


def story() -> Wave:
    track = Track(3680, 96)
    for tune in russet_tunes.THEME:
        track.begin(tune)
        track.melody(bassoon, 0.8, -12)
        track.figure(bass, 0.36, "E2", "1..5..1.....")
        track.figure(pizzicato, 0.15, "A3", "...c..")
        track.hits(wood(hertz("A5"), 0.05), 0.1, "X..x.x")
        # Each time he peeks, somebody nearly sees him.
        for step, note in ((10, "A5"), (11, "F#5"), (22, "G5"), (23, "E5")):
            track.put(step, 0.2, xylophone(hertz(note), 0.06))
        if tune is russet_tunes.THEME[0]:
            track.put(30, 0.16, glockenspiel(hertz("B5"), 0.3))
        else:
            track.melody(pizzicato, 0.3)
            # He stops to admire himself.
            for step, note in enumerate(("G5", "B5", "D6", "G6")):
                track.put(30 + step / 2, 0.14, glockenspiel(hertz(note), 0.2))
    return track.finish(0.36, 0.3)


def stilts() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, russet_tunes.STILTS):
        if strain == "a":
            track.melody(bassoon, 0.55 if full else 0.8, -12)
            track.melody(calliope if full else xylophone, 0.4 if full else 0.22, 12)
        elif strain == "b":
            track.melody(calliope, 0.52)
            if full:
                track.second(bassoon, 0.4, -12)
        else:
            track.melody(clarinet if full else xylophone, 0.42 if full else 0.7)
            track.melody(bassoon, 0.4, -24)
        track.figure(tuba, 0.6, "A2", "1-....v-....")
        track.figure(accordion, 0.17, "A3", "..c.c.")
        track.hits(DOUM, 0.4, "X.....")
        if strain == "c":
            # One stilt is longer than the other.
            track.hits(wood(hertz("D5"), 0.09), 0.35, "X...........")
            track.hits(wood(hertz("A4"), 0.09), 0.35, "......X....x")
        else:
            track.hits(snare(), 0.2, "....x...x..." * 7 + "....X.xxXxXx", 2)
        if full:
            track.put(0, 0.22, cymbal(0.5))
        if strain != "b":
            track.put(44, 0.2, teeter(track.seconds(4), "A4", "A5"))
    return track.finish(0.42, 0.28, drive=0.9)


def basket() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, russet_tunes.BASKET):
        if strain == "b" or full:
            swoop(track, 0.38)
        if strain == "b":
            if full:
                track.second(horn, 0.28, -12)
        else:
            track.melody(bassoon, 0.45 if full else 0.8, -24)
            if not full:
                track.melody(glockenspiel, 0.2)
        if strain == "c":
            # The ground drops away, and the hooves with it.
            track.figure(bass, 0.6, "E2", "1-----")
            track.hits(DOUM, 0.35, "X..........x")
        else:
            track.figure(bass, 0.65, "E2", "1-.5-.")
            track.hits(DOUM, 0.36, "X..x..")
            track.hits(TAK, 0.24, "Xxx" if full else "X.x")
        if strain == "a":
            track.figure(pizzicato, 0.17, "A3", ".cc")
        else:
            track.figure(lute, 0.25, "G3", "1358t8t85313")
        for step in (18, 42):
            track.put(step, 0.14, whoosh(track.seconds(6), 600, 1300, 2400, 1200))
    return track.finish(0.39, 0.42, drive=0.9)


def rival() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, russet_tunes.RIVAL):
        track.melody(bassoon, 0.8, -12)
        if full:
            track.melody(xylophone, 0.45, 12)
        elif strain == "c":
            track.melody(calliope, 0.25)
        track.figure(tuba, 0.55, "E2", "1-.8-." if full else "1-.5-.")
        track.figure(accordion, 0.15, "A3", "..c..c")
        track.hits(DOUM, 0.42, "X..X..")
        track.hits(anvil(hertz("D5"), 0.16), 0.3, "...X........")
        track.hits(anvil(hertz("A4"), 0.16), 0.3, ".........X.x")
        track.hits(wood(hertz("D6"), 0.03), 0.18, ".xX" if full else "..X")
        # The machine lets off steam half way, and is wound up for the next strain.
        track.put(22, 0.25, puff(0.28, 1800, 4000))
        track.put(45, 0.3, ratchet(9, track.seconds(1 / 3)))
        if strain == "c":
            track.hits(drum(hertz("A2"), 0.14), 0.35, "..x..x..xXxx")
        if strain == "b":
            track.tune = russet_tunes.TEAM
            track.melody(fiddle, 0.45)
    return track.finish(0.42, 0.18, drive=1.1)


RUSSET: dict[str, Callable[[], Wave]] = {f"music_{piece.__name__}": piece for piece in (story, stilts, basket, rival)}
