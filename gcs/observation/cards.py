"""Reads cards into an observation."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from gcs.engine.actions import legal_actions
from gcs.engine.checklist import failed_check
from gcs.engine.items import check_item
from gcs.engine.payment import cost_of, prices_of
from gcs.engine.targeting import as_unit, targets_of
from gcs.model.commands import Play
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.entities import IN_PLAY, NO_UNIT, Card, Unit
from gcs.model.listening import PRICES
from gcs.model.loadout import DeckCard, Mod
from gcs.model.mechanic_specs import ALL_THERE_IS
from gcs.model.state import State
from gcs.observation.values import ObservedCard
from gcs.run.faces import CardFace, picture_of
from gcs.text.live import live_text
from gcs.text.spans import spans


def observe_face(face: CardFace) -> ObservedCard:
    return ObservedCard(
        uid=face.uid,
        id=face.id,
        name=face.name,
        spans=face.spans(),
        cost=face.cost,
        printed_cost=face.printed_cost,
        tags=tuple(sorted(face.tags)),
        type=face.type,
        rarity=face.rarity,
        target=face.target,
        description=face.description,
        stats=face.stats,
        charges=face.charges,
        prices=tuple(face.prices.items()),
        keywords=tuple(face.keywords.items()),
        values=tuple(face.values.items()),
        meta=face.meta,
        picture=picture_of(face),
    )


@cached_in_content(512)
def observe_deck_card(content: Content, card: DeckCard, uid: int = 0) -> ObservedCard:
    """A card outside any battle."""
    return observe_face(CardFace.of(content, card, uid))


class _Reading(NamedTuple):
    """All that a battle changes in how a card reads."""

    key: str
    mods: tuple[Mod, ...]
    text: str
    cost: int | None
    charges: int
    prices: tuple[tuple[str, int | None], ...] | None


def observe_card(state: State, card: Card, target: Unit = NO_UNIT) -> ObservedCard:
    """A card in a battle, with its live cost and text."""
    return _observed(state.content, _reading(state, card, target), card.uid)


def _reading(state: State, card: Card, target: Unit = NO_UNIT) -> _Reading:
    prices = None
    if PRICES in state.listened and card.spec.type != "item":
        asked = prices_of(state, card)
        prices = tuple((one.id, None if n == ALL_THERE_IS else n) for one, n in asked)
    text, cost = live_text(state, card, target), shown_cost(state, card)
    charges = card.charges if card.zone == IN_PLAY else card.spec.charges
    return _Reading(card.spec.key, card.mods, text, cost, charges, prices)


@cached_in_content(1024)
def _observed(
    content: Content, reading: _Reading, uid: int, targets: tuple[int, ...] = (), refusal: str = ""
) -> ObservedCard:
    printed = observe_deck_card(content, DeckCard(reading.key, reading.mods))
    return printed._replace(
        uid=uid,
        spans=spans(reading.text),
        cost=reading.cost,
        charges=reading.charges,
        prices=printed.prices if reading.prices is None else reading.prices,
        targets=targets,
        refusal=refusal,
    )


def _with_targets(
    state: State, card: Card, targets: Sequence[Unit | Card], refusal: str
) -> ObservedCard:
    reading = _reading(state, card, as_unit(targets[0]) if len(targets) == 1 else NO_UNIT)
    uids = tuple([one.uid for one in targets])
    return _observed(state.content, reading, card.uid, uids, state.content.game.words(refusal))


def shown_cost(state: State, card: Card) -> int | None:
    """`None` for x. An item is free, whatever hooks say of cards."""
    return None if card.spec.is_x else 0 if card.spec.type == "item" else cost_of(state, card)


def observe_item(state: State, item: Card, must_act: bool) -> ObservedCard:
    targets = targets_of(state, item)
    verdict = check_item(state, item, targets[0] if targets else NO_UNIT)
    return _with_targets(state, item, targets, verdict.reason * must_act)


def observe_pile(state: State, cards: Iterable[Card]) -> tuple[ObservedCard, ...]:
    """Copies of one card in a pile read alike, so each is worded once."""
    worded: dict[Hashable, _Reading] = {}
    pile = []
    for card in cards:
        if (key := (card.spec, card.mods, card.charges, card.host)) not in worded:
            worded[key] = _reading(state, card)
        pile.append(_observed(state.content, worded[key], card.uid))
    return tuple(pile)


def observe_hand(state: State, hand: Sequence[Card], must_act: bool) -> tuple[ObservedCard, ...]:
    can_play = hand and must_act and state.choice is None
    allowed: dict[int, list[int | None]] = {}
    for command in legal_actions(state) if can_play else ():
        if isinstance(command, Play):
            allowed.setdefault(command.card, []).append(command.target)
    return tuple(_held(state, card, allowed.get(card.uid), must_act) for card in hand)


def _held(
    state: State, card: Card, allowed: list[int | None] | None, must_act: bool
) -> ObservedCard:
    targets = targets_of(state, card)
    if allowed:
        return _with_targets(state, card, [one for one in targets if one.uid in allowed], "")
    target = targets[0] if targets else NO_UNIT
    failed = failed_check(state, card, target) if must_act else None
    return _with_targets(
        state, card, targets, failed.explain(state, card, target).text if failed else ""
    )
