"""One bot plays one seed of an encounter or a campaign, through the public loop."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.api.views import BattleView
from gcs.bots.base import Bot
from gcs.lab.fights import ERROR, LOST, STALEMATE, TIED, WON, Fight, play_fight
from gcs.model.commands import Command, RunCommand
from gcs.model.content import Content
from gcs.model.rng import derive

DEFAULT_LIMIT: Final = 1000
"""The turns, plays in a turn, or commands between two battles that make a stalemate."""


@dataclass(frozen=True, slots=True)
class Match:
    """Everything about a game but its content and its seed."""

    id: str
    bot: Callable[[int], Bot]
    max_turns: int = DEFAULT_LIMIT
    max_plays: int = DEFAULT_LIMIT
    hero: str | None = None
    modifiers: tuple[str, ...] = ()
    level: int = 0
    steer: str = ""

    def player(self, seed: int) -> Bot:
        bot = self.bot(seed)
        if self.steer:
            bot.steer = self.steer
        return bot

    def run(self, content: Content, seed: int) -> Run:
        return Run(
            content, self.id, seed, hero=self.hero, modifiers=self.modifiers, level=self.level
        )


class PlayedGame(NamedTuple):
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


def play(
    content: Content, match: Match, seed: int, watcher: GameWatcher | None = None
) -> PlayedGame:
    """An exception in the rules or in the bot ends the game, and is its result."""
    fights: list[Fight] = []
    try:
        bot = match.player(seed)
        is_campaign = match.id in content.campaigns
        has_opening = not content.heard.isdisjoint(("run_started", "act_started", "stop_entered"))
        if is_campaign or match.hero or match.modifiers or has_opening:
            run = match.run(content, seed)
            # A trigger can open a choice before even a lone encounter.
            if is_campaign or run.stage != "battle":
                return _play_campaign(run, match, bot, fights, watcher)
            battle = run.battle
        else:
            battle = Battle(content, match.id, seed)
        hp = state_of(battle).seats[0].hero.hp
        apply = None if watcher is None else _watched(battle, battle.apply, watcher)
        battle.start()
        if state_of(battle).is_duel:
            fight = _play_battle(
                battle,
                apply,
                hp,
                match,
                _BothSeats(battle, bot, match.bot(derive(seed, "second seat"))),
            )
            if fight.result == LOST and battle.winner is None:
                fight = fight._replace(result=TIED)
        else:
            fight = _play_battle(battle, apply, hp, match, bot)
        return PlayedGame(seed, fight.result, [fight])
    except Exception as error:
        return PlayedGame(seed, ERROR, fights, 0, f"{type(error).__name__}: {error}")


class _BothSeats(Bot):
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


def _play_battle(
    battle: Battle, watched: Callable[[Command], None] | None, hp: int, match: Match, bot: Bot
) -> Fight:
    return play_fight(battle, battle.view(), bot, watched, hp, match.max_turns, match.max_plays)


def _play_campaign(
    run: Run, match: Match, bot: Bot, fights: list[Fight], watcher: GameWatcher | None
) -> PlayedGame:
    apply = run.apply if watcher is None else _watched(run, run.apply, watcher)
    view, hp = run.view(), run.hp
    fought = None
    decisions = commands_since_battle = 0
    run.start()
    while True:
        battle = run.battle
        # A battle may be over as soon as it has started, without a command.
        if battle is not fought and battle.phase_history:
            fought, commands_since_battle = battle, 0
            fights.append(_play_battle(battle, None if watcher is None else apply, hp, match, bot))
        if commands_since_battle >= DEFAULT_LIMIT or (fights and fights[-1].result == STALEMATE):
            return PlayedGame(run.seed, STALEMATE, fights, decisions)
        if run.is_over:
            return PlayedGame(run.seed, WON if run.stage == "victory" else LOST, fights, decisions)
        hp = run.hp
        apply(bot.between_battles(view))
        decisions += 1
        commands_since_battle += 1
