"""Every page of every record of real play, without a screen."""

import random
from collections.abc import Sequence
from types import SimpleNamespace

import pytest

import gcs
from gcs.base.phases import BattlePhase
from gcs.journal import Session
from gcs_monitor import panes
from gcs_monitor.phase_diagram import diagram
from gcs_monitor.questions import questions
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.tabs import TABS


def pages(selected):
    for tab in TABS.values():
        for view in tab(selected, "").views or [""]:
            yield tab(selected, view)


@pytest.fixture(scope="module")
def bundled():
    return gcs.load()


@pytest.mark.parametrize("part", range(2))
def test_bundled_play_is_drawn_answered_and_as_forecast(bundled, part):
    rng = random.Random(part)
    for id in [*bundled.campaigns, *bundled.encounters][part::9]:
        session = Session(gcs.Run(bundled, id, seed=part))
        while len(session.records) < 25 and not session.run.is_over:
            session.send(rng.choice(session.run.legal_actions()))
        selected = SelectedRecord(session, len(session.records) - 1)
        for page in pages(selected):
            assert len({row.key for row in page.rows}) == len(page.rows)
            for row in page.rows:
                assert row.shown().aside.plain != "✗", (id, row.shown().text.plain)
                assert all(one.cell_length <= 50 for one in panes.clipped(row.details(), 50, 8))
        for question, place in questions(selected).items():
            page = TABS[place.tab](SelectedRecord(session, place.record), place.view)
            assert place.key in [row.key for row in page.rows], (id, question)


class Counted(Sequence):
    def __init__(self, records):
        self.records, self.read = records, set()

    def __len__(self):
        return len(self.records)

    def __getitem__(self, index):
        self.read.add(index)
        return self.records[index]


def test_a_longer_journal_is_read_no_more(played):
    session = played("looping", *["end"] * 300)

    def records_read(index):
        records = Counted(session.records)
        selected = SelectedRecord(
            SimpleNamespace(records=records, catalogue=session.catalogue), index
        )
        list(pages(selected)), questions(selected), panes.timeline(records, index, 80)
        return len(records.read)

    assert records_read(250) == records_read(100) < 60


@pytest.mark.parametrize("width", [80, 101, 140, 250])
@pytest.mark.parametrize("current", BattlePhase)
def test_the_diagram_fits_and_frames_only_the_current_phase(width, current):
    lines = [line.plain for line in diagram(width, current, ())]
    assert max(map(len, lines)) <= width
    assert all(any(phase in line for line in lines) for phase in BattlePhase)
    assert [line.split("┃")[1].strip() for line in lines if "┃" in line] == [current]


def test_every_stage_of_a_campaign_is_drawn(bundled):
    rng, stages = random.Random(2), set()
    session = Session(gcs.Run(bundled, "long_harvest", seed=2))
    while len(session.records) < 60 and not session.run.is_over:
        if session.run.stage == "battle":
            session.cheat("win")
        else:
            session.send(rng.choice(session.run.legal_actions()))
        selected = SelectedRecord(session, len(session.records) - 1)
        if selected.snapshot.stage not in stages:
            stages.add(selected.snapshot.stage)
            for page in pages(selected):
                for row in page.rows:
                    assert row.shown().text.plain.strip()
                    assert len(panes.clipped(row.details(), 50, 8)) <= 8
            assert questions(selected)
            if out_of_battle := selected.snapshot.out_of_battle:
                shown = [row.shown().text.plain for row in TABS["State"](selected, "").rows]
                assert (
                    f"{out_of_battle.hp}/{out_of_battle.max_hp} HP  {out_of_battle.gold} gold"
                    in shown[1]
                )
    assert {"battle", "reward", "map", "event"} <= stages
