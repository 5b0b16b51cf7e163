"""Plays a range of seeds on one or more versions of the content, here or on an executor."""

from __future__ import annotations

import pickle
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache
from time import perf_counter
from typing import Final

from gcs.base.garbage_collection import fewer_collections
from gcs.base.value_classes import value_class
from gcs.lab.errors import LabError
from gcs.lab.estimates import ONE, Moments
from gcs.lab.fights import ERROR
from gcs.lab.games import Match, PlayedGame, play
from gcs.lab.impact import Gift, count_pair, gifts_for
from gcs.lab.source_digest import source_digest
from gcs.lab.tally import Tally
from gcs.lab.watchers import StatsWatcher
from gcs.model.content import Content

SLICE_SECONDS: Final = 0.25
"""Long enough to hide the cost of sending work out, and short enough to stop promptly on Ctrl-C."""
MAX_SLICE: Final = 500
CHECK_SECONDS: Final = 0.5
"""How often a wait for workers wakes. On Windows, Ctrl-C is noticed only then."""
OTHER_GCS: Final = "every worker needs the same gcs as this one: install it there, and restart them"


class CheckedExecutor(Executor, ABC):
    """An executor that can tell when its work will never finish."""

    @abstractmethod
    def check(self) -> None:
        """Raises `LabError` if there is no point in waiting."""


@value_class
class BatchRequest:
    match: Match
    seeds: range
    watched: int = 0
    """How many of the first seeds are played with a listener."""
    audit: bool = False
    gifts: tuple[Gift, ...] = ()
    """Each seed is played again with some of these, one at a time."""


@dataclass
class Results:
    tallies: list[Tally]
    """One for each version of the content. All have played the same seeds."""
    paired: Moments = field(default_factory=Moments)
    """Both versions' columns, game by game. The second version's names end in `'`."""
    games: int = 0
    work_seconds: float = 0.0
    """Seconds of work, added over the workers."""
    unwatched_seconds: float = 0.0
    unwatched_battles: int = 0
    unwatched_actions: int = 0
    """These three cover the games that had no listener."""
    seconds: float = 0.0
    stopped: str = ""
    """Why the batch ended early, if it did."""

    def plus(self, other: Results) -> Results:
        """A new value, so that Ctrl-C cannot leave a partly updated total."""
        total = Results([Tally() for _ in self.tallies])
        for part in (self, other):
            for mine, theirs in zip(total.tallies, part.tallies, strict=True):
                mine.merge(theirs)
            total.paired.merge(part.paired)
            total.games += part.games
            total.work_seconds += part.work_seconds
            total.unwatched_seconds += part.unwatched_seconds
            total.unwatched_battles += part.unwatched_battles
            total.unwatched_actions += part.unwatched_actions
        return total


INTERRUPTED: Final = "interrupted"


def play_batch(
    contents: Sequence[Content],
    request: BatchRequest,
    executor: Executor | None = None,
    workers: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Results:
    """After Ctrl-C, or if the executor fails, this returns what there is so far."""
    total = Results([Tally() for _ in contents])
    began, stopped = perf_counter(), ""
    slicer = _Slicer(request, workers)
    if executor is None:
        parts = (play_slice(contents, request, seeds) for seeds in slicer)
    else:
        parts = _play_on_workers(_pack(contents, request), slicer, executor, workers)
    try:
        with closing(parts):
            for part in parts:
                total = total.plus(part)
                slicer.adjust_size(part)
                if progress is not None:
                    progress(total.games)
    except KeyboardInterrupt:
        stopped = INTERRUPTED
    except LabError as error:
        stopped = str(error)
    total.seconds, total.stopped = perf_counter() - began, stopped
    return total


@fewer_collections()
def play_slice(contents: Sequence[Content], request: BatchRequest, seeds: range) -> Results:
    """Either every seed of a slice is played with a listener, or none is."""
    began = perf_counter()
    watched = seeds.start < request.seeds.start + request.watched
    results = Results([Tally() for _ in contents], games=len(seeds))
    columns = []
    for content, tally in zip(contents, results.tallies, strict=True):
        if watched:
            games = []
            for seed in seeds:
                watcher = StatsWatcher(tally.counts, request.audit)
                games.append(play(content, request.match, seed, watcher))
                if watcher.mismatch:
                    tally.add_problem("wrong_forecasts", seed, watcher.mismatch)
            tally.totals["watched"] += len(seeds)
        else:
            games = [play(content, request.match, seed) for seed in seeds]
        columns.append(tally.add(games))
        for game in games if request.gifts else ():
            _play_with_gifts(content, request, game, tally)
    if len(columns) == 2:
        primed = {f"{name}'": column for name, column in columns[1].items() if name != ONE}
        results.paired.add(columns[0] | primed)
    results.work_seconds = perf_counter() - began
    if not (watched or request.gifts):
        results.unwatched_seconds = results.work_seconds
        results.unwatched_battles = sum(tally.moments.total("battles") for tally in results.tallies)
        results.unwatched_actions = sum(tally.totals["actions"] for tally in results.tallies)
    return results


def _play_with_gifts(
    content: Content, request: BatchRequest, plain: PlayedGame, tally: Tally
) -> None:
    for gift in gifts_for(plain.seed, request.gifts) if plain.result != ERROR else ():
        match = replace(request.match, modifiers=(*request.match.modifiers, gift.modifier))
        if (given := play(content, match, plain.seed)).result == ERROR:
            tally.add_problem("errors", plain.seed, f"with {gift.id}: {given.error}")
        else:
            count_pair(tally.counts, gift, plain, given)


class _Slicer:
    """Cuts the seeds into slices that take about the same time, whatever the bot."""

    def __init__(self, request: BatchRequest, workers: int) -> None:
        self._order = request
        self._workers = workers
        self._size = 1

    def adjust_size(self, part: Results) -> None:
        fitting = int(part.games * SLICE_SECONDS / max(part.work_seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * part.games, MAX_SLICE))

    def __iter__(self) -> Iterator[range]:
        start, stop = self._order.seeds.start, self._order.seeds.stop
        last_watched = min(start + self._order.watched, stop)
        while start < stop:
            size = min(self._size, -((start - stop) // self._workers))
            end = min(start + size, last_watched if start < last_watched else stop)
            yield range(start, end)
            start = end


def _pack(contents: Sequence[Content], request: BatchRequest) -> bytes:
    """Content is pickled as its sources, so a worker needs no files."""
    try:
        return zlib.compress(pickle.dumps((tuple(contents), request)), 1)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        advice = "define the bot at the top level of a module"
        raise LabError(f"this batch cannot be sent to workers ({error}): {advice}") from None


@lru_cache(maxsize=2)
def _unpack(packed: bytes) -> tuple[Sequence[Content], BatchRequest]:
    contents, request = pickle.loads(zlib.decompress(packed))
    return contents, request


def _play_packed(digest: str, packed: bytes, start: int, stop: int) -> Results:
    """Checked with each slice, because a worker can join at any time."""
    if digest != source_digest():
        raise LabError(OTHER_GCS)
    return play_slice(*_unpack(packed), range(start, stop))


def _play_on_workers(
    packed: bytes, slicer: _Slicer, executor: Executor, workers: int
) -> Generator[Results, None, None]:
    slices, digest = iter(slicer), source_digest()
    pending: set[Future[Results]] = set()
    check = executor.check if isinstance(executor, CheckedExecutor) else lambda: None
    try:
        while True:
            while len(pending) < 2 * workers and (seeds := next(slices, None)):
                pending.add(executor.submit(_play_packed, digest, packed, seeds.start, seeds.stop))
            if not pending:
                return
            done, pending = wait(pending, CHECK_SECONDS, FIRST_COMPLETED)
            for future in done:
                yield future.result()
            if not done:
                check()
    except LabError:
        raise
    except Exception as error:
        check()  # It may know the cause.
        raise LabError(f"the workers failed: {type(error).__name__}: {error}") from error
    finally:
        for future in pending:
            future.cancel()
