"""Tells one copy of gcs from another. Two with one version number can play differently."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def source_digest() -> str:
    """The same for the same source, wherever it is installed and whatever its line ends."""
    package = Path(__file__).parents[1]
    files = {path.relative_to(package).as_posix(): path for path in package.rglob("[!.]*.py")}
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{files[name].read_text(encoding='utf-8')}\0".encode())
    return digest.hexdigest()
