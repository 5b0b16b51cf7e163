from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from gcs.cli.options import Bare, Paths, Plugins, Watch, load_content
from gcs.content.diagnostics import ContentError

if TYPE_CHECKING:
    from gcs.model.content import Content


def command(
    paths: Paths = None, bare: Bare = False, plugin: Plugins = None, watch: Watch = False
) -> None:
    """Run the scenarios in these paths. With none, it runs the bundled ones.

    Example: gcs test my_mod/
    """
    if not watch:
        raise typer.Exit(0 if _run(load_content(paths, bare, plugin), paths or ()) else 1)

    from gcs.authoring.watching import Watcher

    with suppress(KeyboardInterrupt), Watcher(paths or (), bare) as watcher:
        while True:
            try:
                _run(load_content(paths, bare, plugin), paths or ())
            except ContentError as error:
                print(error)
            print("Watching for changes. Ctrl+C stops.\n", flush=True)
            watcher.wait()


def _run(content: Content, paths: Sequence[Path]) -> bool:
    from gcs.lab.scenarios import run_scenario

    roots = [path.absolute() for path in paths]
    passed = failed = 0
    for scenario in content.scenarios.values():
        if roots and not any(map(Path(scenario.position.file).absolute().is_relative_to, roots)):
            continue
        failures = run_scenario(content, scenario)
        if failures:
            places = {failure.position for failure in failures}
            hints = [f"    fix: {one.fix}" for one in content.diagnostics if one.position in places]
            print(f"FAILED {scenario.name}", *failures, *hints, sep="\n")
        passed, failed = passed + (not failures), failed + bool(failures)
    print(f"{passed} passed, {failed} failed")
    return not failed
