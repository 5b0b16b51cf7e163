"""The names that a journal holds beyond those of a save. They are the format, and never change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from gcs.journal import catalogue_values, records
from gcs.saving.codec import Codec
from gcs.saving.layouts import StoredAs
from gcs.saving.stored_names import STORED_CLASSES

JOURNAL_CLASSES: Final[Mapping[type, StoredAs]] = {
    **STORED_CLASSES,
    catalogue_values.Trait: StoredAs("Trait", "kind name of text origin zones"),
    catalogue_values.CatalogueEntry: StoredAs(
        "Entry",
        "name text kind cost tags traits rules origin type shared is_text_authored keywords",
    ),
    catalogue_values.Rule: StoredAs("Rule", "name value authored"),
    catalogue_values.EdgeRecord: StoredAs("Edge", "goto condition weight max_repeats once"),
    catalogue_values.NodeRecord: StoredAs("GraphNode", "id kind name text edges origin"),
    catalogue_values.GraphRecord: StoredAs("Graph", "name start nodes interrupts origin"),
    catalogue_values.Catalogue: StoredAs(
        "Catalogue",
        "cards statuses relics units encounters graphs modifiers keywords resources zones "
        "own_words own_phrases",
    ),
    records.CardRecord: StoredAs("CardView", "uid id changes charges host", repeats=True),
    records.PlanRecord: StoredAs(
        "MindView",
        "graph cursor plan interrupt displaced disarmed last_move repeats interrupt_values",
    ),
    records.UnitRecord: StoredAs(
        "UnitView",
        "uid key name word side hp max_hp armor fate statuses relics mind:plan_state attack "
        "place keywords modifiers",
    ),
    records.SeatRecord: StoredAs("SeatView", "side hero zones energy gold resources"),
    records.ChoiceRecord: StoredAs("ChoiceView", "prompt options least most"),
    records.Waiting: StoredAs("Waiting", "owner kind until origin"),
    records.OutOfBattleRecord: StoredAs("RoadView", "hp max_hp gold title options news"),
    records.Snapshot: StoredAs(
        "Scene",
        "stage floor floors encounter phase turn units seats active choice "
        "waiting road:out_of_battle energy_name tied",
    ),
    records.Check: StoredAs("Check", "code passed reason origin conditions", repeats=True),
    records.Checklist: StoredAs("Checklist", "card name text cost checks terms targets"),
    records.Start: StoredAs("Start"),
    records.Undo: StoredAs("Undo"),
    records.Trail: StoredAs("Trail", "parent restores battle phases round plans archive archived"),
    records.Record: StoredAs(
        "Record",
        "index command line scene:snapshot trail events forecast checklists unmet undoable cheated "
        "over state",
    ),
    records.Header: StoredAs(
        "Header", "id name seed shuffle started hero forked_at modifiers level game"
    ),
}


def journal_codec(files: Iterable[str] = ()) -> Codec:
    return Codec(JOURNAL_CLASSES, files)
