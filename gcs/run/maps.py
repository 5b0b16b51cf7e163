"""Draws an act's branching map."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from gcs.base.value_classes import value_class
from gcs.model.campaign_specs import ActSpec
from gcs.model.content import Content
from gcs.model.rng import Rng
from gcs.run.progress import Stop
from gcs.run.state import RunState

_NEAR: Final = 2
"""An edge across more lanes than this is kept only if a stop would be cut off without it."""
_ONE_CLOSED_IN: Final = 4


class OwnStop(NamedTuple):
    """A kind of stop that an author has added."""

    kind: str
    name: str
    symbol: str


@value_class
class ActMap:
    """The act in progress, as a screen draws it."""

    name: str
    description: str
    stops: tuple[Stop, ...]
    """Row by row, and by lane within a row."""
    path: tuple[int, ...]
    """The stops taken in this act. The last is where the hero stands."""
    own_stops: tuple[OwnStop, ...] = ()
    boss: str = ""
    """Who the act's boss is, and where."""

    @property
    def rows(self) -> int:
        return self.stops[-1].row + 1

    @property
    def lanes(self) -> int:
        return max(stop.lane for stop in self.stops) + 1

    @property
    def exits(self) -> tuple[int, ...]:
        """The stops that can be taken next."""
        if self.path:
            return self.stops[self.path[-1]].exits
        return tuple(stop.uid for stop in self.stops if not stop.row)

    def beyond(self, *uids: int) -> frozenset[int]:
        """These stops and all that they lead to. `beyond(*exits)` is all that is reachable."""
        reached = set(uids)
        for stop in self.stops:
            if stop.uid in reached:
                reached.update(stop.exits)
        return frozenset(reached)


def map_of(run: RunState) -> ActMap:
    act, progress = run.act, run.progress
    earlier = tuple(visit.key for visit in progress.path if visit.act < progress.act)
    stops = progress.map_stops or _map_for(act, run.seed, progress.act, earlier)
    bosses = dict.fromkeys(_boss_label(run.content, stop.key) for stop in stops if stop.key)
    path = tuple(visit.stop for visit in progress.path if visit.act == progress.act)
    own = (
        OwnStop(id, one.name, one.symbol) for id, one in run.campaign.stops.items() if one.symbol
    )
    return ActMap(act.name, act.description, stops, path, tuple(own), " or ".join(bosses))


def _boss_label(content: Content, key: str) -> str:
    encounter = content.encounters[key]
    foes = (content.units[enemy] for enemy in encounter.enemies)
    leader = max(foes, key=lambda unit: unit.hp, default=None)
    if leader is None or leader.name == encounter.name:
        return encounter.name
    return f"{leader.name}, at {encounter.name}"


@lru_cache(maxsize=8, typed=True)
def _map_for(act: ActSpec, seed: int, number: int, earlier: tuple[str, ...]) -> tuple[Stop, ...]:
    """A boss is drawn with the map, so that the player can build a deck to meet it."""
    rng, met = Rng(seed), list(earlier)
    stops = list(generate_map(act, rng, f"map/{number}"))
    for stop in [stop for stop in stops if stop.kind == "boss"]:
        met.append(least_met(act.floors[stop.row].pools["boss"], met, rng, f"bosses/{number}"))
        stops[stop.uid] = stop._replace(key=met[-1])
    return tuple(stops)


def least_met(pool: Sequence[str], met: Iterable[str], rng: Rng, stream: str) -> str:
    """One of the pool's entries that has been met least often, at random."""
    counts = Counter(met)
    fewest = min(counts[key] for key in pool)
    fresh = [key for key in pool if counts[key] == fewest]
    return fresh[rng.below(stream, len(fresh))]


def store_map(run: RunState) -> None:
    """Keep the act's map in the run, so that it no longer depends on the seed."""
    if not run.progress.map_stops:
        run.progress = run.progress._replace(map_stops=map_of(run).stops)


def generate_map(act: ActSpec, rng: Rng, stream: str) -> tuple[Stop, ...]:
    """Every stop lies on some path from the first row to the last."""
    dealt = [
        rng.sample(stream, floor.stops, rng.between(stream, *floor.width)) for floor in act.floors
    ]
    widest, stops, rows = max(map(len, dealt)), list[Stop](), list[list[Stop]]()
    for row, kinds in enumerate(dealt):
        margin = widest - len(kinds)
        rows.append([Stop(len(stops) + n, row, margin + 2 * n, k) for n, k in enumerate(kinds)])
        stops += rows[-1]
    edges = [edge for pair in pairwise(rows) for edge in _zigzag(*pair, rng, stream)]
    for start, end in rng.sample(stream, edges, len(edges)):
        starts, ends = zip(*edges, strict=True)
        is_spare = starts.count(start) > 1 and ends.count(end) > 1
        is_long = abs(stops[start].lane - stops[end].lane) > _NEAR
        if is_spare and (is_long or not rng.below(stream, _ONE_CLOSED_IN)):
            edges.remove((start, end))
    return tuple(
        stop._replace(exits=tuple(end for start, end in edges if start == stop.uid))
        for stop in stops
    )


def _zigzag(
    here: list[Stop], there: list[Stop], rng: Rng, stream: str
) -> Iterator[tuple[int, int]]:
    """The most edges between two rows such that no two cross."""
    while True:
        yield here[0].uid, there[0].uid
        if len(here) == len(there) == 1:
            return
        if len(here) == 1 or len(there) == 1:
            move_here = len(here) > 1
        else:
            lead = there[1].lane - here[1].lane
            move_here = lead > 0 if lead else bool(rng.below(stream, 2))
        here, there = (here[1:], there) if move_here else (here, there[1:])
