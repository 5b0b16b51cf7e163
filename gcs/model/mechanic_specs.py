"""Resources, keywords and zones after compiling."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal, TypeAlias

from gcs.content.definitions.keywords import KeywordDef
from gcs.content.definitions.resources import ResourceDef
from gcs.content.definitions.zones import ZoneDef
from gcs.content.fields import LARGEST
from gcs.events import Ref

if TYPE_CHECKING:
    from gcs.model.specs import Code, Getter, Traits

KEYWORD: Final = "keyword "
"""A card holds a keyword's number as a value with this prefix, which no author's value can have."""
PARAMETER: Final = "parameter "
"""A keyword's frame holds each further parameter as a result with this prefix."""
ALL_THERE_IS: Final = -1
"""A price of x."""

Carrier: TypeAlias = Literal["card", "power", "minion", "unit"]


class ResourceSpec:
    __slots__ = ("cost_hook", "definition", "gained", "id", "most", "name", "spent", "start")

    def __init__(self, id: str, name: str, definition: ResourceDef) -> None:
        self.id, self.name, self.definition = id, name, definition
        self.start, self.most = definition.start, definition.max or LARGEST
        self.gained, self.spent, self.cost_hook = f"{id}_gained", f"{id}_spent", f"{id}_cost"

    @property
    def ref(self) -> Ref:
        return Ref(0, self.id, self.name)


ENERGY: Final = ResourceSpec("energy", "energy", ResourceDef())
GOLD: Final = ResourceSpec("gold", "gold", ResourceDef(lasts="run"))
HP: Final = ResourceSpec("hp", "HP", ResourceDef())
"""It can be paid, but it is the hero's, and has steps of its own."""
BUILT_IN_RESOURCES: Final = {one.id: one for one in (ENERGY, GOLD, HP)}

Prices: TypeAlias = tuple[tuple[ResourceSpec, int], ...]


@dataclass(slots=True, eq=False)
class KeywordSpec:
    id: str
    name: str
    code: Code | None
    """Its steps, if it is a step."""
    requirements: tuple[Getter, ...]
    """What must hold for its steps to be paid as a cost."""
    traits: dict[Carrier, Traits]
    """Those for a unit are there only if some unit carries it."""
    tags: frozenset[str]
    uses: frozenset[str]
    """The resources, zones and keywords that it concerns, and `n` and `target` if read."""
    definition: KeywordDef


@dataclass(slots=True, eq=False)
class ZoneSpec:
    id: str
    name: str
    when_full: Code | None
    uses: frozenset[str]
    definition: ZoneDef
