"""Units: heroes, enemies and anything else with HP."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from gcs.content.definitions.decks import COUNTS_SHAPE, DeckRef, pairs_of, read_counts
from gcs.content.definitions.graphs import GraphRef, ShortMove
from gcs.content.definitions.pictures import PictureRef
from gcs.content.definitions.resources import Cost
from gcs.content.definitions.traits import TraitsDef
from gcs.content.expression import refuse_odd_number
from gcs.content.faults import Fault
from gcs.content.fields import (
    LARGEST,
    ById,
    Count,
    Keyword,
    Many,
    Name,
    Positive,
    Term,
    Text,
    bounded,
    id_or,
    read_by,
)
from gcs.content.model import NO_ENTRIES, Definition
from gcs.content.parse_context import ParseContext
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps


def _read_hp(node: Any, context: ParseContext) -> tuple[int, int]:
    if isinstance(node, str):
        refuse_odd_number(node, "[{}, {}]")
    ends = node if isinstance(node, list) else [node, node]
    if len(ends) != 2:
        raise Fault("'hp' is a number, or a range of two", "write hp: 40, or hp: [40, 44]")
    low, high = (bounded(end, context, 1) for end in ends)
    if low > high:
        raise Fault("this range runs backwards", f"write [{high}, {low}]")
    return low, high


def _read_stacks(node: Any, context: ParseContext) -> dict[Scalar, int]:
    stacks: dict[Scalar, int] = {}
    for status, count in pairs_of(read_counts(node, context, -LARGEST)):
        stacks[status] = stacks.get(status, 0) + count
    return stacks


Numbered: TypeAlias = Annotated[dict[str, int], read_by(_read_stacks, str | COUNTS_SHAPE)]
"""Ids, each with a number that defaults to 1."""


class AbilityDef(Definition):
    """What a unit can do with an action, in place of attacking."""

    cost: Cost = 0
    """The energy to use it, or a number for each resource."""
    target: Term = Scalar("none")
    """What the player aims it at, as for a card."""
    do: Steps
    """The steps that using it runs. `self` is the unit."""


class UnitDef(TraitsDef):
    """A hero, an enemy or a minion."""

    unit: Name | None = None
    """Start from this unit: mappings merge, and everything else is replaced."""
    hp: Annotated[tuple[int, int], read_by(_read_hp, int | tuple[int, int])] = (1, 1)
    """A number, or a range to roll."""
    max_hp: Positive | None = None
    """For a unit that arrives wounded. Defaults to its `hp`."""
    statuses: Numbered = NO_ENTRIES
    """The stacks that it enters each battle with."""
    keywords: Numbered = NO_ENTRIES
    """The keywords that it carries, each with its number."""
    relics: Many[Name] = ()
    """The relics that it holds."""
    tags: Many[Name] = ()
    """Your own labels, which expressions read as `tag.NAME`. A `boss`'s picture fills the stage."""
    art: Text = ""
    """A few lines of text that draw it."""
    picture: PictureRef | None = None
    """Draws it in colour, in place of its `art`."""
    graph: GraphRef | None = None
    """Its FlowGraph. An enemy with no graph and no moves does nothing."""
    start: Name | None = None
    """The node of its first walk."""
    moves: ById[ShortMove] = NO_ENTRIES
    """In place of a graph: moves that it takes in turn, or rolls among."""
    order: Annotated[Literal["cycle", "random"], Keyword] | None = None
    """How `moves` are taken. Defaults to random if one has odds, and to cycle if none has."""
    autonomous: bool = False
    """On a seat's side too, it follows its graph or its moves. It acts as that turn ends."""
    place: Positive | None = None
    """In a battle with lanes, the one that it takes if that is free."""
    required: bool = True
    """Whether it must fall for its side to fall."""
    attack: Count | None = None
    """What it deals in a fight. On a seat's side, having one lets the player attack with it."""
    ability: AbilityDef | None = None
    """What the player can have it do in place of attacking."""
    ready: bool = False
    """It can act in the turn that it enters play."""
    deck: DeckRef = ()
    """A hero's starting deck."""
    gold: Count = 0
    """A hero's starting gold."""
    resources: Numbered = NO_ENTRIES
    """How much of each resource a hero starts with, in place of the resource's `start`."""
    items: Many[Name] = ()
    """A hero's starting items."""
    item_slots: Count = 3
    """How many items a hero can hold."""


UnitRef: TypeAlias = Annotated[Scalar | UnitDef, id_or(UnitDef)]
