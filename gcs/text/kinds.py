"""Lists as nouns: "harvest card in your deck", "all enemies with Poison"."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final

from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.definitions.traits import title_of
from gcs.text.comparisons import OPPOSITE, bound, oriented
from gcs.text.grammar import a, listing, plural, possessive, spaced, spoken
from gcs.text.phrases import PILES, all_of, conjuncts, method_of

if TYPE_CHECKING:
    from gcs.text.writer import Writer

_CARD_TYPES: Final = (
    "attack",
    "skill",
    "power",
    "curse",
    "spell",
    "trap",
    "ritual",
    "minion",
    "enchantment",
)
_HELD: Final = {
    "attack": "attack",
    "hp": "HP",
    "max_hp": "max HP",
    "armor": "armor",
    "missing_hp": "missing HP",
}


@dataclass(frozen=True)
class Kind:
    """What each item of a list is."""

    head: str
    before: str = ""
    after: str = ""
    place: str = ""
    """The pile that they are in."""
    whole: str = ""
    """The name of the whole list, where that is not "all ..."."""
    is_closed: bool = False
    """It is a few particular items, so some of them are "2 of" the whole."""
    is_single: bool = False

    def named(self, many: bool = False, preposition: str = "in") -> str:
        head = plural(self.head) if many else self.head
        where = self.place and f"{preposition} {self.place}"
        return spaced(self.before, head, where, self.after)

    @property
    def all(self) -> str:
        return self.whole or f"all {self.named(many=True)}"

    def having(self, before: str = "", after: str = "") -> Kind:
        before, after = spaced(before, self.before), spaced(self.after, after)
        return replace(self, before=before, after=after, whole="", is_closed=False, is_single=False)


CARD: Final = Kind("card")
STATUS: Final = Kind("status")


def kind_of(writer: Writer, node: ast.expr) -> Kind:
    match node:
        case ast.Name("graveyard"):
            return Kind("minion", place=PILES["graveyard"])
        case ast.Name(name) if name in PILES:
            return Kind("card", place=PILES[name], whole=PILES[name] * (name != "in_play"))
        case ast.Name(name):
            return _side(writer, name)
        case ast.Attribute(ast.Name("pool"), deck):
            return Kind("card", place=f"the {title_of(deck)} pool")
        case ast.Attribute(owner, "enchantments"):
            return Kind("enchantment", after=f"on {writer.noun(owner)}")
        case ast.Attribute(owner, "in_play"):
            return Kind("card", after=f"that {writer.does(owner, 'have')} in play")
        case ast.Attribute(owner, name) if name in PILES:
            place = f"{possessive(writer.noun(owner))} {spoken(name)}"
            return Kind("card", place=place, whole=place)
        case ast.Attribute(_, "played"):
            return Kind("card", after="played this turn")
        case ast.Attribute(ast.Name(name), "cards" | "units" as field):
            return _result(writer, name, field.removesuffix("s"))
        case ast.Attribute(ast.Attribute(owner, "intent"), field):
            noun = "hit" if field == "hits" else "action"
            return Kind(noun, after=f"that {writer.does(owner, 'intend')}")
    match method_of(node):
        case (items, "where", ast.expr() as test):
            kind, rest = narrowed(writer, kind_of(writer, items), test, "it")
            inner = writer.about(kind)
            return kind.having(after=f"where {inner.holds(all_of(rest))}") if rest else kind
        case (items, "take", ast.expr() as count):
            kind = kind_of(writer, items)
            whole = end_of(kind, "first", writer.number(count))
            return Kind(kind.head, after=f"among {whole}", whole=whole, is_closed=True)
    whole = writer.noun(node)
    head = "card" if "card" in whole or "your" in whole else "unit"
    return Kind(head, after=f"among {whole}", whole=whole, is_closed=True)


def end_of(kind: Kind, end: str, count: str = "1") -> str:
    """Such as "the top 3 cards of your draw pile"."""
    ends = {
        "your draw pile": ("top", "bottom"),
        "your hand": ("leftmost", "rightmost"),
        "your discard pile": ("oldest", "newest"),
    }
    is_aged = kind.head == "enchantment" or kind.place.endswith("graveyard")
    end = ends.get("your discard pile" if is_aged else kind.place, ("first", "last"))[end == "last"]
    noun = kind.named(count != "1", "of" if end in ("top", "bottom") else "in")
    return spaced("the", end, count * (count != "1"), noun)


def _side(writer: Writer, name: str) -> Kind:
    is_player = writer.voice.is_yours
    match name:
        case "minions" if is_player:
            return Kind("minion", before="friendly", whole="your minions")
        case "minions":
            return Kind("minion", after="on its side")
        case "foe_minions":
            return Kind("minion", before="enemy" if is_player else "opposing")
        case "all_minions":
            return Kind("minion")
        case "enemies" | "foes":
            return Kind("enemy" if is_player or name == "enemies" else "foe")
        case "allies":
            return Kind("ally", whole="your allies" if is_player else "its allies")
        case "team":
            side = "your side" if is_player else "its side"
            return Kind("unit", after=f"on {side}", whole=f"everyone on {side}")
        case "everyone":
            return Kind("unit", whole="everyone")
    return Kind(spoken(name).removesuffix("s"))


def _result(writer: Writer, name: str, head: str) -> Kind:
    done = writer.results.get(name)
    after = done.participle if done else "affected"
    if done is None or not done.is_single:
        whole = "them" if name == writer.latest else f"the {head}s {after}"
        return Kind(head, after=after, whole=whole, is_closed=True)
    whole = "it" if name == writer.latest and writer.voice.is_player else f"the {head} {after}"
    return Kind(head, after=after, whole=whole, is_closed=True, is_single=True)


def narrowed(
    writer: Writer, kind: Kind, test: ast.expr | None, subject: str
) -> tuple[Kind, list[ast.expr]]:
    """Work what `test` says of `subject` into the noun, and return the conditions left over."""
    rest = []
    for part in conjuncts(test):
        if (narrower := _qualified(writer, kind, part, subject, False)) is None:
            rest.append(part)
        else:
            kind = narrower
    return kind, rest


def as_minions(writer: Writer, kind: Kind) -> Kind:
    """The same units, less the heroes."""
    is_other = kind.head == "ally" and not writer.voice.is_player
    side = {"enemy": "enemy", "foe": "opposing", "ally": "friendly"}.get(kind.head, "")
    if kind.after == "on your side":
        side, kind = "friendly", replace(kind, after="")
    before = spaced("other" * is_other, kind.before, side)
    return replace(kind.having(), head="minion", before=before)


def tagged(writer: Writer, kind: Kind, tag: str, negated: bool = False) -> Kind:
    if kind.head == "card" and tag in _CARD_TYPES and not negated:
        return replace(kind.having(), head=tag)
    word = writer.keyword(tag.title()) if tag in RULE_TAGS and tag != "power" else spoken(tag)
    return kind.having(before="non-" * negated + word)


def _qualified(
    writer: Writer, kind: Kind, test: ast.expr, subject: str, negated: bool
) -> Kind | None:
    def is_subject(node: ast.expr) -> bool:
        return ast.unparse(node) == subject

    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return _qualified(writer, kind, operand, subject, not negated)
        case ast.Attribute(ast.Attribute(owner, "tag"), tag) if is_subject(owner):
            return tagged(writer, kind, tag, negated)
        case ast.Attribute(owner, "is_minion") if is_subject(owner):
            return None if negated else as_minions(writer, kind)
        case ast.Attribute(owner, "upgradable" | "alive" as field) if is_subject(owner):
            return kind.having(before="non-" * negated + field.replace("alive", "living"))
        case ast.Attribute(ast.Attribute(owner, "intent"), "attacks") if is_subject(owner):
            return kind.having(after="not " * negated + "intending to attack")
        case ast.BoolOp(ast.Or(), values) if not negated:
            tags = [ast.unparse(one).removeprefix(f"{subject}.tag.") for one in values]
            if all(tag.isidentifier() for tag in tags):
                return kind.having(before=listing([spoken(tag) for tag in tags], "or"))
        case ast.Attribute():
            positive = ast.Compare(test, [ast.Gt()], [ast.Constant(0)])
            return _qualified(writer, kind, positive, subject, negated)
        case ast.Compare(left, [written], [right]):
            left, op, right = oriented(writer, left, type(written), right)
            op = OPPOSITE[op] if negated else op
            if is_subject(left) and op is ast.NotEq:
                is_own = ast.unparse(right) in ("this", "self")
                other = "" if is_own else f"other than {writer.noun(right)}"
                return kind.having("other" * is_own, other)
            if isinstance(left, ast.Attribute) and op not in (ast.In, ast.NotIn):
                return _compared(writer.about(kind), kind, left, op, right, subject)
    return None


def _compared(
    writer: Writer, kind: Kind, left: ast.Attribute, op: type, right: ast.expr, subject: str
) -> Kind | None:
    owner, field = ast.unparse(left.value), left.attr
    if owner == subject and isinstance(right, ast.Constant) and isinstance(right.value, str):
        word, differs = right.value, op is ast.NotEq
        if field == "id":
            name = writer.name_of(word, kind.head)
            if kind == STATUS and not differs:
                return Kind("status", whole=name, is_single=True)
            return kind.having(after=f"{'other than' if differs else 'named'} {name}")
        if field == "type" and not differs:
            return tagged(writer, kind, word)
        if field == "kind" and word != "neutral" and not differs:
            return replace(kind, head=word)
        return kind.having(before="non-" * differs + word)
    if owner == subject and field == "cost":
        return kind.having(after=f"costing {bound(writer, op, right, bare=True)}")
    if owner == f"{subject}.status":
        held = writer.name_of(field, "status")
    elif owner == subject and field in _HELD:
        held = _HELD[field]
    else:
        return None
    if writer.fixed(right) is None:
        return None
    how_much = bound(writer, op, right)
    if field == "missing_hp" and how_much in ("", "no"):
        return kind.having(before="unhurt" if how_much else "wounded")
    return kind.having(
        after=f"without {held}" if how_much == "no" else spaced("with", how_much, held)
    )


def one_of(kind: Kind) -> str:
    return kind.whole if kind.is_single else a(kind.named())
