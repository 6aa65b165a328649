"""What the landscapes share: a strip of sky, and land that is coloured by the hour."""

from scenery_tools import Canvas, dither
from sprite import Sprite, at_hour

# Each band is a colour and the row where it gives way to the next.
Bands = list[tuple[str, int]]


def sky_strip(bands: Bands) -> Canvas:
    """Repeated across the screen, it takes a fortieth of the atlas room of a whole sky."""
    strip = Canvas(16, 200)
    for x in range(16):
        for y in range(200):
            shown = (c for c, end in bands if not dither(x, y, round((y - end) / 5 + 2) / 4))
            strip.put(x, y, next(shown))
    return strip


def skies(name: str, hours: dict[int, Bands]) -> list[Sprite]:
    return [
        Sprite(at_hour(name, hour), [sky_strip(bands).image()]) for hour, bands in hours.items()
    ]


def coloured(name: str, land: Canvas, tones: dict[str, str], top: int) -> list[Sprite]:
    """Land painted in named tones, by day, at sunset and at dusk. Rows above `top` are left out."""
    found: list[Sprite] = []
    for look, hour in enumerate((1, 5, 6)):
        picture = Canvas(land.width, land.height)
        picture.ink = {at: tones[tone][look] for at, tone in land.ink.items()}
        image = picture.image().crop((0, top, land.width, land.height))
        found.append(Sprite(at_hour(name, hour), [image]))
    return found


def stencil(land: Canvas, left: int, base: int, plan: str, tones: dict[str, str]) -> None:
    """Stamps a grid whose letters stand for tones."""
    drawn = Canvas.of(plan)
    for (x, y), letter in drawn.ink.items():
        land.put(left + x, base - drawn.height + y, tones[letter])
