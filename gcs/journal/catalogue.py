"""Writes compiled content out as text, once, so that a journal can be read without it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from gcs.content.definitions.encounters import Rules
from gcs.content.definitions.traits import HookDef, TriggerDef, hooks_of, trait_lists, without_lists
from gcs.journal.catalogue_values import (
    Catalogue,
    CatalogueEntry,
    EdgeRecord,
    GraphRecord,
    NodeRecord,
    Rule,
    Trait,
)
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.entities import ZONES_BY_NAME
from gcs.model.mechanic_specs import KEYWORD, KeywordSpec, ResourceSpec, ZoneSpec
from gcs.model.specs import (
    CardSpec,
    Condition,
    EncounterSpec,
    GraphSpec,
    RelicSpec,
    StatusSpec,
    UnitSpec,
)
from gcs.model.specs import GraphNode as NodeSpec
from gcs.text import rules
from gcs.text.glossary import keyword_help, resource_help, zone_help
from gcs.text.holder import Holder
from gcs.text.hooks import hook_text
from gcs.text.perspective import Perspective
from gcs.text.spans import plain
from gcs.text.triggers import trigger_text
from gcs.text.writer import Writer

_WORTH_SHARING: Final = 500
"""In characters."""


@cached_in_content(1)
def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(
        cards={
            one.key: _card(content, one)
            for one in (*content.cards.values(), *content.items.values())
        },
        statuses={key: _status(content, one) for key, one in content.statuses.items()},
        relics={key: _relic(content, one) for key, one in content.relics.items()},
        modifiers={key: _relic(content, one) for key, one in content.modifiers.items()},
        keywords={key: _keyword(content, one) for key, one in content.keywords.items()},
        resources={key: _helped(one, resource_help(one)) for key, one in content.resources.items()},
        zones={key: _helped(one, zone_help(content, one)) for key, one in content.zones.items()},
        units=dict(_units(content)),
        encounters={key: _encounter(content, one) for key, one in content.encounters.items()},
        graphs={key: _graph(content, one) for key, one in content.flowgraphs.items()},
        own_words=content.game.words.own,
        own_phrases=content.game.words.kept,
    )


def _card(content: Content, card: CardSpec) -> CatalogueEntry:
    holder = rules.card_holder(card, card.tags)
    perspective = rules.card_perspective(content, card)._replace(numbers=card.values)
    return replace(
        _entry(content, card, perspective, rules.card_text(content, card), holder),
        kind=str(card.target),
        cost="x" if card.is_x else str(card.cost),
        tags=tuple(sorted(card.tags)),
        type="" if card.type == "spell" else str(card.type),
        keywords=tuple(name.removeprefix(KEYWORD) for name in card.carried),
    )


def _relic(content: Content, relic: RelicSpec) -> CatalogueEntry:
    return _entry(content, relic, rules.relic_perspective(relic), rules.relic_text(content, relic))


def _keyword(content: Content, keyword: KeywordSpec) -> CatalogueEntry:
    holder = Holder(keyword.name, is_card="unit" not in keyword.traits)
    perspective = Perspective("card" if holder.is_card else "unit")
    return _entry(content, keyword, perspective, keyword_help(content, keyword), holder)


def _helped(spec: ResourceSpec | ZoneSpec, text: str) -> CatalogueEntry:
    return CatalogueEntry(str(spec.name), text, origin=spec.definition.position)


def _status(content: Content, status: StatusSpec) -> CatalogueEntry:
    entry = _entry(content, status, Perspective("status"), rules.status_text(content, status))
    return replace(entry, kind=status.kind)


def _units(content: Content) -> Iterator[tuple[str, CatalogueEntry]]:
    """A long list of traits is written once, however many units inherit it."""
    holders: dict[tuple[int, bool], str] = {}
    for key, unit in content.units.items():
        written = unit.definition
        # A hero's text is worded for the player, and so differs from an enemy's.
        lists = {name: (id(one), bool(unit.deck)) for name, one in trait_lists(written).items()}
        shared = {name: holders[one] for name, one in lists.items() if one in holders}
        if shared:
            entry = _unit(content, replace(unit, definition=without_lists(written, shared)))
            entry = replace(entry, shared=shared, is_text_authored=written.text is not None)
        else:
            entry = _unit(content, unit)
        if sum(len(trait.text) for trait in entry.traits) > _WORTH_SHARING:
            holders.update((one, key) for name, one in lists.items() if name not in shared)
        yield key, entry


def _unit(content: Content, unit: UnitSpec) -> CatalogueEntry:
    perspective = rules.unit_perspective(content, unit)
    entry = _entry(content, unit, perspective, rules.unit_text(content, unit))
    return replace(entry, tags=tuple(sorted(unit.tags)))


def _encounter(content: Content, encounter: EncounterSpec) -> CatalogueEntry:
    entry = _entry(
        content, encounter, Perspective("encounter"), rules.encounter_text(content, encounter)
    )
    return replace(entry, rules=_rules(encounter.definition.rules))


def _entry(
    content: Content,
    spec: CardSpec | StatusSpec | RelicSpec | UnitSpec | EncounterSpec | KeywordSpec,
    perspective: Perspective,
    text: str,
    holder: Holder | None = None,
) -> CatalogueEntry:
    words, written, holder = (
        Writer(content, perspective),
        spec.definition,
        holder or Holder(spec.name),
    )
    traits = []
    for trigger in written.triggers:
        event = "before " * bool(trigger.before) + ", ".join(trigger.events)
        sentence = plain(words.sentence(trigger_text(words, trigger, holder)))
        traits.append(Trait("trigger", event, trigger.of, sentence, trigger.position, _in(trigger)))
    for name, hook in hooks_of(written):
        sentence = plain(words.sentence(hook_text(words, name, hook, holder)))
        traits.append(Trait("hook", str(name), hook.of, sentence, hook.position, _in(hook)))
    return CatalogueEntry(
        str(spec.name), plain(text), traits=tuple(traits), origin=written.position
    )


def _in(trait: TriggerDef | HookDef) -> tuple[str, ...]:
    return tuple(ZONES_BY_NAME.get(name, str(name)) for name in trait.zones)


def _rules(written: Rules) -> tuple[Rule, ...]:
    def shown(name: str) -> str:
        value = getattr(written, name)
        if value is None:
            return "true" if name == "shuffle" else "none"
        return str(value).lower() if isinstance(value, bool) else str(value)

    return tuple(Rule(name, shown(name), written.has(name)) for name in Rules.fields)


def _graph(content: Content, graph: GraphSpec) -> GraphRecord:
    return GraphRecord(
        str(graph.name),
        graph.start,
        {id: _node(content, node) for id, node in graph.nodes.items()},
        tuple(
            EdgeRecord(one.goto, _source(one.condition), once=one.once) for one in graph.interrupts
        ),
        graph.definition.position,
    )


def _node(content: Content, node: NodeSpec) -> NodeRecord:
    rolls = node.kind == "random"
    edges = tuple(
        EdgeRecord(arm.goto, _source(arm.condition), arm.weight if rolls else None, arm.max_repeats)
        for arm in node.arms
    )
    text = rules.move_text(content, node) if node.kind == "move" else ""
    position = node.definition.position
    return NodeRecord(
        node.id, node.kind, node.name, text, edges or (EdgeRecord(node.next),), position
    )


def _source(condition: Condition | None) -> str:
    return "" if condition is None else condition.expression.source
