"""Steps that change a card where it lies."""

from __future__ import annotations

from typing import Annotated, Final, Literal

from pydantic import Field

from gcs.battle.compiler.builder import Builder
from gcs.battle.frames import Frame
from gcs.battle.loadout import DeckCard, Mod, with_mod
from gcs.battle.pieces import BLANK, Card
from gcs.battle.state import State
from gcs.battle.steps.cards import Act
from gcs.battle.steps.selector import CardStep, Selected
from gcs.battle.text.writer import Writer
from gcs.content.fields import ById, Formula, Keyword, Many, Name
from gcs.events import CardChanged

_SPANS: Final = {
    "turn": " this turn",
    "played": " until played",
    "battle": " this battle",
    "run": " for the rest of the run",
}


class Becoming(CardStep):
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, the card in the deck changes too."""

    def successor(self, state: State, id: str) -> str | None:
        """The id that a card with this id takes."""
        raise NotImplementedError

    def act(self, code: Builder) -> Act:
        def change(state: State, frame: Frame, card: Card) -> None:
            if card.spec is BLANK:
                assert state.log is not None
                state.log.reveal("draw")
                return
            if card.kept is not None and self.lasts == "run":
                card.kept = DeckCard(
                    self.successor(state, card.kept.id) or card.kept.id, card.kept.mods
                )
            if id := self.successor(state, card.spec.id):
                spec = state.content.cards[id]
                if state.log is not None:
                    state.log.add(CardChanged(card.ref, f"becomes {spec.name}"))
                card.become(spec, card.mods)
                state.admit(spec.traits)

        return change


class Upgrade(Becoming):
    """Upgrade cards. One that has no upgrade stays as it is."""

    verb = "upgrade"
    selection: Selected = Field(alias="upgrade")

    def successor(self, state: State, id: str) -> str | None:
        return state.content.cards[id].upgrade

    def describe(self, words: Writer) -> str:
        return f"upgrade {self.cards(words)}{_SPANS[self.lasts]}"


class Transform(Becoming):
    """Turn cards into another card."""

    verb = "transform"
    selection: Selected = Field(alias="transform")
    into: Name
    """The id of the card that they become."""

    def successor(self, state: State, id: str) -> str | None:
        return str(self.into)

    def act(self, code: Builder) -> Act:
        code.known.check("card", self.into)
        return super().act(code)

    def describe(self, words: Writer) -> str:
        name = words.keyword(words.content.cards[self.into].name)
        return f"turn {self.cards(words)} into {name}{_SPANS['run'] * (self.lasts == 'run')}"


class Modify(CardStep):
    """Change the cost, values or tags of these copies alone."""

    verb = "modify"
    selection: Selected = Field(alias="modify")
    set_to: ById[Formula] = Field(default_factory=dict, alias="set")
    """New numbers, by `cost` or a value's name."""
    add: ById[Formula] = Field(default_factory=dict)
    """Amounts to add, by `cost` or a value's name."""
    tag: Many[Name] = ()
    """Tags to give."""
    untag: Many[Name] = ()
    """Tags to take away."""
    lasts: Annotated[Literal["turn", "played", "battle", "run"], Keyword] = "battle"
    """Until the turn ends, until the card is played, for the battle, or for the run."""

    def act(self, code: Builder) -> Act:
        if not (self.set_to or self.add or self.tag or self.untag or self.flawed):
            fix = "add 'set: {cost: 0}', 'add: {power: 2}', 'tag' or 'untag'"
            code.error(self.position, "this 'modify' changes nothing", fix)
        code.known.coin("tag", *self.tag)
        changes: tuple[tuple[Literal["set", "add"], ById[Formula]], ...]
        changes = (("set", self.set_to), ("add", self.add))
        numbers = [
            (op, str(name), code.amount(amount))
            for op, entries in changes
            for name, amount in entries.items()
            if amount is not None and (name == "cost" or code.known.check("value", name))
        ]
        tags = [Mod("tag", str(tag), 0, self.lasts) for tag in self.tag]
        tags += [Mod("untag", str(tag), 0, self.lasts) for tag in self.untag]
        change = code.words_for(self._change)

        def modify(state: State, frame: Frame, card: Card) -> None:
            mods = [Mod(op, name, amount(state, frame), self.lasts) for op, name, amount in numbers]
            for mod in mods + tags:
                card.become(card.spec, with_mod(card.mods, mod))
                if card.kept is not None and self.lasts == "run":
                    card.kept = DeckCard(card.kept.id, with_mod(card.kept.mods, mod))
            state.modified |= self.lasts == "turn"
            if state.log is not None:
                state.log.add(CardChanged(card.ref, change(state)))

        return modify

    def _change(self, words: Writer) -> str:
        parts = []
        for name, amount in self.set_to.items():
            assert amount is not None
            number = words.phrase(amount)
            parts.append(f"costs {number}" if name == "cost" else f"has {number} {name}")
        for name, amount in self.add.items():
            assert amount is not None
            size, negative = words.magnitude(amount)
            if name == "cost":
                parts.append(f"costs {words.phrase(size)} {'less' if negative else 'more'}")
            else:
                parts.append(f"{'loses' if negative else 'gains'} {words.quantity(size, name)}")
        parts += [f"gains {words.keyword(tag.title())}" for tag in self.tag]
        parts += [f"loses {words.keyword(tag.title())}" for tag in self.untag]
        return " and ".join(parts) + _SPANS[self.lasts]

    def describe(self, words: Writer) -> str:
        return f"{self.cards(words)} {self._change(words)}"


STEPS = (Upgrade, Transform, Modify)
