"""How costs grow for ten times the turns, summons or inherited triggers. Exits 1 past 12-fold.

    python benchmarks/growth.py

Each case loads its content, plays it with a journal, observes after every command as a front end
does, and resumes the journal. Time is the median CPU time. Ten small runs and one large take turns,
so that a busy machine weighs on both alike. Memory is the peak that `tracemalloc` sees.
"""

import sys
import tempfile
import tracemalloc
from pathlib import Path
from statistics import median
from time import process_time

import gcs
from gcs.journal import Session

LIMIT, RUNS = 12, 5
ENCOUNTER = """
cards: {c: {cost: 0, do: [armor: 1]}}
encounters: {e: {player: {hp: 1000000, deck: [c]}, enemies: [%s]}}
"""
MINION = """
units:
  z:
    hp: [1, 2]
    required: false
    moves: {m: [lose_hp: 2]}
    triggers: [{when: turn_start, limit: 1, do: [armor: 1]}]
"""


def turns(count):
    moves = "{a: [attack: 'roll(1, 3)'], b: [{delay: 1, do: [armor: 'roll(1, 3)']}]}"
    return ENCOUNTER % f"{{hp: 9, order: random, moves: {moves}}}", count


def summons(count):
    return ENCOUNTER % "{hp: 9, moves: {m: [summon: z]}}" + MINION, count


def inherited_triggers(count):
    """So many units, each of which inherits so many triggers."""
    lines = ["units:", "  base:", "    hp: 9", "    triggers:"]
    lines += [f"    - {{when: damaged, do: [armor: {number}]}}" for number in range(count)]
    lines += [f"  u{number}: {{unit: base}}" for number in range(count)]
    return ENCOUNTER % "u1" + "\n".join(lines), 1


def inherited_moves(count):
    lines = ["units:", "  base:", "    hp: 9", "    moves:"]
    lines += [f"      m{number}: [armor: {number}]" for number in range(count)]
    lines += [f"  u{number}: {{unit: base}}" for number in range(count)]
    return ENCOUNTER % "u1" + "\n".join(lines), 1


def play(text, rounds):
    """Returns the journal's size."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.jsonl")
        with Session.journalled(gcs.Run(gcs.loads(text, bare=True), "e", 1), path) as session:
            for _ in range(rounds):
                session.send(gcs.EndTurn())
                session.run.observe()
        Session.resume(path).close()
        return path.stat().st_size


def seconds(case, repeats):
    start = process_time()
    for _ in range(repeats):
        play(*case)
    return (process_time() - start) / repeats


def megabytes(case):
    """The peak of memory, and the journal's size."""
    tracemalloc.start()
    size = play(*case)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6, size / 1e6


def main():
    print("| | Time, s | Memory, MB | Journal, MB |\n|---|--:|--:|--:|")
    worst = 0
    for make, count in (
        (turns, 50),
        (summons, 50),
        (inherited_triggers, 40),
        (inherited_moves, 40),
    ):
        cases = make(count), make(10 * count)
        play(*cases[0])  # Imports and caches are no part of the growth.
        times = [(seconds(cases[0], 10), seconds(cases[1], 1)) for _ in range(RUNS)]
        small, large = (
            (median(one[size] for one in times), *megabytes(cases[size])) for size in (0, 1)
        )
        pairs = list(zip(small, large, strict=True))
        cells = " | ".join(f"{one:.2f} → {ten:.2f} (×{ten / one:.1f})" for one, ten in pairs)
        print(f"| {count} → {10 * count} {make.__name__.replace('_', ' ')} | {cells} |")
        worst = max(worst, *(ten / one for one, ten in pairs))
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
