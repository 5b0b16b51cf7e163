"""Every name, field and keyed lookup that an expression can use, with its type and meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from gcs.compiler import board_names, run_names
from gcs.compiler.run_names import concerned
from gcs.compiler.symbols import KeyedMember, Member, Symbol
from gcs.content.expression import Meaning
from gcs.engine.forecast import forecast, has_forecast, intent_of
from gcs.engine.planning import coming_turn
from gcs.engine.resources import amount_of
from gcs.engine.zones import hand_limit
from gcs.model.entities import (
    ASIDE,
    DISCARD,
    DRAW,
    EXHAUST,
    FLED,
    HAND,
    IN_PLAY,
    ITEMS,
    NO_CARD,
    NO_UNIT,
    TALLIES,
    Card,
    Unit,
)
from gcs.model.forecasts import Forecast, Intent
from gcs.model.frames import Frame
from gcs.model.mechanic_specs import KEYWORD
from gcs.model.state import State
from gcs.model.step_values import Result

ITEM_TYPES: Final = {"units": "unit", "cards": "card", "texts": "text", "numbers": "number"}
_INTENT_COST: Final = 200


def living(units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.alive]


def _hero(state: State, side: int) -> Unit:
    seat = state.seats[side]
    return seat.hero if seat.side == side else NO_UNIT


def _pile(zone: str, doc: str) -> Symbol:
    return Symbol("cards", lambda s, f: s.seats[f.me.side].zones[zone], doc)


def _draw_pile(state: State, frame: Frame) -> list[Card]:
    if state.log is not None:
        state.log.before_reading_pile(state, DRAW)
    return state.seats[frame.me.side].zones[DRAW]


def _deck(state: State, frame: Frame) -> list[Card]:
    if state.log is not None:
        state.log.before_reading_pile(state, "deck")
    side = state.seats[frame.me.side].side
    return [
        card
        for card in state.cards.values()
        if card.side == side
        # A card that is bought or taken as a reward joins no pile.
        and (card.zone not in (ASIDE, EXHAUST, ITEMS) or (card.zone == ASIDE and card.deck_card))
    ]


def _hand_or_deck(state: State, frame: Frame) -> list[Card]:
    return state.seats[frame.me.side].hand if state.encounter.key else _deck(state, frame)


def _played(state: State, side: int) -> list[Card]:
    if state.log is not None:
        state.log.before_reading_pile(state, "played")
    return [state.cards[uid] for uid in state.seats[side].played]


def _last_played(state: State, frame: Frame) -> Card:
    played, before = _played(state, frame.me.side), state.seats[frame.me.side].played_before
    return played[-1] if played else state.cards.get(before, NO_CARD)


def _is_playing(state: State, card: Card) -> bool:
    """A card that is only looked at counts, so that its text shows what playing it would do."""
    own = [frame.code.kind for frame in state.stack[-50:] if frame.this is card]
    running = next((kind for kind in reversed(own) if kind not in ("keyword", "engine")), "card")
    return card is not NO_CARD and (running == "card" or state.choice is not None)


def _keyword_of(state: State, unit: Unit, id: str) -> int:
    on_card = state.cards.get(unit.card, NO_CARD).values.get(KEYWORD + id, 0)
    return 0 if unit.silenced else unit.spec.keywords.get(id, 0) + max(int(on_card), 0)


def _hand_max(state: State, frame: Frame) -> int:
    # A `hand_max` hook reads the base rule, since reading the hooked limit would recurse.
    if frame.event.name == "hand_max":
        return state.rules.hand_max
    return hand_limit(state, state.seats[frame.me.side])


def _unit(state: State, uid: int) -> Unit:
    return state.units.get(uid, NO_UNIT)


COMMON: Final = {
    "self": Symbol("unit", lambda s, f: f.me, "The performer, or the holder of a trigger or hook."),
    "player": Symbol("unit", lambda s, f: s.seats[0].hero, "The player's hero."),
    "hero": Symbol("unit", lambda s, f: _hero(s, f.me.side), "The hero on the side of `self`."),
    "foe_hero": Symbol("unit", lambda s, f: _hero(s, 1 - f.me.side), "The hero against `self`."),
    "enemies": Symbol("units", lambda s, f: living(s.sides[1]), "The living of the enemy side."),
    "foes": Symbol(
        "units", lambda s, f: living(s.sides[1 - f.me.side]), "The living against `self`."
    ),
    "allies": Symbol(
        "units",
        lambda s, f: [unit for unit in s.sides[f.me.side] if unit.alive and unit is not f.me],
        "The other living units beside `self`.",
    ),
    "team": Symbol("units", lambda s, f: living(s.sides[f.me.side]), "`self` and its allies."),
    "everyone": Symbol("units", lambda s, f: living(s.sides[0] + s.sides[1]), "Every living unit."),
    "turn": Symbol("number", lambda s, f: s.turn, "The turn number, from 1."),
    "phase": Symbol(
        "text", lambda s, f: s.phase.value, "The phase, such as `PlayerPhase`.", "phase"
    ),
    "energy": Symbol("number", lambda s, f: s.seats[f.me.side].energy, "The energy left."),
    "gold": Symbol("number", lambda s, f: s.seats[f.me.side].gold, "The gold held."),
    "hand_max": Symbol("number", _hand_max, "The most cards that the hand holds."),
    "hand": _pile(HAND, "The hand, left to right."),
    "draw_pile": Symbol("cards", _draw_pile, "The draw pile, top first."),
    "discard_pile": _pile(DISCARD, "The discard pile, oldest first."),
    "exhaust_pile": _pile(EXHAUST, "The exhausted cards, oldest first."),
    "in_play": _pile(IN_PLAY, "The cards in play, oldest first."),
    "deck": Symbol("cards", _deck, "All of the seat's cards that are not exhausted."),
    "pool": Symbol("pools", lambda s, f: f.me, "`pool.ID` is new copies of the cards of a deck."),
    "this_turn": Symbol("history", lambda s, f: (f.me, True), "Short for `self.this_turn`."),
    "this_battle": Symbol("history", lambda s, f: (f.me, False), "Short for `self.this_battle`."),
    "last_played": Symbol(
        "card",
        _last_played,
        "The seat's latest card to have finished, in this turn or an earlier one.",
        meaning=Meaning("card", "the last card that you played"),
    ),
    **board_names.NAMES,
    **run_names.NAMES,
}

BETWEEN_BATTLES: Final = {"hand": COMMON["deck"]}
"""Card steps select from `hand` by default, and between battles that means the whole deck."""
ANYWHERE: Final = {"hand": COMMON["hand"]._replace(get=_hand_or_deck)}
"""For steps that may run in a battle or between two."""

TARGET: Final = Symbol(
    "unit", lambda s, f: f.target, "A card's target; in a move, the opposing hero."
)
THIS: Final = Symbol("card", lambda s, f: f.this, "In a card: that card.")
X: Final = Symbol("number", lambda s, f: f.x, "In an x-cost card: the energy spent.")
STACKS: Final = Symbol("number", lambda s, f: f.stacks, "In a status: its stacks.")
EVENT: Final = Symbol("event", lambda s, f: f.event, "In a trigger: what happened.")

IN_HOOKS: Final = {
    "card": Symbol(
        "card",
        lambda s, f: concerned(s, f.event.card, False),
        "The card whose steps or triggers are running, or that is being checked.",
    ),
    "subject": Symbol(
        "unit", lambda s, f: _unit(s, f.event.target), "The unit whose number it is."
    ),
    "other": Symbol("unit", lambda s, f: _unit(s, f.event.source), "The unit at the other end."),
    "status": Symbol("status", lambda s, f: f.event.word, "In a hook on stacks: the status."),
    **run_names.IN_HOOKS,
}

IN_GRAPHS: Final = {
    "turn": Symbol(
        "number", lambda s, f: coming_turn(s), "The turn in which the move is performed."
    ),
    "last_move": Symbol(
        "text",
        lambda s, f: f.me.plan_state.last_move if f.me.plan_state else "",
        "The last move made.",
        "move",
    ),
    "repeats": Symbol(
        "number",
        lambda s, f: f.me.plan_state.repeats if f.me.plan_state else 0,
        "How many times running.",
    ),
}


class NoForecast(Exception):
    """A scenario has asked for a forecast at a moment that has none."""


def _scenario_forecast(state: State, frame: Frame) -> Forecast:
    if not has_forecast(state):
        raise NoForecast
    return forecast(state)


def nth_arrival(side: int, number: int) -> Symbol:
    def get(state: State, frame: Frame) -> Unit:
        units = state.units.values()
        return next((one for one in units if (one.side, one.arrival) == (side, number)), NO_UNIT)

    return Symbol("unit", get, "By order of arrival, dead or alive.")


IN_SCENARIOS: Final = {
    "opponent": Symbol("unit", lambda s, f: _hero(s, 1), "In a duel: the second seat's hero."),
    "phases": Symbol(
        "texts", lambda s, f: [one[0].value for one in s.history], "The phase history."
    ),
    "forecast": Symbol("forecast", _scenario_forecast, "What ending the turn would bring."),
    "relics": Symbol(
        "texts", lambda s, f: f.me.relics, "The hero's relics, oldest first.", "relic"
    ),
    "modifiers": Symbol("texts", lambda s, f: s.run.modifiers, "The run's modifiers.", "modifier"),
    "stage": Symbol("text", lambda s, f: f.extra[0], "The run's stage, such as `map` or `reward`."),
    "options": Symbol("texts", lambda s, f: f.extra[1], "Between battles: what `choose` can take."),
}


def _intent(state: State, unit: Unit) -> Intent:
    """The real forecast. Its fork leaves PlayerPhase at once, so this cannot recurse."""
    if not has_forecast(state):
        return Intent()
    if state.stack:
        state.budget -= _INTENT_COST
    return intent_of(state, unit.uid)


def _tally(index: int) -> Callable[[State, tuple[Unit, bool]], int]:
    def get(state: State, history: tuple[Unit, bool]) -> int:
        unit, this_turn = history
        return unit.tally[index] - (unit.tally_before_turn[index] if this_turn else 0)

    return get


def _killed(state: State, result: Result) -> int:
    return sum(
        not unit.alive and unit.fate != FLED for unit in map(state.units.get, result.units) if unit
    )


def _status(field: str) -> Callable[[State, str], str]:
    return lambda state, id: getattr(state.content.statuses.get(id), field, "")


def _plain(type: str, name: str, doc: str, domain: str = "") -> Member:
    return Member(type, lambda state, owner: getattr(owner, name), doc, domain)


_TALLY_DOCS: Final = (
    "The HP lost.",
    "How many times HP was lost.",
    "The HP taken from others.",
    "The cards played, not counting one that is still running.",
    "The cards drawn.",
    "The cards discarded by steps.",
    "The cards exhausted.",
)

MEMBERS: Final[dict[str, dict[str, Member | KeyedMember]]] = {
    "unit": {
        "id": Member("text", lambda s, unit: unit.spec.id, "Its id.", "unit"),
        "hp": Member("number", lambda s, unit: unit.hp, "Its HP."),
        "max_hp": Member("number", lambda s, unit: unit.max_hp, "Its maximum HP."),
        "missing_hp": Member("number", lambda s, unit: unit.max_hp - unit.hp, "`max_hp - hp`."),
        "armor": Member("number", lambda s, unit: unit.armor, "Its armor."),
        "alive": Member("flag", lambda s, unit: unit.alive, "False once dying, dead or fled."),
        "status": KeyedMember(
            "number", lambda s, unit, id: unit.statuses.get(id, 0), "Its stacks, or 0.", "status"
        ),
        "relic": KeyedMember(
            "flag", lambda s, unit, id: id in unit.relics, "Whether it has it.", "relic"
        ),
        "tag": KeyedMember(
            "flag", lambda s, unit, tag: tag in unit.spec.tags, "Whether it has it.", "tag"
        ),
        "keyword": KeyedMember("number", _keyword_of, "Its number, or 0.", "keyword"),
        "resource": KeyedMember(
            "number",
            lambda s, unit, id: amount_of(s.seats[unit.side], s.content.resources[id]),
            "How much its seat holds.",
            "resource",
        ),
        "this_turn": Member("history", lambda s, unit: (unit, True), "Since PlayerTurnStart."),
        "this_battle": Member("history", lambda s, unit: (unit, False), "Since Initialize."),
        "intent": Member("intent", _intent, "In a card's `do` and in scenarios: its forecast."),
        **board_names.OF_UNITS,
    },
    "card": {
        "id": Member("text", lambda s, card: card.spec.id, "Its id.", "card"),
        "cost": Member("number", lambda s, card: card.spec.cost, "As printed; 0 for x."),
        "current_cost": Member(
            "number", lambda s, card: max(card.cost, 0), "With its modifiers, before any hook."
        ),
        "playing": Member(
            "flag", _is_playing, "In a hook: it is being played, and is not just triggering."
        ),
        "upgraded": Member("flag", lambda s, card: "+" in card.spec.id, "It is an upgrade."),
        "keyword": KeyedMember(
            "number",
            lambda s, card, id: max(card.values.get(KEYWORD + id, 0), 0),
            "Its number, or 0.",
            "keyword",
        ),
        "rarity": Member(
            "text",
            lambda s, card: card.spec.definition.rarity,
            "Its rarity.",
            "rarity",
        ),
        "upgradable": Member(
            "flag", lambda s, card: card.spec.upgrade is not None, "It has an upgrade."
        ),
        "tag": KeyedMember(
            "flag", lambda s, card, tag: tag in card.tags, "Whether it has it.", "tag"
        ),
        "value": KeyedMember(
            "number",
            lambda s, card, name: card.values.get(name, 0),
            "Its value, or 0.",
            "value",
        ),
        **board_names.OF_CARDS,
    },
    "status": {
        "id": Member("text", _status("id"), "Its id.", "status"),
        "kind": Member("text", _status("kind"), "buff, debuff or neutral.", "status kind"),
    },
    "event": {
        "source": Member("unit", lambda s, event: _unit(s, event.source), "Who did it."),
        "target": Member("unit", lambda s, event: _unit(s, event.target), "Whom it was done to."),
        "amount": _plain("number", "amount", "What changed; in `before`, what is about to."),
        "card": Member("card", lambda s, event: concerned(s, event.card, False), "The card."),
        "item": Member("card", lambda s, event: concerned(s, event.card, True), "The item."),
        "status": _plain("status", "word", "The status."),
        "relic": _plain("relic", "word", "The relic."),
        "element": _plain("text", "word", "The hit's element, or nothing.", "element"),
        "pile": _plain("text", "word", "The pile, as a step's `pile` names it.", "any pile"),
        "stop": _plain("text", "word", "The kind of stop.", "stop"),
        "option": _plain("text", "word", "What was taken, such as `card` or `heal`."),
    },
    "encounter": run_names.OF_ENCOUNTERS,
    "relic": run_names.OF_RELICS,
    "result": {
        "amount": _plain("number", "amount", "The total size of what the step did."),
        "hp_lost": _plain("number", "hp_lost", "The HP that its targets lost."),
        "excess": _plain("number", "excess", "The damage for which they had no HP left."),
        "killed": Member("number", _killed, "How many of its targets are now dead."),
        "units": Member(
            "units", lambda s, result: living([s.units[uid] for uid in result.units]), "Its units."
        ),
        "cards": Member(
            "cards", lambda s, result: [s.cards[c] for c in result.cards], "Its cards."
        ),
    },
    "history": {
        **{
            name: Member("number", _tally(index), _TALLY_DOCS[index])
            for index, name in enumerate(TALLIES)
        },
        "played": Member(
            "cards",
            lambda s, history: _played(s, history[0].side),
            "In `this_turn` only: the cards played, in order.",
        ),
    },
    "intent": {
        "move": _plain("text", "move", "The planned move."),
        "acts": _plain("flag", "acts", "Whether it will be performed."),
        "kinds": _plain("texts", "kinds", "What it will do, sorted.", "intent kind"),
        "hits": _plain("numbers", "hits", "The size of each hit, before armor."),
        "attacks": Member("flag", lambda s, intent: "attack" in intent.kinds, "It will attack."),
    },
    "forecast": {
        "hp_loss": _plain("number", "hp_loss", "The HP that the hero will lose."),
        "hp_after": _plain("number", "hp_after", "The HP that will be left."),
        "lethal": _plain("flag", "lethal", "Whether the hero will die."),
        "short_by": _plain("number", "short_by", "The HP that would have been needed to live."),
        "outcome": _plain("text", "outcome", "won, lost or none."),
        "depends_on": _plain("texts", "depends_on", "choice, draw, both or neither."),
    },
}
