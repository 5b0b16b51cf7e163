"""The log of a forecast's fork. It decides each secret as told, and notes what the rules read.

Trying every order of the draw pile is out of reach, but the rules seldom tell most cards apart.
Cards that agree in all that the rules have read are one class, and a draw branches by class.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple

from gcs.engine.hooks import denial
from gcs.engine.live_cards import live_zone
from gcs.model.entities import DRAW, HAND, Card, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.log import CardUse, Log, Property
from gcs.model.state import State
from gcs.model.step_values import OpenChoice


class Distinctions:
    """What the rules have read of hidden cards. All the forks of one forecast share it."""

    def __init__(self) -> None:
        self.properties: dict[Hashable, Property] = {}
        self.depth = 0
        """How far down the draw pile's order has been used."""
        self.reads_played = False
        """Something has asked which cards were played, which tells those from their copies."""

    @property
    def size(self) -> int:
        """It only grows, and each time the forks that were run before it are out of date."""
        return len(self.properties) + self.depth + self.reads_played


class Branch(NamedTuple):
    """A point at which a fork could have gone several ways."""

    kind: Literal["draw", "choice"]
    taken: int
    names: tuple[tuple[str, ...], ...]
    """For each way: the names of the cards that lead there, or the choice's prompt."""


class ForecastLog(Log):
    def __init__(self, known: Distinctions, script: Sequence[int] | None) -> None:
        """`script` is the way to take at each branch. With `None`, drawn cards do not trigger."""
        super().__init__(is_forecast=True)
        self.known = known
        self.script = script
        self.branches: list[Branch] = []
        self.first_secret: int | None = None
        """How many events came before the first draw, choice or use of the pile's order."""
        self.secrets: set[str] = set()
        self.may_differ = False
        """Other forks are worth running."""
        self.has_read_drawn_card = False
        self.silenced: list[str] = []
        """The names of the drawn cards whose triggers were left out."""
        self.masked: dict[int, int] = {}
        """The cards that may not be named, each from which event on."""
        self.idle_enemies: dict[int, str] = {}
        """The enemies whose turn came with no plan, each with what stopped it, if anything did."""
        self.unordered: set[int] = set()
        """The cards of the draw pile that could be in each other's places."""
        self._stand_ins: dict[int, Card] = {}
        """The cards that stand for any of their class."""
        self._changed: set[int] = set()
        self._uniform: set[Hashable] = set()
        self._has_read_deck = False

    def resumed(self, known: Distinctions, script: Sequence[int]) -> ForecastLog:
        """A copy that goes on from here. Only for a log that has met no secret."""
        copy = ForecastLog(known, script)
        copy.events, copy.marks = self.events.copy(), self.marks.copy()
        copy.cause, copy.phase, copy.last_harm = self.cause, self.phase, self.last_harm.copy()
        copy.idle_enemies, copy.unordered = self.idle_enemies, self.unordered.copy()
        return copy

    # The order of the draw pile

    def hides_cards(self) -> bool:
        return bool(self._stand_ins)

    def before_draw(self, state: State, side: int, count: int) -> None:
        self._settle(state, count)

    def before_reading_pile(self, state: State, pile: str) -> None:
        if pile == "deck":
            self._has_read_deck = True
        elif pile == "played":
            seat = state.seats[0]
            if any(uid in self._stand_ins for uid in (*seat.played, seat.played_before)):
                self.known.reads_played = True
        elif self.known.depth:
            self._settle(state, self.known.depth)

    def before_using_order(self, state: State, items: Sequence[Any], count: int | None) -> None:
        cards = [one for one in items[:count] if isinstance(one, Card)]
        if waiting := [card for card in cards if card.zone == DRAW and card.uid in self.unordered]:
            pile = state.seats[0].zones[DRAW]
            self.known.depth = max(self.known.depth, 1 + max(map(pile.index, waiting)))
            self._settle(state, 0)
        self._after_deck(state, cards)

    def after_shuffle(self, state: State, side: int) -> None:
        self.unordered = {card.uid for card in state.seats[side].zones[DRAW]}

    def after_placing(self, state: State, card: Card, at: str) -> None:
        if at == "random":
            self.after_shuffle(state, card.side)
        else:
            self.unordered.discard(card.uid)

    def _settle(self, state: State, count: int) -> None:
        """Decide which cards are in the top `count` places."""
        pile = state.seats[0].zones[DRAW]
        self.meet_secret("draw")
        named = _named_cards(state)
        if self.known.reads_played:
            named.update((*state.seats[0].played, state.seats[0].played_before))
        unordered = [card for card in pile if card.uid in self.unordered]
        for card in unordered:
            if card.uid not in self.masked:
                self.masked[card.uid] = len(self.events)
            if card.uid not in named:
                self._stand_ins[card.uid] = card
            elif len(unordered) > 1:
                self.may_differ = True
        self._uniform.clear()
        places = [place for place, card in enumerate(pile[:count]) if card.uid in self.unordered]
        if self.script is None:
            for place in places:
                self.unordered.remove(pile[place].uid)
            return
        classes = self._classes(state, unordered, named)
        for place in places:
            classes = [cards for cards in classes if cards]
            names = tuple(tuple(card.spec.name for card in cards) for cards in classes)
            card = classes[self._branch("draw", names)].pop(0)
            pile[pile.index(card)], pile[place] = pile[place], card
            self.unordered.remove(card.uid)

    def _classes(self, state: State, cards: Iterable[Card], named: set[int]) -> list[list[Card]]:
        """The plainest class comes first, so that it is the others that get named."""
        properties = self.known.properties.values()
        classes: dict[tuple[Hashable, ...], list[Card]] = {}
        for card in cards:
            # A modifier may expire between the draw and the reading.
            face = _face(state, card) if properties and card.mods else None
            key = (card.uid in named and card.uid, face, *[one(state, card) for one in properties])
            classes.setdefault(key, []).append(card)
        return [classes[key] for key in sorted(classes, key=lambda key: sum(map(bool, key)))]

    # What is read of the cards

    def before_reading(self, state: State, card: Card, name: Hashable, read: Property) -> None:
        if card.uid in self._stand_ins:
            self.has_read_drawn_card = True
            self._distinguish(
                state, *((_face, _face) if card.uid in self._changed else (name, read))
            )

    def before_using(self, state: State, cards: Sequence[Card], use: CardUse) -> None:
        self._after_deck(state, cards)
        if use == "read":
            for card in cards:
                self.before_reading(state, card, _face, _face)

    def after_changing(self, state: State, card: Card, result: Card) -> None:
        if card.uid in self._stand_ins:
            self._distinguish(state, _face_if_it_may_trigger, _face_if_it_may_trigger, force=True)
            if result.spec.traits.zones:
                self._distinguish(state, _identity, _identity, force=True)
            self._stand_ins[result.uid] = result
            self._changed.add(result.uid)
        if card.uid in self.masked:
            self.masked.setdefault(result.uid, self.masked[card.uid])

    def triggers_to_run(self, state: State, event: TriggerEvent, found: list[Frame]) -> list[Frame]:
        if not self._stand_ins or event.name not in state.off_unit:
            return found

        def face_if_it_listens(state: State, card: Card) -> Hashable:
            triggers = card.spec.traits.triggers.get(event.name, ())
            listens = any(one.of == "this" or live_zone(card) == HAND for one in triggers)
            return listens and _face(state, card)

        self._distinguish(state, ("trigger", event.name), face_if_it_listens)
        if self.script is not None:
            return found
        silenced = [frame.this.spec.name for frame in found if frame.this.uid in self._stand_ins]
        self.silenced += silenced
        self.may_differ |= bool(silenced)
        return [frame for frame in found if frame.this.uid not in self._stand_ins]

    def _after_deck(self, state: State, cards: Iterable[Card]) -> None:
        """`deck` lists cards in the order of their making, which tells every copy apart."""
        if self._has_read_deck and any(card.uid in self._stand_ins for card in cards):
            self._distinguish(state, _identity, _identity)

    def _distinguish(
        self, state: State, name: Hashable, read: Property, force: bool = False
    ) -> None:
        if name in self.known.properties or name in self._uniform:
            return
        if (
            force
            or self._changed
            or len({read(state, one) for one in self._stand_ins.values()}) > 1
        ):
            self.known.properties[name] = read
            self.may_differ = True
        else:
            self._uniform.add(name)

    # Choices

    def answer_to(self, choice: OpenChoice) -> tuple[int, ...]:
        """The first way at every branch gives the leftmost option, or as many as are needed."""
        self.meet_secret("choice")
        self.may_differ = True
        prompt, left = (choice.prompt,), list(choice.options)
        if not choice.labels:
            for uid in left:
                self.masked.setdefault(uid, len(self.events))
        sizes = [*range(max(choice.least, 1), choice.most + 1), *([] if choice.least else [0])]
        size = sizes[self._branch("choice", (prompt,) * len(sizes))]
        return tuple(left.pop(self._branch("choice", (prompt,) * len(left))) for _ in range(size))

    def meet_secret(self, secret: str) -> None:
        self.secrets.add(secret)
        if self.first_secret is None:
            self.first_secret = len(self.events)

    def _branch(self, kind: Literal["draw", "choice"], names: tuple[tuple[str, ...], ...]) -> int:
        if len(names) == 1:
            return 0
        script, depth = self.script or (), len(self.branches)
        # A script can be out of date, and its fork is then thrown away.
        taken = min(script[depth], len(names) - 1) if depth < len(script) else 0
        self.branches.append(Branch(kind, taken, names))
        return taken

    def before_idle_enemy(self, state: State, unit: Unit) -> None:
        hook = denial(state, "can_act", unit)
        self.idle_enemies[unit.uid] = hook.owner.name if hook else ""


def _identity(state: State, card: Card) -> Hashable:
    return card.uid


def _face(state: State, card: Card) -> Hashable:
    return card.spec.id, card.mods


def _face_if_it_may_trigger(state: State, card: Card) -> Hashable:
    """A change can wake a card's triggers, or upgrade it to a card that has some."""
    specs = [card.spec]
    for spec in specs:
        if spec.traits.triggers or spec.traits.zones:
            return _face(state, card)
        # An upgrade that repeats changes only numbers, and has no end.
        specs += [state.content.cards[id] for id in spec.upgrades if id in state.content.cards]
    return False


_MOST_FRAMES: Final = 100
"""Looking through more at every draw would make an endless chain take quadratic time."""


def _named_cards(state: State) -> set[int]:
    """The cards that something refers to, so that no other copy can stand for them."""
    seat = state.seats[0]
    if len(state.stack) + len(state.pending) + len(state.delayed) > _MOST_FRAMES:
        return {card.uid for card in seat.zones[DRAW]}
    named = set(state.picked)
    if state.hears.zoned:
        # Where such a card lies matters, whether or not it is drawn.
        named.update([card.uid for card in state.cards.values() if card.spec.traits.zones])
    for _, holder, _ in state.counters:
        named.add(holder)
    for side in state.sides:
        for unit in side:
            named.add(unit.card)
    for frame in state.stack + state.pending + [one.frame for one in state.delayed]:
        named.update((frame.this.uid, frame.it.uid, frame.event.card, frame.target.card))
        named.update([state.units[uid].card for uid in _units_of(frame) if uid in state.units])
        for result in frame.results.values():
            named.update(result.cards)
        for loop in frame.loops:
            if isinstance(loop, tuple):
                named.update(loop)
    return named


def _units_of(frame: Frame) -> tuple[int, ...]:
    """A dead minion still leads to its card."""
    return frame.me.uid, frame.it.uid, frame.event.source, frame.event.target
