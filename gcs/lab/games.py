"""One bot plays one seed of an encounter or a campaign, through the public loop."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.api.views import BattleView
from gcs.base.phases import BATTLE_WON, PLAYER_PHASE
from gcs.bots.base import Bot
from gcs.model.commands import Choose, Command, RunCommand
from gcs.model.content import Content
from gcs.model.rng import derive

WON: Final = "won"
LOST: Final = "lost"
TIED: Final = "tied"
"""Only in a duel, whose other results are the first seat's."""
STALEMATE: Final = "stalemate"
ERROR: Final = "error"

CAP: Final = 1000


@dataclass(frozen=True, slots=True)
class Match:
    """Everything about a game but its content and its seed."""

    id: str
    bot: Callable[[int], Bot]
    max_turns: int = CAP
    max_plays: int = CAP
    hero: str | None = None


class Fight(NamedTuple):
    encounter: str
    result: str
    turns: int
    hp_lost: int
    actions: int
    chains_cut: int


class Game(NamedTuple):
    seed: int
    result: str
    fights: list[Fight]
    decisions: int = 0
    """The commands between battles."""
    error: str = ""


class GameWatcher(Protocol):
    """Follows one game, from just before it starts."""

    def begin(self, game: Battle | Run) -> None: ...

    def before(self, command: RunCommand) -> None: ...

    def after(self) -> None: ...


def play(content: Content, match: Match, seed: int, watcher: GameWatcher | None = None) -> Game:
    """An exception in the rules or in the bot ends the game, and is its result."""
    fights: list[Fight] = []
    try:
        bot = match.bot(seed)
        if match.id in content.campaigns:
            run = Run(content, match.id, seed, hero=match.hero)
            return _campaign(run, match, bot, fights, watcher)
        if match.hero is None:
            battle = Battle(content, match.id, seed)
        else:
            battle = Run(content, match.id, seed, hero=match.hero).battle
        hp = state_of(battle).seats[0].hero.hp
        apply = battle.apply if watcher is None else _watched(battle, battle.apply, watcher)
        battle.start()
        if state_of(battle).is_duel:
            fight = _fight(
                battle,
                apply,
                hp,
                match,
                _Seats(battle, bot, match.bot(derive(seed, "second seat"))),
            )
            if fight.result == LOST and battle.winner is None:
                fight = fight._replace(result=TIED)
        else:
            fight = _fight(battle, apply, hp, match, bot)
        return Game(seed, fight.result, [fight])
    except Exception as error:
        return Game(seed, ERROR, fights, 0, f"{type(error).__name__}: {error}")


class _Seats(Bot):
    """Both sides of a duel as one player. Each bot is shown only its own seat's view."""

    def __init__(self, battle: Battle, *bots: Bot) -> None:
        self._battle = battle
        self._seated = [(bot, battle.view(seat)) for seat, bot in enumerate(bots)]

    def in_battle(self, view: BattleView) -> Command:
        bot, own_view = self._seated[self._battle.seat_to_act]
        return bot.in_battle(own_view)


def _watched(
    game: Battle | Run, apply: Callable[..., None], watcher: GameWatcher
) -> Callable[[RunCommand], None]:
    def watched(command: RunCommand) -> None:
        watcher.before(command)
        apply(command)
        watcher.after()

    watcher.begin(game)
    return watched


def _fight(
    battle: Battle, apply: Callable[[Command], None], hp: int, match: Match, bot: Bot
) -> Fight:
    state, view, choose = state_of(battle), battle.view(), bot.in_battle
    actions = turn = plays_left = 0
    result = STALEMATE
    while state.phase is PLAYER_PHASE or not battle.is_over:
        if state.turn != turn:
            if state.turn > match.max_turns:
                break
            turn, plays_left = state.turn, match.max_plays
        elif turn and not plays_left:
            break
        command = choose(view)
        apply(command)
        actions += 1
        if type(command) is not Choose:
            plays_left -= 1
    else:
        result, turn = WON if state.phase is BATTLE_WON else LOST, state.turn
    lost = hp - state.seats[0].hero.hp
    return Fight(state.encounter.key, result, turn, lost, actions, state.chains_cut)


def _campaign(
    run: Run, match: Match, bot: Bot, fights: list[Fight], watcher: GameWatcher | None
) -> Game:
    apply = run.apply if watcher is None else _watched(run, run.apply, watcher)
    view, hp = run.view(), run.hp
    fought = None
    decisions = idle = 0
    run.start()
    while True:
        battle = run.battle
        # A battle may be over as soon as it has started, without a command.
        if battle is not fought and battle.phase_history:
            fought, idle = battle, 0
            fights.append(_fight(battle, apply, hp, match, bot))
        if idle >= CAP or (fights and fights[-1].result == STALEMATE):
            return Game(run.seed, STALEMATE, fights, decisions)
        if run.is_over:
            return Game(run.seed, WON if run.stage == "victory" else LOST, fights, decisions)
        hp = run.hp
        apply(bot.between_battles(view))
        decisions += 1
        idle += 1
