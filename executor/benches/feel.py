"""Measures what `vineguard bench` cannot see from inside. docs/dev/speed.md has the methods."""

import argparse
import os
import random
import signal
import statistics
import time
from pathlib import Path

import numpy as np
from rig import RATE, Rig

BUSY_ROUND = "--screen play --bots 4 --phase 6 --seed 1"
JUMPS = 20
# Music is never exactly silent for this long.
GAP_SAMPLES = RATE // 1000


def latency(rig: Rig, program: str) -> str:
    rig.play(program, "", music_volume=0, effects_volume=10)
    return jumps(rig)


def web_latency(rig: Rig, program: str) -> str:
    rig.browse(Path(program), "", music_volume=0, effects_volume=10)
    return jumps(rig)


def jumps(rig: Rig) -> str:
    """From the start of an xdotool key press to the first of the jump's sound."""
    rig.run("xdotool key Down sleep 2")
    delays = []
    for _ in range(3 * JUMPS):
        # Uneven, so that presses fall all over a tick and a block.
        time.sleep(random.uniform(0.3, 0.4))
        pressed = time.monotonic()
        rig.run("xdotool keydown Up sleep 0.05 keyup Up sleep 1.2")
        heard, early = rig.first_sound_after(pressed), rig.first_sound_after(pressed - 0.2)
        if heard is None:
            raise SystemExit("a jump was silent")
        # The lobby has sounds of its own, and a jump made during one cannot be timed.
        if heard == early:
            delays.append((heard - pressed) * 1000)
        if len(delays) == JUMPS:
            return f"{statistics.median(delays):.0f} ms ({min(delays):.0f} to {max(delays):.0f})"
    raise SystemExit("too few jumps were made in silence")


def gaps_heard(rig: Rig) -> int:
    silent = np.concatenate([[1], *(block for _, block in rig.heard), [1]]) == 0
    edges = np.flatnonzero(np.diff(silent))
    rig.heard.clear()
    return int(np.sum(edges[1::2] - edges[::2] >= GAP_SAMPLES))


def gaps(rig: Rig, program: str) -> str:
    game = rig.play(program, BUSY_ROUND, music_volume=10, cannot_lose=True)
    return f"{listen(rig, game.pid)}; from phase 6 to {rig.state['phase']}"


def web_gaps(rig: Rig, program: str) -> str:
    query = BUSY_ROUND.removeprefix("--").replace(" --", "&").replace(" ", "=")
    browser = rig.browse(Path(program), query, music_volume=10, cannot_lose=True)
    # A page is silent until a key is pressed. This one takes no seat.
    rig.run("xdotool key x sleep 5")
    return listen(rig, browser.pid)


def listen(rig: Rig, group: int) -> str:
    """Silences in five minutes. Then the game is frozen for a moment, to show that one would be heard."""
    rig.heard.clear()
    time.sleep(300)
    in_play = gaps_heard(rig)
    for order in (signal.SIGSTOP, signal.SIGCONT):
        os.killpg(group, order)
        time.sleep(0.3)
    return f"{in_play} in five minutes; {gaps_heard(rig)} when frozen"


def unplugged(rig: Rig, program: str) -> str:
    """From a lost sound server's return to the first sound."""
    rig.play(program, BUSY_ROUND)
    rig.unplug()
    time.sleep(5)
    rig.plug_in()
    back = time.monotonic()
    time.sleep(10)
    heard = rig.first_sound_after(back)
    return "still silent after 10 s" if heard is None else f"sound again after {heard - back:.1f} s"


def share_of_a_core(pid: int) -> str:
    def used_s() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used_s()
    time.sleep(10)
    return f"{(used_s() - before) / 10:.1%}"


def rest(rig: Rig, program: str) -> str:
    """Processor time over ten seconds each, with the sound on."""
    game = rig.play(program, BUSY_ROUND)
    playing = share_of_a_core(game.pid)
    rig.run("xdotool search --name ^Vineguard$ windowminimize --sync sleep 1")
    return f"{playing} of a core in play, {share_of_a_core(game.pid)} minimised"


def main() -> None:
    measures = {measure.__name__: measure for measure in (latency, gaps, unplugged, rest)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the vineguard program, or the folder of a built site")
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    flags = parser.parse_args()
    if Path(flags.program).is_dir():
        measures = {"latency": web_latency, "gaps": web_gaps}
    for name in filter(measures.__contains__, flags.only):
        with Rig() as rig:
            print(f"{name}: {measures[name](rig, flags.program)}", flush=True)


if __name__ == "__main__":
    main()
