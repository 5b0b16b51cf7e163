"""Which of the two builds is running."""

from importlib.util import find_spec


def is_compiled() -> bool:
    found = find_spec("gcs.base.frozen")
    return found is not None and not str(found.origin).endswith((".py", ".pyc"))
