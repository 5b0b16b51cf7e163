"""The stops that are not battles: a rest, a shop and an event."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from gcs.model.loadout import DeckCard
from gcs.run.faces import CardFace
from gcs.run.menu import LEAVE
from gcs.tui import entries, snapshot
from gcs.tui.canvas import Canvas
from gcs.tui.paint import interlude, roadside
from gcs.tui.paint.cards import rules_text
from gcs.tui.paint.chrome import Hint
from gcs.tui.scenes.base import Host, digit
from gcs.tui.scenes.dialogs import Page, Question
from gcs.tui.scenes.gallery import Shelf
from gcs.tui.scenes.interlude import Interlude
from gcs.tui.text import Line, plain
from gcs.tui.views import CardView, OfferView

if TYPE_CHECKING:
    from gcs.run.menu import MenuItem

_LEAVE: Final = Hint("x", "leave", "x")
_WHEEL: Final = {"wheel_up": -1, "wheel_down": 1, "pageup": -1, "pagedown": 1}


def _faces(items: Sequence[MenuItem]) -> tuple[CardView, ...]:
    return snapshot.cards(item.card for item in items if item.card)


class RestScene(Interlude):
    tab = "Rest"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        menu = self.menu
        self.text = menu.text
        self.sleep = next(item for item in menu.items if item.kind == "heal")
        self.upgrades = [item for item in menu.items if item.kind == "upgrade"]
        nothing = "" if self.upgrades else "No card in your deck has an upgrade."
        self.offers = (
            OfferView("heal", self.sleep.name, self.sleep.text, self.sleep.unavailable),
            OfferView("upgrade", "Upgrade", "Make one card better, for good.", nothing),
        )
        self.count = len(self.offers)

    def paint(self, canvas: Canvas) -> None:
        head = (plain(self.notice or self.text, "lantern bold"), self.standing)
        buttons = (Hint("d", "View deck", "d"), Hint("x", "Leave", "x"))
        interlude.offers(canvas, self.run.act, head, self.offers, self.index, buttons, fire=True)
        self.paint_header(canvas)

    def hints(self) -> Sequence[Hint]:
        pick = (Hint("1-2", "choose", "right"), Hint("enter", "do it", "enter"))
        return (*pick, _LEAVE, *super().hints())

    def key(self, key: str) -> None:
        if key == "x":
            text = "Walk on without sleeping or upgrading a card?"
            self.host.open(
                Question(self.host, "Leave", text, "leave", "stay", lambda: self.choose(LEAVE.uid))
            )
        else:
            super().key(key)

    def take(self, index: int) -> None:
        if why_not := self.offers[index].unavailable:
            self.notice = why_not
        elif index == 0:
            self.choose(self.sleep.uid)
        else:
            better = snapshot.cards(item.upgraded for item in self.upgrades if item.upgraded)
            shelf = Shelf("Upgrade", _faces(self.upgrades), self.offers[index].text, better)
            self.pick_from(shelf, lambda place: self.choose(self.upgrades[place].uid))


class ShopScene(Interlude):
    tab = "Shop"
    spot = "ware"
    scrolls = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        menu = self.menu
        self.text = menu.text
        self.removals = [item for item in menu.items if item.kind == "remove"]
        self.items = [item for item in menu.items if item.kind in ("card", "relic")]
        self.items += self.removals[:1]
        self.wares = [self._ware(item) for item in self.items]
        self.count = len(self.items)
        self.across = 1

    def _ware(self, item: MenuItem) -> roadside.Ware:
        if item.kind == "remove":
            text = "Take one card out of your deck."
            face = CardView(item.uid, "Removal", ((text, ""),), tags=("service",))
        else:
            face = snapshot.relic(item.relic) if item.relic else _faces([item])[0]
        price = plain(f"{item.price} gold", "lantern bold")
        if item.unavailable:
            short = (item.price or 0) > self.run.gold and "gold" in item.unavailable
            price = plain(f"× {item.price} gold", "blood") if short else plain("sold", "ash italic")
        return roadside.Ware(face._replace(refusal=" " * bool(item.unavailable)), price)

    def _about(self) -> list[Line]:
        if self.notice:
            return [plain(f" {self.notice} ", "night on straw bold")]
        if self.index is None:
            return [self.news or plain(self.text, "ash italic")]
        face = self.wares[self.index].face._replace(refusal=self.items[self.index].unavailable)
        return entries.card_lines(face, self.glossary)[1:]

    def paint(self, canvas: Canvas) -> None:
        self.across = roadside.shop(
            canvas, self.run.act, self.standing, self.wares, self.index, self._about()
        )
        self.paint_header(canvas)

    def hints(self) -> Sequence[Hint]:
        pick = (Hint("1-9", "look", "right"), Hint("enter", "buy", "enter"))
        return (*pick, _LEAVE, *super().hints())

    def key(self, key: str) -> None:
        by = {"up": -1, "down": 1, **_WHEEL}.get(key)
        if key == "x":
            self.choose(LEAVE.uid)
        elif by and self.count:
            self.notice = ""
            place = 0 if self.index is None else self.index + by * self.across
            self.index = max(0, min(place, self.count - 1))
        else:
            super().key(key)

    def take(self, index: int) -> None:
        item = self.items[index]
        if item.kind == "remove" and not item.unavailable:
            shelf = Shelf("Remove", _faces(self.removals), f"Be rid of one for {item.price} gold.")
            self.pick_from(shelf, lambda place: self.choose(self.removals[place].uid))
        else:
            self.choose(item.uid)


class EventScene(Interlude):
    tab = "Event"
    spot = "course"
    scrolls = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.page = page = self.menu
        self.count = len(page.items)
        self.several = (page.least, page.most) != (1, 1)
        self.ticked: list[int] = []
        self.index = 0 if page.items == (LEAVE,) else None

    def _lines(self, item: MenuItem) -> tuple[Line, ...]:
        if item.kind == "pick" and item.card:
            content, shown = self.run.content, [item.card]
            better = content.cards[item.card.id].upgrade
            if better and "upgrade" in self.page.text.lower():
                shown.append(CardFace.of(content, DeckCard(better, item.card._card.mods)))
            faces = snapshot.cards(shown)
            return tuple(
                plain(f"{'→ ' * place}●{face.cost} ", "lantern") + rules_text(face)
                for place, face in enumerate(faces)
            )
        lines = [plain(item.text, "frost")] if item.text and item != LEAVE else []
        for card in _faces([item]):
            cost = "" if "unplayable" in card.tags else f" ●{card.cost}"
            lines.append(((f"{card.name}{cost}: ", "straw"), *rules_text(card)))
        if item.relic:
            lines.append(((f"{item.relic.name}: ", "straw"), (item.relic.text, "ash")))
        return (*lines, plain(item.unavailable, "blood")) if item.unavailable else tuple(lines)

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        story = [plain(page.text), *[plain(line, "moss") for line in self.run.news]]
        story[1:1] = [()] * bool(self.run.news and page.text)
        if self.several:
            span = page.most if page.least == page.most else f"{page.least} to {page.most}"
            story.append(plain(f"{len(self.ticked)} chosen of {span}. Enter confirms.", "straw"))
        courses = [
            roadside.Course(
                item.name,
                self._lines(item),
                not item.unavailable,
                index in self.ticked if self.several else None,
            )
            for index, item in enumerate(page.items)
        ]
        head = plain(f" {self.notice} ", "night on straw bold") if self.notice else self.standing
        roadside.event(canvas, self.run.act, head, page.title, page.art, story, courses, self.index)
        self.paint_header(canvas)

    def hints(self) -> Sequence[Hint]:
        tick = [Hint("space", "tick", "space")] * self.several
        confirm = Hint("enter", "confirm", "enter")
        return (
            Hint("↑↓", "choose", "down"),
            *tick,
            confirm,
            Hint("i", "read", "i"),
            *super().hints(),
        )

    def key(self, key: str) -> None:
        place = digit(key)
        if key in _WHEEL:
            self.index = max(0, min((self.index or 0) + _WHEEL[key] * 3, self.count - 1))
        elif key == "i":
            lines = [plain(self.page.text)]
            for item in self.page.items:
                lines += [(), plain(item.name, "bone bold"), *self._lines(item)]
            self.host.open(Page(self.host, self.page.title, lines, "i"))
        elif self.several and key == "enter":
            self.choose(*(self.page.items[index].uid for index in self.ticked))
        elif self.several and place is not None and place < self.count:
            self.index = place
            self.take(place)
        else:
            super().key(key)

    def take(self, index: int) -> None:
        self.notice = ""
        if not self.several:
            self.choose(self.page.items[index].uid)
        elif index in self.ticked:
            self.ticked.remove(index)
        else:
            self.ticked = [*self.ticked, index][-self.page.most :]
