"""Steps that make, move and play cards."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from pydantic import Field

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Name
from gcs.engine.card_changes import add_to_deck, remove_from_deck
from gcs.engine.play import begin_play, replay
from gcs.engine.targeting import targets_of
from gcs.engine.zones import create_card, draw, move, place, reshuffle
from gcs.model.entities import (
    DISCARD,
    DISCARDED,
    EXHAUST,
    NO_UNIT,
    RESOLVING,
    Card,
    Unit,
)
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.steps.selector import CardStep, Selected
from gcs.text.described_step import ResultWords
from gcs.text.writer import Writer

CardEffect: TypeAlias = Callable[[State, Frame, Card], Card | None]
Pile: TypeAlias = Annotated[Literal["hand", "draw", "discard"], Keyword]
At: TypeAlias = Annotated[Literal["random", "top", "bottom"], Keyword]

_HAND_SIZE: Final = ("count(hand)", "hand.count")
_PILES: Final = {"hand": "hand", "draw": "draw pile", "discard": "discard pile"}


def _destination(pile: str, at: str) -> str:
    if pile == "draw" and at != "random":
        return f"on {'top' if at == 'top' else 'the bottom'} of your draw pile"
    return f"into your {_PILES[pile]}"


class DrawStep(BaseStep):
    """Draw cards."""

    verb = "draw"
    intent = "cards"
    battle_only = True
    result_words = ResultWords("card", "drawn")
    omitted_at_zero = True

    amount: Formula = Field(alias="draw")

    def compile(self, code: CodeBuilder) -> None:
        amount = code.amount(self.amount)
        code.emit(lambda s, f: draw(s, s.seats[f.me.side], amount(s, f), f))

    def describe(self, writer: Writer) -> str:
        match self.amount.tree:
            case ast.BinOp(size, ast.Sub(), held) if ast.unparse(held) in _HAND_SIZE:
                if ast.unparse(size) == "hand_max":
                    return writer.seat_clause("draw until your hand is full")
                if writer.constant_value(size) is not None:
                    return writer.seat_clause(f"draw until you hold {writer.number(size)} cards")
        return writer.seat_clause(f"draw {writer.counted(self.amount, 'card')}")


class ReshuffleStep(BaseStep):
    """Shuffle the discard pile into the draw pile."""

    verb = "reshuffle"
    intent = "cards"

    enabled: bool = Field(alias="reshuffle")

    def compile(self, code: CodeBuilder) -> None:
        if self.enabled:
            code.emit(lambda s, f: reshuffle(s, s.seats[f.me.side]))

    def describe(self, writer: Writer) -> str:
        return (
            writer.seat_clause("shuffle your discard pile into your draw pile")
            if self.enabled
            else ""
        )


class AddCardStep(BaseStep):
    """Make new cards."""

    verb = "add_card"
    intent = "cards"
    result_words = ResultWords("card", "made")
    omitted_at_zero = True

    card: Name = Field(alias="add_card")
    amount: Formula = Field(Expression.parse("1"), alias="count")
    """How many."""
    pile: Pile = "discard"
    """Where they go. A card that finds the hand full goes to the discard pile."""
    at: At = "random"
    """Their place in the draw pile."""
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they stay in the deck."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    @property
    def named_cards(self) -> tuple[str, ...]:
        return (str(self.card),)

    def compile(self, code: CodeBuilder) -> None:
        code.symbols.check("card", self.card)
        id, count = str(self.card), code.amount(self.amount)
        kept = DeckCard(id) if self.lasts == "run" else None

        def run(state: State, frame: Frame) -> None:
            seat = state.seats[frame.me.side]
            for _ in range(count(state, frame)):
                if state.budget < 0:
                    state.busy = True
                    return
                card = create_card(state, seat, state.content.cards[id])
                if kept is not None:
                    add_to_deck(state, card, kept)
                place(state, seat, card, self.pile, self.at)
                if frame.result is not None:
                    frame.record(1, card=card.uid)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        name = writer.keyword(writer.content.cards[self.card].name)
        if writer.perspective.is_event:
            added = writer.quantity(
                self.amount, name, then=" to your deck", many=f"copies of {name}"
            )
            return f"add {added}"
        for_good = ", for the rest of the run" if self.lasts == "run" else ""
        where = _destination(self.pile, self.at)
        cards = writer.quantity(self.amount, name, then=f" {where}", many=f"copies of {name}")
        return f"{writer.verb('put')} {cards}{for_good}"


class DiscardStep(CardStep):
    """Discard cards, raising `card_discarded`."""

    verb = "discard"
    card_use = "move"
    battle_only = True
    result_words = ResultWords("card", "discarded")

    selection: Selected = Field(alias="discard")

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        def discard(state: State, frame: Frame, card: Card) -> None:
            if card.zone != DISCARD:
                seat = state.seats[card.side]
                seat.hero.tally[DISCARDED] += 1
                move(state, seat, card, DISCARD, "card_discarded")

        return discard

    def describe(self, writer: Writer) -> str:
        if self.may_be_opponents:
            return f"{writer.verb('discard')} {self.cards(writer)}"
        return writer.seat_clause(f"discard {self.cards(writer)}")


class ExhaustStep(CardStep):
    """Put cards out of the battle, raising `card_exhausted`."""

    verb = "exhaust"
    card_use = "move"
    result_words = ResultWords("card", "exhausted")

    selection: Selected = Field(alias="exhaust")
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they leave the deck for good."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        def exhaust(state: State, frame: Frame, card: Card) -> None:
            if self.lasts == "run":
                remove_from_deck(state, card)
            if card.zone != EXHAUST:
                move(state, state.seats[card.side], card, EXHAUST)

        return exhaust

    def describe(self, writer: Writer) -> str:
        if writer.perspective.is_event:
            return f"remove {self.cards(writer)} from your deck"
        if self.lasts == "run":
            return f"{writer.verb('destroy')} {self.cards(writer, 'in')} for the rest of the run"
        return writer.seat_clause(f"{writer.keyword('exhaust')} {self.cards(writer)}")


class MoveCardStep(CardStep):
    """Put cards in a pile. It is neither a draw nor a discard."""

    verb = "move_card"
    card_use = "move"
    battle_only = True
    result_words = ResultWords("card", "moved")

    selection: Selected = Field(alias="move_card")
    pile: Pile = "hand"
    """Where they go."""
    at: At = "random"
    """Their place in the draw pile."""

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        return lambda s, f, card: place(s, s.seats[card.side], card, self.pile, self.at)

    def describe(self, writer: Writer) -> str:
        cards, where = self.cards(writer, "from"), _destination(self.pile, self.at)
        if not self.may_be_opponents:
            return f"{writer.verb('put')} {cards} {where}"
        what = self.selection.what
        owner = "its owner's" if what is not None and writer.is_one(what) else "their owners'"
        where = where.replace("your", owner) + "s" * (owner == "their owners'")
        if where.startswith("into "):
            return f"{writer.verb('return')} {cards} {where.removeprefix('in')}"
        return f"{writer.verb('put')} {cards} {where}"


class CopyStep(CardStep):
    """Make a copy of cards, with their modifiers. `as` names the copies."""

    verb = "copy"
    card_use = "change"
    result_words = ResultWords("card", "made")

    selection: Selected = Field(alias="copy")
    pile: Pile = "hand"
    """Where the copies go."""
    at: At = "random"
    """Their place in the draw pile."""
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they stay in the deck."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        def copy(state: State, frame: Frame, card: Card) -> Card:
            seat = state.seats[frame.me.side]
            new_card = create_card(state, seat, card.spec)
            new_card.become(card.spec, card.mods)
            if self.lasts == "run":
                add_to_deck(state, new_card, card.deck_card or DeckCard(card.spec.id))
            place(state, seat, new_card, self.pile, self.at)
            return new_card

        return copy

    def describe(self, writer: Writer) -> str:
        what = self.selection.what
        copies = "a copy" if what is not None and writer.is_one(what) else "copies"
        if writer.perspective.is_event:
            return f"add {copies} of {self.cards(writer)} to your deck"
        where = _destination(self.pile, self.at)
        where += ", for the rest of the run" * (self.lasts == "run")
        return f"{writer.verb('put')} {copies} of {self.cards(writer, 'in')} {where}"


class PlayStep(CardStep):
    """Play cards for free, one after another. An `unplayable` card is passed over."""

    verb = "play"
    result_words = ResultWords("card", "played")
    needs_card_in_place: ClassVar[bool] = True
    """A card that has left its pile since it was selected is skipped."""

    selection: Selected = Field(alias="play")
    to: Formula | None = None
    """The target for a card that needs one. Where it will not do, one is picked at random."""

    def compile(self, code: CodeBuilder) -> None:
        self.select(code)
        aim = code.units(self.to, "", self) if self.to else None
        home = self.zone if self.needs_card_in_place else None

        def run(state: State, frame: Frame) -> None:
            card: Card = frame.it
            if frame.result is not None:
                frame.record(1, card=card.uid)
            # `to` was written outside the loop over the cards, so its `it` is the outer one.
            frame.it = state.entity(frame.loops[-1][-1])
            wanted = aim(state, frame) if aim else [frame.target]
            frame.it = card
            if frame.event.card == card.uid and not aim:
                wanted = [state.units.get(frame.event.target, NO_UNIT)]
            target = _target_for(state, frame, card, [*wanted])
            # An earlier card of the selection may have taken this one from where it was.
            has_left = home is not None and card.zone != home
            if target is not None and not has_left and state.seats[card.side].hero.hp:
                self.start(state, frame, card, target)

        with code.for_each(lambda state, frame: state.picked, "card"):
            code.emit(run)

    def start(self, state: State, frame: Frame, card: Card, target: Unit | Card) -> None:
        if card.zone != RESOLVING and "unplayable" not in card.tags:
            begin_play(state, state.seats[card.side], card, target, 0, frame)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"play {self.cards(writer, 'from')}{self.aim(writer)}")

    def aim(self, writer: Writer) -> str:
        return f" on {writer.phrase(self.to)}" if self.to else ""


class ReplayStep(PlayStep):
    """Run cards' steps again. They stay where they are, and no `card_played` is raised."""

    verb = "replay"
    needs_card_in_place = False

    selection: Selected = Field(alias="replay")

    def start(self, state: State, frame: Frame, card: Card, target: Unit | Card) -> None:
        replay(state, card, target, frame)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"play {self.cards(writer, 'in')} again{self.aim(writer)}")


def _target_for(state: State, frame: Frame, card: Card, wanted: list[Unit]) -> Unit | Card | None:
    if card.spec.target == "none":
        return NO_UNIT
    legal = targets_of(state, card)
    for unit in wanted:
        if unit in legal:
            return unit
    return legal[roll(state, frame.stream, len(legal))] if legal else None
