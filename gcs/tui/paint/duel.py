"""The board of a duel: two heroes, two rows of minions, the hand and the log."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from textual.content import Content
from textual.geometry import Region

from gcs.observation.values import (
    ObservedBattle,
    ObservedSeat,
    ObservedUnit,
    PreviewedUnit,
)
from gcs.tui.canvas import DOUBLE, HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint import cards, gauges, holdings
from gcs.tui.paint.duel_caption import duel_caption
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.holdings import Label
from gcs.tui.paint.lanes import paint_empty_lane
from gcs.tui.paint.layout import BLANK, clip, first_fit, is_large, join, wrap
from gcs.tui.paint.pictures import draw, fitted
from gcs.tui.paint.scenery import landscape
from gcs.tui.symbols import IN_PLAY

_LOG_COLUMNS: Final = 32
_MARK_WORDS: Final = {"aimed": "aim", "actor": "acts", "hinted": "hint"}
_ENCHANTED: Final = IN_PLAY["enchantment"].glyph
_FRAMES: Final = {
    "aimed": ("danger", DOUBLE),
    "actor": ("accent", HEAVY),
    "hinted": ("info", DOUBLE),
    "target": ("heading", ROUND),
    "watched": ("text", HEAVY),
}


def paint_duel(
    canvas: Canvas, battle: ObservedBattle, near_side: int, focus: Focus, log: Sequence[str]
) -> None:
    large = is_large(canvas)
    columns, rows = canvas.width - _LOG_COLUMNS * large, canvas.height
    tall = (14 if rows >= 40 else 12) if large else min(12, 8 + (rows - 24) // 3)
    hand = Region(0, rows - 1 - tall, canvas.width, tall)
    field = Region(0, 3, columns, hand.y - 5)
    high = min(8, (field.height - 2) // 2)
    middle = field.y + field.height // 2
    margin = (field.height - 2 * high - 2) // 3
    busy = Region(0, middle - 1 - field.y, columns, 2)
    canvas.blit(
        0,
        field.y,
        landscape(*field.size, busy.y, battle.ruleset or battle.name, busy, canvas.backdrop),
    )
    canvas.mark(field, Hotspot("field"))
    near, far = battle.seats[near_side], battle.seats[1 - near_side]
    _hero(canvas, Region(0, 1, columns, 2), battle, far, focus, 1)
    _hero(canvas, Region(0, field.bottom, columns, 2), battle, near, focus, 0)
    for y, seat, style in (
        (field.y + margin, far, "danger"),
        (field.bottom - high - margin, near, "good"),
    ):
        _minions(canvas, Region(0, y, columns, high), seat, battle.lanes, focus, style)

    lines = wrap(duel_caption(battle, focus), columns - 2, 2)
    if large:
        panel, button = Region(columns, 1, _LOG_COLUMNS, hand.y - 1).split_horizontal(-3)
        _log(canvas, panel, log)
        _end_turn_button(canvas, button, battle, _is_acting(battle, near), focus)
    elif len(lines) < 2:
        lines[:0] = [Content.styled(text, "muted italic") for text in log[len(lines) - 2 :]]
    for y, line in enumerate(lines, middle - 1):
        canvas.centre(field, y, line)
    held = cards.held_cards(battle)
    cards.paint_hand(canvas, hand, held, focus)
    if not held:
        canvas.centre(hand, hand.y + tall // 2, Content.styled("No cards in hand.", "muted italic"))
    for uid in {label.uid for label in focus.floating}:
        if place := canvas.find(Hotspot("unit", uid)):
            canvas.centre(place, place.bottom - 1 - (place.height > 2), focus.floating_line(uid))


def _is_acting(battle: ObservedBattle, seat: ObservedSeat) -> bool:
    return not battle.is_over and battle.seat_to_act == seat.side


def _mark_of(uid: int, focus: Focus) -> str:
    if uid in (focus.aim, focus.actor):
        return "aimed" if uid == focus.aim else "actor"
    if uid == focus.hinted:
        return "hinted"
    return "target" if uid in focus.targets else "watched" * (uid == focus.pointed)


def _marked(name: str, mark: str, style: str) -> Content:
    """A name, marked in a way that needs no colour."""
    if mark in ("aimed", "actor"):
        return Content.styled(f"► {name} ◄", f"background on {_FRAMES[mark][0]} bold")
    if mark == "hinted":
        return Content.styled(f"» {name} «", "background on info bold")
    return Content.styled(
        f"›{name}‹" if mark == "target" else name, style + " underline" * bool(mark)
    )


def _hero(
    canvas: Canvas, area: Region, battle: ObservedBattle, side: ObservedSeat, focus: Focus, far: int
) -> None:
    unit, is_acting = side.hero, _is_acting(battle, side)
    canvas.fill(area, "highlight" if is_acting else "panel")
    canvas.mark(area, Hotspot("unit", unit.uid))
    counts = (("Hand", side.hand_size), ("Deck", side.draw_size), ("Grave", len(side.graveyard)))
    piles = join(
        (Content.assemble((f"{name} ", "muted"), str(count)) for name, count in counts), "  "
    )
    right = area.right - 1 - piles.cell_length
    canvas.write(right, area.y, piles, Hotspot("pile", far))
    pips = "●" * (side.energy if area.width > 100 and 0 < side.energy <= 10 else 1)
    energy = Content.styled(f"{pips} {side.energy} {battle.energy_name}", "accent bold")
    canvas.put(0, area.y, "▸" * is_acting, "accent bold")
    name = clip(_marked(unit.name, _mark_of(unit.uid, focus), "heading bold"), 20)
    health = gauges.health(
        unit._replace(attack=None),
        focus.change_to(unit.uid),
        right - 26 - energy.cell_length,
        "danger" if far else "good",
    )
    canvas.write(1, area.y, name)
    canvas.write(22, area.y, join((health, energy), "  "))

    chips: list[Label] = []
    if unit.attack:
        ready = " ready" * (unit.uid in focus.ready)
        chips.append(Label(Content.styled(f"▲{unit.attack}{ready}", "accent bold")))
    if unit.ability_cost is not None:
        use = Content.styled(f"use ●{unit.ability_cost}", "info")
        chips.append(Label(use, Hotspot("ability", unit.uid)))
    slotted = cards.slotted_cards(side)
    for slot in slotted:
        sign, style, _ = IN_PLAY.get(slot.type, ("", "heading", ""))
        charges = f" ×{slot.charges}" * (slot.type in ("ritual", "equipment") or slot.charges > 1)
        label = _marked(f"{sign} {slot.name}{charges}".strip(), _mark_of(slot.uid, focus), style)
        chips.append(Label(label, Hotspot("unit", slot.uid)))
    if face_down := side.trap_count - sum(card.type == "trap" for card in slotted):
        traps = f"{'▒' * face_down} {face_down} face down"
        chips.append(Label(Content.styled(traps, "danger")))
    chips += map(Label, gauges.badges(unit.statuses, 30, 1)[0])
    chips += holdings.labels(side, focus, area.width - holdings.width(chips))
    holdings.paint_labels(canvas, 1, area.y + 1, chips, area.width)


def _minions(
    canvas: Canvas, area: Region, side: ObservedSeat, lanes: int, focus: Focus, style: str
) -> None:
    count = lanes or len(side.minions)
    pitch = max(3, min(21 if area.height > 5 else 16, area.width // max(1, count)))
    left = (area.width - pitch * count) // 2
    for lane in range(lanes):
        place = Region(left + lane * pitch, area.y, pitch - (pitch > 15), area.height)
        paint_empty_lane(canvas, place, lane + 1)
    for index, unit in enumerate(side.minions):
        size, change = (pitch - (pitch > 15), area.height), focus.change_to(unit.uid)
        token = _token(
            *size, unit, change, unit.uid in focus.ready, _mark_of(unit.uid, focus), style
        )
        canvas.blit(left + (unit.lane - 1 if lanes else index) * pitch, area.y, token)


@lru_cache(128)
def _token(
    columns: int,
    rows: int,
    unit: ObservedUnit,
    change: PreviewedUnit | None,
    is_ready: bool,
    mark: str,
    colour: str,
) -> Canvas:
    room = columns - 2
    canvas = Canvas(columns, rows)
    edge, edges = _FRAMES.get(mark, (colour if is_ready else f"{colour}~card~55", ROUND))
    canvas.box(canvas.area, edge, "highlight" if mark else "card", edges)
    canvas.mark(canvas.area, Hotspot("unit", unit.uid))
    if mark in _MARK_WORDS:
        canvas.centre(canvas.area, 0, _marked(_MARK_WORDS[mark], mark, edge))
    elif mark == "target" or is_ready:
        word = (
            Content.styled("›‹", "heading bold")
            if mark == "target"
            else Content.styled("ready", "accent bold")
        )
        canvas.centre(canvas.area, 0, word)

    inside = rows - 2
    words = " ".join(clip(Content(word), room).plain for word in unit.name.split() if room > 0)
    lines = wrap(Content.styled(words, "text bold"), room, 2)
    worn = [Content.styled(f"{_ENCHANTED}{card.name}", "secondary") for card in unit.enchantments]
    worn += [
        Content.styled(f"{badge.name}{f' {badge.stacks}' * (badge.stacks != 1)}", "info")
        for badge in unit.statuses
    ]
    if len(worn) > inside - len(lines):
        marks = Content.styled(
            f"{_ENCHANTED}{len(unit.enchantments)}" * bool(unit.enchantments), "secondary bold"
        )
        statuses, _ = gauges.badges(unit.statuses, room - marks.cell_length - bool(marks), 1)
        worn = [join((marks, *statuses))]
        if len(lines) == inside:
            lines = [Content.styled(unit.name, "text bold")]
    text = (
        wrap(Content.styled(unit.text, "muted"), room, inside - len(lines) - len(worn))
        if rows > 5
        else []
    )
    spare = inside - len(lines) - len(text) - len(worn)
    if spare >= 3 and room >= 10 and unit.picture:
        art = fitted(unit.picture, room, spare)
        top = 1 + len(lines) + len(text) + (spare - art.height) // 2
        draw(canvas, (columns - art.width) // 2, top, art, f"{colour}~card~65")
    for y, line in (*enumerate((*lines, *text), 1), *enumerate(worn, rows - 1 - len(worn))):
        canvas.centre(canvas.area.shrink((0, 1, 0, 1)), y, line)

    x = canvas.put(1, rows - 1, f"▲{unit.attack or 0}", "accent bold")
    hurt = unit.hp < unit.max_hp
    hp = Content.styled(f"♥{unit.hp}", "danger bold" if hurt else "good bold")
    hp += Content.styled(f"◆{unit.armor}", "info bold") if unit.armor else BLANK
    if (after := gauges.hp_after(unit, change)) != unit.hp:
        hp, hurt = hp + Content.styled(f"→{after}", "accent bold"), False
    spare = room - x - 3 * (unit.ability_cost is not None)
    hp = first_fit(
        max(spare, hp.cell_length), hp + Content.styled(f"/{unit.max_hp}" * hurt, "muted"), hp
    )
    canvas.write(columns - 1 - hp.cell_length, rows - 1, hp)
    if unit.ability_cost is not None:
        gap = Region(x, rows - 1, columns - 1 - hp.cell_length - x, 1)
        labels = (f"use ●{unit.ability_cost}", "use", "u")
        label = first_fit(
            gap.width, *(Content.styled(text, "background on info") for text in labels)
        )
        canvas.centre(gap, rows - 1, label, Hotspot("ability", unit.uid))
    return canvas


def _log(canvas: Canvas, panel: Region, log: Sequence[str]) -> None:
    inside = canvas.box(panel, "border", "panel", title=Content.styled("Log", "heading bold"))
    lines = (
        Content.styled(text, "heading" if text.startswith("Turn ") else "muted")
        for text in log[-inside.height :]
    )
    rows = [row for line in lines for row in wrap(line, inside.width)]
    for y, row in enumerate(rows[-inside.height :], inside.y):
        canvas.write(inside.x, y, row)
    canvas.mark(panel, Hotspot("key", "l"))


def _end_turn_button(
    canvas: Canvas, area: Region, battle: ObservedBattle, is_acting: bool, focus: Focus
) -> None:
    can_play = not battle.choice and any(not card.refusal for card in battle.own.hand)
    is_due = is_acting and not (focus.ready or can_play)
    canvas.box(area, "accent" if is_due else "frame", "panel", HEAVY if is_due else ROUND)
    label, key = ("Confirm", "enter") if battle.choice else ("End turn", "e")
    canvas.centre(area, area.y + 1, Content.styled(label, "accent bold" if is_acting else "muted"))
    canvas.mark(area, Hotspot("key", key))
