"""Steps that end a turn, add one, or lead from an event into a battle."""

from __future__ import annotations

from gcs.base.phases import PLAYER_PHASE
from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.fields import Formula, Name
from gcs.content.model import written_as
from gcs.events import ExtraTurnGained
from gcs.model.entities import clamp
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.writer import Writer


class EndTurnStep(BaseStep):
    """End the player's turn once the running command has resolved. Only in PlayerPhase."""

    verb = "end_turn"
    intent = "special"
    battle_only = True

    enabled: bool = written_as("end_turn")

    def compile(self, code: CodeBuilder) -> None:
        def run(state: State, frame: Frame) -> None:
            if self.enabled and state.phase is PLAYER_PHASE:
                state.ending = True

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.verb("end your turn") if self.enabled else ""


class ExtraTurnStep(BaseStep):
    """Have the seat take so many more turns after this one. The enemies keep their plans."""

    verb = "extra_turn"
    intent = "special"
    battle_only = True
    omitted_at_zero = True

    amount: Formula = written_as("extra_turn")

    def compile(self, code: CodeBuilder) -> None:
        amount = code.amount(self.amount)

        def run(state: State, frame: Frame) -> None:
            seat, turns = state.seats[frame.me.side], amount(state, frame)
            if turns > 0:
                seat.extra_turns = clamp(seat.extra_turns + turns)
                if state.log is not None:
                    state.log.add(ExtraTurnGained, turns, seat.side)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        turns = writer.counted(self.amount, "extra turn")
        return writer.seat_clause(f"take {turns} after this one")


class FightStep(BaseStep):
    """In an event: fight an encounter once the option's steps are done. `next` follows a win."""

    verb = "fight"

    encounter: Name = written_as("fight")

    def compile(self, code: CodeBuilder) -> None:
        key = str(self.encounter)
        if not code.scope.can_start_fight:
            fix = "use it in the option of an event; in a battle, 'summon' brings more enemies"
            code.error(self.position, f"a fight cannot start in {code.scope.place}", fix)
        if code.symbols.check("encounter", self.encounter):
            written = code.context.library.encounters[key]
            if written is not None and (written.has("opponent") or written.has("ruleset")):
                code.error(self.position, f"'{key}' is a duel", "name an encounter with 'enemies'")
        code.emit(lambda state, frame: setattr(state, "run", state.run._replace(fight=key)))

    def describe(self, writer: Writer) -> str:
        return f"fight: {writer.content.encounters[self.encounter].name}"
