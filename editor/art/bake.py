"""Packs every module in sprites/ into data/art/atlas.png and atlas.json. Needs Pillow."""

import argparse
import importlib
import json
from pathlib import Path

from lettering_tools import layered
from palette import CLEAR, COLOURS
from PIL import Image
from sprite import Sprite

HERE = Path(__file__).parent
WIDTH = 2048


def collect(modules: list[str]) -> list[Sprite]:
    found: list[Sprite] = []
    for name in modules:
        found += importlib.import_module(f"sprites.{name}").sprites()
    return found


def lowest_gap(skyline: list[int], length: int) -> tuple[int, int]:
    """The place nearest the top for a strip, given how far down each column is filled."""
    steps = [x for x in range(WIDTH - length + 1) if x == 0 or skyline[x] != skyline[x - 1]]
    y, x = min((max(skyline[x : x + length]), x) for x in steps)
    return x, y


def pack(sprites: list[Sprite]) -> tuple[Image.Image, dict[str, dict[str, object]]]:
    """Lays each sprite's frames side by side, tallest first, as near the top as they fit."""
    index: dict[str, dict[str, object]] = {}
    atlas = Image.new("RGBA", (WIDTH, WIDTH), CLEAR)
    skyline = [0] * WIDTH
    for sprite in sorted(sprites, key=lambda s: (-s.frames[0].height, s.name)):
        w, h = sprite.frames[0].size
        length = w * len(sprite.frames)
        if sprite.name in index:
            raise SystemExit(f"{sprite.name} is drawn twice")
        if any(frame.size != (w, h) for frame in sprite.frames):
            raise SystemExit(f"{sprite.name} has frames of different sizes")
        x, y = lowest_gap(skyline, length) if length <= WIDTH else (0, WIDTH)
        if y + h > WIDTH:
            raise SystemExit(f"{sprite.name} does not fit in the atlas")
        for number, frame in enumerate(sprite.frames):
            atlas.paste(frame, (x + number * w, y), frame)
        index[sprite.name] = {
            "at": [x, y],
            "size": [w, h],
            "frames": len(sprite.frames),
            "anchor": sprite.anchor or (w // 2, h),
            "fps": sprite.fps,
            "border": sprite.border or (0, 0, 0, 0),
        }
        skyline[x : x + length] = [y + h] * length
    return atlas.crop((0, 0, WIDTH, max(skyline))), index


def save_indexed(image: Image.Image, path: Path) -> None:
    """Stores exactly the colours in use, which is far smaller than RGBA and loses nothing."""
    data = layered(image.size, (image, 0, 0)).tobytes()
    pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
    colours = {colour: index for index, colour in enumerate(sorted(set(pixels)))}
    indexed = Image.frombytes("P", image.size, bytes(colours[pixel] for pixel in pixels))
    indexed.putpalette(b"".join(colour[:3] for colour in colours))
    if bytes(4) in colours:
        indexed.info["transparency"] = colours[bytes(4)]
    indexed.save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help="bake only these, for a preview")
    parser.add_argument("--out", type=Path, default=HERE.parent.parent / "data" / "art")
    args = parser.parse_args()
    everything = sorted(path.stem for path in (HERE / "sprites").glob("*.py"))
    sprites = collect(args.modules or everything)
    atlas, index = pack(sprites)
    args.out.mkdir(parents=True, exist_ok=True)
    save_indexed(atlas, args.out / "atlas.png")
    for sprite in sprites:
        # The editor's tile palette needs the sheet as a picture of its own.
        if sprite.name == "tiles":
            save_indexed(sprite.frames[0], args.out / "tiles.png")
    palette = [list(colour[:3]) for colour in COLOURS.values()]
    rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(index[name])}" for name in sorted(index))
    head = f'"size": {list(atlas.size)},\n"palette": {palette}'
    (args.out / "atlas.json").write_text(f'{{\n{head},\n"sprites": {{\n{rows}\n}}\n}}\n')


if __name__ == "__main__":
    main()
