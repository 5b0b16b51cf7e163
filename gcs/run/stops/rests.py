"""A rest: heal, or upgrade one card."""

from __future__ import annotations

from collections.abc import Sequence

from gcs.engine.hooks import hooked
from gcs.model.loadout import DeckCard
from gcs.run import steps
from gcs.run.faces import CardFace
from gcs.run.menu import LEAVE, Menu, MenuItem, distinct_cards
from gcs.run.out_of_battle import hero_state
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules


class RestStop(StopRules):
    def menu(self, run: RunState) -> Menu:
        content, healing = run.content, _healing_after_hooks(run)
        # Where only a hook stops the healing, the hero may still sleep, and be told what it gives.
        is_hurt = run.loadout.hp < run.loadout.max_hp
        why_not = "" if healing or (is_hurt and _base_healing(run)) else "It would restore no HP."
        items = [MenuItem(1, "heal", "heal", "Sleep", f"Heal {healing} HP.", unavailable=why_not)]
        for place, held in distinct_cards(run.loadout):
            if better := content.cards[held.id].upgrade:
                card = CardFace.of(content, held, place)
                after = CardFace.of(content, DeckCard(better, held.mods), place)
                word, uid = f"upgrade {held.id}", len(items) + 1
                items.append(MenuItem(uid, "upgrade", word, card.name, card=card, upgraded=after))
        return Menu("A Rest", "There is time to sleep or to upgrade one card.", (*items, LEAVE))

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        if item.card is not None:
            return [RunStep(steps.UPGRADE_CARD, card=item.card.uid)]
        source = f"{run.campaign.definition.rest.heal}% of max HP"
        return [RunStep(steps.HEAL, (_base_healing(run), source))]

    def finish(self, run: RunState) -> bool:
        return True


def _base_healing(run: RunState) -> int:
    return run.loadout.max_hp * run.campaign.definition.rest.heal // 100


def _healing_after_hooks(run: RunState) -> int:
    state = hero_state(run.content, run.loadout)
    hero = state.seats[0].hero
    amount = hooked(state, "healing", hero, _base_healing(run), other=hero)
    return min(amount, hero.max_hp - hero.hp)
