"""Wraps a plugin's step in a `BaseStep`, so that it is read, run and worded like a built-in."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable
from functools import cache
from string import Formatter
from typing import Annotated, Any, ClassVar

from pydantic import ValidationError

from gcs import plugins
from gcs.base.position import Position
from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.diagnostics import ContentError, Report
from gcs.content.docstrings import attribute_docs
from gcs.content.expression import Expression
from gcs.content.faults import Fault
from gcs.content.fields import Formula, Name, read_by
from gcs.content.model import REQUIRED, written_as
from gcs.content.source import position_of
from gcs.content.validators import report_invalid
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.plugins.action import Action, Card, FieldKind, Unit, shown_cards
from gcs.text.writer import Writer

_PREFIX = "option_"
"""Keeps a plugin's field names apart from the attributes of `BaseStep`."""


class PluginStepAdapter(BaseStep):
    plugin: ClassVar[type[plugins.Step]]
    kinds: ClassVar[dict[str, FieldKind | None]]

    def compile(self, code: CodeBuilder) -> None:
        getters: dict[str, Callable[[State, Frame], Any]] = {}
        for name, kind in self.kinds.items():
            value = self._option(name)
            if isinstance(value, Expression) and not value.position.line:
                value = Expression(value.source, value.tree, self.position)
            if value is None:
                continue
            if kind is FieldKind.AMOUNT:
                getters[name] = code.amount(value)
            elif kind is FieldKind.UNITS:
                getters[name] = _as_views(code.units(value, "", self))
            elif kind is FieldKind.CARDS:
                getters[name] = _as_cards(code.cards(code.typed(value, "cards", "card")))
            elif kind is FieldKind.STATUS:
                code.symbols.check("status", value, position_of(value, self.position))
        validated = None if self.has_errors else self._validated(code)
        if validated is None:
            return

        def run(state: State, frame: Frame) -> None:
            values = {name: get(state, frame) for name, get in getters.items()}
            try:
                validated.model_copy(update=values).run(Action(state, frame))
            except Exception as error:
                report = Report()
                self._report_exception(error, report)
                raise ContentError(report.diagnostics) from error

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        pieces = []
        for literal, name, noun, _ in Formatter().parse(self.plugin.text):
            pieces += [literal, self._field_text(name, noun or "", writer) if name else ""]
        return "".join(pieces)

    def _field_text(self, name: str, noun: str, writer: Writer) -> str:
        value, kind = self._option(name), self.kinds[name]
        if value is None:
            return ""
        if kind is FieldKind.AMOUNT and noun:
            return writer.quantity(value, noun)
        if kind is FieldKind.STATUS:
            return writer.keyword(writer.content.statuses[value].name)
        return writer.phrase(value) if kind else f"{value} {noun}".strip()

    def _option(self, name: str) -> Any:
        return getattr(self, _PREFIX + name)

    def _validated(self, code: CodeBuilder) -> plugins.Step | None:
        """Validate the options with the plugin's own model too, so that its validators run."""
        given = {name: self._option(name) for name in self.kinds if self.has(_PREFIX + name)}
        try:
            return self.plugin.model_validate(given)
        except ValidationError as error:
            report_invalid(
                error, f"'{self.verb}'", code.symbols.report, self.position, by_field=True
            )
        except Exception as error:
            self._report_exception(error, code.symbols.report)
        return None

    def _report_exception(self, error: Exception, report: Report) -> None:
        """Report an exception at the last line that ran in the plugin's own file."""
        file = inspect.unwrap(self.plugin.run).__code__.co_filename
        own = [one for one in traceback.extract_tb(error.__traceback__) if one.filename == file]
        place = Position(file, own[-1].lineno or 1, 1) if own else self.position
        cause = f"the step '{self.verb}' raised {type(error).__name__}: {error}"
        report.error(place, cause, f"fix the plugin, or its use at {self.position}")


def _as_views(get: Callable[[State, Frame], Any]) -> Callable[[State, Frame], tuple[Unit, ...]]:
    return lambda state, frame: tuple(map(Unit, get(state, frame)))


def _as_cards(get: Callable[[State, Frame], Any]) -> Callable[[State, Frame], tuple[Card, ...]]:
    return lambda state, frame: shown_cards(state, frame, get(state, frame))


@cache
def adapted(plugin: type[plugins.Step]) -> type[PluginStepAdapter]:
    """Raises `Fault` if the class is not a valid step."""
    _check(plugin)
    docs = attribute_docs(plugin)
    kinds: dict[str, FieldKind | None] = {}
    fields: dict[str, Any] = {}
    for name, field in plugin.model_fields.items():
        kind = kinds[name] = next(
            (one for one in field.metadata if isinstance(one, FieldKind)), None
        )
        default = REQUIRED if field.is_required() else field.get_default(call_default_factory=True)
        annotation: Any = Name
        if kind is None:
            annotation = Annotated[Any, read_by(lambda node, _: node, field.rebuild_annotation())]
        elif kind is not FieldKind.STATUS:
            annotation = Formula
            default = default if default in (REQUIRED, None) else Expression.parse(str(default))
        alias = plugin.verb if name == "value" else name
        about = field.description or docs.get(name, "")
        fields[_PREFIX + name] = annotation, written_as(alias, default, about)
    model = PluginStepAdapter.subclass(plugin.__name__, plugin.__doc__, fields)
    model.verb, model.plugin, model.kinds = plugin.verb, plugin, kinds
    return model


def _check(plugin: type[plugins.Step]) -> None:
    name, fields = plugin.__name__, plugin.model_fields
    if "." not in plugin.verb or not all(map(str.isidentifier, plugin.verb.split("."))):
        cause = f"the verb of a plugin's step has a dot, and '{plugin.verb}' is not of that form"
        raise Fault(cause, 'write it as verb = "mymod.name"')
    if "value" not in fields:
        raise Fault(
            f"{name} has no field 'value', for what follows its verb", "add 'value: Amount'"
        )
    if plugin.run is plugins.Step.run:
        raise Fault(f"{name} does nothing", "give it a method run(self, action)")
    if not plugin.text:
        raise Fault(f"{name} has no rules text", 'give it text = "..."')
    try:
        named = [key for _, key, _, _ in Formatter().parse(plugin.text) if key is not None]
    except ValueError:
        raise Fault(f"the braces in the text of {name} do not pair up", "close each") from None
    for key in named:
        if key not in fields:
            cause = f"the text of {name} names '{key}', which is not one of its fields"
            raise Fault(cause, f"use one of: {', '.join(fields)}")
