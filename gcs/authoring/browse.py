"""What is loaded, in words: for `gcs list` and `gcs show`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from gcs.authoring import graphs
from gcs.battle.campaign_specs import CampaignSpec, EventSpec
from gcs.battle.content import Content, UnknownId
from gcs.battle.specs import (
    CardSpec,
    EncounterSpec,
    GraphSpec,
    RelicSpec,
    ScenarioSpec,
    StatusSpec,
    UnitSpec,
)
from gcs.battle.text.rules import card_text, relic_text, status_text, unit_text
from gcs.battle.text.spans import plain
from gcs.content.definitions.traits import title_of
from gcs.content.library import SECTIONS
from gcs.content.source import Position, position_of
from gcs.run.events import course_text


class Entry(NamedTuple):
    section: str
    id: str
    name: str
    position: Position
    summary: str
    """One line: its rules text, or what it is made of."""
    description: str
    facts: dict[str, str]


def ids_by_section(content: Content) -> dict[str, list[str]]:
    return {section: list(map(str, content.library.sources[section])) for section in SECTIONS}


def entries(content: Content, section: str) -> list[Entry]:
    return [_entry(content, section, id) for id in content.library.sources[section]]


def find(content: Content, id: str) -> list[Entry]:
    """Everything with this id: a unit and its graph often share one."""
    found = []
    for section, sources in content.library.sources.items():
        base = id.rstrip("+") if id not in sources and id in content.cards else id
        if base in sources and (base == id or section == "cards"):
            written = next(one for one in sources if one == base)
            found.append(_entry(content, section, id)._replace(position=position_of(written)))
    if not found:
        known = [one for ids in ids_by_section(content).values() for one in ids]
        raise UnknownId.among("id", id, known)
    return found


def _entry(content: Content, section: str, id: str) -> Entry:
    spec = getattr(content, section, {}).get(id)
    definition = getattr(spec, "definition", getattr(content.library, section).get(id))
    name = getattr(spec, "name", None) or getattr(definition, "name", None) or title_of(id)
    summary, facts = _DESCRIBERS[section](content, spec) if section in _DESCRIBERS else ("", {})
    description = getattr(definition, "description", "")
    facts = {label: text for label, text in facts.items() if text}
    return Entry(section, str(id), name, position_of(id), summary, description, facts)


Described = tuple[str, dict[str, str]]


def _counted(ids: Iterable[str]) -> str:
    return ", ".join(id if n == 1 else f"{id} ×{n}" for id, n in Counter(ids).items())


def _card_line(content: Content, card: CardSpec) -> str:
    cost = "" if "unplayable" in card.tags else f"({'X' if card.is_x else card.cost}) "
    return cost + plain(card_text(content, card))


def _card(content: Content, card: CardSpec) -> Described:
    return _card_line(content, card), {
        "rarity": card.definition.rarity,
        "tags": ", ".join(sorted(card.tags)),
        "target": "" if card.target == "none" else card.target,
        "upgrade": _card_line(content, content.cards[card.upgrade]) if card.upgrade else "",
    }


def _status(content: Content, status: StatusSpec) -> Described:
    return status_text(content, status), {"kind": status.kind}


def _relic(content: Content, relic: RelicSpec) -> Described:
    return relic_text(content, relic), {"rarity": relic.definition.rarity}


def _hp(unit: UnitSpec) -> str:
    return "–".join(map(str, dict.fromkeys(unit.hp))) + " HP"


def _unit(content: Content, unit: UnitSpec) -> Described:
    graph = content.flowgraphs.get(unit.graph or "")
    is_inline = graph is not None and graph.key not in content.library.flowgraphs
    return f"{_hp(unit)}. {unit_text(content, unit)}".strip(), {
        "statuses": ", ".join(f"{id} {stacks}" for id, stacks in unit.statuses),
        "relics": ", ".join(unit.relics),
        "deck": _counted(unit.deck),
        "graph": _drawn(content, graph) if graph and is_inline else unit.graph or "",
    }


def _deck(content: Content, deck: tuple[str, ...]) -> Described:
    return f"{len(deck)} card{'s' * (len(deck) != 1)}", {"cards": _counted(deck)}


def _drawn(content: Content, graph: GraphSpec) -> str:
    return "\n".join(graphs.draw(content, graph, graph.start))


def _graph(content: Content, graph: GraphSpec) -> Described:
    moves = [id for id, node in graph.nodes.items() if node.kind == "move"]
    return f"Moves: {', '.join(moves)}", {"graph": _drawn(content, graph)}


def _lineup(content: Content, keys: Iterable[str | None]) -> str:
    units = (content.units[key] for key in keys if key is not None)
    return _counted(f"{unit.name} ({_hp(unit)})" for unit in units)


def _encounter(content: Content, encounter: EncounterSpec) -> Described:
    rules = encounter.rules
    changed = ((name, getattr(rules, name)) for name in sorted(rules.model_fields_set))
    return _lineup(content, encounter.enemies), {
        "tags": ", ".join(encounter.definition.tags),
        "player": _lineup(content, [encounter.player]),
        "allies": _lineup(content, encounter.allies),
        "rules": ", ".join(
            f"{name}: {str(v).lower() if isinstance(v, bool) else v}" for name, v in changed
        ),
        "rewards": _counted(encounter.reward_pool),
    }


def _campaign(content: Content, campaign: CampaignSpec) -> Described:
    route = [content.encounters[key].name for key in campaign.encounters]
    if campaign.has_map:
        route = [f"{act.name} ({len(act.floors)} floors)" for act in campaign.acts]
    heroes = dict.fromkeys([campaign.player, *campaign.heroes])
    return " → ".join(route), {"player": _lineup(content, [*heroes])}


def _event(content: Content, event: EventSpec) -> Described:
    options = {one.id: course_text(content, one) or "Nothing happens." for one in event.options}
    summary = " / ".join(one.name for one in event.options)
    return summary, {"tags": ", ".join(event.definition.tags), **options}


def _scenario(content: Content, scenario: ScenarioSpec) -> Described:
    lines = len(scenario.definition.script)
    played = scenario.campaign or scenario.encounter or scenario.event or ""
    is_inline = played.startswith("scenarios.")
    return f"A script of {lines} line{'s' * (lines != 1)}", {"plays": "" if is_inline else played}


_DESCRIBERS: Final[dict[str, Callable[[Content, Any], Described]]] = {
    "cards": _card,
    "statuses": _status,
    "relics": _relic,
    "units": _unit,
    "decks": _deck,
    "flowgraphs": _graph,
    "encounters": _encounter,
    "events": _event,
    "campaigns": _campaign,
    "scenarios": _scenario,
}
"""A section with no entry here is still listed and shown, by its name and description."""
