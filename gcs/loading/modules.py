"""Imports a user's Python, by name or by path, in a form that can be sent to another process."""

from __future__ import annotations

import hashlib
import sys
import traceback
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from os import PathLike, fspath
from os.path import realpath
from pathlib import Path
from types import ModuleType
from typing import NoReturn, TypeAlias

from gcs.base.position import Position
from gcs.content.diagnostics import Report


class PluginFile(SourceFileLoader):
    """A module's source as it was read, so that a process without the file can import it."""

    def __init__(self, path: str, source: bytes) -> None:
        # A worker outlives an edit of the file, so each version is a module of its own.
        version = hashlib.sha256(source).hexdigest()[:16]
        super().__init__(f"gcs plugin {path} {version}".replace(".", "_"), path)
        self._source = source

    def get_data(self, path: str) -> bytes:
        return self._source if path == self.path else super().get_data(path)

    def path_stats(self, path: str) -> NoReturn:
        raise OSError("bytecode on disk may be that of another version")


_imported_files: dict[Path, PluginFile] = {}
Plugin: TypeAlias = str | PathLike[str] | ModuleType | type | PluginFile


def picklable(plugin: Plugin) -> str | type | PluginFile:
    if isinstance(plugin, ModuleType):
        return plugin.__name__
    if isinstance(plugin, type | PluginFile):
        return plugin
    file = _file_of(fspath(plugin))
    return fspath(plugin) if file is None else _imported_files[file]


def name_of(plugin: Plugin) -> str:
    if isinstance(plugin, PluginFile):
        return plugin.path
    return plugin.__name__ if isinstance(plugin, ModuleType | type) else fspath(plugin)


def _file_of(name: str) -> Path | None:
    """A module's file, if it is named by path, or is a module in the working folder."""
    if name.endswith(".py"):
        return Path(realpath(name))
    try:
        if find_spec(name) is not None:
            return None
    except Exception:
        # Importing it will raise the same error, which is then reported.
        pass
    stem = Path(*name.split("."))
    files = (Path(f"{stem}.py"), stem / "__init__.py")
    return next((file.resolve() for file in files if file.is_file()), None)


def imported(plugin: str | PathLike[str] | ModuleType | PluginFile) -> ModuleType:
    if isinstance(plugin, ModuleType):
        return plugin
    if isinstance(plugin, PluginFile):
        return _import_file(plugin)
    path = _file_of(fspath(plugin))
    if path is None:
        return import_module(fspath(plugin))
    file = _imported_files.get(path) or PluginFile(str(path), path.read_bytes())
    module = _import_file(file)
    _imported_files[path] = file
    return module


def _import_file(file: PluginFile) -> ModuleType:
    if file.name not in sys.modules:
        spec = spec_from_file_location(file.name, file.path, loader=file)
        assert spec is not None
        # pydantic resolves a model's annotations through `sys.modules`.
        sys.modules[file.name] = module_from_spec(spec)
        try:
            file.exec_module(sys.modules[file.name])
        except BaseException:
            del sys.modules[file.name]
            raise
    return sys.modules[file.name]


def report_import_error(name: str, error: BaseException, report: Report, what: str) -> None:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.name == "<module>"]
    if isinstance(error, SyntaxError):
        place = Position(error.filename or name, error.lineno or 1, error.offset or 1)
    elif own:
        place = Position(own[0].filename, own[0].lineno or 1, 1)
    else:
        fix = "name a module that Python can import, or give the path of a .py file"
        report.error(Position(name, 1, 1), f"the {what} '{name}' cannot be found", fix)
        return
    cause = f"the {what} failed as it was imported: {type(error).__name__}: {error}"
    report.error(place, cause, f"fix the {what}")
