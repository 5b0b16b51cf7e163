"""Playing a battle: what is picked and aimed at, and the commands that follow."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from gcs.model.commands import END_TURN, Choose, Command, Play, Refused
from gcs.text.narration import narrate
from gcs.tui import advice, coach, entries, playback, snapshot
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint.battle import battle as paint_battle
from gcs.tui.paint.cards import PAGE, page_start
from gcs.tui.paint.chrome import HELP, MENU, MONITOR, Hint
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, Host, Scene, digit, step
from gcs.tui.scenes.dialogs import Inspector, Page, Question
from gcs.tui.scenes.gallery import Gallery, Shelf, carried
from gcs.tui.scenes.orders import orders
from gcs.tui.settings import SPEEDS
from gcs.tui.text import plain
from gcs.tui.views import CardView, Focus, PreviewView

if TYPE_CHECKING:
    from gcs.api.battle import Battle

_DECK: Final = 4
"""Its place among the piles."""


class BattleScene(Scene):
    tab = "Battle"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.log = snapshot.log_so_far(host.session)
        self.film: deque[playback.Frame] = deque()
        self.unit: int | None = None
        self.played = False
        self.mapped = host.session.run.map is not None
        self._look()

    @property
    def battle(self) -> Battle:
        return self.host.session.run.battle

    def _look(self) -> None:
        """Catches up with the model, and lets go of whatever was picked."""
        self.view = snapshot.battle(self.host.session.run, tuple(self.log[-playback.LOG_LINES :]))
        self.picked: int | None = None
        self.hovered: int | None = None
        self.ticked: list[int] = []
        self.pointer: tuple[int, int] | None = None
        self.notice = ""
        self.advice: list[advice.Move] = []
        self._previews: dict[Play, PreviewView | None] = {}
        if self.unit not in self._lineup():
            self.unit = None

    def _ready(self) -> list[int]:
        return [unit.uid for unit in (*self.view.allies, self.view.hero) if unit.ready]

    def _lineup(self) -> list[int]:
        return [unit.uid for unit in (*self.view.allies, *self.view.enemies)]

    @property
    def held(self) -> tuple[CardView, ...]:
        return self.view.choice.options if self.view.choice else self.view.hand

    @property
    def raised(self) -> int | None:
        return self.picked if self.hovered is None else self.hovered

    def _play_for(self, index: int | None) -> Play | None:
        """The command that the card at `index` would be, aimed as things stand."""
        if index is None or self.view.choice or (card := self.held[index]).refusal:
            return None
        aim = self.unit if self.unit in card.targets else next(iter(card.targets), None)
        return Play(card.uid, aim)

    def paint(self, canvas: Canvas) -> None:
        if self.film:
            paint_battle(canvas, self.film[0].view, self.film[0].focus)
            return
        play = self._play_for(self.raised)
        if play and play not in self._previews:
            self._previews[play] = snapshot.preview(self.battle, play)
        aim = play.target if play else None
        focus = Focus(
            card=self.raised,
            unit=self.unit if aim is None else aim,
            aiming=aim is not None,
            preview=self._previews[play] if play else None,
            ticked=tuple(self.ticked),
            drag=self.pointer,
            notice=self.notice,
            advice=" › ".join(move.words for move in self.advice),
        )
        if self.host.settings.tips == "on":
            focus = focus._replace(tip=coach.tip(self.view, focus, self.played))
        paint_battle(canvas, self.view, focus)

    def hints(self) -> Sequence[Hint]:
        undo = [Hint("u", "undo", "u")] * self.host.session.can_undo
        end = Hint("e", "end turn", "e")
        if self.view.choice:
            first = [Hint("1-9", "choose"), Hint("enter", "confirm", "enter"), *undo]
        elif play := self._play_for(self.picked):
            aim = [Hint("←→", "target", "right")] * (play.target is not None)
            first = [Hint("enter", "play", "enter"), *aim, end, *undo]
        else:
            act = [Hint("a", "attack or use", "a")] * bool(self._ready())
            first = [Hint("1-9", "card", "tab"), *act, end, *undo]
        rest = {"h": "hint", "i": "inspect", "p": "piles", "d": "deck", "l": "log"}
        rest |= {"v": "map"} if self.mapped else {}
        extras = [Hint(key, label, key) for key, label in rest.items()]
        return (*first, MONITOR, *extras, MENU, HELP)

    def key(self, key: str) -> None:
        self.notice = ""
        self.picked, self.hovered, self.pointer = self.raised, None, None
        if (place := digit(key)) is not None:
            self._pick(page_start(self.picked) + place)
        elif key in ALONG or (key in ACROSS and self.view.choice):
            self.picked = step(self.picked, (ALONG | ACROSS)[key], len(self.held))
        elif key in ACROSS:
            self._aim(ACROSS[key])
        elif key in ("pageup", "pagedown") and self.held:
            pages = -(-len(self.held) // PAGE)
            page = page_start(self.picked) // PAGE + (1 if key == "pagedown" else -1)
            self.picked = page % pages * PAGE
        elif key == "space" and self.view.choice and self.picked is not None:
            self._pick(self.picked)
        elif key in CONFIRM:
            self._confirm()
        elif key == "escape":
            self.picked = self.unit = None
            self.ticked.clear()
            self.advice = []
        elif key == "e":
            self._end_turn()
        elif key == "a" and not self.view.choice:
            self.host.open(orders(self.host, self.battle, self._send, None))
        elif key == "u":
            self._undo()
        elif key == "h":
            self._ask()
        elif key == "i":
            card = Spot("card", self.picked) if self.picked is not None else None
            whole = Spot("rule") if self.view.rule and self.unit is None else None
            self.inspect(card or whole or Spot("unit", self.unit or 0))
        elif key in ("p", "d"):
            self.inspect(Spot("pile", 0 if key == "p" else _DECK))
        elif key == "l":
            self.host.open(Page(self.host, "Log", [*map(plain, self.log)], "l", at_end=True))

    def _pick(self, index: int) -> None:
        if index >= len(self.held):
            self.picked = None
            self.notice = f"There is no card {index % PAGE + 1}."
        elif choice := self.view.choice:
            self.picked = index
            if index in self.ticked:
                self.ticked.remove(index)
            else:
                self.ticked = [*self.ticked, index][-choice.most :]
        elif index == self.picked:
            self._confirm()
        else:
            self.picked = index

    def _aim(self, by: int) -> None:
        play = self._play_for(self.picked)
        if play and play.target is not None and self.picked is not None:
            ring, self.unit = list(self.held[self.picked].targets), play.target
        else:
            ring = self._lineup()
        index = step(ring.index(self.unit) if self.unit in ring else None, by, len(ring))
        self.unit = None if index is None else ring[index]

    def _confirm(self) -> None:
        if choice := self.view.choice:
            chosen = self.ticked
            if not chosen and choice.least == 1 and self.picked is not None:
                chosen = [self.picked]
            self._send(Choose(tuple(choice.options[index].uid for index in chosen)))
        elif play := self._play_for(self.picked):
            self._send(play)
        elif self.picked is None:
            self.notice = "Pick a card with its digit first, or end the turn with e."
        else:
            self.notice = f"{self.held[self.picked].name}: {self.held[self.picked].refusal}"

    def _end_turn(self) -> None:
        forecast = self.view.forecast
        playable = sum(not card.refusal for card in self.view.hand)
        if not (forecast and forecast.outcome == "lost" and playable):
            self._send(END_TURN)
            return
        text = (
            f"Ending the turn now {'kills you' if forecast.lethal else 'loses the battle'}, "
            f"and you still hold {playable} playable card{'s' * (playable > 1)}."
        )
        answers = ("end the turn", "keep playing")
        self.host.open(Question(self.host, "LETHAL", text, *answers, lambda: self._send(END_TURN)))

    def _undo(self) -> None:
        if not self.host.session.can_undo:
            self.notice = "Nothing to undo: a draw, a roll or an ended turn is final."
            return
        self.host.session.undo()
        self.log.append("You take that back.")
        self._look()

    def _ask(self) -> None:
        if self.advice:
            return
        # The bot thinks on a fork, and its answer is dropped if the player has moved on.
        waiting = self.advice = [advice.Move(None, "thinking…")]

        def answer(moves: list[advice.Move]) -> None:
            if self.advice is waiting:
                self.advice = moves

        self.host.meanwhile(partial(advice.line, self.host.session.run.fork()), answer)

    def _send(self, command: Command) -> None:
        before, advised = self.view, self.advice
        try:
            record = self.host.session.send(command)
        except Refused as refusal:
            self.notice = refusal.reason
            return
        happened = [(event, narrate(event)) for event in record.events]
        self.log += [line for _, line in happened if line]
        self._look()
        self.played = self.view.turn == before.turn
        if advised and advised[0].command == command:
            self.advice = [move for move in advised[1:] if advised[1].command]
        if self.view.moment == "Victory" and self.host.settings.tips == "on":
            self.host.adjust("tips", "off")
        if SPEEDS[self.host.settings.speed]:
            self.film += playback.frames(before, self.view, happened, snapshot.units(self.battle))
        if not self.film:
            self.skip()

    def hover(self, spot: Spot | None) -> None:
        if self.film:
            return
        self.hovered = int(spot.value) if spot and spot.kind == "card" else None
        if spot and spot.kind == "unit" and spot.value != self.view.hero.uid:
            self.unit = int(spot.value)

    def click(self, spot: Spot) -> None:
        self.notice = ""
        if spot.kind == "card":
            self._pick(int(spot.value))
        elif self.picked is not None and self._lands(self.picked, spot):
            self.drop(Spot("card", self.picked), spot)
        elif spot.kind == "unit" and spot.value in self._ready() and not self.view.choice:
            self.host.open(orders(self.host, self.battle, self._send, int(spot.value)))
        elif spot.kind == "field":
            self.picked = None
        else:
            self.inspect(spot)

    def _lands(self, index: int, spot: Spot | None) -> bool:
        """Whether letting go of a card here plays it."""
        if spot is None or self.view.choice or spot.kind not in ("unit", "field", "rule"):
            return False
        return len(self.held[index].targets) <= 1 or self._target_at(index, spot) is not None

    def _target_at(self, index: int, spot: Spot) -> int | None:
        """The hero's place on the screen also stands for the cards in play that are shown there."""
        here = [spot.value] if spot.kind == "unit" else []
        if here == [self.view.hero.uid]:
            here += [uid for uid, _ in self.view.in_play]
        return next((uid for uid in self.held[index].targets if uid in here), None)

    def drag(self, held: Spot, over: Spot | None, at: tuple[int, int]) -> None:
        if held.kind == "card" and not self.view.choice:
            self.hover(over)
            self.picked, self.hovered, self.pointer = int(held.value), None, at

    def drop(self, held: Spot, over: Spot | None) -> None:
        self.pointer = None
        if held.kind == "card" and over and self._lands(int(held.value), over):
            self.hover(over)
            self.picked = int(held.value)
            self.unit = self._target_at(self.picked, over) or self.unit
            self._confirm()

    def inspect(self, spot: Spot) -> None:
        run = self.host.session.run
        glossary = snapshot.glossary(run.content)
        if spot.kind != "pile":
            self.host.open(Inspector(self.host, entries.of_battle(self.view, glossary), spot))
            return
        battle = self.battle
        shelves = [
            Shelf("Draw", snapshot.cards(battle.draw_pile), "Sorted: the order is hidden."),
            Shelf("Discard", snapshot.cards(battle.discard_pile), "Oldest first."),
            Shelf("Exhaust", snapshot.cards(battle.exhaust_pile), "Gone until the battle ends."),
            Shelf("In play", snapshot.cards(battle.in_play)),
            *carried(run),
        ]
        self.host.open(Gallery(self.host, shelves, glossary, int(spot.value)))

    @property
    def delay(self) -> float | None:
        return self.film[0].seconds * SPEEDS[self.host.settings.speed] if self.film else None

    def tick(self) -> None:
        self.film.popleft()
        if not self.film:
            self.skip()

    def skip(self) -> None:
        self.film.clear()
        if self.host.session.run.stage != "battle":
            self.host.route()
