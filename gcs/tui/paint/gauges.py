"""Lines that say how a unit stands: health, statuses, intent and the forecast."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from gcs.tui.text import Line, clip, first_fit, flow, join, plain, width
from gcs.tui.views import Badge, Change, ForecastView, IntentView, PreviewView, UnitView

INTENTS: Final = {
    "attack": ("▲", "blood"),
    "debuff": ("▼", "plum"),
    "defend": ("◆", "frost"),
    "buff": ("↑", "moss"),
    "heal": ("+", "moss"),
    "summon": ("*", "straw"),
    "cards": ("≡", "plum"),
    "flee": ("«", "straw"),
    "special": ("?", "straw"),
    "idle": ("·", "ash"),
}
BADGE_PENS: Final = {"buff": "moss", "debuff": "plum", "power": "frost"}


@lru_cache(256)
def health(unit: UnitView, change: Change | None, room: int, pen: str = "blood") -> Line:
    """A bar and its numbers. What the previewed card would take is shaded."""
    after = change.hp if change and change.alive else 0 if change else unit.hp
    numbers: Line = ((str(unit.hp), "bone bold"), (f"/{unit.max_hp}", "ash"))
    if after != unit.hp:
        numbers += plain(f"→{after}", "lantern bold")
    armor = change.armor if change else unit.armor
    if unit.armor or armor:
        numbers += plain(f" ◆{unit.armor}", "frost bold")
        numbers += plain(f"→{armor}", "lantern bold") if armor != unit.armor else ()
    if unit.attack is not None:
        numbers += plain(f" ▲{unit.attack}", "lantern bold")
    size = room - width(numbers) - 1
    if size < 3:
        return clip(numbers, room)
    full, kept = (
        min(size, -(-size * hp // max(1, unit.max_hp))) for hp in (unit.hp, min(after, unit.hp))
    )
    bar = (("━" * kept, pen), ("╍" * (full - kept), "lantern"), ("─" * (size - full), "edge"))
    return (*bar, (" ", pen), *numbers)


@lru_cache(256)
def badges(items: tuple[Badge, ...], room: int, rows: int) -> tuple[tuple[Line, ...], bool]:
    """Names shortened until all fit, and whether they did; if not, the rest are counted."""
    for letters in (40, 8, 6, 4, 3, 2):
        chips = [_chip(item, letters) for item in items]
        lines = flow(chips, room, "  " if letters > 4 else " ")
        if len(lines) <= rows and all(width(line) <= room for line in lines):
            return tuple(lines), True
    while chips and len(lines) > rows:
        chips.pop()
        lines = flow([*chips, plain(f"+{len(items) - len(chips)}", "ash")], room, " ")
    return tuple(clip(line, room) for line in lines[:rows]), False


def _chip(badge: Badge, letters: int) -> Line:
    pen = BADGE_PENS.get(badge.kind, "straw")
    count = f"{' ' * (letters > 4)}{badge.stacks}" if badge.stacks else ""
    return ((badge.name[:letters].rstrip(), pen), (count, f"{pen} bold"))


def hit_sizes(hits: Sequence[int]) -> str:
    runs = [(size, len(list(run))) for size, run in groupby(hits)]
    if len(runs) > 3:
        return f"{sum(hits)} in {len(hits)}"
    return "+".join(f"{size}×{count}" if count > 1 else str(size) for size, count in runs) or "0"


@lru_cache(256)
def intent(view: IntentView | None, change: Change | None, room: int) -> tuple[Line, Line]:
    """The headline, whose numbers are the last thing to be cut, and the rest."""
    if view is None:
        return (), ()
    if not view.acts:
        return clip(plain(f"× {view.name or 'Waits'}", "ash"), room), plain(
            ", ".join(view.effects), "ash italic"
        )
    looks = [look for kind, look in INTENTS.items() if kind in view.kinds] or [INTENTS["idle"]]
    signs = tuple((sign, f"{pen} bold") for sign, pen in looks)
    size = plain(hit_sizes(view.hits), "night on blood bold") if view.hits else ()
    if size:
        size = ((" ", size[0][1]), *size, (" ", size[0][1]))
    if change and change.hits is not None and change.hits != view.hits:
        size += plain(f"→{hit_sizes(change.hits)}", "lantern bold")
    name = clip(plain(view.name, f"{looks[0][1]} bold"), room - width(signs + size) - 2)
    return clip(join((signs, name, size)), room), plain(", ".join(view.effects), "bone")


def outlook(forecast: ForecastView, brief: bool = False) -> Line:
    if forecast.lethal:
        line = plain(" LETHAL ", "night on blood bold")
        line += plain(f" {forecast.short_by} {'' if brief else 'HP '}short", "blood bold")
    elif forecast.outcome == "lost":
        line = plain(" DEFEAT ", "night on blood bold")
    elif forecast.hp_loss:
        loss = f"-{forecast.hp_loss}" if brief else f"lose {forecast.hp_loss} HP"
        line = ((loss, "blood bold"), (f" → {forecast.hp_after}", "bone"))
    else:
        line = plain("no HP lost", "moss")
    if forecast.outcome == "won":
        line += plain(", win" if brief else ", and win", "moss bold")
    if forecast.depends_on:
        causes = " and ".join(forecast.depends_on)
        line += plain(f" (barring {causes})" if brief else f" (depends on the {causes})", "ash")
    return line


def if_turn_ends(forecast: ForecastView, room: int) -> Line:
    label = plain("End turn now: ", "ash")
    return first_fit(room, label + outlook(forecast), label + outlook(forecast, brief=True))


def if_played(preview: PreviewView, room: int) -> Line:
    if preview.outcome == "won":
        results = [plain("you win", "moss bold")]
    elif preview.outcome == "lost":
        results = [plain(" DEFEAT ", "night on blood bold")]
    elif preview.forecast:
        results = [outlook(preview.forecast), outlook(preview.forecast, brief=True)]
    elif preview.stopped_by:
        results = [plain(f"depends on a {preview.stopped_by}", "straw")]
    else:
        results = [plain("the turn ends", "straw")]
    labels = (plain(f"After {preview.card}: ", "ash"), plain("After: ", "ash"))
    return first_fit(room, *(label + result for label in labels for result in results))
