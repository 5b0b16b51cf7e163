"""Conditions in English: "you have at least 3 cards in your hand"."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING, Final, NamedTuple

from gcs.content.expression import meaning_of
from gcs.text.amounts import HISTORY, figure, history
from gcs.text.comparisons import OPPOSITE, RELATIONS, bound, oriented
from gcs.text.grammar import id_in_words, join_list, join_words, times_in_words, with_article
from gcs.text.noun_phrases import CARD, NounPhrase, narrowed, noun_phrase_of, tagged
from gcs.text.syntax import NEIGHBOURS, all_of, conjuncts, is_entity, is_list, method_of

if TYPE_CHECKING:
    from gcs.text.writer import Writer

_INTENTS: Final = {"cards": "change your cards", "special": "do something special", "idle": "wait"}
_PHASES: Final = {"PlayerPhase": "your turn", "EnemyPhase": "the enemy turn"}
_TURNS: Final[dict[type, str]] = {
    ast.Eq: "it is turn {}",
    ast.NotEq: "it is not turn {}",
    ast.Lt: "it is before turn {}",
    ast.LtE: "it is turn {} or earlier",
    ast.Gt: "turn {} is over",
    ast.GtE: "it is turn {} or later",
}


class Measure(NamedTuple):
    """The words around a number: "you have", then the number, then "cards in your hand"."""

    lead: str
    one: str
    many: str


def holds(writer: Writer, node: ast.expr, negated: bool = False) -> str:
    if (verdict := writer.constant_truth(node)) is not None:
        return "anything happens" if verdict != negated else "the impossible happens"
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return holds(writer, operand, not negated)
        case ast.BoolOp(op, values):
            values = [value for value in values if writer.constant_truth(value) is None]
            parts = [holds(writer, value, negated) for value in values]
            nested = [isinstance(value, ast.BoolOp) for value in values]
            parts = [f"({one})" if inner else one for one, inner in zip(parts, nested, strict=True)]
            return (" and " if isinstance(op, ast.And) != negated else " or ").join(parts)
        case ast.Compare(left, [written], [right]):
            left, relation, right = oriented(writer, left, type(written), right)
            return _compared(writer, left, OPPOSITE[relation] if negated else relation, right)
        case ast.Compare():
            return holds(writer, all_of(conjuncts(node)), negated)
    match method_of(node):
        case (items, "any" | "all" as name, ast.expr() as test):
            return _quantified(writer, items, name, test, negated)
    return _flag(writer, node, negated) or _compared(
        writer, node, ast.Eq if negated else ast.NotEq, ast.Constant(0)
    )


def _is(writer: Writer, node: ast.expr, what: str, negated: bool) -> str:
    return join_words(writer.subject_verb(node, "be"), "not" * negated, what)


def _does(writer: Writer, node: ast.expr, verb: str, negated: bool) -> str:
    return writer.subject_verb(node, "do not " * negated + verb)


def _flag(writer: Writer, node: ast.expr, negated: bool) -> str:
    match node:
        case ast.Attribute(ast.Attribute(ast.Name("encounter"), "tag"), tag):
            return join_words(
                "this is", "not" * negated, with_article(f"{id_in_words(tag)} battle")
            )
        case ast.Attribute(ast.Attribute(ast.Attribute(ast.Name("event"), "relic"), "tag"), tag):
            return join_words("it is", "not" * negated, with_article(f"{id_in_words(tag)} relic"))
        case ast.Attribute(ast.Name("card") | ast.Attribute(ast.Name("event"), "card"), "exists"):
            return f"it comes from {'no' if negated else 'a'} card"
        case ast.Attribute(ast.Name("last_played"), "exists"):
            return f"you have played {'no' if negated else 'a'} card"
        case ast.Attribute(owner, "playing"):
            return _is(writer, owner, "being played", negated)
        case ast.Attribute(ast.Attribute(owner, side), "alive") if side in NEIGHBOURS:
            where = "opposite" if side == "opposite" else f"to the {side} of"
            return f"{'no' if negated else 'a'} unit is {where} {writer.noun(owner)}"
        case ast.Attribute(ast.Attribute(owner, "tag"), tag):
            is_card = "card" in ast.unparse(owner) or writer.is_card(owner)
            what = tagged(writer, CARD, tag).named() if is_card else f"{id_in_words(tag)} unit"
            return _is(writer, owner, with_article(what), negated)
        case ast.Attribute(ast.Attribute(owner, "relic"), id):
            return _does(writer, owner, f"have {writer.name_of(id, 'relic')}", negated)
        case ast.Attribute(ast.Attribute(owner, "intent"), "attacks" | "acts" as field):
            return _does(writer, owner, f"intend to {field.removesuffix('s')}", negated)
        case ast.Attribute(owner, "is_minion"):
            return _is(writer, owner, "a hero" if negated else "a minion", False)
        case ast.Attribute(ast.Name("ritual" | "equipment" as slot), "exists"):
            some = with_article(slot) if slot == "ritual" else slot
            return f"you have {f'no {slot}' if negated else some}"
        case ast.Attribute(owner, "exists"):
            return _does(writer, owner, "exist", negated)
        case ast.Attribute(owner, "alive" | "upgradable" | "upgraded" as field) if is_entity(owner):
            return _is(writer, owner, field, negated)
    return ""


def _quantified(writer: Writer, items: ast.expr, name: str, test: ast.expr, negated: bool) -> str:
    phrase = noun_phrase_of(writer, items)
    if phrase.is_single:
        return holds(writer.for_item(phrase, phrase.whole), test, negated)
    if ast.unparse(test).count("it.") == 1 and not isinstance(test, ast.BoolOp):
        if name == "all" and not negated:
            return holds(writer.for_item(phrase, f"every {phrase.named()}"), test)
        if name == "all" or not negated:
            return holds(writer.for_item(phrase, with_article(phrase.named())), test, negated)
    wanted = test if name == "any" else ast.UnaryOp(ast.Not(), test)
    those = ast.Call(ast.Attribute(items, "where"), [wanted], [])
    count = ast.Call(ast.Name("count"), [those], [])
    return _compared(
        writer, count, ast.Eq if (name == "any") == negated else ast.Gt, ast.Constant(0)
    )


def _compared(writer: Writer, left: ast.expr, op: type, right: ast.expr) -> str:
    if op in (ast.In, ast.NotIn):
        return _member(writer, left, right, op is ast.NotIn)
    if isinstance(right, ast.Constant) and isinstance(right.value, str):
        return _is_one_of(writer, left, [right.value], op is ast.NotEq)
    if isinstance(right, ast.Constant) and isinstance(right.value, bool) and op in OPPOSITE:
        return holds(writer, left, right.value != (op is ast.Eq))
    if is_entity(left) and writer.constant_value(left) is None:
        return _is(writer, left, writer.noun(right), op is ast.NotEq)
    return (
        _idiom(writer, left, op, right)
        or _measured(writer, left, op, right)
        or join_words(writer.number(left), "is", RELATIONS[op], writer.number(right))
    )


def _idiom(writer: Writer, left: ast.expr, op: type, right: ast.expr) -> str:
    limit, some = figure(writer, right), bound(writer, op, right)
    match left:
        case ast.Name("turn") if limit:
            return _TURNS[op].format(limit)
        case ast.Call(ast.Name("roll"), _) if faces := figure(writer, left):
            return join_words(f"a roll of {faces} is", RELATIONS[op], writer.number(right))
        case ast.Name("room") if some in ("", "no"):
            side = "your board" if writer.perspective.is_yours else "its side"
            return f"{side} {'is full' if some else 'has room'}"
        case ast.BinOp(counted, ast.Mod(), step) if some in ("", "no"):
            if figure(writer, step) == "2":
                return f"{writer.number(counted)} is {'even' if some else 'odd'}"
            multiple = f"a multiple of {writer.number(step)}"
            return join_words(writer.number(counted), "is" if some else "is not", multiple)
        case ast.Attribute(ast.Name(), "killed") if some in ("", "no"):
            return "this does not kill" if some else "this kills"
        case ast.Attribute(ast.Name(), "hp_lost") if some in ("", "no") and not history(
            writer, left
        ):
            return "no HP is lost" if some else "any HP is lost"
        case ast.Attribute(owner, "missing_hp") if some in ("", "no"):
            return _is(writer, owner, "at full HP" if some else "wounded", False)
        case ast.Attribute(owner, "cost" | "current_cost") if is_entity(owner):
            return writer.subject_verb(owner, f"cost {bound(writer, op, right, bare=True)}")
        case ast.Attribute(owner, "hp") if op in (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq):
            top = f"{ast.unparse(owner)}.max_hp"
            shares = {top: "full", f"{top} / 2": "half", f"{top} * 0.5": "half"}
            if share := shares.get(ast.unparse(right)):
                forms: dict[type, str] = {ast.Lt: "below {}", ast.Gt: "above {}", ast.Eq: "at {}"}
                forms |= {ast.LtE: "at {} or less", ast.GtE: "at {} or more"}
                return _is(writer, owner, forms[op].format(f"{share} HP"), False)
    if (past := history(writer, left)) and past[1] == "times_hurt" and limit:
        count = some.removesuffix(limit) + times_in_words(limit) if some not in ("", "no") else ""
        verb = "have not lost HP" if some == "no" else "have lost HP"
        return join_words(writer.subject_verb(past[0], verb), count, past[2])
    return ""


def _measure(writer: Writer, node: ast.expr) -> Measure | None:
    if past := history(writer, node):
        owner, tally, span = past
        verb, one, many = HISTORY[tally]
        return Measure(
            writer.subject_verb(owner, f"have {verb}"), f"{one} {span}", f"{many} {span}"
        )
    match method_of(node):
        case (items, "count", _):
            phrase = noun_phrase_of(writer, items)
            lead = "you have" if phrase.place and "'s " not in phrase.place else "there"
            if phrase.head == "ally":
                lead = writer.subject_verb(ast.Name("self"), "have")
            return Measure(lead, phrase.named(), phrase.named(many=True))
    match node:
        case ast.Name(id) if (meaning := meaning_of(node)) and meaning.sort == "resource":
            return Measure("you have", writer.resource(id, is_one=True), writer.resource(id))
        case ast.Attribute(ast.Attribute(owner, "keyword" | "resource" as sort), id):
            name = writer.name_of(id, sort)
            return Measure(writer.subject_verb(owner, "have"), name, name)
        case ast.Name("energy" | "gold" as name) if name not in writer.perspective.numbers:
            held = writer.perspective.energy if name == "energy" else name
            return Measure("you have", held, held)
        case ast.Name("stacks") if writer.constant_value(node) is None:
            return Measure("this has", "stack", "stacks")
        case ast.Attribute(ast.Attribute(owner, "status"), id):
            status = writer.name_of(id, "status")
            return Measure(writer.subject_verb(owner, "have"), status, status)
        case ast.Attribute(owner, "hp" | "max_hp" | "armor" as field) if is_entity(owner):
            return Measure(
                writer.subject_verb(owner, "have"), id_in_words(field), id_in_words(field)
            )
        case ast.Attribute(owner, "attack" | "energy" as field) if is_entity(owner):
            held = writer.perspective.energy if field == "energy" else field
            return Measure(writer.subject_verb(owner, "have"), held, held)
        case ast.Attribute(owner, "charges" | "actions" as field) if is_entity(owner):
            return Measure(writer.subject_verb(owner, "have"), field.removesuffix("s"), field)
        case ast.Attribute(owner, "missing_hp"):
            return Measure(writer.subject_verb(owner, "be missing"), "HP", "HP")
    return None


def _measured(writer: Writer, left: ast.expr, op: type, right: ast.expr) -> str:
    measure, limit = _measure(writer, left), figure(writer, right)
    if measure is None or not limit:
        return ""
    lead, one, many = measure
    how_many, is_counted = bound(writer, op, right), one != many
    is_one = not how_many or (limit == "1" and how_many != "no")
    if lead == "there":
        lead = "there is" if is_one else "there are"
    if is_counted:
        how_many = how_many.replace("less", "fewer")
    if not how_many:
        return f"{lead} {with_article(one) if is_counted else one}"
    return f"{lead} {how_many} {one if is_one else many}"


def _member(writer: Writer, item: ast.expr, items: ast.expr, negated: bool) -> str:
    match item, items:
        case ast.Constant(str() as intent), ast.Attribute(ast.Attribute(owner, "intent"), "kinds"):
            return _does(writer, owner, f"intend to {_INTENTS.get(intent, intent)}", negated)
        case _, ast.List(options) | ast.Tuple(options) if options:
            texts = [one.value for one in options if isinstance(one, ast.Constant)]
            if len(texts) == len(options) and all(isinstance(one, str) for one in texts):
                return _is_one_of(writer, item, [str(one) for one in texts], negated)
            return _is(
                writer, item, join_list([writer.noun(one) for one in options], "or"), negated
            )
    among = (
        noun_phrase_of(writer, items)
        if is_list(items)
        else NounPhrase("one", whole=writer.noun(items))
    )
    what = f"in {among.place}" if among.whole and among.place else with_article(among.named())
    return _is(writer, item, what, negated)


def _is_one_of(writer: Writer, node: ast.expr, options: list[str], negated: bool) -> str:
    """The condition that a text value is one of `options`."""
    match node:
        case ast.Name("phase"):
            spread = [re.sub("(?<=.)([A-Z])", r" \1", one).lower() for one in options]
            names = [
                _PHASES.get(one, f"the {low}") for one, low in zip(options, spread, strict=True)
            ]
            return join_words("it is", "not" * negated, join_list(names, "or"))
        case ast.Name("stop") | ast.Attribute(ast.Name("event"), "stop"):
            stops = [with_article(stop_in_words(writer, one)) for one in options]
            return join_words("you are", "not" * negated, "at", join_list(stops, "or"))
        case ast.Attribute(owner, "id"):
            sorts = ("status", "relic", "item", "encounter")
            sort = next((one for one in sorts if one in ast.unparse(owner)), "")
            names = [
                writer.name_of(one, sort or ("card" * writer.is_card(owner))) for one in options
            ]
        case ast.Attribute(owner, "kind" | "type"):
            names = [
                one if one in ("neutral", "equipment") else with_article(one) for one in options
            ]
        case ast.Attribute(owner, "rarity"):
            names = options
        case _:
            owner, names = node, [id_in_words(one) for one in options]
    return _is(writer, owner, join_list(names, "or"), negated)


def stop_in_words(writer: Writer, kind: str) -> str:
    own = writer.content.stops.get(kind)
    return own.name if own else {"elite": "elite battle", "boss": "boss battle"}.get(kind, kind)


def filtered(
    writer: Writer, phrase: NounPhrase, test: ast.expr | None, subject: str
) -> tuple[NounPhrase, ast.expr | None]:
    """Like `narrowed`, but returns the remaining conditions as one expression, if any remain."""
    phrase, rest = narrowed(writer, phrase, test, subject)
    rest = [part for part in rest if not writer.constant_truth(part)]
    return phrase, all_of(rest) if rest else None
