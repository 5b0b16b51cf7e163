"""The end of a run, and its summary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs import events
from gcs.tui.canvas import Canvas
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.ending import paint_ending
from gcs.tui.paint.layout import BLANK, join
from gcs.tui.paint.map import sign
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen

_BUTTONS: Final = (
    KeyHint("b", "Title", "b"),
    KeyHint("d", "View deck", "d"),
    KeyHint("m", "Monitor", "m"),
    KeyHint("q", "Quit", "q"),
)


class EndingScreen(BetweenBattlesScreen):
    tab = "Summary"
    BINDINGS: ClassVar[list[BindingType]] = [bind("b", "title", "title")]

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
        verdict = [Content.styled(self._closing_words(won), "text italic"), self._last_blow()]
        paint_ending(canvas, won, verdict, self._facts(), figures, _BUTTONS)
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

    def _last_blow(self) -> Content:
        hero = self.seen.battle.own.hero.uid
        for event, _ in reversed(self.controller.last_update().events):
            if isinstance(event, events.DamageDealt) and (event.target.uid, event.hp) == (hero, 0):
                source = f" from {event.source.name}" if event.source else ""
                return Content.styled(f"The last blow: {event.amount}{source}.", "danger")
        return BLANK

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
        return "b", "q", "l", *super().footer()

    def action_title(self) -> None:
        self.host.play(None)
