"""The names that saves hold. They are the format: a Python name may change, and these may not.

To store something new, add it here. New fields of a tuple go at the end, since its order is stored.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs import events
from gcs.base.position import Position
from gcs.model import cheats, commands, forecasts, loadout, run_context, step_values
from gcs.run import progress
from gcs.saving import runs as run_schema
from gcs.saving import schema
from gcs.saving.layouts import StoredAs


def _event(name: str, fields: str = "") -> StoredAs:
    return StoredAs(name, f"id cause origin {fields}")


STORED_CLASSES: Final[Mapping[type, StoredAs]] = {
    Position: StoredAs("Position", "file line column"),
    events.Ref: StoredAs("Ref", "uid id name", repeats=True),
    events.CardState: StoredAs("CardState", "id cost tags values stats charges"),
    events.UnitState: StoredAs(
        "UnitState", "unit side hp max_hp attack ready statuses relics lane"
    ),
    events.Term: StoredAs("Term", "op value label origin", repeats=True),
    events.Way: StoredAs("Way", "goto taken condition holds odds note values"),
    events.Decision: StoredAs("Decision", "node kind ways origin"),
    events.Event: _event("Event"),
    events.PhaseChanged: _event("PhaseChanged", "previous phase turn reason"),
    events.TurnStarted: _event("TurnStarted", "turn side"),
    events.TurnEnded: _event("TurnEnded", "turn side"),
    events.CardPlayed: _event("CardPlayed", "card target cost terms"),
    events.AttackDeclared: _event("AttackDeclared", "unit target"),
    events.AbilityUsed: _event("AbilityUsed", "unit target cost terms"),
    events.ItemUsed: _event("ItemUsed", "item target side"),
    events.KeywordUsed: _event("KeywordUsed", "keyword unit amount terms"),
    events.ExtraTurnGained: _event("ExtraTurnGained", "amount side"),
    events.UnitMoved: _event("UnitMoved", "unit place"),
    events.ResourceChanged: _event("ResourceChanged", "resource amount total terms side"),
    events.RelicLost: _event("RelicLost", "unit relic"),
    events.Planned: _event("Planned", "unit move turn walk"),
    events.MovePerformed: _event("MovePerformed", "unit move name"),
    events.MoveSkipped: _event("MoveSkipped", "unit move reason"),
    events.StepRan: _event("StepRan", "verb text performer owner"),
    events.TriggerFired: _event("TriggerFired", "owner holder when left"),
    events.ConditionTested: _event("ConditionTested", "owner condition holds values"),
    events.DamageDealt: _event(
        "DamageDealt", "kind source target amount absorbed hp_lost excess hp terms element"
    ),
    events.Healed: _event("Healed", "unit amount hp terms"),
    events.ArmorChanged: _event("ArmorChanged", "unit amount armor terms"),
    events.MaxHpChanged: _event("MaxHpChanged", "unit amount max_hp terms hp"),
    events.StatsChanged: _event("StatsChanged", "unit attack hp silenced hp_after max_hp_after"),
    events.StatusChanged: _event("StatusChanged", "unit status amount stacks terms"),
    events.EnergyChanged: _event("EnergyChanged", "amount energy terms side"),
    events.GoldChanged: _event("GoldChanged", "amount gold side terms"),
    events.DrawStarted: _event("DrawStarted", "count terms"),
    events.CardMoved: _event("CardMoved", "card previous zone reason side host after"),
    events.CardChanged: _event("CardChanged", "card change after by_rule"),
    events.Shuffled: _event("Shuffled", "count"),
    events.Summoned: _event("Summoned", "unit side hp after"),
    events.HpSet: _event("HpSet", "unit hp max_hp"),
    events.Destroyed: _event("Destroyed", "unit"),
    events.LeftPlay: _event("LeftPlay", "unit"),
    events.ChoiceClosed: _event("ChoiceClosed"),
    events.Died: _event("Died", "unit hp_lost"),
    events.Fled: _event("Fled", "unit"),
    events.ChoiceOpened: _event("ChoiceOpened", "prompt side"),
    events.Cancelled: _event("Cancelled", "what"),
    events.ChainCut: _event("ChainCut", "loop final"),
    events.RelicGained: _event("RelicGained", "unit relic"),
    events.DeckChanged: _event("DeckChanged", "card amount place after side"),
    events.EnergyBoosted: _event("EnergyBoosted", "amount first_turn every"),
    events.RunEvent: _event("RunEvent"),
    events.StopEntered: _event("StopEntered", "kind floor"),
    events.BattleEntered: _event("BattleEntered", "encounter units cards items"),
    events.StageChanged: _event("StageChanged", "stage"),
    events.OptionChosen: _event("OptionChosen", "kind name"),
    events.DropsCollected: _event("DropsCollected"),
    events.RewardTaken: _event("RewardTaken", "kind"),
    events.ActStarted: _event("ActStarted", "act name"),
    commands.Play: StoredAs("Play", "card target"),
    commands.EndTurn: StoredAs("EndTurn"),
    commands.Choose: StoredAs("Choose", "options"),
    commands.Attack: StoredAs("Attack", "unit target"),
    commands.Use: StoredAs("Use", "unit target"),
    commands.UseItem: StoredAs("UseItem", "item target"),
    commands.TimeOut: StoredAs("TimeOut"),
    cheats.SetHp: StoredAs("SetHp", "unit hp"),
    cheats.AddCard: StoredAs("AddCard", "card zone"),
    cheats.AddStatus: StoredAs("AddStatus", "unit status stacks"),
    cheats.ForceMove: StoredAs("ForceMove", "unit move"),
    cheats.Win: StoredAs("Win"),
    cheats.DrawCard: StoredAs("DrawCard"),
    cheats.DiscardCard: StoredAs("DiscardCard", "card"),
    commands.TakeReward: StoredAs("TakeReward", "kind option"),
    progress.RewardRoll: StoredAs("Spoils", "cards discounts"),
    forecasts.Intent: StoredAs("Intent", "move name acts kinds hits why_not effects certain"),
    forecasts.Loss: StoredAs("Loss", "source hp"),
    forecasts.Forecast: StoredAs(
        "Forecast",
        "hp_loss hp_after lethal short_by outcome depends_on losses intents hits "
        "ledger uncertainty",
    ),
    forecasts.Uncertainty: StoredAs("Uncertainty", "certain_lines cards choices hp_after may_lose"),
    forecasts.LedgerLine: StoredAs(
        "LedgerLine", "kind source change hp unit hits absorbed excess uses_up"
    ),
    loadout.Mod: StoredAs("Mod", "op name amount lasts"),
    loadout.DeckCard: StoredAs("DeckCard", "id mods"),
    loadout.Boost: StoredAs("Boost", "amount every offset draw"),
    schema.SavedEvent: StoredAs("Happening", "name source target amount card status:word"),
    run_context.RunContext: StoredAs(
        "RunContext", "floor act stop campaign encounter modifiers fight"
    ),
    step_values.Result: StoredAs("Result", "amount hp_lost units cards excess"),
    step_values.OpenChoice: StoredAs("OpenChoice", "side prompt options least most labels"),
    schema.SavedCard: StoredAs(
        "SavedCard", "uid spec side kept:deck_card mods charges host", repeats=True
    ),
    schema.SavedPlanState: StoredAs(
        "SavedMind",
        "graph cursor plan interrupt displaced detour disarmed cycles last_move repeats",
    ),
    schema.SavedUnit: StoredAs(
        "SavedUnit",
        "uid spec side arrival hp max_hp armor alive fate killer statuses "
        "relics mind:plan_state card "
        "attachments grown bonus_hp spent silenced tally tally_before_turn overkill place",
    ),
    schema.SavedSeat: StoredAs(
        "SavedSeat",
        "side hero zones energy gold turns fatigue decked_out boosts played "
        "played_before resources extra_turns",
    ),
    schema.SavedFrame: StoredAs(
        "SavedFrame",
        "code pc me target this it stream stacks x event triggered loops result results "
        "cancelled extra terms",
    ),
    schema.SavedDelay: StoredAs("SavedDelay", "turn at frame"),
    schema.SavedRng: StoredAs("SavedDice", "seed streams"),
    schema.SavedBattle: StoredAs(
        "SavedBattle",
        "encounter dice:rng phase turn last_uid units cards sides seats shuffle active agenda "
        "movers ending fresh counters delayed modified stack busy dying choice picked budget "
        "cuts chains_cut archived run",
    ),
    progress.Stop: StoredAs("Stop", "uid row lane kind exits key"),
    progress.Visit: StoredAs("Visit", "act stop kind key"),
    progress.ShopItem: StoredAs("Ware", "kind id price sold"),
    progress.Answer: StoredAs("Answer", "picked seed"),
    progress.Stats: StoredAs(
        "Stats", "battles_won turns cards_played damage_dealt hp_lost gold_earned cards_removed"
    ),
    progress.RunProgress: StoredAs(
        "Journey",
        "act chart:map_stops path wares:stock page pages answers outcome news stats then fight",
    ),
    run_schema.SavedLoadout: StoredAs(
        "SavedLoadout", "hero hp max_hp deck relics gold boosts counters items resources"
    ),
    run_schema.SavedRun: StoredAs(
        "SavedRun", "stage loadout battle spoils:reward_roll journey:progress paused"
    ),
    run_schema.RunSetup: StoredAs("RunSetup", "id seed hero shuffle modifiers level"),
    run_schema.SavedGame: StoredAs("SavedGame", "history setup run battle"),
}
