"""What the speed benchmarks run. Each workload takes a size, and returns the units it did."""

import json
import os
import random
from collections.abc import Callable
from itertools import count, cycle, islice
from pathlib import Path

import gcs
from gcs.lab.games import Match, play

try:
    from gcs.bots import BOTS
except ImportError:  # The first release, which ratios.py times too.
    from gcs.lab.bots import BOTS

Work = Callable[[int], int]
REFERENCE = Path(__file__).with_name("reference_fight.yaml")


def random_fights(content: gcs.Content, encounter: str) -> Work:
    """Battles of the random bot, as `gcs sim` plays them. The unit is an action."""
    match, seeds = Match(encounter, BOTS["random"]), count()

    def work(battles: int) -> int:
        games = [play(content, match, next(seeds)) for _ in range(battles)]
        assert not any(game.error for game in games), games
        return sum(game.fights[0].actions for game in games)

    return work


def reference() -> Work:
    return random_fights(gcs.load(REFERENCE, bare=True), "reference_fight")


def reference_in_own_loop() -> Work:
    """The same fight and policy, written by a user against the public API, as minispire's is."""
    content, pick, seeds = gcs.load(REFERENCE, bare=True), random.Random(1).choice, count()

    def work(battles: int) -> int:
        actions = 0
        for _ in range(battles):
            battle = gcs.Battle(content, "reference_fight", next(seeds))
            battle.start()
            while legal := battle.legal_actions():
                battle.apply(pick(legal[:-1] or legal))
                actions += 1
        return actions

    return work


def listened_to() -> Work:
    """The reference fight, with a subscriber to every event. The unit is a battle."""
    content, seeds = gcs.load(REFERENCE, bare=True), count()

    def work(battles: int) -> int:
        for _ in range(battles):
            battle = gcs.Battle(content, "reference_fight", seed := next(seeds))
            battle.on(gcs.events.Event, lambda event: None)
            bot, view = gcs.Bot(seed), battle.view()
            battle.start()
            while not battle.is_over:
                battle.apply(bot.in_battle(view))
        return battles

    return work


def forecasts(content: gcs.Content, encounters: list[str]) -> Work:
    """A fork and its forecast, in the first three turns of each encounter."""
    positions = []
    for seed, encounter in enumerate(encounters):
        battle = gcs.Battle(content, encounter, seed)
        battle.start()
        while battle.turn_number <= 3 and battle.forecast() is not None:
            positions.append(battle.fork())
            battle.end_player_turn()

    def work(size: int) -> int:
        for position in islice(cycle(positions), size):
            position.fork().forecast()
        return size

    return work


def run_content() -> gcs.Content:
    """The bundled content, or that of the checkout which GCS_RUN_CONTENT names."""
    root = Path(os.environ.get("GCS_RUN_CONTENT") or REFERENCE.parents[1])
    return gcs.load(*(root / name for name in ("catalog", "flowgraphs", "encounters")), bare=True)


def bundled_forecasts() -> Work:
    content = run_content()
    return forecasts(content, sorted(set(content.campaigns["long_harvest"].encounters)))


def runs(bot: str) -> Work:
    content, match, seeds = run_content(), Match("long_harvest", BOTS[bot]), count(1)

    def work(size: int) -> int:
        games = [play(content, match, next(seeds)) for _ in range(size)]
        assert not any(game.error for game in games), games
        return size

    return work


def reference_among_more(times: int = 10) -> Work:
    """The same fight, with that many times the bundled content's size loaded beside it."""
    cards = {
        f"card_{n}": {"cost": 1, "do": [{"armor": n}], "triggers": [_trigger("card_played")]}
        for n in range(200 * times)
    }
    statuses = {f"status_{n}": _status("attacked") for n in range(40 * times)}
    more = json.dumps({"cards": cards, "statuses": statuses})
    return random_fights(
        gcs.loads(f"{REFERENCE.read_text()}---\n{more}", bare=True), "reference_fight"
    )


def _trigger(event: str) -> dict[str, object]:
    return {"when": event, "do": [{"gold": 1}]}


def _status(event: str) -> dict[str, object]:
    return {"kind": "buff", "triggers": [_trigger(event)]}


def crowded_content(live: int, idle: int) -> gcs.Content:
    """Five enemies and a hero, each with statuses and relics: `live` ones fire, `idle` don't."""
    events = ["turn_start", "attacked", "turn_end", "damaged"]
    whens = [events[n % 4] for n in range(live)] + ["summoned"] * idle
    statuses = {f"status_{n}": _status(when) for n, when in enumerate(whens)}
    relics = {f"relic_{n}": {"triggers": [_trigger(when)]} for n, when in enumerate(whens)}
    traits = {"statuses": list(statuses), "relics": list(relics)}
    crowd = {
        "player": {"hp": 900, "deck": {"swing": 5, "hunker": 4, "split": 1}, **traits},
        "enemies": [{"hp": 12, "graph": "furrow_grub", **traits}] * 5,
    }
    more = json.dumps({"statuses": statuses, "relics": relics, "encounters": {"crowd": crowd}})
    return gcs.loads(f"{REFERENCE.read_text()}---\n{more}", bare=True)


def crowded(live: int, idle: int) -> Work:
    work = random_fights(crowded_content(live, idle), "crowd")
    return lambda size: work(max(size // 10, 1))


def forks() -> Work:
    battle = gcs.Battle(gcs.load(REFERENCE, bare=True), "reference_fight")
    battle.start()
    battle.end_player_turn()

    def work(size: int) -> int:
        for _ in range(size * 10):
            battle.fork()
        return size * 10

    return work


def minispire(through_gym: bool = False) -> Work:
    """The same fight and policy on the C++ simulator, by default through its raw bindings."""
    from minispire import MinispireEnv, _core

    gym = MinispireEnv()
    env_type, pick, seeds = _core.CombatEnv, random.Random(1).choice, count()
    held_at = env_type.PLAYER_OBS_SIZE + env_type.MAX_ENEMIES * env_type.ENEMY_OBS_STRIDE
    cards = map(int, (_core.CardId.Strike, _core.CardId.Defend, _core.CardId.Bash))
    moves = [(card * env_type.MAX_ENEMIES, held_at + card) for card in cards]
    end_turn = env_type.END_TURN_ACTION

    def work(battles: int) -> int:
        actions = 0
        for _ in range(battles):
            env = _core.single_enemy_fixture_env(next(seeds))
            step, seen, legal = env.step, memoryview(env.obs()), memoryview(env.action_mask())
            if through_gym:
                # Its `reset` would pick another encounter.
                gym._env, step = env, gym.step
            done = False
            while not done:
                playable: list[int] = []
                for move, held in moves:
                    if legal[move]:
                        playable += [move] * int(seen[held])
                done = step(pick(playable) if playable else end_turn)[2]
                actions += 1
        return actions

    return work


OF_THE_ENGINE: dict[str, Callable[[], Work]] = {
    "reference": reference,
    "reference-more-content": reference_among_more,
    "fork": forks,
    "crowd-bare": lambda: crowded(0, 0),
    "crowd-idle-8": lambda: crowded(0, 8),
    "crowd-live-4": lambda: crowded(4, 0),
    "crowd-live-8": lambda: crowded(8, 0),
    "minispire": minispire,
}
WORKLOADS: dict[str, Callable[[], Work]] = {
    **OF_THE_ENGINE,
    "reference-own-loop": reference_in_own_loop,
    "listener": listened_to,
    "forecast": lambda: forecasts(gcs.load(REFERENCE, bare=True), ["reference_fight"] * 10),
    "forecast-bundled": bundled_forecasts,
    "greedy": lambda: runs("greedy"),
    "search": lambda: runs("search"),
}
