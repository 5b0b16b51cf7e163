"""The battle screen, laid out for a small terminal or a roomy one."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from textual.geometry import Region

from gcs.tui.canvas import HEAVY, ROUND, Canvas, Spot
from gcs.tui.paint import cards, chrome, gauges
from gcs.tui.paint.field import field
from gcs.tui.text import Line, clip, join, plain, width, wrap
from gcs.tui.views import Badge, BattleView, Change, Focus, ForecastView, PreviewView, UnitView

_PILES: Final = ("Draw", "Discard", "Exhaust")
_GUTTER: Final = 14
_BAND: Final = 6


def battle(canvas: Canvas, view: BattleView, focus: Focus) -> None:
    chrome.header(
        canvas, "Battle", view.name, f"Floor {view.floor}", f"Turn {view.turn}", view.moment
    )
    columns, rows = canvas.width, canvas.height
    if chrome.roomy(canvas):
        tall = 14 if rows >= 38 else 12
        hand = Region(_GUTTER, rows - 1 - tall, columns - 2 * _GUTTER, tall)
        band = hand.y - _BAND
        _panels(canvas, Region(0, band, columns, _BAND), view, focus)
        _gutters(canvas, hand, view)
    else:
        tall = min(12, 8 + (rows - 24) // 2)
        hand = Region(0, rows - 1 - tall, columns, tall)
        band = hand.y - 3
        _strip(canvas, band, view, focus)
    field(canvas, Region(0, 1, columns, band - 2), view, focus)
    caption = _caption(view, focus)
    if chrome.roomy(canvas):
        for y, line in enumerate(wrap(_rule(view), columns - 44, 2), 1):
            canvas.centre(canvas.area, y, line, Spot("rule"))
    elif view.rule and not (caption or focus.playing):
        canvas.centre(canvas.area, band - 1, _rule(view), Spot("rule"))
    if (
        not (caption or focus.playing)
        and view.turn == 1
        and (chrome.roomy(canvas) or not view.rule)
    ):
        caption = plain(view.description, "ash italic")
    canvas.centre(canvas.area, band - 1, caption)
    held = view.choice.options if view.choice else view.hand
    if focus.preview and (at := focus.card) is not None:
        held = (*held[:at], held[at]._replace(spans=focus.preview.spans), *held[at + 1 :])
    cards.hand(canvas, hand, held, focus)
    if focus.playing and not held and not chrome.roomy(canvas):
        # A small screen has no log panel, so the enemy's turn is told where the hand was.
        for y, text in enumerate(view.log, hand.y + 1):
            canvas.centre(hand, y, plain(text, "bone" if y == hand.y + len(view.log) else "ash"))
    _floats(canvas, view, focus)
    if focus.drag and focus.card is not None:
        _tether(canvas, hand, focus.card, focus.drag, held[focus.card].name)


def _caption(view: BattleView, focus: Focus) -> Line:
    """The one line under the field: whatever most needs saying."""
    if focus.notice:
        return plain(f" {focus.notice} ", "night on straw bold")
    if focus.playing:
        return plain(view.log[-1]) if view.log and view.hand else ()
    if focus.advice:
        return plain(" Hint ", "night on frost bold") + plain(f" {focus.advice}", "frost bold")
    if choice := view.choice:
        span = choice.most if choice.least == choice.most else f"{choice.least} to {choice.most}"
        count = plain(f"  {len(focus.ticked)} chosen of {span}", "bone")
        return plain(f" {choice.prompt} ", "night on lantern bold") + count
    if focus.card is not None and (card := view.hand[focus.card]).refusal:
        return ((f"{card.name}: ", "bone bold"), (card.refusal, "blood"))
    # The hero and the cards in play are not on the field, where the aim is otherwise marked.
    for uid, name in ((view.hero.uid, view.hero.name), *view.in_play):
        if focus.aiming and uid == focus.unit:
            return plain(f"► {name} ◄", "lantern bold")
    if focus.tip:
        return plain(" Tip ", "night on moss bold") + plain(f" {focus.tip}", "moss")
    for unit in view.enemies:
        if unit.uid == focus.unit and unit.intent:
            said = "; ".join((*unit.intent.arithmetic, *unit.intent.effects))
            return ((f"{unit.name} · {unit.intent.name}", "straw"), (said and f": {said}", "ash"))
    return ()


def _rule(view: BattleView) -> Line:
    return (("Here: ", "plum bold"), (view.rule, "plum")) if view.rule else ()


def _energy(view: BattleView) -> Line:
    count = plain(f"{view.energy}/{view.energy_per_turn}", "lantern bold")
    if max(view.energy, view.energy_per_turn) > 6:
        return plain("● ", "lantern") + count
    spent = "○" * (view.energy_per_turn - view.energy)
    return (("●" * view.energy, "lantern"), (spent + " ", "ash"), *count)


def _worn(view: BattleView) -> tuple[Badge, ...]:
    return (*view.hero.statuses, *(Badge(name, kind="power") for _, name in view.in_play))


def _strip(canvas: Canvas, y: int, view: BattleView, focus: Focus) -> None:
    """The hero, the piles and the forecast in three rows."""
    hero, columns = view.hero, canvas.width
    canvas.fill(Region(0, y, columns, 3), "panel")
    piles = [
        ((f"{name} ", "ash"), (str(n), "bone")) for name, n in zip(_PILES, view.piles, strict=True)
    ]
    right = x = columns - 1 - width(join(piles, "  "))
    for index, pile in enumerate(piles):
        x = canvas.write(x, y, pile, Spot("pile", index)) + 2
    energy = _energy(view)
    change = focus.preview.of(hero.uid) if focus.preview else None
    health = gauges.health(hero, change, min(40, right - width(energy) - 9), "moss")
    x = canvas.write(1, y, plain("HP ", "ash") + health, Spot("unit", hero.uid))
    canvas.write(x + 2, y, energy)

    worn = _worn(view)
    lines, _ = gauges.badges(worn + hero.relics * (len(worn) < 4), columns - 2, 1)
    x = canvas.write(1, y + 1, lines[0], Spot("unit", hero.uid)) + 3 if lines else 1
    if view.log and not focus.playing and columns - x > 24:
        line = clip(plain(view.log[-1], "ash italic"), columns - x - 1)
        canvas.write(columns - 1 - width(line), y + 1, line, Spot("key", "l"))

    if view.forecast:
        room = columns // 2 if focus.preview else columns - 2
        x = canvas.write(1, y + 2, gauges.if_turn_ends(view.forecast, room), Spot("forecast"))
        if focus.preview:
            line = gauges.if_played(focus.preview, columns - x - 3)
            canvas.write(columns - 1 - width(line), y + 2, line)


def _panels(canvas: Canvas, area: Region, view: BattleView, focus: Focus) -> None:
    third = area.width // 3
    change = focus.preview.of(view.hero.uid) if focus.preview else None
    canvas.blit(0, area.y, _hero_panel(third, view.hero, _worn(view), change))
    canvas.blit(third, area.y, _forecast_panel(third, view.forecast, focus.preview))
    canvas.blit(2 * third, area.y, _log_panel(area.width - 2 * third, view.log))


@lru_cache(16)
def _hero_panel(
    columns: int, hero: UnitView, worn: tuple[Badge, ...], change: Change | None
) -> Canvas:
    canvas = Canvas(columns, _BAND)
    inside = canvas.box(canvas.area, "edge", "panel", title=plain(hero.name, "straw bold"))
    canvas.write(2, 1, plain("HP ", "ash") + gauges.health(hero, change, inside.width - 3, "moss"))
    statuses, _ = gauges.badges(worn, inside.width, 3 - bool(hero.relics))
    relics, _ = gauges.badges(hero.relics, inside.width, 3 - len(statuses))
    for y, line in (*enumerate(statuses, 2), *enumerate(relics, 5 - len(relics))):
        canvas.write(2, y, line)
    canvas.mark(canvas.area, Spot("unit", hero.uid))
    return canvas


@lru_cache(16)
def _forecast_panel(
    columns: int, forecast: ForecastView | None, preview: PreviewView | None
) -> Canvas:
    canvas = Canvas(columns, _BAND)
    doomed = forecast is not None and forecast.outcome == "lost"
    edge, edges = ("blood", HEAVY) if doomed else ("edge", ROUND)
    inside = canvas.box(canvas.area, edge, "panel", edges, plain("Forecast", "straw bold"))
    if forecast:
        canvas.write(2, 1, gauges.if_turn_ends(forecast, inside.width))
        losses = join((plain(f"{source} {hp}", "ash") for source, hp in forecast.losses), " · ")
        for y, line in enumerate(wrap(losses, inside.width, 2), 2):
            canvas.write(2, y, line)
        canvas.mark(canvas.area, Spot("forecast"))
    if preview:
        canvas.write(2, 4, gauges.if_played(preview, inside.width))
    return canvas


@lru_cache(4)
def _log_panel(columns: int, log: tuple[str, ...]) -> Canvas:
    canvas = Canvas(columns, _BAND)
    inside = canvas.box(canvas.area, "edge", "panel", title=plain("Log", "straw bold"))
    lines = [plain(text, "ash") for text in log[:-1]] + [plain(text) for text in log[-1:]]
    rows = [row for line in lines for row in wrap(line, inside.width)]
    for y, row in enumerate(rows[-inside.height :], 1):
        canvas.write(2, y, row)
    canvas.mark(canvas.area, Spot("key", "l"))
    return canvas


def _gutters(canvas: Canvas, hand: Region, view: BattleView) -> None:
    """The lantern that holds the energy, the piles, and the button that ends the turn."""
    left = Region(1, hand.y, _GUTTER - 2, hand.height)
    right = Region(hand.right + 1, hand.y, _GUTTER - 2, hand.height)
    lit = view.energy > 0
    iron, top = "stubble" if lit else "edge", hand.y + 1
    canvas.centre(left, top, plain("╭╮", iron))
    canvas.centre(left, top + 1, plain("▄▟██▙▄", iron))
    glass = Region(left.x + 2, top + 2, 8, 3)
    for y, heat in zip(glass.line_range, (14, 30, 20), strict=True):
        canvas.fill(Region(glass.x + 1, y, 6, 1), f"night~lantern~{heat * lit}")
        canvas.put(glass.x, y, "▐", iron)
        canvas.put(glass.right - 1, y, "▌", iron)
    canvas.centre(left, top + 3, plain(f"{view.energy}/{view.energy_per_turn}", "bone bold"))
    canvas.centre(left, top + 4, plain("●" * min(view.energy, 6), "lantern"))
    canvas.centre(left, top + 5, plain("▀" * 8, iron))
    canvas.centre(left, top + 6, plain("Energy", "ash"))

    spent = view.choice or (view.forecast and all(card.refusal for card in view.hand))
    pen = "lantern" if spent else "stubble"
    button = Region(right.x, top, right.width, 3)
    canvas.box(button, pen, "lit" if spent else "panel", HEAVY if spent else ROUND)
    label, key = ("Confirm", "enter") if view.choice else ("End turn", "e")
    canvas.centre(button, top + 1, plain(label, "lantern bold"))
    canvas.mark(button, Spot("key", key))

    places = ((left.x, hand.bottom - 4), (right.x, hand.bottom - 7), (right.x, hand.bottom - 4))
    for index, (x, y) in enumerate(places):
        pile = Region(x, y, left.width, 3)
        canvas.box(pile, "edge", "panel", title=plain(_PILES[index], "ash"))
        size = view.piles[index]
        canvas.put(x + 2, y + 1, "▌" * min(5, (size + 1) // 2), "stubble")
        canvas.put(pile.right - 2 - len(str(size)), y + 1, str(size), "bone bold")
        canvas.mark(pile, Spot("pile", index))


def _floats(canvas: Canvas, view: BattleView, focus: Focus) -> None:
    for uid in {rising.uid for rising in focus.floats}:
        mine = [rising for rising in focus.floats if rising.uid == uid]
        line = join(plain(f" {f.text} ", f"night on {f.pen} bold") for f in mine)
        spot = Spot("unit", uid)
        if place := next((area for area, other in canvas.spots if other == spot), None):
            if uid == view.hero.uid:
                y = place.y + (2 if place.height == 1 else 4)
            else:
                y = place.y + (place.height - 1) // 2
            canvas.centre(place, max(1, y - mine[0].rise), line)


def _tether(canvas: Canvas, hand: Region, index: int, to: tuple[int, int], name: str) -> None:
    """A trail of sparks from the dragged card to the pointer."""
    source = canvas.find(Spot("card", index)) or hand
    x, y = source.x + source.width // 2, hand.y
    steps = max(1, abs(to[1] - y), abs(to[0] - x) // 3)
    for step in range(1, steps):
        along = step / steps
        across = round(x + (to[0] - x) * along**2)
        canvas.put(across, round(y + (to[1] - y) * along), "•", "lantern bold")
    label = plain(f" {name} ", "night on lantern bold")
    canvas.write(to[0] - width(label) // 2, to[1], label)
