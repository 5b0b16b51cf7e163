"""Games of every kind, for tests of what must hold for any content."""

import random
from functools import cache
from pathlib import Path

import pytest
from generated_content import generated_content

import gcs

ROOT = Path(__file__).parents[1]
DUELS = """
encounters:
  sorcery_duel: {ruleset: sorcery}
  standard_duel: {ruleset: standard}
"""


@cache
def content_and_id(name):
    if name.startswith("generated"):
        return generated_content(int(name.split()[1])), "fight"
    if name.endswith("_duel"):
        return gcs.loads(DUELS), name
    if name.endswith("_harvest"):
        return gcs.load(), name
    content = gcs.load(ROOT / "examples" / name, bare=True)
    return content, next(iter(content.campaigns))


RUNS = ["long_harvest", "belfry", "knucklebones", "tideline"]
EVERY_KIND = [*RUNS, "sorcery_duel", "standard_duel", *(f"generated {n}" for n in range(6))]


def mostly_long(names):
    """For a slow test. The quick tests try one run, one duel and one generated battle."""
    quick = ("long_harvest", "standard_duel", "generated 0")
    return [one if one in quick else pytest.param(one, marks=pytest.mark.long) for one in names]


def positions(name, seed, most):
    """A run that is played at random, before each command. A hero is kept from dying early."""
    run, chance = gcs.Run(*content_and_id(name), seed), random.Random(seed)
    run.start()
    for _ in range(most):
        yield run
        if run.is_over:
            return
        if name in RUNS and run.stage == "battle" and run.hp < run.max_hp / 2:
            run.battle.set_hp(run.battle.player, run.max_hp)
        legal = run.legal_actions()
        run.apply(chance.choice(legal[:-1] * 3 + legal[-1:]))
