"""A screen and a loudspeaker of our own, for timing the real game from outside."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
# Of 32,768. The null sink adds no noise of its own.
AUDIBLE = 50
CHROMIUM_FLAGS = (
    "--no-sandbox --test-type --no-first-run --disable-background-networking --disable-component-update "
    "--use-angle=swiftshader --enable-unsafe-swiftshader --window-size=640,390"
)


class Rig(ExitStack):
    """Whatever it starts ends with it."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        self.env |= {"VINEGUARD_HOME": str(self.folder), "PULSE_SERVER": f"unix:{self.folder}/pulse.socket"}
        self.state: dict[str, Any] = {}
        # When each block of sound arrived, and its samples.
        self.heard: list[tuple[float, NDArray[np.int16]]] = []
        (self.folder / ".asoundrc").write_text("pcm.!default { type pulse }")
        self.env["DISPLAY"] = ":" + first_line(self.start("Xvfb -displayfd 1 -noreset -screen 0 1600x1000x24"))
        self.start("openbox")
        self.plug_in()

    def start(self, command: str, *more: str) -> subprocess.Popen[bytes]:
        words = [*command.split(), *more]
        # In a group of its own, so that a browser can be frozen with all of its helpers.
        process = subprocess.Popen(
            words, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0, start_new_session=True
        )
        self.callback(process.wait)
        self.callback(process.terminate)
        return process

    def run(self, command: str) -> bool:
        return subprocess.run(command.split(), env=self.env, capture_output=True, check=False).returncode == 0

    def plug_in(self) -> None:
        """A null sink keeps real time with no sound card."""
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/pulse.socket"
        self.speaker = self.start("pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L", socket)
        while not self.run("pactl info"):
            time.sleep(0.1)
        ear = self.start(f"parec -d null.monitor --latency-msec=5 --rate={RATE} --channels=1 --format=s16le")
        threading.Thread(target=self._listen, args=[ear], daemon=True).start()

    def unplug(self) -> None:
        self.speaker.terminate()
        self.speaker.wait()

    def play(self, program: str, flags: str, **settings: object) -> subprocess.Popen[bytes]:
        """Opens the game, and returns once it is running and has the keyboard."""
        (self.folder / "settings.json").write_text(json.dumps({"version": 1, **settings}))
        game = self.start(f"{program} --print-state {flags}")
        self.state = json.loads(first_line(game))
        threading.Thread(target=self._watch, args=[game], daemon=True).start()
        self.run("xdotool search --sync --name ^Vineguard$ windowactivate --sync")
        time.sleep(5)
        return game

    def browse(self, site: Path, query: str, **settings: object) -> subprocess.Popen[bytes]:
        """Opens the site in Chromium, and returns once the game is running and has the keyboard."""
        served = shutil.copytree(site, self.folder / "site")
        stored = json.dumps(json.dumps({"version": 1, **settings}))
        script = f'localStorage.setItem("vineguard/settings.json", {stored}); location.replace(".?{query}")'
        (served / "begin.html").write_text(f"<script>{script}</script>")
        server = self.start(f"{sys.executable} -u -m http.server 0 --bind 127.0.0.1 --directory {served}")
        address = first_line(server).partition("(")[2].partition(")")[0]
        profile = self.folder / "profile"
        browser = self.start(f"chromium {CHROMIUM_FLAGS} --user-data-dir={profile} --app={address}begin.html")
        self.run("xdotool search --sync --name ^Vineguard$ windowactivate --sync")
        time.sleep(20)
        return browser

    def first_sound_after(self, moment: float) -> float | None:
        return next((at for at, block in self.heard if at > moment and block.max() > AUDIBLE), None)

    def _listen(self, ear: subprocess.Popen[bytes]) -> None:
        assert ear.stdout
        while block := ear.stdout.read(65_536):
            self.heard.append((time.monotonic(), np.frombuffer(block, np.int16)))

    def _watch(self, game: subprocess.Popen[bytes]) -> None:
        assert game.stdout
        for line in open(game.stdout.fileno(), "rb", closefd=False):
            self.state = json.loads(line)


def first_line(process: subprocess.Popen[bytes]) -> str:
    assert process.stdout
    return process.stdout.readline().decode().strip()
