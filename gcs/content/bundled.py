"""Where the content that ships with gcs lives."""

from pathlib import Path

_FOLDERS = ("catalog", "flowgraphs", "encounters")


def folders() -> list[Path]:
    """The bundled folders: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    packed = package / "_data"
    root = packed if packed.is_dir() else package.parent
    return [root / name for name in _FOLDERS]
