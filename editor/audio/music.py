"""The arrangements: who plays what in each section."""

from collections.abc import Callable

import tunes
from dsp import Wave, hertz
from instruments import accordion, bass, chime, drum, fiddle, lute, recorder, tambourine, wood
from score import Track

# Every loop is a multiple of 512 samples, so that it can end on a Vorbis block boundary.
JIG_STEP = 3200
JIG = (
    tunes.JIG_A_OPEN,
    tunes.JIG_A_CLOSED,
    tunes.JIG_B_OPEN,
    tunes.JIG_B_CLOSED,
    tunes.JIG_C_OPEN,
    tunes.JIG_C_CLOSED,
    tunes.JIG_A_CLOSED,
    tunes.JIG_B_CLOSED,
)
JIG_STEPS = sum(len(tune.chords) for tune in JIG)
DOUM = drum(hertz("D2"), 0.26)
TAK = drum(hertz("A3"), 0.1)
JINGLE = tambourine(0.13)


def title() -> Wave:
    track = Track(5504, 96)
    for tune in (tunes.WALTZ_A, tunes.WALTZ_B):
        track.begin(tune)
        track.figure(bass, 0.6, "E2", "1---..")
        track.figure(lute, 0.2, "G3", "..c-c-")
        track.hits(DOUM, 0.25, "X.....x.....")
        if tune is tunes.WALTZ_A:
            track.melody(recorder, 0.48, grace=True)
        else:
            track.melody(fiddle, 0.45)
            track.second(accordion, 0.2)
            track.hits(JINGLE, 0.15, "....X.")
    return track.finish(0.39, 0.4)


def play() -> Wave:
    track = Track(JIG_STEP, JIG_STEPS)
    leads = (recorder, recorder, fiddle, fiddle, accordion, recorder, lute, fiddle)
    seconds = (None, lute, None, recorder, None, fiddle, None, accordion)
    for section, (tune, lead, second) in enumerate(zip(JIG, leads, seconds, strict=True)):
        track.begin(tune)
        gain = 0.9 if lead is lute else 0.55 if lead is accordion else 0.45
        track.melody(lead, gain, grace=lead is recorder)
        if second:
            track.second(second, 0.36 if second is lute else 0.2)
        if tune in (tunes.JIG_C_OPEN, tunes.JIG_C_CLOSED):
            track.figure(bass, 0.6, "E2", "1-----")
            track.figure(lute, 0.3, "C3", "158t85")
            track.hits(DOUM, 0.4, "X.....X..x..")
            continue
        track.figure(bass, 0.65, "E2", "1-.5-." if section % 2 else "1-.1-.1-.5-8")
        if lead is recorder:
            track.figure(lute, 0.17, "G3", "c-cc-c")
        else:
            track.figure(accordion, 0.17, "G3", "..c..c")
        track.hits(DOUM, 0.45, "X..x..")
        track.hits(TAK, 0.25, "...X.x" * 7 + "...Xxx")
        if section in (2, 3, 6, 7):
            track.hits(JINGLE, 0.26, "...X..")
    return track.finish(0.45, 0.3)


def danger() -> Wave:
    """Follows the jig's chords with roots and fifths only, so that it never fights the tune."""
    track = Track(JIG_STEP, JIG_STEPS)
    for section, tune in enumerate(JIG):
        track.begin(tune)
        # Every other bar is three against the jig's two, which is what hurries the listener.
        track.hits(drum(hertz("A2"), 0.2), 0.6, "X..X..X.X.X.")
        track.hits(drum(hertz("D4"), 0.11), 0.5, "..x.X...x.X." * 3 + "..x.XxxxXxXx", 2)
        track.hits(wood(hertz("A5"), 0.06), 0.33, "X.xX.xX.X.X.")
        track.figure(fiddle, 0.3, "E3", "811811818181" if section % 2 else "111511115151")
    return track.finish(0.39, 0.15, drive=1.3)


def festival() -> Wave:
    track = Track(2944, 128)
    for tune in (tunes.POLKA_A, tunes.POLKA_B):
        track.begin(tune)
        track.figure(bass, 0.7, "E2", "1-..5-..")
        track.figure(lute, 0.22, "A3", "..c...c.")
        track.hits(DOUM, 0.5, "X...X...")
        track.hits(TAK, 0.28, "..X...X." * 3 + "..X.xxXx")
        track.hits(JINGLE, 0.28, "..X...X.")
        if tune is tunes.POLKA_A:
            track.melody(accordion, 0.55)
            track.second(fiddle, 0.2)
        else:
            track.melody(recorder, 0.4, grace=True)
            track.melody(fiddle, 0.3, -12)
            track.figure(chime, 0.14, "A5", "1-------")
    return track.finish(0.42, 0.3)


def evening() -> Wave:
    track = Track(7296, 48)
    for tune in (tunes.AIR_A, tunes.AIR_B):
        track.begin(tune)
        track.figure(bass, 0.5, "E2", "1-----")
        track.figure(lute, 0.28, "A2", ".58t85")
        track.hits(DOUM, 0.18, "X.....")
        track.melody(recorder, 0.42, grace=tune is tunes.AIR_A)
        if tune is tunes.AIR_B:
            track.second(fiddle, 0.17)
    return track.finish(0.33, 0.45)


MUSIC: dict[str, Callable[[], Wave]] = {
    f"music_{piece.__name__}": piece for piece in (title, play, danger, festival, evening)
}
