"""The base of every definition: a pydantic model that has a position and continues after errors.

An invalid field is reported and left at its default, so one run finds every error in a file.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from gcs.base.meta import FrozenDict
from gcs.base.position import NOWHERE, Position
from gcs.content.diagnostics import Report, nearest, suggest
from gcs.content.docstrings import field_docs
from gcs.content.faults import AlreadyReported, Fault, report_invalid, shape_of
from gcs.content.source import is_null_word, position_of
from gcs.content.yaml_hints import PROSE_KEYS, rejoined

if TYPE_CHECKING:
    from gcs.content.vocabulary import Vocabulary

BROKEN: Final[Any] = object()
_CLOSE_SPELLING: Final = 0.75


@dataclass
class ParseContext:
    """pydantic's validation context: how the vocabulary and the report reach every field."""

    vocabulary: Vocabulary
    report: Report
    trail: list[tuple[str, Position]] = field(default_factory=lambda: [("this", NOWHERE)])
    is_null_an_id: Callable[[], bool] = bool
    """Whether the content defines anything called `null`."""

    def is_null(self, node: object, key: str) -> bool:
        """Whether this is the `null` that editors offer for "no value", and not a name."""
        if not is_null_word(node) or key == "name":
            return False
        return key in PROSE_KEYS or not self.is_null_an_id()

    @property
    def what(self) -> str:
        """The field being read, as a message names it."""
        return self.trail[-1][0]

    def attempt(self, read: Callable[[Any], Any], node: object, what: str = "") -> Any:
        """Return `read(node)`, or report why not and return `BROKEN`."""
        here = position_of(node, self.trail[-1][1])
        self.trail.append((what or self.what, here))
        try:
            return read(node)
        except Fault as fault:
            fault.report_to(self.report, here)
        except ValidationError as error:
            report_invalid(error, self.what, self.report, here)
        except AlreadyReported:
            pass
        finally:
            self.trail.pop()
        return BROKEN


def context_of(info: ValidationInfo) -> ParseContext:
    assert isinstance(info.context, ParseContext)
    return info.context


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # These are set per instance. They are ClassVars only so that pydantic makes no fields of them.
    position: ClassVar[Position] = NOWHERE
    broken: ClassVar[frozenset[str]] = frozenset()
    """Fields that were written but are invalid. Checks that depend on one of them are skipped."""
    has_errors: ClassVar[bool] = False
    """Whether an error was reported anywhere inside it."""

    @classmethod
    def from_fields(cls, position: Position, **fields: Any) -> Self:
        """Build a definition without validation, as for a short form written at `position`."""
        model = cls.model_construct(**fields)
        model.__dict__["position"] = position
        return model

    @classmethod
    def read(cls, node: object, context: ParseContext) -> Self:
        return cls.model_validate(node, context=context)

    @classmethod
    def expand(cls, node: object) -> object:
        """Rewrite a short form as the full mapping."""
        return node

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        return Fault(f"unknown field '{key}'", suggest(key, keys_of(cls)))

    def has(self, name: str) -> bool:
        """Whether the author wrote this field, even with an invalid value."""
        return name in self.model_fields_set or name in self.broken

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_field(
        cls, node: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        return context_of(info).attempt(handler, node, _labels(cls)[info.field_name or ""])

    @model_validator(mode="wrap")
    @classmethod
    def _read_mapping(
        cls, node: object, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        context = context_of(info)
        position = position_of(node, context.trail[-1][1])
        errors = context.report.errors
        written, broken = cls._check_keys(cls.expand(node), context, position)
        model = handler(written)
        has_errors = context.report.errors > errors
        if has_errors:
            for name, value in model.__dict__.items():
                if value is BROKEN:
                    declared = cls.model_fields[name]
                    if declared.is_required():
                        raise AlreadyReported
                    model.__dict__[name] = declared.get_default(call_default_factory=True)
                    broken.add(name)
        model.__dict__.update(position=position, broken=frozenset(broken), has_errors=has_errors)
        return model

    @classmethod
    def _check_keys(
        cls, node: object, context: ParseContext, position: Position
    ) -> tuple[dict[str, Any], set[str]]:
        """Return the mapping to validate, and the fields that a misspelt key was meant for."""
        if node is None:
            node = {}
        if not isinstance(node, dict):
            example = next(iter([*_required(cls), *reversed(keys_of(cls))]))
            raise Fault(
                f"{context.what} needs a mapping of fields, but has {shape_of(node)}",
                "remove the '-' before its fields"
                if isinstance(node, list)
                else f"write its fields as 'key: value', such as '{example}: ...'",
            )
        keys = keys_of(cls)
        written: dict[str, Any] = {}
        meant: set[str] = set()
        for key, value in rejoined(node, context.report).items():
            if key in keys:
                if (key == "do" or key not in _required(cls)) and context.is_null(value, key):
                    value = None
                if value is not None or key in _required(cls) or key == "do":
                    written[str(key)] = value
                continue
            fault = cls.reject_key(key, node)
            fault.report_to(context.report, position_of(key, position))
            for known, name in keys.items():
                if fault.fix == f"did you mean '{known}'?" and known not in node:
                    meant.add(name)
                    # Use the value under the guessed key only if the field is required, or the
                    # spelling is very close.
                    if known in _required(cls) or nearest(key, [known], _CLOSE_SPELLING):
                        written[known] = value
        missing = [key for key in _required(cls) if key not in written]
        for key in missing:
            about = _docs(cls)[keys[key]]
            context.report.error(position, f"{context.what} has no '{key}'", f"add it. {about}")
        if missing:
            raise AlreadyReported
        return written, meant


D = TypeVar("D", bound=Definition)


def merged(base: D, changes: D) -> D:
    """`base` with what `changes` writes: mappings merge, and everything else is replaced."""
    written = {
        name: _merge(getattr(base, name), getattr(changes, name))
        for name in changes.model_fields_set
    }
    result = base.model_copy(update=written)
    result.__dict__.update(position=changes.position, broken=base.broken | changes.broken)
    result.__dict__["has_errors"] = base.has_errors or changes.has_errors
    return result


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        both = old | {key: _merge(old.get(key), value) for key, value in new.items()}
        return FrozenDict(both) if isinstance(new, FrozenDict) else both
    if isinstance(old, Definition) and type(old) is type(new):
        return merged(old, new)
    return new


@cache
def keys_of(model: type[Definition]) -> dict[str, str]:
    """Each key that an author may write, with the name of its field."""
    return {declared.alias or name: name for name, declared in model.model_fields.items()}


_docs = cache(field_docs)


@cache
def _labels(model: type[Definition]) -> dict[str, str]:
    return {name: f"'{key}'" for key, name in keys_of(model).items()}


@cache
def _required(model: type[Definition]) -> tuple[str, ...]:
    fields = model.model_fields
    return tuple(key for key, name in keys_of(model).items() if fields[name].is_required())
