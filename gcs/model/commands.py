"""What can be sent to a battle. Commands name things by `uid`, so one works on any fork."""

from dataclasses import dataclass
from typing import Final, Literal, Self, TypeAlias


@dataclass(frozen=True, slots=True)
class Play:
    """Plays a card from the hand."""

    card: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Ends the turn of the seat that is to act."""


@dataclass(frozen=True, slots=True)
class Choose:
    """Answers the open choice with the `uid` of each option taken."""

    options: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Attack:
    """Has a unit attack another."""

    unit: int
    target: int


@dataclass(frozen=True, slots=True)
class Use:
    """Uses a unit's ability."""

    unit: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class UseItem:
    """Uses one of the items that the seat holds."""

    item: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The seat's time has run out: any choice takes its default, and the turn passes."""


RewardKind: TypeAlias = Literal["card", "energy", "discount", "skip"] | str
"""A built-in kind, or the id of an author's offer."""


@dataclass(frozen=True, slots=True)
class TakeReward:
    """Takes one of the rewards, or skips. `option` indexes that offer's options."""

    kind: RewardKind
    option: int = 0


Command: TypeAlias = Play | EndTurn | Choose | Attack | Use | UseItem | TimeOut
RunCommand: TypeAlias = Command | TakeReward

END_TURN: Final = EndTurn()


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a command is allowed. Truthy when it is; otherwise it has a code and a reason."""

    code: str = ""
    reason: str = ""

    def __bool__(self) -> bool:
        return not self.code


ALLOWED: Final = Verdict()


class Refused(Exception):
    """A command that the rules do not allow now. It has changed nothing."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    @classmethod
    def of(cls, verdict: Verdict) -> Self:
        return cls(verdict.code, verdict.reason)

    def __str__(self) -> str:
        return self.reason
