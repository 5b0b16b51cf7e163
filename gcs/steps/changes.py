"""Steps that change a card without moving it."""

from __future__ import annotations

from typing import Annotated, Final, Literal

from gcs.compiler.builder import CodeBuilder
from gcs.content.definitions.traits import title_of
from gcs.content.expression import Expression
from gcs.content.fields import ById, Formula, Keyword, Many, Name
from gcs.content.model import NO_ENTRIES, written_as
from gcs.engine.card_changes import modifying, transform_card
from gcs.engine.deck import upgrade
from gcs.model.entities import Card
from gcs.model.frames import Frame
from gcs.model.loadout import Mod
from gcs.model.mechanic_specs import KEYWORD
from gcs.model.state import State
from gcs.steps.cards import CardEffect
from gcs.steps.new_cards import card_noun, card_source, is_pool
from gcs.steps.selector import CardStep, Selected
from gcs.text.described_step import DescribedStep, ResultWords
from gcs.text.grammar import conjugate, id_in_words, join_list, join_words, with_article
from gcs.text.keywords import printed
from gcs.text.syntax import PILES
from gcs.text.writer import Writer

_ONE: Final = Expression.parse("1")
_DURATIONS: Final = {
    "turn": " this turn",
    "played": " until played",
    "battle": " this battle",
    "run": " for the rest of the run",
}


def _duration(writer: Writer, lasts: str) -> str:
    return "" if writer.perspective.is_event else _DURATIONS[lasts]


class ReplaceCardStep(CardStep):
    """The base of steps that turn each selected card into another."""

    card_use = "change"

    lasts: Annotated[Literal["battle", "run"], Keyword] = "battle"
    """With `run`, the card in the deck changes too."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"


class UpgradeStep(ReplaceCardStep):
    """Upgrade cards. One that has no upgrade stays as it is. Of several, the player picks."""

    verb = "upgrade"
    result_words = ResultWords("card", "upgraded")

    selection: Selected = written_as("upgrade")

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        return lambda state, frame, card: upgrade(state, frame, card, self.lasts == "run")

    def describe(self, writer: Writer) -> str:
        cards = self.cards(writer, "in")
        cards = cards.replace("an upgradable card", "a card").replace("upgradable ", "")
        return f"{writer.verb('upgrade')} {cards}{_duration(writer, self.lasts)}"


class TransformStep(ReplaceCardStep):
    """Turn cards into another card."""

    verb = "transform"
    result_words = ResultWords("card", "changed")

    selection: Selected = written_as("transform")
    into: Name
    """The id of the card that they become, or a list that starts with `pool.` to draw it from."""

    @property
    def named_cards(self) -> tuple[str, ...]:
        return () if is_pool(self.into) else (str(self.into),)

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        source = card_source(code, self.into)

        def change(state: State, frame: Frame, card: Card) -> None:
            id = source(state, frame)
            transform_card(state, card, lambda _: id, self.lasts == "run")

        return change

    def describe(self, writer: Writer) -> str:
        noun = card_noun(writer, self.into)
        if isinstance(noun, str):
            name = noun
        elif self.selection.what is not None and writer.is_one(self.selection.what):
            name = with_article(noun.named(False, "from"))
        else:
            name = noun.named(True, "from")
        duration = _duration(writer, "run") * (self.lasts == "run")
        return f"{writer.verb('turn')} {self.cards(writer, 'in')} into {name}{duration}"


class ModifyStep(CardStep):
    """Change the cost, values, tags or keywords of these copies alone."""

    verb = "modify"
    card_use = "change"
    result_words = ResultWords("card", "changed")

    selection: Selected = written_as("modify")
    set_to: ById[Formula] = written_as("set", NO_ENTRIES)
    """New numbers, by `cost` or a value's name."""
    add: ById[Formula] = NO_ENTRIES
    """Amounts to add, by `cost` or a value's name."""
    tag: Many[Name] = ()
    """Tags to give."""
    untag: Many[Name] = ()
    """Tags to take away."""
    keywords: ById[Formula] = NO_ENTRIES
    """Keywords to give, each with a number, which is added to any that the card has."""
    lose_keywords: Many[Name] = ()
    """Keywords to take away."""
    lasts: Annotated[Literal["turn", "played", "battle", "run"], Keyword] = "battle"
    """Until the turn ends, until the card is played, for the battle, or for the run."""

    @property
    def needs_lasts_run(self) -> bool:
        return self.lasts != "run"

    @property
    def changed_values(self) -> frozenset[str]:
        return frozenset({*self.set_to, *self.add})

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        keywords = (*self.keywords, *self.lose_keywords)
        if not (self.set_to or self.add or self.tag or self.untag or keywords or self.has_errors):
            fix = "add 'set: {cost: 0}', 'add: {power: 2}', 'tag' or 'untag'"
            code.error(self.position, "this 'modify' changes nothing", fix)
        code.symbols.declare("tag", *self.tag)
        changes: tuple[tuple[Literal["set", "add"], ById[Formula]], ...]
        changes = (("set", self.set_to), ("add", self.add))
        numbers = [
            (op, str(name), code.amount(amount))
            for op, entries in changes
            for name, amount in entries.items()
            if amount is not None and (name == "cost" or code.symbols.check("value", name))
        ]
        numbers += [
            ("add", KEYWORD + id, code.amount(amount or _ONE))
            for id, amount in self.keywords.items()
        ]
        code.owner.concerns.update(id for id in keywords if code.symbols.check("keyword", id))
        tags = [Mod("tag", str(tag), 0, self.lasts) for tag in self.tag]
        tags += [Mod("untag", str(tag), 0, self.lasts) for tag in self.untag]
        tags += [Mod("set", KEYWORD + id, 0, self.lasts) for id in self.lose_keywords]
        return modifying(numbers, tags, self.lasts, code.lazy_text(self._change))

    def _change(self, writer: Writer, is_plural: bool = False) -> str:
        parts, is_own = [], str(self.selection.what or "") == "this"
        for name, amount in self.set_to.items():
            if amount is not None:
                verb, noun = _value_words(writer, name, is_own)
                parts.append(f"{verb} {writer.quantity(amount, noun).strip()}")
        for name, amount in self.add.items():
            if amount is not None:
                verb, noun = _value_words(writer, name, is_own)
                size, negative = writer.split_sign(amount)
                more = join_words("less" if negative else "more", noun)
                parts.append(f"{verb} {writer.quantity(size, more)}")
        parts += [f"gain {writer.keyword(title_of(tag))}" for tag in self.tag]
        parts += [f"lose {writer.keyword(title_of(tag))}" for tag in self.untag]
        for id, amount in self.keywords.items():
            size, negative = writer.split_sign(amount or _ONE)
            figure = writer.figure(size)
            text = printed(writer.content.keywords[id], {"n": figure or "X"})
            where = "" if figure else f" (X is {writer.number(size.tree)})"
            parts.append(f"{'lose' if negative else 'gain'} {text}{where}")
        lost = (writer.content.keywords[id].name for id in self.lose_keywords)
        parts += [f"lose {writer.keyword(name)}" for name in lost]
        return join_list([conjugate(part, is_plural) for part in parts]) + _duration(
            writer, self.lasts
        )

    def describe(self, writer: Writer) -> str:
        what, optional = self.selection
        cards, is_one = self.cards(writer, "in"), what is not None and writer.is_one(what)
        if self.pick == "choose" and (optional or (what is not None and writer.is_number(what))):
            choose = writer.seat_clause(f"choose {cards}")
            return f"{choose}: {'it' if is_one else 'they'} {self._change(writer, not is_one)}"
        if cards in PILES.values():
            cards = f"the cards in {cards}"
        return f"{'they' if cards == 'them' else cards} {self._change(writer, not is_one)}"


def _value_words(writer: Writer, name: str, is_own: bool) -> tuple[str, str]:
    """A verb and a noun for a card value, if every card that could be meant uses it alike."""
    if name == "cost":
        return "cost", ""
    cards = [card.definition.do for card in writer.content.cards.values() if name in card.values]
    uses: set[tuple[str, str] | None] = set()
    for steps in [writer.steps] if is_own and name in writer.perspective.numbers else cards:
        described = (step for step in steps if isinstance(step, DescribedStep))
        uses |= {one.value_words for one in described if str(one.main_amount or "") == name} or {
            None
        }
    return (len(uses) == 1 and uses.pop()) or ("have", id_in_words(name))
