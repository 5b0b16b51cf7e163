"""A unit's numbers, and hooks on them as a card prints those: "+2/+2", "Doubles attack and HP"."""

from __future__ import annotations

from typing import Final

from gcs.content.definitions.traits import HookDef
from gcs.model.specs import UnitSpec
from gcs.text import amounts
from gcs.text.grammar import join_words
from gcs.text.syntax import without_sign
from gcs.text.writer import Writer

BOTH: Final = "attack and HP"
"""Stands for an `attack` hook and a `max_hp` hook that are worded as one."""
STATS: Final = {"attack": "attack", "max_hp": "HP", BOTH: BOTH}


def hp_range(unit: UnitSpec) -> str:
    return "–".join(dict.fromkeys(map(str, unit.hp)))


def _only(hook: HookDef) -> str:
    """Its one operation, if it has just one."""
    used = [op for op in ("add", "multiply", "at_most", "at_least") if getattr(hook, op)]
    return used[0] if len(used) == 1 else ""


def are_a_pair(writer: Writer, attack: HookDef, hp: HookDef) -> bool:
    tests = {hook.condition.source if hook.condition else "" for hook in (attack, hp)}
    if attack.of != hp.of or len(tests) > 1 or _only(attack) != _only(hp):
        return False
    if attack.add and hp.add and _only(hp):
        return None not in (
            writer.constant_value(attack.add.tree),
            writer.constant_value(hp.add.tree),
        )
    if attack.multiply and hp.multiply and _only(hp):
        return attack.multiply.source == hp.multiply.source
    return False


def bonus(writer: Writer, name: str, hook: HookDef, hp: HookDef | None) -> str:
    """Such as "+2/+2" or "-1 attack"; or nothing, if it does more than add a figure."""
    if hook.add is None or _only(hook) != "add":
        return ""
    signed = []
    for add in (hook.add, *([hp.add] if hp and hp.add else [])):
        size, negative = without_sign(add.tree, writer.perspective.numbers)
        figure, tail = amounts.quantity(writer, size, exact=True)
        if not figure:
            return ""
        signed.append("+-"[negative] + figure)
    return "/".join(signed) if hp else join_words(signed[0], STATS[name]) + tail
