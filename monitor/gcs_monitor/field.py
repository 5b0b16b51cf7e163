"""The battlefield at a glance, for where there is room beside a tab."""

from __future__ import annotations

from collections.abc import Iterator

from textual.content import Content

from gcs.journal import Snapshot, UnitRecord
from gcs_monitor.ink import BAD, COOL, GOOD, LIT, MUTED, STRONG, fit, gauge, joined, line
from gcs_monitor.moment import Moment
from gcs_monitor.wording import promise


def vitals(unit: UnitRecord) -> Content:
    return line(
        fit(line((unit.name, MUTED if unit.fate else STRONG)), 19),
        " ",
        gauge(unit.hp, unit.max_hp, 10, BAD if unit.side else GOOD),
        f" {unit.hp}/{unit.max_hp}",
        ("" if unit.attack is None else f"  attack {unit.attack}", LIT),
        (f"  armor {unit.armor}" if unit.armor else "", COOL),
        (f"  {unit.fate}", BAD),
    )


def on_the_road(snapshot: Snapshot) -> Iterator[Content]:
    """Outside a battle: the hero, what the last step did, and what is on offer."""
    if out_of_battle := snapshot.out_of_battle:
        purse = (f"  {out_of_battle.gold} gold", "$primary")
        yield line(
            gauge(out_of_battle.hp, out_of_battle.max_hp, 10, GOOD),
            f" {out_of_battle.hp}/{out_of_battle.max_hp} HP",
            purse,
        )
        yield from map(line, out_of_battle.news)
        if out_of_battle.title:
            yield line((out_of_battle.title, STRONG))
        yield from (line(("· ", MUTED), option) for option in out_of_battle.options)


def glance(moment: Moment) -> Iterator[Content]:
    if moment.snapshot.out_of_battle:
        yield from on_the_road(moment.snapshot)
        return
    forecast, statuses = moment.record.forecast, moment.catalogue.statuses
    seats = {seat.hero: seat for seat in moment.snapshot.seats}
    for unit in sorted(moment.snapshot.units, key=lambda unit: unit.side):
        if unit.fate and unit.uid not in seats:
            continue
        yield vitals(unit)
        notes = [
            (f"{statuses[id].name if id in statuses else id} {stacks}", MUTED)
            for id, stacks in unit.statuses.items()
        ]
        if unit.uid in seats:
            notes.insert(0, (f"{seats[unit.uid].energy} energy", "$primary"))
        if forecast and unit.uid in forecast.intents:
            notes.insert(0, (promise(forecast.intents[unit.uid]), "$accent"))
        if notes:
            yield line("  ", joined(notes))
    if forecast:
        lethal = ("  LETHAL" * forecast.lethal, LIT)
        yield line(("Ending the turn costs ", MUTED), f"{forecast.hp_loss} HP", lethal)
