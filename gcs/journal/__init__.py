"""The journal: one record a command, which is the save, the replay and the Monitor's feed.

Playing:

    session = Session(run)                    in memory
    session = Session.journalled(run, path)   on disk; with no path, in the user's data folder
    session = Session.resume(path)            continues a journal
    latest_unfinished(), latest()             paths in the user's data folder, or None
    session.send(command), .undo(), .cheat(line)
    session.take_warnings()                   what the view should tell the player, once
    session.close()                           or use it in a `with`

Reading, which runs no rules:

    journal = open_journal(path)              a `Journal`, as a `Session` is
    journal.header, .catalogue, .records, .refresh()
    phase_history, rounds, last_walk, live_traits, lineage

From any record of a `Journal`:

    Session.fork(journal, index)              plays on from there
    scenario_text(journal, index)             YAML that `gcs test` passes

`write_journal(content, id, seed, commands, path)` writes a whole game at once.
A file that cannot be used raises `JournalError`, whose message is fit to show.
"""

from gcs.base.folders import home
from gcs.base.position import Position
from gcs.journal.catalogue_values import (
    Catalogue,
    CatalogueEntry,
    EdgeRecord,
    GraphRecord,
    NodeRecord,
    Rule,
    Trait,
)
from gcs.journal.cheat_lines import CHEATS
from gcs.journal.exporting import scenario_text
from gcs.journal.folder import latest, latest_unfinished
from gcs.journal.history import (
    LiveTrait,
    Round,
    last_walk,
    lineage,
    live_traits,
    phase_history,
    rounds,
)
from gcs.journal.lines import JournalError
from gcs.journal.reading import JournalFile, open_journal
from gcs.journal.records import (
    CardRecord,
    Check,
    Checklist,
    ChoiceRecord,
    Header,
    Journal,
    OutOfBattleRecord,
    PlanRecord,
    Record,
    SeatRecord,
    Snapshot,
    Start,
    Trail,
    Undo,
    UnitRecord,
    Waiting,
)
from gcs.journal.session import Session, write_journal
from gcs.journal.transcript import transcript
from gcs.journal.verifying import Difference, verify
from gcs.model.forecasts import Forecast, Intent, Loss

__all__ = [
    "CHEATS",
    "CardRecord",
    "Catalogue",
    "CatalogueEntry",
    "Check",
    "Checklist",
    "ChoiceRecord",
    "Difference",
    "EdgeRecord",
    "Forecast",
    "GraphRecord",
    "Header",
    "Intent",
    "Journal",
    "JournalError",
    "JournalFile",
    "LiveTrait",
    "Loss",
    "NodeRecord",
    "OutOfBattleRecord",
    "PlanRecord",
    "Position",
    "Record",
    "Round",
    "Rule",
    "SeatRecord",
    "Session",
    "Snapshot",
    "Start",
    "Trail",
    "Trait",
    "Undo",
    "UnitRecord",
    "Waiting",
    "home",
    "last_walk",
    "latest",
    "latest_unfinished",
    "lineage",
    "live_traits",
    "open_journal",
    "phase_history",
    "rounds",
    "scenario_text",
    "transcript",
    "verify",
    "write_journal",
]
