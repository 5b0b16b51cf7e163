"""Where each number of an observation stands in a vector. It depends on the content alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import Final, get_args

from gcs.model.content import Content
from gcs.model.entities import DISCARD, DRAW, EXHAUST, GRAVEYARD, IN_PLAY
from gcs.model.specs import CardSpec
from gcs.run.progress import Stage

MOST_SLOTS: Final = 16
"""In a hand, a side, a zone or the items, however many the rules allow."""
OPTION_SLOTS: Final = 32

SEAT: Final = ("energy", "gold", "hand_size", "draw_size", "trap_count", "extra_turns")
FORECAST: Final = ("hp_loss", "hp_after", "lethal", "conditional")
UNIT: Final = ("id", "hp", "max_hp", "armor", "attack", "actions")
INTENT: Final = ("move", "acts", "damage", "hits")
INTENT_KINDS: Final = (
    *("attack", "defend", "buff", "debuff", "heal", "summon", "cards", "flee", "special"),
)
VERBS: Final = ("attack", "damage", "armor", "apply", "draw")
CARD: Final = ("id", "upgraded", "aimed", *VERBS, "cost", "playable", "value", "charges")
AHEAD: Final = ("elite", "rest", "shop")
OPTION: Final = ("kind", "picked", "price", "relic", *(f"ahead.{kind}" for kind in AHEAD))
OPTION_KINDS: Final = (
    *("pick", "option", "leave", "heal", "upgrade", "card", "relic", "item", "remove"),
    *("energy", "discount", "skip", "battle", "elite", "boss", "event", "rest", "shop"),
)
PILES: Final = (DRAW, DISCARD, EXHAUST, IN_PLAY, GRAVEYARD)
OTHERS_PILES: Final = (IN_PLAY, GRAVEYARD)


class Block:
    """Rows of like columns."""

    def __init__(self, start: int, rows: int, width: int) -> None:
        self.start, self.rows, self.width = start, rows, width


class Layout:
    """An id's number is its place in its table, from 1. A slot that is empty is all zeros."""

    def __init__(self, content: Content, intents: bool, is_run: bool) -> None:
        self.names: list[str] = []
        rules = [one.rules for one in content.encounters.values()]
        lineups = [max(len(e.allies), len(e.enemies)) for e in content.encounters.values()]
        units = [one.definition for one in content.units.values()]
        self.has_duels = any(one.opponent for one in content.encounters.values())
        self.has_fighters = any(one.attack is not None or one.ability for one in units)
        self.side_slots = 1 + _slots([*lineups, *(one.lanes or one.max_units for one in rules)])

        self.cards = _numbered([*content.library.cards, *(i.key for i in content.items.values())])
        self.units = _numbered(content.units)
        self.relics = _numbered([*content.relics])
        self.modifiers = _numbered(content.modifiers)
        self.events = _numbered(content.events)
        self.kinds = _numbered([*OPTION_KINDS, *content.stops])
        self.statuses = _numbered(
            i for i in content.statuses if f"status {i}" not in content.hidden
        )
        self.resources = [one for one in content.resources.values() if not one.definition.hidden]

        seats = ["own", "other"][: 1 + self.has_duels]
        self.state = self._add([""], ("turn", "choice.least", "choice.most", "picked", "page"))
        self.seats = self._add(seats, [*SEAT, *(f"resource.{one.id}" for one in self.resources)])
        self.forecast = self._add(["forecast"] * intents, FORECAST)
        intent = [f"intent.{name}" for name in (*INTENT, *INTENT_KINDS)] * intents
        self.unit_names = [
            f"{side}.{place}" if place else hero
            for hero, side in (("hero", "ally"), ("opponent", "enemy"))
            for place in range(self.side_slots)
        ]
        self.unit_rows = self._add(
            self.unit_names, [*UNIT, *intent, *(f"status.{id}" for id in self.statuses)]
        )
        self.statuses_at = len(UNIT) + len(intent)
        self.held_relics = self._add(["relic"], [*self.relics])
        self.held_modifiers = self._add(["modifier"], [*self.modifiers])
        self.hand = self._rows("hand", _slots(one.hand_max for one in rules), CARD)
        item_slots = _slots(one.item_slots for one in units) if content.items else 0
        self.items = self._rows("item", item_slots, CARD)
        self.zones = {
            id: self._rows(f"zone.{id}", _slots([zone.definition.slots or MOST_SLOTS]), CARD)
            for id, zone in content.zones.items()
        }
        self.options = self._rows("option", OPTION_SLOTS, [*OPTION, *(f"card.{n}" for n in CARD)])
        piles = [*PILES, *(f"other.{pile}" for pile in OTHERS_PILES if self.has_duels)]
        self.piles = self._add([f"pile.{pile}" for pile in piles], [*content.library.cards])
        stages = [f"stage.{stage}" for stage in get_args(Stage)]
        self.run = self._add(["run"] * is_run, ["act", "floor", "event", *stages])

    def _rows(self, name: str, count: int, columns: Sequence[str]) -> Block:
        return self._add([f"{name}.{place}" for place in range(1, count + 1)], columns)

    def _add(self, rows: Sequence[str], columns: Sequence[str]) -> Block:
        block = Block(len(self.names), len(rows), len(columns))
        self.names += [f"{row}.{column}".lstrip(".") for row in rows for column in columns]
        return block

    def printed(self, spec: CardSpec) -> tuple[int, ...]:
        """The columns of `CARD` that are the same for every copy."""
        base = spec.key
        while base not in self.cards:
            base = base.rpartition("+")[0]
        verbs = {step.verb for _, step in spec.code.ops if step is not None}
        facts = (base != spec.key, spec.target != "none", *(verb in verbs for verb in VERBS))
        return (self.cards[base], *facts)


def packer(columns: Sequence[object]) -> Struct:
    return Struct(f"{len(columns)}f")


def _numbered(ids: Iterable[str]) -> dict[str, int]:
    return {str(id): number for number, id in enumerate(dict.fromkeys(ids), 1)}


def _slots(sizes: Iterable[int]) -> int:
    return min(max(sizes, default=0), MOST_SLOTS)
