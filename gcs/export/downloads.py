"""Fetches the pinned packages with the user's own npm and pip, and keeps them for next time."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from gcs.base.errors import UserError
from gcs.base.folders import home
from gcs.export import pins

Files = dict[str, bytes]
"""By their paths, with forward slashes."""


class ExportError(UserError):
    """The message says what is missing or wrong."""


def kept_folder() -> Path:
    return home() / "downloads"


def program(name: str, purpose: str) -> str:
    if (found := shutil.which(name)) is None:
        raise ExportError(
            f"{name} is needed to {purpose}, and it is not on the PATH: "
            "install Node.js 20 or later, which brings both node and npm"
        )
    return found


def run(command: Sequence[str | Path], purpose: str, folder: Path) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = [f"  {line:.200}" for line in done.stdout.splitlines() if line.strip()][-8:]
        raise ExportError("\n".join([f"cannot {purpose}. {Path(command[0]).name} said:", *said]))


class Downloads:
    def __init__(self, say: Callable[[str], object]) -> None:
        self._say = say
        self._unpacked: dict[str, Files] = {}

    def npm(self, name: str) -> Files:
        """`npm pack` checks the package, and runs none of its scripts."""
        pinned = f"{name}@{pins.NPM[name]}"

        def command() -> list[str]:
            return [program("npm", f"fetch {pinned}"), "pack", "--ignore-scripts", pinned]

        return self._fetched(pinned, command, _of_tarball)

    def pip(self, name: str) -> Files:
        pinned = f"{name}=={pins.PIP[name]}"
        options = ["download", "--no-deps", "--only-binary=:all:", "--python-version", pins.PYTHON]
        options += [word for platform in pins.PLATFORMS for word in ("--platform", platform)]
        return self._fetched(pinned, lambda: [*_pip(), *options, pinned], unzipped)

    def _fetched(
        self, pinned: str, command: Callable[[], list[str]], read: Callable[[Path], Files]
    ) -> Files:
        if pinned not in self._unpacked:
            self._unpacked[pinned] = self._fetch(pinned, command, read)
        return {**self._unpacked[pinned]}

    def _fetch(
        self, pinned: str, command: Callable[[], list[str]], read: Callable[[Path], Files]
    ) -> Files:
        kept = kept_folder() / pinned.lstrip("@").replace("/", "-")
        try:
            return read(kept)
        except (OSError, EOFError, tarfile.TarError, zipfile.BadZipFile, zlib.error):
            self._say(f"Fetching {pinned}")
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            run(command(), f"fetch {pinned}", Path(scratch))
            if len(found := [*Path(scratch).glob("*.tgz"), *Path(scratch).glob("*.whl")]) != 1:
                raise ExportError(f"cannot fetch {pinned}: {command()[0]} left no package")
            found[0].replace(kept)
        return read(kept)


def _pip() -> list[str]:
    """An environment that uv made has no pip of its own."""
    if find_spec("pip") is not None:
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip") or shutil.which("pip3"):
        return [found]
    raise ExportError(
        "pip is needed to fetch the page's Python packages, and there is none: "
        "run python -m ensurepip"
    )


def _of_tarball(path: Path) -> Files:
    with tarfile.open(path) as archive:
        opened = ((one.name, archive.extractfile(one)) for one in archive if one.isfile())
        return {name.partition("/")[2]: file.read() for name, file in opened if file}


def unzipped(source: Path | bytes) -> Files:
    with zipfile.ZipFile(BytesIO(source) if isinstance(source, bytes) else source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
