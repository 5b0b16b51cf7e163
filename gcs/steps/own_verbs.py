"""Makes a step of each resource, and of each keyword that has steps."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from gcs.content.fields import Formula
from gcs.content.model import written_as
from gcs.content.reserved import BUILT_IN_WORDS
from gcs.content.source import Node
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.steps.keywords import PARAMETER_FIELD, KeywordStep
from gcs.steps.resources import ResourceStep


class StepVocabulary(Vocabulary):
    def with_verbs_of(self, sources: Mapping[str, Mapping[str, Node]]) -> Vocabulary:
        """It reads the definitions as they were typed, since they may use one another."""
        own = Vocabulary(self.steps.values())
        steps: list[type[StepDef]] = []
        for id, node in sources.get("resources", {}).items():
            lasts = str(_fields(node).get("lasts")).strip().lower()
            steps.append(_resource_step(str(id), lasts == "run"))
        keywords = {str(id): _fields(node) for id, node in sources.get("keywords", {}).items()}
        own.carried = {id for id, written in keywords.items() if "do" not in written}
        for id, written in keywords.items():
            if id not in own.carried:
                names = tuple(map(str, _fields(written.get("params"))))
                steps.append(_keyword_step(id, names))
        # The compiler reports an id that hides a built-in word.
        own.steps |= {step.verb: step for step in steps if step.verb not in BUILT_IN_WORDS}
        return own


def _fields(node: Node) -> Mapping[str, Node]:
    return node if isinstance(node, dict) else {}


@lru_cache(256)
def _resource_step(id: str, outlasts_battle: bool) -> type[ResourceStep]:
    about = f"Gain {id}, or with a negative amount lose some."
    step = ResourceStep.subclass("OwnResourceStep", about, {"amount": (Formula, written_as(id))})
    step.verb, step.battle_only = id, not outlasts_battle
    return step


@lru_cache(256)
def _keyword_step(id: str, parameters: tuple[str, ...]) -> type[KeywordStep]:
    fields: dict[str, Any] = {
        PARAMETER_FIELD + name: (Formula | None, written_as(name, None, "Its own."))
        for name in parameters
        if name.isidentifier() and name not in (id, "if", "as", "to")
    }
    fields["amount"] = Formula, written_as(id)
    about = f"Use the keyword {id}, with its number or with true."
    step = KeywordStep.subclass("OwnKeywordStep", about, fields)
    step.verb = id
    return step
