"""A frozen picture of a duel, read from one seat's view, so that it can hold no secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple, cast

from gcs.model.commands import Attack, Command, Play, Use
from gcs.tui import snapshot
from gcs.tui.views import CardView, ChoiceView, Float, UnitView

if TYPE_CHECKING:
    from gcs.api.battle import Battle
    from gcs.api.handles import UnitHandle
    from gcs.api.seat_handle import SeatHandle
    from gcs.api.views import BattleView

PLAY: Final = "play"
ATTACK: Final = "attack"
USE: Final = "use"


class Order(NamedTuple):
    """A command that may still lack its target."""

    verb: str
    uid: int

    def at(self, target: int | None) -> Command:
        if self.verb == ATTACK:
            return Attack(self.uid, target or 0)
        return Play(self.uid, target) if self.verb == PLAY else Use(self.uid, target)


class Fighter(NamedTuple):
    unit: UnitView
    attack: int | None
    ability_cost: int | None
    enchantments: tuple[CardView, ...]
    """Oldest first."""
    ready: bool
    """It can attack, or use its ability, now."""


class Slotted(NamedTuple):
    """A ritual, a piece of equipment, a power, or a trap that the viewer has set."""

    card: CardView
    type: str
    charges: int


class SideView(NamedTuple):
    hero: Fighter
    minions: tuple[Fighter, ...]
    slots: tuple[Slotted, ...]
    face_down: int
    energy: int
    hand_size: int
    draw_size: int
    graveyard: tuple[CardView, ...]
    discarded: tuple[CardView, ...]
    exiled: tuple[CardView, ...]
    acting: bool

    @property
    def name(self) -> str:
        return self.hero.unit.name

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return (*self.minions, self.hero)


class DuelView(NamedTuple):
    title: str
    energy_name: str
    turn: int
    near: SideView
    far: SideView
    hand: tuple[CardView, ...]
    draw_pile: tuple[CardView, ...]
    choice: ChoiceView | None
    aims: dict[Order, list[int]]
    """Each order that is legal now, with what it may be aimed at."""

    @property
    def held(self) -> tuple[CardView, ...]:
        return self.choice.options if self.choice else self.hand

    @property
    def names(self) -> dict[int, str]:
        """All that is on the board by `uid`, the far side first."""
        found: dict[int, str] = {}
        for side in (self.far, self.near):
            found |= {one.unit.uid: one.unit.name for one in side.fighters}
            found |= {slot.card.uid: slot.card.name for slot in side.slots}
        return found

    def fighter(self, uid: int | None) -> Fighter | None:
        everyone = (*self.far.fighters, *self.near.fighters)
        return next((one for one in everyone if one.unit.uid == uid), None)


class Attention(NamedTuple):
    """What the player holds and points at, and what has just happened."""

    card: int | None = None
    ticked: tuple[int, ...] = ()
    actor: int | None = None
    targets: tuple[int, ...] = ()
    aim: int | None = None
    watched: int | None = None
    floats: tuple[Float, ...] = ()


def read(view: BattleView, title: str, energy_name: str, near: int) -> DuelView:
    aims: dict[Order, list[int]] = {}
    for command in view.legal_actions():
        match command:
            case Play(uid, target):
                order = Order(PLAY, uid)
            case Attack(uid, target):
                order = Order(ATTACK, uid)
            case Use(uid, target):
                order = Order(USE, uid)
            case _:
                continue
        aims.setdefault(order, []).extend([] if target is None else [target])
    ready = {order.uid for order in aims}
    acting = None if view.is_over else view.seat_to_act
    ours, theirs = (_side(view.seats[side], ready, side == acting) for side in (near, 1 - near))
    hand = tuple(
        card
        if card.uid in ready or acting != view.seat
        else card._replace(refusal=refusal(view, Order(PLAY, card.uid)))
        for card in snapshot.cards(view.hand)
    )
    choice = snapshot._choice(cast("Battle", view))
    pile = snapshot.cards(view.draw_pile)
    turn = view.turn_number
    return DuelView(title, energy_name, turn, ours, theirs, hand, pile, choice, aims)


def refusal(view: BattleView, order: Order) -> str:
    """Why an order has no legal target: a reason other than the target, if there is one."""
    living = (unit for seat in view.seats for unit in (seat.hero, *seat.minions))
    verdicts = [view.check(order.at(unit.uid)) for unit in living]
    return str(min(verdicts, key=lambda verdict: verdict.code == "target").reason)


def _side(seat: SeatHandle, ready: set[int], acting: bool) -> SideView:
    slotted = [card for card in seat.in_play if card.type not in ("minion", "enchantment")]
    return SideView(
        hero=_fighter(seat.hero, ready),
        minions=tuple(_fighter(unit, ready) for unit in seat.minions),
        slots=tuple(
            Slotted(face, card.type, card.charges)
            for card, face in zip(slotted, snapshot.cards(slotted), strict=True)
        ),
        face_down=seat.trap_count - sum(card.type == "trap" for card in slotted),
        energy=seat.energy,
        hand_size=seat.hand_size,
        draw_size=seat.draw_size,
        graveyard=snapshot.cards(seat.graveyard),
        discarded=snapshot.cards(seat.discard_pile),
        exiled=snapshot.cards(seat.exhaust_pile),
        acting=acting,
    )


def _fighter(unit: UnitHandle, ready: set[int]) -> Fighter:
    chain = snapshot.cards(unit.enchantments)
    return Fighter(snapshot._unit(unit), unit.attack, unit.ability_cost, chain, unit.uid in ready)
