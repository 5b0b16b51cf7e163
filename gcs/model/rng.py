"""Named random streams. Each is a splitmix64 generator, so its whole state is one integer."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Any, Final, TypeAlias, TypeVar

from mypy_extensions import i64

T = TypeVar("T")
Wide: TypeAlias = Annotated[int, "wide"]
"""A seed or a stream's state. It may pass 53 bits, and so is stored as a string."""

_MASK: Final = (1 << 64) - 1
_HALF: Final = 1 << 63
_STEP: Final = 0x9E3779B97F4A7C15
_LOW: Final = (1 << 32) - 1
_new_hash: Final = blake2b(digest_size=8).copy
_from_bytes: Final = int.from_bytes
_MOST_STARTS: Final = 64


def derive(seed: object, name: str) -> int:
    """A seed for `name` that does not correlate with `seed`, or with any other name's."""
    hashed = _new_hash()
    hashed.update(f"{seed}/{name}".encode())
    return _from_bytes(hashed.digest())


class Rng:
    """Every stream of one battle or run. A stream begins when it is first used."""

    __slots__ = ("_starts", "seed", "streams")

    def __init__(self, seed: Any, streams: dict[str, int] | None = None) -> None:
        self.seed = seed
        """Whatever a program gave, such as one of numpy's integers. Only its text is used."""
        self.streams = {} if streams is None else streams
        self._starts: dict[str, int] | None = None
        """Where streams begin. Forks share it, since they mostly go on to use the same ones."""

    def fork(self) -> Rng:
        if self._starts is None or len(self._starts) > _MOST_STARTS:
            self._starts = {}
        copy = Rng(self.seed, self.streams.copy())
        copy._starts = self._starts
        return copy

    def state_of(self, stream: str) -> int:
        return self.streams[stream] if stream in self.streams else self._start_of(stream)

    def _start_of(self, stream: str) -> int:
        if self._starts is None:
            return derive(self.seed, stream)
        start = self._starts.get(stream)
        if start is None:
            start = self._starts[stream] = derive(self.seed, stream)
        return start

    def below(self, stream: str, limit: int) -> int:
        word = self._next(stream)
        if limit > 1 << 30:
            return _unsigned(word) * limit >> 64
        # The same product in two halves, so that compiled code needs no long integers.
        small: i64 = limit
        return int((word >> 32 & _LOW) * small + ((word & _LOW) * small >> 32) >> 32)

    def between(self, stream: str, low: int, high: int) -> int:
        return low + self.below(stream, high - low + 1) if high > low else low

    def weighted(self, stream: str, weights: list[int]) -> int:
        """The index of one weight, drawn in proportion."""
        total = 0
        for weight in weights:
            total += weight
        ticket = self.below(stream, total)
        for index, weight in enumerate(weights):
            ticket -= weight
            if ticket < 0:
                return index
        raise ValueError("no weight is above zero")

    def sample(self, stream: str, items: Sequence[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(stream, len(left))) for _ in range(min(count, len(left)))]

    def shuffle(self, stream: str, items: list[Any]) -> None:
        """Fisher-Yates. One 64-bit draw serves several swaps, while it has 32 bits to spare."""
        bits = room = 0
        for size in range(len(items), 1, -1):
            if room >> 32 < size:
                bits, room = _unsigned(self._next(stream)), _MASK
            other = bits % size
            bits //= size
            room //= size
            items[size - 1], items[other] = items[other], items[size - 1]

    def _next(self, stream: str) -> i64:
        state = self.streams.get(stream)
        if state is None:
            state = self._start_of(stream)
        self.streams[stream] = state = (state + _STEP) & _MASK
        return _mixed(state - _HALF)


def _mixed(less_half: i64) -> i64:
    """splitmix64's output for a state, which is given less 2**63 so that it fits a signed word.

    Compiled, the products wrap at 64 bits, and in Python they grow. Only the low 64 bits are
    ever read, so both give the same number. The factors are the usual ones, less 2**64.
    """
    word = less_half ^ -_HALF
    word = (word ^ (word >> 30 & (1 << 34) - 1)) * -0x40A7B892E31B1A47
    word = (word ^ (word >> 27 & (1 << 37) - 1)) * -0x6B2FB644ECCEEE15
    return word ^ (word >> 31 & (1 << 33) - 1)


def _unsigned(word: i64) -> int:
    return int(word >> 32 & _LOW) << 32 | int(word & _LOW)
