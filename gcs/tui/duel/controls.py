"""Turns keys and clicks into a duel's commands: pick something up, aim it, let it go."""

from __future__ import annotations

from collections.abc import Callable

from gcs.model.commands import Choose, Command
from gcs.tui.canvas import Spot
from gcs.tui.duel import lookups
from gcs.tui.duel.views import ATTACK, PLAY, USE, Attention, DuelView, Order
from gcs.tui.paint.cards import PAGE, page_start, rules_text
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, digit, step
from gcs.tui.text import Line, plain


class Controls:
    """For one position. The next position gets new ones, so nothing picked outlives a command."""

    def __init__(
        self,
        view: DuelView,
        send: Callable[[Command], None],
        say: Callable[[str], None],
        refusal: Callable[[Order], str],
    ) -> None:
        self.view, self._send, self._say, self._refusal = view, send, say, refusal
        self.hovered: int | None = None
        self.watched: int | None = None
        self.ticked: list[int] = []
        self._hold(None)

    def _hold(self, order: Order | None, card: int | None = None) -> None:
        self.order, self.card = order, card
        self.targets = self.view.aims.get(order, []) if order else []
        self.aim = next((uid for uid in self.view.names if uid in self.targets), None)

    def _hold_card(self, index: int | None) -> None:
        playing = index is not None and not self.view.choice
        self._hold(Order(PLAY, self.view.held[index or 0].uid) if playing else None, index)

    @property
    def attention(self) -> Attention:
        actor = self.order.uid if self.order else None
        card = self.card if self.hovered is None else self.hovered
        return Attention(
            card, tuple(self.ticked), actor, tuple(self.targets), self.aim, self.watched
        )

    @property
    def caption(self) -> Line:
        view, order, raised = self.view, self.order, self.attention.card
        if choice := view.choice:
            span = f"{choice.least} to " * (choice.least < choice.most) + str(choice.most)
            count = plain(f"  {len(self.ticked)} chosen of {span}")
            return plain(f" {choice.prompt} ", "night on lantern bold") + count
        if raised is not None:
            card = view.hand[raised]
            aim = f" → {view.names[self.aim]}" if self.aim and raised == self.card else ""
            about = plain(card.refusal, "blood") if card.refusal else rules_text(card)
            flat = tuple((text.replace("\n", " "), pen) for text, pen in about)
            return plain(f"{card.name}{aim}: ", "straw bold") + flat
        if order is None:
            return lookups.summary(view, self.watched)
        if order not in view.aims:
            return plain(self._refusal(order), "blood")
        if order.verb == USE:
            aim = f" on {view.names[self.aim]}" if self.aim else ""
            return plain(f"Use{aim}: ", "lantern bold") + lookups.summary(view, order.uid)
        return plain(f"{view.names[order.uid]} attacks ", "lantern bold") + lookups.summary(
            view, self.aim
        )

    def key(self, key: str) -> None:
        self.hovered, count = None, len(self.view.held)
        if (place := digit(key)) is not None:
            self._pick(page_start(self.card) + place)
        elif key in ALONG or (key in ACROSS and self.view.choice):
            self._hold_card(step(self.card, (ALONG | ACROSS)[key], count))
        elif key in ACROSS:
            self._turn(ACROSS[key])
        elif key in ("pageup", "pagedown") and count:
            page = page_start(self.card) // PAGE + (1 if key == "pagedown" else -1)
            self._hold_card(page % -(-count // PAGE) * PAGE)
        elif key == "space" and self.view.choice and self.card is not None:
            self._pick(self.card)
        elif key in CONFIRM:
            self._confirm()
        elif key == "escape":
            self._hold(None)
            self.watched, self.ticked = None, []
        elif key in ("a", "u") and not self.view.choice:
            self._next_actor(ATTACK if key == "a" else USE)

    def _pick(self, index: int) -> None:
        if index >= len(self.view.held):
            self._hold(None)
            self._say(f"There is no card {index % PAGE + 1}.")
        elif choice := self.view.choice:
            self.card = index
            if index in self.ticked:
                self.ticked.remove(index)
            else:
                self.ticked = [*self.ticked, index][-choice.most :]
        elif index == self.card:
            self._confirm()
        else:
            self._hold_card(index)

    def _turn(self, by: int) -> None:
        ring = [uid for uid in self.view.names if uid in self.targets or not self.targets]
        here = self.aim if self.targets else self.watched
        there = ring[step(ring.index(here) if here in ring else None, by, len(ring)) or 0]
        if self.targets:
            self.aim = there
        else:
            self._hold(None)
            self.watched = there

    def _next_actor(self, verb: str) -> None:
        """Goes round those that can act, or, if none can, those that can say why not."""
        able = [
            Order(verb, one.unit.uid)
            for one in self.view.near.fighters
            if (one.attack if verb == ATTACK else one.ability_cost) is not None
        ]
        ring = [order for order in able if order in self.view.aims] or able
        if self.watched is not None and Order(verb, self.watched) in able:
            self._hold(Order(verb, self.watched))
        elif ring:
            here = ring.index(self.order) if self.order in ring else None
            self._hold(ring[step(here, 1, len(ring)) or 0])
        else:
            self._say(f"You have nothing in play with an {'ability' if verb == USE else verb}.")
        self.watched = None

    def _confirm(self) -> None:
        if choice := self.view.choice:
            chosen = self.ticked
            if not chosen and choice.least == 1 and self.card is not None:
                chosen = [self.card]
            self._send(Choose(tuple(choice.options[index].uid for index in chosen)))
        elif self.order is None:
            self._say("Pick a card with its digit or an attacker with a, or end the turn with e.")
        else:
            self._let_go(self.order, self.aim)

    def _let_go(self, order: Order, target: int | None) -> None:
        if order in self.view.aims:
            self._send(order.at(target if self.targets else None))
        else:
            self._say(self._refusal(order))

    def hover(self, spot: Spot | None) -> None:
        self.hovered = int(spot.value) if spot and spot.kind == "card" else None
        self.watched = int(spot.value) if spot and spot.kind in ("piece", "ability") else None
        if self.watched in self.targets:
            self.aim = self.watched

    def _order_of(self, spot: Spot) -> Order | None:
        """What picking up one of the player's own units means."""
        mine = any(one.unit.uid == spot.value for one in self.view.near.fighters)
        if not mine or spot.kind not in ("piece", "ability") or self.view.choice:
            return None
        return Order(USE if spot.kind == "ability" else ATTACK, int(spot.value))

    def click(self, spot: Spot) -> bool:
        """Returns false if the click meant nothing here."""
        order, own = self.order, self._order_of(spot)
        on_piece = spot.kind in ("piece", "ability")
        if spot.kind == "card":
            self._pick(int(spot.value))
        elif order and on_piece and spot.value in self.targets:
            self._let_go(order, int(spot.value))
        elif own and own == order and own.verb == USE and not self.targets:
            self._let_go(own, None)
        elif own:
            self._hold(None if own == order else own)
        elif order and (on_piece or (spot.kind == "field" and not self.targets)):
            self._let_go(order, int(spot.value))
        elif spot.kind == "field":
            self._hold(None)
        else:
            return False
        return True

    def drag(self, held: Spot, over: Spot | None) -> None:
        if held.kind == "card" and not self.view.choice and int(held.value) < len(self.view.hand):
            self._hold_card(int(held.value))
        else:
            self._hold(self._order_of(held))
        self.hover(over)
        self.hovered = None

    def drop(self, held: Spot, over: Spot | None) -> None:
        self.drag(held, over)
        if self.order is None or over is None:
            return
        if over.kind in ("piece", "ability"):
            self._let_go(self.order, int(over.value))
        elif over.kind == "field" and len(self.targets) <= 1:
            self._let_go(self.order, self.aim)
