"""Synthesises the music and effects into data/audio/. Needs numpy and vorbis-tools."""

import argparse
from pathlib import Path

import numpy as np
from act_effects import act_effects
from chase_effects import chase_effects
from dsp import RATE, Wave, band, fade, peaked, rms
from effects import effects
from happenings import happenings
from music import MUSIC
from russet import RUSSET
from russet_effects import russet_effects
from seasons import SEASONS
from vorbis import decode, encode, untrimmed_length
from year_effects import year_effects

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "audio"
BUDGET = 1_514_000
# Kilohertz kept of each piece; the darker ones give their bytes to the jig.
TREBLE = {"music_title": 5.5, "music_danger": 2.8, "music_evening": 4.0}
TREBLE |= {"music_spring": 5.0, "music_summer": 5.0, "music_autumn": 5.0, "music_finale": 5.0}
TREBLE |= dict.fromkeys(RUSSET, 5.0)


def require(condition: bool, problem: str) -> None:
    if not condition:
        raise SystemExit(problem)


def save(name: str, ogg: bytes, ceiling: float) -> None:
    """Judges the decoded file, since the codec moves peaks and smears the ends."""
    heard = decode(ogg)
    peak, ends = np.abs(heard).max(), max(abs(heard[0]), abs(heard[-1]))
    print(
        f"{name:15} {len(heard) / RATE:5.2f} s {len(ogg):6} bytes",
        f"peak {peak:.2f} rms {rms(heard):.3f} ends {ends:.4f}",
    )
    require(peak <= ceiling, f"{name} peaks above {ceiling}")
    require(ends < 0.01, f"{name} would click at its start or end")
    (OUTPUT / f"{name}.ogg").write_bytes(ogg)


def bake_loop(name: str, wave: Wave) -> None:
    # At this quality every block adds 512 samples, so a loop can end exactly on one.
    ogg = encode(wave, -1, TREBLE.get(name, 7))
    require(untrimmed_length(ogg) == len(wave), f"{name} does not end on a block boundary")
    save(name, ogg, 0.5)


def bake_effect(name: str, peak: float, wave: Wave) -> None:
    wave = peaked(fade(band(wave, 60, 7000), 0.002, 0.015), peak)
    # The codec smears an attack backwards; find the shortest lead-in that still starts silent.
    for lead in range(32, 513, 32):
        ogg = encode(np.pad(wave, (lead, 256)), 1, 7)
        if np.abs(decode(ogg)[:4]).max() < 0.001:
            break
    save(name, ogg, 0.6)


def main() -> None:
    sounds = effects() | happenings() | year_effects() | chase_effects() | act_effects() | russet_effects()
    pieces = MUSIC | SEASONS | RUSSET
    known = [*pieces, *sounds]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the sounds to bake (default: all)")
    names: list[str] = parser.parse_args().names or known
    for name in names:
        require(name in known, f"there is no sound called {name}; choose from {', '.join(known)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names:
        if name in pieces:
            bake_loop(name, pieces[name]())
        else:
            bake_effect(name, *sounds[name])
    total = sum(path.stat().st_size for path in OUTPUT.glob("*.ogg"))
    print(f"{total} of {BUDGET} bytes")
    require(total <= BUDGET, "the audio is over its budget")


if __name__ == "__main__":
    main()
