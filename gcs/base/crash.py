"""What the user is told when a fault stops gcs: the cause, and where the run is kept."""

from __future__ import annotations

import traceback

from gcs.base.folders import home


def with_notes(message: str, fault: Exception) -> str:
    return "\n".join([message, *getattr(fault, "__notes__", ())])


def crash_report(fault: Exception) -> str:
    """For a fault in gcs itself. The traceback goes to a file, if one can be written."""
    headline = f"gcs: stopped on a fault of its own: {type(fault).__name__}: {fault}"
    details, log = "".join(traceback.format_exception(fault)), home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, encoding="utf-8", errors="replace")
    except OSError:
        return with_notes(f"{details}\n{headline}", fault)
    return with_notes(f"{headline}\nThe details are in {log}", fault)
