"""Gathers files into layers, and layers into one library of validated definitions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Final, TypeAlias

from gcs.base.looks import PLAIN_PALETTE
from gcs.content.definitions.campaigns import CampaignDef, StopDef
from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.decks import Counts, read_deck
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.games import GameDef
from gcs.content.definitions.graphs import GraphDef
from gcs.content.definitions.items import ItemDef
from gcs.content.definitions.keywords import KeywordDef
from gcs.content.definitions.pictures import BackdropDef, PictureDef
from gcs.content.definitions.resources import ResourceDef
from gcs.content.definitions.rulesets import RulesetDef
from gcs.content.definitions.scenarios import ScenarioDef
from gcs.content.definitions.traits import ModifierDef, RelicDef, StatusDef
from gcs.content.definitions.units import UnitDef
from gcs.content.definitions.zones import ZoneDef
from gcs.content.diagnostics import Report, nearest, suggest
from gcs.content.faults import shape_of
from gcs.content.files import find_files, start_of
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.png_files import read_pngs
from gcs.content.reader import read_file
from gcs.content.safe_text import composed, printable
from gcs.content.source import Node, Scalar, YamlMap, files_in, has_key, is_null_word, position_of
from gcs.content.vocabulary import Vocabulary

FORMAT: Final = 1
GAME: Final = "game"
"""The section that is one definition. It is kept under its own name as its id."""

SECTIONS: Final[dict[str, Callable[[Any, ParseContext], Any]]] = {
    "cards": CardDef.read,
    "statuses": StatusDef.read,
    "relics": RelicDef.read,
    "items": ItemDef.read,
    "keywords": KeywordDef.read,
    "resources": ResourceDef.read,
    "zones": ZoneDef.read,
    "units": UnitDef.read,
    "decks": read_deck,
    "flowgraphs": GraphDef.read,
    "rulesets": RulesetDef.read,
    "encounters": EncounterDef.read,
    "events": EventDef.read,
    "stops": StopDef.read,
    "modifiers": ModifierDef.read,
    "campaigns": CampaignDef.read,
    "scenarios": ScenarioDef.read,
    "pictures": PictureDef.read,
    "backdrops": BackdropDef.read,
    GAME: GameDef.read,
}

_OTHER_NAMES: Final = {
    "enemies": "units",
    "monsters": "units",
    "game": GAME,
    "games": GAME,
    "graphs": "flowgraphs",
    "tests": "scenarios",
    "potions": "items",
    "variables": "resources",
}

CHANGE_READING: Final = ("keywords", "resources", "zones")
"""These sections add words, and so change how the others are read."""

Sources: TypeAlias = dict[str, dict[str, Node]]
"""Definitions as they were typed, by section and id. Each id is a `Scalar`, with its position."""


@dataclass
class Library:
    """Validated definitions. A faulty one is `None`, so that its id does not look unknown."""

    sources: Sources
    vocabulary: Vocabulary
    cards: dict[str, CardDef | None] = field(default_factory=dict)
    statuses: dict[str, StatusDef | None] = field(default_factory=dict)
    relics: dict[str, RelicDef | None] = field(default_factory=dict)
    items: dict[str, ItemDef | None] = field(default_factory=dict)
    keywords: dict[str, KeywordDef | None] = field(default_factory=dict)
    resources: dict[str, ResourceDef | None] = field(default_factory=dict)
    zones: dict[str, ZoneDef | None] = field(default_factory=dict)
    stops: dict[str, StopDef | None] = field(default_factory=dict)
    modifiers: dict[str, ModifierDef | None] = field(default_factory=dict)
    units: dict[str, UnitDef | None] = field(default_factory=dict)
    decks: dict[str, Counts | None] = field(default_factory=dict)
    flowgraphs: dict[str, GraphDef | None] = field(default_factory=dict)
    rulesets: dict[str, RulesetDef | None] = field(default_factory=dict)
    encounters: dict[str, EncounterDef | None] = field(default_factory=dict)
    events: dict[str, EventDef | None] = field(default_factory=dict)
    campaigns: dict[str, CampaignDef | None] = field(default_factory=dict)
    scenarios: dict[str, ScenarioDef | None] = field(default_factory=dict)
    pictures: dict[str, PictureDef | None] = field(default_factory=dict)
    backdrops: dict[str, BackdropDef | None] = field(default_factory=dict)
    game: dict[str, GameDef | None] = field(default_factory=dict)

    @cached_property
    def files(self) -> list[str]:
        """Those that hold anything but scenarios."""
        return files_in(one for section, one in self.sources.items() if section != "scenarios")


def read_layer(paths: Sequence[Path], report: Report) -> Sources:
    """Where a layer is several folders, a file's path within it starts with its folder's name."""
    documents: list[Node] = []
    found = [(path, file) for path in paths for file in find_files(path, report)]
    for path, file in found:
        root = path.parent if len(paths) > 1 or file is path else path
        documents += _read(file, printable(file.relative_to(root).as_posix()), report)
    return build_layer(documents, report)


def _read(file: Path, within: str, report: Report) -> list[Node]:
    errors = report.errors
    documents = read_file(file, report, within)
    if report.errors > errors and not documents:
        lines = report.sources.get(start_of(file).file)
        report.mark_unread(None if lines is None else "\n".join(lines))
    if any("png" in line for line in report.sources.get(start_of(file).file, ())):
        for document in documents:
            read_pngs(document, file.parent, report)
    if file.suffix.lower() == ".card":
        return [_as_card(file, document) for document in documents]
    return documents


def _as_card(file: Path, definition: Node) -> Node:
    """A `.card` file is one card, whose id is the file's stem."""
    id = Scalar(composed(printable(file.stem)), start_of(file))
    return YamlMap({Scalar("cards"): YamlMap({id: definition})})


def build_layer(documents: Iterable[Node], report: Report) -> Sources:
    """Make one layer, in which an id may be defined only once."""
    layer: Sources = {section: {} for section in SECTIONS}
    first: dict[tuple[str, str], str] = {}
    for document in documents:
        for section, entries in _sections_of(document, report):
            for id, node in entries.items():
                earlier = first.setdefault((section, id), id)
                if id in layer[section]:
                    report.error(
                        position_of(id),
                        f"'{id}' is defined twice in {section}; first at {position_of(earlier)}",
                        "rename one, or load them as separate layers",
                    )
                else:
                    layer[section][id] = node
    return layer


def _sections_of(document: Node, report: Report) -> list[tuple[str, dict[str, Node]]]:
    if document is None or is_null_word(document):
        return []
    place = position_of(document)
    if isinstance(document, dict) and "json-schema.org" in str(document.get("$schema")):
        return []
    if not isinstance(document, dict) or not _has_sections(document):
        fix = "put its definitions under a section, such as 'cards:'"
        if place.file.lower().endswith(".json"):
            report.warn(place, "this file has no section of content, so it was passed over", fix)
        else:
            found = "has none" if isinstance(document, dict) else f"is {shape_of(document)}"
            cause = f"a content file is a mapping of sections, but this {found}"
            if isinstance(document, dict):
                cause = f"unknown section '{next(iter(document))}': {cause}"
            report.error(place, cause, fix)
            report.mark_unread(str(document))
        return []
    version = document.get("format") or str(FORMAT)
    if version not in (str(FORMAT), f"{FORMAT}.0"):
        report.error(
            position_of(version),
            f"this file is in format {shape_of(version)}, and this gcs reads format {FORMAT}",
            f"upgrade gcs, or write 'format: {FORMAT}'",
        )
        report.mark_unread(str(document))
        return []
    sections: list[tuple[str, dict[str, Node]]] = []
    for key, entries in document.items():
        if key in ("format", "$schema") or key.startswith("x-"):
            continue
        section = key
        if key not in SECTIONS:
            section = _section_meant(key)
            fix = suggest(section or key, SECTIONS)
            report.error(position_of(key), f"unknown section '{key}'", fix)
        if is_null_word(entries):
            continue
        if isinstance(entries, dict) and section:
            whole: dict[str, Node] = {Scalar(GAME, position_of(key)): entries}
            sections.append((section, whole if section == GAME else entries))
            continue
        if entries:
            report.mark_unread(str(entries))
        if entries and section == key == GAME:
            cause = f"'{key}' needs a mapping of fields, but has {shape_of(entries)}"
            report.error(position_of(entries), cause, "write 'id: my_game' indented under it")
        elif entries and section == key:
            report.error(
                position_of(entries),
                f"'{key}' maps each id to its definition, but has {shape_of(entries)}",
                "write 'some_id:' with the definition indented under it",
            )
    return sections


def _section_meant(key: str) -> str:
    if key in SECTIONS:
        return key
    # `game` is short, and near to many a key of other programs' files, such as `name`.
    others = [section for section in SECTIONS if section != GAME]
    return _OTHER_NAMES.get(key.lower()) or nearest(key, others, 0.7) or ""


def _has_sections(document: dict[str, Node]) -> bool:
    keys = [key for key in document if key not in ("format", "$schema") and key[:2] != "x-"]
    return not keys or "format" in document or any(map(_section_meant, keys))


def merge_layers(layers: Iterable[Sources], report: Report) -> Sources:
    """A later layer's definition replaces an earlier one with the same id."""
    sources: Sources = {section: {} for section in SECTIONS}
    for layer in layers:
        for section, entries in layer.items():
            earlier = {id: id for id in sources[section]}
            for id, node in entries.items():
                if id in earlier:
                    place = position_of(earlier[id])
                    report.note(position_of(id), f"'{id}' replaces the one in {section} at {place}")
                    replaced = sources[section].pop(id)
                    node = _with_own_colours_of(replaced, node) if section == GAME else node
                sources[section][id] = node
    return sources


def _with_own_colours_of(earlier: Node, game: Node) -> Node:
    """The earlier game's pictures are still loaded, and need the colours that it added."""
    added = earlier.get("palette") if isinstance(earlier, YamlMap) else None
    if not isinstance(added, YamlMap) or not isinstance(game, YamlMap):
        return game
    at = position_of(game)
    own = game.get("palette") or YamlMap.at(at, {})
    if not isinstance(own, dict):
        return game
    kept = {name: colours for name, colours in added.items() if name not in PLAIN_PALETTE}
    return YamlMap.at(at, {**game, Scalar("palette", at): YamlMap.at(at, kept | own)})


def validate(
    sources: Sources, vocabulary: Vocabulary, report: Report, earlier: Library | None = None
) -> Library:
    """A definition that `earlier` read from the very same node is not read again."""
    library = Library(sources, vocabulary)
    if earlier and not all(_has_same_nodes(sources[s], earlier.sources[s]) for s in CHANGE_READING):
        earlier = None
    is_null_an_id = cache(lambda: has_key(sources, "null"))
    vocabulary = vocabulary.with_verbs_of(sources)
    for section, read in SECTIONS.items():
        for id, node in sources.get(section, {}).items():
            if earlier and earlier.sources[section].get(id, BROKEN) is node:
                getattr(library, section)[id] = getattr(earlier, section)[id]
                continue
            trail = [(f"'{id}'", position_of(id))]
            context = ParseContext(vocabulary, report, trail, is_null_an_id)
            typed = None if is_null_word(node) else node
            definition = context.attempt(lambda one: read(one, context), typed)  # noqa: B023
            getattr(library, section)[id] = None if definition is BROKEN else definition
    return library


def _has_same_nodes(first: dict[str, Node], second: dict[str, Node]) -> bool:
    return first.keys() == second.keys() and all(first[id] is second[id] for id in first)
