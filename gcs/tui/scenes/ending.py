"""The end of a run, and its summary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs import events
from gcs.tui.canvas import Canvas
from gcs.tui.paint import chart, interlude
from gcs.tui.paint.chrome import Hint
from gcs.tui.scenes.base import Host
from gcs.tui.scenes.interlude import Interlude
from gcs.tui.text import Line, join, plain

_BUTTONS: Final = (
    Hint("b", "Title", "b"),
    Hint("d", "View deck", "d"),
    Hint("m", "Monitor", "m"),
    Hint("q", "Quit", "q"),
)


class EndingScene(Interlude):
    tab = "Summary"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        run, stats = self.run, self.run.stats
        self.won = run.stage == "victory"
        last = run.path[-1]
        place = run.content.events[last.key].name if last.kind == "event" else run.battle.name
        self.verdict = [
            plain("The harvest is in, and the lantern still burns.", "bone italic")
            if self.won
            else plain(f"The lantern goes out at {place}.", "bone italic"),
            self._last_blow(),
        ]
        who = [
            plain(run.content.units[run.hero].name, "straw bold"),
            plain(f"seed {run.seed}", "ash"),
        ]
        who += [plain("with cheats", "blood")] * host.session.records[-1].cheated
        roads = (
            tuple(
                piece for visit in run.path if visit.act == act for piece in chart.sign(visit.kind)
            )
            for act in range(1, run.act + 1)
        )
        self.facts = [join(who, " · "), self.standing]
        self.facts += [join(roads, " › ", "ash")] if run.map else []
        self.figures = (
            (stats.battles_won, "battles won"),
            (stats.turns, "turns"),
            (stats.cards_played, "cards played"),
            (stats.damage_dealt, "damage"),
            (stats.hp_lost, "HP lost"),
            (stats.gold_earned, "gold earned"),
        )

    def _last_blow(self) -> Line:
        hero = self.run.battle.player.uid
        for event in reversed(self.host.session.records[-1].events):
            if isinstance(event, events.DamageDealt) and (event.target.uid, event.hp) == (hero, 0):
                source = f" from {event.source.name}" if event.source else ""
                return plain(f"The last blow: {event.amount}{source}.", "blood")
        return ()

    def paint(self, canvas: Canvas) -> None:
        interlude.ending(canvas, self.won, self.verdict, self.facts, self.figures, _BUTTONS)
        self.paint_header(canvas, "Victory" if self.won else "Defeat")

    def hints(self) -> Sequence[Hint]:
        leave = (Hint("b", "title", "b"), Hint("q", "quit", "q"))
        return (*leave, Hint("l", "log", "l"), *super().hints())

    def key(self, key: str) -> None:
        if key == "b":
            self.host.play(None)
        else:
            super().key(key)
