"""The sounds of every round, and of the menus. Whatever has a pitch is in the music's D major."""

import numpy as np
from dsp import Wave, clock, curve, decay, dice, fade, hertz, mix, noise, peaked, room, tone
from instruments import accordion, bell, chime, drum, lute, marimba, recorder, tambourine, wood
from noises import Effects, bubble, caw, puff, run, slide, squelch, yip


def spring() -> Wave:
    t = clock(0.34)
    pitch = curve(t, 147, 294, 392, 440) * (1 + 0.16 * np.sin(2 * np.pi * 19 * t) * decay(t, 0.2))
    return fade(tone(pitch, (1, 0.5, 0.25, 0.1)) * decay(t, 0.2), 0.005, 0.12)


def stroke() -> Wave:
    # The squelch is short and the string long, so that the scale is what one hears.
    return mix(
        (0, 0.35, drum(hertz("D3"), 0.09)),
        (0, 0.95, squelch(0.19)),
        (0, 0.45, bubble(330, 0.06)),
        (0.018, 1, lute(hertz("D4"), 0.24)),
        (0.018, 0.25, marimba(hertz("D5"), 0.3)),
    )


def stroke_perfect() -> Wave:
    # Only octaves and a fifth, which stay in the key on every step of the pentatonic scale.
    sparkle = run(chime, "D5 A5 D6", 0.055, 0.6)
    return mix((0, 1, stroke()), (0.07, 0.6, sparkle), (0.235, 0.3, chime(hertz("D7"), 0.5)))


def cluster_done() -> Wave:
    glugs = [(i * 0.085, 1.0, bubble(p, 0.1)) for i, p in enumerate((220, 270, 247, 350))]
    return mix(*glugs, (0.03, 0.15, squelch(0.3)))


def fall() -> Wave:
    t = clock(0.6)
    pitch = curve(t, 1050, 1175, 930, 700, 510, 370, 294) * (1 + 0.015 * np.sin(50 * t))
    return fade(tone(pitch, (1, 0.1, 0.12)) + 0.1 * noise(t, 900, 2400), 0.03, 0.25)


def round_start() -> Wave:
    return mix(
        (0, 0.5, run(accordion, "A4 D5 F#5", 0.13, 0.1)),
        (0.39, 0.3, fade(run(accordion, "D4 F#5 A5", 0, 0.5), 0.01, 0.3)),
        (0, 0.4, run(drum, "A2 A2 A2 D2", 0.13, 0.2)),
        (0.39, 0.3, chime(hertz("D6"), 0.55)),
    )


def round_won() -> Wave:
    fanfare = mix(
        (0, 0.6, run(accordion, "A4 D5 F#5", 0.1, 0.08)),
        (0.3, 0.36, run(accordion, "D4 F#5 A5", 0, 0.24)),
        (0.6, 0.33, run(accordion, "G4 G5 B5", 0, 0.13)),
        (0.8, 0.33, run(accordion, "A4 E5 C#6", 0, 0.13)),
        (1.0, 0.32, fade(run(accordion, "D3 A4 F#5 D6", 0, 0.7), 0.01, 0.45)),
        *((at, 0.55, drum(hertz("D2"), 0.25)) for at in (0.3, 0.6, 0.8, 1.0)),
        (1.0, 0.2, tambourine(0.4)),
        (1.05, 0.18, run(chime, "D6 F#6 A6 D7", 0.07, 0.45)),
    )
    # Rounding off the drum's peaks makes the win louder than the loss, and a little brassy.
    return room(np.tanh(1.5 * peaked(fanfare)), 0.3, 0.25)


def run_lost() -> Wave:
    """An amen cadence: the day is over, and nobody is to blame."""
    amen = mix(
        (0, 0.45, run(recorder, "A5 G5 E5", 0.26, 0.24)),
        (0.26, 0.3, run(lute, "G3 B3 D4", 0.03, 0.4)),
        (0.78, 0.45, fade(recorder(hertz("F#5"), 0.7), 0.01, 0.5)),
        (0.78, 0.3, run(lute, "D3 A3 D4", 0.04, 0.6)),
    )
    return room(amen, 0.3, 0.2)


def firework() -> Wave:
    # The bang comes first, to land on the frame where the sparks appear.
    times = np.sort(dice("firework").uniform(0.12, 0.6, 14))
    crackle = [(at, 1.1 * (0.85 - at), puff(0.025, 1500 + 900 * at, 4000)) for at in times]
    return mix((0, 0.8, drum(80, 0.35)), (0, 1, puff(0.45, 120, 900)), *crackle)


def effects() -> Effects:
    rustle = [
        (i * 0.07, g, puff(0.11, 1100 + 150 * i, 3400)) for i, g in enumerate((0.7, 1, 0.6, 0.9))
    ]
    return {
        "join": (
            0.42,
            mix(
                (0, 1, run(lute, "D4 A4 D5", 0.065, 0.15)), (0.195, 0.9, chime(hertz("F#5"), 0.35))
            ),
        ),
        "leave": (0.3, run(lute, "D5 A4 D4", 0.08, 0.1)),
        "jump": (0.16, slide(0.11, 294, 370, 490, 587)),
        "land": (0.2, mix((0, 1, drum(165, 0.09)), (0, 0.6, puff(0.07, 300, 1200)))),
        "bud": (0.14, mix((0, 0.6, bubble(520, 0.05)), (0.04, 1, marimba(hertz("A5"), 0.16)))),
        "ripen": (0.3, mix((0, 1, bubble(440, 0.06)), (0.04, 0.6, run(chime, "A5 D6", 0.06, 0.3)))),
        "pick": (
            0.36,
            mix((0, 0.6, puff(0.03, 1200, 3500)), (0.01, 1, run(marimba, "F#5 A5", 0.055, 0.16))),
        ),
        "load": (
            0.44,
            mix(
                (0, 1, wood(147, 0.18)),
                (0.02, 0.5, squelch(0.12)),
                (0.07, 0.8, run(marimba, "A4 D5", 0.07, 0.2)),
            ),
        ),
        "vat_full": (
            0.26,
            mix((0, 1, marimba(hertz("D4"), 0.13)), (0.1, 0.8, marimba(hertz("B3"), 0.18))),
        ),
        "stroke": (0.44, stroke()),
        "stroke_perfect": (0.53, stroke_perfect()),
        "stroke_dry": (
            0.38,
            mix(
                (0, 1, wood(262, 0.16)),
                (0, 0.4, puff(0.03, 500, 2000)),
                (0.05, 0.3, wood(392, 0.08)),
            ),
        ),
        "cluster_done": (0.4, cluster_done()),
        "fox_peek": (
            0.34,
            mix((0, 0.7, yip(0.08, 620, 900, 760)), (0.13, 1, yip(0.17, 640, 720, 1000, 1120))),
        ),
        "fox_tug": (0.34, mix(*rustle)),
        "fox_grab": (
            0.38,
            mix(
                (0, 0.9, wood(660, 0.05)),
                (0, 0.7, puff(0.09, 900, 3000)),
                (0.05, 0.7, yip(0.07, 560, 700, 600)),
                (0.14, 0.7, yip(0.09, 480, 600, 440)),
            ),
        ),
        "fox_scared": (
            0.37,
            mix(
                (0, 1, yip(0.16, 600, 1350, 1250, 900)),
                (0.17, 0.6, yip(0.08, 900, 1150, 850)),
                (0.27, 0.35, yip(0.08, 800, 1000, 700)),
            ),
        ),
        "fox_escape": (
            0.22,
            mix(
                (0, 1, run(recorder, "A5 F#5 B5 A5", 0.1, 0.065)),
                (0.4, 1, slide(0.25, 740, 740, 660, 494)),
            ),
        ),
        "raven_caw": (
            0.36,
            mix((0, 1, caw(0.2, 380, 470, 440, 370)), (0.27, 0.8, caw(0.24, 370, 450, 410, 330))),
        ),
        "raven_dive": (
            0.2,
            mix((0, 1, slide(0.4, 1760, 1480, 1100, 740)), (0.1, 0.7, puff(0.3, 900, 3000))),
        ),
        "raven_scared": (0.37, mix((0, 1, caw(0.17, 480, 760, 700)), (0.12, 0.5, mix(*rustle)))),
        "spring": (0.3, spring()),
        "wind_up": (
            0.3,
            mix(
                *((i * 0.045, 0.8, wood(520 + 50 * i, 0.03)) for i in range(6)),
                (0.28, 0.7, chime(hertz("A5"), 0.2)),
            ),
        ),
        "drop": (
            0.28,
            mix((0, 0.7, slide(0.12, 660, 470, 330)), (0.1, 1, marimba(hertz("D4"), 0.14))),
        ),
        "splat": (0.36, mix((0, 0.7, drum(110, 0.1)), (0, 1, squelch(0.22)))),
        "fall": (0.16, fall()),
        "warning": (0.52, run(bell, "A4 A4", 0.45, 1.5)),
        "round_start": (0.48, round_start()),
        "round_won": (0.52, round_won()),
        "run_lost": (0.24, run_lost()),
        "award": (
            0.4,
            mix(
                (0, 0.7, run(lute, "D4 A4", 0.02, 0.3)),
                (0, 1, run(chime, "F#5 A5 D6 F#6", 0.065, 0.45)),
            ),
        ),
        "firework": (0.42, firework()),
        "menu_move": (0.22, marimba(hertz("A4"), 0.08)),
        "menu_pick": (0.3, run(marimba, "D5 A5", 0.06, 0.17)),
        "menu_back": (0.25, run(marimba, "A4 D4", 0.06, 0.15)),
    }
