"""The arrangements of the Vineyard Year: a dance for each season, and the finale."""

from collections.abc import Callable, Iterator

import season_tunes
from dsp import Wave, hertz
from instruments import accordion, bass, drum, fiddle, horn, tambourine, wood
from music import DOUM, JIG, JIG_STEP, JIG_STEPS, JINGLE, TAK
from score import Track, Tune
from season_instruments import (
    clap,
    clarinet,
    dulcimer,
    glockenspiel,
    guitar,
    hurdy_gurdy,
    mandolin,
    ocarina,
    pizzicato,
    shawm,
    xylophone,
)


def check_fits_danger(tune: Tune, jig: Tune) -> None:
    """The danger layer's root and fifth must each be in the chord, or be its minor seventh."""
    if len(tune.chords) != len(jig.chords):
        raise ValueError(f"a section has {len(tune.chords)} steps, not {len(jig.chords)}")
    for step, chord in enumerate(tune.chords):
        triad = tune.triad(step, "C3")
        root, _, fifth = jig.triad(step, "C3")
        if not {root % 12, fifth % 12} <= {pitch % 12 for pitch in (*triad, triad[0] + 10)}:
            theirs = jig.chords[step]
            raise ValueError(f"{chord} in bar {step // 6 + 1} clashes with the danger's {theirs}")


def sections(track: Track, dance: tuple[Tune, ...]) -> Iterator[tuple[str, bool]]:
    """Begins each section in turn, giving its strain and whether the whole band plays it."""
    for tune, jig, letter in zip(dance, JIG, "aAbBcCAB", strict=True):
        check_fits_danger(tune, jig)
        track.begin(tune)
        yield letter.lower(), letter.isupper()


def spring() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, season_tunes.SPRING):
        if strain == "b":
            track.melody(xylophone, 0.6, -12 if full else 0)
            if full:
                track.melody(ocarina, 0.34)
        elif strain == "c" and not full:
            track.melody(glockenspiel, 0.5)
        else:
            track.melody(ocarina, 0.46)
        if full:
            track.second(glockenspiel, 0.2)
        track.figure(bass, 0.7, "A2", "1--...1--..." if strain == "c" else "1-....v-....")
        if strain == "c":
            track.figure(xylophone, 0.3, "G3", "1.5.t.8.5.3.")
        else:
            track.figure(pizzicato, 0.27, "A3", "..c-c-")
        track.hits(drum(hertz("D3"), 0.16), 0.35, "X.....")
        track.hits(wood(hertz("D6"), 0.06), 0.3, "..X.x." * 3 + "..XxXx")
    return track.finish(0.39, 0.35, drive=0.9)


def summer() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, season_tunes.SUMMER):
        if strain == "b":
            track.melody(mandolin, 0.8)
            if full:
                track.second(clarinet, 0.18, -12)
        else:
            track.melody(clarinet, 0.48, -12 if strain == "c" and not full else 0)
            if full:
                track.second(mandolin, 0.3)
        if strain == "c":
            # The band stops for the tune, and claps in its gaps.
            track.figure(bass, 0.8, "E2", "1-....1-.3-5")
            track.figure(guitar, 0.26, "F#3", "c-....c-....")
            track.hits(DOUM, 0.45, "X.....")
            track.hits(clap(), 0.5, "...x....xX.x")
            continue
        # The bass walks where a chord lasts two bars.
        walk = "1--3--5--3--" * 2 + "1--5--" * 2 + "1--1--" * 2
        track.figure(bass, 0.7, "E2", walk if strain == "a" else "1--5-8")
        track.figure(guitar, 0.2, "F#3", "..cc-.")
        track.hits(DOUM, 0.4, "X.....X....x")
        track.hits(clap(), 0.42 if full else 0.25, "...X..")
    return track.finish(0.38, 0.22, drive=0.9)


def autumn() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    for strain, full in sections(track, season_tunes.AUTUMN):
        if strain == "a" or full:
            track.melody(shawm, 0.4, grace=strain == "c")
        if strain != "a" or full:
            track.melody(dulcimer, 0.4 if full else 0.95, -12 if full else 0)
        track.figure(bass, 0.6, "E2", "1-----" if strain == "c" else "1-11-.")
        track.figure(hurdy_gurdy, 0.2, "E3", "1--1--")
        track.figure(hurdy_gurdy, 0.13, "E3", "5--5--")
        track.figure(dulcimer, 0.14, "E3", "t.....")
        track.hits(drum(hertz("B1"), 0.3), 0.5, "X.....X..x.x" if strain == "c" else "X..X..")
        track.hits(drum(hertz("F#3"), 0.12), 0.3, "..xX.x" * 3 + "XxxXxx")
        if full:
            track.hits(JINGLE, 0.2, "X..x..")
    return track.finish(0.43, 0.3, drive=0.9)


def finale() -> Wave:
    """Players from every season walk home behind the horn."""
    track = Track(5632, 128)
    for tune in (season_tunes.PROCESSION_A, season_tunes.PROCESSION_B):
        track.begin(tune)
        track.figure(bass, 0.7, "E2", "1--.1-5-")
        track.hits(DOUM, 0.45, "X...X..x")
        track.hits(TAK, 0.25, "....X.......X.xx" * 3 + "....X...X.xxXxXx", 2)
        if tune is season_tunes.PROCESSION_A:
            track.melody(horn, 0.55, -12)
            track.melody(glockenspiel, 0.25)
            track.figure(dulcimer, 0.27, "G3", ".58t.585")
        else:
            track.melody(fiddle, 0.34)
            track.melody(horn, 0.45, -12)
            track.second(clarinet, 0.18)
            track.figure(accordion, 0.14, "G3", "c---")
            track.hits(tambourine(0.2), 0.2, "..X...X.")
    # A peal fills the last long note, and leads back to the first.
    for step, note in enumerate("D6 C#6 B5 A5 G5 F#5 E5".split(), 57):
        track.put(step, 0.3, glockenspiel(hertz(note), 0.2))
    return track.finish(0.4, 0.4, drive=0.9)


SEASONS: dict[str, Callable[[], Wave]] = {
    f"music_{piece.__name__}": piece for piece in (spring, summer, autumn, finale)
}
