"""Values cards and decks in HP, by playing each card in trial battles."""

from __future__ import annotations

from functools import lru_cache
from math import fsum
from random import Random
from statistics import fmean
from typing import Final

from gcs.bots.evaluation import CARD_VALUE, ENERGY_VALUE, WIN_SCORE, Evaluator, fork_after
from gcs.bots.random_play import random_command
from gcs.engine.actions import carry_out, legal_actions
from gcs.engine.outcome import is_over
from gcs.engine.setup import new_state
from gcs.engine.turns import start
from gcs.engine.zones import create_card, move
from gcs.model.commands import Play
from gcs.model.content import Content
from gcs.model.entities import HAND
from gcs.model.loadout import Boost, DeckCard, Loadout, starting_loadout
from gcs.model.state import State
from gcs.run.faces import CardFace

TRIALS: Final = 4
TRIAL_DEPTHS: Final = (0, 2, 5, 9)
"""After how many commands of each trial battle a card is tried."""
X_COST: Final = 2
ENERGY_USE_CHANCE: Final = 0.5
"""The chance that the energy which a card gives can be spent."""
NEXT_TURN_CHANCE: Final = 0.8
"""The chance that a battle goes on for another turn."""
DISCOUNT_SHARE: Final = 0.5
"""The share of a discount that counts, since a card is drawn less often as the deck grows."""


class CardValuer:
    """Values cards for one hero in one encounter. It depends on nothing else, so it is cached."""

    def __init__(self, content: Content, encounter: str, hero: str) -> None:
        spec = content.encounters[encounter]
        self._content = content
        self._rules = spec.rules
        self._cache: dict[DeckCard, tuple[float, float]] = {}
        self._trials: list[State] = []
        for seed in range(TRIALS):
            loadout = starting_loadout(content.units[hero])
            state, roll = new_state(content, spec, seed, loadout, True), Random(seed).random
            start(state)
            for played in range(max(TRIAL_DEPTHS) + 1):
                if is_over(state):
                    break
                if played in TRIAL_DEPTHS and state.choice is None:
                    self._trials.append(state.fork())
                carry_out(state, random_command(legal_actions(state), roll))

    def turn_value(self, loadout: Loadout) -> float:
        """The HP that an average turn is worth: its energy, spent on the best of its cards."""
        rules = self._rules
        energy = rules.energy_per_turn + fsum(map(_energy_per_turn, loadout.boosts))
        chance = min(1, max(rules.draw_per_turn, 1) / max(len(loadout.deck), 1))
        cards = [self._value_and_cost(card) for card in loadout.deck]
        total = 0.0
        for value, cost in sorted(cards, key=lambda card: -card[0] / (card[1] or 1e-3)):
            if value > 0:
                share = min(chance, energy / cost) if cost else chance
                total += value * share
                energy -= cost * share
        return total

    def _value_and_cost(self, deck_card: DeckCard) -> tuple[float, float]:
        if deck_card not in self._cache:
            face = CardFace.of(self._content, deck_card)
            cost = X_COST if face.cost is None else face.cost
            discount = max((face.printed_cost or 0) - cost, 0)
            gains = [
                gain
                for trial in self._trials
                for gain in _gain_from_playing(trial.fork(), deck_card, cost)
            ]
            self._cache[deck_card] = (fmean(gains or [0]), cost + (1 - DISCOUNT_SHARE) * discount)
        return self._cache[deck_card]


def _energy_per_turn(boost: Boost) -> float:
    """Battles are short, so a boost that starts on the first turn is worth the most."""
    return (
        boost.amount
        * NEXT_TURN_CHANCE**boost.offset
        * (1 - NEXT_TURN_CHANCE)
        / (1 - NEXT_TURN_CHANCE**boost.every)
    )


def _gain_from_playing(state: State, deck_card: DeckCard, cost: int) -> list[float]:
    """The gain from playing the card on its best target. Empty if that ends the battle."""
    seat = state.seats[0]
    card = create_card(state, seat, state.content.cards[deck_card.id])
    card.become(card.spec, deck_card.mods)
    evaluator = Evaluator(state, 0)
    # Both positions end the turn with no energy, because some effects reward unspent energy.
    seat.energy = 0
    before = evaluator.score_after_turn(state.fork())
    move(state, seat, card, HAND, overfill=True)
    seat.energy, held = cost, len(seat.hand) - 1
    gains = []
    for command in legal_actions(state):
        if type(command) is Play and command.card == card.uid:
            fork = fork_after(state, command)
            left = fork.seats[0]
            extra = ENERGY_USE_CHANCE * ENERGY_VALUE * left.energy + 2 * CARD_VALUE * (
                len(left.hand) - held
            )
            gains.append(evaluator.score_after_turn(fork) - before + extra)
    gain = max(gains, default=0)
    return [gain] if abs(gain) < WIN_SCORE / 2 else []


card_valuer: Final = lru_cache(maxsize=32)(CardValuer)
