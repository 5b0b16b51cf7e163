"""The step verbs that content may use, and how a list of steps is read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import Field

from gcs.content.diagnostics import nearest, suggest
from gcs.content.faults import Fault, shape_of
from gcs.content.fields import Formula, Name, listed, read_by
from gcs.content.model import BROKEN, Definition, ParseContext, keys_of
from gcs.content.source import Map, Scalar, position_of
from gcs.content.yaml_hints import rejoined, rejoined_items

_SYNONYMS = {
    "block": "armor",
    "defend": "armor",
    "deal": "attack",
    "hit": "attack",
    "mana": "energy",
}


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

    def read_step(self, node: object, context: ParseContext) -> StepDef:
        if not isinstance(node, dict) or not node:
            verb = node.partition(" ")[0].rstrip(":") if isinstance(node, str) else ""
            example = verb if verb in self.steps else "attack"
            raise Fault(
                f"a step is a verb with a value, but this is {shape_of(node)}",
                f"write '{example}: ...', with a colon and a space",
            )
        node = rejoined(node, context.report)
        return self._class_for(node).read(node, context)

    def is_option(self, node: object, step: dict[str, Any]) -> bool:
        """Whether `node` is no step, but one option that `step` could take."""
        if not isinstance(node, dict) or len(node) != 1:
            return False
        (key,) = node
        if key in step or (key in self.steps and key != "if"):
            return False
        return any(key in keys_of(self.steps[verb]) for verb in step if verb in self.steps)

    def _hint(self, verb: str) -> str:
        if verb.lower() in _SYNONYMS:
            return f"did you mean '{_SYNONYMS[verb.lower()]}'?"
        if "." in verb and not nearest(verb, self.steps, 0.8):
            return "a verb with a dot comes from a plugin: name its module with --plugin"
        return suggest(verb, self.steps)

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
                raise Fault(f"unknown step '{key}'", self._hint(key), position_of(key))
        if "if" in node and node.keys() - {"if"}:
            return self.steps["if"]
        key = next(iter(node))
        raise Fault(
            f"'{key}' is an option, but YAML made it a step of its own: braces are missing",
            f"keep a step and its options together, as in {{attack: 4, {key}: ...}}",
        )


def _with_stray_options(items: list[Any], context: ParseContext) -> list[Any]:
    """Report each option that YAML made a step of its own, and put it back in its step."""
    steps: list[Any] = []
    for item in items:
        if steps and isinstance(steps[-1], Map) and context.vocabulary.is_option(item, steps[-1]):
            key, before = next(iter(item)), steps[-1]
            steps[-1] = Map.at(before.position, before | item)
            pairs = (f"{k}: {v if isinstance(v, str) else '...'}" for k, v in steps[-1].items())
            context.report.error(
                position_of(key),
                f"YAML made two steps here, but '{key}' is an option of the first: "
                "braces are missing",
                f"keep a step and its options together: {{{', '.join(pairs)}}}",
            )
        else:
            steps.append(item)
    return steps


def read_steps(node: object, context: ParseContext) -> tuple[StepDef, ...]:
    steps = []
    for item in _with_stray_options(rejoined_items(listed(node), context.report), context):
        step = context.attempt(
            lambda one: context.vocabulary.read_step(one, context), item, "this step"
        )
        if step is BROKEN:
            name = item.get("as") if isinstance(item, Map) else None
            step = Faulty.read({"as": name if isinstance(name, Scalar) else None}, context)
        steps.append(step)
    return tuple(steps)


Steps: TypeAlias = Annotated[tuple[StepDef, ...], read_by(read_steps, list[StepDef] | StepDef)]
