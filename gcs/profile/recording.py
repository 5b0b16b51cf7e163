"""Follows a run that a person plays, and adds what it meets and how it ends to the profile."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from gcs.base.json_files import StoredFileError
from gcs.game_files import GameFiles
from gcs.journal import Record, Session
from gcs.observation.values import Observation
from gcs.profile.compendium import met_in
from gcs.profile.daily import daily_run
from gcs.profile.results import RunResult, hero_record
from gcs.profile.score import ScoreLine, score_lines, total
from gcs.profile.storage import Profile, ProfileFile
from gcs.text.deaths import cause_of_death


class RunSummary(NamedTuple):
    ended_by: str
    score: Sequence[ScoreLine]
    remarks: Sequence[str]
    """What it has opened or beaten, or why it does not count."""
    next_level: int
    """The level to offer for the next run."""


class ProfileRecorder:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._file = ProfileFile(GameFiles(session.header.game))
        self._profile: Profile | None = None
        self._stage, self._fault = "", ""

    def why_not_counted(self, record: Record) -> str:
        header = self._session.header
        reasons = {
            "it is not a campaign": header.id not in self._session.run.content.campaigns,
            "it used a cheat": record.cheated,
            "it is a fork": header.forked_at is not None,
            "it has modifiers of your choosing": bool(header.modifiers),
            "it has no journal": self._session.path is None,
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    def note(self, record: Record) -> None:
        """Call it before the record is saved. After a crash between the two, the run ends again."""
        run = self._session.run
        was, self._stage = self._stage, run.stage
        if run.stage == "battle" and was in ("", "battle"):
            return
        if self.why_not_counted(record):
            return
        seen = run.observe()
        met, result = met_in(seen, run.content), self._result(seen, record)
        known = self._profile or Profile()
        if result is None and all(ids <= known.met[name] for name, ids in met.items()):
            return
        try:
            self._profile, self._fault = self._file.add(met, result), ""
        except StoredFileError as error:
            if str(error) != self._fault:
                self._session.warn(f"Your records are not being kept: {error}")
            self._fault = str(error)

    def _result(self, seen: Observation, record: Record) -> RunResult | None:
        header, run, won = self._session.header, seen.run, seen.stage == "victory"
        if run is None or not seen.is_over:
            return None
        daily = daily_run(
            self._session.run.content, run.id, date.fromisoformat(header.started[:10])
        )
        return RunResult(
            *(header.started, run.id, run.hero, run.level, str(header.seed), won, run.floor),
            turns=run.stats.turns,
            score=total(score_lines(run, won)),
            ended_by=_ended_by(seen, record),
            daily=(header.seed, run.hero, run.level) == (*daily, 0),
        )

    def summary(self) -> RunSummary:
        """For a run that is over."""
        seen, record = self._session.run.observe(), self._session.records[-1]
        run, content = seen.run, self._session.run.content
        assert run is not None
        summary = RunSummary(_ended_by(seen, record), (), (), run.level)
        if run.id not in content.campaigns:
            return summary
        summary = summary._replace(score=score_lines(run, seen.stage == "victory"))
        if reason := self.why_not_counted(record):
            return summary._replace(remarks=[f"It is not in your records, since {reason}."])
        try:
            results = self._file.read().results
        except StoredFileError:
            return summary
        result = self._result(seen, record)
        if result is None or result not in results:
            return summary
        place = results.index(result)
        before, after = (hero_record(results[:n], run.id, run.hero) for n in (place, place + 1))
        remarks = ["This is your best score with this hero."] * (
            0 < before.best_score < result.score
        )
        last = len(content.campaigns[run.id].definition.levels)
        if before.open_level < (opened := min(after.open_level, last)):
            return summary._replace(
                remarks=[f"Level {opened} is open.", *remarks], next_level=opened
            )
        return summary._replace(remarks=remarks)


def _ended_by(seen: Observation, record: Record) -> str:
    return cause_of_death(record.events, seen.battle.own.hero.uid) * (seen.stage == "defeat")
