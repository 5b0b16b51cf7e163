"""The step verbs that content may use, and how a list of steps is read."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, TypeAlias

from gcs.content.diagnostics import nearest, suggest
from gcs.content.expression import Expression
from gcs.content.faults import Fault, shape_of
from gcs.content.fields import Formula, Name, listed, read_by
from gcs.content.model import Definition, keys_of, written_as
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.source import Node, Scalar, YamlMap, position_of
from gcs.content.yaml_hints import rejoined, rejoined_items


class StepDef(Definition):
    """A step as content writes it, and the facts about it that need no battle.

    `DescribedStep` adds its rules text and `BaseStep` its instructions. Code outside a step's class
    asks for these facts, and never tests a verb or a field's name.
    """

    verb: ClassVar[str] = ""
    synonyms: ClassVar[tuple[str, ...]] = ()
    """Other games' words for it. An author who writes one is told this verb."""
    battle_only: ClassVar[bool] = False
    """Nothing that it does outlasts the battle, so an event that uses it gets a warning."""

    guard: Formula | None = written_as("if", None)
    """The step runs only if this holds. It is tested once, before the first hit."""
    result: Name | None = written_as("as", None)
    """Names what the step did, for later steps to read."""

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        return Fault(f"'{cls.verb}' has no option '{key}'", suggest(key, keys_of(cls)))

    @property
    def main_amount(self) -> Expression | None:
        """The number that sizes the step. By default, its field `amount`, if it has one."""
        return getattr(self, "amount", None)

    @property
    def needs_lasts_run(self) -> bool:
        """Whether it would outlast the battle with `lasts: run`, but was written without."""
        return False

    @property
    def named_cards(self) -> tuple[str, ...]:
        """The ids of the cards that it gives the player, for a front end to show beside it."""
        return ()

    @property
    def named_relics(self) -> tuple[str, ...]:
        """The ids of the relics that it may give the player, likewise."""
        return ()

    @property
    def named_items(self) -> tuple[str, ...]:
        """The ids of the items that it may give the player, likewise."""
        return ()

    @property
    def changed_values(self) -> frozenset[str]:
        """The names of the card values that it changes."""
        return frozenset()


class FaultyStep(StepDef):
    """A placeholder for a step that could not be read, so that its `as` name stays known."""


class Vocabulary:
    """The step classes by verb, in the order that the reference and the schema list them."""

    def __init__(self, steps: Iterable[type[StepDef]]) -> None:
        self.steps: dict[str, type[StepDef]] = {}
        self.carried: Collection[str] = ()
        """The content's keywords that have no steps."""
        for step in steps:
            if (first := self.steps.setdefault(step.verb, step)) is not step:
                raise TypeError(f"{first.__name__} and {step.__name__} share the verb {step.verb}")

    def with_verbs_of(self, sources: Mapping[str, Mapping[str, Node]]) -> Vocabulary:
        """This vocabulary, and the steps that the content's own definitions make."""
        return self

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
        if verb in self.carried:
            return f"that keyword has no 'do': give it steps, or carry it by 'keywords: [{verb}]'"
        for step in self.steps.values():
            if verb.lower() in step.synonyms:
                return f"did you mean '{step.verb}'?"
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
                if "if" in node and self._is_misspelt_branch(key, options):
                    break
                raise Fault(f"unknown step '{key}'", self._hint(key), position_of(key))
        if "if" in node and node.keys() - {"if"}:
            return self.steps["if"]
        key = next(iter(node))
        raise Fault(
            f"'{key}' is an option, but YAML made it a step of its own: braces are missing",
            f"keep a step and its options together, as in {{attack: 4, {key}: ...}}",
        )

    def _is_misspelt_branch(self, key: str, options: set[str]) -> bool:
        """Whether `key` is nearest to an option that the `if` step has of its own."""
        branches = keys_of(self.steps["if"]).keys() - keys_of(StepDef).keys()
        return suggest(key, options).endswith(tuple(f"'{branch}'?" for branch in branches))


def _with_stray_options(items: list[Any], context: ParseContext) -> list[Any]:
    """Report each option that YAML made a step of its own, and put it back in its step."""
    steps: list[Any] = []
    for item in items:
        if (
            steps
            and isinstance(steps[-1], YamlMap)
            and context.vocabulary.is_option(item, steps[-1])
        ):
            key, before = next(iter(item)), steps[-1]
            steps[-1] = YamlMap.at(before.position, before | item)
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


def steps_in(node: object) -> Iterator[StepDef]:
    """Every step in a definition or a list of steps, however deep."""
    if isinstance(node, StepDef):
        yield node
    if isinstance(node, Definition):
        node = tuple(getattr(node, name) for name in node.fields)
    for child in node if type(node) is tuple else ():
        yield from steps_in(child)


def read_steps(node: object, context: ParseContext) -> tuple[StepDef, ...]:
    steps = []
    for item in _with_stray_options(rejoined_items(listed(node), context.report), context):
        step = context.attempt(
            lambda one: context.vocabulary.read_step(one, context), item, "this step"
        )
        if step is BROKEN:
            name = item.get("as") if isinstance(item, YamlMap) else None
            step = FaultyStep.read({"as": name if isinstance(name, Scalar) else None}, context)
        steps.append(step)
    return tuple(steps)


Steps: TypeAlias = Annotated[tuple[StepDef, ...], read_by(read_steps, list[StepDef] | StepDef)]
