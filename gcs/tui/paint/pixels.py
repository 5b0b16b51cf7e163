"""Small pictures and large letters, two pixels to a cell."""

from __future__ import annotations

from functools import cache
from typing import Final

from gcs.tui.canvas import Canvas

_PICTURES: Final = {
    "scythe": "..#######. .###....#. ##......#. #......##. ........#. ........#.",
    "fork": "......#### .....#.... ########## .....#.... ......#### ..........",
    "axe": "....#..##. ....###### ....###### ....#..##. ....#..... ....#.....",
    "shield": ".########. .###..###. .###..###. .########. ..######.. ....##....",
    "gate": ".#..##..#. ########## .#..##..#. ########## .#..##..#. .#..##..#.",
    "sheaf": ".#..##..#. ..######.. ...####... ....##.... ...####... ..##..##..",
    "crescent": "...####... ..###...#. .###...... .###...... ..###...#. ...#####..",
    "lamp": "....##.... ..######.. ..#....#.. ..#.##.#.. ..#.##.#.. .########.",
    "crow": ".....##.. ....##### ..#####.. .######.. ###.#.... ....##...",
    "coin": "..#####.. .##...##. .#.###.#. .#.###.#. .##...##. ..#####..",
    "moon": (
        "..######.. .########. ########## ########## ########## ########## .########. ..######.."
    ),
    "small moon": "..###. .##... ###... ###... .###.# ..###.",
    "tree": (
        "..#....#....#.. #..#...#...#... .#.#..#...#..## ..##..#..##.#.. ...##.#.##.#... "
        "....####.##.... .....#####..... ......###...... ......##....... ......##....... "
        ".....###....... ....#####......"
    ),
    "scarecrow": (
        "....###.... ..#######.. ....###.... ....###.... ########### #..#####..# "
        "...#####... ...#.#.#... .....#..... .....#....."
    ),
    "stook": "..#.#.. ...#... ..###.. .#####. .#####. #######",
}

_LETTERS: Final = {
    " ": ". . . . . .",
    "A": ".###. #...# #...# ##### #...# #...#",
    "C": ".#### #.... #.... #.... #.... .####",
    "D": "####. #...# #...# #...# #...# ####.",
    "E": "#### #... ###. #... #... ####",
    "F": "#### #... ###. #... #... #...",
    "G": ".###. #.... #.... #..## #...# .###.",
    "H": "#...# #...# ##### #...# #...# #...#",
    "I": "### .#. .#. .#. .#. ###",
    "L": "#... #... #... #... #... ####",
    "N": "#...# ##..# #.#.# #..## #...# #...#",
    "O": ".###. #...# #...# #...# #...# .###.",
    "R": "####. #...# #...# ####. #..#. #...#",
    "S": ".### #... .##. ...# ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#..",
    "V": "#...# #...# #...# #...# .#.#. ..#..",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#..",
}


def _blocks(bitmap: list[str], scale: int) -> tuple[str, ...]:
    rows = ["".join(pixel * scale for pixel in row) for row in bitmap for _ in range(scale)]
    return tuple(
        "".join(" ▄▀█"[2 * (a == "#") + (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


@cache
def picture(name: str, scale: int = 1) -> tuple[str, ...]:
    return _blocks(_PICTURES[name].split(), scale)


@cache
def lettering(word: str, scale: int = 1) -> tuple[str, ...]:
    letters = [_LETTERS[letter].split() for letter in word]
    return _blocks([".".join(row) for row in zip(*letters, strict=True)], scale)


def stamp(canvas: Canvas, x: int, y: int, rows: tuple[str, ...], pen: str) -> None:
    for down, row in enumerate(rows):
        for across, char in enumerate(row):
            if char == "█":
                # As paper, a full cell has no seams in terminals that space their lines.
                canvas.put(x + across, y + down, char, f"{pen} on {pen}")
            elif char != " ":
                canvas.put(x + across, y + down, char, pen)
