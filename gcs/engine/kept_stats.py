"""A minion's damage and gains, kept as modifiers of its card under `minions_keep_stats`."""

from __future__ import annotations

from typing import Final

from gcs.model.content import Content
from gcs.model.entities import Card, Unit
from gcs.model.loadout import Mod

# A card's own values have no spaces in their names, so these cannot be taken for one.
_ATTACK: Final = "minion attack"
_HP: Final = "minion HP"
_MAX_HP: Final = "minion max HP"
_NAMES: Final = (_ATTACK, _HP, _MAX_HP)


def minion_stats(content: Content, card: Card) -> tuple[int, int] | None:
    """The attack and HP that a minion card would enter play with."""
    if (spec := content.units.get(card.spec.minion or "")) is None:
        return None
    kept = _kept(card)
    return max((spec.attack or 0) + kept.get(_ATTACK, 0), 0), max(kept.get(_HP, spec.hp[1]), 0)


def stats_to_keep(unit: Unit) -> tuple[Mod, ...]:
    """What differs from a new copy, once all hooks are gone. The HP may be 0 or less."""
    spec, max_hp = unit.spec, unit.max_hp - unit.bonus_hp
    hp = (unit.hp or -unit.overkill) - unit.bonus_hp
    mods = [Mod("add", _ATTACK, unit.grown[0], "battle")] if unit.grown[0] else []
    if ((hp, hp), max_hp) != (spec.hp, max(spec.max_hp or 0, spec.hp[1])):
        mods += [Mod("set", _HP, hp, "battle"), Mod("set", _MAX_HP, max_hp, "battle")]
    return tuple(mods)


def give_kept_stats(card: Card, unit: Unit, with_hp: bool) -> bool:
    """Move them from the card to its new minion. Returns whether there were any."""
    if not (kept := _kept(card)):
        return False
    card.become(card.spec, tuple(mod for mod in card.mods if mod.name not in _NAMES))
    gained_hp = 0
    if with_hp and _HP in kept:
        max_hp = max(kept[_MAX_HP], 0)
        gained_hp, unit.max_hp = max_hp - unit.max_hp, max_hp
        unit.hp, unit.overkill = max(kept[_HP], 0), max(-kept[_HP], 0)
    unit.grown = kept.get(_ATTACK, 0), gained_hp
    return True


def _kept(card: Card) -> dict[str, int]:
    return {mod.name: mod.amount for mod in card.mods if mod.name in _NAMES}
