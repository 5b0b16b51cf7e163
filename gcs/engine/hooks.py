"""Hooks: every number and every permission that content can change passes through here."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

from gcs.content.fields import LARGEST
from gcs.engine.live_cards import cards_live_elsewhere, holder_for
from gcs.events import Term
from gcs.model.entities import IN_PLAY, NO_CARD, NO_CODE, NO_UNIT, Card, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import Hook, Rational
from gcs.model.state import State


class HookKind(NamedTuple):
    denies: bool
    doc: str
    noun: str
    """What it changes or denies, as rules text says it."""
    between_battles: bool = False
    """It applies only there."""


HOOKS: Final = {
    "attack_dealt": HookKind(False, "Each hit of an `attack` that it makes.", "attack damage"),
    "attack_taken": HookKind(False, "Each hit of an `attack` on it.", "attack damage taken"),
    "damage_taken": HookKind(False, "Each `attack` or `damage` on it.", "damage taken"),
    "hp_lost": HookKind(False, "The HP that it is about to lose, after armor.", "HP lost"),
    "healing": HookKind(False, "Each `heal` on it, a rest's and an act's too.", "healing"),
    "armor_gained": HookKind(False, "Each `armor` step on it.", "armor gained"),
    "armor_lost": HookKind(False, "The armor that goes as its turn starts.", "armor lost"),
    "stacks_gained": HookKind(False, "The stacks of each `apply` on it.", "stacks gained"),
    "stacks_decayed": HookKind(False, "The stacks that a status loses to `decay`.", "stacks"),
    "card_cost": HookKind(False, "The energy that a card costs, unless that is x.", "cost"),
    "hp_cost": HookKind(False, "The HP that a card costs, even if it prints none.", "HP"),
    "gold_cost": HookKind(False, "The gold that a card costs, likewise.", "gold"),
    "gold_gained": HookKind(False, "Each gain of gold, from a step or a drop.", "gold"),
    "item_slots": HookKind(False, "The most items that the hero holds.", "items"),
    "price": HookKind(False, "What an `option` costs, in a shop or elsewhere.", "price", True),
    "cards_offered": HookKind(False, "The cards of a reward.", "cards", True),
    "item_chance": HookKind(False, "The percentage of wins that drop an item.", "percent", True),
    "x_value": HookKind(False, "The `x` of a card that has been paid for.", "X"),
    "relics_dropped": HookKind(False, "The relics that a win on a map drops.", "relics", True),
    "draw_count": HookKind(False, "The draw of PlayerTurnStart.", "cards drawn each turn"),
    "energy_gained": HookKind(False, "The energy of PlayerTurnStart.", "energy each turn"),
    "hand_max": HookKind(False, "The most cards that the hand holds.", "hand limit"),
    "attack": HookKind(False, "Its attack in a fight. Enchantments apply one by one.", "attack"),
    "max_hp": HookKind(False, "Its maximum HP, unless it is a hero. Folded as `attack` is.", "HP"),
    "actions": HookKind(False, "Its actions each turn.", "actions"),
    "ability_cost": HookKind(False, "The cost of its ability.", "ability cost"),
    "can_attack": HookKind(True, "Starting a fight.", "attack"),
    "can_be_attacked": HookKind(True, "Being chosen for a fight.", "be attacked"),
    "can_use": HookKind(True, "Using its ability.", "use its ability"),
    "can_play": HookKind(True, "Playing a card.", "play cards"),
    "can_draw": HookKind(True, "Drawing cards.", "draw cards"),
    "can_act": HookKind(True, "Performing its move.", "act"),
    "can_be_targeted": HookKind(True, "Being chosen as a card's target.", "be targeted"),
    "armor_reset": HookKind(True, "Losing armor as its turn starts.", "lose armor"),
    "energy_reset": HookKind(True, "Losing unspent energy as its turn starts.", "lose energy"),
    "hand_discard": HookKind(True, "Discarding a `card` as its turn ends.", "discard"),
    "unplayable": HookKind(True, "The tag `unplayable` stopping a `card`.", "be stopped"),
    "can_choose": HookKind(True, "Taking an `option` between battles.", "choose", True),
}

Found: TypeAlias = tuple[Hook, Unit, Card]
"""A hook, the unit that holds it, and the card that it is on."""
Applying: TypeAlias = tuple[Hook, Rational, int]
"""A hook whose condition holds, its value, and the uid of the card that it is on."""

_ORDER: Final = {"add": 0, "multiply": 1, "at_most": 2, "at_least": 3, "deny": 4}
_DEEPEST: Final = 3
"""Units that all read one another's numbers would otherwise take factorial time."""
_CHAINED: Final = ("attack", "max_hp")
"""These fold through a unit's attachments, oldest first, before any other hook applies."""


def concerns(of: str, holder: Unit, subject: Unit) -> bool:
    """Whether `subject` is among those that a trigger's or hook's `of` names."""
    if of == "self":
        return holder is subject
    if of == "any":
        return True
    if holder.side != subject.side:
        return of == "foes"
    return of == "team" or (of == "allies" and holder is not subject)


def fold(
    state: State,
    name: str,
    unit: Unit,
    number: tuple[int, int],
    card: Card,
    other: Unit,
    terms: list[Term] | None,
    word: str = "",
) -> tuple[int, int]:
    """Pass a number through one hook. It is a numerator and a denominator, so it stays exact."""
    if not ((unit.hooks and name in unit.hooks) or (state.off_unit and name in state.off_unit)):
        return number
    top, bottom = number
    applying = _applying(state, name, unit, card, other, word)
    if len(applying) > 1:
        _sort(applying, unit.attachments if name in _CHAINED else ())
    for hook, value, _ in applying:
        over, under = (value, 1) if type(value) is int else value.as_integer_ratio()
        if hook.op == "add":
            top, bottom = top * under + over * bottom, bottom * under
        elif hook.op == "multiply":
            top, bottom = top * over, bottom * under
        elif (top * under > over * bottom) == (hook.op == "at_most"):
            top, bottom = over, under
        if abs(top) > LARGEST * bottom:
            top, bottom = LARGEST if top > 0 else -LARGEST, 1
        if terms is not None and hook.op != "deny":
            shown = over if under == 1 else over / under
            terms.append(Term(hook.op, shown, hook.owner.name, hook.origin))
    return top, bottom


def _sort(applying: list[Applying], chain: tuple[int, ...]) -> None:
    applying.sort(key=_rank)
    if chain:
        applying.sort(key=lambda one: (*chain, one[2]).index(one[2]))


def _rank(one: Applying) -> int:
    return _ORDER[one[0].op]


def rounded(number: tuple[int, int], terms: list[Term] | None) -> int:
    """Round down, and never below 0."""
    top, bottom = number
    whole = top // bottom if top > 0 else 0
    if terms is not None and whole * bottom != top:
        terms.append(Term("round", whole) if top > 0 else Term("at_least", 0))
    return whole


def hooked(
    state: State,
    name: str,
    unit: Unit,
    base: int,
    terms: list[Term] | None = None,
    card: Card = NO_CARD,
    other: Unit = NO_UNIT,
    word: str = "",
) -> int:
    """A whole number after one hook."""
    if base >= 0 and name not in state.listened:
        return base
    return rounded(fold(state, name, unit, (base, 1), card, other, terms, word), terms)


def hooked_stat(
    state: State, name: str, unit: Unit, base: int, terms: list[Term] | None = None
) -> int:
    """For a number that expressions can read. A hook that reads it in turn finds it unhooked."""
    outer = state.reading
    if name not in state.listened or (name, unit.uid) in outer or len(outer) >= _DEEPEST:
        return rounded((base, 1), terms)
    state.reading = (*outer, (name, unit.uid))
    try:
        return hooked(state, name, unit, base, terms)
    finally:
        state.reading = outer


def denial(
    state: State, name: str, unit: Unit, card: Card = NO_CARD, other: Unit = NO_UNIT, word: str = ""
) -> Hook | None:
    """The first hook that denies `unit` this action."""
    for hook, denies, _ in _applying(state, name, unit, card, other, word):
        if denies:
            return hook
    return None


def _applying(
    state: State, name: str, unit: Unit, card: Card, other: Unit, word: str
) -> list[Applying]:
    applying: list[Applying] = []
    for hook, holder, this in _hooks_on(state, name, unit, card):
        value = hook.constant
        if hook.is_stacks and hook.status:
            value = holder.statuses[hook.status]
        if value is None or hook.condition is not None:
            frame = _frame_for(hook, holder, this)
            frame.event = TriggerEvent(name, other.uid, unit.uid, 0, card.uid, word)
            if hook.condition is not None and not hook.condition(state, frame):
                continue
            value = hook.value(state, frame)
        applying.append((hook, value, this.uid))
    return applying


def _frame_for(hook: Hook, holder: Unit, this: Card) -> Frame:
    frame = Frame(NO_CODE, holder, NO_UNIT, this)
    frame.stacks = holder.statuses[hook.status] if hook.status else 0
    return frame


def _hooks_on(state: State, name: str, unit: Unit, card: Card) -> list[Found]:
    found: list[Found] = []
    for hook in unit.hooks.get(name, ()):
        found.append((hook, unit, NO_CARD))
    if name in state.off_unit:
        found += _off_unit_hooks(state, name, unit, card)
    return found


def _off_unit_hooks(state: State, name: str, unit: Unit, card: Card) -> list[Found]:
    found: list[Found] = []
    own, hero = card.spec.traits, state.seats[card.side].hero
    for hook in own.hooks.get(name, ()):
        if hook.of == "this" and (hook.zones is None or card.zone in hook.zones):
            found.append((hook, hero, card))
    for side, units in enumerate(state.sides):
        for holder in units:
            for hook in holder.auras.get(name, ()):
                if concerns(hook.of, holder, unit):
                    found.append((hook, holder, NO_CARD))
        seat = state.seats[side]
        if seat.side == side:
            cards = seat.zones[IN_PLAY]
            if state.hears.zoned:
                cards = [*cards, *seat.hand, *cards_live_elsewhere(seat)]
            for held in cards:
                for hook in held.spec.traits.auras.get(name, ()):
                    if held.zone in (hook.zones or (IN_PLAY,)):
                        bearer = holder_for(state, held, hook)
                        if bearer is not None and concerns(hook.of, bearer, unit):
                            found.append((hook, bearer, held))
    player = state.seats[0].hero
    for hook in state.encounter.traits.auras.get(name, ()):
        if concerns(hook.of, player, unit):
            found.append((hook, player, NO_CARD))
    return found


def hooks_with_frames(
    state: State, name: str, unit: Unit, card: Card = NO_CARD, other: Unit = NO_UNIT
) -> Iterator[tuple[Hook, Frame]]:
    """Each hook that might deny `unit` this action, with the frame that its tests read."""
    for hook, holder, this in _hooks_on(state, name, unit, card):
        frame = _frame_for(hook, holder, this)
        frame.event = TriggerEvent(name, other.uid, unit.uid, 0, card.uid)
        yield hook, frame


def why_denied(
    state: State, hook: Hook, name: str, unit: Unit, card: Card = NO_CARD, other: Unit = NO_UNIT
) -> str:
    """The end of a refusal: the denying hook's condition in words, after a colon, if it has one."""
    for one, frame in hooks_with_frames(state, name, unit, card, other) if hook.tests else ():
        if one is hook and all(test.holds(state, frame) for test in hook.tests):
            subject = "you" if unit is state.seats[state.active].hero else unit.spec.name
            reasons = filter(None, [reason(state, frame, subject) for reason in hook.reasons])
            if words := " and ".join(reasons):
                return f": {words}."
    return "."
