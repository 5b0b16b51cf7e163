"""Steps that make, move and play cards."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Name, Term
from gcs.content.model import written_as
from gcs.content.source import Scalar
from gcs.engine.deck import obtain, remove_from_deck
from gcs.engine.instructions import adding_cards, drawing
from gcs.engine.piles import discard, exhaust, send
from gcs.engine.play import begin_play, replay
from gcs.engine.targeting import targets_of
from gcs.engine.zones import create_card, reshuffle
from gcs.model.entities import DISCARD, EXHAUST, HAND, NO_UNIT, RESOLVING, Card, Unit
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.steps.new_cards import card_noun, card_source, is_pool
from gcs.steps.selector import CardStep, Selected
from gcs.text.described_step import ResultWords
from gcs.text.writer import Writer

CardEffect: TypeAlias = Callable[[State, Frame, Card], Card | None]
At: TypeAlias = Annotated[Literal["random", "top", "bottom"], Keyword]

_HAND_SIZE: Final = ("count(hand)", "hand.count")
_PILES: Final = {"hand": "hand", "draw": "draw pile", "discard": "discard pile"}


def _pile(code: CodeBuilder, written: Scalar) -> str:
    code.symbols.check("pile", written)
    code.owner.concerns.add(str(written))
    return str(written)


def _destination(writer: Writer, pile: str, at: str) -> str:
    if zone := writer.content.zones.get(pile):
        return f"into your {writer.keyword(zone.name)}"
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

    amount: Formula = written_as("draw")

    def compile(self, code: CodeBuilder) -> None:
        code.emit(drawing(code.amount(self.amount)))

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

    enabled: bool = written_as("reshuffle")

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
    """Make new cards: of an id, or each drawn at random from a list that starts with `pool.`."""

    verb = "add_card"
    intent = "cards"
    result_words = ResultWords("card", "made")
    omitted_at_zero = True

    card: Name = written_as("add_card")
    amount: Formula = written_as("count", Expression.parse("1"))
    """How many."""
    pile: Term = Scalar(DISCARD)
    """hand, draw, discard or a zone. A card that finds no room goes to the discard pile."""
    at: At = "random"
    """Their place in the draw pile."""
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they stay in the deck."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    @property
    def named_cards(self) -> tuple[str, ...]:
        return () if is_pool(self.card) else (str(self.card),)

    def compile(self, code: CodeBuilder) -> None:
        source, count = card_source(code, self.card), code.amount(self.amount)
        code.emit(adding_cards(source, count, _pile(code, self.pile), self.at, self.lasts == "run"))

    def describe(self, writer: Writer) -> str:
        noun = card_noun(writer, self.card)
        if isinstance(noun, str):
            one, many = noun, f"copies of {noun}"
        else:
            one, many = noun.named(False, "from"), noun.named(True, "from")
        if writer.perspective.is_event:
            return f"add {writer.quantity(self.amount, one, then=' to your deck', many=many)}"
        for_good = ", for the rest of the run" if self.lasts == "run" else ""
        where = _destination(writer, self.pile, self.at)
        cards = writer.quantity(self.amount, one, then=f" {where}", many=many)
        return f"{writer.verb('put')} {cards}{for_good}"


class DiscardStep(CardStep):
    """Discard cards, raising `card_discarded`."""

    verb = "discard"
    card_use = "move"
    battle_only = True
    result_words = ResultWords("card", "discarded")

    selection: Selected = written_as("discard")

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        return lambda s, f, card: None if card.zone == DISCARD else discard(s, f, card)

    def describe(self, writer: Writer) -> str:
        if self.may_be_opponents:
            return f"{writer.verb('discard')} {self.cards(writer)}"
        return writer.seat_clause(f"discard {self.cards(writer)}")


class ExhaustStep(CardStep):
    """Put cards out of the battle, raising `card_exhausted`."""

    verb = "exhaust"
    card_use = "move"
    result_words = ResultWords("card", "exhausted")

    selection: Selected = written_as("exhaust")
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they leave the deck for good."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        def put_away(state: State, frame: Frame, card: Card) -> None:
            if self.lasts == "run":
                remove_from_deck(state, card)
            if card.zone != EXHAUST:
                exhaust(state, frame, card)

        return put_away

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

    selection: Selected = written_as("move_card")
    pile: Term = Scalar(HAND)
    """Where they go: hand, draw, discard or a zone."""
    at: At = "random"
    """Their place in the draw pile."""

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        pile = _pile(code, self.pile)
        return lambda s, f, card: send(s, f, card, pile, self.at)

    def describe(self, writer: Writer) -> str:
        cards, where = self.cards(writer, "from"), _destination(writer, self.pile, self.at)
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

    selection: Selected = written_as("copy")
    pile: Term = Scalar(HAND)
    """Where the copies go: hand, draw, discard or a zone."""
    at: At = "random"
    """Their place in the draw pile."""
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, they stay in the deck."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        pile = _pile(code, self.pile)

        def copy(state: State, frame: Frame, card: Card) -> Card:
            seat = state.seats[frame.me.side]
            new_card = create_card(state, seat, card.spec)
            new_card.become(card.spec, card.mods)
            if self.lasts == "run":
                kept = card.deck_card or DeckCard(card.spec.id)
                obtain(state, frame, new_card, kept, pile, self.at)
            else:
                send(state, frame, new_card, pile, self.at)
            return new_card

        return copy

    def describe(self, writer: Writer) -> str:
        what = self.selection.what
        copies = "a copy" if what is not None and writer.is_one(what) else "copies"
        if writer.perspective.is_event:
            return f"add {copies} of {self.cards(writer)} to your deck"
        where = _destination(writer, self.pile, self.at)
        where += ", for the rest of the run" * (self.lasts == "run")
        cards = self.cards(writer, "in")
        if where == "into your hand" and cards.endswith(" in your hand"):
            return f"{writer.verb('copy')} {cards}"
        return f"{writer.verb('put')} {copies} of {cards} {where}"


class ChooseStep(CardStep):
    """Select cards and do nothing to them, so that later steps can read them through `as`."""

    verb = "choose"
    card_use = "move"
    result_words = ResultWords("card", "chosen")

    selection: Selected = written_as("choose")

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        return lambda state, frame, card: None

    def describe(self, writer: Writer) -> str:
        verb = "choose" if self.pick == "choose" else "take"
        return writer.seat_clause(f"{verb} {self.cards(writer, 'in')}")


class PlayStep(CardStep):
    """Play cards for free, one after another. An `unplayable` card is passed over."""

    verb = "play"
    result_words = ResultWords("card", "played")
    needs_card_in_place: ClassVar[bool] = True
    """A card that has left its pile since it was selected is skipped."""

    selection: Selected = written_as("play")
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

    selection: Selected = written_as("replay")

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
