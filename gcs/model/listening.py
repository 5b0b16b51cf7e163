"""What a battle listens for. The engine does no work for an event or a hook that nothing names."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

ITEMS: Final = "items"
"""The zone in which items lie. In `State.listened` once the battle has any."""
GOOD_OR_BAD: Final = "buffs and debuffs"
"""In `State.listened` once a trigger names `buffed` or `debuffed`."""
BOARD: Final = "board"
"""In `State.listened` once the battle has any minion, or any card that takes a slot."""
PRICES: Final = "prices"
"""In `State.listened` once any card may cost more than energy."""
ZONED: Final = "zoned"
"""In `State.listened` once any card's trigger or hook names a zone."""
CARD_MOVES: Final = "card moves"
"""In `State.listened` once anything hears of cards moving, or a card can leave play."""
ALLY_MOVES: Final = "ally moves"
"""In `State.listened` once the battle has an autonomous unit."""


class Hears:
    """`name in State.listened`, worked out ahead for the names that every command asks about."""

    def __init__(self, names: frozenset[str]) -> None:
        self.before_attacked: Final = "before attacked" in names
        self.attack_dealt: Final = "attack_dealt" in names
        self.attack_taken: Final = "attack_taken" in names
        self.damage_taken: Final = "damage_taken" in names
        self.hp_lost: Final = "hp_lost" in names
        self.before_damaged: Final = "before damaged" in names
        self.attacked: Final = "attacked" in names
        self.damaged: Final = "damaged" in names
        self.armor_gained: Final = "armor_gained" in names
        self.before_armor_gained: Final = "before armor_gained" in names
        self.card_played: Final = "card_played" in names
        self.before_card_played: Final = "before card_played" in names
        self.x_value: Final = "x_value" in names
        self.card_cost: Final = "card_cost" in names
        self.max_hp: Final = "max_hp" in names
        self.hand_max: Final = "hand_max" in names
        self.can_act: Final = "can_act" in names
        self.can_draw: Final = "can_draw" in names
        self.can_be_targeted: Final = "can_be_targeted" in names
        self.hand_discard: Final = "hand_discard" in names
        self.draw_count: Final = "draw_count" in names
        self.energy_gained: Final = "energy_gained" in names
        self.energy_reset: Final = "energy_reset" in names
        self.turn_start: Final = "turn_start" in names
        self.turn_end: Final = "turn_end" in names
        self.decay_turn_start: Final = "decay turn_start" in names
        self.decay_turn_end: Final = "decay turn_end" in names
        self.decay_round_end: Final = "decay round_end" in names
        self.good_or_bad: Final = GOOD_OR_BAD in names
        self.board: Final = BOARD in names
        self.prices: Final = PRICES in names
        self.zoned: Final = ZONED in names
        self.card_moves: Final = CARD_MOVES in names
        self.ally_moves: Final = ALLY_MOVES in names
        self.items: Final = ITEMS in names
        self.changes_checklist: bool | None = None
        """The play checklist's cache: whether any of the names can change one of its checks."""


hears_of: Final = lru_cache(maxsize=1024)(Hears)
