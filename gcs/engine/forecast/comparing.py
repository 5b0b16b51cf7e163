"""Makes one forecast of the several ways in which a turn can end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from gcs.engine.forecast.log import Branch, ForecastLog
from gcs.events import Event, MovePerformed
from gcs.model.forecasts import Forecast, Intent, LedgerLine, Uncertainty
from gcs.model.ledger import ledger_of
from gcs.model.state import State


class Ending(NamedTuple):
    forecast: Forecast
    log: ForecastLog


def summarised(first: Ending, endings: Sequence[Ending]) -> Forecast:
    """`endings` are all that can happen. In `first`, drawn cards did not trigger."""
    results = [_result(ending.forecast) for ending in endings]
    if len({_result(first.forecast), *results}) == 1:
        return first.forecast
    cards, choices = _causes(endings, results)
    if _result(first.forecast) not in results:
        cards += first.log.silenced
    is_drawn = bool(cards) or any(ending.log.has_read_drawn_card for ending in endings)
    forecasts = [ending.forecast for ending in endings]
    # What is shown is the least harm that the leftmost choices can bring.
    leftmost = [
        ending.forecast
        for ending in (first, *endings)
        if not any(one.kind == "choice" and one.taken for one in ending.log.branches)
    ]
    shown = min(leftmost, key=lambda one: (one.lethal, one.hp_loss, one.outcome != "none"))
    after = [one.hp_after for one in forecasts]
    uncertainty = Uncertainty(
        certain_lines=_shared_lines([one.ledger for one in (shown, *forecasts)]),
        cards=tuple(sorted(set(cards))),
        choices=tuple(dict.fromkeys(choices)),
        hp_after=(min(after), max(after)),
        may_lose=any(one.outcome == "lost" for one in forecasts),
    )
    secrets = ["choice"] * bool(choices) + ["draw"] * (is_drawn or not choices)
    return _conditional(shown, secrets, uncertainty, _agreed_intents(shown, forecasts))


def hedged(
    state: State, first: Ending, endings: Sequence[Ending], is_sure_until_draw: bool
) -> Forecast:
    """There are too many endings to try, so only what precedes the first secret is certain."""
    shown, log = first
    hero, before = state.seats[0].hero, log.events[: log.first_secret]
    lines = ledger_of(before, hero.uid, hero.hp, hero.max_hp)
    movers = [event.unit.uid for event in before if isinstance(event, MovePerformed)]
    if not is_sure_until_draw:
        # The secret may have come in the middle of these.
        lines, movers = lines[:-1], movers[:-1]
    tried = (first, *endings)
    uncertainty = Uncertainty(
        certain_lines=_shared_lines([lines, *[one.forecast.ledger for one in tried]]),
        may_lose=any(one.forecast.outcome == "lost" for one in tried),
    )
    secrets = sorted(set[str]().union(*[one.log.secrets for one in tried]))
    return _conditional(shown, secrets, uncertainty, movers)


def _conditional(
    shown: Forecast, secrets: Sequence[str], uncertainty: Uncertainty, certain: Sequence[int]
) -> Forecast:
    intents = {uid: replace(one, certain=uid in certain) for uid, one in shown.intents.items()}
    return replace(shown, depends_on=tuple(secrets), uncertainty=uncertainty, intents=intents)


def _causes(endings: Sequence[Ending], results: Sequence[Hashable]) -> tuple[list[str], list[str]]:
    """The cards and the prompts of the ways that lead to other results than the first way does."""
    branches: dict[tuple[int, ...], Branch] = {}
    reached: defaultdict[tuple[int, ...], set[int]] = defaultdict(set)
    numbers: dict[Hashable, int] = {}
    for ending, result in zip(endings, results, strict=True):
        number = numbers.setdefault(result, len(numbers))
        path: tuple[int, ...] = ()
        for branch in ending.log.branches:
            branches[path] = branch
            path += (branch.taken,)
            reached[path].add(number)
    causes: dict[str, list[str]] = {"draw": [], "choice": []}
    for path, branch in branches.items():
        for way, names in enumerate(branch.names):
            if reached[*path, way] != reached[*path, 0]:
                causes[branch.kind] += names
    return causes["draw"], causes["choice"]


def _shared_lines(ledgers: Sequence[Sequence[LedgerLine]]) -> int:
    rows = zip(*ledgers, strict=False)
    return sum(1 for _ in takewhile(lambda lines: len(set(lines)) == 1, rows))


def _agreed_intents(shown: Forecast, forecasts: Sequence[Forecast]) -> list[int]:
    return [
        uid
        for uid in shown.intents
        if len({_intent_result(one.intents[uid]) for one in (shown, *forecasts)}) == 1
    ]


def _result(one: Forecast) -> Hashable:
    """All that a forecast shows."""
    intents = tuple(map(_intent_result, one.intents.values()))
    return one.ledger, one.losses, one.short_by, one.outcome, _contents(one.hits), intents


def _intent_result(intent: Intent) -> Hashable:
    return intent.acts, intent.kinds, intent.why_not, _contents(intent.effects)


def _contents(events: Iterable[Event]) -> tuple[object, ...]:
    """Events without their place in the tree, which any unrelated event shifts."""
    return tuple(
        (type(event), *[value for key, value in vars(event).items() if key not in ("id", "cause")])
        for event in events
    )
