"""Drafting by rehearsal: the decks that a decision could leave are tried against what is to come.

Weighing cards one at a time misses what they do together, and what a thicker deck costs.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from random import Random
from typing import Final

from gcs.battle.battle import Battle
from gcs.battle.loadout import Loadout
from gcs.battle.setup import new_state
from gcs.lab.bots.base import Bot
from gcs.lab.bots.judge import foe_hp, harm_done
from gcs.lab.bots.travel import DEFEAT, Prospect, prospects
from gcs.run.run import Run, RunCommand
from gcs.run.view import RunView

HEATS: Final = ((5, 8), (3, 8), (2, 12))
"""How many prospects stay in each heat, and how many more bouts each of them then fights."""
TURNS: Final = 7
MOST_COMMANDS: Final = 120
STAMINA: Final = 500
"""The hero's HP in a bout, so that a weak deck is measured too."""
STAKE: Final = 160.0
"""About the HP that a run's battles take. A deck that is a tenth safer saves a tenth of it."""
TRUST: Final = 0.5
"""Bouts are played at random, so the cards' own weights still count for this much."""
SCRATCH: Final = 5
"""Added to the HP lost in a bout, so that a deck that only blocks does not look perfect."""


@dataclass
class Form:
    """How one loadout has done, over all of its bouts."""

    bouts: int = 0
    lost: int = 0
    dealt: int = 0
    left: int = 0

    @property
    def toll(self) -> float:
        """The HP that winning would cost at this pace."""
        return (self.lost / self.bouts + SCRATCH) * (self.dealt + self.left + 1) / (self.dealt + 1)


def rehearsed_step(view: RunView, random: Random, yardstick: str) -> tuple[RunCommand, ...]:
    """The best command, and the answer to any decision that it opens."""
    sample = view.sample(random.getrandbits(48))
    commands = view.legal_actions()
    found = [one for command in commands for one in prospects(sample, command, yardstick)]
    random.shuffle(found)
    found.sort(key=lambda prospect: -prospect.worth)
    # Of the prospects that would fight alike, only the richest can win.
    field: dict[Loadout, Prospect] = {}
    for prospect in found:
        if prospect.means > DEFEAT or not field:
            field.setdefault(_dressed(prospect.carried), prospect)
    rivals = _rivals(sample)
    forms = {loadout: Form() for loadout in field}
    ranked = list(field)

    def standing(loadout: Loadout) -> float:
        prospect = field[loadout]
        return prospect.means + TRUST * prospect.strength - STAKE * log(forms[loadout].toll)

    for places, bouts in HEATS if rivals and len(field) > 1 else ():
        ranked = ranked[:places]
        for bout in range(bouts):
            # All meet the same rival on the same seed, so that less of the difference is luck.
            seed, rival = random.getrandbits(48), rivals[bout % len(rivals)]
            for loadout in ranked:
                _fight(sample, rival, seed, loadout, forms[loadout])
        ranked.sort(key=standing, reverse=True)
    return field[ranked[0]].commands


def _dressed(carried: Loadout) -> Loadout:
    deck = tuple(sorted(carried.deck))
    return carried._replace(hp=STAMINA, max_hp=STAMINA, gold=0, deck=deck)


def _rivals(run: Run) -> Sequence[str]:
    """The encounters that the act may end in, or the next act if this one is done."""
    floors = [(act, floor) for act in run._plan.campaign.acts for floor in act.floors]
    if run.floor >= len(floors):
        return ()
    pools = floors[run.floor][0].floors[-1].pools
    return [key for kind, pool in pools.items() if kind != "event" for key in pool]


def _fight(run: Run, encounter: str, seed: int, loadout: Loadout, form: Form) -> None:
    content = run.content
    battle = Battle._of(new_state(content, content.encounters[encounter], seed, loadout, True))
    view, bot = battle.view(), Bot(seed)
    battle.start()
    for _ in range(MOST_COMMANDS):
        if battle.is_over or battle.turn_number > TURNS:
            break
        battle.apply(bot.in_battle(view))
    form.bouts += 1
    form.lost += max(STAMINA - battle._state.seats[0].hero.hp, 0)
    form.dealt += harm_done(battle, 0)
    form.left += foe_hp(battle, 0)
