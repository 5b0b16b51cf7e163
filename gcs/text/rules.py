"""The whole rules text of a card, status, relic, unit, move or encounter."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Final

from gcs.content.definitions.cards import RULE_TAGS, CardDef
from gcs.content.definitions.traits import TraitsDef, hooks_of
from gcs.model.campaign_specs import OptionSpec
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.mechanic_specs import ALL_THERE_IS, KEYWORD, KeywordSpec, Prices
from gcs.model.specs import (
    CardSpec,
    Code,
    EncounterSpec,
    GraphNode,
    Rational,
    RelicSpec,
    StatusSpec,
    UnitSpec,
)
from gcs.text.event_clauses import SEAT_EVENTS
from gcs.text.grammar import join_list, join_words, numeral
from gcs.text.holder import Holder
from gcs.text.hooks import SEAT_HOOKS, hook_text
from gcs.text.keywords import printed
from gcs.text.own_text import filled_in, live_values
from gcs.text.perspective import Perspective
from gcs.text.spans import Mark, marked, plain
from gcs.text.stats import are_a_pair
from gcs.text.targets import TARGET_WORDS, name_target
from gcs.text.triggers import trigger_text
from gcs.text.writer import Live, Writer

_STATS: Final = ("attack", "max_hp")
_PLACES: Final = {"rest": "At a rest", "shop": "In a shop", "reward": "As a reward"}
_DECAY: Final = {
    "turn_start": "at the start of {} turn",
    "turn_end": "at the end of {} turn",
    "round_end": "at the end of the round",
}


def card_text(
    content: Content,
    spec: CardSpec,
    values: Mapping[str, Rational] | None = None,
    tags: frozenset[str] | None = None,
    live: Live | None = None,
    energy: str = "",
    prices: Prices | None = None,
) -> str:
    """The text keeps its marks, which `gcs.text.spans` reads or removes.

    `energy` is the battle's word for it. Outside one, the card's rule set gives the word.
    `prices` are what it costs now besides energy, if hooks have had their say.
    """
    card, held = spec.definition, spec.tags if tags is None else tags
    perspective = card_perspective(content, spec)
    perspective = perspective._replace(
        numbers=spec.values if values is None else values, energy=energy or perspective.energy
    )
    is_named = spec.target in TARGET_WORDS and (perspective.on_board or spec.target != "enemy")
    writer = Writer(
        content,
        perspective,
        live,
        steps=card.do,
        names_target=is_named,
        changing=_changed_values(card),
        is_first=not card.pay,
    )
    if card.text is not None:
        body = filled_in(card.text, perspective, live_values(writer))
    else:
        holder = card_holder(spec, held)
        steps = _when_played(writer, spec)
        if spec.type == "enchantment":
            writer = writer.with_changes(perspective=perspective._replace(speaker="enchantment"))
        body = _traits(writer.with_changes(names_target=False), card, holder, steps)
        if spec.minion is not None:
            minion = perspective._replace(speaker="minion", numbers={})
            body = _unit_text(Writer(content, minion), content.units[spec.minion], body)
            body = join_words(body, *_told_moves(content, content.units[spec.minion], True))
    numbers = {
        name.removeprefix(KEYWORD): number
        for name, number in perspective.numbers.items()
        if name.startswith(KEYWORD) and number > 0
    }
    # A keyword's help tells of the tags that come with it.
    given = {tag for id in numbers for tag in content.keywords[id].tags}
    ruled = [tag for tag in RULE_TAGS if tag in held and tag not in {"power", *given}]
    words = [*_carried(content, numbers), *(f"{writer.keyword(tag.title())}." for tag in ruled)]
    new = [one for one in words if not re.search(rf"(^|\. ){re.escape(plain(one))}", body)]
    return join_words(_costs(writer, spec, spec.prices if prices is None else prices), body, *new)


def _carried(content: Content, numbers: Mapping[str, Rational]) -> list[str]:
    return [f"{printed(content.keywords[id], {'n': numeral(n)})}." for id, n in numbers.items()]


def prices_text(writer: Writer, prices: Prices, usual: Prices | None = None) -> list[str]:
    """Such as "4 Bones". A number that is not the `usual` one is marked."""
    was, parts = dict(prices if usual is None else usual), []
    for resource, price in prices:
        before = was.get(resource, 0)
        mark: Mark = "better" if price < before else "worse" if price > before else ""
        figure = "X" if price == ALL_THERE_IS else marked(str(price), mark)
        parts.append(f"{figure} {writer.resource(resource.id, price == 1)}")
    return parts


def _costs(writer: Writer, spec: CardSpec, prices: Prices) -> str:
    """What it costs besides the energy in its corner."""
    parts, card = prices_text(writer, prices, spec.prices), spec.definition
    costs = writer.sentence(f"costs {join_list(parts)}" * bool(parts))
    if not card.pay or card.text is not None:
        return costs
    paid = writer.with_changes(names_target=False, live=None).clauses(card.pay)
    return join_words(costs, writer.sentence(f"to play this, {paid}"))


def choice_text(content: Content, spec: CardSpec | RelicSpec) -> str:
    """The text of an upgrade or a relic, as an option of a choice."""
    if isinstance(spec, RelicSpec):
        return relic_text(content, spec)
    return f"(cost {'X' if spec.is_x else spec.cost}) {plain(card_text(content, spec))}"


@cached_in_content(512)
def status_text(
    content: Content,
    spec: StatusSpec,
    stacks: int | None = None,
    yours: bool = False,
    energy: str = "energy",
) -> str:
    """With `yours`, it speaks to the player who has it."""
    status = spec.definition
    yours = yours or _needs_a_seat(status)
    perspective = Perspective(
        "hero" if yours else "status", {} if stacks is None else {"stacks": stacks}, energy=energy
    )
    if status.text is not None:
        return filled_in(status.text, perspective)
    notes = []
    if spec.decay is not None:
        when = _DECAY[spec.decay].format("your" if yours else "its")
        ends = status.decay_all or status.max_stacks == 1
        notes.append(f"{'Ends' if ends else 'Fades by 1'} {when}.")
    if spec.slot is not None:
        notes.append(f"Replaces any other {spec.slot.replace('_', ' ')}.")
    if (status.max_stacks or 0) > 1:
        notes.append(f"Stacks up to {status.max_stacks}.")
    return plain(
        join_words(_traits(Writer(content, perspective), status, Holder(spec.name)), *notes)
    )


@cached_in_content(128)
def relic_text(content: Content, spec: RelicSpec, yours: bool = True) -> str:
    writer = Writer(content, relic_perspective(spec, yours))
    brought = [
        f"{_PLACES[place]}, you can choose {option.name}: {option_text(content, option)}"
        for place, options in spec.options.items()
        for option in options
        if spec.definition.text is None
    ]
    return plain(join_words(_traits(writer, spec.definition, Holder(spec.name)), *brought))


def option_text(content: Content, option: OptionSpec) -> str:
    if option.definition.text is not None:
        return option.definition.text
    if (text := (known := _option_texts(content)).get(option.code)) is None:
        writer = Writer(content, Perspective("event", option.values))
        text = known[option.code] = plain(writer.sentences(option.definition.do))
    return text


@cached_in_content(4)
def _option_texts(content: Content) -> dict[Code, str]:
    return {}


def keyword_text(content: Content, spec: KeywordSpec) -> str:
    """What it does, with a capital letter for each number."""
    written, writer = spec.definition, Writer(content, Perspective("card"))
    tags = [f"{tag.title()}." for tag in RULE_TAGS if tag in spec.tags]
    holder = Holder(spec.name, is_card="unit" not in spec.traits)
    carrier = writer if holder.is_card else Writer(content, Perspective("unit"))
    traits = _traits(carrier, written.omitting("text"), holder)
    return plain(join_words(*tags, writer.sentences(written.do), traits))


@cached_in_content(128)
def unit_text(content: Content, spec: UnitSpec, disarmed: frozenset[int] = frozenset()) -> str:
    """Its interrupts, triggers, hooks and ability. `disarmed` is that of its `PlanState`."""
    traits = plain(_unit_text(Writer(content, unit_perspective(content, spec)), spec))
    return join_words(interrupts_text(content, spec, disarmed), traits, *_told_moves(content, spec))


def _told_moves(content: Content, spec: UnitSpec, on_card: bool = False) -> list[str]:
    """A card tells of every move that its minion will make by itself."""
    graph = content.flowgraphs.get(spec.graph or "")
    tells_all = on_card and spec.definition.autonomous
    return [
        f"{node.name}: {move_text(content, node)}"
        for node in (graph.nodes.values() if graph else ())
        if node.definition.in_text or (tells_all and node.kind == "move")
    ]


def interrupts_text(content: Content, spec: UnitSpec, disarmed: frozenset[int]) -> str:
    """What would change its intent in the middle of a turn. The unit's `text` never hides it."""
    graph = content.flowgraphs.get(spec.graph or "")
    if graph is None:
        return ""
    writer = Writer(content, Perspective("enemy"))
    sentences: list[str] = []
    for index, interrupt in enumerate(graph.interrupts):
        condition, goto, once = interrupt.condition, interrupt.goto, interrupt.once
        test, node = condition.expression, graph.nodes[goto]
        if once and index in disarmed:
            continue
        if (written := graph.definition.interrupts[index].text) is not None:
            sentences.append(written)
        elif writer.constant_truth(test.tree) is None:
            change = f"switches to {node.name}" if node.kind == "move" else "changes its move"
            when = "once, when" if once else "when"
            sentences.append(writer.sentence(f"{when} {writer.condition(test)}, it {change}"))
    return plain(" ".join(sentences))


def move_text(content: Content, move: GraphNode) -> str:
    """A move as it is written, before hooks. Its intent gives the real numbers."""
    return (
        plain(Writer(content, Perspective("enemy")).sentences(move.definition.do))
        or "Does nothing."
    )


@cached_in_content(32)
def encounter_text(content: Content, spec: EncounterSpec) -> str:
    """Its own triggers, hooks and ways to win or lose."""
    writer = Writer(content, Perspective("encounter", energy=spec.energy_name))
    endings = [
        writer.sentence(f"you {ending} if {writer.condition(rule.expression)}")
        for ending, rule in (("win", spec.win_if), ("lose", spec.lose_if))
        if rule is not None
    ]
    return plain(_traits(writer, spec.definition, Holder(spec.name), " ".join(endings)))


def card_holder(card: CardSpec, tags: frozenset[str]) -> Holder:
    stays = "power" in tags or card.type != "spell"
    return Holder(card.name, True, stays, card.charges, card.type == "trap", card.type == "item")


def relic_perspective(relic: RelicSpec, yours: bool = True) -> Perspective:
    values = {str(name): value or 0 for name, value in relic.definition.values.items()}
    return Perspective("relic" if yours else "unit", values)


def unit_perspective(content: Content, unit: UnitSpec) -> Perspective:
    for duel in content.encounters.values():
        if duel.definition.ruleset and unit.key in (duel.player, duel.opponent):
            return Perspective("hero", on_board=True, energy=duel.energy_name)
    if card := next((one for one in content.cards.values() if one.minion == unit.key), None):
        return card_perspective(content, card)._replace(speaker="minion")
    return Perspective("hero" if unit.deck else "unit")


def card_perspective(content: Content, card: CardSpec) -> Perspective:
    if card.type == "item":
        return Perspective("item")
    for ruleset in content.rulesets.values():
        if card.id in ruleset.cards:
            return Perspective("card", on_board=True, energy=ruleset.definition.energy_name)
    return Perspective("card", on_board=card.type != "spell")


def _when_played(writer: Writer, card: CardSpec) -> str:
    """A card's own steps."""
    steps = writer.sentences(card.definition.do)
    if card.type == "enchantment":
        host = f"Enchants {TARGET_WORDS[card.target][0]}." * (
            card.target in TARGET_WORDS.keys() - {"minion"}
        )
        return join_words(
            host, steps and f"On play: {re.sub('(?<=[Tt]he )target', 'enchanted minion', steps)}"
        )
    steps = name_target(steps, card.target) if writer.names_target else steps
    if card.type == "item":
        return join_words(steps, "Can be used between battles." * card.between_battles)
    return f"On play: {steps}" if steps and card.type != "spell" else steps


def _unit_text(writer: Writer, spec: UnitSpec, on_play: str = "") -> str:
    unit, ability = spec.definition, ""
    if unit.ability is not None and spec.ability is not None:
        cost, mode = spec.ability.cost, spec.ability.target
        steps = writer.with_changes(names_target=mode in TARGET_WORDS).sentences(unit.ability.do)
        paid = join_list([*[str(cost)] * bool(cost), *prices_text(writer, spec.ability.prices)])
        ability = f"{f'Pay {paid}' if paid else 'Action'}: {name_target(steps, mode) or 'Nothing.'}"
    opening = [f"{writer.keyword('Ready')}."] if unit.ready else []
    keywords = _carried(writer.content, spec.keywords)
    if writer.perspective.speaker == "minion":
        for id, stacks in spec.statuses:
            if writer.content.statuses[id].definition.hidden:
                continue
            opening.append(
                f"{join_words(writer.name_of(id, 'status'), str(stacks) * (stacks != 1))}."
            )
    if unit.text is not None:
        return join_words(*keywords, on_play, filled_in(unit.text, writer.perspective))
    return _traits(
        writer, unit, Holder(spec.name), join_words(*keywords, *opening, on_play, ability)
    )


def _hook_texts(writer: Writer, definition: TraitsDef, holder: Holder) -> list[tuple[str, str]]:
    hooks = hooks_of(definition)
    attack, hp = (next((hook for of, hook in hooks if of == name), None) for name in _STATS)
    if not (attack and hp and are_a_pair(writer, attack, hp)):
        hp = None
    return [
        (name, hook_text(writer, name, hook, holder, hp if hook is attack else None))
        for name, hook in hooks
        if hook is not hp
    ]


def _changed_values(card: CardDef) -> frozenset[str]:
    """The values that the card's own steps change."""
    steps = [*card.do, *(step for trigger in card.triggers for step in trigger.do)]
    names = {name for step in steps for name in step.changed_values}
    return frozenset(names & card.values.keys())


def _needs_a_seat(traits: TraitsDef) -> bool:
    """Whether it concerns cards or energy, which only a player's hero has."""
    return any(
        trigger.of == "self" and not set(trigger.events).isdisjoint(SEAT_EVENTS)
        for trigger in traits.triggers
    ) or any(hook.of == "self" and name in SEAT_HOOKS for name, hook in hooks_of(traits))


def _traits(writer: Writer, definition: TraitsDef, holder: Holder, steps: str = "") -> str:
    if definition.text is not None:
        return filled_in(definition.text, writer.perspective)
    hooks = _hook_texts(writer, definition, holder)
    is_first = holder.is_card and not holder.is_power
    opening = [text for name, text in hooks if is_first and name in ("can_play", "card_cost")]
    closing = [text for _, text in hooks if text not in opening]
    closing += [trigger_text(writer, trigger, holder) for trigger in definition.triggers]
    return join_words(*map(writer.sentence, opening), steps, *map(writer.sentence, closing))
