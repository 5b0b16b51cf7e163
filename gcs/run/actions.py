"""A run's commands between battles: what is on offer, what is allowed, and carrying it out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final, TypeVar, cast

from gcs.engine import actions as battle_actions
from gcs.engine import turns
from gcs.engine.items import check_item, items_of
from gcs.engine.outcome import is_over
from gcs.events import OptionChosen, RewardTaken
from gcs.model.commands import ALLOWED, Choose, RunCommand, TakeReward, UseItem, Verdict
from gcs.model.entities import NO_CARD, NO_UNIT
from gcs.model.loadout import DeckCard
from gcs.model.state import State
from gcs.run import rewards, steps
from gcs.run.faces import CardFace
from gcs.run.maps import map_of
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import continue_steps, hero_of, log_event, run_steps
from gcs.run.progress import RunProgress
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops import STOPS
from gcs.run.transitions import (
    after_steps,
    current_stop,
    end_battle,
    enter_stop,
    leave_stop,
    log_stage,
    run_then,
)

T = TypeVar("T")


def menu_of(run: RunState) -> Menu | None:
    if run.stage == "battle" or run.is_over:
        return None
    if run.paused is not None and run.progress.then:
        titles = {
            "reward": run.battle.encounter.name,
            "stay": "Your Items",
            "start": run.campaign.name,
        }
        return _choice_menu(
            run.paused, Menu(titles.get(run.progress.then) or run.stop.name, "", ())
        )
    menu = _recent(_stop_menu, run)
    if run.paused is not None:
        return _choice_menu(run.paused, menu or Menu(run.battle.encounter.name, "", ()))
    return menu


def _stop_menu(run: RunState) -> Menu | None:
    return _map_menu(run) if run.stage == "map" else current_stop(run).menu(run)


def _offers(run: RunState) -> tuple[rewards.Offer, ...]:
    return _recent(rewards.offers, run) if run.public_stage == "reward" else ()


_made: Final[deque[tuple[object, Any]]] = deque(maxlen=4)


def _recent(make: Callable[[RunState], T], run: RunState) -> T:
    """A bot asks the same on fork after fork, so a few answers are kept."""
    place = make, run.seed, run.stage, run.content, run.plan, run.battle.encounter
    key: object = (place, run.loadout, run.reward_roll, _without_news(run.progress))
    for known, answer in _made.copy():
        if known == key:
            return cast(T, answer)
    made = make(run)
    _made.appendleft((key, made))
    return made


def _without_news(progress: RunProgress) -> RunProgress:
    return progress._replace(news=()) if progress.news else progress


def _map_menu(run: RunState) -> Menu:
    map, items = map_of(run), []
    for stop in (map.stops[uid] for uid in map.exits):
        pool = (stop.key,) if stop.key else run.act.floors[stop.row].pools.get(stop.kind, ())
        spec = run.campaign.stops[stop.kind]
        name, text = STOPS[spec.stage].on_map(run, spec, pool)
        items.append(MenuItem(stop.uid, stop.kind, stop.kind, name, text))
    return Menu(map.name, "" if map.path else map.description, tuple(items))


def _choice_menu(state: State, setting: Menu) -> Menu:
    """The choice that paused steps wait for, under the title of the menu that they came from."""
    choice = state.choice
    assert choice is not None
    items = [
        MenuItem(n, "pick", name, name, text) for n, (name, text) in enumerate(choice.labels, 1)
    ]
    for uid in () if choice.labels else choice.options:
        card = state.cards[uid]
        face = CardFace.of(state.content, DeckCard(card.spec.key, card.mods), uid)
        better = card.spec.upgrade if "upgrade" in choice.prompt.lower() else None
        upgraded = CardFace.of(state.content, DeckCard(better, card.mods), uid) if better else None
        items.append(MenuItem(uid, "pick", face.id, face.name, card=face, upgraded=upgraded))
    return replace(
        setting, text=choice.prompt, items=tuple(items), least=choice.least, most=choice.most
    )


def legal_actions(run: RunState) -> list[RunCommand]:
    if offered := _offers(run):
        return [*rewards.takeable(offered), *_item_uses(run)]
    if (menu := menu_of(run)) is None:
        return [*battle_actions.legal_actions(run.battle)]
    return [*menu.answers(), *_item_uses(run)]


def _item_uses(run: RunState) -> list[UseItem]:
    if not any(run.content.items[id].between_battles for id in run.loadout.items):
        return []
    uses = (UseItem(item.uid) for item in items_of(hero_of(run).seats[0]))
    return [use for use in uses if _check_item(run, use)]


def _check_item(run: RunState, command: UseItem) -> Verdict:
    if run.paused is not None:
        return Verdict("waiting", "A choice is open.")
    state = hero_of(run)
    item = state.cards.get(command.item, NO_CARD)
    if item.spec.type == "item" and item.spec.definition.do and not item.spec.between_battles:
        return Verdict("phase", f"{item.spec.name} can be used only in a battle.")
    return check_item(state, item, NO_UNIT)


def check(run: RunState, command: RunCommand) -> Verdict:
    if isinstance(command, TakeReward):
        if not (offered := _offers(run)):
            return Verdict("phase", "There is no reward to take now.")
        if command in rewards.takeable(offered):
            return ALLOWED
        why = [offer.unavailable for offer in offered if offer.kind == command.kind]
        return Verdict("choice", "".join(why) or "That is not one of the options.")
    if isinstance(command, UseItem) and run.stage != "battle" and not run.is_over:
        return _check_item(run, command)
    if (menu := menu_of(run)) is None:
        return battle_actions.check(run.battle, command)
    if isinstance(command, Choose):
        return menu.check(command.options)
    return Verdict("phase", "There is no battle now. Choose one of the options.")


def carry_out(run: RunState, command: Choose | TakeReward | UseItem) -> None:
    """Run a command that `check` allows between battles, and start any battle that it leads to."""
    stage, run.progress = run.public_stage, _without_news(run.progress)
    if isinstance(command, TakeReward):
        to_run, run.reward_roll = rewards.steps_for(run, command), None
        run_steps(run, RewardTaken(command.kind), to_run)
        if command.kind in rewards.REWARDS and len(run.progress.news) == 1:
            # The player has just picked it, so it is not news.
            run.progress = run.progress._replace(news=())
        after_steps(run)
    elif isinstance(command, UseItem):
        cards = hero_of(run).cards
        use = RunStep(steps.USE_ITEM, card=list(cards).index(command.item))
        run_then(run, OptionChosen("use", cards[command.item].spec.name), [use], "stay")
    else:
        _choose(run, tuple(command.options))
    if run.stage == "battle":
        turns.start(run.battle)
        if is_over(run.battle):
            end_battle(run)
    log_stage(run, stage)


def _choose(run: RunState, picked: tuple[int, ...]) -> None:
    if run.public_stage == "map":
        stop = run.progress.map_stops[picked[0]]
        enter_stop(run, stop.uid, stop.row, stop.kind)
        return
    menu = menu_of(run)
    assert menu is not None
    items = [menu.item(uid) for uid in picked]
    if run.paused is not None:
        continue_steps(run, OptionChosen("pick", ", ".join(item.name for item in items)), picked)
        after_steps(run)
        return
    (item,) = items
    chosen = OptionChosen(item.kind, item.name)
    if item is LEAVE:
        log_event(run, chosen)
        leave_stop(run)
    else:
        run_steps(run, chosen, current_stop(run).take(run, item), picked)
        after_steps(run)
