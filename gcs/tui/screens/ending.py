"""The end of a run, and its summary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.profile.score import in_words, total
from gcs.tui.canvas import Canvas
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.ending import paint_ending
from gcs.tui.paint.layout import BLANK, join, wrap
from gcs.tui.paint.map import sign
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen

_SCORE_COLUMNS: Final = 76
_BUTTONS: Final = (
    KeyHint("b", "Title", "b"),
    KeyHint("d", "View deck", "d"),
    KeyHint("m", "Monitor", "m"),
    KeyHint("q", "Quit", "q"),
)


class EndingScreen(BetweenBattlesScreen):
    tab = "Summary"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("b", "title", "title"),
        bind("n", "again", "play again"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._summary = controller.summary()

    def paint(self, canvas: Canvas) -> None:
        stats, won = self.run.stats, self.seen.stage == "victory"
        figures = (
            (stats.battles_won, "battles won"),
            (stats.turns, "turns"),
            (stats.cards_played, "cards played"),
            (stats.damage_dealt, "damage"),
            (stats.hp_lost, "HP lost"),
            (stats.gold_earned, "gold earned"),
        )
        level = self._summary.next_level
        again = KeyHint("n", f"Play level {level}" if level > self.run.level else "Play again", "n")
        facts = [*self._facts(), *self._score()]
        paint_ending(canvas, won, self._verdict(won), facts, figures, (again, *_BUTTONS))
        self.paint_header(canvas, "Victory" if won else "Defeat")

    def _closing_words(self, won: bool) -> str:
        if won:
            return self.host.game.victory
        battle, last, content = self.seen.battle, self.run.path[-1], self.controller.content
        place, is_lost = battle.name, battle.is_over and battle.winner != battle.own.side
        if self.run.map and not is_lost:
            stop = content.campaigns[self.run.id].stops[last.kind]
            if stop.stage != "battle":
                place = content.events[last.key].name if stop.stage == "event" else stop.name
        return self.host.game.defeat.replace("{place}", place)

    def _verdict(self, won: bool) -> list[Content]:
        summary = self._summary
        killer = f"Killed by {summary.ended_by}." * bool(summary.ended_by)
        lines = (
            Content.styled(self._closing_words(won), "text italic"),
            Content.styled(self.host.game.words(killer), "danger"),
            Content.styled(" ".join(summary.remarks), "accent bold"),
        )
        return [line for line in lines if line]

    def _score(self) -> list[Content]:
        lines = self._summary.score
        parts = self.host.game.words(in_words(lines))
        score = Content.styled(f"Score {total(lines):,}  ", "accent bold")
        return wrap(score + Content.styled(parts, "muted"), _SCORE_COLUMNS) * bool(lines)

    def _facts(self) -> list[Content]:
        run, session = self.run, self.controller.session
        who = [
            Content.styled(self.controller.content.units[run.hero].name, "heading bold"),
            Content.styled(f"seed {session.header.seed}", "muted"),
            *[Content.styled(f"level {run.level}", "muted")] * bool(run.level),
            *[Content.styled("in a fork", "danger")] * (session.header.forked_at is not None),
            *[Content.styled("with cheats", "danger")] * session.records[-1].cheated,
        ]
        acts = (
            BLANK.join(sign(one.kind, run.map) for one in run.path if one.act == act and run.map)
            for act in range(1, run.act + 1)
        )
        return [join(who, " · "), self.standing, *[join(acts, " › ", "muted")] * bool(run.map)]

    def footer(self) -> Sequence[FooterItem]:
        return "n", "b", "q", "l", *super().footer()

    def action_again(self) -> None:
        self.host.launcher().start_another(self.host, self.controller, self._summary.next_level)

    def action_title(self) -> None:
        self.host.play(None)
