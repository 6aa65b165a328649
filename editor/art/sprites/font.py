"""The two fonts, in white for the game to tint.

A sheet is blocks of glyphs side by side. Each block starts with the height of its first row above
the baseline, then names its characters, as themselves or as hex code points.
"""

import unicodedata
from pathlib import Path

from lettering_tools import draw
from sprite import Sprite, strip

# Inked pixels, with y counted down from the baseline, so that a capital's are all negative.
Ink = frozenset[tuple[int, int]]
Glyph = tuple[int, Ink]

# Each pair is a character and the one that it looks like.
TWINS = (
    "\u00a0 ", "\u00ad-", "ĐÐ",
    *"ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κĸ μµ νv οo".split(),
    *"АA ВB ГΓ ЕE КK МM НH ОO ПΠ РP СC ТT ФΦ ХX ІI аa еe кĸ оo рp сc уy хx іi ЈJ јj ЅS ѕs".split(),
)  # fmt: skip
PAIRS = {"Ĳ": "IJ", "ĳ": "ij", "ŀ": "l·", "ŉ": "’n"}
LONE_ACCENTS = {"¨": "\u0308", "¯": "\u0304", "´": "\u0301", "¸": "\u0327"}
COMMA, CEDILLA, OGONEK = "\u0326", "\u0327", "\u0328"
TONOS = "\u0384"
DOTLESS = {"i": "ı", "і": "ı", "j": "ȷ"}
# Letters whose accents Unicode spells in a way that would not fit or is not how they are written.
SPELLINGS = {"ģ": "g\u0312", "ΐ": "ι\u0344", "ΰ": "υ\u0344"}

# The game writes nothing with these, but a level may show any sprite by its name.
HEX_DIGITS = """
WWW .W. WW. WW. W.W WWW .WW WWW WWW WWW .W. WW. .WW WW. WWW WWW
W.W WW. ..W ..W W.W W.. W.. ..W W.W W.W W.W W.W W.. W.W W.. W..
W.W .W. .W. .W. WWW WW. WWW .W. WWW WWW WWW WW. W.. W.W WW. WW.
W.W .W. W.. ..W ..W ..W W.W .W. W.W ..W W.W W.W W.. W.W W.. W..
WWW WWW WWW WW. ..W WW. WWW .W. WWW WW. W.W WW. .WW WW. WWW W..
"""


def read(sheet: str) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    text = (Path(__file__).parent / sheet).read_text(encoding="utf-8")
    for block in text.split("\n\n"):
        lines = [line.split() for line in block.splitlines() if not line.startswith(";")]
        if not lines:
            continue
        (top, *names), *rows = lines
        for name, cells in zip(names, zip(*rows, strict=True), strict=True):
            if len(set(map(len, cells))) != 1:
                raise ValueError(f"{sheet}: the rows of {name} differ in width")
            ink = frozenset(
                (x, y - int(top))
                for y, row in enumerate(cells)
                for x, cell in enumerate(row)
                if cell == "#"
            )
            glyphs[name if len(name) == 1 else chr(int(name, 16))] = (len(cells[0]), ink)
    return glyphs


def moved(ink: Ink, dx: int, dy: int) -> Ink:
    return frozenset((x + dx, y + dy) for x, y in ink)


def beside(left: Glyph, right: Glyph) -> Glyph:
    return left[0] + 1 + right[0], left[1] | moved(right[1], left[0] + 1, 0)


def centred(mark: Glyph, width: int) -> Glyph:
    """Doubles a symmetrical accent's middle column when that centres it on its letter."""
    span, ink = mark
    symmetrical = ink == {(span - 1 - x, y) for x, y in ink}
    if not symmetrical or span % 2 == 0 or width % 2 or span == 1:
        return mark
    left = frozenset((x, y) for x, y in ink if x <= span // 2)
    return span + 1, left | {(span - x, y) for x, y in left}


def accented(base: Glyph, accent: str, mark: Glyph) -> Glyph:
    width, ink = base
    span, dots = centred(mark, width)
    x = (width - span + (accent != "\u0300")) // 2
    if accent in (COMMA, CEDILLA, OGONEK):
        x = width - span if accent == OGONEK else (width - span) // 2
        dots = moved(dots, x, (accent == COMMA) - min(y for _, y in dots))
    else:
        dots = moved(dots, x, min(y for _, y in ink) - 1)
    overhang = max(0, -x)
    return max(width, span), moved(ink | dots, overhang, 0)


def compose(glyphs: dict[str, Glyph], wanted: str) -> None:
    for character in wanted:
        spelling = SPELLINGS.get(character) or unicodedata.normalize("NFD", character)
        if character in glyphs or len(spelling) != 2:
            continue
        letter, accent = spelling[0], spelling[1]
        if accent != OGONEK:
            letter = DOTLESS.get(letter, letter)
        if accent == "\u0301" and "Α" <= letter <= "Ω":
            # A Greek capital wears its tonos at its shoulder.
            glyphs[character] = beside(glyphs[TONOS], glyphs[letter])
        else:
            glyphs[character] = accented(glyphs[letter], accent, glyphs[accent])


def between(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def letters(name: str) -> dict[str, Glyph]:
    """Both fonts have the same letters, so that no word mixes two sizes."""
    sheets = f"font_{name}.txt", f"font_{name}_greek_cyrillic.txt"
    glyphs = {character: glyph for sheet in sheets for character, glyph in read(sheet).items()}
    for character, twin in ((pair[0], pair[1]) for pair in TWINS):
        glyphs[character] = glyphs[twin]
    for character, pair in PAIRS.items():
        glyphs[character] = beside(glyphs[pair[0]], glyphs[pair[1]])
    for character, accent in LONE_ACCENTS.items():
        width, ink = accented(glyphs["o"], accent, glyphs[accent])
        glyphs[character] = width, ink - glyphs["o"][1]
    latin = between(0xA0, 0x17F) + "ȘșȚț"
    compose(glyphs, latin + between(0x386, 0x3CE) + between(0x410, 0x44F) + "ЁёЇїЎўЃѓЌќЀѐЍѝ")
    return {character: glyph for character, glyph in glyphs.items() if not unicodedata.combining(character)}


def font(name: str) -> list[Sprite]:
    found = []
    for character, (width, ink) in letters(name).items():
        rows = [-1, *(y for _, y in ink)]
        above = -min(rows)
        image = draw((width, above + max(rows) + 1), moved(ink, 0, above), "W")
        found.append(Sprite(f"{name}_{ord(character):04X}", [image], (0, above)))
    return found


def web_sheet(name: str) -> str:
    """The letters of Western Europe with their accents in place. The web page's first paint has room for no more."""
    glyphs = letters(name)
    wanted = between(0x20, 0x7E) + between(0xA0, 0xFF) + "ŒœŸẞ‘’‚“”„–—…←→↑↓\u202f"
    blocks = ["; Written by editor/art/posters.py from the sheets in editor/art/sprites/."]
    for start in range(0, len(wanted), 12):
        block = {f"{ord(character):04X}": glyphs[character] for character in wanted[start : start + 12]}
        heights = [y for _, ink in block.values() for _, y in ink]
        rows = [
            " ".join("".join(".#"[(x, y) in ink] for x in range(width)) for width, ink in block.values())
            for y in range(min(heights), max(heights) + 1)
        ]
        blocks.append("\n".join([" ".join([str(-min(heights)), *block]), *rows]))
    return "\n\n".join(blocks) + "\n"


def sprites() -> list[Sprite]:
    return [*font("small"), *font("big"), Sprite("hex_digit", strip(HEX_DIGITS), (0, 0))]
