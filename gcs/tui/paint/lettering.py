"""Large letters, for a title."""

from __future__ import annotations

from functools import cache
from typing import Final

from gcs.base.looks import TINT, Picture
from gcs.tui.paint.pictures import Sprite, fitted

_LETTERS: Final = {
    " ": ". . . . . .",
    "A": ".###. #...# #...# ##### #...# #...#",
    "B": "####. #...# ####. #...# #...# ####.",
    "C": ".#### #.... #.... #.... #.... .####",
    "D": "####. #...# #...# #...# #...# ####.",
    "E": "#### #... ###. #... #... ####",
    "F": "#### #... ###. #... #... #...",
    "G": ".###. #.... #.... #..## #...# .###.",
    "H": "#...# #...# ##### #...# #...# #...#",
    "I": "### .#. .#. .#. .#. ###",
    "J": "...# ...# ...# ...# #..# .##.",
    "K": "#...# #..#. ###.. #..#. #...# #...#",
    "L": "#... #... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...# #...#",
    "O": ".###. #...# #...# #...# #...# .###.",
    "P": "####. #...# #...# ####. #.... #....",
    "Q": ".###. #...# #...# #.#.# #..#. .##.#",
    "R": "####. #...# #...# ####. #..#. #...#",
    "S": ".### #... .##. ...# ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#..",
    "U": "#...# #...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. ..#.. .#.#. #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#..",
    "Z": "##### ...#. ..#.. .#... #.... #####",
    "0": ".##. #..# #..# #..# #..# .##.",
    "1": ".#. ##. .#. .#. .#. ###",
    "2": "###. ...# ..#. .#.. #... ####",
    "3": "###. ...# .##. ...# ...# ###.",
    "4": "#..# #..# #..# #### ...# ...#",
    "5": "#### #... ###. ...# ...# ###.",
    "6": ".##. #... ###. #..# #..# .##.",
    "7": "#### ...# ..#. ..#. .#.. .#..",
    "8": ".##. #..# .##. #..# #..# .##.",
    "9": ".##. #..# #..# .### ...# .##.",
    "'": "# # . . . .",
    "’": "# # . . . .",
    "-": "... ... ### ... ... ...",
    ".": ". . . . . #",
    ",": ". . . . # #",
    ":": ". # . . # .",
    "!": "# # # # . #",
    "?": "###. ...# ..#. .#.. .... .#..",
    "&": ".#... #.#.. .#... #.#.# #..#. .##.#",
}
_ANY_SIZE: Final = 10_000


@cache
def lettering(text: str, scale: int = 1, colours: tuple[str, str] = (TINT, TINT)) -> Sprite | None:
    """It shades from the first colour down to the second. `None` if a letter is missing."""
    if not text or not _LETTERS.keys() >= set(text.upper()):
        return None
    letters = [_LETTERS[letter].split() for letter in text.upper()]
    rows = [".".join(row) for row in zip(*letters, strict=True)]
    top, bottom = colours
    inks = [top if top == bottom else f"{top}~{bottom}~{20 * down}" for down in range(len(rows))]
    pixels = tuple(
        tuple(ink * (one == "#") for one in row) for ink, row in zip(inks, rows, strict=True)
    )
    return fitted(Picture("", pixels), _ANY_SIZE, _ANY_SIZE, scale)
