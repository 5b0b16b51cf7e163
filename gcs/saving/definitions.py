"""The definitions in a save or a journal: the YAML's own values, each with its position."""

from __future__ import annotations

from typing import Any

from gcs.base.position import NOWHERE, Position
from gcs.content.library import SECTIONS, Sources
from gcs.content.limits import NESTING_DEPTH
from gcs.content.safe_text import printable
from gcs.content.source import Node, Scalar, YamlList, YamlMap, files_in
from gcs.model.content import Content
from gcs.run.state import RunState
from gcs.saving.codec import Codec
from gcs.saving.decoder import Malformed


def in_use(run: RunState) -> Sources:
    return sources_for(run.content, scenarios_in_use(run))


def scenarios_in_use(run: RunState) -> tuple[str, ...]:
    return scenarios_among(run.content, run.id, run.plan.hero.key)


def scenarios_among(content: Content, *keys: str) -> tuple[str, ...]:
    """The scenarios in which any of these definitions is written inline."""
    ids = content.library.scenarios
    return tuple(id for id in ids if any(key.startswith(f"scenarios.{id}.") for key in keys))


def sources_for(content: Content, scenarios: tuple[str, ...]) -> Sources:
    """All but the other scenarios, for a step or a cheat can name anything else."""
    sources = content.library.sources
    return {**sources, "scenarios": {id: sources["scenarios"][id] for id in scenarios}}


def files_for(content: Content, scenarios: tuple[str, ...]) -> list[str]:
    """The files that `sources_for` names. Without a scenario, it reads no source."""
    own = [{id: content.library.sources["scenarios"][id]} for id in scenarios]
    return [*dict.fromkeys((*content.library.files, *files_in(own)))]


def write_sources(sources: Sources, codec: Codec) -> dict[str, Any]:
    """A value is `[kind, position, content]`. A mapping's content is a list of pairs."""

    def write(node: object) -> object:
        if node is None:
            return None
        at = codec.encoder.position(getattr(node, "position", NOWHERE))
        if isinstance(node, dict):
            return ["m", at, [[write(key), write(value)] for key, value in node.items()]]
        if isinstance(node, list):
            return ["l", at, list(map(write, node))]
        return ["q" if getattr(node, "quoted", False) else "s", at, node]

    return {
        section: [[write(id), write(node)] for id, node in entries.items()]
        for section, entries in sources.items()
        if entries
    }


def read_sources(data: object, codec: Codec) -> Sources:
    def read(item: object, depth: int) -> Node:
        node: YamlMap | YamlList
        match item:
            case None:
                return None
            case [("s" | "q") as kind, at, str(text)]:
                return Scalar(printable(text), codec.read(Position, at), kind == "q")
            case ["l", at, list(items)] if depth <= NESTING_DEPTH:
                node = YamlList(read(one, depth + 1) for one in items)
            case ["m", at, pairs] if depth <= NESTING_DEPTH:
                node = entries(pairs, depth + 1)
            case _:
                raise Malformed("a definition is not laid out as the format says")
        node.position = codec.read(Position, at)
        return node

    def entries(pairs: object, depth: int) -> YamlMap:
        node = YamlMap()
        for pair in pairs if isinstance(pairs, list) else [None]:
            match pair:
                case [name, value] if isinstance(key := read(name, depth), Scalar):
                    node[key] = read(value, depth)
                case _:
                    raise Malformed("a mapping is not a list of keys and values")
        return node

    if not isinstance(data, dict):
        raise Malformed("it has no definitions")
    return {section: dict(entries(data.get(section, []), 1)) for section in SECTIONS}
