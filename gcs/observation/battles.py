"""Reads a battle into one seat's observation."""

from __future__ import annotations

from collections.abc import Mapping

from gcs.engine import actions
from gcs.engine.board import face_down_count
from gcs.engine.forecast import preview
from gcs.engine.items import item_slots, items_of
from gcs.engine.outcome import is_over, winner
from gcs.engine.seats import turn_energy
from gcs.engine.targeting import as_unit
from gcs.model.commands import Command, Play, UseItem
from gcs.model.entities import DISCARD, DRAW, EXHAUST, GRAVEYARD, HAND, IN_PLAY, Seat
from gcs.model.forecasts import Forecast, Preview
from gcs.model.state import State
from gcs.observation.cards import observe_card, observe_hand, observe_item, observe_pile
from gcs.observation.holdings import observe_holdings
from gcs.observation.labels import battle_labels
from gcs.observation.units import observe_units
from gcs.observation.values import (
    LegalAction,
    Observation,
    ObservedBattle,
    ObservedCard,
    ObservedChoice,
    ObservedOption,
    ObservedPreview,
    ObservedSeat,
    ObservedUnit,
    PreviewedUnit,
)
from gcs.observation.visibility import hidden_cards, visible_cards, visible_choice
from gcs.run.progress import Stage
from gcs.run.script import battle_lines
from gcs.text.rules import encounter_text


def observe_lone_battle(state: State, seat: int, forecast: Forecast | None) -> Observation:
    battle = observe_battle(state, seat, forecast)
    stage: Stage = "victory" if battle.winner == seat else "defeat" if battle.is_over else "battle"
    line, label = battle_lines(state), battle_labels(battle)
    legal = tuple(
        LegalAction(command, line(command), label(command))
        for command in (actions.legal_actions(state) if state.acting == seat else ())
    )
    return Observation(seat, stage, battle.is_over, legal, battle)


def observe_battle(state: State, seat: int, forecast: Forecast | None) -> ObservedBattle:
    """`forecast` is the battle's own, which its caller keeps because it is slow to make."""
    if seat not in range(1 + state.is_duel):
        raise ValueError(f"there is no seat {seat!r} in this battle")
    encounter, intents = state.encounter, forecast.intents if forecast else {}
    units = observe_units(state, intents)
    seats = tuple(_seat(state, owner, seat, units) for owner in dict.fromkeys(state.seats))
    ruleset = state.content.rulesets.get(encounter.definition.ruleset or "")
    return ObservedBattle(
        name=encounter.name,
        description=encounter.definition.description,
        rules=encounter_text(state.content, encounter),
        tags=tuple(encounter.definition.tags),
        ruleset=ruleset.name if ruleset else "",
        energy_name=encounter.energy_name,
        phase=state.phase,
        turn=state.turn,
        is_started=bool(state.history),
        is_over=is_over(state),
        winner=winner(state),
        seat_to_act=state.acting,
        seats=seats,
        own=seats[seat],
        enemies=tuple(units[unit.uid] for unit in state.sides[1 - seat] if unit.alive),
        units=tuple(units.values()),
        forecast=forecast,
        choice=_choice(state, seat),
        lanes=state.rules.lanes,
        id=encounter.key,
        meta=encounter.definition.meta,
    )


def _seat(state: State, owner: Seat, seat: int, units: Mapping[int, ObservedUnit]) -> ObservedSeat:
    def pile(zone: str) -> tuple[ObservedCard, ...]:
        return observe_pile(state, visible_cards(owner, zone, seat))

    must_act = state.acting == seat and not is_over(state)
    hand = visible_cards(owner, HAND, seat)
    resources, zones = observe_holdings(state, owner)
    return ObservedSeat(
        side=owner.side,
        hero=units[owner.hero.uid],
        minions=tuple(
            units[one.uid] for one in state.sides[owner.side] if one.alive and one.arrival
        ),
        energy=owner.energy,
        energy_per_turn=turn_energy(state, owner),
        gold=owner.gold,
        hand=observe_hand(state, hand, must_act),
        hand_size=len(owner.hand),
        draw_pile=pile(DRAW),
        draw_size=len(owner.zones[DRAW]),
        in_play=pile(IN_PLAY),
        trap_count=face_down_count(owner),
        discard_pile=pile(DISCARD),
        exhaust_pile=pile(EXHAUST),
        graveyard=pile(GRAVEYARD),
        resources=resources,
        zones=zones,
        items=tuple(
            observe_item(state, item, must_act and owner.side == seat) for item in items_of(owner)
        ),
        item_slots=item_slots(state, owner),
        extra_turns=owner.extra_turns,
    )


def _choice(state: State, seat: int) -> ObservedChoice | None:
    if (choice := visible_choice(state, seat)) is None:
        return None
    if choice.labels:
        words, labels = state.content.game.words, enumerate(choice.labels, 1)
        options = [ObservedOption(number, name, words(text)) for number, (name, text) in labels]
    else:
        cards = [observe_card(state, state.cards[uid]) for uid in choice.options]
        options = [ObservedOption(card.uid, card.name, card.text, card) for card in cards]
    prompt = state.content.game.words(choice.prompt)
    return ObservedChoice(prompt, tuple(options), choice.least, choice.most)


def blind_preview(state: State, command: Command) -> Preview | None:
    """What a command would do if no hidden card answered it. `None` if it is refused."""
    if not actions.check(state, command):
        return None
    return preview(state, command, [card.uid for card in hidden_cards(state, state.acting)])


def observe_preview(state: State, command: Command) -> ObservedPreview | None:
    if (seen := blind_preview(state, command)) is None:
        return None
    card = None
    if isinstance(command, Play | UseItem):
        uid = command.card if isinstance(command, Play) else command.item
        card = observe_card(state, state.cards[uid], as_unit(state.entity(command.target)))
    intents = seen.forecast.intents if seen.forecast else {}
    units = tuple(
        PreviewedUnit(uid, *after, intents[uid].hits if uid in intents else None)
        for uid, after in seen.units.items()
    )
    outcome: str = seen.outcome
    if state.acting and outcome != "none":
        survives = seen.units[state.seats[1].hero.uid].alive
        outcome = "won" if outcome == "lost" and survives else "lost"
    return ObservedPreview(card, units, seen.forecast, seen.stopped_by, outcome, seen.events)
