"""The Python that a page runs, as two archives: the libraries, and gcs with the game.

Both hold bytecode, since compiling in the browser would triple the wait. Only the page's own
Python can write that, so Pyodide is run here, under Node.
"""

from __future__ import annotations

import hashlib
import json
import lzma
import pickle
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Final

from gcs.base.position import path_within
from gcs.export import pins
from gcs.export.downloads import Downloads, ExportError, Files, kept_folder, program, run, unzipped
from gcs.loading.modules import imported
from gcs.model.content import Content
from gcs.saving.codec import Codec
from gcs.saving.definitions import files_for, sources_for, write_sources

PAGE: Final = Path(__file__).with_name("page")
_PYODIDE: Final = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_NEVER_IMPORTED: Final = re.compile(
    r"""(_pyrepl|unittest|doctest|pdb|bdb|pydoc|xml|xmlrpc|wsgiref|multiprocessing|sqlite3|dbm
        |_pyio|_pydatetime|_pydecimal|imaplib|smtplib|ftplib|poplib|mailbox|optparse|pickletools
        |tarfile|http/(server|cookiejar|cookies)|encodings/(cp(?!437)|mac|iso|koi|euc|shift|big5|gb)\w*
        |pydantic/(v1|deprecated/(?!__init__|class_validators|config|copy_internals|json|parse))\w*
        |pydantic/mypy|textual/(demo|tree-sitter|document|widgets/_(markdown|text_area|data_table))\w*
        |pygments/(lexers/(?!__init__|_mapping|python|special)|formatters)\w*
        |gcs/(cli|lab|gym|protocol|plain|export|authoring)
    )[./]""",
    re.VERBOSE,
)
_ON_DISK: Final = "pydantic_core/"
"""A package with compiled code cannot be imported from an archive."""


class PythonFiles:
    def __init__(self, downloads: Downloads, say: Callable[[str], object]) -> None:
        self._downloads, self._say = downloads, say

    @cached_property
    def libraries(self) -> bytes:
        """The standard library and the pinned packages."""
        recipe = repr(
            (pins.NPM, pins.PIP, _NEVER_IMPORTED.pattern, (PAGE / "compile.mjs").read_text())
        )
        return self._kept("libraries", recipe.encode(), self._compile_libraries)

    def game(self, content: Content, first: str, plugins: Sequence[str]) -> bytes:
        """Raises `ExportError` unless it starts in the page's Python."""
        own = dict(_own_source())
        ours = self._kept("gcs", repr((pins.NPM, own)).encode(), lambda: self._compiled(own, "gcs"))
        files = unzipped(lzma.decompress(ours)) | _game_files(content, first, plugins)
        self._say("Trying the game in the page's Python")
        inputs = {"libraries.zip": lzma.decompress(self.libraries), "game.zip": _zipped(files)}
        prepared = self._in_node("try_game.mjs", inputs, "start the game in the page's Python")
        return _compressed(files | unzipped(prepared))

    def _kept(self, name: str, recipe: bytes, make: Callable[[], Files]) -> bytes:
        file = kept_folder() / f"{name}-{hashlib.sha256(recipe).hexdigest()[:16]}.compiled"
        try:
            lzma.decompress(data := file.read_bytes())[0]
        except (OSError, IndexError, lzma.LZMAError):
            data = _compressed(make())
            for old in kept_folder().glob(f"{name}-*.compiled"):
                old.unlink(missing_ok=True)
            file.write_bytes(data)
        return data

    def _compile_libraries(self) -> Files:
        files = unzipped(self._downloads.npm("pyodide")["python_stdlib.zip"])
        for name in pins.PIP:
            files |= self._downloads.pip(name)
        wanted = {
            path: data
            for path, data in files.items()
            if path.endswith((".py", ".dist-info/METADATA"))
            or (path.startswith(_ON_DISK) and path.endswith(".so"))
        }
        return self._compiled(wanted, "the libraries")

    def _compiled(self, files: Files, what: str) -> Files:
        self._say(f"Compiling {what} for the page")
        wanted = {path: data for path, data in files.items() if not _NEVER_IMPORTED.match(path)}
        inputs = {"source.zip": _zipped(wanted)}
        return unzipped(self._in_node("compile.mjs", inputs, f"compile {what} for the page"))

    def _in_node(self, script: str, inputs: Files, purpose: str) -> bytes:
        node, pyodide = program("node", purpose), self._downloads.npm("pyodide")
        scripts = {name: (PAGE / name).read_bytes() for name in (script, "python.js")}
        scripts["package.json"] = b'{"type": "module"}'
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for path, data in ({one: pyodide[one] for one in _PYODIDE} | scripts | inputs).items():
                (folder / path).write_bytes(data)
            run([node, script], purpose, folder)
            return (folder / "result.zip").read_bytes()


def _own_source() -> Iterator[tuple[str, bytes]]:
    """A compiled build holds its source too."""
    for package in ("gcs", "gcs_monitor"):
        found = find_spec(package)
        assert found is not None
        yield from _source_in(Path(str(found.origin)).parent)


def _source_in(package: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(package.rglob("*.py")):
        yield file.relative_to(package.parent).as_posix(), file.read_bytes()


def _game_files(content: Content, first: str, plugins: Sequence[str]) -> Files:
    """Its files are named by their paths within the content, and not by the author's folders."""
    sources = sources_for(content, ())
    codec = Codec({}, files_for(content, ()))
    files: Files = {}
    modules = [_add_plugin(files, plugin) for plugin in plugins]
    game = {
        "files": [path_within(file) for file in codec.files],
        "definitions": write_sources(sources, codec),
        "plugins": modules,
        "first": first,
    }
    return files | {
        "game.json": json.dumps(game).encode(),
        "look.pickle": pickle.dumps(content.game),
    }


def _add_plugin(files: Files, plugin: str) -> str:
    """Returns the name of its module in the page. A package goes whole."""
    module = imported(plugin)
    file = Path(getattr(module, "__file__", None) or plugin)
    if file.suffix != ".py":
        raise ExportError(f"the plugin {plugin} is not Python source, so it cannot run in a page")
    is_named = not plugin.endswith(".py") and module.__name__ == plugin
    if is_named and (depth := plugin.count(".") + (file.name == "__init__.py")):
        files.update(_source_in(file.parents[depth - 1]))
        return plugin
    name = plugin if is_named else f"plugin_{len(files)}"
    files[f"{name}.py"] = file.read_bytes()
    return name


def _compressed(files: Files) -> bytes:
    """xz makes bytecode a third smaller than gzip does."""
    return lzma.compress(_zipped(files), check=lzma.CHECK_CRC32)


def _zipped(files: Files) -> bytes:
    """Stored, since compressing the whole archive at once gives a smaller one."""
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return data.getvalue()
