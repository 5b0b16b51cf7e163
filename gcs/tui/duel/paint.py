"""The table of a duel: two heroes, two rows of minions, the hand and the log."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from textual.geometry import Region

from gcs.tui.canvas import DOUBLE, HEAVY, ROUND, Canvas, Spot
from gcs.tui.duel.views import Attention, DuelView, Fighter, SideView
from gcs.tui.paint import cards, chrome, gauges
from gcs.tui.paint.pixels import picture, stamp
from gcs.tui.paint.scenery import landscape
from gcs.tui.text import Line, clip, first_fit, join, plain, width, wrap
from gcs.tui.views import CardView, Focus

_LOG_COLUMNS: Final = 32
_LOG_LINES: Final = 40
_SLOTS: Final = {"ritual": ("○", "plum"), "equipment": ("†", "frost"), "trap": ("▒", "blood")}
_FRAMES: Final = {
    "aimed": ("blood", DOUBLE),
    "actor": ("lantern", HEAVY),
    "target": ("straw", ROUND),
    "watched": ("bone", HEAVY),
}


def table(
    canvas: Canvas, view: DuelView, eye: Attention, caption: Line, log: Sequence[str]
) -> None:
    roomy = chrome.roomy(canvas)
    columns, rows = canvas.width - _LOG_COLUMNS * roomy, canvas.height
    tall = (14 if rows >= 40 else 12) if roomy else min(12, 8 + (rows - 24) // 3)
    hand = Region(0, rows - 1 - tall, canvas.width, tall)
    field = Region(0, 3, columns, hand.y - 5)
    high = min(8, (field.height - 2) // 2)
    middle = field.y + field.height // 2
    margin = (field.height - 2 * high - 2) // 3
    far = Region(0, field.y + margin, columns, high)
    near = Region(0, field.bottom - high - margin, columns, high)
    busy = Region(0, middle - 1 - field.y, columns, 2)
    canvas.blit(0, field.y, landscape(*field.size, busy.y, view.title, busy))
    canvas.mark(field, Spot("field"))
    _hero(canvas, Region(0, 1, columns, 2), view.far, view.energy_name, eye, 1)
    _hero(canvas, Region(0, field.bottom, columns, 2), view.near, view.energy_name, eye, 0)
    _minions(canvas, far, view.far, eye, "blood")
    _minions(canvas, near, view.near, eye, "moss")

    lines = list(wrap(caption, columns - 2, 2))
    if roomy:
        _log(canvas, Region(columns, 1, _LOG_COLUMNS, hand.y - 1), view, log)
    elif len(lines) < 2:
        lines[:0] = [plain(text, "ash italic") for text in log[len(lines) - 2 :]]
    for y, line in enumerate(lines, middle - 1):
        canvas.centre(field, y, line)
    cards.hand(canvas, hand, view.held, Focus(card=eye.card, ticked=eye.ticked))
    if not view.held:
        canvas.centre(hand, hand.y + tall // 2, plain("No cards in hand.", "ash italic"))
    for uid in {rising.uid for rising in eye.floats}:
        if place := canvas.find(Spot("piece", uid)):
            words = (
                plain(f" {f.text} ", f"night on {f.pen} bold") for f in eye.floats if f.uid == uid
            )
            canvas.centre(place, place.bottom - 1 - (place.height > 2), join(words))


def _light(uid: int, eye: Attention) -> str:
    if uid in (eye.aim, eye.actor):
        return "aimed" if uid == eye.aim else "actor"
    return "target" if uid in eye.targets else "watched" * (uid == eye.watched)


def _lit(name: str, light: str, pen: str) -> Line:
    """A name, marked in a way that needs no colour."""
    if light in ("aimed", "actor"):
        return plain(f"► {name} ◄", f"night on {_FRAMES[light][0]} bold")
    return plain(f"›{name}‹" if light == "target" else name, pen + " underline" * bool(light))


def _hero(
    canvas: Canvas, area: Region, side: SideView, energy: str, eye: Attention, far: int
) -> None:
    hero, unit = side.hero, side.hero.unit
    canvas.fill(area, "lit" if side.acting else "panel")
    canvas.mark(area, Spot("piece", unit.uid))
    counts = (("Hand", side.hand_size), ("Deck", side.draw_size), ("Grave", len(side.graveyard)))
    piles = join((((f"{name} ", "ash"), (str(count), "bone")) for name, count in counts), "  ")
    right = area.right - 1 - width(piles)
    canvas.write(right, area.y, piles, Spot("pile", far))
    pips = "●" * (side.energy if area.width > 100 and 0 < side.energy <= 10 else 1)
    purse = plain(f"{pips} {side.energy} {energy}", "lantern bold")
    canvas.put(0, area.y, "▸" * side.acting, "lantern bold")
    name = clip(_lit(unit.name, _light(unit.uid, eye), "straw bold"), 20)
    health = gauges.health(
        unit._replace(attack=None), None, right - 26 - width(purse), "blood" if far else "moss"
    )
    canvas.write(1, area.y, name)
    canvas.write(22, area.y, join((health, purse), "  "))

    chips: list[tuple[Line, Spot | None]] = []
    if hero.attack:
        chips.append((plain(f"▲{hero.attack}{' ready' * hero.ready}", "lantern bold"), None))
    if hero.ability_cost is not None:
        chips.append((plain(f"use ●{hero.ability_cost}", "frost"), Spot("ability", unit.uid)))
    for slot in side.slots:
        sign, pen = _SLOTS.get(slot.type, ("◆", "straw"))
        charges = f" ×{slot.charges}" * (slot.type in ("ritual", "equipment") or slot.charges > 1)
        label = _lit(f"{sign} {slot.card.name}{charges}", _light(slot.card.uid, eye), pen)
        chips.append((label, Spot("piece", slot.card.uid)))
    if side.face_down:
        traps = f"{'▒' * side.face_down} {side.face_down} face down"
        chips.append((plain(traps, "blood"), None))
    chips += [(line, None) for line in gauges.badges(unit.statuses, 30, 1)[0]]
    share = area.width
    while sum(min(width(line), share) + 2 for line, _ in chips) > area.width and share > 2:
        share -= 1
    x = 1
    for line, spot in chips:
        x = canvas.write(x, area.y + 1, clip(line, share), spot) + 2


def _minions(canvas: Canvas, area: Region, side: SideView, eye: Attention, pen: str) -> None:
    count = len(side.minions)
    pitch = max(3, min(21 if area.height > 5 else 16, area.width // max(1, count)))
    left = (area.width - pitch * count) // 2
    for index, one in enumerate(side.minions):
        token = _token(pitch - (pitch > 15), area.height, one, _light(one.unit.uid, eye), pen)
        canvas.blit(left + index * pitch, area.y, token)


@lru_cache(128)
def _token(columns: int, rows: int, one: Fighter, light: str, colour: str) -> Canvas:
    unit, room = one.unit, columns - 2
    canvas = Canvas(columns, rows)
    edge, edges = _FRAMES.get(light, (colour if one.ready else f"{colour}~card~55", ROUND))
    canvas.box(canvas.area, edge, "lit" if light else "card", edges)
    canvas.mark(canvas.area, Spot("piece", unit.uid))
    if light in ("aimed", "actor"):
        canvas.centre(canvas.area, 0, _lit("aim" if light == "aimed" else "acts", light, edge))
    elif light == "target" or one.ready:
        word = plain("›‹", "straw bold") if light == "target" else plain("ready", "lantern bold")
        canvas.centre(canvas.area, 0, word)

    inside = rows - 2
    words = " ".join(clip(plain(word), room)[0][0] for word in unit.name.split() if room > 0)
    lines = list(wrap(plain(words, "bone bold"), room, 2))
    worn = [plain(f"+{card.name}", "plum") for card in one.enchantments]
    worn += [
        plain(f"{badge.name}{f' {badge.stacks}' * (badge.stacks != 1)}", "frost")
        for badge in unit.statuses
    ]
    if len(worn) > inside - len(lines):
        marks = plain(f"+{len(one.enchantments)}" * bool(one.enchantments), "plum bold")
        statuses, _ = gauges.badges(unit.statuses, room - width(marks) - bool(width(marks)), 1)
        worn = [join(filter(width, (marks, *statuses)))]
        if len(lines) == inside:
            lines = [plain(unit.name, "bone bold")]
    text = wrap(plain(unit.text, "ash"), room, inside - len(lines) - len(worn)) if rows > 5 else ()
    if inside - len(lines) - len(text) - len(worn) >= 3 and room >= 10:
        art = picture(cards.suit(CardView(0, unit.name, (), tags=("minion",)))[1])
        top = 1 + len(lines) + len(text)
        top += (rows - 1 - len(worn) - top - 3) // 2
        stamp(canvas, (columns - len(art[0])) // 2, top, art, f"{colour}~card~65")
    for y, line in (*enumerate((*lines, *text), 1), *enumerate(worn, rows - 1 - len(worn))):
        canvas.centre(canvas.area.shrink((0, 1, 0, 1)), y, line)

    x = canvas.put(1, rows - 1, f"▲{one.attack or 0}", "lantern bold")
    hurt = unit.hp < unit.max_hp
    hp = plain(f"♥{unit.hp}", "blood bold" if hurt else "moss bold")
    hp += plain(f"◆{unit.armor}", "frost bold") if unit.armor else ()
    spare = room - x - 3 * (one.ability_cost is not None)
    hp = first_fit(max(spare, width(hp)), hp + plain(f"/{unit.max_hp}" * hurt, "ash"), hp)
    canvas.write(columns - 1 - width(hp), rows - 1, hp)
    if one.ability_cost is not None:
        gap = Region(x, rows - 1, columns - 1 - width(hp) - x, 1)
        labels = (f"use ●{one.ability_cost}", "use", "u")
        label = first_fit(gap.width, *(plain(text, "night on frost") for text in labels))
        canvas.centre(gap, rows - 1, label, Spot("ability", unit.uid))
    return canvas


def _log(canvas: Canvas, area: Region, view: DuelView, log: Sequence[str]) -> None:
    panel, button = area.split_horizontal(-3)
    inside = canvas.box(panel, "edge", "panel", title=plain("Log", "straw bold"))
    pens = ("straw" if text.startswith("Turn ") else "ash" for text in log[-_LOG_LINES:])
    lines = [plain(text, pen) for text, pen in zip(log[-_LOG_LINES:], pens, strict=True)]
    rows = [row for line in lines for row in wrap(line, inside.width)]
    for y, row in enumerate(rows[-inside.height :], inside.y):
        canvas.write(inside.x, y, row)
    canvas.mark(panel, Spot("key", "l"))
    due = view.near.acting and not view.aims
    canvas.box(button, "lantern" if due else "stubble", "panel", HEAVY if due else ROUND)
    label, key = ("Confirm", "enter") if view.choice else ("End turn", "e")
    canvas.centre(button, button.y + 1, plain(label, "lantern bold" if view.near.acting else "ash"))
    canvas.mark(button, Spot("key", key))
