"""Lists as noun phrases: "attack card in your deck", "all enemies with Poison"."""

from __future__ import annotations

import ast
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from gcs.base.value_classes import value_class
from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.definitions.traits import title_of
from gcs.content.expression import meaning_of
from gcs.text.comparisons import OPPOSITE, bound, oriented
from gcs.text.grammar import id_in_words, join_list, join_words, plural, possessive, with_article
from gcs.text.spans import plain
from gcs.text.syntax import PILES, all_of, conjuncts, method_of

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


@value_class
class NounPhrase:
    """Names the items of a list: words `before` a `head` noun, a `place`, and words `after`."""

    head: str
    before: str = ""
    after: str = ""
    place: str = ""
    """The pile that they are in."""
    whole: str = ""
    """The name of the whole list, where that is not "all ..."."""
    is_definite: bool = False
    """It names particular items, so a part of it is worded as "2 of" the whole."""
    is_single: bool = False

    def named(self, many: bool = False, preposition: str = "in") -> str:
        head = plural(self.head) if many else self.head
        where = self.place and f"{preposition} {self.place}"
        return join_words(self.before, head, where, self.after)

    @property
    def all(self) -> str:
        return self.whole or f"all {self.named(many=True)}"

    def with_modifiers(self, before: str = "", after: str = "") -> NounPhrase:
        before, after = join_words(before, self.before), join_words(self.after, after)
        return replace(
            self, before=before, after=after, whole="", is_definite=False, is_single=False
        )


CARD: Final = NounPhrase("card")
STATUS: Final = NounPhrase("status")


def noun_phrase_of(writer: Writer, node: ast.expr) -> NounPhrase:
    if (meaning := meaning_of(node)) and meaning.sort == "zone":
        place = f"your {writer.keyword(meaning.words)}"
        return NounPhrase("card", place=place, whole=f"the cards in {place}")
    if meaning and meaning.sort == "cards":
        return NounPhrase(
            meaning.words, after="that you hold", whole=f"your {plural(meaning.words)}"
        )
    match node:
        case ast.Name("graveyard"):
            return NounPhrase("minion", place=PILES["graveyard"])
        case ast.Name(name) if name in PILES:
            return NounPhrase("card", place=PILES[name], whole=PILES[name] * (name != "in_play"))
        case ast.Name(name):
            return _side(writer, name)
        case ast.Attribute(ast.Name("pool"), deck) if deck not in writer.content.decks:
            places = {"hero": "your hero's pool", "heroes": "any hero's pool"}
            return NounPhrase("card", place=places.get(deck, ""))
        case ast.Attribute(owner, "adjacent"):
            return NounPhrase("unit", after=f"beside {writer.noun(owner)}")
        case ast.Attribute(ast.Name("pool"), deck):
            return NounPhrase("card", place=f"the {title_of(deck)} pool")
        case ast.Attribute(owner, "enchantments"):
            return NounPhrase("enchantment", after=f"on {writer.noun(owner)}")
        case ast.Attribute(owner, "in_play"):
            return NounPhrase("card", after=f"that {writer.subject_verb(owner, 'have')} in play")
        case ast.Attribute(owner, name) if name in PILES:
            place = f"{possessive(writer.noun(owner))} {id_in_words(name)}"
            return NounPhrase("card", place=place, whole=place)
        case ast.Attribute(_, "played"):
            return NounPhrase("card", after="played this turn")
        case ast.Attribute(ast.Name(name), "cards" | "units" as field):
            return _result(writer, name, field.removesuffix("s"))
        case ast.Attribute(ast.Attribute(owner, "intent"), field):
            noun = "hit" if field == "hits" else "action"
            return NounPhrase(noun, after=f"that {writer.subject_verb(owner, 'intend')}")
    match method_of(node):
        case (items, "where", ast.expr() as test):
            phrase, rest = narrowed(writer, noun_phrase_of(writer, items), test, "it")
            inner = writer.for_item(phrase)
            return (
                phrase.with_modifiers(after=f"where {inner.holds(all_of(rest))}")
                if rest
                else phrase
            )
        case (items, "take", ast.expr() as count):
            phrase = noun_phrase_of(writer, items)
            whole = end_of(phrase, "first", writer.number(count))
            return NounPhrase(phrase.head, after=f"among {whole}", whole=whole, is_definite=True)
    whole = writer.noun(node)
    head = "card" if "card" in whole or "your" in whole else "unit"
    return NounPhrase(head, after=f"among {whole}", whole=whole, is_definite=True)


def end_of(phrase: NounPhrase, end: str, count: str = "1") -> str:
    """Such as "the top 3 cards of your draw pile"."""
    ends = {
        "your draw pile": ("top", "bottom"),
        "your hand": ("leftmost", "rightmost"),
        "your discard pile": ("oldest", "newest"),
    }
    is_zone = plain(phrase.place) != phrase.place
    is_aged = (
        is_zone or phrase.head in ("enchantment", "item") or phrase.place.endswith("graveyard")
    )
    end = ends.get("your discard pile" if is_aged else phrase.place, ("first", "last"))[
        end == "last"
    ]
    noun = phrase.named(count != "1", "of" if end in ("top", "bottom") else "in")
    return join_words("the", end, count * (count != "1"), noun)


def _side(writer: Writer, name: str) -> NounPhrase:
    is_player = writer.perspective.is_yours
    match name:
        case "minions" if is_player:
            return NounPhrase("minion", before="friendly", whole="your minions")
        case "minions":
            return NounPhrase("minion", after="on its side")
        case "foe_minions":
            return NounPhrase("minion", before="enemy" if is_player else "opposing")
        case "all_minions":
            return NounPhrase("minion")
        case "enemies" | "foes":
            return NounPhrase("enemy" if is_player or name == "enemies" else "foe")
        case "allies":
            return NounPhrase("ally", whole="your allies" if is_player else "its allies")
        case "team":
            side = "your side" if is_player else "its side"
            return NounPhrase("unit", after=f"on {side}", whole=f"everyone on {side}")
        case "everyone":
            return NounPhrase("unit", whole="everyone")
    return NounPhrase(id_in_words(name).removesuffix("s"))


def _result(writer: Writer, name: str, head: str) -> NounPhrase:
    done = writer.results.get(name)
    after = done.participle if done else "affected"
    if done is None or not done.is_single:
        whole = "them" if name == writer.latest else f"the {head}s {after}"
        return NounPhrase(head, after=after, whole=whole, is_definite=True)
    whole = (
        "it" if name == writer.latest and writer.perspective.is_player else f"the {head} {after}"
    )
    return NounPhrase(head, after=after, whole=whole, is_definite=True, is_single=True)


def narrowed(
    writer: Writer, phrase: NounPhrase, test: ast.expr | None, subject: str
) -> tuple[NounPhrase, list[ast.expr]]:
    """Turn conditions on `subject` into modifiers ("wounded enemy"), and return the rest too."""
    rest = []
    for part in conjuncts(test):
        if (narrower := _qualified(writer, phrase, part, subject, False)) is None:
            rest.append(part)
        else:
            phrase = narrower
    return phrase, rest


def as_minions(writer: Writer, phrase: NounPhrase) -> NounPhrase:
    """The same units, without the heroes."""
    is_other = phrase.head == "ally" and not writer.perspective.is_player
    side = {"enemy": "enemy", "foe": "opposing", "ally": "friendly"}.get(phrase.head, "")
    if phrase.after == "on your side":
        side, phrase = "friendly", replace(phrase, after="")
    before = join_words("other" * is_other, phrase.before, side)
    return replace(phrase.with_modifiers(), head="minion", before=before)


def tagged(writer: Writer, phrase: NounPhrase, tag: str, negated: bool = False) -> NounPhrase:
    if phrase.head == "card" and tag in _CARD_TYPES and not negated:
        return replace(phrase.with_modifiers(), head=tag)
    word = writer.keyword(tag.title()) if tag in RULE_TAGS and tag != "power" else id_in_words(tag)
    return phrase.with_modifiers(before="non-" * negated + word)


def _qualified(
    writer: Writer, phrase: NounPhrase, test: ast.expr, subject: str, negated: bool
) -> NounPhrase | None:
    def is_subject(node: ast.expr) -> bool:
        return ast.unparse(node) == subject

    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return _qualified(writer, phrase, operand, subject, not negated)
        case ast.Attribute(ast.Attribute(owner, "tag"), tag) if is_subject(owner):
            return tagged(writer, phrase, tag, negated)
        case ast.Attribute(owner, "exists" | "playing" as field) if is_subject(owner):
            if negated:
                return None
            played = phrase.with_modifiers(after="that you play")
            return played if field == "playing" else replace(phrase, whole=phrase.all)
        case ast.Attribute(owner, "is_minion") if is_subject(owner):
            return None if negated else as_minions(writer, phrase)
        case ast.Attribute(owner, "upgradable" | "upgraded" | "alive" as field) if is_subject(
            owner
        ):
            return phrase.with_modifiers(before="non-" * negated + field.replace("alive", "living"))
        case ast.Attribute(ast.Attribute(owner, "intent"), "attacks") if is_subject(owner):
            return phrase.with_modifiers(after="not " * negated + "intending to attack")
        case ast.BoolOp(ast.Or(), values) if not negated:
            tags = [ast.unparse(one).removeprefix(f"{subject}.tag.") for one in values]
            if all(tag.isidentifier() for tag in tags):
                return phrase.with_modifiers(
                    before=join_list([id_in_words(tag) for tag in tags], "or")
                )
        case ast.Attribute():
            positive = ast.Compare(test, [ast.Gt()], [ast.Constant(0)])
            return _qualified(writer, phrase, positive, subject, negated)
        case ast.Compare(left, [written], [right]):
            left, op, right = oriented(writer, left, type(written), right)
            op = OPPOSITE[op] if negated else op
            if is_subject(left) and op is ast.NotEq:
                is_own = ast.unparse(right) in ("this", "self")
                other = "" if is_own else f"other than {writer.noun(right)}"
                return phrase.with_modifiers("other" * is_own, other)
            if isinstance(left, ast.Attribute) and op not in (ast.In, ast.NotIn):
                return _compared(writer.for_item(phrase), phrase, left, op, right, subject)
    return None


def _compared(
    writer: Writer, phrase: NounPhrase, left: ast.Attribute, op: type, right: ast.expr, subject: str
) -> NounPhrase | None:
    owner, field = ast.unparse(left.value), left.attr
    if owner == subject and isinstance(right, ast.Constant) and isinstance(right.value, str):
        word, differs = right.value, op is ast.NotEq
        if field == "id":
            name = writer.name_of(word, phrase.head)
            if phrase == STATUS and not differs:
                return NounPhrase("status", whole=name, is_single=True)
            return phrase.with_modifiers(after=f"{'other than' if differs else 'named'} {name}")
        if field == "type" and not differs:
            return tagged(writer, phrase, word)
        if field == "kind" and word != "neutral" and not differs:
            return replace(phrase, head=word)
        return phrase.with_modifiers(before="non-" * differs + word)
    if owner == subject and field in ("cost", "current_cost"):
        return phrase.with_modifiers(after=f"costing {bound(writer, op, right, bare=True)}")
    if owner in (f"{subject}.status", f"{subject}.keyword"):
        held = writer.name_of(field, owner.rpartition(".")[2])
    elif owner == subject and field in _HELD:
        held = _HELD[field]
    else:
        return None
    if writer.constant_value(right) is None:
        return None
    how_much = bound(writer, op, right)
    if field == "missing_hp" and how_much in ("", "no"):
        return phrase.with_modifiers(before="unhurt" if how_much else "wounded")
    return phrase.with_modifiers(
        after=f"without {held}" if how_much == "no" else join_words("with", how_much, held)
    )


def one_of(phrase: NounPhrase) -> str:
    return phrase.whole if phrase.is_single else with_article(phrase.named())
