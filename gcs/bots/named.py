"""Bots by name: a built-in's, or MODULE:CLASS for a user's own."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from gcs.api.views import BattleView
from gcs.base.errors import UserError
from gcs.base.value_classes import value_class
from gcs.bots import BOTS
from gcs.bots.base import Bot
from gcs.content.diagnostics import ContentError, Report, suggest
from gcs.loading.modules import Plugin, imported, picklable, report_import_error
from gcs.model.commands import Command
from gcs.model.content import UnknownId

_PACKAGE: Final = Path(__file__).parents[1]


@value_class
class OwnBot:
    """Makes a user's bot. A module that is a file travels with it to other processes."""

    module: Plugin
    class_name: str

    def __call__(self, seed: int) -> Bot:
        assert not isinstance(self.module, type)
        bot: Bot = getattr(imported(self.module), self.class_name)(seed)
        return bot


def bot_named(name: str) -> type[Bot] | OwnBot:
    """Raises `UnknownId`, `ContentError` if a module cannot be imported, or `UserError`."""
    if name in BOTS:
        return BOTS[name]
    where, _, class_name = name.rpartition(":")
    if not (where and class_name.isidentifier()):
        raise UnknownId.among("bot", name, BOTS)
    try:
        module = imported(where)
    except (Exception, SystemExit) as error:
        report = Report()
        report_import_error(where, error, report, "bot")
        raise ContentError(report.diagnostics) from None
    if not _is_bot(getattr(module, class_name, None)):
        bots = [word for word, value in vars(module).items() if _is_bot(value) and value is not Bot]
        advice = suggest(class_name, bots) if bots else "define one there"
        raise UserError(f"{where} has no subclass of gcs.Bot called {class_name}: {advice}")
    return OwnBot(picklable(where), class_name)


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)


class ReportingBot(Bot):
    """Plays a user's bot in a duel, and turns its failure into a message that names the place."""

    def __init__(self, name: str, make: Callable[[int], Bot], seed: int) -> None:
        self._name = name
        with self._reporting():
            self._bot = make(seed)

    def in_battle(self, view: BattleView) -> Command:
        with self._reporting():
            command = self._bot.in_battle(view)
        if not (verdict := view.check(command)):
            raise UserError(f"the bot {self._name} chose {command!r}: {verdict.reason}")
        return command

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [one for one in frames if _PACKAGE not in Path(one.filename).parents]
            where = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
            raise UserError(f"the bot {self._name} failed{where}: {error!r}") from error
