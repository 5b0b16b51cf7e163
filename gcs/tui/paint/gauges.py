"""Lines that say how a unit stands: health, statuses, intent and the forecast."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from textual.content import Content

from gcs.base.words import USUAL_WORDS, Words
from gcs.model.forecasts import Forecast, Intent
from gcs.observation.values import ObservedPreview, ObservedUnit, PreviewedUnit
from gcs.run.faces import Badge
from gcs.terminal import reworded
from gcs.text.counters import SPENT
from gcs.text.ledger import caveat, hit_sizes, hp_change, revival
from gcs.text.spans import capitalised
from gcs.tui.paint.layout import BLANK, clip, first_fit, flow, join
from gcs.tui.symbols import INTENTS, STOPPED

RELICS_KEY: Final = "r"
BADGE_COLOURS: Final = {"buff": "good", "debuff": "secondary", "power": "info"}
_IF_TURN_ENDS: Final = Content.styled("End turn now: ", "muted")


def hp_after(unit: ObservedUnit, change: PreviewedUnit | None) -> int:
    return change.hp if change and change.alive else 0 if change else unit.hp


def health_numbers(unit: ObservedUnit, change: PreviewedUnit | None) -> Content:
    after, armor = hp_after(unit, change), change.armor if change else unit.armor
    parts = [(str(unit.hp), "text bold"), (f"/{unit.max_hp}", "muted")]
    if after != unit.hp:
        parts.append((f"→{after}", "accent bold"))
    if unit.armor or armor:
        parts.append((f" ◆{unit.armor}", "info bold"))
    if armor != unit.armor:
        parts.append((f"→{armor}", "accent bold"))
    if unit.attack is not None:
        parts.append((f" ▲{unit.attack}", "accent bold"))
    return Content.assemble(*parts)


@lru_cache(256)
def health(
    unit: ObservedUnit, change: PreviewedUnit | None, room: int, style: str = "danger"
) -> Content:
    """A bar and its numbers. What the previewed card would take is shaded."""
    numbers, after = health_numbers(unit, change), hp_after(unit, change)
    size = room - numbers.cell_length - 1
    if size < 3:
        return clip(numbers, room)
    full, kept = (
        min(size, -(-size * hp // max(1, unit.max_hp))) for hp in (unit.hp, min(after, unit.hp))
    )
    bar = ("━" * kept, style), ("╍" * (full - kept), "accent"), ("─" * (size - full), "border")
    return Content.assemble(*bar, " ", numbers)


@lru_cache(256)
def badges(items: tuple[Badge, ...], room: int, rows: int) -> tuple[tuple[Content, ...], bool]:
    """Names shortened until all fit, and whether they did; if not, the rest are counted."""
    for letters in (40, 8, 6, 4, 3, 2):
        chips = [_chip(item, letters) for item in items]
        lines = flow(chips, room, "  " if letters > 4 else " ")
        if len(lines) <= rows and all(line.cell_length <= room for line in lines):
            return tuple(lines), True
    while chips and len(lines) > rows:
        chips.pop()
        lines = flow([*chips, Content.styled(f"+{len(items) - len(chips)}", "muted")], room, " ")
    return tuple(clip(line, room) for line in lines[:rows]), False


@lru_cache(64)
def relic_rows(relics: tuple[Badge, ...], room: int, rows: int) -> tuple[Content, ...]:
    """Whole names only, and those that are counting first. The rest are behind a key."""
    if not relics or rows <= 0:
        return ()
    ranked = sorted(relics, key=lambda one: (one.counter in ("", SPENT), one.kind != "relic"))
    chips = [_chip(one, len(one.name) + 8) for one in ranked]
    for shown in range(len(chips), 0, -1):
        more = f" {len(chips) - shown} more"
        key = [Content.assemble((RELICS_KEY, "accent bold"), (more, "muted"))] * (
            shown < len(chips)
        )
        lines = flow([*chips[:shown], *key], room)
        if len(lines) <= rows and all(line.cell_length <= room for line in lines):
            return tuple(lines)
    return (clip(Content.assemble((RELICS_KEY, "accent bold"), (" relics", "muted")), room),)


def _chip(badge: Badge, letters: int) -> Content:
    style = BADGE_COLOURS.get(badge.kind, "heading")
    name, gap = badge.name[:letters].rstrip(), " " * (letters > 4)
    if badge.counter == SPENT:
        return Content.assemble((name, "muted strike"), (" spent" if letters > 4 else "", "muted"))
    count = f"{gap}{badge.stacks}" if badge.stacks else ""
    counter = f" {badge.counter}" if badge.counter and letters > 4 else ""
    return Content.assemble((name, style), (count, f"{style} bold"), (counter, "muted"))


def intent(unit: ObservedUnit, change: PreviewedUnit | None, room: int) -> tuple[Content, Content]:
    """The headline, whose numbers are the last thing to be cut, and the rest."""
    if unit.intent is None:
        return BLANK, BLANK
    return _intent(unit.intent, unit.intent_effects, change.hits if change else None, room)


@lru_cache(256)
def _intent(
    view: Intent, effects: tuple[str, ...], previewed: tuple[int, ...] | None, room: int
) -> tuple[Content, Content]:
    if not view.acts:
        headline = Content.styled(f"{STOPPED.glyph} {view.name or 'Waits'}", "muted")
        return clip(headline, room), Content.styled(view.why_not, "muted italic")
    looks = [look for kind, look in INTENTS.items() if kind in view.kinds] or [INTENTS["idle"]]
    signs = Content.assemble(*((sign, f"{style} bold") for sign, style, _ in looks))
    size = Content.styled(
        f" {hit_sizes(view.hits)} " * bool(view.hits), "background on danger bold"
    )
    if not view.certain:
        size += Content.styled("?", "heading bold")
    if previewed is not None and previewed != view.hits:
        size += Content.styled(f"→{hit_sizes(previewed)}", "accent bold")
    name = clip(
        Content.styled(view.name, f"{looks[0][1]} bold"), room - (signs + size).cell_length - 2
    )
    return clip(join((signs, name, size)), room), Content(", ".join(effects))


def named_health(
    unit: ObservedUnit, change: PreviewedUnit | None, room: int, words: Words
) -> Content:
    """The hero's gauge, after the game's word for HP."""
    label = Content.styled(health_label(words), "muted")
    return label + health(unit, change, room - label.cell_length, "good")


def health_label(words: Words) -> str:
    return f"{capitalised(words.word_for('hp'))} "


def outlook(forecast: Forecast, words: Words = USUAL_WORDS, brief: bool = False) -> Content:
    if forecast.lethal:
        line = Content.styled(" LETHAL ", "background on danger bold")
        line += Content.styled(f" {forecast.short_by} {'' if brief else 'HP '}short", "danger bold")
    elif forecast.outcome == "lost":
        line = Content.styled(" DEFEAT ", "background on danger bold")
    elif forecast.revives:
        line = Content.styled(" LETHAL ", "background on danger bold")
        revived = "revived" if brief else revival(forecast)
        line += Content.assemble(
            (f" {revived}", "danger bold"), (f" → {forecast.hp_after}", "text")
        )
    elif change := hp_change(forecast, brief):
        style = "danger bold" if forecast.hp_loss else "good"
        line = Content.assemble((change, style), (f" → {forecast.hp_after}", "text"))
    else:
        line = Content.styled("no HP lost", "good")
    if forecast.outcome == "won":
        line += Content.styled(", win" if brief else ", and win", "good bold")
    if forecast.depends_on:
        is_grave = forecast.uncertainty is not None and forecast.uncertainty.may_lose
        line += Content.styled(f" ({caveat(forecast, brief)})", "danger" if is_grave else "muted")
    return reworded(line, words)


def if_turn_ends(forecast: Forecast, room: int, words: Words = USUAL_WORDS) -> Content:
    if (whole := _IF_TURN_ENDS + outlook(forecast, words)).cell_length <= room:
        return whole
    brief = outlook(forecast, words, brief=True)
    return first_fit(room, _IF_TURN_ENDS + brief, brief)


def if_played(preview: ObservedPreview, room: int, words: Words = USUAL_WORDS) -> Content:
    if preview.outcome == "won":
        results = [Content.styled("you win", "good bold")]
    elif preview.outcome == "lost":
        results = [Content.styled(" DEFEAT ", "background on danger bold")]
    elif preview.forecast:
        results = [outlook(preview.forecast, words, brief) for brief in (False, True)]
    elif preview.stopped_by:
        results = [Content.styled(f"depends on a {preview.stopped_by}", "heading")]
    else:
        results = [Content.styled("the turn ends", "heading")]
    name = f" {preview.card.name}" if preview.card else ""
    labels = (Content.styled(f"After{name}: ", "muted"), Content.styled("After: ", "muted"))
    return first_fit(room, *(label + result for label in labels for result in results))
