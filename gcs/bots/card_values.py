"""What a hero's belongings are worth. Cards are measured by playing them, not read."""

from __future__ import annotations

from functools import lru_cache
from statistics import fmean
from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import battle_from, state_of
from gcs.bots.base import Bot
from gcs.bots.evaluation import CARD, DECISIVE, ENERGY, Evaluator, after
from gcs.engine.setup import new_state
from gcs.engine.zones import create_card, move
from gcs.model.commands import Play
from gcs.model.content import Content
from gcs.model.entities import HAND
from gcs.model.loadout import Boost, DeckCard, Loadout, starting_loadout
from gcs.run.faces import CardFace

TRIALS: Final = 4
COMMANDS: Final = (0, 2, 5, 9)
"""How far into each trial battle the card is tried."""
X_COST: Final = 2
SPARE: Final = 0.5
"""How often there is a use for the energy that a card gives."""
LASTING: Final = 0.8
"""The chance that a battle goes on for another turn."""
DILUTED: Final = 0.5
"""How much of a discount counts. The card comes up less as the deck grows; energy does not."""


class CardValuer:
    """Weighs cards for one hero against one encounter. A pure function of those, so it is kept."""

    def __init__(self, content: Content, encounter: str, hero: str) -> None:
        spec = content.encounters[encounter]
        self._content = content
        self._rules = spec.rules
        self._weighed: dict[DeckCard, tuple[float, float]] = {}
        self._trials: list[Battle] = []
        for seed in range(TRIALS):
            loadout = starting_loadout(content.units[hero])
            battle, bot = battle_from(new_state(content, spec, seed, loadout, True)), Bot(seed)
            battle.start()
            for played in range(max(COMMANDS) + 1):
                if battle.is_over:
                    break
                if played in COMMANDS and battle.choice is None:
                    self._trials.append(battle.fork())
                battle.apply(bot.in_battle(battle.view()))

    def turn_strength(self, loadout: Loadout) -> float:
        """The HP that an average turn is worth: its energy, spent on the best of its cards."""
        rules = self._rules
        energy = rules.energy_per_turn + sum(map(_energy_a_turn, loadout.boosts))
        chance = min(1, max(rules.draw_per_turn, 1) / max(len(loadout.deck), 1))
        cards = [self._weigh(card) for card in loadout.deck]
        strength = 0.0
        for worth, cost in sorted(cards, key=lambda card: -card[0] / (card[1] or 1e-3)):
            if worth > 0:
                share = min(chance, energy / cost) if cost else chance
                strength += worth * share
                energy -= cost * share
        return strength

    def _weigh(self, kept: DeckCard) -> tuple[float, float]:
        if kept not in self._weighed:
            face = CardFace.of(self._content, kept)
            cost = X_COST if face.cost is None else face.cost
            discount = max((face.printed_cost or 0) - cost, 0)
            gains = [gain for trial in self._trials for gain in _try(trial.fork(), kept, cost)]
            self._weighed[kept] = (fmean(gains or [0]), cost + (1 - DILUTED) * discount)
        return self._weighed[kept]


def _energy_a_turn(boost: Boost) -> float:
    """Battles are short, so a boost that starts on the first turn is worth the most."""
    return boost.amount * LASTING**boost.offset * (1 - LASTING) / (1 - LASTING**boost.every)


def _try(battle: Battle, kept: DeckCard, cost: int) -> list[float]:
    """The gain from playing the card on its best target. Nothing if that ends the battle."""
    state = state_of(battle)
    seat = state.seats[0]
    card = create_card(state, seat, state.content.cards[kept.id])
    card.become(card.spec, kept.mods)
    evaluator = Evaluator(battle, 0)
    # Both sides of the comparison end the turn with no energy, since some things reward any left.
    seat.energy = 0
    before = evaluator.outlook(battle.fork())
    move(state, seat, card, HAND, overfill=True)
    seat.energy, held = cost, len(seat.hand) - 1
    gains = []
    for command in battle.legal_actions():
        if type(command) is Play and command.card == card.uid:
            twin = after(battle, command)
            left = state_of(twin).seats[0]
            extra = SPARE * ENERGY * left.energy + 2 * CARD * (len(left.hand) - held)
            gains.append(evaluator.outlook(twin) - before + extra)
    gain = max(gains, default=0)
    return [gain] if abs(gain) < DECISIVE / 2 else []


card_valuer: Final = lru_cache(maxsize=32)(CardValuer)
