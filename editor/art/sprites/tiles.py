"""The sheet that the tile brush paints from: scenery from the other modules, laid out on a grid."""

from palette import CLEAR
from PIL import Image
from sprite import Sprite

from sprites import props_farm, props_festival, props_plants, terrain

TILE = 16
SIZE = (12 * TILE, 4 * TILE)

# Each sprite's top left corner on the sheet. Levels store a tile by its place here, so never move one.
PLACES = {
    "fence": (0, 0),
    "grass": (64, 10),
    "basket": (160, 4),
    "post": (181, -48),
    "bunting": (0, 16),
    "lavender": (67, 17),
    "poppies": (100, 19),
    "post_brace": (147, 16),
    "lanterns": (0, 32),
    "bush": (70, 45),
    "ivy": (115, 32),
    "barrel": (144, 45),
    "amphora": (162, 46),
}


def sprites() -> list[Sprite]:
    modules = (terrain, props_farm, props_festival, props_plants)
    drawn = {sprite.name: sprite.frames[0] for module in modules for sprite in module.sprites()}
    sheets: list[Sprite] = []
    for look in ("", "@6"):
        sheet = Image.new("RGBA", SIZE, CLEAR)
        for name, corner in PLACES.items():
            picture = drawn.get(name + look, drawn[name])
            sheet.paste(picture, corner, picture)
        sheets.append(Sprite("tiles" + look, [sheet], anchor=(0, 0)))
    return sheets
