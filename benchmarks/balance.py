"""Play the bundled game with the lab's bots, and print the tables of docs/balance.md.

python benchmarks/balance.py [TABLE ...] [--jobs N] [--share FRACTION] [--seed N] [--content PATH]

The exit status is 1 after an exception, a cut chain or a wrong forecast.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from balance_runs import KINDS, Batch, Player, Runs, load

from gcs.lab.estimates import ONE, Moments, proportion
from gcs.lab.fights import ERROR, STALEMATE, WON

BUILDS = {
    "reaper": ("blade", "garden", "hedge"),
    "lamplighter": ("fire", "moth", "tinder"),
    "poacher": ("wire", "fur", "coat"),
}
HEROES = tuple(BUILDS)
LEVELS = range(11)
ACTS = (1, 2, 3)
GREEDY_RUNS = 1000
DUELS = 2000
FIRST_SEED = 600_001
"""No seed from here on has been used for tuning. Tune with lower ones."""


def rate(hits: int, trials: int) -> str:
    value, low, high = (100 * one for one in proportion(hits, trials))
    return f"{value:.1f}% ({low:.1f} to {high:.1f})"


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"## {title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def by_hero(labels: Sequence[object], cell: Callable[[str], object]) -> list[object]:
    return [*labels, *map(cell, HEROES)]


def won(batch: Batch) -> str:
    return rate(sum(batch.wins), len(batch.wins))


def greedy(runs: Runs, hero: str, banned: str = "") -> Batch:
    return runs.of(Player("greedy", hero, banned=banned), GREEDY_RUNS)


def print_wins(runs: Runs) -> None:
    def row(bot: str, level: int, size: int) -> list[object]:
        labels = (f"`{bot}`", level, runs.scaled(size))
        return by_hero(labels, lambda hero: won(runs.of(Player(bot, hero, level), size)))

    players = (("search", 0, 150), ("search", 10, 80), ("greedy", 0, GREEDY_RUNS))
    rows = [row(*one) for one in (*players, ("random", 0, 1000))]
    table("Runs won", ["Bot", "Level", "Runs", *HEROES], rows)


def print_builds(runs: Runs) -> None:
    rows = [
        [hero, f"`{tag}`", won(runs.of(Player("search", hero, steer=tag), 80))]
        for hero in HEROES
        for tag in BUILDS[hero]
    ]
    table("Builds", ["Hero", "Build", "Runs won"], rows)


def print_costs(runs: Runs) -> None:
    def cost(act: int, hero: str) -> str:
        # Summed for each run, since the fights of one run are not independent.
        shares = [
            [
                round(10_000 * fight.hp_lost / floor.max_hp)
                for fight, floor in zip(one.game.fights, one.floors, strict=False)
                if (floor.act, floor.kind) == (act, "battle")
            ]
            for one in greedy(runs, hero).runs
        ]
        moments = Moments()
        moments.add({ONE: [1] * len(shares), "lost": [*map(sum, shares)], "n": [*map(len, shares)]})
        value, low, high = (one / 100 for one in moments.estimate(("lost", "n")))
        return f"{value:.1f}% ({low:.1f} to {high:.1f})"

    rows = [by_hero([act], partial(cost, act)) for act in ACTS]
    table("What an ordinary fight costs", ["Act", *HEROES], rows)


def print_deaths(runs: Runs) -> None:
    def deaths(hero: str) -> list[tuple[str, str]]:
        lost = (one for one in greedy(runs, hero).runs if one.game.result != WON)
        return [(one.game.fights[-1].encounter, one.floors[-1].kind) for one in lost]

    def worst(hero: str) -> str:
        [(id, count)] = Counter(id for id, _ in deaths(hero)).most_common(1)
        return f"`{id}` {rate(count, len(deaths(hero)))}"

    def not_bosses(hero: str) -> str:
        return rate(sum(kind != "boss" for _, kind in deaths(hero)), len(deaths(hero)))

    rows = [by_hero(["The deadliest encounter"], worst), by_hero(["Not a boss"], not_bosses)]
    table("Deaths", ["Share of deaths", *HEROES], rows)


def print_rewards(runs: Runs) -> None:
    def taken(kind: str, hero: str) -> str:
        counts = greedy(runs, hero).counts
        total = sum(counts["reward", one, ""] for one in (*KINDS, "skip"))
        return rate(counts["reward", kind, ""], total)

    def loss(kind: str, hero: str) -> str:
        free, banned = greedy(runs, hero).wins, greedy(runs, hero, kind).wins
        moments = Moments()
        moments.add({ONE: [1] * len(free), "banned": banned, "free": free})
        value, low, high = (100 * one for one in moments.estimate(("banned", ONE), ("free", ONE)))
        return f"{value:+.1f} ({low:+.1f} to {high:+.1f})"

    rows = [by_hero([f"{kind} taken"], partial(taken, kind)) for kind in KINDS]
    rows += [by_hero([f"{kind} banned"], partial(loss, kind)) for kind in KINDS]
    table("Rewards", ["Reward", *HEROES], rows)


def print_duels(runs: Runs) -> None:
    layers = [word for path in runs.layers for word in ("--content", str(path))]
    options = f"--rules standard --json -n {runs.scaled(DUELS)} --seed {runs.first_seed}".split()
    command = [sys.executable, "-m", "gcs", "sim", *options, "--jobs", str(runs.jobs), *layers]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    winners = {"The first seat": "first_seat", "Harvest Mob": "deck1", "Churchyard": "deck2"}
    rows = [[name, rate(report[f"{key}_wins"], report["games"])] for name, key in winners.items()]
    table("Duels", ["Winner", "Games"], rows)


def print_soundness(runs: Runs) -> None:
    rows = []
    for bot, size in (("random", 45), ("greedy", 20)):
        players = [Player(bot, hero, level, audit=True) for hero in HEROES for level in LEVELS]
        # Each level has its own seeds, so that the runs do not share their maps.
        all_levels = Batch([one for p in players for one in runs.of(p, size, p.level).runs])
        counts = all_levels.counts
        seen = [f"{counts['forecast', kind, '']:,}" for kind in ("checked", "conditional")]
        rows.append([f"`{bot}`", f"{len(all_levels.runs):,}", *faults(all_levels).values(), *seen])
    table("Soundness", ["Bot", "Runs", *faults(Batch([])), "Certain", "Conditional"], rows)


def faults(batch: Batch) -> dict[str, int]:
    games = [one.game for one in batch.runs]
    return {
        "Exceptions": sum(game.result == ERROR for game in games),
        "Cut chains": sum(fight.chains_cut for game in games for fight in game.fights),
        "Stalemates": sum(game.result == STALEMATE for game in games),
        "Wrong forecasts": batch.counts["forecast", "wrong", ""],
    }


TABLES = {
    "wins": print_wins,
    "builds": print_builds,
    "costs": print_costs,
    "deaths": print_deaths,
    "rewards": print_rewards,
    "duels": print_duels,
    "soundness": print_soundness,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default, all")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes")
    parser.add_argument("--share", type=float, default=1, help="scales every number of runs")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--content", type=Path, action="append", default=[], help="a layer")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table called {min(unknown)}")
    load(*options.content)
    with ProcessPoolExecutor(options.jobs) as pool:
        runs = Runs(pool, options.jobs, tuple(options.content), options.seed, options.share)
        for name in options.tables or TABLES:
            TABLES[name](runs)
    found: Counter[str] = Counter()
    for player, batch in runs.batches.items():
        for one in batch.runs:
            if own := +Counter(faults(Batch([one]))):
                print(f"{player}, seed {one.game.seed}:", *own, one.game.error, one.mismatch)
                found += own
    return 1 if found.keys() - {"Stalemates"} else 0


if __name__ == "__main__":
    sys.exit(main())
