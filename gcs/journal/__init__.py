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

A file that cannot be used raises `JournalError`, whose message is fit to show.
"""

from gcs.battle.outlook import Forecast, Intent, Loss
from gcs.content.source import Position
from gcs.journal.cheat_lines import CHEATS
from gcs.journal.lookback import (
    LiveTrait,
    Round,
    last_walk,
    lineage,
    live_traits,
    phase_history,
    rounds,
)
from gcs.journal.records import (
    CardView,
    Catalogue,
    Check,
    Checklist,
    ChoiceView,
    Edge,
    Entry,
    Graph,
    GraphNode,
    Header,
    Journal,
    MindView,
    Record,
    Rule,
    Scene,
    SeatView,
    Start,
    Trail,
    Trait,
    Undo,
    UnitView,
    Waiting,
)
from gcs.journal.session import Session

__all__ = [
    "CHEATS",
    "CardView",
    "Catalogue",
    "Check",
    "Checklist",
    "ChoiceView",
    "Edge",
    "Entry",
    "Forecast",
    "Graph",
    "GraphNode",
    "Header",
    "Intent",
    "Journal",
    "LiveTrait",
    "Loss",
    "MindView",
    "Position",
    "Record",
    "Round",
    "Rule",
    "Scene",
    "SeatView",
    "Session",
    "Start",
    "Trail",
    "Trait",
    "Undo",
    "UnitView",
    "Waiting",
    "last_walk",
    "lineage",
    "live_traits",
    "phase_history",
    "rounds",
]
