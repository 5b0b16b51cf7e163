"""Everything that was loaded, compiled and ready to play."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gcs.base.errors import UserError
from gcs.base.looks import PLAIN_GAME, Backdrop, Game, Picture
from gcs.content.definitions.pictures import PictureDef
from gcs.content.diagnostics import Diagnostic, suggest
from gcs.content.library import Library, Sources
from gcs.content.safe_text import composed
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.model.campaign_specs import CampaignSpec, EventSpec, StopSpec
from gcs.model.card_table import CardTable
from gcs.model.mechanic_specs import KeywordSpec, ResourceSpec, ZoneSpec
from gcs.model.specs import (
    CardSpec,
    Code,
    EncounterSpec,
    GraphSpec,
    RelicSpec,
    RulesetSpec,
    ScenarioSpec,
    StatusSpec,
    UnitSpec,
)


class UnknownId(UserError, LookupError):
    """An id that the loaded content does not have, or that cannot be played."""

    def __init__(self, message: str) -> None:
        super().__init__(message)

    @classmethod
    def among(cls, kind: str, id: str, known: Collection[str]) -> UnknownId:
        hint = suggest(id, known)
        return cls(f"unknown {kind} '{id}'" + (f": {hint}" if hint else ""))


@dataclass(eq=False, repr=False)
class Content:
    """Immutable once loaded. Inline definitions are keyed by their authored path."""

    library: Library
    rebuild: Callable[[Sources, Vocabulary], Content] = field(kw_only=True)
    """The function that compiled it. Unpickling calls it again."""
    describe: Callable[[Content, CardSpec | RelicSpec], str] = field(kw_only=True)
    """Writes rules text, which the engine needs for the options of a choice."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """The warnings and notes from loading."""
    cards: CardTable = field(default_factory=CardTable)
    statuses: dict[str, StatusSpec] = field(default_factory=dict)
    relics: dict[str, RelicSpec] = field(default_factory=dict)
    modifiers: dict[str, RelicSpec] = field(default_factory=dict)
    items: dict[str, CardSpec] = field(default_factory=dict)
    keywords: dict[str, KeywordSpec] = field(default_factory=dict)
    resources: dict[str, ResourceSpec] = field(default_factory=dict)
    """The author's own: not energy and gold."""
    zones: dict[str, ZoneSpec] = field(default_factory=dict)
    stops: dict[str, StopSpec] = field(default_factory=dict)
    """The author's own. A campaign has these and the built-in ones."""
    units: dict[str, UnitSpec] = field(default_factory=dict)
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    flowgraphs: dict[str, GraphSpec] = field(default_factory=dict)
    rulesets: dict[str, RulesetSpec] = field(default_factory=dict)
    encounters: dict[str, EncounterSpec] = field(default_factory=dict)
    events: dict[str, EventSpec] = field(default_factory=dict)
    campaigns: dict[str, CampaignSpec] = field(default_factory=dict)
    scenarios: dict[str, ScenarioSpec] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)
    backdrops: dict[str, Backdrop] = field(default_factory=dict)
    game: Game = PLAIN_GAME
    codes: dict[str, Code] = field(default_factory=dict)
    heard: set[str] = field(default_factory=set)
    """Every event and hook that any definition names, so that a run can skip the rest."""
    giving_steps: list[StepDef] = field(default_factory=list)
    """Every step that names a card or a relic to give, so that help can explain those."""
    shared_graphs: dict[str, str] = field(default_factory=dict)
    """The path of each inherited `moves` that has no graph of its own, and the graph it uses."""
    caches: dict[object, Callable[..., Any]] = field(default_factory=dict)
    """See `cached_in_content`."""

    @cached_property
    def hidden(self) -> frozenset[str]:
        """The variables that no screen shows, each as `status ID` or `resource ID`."""
        statuses = (f"status {id}" for id, one in self.statuses.items() if one.definition.hidden)
        resources = (
            f"resource {id}" for id, one in self.resources.items() if one.definition.hidden
        )
        return frozenset((*statuses, *resources))

    def text_of(self, spec: CardSpec | RelicSpec) -> str:
        return self.describe(self, spec)

    def picture(self, written: str | PictureDef | None) -> Picture | None:
        """What a definition's `picture` stands for."""
        return (
            written.drawn if isinstance(written, PictureDef) else self.pictures.get(written or "")
        )

    def usual_picture(self, name: str, kinds: Container[str]) -> Picture | None:
        """The game's picture for something that has none of its own."""
        for kind, pictures in self.game.card_pictures.items():
            if pictures and (kind in kinds or kind == "any"):
                return pictures[sum(map(ord, name.partition("+")[0])) % len(pictures)]
        return None

    def path_for(self, saved: str) -> str:
        """The path of a graph or its code. The first release gave every unit a graph of its own."""
        for own, shared in self.shared_graphs.items():
            if saved == own or saved.startswith(f"{own}."):
                return shared + saved.removeprefix(own)
        return saved

    def id_for(self, typed: str) -> str:
        """An id as the content spells it, however its accents were typed."""
        if not isinstance(typed, str) or typed.isascii():
            return typed
        is_exact = any(typed in section for section in self.library.sources.values())
        return typed if is_exact else composed(typed)

    def encounter(self, id: str) -> EncounterSpec:
        id = self.id_for(id)
        if id not in self.encounters:
            raise UnknownId.among("encounter", id, self.library.encounters)
        return self.encounters[id]

    def hero_for(self, encounter: EncounterSpec) -> UnitSpec:
        """The hero of an encounter played outside a run: its own player, or a campaign's."""
        if encounter.player is not None:
            return self.units[encounter.player]
        campaigns = [self.campaigns[id] for id in self.library.campaigns]
        campaigns.sort(key=lambda campaign: encounter.key not in campaign.encounters)
        for campaign in campaigns:
            if campaign.player is not None:
                return self.units[campaign.player]
        raise UnknownId(f"'{encounter.key}' has no player, and no campaign lends it one")

    def __deepcopy__(self, memo: object) -> Content:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Closures do not pickle, so another process compiles the sources again."""
        return self.rebuild, (self.library.sources, self.library.vocabulary)
