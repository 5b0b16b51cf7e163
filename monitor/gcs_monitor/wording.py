"""Every event as a row of the cause tree. Unlike the game's log, this leaves nothing out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Final

from textual.content import Content

from gcs import events
from gcs.base.condition_values import with_values
from gcs.events import Event, Ref
from gcs.journal import Intent
from gcs.text.narration import narrate, with_owners
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import (
    BAD,
    GOOD,
    HEADING,
    HIGHLIGHT,
    MUTED,
    SECONDARY,
    STRONG,
    count,
    line,
)

_DAMAGE_KINDS: Final = {"attack": "hit", "damage": "damage", "lose_hp": "HP loss"}
_OPTION_VERBS: Final = {
    **dict.fromkeys(("card", "relic", "item"), "buy"),
    "remove": "remove",
    "upgrade": "upgrade",
    "use": "use",
}


def describe(event: Event, selected: SelectedRecord) -> Content:
    names, energy = selected.names, selected.snapshot.energy_name

    def who(ref: Ref) -> str:
        return names.get(ref.uid, ref.name)

    match event:
        case events.PhaseChanged():
            return line((str(event.phase), HEADING), (f"  {event.reason}", MUTED))
        case events.TurnStarted() | events.TurnEnded():
            verb = "starts" if isinstance(event, events.TurnStarted) else "ends"
            return line((f"turn {event.turn} {verb} for side {event.side + 1}", MUTED))
        case events.CardPlayed():
            target = f" on {who(event.target)}" if event.target else ""
            return line("play ", (event.card.name, STRONG), target, (f"  cost {event.cost}", MUTED))
        case events.ItemUsed():
            target = f" on {who(event.target)}" if event.target else ""
            return line("use the item ", (event.item.name, STRONG), target)
        case events.KeywordUsed():
            return line(("keyword ", SECONDARY), (event.keyword.name, STRONG), f" {event.amount}")
        case events.ResourceChanged():
            what = f"{event.resource.name} "
            return _change(what, f"{event.amount:+}", "$primary", f" → {event.total}")
        case events.UnitMoved():
            return line(f"{who(event.unit)} moves to place {event.place}")
        case events.Planned():
            return line(
                f"{who(event.unit)} plans ", (event.move, STRONG), f" for turn {event.turn}"
            )
        case events.MovePerformed():
            return line(f"{who(event.unit)} uses ", (event.name, STRONG))
        case events.StepRan():
            return line((f"step {event.verb}", SECONDARY), (f"  {event.text}", MUTED))
        case events.TriggerFired():
            holder = "" if event.holder.name == event.owner.name else f" on {who(event.holder)}"
            when = event.when if event.when.startswith("before") else f"when {event.when}"
            return line(
                ("trigger ", HIGHLIGHT), (event.owner.name, STRONG), holder, (f"  {when}", MUTED)
            )
        case events.ConditionTested():
            return line(
                (f"{event.owner.name}: ", MUTED),
                f"if {event.condition} is ",
                ("true", GOOD) if event.holds else ("false", BAD),
                (with_values("", event.values), MUTED),
            )
        case events.DamageDealt():
            blocked = f", {event.absorbed} blocked" if event.absorbed else ""
            harm = _DAMAGE_KINDS.get(event.kind, event.kind)
            what = f"{harm} on {who(event.target)} for "
            return _change(what, str(event.amount), BAD, f"{blocked} → {event.hp} HP")
        case events.Healed():
            return _change(
                f"{who(event.unit)} heals ", str(event.amount), GOOD, f" → {event.hp} HP"
            )
        case events.ArmorChanged():
            what = f"{who(event.unit)} armor "
            return _change(what, f"{event.amount:+}", SECONDARY, f" → {event.armor}")
        case events.MaxHpChanged():
            what = f"{who(event.unit)} max HP "
            return _change(what, f"{event.amount:+}", GOOD, f" → {event.max_hp}")
        case events.StatusChanged():
            what = f"{who(event.unit)} {event.status.name} "
            return _change(what, f"{event.amount:+}", "$accent", f" → {event.stacks}")
        case events.EnergyChanged():
            return _change(f"{energy} ", f"{event.amount:+}", "$primary", f" → {event.energy}")
        case events.GoldChanged():
            return _change("gold ", f"{event.amount:+}", "$primary", f" → {event.gold}")
        case events.DrawStarted():
            return line(f"draw {count(event.count, 'card')}")
        case events.CardMoved():
            return line(
                event.card.name,
                (f"  {event.previous} → {event.zone}  {event.reason}".rstrip(), MUTED),
            )
        case events.Shuffled():
            return line(f"shuffle {count(event.count, 'card')} into the draw pile")
        case events.Died():
            return line((f"{who(event.unit)} dies", f"bold {BAD}"))
        case events.ChoiceOpened():
            return line(("choice ", HIGHLIGHT), event.prompt)
        case events.ChoiceClosed():
            return line(("the choice is closed", MUTED))
        case events.HpSet():
            return line(f"{who(event.unit)} is set to {event.hp}/{event.max_hp} HP")
        case events.Destroyed():
            return line(f"{who(event.unit)} is destroyed")
        case events.LeftPlay():
            return line(f"{who(event.unit)} leaves play")
        case events.CardChanged(by_rule=True):
            return line(event.card.name, (f"  {event.change}", MUTED))
        case events.ChainCut():
            loop = ", ".join(name.rsplit(" (", 1)[0] for name in event.loop)
            return line(("chain cut", f"bold {BAD}"), f"  {loop} looped")
    if duel := selected.duel:
        event = with_owners(event, duel)
    return _run_change(event) or line(narrate(event, energy) or _generic(event))


def _run_change(event: Event) -> Content | None:
    """The events between battles, and the changes to the hero that last for the run."""
    match event:
        case events.StopEntered():
            return line((f"floor {event.floor}", HEADING), f"  enter the {event.kind}")
        case events.BattleEntered():
            return line("line up ", ", ".join(one.unit.name for one in event.units))
        case events.StageChanged():
            return line((f"the stage is now {event.stage}", MUTED))
        case events.ActStarted():
            return line((f"act {event.act} starts", HEADING), f"  {event.name}")
        case events.OptionChosen():
            verb = _OPTION_VERBS.get(event.kind, "choose")
            return line(f"{verb} ", (event.name or "nothing", STRONG))
        case events.DropsCollected():
            return line("collect the battle's drops")
        case events.RewardTaken(kind="skip"):
            return line("skip the reward")
        case events.RewardTaken():
            return line("take the ", (event.kind, STRONG), " reward")
        case events.RelicGained():
            return line(f"{event.unit.name} gains the relic ", (event.relic.name, STRONG))
        case events.DeckChanged():
            verb = {1: "joins", -1: "leaves"}.get(event.amount, "changes in")
            return line((event.card.name, STRONG), f" {verb} the deck")
        case events.EnergyBoosted():
            turns = "every turn" if event.every == 1 else f"every {event.every} turns"
            when = f" {turns}, from turn {event.first_turn} of each battle"
            return _change("energy ", f"{event.amount:+}", "$primary", when)
    return None


def intent_text(intent: Intent) -> str:
    if not intent.acts:
        return intent.why_not or "does not act"
    return move_text(intent.name, intent.hits)


def move_text(name: str, hits: Sequence[int]) -> str:
    if len(hits) > 1 and len(set(hits)) == 1:
        return f"{name} {hits[0]}×{len(hits)}"
    return f"{name} {'+'.join(map(str, hits))}".rstrip()


def _change(what: str, amount: str, colour: str, result: str) -> Content:
    return line(what, (amount, f"bold {colour}"), (result, MUTED))


def _generic(event: Event) -> str:
    """For a kind of event that has no wording of its own."""
    kind = re.sub("(?<=.)(?=[A-Z])", " ", type(event).__name__).lower()
    own = (one.name for one in fields(event) if one.name not in ("id", "cause", "origin", "terms"))
    values = ((name, getattr(event, name)) for name in own)
    return f"{kind}  " + ", ".join(f"{name} {getattr(one, 'name', one)}" for name, one in values)
