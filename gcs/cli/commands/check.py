from __future__ import annotations

import typer

from gcs.cli.options import Bare, Paths, load_content
from gcs.content.diagnostics import ContentError


def command(paths: Paths = None, bare: Bare = False) -> None:
    """Report every fault and warning in these paths.

    Example: gcs check my_mod/
    """
    try:
        diagnostics = load_content(paths, bare).diagnostics
    except ContentError as error:
        diagnostics = error.diagnostics
    for diagnostic in diagnostics:
        print(diagnostic)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    warnings = sum(diagnostic.severity == "warning" for diagnostic in diagnostics)
    print(f"{errors} error{'s' * (errors != 1)}, {warnings} warning{'s' * (warnings != 1)}")
    raise typer.Exit(1 if errors else 0)
