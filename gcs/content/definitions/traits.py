"""Triggers and hooks, and the statuses and relics that are made of them."""

from __future__ import annotations

from collections.abc import Container
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from gcs.base.meta import NO_META
from gcs.content.definitions.options import BroughtOptions
from gcs.content.definitions.pictures import PictureRef
from gcs.content.fields import (
    CASELESS_KEYS,
    ById,
    Formula,
    FreeData,
    Keyword,
    Many,
    Name,
    Number,
    Positive,
    Term,
    Text,
    listed,
    read_by,
)
from gcs.content.model import NO_ENTRIES, Definition, written_as
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.vocabulary import Steps

About: TypeAlias = Annotated[Literal["self", "allies", "team", "foes", "any", "this"], Keyword]
Rarity: TypeAlias = Annotated[
    Literal["starter", "basic", "common", "uncommon", "rare", "legendary", "special"], Keyword
]


class TriggerDef(Definition):
    """Steps that run when an event happens, or just before it."""

    when: Many[Term] = ()
    """The event to answer, or a list of them."""
    before: Many[Term] = ()
    """The event to intercept, in place of `when`. The step `cancel` stops it."""
    of: About = "self"
    """Whom the event must be about. On a card, `this` is that card, wherever it has gone."""
    by: Annotated[Literal["self", "allies", "team", "foes", "any"], Keyword] = "any"
    """Who must have caused it: the event's `source`."""
    zones: Many[Term] = written_as("in", ())
    """On a card: the zones in which it is live, such as `discard_pile`, or `deck` for any."""
    condition: Formula | None = written_as("if", None)
    """Tested when the trigger's turn comes."""
    every: Positive = 1
    """Fire only every Nth time."""
    limit: Positive | None = None
    """Fire at most this many times."""
    per: Annotated[Literal["turn", "battle", "run"], Keyword] = "battle"
    """How long `every` and `limit` keep their count."""
    spend: Positive | None = None
    """Stacks of this status, or charges of this card or item, to give up each time it fires."""
    do: Steps
    """The steps to run."""

    @property
    def events(self) -> tuple[str, ...]:
        return self.before or self.when


class HookDef(Definition):
    """Changes a number, or denies an action."""

    add: Formula | None = None
    """Added before any multiplier."""
    multiply: Formula | None = None
    """Applied after every `add`."""
    at_most: Formula | None = None
    """A ceiling, applied after every multiplier."""
    at_least: Formula | None = None
    """A floor, applied last."""
    deny: Formula | None = None
    """For a denying hook: the action is refused while this holds."""
    condition: Formula | None = written_as("if", None)
    """The hook applies only while this holds."""
    of: About = "self"
    """Whose numbers it changes. On a power, `this` is that card alone."""
    zones: Many[Term] = written_as("in", ())
    """On a card: the zones in which it is live. It then applies as a power's hook does."""


def _read_hooks(node: Any, context: ParseContext) -> HookDef | tuple[HookDef, ...]:
    if isinstance(node, dict):
        return HookDef.read(node, context)
    hooks = (context.attempt(lambda one: HookDef.read(one, context), item) for item in listed(node))
    return tuple(hook for hook in hooks if hook is not BROKEN)


Hooks: TypeAlias = Annotated[
    HookDef | tuple[HookDef, ...], read_by(_read_hooks, HookDef | list[HookDef])
]


class Named(Definition):
    name: Text | None = None
    """Shown to players. Defaults to the id in title case."""
    description: Text = ""
    """Flavour, with no effect on the rules."""
    meta: FreeData = NO_META
    """Any data for your own front end, such as a picture's name. gcs only passes it on."""


class TraitsDef(Named):
    triggers: Many[TriggerDef] = ()
    """When an event happens, do steps."""
    hooks: Annotated[ById[Hooks], CASELESS_KEYS] = NO_ENTRIES
    """Change a number or deny an action, by the hook's name."""
    text: Name | None = None
    """Replaces the generated rules text. It may name values in braces, as in {power}."""


Traited = TypeVar("Traited", bound=TraitsDef)


class StatusDef(TraitsDef):
    """Something that a unit has stacks of."""

    kind: Annotated[Literal["buff", "debuff", "neutral"], Keyword]
    """One of buff, debuff or neutral."""
    decay: Annotated[Literal["turn_start", "turn_end", "round_end"], Keyword] | None = None
    """When it moves one stack toward 0."""
    decay_all: bool = False
    """Decay takes every stack at once."""
    signed: bool = False
    """Stacks may go below 0."""
    max_stacks: Positive | None = None
    """Stacks never go above this."""
    slot: Text | None = None
    """Gaining this status removes any other in the same slot, as with stances."""
    hidden: bool = False
    """A variable of its holder: no screen shows it."""


class ModifierDef(TraitsDef):
    """A change to a whole run. The hero carries it as a relic, and cannot lose it."""

    picture: PictureRef | None = None
    """Shown with it, where there is room."""
    values: ById[Number] = NO_ENTRIES
    """Named numbers, for its steps and its text."""
    options: BroughtOptions = BroughtOptions()
    """The options that it adds to rests, shops and rewards."""


class RelicDef(ModifierDef):
    """Something that a unit keeps for a whole run."""

    rarity: Rarity = "common"
    """How often it is meant to turn up."""
    tags: Many[Name] = ()
    """Your own labels, by which a pool can pick it."""
    heroes: Many[Name] = ()
    """Only these heroes find it at random. Defaults to all."""


def title_of(id: str) -> str:
    return " ".join(part[:1].upper() + part[1:] for part in id.replace("_", " ").split()) or id


def trait_lists(definition: TraitsDef) -> dict[str, tuple[Any, ...]]:
    """The triggers, as `triggers`, and the hooks of each name, as `hooks.NAME`.

    A unit has the very same list as the unit that it inherits that list from.
    """
    hooks = {f"hooks.{name}": one for name, one in definition.hooks.items()}
    lists = {"triggers": definition.triggers, **hooks}
    return {key: one for key, one in lists.items() if one and isinstance(one, tuple)}


def without_lists(definition: Traited, keys: Container[str]) -> Traited:
    """A copy that lacks these of its `trait_lists`."""
    hooks = {name: one for name, one in definition.hooks.items() if f"hooks.{name}" not in keys}
    triggers = () if "triggers" in keys else definition.triggers
    return definition.changed(triggers=triggers, hooks=hooks)


def hooks_of(definition: TraitsDef) -> list[tuple[str, HookDef]]:
    return [
        (name, hook)
        for name, hooks in definition.hooks.items()
        for hook in (hooks if isinstance(hooks, tuple) else (hooks,))
        if hook is not None
    ]
