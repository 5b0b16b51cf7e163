"""The message for an exception that stops gcs: the cause, and where the run is saved."""

from __future__ import annotations

import traceback

from gcs.base.folders import home


def with_notes(message: str, error: Exception) -> str:
    return "\n".join([message, *getattr(error, "__notes__", ())])


def crash_report(error: Exception) -> str:
    """For a bug in gcs itself. The traceback goes to a file, if one can be written."""
    headline = f"gcs: stopped on a fault of its own: {type(error).__name__}: {error}"
    details, log = "".join(traceback.format_exception(error)), home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, encoding="utf-8", errors="replace")
    except OSError:
        return with_notes(f"{details}\n{headline}", error)
    return with_notes(f"{headline}\nThe details are in {log}", error)
