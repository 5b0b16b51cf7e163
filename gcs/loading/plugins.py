"""Imports plugins, and gathers their steps into a vocabulary."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from typing import Any

from gcs.base.position import Position
from gcs.content.diagnostics import ContentError, Report
from gcs.content.faults import Fault
from gcs.loading.modules import Plugin, imported, name_of, picklable, report_import_error
from gcs.loading.plugin_steps import adapted
from gcs.plugins import Step
from gcs.steps import BUILT_IN
from gcs.steps.own_verbs import StepVocabulary


class PluginVocabulary(StepVocabulary):
    """Raises `ContentError` if a plugin is faulty: content cannot be checked without it."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        super().__init__(BUILT_IN.steps.values())
        report = Report()
        found: dict[str, type[Step]] = {}
        for plugin in plugins:
            for step in _steps_of(plugin, report):
                try:
                    if found.setdefault(step.verb, step) is not step:
                        first = _position(found[step.verb])
                        cause = f"the verb '{step.verb}' is defined twice; first at {first}"
                        raise Fault(cause, "rename one")
                    self.steps[step.verb] = adapted(step)
                except Fault as fault:
                    fault.report_to(report, _position(step))
        if report.errors:
            raise ContentError(report.diagnostics)
        self._plugins = tuple(map(picklable, plugins))

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process imports the plugins again."""
        return PluginVocabulary, (self._plugins,)


def _steps_of(plugin: Plugin, report: Report) -> list[type[Step]]:
    name = name_of(plugin)
    members: list[object] = [plugin]
    if not isinstance(plugin, type):
        try:
            members = [*vars(imported(plugin)).values()]
        except (Exception, SystemExit) as error:
            report_import_error(name, error, report, "plugin")
            return []
    steps = [one for one in members if isinstance(one, type) and issubclass(one, Step) and one.verb]
    if not steps:
        fix = "define a subclass of gcs.plugins.Step, with a verb"
        report.error(Position(name, 1, 1), "this plugin has no steps", fix)
    return steps


def _position(step: type) -> Position:
    try:
        return Position(inspect.getfile(step), inspect.getsourcelines(step)[1], 1)
    except (OSError, TypeError):
        return Position(step.__module__, 1, 1)
