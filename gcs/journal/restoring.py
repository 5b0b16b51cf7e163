"""From a journal back to content and a run that can be played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from gcs.api.internals import run_from, run_state_of, state_of
from gcs.api.run import Run
from gcs.base.phases import BattlePhase
from gcs.compiler import build
from gcs.content.diagnostics import ContentError
from gcs.content.vocabulary import Vocabulary
from gcs.journal.dedup import in_full
from gcs.journal.history import phases_along
from gcs.journal.lines import JournalError
from gcs.journal.reading import JournalFile, Records
from gcs.journal.records import Header
from gcs.journal.snapshots import checklists, snapshot_of
from gcs.journal.validation import check_snapshot
from gcs.model.content import Content, UnknownId
from gcs.model.entities import Unit
from gcs.saving.battles import INVALID_STATE_ERRORS, why_invalid
from gcs.saving.runs import SavedRun, restore_run
from gcs.saving.schema import SavedUnit
from gcs.steps import BUILT_IN


def content_of(journal: JournalFile, vocabulary: Vocabulary | None) -> Content:
    """Compile the definitions in the header. Nothing in the file can add a step."""
    try:
        return build(journal.sources, vocabulary or BUILT_IN)
    except ContentError as error:
        fault = next(one for one in error.diagnostics if one.severity == "error")
        raise JournalError(
            f"the definitions in {journal.path} do not load, so it can be read but not played "
            f"(if it was played with a plugin, give that plugin again)\n{fault}"
        ) from None


def new_run(content: Content, header: Header) -> Run:
    try:
        return Run(
            content,
            header.id,
            header.seed,
            hero=header.hero,
            shuffle=header.shuffle,
            modifiers=header.modifiers,
            level=header.level,
        )
    except UnknownId as error:
        raise JournalError(f"the journal's header is damaged: {error}") from None


def run_at(
    content: Content,
    header: Header,
    records: Records,
    index: int,
    history: Sequence[tuple[BattlePhase, int, str]] | None = None,
    archived: Sequence[Unit] | None = None,
) -> Run:
    """The run as it stood after one record, which may have come from anywhere.

    A caller that has the battle's `history` or its `archived` units saves reading them again.
    """
    history = history or list(phases_along(records.skim, index))[::-1]
    state = run_state_of(new_run(content, header))
    try:
        saved = _saved_at(records, index)
        batches = list(_archived_batches(records, index)) if archived is None else []
        units = tuple(chain.from_iterable(reversed(batches)))
        saved = replace(saved, battle=replace(saved.battle, archived=units))
        restore_run(state, saved, history, archived or ())
        run = run_from(state)
        # Read everything once, so that an invalid state fails here and not in play.
        check_snapshot(snapshot_of(run))
        checklists(state_of(run.battle)), run.battle.forecast(), run.deck, run.rewards
        is_unstarted = run.stage == "battle" and not history
        if is_unstarted or not (run.is_over or run.legal_actions()):
            raise ValueError("no command can follow it")
    except INVALID_STATE_ERRORS as error:
        why = why_invalid(error)
        where = "the journal" if records.source is None else records.source.path
        raise JournalError(f"{where} is damaged in the state of record {index}: {why}") from None
    return run


def _saved_at(records: Records, index: int) -> SavedRun:
    return records.codec.read(SavedRun, in_full(records, index))


def _archived_batches(records: Records, index: int) -> Iterator[tuple[SavedUnit, ...]]:
    """Newest first."""
    at = records[index].trail.archive
    while at is not None:
        yield _saved_at(records, at).battle.archived
        trail = records[at].trail
        is_first = trail.parent is None or trail.battle == at
        at = None if is_first else records.skim(trail.parent or 0).trail.archive
