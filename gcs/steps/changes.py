"""Steps that change a card where it lies."""

from __future__ import annotations

from itertools import chain
from typing import Annotated, Final, Literal

from pydantic import Field

from gcs.compiler.builder import Builder
from gcs.content.definitions.traits import title_of
from gcs.content.fields import ById, Formula, Keyword, Many, Name
from gcs.events import CardChanged
from gcs.model.entities import UNKNOWN_CARD, Card
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard, Mod, with_mod
from gcs.model.state import State
from gcs.steps.cards import Act
from gcs.steps.selector import CardStep, Selected
from gcs.text.grammar import agree, listing, spaced, spoken
from gcs.text.phrases import PILES
from gcs.text.writer import Writer

_SPANS: Final = {
    "turn": " this turn",
    "played": " until played",
    "battle": " this battle",
    "run": " for the rest of the run",
}
_USES: Final = {
    "attack": ("deal", "damage"),
    "damage": ("deal", "damage"),
    "armor": ("give", "armor"),
    "heal": ("heal", "HP"),
    "energy": ("give", "energy"),
}


def _span(words: Writer, lasts: str) -> str:
    return "" if words.voice.is_event else _SPANS[lasts]


class Becoming(CardStep):
    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, the card in the deck changes too."""

    def successor(self, state: State, id: str) -> str | None:
        """The id that a card with this id takes."""
        raise NotImplementedError

    def act(self, code: Builder) -> Act:
        def change(state: State, frame: Frame, card: Card) -> None:
            if card.spec is UNKNOWN_CARD:
                assert state.log is not None
                state.log.reveal("draw")
                return
            if card.deck_card is not None and self.lasts == "run":
                card.deck_card = DeckCard(
                    self.successor(state, card.deck_card.id) or card.deck_card.id,
                    card.deck_card.mods,
                )
            if id := self.successor(state, card.spec.id):
                spec = state.content.cards[id]
                if state.log is not None:
                    state.log.add(CardChanged(card.ref, f"becomes {spec.name}"))
                card.become(spec, card.mods)
                state.register_traits(spec.traits)

        return change


class Upgrade(Becoming):
    """Upgrade cards. One that has no upgrade stays as it is."""

    verb = "upgrade"
    selection: Selected = Field(alias="upgrade")

    def successor(self, state: State, id: str) -> str | None:
        return state.content.cards[id].upgrade

    def describe(self, words: Writer) -> str:
        cards = self.cards(words, "in")
        cards = cards.replace("an upgradable card", "a card").replace("upgradable ", "")
        return f"{words.verb('upgrade')} {cards}{_span(words, self.lasts)}"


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
        span = _span(words, "run") * (self.lasts == "run")
        return f"{words.verb('turn')} {self.cards(words, 'in')} into {name}{span}"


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
                if card.deck_card is not None and self.lasts == "run":
                    card.deck_card = DeckCard(card.deck_card.id, with_mod(card.deck_card.mods, mod))
            state.modified |= self.lasts == "turn"
            if state.log is not None:
                state.log.add(CardChanged(card.ref, change(state)))

        return modify

    def _change(self, words: Writer, is_plural: bool = False) -> str:
        parts = []
        for name, amount in self.set_to.items():
            if amount is not None:
                verb, noun = _meaning(words, name)
                parts.append(f"{verb} {words.quantity(amount, noun).strip()}")
        for name, amount in self.add.items():
            if amount is not None:
                verb, noun = _meaning(words, name)
                size, negative = words.magnitude(amount)
                more = spaced("less" if negative else "more", noun)
                parts.append(f"{verb} {words.quantity(size, more)}")
        parts += [f"gain {words.keyword(title_of(tag))}" for tag in self.tag]
        parts += [f"lose {words.keyword(title_of(tag))}" for tag in self.untag]
        return listing([agree(part, is_plural) for part in parts]) + _span(words, self.lasts)

    def describe(self, words: Writer) -> str:
        what, optional = self.selection
        cards, is_one = self.cards(words, "in"), what is not None and words.is_one(what)
        if self.pick == "choose" and (optional or (what is not None and words.is_number(what))):
            choose = words.seat(f"choose {cards}")
            return f"{choose}: {'it' if is_one else 'they'} {self._change(words, not is_one)}"
        if cards in PILES.values():
            cards = f"the cards in {cards}"
        return f"{'they' if cards == 'them' else cards} {self._change(words, not is_one)}"


def _meaning(words: Writer, name: str) -> tuple[str, str]:
    """A verb and a noun for a value, whose name players never see: by the steps that read it."""
    if name == "cost":
        return "cost", ""
    cards = (card.definition.do for card in words.content.cards.values() if name in card.values)
    steps = words.steps if name in words.voice.numbers else chain.from_iterable(cards)
    uses = {_USES.get(step.verb) for step in steps if str(getattr(step, "amount", "")) == name}
    return (len(uses) == 1 and uses.pop()) or ("have", spoken(name))


STEPS = (Upgrade, Transform, Modify)
