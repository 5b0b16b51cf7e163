"""Results as plain data: what `--json` prints, and what the terminal and CSV are made from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias

from gcs.lab.batch import BatchRequest, Results
from gcs.lab.estimates import ONE, Estimate, proportion, standard_deviation
from gcs.lab.impact import impact_rows, name_of
from gcs.lab.sweep import Sweep
from gcs.lab.tally import Tally
from gcs.lab.watchers import Counts
from gcs.model.content import Content

Report: TypeAlias = dict[str, Any]

MEASURES: Final = {
    "win_rate": ("won", ONE),
    "mean_turns": ("turns", "battles"),
    "mean_hp_lost": ("hp_lost", "battles"),
}
PROBLEM_KINDS: Final = ("stalemates", "errors", "chains_cut")


def heading(content: Content, request: BatchRequest, bot: str) -> Report:
    """What was played."""
    id = request.match.id
    campaign = id in content.campaigns
    return {
        "id": id,
        "name": (content.campaigns[id] if campaign else content.encounters[id]).name,
        "kind": "campaign" if campaign else "encounter",
        "hero": (run := request.match.run(content, 0)).hero,
        "modifiers": list(run.modifiers),
        "level": run.level,
        "bot": bot,
        "steer": request.match.steer or None,
        "seed": request.seeds.start,
    }


def report(
    contents: Sequence[Content],
    request: BatchRequest,
    bot: str,
    results: Results,
    sweep: Sweep | None = None,
) -> Report:
    head = {**heading(contents[0], request, bot), "stopped": results.stopped or None}
    versions = [
        _figures(content, tally, request)
        for content, tally in zip(contents, results.tallies, strict=True)
    ]
    difference = _difference(results) if len(versions) == 2 else {}
    return {**head, **side_by_side(versions, sweep, difference), **_speed(results)}


def side_by_side(versions: Sequence[Report], sweep: Sweep | None, difference: Report) -> Report:
    """The figures of one version, of a comparison of two, or of a sweep."""
    if sweep is not None:
        rows = [{"value": value, **one} for value, one in zip(sweep.values, versions, strict=True)]
        return {"path": ".".join(sweep.path), "games": versions[0]["games"], "sweep": rows}
    if len(versions) == 2:
        return {**versions[0], "with_layer": versions[1], "difference": difference}
    return versions[0]


def _speed(results: Results) -> Report:
    """The rates leave out the watched games and their share of the time, if there are others."""
    battles, actions, seconds = (
        results.unwatched_battles,
        results.unwatched_actions,
        results.seconds,
    )
    if results.unwatched_seconds:
        seconds *= results.unwatched_seconds / results.work_seconds
    else:
        battles = sum(tally.moments.total("battles") for tally in results.tallies)
        actions = sum(tally.totals["actions"] for tally in results.tallies)
    return {
        "seconds": results.seconds,
        "battles_per_s": battles / seconds,
        "actions_per_s": actions / seconds,
    }


def with_intervals(estimates: Mapping[str, Estimate]) -> Report:
    intervals = {
        name: None if one.low is None else [one.low, one.high] for name, one in estimates.items()
    }
    return {**{name: one.value for name, one in estimates.items()}, "intervals": intervals}


def problem_rows(tally: Tally) -> list[Report]:
    return [
        {"kind": kind, "seed": seed, "what": what}
        for kind, cases in sorted(tally.problems.items())
        for seed, what in cases
    ]


def _difference(results: Results) -> Report:
    return with_intervals(
        {
            name: results.paired.estimate(
                (f"{numerator}'", denominator if denominator == ONE else f"{denominator}'"),
                (numerator, denominator),
            )
            for name, (numerator, denominator) in MEASURES.items()
        }
    )


def measures(tally: Tally) -> dict[str, Estimate]:
    moments = tally.moments
    estimates = {name: moments.estimate(ratio) for name, ratio in MEASURES.items()}
    return estimates | {"win_rate": proportion(moments.total("won"), moments.total(ONE))}


def _figures(content: Content, tally: Tally, request: BatchRequest) -> Report:
    moments, estimates = tally.moments, measures(tally)
    games = moments.total(ONE)
    figures = {
        "games": games,
        "battles": moments.total("battles"),
        "actions": tally.totals["actions"],
        **with_intervals(estimates),
        "sd_turns": standard_deviation(tally.turns),
        "sd_hp_lost": standard_deviation(tally.hp_lost),
        **{kind: tally.totals[kind] for kind in PROBLEM_KINDS},
        "trouble": problem_rows(tally),
        "worst": [
            {
                "seed": one.seed,
                "result": one.result,
                "battles": one.battles,
                "turns": one.turns,
                "hp_lost": -one.hp_kept,
            }
            for one in tally.worst
        ],
        "turns_histogram": _histogram(tally.turns),
        "hp_lost_histogram": _histogram(tally.hp_lost),
        "encounters": _encounters(tally.encounters),
        "endings": [
            {"battle": number, "encounter": id, "games": count, "share": count / games}
            for (number, id), count in sorted(tally.endings.items())
        ],
        "detailed": tally.totals["watched"],
        "damage_dealt": _shares(tally.counts, "dealt", "source", "hp"),
        "damage_taken": _shares(tally.counts, "taken", "source", "hp"),
        "moves": _moves(tally.counts),
        "cards": _cards(tally.counts),
        "rewards": _shares(tally.counts, "reward", "kind", "taken"),
        "picks": _picks(content, tally.counts),
    }
    if request.gifts:
        figures["impact"] = impact_rows(content, request.gifts, tally.counts)
    if request.audit:
        kinds = ("checked", "conditional", "wrong")
        figures["forecasts"] = {kind: tally.counts["forecast", kind, ""] for kind in kinds}
    return figures


def _histogram(counts: Counter[int]) -> list[Report]:
    return [{"value": value, "battles": count} for value, count in sorted(counts.items())]


def _encounters(sums: Counter[tuple[str, str]]) -> list[Report]:
    return [
        {
            "encounter": id,
            "battles": sums[id, "battles"],
            **{
                name: sums[id, numerator] / sums[id, "battles"]
                for name, (numerator, _) in MEASURES.items()
            },
        }
        for id in sorted({id for id, _ in sums})
    ]


def _ranked(counts: Counts, what: str) -> list[tuple[str, str, int]]:
    rows = [(one, other, count) for (kind, one, other), count in counts.items() if kind == what]
    return sorted(rows, key=lambda row: (-row[2], row))


def _shares(counts: Counts, what: str, name: str, unit: str) -> list[Report]:
    rows = _ranked(counts, what)
    total = sum(count for _, _, count in rows)
    return [{name: one, unit: count, "share": count / total} for one, _, count in rows]


def _moves(counts: Counts) -> list[Report]:
    rows = sorted(_ranked(counts, "move"), key=lambda row: row[0])
    totals: Counter[str] = Counter()
    for enemy, _, count in rows:
        totals[enemy] += count
    return [
        {"enemy": enemy, "move": move, "times": count, "share": count / totals[enemy]}
        for enemy, move, count in rows
    ]


def _cards(counts: Counts) -> list[Report]:
    cards = dict.fromkeys(row[:2] for what in ("held", "played") for row in _ranked(counts, what))
    rows = []
    for id, name in cards:
        held, played = counts["held", id, name], counts["played", id, name]
        rate = played / held if held else None
        rows.append({"card": id, "name": name, "drawn": held, "played": played, "play_rate": rate})
    return rows


def _picks(content: Content, counts: Counts) -> list[Report]:
    """The most wanted first, within each kind."""
    rows: list[Report] = [
        {
            "kind": kind,
            "id": id,
            "name": name_of(content, kind, id),
            "offered": offered,
            "taken": counts["picked", kind, id],
            "pick_rate": counts["picked", kind, id] / offered,
        }
        for kind, id, offered in _ranked(counts, "offered")
    ]
    return sorted(rows, key=lambda row: (row["kind"], -row["pick_rate"]))
