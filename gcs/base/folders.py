"""The user's data folder, and atomic writes."""

import os
from contextlib import suppress
from pathlib import Path


def home() -> Path:
    """Where gcs keeps the user's files: `GCS_HOME`, or else the platform's data folder."""
    if chosen := os.environ.get("GCS_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("gcs", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Whatever goes wrong, the file is either unchanged or fully written. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with temporary.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()
