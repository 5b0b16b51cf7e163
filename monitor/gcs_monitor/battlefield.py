"""A short summary of the units, or of the run between battles, for the side panel."""

from __future__ import annotations

from collections.abc import Iterator

from textual.content import Content

from gcs.journal import Snapshot, UnitRecord
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import (
    BAD,
    GOOD,
    HIGHLIGHT,
    MUTED,
    SECONDARY,
    STRONG,
    fit,
    gauge,
    joined,
    line,
)
from gcs_monitor.wording import intent_text


def unit_summary(unit: UnitRecord) -> Content:
    return line(
        fit(line((unit.name, MUTED if unit.fate else STRONG)), 19),
        " ",
        gauge(unit.hp, unit.max_hp, 10, BAD if unit.side else GOOD),
        f" {unit.hp}/{unit.max_hp}",
        ("" if unit.attack is None else f"  attack {unit.attack}", HIGHLIGHT),
        (f"  armor {unit.armor}" if unit.armor else "", SECONDARY),
        (f"  place {unit.place}" if unit.place else "", MUTED),
        (f"  {unit.fate}", BAD),
    )


def out_of_battle_summary(snapshot: Snapshot) -> Iterator[Content]:
    """Outside a battle: the hero, what the last command did, and what is on offer."""
    if out_of_battle := snapshot.out_of_battle:
        gold = (f"  {out_of_battle.gold} gold", "$primary")
        yield line(
            gauge(out_of_battle.hp, out_of_battle.max_hp, 10, GOOD),
            f" {out_of_battle.hp}/{out_of_battle.max_hp} HP",
            gold,
        )
        yield from map(line, out_of_battle.news)
        if out_of_battle.title:
            yield line((out_of_battle.title, STRONG))
        yield from (line(("· ", MUTED), option) for option in out_of_battle.options)


def summary(selected: SelectedRecord) -> Iterator[Content]:
    if selected.snapshot.out_of_battle:
        yield from out_of_battle_summary(selected.snapshot)
        return
    forecast, statuses = selected.record.forecast, selected.catalogue.statuses
    seats = {seat.hero: seat for seat in selected.snapshot.seats}
    for unit in sorted(selected.snapshot.units, key=lambda unit: unit.side):
        if unit.fate and unit.uid not in seats:
            continue
        yield unit_summary(unit)
        notes = [
            (f"{statuses[id].name if id in statuses else id} {stacks}", MUTED)
            for id, stacks in unit.statuses.items()
        ]
        if unit.uid in seats:
            seat, known = seats[unit.uid], selected.catalogue.resources
            held = [f"{seat.energy} {selected.snapshot.energy_name}"]
            held += (
                f"{n} {known[id].name}" for id, n in seat.resources.items() if n and id in known
            )
            notes[:0] = ((text, "$primary") for text in held)
        if forecast and unit.uid in forecast.intents:
            notes.insert(0, (intent_text(forecast.intents[unit.uid]), "$accent"))
        if notes:
            yield line("  ", joined(notes))
    if forecast:
        lethal = ("  LETHAL" * forecast.lethal, HIGHLIGHT)
        yield line(("Ending the turn costs ", MUTED), f"{forecast.hp_loss} HP", lethal)
