from __future__ import annotations

import json

import typer

from gcs.cli.options import Bare, Json, Paths, Plugins, load_content
from gcs.content.diagnostics import ContentError


def command(
    paths: Paths = None, bare: Bare = False, plugin: Plugins = None, as_json: Json = False
) -> None:
    """Report every fault and warning in these paths.

    Example: gcs check my_mod/
    """
    try:
        diagnostics = load_content(paths, bare, plugin).diagnostics
    except ContentError as error:
        diagnostics = error.diagnostics
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    warnings = sum(diagnostic.severity == "warning" for diagnostic in diagnostics)
    if as_json:
        found = [diagnostic.as_json() for diagnostic in diagnostics]
        print(json.dumps({"errors": errors, "warnings": warnings, "diagnostics": found}, indent=2))
    else:
        for diagnostic in diagnostics:
            print(diagnostic)
        print(f"{errors} error{'s' * (errors != 1)}, {warnings} warning{'s' * (warnings != 1)}")
    raise typer.Exit(1 if errors else 0)
