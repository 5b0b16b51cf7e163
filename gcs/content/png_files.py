"""Turns each picture's `png` into `pixels` as it is read, so that a journal needs no file."""

from __future__ import annotations

import string
from pathlib import Path
from typing import Final

from gcs.content.diagnostics import Report
from gcs.content.files import report_unreadable
from gcs.content.limits import PICTURE_SIZE, PNG_PIXELS
from gcs.content.safe_text import printable
from gcs.content.source import Node, Scalar, YamlMap, position_of

_KEYS: Final = string.ascii_letters + string.digits + "+*"
_HOLDERS: Final = frozenset(
    {"picture", "pictures", "above", "props", "card_pictures", "screen_pictures"}
)
_USUAL_WIDTH: Final = 160


def read_pngs(node: Node, folder: Path, report: Report, is_inside: bool = False) -> None:
    """It changes the nodes in place. An alias then finds its picture already read."""
    if isinstance(node, list):
        for item in node:
            read_pngs(item, folder, report, is_inside)
    elif isinstance(node, YamlMap) and is_inside and isinstance(node.get("png"), Scalar):
        _read_png(node, folder, report)
    elif isinstance(node, YamlMap):
        for key, value in node.items():
            if key != "meta" and not key.startswith("x-") and isinstance(value, list | dict):
                read_pngs(value, folder, report, is_inside or key in _HOLDERS)


def _read_png(picture: YamlMap, folder: Path, report: Report) -> None:
    name, width = picture.pop("png"), str(picture.get("width") or _USUAL_WIDTH)
    at, path = position_of(name), folder / str(name).replace("\\", "/")
    rows, colours = ["x"], {"x": "#000000"}
    try:
        most = int(width) if width.isascii() and width.isdigit() and len(width) < 6 else 1
        rows, colours = _pixels(path, min(max(most, 1), PICTURE_SIZE))
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        report_unreadable(path, error, report, at)
    except (OSError, ValueError, SyntaxError) as error:
        cause = f"'{name}' cannot be read as a PNG: {printable(str(error).partition(' <')[0])}"
        report.error(at, cause, "save it again as a PNG file")
    picture[Scalar("pixels", at)] = Scalar("\n".join(rows) + "\n", at, quoted=True)
    picture[Scalar("colours", at)] = YamlMap.at(
        at, {Scalar(key, at, True): Scalar(colour, at, True) for key, colour in colours.items()}
    )


def _pixels(path: Path, width: int) -> tuple[list[str], dict[str, str]]:
    from PIL import Image, PngImagePlugin

    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    with PngImagePlugin.PngImageFile(path) as file:
        if file.width * file.height > PNG_PIXELS:
            raise ValueError(f"it passes the limit of {PNG_PIXELS:,} pixels")
        # Converting 16-bit grey would clip it to white.
        grey = file.point(lambda level: level / 256) if file.mode.startswith("I") else file
        image = grey.convert("RGBA")
    image.thumbnail((width, PICTURE_SIZE), Image.Resampling.BOX, None)
    indexed = image.convert("RGB").quantize(len(_KEYS))
    table = bytes(indexed.getpalette() or ())
    pixels = zip(indexed.tobytes(), image.getchannel("A").tobytes(), strict=True)
    text = "".join(_KEYS[index] if alpha >= 128 else "." for index, alpha in pixels)
    rows = [text[start : start + image.width] for start in range(0, len(text), image.width)]
    return rows, {k: f"#{table[3 * n : 3 * n + 3].hex()}" for n, k in enumerate(_KEYS) if k in text}
