"""Frozen pictures of the run. They key the paint caches, and let the screen lag the model."""

from __future__ import annotations

from typing import NamedTuple


class Badge(NamedTuple):
    """A status or a relic."""

    name: str
    stacks: int = 0
    kind: str = "neutral"
    text: str = ""


class CardView(NamedTuple):
    """A card, or an option of a choice, which has no cost."""

    uid: int
    name: str
    spans: tuple[tuple[str, str], ...]
    cost: str = ""
    printed_cost: str = ""
    tags: tuple[str, ...] = ()
    rarity: str = ""
    refusal: str = ""
    targets: tuple[int, ...] = ()
    flavour: str = ""
    stats: tuple[int, int] | None = None
    """A minion's attack and HP."""


class IntentView(NamedTuple):
    name: str
    acts: bool
    kinds: tuple[str, ...] = ()
    hits: tuple[int, ...] = ()
    effects: tuple[str, ...] = ()
    """What it does besides its hits, or why it will not act."""
    arithmetic: tuple[str, ...] = ()


class UnitView(NamedTuple):
    uid: int
    name: str
    hp: int
    max_hp: int
    armor: int = 0
    alive: bool = True
    art: tuple[str, ...] = ()
    statuses: tuple[Badge, ...] = ()
    relics: tuple[Badge, ...] = ()
    intent: IntentView | None = None
    description: str = ""
    text: str = ""
    attack: int | None = None
    """What it deals in a fight, if it fights."""
    ready: bool = False
    """It is on the player's side, and has an action and something to spend it on."""
    enchantments: tuple[Badge, ...] = ()


class ForecastView(NamedTuple):
    hp_loss: int
    hp_after: int
    lethal: bool = False
    short_by: int = 0
    outcome: str = "none"
    depends_on: tuple[str, ...] = ()
    losses: tuple[tuple[str, int], ...] = ()
    arithmetic: tuple[str, ...] = ()


class Change(NamedTuple):
    """How a unit would stand after the previewed card."""

    uid: int
    hp: int
    armor: int
    alive: bool
    hits: tuple[int, ...] | None = None


class PreviewView(NamedTuple):
    card: str
    spans: tuple[tuple[str, str], ...]
    """The card's text, with its numbers against this target."""
    changes: tuple[Change, ...]
    forecast: ForecastView | None
    stopped_by: str = ""
    outcome: str = "none"

    def of(self, uid: int) -> Change | None:
        return next((change for change in self.changes if change.uid == uid), None)


class ChoiceView(NamedTuple):
    prompt: str
    options: tuple[CardView, ...]
    least: int
    most: int


class BattleView(NamedTuple):
    name: str
    floor: int
    turn: int
    moment: str
    """Whose turn it is, or how the battle ended, in words."""
    hero: UnitView
    enemies: tuple[UnitView, ...]
    energy: int
    energy_per_turn: int
    hand: tuple[CardView, ...]
    piles: tuple[int, int, int] = (0, 0, 0)
    """The sizes of the draw, discard and exhaust piles."""
    allies: tuple[UnitView, ...] = ()
    in_play: tuple[tuple[int, str], ...] = ()
    """The `uid` and the label of each."""
    forecast: ForecastView | None = None
    choice: ChoiceView | None = None
    description: str = ""
    rule: str = ""
    """What is special about this encounter: its own triggers, hooks and goals."""
    act: int = 1
    log: tuple[str, ...] = ()
    """The latest lines."""


class Float(NamedTuple):
    """A number or a word that rises from a unit."""

    uid: int
    text: str
    pen: str
    rise: int = 0


class Focus(NamedTuple):
    """What the player is pointing at, and what an animation is drawing the eye to."""

    card: int | None = None
    """An index into the hand, or into the options of an open choice."""
    unit: int | None = None
    aiming: bool = False
    preview: PreviewView | None = None
    ticked: tuple[int, ...] = ()
    drag: tuple[int, int] | None = None
    notice: str = ""
    advice: str = ""
    tip: str = ""
    actor: int | None = None
    floats: tuple[Float, ...] = ()
    banner: str = ""
    playing: bool = False


class OfferView(NamedTuple):
    kind: str
    title: str
    text: str
    unavailable: str
    options: tuple[CardView, ...] = ()
