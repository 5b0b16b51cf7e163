"""The protocol's methods. Their signatures, results and docstrings are its OpenRPC document."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from itertools import count
from typing import Annotated, Final, NamedTuple

from pydantic import BeforeValidator, Field

from gcs.api.battle import Battle
from gcs.api.run import Run
from gcs.api.saveable import restore_as
from gcs.authoring.listing import ContentEntry, catalogue
from gcs.content.fields import LARGEST
from gcs.content.limits import DECK_SIZE
from gcs.events import Event
from gcs.model.commands import Refused
from gcs.model.content import Content
from gcs.observation.values import Observation, ObservedPreview
from gcs.protocol.games import ServedGame

VERSION: Final = 1
MOST_GAMES: Final = 1000
METHODS: Final = (
    *("new", "act", "observe", "events", "preview", "fork", "undo", "close"),
    *("save", "restore", "catalogue"),
)

# Some languages have only one kind of number, and write 7 as 7.0.
_WHOLE: Final = BeforeValidator(lambda n: int(n) if isinstance(n, float) and n.is_integer() else n)
Id = Annotated[str, Field(max_length=1000)]
Ids = Annotated[list[Id], Field(max_length=DECK_SIZE)]
Game = Annotated[int, Field(description="The number that new, fork or restore gave."), _WHOLE]
Seat = Annotated[int, Field(ge=0, le=1, description="1 is a duel's second seat."), _WHOLE]
Line = Annotated[
    str, Field(max_length=10_000, description="A command, such as one of the actions' lines.")
]


class Started(NamedTuple):
    game: int
    observation: Observation
    events: tuple[Event, ...]


class Opened(NamedTuple):
    game: int
    observation: Observation


class Acted(NamedTuple):
    observation: Observation
    events: tuple[Event, ...]


class Seen(NamedTuple):
    observation: Observation


class Closed(NamedTuple):
    game: int


class Saved(NamedTuple):
    save: str
    """It holds all that is hidden, so keep it from the players."""


class Listed(NamedTuple):
    version: int
    """The protocol's."""
    definitions: Mapping[str, Mapping[str, ContentEntry]]
    """By section, and then by id."""


class Methods:
    """Each raises `Refused` or `UserError`, having changed nothing."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._games: dict[int, ServedGame] = {}
        self._numbers = count(1)

    def new(
        self,
        id: Annotated[Id, Field(description="A campaign or an encounter.")],
        seed: Annotated[Annotated[int, _WHOLE] | None, Field(description="Else a new one.")] = None,
        hero: Id | None = None,
        level: Annotated[int, _WHOLE] = 0,
        modifiers: Ids | None = None,
        deck: Ids | None = None,
        hp: Annotated[int, Field(ge=1, le=LARGEST), _WHOLE] | None = None,
        relics: Ids | None = None,
        seat: Seat = 0,
    ) -> Started:
        """Start a game. With deck, hp or relics it is one battle, with no run around it."""
        content, seed = self._content, secrets.randbits(48) if seed is None else seed
        game: Run | Battle
        if deck is None and hp is None and relics is None:
            game = Run(content, id, seed, hero=hero, modifiers=modifiers or (), level=level)
        elif level or modifiers or (id in content.campaigns and id not in content.encounters):
            why = "deck, hp and relics set up one encounter, with no campaign, level or modifiers."
            raise Refused("argument", why)
        else:
            game = Battle(content, id, seed, hero=hero, deck=deck, hp=hp, relics=relics)
        served = ServedGame(game)
        return Started(*self._opened(served, seat), served.events(seat))

    def act(self, game: Game, line: Line, seat: Seat = 0) -> Acted:
        """Send one command for a seat."""
        served = self._served(game, seat)
        served.act(line, seat)
        return Acted(served.game.observe(seat), served.events(seat))

    def observe(self, game: Game, seat: Seat = 0) -> Seen:
        """All that a seat may know."""
        return Seen(self._served(game, seat).game.observe(seat))

    def events(self, game: Game, seat: Seat = 0) -> Acted:
        """What the latest command did, as a seat may know it. A duel's other seat needs this."""
        served = self._served(game, seat)
        return Acted(served.game.observe(seat), served.events(seat))

    def preview(self, game: Game, line: Line, seat: Seat = 0) -> ObservedPreview:
        """What a play, an attack, a use or an item would do. Nothing changes."""
        return self._served(game, seat).preview(line, seat)

    def fork(self, game: Game, seat: Seat = 0) -> Opened:
        """Copy a game. The copy has the same hidden cards and rolls."""
        return self._opened(self._served(game, seat).fork(), seat)

    def undo(self, game: Game, seat: Seat = 0) -> Seen:
        """Take back the latest command, if it revealed nothing and stayed within the turn."""
        self._served(game, seat).undo(seat)
        return self.observe(game, seat)

    def close(self, game: Game) -> Closed:
        """Forget a game. Its number is never used again."""
        self._served(game, 0)
        del self._games[game]
        return Closed(game)

    def save(self, game: Game) -> Saved:
        """The whole game as a text, with the definitions that it needs."""
        return Saved(self._served(game, 0).game.save())

    def restore(self, save: str, seat: Seat = 0) -> Opened:
        """Open a save as a new game."""
        game = restore_as([Run, Battle], save, self._content.library.vocabulary)
        return self._opened(ServedGame(game), seat)

    def catalogue(self) -> Listed:
        """The protocol's version, and every definition that is loaded."""
        return Listed(VERSION, catalogue(self._content))

    def _served(self, game: int, seat: int) -> ServedGame:
        if game not in self._games:
            raise Refused("game", "No open game has that number.")
        return _with_seat(self._games[game], seat)

    def _opened(self, served: ServedGame, seat: int) -> Opened:
        if len(self._games) >= MOST_GAMES:
            raise Refused("limit", f"At most {MOST_GAMES:,} games can be open: close some.")
        seen, number = _with_seat(served, seat).game.observe(seat), next(self._numbers)
        self._games[number] = served
        return Opened(number, seen)


def _with_seat(served: ServedGame, seat: int) -> ServedGame:
    if seat and len(served.battle.seats) < 2:
        raise Refused("argument", "Only a duel has a seat 1.")
    return served
