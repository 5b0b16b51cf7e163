"""Turns keys and clicks into commands, in a battle or a duel: pick something, aim it, let go."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from gcs.controller import Controller
from gcs.model.commands import Attack, Choose, Command, Play, Use, UseItem
from gcs.observation.values import ObservedPreview
from gcs.tui.canvas import Hotspot
from gcs.tui.dialogs.entries import toggled
from gcs.tui.keys import step
from gcs.tui.paint.cards import PAGE, held_cards, page_start, slotted_cards
from gcs.tui.paint.focus import Focus

PLAY: Final = "play"
ATTACK: Final = "attack"
USE: Final = "use"
ITEM: Final = "use item"
_AIMED: Final[dict[str, type[Play | Use | UseItem]]] = {PLAY: Play, USE: Use, ITEM: UseItem}
_ON_A_UNIT: Final = ("unit", "ability")


class Order(NamedTuple):
    """A command that may still lack its target."""

    verb: str
    uid: int

    def at(self, target: int | None) -> Command:
        if self.verb == ATTACK:
            return Attack(self.uid, target or 0)
        return _AIMED[self.verb](self.uid, target)


class Controls:
    """For one position. The next position gets new ones, so nothing picked outlives a command."""

    def __init__(
        self,
        controller: Controller,
        send: Callable[[Command], None],
        say: Callable[[str], None],
        pointed: int | None = None,
    ) -> None:
        self._controller, self._send, self._say = controller, send, say
        self._battle = battle = controller.observe().battle
        self._held = held_cards(battle)
        self._previews: dict[Command, ObservedPreview | None] = {}
        self._default_targets: dict[Order, int] = {}
        self._in_sight = self._things_in_sight()
        self._legal = self._legal_orders()
        self.ready = frozenset(order.uid for order in self._legal if order.verb in (ATTACK, USE))
        self.card: int | None = None
        self._hovered: int | None = None
        self._actor: Order | None = None
        self.pointed = pointed if pointed in self._in_sight else None
        """The unit under the pointer or the arrow keys. It is the aim, if it can be."""
        self.hinted: Command | None = None
        """The command that a hint gives next."""
        self._ticked: list[int] = []
        self._drag: tuple[int, int] | None = None

    def _things_in_sight(self) -> list[int]:
        """In the order of the arrow keys."""
        battle = self._battle
        if not battle.is_duel:
            return [unit.uid for unit in (*battle.own.minions, *battle.enemies)]
        uids: list[int] = []
        for seat in sorted(battle.seats, key=lambda seat: seat.side == battle.own.side):
            uids += (unit.uid for unit in (*seat.minions, seat.hero))
            uids += (card.uid for card in slotted_cards(seat))
        return uids

    def _legal_orders(self) -> dict[Order, list[int]]:
        """Each with what it may be aimed at."""
        legal: dict[tuple[str, int], list[int]] = {}
        for command, _, _ in self._controller.observe().actions:
            match command:
                case Play():
                    targets = legal.setdefault((PLAY, command.card), [])
                case Attack():
                    targets = legal.setdefault((ATTACK, command.unit), [])
                case Use():
                    targets = legal.setdefault((USE, command.unit), [])
                case UseItem():
                    targets = legal.setdefault((ITEM, command.item), [])
                case _:
                    continue
            if command.target is not None:
                targets.append(command.target)
        if self._battle.is_duel:
            for targets in legal.values():
                targets.sort(key=self._in_sight.index)
        return {Order(*order): targets for order, targets in legal.items()}

    # What is picked

    def _order_for(self, card: int | None) -> Order | None:
        if card is None or self._battle.choice:
            return self._actor
        return Order(PLAY, self._held[card].uid)

    @property
    def order(self) -> Order | None:
        return self._order_for(self.card)

    def is_legal(self, order: Order) -> bool:
        return order in self._legal

    def targets_of(self, order: Order | None) -> list[int]:
        return self._legal.get(order, []) if order else []

    def _aim_of(self, order: Order | None) -> int | None:
        targets = self.targets_of(order)
        if order is None or not targets:
            return None
        if self.pointed in targets:
            return self.pointed
        commands = {uid: order.at(uid) for uid in targets}
        for uid, command in commands.items():
            if command == self.hinted:
                return uid
        if order not in self._default_targets:
            self._default_targets[order] = self._controller.default_target(commands)
        return self._default_targets[order]

    def refusal(self, order: Order) -> str:
        """Why an order has no legal target: a reason other than the target, if there is one."""
        for card in (*self._held, *self._battle.own.items) if order.verb in (PLAY, ITEM) else ():
            if card.uid == order.uid and card.refusal:
                return card.refusal
        living = (unit.uid for unit in self._battle.units if unit.alive)
        verdicts = [self._controller.check(order.at(uid)) for uid in living]
        return min(verdicts, key=lambda verdict: verdict.code == "target").reason

    def focus(self) -> Focus:
        card = self.card if self._hovered is None else self._hovered
        order = self._order_for(card)
        focus = Focus(card, tuple(self._ticked), pointed=self.pointed, ready=self.ready)
        if isinstance(self.hinted, Play | Attack | Use | UseItem):
            focus = focus._replace(hinted=self.hinted.target)
        if order is None:
            return focus
        focus = focus._replace(verb=order.verb, actor=order.uid if card is None else None)
        if order not in self._legal:
            return focus._replace(refusal=self.refusal(order), drag=self._drag)
        aim = self._aim_of(order)
        if (command := order.at(aim)) not in self._previews:
            self._previews[command] = self._controller.preview(command)
        targets, preview = tuple(self._legal[order]), self._previews[command]
        return focus._replace(targets=targets, aim=aim, preview=preview, drag=self._drag)

    def _hold(self, card: int | None = None, actor: Order | None = None) -> None:
        self.card, self._actor = card, actor

    # Keys

    def switch_to_keys(self) -> None:
        """The card under the pointer stays raised."""
        if self._hovered is not None:
            self._hold(self._hovered)
        self._hovered = self._drag = None

    def pick_digit(self, place: int) -> None:
        self._pick(page_start(self.card) + place)

    def _pick(self, index: int) -> None:
        if index >= len(self._held):
            self._hold()
            self._say(f"There is no card {index % PAGE + 1}.")
        elif choice := self._battle.choice:
            self._hold(index)
            self._ticked = toggled(self._ticked, index, choice.most)
        elif index == self.card:
            self.confirm()
        else:
            self._hold(index)

    def next_card(self, by: int) -> None:
        self._hold(step(self.card, by, len(self._held)))

    def next_page(self, by: int) -> None:
        if self._held:
            pages = -(-len(self._held) // PAGE)
            self._hold((page_start(self.card) // PAGE + by) % pages * PAGE)

    def next_target(self, by: int) -> None:
        if self._battle.choice:
            self.next_card(by)
            return
        ring = self.targets_of(self.order) or self._in_sight
        here = self._aim_of(self.order) or self.pointed
        place = step(ring.index(here) if here in ring else None, by, len(ring))
        self.pointed = None if place is None else ring[place]

    def able_units(self, verb: str) -> list[Order]:
        """The units that have an attack, or an ability, whether or not they can use it now."""
        own = self._battle.own
        return [
            Order(verb, unit.uid)
            for unit in (*own.minions, own.hero)
            if (unit.attack if verb == ATTACK else unit.ability_cost) is not None
        ]

    def next_actor(self, verb: str) -> None:
        """Goes round those that can act, or, if none can, those that can say why not."""
        able = self.able_units(verb)
        ring = [order for order in able if order in self._legal] or able
        if self._battle.choice:
            return
        if self._actor is None and (pointed := Order(verb, self.pointed or 0)) in able:
            self._hold(actor=pointed)
        elif ring:
            here = ring.index(self._actor) if self._actor in ring else None
            self._hold(actor=ring[step(here, 1, len(ring)) or 0])
        else:
            self._say(f"You have nothing in play with an {'ability' if verb == USE else verb}.")
        self.pointed = None

    def next_item(self) -> None:
        ring = [Order(ITEM, item.uid) for item in self._battle.own.items]
        if not ring:
            self._say("You have no items.")
        elif not self._battle.choice:
            here = ring.index(self._actor) if self._actor in ring else None
            self._hold(actor=ring[step(here, 1, len(ring)) or 0])

    def tick_or_confirm(self) -> None:
        if self._battle.choice and self.card is not None:
            self._pick(self.card)
        else:
            self.confirm()

    def confirm(self) -> None:
        if choice := self._battle.choice:
            chosen = self._ticked
            if not chosen and choice.least == 1 and self.card is not None:
                chosen = [self.card]
            self._send(Choose(tuple(choice.options[index].uid for index in chosen)))
        elif self.order is None:
            attacker = " or an attacker with a" * bool(self.ready)
            self._say(f"Pick a card with its digit{attacker}, or end the turn with e.")
        else:
            self._let_go(self.order, self._aim_of(self.order))

    def suggest(self, command: Command | None) -> None:
        """Marks a hint's next target, and aims there unless the player then points elsewhere."""
        self.hinted = command
        if command is not None:
            self.pointed = None

    def put_down(self) -> None:
        self._hold()
        self.pointed, self.hinted, self._ticked = None, None, []

    def _let_go(self, order: Order, target: int | None) -> None:
        if order in self._legal:
            self._send(order.at(target))
        else:
            self._say(self.refusal(order))

    # The mouse

    def hover(self, hotspot: Hotspot | None) -> None:
        self._hovered = int(hotspot.value) if hotspot and hotspot.kind == "card" else None
        if hotspot and hotspot.kind in _ON_A_UNIT:
            self.pointed = int(hotspot.value)

    def _actor_at(self, hotspot: Hotspot) -> Order | None:
        """What picking up an item means, or one of the player's own units on a duel's board."""
        own = self._battle.own
        if self._battle.choice:
            return None
        if hotspot.kind == "item" and hotspot.value in [item.uid for item in own.items]:
            return Order(ITEM, int(hotspot.value))
        if hotspot.kind not in _ON_A_UNIT or not self._battle.is_duel:
            return None
        order = Order(USE if hotspot.kind == "ability" else ATTACK, int(hotspot.value))
        return order if order.uid in (unit.uid for unit in (own.hero, *own.minions)) else None

    def _target_at(self, order: Order, hotspot: Hotspot) -> int | None:
        here = [hotspot.value] if hotspot.kind in _ON_A_UNIT else []
        if here == [self._battle.own.hero.uid] and not self._battle.is_duel:
            # There, the cards in play are drawn in the hero's panel.
            here += [card.uid for card in slotted_cards(self._battle.own)]
        return next((uid for uid in self.targets_of(order) if uid in here), None)

    def _release_on(self, hotspot: Hotspot) -> bool:
        """Lets go of what is picked, if that means anything here."""
        order, targets = self.order, self.targets_of(self.order)
        if order is None or hotspot.kind not in (*_ON_A_UNIT, "field", "rule"):
            return False
        if (target := self._target_at(order, hotspot)) is not None:
            self.pointed = target
        elif targets and hotspot.kind in _ON_A_UNIT and (self._battle.is_duel or targets[1:]):
            target = int(hotspot.value)  # for the rules to refuse, with their reason
        elif targets[1:]:
            return False
        self._let_go(order, target or self._aim_of(order))
        return True

    def click(self, hotspot: Hotspot) -> bool:
        """Returns false if the click meant nothing here."""
        order, actor = self.order, self._actor_at(hotspot)
        if hotspot.kind == "card":
            self._pick(int(hotspot.value))
        elif order and self._target_at(order, hotspot) is not None:
            self._release_on(hotspot)
        elif actor and actor == order and actor.verb != ATTACK and not self.targets_of(actor):
            self.confirm()
        elif actor:
            self._hold(actor=None if actor == order else actor)
        elif hotspot.kind != "field":
            return self._release_on(hotspot)
        elif len(self.targets_of(order)) > (not self._battle.is_duel):
            self._hold()
        else:
            self._release_on(hotspot)
        return True

    def drag(self, held: Hotspot, over: Hotspot | None, at: tuple[int, int] | None) -> None:
        if held.kind == "card" and not self._battle.choice and int(held.value) < len(self._held):
            self._hold(int(held.value))
        else:
            self._hold(actor=self._actor_at(held))
        self.hover(over)
        self._hovered, self._drag = None, at

    def drop(self, held: Hotspot, over: Hotspot | None) -> None:
        self.drag(held, over, None)
        if over:
            self._release_on(over)
