"""Reads a run into frozen views. The only place where the screens look at the engine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from gcs import events
from gcs.api.internals import state_of
from gcs.base.phases import BattlePhase
from gcs.model.commands import Play
from gcs.model.forecasts import Forecast, Intent
from gcs.text.arithmetic import explain
from gcs.text.glossary import KEYWORDS
from gcs.text.narration import narrate
from gcs.text.rules import encounter_text, status_text
from gcs.tui.views import (
    Badge,
    BattleView,
    CardView,
    Change,
    ChoiceView,
    ForecastView,
    IntentView,
    OfferView,
    PreviewView,
    UnitView,
)

if TYPE_CHECKING:
    from gcs.api import handles
    from gcs.api.battle import Battle
    from gcs.api.handles import CardHandle, UnitHandle
    from gcs.api.run import Run
    from gcs.journal import Session
    from gcs.model.content import Content
    from gcs.run import faces
    from gcs.run.faces import CardFace

_explained = lru_cache(256)(explain)
_MOMENTS = {BattlePhase.BATTLE_WON: "Victory", BattlePhase.BATTLE_LOST: "Defeat"}


def battle(run: Run, log: tuple[str, ...]) -> BattleView:
    live = run.battle
    forecast = live.forecast()
    intents = forecast.intents if forecast else {}
    return BattleView(
        name=live.name,
        description=live.description,
        rule=encounter_text(run.content, state_of(live).encounter),
        floor=run.floor,
        act=run.act,
        turn=live.turn_number,
        moment=_MOMENTS.get(live.phase, "Choose" if live.choice else "Your turn"),
        hero=_unit(live.player),
        allies=tuple(_unit(unit) for unit in live.allies),
        enemies=tuple(_unit(unit, intents.get(unit.uid), live.player.uid) for unit in live.enemies),
        energy=live.energy,
        energy_per_turn=live.energy_per_turn,
        hand=tuple(_held(live, card) for card in live.hand),
        piles=(len(live.draw_pile), len(live.discard_pile), len(live.exhaust_pile)),
        in_play=tuple(
            (card.uid, card.name + f" ×{card.charges}" * bool(card.charges and card.type != "trap"))
            for card in live.in_play
            if card.type not in ("minion", "enchantment")
        ),
        forecast=_forecast(forecast),
        choice=_choice(live),
        log=log,
    )


def units(live: Battle) -> dict[int, UnitView]:
    return {unit.uid: _unit(unit) for unit in live.units}


def cards(pile: Iterable[CardFace]) -> tuple[CardView, ...]:
    return tuple(_card(card) for card in pile)


def relic(badge: faces.Badge) -> CardView:
    return CardView(0, badge.name, ((badge.text, ""),), tags=("relic",))


def offers(run: Run) -> tuple[OfferView, ...]:
    return tuple(
        OfferView(offer.kind, offer.title, offer.text, offer.unavailable, cards(offer.options))
        for offer in run.rewards
    )


def preview(live: Battle, play: Play) -> PreviewView | None:
    card = next(card for card in live.hand if card.uid == play.card)
    target = next((one for one in live.targets(card) if one.uid == play.target), None)
    if (seen := live.preview(card, target)) is None:
        return None
    intents = seen.forecast.intents if seen.forecast else {}
    changes = tuple(
        Change(uid, *after, intents[uid].hits if uid in intents else None)
        for uid, after in seen.units.items()
    )
    forecast = _forecast(seen.forecast)
    spans = _card(card, target).spans
    return PreviewView(card.name, spans, changes, forecast, seen.stopped_by or "", seen.outcome)


@lru_cache(2)
def glossary(content: Content) -> dict[str, str]:
    """Every word that a card or an intent may use, with its meaning."""
    statuses = content.statuses.values()
    return {**KEYWORDS, **{status.name: status_text(content, status) for status in statuses}}


def log_so_far(session: Session) -> list[str]:
    """The log of the latest battle."""
    lines: list[str] = []
    for record in reversed(session.records):
        lines[:0] = filter(None, map(narrate, record.events))
        if any(
            isinstance(event, events.PhaseChanged) and event.phase is BattlePhase.INITIALIZE
            for event in record.events
        ):
            break
    return lines


def _card(card: CardFace, target: handles.Target | None = None) -> CardView:
    return CardView(
        uid=card.uid,
        name=card.name,
        spans=tuple(card.spans(target)),
        cost="X" if card.cost is None else str(card.cost),
        printed_cost="X" if card.printed_cost is None else str(card.printed_cost),
        tags=(*[card.type] * (card.type != "spell"), *sorted(card.tags)),
        rarity=card.rarity,
        flavour=card.description,
        stats=card.stats,
    )


def _held(live: Battle, card: CardHandle) -> CardView:
    targets = live.targets(card)
    verdict = live.can_play_card(card, targets[0] if targets else None)
    # The hand stays in sight while the last blow plays out, when a refusal would only be noise.
    refusal = "" if live.is_over else verdict.reason
    return _card(card, targets[0] if len(targets) == 1 else None)._replace(
        refusal=refusal, targets=tuple(one.uid for one in targets)
    )


def _choice(live: Battle) -> ChoiceView | None:
    if (choice := live.choice) is None:
        return None
    options = tuple(
        _card(option.card)._replace(uid=option.uid)
        if option.card
        else CardView(option.uid, option.name, ((option.text, ""),))
        for option in choice.options
    )
    return ChoiceView(choice.prompt, options, choice.least, choice.most)


def _unit(unit: UnitHandle, intent: Intent | None = None, hero: int = 0) -> UnitView:
    statuses, relics = (
        tuple(Badge(worn.name, worn.stacks, worn.kind, worn.text) for worn in group)
        for group in (unit.statuses, unit.relics)
    )
    attack = unit.attack
    acts = not unit.side and (attack is not None or unit.ability_cost is not None)
    return UnitView(
        uid=unit.uid,
        name=unit.name,
        hp=unit.hp,
        max_hp=unit.max_hp,
        armor=unit.armor,
        alive=unit.alive,
        art=tuple(unit.art),
        statuses=statuses,
        relics=relics,
        intent=_intent(intent, unit.uid, hero) if intent else None,
        description=unit.description,
        text=unit.text,
        attack=attack,
        ready=acts and bool(unit.actions),
        enchantments=tuple(Badge(card.name, 0, "power", card.text) for card in unit.enchantments),
    )


def _intent(intent: Intent, performer: int, hero: int) -> IntentView:
    if not intent.acts:
        return IntentView(intent.name, False, effects=(intent.why_not,))
    hits = (event for event in intent.effects if isinstance(event, events.DamageDealt))
    arithmetic = dict.fromkeys(_explained(hit.terms) for hit in hits if hit.target.uid != performer)
    effects = Counter(filter(None, (_effect(event, performer, hero) for event in intent.effects)))
    said = tuple(text if count == 1 else f"{text} ×{count}" for text, count in effects.items())
    return IntentView(intent.name, True, intent.kinds, intent.hits, said, tuple(arithmetic))


def _effect(event: events.Event, performer: int, hero: int) -> str:
    """A few words for something that a move does besides hitting."""
    match event:
        case events.StatusChanged() if event.unit.uid == performer:
            return f"{event.amount:+} {event.status.name}"
        case events.StatusChanged() if event.unit.uid == hero:
            return f"{event.status.name} {event.amount}"
        case events.StatusChanged():
            return f"{event.amount:+} {event.status.name} to {event.unit.name}"
        case events.ArmorChanged():
            whom = {performer: "", hero: "you "}.get(event.unit.uid, f"{event.unit.name} ")
            return f"{whom}{event.amount:+} armor"
        case events.Healed():
            whom = "" if event.unit.uid == performer else f"{event.unit.name} "
            return f"heals {whom}{event.amount}"
        case events.DamageDealt() if event.target.uid == performer:
            return f"loses {event.hp_lost} HP"
        case events.Summoned():
            return f"calls {event.unit.name}"
        case events.Fled():
            return "flees"
        case events.CardMoved():
            return f"{event.card.name} to {event.zone}"
        case events.GoldChanged():
            return f"{event.amount:+} gold"
        case events.EnergyChanged():
            return f"{event.amount:+} energy"
    return ""


def _forecast(forecast: Forecast | None) -> ForecastView | None:
    if forecast is None:
        return None
    return ForecastView(
        forecast.hp_loss,
        forecast.hp_after,
        forecast.lethal,
        forecast.short_by,
        forecast.outcome,
        forecast.depends_on,
        forecast.losses,
        tuple(
            f"{hit.source.name}: {_explained(hit.terms)}" if hit.source else _explained(hit.terms)
            for hit in forecast.hits
        ),
    )
