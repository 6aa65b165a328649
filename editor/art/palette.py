"""The 48 colours. A pixel grid spells each with its letter; ramps run from dark to light."""

RAMPS: dict[str, dict[str, str]] = {
    "ink": {"#": "2a1633", "%": "43284f"},
    "dusk": {"1": "3b3168", "2": "5a4a8f", "3": "8570b3", "4": "b79bd1"},
    "grape": {"p": "4d1a5e", "P": "7c2a8a", "q": "b04cb8", "Q": "e58ad8"},
    "sky": {"b": "2f5aa0", "B": "3f8ad1", "c": "78bee6", "C": "b5e2f0"},
    "haze": {"h": "4f7f8c", "H": "79a8a3", "i": "a6cdb4", "I": "b9c47e"},
    "leaf": {"f": "1f4a45", "g": "2c7045", "G": "4c9a3f", "l": "86c148", "L": "c9e265"},
    "wood": {"d": "4f2b2e", "D": "7a4432", "e": "a8683a", "E": "d2974f"},
    "gold": {"y": "f0b43c", "Y": "ffd95a", "z": "fff3a8"},
    "stone": {"5": "5c4f63", "6": "85727a", "7": "ad9890", "8": "d3bfa5", "9": "efe0c0"},
    "fox": {"r": "7d1f3a", "R": "c0363a", "o": "ea6530", "O": "fa9a45"},
    "rose": {"m": "b8587e", "M": "e8869a", "n": "fbb9a8"},
    "skin": {"s": "e8a878", "S": "ffd9b0"},
    "teal": {"t": "148a80", "T": "3cd0b0"},
    # Pure white, so that the game can tint it to any other colour exactly.
    "white": {"w": "c4c8dc", "W": "ffffff"},
}

Rgba = tuple[int, int, int, int]

COLOURS: dict[str, Rgba] = {
    letter: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255)
    for ramp in RAMPS.values()
    for letter, code in ramp.items()
}
CLEAR: Rgba = (0, 0, 0, 0)
