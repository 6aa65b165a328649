"""Old Russet's theme, and what each showdown makes of it, in the notation of score.py.

He tiptoes on the fifth, drops, slides from the minor third into the major, and peeks up a sixth. The theme is written
on the chords of the jig's first strain, so that the danger layer fits it.
"""

from score import Tune
from season_tunes import dance, strain

THEME = strain(
    """D = A4 r G#4 A4 r D4 | D = F4:2 F#4 D5 r:2 | C = G4 r F#4 G4 r C4 | C = D#4:2 E4 C5 r:2 |
    D = F#4 r G4 G#4 r A4 | G = E5:3 D5 r B4""",
    "D = A4 r F#4 F4 r F#4 | A = E4 r:2 A3 r:2",
    "D,A = A4 r F#4 E4 r A3 | D = D4 r:2 D3 r:2",
)

# A circus waltz, which leans on a wrong note and rights itself just in time.
STILTS = dance(
    strain(
        """D = A4:2 G#4 A4 D4:2 | D = F4:2 F#4:2 D5 r | C = G4:2 F#4 G4 C4:2 | C = D#4:2 E4:2 C5 r |
        D = F#4:2 G4 G#4 A4:2 | G = E5:3 D5 B4:2""",
        "D = A4:2 F#4 F4 F#4:2 | A = E4:2 A3:2 r:2",
        "D,A = A4:2 F#4:2 E4 A3 | D = D4:2 D5 r:3",
    ),
    strain(
        """G = B5:4 A#5 B5 | D = A5:2 D5:2 r:2 | Em = G5:4 F#5 G5 | Bm = F#5:2 B4:2 r:2 |
        G = D5 C#5 D5 G5 B5:2 | D = A5 G#5 A5 F#5 D5:2""",
        "E = E5:2 G#5:2 B5:2 | A = A5 G#5 G5 F#5 E5:2",
        "C = E5:2 G5:2 C6:2 | D = A5:2 D6 r:3",
    ),
    strain(
        "Bm = F#5 G5 F#5 G5 F#5:2 | G = D5:2 r:2 B4:2 | D = A5 B5 A5 B5 A5:2 | D = F#5:2 r:2 D5:2",
        "Em = B5 C6 B5 C6 B5:2 | C = G5:2 r:2 E5:2 | G = D5:2 B4:2 G4:2 | A = A4:2 r:4",
        "Em = B5 C6 B5 C6 B5:2 | G = D6:4 B5:2 | A = C#6 C6 B5 A#5 A5:2 | A = E5:2 C#5:2 r:2",
    ),
)

# A galop, in which the tiptoes leave the ground. It stays in 6/8, or it would stumble over the danger's drums.
BASKET = dance(
    strain(
        """D = A5:2 G#5 A5:2 D5 | D = F5:2 F#5 D6:3 | C = G5:2 F#5 G5:2 C5 | C = D#5:2 E5 C6:3 |
        D = F#5:2 G5 G#5:2 A5 | G = E6:3 D6:2 B5""",
        "D = A5:2 F#5 F5:2 F#5 | A = E5:2 A4 A5:2 r",
        "D,A = A5:2 F#5 E5:2 A4 | D = D5:2 D6:3 r",
    ),
    strain(
        """G = D5:2 B5:4 | D = A5:3 D5:2 r | Em = B4:2 G5:4 | Bm = F#5:3 B4:2 r |
        G = G4 B4 D5 G5 B5 D6 | D = D6:3 A5:2 F#5""",
        "Em = B5:3 G5:2 E5 | A = C#6:3 A4:2 r",
        "C = E5 G5 C6 E6:3 | D = D6:3 D5:2 r",
    ),
    strain(
        "Bm = F#5 r F5 F#5 r B4 | G = D5:2 B5:3 r | D = A5 r G#5 A5 r D5 | D = F#5:2 D6:3 r",
        "Em = B5:3 E5:3 | C = C6:3 E5:3 | G = D6:3 B5:2 G5 | A = E5:3 A4:2 r",
        "Em = B5:3 E5:3 | G = D6:3 G5:3 | A = E6:5 C#6 | A = A5 E5 C#5 A4:2 r",
    ),
)

# A race by clockwork: the theme's rests are hammered shut. In the second strain he leaves every other bar to the team.
RIVAL = dance(
    strain(
        """D = A4 A4 G#4 A4 A4 D4 | D = F4 F4 F#4 D5:2 r | C = G4 G4 F#4 G4 G4 C4 | C = D#4 D#4 E4 C5:2 r |
        D = F#4 F#4 G4 G#4 G#4 A4 | G = E5:2 E5 D5 D5 B4""",
        "D = A4 A4 F#4 F4 F4 F#4 | A = E4:2 r A3:2 r",
        "D,A = A4 A4 F#4 E4 E4 A3 | D = D4:2 r D5:2 r",
    ),
    strain(
        """G = D5 D5 C#5 D5 D5 G4 | D = A4 r:5 | Em = B4 B4 A#4 B4 B4 E4 | Bm = F#4 r:5 |
        G = D5 D5 C#5 D5 D5 G4 | D = A4 r:5""",
        "Em = E4 F#4 G4 G4 A4 B4 | A = C#5:2 r A4:2 r",
        "C = C4 D4 E4 E4 F#4 G4 | D = F#4:2 r D4:2 r",
    ),
    strain(
        "Bm = B3 F#4 B4 B3 F#4 B4 | G = B3 G4 B4 D5:2 r | D = D4 A4 D5 D4 A4 D5 | D = F4 F4 F#4 D5:2 r",
        "Em = E4 B4 E5 E4 B4 E5 | C = D#4 D#4 E4 C5:2 r | G = D5 B4 G4 D5 B4 G4 | A = A4:2 r A3:2 r",
        "Em = E4 B4 E5 E4 B4 E5 | G = A#4 A#4 B4 G5:2 r | A = A3 A#3 B3 C4 C#4 D4 | A = D#4 E4 F4 F#4 G4 G#4",
    ),
)
# The team answers him with the first bar of the jig.
TEAM = Tune(
    6,
    """G = r:6 | D = D5:2 A4 D5 E5 F#5 | Em = G5:2 r:4 | Bm = B4:2 F#4 B4 C#5 D5 |
    G = G5:2 r:4 | D = D5:2 A4 D5 F#5 A5 | Em = G5:5 r | D = r:6""",
)
