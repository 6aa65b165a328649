"""Follows docs/dev/adding-a-creature.md in a copy of the project, and runs the tests after each step.

The page is the only source. A block that follows "the file `PATH`:" is that file, and a diff block adds lines.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
COPY = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "walk-through"
FILES = ["Cargo.toml", "Cargo.lock", "rustfmt.toml", "LICENSE-ESV"]
PARTS = [*FILES, "data", "editor", "executor", "executor-wasm", "game"]
MOST_CHANGED_FILES = 8

NEW_FILE = re.compile(r"the\sfile\s`([^`]+)`:\n\n```\w+\n(.*?)^```", re.DOTALL | re.MULTILINE)
DIFF = re.compile(r"^```diff\n(.*?)^```", re.DOTALL | re.MULTILINE)
TEST_COMMAND = re.compile(r"^\./run cargo test --lib (\w+)$", re.MULTILINE)

# Cargo names what it builds after these settings, so the copy shares the engine and overwrites nothing of the game's.
CARGO_TEST = ["cargo", "test", "--locked", "--lib", "--config", "profile.dev.package.vineguard-game.opt-level=0"]
# Clippy lints as it compiles, and the second step compiles only what it changed.
SETTINGS = {"RUSTC_WORKSPACE_WRAPPER": "clippy-driver", "CARGO_INCREMENTAL": "1"}


def copy_the_project() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    COPY.mkdir(parents=True)
    for part in PARTS:
        if (ROOT / part).is_dir():
            shutil.copytree(ROOT / part, COPY / part, ignore=shutil.ignore_patterns("node_modules", "dist", ".*"))
        else:
            shutil.copy2(ROOT / part, COPY)
    append("Cargo.toml", '[workspace.lints.rust.warnings]\nlevel = "deny"')


def append(path: str, text: str) -> None:
    with (COPY / path).open("a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")


def add_line(path: str, above: str, line: str) -> None:
    lines = (COPY / path).read_text(encoding="utf-8").splitlines()
    if (found := lines.count(above)) != 1:
        sys.exit(f"The walk-through needs this line once in {path}, and it is there {found} times:\n{above}")
    lines.insert(lines.index(above) + 1, line)
    (COPY / path).write_text("\n".join(lines) + "\n", encoding="utf-8")


def apply(diff: str) -> None:
    path = above = ""
    for line in diff.splitlines():
        if line.startswith("@@"):
            path = line.strip("@ ")
        elif line.startswith("+"):
            add_line(path, above, line[1:])
        above = line[1:]


def bake(module: str) -> None:
    """Baking every sprite is slow, and the tests need only the new names."""
    subprocess.run([sys.executable, "editor/art/bake.py", module, "--out", "baked"], cwd=COPY, check=True)
    index = COPY / "data/art/atlas.json"
    atlas = json.loads(index.read_bytes())
    atlas["sprites"].update(json.loads((COPY / "baked/atlas.json").read_bytes())["sprites"])
    index.write_text(json.dumps(atlas))


def follow(step: str) -> None:
    if (changed := step.count("\n@@ ")) > MOST_CHANGED_FILES:
        sys.exit(f"A step changes {changed} existing files, and a newcomer may cost {MOST_CHANGED_FILES}.")
    for path, text in NEW_FILE.findall(step):
        (COPY / path).write_text(text, encoding="utf-8")
        if path.endswith(".py"):
            bake(Path(path).stem)
    for diff in DIFF.findall(step):
        apply(diff)


def add_script(source: Path, name: str) -> None:
    shutil.copy(source, COPY / f"game/src/scripts/{name}.rs")
    append("game/src/scripts/mod.rs", f"#[cfg(test)]\npub mod {name};")


def test(names: list[str]) -> None:
    command = [*CARGO_TEST, "--", "--nocapture", *names]
    done = subprocess.run(command, cwd=COPY, env=os.environ | SETTINGS, stdout=subprocess.PIPE, text=True)
    print(done.stdout, flush=True)
    if done.returncode != 0 or not all(f"::{name}::" in done.stdout for name in names):
        sys.exit(f"The walk-through fails at {names[0]}. What it made is in {COPY}.")


def main() -> None:
    page = (ROOT / "docs/dev/adding-a-creature.md").read_text(encoding="utf-8")
    if any((ROOT / path).exists() for path, _ in NEW_FILE.findall(page)):
        print("The walk-through has been followed in this project, so it is not followed again.")
        return
    _, hedgehog, rabbit, bell = page.split("\n## Step ")
    copy_the_project()
    follow(hedgehog)
    test(TEST_COMMAND.findall(hedgehog))
    follow(rabbit)
    follow(bell)
    add_script(HERE / "in_a_level.rs", "in_a_level")
    test([*TEST_COMMAND.findall(rabbit + bell), "in_a_level"])
    subprocess.run(["cargo", "fmt", "--package", "vineguard-game", "--check"], cwd=COPY, check=True)


if __name__ == "__main__":
    main()
