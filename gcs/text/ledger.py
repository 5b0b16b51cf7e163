"""A ledger and a forecast in a player's words. Every sum that they show adds up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from gcs.model.forecasts import Forecast, LedgerLine
from gcs.text.grammar import join_list

_MOST_NAMES = 4


def hit_sizes(hits: Sequence[int]) -> str:
    runs = [(size, len(list(run))) for size, run in groupby(hits)]
    if len(runs) > 3:
        return f"{sum(hits)} in {len(hits)}"
    return "+".join(f"{size}×{count}" if count > 1 else str(size) for size, count in runs) or "0"


def line_in_words(line: LedgerLine, names: Mapping[int, str]) -> str:
    """`names` tells namesakes apart, by `uid`."""
    source = names.get(line.unit, line.source)
    match line.kind:
        case "hit":
            parts = [f"{source} hits for {hit_sizes(line.hits)}"]
            parts += [f"armor takes {line.absorbed}"] * bool(line.absorbed)
            if spared := _spared(line):
                parts.append(f"{abs(spared)} {'is prevented' if spared > 0 else 'is added'}")
            parts += [f"{line.excess} more than the HP left"] * bool(line.excess)
            return "; ".join(parts)
        case "heal":
            return f"{source} heals {line.change}"
        case "max_hp":
            return f"{source} {'raises' if line.change > 0 else 'lowers'} your maximum HP"
        case "death":
            return f"{source} destroys you" if line.change else "You die"
    return f"{source} revives you" + (
        f", which uses up {join_list(list(line.uses_up))}" if line.uses_up else ""
    )


def _spared(line: LedgerLine) -> int:
    """What hooks and triggers took off the hits after armor. Negative if they added to them."""
    return sum(line.hits) - line.absorbed - line.excess + line.change


def ledger_rows(lines: Sequence[LedgerLine], names: Mapping[int, str]) -> list[str]:
    """A column of changes, a column of the HP left, and the reasons."""
    return [
        f"{line.change:>{'+' * bool(line.change)}5} → {line.hp:<3} {line_in_words(line, names)}"
        for line in lines
    ]


def forecast_rows(forecast: Forecast, names: Mapping[int, str]) -> list[str]:
    """The ledger; and if it is conditional, where the certain part ends and what the rest needs."""
    rows = ledger_rows(forecast.ledger, names)
    if (doubt := forecast.uncertainty) is None:
        return rows
    sure, rest = rows[: doubt.certain_lines], rows[doubt.certain_lines :]
    lead = "That much is certain. What follows" if sure else "What happens"
    said = [f"{lead} depends on {causes(forecast)}."]
    if doubt.hp_after is not None:
        said.append(f"You are left with {_span(*doubt.hp_after, ' to ')} HP.")
    said += ["It can lose the battle."] * doubt.may_lose + ["One way it can go:"] * bool(rest)
    return [*sure, " ".join(said), *rest]


def ledger_items(lines: Sequence[LedgerLine], names: Mapping[int, str]) -> list[str]:
    """The same in few words: each whole blow, and then what was taken off it."""
    items = []
    for line in lines:
        source = names.get(line.unit, line.source)
        if line.kind == "hit":
            less = line.absorbed + _spared(line)
            word = "armor " * (less == line.absorbed)
            items.append(f"{source} {hit_sizes(line.hits)}" + f" ({word}{-less:+})" * bool(less))
        elif line.kind == "death":
            items.append("you die")
        else:
            verb = {"heal": "heals ", "revive": "revives ", "max_hp": "max HP "}[line.kind]
            items.append(f"{source} {verb}{line.change:+}")
    return items


def hp_change(forecast: Forecast, brief: bool = False) -> str:
    """What is lost and what is regained: `lose 4 HP, regain 2`. Empty if HP never moves."""
    # A forecast from an older journal has no ledger.
    lost = -sum(min(line.change, 0) for line in forecast.ledger) or forecast.hp_loss
    gained = sum(max(line.change, 0) for line in forecast.ledger)
    if brief:
        return " ".join([f"-{lost}"] * bool(lost) + [f"+{gained}"] * bool(gained))
    regained = f"regain {gained}" + " HP" * (not lost)
    return ", ".join([f"lose {lost} HP"] * bool(lost) + [regained] * bool(gained))


def revival(forecast: Forecast) -> str:
    """`you die, and Barleycorn revives you`, or nothing."""
    sources = list(dict.fromkeys(line.source for line in forecast.revives))
    verb = "revives" if len(sources) == 1 else "revive"
    return f"you die, and {join_list(sources)} {verb} you" if sources else ""


def danger(forecast: Forecast) -> str:
    """What to warn of before the turn ends: `kills you`. Empty if there is nothing."""
    if forecast.outcome == "lost":
        return "kills you" if forecast.lethal else "loses the battle"
    if revives := forecast.revives:
        return f"kills you. {line_in_words(revives[0], {})}"
    if forecast.uncertainty and forecast.uncertainty.may_lose:
        return f"can lose the battle, depending on {causes(forecast)}"
    return ""


def causes(forecast: Forecast) -> str:
    """What a conditional forecast depends on, as exactly as it is known."""
    doubt, parts = forecast.uncertainty, []
    if "choice" in forecast.depends_on:
        prompts = "; ".join(prompt.rstrip(".") for prompt in doubt.choices) if doubt else ""
        parts.append("your choice" + f" ({prompts})" * bool(prompts))
    if "draw" in forecast.depends_on:
        cards = doubt.cards if doubt and len(doubt.cards) <= _MOST_NAMES else ()
        parts.append(f"drawing {' or '.join(cards)}" if cards else "the draw")
    return " and ".join(parts)


def caveat(forecast: Forecast, brief: bool = False) -> str:
    """`depends on the draw: 37 to 40 HP`, or nothing."""
    if not forecast.depends_on:
        return ""
    doubt = forecast.uncertainty
    span = doubt and doubt.hp_after
    if doubt and doubt.may_lose and forecast.outcome != "lost":
        result = "may lose" if brief else "it can lose the battle"
    elif span and span != (forecast.hp_after,) * 2:
        result = _span(*span, "–") if brief else f"{_span(*span, ' to ')} HP left"
    else:
        result = ""
    if brief:
        kinds = "/".join(forecast.depends_on)
        return f"{kinds}: {result}" if result else f"barring {kinds}"
    return f"depends on the {' and the '.join(forecast.depends_on)}" + f": {result}" * bool(result)


def _span(least: int, most: int, between: str) -> str:
    return str(least) if least == most else f"{least}{between}{most}"
