"""A run's commands between battles: what is on offer, what is allowed, and carrying it out."""

from __future__ import annotations

from dataclasses import replace

from gcs.engine import actions as battle_actions
from gcs.engine import turns
from gcs.engine.outcome import is_over
from gcs.events import OptionChosen, RewardTaken
from gcs.model.commands import ALLOWED, Choose, RunCommand, TakeReward, Verdict
from gcs.model.loadout import DeckCard
from gcs.model.state import State
from gcs.run import rewards
from gcs.run.faces import CardFace
from gcs.run.maps import map_of
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import continue_steps, log_event, run_steps
from gcs.run.state import RunState
from gcs.run.stops import STOPS
from gcs.run.transitions import (
    after_steps,
    current_stop,
    end_battle,
    enter_stop,
    leave_stop,
    log_stage,
)


def menu_of(run: RunState) -> Menu | None:
    if run.stage == "battle" or run.is_over:
        return None
    menu = _map_menu(run) if run.stage == "map" else current_stop(run).menu(run)
    if run.paused is not None:
        return _choice_menu(run.paused, menu or Menu(run.battle.encounter.name, "", ()))
    return menu


def _map_menu(run: RunState) -> Menu:
    map, items = map_of(run), []
    for stop in (map.stops[uid] for uid in map.exits):
        pool = run.act.floors[stop.row].pools.get(stop.kind, ())
        name, text = STOPS[stop.kind].on_map(run, stop.kind, pool)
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
        face = CardFace.of(state.content, DeckCard(card.spec.id, card.mods), uid)
        better = card.spec.upgrade if "upgrade" in choice.prompt.lower() else None
        upgraded = CardFace.of(state.content, DeckCard(better, card.mods), uid) if better else None
        items.append(MenuItem(uid, "pick", face.id, face.name, card=face, upgraded=upgraded))
    return replace(
        setting, text=choice.prompt, items=tuple(items), least=choice.least, most=choice.most
    )


def legal_actions(run: RunState) -> list[RunCommand]:
    if offered := rewards.offers(run):
        return [*rewards.takeable(offered)]
    menu = menu_of(run)
    return [*(battle_actions.legal_actions(run.battle) if menu is None else menu.answers())]


def check(run: RunState, command: RunCommand) -> Verdict:
    if isinstance(command, TakeReward):
        if not (offered := rewards.offers(run)):
            return Verdict("phase", "There is no reward to take now.")
        if command in rewards.takeable(offered):
            return ALLOWED
        why = [offer.unavailable for offer in offered if offer.kind == command.kind]
        return Verdict("choice", "".join(why) or "That is not one of the options.")
    if (menu := menu_of(run)) is None:
        return battle_actions.check(run.battle, command)
    if isinstance(command, Choose):
        return menu.check(command.options)
    return Verdict("phase", "There is no battle now. Choose one of the options.")


def carry_out(run: RunState, command: Choose | TakeReward) -> None:
    """Run a command that `check` allows between battles, and start any battle that it leads to."""
    stage, run.progress = run.public_stage, run.progress._replace(news=())
    if isinstance(command, TakeReward):
        steps, run.reward_roll = rewards.steps_for(run, command), None
        run_steps(run, RewardTaken(command.kind), steps)
        after_steps(run)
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
