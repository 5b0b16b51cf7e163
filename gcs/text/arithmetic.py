"""The arithmetic behind a number, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from gcs.events import Term


def explain(terms: Sequence[Term]) -> str:
    """The arithmetic on one line, read left to right: `11 base × 1.5 Vulnerable = 16`."""
    if not terms:
        return ""
    line, summed = "", False
    for term in terms:
        if term.op == "round":
            continue
        if term.op == "multiply" and summed:
            line = f"({line})"
        if term.op == "base" and term.origin and term.label.isidentifier():
            term = term._replace(label="")  # The name of a card's value tells a player nothing.
        summed = term.op not in ("base", "multiply")
        line += f"{', ' if term.op in ('at_most', 'at_least') else ' '}{phrase(term)}"
        line = line.lstrip(", ")
    if len(terms) == 1:
        return line
    return f"{line} = {figure(list(running_totals(terms))[-1])}"


def phrase(term: Term) -> str:
    """One term in words: `× 1.5 Vulnerable`."""
    value, label = figure(term.value), term.label
    match term.op:
        case "base":
            return f"{value} base" if label in ("", value) else f"{value} base ({label})"
        case "add":
            return f"{'-' if term.value < 0 else '+'} {figure(abs(term.value))} {label}".rstrip()
        case "multiply":
            return f"× {value} {label}".rstrip()
        case "armor":
            return f"- {value} armor"
        case "round":
            return "rounded down"
    return f"{term.op.replace('_', ' ')} {value}" + (f" ({label})" if label else "")


def running_totals(terms: Sequence[Term]) -> Iterator[float]:
    """What the number had come to after each term."""
    total = Fraction(0)
    for term in terms:
        value = Fraction(term.value).limit_denominator(10**9)
        match term.op:
            case "add":
                total += value
            case "armor":
                total -= value
            case "multiply":
                total *= value
            case "at_most":
                total = min(total, value)
            case "at_least":
                total = max(total, value)
            case _:
                total = value
        yield float(total)


def figure(value: float) -> str:
    """A number without trailing zeros or an exponent."""
    return f"{value:.4f}".rstrip("0").rstrip(".")
