"""A whole game as one JSON text: its state, the definitions that it needs, and a checksum.

The checksum is of the values and not of their spelling, so a save may pass through any JSON tool.
"""

from __future__ import annotations

import json
import zlib
from functools import lru_cache
from typing import Any, Final, NamedTuple

from gcs.base.errors import UserError
from gcs.base.garbage_collection import collector_paused
from gcs.base.position import FileName, path_within
from gcs.compiler import build
from gcs.content.diagnostics import ContentError
from gcs.content.vocabulary import Vocabulary
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.state import State
from gcs.run.state import RunState
from gcs.run.transitions import new_run_state
from gcs.saving.battles import restore_battle, save_battle
from gcs.saving.codec import Codec
from gcs.saving.decoder import Malformed
from gcs.saving.definitions import (
    files_for,
    read_sources,
    scenarios_among,
    sources_for,
    write_sources,
)
from gcs.saving.runs import RunSetup, SavedGame, restore_run, save_run
from gcs.saving.stored_names import STORED_CLASSES

FORMAT: Final = 1
MARK: Final = "gcs_save"
_CONTENTS_KEPT: Final = 4
_canonical: Final = json.JSONEncoder(separators=(",", ":"), sort_keys=True, allow_nan=False).encode


class SaveError(UserError, ValueError):
    """A text that cannot be restored. The message says why."""


class _Definitions(NamedTuple):
    codec: Codec
    ending: str
    """The end of the text of every save that has them."""
    checksum: int


def save_parts(game: RunState | State) -> tuple[str, str]:
    """The save's text, in two parts. The second is large, and the same for all of one content."""
    state = game.battle if isinstance(game, RunState) else game
    seed = game.seed if isinstance(game, RunState) else state.rng.seed
    if not str(seed).removeprefix("-").isdecimal():
        raise TypeError(f"A game can be saved only if its seed is a whole number, not {seed!r}.")
    history, keys = tuple(state.history), [state.encounter.key, state.seats[0].hero.spec.key]
    if isinstance(game, RunState):
        plan = game.plan
        setup = RunSetup(game.id, seed, plan.hero.key, bool(game.shuffle), plan.chosen, plan.level)
        saved, keys = SavedGame(history, setup, save_run(game)), [*keys, game.id]
    else:
        saved = SavedGame(history, battle=save_battle(state))
    definitions = _written(game.content, scenarios_among(game.content, *keys))
    text = _canonical(_parsed(definitions.codec.text(SavedGame, saved)))
    checksum = zlib.crc32(text.encode(), definitions.checksum)
    return f'{{"{MARK}":{FORMAT},"crc":"{checksum:08x}","game":{text}', definitions.ending


@cached_in_content(_CONTENTS_KEPT)
def _written(content: Content, scenarios: tuple[str, ...]) -> _Definitions:
    sources = sources_for(content, scenarios)
    codec = Codec(STORED_CLASSES, files_for(content, scenarios))
    files = [[file, path_within(file)] for file in codec.files]
    text = _canonical({"files": files, "definitions": write_sources(sources, codec)})
    return _Definitions(codec, f',"content":{text}}}', zlib.crc32(text.encode()))


def restored(text: str | bytes, vocabulary: Vocabulary) -> RunState | State:
    """Raises `SaveError`, or for an impossible state one of `INVALID_STATE_ERRORS`."""
    with collector_paused():
        data = _opened(text)
        definitions, game = _canonical(data.get("content")), data.get("game")
    checksum = zlib.crc32(_canonical(game).encode(), zlib.crc32(definitions.encode()))
    if data.get("crc") != f"{checksum:08x}":
        raise SaveError("the save is damaged: its checksum does not match what it holds")
    content, codec = _compiled(definitions, _SameSteps(vocabulary))
    match codec.read(SavedGame, game):
        case SavedGame(history, RunSetup() as setup, saved, None) if saved is not None:
            run = new_run_state(
                *(content, setup.id, setup.seed, setup.hero, setup.shuffle),
                *(setup.modifiers, setup.level),
            )
            restore_run(run, saved, history)
            return run
        case SavedGame(history, None, None, battle) if battle is not None:
            return restore_battle(content, battle, history)
    raise Malformed("it holds neither a run nor a battle")


def _opened(text: str | bytes) -> dict[str, Any]:
    try:
        data = _parsed(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        opening = repr(text[:200])
        if MARK in opening:
            raise SaveError(f"the save is damaged, or cut short: {error}") from None
        data = {"gcs_journal": 1} if "gcs_journal" in opening else None
    if isinstance(data, dict) and "gcs_journal" in data:
        raise SaveError("this is a journal, and not a save: continue it with gcs play --resume")
    if not isinstance(data, dict) or type(found := data.get(MARK)) is not int or found < 1:
        raise SaveError("this is not a gcs save: give the text that save() returned")
    if found > FORMAT:
        raise SaveError(
            f"the save is in format {found}, from a newer gcs, and this one reads format {FORMAT}: "
            "upgrade gcs"
        )
    return data


def _parsed(text: str | bytes) -> Any:
    """JavaScript writes 2.0 as 2, and some tools 2 as 2.0, so both are read as 2."""
    return json.loads(
        text, parse_float=lambda word: int(n) if (n := float(word)).is_integer() else n
    )


class _SameSteps:
    """A vocabulary as a cache's key: plugins that are loaded again give the same steps."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameSteps) and other.vocabulary.steps == self.vocabulary.steps

    def __hash__(self) -> int:
        return len(self.vocabulary.steps)


@lru_cache(_CONTENTS_KEPT)
def _compiled(definitions: str, steps: _SameSteps) -> tuple[Content, Codec]:
    """Nothing in a save can add a step."""
    with collector_paused():
        data = json.loads(definitions)
        names = Codec({}).read(tuple[tuple[str, str], ...], data["files"])
        codec = Codec(STORED_CLASSES, [FileName(*name) for name in names])
        try:
            return build(read_sources(data["definitions"], codec), steps.vocabulary), codec
        except ContentError as error:
            fault = next(one for one in error.diagnostics if one.severity == "error")
            raise SaveError(
                "the definitions in the save do not load "
                f"(if it was played with a plugin, give that plugin again)\n{fault}"
            ) from None
