"""What `gcs sim` and `gcs tune` share: who plays, where, and how a batch ends."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Final

import typer
from typer import Option

from gcs.base.build import is_compiled
from gcs.cli.options import CommandError, bot_option

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CTRL_C: Final = 130
LONG_SECONDS: Final = 10

GameId = Annotated[
    str | None,
    typer.Argument(metavar="ID", help="An encounter or a campaign. By default, the bundled run."),
]
Player = Annotated[str, bot_option("Who plays")]
Steer = Annotated[
    str, Option(metavar="TAG", help="Have the bot favour cards and relics with this tag.")
]
FirstSeed = Annotated[
    int, Option(metavar="N", help="The first game's seed. The others count up from it.")
]
MaxTurns = Annotated[int, Option(metavar="N", min=1, help="A longer battle is a stalemate.")]
MaxPlays = Annotated[int, Option(metavar="N", min=1, help="So is a turn of this many plays.")]
Jobs = Annotated[int, Option(metavar="N", min=1, max=256, help="How many processes.")]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


def pool_of(jobs: int, cluster: str | None) -> AbstractContextManager[tuple[Executor | None, int]]:
    from gcs.lab import workers

    if cluster is not None and jobs > 1:
        raise typer.BadParameter("--jobs and --cluster cannot be used together")
    return workers.processes(jobs) if cluster is None else workers.cluster(cluster)


@contextmanager
def reading(flag: str) -> Iterator[None]:
    """A `LabError` here is about this flag's value."""
    from gcs.lab.errors import LabError

    try:
        yield
    except LabError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def check_output(path: Path | None) -> None:
    """Reject a bad path now, rather than after a long batch."""
    if path is not None and path.is_dir():
        raise CommandError(f"cannot write {path}: it is a folder")
    if path is not None and not path.parent.is_dir():
        raise CommandError(f"cannot write {path}: there is no folder {path.parent}")


def exit_if_stopped(stopped: str | None) -> None:
    from gcs.lab.batch import INTERRUPTED

    if stopped == INTERRUPTED:
        raise typer.Exit(_CTRL_C)
    if stopped:
        raise CommandError(stopped)


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # A refreshing thread would not be safe to fork workers from.
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def mention_faster_build(began: float) -> None:
    """`began` is by `time.monotonic`."""
    if monotonic() - began > LONG_SECONDS and not is_compiled():
        print(
            "The compiled build plays the same games several times as fast: in a clone, run "
            "`python dev.py sim`, or install with `GCS_COMPILE=1 pip install .`.",
            file=sys.stderr,
        )
