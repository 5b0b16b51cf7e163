"""What having one card, relic or item does to the win rate.

Each seed is played once as it is, and again with one thing given as the run starts. Giving it,
rather than comparing the runs that happened to take it, leaves out why they took it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import NormalDist, median
from typing import Any, Final, NamedTuple

from gcs.compiler import rebuilt
from gcs.content.source import Scalar, node_of
from gcs.engine.pools import card_pool, item_pool, relic_pool
from gcs.lab.errors import LabError
from gcs.lab.estimates import Z, paired_proportions
from gcs.lab.fights import WON
from gcs.lab.games import Match, PlayedGame
from gcs.model.content import Content, UnknownId
from gcs.model.rng import Rng
from gcs.run.plan import plan_of

MOST_A_SEED: Final = 12
"""With more things than this, each seed tries so many of them, picked at random."""

_STEPS: Final = {"card": "add_card", "relic": "gain_relic", "item": "gain_item"}


class Gift(NamedTuple):
    kind: str
    id: str
    modifier: str
    """The modifier that gives it."""


def with_gifts(content: Content, match: Match, which: str) -> tuple[Content, tuple[Gift, ...]]:
    """`which` is `all`, or a list of kinds (`cards`, `relics`, `items`) and ids, with commas."""
    prefix = "given"
    while any(id.startswith(prefix) for id in content.modifiers):
        prefix += "_"
    things = dict.fromkeys(_asked_for(content, match, which))
    gifts = tuple(Gift(kind, id, f"{prefix}_{n}") for n, (kind, id) in enumerate(things))
    if not gifts:
        raise LabError(f"'{match.id}' has nothing to find among '{which}'")
    sources = content.library.sources
    modifiers = dict(sources["modifiers"])
    for kind, id, modifier in gifts:
        step = {_STEPS[kind]: id, **({"lasts": "run"} if kind == "card" else {})}
        modifiers[Scalar(modifier)] = node_of({"triggers": [{"when": "run_started", "do": [step]}]})
    return rebuilt(content, {**sources, "modifiers": modifiers}), gifts


def _asked_for(content: Content, match: Match, which: str) -> Iterator[tuple[str, str]]:
    plan = plan_of(content, match.id, match.hero)
    written, is_campaign = plan.campaign.definition, match.id in content.campaigns
    pools = {
        "card": plan.pool or card_pool(content, "hero", match.id * is_campaign, "", match.id),
        "relic": relic_pool(content, written.relics, plan.hero, plan.hero.relics),
        "item": item_pool(content, written.items),
    }
    known = {"card": [*content.cards], "relic": [*content.relics], "item": [*content.items]}
    for word in map(content.id_for, map(str.strip, which.split(","))):
        kinds = [kind for kind in pools if word in ("all", f"{kind}s")]
        named = [(kind, word) for kind, ids in known.items() if word in ids]
        if not (kinds or named):
            ids = [id for ids in known.values() for id in ids]
            raise UnknownId.among(
                "card, relic or item", word, ["all", "cards", "relics", "items", *ids]
            )
        yield from [(kind, id) for kind in kinds for id in pools[kind]] if kinds else named


def gifts_for(seed: int, gifts: Sequence[Gift]) -> list[Gift]:
    return Rng(seed).sample("gifts", gifts, MOST_A_SEED)


def count_pair(
    counts: Counter[tuple[str, str, str]], gift: Gift, plain: PlayedGame, given: PlayedGame
) -> None:
    change = (given.result == WON) - (plain.result == WON)
    counts["gift", gift.modifier, str(change)] += 1


def _changes(counts: Counter[tuple[str, str, str]], gift: Gift) -> tuple[int, int, int]:
    """The pairs in which it turned a loss into a win, a win into a loss, and neither."""
    better, worse, same = (counts["gift", gift.modifier, change] for change in ("1", "-1", "0"))
    return better, worse, same


def impact_rows(
    content: Content, gifts: Sequence[Gift], counts: Counter[tuple[str, str, str]]
) -> list[dict[str, Any]]:
    """The strongest first, within each kind.

    An outlier differs from the median of its kind by more than chance would give any of them.
    """
    tallied = {gift: _changes(counts, gift) for gift in gifts}
    tried = {gift: tallies for gift, tallies in tallied.items() if any(tallies)}
    strict = NormalDist().inv_cdf(1 - 0.025 / max(len(tried), 1))
    effects = {gift: paired_proportions(*tallies, Z) for gift, tallies in tried.items()}
    rows = []
    for gift, tallies in tried.items():
        usual = median(effect.value for other, effect in effects.items() if other.kind == gift.kind)
        _, low, high = paired_proportions(*tallies, strict)
        assert low is not None
        assert high is not None
        rows.append(
            {
                "kind": gift.kind,
                "id": gift.id,
                "name": name_of(content, gift.kind, gift.id),
                "pairs": sum(tallies),
                "effect": effects[gift].value,
                "low": effects[gift].low,
                "high": effects[gift].high,
                "outlier": "strong" if low > usual else "weak" if high < usual else None,
            }
        )
    return sorted(
        rows, key=lambda row: (list(_STEPS).index(row["kind"]), -row["effect"], row["id"])
    )


def name_of(content: Content, kind: str, id: str) -> str:
    if kind == "relic":
        return str(content.relics[id].name)
    return str((content.cards if kind == "card" else content.items)[id].name)
