"""The melodies and their chords, in the notation of score.py."""

from score import Tune

# The jig, in 6/8. Its hook climbs the chord of D and is answered on C, the mixolydian seventh.
_HOOK = """
    D = D5:2 A4 D5 E5 F#5 | D = A5:2 F#5 A5:3 | C = G5:2 E5 C5 D5 E5 | C = G5:2 E5 G5:3 |
    D = F#5:2 D5 F#5 G5 A5 | G = B5:2 A5 G5 F#5 G5 |"""
JIG_A_OPEN = Tune(6, _HOOK + "D = F#5 G5 A5 F#5:2 D5 | A = E5:3 A4:2 r")
JIG_A_CLOSED = Tune(6, _HOOK + "D,A = F#5 A5 F#5 E5 D5 C#5 | D = D5:3 D5:2 r")
_TURN = """
    G = B5:3 B5 A5 G5 | D = A5:3 F#5:2 D5 | Em = G5:3 G5 F#5 E5 | Bm = F#5:3 D5:2 B4 |
    G = B4 D5 G5 B5:2 G5 | D = A4 D5 F#5 A5:2 F#5 |"""
JIG_B_OPEN = Tune(6, _TURN + "Em = G5 E5 B4 E5 F#5 G5 | A = A5:3 E5 F#5 A5")
JIG_B_CLOSED = Tune(6, _TURN + "C = G5 F#5 E5 C5:2 E5 | D = D5:4 r:2")
# Long notes in the relative minor rest the ear in the middle of the dance.
_MEADOW = "Bm = F#5:3 B4:3 | G = D5:2 E5 D5:2 B4 | D = A4:3 D5:2 E5 | D = F#5:5 r |"
JIG_C_OPEN = Tune(
    6, _MEADOW + "Em = G5:3 B4:3 | C = E5:2 F#5 G5:2 E5 | G = D5:3 B4:2 D5 | A = C#5:5 r"
)
JIG_C_CLOSED = Tune(
    6, _MEADOW + "Em = G5:3 E5:3 | G = B5:3 G5:3 | A = A5:3 E5:3 | A = A5 G5 F#5 E5 D5 C#5"
)

# The waltz, in quavers.
WALTZ_A = Tune(
    6,
    """D = A4:2 D5:2 E5:2 | D = F#5:3 E5 D5:2 | G = B4:2 D5:2 G5:2 | D = F#5:5 r |
    Em = G5:3 F#5 E5:2 | Bm = F#5:2 D5:2 B4:2 | Em = B4:3 C#5 D5:2 | A = E5:4 F#5 A5""",
)
WALTZ_B = Tune(
    6,
    """G = B5:3 A5 G5:2 | D = A5:2 F#5:2 D5:2 | Em = G5:3 F#5 E5:2 | F# = F#5:2 C#5:2 E5:2 |
    Bm = D5:3 E5 F#5:2 | G = G5:2 B4:2 D5:2 | A = E5:3 D5 C#5:2 | D = D5:4 r:2""",
)

# The polka, in semiquavers.
POLKA_A = Tune(
    8,
    """D = A4 D5 F#5:2 A5:2 A5:2 | D = A5 B5 A5 G5 F#5:2 D5:2 | G = G5:2 B5:2 B5 A5 G5:2 |
    D = F#5:2 A5:2 A5:3 r | D = A4 D5 F#5:2 A5:2 A5:2 | G = B5 A5 G5 A5 B5:2 G5:2 |
    A = A5:2 E5 F#5 G5:2 E5:2 | D = D5:2 F#5:2 D5:2 r:2""",
)
POLKA_B = Tune(
    8,
    """G = B5:3 A5 B5:2 D6:2 | D = A5:3 G5 F#5:2 A5:2 | A = G5 A5 G5 F#5 E5:2 A5:2 |
    D = F#5 G5 F#5 E5 D5:2 A5:2 | G = B5:3 A5 B5:2 D6:2 | D,Bm = A5:3 F#5 B5:2 F#5:2 |
    Em,A = G5 F#5 E5 G5 A5 B5 C#6:2 | D = D6:2 A5:2 D6:2 r:2""",
)

# The air remembers the jig's hook, slowly and in G.
AIR_A = Tune(6, "G = G4:3 A4 B4:2 | Bm = D5:2 B4 D5:3 | C = E5:3 D5 C5:2 | D = B4:2 A4:3 r")
AIR_B = Tune(6, "Em = B4:2 E5:2 G5:2 | C = E5:3 D5 C5:2 | G,G,D = B4:3 C5 A4:2 | G = G4:5 r")
