"""Reads a run into one seat's observation."""

from __future__ import annotations

from gcs.base.words import Words
from gcs.engine.items import items_of
from gcs.model.commands import UseItem
from gcs.model.forecasts import Forecast
from gcs.model.state import State
from gcs.observation.battles import observe_battle
from gcs.observation.cards import observe_deck_card, observe_face
from gcs.observation.holdings import observe_resource
from gcs.observation.labels import run_labels
from gcs.observation.units import relics_of
from gcs.observation.values import (
    LegalAction,
    Observation,
    ObservedCard,
    ObservedMenu,
    ObservedMenuItem,
    ObservedOffer,
    ObservedResource,
    ObservedRun,
)
from gcs.run.actions import check, legal_actions, menu_of
from gcs.run.faces import Badge, CardFace, item_face, modifier_badge, relic_badge
from gcs.run.maps import map_of
from gcs.run.menu import Menu
from gcs.run.out_of_battle import hero_of
from gcs.run.rewards import Offer, offers
from gcs.run.script import menu_words, run_lines
from gcs.run.state import RunState


def observe_run(run: RunState, seat: int, forecast: Forecast | None) -> Observation:
    battle, seen = observe_battle(run.battle, seat, forecast), _run(run, seat)
    commands = legal_actions(run) if run.battle.acting == seat else []
    labels = map(run_labels(seen, battle), commands)
    legal = tuple(map(LegalAction, commands, run_lines(run, commands), labels))
    return Observation(seat, run.public_stage, run.is_over, legal, battle, seen)


def _run(run: RunState, seat: int) -> ObservedRun:
    content, carried, progress, menu = run.content, run.carried, run.progress, menu_of(run)
    words = content.game.words
    # The run's deck is the first seat's, and would tell the second what it has yet to see.
    deck = () if seat else carried.deck
    return ObservedRun(
        id=run.id,
        name=run.campaign.name,
        hero=run.plan.hero.key,
        act=progress.act,
        floor=run.floor,
        floors=run.floors,
        hp=carried.hp,
        max_hp=carried.max_hp,
        gold=carried.gold,
        deck=tuple(observe_deck_card(content, card, place) for place, card in enumerate(deck)),
        relics=carried_relics(run),
        rewards=tuple(_offer(offer, words) for offer in offers(run)),
        menu=None if menu is None else _menu(menu, words),
        map=map_of(run) if run.campaign.has_map else None,
        path=progress.path,
        news=tuple(map(words, progress.news)),
        stats=progress.stats,
        items=tuple(_item(run, face) for face in carried_items(run)),
        resources=tuple(
            one
            for one in carried_resources(run)
            if one.amount or one.id in dict(carried.resources)
            if not content.resources[one.id].definition.hidden
        ),
        level=run.plan.level,
        meta=run.campaign.definition.meta,
    )


def carried_relics(run: RunState) -> tuple[Badge, ...]:
    """Between battles, only the counts that last for the run are left."""
    if run.stage == "battle":
        return relics_of(run.battle, run.battle.seats[0].hero)
    counts = dict(run.carried.counters)
    return (
        *(relic_badge(run.content, id, True, counts) for id in run.carried.relics),
        *(modifier_badge(run.content, id, counts) for id in run.plan.modifiers),
    )


def carrier_of(run: RunState) -> State:
    """The state that has what the hero carries, as things stand."""
    return run.paused or (run.battle if run.stage == "battle" else hero_of(run))


def carried_items(run: RunState) -> tuple[CardFace, ...]:
    held = items_of(carrier_of(run).seats[0]) if run.content.items else ()
    return tuple(item_face(run.content, item.spec.id, item.uid) for item in held)


def carried_resources(run: RunState) -> tuple[ObservedResource, ...]:
    lasting = [one for one in run.content.resources.values() if one.definition.lasts == "run"]
    seats = carrier_of(run).seats[:1] if lasting else ()
    return tuple(observe_resource(seat, one) for seat in seats for one in lasting)


def _item(run: RunState, face: CardFace) -> ObservedCard:
    """In a battle, the seat's own items say whether they can be used."""
    refusal = "" if run.stage == "battle" else check(run, UseItem(face.uid)).reason
    return observe_face(face)._replace(refusal=refusal)


def _offer(offer: Offer, words: Words) -> ObservedOffer:
    title, text, why_not = map(words, (offer.title, offer.text, offer.unavailable))
    now, then = (tuple(map(observe_face, faces)) for faces in (offer.options, offer.becomes))
    return ObservedOffer(offer.kind, title, text, why_not, now, then)


def _menu(menu: Menu, words: Words) -> ObservedMenu:
    typed = menu_words(menu)
    items = tuple(
        ObservedMenuItem(
            uid=item.uid,
            kind=item.kind,
            word=typed[item.uid],
            name=item.name,
            text=words(item.text),
            price=item.price,
            unavailable=words(item.unavailable),
            card=None if item.card is None else observe_face(item.card),
            upgraded=None if item.upgraded is None else observe_face(item.upgraded),
            relic=item.relic,
        )
        for item in menu.items
    )
    looks = menu.meta, menu.picture
    return ObservedMenu(
        menu.title, words(menu.text), items, menu.art, menu.least, menu.most, *looks
    )
