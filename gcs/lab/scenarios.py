"""Runs scenarios through the real loop."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Final, NamedTuple

from gcs.api.internals import parse_line, run_state_of
from gcs.api.run import Run
from gcs.base.position import Position
from gcs.compiler.names import ITEM_TYPES, NoForecast
from gcs.content.definitions.scenarios import ScriptLine
from gcs.content.diagnostics import ContentError
from gcs.content.source import position_of
from gcs.lab.expectations import frame_for
from gcs.model.commands import Refused
from gcs.model.content import Content, UnknownId
from gcs.model.specs import Expectation, ScenarioSpec
from gcs.run.rewards import SKIP
from gcs.run.script import unit_word
from gcs.text.grammar import numeral

_FLAGS: Final = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class ScenarioFailure(NamedTuple):
    position: Position
    message: str

    def __str__(self) -> str:
        return f"{self.position}: {self.message}"


def run_scenario(content: Content, scenario: ScenarioSpec) -> list[ScenarioFailure]:
    """Returns the failures of the first line that has any, and nothing if it passes."""
    definition = scenario.definition
    try:
        id = scenario.campaign or scenario.encounter or scenario.event or ""
        run = Run(
            content,
            id,
            definition.seed,
            hero=scenario.hero,
            shuffle=definition.shuffle,
            modifiers=definition.modifiers,
            level=definition.level,
        )
    except UnknownId as error:
        return [ScenarioFailure(scenario.position, str(error))]
    try:
        return _play(run, scenario)
    except ContentError as error:  # a plugin's step has raised
        return [ScenarioFailure(fault.position, fault.cause) for fault in error.diagnostics]


def _play(run: Run, scenario: ScenarioSpec) -> list[ScenarioFailure]:
    run.start()
    script = scenario.definition.script
    for index, (line, expectations) in enumerate(zip(script, scenario.expectations, strict=True)):
        _pass_reward(run, script[index:])
        failures = [_send(run, line)]
        failures += [_compare(run, one) for one in expectations]
        if any(failures):
            return [failure for failure in failures if failure]
    return []


def _pass_reward(run: Run, lines: Sequence[ScriptLine]) -> None:
    """Skip a reward that is turned off, as a front end does, unless the script deals with it."""
    state = run_state_of(run)
    while state.has_idle_reward and not state.battle.encounter.definition.rewards.enabled:
        for line in lines:
            words = (line.command or "").lower().split()
            if words == ["choose", "skip"] or line.expect.get("stage") == "reward":
                return
            if words:
                break
        run.apply(SKIP)


def _send(run: Run, line: ScriptLine) -> ScenarioFailure | None:
    text = line.command or line.refuse
    if text is None:
        return None
    try:
        run.apply(parse_line(run, text))
    except Refused as refusal:
        expects_refusal = line.refuse is not None and refusal.code != "syntax"
        if expects_refusal and refusal.code == (line.because or refusal.code).lower():
            return None
        wanted = f", not as {line.because}" if expects_refusal else ""
        message = f"'{text}' was refused as {refusal.code}{wanted}: {refusal.reason}"
        return ScenarioFailure(position_of(text), message)
    if line.refuse is not None:
        return ScenarioFailure(
            position_of(text), f"'{text}' was accepted, but should have been refused"
        )
    return None


def _compare(run: Run, expectation: Expectation) -> ScenarioFailure | None:
    expression, type, read, expected = expectation
    state, frame = frame_for(run, expression)
    try:
        value = read(state, frame)
    except NoForecast:
        why = "a choice is open" if state.choice else f"the battle is in {state.phase}"
        return ScenarioFailure(
            expression.position, f"{expression}: there is no forecast, because {why}"
        )
    actual: str | tuple[str, ...]
    if type in ITEM_TYPES:
        actual = tuple(_as_text(item, ITEM_TYPES[type]) for item in value)
        items = expected if isinstance(expected, tuple) else (expected,)
        same = actual == tuple(_normalised(item, ITEM_TYPES[type]) for item in items)
    else:
        actual = _as_text(value, type)
        same = isinstance(expected, str) and actual == _normalised(expected, type)
    if same:
        return None
    message = f"{expression}: expected {_as_yaml(expected)}, got {_as_yaml(actual)}"
    return ScenarioFailure(expression.position, message)


def _as_text(value: Any, type: str) -> str:
    match type:
        case "flag":
            return "true" if value else "false"
        case "number":
            return numeral(value + 0)
        case "card":
            return str(value.spec.id) or "none"
        case "unit":
            return unit_word(value.side, value.arrival) if value.uid else "none"
    return str(value)


def _normalised(expected: str, type: str) -> str:
    """An expected value, spelt as `_as_text` would spell it."""
    if type == "flag":
        return _FLAGS.get(expected.lower(), expected.lower())
    if type == "number" and "e" not in expected.lower():
        try:
            return numeral(Fraction(expected))
        except (ValueError, ZeroDivisionError):
            pass
    return str(expected)


def _as_yaml(value: str | tuple[str, ...]) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, tuple) else value or "''"
