"""The melodies of the Vineyard Year, in the notation of score.py.

Each season has the jig's bars and either its chords or their relative minors, because the danger
layer plays the jig's roots and fifths over all of them.
"""

from score import Tune

Strain = tuple[Tune, Tune]


def strain(start: str, open_end: str, closed_end: str) -> Strain:
    """Eight bars played twice: first ending on a question, then on its answer."""
    return Tune(6, f"{start} | {open_end}"), Tune(6, f"{start} | {closed_end}")


def dance(a: Strain, b: Strain, c: Strain) -> tuple[Tune, ...]:
    return (*a, *b, *c, a[1], b[1])


# A mazurka: three light beats to the bar, with a cuckoo in the middle.
SPRING = dance(
    strain(
        """D = D6 C#6 D6:2 A5:2 | D = F#5:2 A5:2 r:2 | C = C6 B5 C6:2 G5:2 | C = E5:2 G5:2 r:2 |
        D = A5 G5 F#5:2 A5:2 | G = G5 B5 D6:2 B5:2""",
        "D = A5 B5 A5:2 F#5:2 | A = E5:2 A5:2 r:2",
        "D,A = A5 G5 F#5:2 E5:2 | D = D5:2 D6:2 r:2",
    ),
    strain(
        """G = G5:2 D5:2 G5 A5 | D = F#5:2 D5:2 F#5 G5 | Em = E5:2 G5:2 B5:2 | Bm = D6:4 B5 A5 |
        G = B5:2 G5:2 B5 D6 | D = A5:2 F#5:2 A5 D6""",
        "Em = B5 A5 G5:2 E5:2 | A = C#6:2 A5:2 r:2",
        "C = C6 B5 G5:2 E5:2 | D = F#5:2 D5:2 r:2",
    ),
    strain(
        "Bm = r:2 D6:2 B5:2 | G = r:2 B5:2 G5:2 | D = r:2 A5:2 F#5:2 | D = D5 E5 F#5 G5 A5:2",
        "Em = r:2 B5:2 G5:2 | C = r:2 G5:2 E5:2 | G = D5:2 G5:2 B5:2 | A = A5:4 r:2",
        "Em = r:2 B5:2 G5:2 | G = r:2 D6:2 B5:2 | A = C#6:2 A5:2 E5:2 | A = E5 F#5 G5 A5 B5 C#6",
    ),
)

# A strolling schottische: swung, and leaning on the notes just before the beat.
SUMMER = dance(
    strain(
        """D = r:2 A4 B4:2 A4 | D = D5:2 F#5:4 | C = r:2 G4 A4:2 G4 | C = C5:2 E5:4 |
        D = F#5:2 E5 D5:2 A4 | G = B4:2 D5:3 B4""",
        "D = A4:2 F#4 A4:2 D5 | A = C#5:2 A4:3 r",
        "D,A = A4:2 F#5 E5:2 A4 | D = D5:5 r",
    ),
    strain(
        """G = D5:6 | D = D5:2 E5 F#5:3 | Em = E5:6 | Bm = D5:2 C#5 B4:3 |
        G = G5:6 | D = F#5:2 G5 A5:3""",
        "Em = G5:3 B4:3 | A = C#5:2 E5:4",
        "C = G5:2 E5:4 | D = F#5:5 r",
    ),
    strain(
        "Bm = B4:2 B4 D5:2 F#5 | G = G5:2 r:3 D5 | D = F#5:2 F#5 E5:2 D5 | D = A4:2 r:4",
        "Em = E5:2 E5 G5:2 B5 | C = G5:2 r:3 E5 | G = D5:2 B4 G4:2 B4 | A = A4:2 r:4",
        "Em = E5:2 E5 G5:2 B5 | G = G5:2 r:3 D5 | A = E5:2 C#5 A4:2 C#5 | A = E5:2 r:4",
    ),
)

# A tarantella in B minor, whose quavers hardly stop.
AUTUMN = dance(
    strain(
        """Bm = B4 C#5 D5 F#5:2 F#5 | Bm = F#5 G5 F#5 D5:2 B4 | Am = A4 B4 C5 E5:2 E5 |
        Am = E5 F#5 E5 C5:2 A4 | Bm = B4 D5 F#5 B5:2 A5 | Em = G5 A5 G5 E5:2 G5""",
        "Bm = F#5 G5 F#5 D5 E5 D5 | A = C#5 D5 E5 A4:3",
        "Bm,A = F#5 E5 D5 E5 D5 C#5 | Bm = B4:5 r",
    ),
    strain(
        """Em = E5 B5 B5 B5:2 G5 | Bm = D5 F#5 F#5 F#5:2 D5 | Em = B4 E5 F#5 G5 F#5 E5 |
        Bm = D5 E5 C#5 B4:3 | Em = E5 B5 B5 B5:2 G5 | D = F#5 A5 A5 A5:2 F#5""",
        "Em = G5 F#5 E5 G5 F#5 E5 | F#m = F#5:3 C#5:3",
        "Am = E5 F#5 E5 C5 B4 A4 | Bm = B4:5 r",
    ),
    strain(
        "Bm = B5:5 A5 | G = G5 A5 G5 D5:3 | Bm = F#5:5 E5 | Bm = D5 E5 D5 B4:3",
        "Em = E5:5 F#5 | Am = A5 G5 F#5 E5:3 | Em = G5 F#5 E5 B4:3 | F#m = C#5:5 r",
        "Em = E5:5 F#5 | G = G5 A5 B5 D5:3 | A = E5 F#5 G5 A5:3 | F#m = F#5 E5 D5 C#5:2 A4",
    ),
)

# The procession, in quavers: the jig's hook, broadened into a march home.
PROCESSION_A = Tune(
    8,
    """D = D5:3 A4 D5:2 E5 F#5 | D = A5:3 F#5 A5:4 | C = G5:3 E5 C5:2 D5 E5 | G = G5:3 D5 B4:4 |
    D = A4:2 D5 E5 F#5:2 A5:2 | G,Em = B5:3 A5 G5:2 E5:2 | D,Bm = F#5 G5 A5:2 F#5:2 D5:2 |
    A = E5:4 r F#5 G5 A5""",
)
PROCESSION_B = Tune(
    8,
    """G = B5:4 D6:2 B5:2 | F#m = A5:3 F#5 C#6:2 A5:2 | Em,A = G5:2 B5:2 A5 G5 E5:2 |
    D,Bm = F#5:2 A5:2 B5:3 A5 | G = G5 A5 B5:2 D6:3 B5 | C = C6:3 G5 E5:2 G5:2 |
    D,A = F#5 A5 D6:2 E6:2 C#6:2 | D = D6:6 r:2""",
)
