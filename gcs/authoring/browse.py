"""Describes the loaded definitions, for `gcs list` and `gcs show`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from gcs.authoring import graphs
from gcs.base.looks import Backdrop, Picture
from gcs.base.position import Position
from gcs.content.definitions.traits import title_of
from gcs.content.library import GAME, SECTIONS
from gcs.content.model import Definition
from gcs.content.source import position_of
from gcs.model.campaign_specs import CampaignSpec, EventSpec, StopSpec
from gcs.model.content import Content, UnknownId
from gcs.model.mechanic_specs import KeywordSpec, ResourceSpec, ZoneSpec
from gcs.model.specs import (
    CardSpec,
    EncounterSpec,
    GraphSpec,
    RelicSpec,
    RulesetSpec,
    ScenarioSpec,
    StatusSpec,
    UnitSpec,
)
from gcs.text.glossary import keyword_help, resource_help, zone_help
from gcs.text.grammar import join_words
from gcs.text.keywords import printed
from gcs.text.rules import (
    card_text,
    encounter_text,
    keyword_text,
    option_text,
    relic_text,
    status_text,
    unit_text,
)
from gcs.text.spans import plain
from gcs.text.stats import hp_range


class ListedDefinition(NamedTuple):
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


def entries(content: Content, section: str) -> list[ListedDefinition]:
    return [_entry(content, section, id) for id in content.library.sources[section]]


def find(content: Content, id: str) -> list[ListedDefinition]:
    """Everything with this id: a unit and its graph often share one."""
    found = []
    for section, sources in content.library.sources.items():
        is_upgrade = id not in sources and id in content.cards
        base = (
            max((one for one in sources if id.startswith(f"{one}+")), key=len, default=id)
            if is_upgrade
            else id
        )
        if base in sources and (base == id or section == "cards"):
            written = next(one for one in sources if one == base)
            found.append(_entry(content, section, id)._replace(position=position_of(written)))
    if not found:
        known = [one for ids in ids_by_section(content).values() for one in ids]
        raise UnknownId.among("id", id, known)
    return found


def _entry(content: Content, section: str, id: str) -> ListedDefinition:
    spec = None if section == GAME else getattr(content, section, {}).get(id)
    definition = getattr(spec, "definition", getattr(content.library, section).get(id))
    name = getattr(spec, "name", None) or getattr(definition, "name", None) or title_of(id)
    summary, facts = _DESCRIBERS[section](content, spec)
    description = getattr(definition, "description", "")
    facts = {label: text for label, text in facts.items() if text}
    return ListedDefinition(section, str(id), name, position_of(id), summary, description, facts)


Described = tuple[str, dict[str, str]]


def _counted(ids: Iterable[str]) -> str:
    return ", ".join(id if n == 1 else f"{id} ×{n}" for id, n in Counter(ids).items())


def _card_line(content: Content, card: CardSpec) -> str:
    cost = "" if "unplayable" in card.tags else f"({'X' if card.is_x else card.cost})"
    stats = _stats(content.units[card.minion]) if card.minion else ""
    return join_words(cost, stats, plain(card_text(content, card)))


def _card(content: Content, card: CardSpec) -> Described:
    return _card_line(content, card), {
        "type": "" if card.type == "spell" else card.type,
        "charges": str(card.charges or ""),
        "rarity": card.definition.rarity,
        "tags": ", ".join(sorted(card.tags)),
        "target": "" if card.target == "none" else card.target,
        "upgrade": "\n".join(_card_line(content, content.cards[id]) for id in card.upgrades),
    }


def _item(content: Content, item: CardSpec) -> Described:
    facts = {"rarity": item.definition.rarity, "tags": ", ".join(sorted(item.tags))}
    return plain(card_text(content, item)), facts


def _keyword(content: Content, keyword: KeywordSpec) -> Described:
    summary = f"{plain(printed(keyword, {}))}: {keyword_help(content, keyword)}"
    return summary, {"rules": keyword_text(content, keyword) * bool(keyword.definition.help)}


def _resource(content: Content, resource: ResourceSpec) -> Described:
    return resource_help(resource), {"lasts": resource.definition.lasts}


def _zone(content: Content, zone: ZoneSpec) -> Described:
    return zone_help(content, zone), {}


def _stop(content: Content, stop: StopSpec) -> Described:
    options = {one.id: option_text(content, one) for one in stop.options}
    return f"{stop.symbol} A kind of {stop.stage}", {"draws": ", ".join(stop.pool), **options}


def _modifier(content: Content, modifier: RelicSpec) -> Described:
    return relic_text(content, modifier), {}


def _status(content: Content, status: StatusSpec) -> Described:
    return status_text(content, status), {"kind": status.kind}


def _relic(content: Content, relic: RelicSpec) -> Described:
    return relic_text(content, relic), {
        "rarity": relic.rarity,
        "tags": ", ".join(sorted(relic.tags)),
    }


def _hp(unit: UnitSpec) -> str:
    return f"{hp_range(unit)} HP"


def _stats(unit: UnitSpec) -> str:
    return f"{_hp(unit)}." if unit.attack is None else f"{unit.attack} attack, {_hp(unit)}."


def _unit(content: Content, unit: UnitSpec) -> Described:
    graph = content.flowgraphs.get(unit.graph or "")
    is_inline = graph is not None and graph.key not in content.library.flowgraphs
    return join_words(_stats(unit), unit_text(content, unit)), {
        "statuses": ", ".join(f"{id} {stacks}" for id, stacks in unit.statuses),
        "relics": ", ".join(unit.relics),
        "deck": _counted(unit.deck),
        "items": _counted(unit.definition.items),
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


def _written(fields: Definition) -> str:
    """The fields that the author gave, as YAML would spell them."""

    def spelt(value: object) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key}: {item}" for key, item in value.items()) + "}"
        return str(value).lower() if isinstance(value, bool) else str(value)

    return ", ".join(f"{name}: {spelt(value)}" for name, value in sorted(fields.written.items()))


def _ruleset(content: Content, ruleset: RulesetSpec) -> Described:
    written, hero = ruleset.definition, content.units[f"rulesets.{ruleset.id}.hero"]
    return f"Duels with {len(ruleset.cards)} card{'s' * (len(ruleset.cards) != 1)}", {
        "hero": join_words(_stats(hero), unit_text(content, hero)),
        "rules": _written(written.rules),
        "decks": _written(written.deck_rules),
        "cards": ", ".join(ruleset.cards),
    }


def _encounter(content: Content, encounter: EncounterSpec) -> Described:
    return _lineup(content, [encounter.opponent, *encounter.enemies]), {
        "text": encounter_text(content, encounter),
        "ruleset": encounter.definition.ruleset or "",
        "tags": ", ".join(encounter.definition.tags),
        "player": _lineup(content, [encounter.player]),
        "allies": _lineup(content, encounter.allies),
        "rules": _written(encounter.definition.rules),
        "rewards": _counted(encounter.reward_pool),
    }


def _campaign(content: Content, campaign: CampaignSpec) -> Described:
    route = [content.encounters[key].name for key in campaign.encounters]
    if campaign.has_map:
        route = [f"{act.name} ({len(act.floors)} floors)" for act in campaign.acts]
    heroes = dict.fromkeys([campaign.player, *campaign.heroes])
    return " → ".join(route), {
        "player": _lineup(content, [*heroes]),
        "levels": "; ".join(map(", ".join, campaign.definition.levels)),
    }


def _event(content: Content, event: EventSpec) -> Described:
    options = {one.id: option_text(content, one) or "Nothing happens." for one in event.options}
    summary = " / ".join(one.name for one in event.options)
    return summary, {"tags": ", ".join(event.definition.tags), **options}


def _scenario(content: Content, scenario: ScenarioSpec) -> Described:
    lines = len(scenario.definition.script)
    played = scenario.campaign or scenario.encounter or scenario.event or ""
    is_inline = played.startswith("scenarios.")
    return f"A script of {lines} line{'s' * (lines != 1)}", {"plays": "" if is_inline else played}


def _picture(content: Content, picture: Picture) -> Described:
    rows, kind = picture.colours, "characters" if picture.art else "pixels"
    return f"{len(rows[0]) if rows else 0} by {len(rows)} {kind}", {}


def _backdrop(content: Content, backdrop: Backdrop) -> Described:
    pictures = (*backdrop.above, *backdrop.props, backdrop.picture)
    summary = "One picture" if backdrop.picture else "A sky over the ground"
    return summary, {"pictures": _counted(one.id for one in pictures if one and one.id)}


def _game(content: Content, _: None) -> Described:
    game = content.game
    facts = {"id": game.id, "tagline": game.tagline, "plays": game.campaign}
    return game.title, facts | {"menu": ", ".join(game.menu.values())}


_DESCRIBERS: Final[dict[str, Callable[[Content, Any], Described]]] = {
    "cards": _card,
    "statuses": _status,
    "relics": _relic,
    "items": _item,
    "keywords": _keyword,
    "resources": _resource,
    "zones": _zone,
    "stops": _stop,
    "modifiers": _modifier,
    "units": _unit,
    "decks": _deck,
    "flowgraphs": _graph,
    "rulesets": _ruleset,
    "encounters": _encounter,
    "events": _event,
    "campaigns": _campaign,
    "scenarios": _scenario,
    "pictures": _picture,
    "backdrops": _backdrop,
    GAME: _game,
}
