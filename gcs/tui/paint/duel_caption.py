"""The line between a duel's two rows of minions: what is picked, and what it would do."""

from __future__ import annotations

from textual.content import Content

from gcs.observation.values import ObservedBattle
from gcs.tui.paint import gauges
from gcs.tui.paint.cards import rules_text
from gcs.tui.paint.focus import Focus, urgent_caption
from gcs.tui.paint.holdings import item_caption
from gcs.tui.paint.layout import BLANK, join


def duel_caption(battle: ObservedBattle, focus: Focus) -> Content:
    if urgent := urgent_caption(battle, focus) or item_caption(battle.own, focus):
        return urgent
    if focus.refusal and focus.card is None:
        return Content.styled(focus.refusal, "danger")
    names = {unit.uid: unit.name for unit in battle.units}
    names |= {card.uid: card.name for seat in battle.seats for card in seat.in_play}
    preview = focus.preview
    if focus.card is not None:
        card = battle.own.hand[focus.card]
        if card.refusal:
            return Content.styled(card.refusal, "danger")
        about = rules_text((preview and preview.card) or card)
        aim = f" → {names[focus.aim]}" if focus.aim else ""
        line = Content.styled(f"{card.name}{aim}: ", "heading bold") + Content(" ").join(
            about.split()
        )
    elif focus.actor is None:
        return _summary(battle, focus.pointed)
    elif focus.verb == "use":
        aim = f" on {names[focus.aim]}" if focus.aim else ""
        line = Content.styled(f"Use{aim}: ", "accent bold") + _summary(battle, focus.actor)
    else:
        line = Content.styled(f"{names[focus.actor]} attacks ", "accent bold")
        line += _summary(battle, focus.aim)
    if preview and (preview.outcome != "none" or preview.stopped_by):
        return join((line, gauges.if_played(preview, 40)), " · ")
    return line


def _summary(battle: ObservedBattle, uid: int | None) -> Content:
    for unit in battle.units:
        if unit.uid == uid:
            worn = [one.name for one in unit.enchantments] + [one.name for one in unit.statuses]
            parts = (
                Content.styled(unit.name, "heading bold"),
                Content.styled(", ".join(worn), "secondary"),
                Content.styled(" ".join(unit.text.split()), "muted"),
            )
            return join(parts, " · ")
    for seat in battle.seats:
        for card in seat.in_play:
            if card.uid == uid:
                return Content.styled(f"{card.name} · ", "heading bold") + rules_text(card)
    return BLANK
