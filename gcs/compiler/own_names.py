"""The names, events and hooks that an author's keywords, resources and zones bring."""

from __future__ import annotations

import keyword
import re
from typing import TYPE_CHECKING
from unicodedata import normalize

from gcs.compiler.symbols import Symbol
from gcs.content.definitions.traits import title_of
from gcs.content.diagnostics import Report
from gcs.content.expression import Meaning
from gcs.content.reserved import BUILT_IN_WORDS
from gcs.content.source import position_of
from gcs.engine.event_kinds import EVENTS, KEYWORD_EVENT, RESOURCE_EVENT
from gcs.engine.hooks import HOOKS, HookKind
from gcs.engine.resources import amount_of

if TYPE_CHECKING:
    from gcs.content.library import Library


class OwnNames:
    """`events` and `hooks` hold the built-in ones too."""

    def __init__(self, library: Library, report: Report) -> None:
        self.names: dict[str, Symbol] = {}
        self.events = dict(EVENTS)
        self.hooks = dict(HOOKS)
        self._report = report
        self._claimed: dict[str, str] = {}
        number = HookKind(False, "", "")
        for id, resource in library.resources.items():
            gained, spent, cost = f"{id}_gained", f"{id}_spent", f"{id}_cost"
            if self._claim("resource", id, gained, spent, cost):
                self.names[id] = _resource(str(id), resource.name if resource else None)
                self.events |= {gained: RESOURCE_EVENT, spent: RESOURCE_EVENT}
                self.hooks |= {gained: number, cost: number}
        for id, zone in library.zones.items():
            if self._claim("zone", id, f"{id}_slots"):
                self.names[id] = _zone(str(id), zone.name if zone else None)
                self.hooks[f"{id}_slots"] = number
        for id, written in library.keywords.items():
            if written is not None and not written.has("do"):
                self._may_have("keyword", id, id)
            elif self._claim("keyword", id):
                self.events[id], self.hooks[id] = KEYWORD_EVENT, number

    def _claim(self, sort: str, id: str, *made: str) -> bool:
        if not all(self._may_have(sort, id, word) for word in (id, *made)):
            return False
        for word in (id, *made):
            if word in self._claimed:
                cause = f"the {sort} '{id}' and the {self._claimed[word]} would share '{word}'"
                self._report.error(position_of(id), cause, "rename one of them")
                return False
            self._claimed[word] = f"{sort} '{id}'"
        return True

    def _may_have(self, sort: str, id: str, word: str) -> bool:
        place = position_of(id)
        if word == id and not check_nameable(id, f"a {sort}", self._report):
            return False
        if id != id.lower():
            cause = f"the id of a {sort} is in lower case, as events and hooks are"
            self._report.error(place, cause, f"call it '{id.lower()}', and give it a 'name'")
        elif word in BUILT_IN_WORDS:
            cause = f"the {sort} '{id}' would hide the built-in {BUILT_IN_WORDS[word]} '{word}'"
            fix = f"call it 'my_{id}'; players will see its 'name', which may be anything"
            self._report.error(place, cause, fix)
        else:
            return True
        return False


def _resource(id: str, name: str | None) -> Symbol:
    return Symbol(
        "number",
        lambda s, f: amount_of(s.seats[f.me.side], s.content.resources[id]),
        "",
        meaning=Meaning("resource", name or title_of(id)),
    )


def _zone(id: str, name: str | None) -> Symbol:
    return Symbol(
        "cards",
        lambda s, f: s.seats[f.me.side].zones.get(id, ()),
        "",
        meaning=Meaning("zone", name or title_of(id)),
    )


def check_nameable(id: str, what: str, report: Report) -> bool:
    if id.isidentifier() and not keyword.iskeyword(id) and normalize("NFKC", id) == id:
        return True
    better = re.sub(r"\W+", "_", normalize("NFKC", id)).strip("_")
    better = better if better.isidentifier() and not keyword.iskeyword(better) else f"my_{better}"
    cause = f"{what} called '{id}' could not be named in an expression"
    report.error(position_of(id), cause, f"call it '{better}'")
    return False
