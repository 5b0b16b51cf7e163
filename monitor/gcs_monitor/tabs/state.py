"""The State tab: the hand with its checklists, the units, what is in force, and every zone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from gcs.base.phases import NONE
from gcs.journal import (
    CardRecord,
    CatalogueEntry,
    Checklist,
    LiveTrait,
    SeatRecord,
    UnitRecord,
    live_traits,
)
from gcs_monitor.arithmetic import arithmetic, source, written_at
from gcs_monitor.battlefield import out_of_battle_summary, unit_summary
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import (
    BAD,
    GOOD,
    HEADING,
    HIGHLIGHT,
    MUTED,
    SECONDARY,
    STRONG,
    check_mark,
    count,
    fit,
    joined,
    line,
)
from gcs_monitor.tab_page import Details, RowCells, TabPage

ALL: Final = "All"
_NAME: Final = 17
_CHECK_LABELS: Final = {
    "waiting": "no choice",
    "not_in_hand": "in hand",
    "resource": "can pay",
    "board_full": "has room",
    "no_actions": "can act",
    "cancelled": "not denied",
}
"""A refusal code names the failure. Beside a check mark, these name the requirement instead."""


def page(selected: SelectedRecord, view: str) -> TabPage:
    view = view if view in _PARTS else ALL
    page = TabPage("State after the command", views=(ALL, *_PARTS), view=view, details_share=40)
    if selected.snapshot.out_of_battle and view == ALL:
        page.heading(f"Now: {selected.snapshot.stage}")
        for at, text in enumerate(out_of_battle_summary(selected.snapshot)):
            page.add(("road", at), 1, text, details=partial(list, [text]))
        if selected.snapshot.phase is NONE:
            return page
        page.heading("Below is the latest battle, as it ended")
    for name, part in _PARTS.items():
        if view in (ALL, name):
            part(page, selected)
    page.start = page.rows[min(1, len(page.rows) - 1)].key
    return page


def _entry(entry: CatalogueEntry | None, *notes: str) -> Details:
    if entry:
        about = filter(None, (entry.cost and f"cost {entry.cost}", *entry.tags))
        yield line((entry.name, STRONG), "  ", joined((word, MUTED) for word in about))
        yield from map(line, (*entry.text.splitlines(), *notes))
        yield from written_at(entry.origin)


def _hand(page: TabPage, selected: SelectedRecord) -> None:
    for seat in selected.seats:
        _seat_hand(page, selected, seat)


def _seat_hand(page: TabPage, selected: SelectedRecord, seat: SeatRecord) -> None:
    title = f"Hand of {selected.names.get(seat.hero)}" if selected.snapshot.seats[1:] else "Hand"
    page.add(
        ("seat", seat.side),
        0,
        line((title, HEADING)),
        line((f"{seat.energy} {selected.snapshot.energy_name}", HIGHLIGHT)),
    )
    for id, amount in seat.resources.items():
        if not amount and page.view == ALL:
            continue  # A game has resources that most of its battles never use.
        entry = selected.catalogue.resources.get(id)
        name = fit(line((f"{entry.name if entry else id} {amount}", HIGHLIGHT)), _NAME + 2)
        text = line(name, " ", (entry.text if entry else "", MUTED))
        page.add(("resource", seat.side, id), 1, text, details=partial(_entry, entry))
    if hidden := len(seat.zones.get("hand", ())) - len(selected.checklists(seat)):
        note = f"{count(hidden, 'card')}, hidden until the duel is over"
        page.add(("hidden", seat.side), 1, line((note, MUTED)))
    for one in selected.checklists(seat):
        refusal = one.refusal
        about = (refusal.reason, BAD) if refusal else (one.text, MUTED)
        text = line(
            check_mark(not refusal), " ", fit(line(one.name), _NAME), f" {one.cost}  ", about
        )
        page.add(("hand", one.card), 1, text, details=partial(_checklist, selected, one))


def _checklist(selected: SelectedRecord, one: Checklist) -> Details:
    verdict = (" cannot be played", BAD) if one.refusal else (" can be played", GOOD)
    targets = ", ".join(selected.names.get(uid, "?") for uid in one.targets)
    yield line((one.name, STRONG), verdict, f" on {targets}" * bool(targets and not one.refusal))
    codes = {"energy": selected.snapshot.energy_name}
    labels = {**_CHECK_LABELS, **codes}
    for check in one.checks:
        if not check.passed:
            code = codes.get(check.code, check.code)
            yield RowCells(line((f"{code}: ", BAD), check.reason), source(check.origin))
    points = [
        fit(line(check_mark(check.passed), " ", labels.get(check.code, check.code)), 13)
        for check in one.checks
    ]
    for at in range(0, len(points), 4):
        yield line(*points[at : at + 4])
    yield from (line((tested, MUTED)) for check in one.checks for tested in check.conditions)
    if one.terms:
        yield line(("Cost", MUTED))
        yield from arithmetic(one.terms)
    yield from map(line, one.text.splitlines())
    for seat in selected.snapshot.seats:
        for card in seat.zones.get("hand", ()):
            if card.uid == one.card and (entry := selected.catalogue.card(card.id)):
                yield from map(line, card.changes)
                yield from written_at(entry.origin)


def _units(page: TabPage, selected: SelectedRecord) -> None:
    page.heading("Units")
    for unit in sorted(selected.snapshot.units, key=lambda unit: (unit.side, bool(unit.fate))):
        _unit(page, selected, unit)


def _unit(page: TabPage, selected: SelectedRecord, unit: UnitRecord) -> None:
    catalogue = selected.catalogue
    details = partial(_entry, catalogue.unit(unit.key))
    page.add(("unit", unit.uid), 1, unit_summary(unit), line((unit.word, MUTED)), details)
    traits = [
        (id, f" {stacks}", catalogue.statuses.get(id)) for id, stacks in unit.statuses.items()
    ]
    traits += [(id, "", catalogue.relics.get(id)) for id in unit.relics]
    traits += [(id, "", catalogue.modifiers.get(id)) for id in unit.modifiers]
    traits += [(id, f" {n}", catalogue.keywords.get(id)) for id, n in unit.keywords.items()]
    for place, (id, suffix, entry) in enumerate(traits):
        name = fit(line((f"{entry.name if entry else id}{suffix}", "$accent")), _NAME)
        text = line(name, " ", (entry.text if entry else "", MUTED))
        namesakes = sum(other == id for other, _, _ in traits[:place])
        page.add(("worn", unit.uid, id, namesakes), 2, text, details=partial(_entry, entry))


def _traits(page: TabPage, selected: SelectedRecord) -> None:
    page.heading("Triggers and hooks")
    for at, live in enumerate(live_traits(selected.catalogue, selected.snapshot)):
        trait, holder = live.trait, selected.names.get(live.holder, "")
        kind = (f"{trait.kind:<8}", HIGHLIGHT if trait.kind == "trigger" else SECONDARY)
        on = f" on {holder}" if live.source in ("status", "relic") else ""
        text = line(kind, trait.name, (f"  {live.owner}{on}", MUTED))
        page.add(("trait", at), 1, text, source(trait.origin), partial(_trait, live, holder))
    for at, waiting in enumerate(selected.snapshot.waiting):
        text = line((f"{waiting.kind:<8}", SECONDARY), f"{waiting.owner} waits for {waiting.until}")
        details = partial(written_at, waiting.origin)
        page.add(("waiting", at), 1, text, source(waiting.origin), details)
    if not page.rows[-1].depth:
        page.add("no traits", 1, line(("None is in force.", MUTED)))


def _trait(live: LiveTrait, holder: str) -> Details:
    stacks = f", {count(live.stacks, 'stack')}" if live.stacks else ""
    yield line((live.owner, STRONG), (f"  {live.source} held by {holder}{stacks}", MUTED))
    yield line(live.trait.text)
    yield line((f"{live.trait.kind} {live.trait.name}, of {live.trait.of}", MUTED))
    yield from written_at(live.trait.origin)


def _zones(page: TabPage, selected: SelectedRecord) -> None:
    seats = selected.snapshot.seats
    for seat in seats:
        page.heading(f"Zones of {selected.names.get(seat.hero)}" if len(seats) > 1 else "Zones")
        for zone in seat.zones:
            _zone(page, selected, seat, zone)


def _zone(page: TabPage, selected: SelectedRecord, seat: SeatRecord, zone: str) -> None:
    catalogue = selected.catalogue

    def name(card: CardRecord) -> str:
        return entry.name if (entry := catalogue.card(card.id)) else card.id

    cards, order = list(seat.zones[zone]), "top first" if zone == "draw" else ""
    if zone == "draw" and selected.secret_draws:
        cards.sort(key=lambda card: (name(card), card.changes, card.uid))
        order = "order hidden"
    listing = (
        ", ".join(name(one) + f" ×{one.charges}" * bool(one.charges) for one in cards),
        MUTED,
    )
    text = line(f"{zone:<10}", (f"{len(cards):>3}  ", STRONG if cards else MUTED), listing)
    aside = line((order, "$accent"))
    page.add((seat.side, zone), 1, text, aside, lambda: [line(listing[0])], folded=True)
    for card in cards:
        notes = [*card.changes, *[count(card.charges, "charge")] * bool(card.charges)]
        notes += [f"on {selected.names[card.host]}"] if card.host in selected.names else []
        text = line(name(card), (f"  {', '.join(notes)}", MUTED))
        details = partial(_entry, catalogue.card(card.id), *card.changes)
        page.add(("card", card.uid), 2, text, details=details)


_PARTS: Final[dict[str, Callable[[TabPage, SelectedRecord], None]]] = {
    "Hand": _hand,
    "Units": _units,
    "Triggers": _traits,
    "Zones": _zones,
}
