"""A run as text. Its commands are those of a scenario's script."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Final

from rich.text import Text

from gcs.controller import Controller
from gcs.model.cheats import Cheat
from gcs.model.commands import Refused, RunCommand
from gcs.model.content import Content
from gcs.observation.values import Observation, ObservedRun
from gcs.plain import battle, between_battles
from gcs.text.glossary import Help

HELP: Final = """\
play CARD [TARGET]   a card by id or place, at enemy1, enemy2, ally1, player, ritual1, ...
attack UNIT TARGET   with a minion, as in attack ally1 enemy2, or with an armed player
use UNIT [TARGET]    use a minion's ability
item ID [TARGET]     use an item, by id or place
choose OPTION...     answer a choice; pick at a map, rest, shop or event, by number or by name;
                     or take a reward: card ID, energy, discount ID, skip
end                  end the turn
undo                 take back a command that revealed nothing
preview COMMAND      show what a command would do
hint                 ask the search bot for this turn's line
look, piles, deck    show the screen again, the battle's piles, or your deck
map, relics          show the act's map, or your HP, gold, relics and items
inspect              explain every rule, status and relic, and each coming hit
words                explain every keyword, status, card and item that the screen names
glossary [WORD]      explain a keyword, a status, a resource or a zone
records, compendium  show your records, or all that you have met
quit"""


def _run(seen: Observation) -> ObservedRun:
    assert seen.run is not None, "a controller always has a run"
    return seen.run


def _situation(seen: Observation, content: Content) -> Iterator[Text]:
    """All that the next decision needs."""
    if seen.stage == "battle" or (run := seen.run) is None:
        yield from battle.situation(seen.battle, content.hidden)
        return
    yield from map(Text, run.news)
    if run.menu is not None:
        yield from between_battles.menu(run, run.menu, with_map=seen.stage == "map")
    elif seen.is_over:
        yield from between_battles.ending(run, won=seen.stage == "victory")
    else:
        yield from between_battles.rewards(run)


_LOOKS: Final[dict[str, Callable[[Observation], Iterable[Text]]]] = {
    "help": lambda seen: [Text(HELP)],
    "?": lambda seen: [Text(HELP)],
    "piles": lambda seen: battle.piles(seen.battle.own),
    "deck": lambda seen: battle.pile("Deck", _run(seen).deck),
    "map": lambda seen: between_battles.act_map(_run(seen).map),
    "relics": lambda seen: between_battles.belongings(_run(seen)),
    "inspect": lambda seen: battle.inspection(seen.battle),
}


class RunStyle:
    def __init__(self, content: Content, cheats: bool = False) -> None:
        self._content, self._cheats = content, cheats

    def prompt(self, controller: Controller) -> str:
        return "> "

    def parse(self, controller: Controller, line: str) -> RunCommand | Cheat:
        return controller.parse(line, self._cheats)

    def look(self, seen: Observation, words: list[str]) -> Iterable[Text] | None:
        if words == ["look"]:
            return _situation(seen, self._content)
        if words == ["words"]:
            screen = " ".join(line.plain for line in _situation(seen, self._content))
            found = Help(self._content, seen.battle.energy_name).on(screen)
            return battle.meanings(found, "") if found else [Text("Nothing here needs explaining.")]
        show = _LOOKS.get(" ".join(words))
        return show and show(seen)

    def heading(self, seen: Observation) -> Iterator[Text]:
        yield Text(f"== {seen.battle.name} (floor {_run(seen).floor}) ==", "bold")
        if seen.battle.description:
            yield Text(seen.battle.description, "italic")

    def situation(self, seen: Observation, before: Observation | None) -> Iterable[Text]:
        return () if seen is before else _situation(seen, self._content)

    def refusal(self, refused: Refused) -> str:
        return f"Refused ({refused.code}): {refused.reason}"
