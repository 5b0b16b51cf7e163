"""Pausing for a choice. The answer is left in `state.picked` for the next instruction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, combinations, islice
from typing import Final

from gcs.events import ChoiceClosed, ChoiceOpened
from gcs.model.commands import Choose
from gcs.model.entities import DRAW, Card, Seat
from gcs.model.state import State
from gcs.model.step_values import OpenChoice

CHOICE_COST: Final = 200
MOST_ANSWERS: Final = 1024
"""No more answers to one choice are listed than this. Any valid one is accepted."""


def ask(state: State, choice: OpenChoice) -> None:
    """Open a choice, unless there is nothing to decide."""
    if _is_settled(choice.options, choice.least, choice.most):
        state.picked = choice.options[: choice.most]
        return
    state.choice = choice._replace(most=min(choice.most, len(choice.options)))
    state.budget -= CHOICE_COST
    state.busy = True
    if state.log is not None:
        state.log.add(ChoiceOpened, choice.prompt, choice.side)


def ask_cards(
    state: State, seat: Seat, prompt: str, cards: Sequence[Card], least: int, most: int
) -> None:
    if len(cards) > least and any(card.zone == DRAW for card in cards):
        # In pile order, the options would reveal the draw order.
        cards = sorted(cards, key=lambda card: (card.spec.name, card.uid))
    uids = tuple([card.uid for card in cards])
    if _is_settled(uids, least, most):
        state.picked = uids[:most]
    else:
        ask(state, OpenChoice(seat.side, prompt, uids, least, most))


def _is_settled(options: tuple[int, ...], least: int, most: int) -> bool:
    return len(options) <= least or not most


def legal_answers(choice: OpenChoice) -> Iterator[Choose]:
    """The valid answers, the smallest and leftmost first, up to `MOST_ANSWERS` of them."""
    sizes = range(choice.least, choice.most + 1)
    answers = chain.from_iterable(map(partial(combinations, choice.options), sizes))
    return map(Choose, islice(answers, MOST_ANSWERS))


def fault_in_answer(choice: OpenChoice, picked: Sequence[int]) -> str:
    if any(option not in choice.options for option in picked):
        return "That is not one of the options."
    if len(set(picked)) < len(picked):
        return "An option can be taken only once."
    if not choice.least <= len(picked) <= choice.most:
        span = f"{choice.least} to " if choice.least < choice.most else ""
        return f"Choose {span}{choice.most}, not {len(picked)}."
    return ""


def default_answer(choice: OpenChoice) -> tuple[int, ...]:
    """The fewest options, from the left."""
    return choice.options[: choice.least]


def answer(state: State, picked: tuple[int, ...]) -> None:
    close_choice(state)
    state.picked, state.busy = picked, True


def close_choice(state: State) -> None:
    if state.log is not None and state.choice is not None:
        state.log.add(ChoiceClosed)
    state.choice = None
