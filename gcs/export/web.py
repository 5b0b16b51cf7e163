"""Puts a game's site together, and writes it to a folder."""

from __future__ import annotations

import gzip
import html
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from string import Template
from typing import Final
from zlib import crc32

from gcs.content.files import EXPORT_MARK
from gcs.export import pins
from gcs.export.downloads import Downloads, ExportError, Files
from gcs.export.python_files import PAGE, PythonFiles
from gcs.game_files import GameFiles
from gcs.model.content import Content

_MARK_HEADING: Final = "gcs export web wrote these files, and replaces them when it is run again."
_COPIED: Final = {
    # Some hosts do not know that .mjs is JavaScript.
    "pyodide": {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"},
    "@xterm/xterm": {"lib/xterm.mjs": "xterm.js", "css/xterm.css": "xterm.css"},
    "@xterm/addon-fit": {"lib/addon-fit.mjs": "addon-fit.js"},
    "@xterm/addon-webgl": {"lib/addon-webgl.mjs": "addon-webgl.js"},
    "dejavu-fonts-ttf": {
        "ttf/DejaVuSansMono.ttf": "font.ttf",
        "ttf/DejaVuSansMono-Bold.ttf": "font-bold.ttf",
    },
}
_OWN: Final = ("page.js", "page.css", "worker.js", "python.js", "storage.js")
_AS_MODULE: Final = b"""const exports = {}, require = () => globalThis;
%b
export const { XzReadableStream } = exports["xz-decompress"];
"""
_WITHOUT_LICENCE_FILE: Final = {
    "MPL-2.0": "Pyodide. Its source is at https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python. Copyright (c) 2001 Python Software Foundation; All Rights Reserved",
    "MIT": "Emscripten's runtime, (c) the Emscripten authors. xz-decompress, with parts "
    "(c) Steve Sanderson and (c) 2020 Igalia, S.L.",
}


def export_web(
    content: Content, first: str, plugins: Sequence[str], folder: Path, say: Callable[[str], object]
) -> int:
    """`first` is what a new run plays. Returns the site's bytes, or raises `ExportError`."""
    earlier = _earlier_export(folder)
    downloads = Downloads(say)
    files = {name: (PAGE / name).read_bytes() for name in _OWN}
    for package, names in _COPIED.items():
        held = downloads.npm(package)
        files |= {f"lib/{new}": held[old] for old, new in names.items()}
    files["lib/xz.js"] = (
        _AS_MODULE % downloads.npm("xz-decompress")["dist/package/xz-decompress.js"]
    )
    pyodide, python = downloads.npm("pyodide"), PythonFiles(downloads, say)
    # Compressed here, since not every host would do it.
    parts = {
        "lib/pyodide.bin": gzip.compress(pyodide["pyodide.asm.wasm"], 6, mtime=0),
        "lib/libraries.bin": python.libraries,
        "game.bin": python.game(content, first, plugins),
    }
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    files |= parts | {
        "index.html": _index(content, parts, lock),
        "licences.txt": _licences(downloads),
    }
    _write(folder, files, earlier)
    return sum(map(len, files.values()))


def _index(content: Content, parts: Files, lock: object) -> bytes:
    game = content.game
    settings = {
        "store": GameFiles.of(game).key,
        "parts": {name: [len(data), f"{crc32(data):08x}"] for name, data in parts.items()},
        "lock": lock,
    }
    words = {"title": game.title, "tagline": game.tagline, "settings": json.dumps(settings)}
    words |= {name: game.palette[name][0] for name in ("background", "panel", "text", "accent")}
    page = Template((PAGE / "index.html").read_text("utf-8"))
    return page.substitute({key: html.escape(text) for key, text in words.items()}).encode()


def _licences(downloads: Downloads) -> bytes:
    spdx = downloads.npm("spdx-license-list")
    texts = {
        about: json.loads(spdx[f"licenses/{id}.json"])["licenseText"]
        for id, about in _WITHOUT_LICENCE_FILE.items()
    }
    packages = {f"{name} {pins.NPM[name]}": downloads.npm(name) for name in [*_COPIED][1:]}
    packages |= {f"{name} {version}": downloads.pip(name) for name, version in pins.PIP.items()}
    for name, files in packages.items():
        own = [data for path, data in files.items() if path.rpartition("/")[2].startswith("LICEN")]
        texts[name] = "\n".join(data.decode() for data in own)
    return "".join(f"{'=' * 80}\n{name}\n\n{text}\n\n" for name, text in texts.items()).encode()


def _earlier_export(folder: Path) -> set[str]:
    """The files that may be replaced."""
    if not folder.exists() and not folder.is_symlink():
        return set()
    if folder.is_dir():
        mark = folder / EXPORT_MARK
        lines = mark.read_text("utf-8", "replace").splitlines() if mark.is_file() else []
        if lines[:1] == [_MARK_HEADING] or not any(folder.iterdir()):
            return set(lines[1:])
    raise ExportError(
        f"{folder} already exists, and gcs export did not write it: name a new or an empty folder"
    )


def _write(folder: Path, files: Files, earlier: set[str]) -> None:
    for name in files.keys() - earlier:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise ExportError(f"{folder / name} is in the way, and gcs export did not write it")
    (folder / "lib").mkdir(parents=True, exist_ok=True)
    # First, so that an export that is cut short can be run again.
    (folder / EXPORT_MARK).write_text("\n".join([_MARK_HEADING, *sorted(files), ""]), "utf-8")
    for file in (*folder.iterdir(), *(folder / "lib").iterdir()):
        if file.relative_to(folder).as_posix() in earlier:
            file.unlink()
    for name, data in files.items():
        (folder / name).write_bytes(data)
