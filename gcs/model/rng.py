"""Named random streams. Each is a splitmix64 generator, so its whole state is one integer."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Any, Final, TypeAlias, TypeVar

T = TypeVar("T")
Wide: TypeAlias = Annotated[int, "wide"]
"""A seed or a stream's state. It may pass 53 bits, and so is stored as a string."""

_MASK: Final = (1 << 64) - 1
_SPARE: Final = 1 << 32


def derive(seed: int, name: str) -> int:
    """A seed for `name` that does not correlate with `seed`, or with any other name's."""
    return int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=8).digest())


class Rng:
    """Every stream of one battle or run. A stream begins when it is first used."""

    __slots__ = ("seed", "streams")

    def __init__(self, seed: int, streams: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.streams = streams or {}

    def fork(self) -> Rng:
        return Rng(self.seed, self.streams.copy())

    def state_of(self, stream: str) -> int:
        return self.streams[stream] if stream in self.streams else derive(self.seed, stream)

    def below(self, stream: str, limit: int) -> int:
        return self._next(stream) * limit >> 64

    def between(self, stream: str, low: int, high: int) -> int:
        return low + self.below(stream, high - low + 1) if high > low else low

    def weighted(self, stream: str, weights: Sequence[int]) -> int:
        """The index of one weight, drawn in proportion."""
        ticket = self.below(stream, sum(weights))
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
            if room < _SPARE * size:
                bits, room = self._next(stream), _MASK
            bits, other = divmod(bits, size)
            room //= size
            items[size - 1], items[other] = items[other], items[size - 1]

    def _next(self, stream: str) -> int:
        state = self.streams.get(stream)
        if state is None:
            state = derive(self.seed, stream)
        self.streams[stream] = mixed = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31
