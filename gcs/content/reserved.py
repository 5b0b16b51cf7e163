"""The words that an author's own names may not hide.

Never add to these sets. A name that gcs adds later gives way to an author's, so that it breaks no
content.
"""

from typing import Final

_FIRST_NAMES: Final = """
    self player hero foe_hero enemies foes allies team everyone turn phase energy gold hand_max hand
    draw_pile discard_pile exhaust_pile in_play deck pool this_turn this_battle minions foe_minions
    all_minions room graveyard ritual equipment target target_card this x stacks event it
    last_move repeats"""

NOT_FOR_RESULTS: Final = frozenset(_FIRST_NAMES.split())
"""Where one of these is in scope, `as` cannot take it."""

_NAMES: Final = """
    card subject other status option element item n floor act stop encounter items last_played
    opponent phases forecast relics modifiers stage options true false min max abs roll count random
    hp cost resolving aside"""
_STEPS: Final = """
    attack damage lose_hp heal armor max_hp apply remove gain_relic lose_relic gain_item lose_item
    draw reshuffle add_card discard exhaust move_card copy play replay choose upgrade transform
    modify summon destroy flee follow replan move_unit choose_unit field charge grow silence if
    repeat for_each delay choose_one cancel signal end_turn extra_turn fight to as do then else"""
_EVENTS: Final = """
    battle_start turn_start turn_end battle_won card_played card_drawn card_dealt card_discarded
    card_exhausted card_created card_moved card_upgraded left_play shuffled attacks attacked damaged
    healed armor_gained armor_broken status_gained status_lost buffed debuffed summoned moved died
    fled energy_gained energy_spent gold_gained gold_spent hp_spent item_used obtained removed
    card_obtained card_removed relic_obtained item_obtained run_started act_started stop_entered
    bought rested reward_taken"""
_HOOKS: Final = """
    attack_dealt attack_taken damage_taken hp_lost healing armor_lost stacks_gained stacks_decayed
    card_cost hp_cost gold_cost draw_count actions ability_cost price cards_offered relics_dropped
    item_chance x_value
    item_slots can_attack can_be_attacked can_use can_play can_draw can_act can_be_targeted
    can_choose armor_reset energy_reset hand_discard unplayable"""

BUILT_IN_WORDS: Final = {
    **dict.fromkeys(_HOOKS.split(), "hook"),
    **dict.fromkeys(_EVENTS.split(), "event"),
    **dict.fromkeys((_FIRST_NAMES + _NAMES).split(), "name"),
    **dict.fromkeys(_STEPS.split(), "step"),
}
"""No keyword, resource or zone may have or make one of these. Each is given with what it is."""
