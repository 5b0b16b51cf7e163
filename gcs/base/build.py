"""Which of the two builds is running, and whether it is in a web page."""

import sys
from importlib.util import find_spec
from typing import Final


def is_compiled() -> bool:
    found = find_spec("gcs.base.phases")
    return found is not None and not str(found.origin).endswith((".py", ".pyc"))


IN_BROWSER: Final = sys.platform == "emscripten"
"""A web page has no threads, no signals and no other processes."""
