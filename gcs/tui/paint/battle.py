"""The battle screen, laid out for a small terminal or a large one."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.base.words import Words
from gcs.observation.labels import enemy_labels
from gcs.observation.values import (
    ObservedBattle,
    ObservedSeat,
)
from gcs.run.faces import Badge
from gcs.terminal import reworded
from gcs.text.intents import intent_arithmetic
from gcs.text.ledger import ledger_items
from gcs.tui.canvas import HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint import bars, cards, gauges, holdings
from gcs.tui.paint.field import paint_field
from gcs.tui.paint.focus import Focus, urgent_caption
from gcs.tui.paint.gutters import GUTTER, PILES, paint_gutters, pile_sizes
from gcs.tui.paint.layout import BLANK, clip, is_large, join, wrap

_BAND: Final = 6


class BattleDisplay(NamedTuple):
    """A battle as it is drawn. During an animation it is behind the real one."""

    battle: ObservedBattle
    words: Words
    floor: int
    status: str
    """Whose turn it is, or how the battle ended, in words."""
    log: tuple[str, ...]
    """The latest lines."""


def paint_battle(canvas: Canvas, shown: BattleDisplay, focus: Focus) -> None:
    battle, large = shown.battle, is_large(canvas)
    facts = f"Floor {shown.floor}", f"Turn {battle.turn}", shown.status
    bars.header(canvas, "Battle", battle.name, *facts)
    columns, rows = canvas.width, canvas.height
    if large:
        tall = 14 if rows >= 38 else 12
        hand = Region(GUTTER, rows - 1 - tall, columns - 2 * GUTTER, tall)
        band = hand.y - _BAND
        _panels(canvas, Region(0, band, columns, _BAND), shown, focus)
        paint_gutters(canvas, hand, battle)
    else:
        tall = min(12, 8 + (rows - 24) // 2)
        hand = Region(0, rows - 1 - tall, columns, tall)
        band = hand.y - 3
        _strip(canvas, band, shown, focus)
    if holdings.needs_own_row(battle.own) or (large and _has_labels(battle.own)):
        band -= 1
        canvas.fill(Region(0, band, columns, 1), "panel")
        row = holdings.labels(battle.own, focus, columns)
        holdings.paint_labels(canvas, 1 + large, band, row, columns)
    paint_field(canvas, Region(0, 1, columns, band - 2), battle, focus)
    caption = reworded(_caption(shown, focus), shown.words)
    is_quiet = not (caption or focus.is_animating)
    if large:
        for y, line in enumerate(wrap(_rule(battle), columns - 44, 2), 1):
            canvas.centre(canvas.area, y, line, Hotspot("rule"))
    elif battle.rules and is_quiet:
        canvas.centre(canvas.area, band - 1, _rule(battle), Hotspot("rule"))
    if is_quiet and battle.turn == 1 and (large or not battle.rules):
        caption = Content.styled(battle.description, "muted italic")
    canvas.centre(canvas.area, band - 1, caption)
    held = cards.held_cards(battle)
    cards.paint_hand(canvas, hand, held, focus)
    if focus.is_animating and not held and not large:
        # A small screen has no log panel, so the enemy's turn is told where the hand was.
        for y, text in enumerate(shown.log, hand.y + 1):
            style = "text" if y == hand.y + len(shown.log) else "muted"
            canvas.centre(hand, y, Content.styled(text, style))
    if not large:
        _whole_rule(canvas, hand.y - 3, battle, focus)
    _floating(canvas, battle, focus)
    if focus.drag and focus.card is not None:
        _drag_trail(canvas, hand, focus.card, focus.drag, held[focus.card].name)


def _whole_rule(canvas: Canvas, top: int, battle: ObservedBattle, focus: Focus) -> None:
    """A crowd leaves little room for rules, so pointing at a unit shows its own in the strip."""
    units = (*battle.enemies, *battle.own.minions)
    unit = next((one for one in units if one.uid == focus.pointed), None)
    if unit and unit.text and len(units) > 1 and focus.card is None and not focus.verb:
        text = Content.assemble((f"{unit.name}  ", "heading bold"), unit.text)
        lines = wrap(text, canvas.width - 2, 3)
        canvas.fill(Region(0, top, canvas.width, len(lines)), "highlight")
        for y, line in enumerate(lines, top):
            canvas.write(1, y, line)


def _has_labels(seat: ObservedSeat) -> bool:
    return bool(seat.items or seat.extra_turns)


def _caption(shown: BattleDisplay, focus: Focus) -> Content:
    """The one line under the field: whatever most needs saying."""
    battle = shown.battle
    if focus.is_animating and not focus.notice:
        return Content(shown.log[-1]) if shown.log and battle.own.hand else BLANK
    if urgent := urgent_caption(battle, focus) or holdings.item_caption(battle.own, focus):
        return urgent
    if focus.card is not None and (card := battle.own.hand[focus.card]).refusal:
        return Content.styled(card.refusal, "danger")
    # The hero and the cards in play are not on the field, where the aim is otherwise marked.
    names = {battle.own.hero.uid: battle.own.hero.name, **beside_hero(battle)}
    if focus.aim in names:
        return Content.styled(f"► {names[focus.aim]} ◄", "accent bold")
    if focus.tip:
        return Content.assemble((" Tip ", "background on good bold"), (f" {focus.tip}", "good"))
    for unit in (*battle.enemies, *battle.own.minions):
        if unit.uid == (focus.aim or focus.pointed) and unit.intent:
            said = "; ".join((*intent_arithmetic(unit.intent, unit.uid), *unit.intent_effects))
            heading = f"{unit.name} · {unit.intent.name}"
            return Content.assemble((heading, "heading"), (said and f": {said}", "muted"))
    return BLANK


def _rule(battle: ObservedBattle) -> Content:
    if not battle.rules:
        return BLANK
    return Content.assemble(("Here: ", "secondary bold"), (battle.rules, "secondary"))


def _energy(seat: ObservedSeat) -> Content:
    count = (f"{seat.energy}/{seat.energy_per_turn}", "accent bold")
    if max(seat.energy, seat.energy_per_turn) > 6:
        return Content.assemble(("● ", "accent"), count)
    spent = "○" * (seat.energy_per_turn - seat.energy)
    return Content.assemble(("●" * seat.energy, "accent"), (spent + " ", "muted"), count)


def beside_hero(battle: ObservedBattle) -> dict[int, str]:
    """The label, by `uid`, of each card in play that is shown among the hero's statuses."""
    return {
        card.uid: card.name + f" ×{card.charges}" * bool(card.charges and card.type != "trap")
        for card in cards.slotted_cards(battle.own)
    }


def _worn(battle: ObservedBattle) -> tuple[Badge, ...]:
    in_play = (Badge("", name, "power", 0, "") for name in beside_hero(battle).values())
    return (*battle.own.hero.statuses, *in_play)


def _strip(canvas: Canvas, y: int, shown: BattleDisplay, focus: Focus) -> None:
    """The hero, the piles and the forecast in three rows."""
    battle, columns = shown.battle, canvas.width
    hero = battle.own.hero
    canvas.fill(Region(0, y, columns, 3), "panel")
    piles = [
        Content.assemble((f"{name} ", "muted"), str(size))
        for name, size in zip(PILES, pile_sizes(battle.own), strict=True)
    ]
    right = x = columns - 1 - join(piles, "  ").cell_length
    for index, pile in enumerate(piles):
        x = canvas.write(x, y, pile, Hotspot("pile", index)) + 2
    energy = _energy(battle.own)
    change = focus.change_to(hero.uid)
    health = gauges.named_health(hero, change, min(43, right - energy.cell_length - 6), shown.words)
    x = canvas.write(1, y, health, Hotspot("unit", hero.uid))
    canvas.write(x + 2, y, energy)

    worn = _worn(battle)
    row = [] if holdings.needs_own_row(battle.own) else holdings.labels(battle.own, focus, 44)
    free = columns - holdings.width(row)
    holdings.paint_labels(canvas, free + 1, y + 1, row, columns)
    lines, _ = gauges.badges(worn, free - 2, 1)
    x = canvas.write(1, y + 1, lines[0], Hotspot("unit", hero.uid)) + 2 if lines else 1
    for line in gauges.relic_rows(hero.relics, free - x - 1, int(free - x > 8)):
        x = canvas.write(x, y + 1, line, Hotspot("key", gauges.RELICS_KEY)) + 3
    if shown.log and not (focus.is_animating or row) and columns - x > 24:
        line = clip(Content.styled(shown.log[-1], "muted italic"), columns - x - 1)
        canvas.write(columns - 1 - line.cell_length, y + 1, line, Hotspot("key", "l"))

    if battle.forecast:
        room = columns // 2 if focus.preview else columns - 2
        line = gauges.if_turn_ends(battle.forecast, room, shown.words)
        x = canvas.write(1, y + 2, line, Hotspot("forecast"))
        if focus.preview:
            line = gauges.if_played(focus.preview, columns - x - 3, shown.words)
            canvas.write(columns - 1 - line.cell_length, y + 2, line)


def _panels(canvas: Canvas, area: Region, shown: BattleDisplay, focus: Focus) -> None:
    battle, third = shown.battle, area.width // 3
    hero, forecast, words = battle.own.hero, battle.forecast, shown.words
    lines = forecast.ledger if forecast else ()
    items = tuple(map(words, ledger_items(lines, enemy_labels(battle))))
    y = area.y
    canvas.blit(0, y, _hero_frame(third, hero.uid, hero.name, _worn(battle), hero.relics))
    x = canvas.put(2, y + 1, gauges.health_label(words), "muted")
    canvas.write(x, y + 1, gauges.health(hero, focus.change_to(hero.uid), third - 2 - x, "good"))

    is_fatal = forecast is not None and (forecast.outcome == "lost" or bool(forecast.revives))
    canvas.blit(third, y, _ledger_frame(third, items, is_fatal))
    if forecast:
        canvas.write(third + 2, y + 1, gauges.if_turn_ends(forecast, third - 4, words))
        canvas.mark(Region(third, y, third, _BAND), Hotspot("forecast"))
    if focus.preview:
        canvas.write(third + 2, y + 4, gauges.if_played(focus.preview, third - 4, words))

    canvas.blit(2 * third, y, _log_panel(area.width - 2 * third, shown.log))


@lru_cache(16)
def _hero_frame(
    columns: int, uid: int, name: str, worn: tuple[Badge, ...], held: tuple[Badge, ...]
) -> Canvas:
    """All but the health, which changes far more often."""
    canvas = Canvas(columns, _BAND)
    inside = canvas.box(canvas.area, "border", "panel", title=Content.styled(name, "heading bold"))
    statuses, _ = gauges.badges(worn, inside.width, 3 - bool(held))
    relics = gauges.relic_rows(held, inside.width, 3 - len(statuses))
    for y, line in (*enumerate(statuses, 2), *enumerate(relics, 5 - len(relics))):
        canvas.write(2, y, line)
    canvas.mark(canvas.area, Hotspot("unit", uid))
    canvas.mark(
        Region(2, 5 - len(relics), inside.width, len(relics)), Hotspot("key", gauges.RELICS_KEY)
    )
    return canvas


@lru_cache(32)
def _ledger_frame(columns: int, items: tuple[str, ...], is_fatal: bool) -> Canvas:
    canvas, title = Canvas(columns, _BAND), Content.styled("Forecast", "heading bold")
    edge, edges = ("danger", HEAVY) if is_fatal else ("border", ROUND)
    inside = canvas.box(canvas.area, edge, "panel", edges, title)
    ledger = join((Content.styled(item, "muted") for item in items), " · ")
    for y, line in enumerate(wrap(ledger, inside.width, 2), 2):
        canvas.write(2, y, line)
    return canvas


@lru_cache(4)
def _log_panel(columns: int, log: tuple[str, ...]) -> Canvas:
    canvas, inside = Canvas(columns, _BAND), Region(2, 1, columns - 4, _BAND - 2)
    canvas.blit(0, 0, _log_frame(columns))
    styles = ["muted"] * (len(log) - 1) + [""] * bool(log)
    rows = [row for line in zip(log, styles, strict=True) for row in _log_rows(*line, inside.width)]
    for y, row in enumerate(rows[-inside.height :], 1):
        canvas.write(2, y, row)
    canvas.mark(canvas.area, Hotspot("key", "l"))
    return canvas


@lru_cache(4)
def _log_frame(columns: int) -> Canvas:
    canvas = Canvas(columns, _BAND)
    canvas.box(canvas.area, "border", "panel", title=Content.styled("Log", "heading bold"))
    return canvas


@lru_cache(64)
def _log_rows(text: str, style: str, room: int) -> list[Content]:
    return wrap(Content.styled(text, style), room)


def _floating(canvas: Canvas, battle: ObservedBattle, focus: Focus) -> None:
    for uid in {label.uid for label in focus.floating}:
        rise = next(label.rise for label in focus.floating if label.uid == uid)
        hotspot = Hotspot("unit", uid)
        if place := next((area for area, other in canvas.hotspots if other == hotspot), None):
            if uid == battle.own.hero.uid:
                y = place.y + (2 if place.height == 1 else 4)
            else:
                y = place.y + (place.height - 1) // 2
            canvas.centre(place, max(1, y - rise), focus.floating_line(uid))


def _drag_trail(canvas: Canvas, hand: Region, index: int, to: tuple[int, int], name: str) -> None:
    """A dotted line from the dragged card to the pointer."""
    source = canvas.find(Hotspot("card", index)) or hand
    x, y = source.x + source.width // 2, hand.y
    steps = max(1, abs(to[1] - y), abs(to[0] - x) // 3)
    for step in range(1, steps):
        along = step / steps
        across = round(x + (to[0] - x) * along**2)
        canvas.put(across, round(y + (to[1] - y) * along), "•", "accent bold")
    label = Content.styled(f" {name} ", "background on accent bold")
    canvas.write(to[0] - label.cell_length // 2, to[1], label)
