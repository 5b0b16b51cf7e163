"""Play the bundled run with every bot and reward policy, and print the tables of docs/balance.md.

python benchmarks/balance.py [--jobs N] [--share FRACTION] [--seed N] [--content PATH]

The exit status is 1 after an exception, a cut chain, a stalemate or a wrong forecast.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import gcs
from gcs.api.run_view import RunView
from gcs.bots import BOTS
from gcs.bots.between_battles import best_run_command
from gcs.bots.greedy import GreedyBot
from gcs.lab.estimates import ONE, Estimate, Moments, proportion
from gcs.lab.fights import ERROR, STALEMATE, WON, Fight
from gcs.lab.games import Match, PlayedGame, play
from gcs.lab.watchers import Counts, StatsWatcher
from gcs.model.commands import RunCommand, TakeReward

CAMPAIGN = "long_harvest"
FIRST_FIGHT = "threshing_field"
HEROES = ("reaper", "lamplighter")
KINDS = ("card", "energy", "discount")
RUNS = {"random": 1000, "greedy": 200, "search": 50}
"""For each hero."""
POLICY_RUNS = {"always": 60, "never": 200}
"""More where the difference is smaller."""
DEADLIEST = 3


class Picky(GreedyBot):
    """Plays as `greedy`, but takes only some kinds of reward."""

    def __init__(self, kinds: set[str], seed: int) -> None:
        super().__init__(seed)
        self._kinds = kinds

    def between_battles(self, view: RunView) -> RunCommand:
        # Asking `greedy` first keeps the two runs the same until they must differ.
        wish = super().between_battles(view)
        if not isinstance(wish, TakeReward) or wish.kind in self._kinds:
            return wish
        allowed = [one for one in view.legal_actions() if one.kind in self._kinds]
        return best_run_command(
            view, self.random, self._preferences, allowed or [TakeReward("skip")]
        )


POLICIES = {
    **{f"always {kind}": partial(Picky, {kind}) for kind in KINDS},
    **{f"never {kind}": partial(Picky, {*KINDS, "skip"} - {kind}) for kind in KINDS},
}


class Batch(NamedTuple):
    games: list[PlayedGame]
    counts: Counts

    @property
    def wins(self) -> list[int]:
        return [int(game.result == WON) for game in self.games]

    def fights(self, encounter: str) -> list[list[Fight]]:
        """A list for each run that met the encounter."""
        met = ([one for one in game.fights if one.encounter == encounter] for game in self.games)
        return [fights for fights in met if fights]

    def toll(self, encounter: str) -> tuple[int, int]:
        """The runs that the encounter ended, and the runs that met it."""
        met = self.fights(encounter)
        return sum(fights[-1].result != WON for fights in met), len(met)


Batches = dict[tuple[str, str], Batch]
"""By player and hero."""

load = cache(gcs.load)


def play_one(
    layers: tuple[Path, ...], player: str, hero: str, seed: int
) -> tuple[PlayedGame, Counts]:
    counts: Counts = Counter()
    match = Match(CAMPAIGN, {**BOTS, **POLICIES}[player], hero=hero)
    observer = StatsWatcher(counts, audit=True) if player in RUNS else None
    return play(load(*layers), match, seed, observer), counts


def measure(layers: tuple[Path, ...], first: int, share: float, jobs: int) -> Batches:
    sizes = RUNS | {name: POLICY_RUNS[name.split()[0]] for name in POLICIES}
    batches: Batches = {}
    with ProcessPoolExecutor(jobs) as pool:
        for player, size in sizes.items():
            for hero in HEROES:
                seeds = range(first, first + max(round(size * share), 2))
                games, counts = zip(
                    *pool.map(partial(play_one, layers, player, hero), seeds), strict=True
                )
                batch = batches[player, hero] = Batch(list(games), sum(counts, Counter()))
                print(f"{player}, {hero}: won {sum(batch.wins)} of {len(seeds)}", file=sys.stderr)
    return batches


def rate(hits: int, trials: int) -> str:
    if not trials:
        return "not met"
    value, low, high = (100 * one for one in proportion(hits, trials))
    return f"{value:.1f}% ({low:.1f} to {high:.1f}), {hits}/{trials}"


def signed(estimate: Estimate) -> str:
    value, low, high = (round(100 * one) for one in estimate)
    return f"{value:+} ({low:+} to {high:+})"


def gap(first: Batch, second: Batch) -> str:
    """The first's win rate less the second's, on the seeds that both played."""
    size = min(len(first.games), len(second.games))
    moments = Moments()
    moments.add({ONE: [1] * size, "first": first.wins[:size], "second": second.wins[:size]})
    return signed(moments.estimate(("first", ONE), ("second", ONE)))


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"## {title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


def by_hero(label: str, cell: Callable[[str], object]) -> list[object]:
    return [label, *map(cell, HEROES)]


def print_wins(batches: Batches) -> None:
    def wins(bot: str, hero: str) -> str:
        return rate(sum(batches[bot, hero].wins), len(batches[bot, hero].games))

    rows = [by_hero(f"`{bot}`", partial(wins, bot)) for bot in reversed(RUNS)]
    lead = by_hero(
        "`search` less `greedy`, points",
        lambda hero: gap(batches["search", hero], batches["greedy", hero]),
    )
    table("Runs won", ["Bot", *HEROES], [*rows, lead])


def print_encounters(batches: Batches, content: gcs.Content) -> None:
    def first_fight(bot: str, hero: str) -> str:
        fights = [met[0] for met in batches[bot, hero].fights(FIRST_FIGHT)]
        lost = [fight.hp_lost for fight in fights]
        won = sum(fight.result == WON for fight in fights)
        return f"won {won}/{len(fights)}; lost {fmean(lost):.1f} HP, at worst {max(lost)}"

    rows = [by_hero(f"`{bot}`", partial(first_fight, bot)) for bot in RUNS]
    table("The first fight", ["Bot", *HEROES], rows)

    def tagged(tag: str) -> list[str]:
        return [id for id, one in content.encounters.items() if tag in one.definition.tags]

    def toll(bot: str, encounter: str, hero: str) -> str:
        return rate(*batches[bot, hero].toll(encounter))

    def deadliest(bot: str, place: int, hero: str) -> str:
        batch = batches[bot, hero]
        id = sorted(tagged("battle"), key=lambda id: -proportion(*batch.toll(id)).value)[place]
        return f"`{id}` {toll(bot, id, hero)}" if batch.toll(id)[0] else "no other ended a run"

    thinking = ("greedy", "search")
    rows = [
        by_hero(f"`{bot}`", partial(deadliest, bot, place))
        for bot in thinking
        for place in range(DEADLIEST)
    ]
    table("The deadliest ordinary encounters", ["Bot", *HEROES], rows)
    rows = [
        by_hero(f"`{id}`", partial(toll, "greedy", id)) for id in tagged("elite") + tagged("boss")
    ]
    table("Elites and bosses, against `greedy`", ["Encounter", *HEROES], rows)


def print_rewards(batches: Batches) -> None:
    def mix(hero: str) -> str:
        taken = {kind: batches["greedy", hero].counts["reward", kind, ""] for kind in KINDS}
        total = sum(taken.values()) + batches["greedy", hero].counts["reward", "skip", ""]
        return ", ".join(f"{kind} {count / total:.0%}" for kind, count in taken.items())

    def against_mix(policy: str, hero: str) -> str:
        batch = batches[policy, hero]
        return f"{gap(batch, batches['greedy', hero])}, won {sum(batch.wins)}/{len(batch.games)}"

    rows = [by_hero(policy, partial(against_mix, policy)) for policy in POLICIES]
    table("Rewards", ["Policy", *HEROES], [by_hero("the mix takes", mix), *rows])


def print_soundness(batches: Batches) -> bool:
    rows, sound = [], True
    for bot in RUNS:
        games = [game for hero in HEROES for game in batches[bot, hero].games]
        counts = sum((batches[bot, hero].counts for hero in HEROES), Counter())
        faults = [
            sum(game.result == ERROR for game in games),
            sum(fight.chains_cut for game in games for fight in game.fights),
            sum(game.result == STALEMATE for game in games),
            counts["forecast", "wrong", ""],
        ]
        sound &= not any(faults)
        seen = [f"{counts['forecast', kind, '']:,}" for kind in ("checked", "conditional")]
        rows.append([f"`{bot}`", f"{len(games):,}", *faults, *seen])
    faults = ["Exceptions", "Cut chains", "Stalemates", "Wrong forecasts"]
    table("Soundness", ["Bot", "Runs", *faults, "Checked", "Conditional"], rows)
    for (player, hero), batch in batches.items():
        for game in batch.games:
            if game.result in (ERROR, STALEMATE):
                sound = False
                print(f"{player}, {hero}, seed {game.seed}: {game.error or game.result}")
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jobs", type=int, default=2, help="how many processes")
    parser.add_argument("--share", type=float, default=1, help="scales every number of runs")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--content", type=Path, action="append", default=[], help="a layer")
    options = parser.parse_args()
    layers = tuple(options.content)
    content = load(*layers)
    batches = measure(layers, options.seed, options.share, options.jobs)
    print_wins(batches)
    print_encounters(batches, content)
    print_rewards(batches)
    return 0 if print_soundness(batches) else 1


if __name__ == "__main__":
    sys.exit(main())
