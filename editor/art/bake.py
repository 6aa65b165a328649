"""Packs every module in sprites/ into data/art/atlas.png, its pages and atlas.json. Needs Pillow."""

import argparse
import importlib
import json
from collections import Counter
from pathlib import Path

from lettering_tools import layered
from packing import Page
from palette import CLEAR, COLOURS
from PIL import Image
from sprite import Sprite

HERE = Path(__file__).parent
GAMES_ART = HERE.resolve().parent.parent / "data" / "art"
WIDTH = 2048
MOST_HEIGHT = 2048
SCREEN_WIDTH = 640


def collect(modules: list[str]) -> list[Sprite]:
    found: list[Sprite] = []
    for name in modules:
        found += importlib.import_module(f"sprites.{name}").sprites()
    return found


def pack(sprites: list[Sprite]) -> tuple[Image.Image, dict[str, dict[str, object]]]:
    """Lays each sprite's frames side by side, tallest first. Sprites that look alike share a place."""
    index: dict[str, dict[str, object]] = {}
    atlas = Image.new("RGBA", (WIDTH, MOST_HEIGHT), CLEAR)
    page, right, bottom = Page(WIDTH, MOST_HEIGHT), 0, 0
    places: dict[tuple[int, bytes], tuple[int, int]] = {}
    for sprite in sorted(sprites, key=bulk):
        w, h = sprite.frames[0].size
        if any(frame.size != (w, h) for frame in sprite.frames):
            raise SystemExit(f"{sprite.name} has frames of different sizes")
        frames = ((frame, number * w, 0) for number, frame in enumerate(sprite.frames))
        row = layered((w * len(sprite.frames), h), *frames)
        look = (h, row.tobytes())
        place = places.get(look) or page.take(*row.size, row.getbbox() or (0, 0, *row.size))
        if place is None:
            raise SystemExit(f"{sprite.name} does not fit in the atlas")
        places[look] = place
        atlas.paste(row, place)
        right, bottom = max(right, place[0] + row.width), max(bottom, place[1] + h)
        index[sprite.name] = {
            "at": list(place),
            "size": [w, h],
            "frames": len(sprite.frames),
            "anchor": sprite.anchor or (w // 2, h),
            "fps": sprite.fps,
            "border": sprite.border or (0, 0, 0, 0),
        }
    return atlas.crop((0, 0, right, bottom)), index


def page_of(sprite: Sprite) -> str | None:
    is_a_backdrop = sprite.frames[0].width == SCREEN_WIDTH
    return sprite.page or (sprite.name.split("@")[0] if is_a_backdrop else None)


def bulk(sprite: Sprite) -> tuple[int, int, str]:
    width, height = sprite.frames[0].size
    return -height, -width * len(sprite.frames), sprite.name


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
    parser.add_argument("--out", type=Path, default=GAMES_ART)
    args = parser.parse_args()
    if args.modules and args.out.resolve() == GAMES_ART:
        parser.error("a preview would replace the whole atlas; give it a folder with --out")
    everything = sorted(path.stem for path in (HERE / "sprites").glob("*.py"))
    sprites = collect(args.modules or everything)
    if twice := [name for name, count in Counter(sprite.name for sprite in sprites).items() if count > 1]:
        raise SystemExit(f"{twice[0]} is drawn twice")
    args.out.mkdir(parents=True, exist_ok=True)
    index: dict[str, dict[str, object]] = {}
    for page in {page_of(sprite) for sprite in sprites}:
        picture, places = pack([sprite for sprite in sprites if page_of(sprite) == page])
        save_indexed(picture, args.out / (f"page_{page}.png" if page else "atlas.png"))
        index |= {name: place | ({"page": page} if page else {}) for name, place in places.items()}
    for sky in (sprite for sprite in sprites if sprite.night):
        index[sky.name]["night"] = True
    for figure in (sprite for sprite in sprites if sprite.hat):
        index[figure.name]["hat"] = figure.hat
    for sprite in sprites:
        # The editor's tile palette needs the sheet as a picture of its own.
        if sprite.name == "tiles":
            save_indexed(sprite.frames[0], args.out / "tiles.png")
    palette = [list(colour[:3]) for colour in COLOURS.values()]
    rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(index[name])}" for name in sorted(index))
    (args.out / "atlas.json").write_text(f'{{\n"palette": {palette},\n"sprites": {{\n{rows}\n}}\n}}\n')


if __name__ == "__main__":
    main()
