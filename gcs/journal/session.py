"""A run being played, with a record of each command."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import Self, TypeAlias

from gcs.api.internals import run_state_of, state_of
from gcs.api.run import Run
from gcs.content.library import Sources
from gcs.content.vocabulary import Vocabulary
from gcs.game_files import GameFiles
from gcs.journal import folder
from gcs.journal.catalogue import catalogue_of
from gcs.journal.catalogue_values import Catalogue
from gcs.journal.cheat_lines import parse_cheat
from gcs.journal.dedup import in_full
from gcs.journal.history import lineage
from gcs.journal.lines import FORMAT, MARK, JournalError, with_checksum
from gcs.journal.reading import JournalFile, Records
from gcs.journal.recording import record_command, record_start, record_undo
from gcs.journal.records import Header, Journal, Journalled, Record, Start, Undo
from gcs.journal.restoring import content_of, new_run, run_at
from gcs.journal.stored_names import journal_codec
from gcs.journal.writing import JournalWriter
from gcs.model.commands import Refused
from gcs.model.content import Content
from gcs.saving.battles import INVALID_STATE_ERRORS
from gcs.saving.definitions import files_for, in_use, scenarios_in_use, write_sources

Location: TypeAlias = str | PathLike[str]


class Session:
    """Commands go in, and each leaves a `Record`. It is a `Journal`."""

    def __init__(self, run: Run) -> None:
        """A session in memory. It starts the run, unless that has started."""
        started = datetime.now(UTC).isoformat(timespec="seconds")
        state = run_state_of(run)
        records = Records(journal_codec(files_for(run.content, scenarios_in_use(state))))
        records.entries.append(record_start(run, records))
        header = Header(
            *(run.id, run.name, run.seed, state.shuffle, started, run.hero),
            modifiers=state.plan.chosen,
            level=run.level,
            game=GameFiles.of(run.content.game).key,
        )
        self._adopt(run, header, records, is_restored=False)

    def _adopt(self, run: Run, header: Header, records: Records, is_restored: bool = True) -> None:
        self._is_restored = is_restored
        self.run = run
        """Undo replaces it, so do not keep it or its handles."""
        self.header = header
        self._records = records
        self._writer: JournalWriter | None = None
        self._is_put_off = False
        self._warnings: list[str] = []
        self.before_saving: Callable[[Record], None] | None = None
        """Is given each new record, with the run as that record leaves it."""

    @classmethod
    def journalled(cls, run: Run, path: Location | None = None) -> Self:
        """A session that is saved as it goes: at `path`, or else in the user's data folder.

        Raises `JournalError` if `path` exists. A disk that fails only gives a warning.
        """
        session = cls(run)
        session._save_to(path)
        return session

    @classmethod
    def journalled_soon(cls, run: Run) -> Self:
        """Saved in the user's data folder from `begin_saving` on, or from its first command.

        Beginning a journal takes as long as loading the game, so a screen is drawn first.
        """
        session = cls(run)
        session._is_put_off = True
        return session

    def begin_saving(self) -> None:
        if self._is_put_off:
            self._is_put_off = False
            self._save_to(None)

    @classmethod
    def resume(cls, path: Location, vocabulary: Vocabulary | None = None) -> Self:
        """Continue a journal from its last whole record, with the definitions that it holds.

        `vocabulary` brings any plugin's steps. Raises `JournalError`, leaving the file as it was.
        """
        session, writer = cls.__new__(cls), JournalWriter(Path(path))
        journal = writer.reopen()
        try:
            content, records = content_of(journal, vocabulary), journal.records
            if records:
                run = run_at(content, journal.header, records, len(records) - 1)
            else:
                run = new_run(content, journal.header)
                records.entries.append(record_start(run, records))
        except BaseException:
            writer.close()
            raise
        session._adopt(run, journal.header, records)
        session._attach(writer)
        return session

    @classmethod
    def fork(
        cls,
        journal: Journal,
        index: int,
        path: Location | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> Self:
        """Play on from any record, in a new session. The original is not changed.

        It has a journal of its own, as `journalled` gives, unless the original is in memory.
        """
        assert isinstance(journal, Session | JournalFile)
        content = playable(journal, vocabulary)
        past = journal._records if isinstance(journal, Session) else journal.records
        index = range(len(past))[index]
        records = Records(past.codec)
        records.entries += past[: index + 1]
        session = cls.__new__(cls)
        header = replace(journal.header, forked_at=index)
        session._adopt(run_at(content, header, past, index), header, records)
        if path is not None or journal.path is not None:
            session._save_to(path)
        return session

    # Commands

    def send(self, command: Journalled) -> Record:
        """Carry out a command and record it, or raise `Refused` having changed nothing."""
        if isinstance(command, Undo):
            return self.undo()
        if isinstance(command, Start):
            raise Refused("phase", "The run has already started.")
        try:
            return self._add(record_command(self.run, self._records, command))
        except INVALID_STATE_ERRORS as error:
            # Some invalid states fail only in play. If a replay gives this state, it is a bug.
            if self._is_restored and not self._follows_from_its_commands():
                raise JournalError(
                    f"{self.path or 'the journal'} cannot be played on: its saved state is "
                    "damaged, or is not what its commands lead to in this release"
                ) from error
            raise

    def _follows_from_its_commands(self) -> bool:
        last = len(self._records) - 1
        again = Session(new_run(self.run.content, self.header))
        with suppress(Refused, *INVALID_STATE_ERRORS):
            for record in list(lineage(self._records, last))[-2::-1]:
                again.send(record.command)
            return in_full(again.records, len(again.records) - 1) == in_full(self._records, last)
        return False

    def cheat(self, line: str) -> Record:
        """Send the cheat that a line of text names: see `CHEATS`."""
        return self.send(parse_cheat(self.run, line))

    @property
    def can_undo(self) -> bool:
        return self._records[-1].undoable

    def undo(self) -> Record:
        """Take back one command. It cannot go back past one that revealed something."""
        last = self._records[-1]
        if not last.undoable or last.trail.parent is None:
            raise Refused("phase", "There is nothing to undo.")
        restored = self._records[last.trail.parent]
        # Most commands change no phase, and then there is no need to read the history again.
        same = restored.trail.phases == last.trail.phases
        state = state_of(self.run.battle)
        history = state.history if same else None
        archived = list(state.archived.values())[: restored.trail.archived]
        self.run = run_at(
            self.run.content, self.header, self._records, restored.index, history, archived
        )
        return self._add(record_undo(last, restored))

    def _add(self, record: Record) -> Record:
        self.begin_saving()
        self._records.entries.append(record)
        if self.before_saving is not None:
            self.before_saving(record)
        if self._writer is not None:
            self._writer.catch_up(self._records)
        return record

    # The journal

    @property
    def records(self) -> Sequence[Record]:
        return self._records

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.run.content)

    @property
    def sources(self) -> Sources:
        return in_use(run_state_of(self.run))

    def refresh(self) -> int:
        return len(self._records)

    @property
    def path(self) -> Path | None:
        """`None` for a session in memory. It changes if something else takes the file."""
        return None if self._writer is None else self._writer.path

    @property
    def is_saved(self) -> bool:
        """Whether every record is on disk."""
        return self._writer is not None and self._writer.count == len(self._records)

    def take_warnings(self) -> list[str]:
        """What has gone wrong with saving, or come right again, since this was last called."""
        warnings, self._warnings = self._warnings, []
        if self._writer is not None:
            warnings, self._writer.warnings = warnings + self._writer.warnings, []
        return warnings

    def warn(self, text: str) -> None:
        self._warnings.append(text)

    def close(self) -> None:
        """Release the file. The records can still be read, and later ones are not saved."""
        self.begin_saving()
        if self._writer is not None:
            self._writer.catch_up(self._records, distrust=True)
            self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _save_to(self, path: Location | None) -> None:
        codec = self._records.codec
        header = {
            MARK: FORMAT,
            # Next, so that listing a folder need not read far.
            "game": self.header.game,
            **codec.write(Header, self.header),
            "files": codec.files,
            "catalogue": codec.write(Catalogue, self.catalogue),
            "definitions": write_sources(self.sources, codec),
        }
        game = GameFiles(self.header.game)
        if path is None:
            folder.prune(game)
        writer = JournalWriter(
            folder.new_name(self.header.id, game) if path is None else Path(path)
        )
        writer.create(with_checksum(header), self._records, any_name=path is None)
        self._attach(writer)

    def _attach(self, writer: JournalWriter) -> None:
        self._writer = writer
        writer.catch_up(self._records)


def playable(journal: Session | JournalFile, vocabulary: Vocabulary | None) -> Content:
    return journal.run.content if isinstance(journal, Session) else content_of(journal, vocabulary)


def write_journal(
    content: Content,
    id: str,
    seed: int,
    commands: Iterable[Journalled],
    path: Location,
    hero: str | None = None,
    modifiers: Sequence[str] = (),
    level: int = 0,
) -> Path:
    """Play these commands from the start, into a new file. Raises `JournalError` if that fails."""
    run = Run(content, id, seed, hero=hero, modifiers=modifiers, level=level)
    with Session.journalled(run, path) as session:
        for command in commands:
            session.send(command)
    if not session.is_saved:
        assert session._writer is not None
        raise JournalError(f"cannot write the journal {path}: {session._writer.failure}")
    return Path(path)
