"""The user's data folder, and writes that survive a power cut."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path


def home() -> Path:
    """Where gcs keeps the user's files: `GCS_HOME`, or else the platform's data folder."""
    if chosen := os.environ.get("GCS_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("gcs", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Whatever goes wrong, the file is either unchanged or fully written. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    make_folder(path.parent)
    temporary = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        temporary.write_text(text, encoding="utf-8")
        sync_file(temporary)
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()
    sync_folder(path.parent)


def write_new_files(texts: Mapping[Path, str], folder: Path | None = None) -> None:
    """Make `folder` and write them all, or raise `OSError` and leave nothing. Never overwrites."""
    with ExitStack() as undo:
        for missing in reversed(_missing_folders(folder) if folder else []):
            missing.mkdir(exist_ok=True)
            undo.callback(_remove, missing.rmdir)
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as file:
                undo.callback(_remove, path.unlink)
                file.write(text)
        undo.pop_all()


def _remove(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()


def _missing_folders(folder: Path) -> list[Path]:
    """This folder and those above it that do not exist, deepest first."""
    return [one for one in (folder, *folder.parents) if not one.exists()]


def make_folder(folder: Path) -> None:
    missing = _missing_folders(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)


def sync_file(path: Path) -> None:
    """Wait until the drive has the file's bytes. Raises `OSError`."""
    _sync(path, os.O_RDWR)  # Windows syncs only what is open for writing.


def sync_folder(folder: Path) -> None:
    """Wait until the drive has the names in a folder. Windows and some file systems cannot."""
    with suppress(OSError):
        _sync(folder, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        if sys.platform == "darwin":
            import fcntl

            # There `fsync` stops at the drive's cache. Network drives refuse the stronger call.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
                return
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
