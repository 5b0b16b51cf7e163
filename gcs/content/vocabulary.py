"""The step verbs that content may use, and how a list of steps is read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import Field

from gcs.content.diagnostics import suggest
from gcs.content.faults import Fault, shape_of
from gcs.content.fields import Formula, Name, listed, read_by
from gcs.content.model import BROKEN, Definition, Reading, keys_of
from gcs.content.source import Map, Scalar, position_of


class StepDef(Definition):
    """The fields that every step has. How steps run and read is added by the battle layer."""

    verb: ClassVar[str] = ""

    guard: Formula | None = Field(None, alias="if")
    """The step runs only if this holds. It is tested once, before the first hit."""
    result: Name | None = Field(None, alias="as")
    """Names what the step did, for later steps to read."""

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        return Fault(f"'{cls.verb}' has no option '{key}'", suggest(key, keys_of(cls)))


class Faulty(StepDef):
    """Holds the place of a step that could not be read, so that its `as` name stays known."""


class Vocabulary:
    def __init__(self, steps: Iterable[type[StepDef]]) -> None:
        self.steps = {step.verb: step for step in steps}

    def extended(self, steps: Iterable[type[StepDef]]) -> Vocabulary:
        return Vocabulary([*self.steps.values(), *steps])

    def read_step(self, node: object, context: Reading) -> StepDef:
        if not isinstance(node, dict) or not node:
            verb = node.partition(" ")[0].rstrip(":") if isinstance(node, str) else ""
            example = verb if verb in self.steps else "attack"
            raise Fault(
                f"a step is a verb with a value, but this is {shape_of(node)}",
                f"write '{example}: ...', with a colon and a space",
            )
        _refuse_split_value(node)
        return self._class_for(node).read(node, context)

    def _class_for(self, node: dict[str, Any]) -> type[StepDef]:
        named = [key for key in node if key in self.steps and key != "if"]
        # One verb's option may be spelt like another verb.
        verbs = [
            verb
            for verb in named
            if not any(verb in keys_of(self.steps[other]) for other in named if other != verb)
        ] or named
        if len(verbs) > 1:
            first, second = verbs[:2]
            raise Fault(
                f"two verbs in one step: '{first}' (at {position_of(first)}) and '{second}'",
                "start each step with its own '-'",
                position_of(second),
            )
        if verbs:
            return self.steps[verbs[0]]
        options = {key for step in self.steps.values() for key in keys_of(step)}
        for key in node:
            if key not in options:
                if "if" in node and suggest(key, options).endswith(("'then'?", "'else'?")):
                    break
                raise Fault(f"unknown step '{key}'", suggest(key, self.steps), position_of(key))
        if "if" in node and node.keys() - {"if"}:
            return self.steps["if"]
        key = next(iter(node))
        raise Fault(
            f"'{key}' is an option, but YAML made it a step of its own: braces are missing",
            f"keep a step and its options together, as in {{attack: 4, {key}: ...}}",
        )


def _refuse_split_value(node: dict[str, Any]) -> None:
    """Inside braces, YAML ends a value at a comma and takes the rest for another key."""
    items = list(node.items())
    for index, (key, value) in enumerate(items[:-1]):
        rest, nothing = items[index + 1]
        if not isinstance(value, str) or nothing is not None:
            continue
        if value.count("(") > value.count(")") or value.count("[") > value.count("]"):
            tail = [piece for piece, empty in items[index + 1 :] if empty is None]
            whole = ", ".join([value, *tail])
            raise Fault(
                "the comma split this expression in two",
                f'quote it: {key}: "{whole}"',
                position_of(value),
            )
        if value[-1:].isdigit() and rest.isdigit():
            raise Fault(
                f"'{value},{rest}' has a comma in a number",
                f"write {value}.{rest} for a decimal, or {value}{rest}",
                position_of(value),
            )


def read_steps(node: object, context: Reading) -> tuple[StepDef, ...]:
    steps = []
    for item in listed(node):
        step = context.attempt(
            lambda one: context.vocabulary.read_step(one, context), item, "this step"
        )
        if step is BROKEN:
            name = item.get("as") if isinstance(item, Map) else None
            step = Faulty.read({"as": name if isinstance(name, Scalar) else None}, context)
        steps.append(step)
    return tuple(steps)


Steps: TypeAlias = Annotated[tuple[StepDef, ...], read_by(read_steps, list[StepDef] | StepDef)]
