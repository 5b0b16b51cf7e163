"""Hooks in English: "Takes 50% more attack damage"."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Final, NamedTuple

from gcs.content.definitions.traits import HookDef, title_of
from gcs.engine.hooks import HOOKS
from gcs.text import amounts
from gcs.text.conditions import filtered
from gcs.text.grammar import conjugate, id_in_words, join_list, join_words, numeral, possessive
from gcs.text.holder import Holder, while_in
from gcs.text.keywords import term_of
from gcs.text.noun_phrases import CARD, STATUS
from gcs.text.stats import BOTH, STATS, bonus
from gcs.text.syntax import all_of, conjuncts, without_sign, word_in
from gcs.text.triggers import OTHERS, others_of
from gcs.text.writer import Writer


class HookWording(NamedTuple):
    verb: str
    noun: str
    when: str = ""
    by_card: str = "from"
    """The preposition before the cards that the hook is limited to."""


_WORDINGS: Final = {
    "attack_dealt": HookWording("deal", "attack damage", by_card="with"),
    "attack_taken": HookWording("take", "attack damage"),
    "damage_taken": HookWording("take", "damage"),
    "hp_lost": HookWording("lose", "HP", by_card="to"),
    "healing": HookWording("heal", "HP"),
    "armor_gained": HookWording("gain", "armor"),
    "armor_lost": HookWording("lose", "armor", "between turns"),
    "stacks_gained": HookWording("gain", "stacks"),
    "stacks_decayed": HookWording("lose", "stacks", "to fading"),
    "card_cost": HookWording("cost", ""),
    "item_slots": HookWording("can hold", "items"),
    "price": HookWording("cost", "gold"),
    "cards_offered": HookWording("offer", "cards"),
    "relics_dropped": HookWording("drop", "relics"),
    "draw_count": HookWording("draw", "cards", "each turn"),
    "energy_gained": HookWording("gain", "energy", "each turn"),
    "hand_max": HookWording("can hold", "cards"),
    "actions": HookWording("have", "actions", "each turn"),
    "ability_cost": HookWording("cost", ""),
    **{name: HookWording("have", noun) for name, noun in STATS.items()},
    "can_be_targeted": HookWording("", "", by_card="by"),
}
SEAT_HOOKS: Final = (
    *("card_cost", "draw_count", "energy_gained", "hand_max", "can_play", "can_draw"),
    *("hp_cost", "gold_cost", "gold_gained", "item_slots", "energy_reset", "hand_discard"),
    *("unplayable", "price", "cards_offered", "relics_dropped", "can_choose"),
    *("item_chance", "x_value"),
)
_COUNTED: Final = ("cards", "actions", "items", "relics", "slots")
_SUBJECTS: Final = {"cards_offered": "card rewards", "relics_dropped": "battles"}
_QUANTITIES: Final = {
    "x_value": "the X of your cards",
    "item_chance": "the percent chance that a battle drops an item",
}
_WARES: Final = {"card": "cards", "relic": "relics", "item": "items", "remove": "card removals"}
_CHOICES: Final = {"heal": "sleep at rests", "upgrade": "upgrade cards at rests"}
_PER_HIT: Final = ("attack_dealt", "attack_taken", "damage_taken", "hp_lost", "healing")


def hook_text(
    writer: Writer, name: str, hook: HookDef, holder: Holder, hp: HookDef | None = None
) -> str:
    """`hp` is the `max_hp` hook that pairs with this `attack` hook."""
    name = BOTH if hp else name
    is_in_deck = (
        holder.is_card and not holder.is_power and name in HOOKS and HOOKS[name].between_battles
    )
    zones = hook.zones or ["deck"] * (is_in_deck and hook.of != "this")
    is_own = holder.is_card and (hook.of == "this" or not (holder.is_power or zones))
    who, is_plural = _subject(writer, name, hook.of)
    me = "you" if writer.perspective.is_player else "it"
    writer = writer.with_changes(
        event=name, subject=me if hook.of == "self" else "that unit", live=None
    )
    parts = conjuncts(hook.condition.tree if hook.condition else None)
    if hook.deny is not None:
        parts += conjuncts(hook.deny.tree)
    if any(writer.constant_truth(part) is False for part in parts):
        return ""
    parts = [part for part in parts if not writer.constant_truth(part)]
    test = all_of(parts) if parts else None
    if is_own and name == "can_play" and not zones:
        return f"playable only if {writer.holds(test, negated=True)}" if test else "unplayable"

    wording = _wording(writer, name)
    is_cost = wording.verb == "cost" and name not in ("ability_cost", "price")
    word, test = word_in(test, "element" if name in _PER_HIT else "option")
    if word and name in _PER_HIT:
        element = id_in_words(word)
        if wording.noun == "HP":
            wording = wording._replace(when=f"to {element} damage")
        else:
            wording = wording._replace(noun=f"{element} {wording.noun}")
    elif word and name not in ("price", "can_choose"):
        word, test = "", all_of(parts)
    cards, test = (CARD, test) if is_own else filtered(writer, CARD, test, "card")
    through = f"{wording.by_card} {cards.named(many=True)}" * (cards != CARD)
    if name != "price":
        by_item, test = _without(test, "item.exists")
        through = join_words(through, f"{wording.by_card} items" * by_item)
    if hook.of not in ("self", "this") and name not in SEAT_HOOKS:
        every = others_of(writer, hook.of)
        some, rest = filtered(writer, every, test, "subject")
        if some.head == "minion":
            who, is_plural, test = some.named(many=True), True, rest
        elif hook.of in OTHERS:
            who, test = who.replace(every.named(many=True), some.named(many=True)), rest
    if name == "ability_cost":
        who = f"the abilities of {who}" if who else "its ability"
        is_plural = who != "its ability"
    if name == "price":
        wares = _WARES.get(word) or (word and f"the option {title_of(word)}") or "everything"
        wares = cards.named(many=True) if cards != CARD and word in ("", "card") else wares
        who, is_plural = wares, not wares.startswith(("the ", "everything"))
        through *= word not in ("", "card")
    elif name in _SUBJECTS:
        who, is_plural = _SUBJECTS[name], True
    if is_cost:
        whose = "your opponent's" if who == "your opponent" else "your" * (cards == CARD)
        who, is_plural, through = join_words(whose, cards.named(many=True)), True, ""
    if is_own and (is_cost or name in ("price", "attack_dealt")):
        who, is_plural = "", False
    elif is_own:
        is_mine = name in ("armor_gained", *SEAT_HOOKS) or name not in (*HOOKS, BOTH)
        who, is_plural = ("you", True) if is_mine else ("its targets", True)
        through = f"{wording.by_card} this card"
    if name in ("stacks_gained", "stacks_decayed"):
        status, test = filtered(writer, STATUS, test, "status")
        noun = status.whole or f"stacks of {status.named(many=True)}"
        wording = wording._replace(noun=noun)
        giver, test = _without(test, "other == self", "self == other")
        through = join_words(through, f"from {me}" * giver)

    if hook.deny is not None:
        which = "this card" if is_own else cards.named(many=True)
        clause, test = _denied(writer, name, which, through, test, word)
    elif name in _QUANTITIES:
        who, is_plural = "this card's X" if is_own else _QUANTITIES[name], False
        clause = join_words(
            "be", join_list(list(_keyword_changes(writer, hook))), through * (not is_own)
        )
    elif name in writer.content.keywords:
        term = writer.keyword(term_of(writer.content.keywords[name]))
        who, is_plural = f"{possessive(who or 'it')} {term}".replace("s's ", "s' "), False
        clause = join_words("be", join_list(list(_keyword_changes(writer, hook))), through)
    else:
        changes = bonus(writer, name, hook, hp) if name in STATS else ""
        changes = changes or join_list(list(_changes(writer, name, hook, wording)))
        clause = join_words(wording.verb, changes, through)
    tests = [*([while_in(writer, zones)] if zones else []), *([writer.holds(test)] if test else [])]
    condition = f"{'if' if is_own else 'while'} {' and '.join(tests)}" if tests else ""
    if name in STATS and not who and writer.perspective.speaker == "enchantment":
        bare = re.sub(r"^have (?=[+-])", "", clause)
        return join_words(
            re.sub(r"^have (double|triple)", r"\1s", bare).replace("have", "has"), condition
        )
    return join_words(who, conjugate(clause, is_plural), condition)


def _without(test: ast.expr | None, *spellings: str) -> tuple[bool, ast.expr | None]:
    """Whether a condition has this part, and the rest of it."""
    parts = conjuncts(test)
    rest = [part for part in parts if ast.unparse(part) not in spellings]
    return len(rest) < len(parts), all_of(rest) if rest else None


def _wording(writer: Writer, name: str) -> HookWording:
    id, _, sort = name.rpartition("_")
    if name == "energy_gained":
        return _WORDINGS[name]._replace(noun=writer.perspective.energy)
    if name in _WORDINGS or name in writer.content.keywords:
        return _WORDINGS.get(name, HookWording("be", "", by_card="on"))
    if sort in ("gained", "cost"):
        return HookWording("gain" if sort == "gained" else "cost", writer.resource(id))
    if id in writer.content.zones:
        return HookWording(
            "have", "slots", f"in your {writer.keyword(writer.content.zones[id].name)}"
        )
    return HookWording("have", HOOKS[name].noun)


def _keyword_changes(writer: Writer, hook: HookDef) -> Iterator[str]:
    if hook.add is not None:
        size, negative = without_sign(hook.add.tree, writer.perspective.numbers)
        yield f"{'reduced' if negative else 'increased'} by {writer.number(size)}"
    if hook.multiply is not None:
        factor = writer.number(hook.multiply.tree)
        yield {"2": "doubled", "0.5": "halved"}.get(factor, f"multiplied by {factor}")
    for words, limit in (("at most", hook.at_most), ("at least", hook.at_least)):
        if limit is not None:
            yield f"{words} {writer.number(limit.tree)}"


def _subject(writer: Writer, name: str, of: str) -> tuple[str, bool]:
    is_player = writer.perspective.is_yours
    if name in SEAT_HOOKS and (of != "allies" or writer.perspective.speaker == "minion"):
        return ("your opponent", False) if of == "foes" and is_player else ("you", True)
    match of:
        case "allies" if writer.perspective.speaker == "minion":
            return "its allies", True
        case "allies":
            return "your allies" if is_player else "its allies", True
        case "team":
            return "you and your allies" if is_player else "it and its allies", True
        case "foes":
            return "enemies" if is_player else "its foes", True
        case "any":
            return "everyone", False
    return "you" * writer.perspective.is_player, writer.perspective.is_player


def _denied(
    writer: Writer, name: str, cards: str, through: str, test: ast.expr | None, option: str
) -> tuple[str, ast.expr | None]:
    choice = _CHOICES.get(option) or f"choose {_WARES.get(option, title_of(option)) or 'anything'}"
    whole = {
        "armor_reset": "keep armor between turns",
        "energy_reset": f"keep unspent {writer.perspective.energy} between turns",
        "hand_discard": f"keep {cards} in your hand as your turn ends",
        "unplayable": f"can play {cards} even if {writer.keyword('Unplayable')}",
        "can_choose": join_words("cannot", choice, through.replace("from", "for", 1)),
    }
    if name in whole:
        return whole[name], test
    if name == "can_use" and writer.perspective.is_player:
        return "cannot use abilities", test
    if name != "can_play":
        return join_words("cannot", HOOKS[name].noun, through), test
    match test:
        case ast.Compare(left, [ast.GtE()], [limit]) if cards == "cards":
            most = amounts.figure(writer, limit)
            if most and ast.unparse(left) == "this_turn.cards_played":
                return f"cannot play more than {most} card{'s' * (most != '1')} a turn", None
    return f"cannot play {cards}", test


def _growth(writer: Writer, factor: ast.expr) -> tuple[str, bool, str] | None:
    """For a factor such as `1 + 0.25 * stacks`: "25", whether it is a cut, and " per stack"."""
    match factor:
        case ast.BinOp(ast.Constant(1), ast.Add() | ast.Sub() as op, rate):
            figure, tail = amounts.quantity(writer, rate, exact=True)
            if tail.startswith((" per ", " for e")) and re.fullmatch(r"[\d.]+", figure):
                return numeral(Fraction(figure) * 100), isinstance(op, ast.Sub), tail
    return None


def _changes(writer: Writer, name: str, hook: HookDef, wording: HookWording) -> Iterator[str]:
    noun, when = wording.noun, wording.when
    less = "fewer" if noun in _COUNTED or noun.startswith("stacks") else "less"

    def phrase(lead: str, node: ast.expr, middle: str = "", after: str = "") -> str:
        figure, tail = amounts.quantity(writer, node, exact=True)
        named = noun[:-1] if figure == "1" and noun in _COUNTED else noun
        if not figure and not middle:
            return join_words(lead, writer.number(node), named and f"in {named}", when, after)
        return join_words(lead, figure, middle, named, when, after) + tail

    if hook.add is not None:
        size, negative = without_sign(hook.add.tree, writer.perspective.numbers)
        yield phrase("", size, less if negative else "more")
    if hook.multiply is not None:
        factor = writer.constant_value(hook.multiply.tree)
        if factor is None and (growth := _growth(writer, hook.multiply.tree)):
            share, is_less, tail = growth
            yield join_words(f"{share}%", less if is_less else "more", noun, when) + tail
        elif factor is None:
            yield join_words(noun, when, f"multiplied by {writer.number(hook.multiply.tree)}")
        elif factor <= 0:
            yield join_words("no" if noun else "0", noun, when)
        elif factor in (2, 3):
            yield join_words("double" if factor == 2 else "triple", noun, when)
        else:
            share = numeral(max(factor - 1, 1 - factor) * 100)
            yield join_words(f"{share}%", less if factor < 1 else "more", noun, when)
    each = "at a time" * (name in _PER_HIT)
    if hook.at_most is not None:
        if writer.constant_value(hook.at_most.tree) == 0:
            yield join_words("no" if noun else "0", noun, when)
        else:
            yield phrase("at most", hook.at_most.tree, after=each)
    if hook.at_least is not None:
        yield phrase("at least", hook.at_least.tree, after=each)
