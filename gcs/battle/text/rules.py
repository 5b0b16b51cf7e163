"""The whole rules text of a card, status, relic or unit."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Final

from gcs.battle.content import Content
from gcs.battle.hooks import HOOKS
from gcs.battle.specs import CardSpec, Rational, RelicSpec, StatusSpec, UnitSpec
from gcs.battle.text.phrases import numeral
from gcs.battle.text.writer import Live, Voice, Writer, plain
from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.definitions.traits import HookDef, TraitsDef, TriggerDef, hooks_of

_WHEN: Final = {
    "battle_start": "at the start of battle",
    "turn_start": "at the start of the turn",
    "turn_end": "at the end of the turn",
    "battle_won": "after a victory",
    "card_played": "whenever a card is played",
    "card_drawn": "whenever a card is drawn",
    "card_discarded": "whenever a card is discarded",
    "card_exhausted": "whenever a card is exhausted",
    "died": "on death",
}
_DECAY: Final = {
    "turn_start": "at the start of the turn",
    "turn_end": "at the end of the turn",
    "round_end": "each round",
}


def card_text(
    content: Content,
    spec: CardSpec,
    values: Mapping[str, Rational] | None = None,
    tags: frozenset[str] | None = None,
    live: Live | None = None,
) -> str:
    """With marks: see `spans`."""
    words = Writer(content, Voice("card", spec.values if values is None else values), live)
    held = spec.tags if tags is None else tags
    keywords = [f"{words.keyword(tag.title())}." for tag in RULE_TAGS if tag in held - {"power"}]
    body = _traits(words, spec.definition, words.sentences(spec.definition.do))
    return " ".join([body, *keywords]).strip()


def status_text(content: Content, spec: StatusSpec, stacks: int | None = None) -> str:
    words = Writer(content, Voice("status", {} if stacks is None else {"stacks": stacks}))
    text = _traits(words, spec.definition)
    if spec.decay is not None and spec.definition.text is None:
        fades = "Ends" if spec.definition.decay_all else "Loses 1"
        text += f" {fades} {_DECAY[spec.decay]}."
    return plain(text).strip()


def relic_text(content: Content, spec: RelicSpec) -> str:
    return plain(_traits(Writer(content, Voice("relic")), spec.definition))


def unit_text(content: Content, spec: UnitSpec) -> str:
    return plain(_traits(Writer(content, Voice("unit")), spec.definition))


def _traits(words: Writer, definition: TraitsDef, steps: str = "") -> str:
    if definition.text is not None:
        numbers = words.voice.numbers
        return re.sub(
            r"\{(\w+)\}",
            lambda name: numeral(numbers[name[1]]) if name[1] in numbers else "X",
            definition.text,
        )
    clauses = [_hook(words, name, hook) for name, hook in hooks_of(definition)]
    clauses += [_trigger(words, trigger) for trigger in definition.triggers]
    return " ".join([steps, *map(words.sentence, clauses)]).strip()


def _trigger(words: Writer, trigger: TriggerDef) -> str:
    name = trigger.before or trigger.when or ""
    when = _WHEN.get(name, f"when {name.replace('_', ' ')}")
    if trigger.before:
        when = f"before being {name.replace('_', ' ')}"
    if trigger.of not in ("self", "this"):
        when += f" ({trigger.of})"
    if trigger.condition is not None:
        when += f", if {words.condition(trigger.condition)}"
    if trigger.every > 1:
        when += f", one time in {trigger.every}"
    limit = f" (at most {trigger.limit} a {trigger.per})" if trigger.limit else ""
    return f"{when}, {words.clauses(trigger.do)}{limit}"


def _hook(words: Writer, name: str, hook: HookDef) -> str:
    noun, parts = HOOKS[name].noun, []
    if hook.deny is not None:
        always = words.phrase(hook.deny) == "1"
        parts.append(f"cannot {noun}" + ("" if always else f" if {words.condition(hook.deny)}"))
    if hook.add is not None:
        size, negative = words.magnitude(hook.add)
        parts.append(f"{noun} {'-' if negative else '+'}{words.phrase(size)}")
    if hook.multiply is not None:
        parts.append(f"{noun} ×{words.phrase(hook.multiply)}")
    if hook.at_most is not None:
        parts.append(f"{noun} is at most {words.phrase(hook.at_most)}")
    if hook.at_least is not None:
        parts.append(f"{noun} is at least {words.phrase(hook.at_least)}")
    text = " and ".join(parts) + (f" for {hook.of}" if hook.of not in ("self", "this") else "")
    return text + (f" if {words.condition(hook.condition)}" if hook.condition else "")
