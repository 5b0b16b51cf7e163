"""Compares all that a forecast calls certain with what then happens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gcs.api.battle import Battle
from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.events import DamageDealt, Event, MovePerformed
from gcs.model.forecasts import LedgerLine
from gcs.model.ledger import actors_of, ledger_of

Claim = tuple[str, object, object]
"""What it is about, what was forecast, and what happened."""


class ForecastCheck:
    """Made just before the turn ends. It is given the events until the player can next act."""

    def __init__(self, battle: Battle) -> None:
        forecast, hero = battle.forecast(), battle.player
        assert forecast is not None
        self.forecast = forecast
        self.events: list[Event] = []
        self._is_over = False
        self._battle = battle
        self._turn = battle.turn_number
        self._hero = hero.uid, hero.hp, hero.max_hp

    def hear(self, event: Event, is_of_run: bool) -> None:
        """A forecast ends with the battle, so it does not tell of what a won battle drops."""
        self._is_over |= is_of_run
        if not self._is_over:
            self.events.append(event)

    @property
    def is_waiting(self) -> bool:
        return self._battle.choice is not None

    def difference(self) -> str:
        """The first thing that was wrong, if anything was."""
        for what, said, real in (*self._hero_claims(), *self._enemy_claims()):
            if said != real:
                where = f"{self._battle.name}, turn {self._turn}"
                return f"{where}: {what} was forecast as {said!r}, and was {real!r}"
        return ""

    def _hero_claims(self) -> Iterator[Claim]:
        forecast, doubt, hp = self.forecast, self.forecast.uncertainty, self._battle.player.hp
        outcome = {BATTLE_WON: "won", BATTLE_LOST: "lost"}.get(self._battle.phase, "none")
        ledger = ledger_of(self.events, *self._hero)
        said, real = _changes(forecast.ledger), _changes(ledger)
        if doubt is None:
            lost = -sum(line.change for line in ledger if line.kind in ("hit", "death"))
            yield "hp_loss", forecast.hp_loss, lost
            yield "hp_after", forecast.hp_after, hp
            yield "lethal", forecast.lethal, not hp
            yield "outcome", forecast.outcome, outcome
            yield "the ledger", said, real
            return
        said = _changes(forecast.ledger[: doubt.certain_lines])
        yield "the ledger's certain part", said, real[: len(said)]
        if doubt.hp_after is not None:
            least, most = doubt.hp_after
            yield "hp_after", doubt.hp_after, doubt.hp_after if least <= hp <= most else hp
            yield "may_lose", doubt.may_lose, doubt.may_lose or outcome == "lost"

    def _enemy_claims(self) -> Iterator[Claim]:
        # After a lethal hit, a forecast shows moves that the real battle never reaches.
        if not self._battle.player.hp:
            return
        units = {unit.uid: unit for unit in self._battle.units}
        moves: dict[int, str] = {}
        hits: dict[int, tuple[int, ...]] = {}
        for event, actor in zip(self.events, actors_of(self.events), strict=True):
            if isinstance(event, MovePerformed):
                moves[event.unit.uid] = event.move
            elif (
                isinstance(event, DamageDealt)
                and isinstance(actor, MovePerformed)
                and units[event.target.uid].side != units[actor.unit.uid].side
            ):
                hits[actor.unit.uid] = (*hits.get(actor.unit.uid, ()), event.amount)
        # A choice within a move cuts its later hits off from it.
        is_whole = sum(event.id == 0 for event in self.events) == 1
        for uid, intent in self.forecast.intents.items():
            if intent.certain:
                name = units[uid].name
                yield f"{name}'s move", intent.move if intent.acts else "", moves.get(uid, "")
                if is_whole:
                    yield f"{name}'s hits", intent.hits, hits.get(uid, ())


def _changes(lines: Sequence[LedgerLine]) -> list[tuple[str, int]]:
    return [(line.kind, line.hp) for line in lines if line.change]
