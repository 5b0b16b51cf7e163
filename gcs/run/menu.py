"""What is on offer between battles. Maps, rests, shops and events all ask in this one way."""

from collections.abc import Iterator, Sequence

from gcs.base.looks import Picture
from gcs.base.meta import NO_META, Meta
from gcs.base.value_classes import value_class
from gcs.engine import choices
from gcs.model.commands import ALLOWED, Choose, Verdict
from gcs.model.loadout import DeckCard, Loadout
from gcs.model.step_values import OpenChoice
from gcs.run.faces import Badge, CardFace


@value_class
class MenuItem:
    """One thing that `Choose((item.uid,))` takes."""

    uid: int
    """On the map, the stop's."""
    kind: str
    """On the map, the stop's kind. At a rest, `heal` or `upgrade`. In a shop, `card`, `relic`,
    `item` or `remove`. Anywhere: `option` for an author's, `pick` in a choice, or `leave`."""
    word: str
    """What follows `choose` in a script."""
    name: str
    text: str = ""
    """What it does. A card's own text is on its face."""
    price: int | None = None
    unavailable: str = ""
    """Why it cannot be taken, if it cannot."""
    card: CardFace | None = None
    """A card or an item."""
    upgraded: CardFace | None = None
    """What `card` would become."""
    relic: Badge | None = None


@value_class
class Menu:
    """`Choose` answers it with `least` to `most` of its items' uids."""

    title: str
    text: str
    items: tuple[MenuItem, ...]
    art: tuple[str, ...] = ()
    least: int = 1
    most: int = 1
    meta: Meta = NO_META
    picture: Picture | None = None
    """These two are an event's."""

    def answers(self) -> Iterator[Choose]:
        return choices.legal_answers(self._open)

    def check(self, picked: Sequence[int]) -> Verdict:
        reasons = (item.unavailable for item in self.items if item.uid in picked)
        fault = next(filter(None, reasons), "") or choices.fault_in_answer(self._open, picked)
        return Verdict("choice", fault) if fault else ALLOWED

    def item(self, uid: int) -> MenuItem:
        return next(item for item in self.items if item.uid == uid)

    @property
    def _open(self) -> OpenChoice:
        uids = tuple(item.uid for item in self.items if not item.unavailable)
        return OpenChoice(0, self.title, uids, self.least, self.most)


LEAVE = MenuItem(0, "leave", "leave", "Leave", "Move on.")


def distinct_cards(loadout: Loadout) -> Iterator[tuple[int, DeckCard]]:
    """The first copy of each different card in the deck, with its place."""
    return ((loadout.deck.index(card), card) for card in dict.fromkeys(loadout.deck))
