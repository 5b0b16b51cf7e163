"""Writes definitions back out as YAML."""

from typing import Any

import yaml

from gcs.content.source import Scalar


def yaml_text(document: object) -> str:
    node = _node(document)
    text: str = yaml.serialize(node, Dumper=yaml.BaseDumper, allow_unicode=True, width=10_000)
    return text


def _node(value: Any) -> yaml.Node:
    """YAML that the loader reads back as `value`. To the loader every scalar is text."""
    if isinstance(value, dict):
        pairs = [(_node(key), _node(item)) for key, item in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=not pairs)
    if isinstance(value, list):
        words = all(isinstance(item, str) and item.isidentifier() for item in value)
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [*map(_node, value)], flow_style=words)
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    if isinstance(value, Scalar):
        quoted = value.quoted
    else:
        quoted = isinstance(value, str) and (text.lower() in ("", "null") or not text[0].isalpha())
    style = ("|" if "\n" in text else '"') if quoted else None
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style=style)
