from __future__ import annotations

from pathlib import Path

import typer

from gcs.cli.options import Bare, Paths, load_content


def command(paths: Paths = None, bare: Bare = False) -> None:
    """Run the scenarios in these paths, or with none, the bundled ones.

    Example: gcs test my_mod/
    """
    from gcs.lab.scenarios import run_scenario

    content = load_content(paths, bare)
    roots = [path.resolve() for path in paths or ()]
    passed = failed = 0
    for scenario in content.scenarios.values():
        if roots and not any(map(Path(scenario.position.file).resolve().is_relative_to, roots)):
            continue
        failures = run_scenario(content, scenario)
        if failures:
            print(f"FAILED {scenario.name}", *failures, sep="\n")
        passed, failed = passed + (not failures), failed + bool(failures)
    print(f"{passed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
