"""The base of every definition: typed fields, a position, and reading that continues after errors.

An invalid field is reported and left at its default, so one run finds every error in a file.
pydantic checks each field against its type. A definition is not itself a pydantic model, because
making those classes is slow, and a game that starts from cached content validates nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, ClassVar, Final, NamedTuple, NoReturn, Self, TypeVar, cast, get_type_hints

from gcs.base.meta import FrozenDict
from gcs.base.position import NOWHERE, Position
from gcs.content.diagnostics import nearest, suggest
from gcs.content.docstrings import attribute_docs
from gcs.content.faults import AlreadyReported, Fault, shape_of
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.source import position_of
from gcs.content.yaml_hints import rejoined

REQUIRED: Final[Any] = ...
NO_ENTRIES: Final[Any] = FrozenDict()
_CLOSE_SPELLING: Final = 0.75


class Field(NamedTuple):
    key: str
    """What an author writes."""
    default: Any = REQUIRED
    description: str = ""
    """For a field that has no docstring."""

    @property
    def is_required(self) -> bool:
        return self.default is REQUIRED


def written_as(key: str, default: Any = REQUIRED, description: str = "") -> Any:
    """Declares a field whose key is not its name in Python."""
    return Field(key, default, description)


class Definition:
    """Each annotated attribute of a subclass is a field. An instance holds those written."""

    fields: ClassVar[Mapping[str, Field]] = {}

    # These are set per instance. They are ClassVars only so that they are not taken for fields.
    position: ClassVar[Position] = NOWHERE
    broken: ClassVar[frozenset[str]] = frozenset()
    """Fields that were written but are invalid. Checks that depend on one of them are skipped."""
    has_errors: ClassVar[bool] = False
    """Whether an error was reported anywhere inside it."""

    def __init_subclass__(cls) -> None:
        fields: dict[str, Field] = {}
        for base in reversed(cls.__bases__):
            fields |= getattr(base, "fields", {})
        for name, annotation in cls.__annotations__.items():
            if not str(annotation).removeprefix("typing.").startswith("ClassVar"):
                declared = vars(cls).get(name, REQUIRED)
                field = declared if isinstance(declared, Field) else Field(name, declared)
                fields[name] = field
                setattr(cls, name, field.default)
        cls.fields = fields

    def __init__(self, **attributes: Any) -> None:
        """Nothing is validated, as suits a default, or what a short form stands for."""
        vars(self).update(attributes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a definition cannot be changed, so '{name}' cannot be set")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.written})"

    @classmethod
    def subclass(cls, name: str, about: str | None, fields: Mapping[str, Any]) -> type[Self]:
        """A class made as the program runs. Each field is a pair: a type and its `written_as`."""
        body = {key: declared for key, (_, declared) in fields.items()}
        types = {key: annotation for key, (annotation, _) in fields.items()}
        return type(name, (cls,), {**body, "__annotations__": types, "__doc__": about})

    @classmethod
    def read(cls, node: object, context: ParseContext) -> Self:
        from gcs.content.validators import validated

        position = position_of(node, context.trail[-1][1])
        errors = context.report.errors
        written, broken = cls._check_keys(cls.expand(node), context, position)
        values: dict[str, Any] = {}
        for name, field in cls.fields.items():
            if field.key in written:
                read = partial(validated, types_of(cls)[name], context=context)
                values[name] = context.attempt(read, written[field.key], f"'{field.key}'")
        if context.report.errors == errors:
            return cls(**values, position=position)
        for name in [name for name, value in values.items() if value is BROKEN]:
            if cls.fields[name].is_required:
                raise AlreadyReported
            values[name] = cls.fields[name].default
            broken.add(name)
        return cls(**values, position=position, broken=frozenset(broken), has_errors=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from gcs.content.validators import read_by_schema

        return read_by_schema(cls.read)

    @classmethod
    def expand(cls, node: object) -> object:
        """Rewrite a short form as the full mapping."""
        return node

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        return Fault(f"unknown field '{key}'", suggest(key, keys_of(cls)))

    @property
    def written(self) -> dict[str, Any]:
        """The fields that the author wrote, by name."""
        return {name: value for name, value in vars(self).items() if name in self.fields}

    def has(self, name: str) -> bool:
        """Whether the author wrote this field, even with an invalid value."""
        return name in vars(self) or name in self.broken

    def changed(self, **attributes: Any) -> Self:
        return type(self)(**vars(self) | attributes)

    def omitting(self, name: str) -> Self:
        """As if that field had not been written."""
        return type(self)(**{key: value for key, value in vars(self).items() if key != name})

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
            about = field_docs(cls)[keys[key]]
            context.report.error(position, f"{context.what} has no '{key}'", f"add it. {about}")
        if missing:
            raise AlreadyReported
        return written, meant


D = TypeVar("D", bound=Definition)
T = TypeVar("T")


def merged(base: D, changes: D) -> D:
    """`base` with what `changes` writes: mappings merge, and everything else is replaced."""
    return base.changed(
        **{name: _merge(getattr(base, name), new) for name, new in changes.written.items()},
        position=changes.position,
        broken=base.broken | changes.broken,
        has_errors=base.has_errors or changes.has_errors,
    )


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        both = old | {key: _merge(old.get(key), value) for key, value in new.items()}
        return FrozenDict(both) if isinstance(new, FrozenDict) else both
    if isinstance(old, Definition) and type(old) is type(new):
        return merged(old, new)
    return new


def _per_class(find: Callable[[type[Definition]], T]) -> Callable[[type[Definition]], T]:
    """`cache`, with a type that mypy accepts for a class as the argument."""
    return cast("Callable[[type[Definition]], T]", cache(find))


@_per_class
def keys_of(model: type[Definition]) -> dict[str, str]:
    """Each key that an author may write, with the name of its field."""
    return {field.key: name for name, field in model.fields.items()}


@_per_class
def types_of(model: type[Definition]) -> dict[str, Any]:
    """The annotation of each field, by its name."""
    hints = get_type_hints(model, include_extras=True)
    return {name: hints[name] for name in model.fields}


@_per_class
def field_docs(model: type[Definition]) -> dict[str, str]:
    """The description of each field, by its name. One with none has ''."""
    docs = attribute_docs(model)
    return {name: field.description or docs.get(name, "") for name, field in model.fields.items()}


@_per_class
def _required(model: type[Definition]) -> tuple[str, ...]:
    return tuple(field.key for field in model.fields.values() if field.is_required)
