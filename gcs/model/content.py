"""Everything that was loaded, compiled and ready to play."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from gcs.base.errors import UserError
from gcs.content.diagnostics import Diagnostic, suggest
from gcs.content.library import Library, Sources
from gcs.content.safe_text import composed
from gcs.content.vocabulary import Vocabulary
from gcs.model.campaign_specs import CampaignSpec, EventSpec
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
    diagnostics: tuple[Diagnostic, ...] = ()
    """The warnings and notes from loading."""
    cards: dict[str, CardSpec] = field(default_factory=dict)
    statuses: dict[str, StatusSpec] = field(default_factory=dict)
    relics: dict[str, RelicSpec] = field(default_factory=dict)
    units: dict[str, UnitSpec] = field(default_factory=dict)
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    flowgraphs: dict[str, GraphSpec] = field(default_factory=dict)
    rulesets: dict[str, RulesetSpec] = field(default_factory=dict)
    encounters: dict[str, EncounterSpec] = field(default_factory=dict)
    events: dict[str, EventSpec] = field(default_factory=dict)
    campaigns: dict[str, CampaignSpec] = field(default_factory=dict)
    scenarios: dict[str, ScenarioSpec] = field(default_factory=dict)
    codes: dict[str, Code] = field(default_factory=dict)
    shared_graphs: dict[str, str] = field(default_factory=dict)
    """The path of each inherited `moves` that has no graph of its own, and the graph it uses."""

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

    def __reduce__(self) -> tuple[Any, ...]:
        """Closures do not pickle, so another process compiles the sources again."""
        return self.rebuild, (self.library.sources, self.library.vocabulary)
