"""A rest: heal, upgrade one card, or take an author's option."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gcs.engine.hooks import hooked
from gcs.model.campaign_specs import StopSpec
from gcs.model.loadout import DeckCard
from gcs.model.state import State
from gcs.run import steps
from gcs.run.faces import CardFace
from gcs.run.menu import LEAVE, Menu, MenuItem, distinct_cards
from gcs.run.options import option_item, option_steps, options_at, why_barred, with_price_in_text
from gcs.run.out_of_battle import hero_of
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules
from gcs.text.grammar import join_list
from gcs.text.spans import capitalised


class RestStop(StopRules):
    def on_map(self, run: RunState, stop: StopSpec, pool: Sequence[str]) -> tuple[str, str]:
        ways = ["heal"] * bool(stop.rest.heal) + ["upgrade a card"] * stop.rest.upgrade
        ways += [option.name for option in options_at(run, "rest", stop.options).values()]
        listed = ", or ".join(ways) if len(ways) == 2 else join_list(ways, "or")
        return stop.name, stop.text or capitalised(f"{listed or 'a quiet place'}.")

    def menu(self, run: RunState) -> Menu:
        stop, state = run.stop, hero_of(run)
        options = options_at(run, "rest", stop.options).values()
        items = [
            _sleep(run, state),
            *(_upgrades(run, state) if stop.rest.upgrade else ()),
            *(with_price_in_text(option_item(state, 0, option)) for option in options),
        ]
        numbered = (replace(item, uid=uid) for uid, item in enumerate(items, 1))
        is_usual = stop.rest.upgrade and not options
        text = "There is time " + (
            "to sleep or to upgrade one card." if is_usual else "for one thing."
        )
        return Menu(stop.name if stop.symbol else "A Rest", stop.text or text, (*numbered, LEAVE))

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        option = item.word if item.kind == "option" else item.kind
        rested = steps.announcing(run.content.heard, "rested", option)
        if item.kind == "option":
            return (
                option_steps(options_at(run, "rest", run.stop.options)[option], item.price) + rested
            )
        if item.card is not None and item.upgraded is not None:
            which = run.content.cards[item.card.id].upgrades.index(item.upgraded.id)
            return steps.followed_by(RunStep(steps.UPGRADE_CARD, (which,), item.card.uid), rested)
        source = f"{run.stop.rest.heal}% of max HP"
        return [RunStep(steps.HEAL, (_base_healing(run), source)), *rested]

    def finish(self, run: RunState) -> bool:
        return True


def _base_healing(run: RunState) -> int:
    return run.loadout.max_hp * run.stop.rest.heal // 100


def _sleep(run: RunState, state: State) -> MenuItem:
    hero, base = state.seats[0].hero, _base_healing(run)
    healing = min(hooked(state, "healing", hero, base, other=hero), hero.max_hp - hero.hp)
    # Where only a hook stops the healing, the hero may still sleep, and be told what it gives.
    has_use = healing or (base and hero.hp < hero.max_hp) or "rested" in state.listened
    why_not = why_barred(state, "heal") or ("" if has_use else "It would restore no HP.")
    return MenuItem(0, "heal", "heal", "Sleep", f"Heal {healing} HP.", unavailable=why_not)


def _upgrades(run: RunState, state: State) -> Iterator[MenuItem]:
    content, cards = run.content, list(state.cards.values())
    for place, held in distinct_cards(run.loadout):
        card, upgrades = CardFace.of(content, held, place), content.cards[held.id].upgrades
        for better in upgrades:
            after = CardFace.of(content, DeckCard(better, held.mods), place)
            word = f"upgrade {better if len(upgrades) > 1 else held.id}"
            why_not = why_barred(state, "upgrade", cards[place])
            yield MenuItem(0, "upgrade", word, card.name, "", None, why_not, card, after)
