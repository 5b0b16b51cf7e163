"""The one card selector, shared by every step that takes cards."""

from __future__ import annotations

import ast
from collections.abc import Callable
from math import floor
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeAlias

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Positive, expression, read_by
from gcs.content.model import written_as
from gcs.content.parse_context import ParseContext
from gcs.engine.selecting import CardsGetter, on_picked, selecting
from gcs.model.entities import DISCARD, DRAW, HAND, Card
from gcs.model.frames import Frame
from gcs.model.log import CardUse
from gcs.model.state import State
from gcs.text.selections import selected
from gcs.text.syntax import is_entity, is_list, method_of
from gcs.text.writer import Writer

_HAND = Expression.parse("hand")
_OF_A_UNIT = ("card", "enchantments", "hand", "in_play", "discard_pile", "graveyard")
_ZONES = {"hand": HAND, "draw_pile": DRAW, "discard_pile": DISCARD}


class Selection(NamedTuple):
    what: Expression | None
    """A count, or the cards themselves. `None` is all of them."""
    optional: bool = False


def _read_selection(node: Any, context: ParseContext) -> Selection:
    if isinstance(node, dict) and list(node) == ["up_to"]:
        return Selection(expression(node["up_to"], context), True)
    if isinstance(node, str) and node.lower() in ("all", "any"):
        return Selection(None, node.lower() == "any")
    return Selection(expression(node, context))


Selected: TypeAlias = Annotated[
    Selection, read_by(_read_selection, str | int | dict[Literal["up_to"], str | int])
]


class CardStep(BaseStep):
    """Its verb takes a count, `all`, `any`, `{up_to: N}`, or the cards themselves."""

    intent: ClassVar[str] = "cards"
    card_use: ClassVar[CardUse] = "read"
    """A forecast hedges less for a step that does the same to any card."""

    selection: Selected
    source: Formula | None = written_as("from", None)
    """Any list of cards to select from. Defaults to `hand`."""
    pick: Annotated[Literal["choose", "random", "first", "last"], Keyword] = "choose"
    """Who selects: the player, chance, or the list's order (the draw pile's top is first)."""
    offer: Positive | None = None
    """Select among only this many of the list, drawn at random."""

    def card_effect(self, code: CodeBuilder) -> Callable[[State, Frame, Card], Card | None]:
        """What to do with each selected card. It may return another card for `as` to name."""
        raise NotImplementedError

    def compile(self, code: CodeBuilder) -> None:
        self.select(code)
        effect = self.card_effect(code)

        code.emit(on_picked(effect, self.card_use == "change"))

    def select(self, code: CodeBuilder) -> None:
        """Emit the instruction that leaves the selected cards in `state.picked`."""
        what, optional = self.selection
        typed = what and code.typed(what, "number", "card", "cards")
        candidates: CardsGetter
        if typed and typed.type in ("card", "cards"):
            candidates, typed = code.cards(typed), None
            if self.source is not None:
                cause = f"'{what}' already names the cards, so 'from' has nothing to say"
                code.error(self.source.position, cause, "remove 'from', or give a count")
        else:
            candidates = code.cards(code.typed(self.source or _HAND, "cards", "card"))
        if optional and self.pick != "choose":
            code.error(self.position, "only the player can stop short", "remove 'pick'")
        prompt = code.lazy_text(lambda writer: writer.sentence(self.describe(writer)))

        def lacking(state: State, frame: Frame) -> str:
            count = floor(typed.get(state, frame)) if typed else int(what is not None)
            short = count - sum(card is not frame.this for card in candidates(state, frame))
            return f"{short} more card{'s' * (short > 1)} to {verb}" if short > 0 else ""

        verb = self.verb.removesuffix("_card")
        if not optional:
            code.require(lacking)
        count = typed.get if typed else None
        code.emit(
            selecting(candidates, count, optional, self.pick, self.offer, self.card_use, prompt)
        )

    @property
    def result_count(self) -> Expression | None:
        return self.selection.what

    @property
    def zone(self) -> str | None:
        """The pile that it selects from, if that can only be one."""
        return _ZONES.get(ast.unparse(self._root))

    @property
    def may_be_opponents(self) -> bool:
        """Whether its cards may be the opponent's, because it selects them through a unit."""
        match self._root:
            case ast.Attribute(owner, name) if name in _OF_A_UNIT:
                return ast.unparse(owner) != "event"
        return ast.unparse(self._root) == "target_card"

    @property
    def _root(self) -> ast.expr:
        what = self.selection.what
        names_cards = what is not None and is_entity(what.tree)
        node = (what if what and names_cards else self.source or _HAND).tree
        while method := method_of(node):
            node = method[0]
        return node

    def cards(self, writer: Writer, preposition: str = "") -> str:
        """The selection as a noun phrase. With a `preposition`, even the hand is named."""
        what, optional = self.selection
        source = self.source or _HAND
        if what is not None and not writer.is_number(what):
            source, what = what, None
        if not is_list(source.tree):
            return writer.phrase(source) + " if you wish" * optional
        phrase = writer.noun_phrase(source)
        if writer.perspective.is_event:
            text = selected(writer, phrase, what, optional, self.pick, self.offer, "in")
            return text.replace(" in your hand", "").replace(" in your deck", "")
        return selected(writer, phrase, what, optional, self.pick, self.offer, preposition)
