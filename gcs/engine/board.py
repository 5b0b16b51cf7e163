"""Cards that stay in play, and the numbers of the minions among them."""

from __future__ import annotations

from typing import Final, NamedTuple

from gcs.engine.choices import ask
from gcs.engine.event_states import log_card_change
from gcs.engine.hooks import hooked, hooked_stat
from gcs.engine.lineup import room_on, summon
from gcs.engine.max_hp import finish_shift, shift_max_hp
from gcs.engine.places import free_lanes, unit_at
from gcs.engine.statuses import change_stacks, index_traits
from gcs.engine.zones import move, move_all
from gcs.events import StatsChanged, Term
from gcs.model.entities import DISCARD, IN_PLAY, RESOLVING, Card, Seat, Unit, clamp
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.model.step_values import OpenChoice


class Slot(NamedTuple):
    """The rules for cards of one type while they are in play."""

    limit: int | None = None
    replaces: bool = False
    """Past the limit, a new one pushes the oldest out. Otherwise it cannot be played."""
    wears_out: bool = False
    """It is discarded when its last charge is spent."""
    face_down: bool = False


SLOTS: Final = {
    "minion": Slot(),
    "enchantment": Slot(),
    "ritual": Slot(1, replaces=True),
    "equipment": Slot(1, replaces=True, wears_out=True),
    "trap": Slot(5, wears_out=True, face_down=True),
}


def in_slot(state: State, side: int, type: str) -> list[Card]:
    return [card for card in state.seats[side].zones[IN_PLAY] if card.spec.type == type]


def is_face_down(card_type: str) -> bool:
    return card_type in SLOTS and SLOTS[card_type].face_down


def face_down_count(seat: Seat) -> int:
    return sum(is_face_down(card.spec.type) for card in seat.zones[IN_PLAY])


def has_room(state: State, card: Card) -> bool:
    if card.spec.minion is not None:
        return room_on(state, card.side) > 0
    slot = SLOTS[card.spec.type]
    held = len(in_slot(state, card.side, card.spec.type))
    return slot.limit is None or slot.replaces or held < slot.limit


def put_minion_in_play(state: State, frame: Frame, card: Card, hp: int = 0, lane: int = 0) -> bool:
    """Put a minion card into play on its owner's side. Returns false if there is no room."""
    if card.spec.minion is None or card.zone == IN_PLAY or not has_room(state, card):
        return False
    move(state, state.seats[card.side], card, IN_PLAY)
    return summon(state, frame, state.content.units[card.spec.minion], card.side, hp, card, lane)


def pick_lane(state: State, frame: Frame) -> None:
    """The instruction before `put_played_minion_in_play`."""
    card, state.picked = frame.this, ()
    if state.rules.lanes and card.zone == RESOLVING:
        lanes = free_lanes(state, card.side)
        facing = [unit_at(state, 1 - card.side, lane) for lane in lanes]
        labels = tuple(
            (f"Lane {lane}", f"It faces {foe.spec.name}." if foe.uid else "It faces nobody.")
            for lane, foe in zip(lanes, facing, strict=True)
        )
        prompt, numbers = f"Choose a lane for {card.spec.name}.", tuple(range(1, len(lanes) + 1))
        ask(state, OpenChoice(card.side, prompt, numbers, 1, 1, labels))


def put_played_minion_in_play(state: State, frame: Frame) -> None:
    """It comes before a minion card's steps, so that they find the minion in play."""
    card = frame.this
    if card.zone == RESOLVING:
        lanes = free_lanes(state, card.side)
        put_minion_in_play(state, frame, card, 0, lanes[state.picked[0] - 1] if lanes else 0)


def put_in_slot(state: State, card: Card, host: Unit) -> None:
    """Put a played card in its slot, or on its host, if it has somewhere to go."""
    type, seat = card.spec.type, state.seats[card.side]
    if type == "minion" or not has_room(state, card):
        return
    if type == "enchantment":
        if not host.alive:
            return
        card.host = host.uid
        host.attachments += (card.uid,)
    elif (limit := SLOTS[type].limit) is not None:
        held = in_slot(state, card.side, type)
        move_all(state, seat, held[: max(len(held) + 1 - limit, 0)], DISCARD)
    card.charges = card.spec.charges
    move(state, seat, card, IN_PLAY)
    state.busy = True


def change_charges(state: State, card: Card, amount: int) -> None:
    if card.zone != IN_PLAY or card.spec.type not in SLOTS:
        return
    card.charges = clamp(card.charges + amount, 0)
    log_card_change(state, card, f"has {card.charges} charge{'s' * (card.charges != 1)}")
    if not card.charges and SLOTS[card.spec.type].wears_out:
        move(state, state.seats[card.side], card, DISCARD)


def attack_of(state: State, unit: Unit, terms: list[Term] | None = None) -> int:
    printed, (grown, _) = unit.spec.attack or 0, unit.grown
    if terms is not None:
        terms.append(Term("base", printed, unit.spec.name, unit.spec.definition.position))
        terms += [Term("add", grown, "gains")] if grown else []
    return hooked_stat(state, "attack", unit, printed + grown, terms)


def actions_of(state: State, unit: Unit) -> int:
    return max(hooked_stat(state, "actions", unit, 1) - unit.spent, 0)


def grow(state: State, frame: Frame, unit: Unit, attack: int, hp: int) -> None:
    """Change a unit's own attack and HP, beneath its attachments, until it leaves play."""
    hp = clamp(unit.max_hp + hp, 0) - unit.max_hp
    unit.grown = clamp(unit.grown[0] + attack), unit.grown[1] + hp
    shift_max_hp(state, unit, hp)
    if frame.result is not None:
        frame.record(1, unit=unit.uid)
    if state.log is not None:
        state.log.mark("buff" if attack + hp > 0 else "debuff")
        state.log.add(StatsChanged, unit.ref, attack, hp, False, unit.hp, unit.max_hp)
    finish_shift(state, unit, frame.me.uid)
    state.busy = True


def silence(state: State, frame: Frame, unit: Unit) -> None:
    """Strip a unit of its text, gains, statuses and attachments. This never kills."""
    (attack, hp), damage = unit.grown, unit.max_hp - unit.hp
    for uid in reversed(unit.attachments):
        card = state.cards[uid]
        move(state, state.seats[card.side], card, DISCARD)
    for id, stacks in list(unit.statuses.items()):
        change_stacks(state, unit, state.content.statuses[id], -stacks, frame.me.uid)
    # Its temporary stacks are gone, so their expiries are cancelled.
    state.delayed = tuple(
        one for one in state.delayed if one.frame.me is not unit or one.frame.code.kind != "engine"
    )
    unit.silenced = True
    index_traits(state, unit)
    base = max(unit.max_hp - unit.bonus_hp - unit.grown[1], 1)
    unit.max_hp = max(hooked(state, "max_hp", unit, base), 1) if unit.arrival else base
    unit.grown, unit.bonus_hp = (0, 0), unit.max_hp - base
    unit.hp = unit.hp and max(unit.max_hp - damage, 1)
    if state.log is not None:
        state.log.mark("debuff")
        state.log.add(StatsChanged, unit.ref, -attack, -hp, True, unit.hp, unit.max_hp)
    if frame.result is not None:
        frame.record(1, unit=unit.uid)
    state.busy = True
