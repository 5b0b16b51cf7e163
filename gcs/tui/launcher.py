"""The runs that can be started from some content, and those that the journals hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from gcs.api.run import Run
from gcs.base.json_files import StoredFileError
from gcs.base.seeds import new_seed
from gcs.controller import Controller
from gcs.game_files import GameFiles
from gcs.journal import JournalError, Session, latest_unfinished, open_journal
from gcs.journal.duels import duel_result, heroes
from gcs.journal.folder import journals
from gcs.model.content import Content, UnknownId
from gcs.profile.daily import daily_run, today
from gcs.profile.results import daily_results, hero_record
from gcs.profile.storage import Profile, ProfileFile
from gcs.run.faces import Badge, modifier_badge, relic_badge
from gcs.text.stats import hp_range
from gcs.tui.host import Host
from gcs.tui.paint.title import Portrait
from gcs.tui.unit_looks import unit_picture


class PastRun(NamedTuple):
    path: Path
    name: str
    hero: str
    seed: int
    outcome: str
    floor: int
    when: str
    is_duel: bool = False
    marks: tuple[str, ...] = ()
    """`fork` and `cheated`, where they apply."""

    @property
    def progress(self) -> str:
        where = "a duel" if self.is_duel else f"{self.hero}, floor {self.floor}"
        return ", ".join((where, *self.marks))


class Launcher:
    def __init__(self, content: Content, first: str) -> None:
        self.content = content
        self.files = GameFiles.of(content.game)
        self.runs = list(dict.fromkeys((first, *content.library.campaigns)))

    def name(self, id: str) -> str:
        return (self.content.campaigns.get(id) or self.content.encounters[id]).name

    def heroes(self, id: str) -> list[str]:
        """Who may play it, starting with the one who does unless another is chosen."""
        content = self.content
        campaigns = (content.campaigns[key] for key in content.library.campaigns)
        others = [hero for campaign in campaigns for hero in campaign.heroes]
        if campaign := content.campaigns.get(id):
            return list(dict.fromkeys((campaign.player or "", *(campaign.heroes or others))))
        with suppress(UnknownId):
            others.insert(0, content.hero_for(content.encounters[id]).key)
        return list(dict.fromkeys(others))

    def portrait(self, key: str) -> Portrait:
        hero = self.content.units[key]
        deck = Counter(self.content.cards[card].name for card in hero.deck)
        relics = (relic_badge(self.content, id) for id in hero.relics)
        return Portrait(
            hero.name,
            unit_picture(self.content, hero),
            hero.definition.description,
            hp_range(hero),
            ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in deck.items()),
            tuple((relic.name, relic.text) for relic in relics),
        )

    def encounters(self) -> list[tuple[str, str, str, str]]:
        """Each one's id, name, enemies and first tags."""
        found = []
        for id in self.content.library.encounters:
            encounter = self.content.encounters[id]
            foes = Counter(self.content.units[key].name for key in encounter.enemies)
            lineup = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in foes.items())
            found.append((str(id), encounter.name, lineup, " ".join(encounter.definition.tags[:2])))
        return found

    def levels(self, id: str) -> list[list[Badge]]:
        """What each level of a campaign adds, from level 1."""
        campaign = self.content.campaigns.get(id)
        levels = campaign.definition.levels if campaign else ()
        return [[modifier_badge(self.content, id, {}) for id in level] for level in levels]

    def open_level(self, profile: Profile, id: str, hero: str | None) -> int:
        """The highest that this hero may play."""
        return min(hero_record(profile.results, id, hero or "").open_level, len(self.levels(id)))

    def daily_label(self, profile: Profile, id: str) -> str:
        """Today's score, or else today's hero."""
        if result := daily_results(profile.results, id).get(today().isoformat()):
            return f"scored {result.score:,}"
        return self.content.units[daily_run(self.content, id, today()).hero].name

    def profile(self, host: Host) -> Profile:
        """One that cannot be read is reported, and is empty here."""
        try:
            return ProfileFile(self.files).read()
        except StoredFileError as error:
            host.warn(f"Your records cannot be read: {error}")
            return Profile()

    def start_daily_run(self, host: Host, id: str) -> None:
        seed, hero = daily_run(self.content, id, today())
        self.start_run(host, id, seed, hero)

    def start_run(self, host: Host, id: str, seed: int, hero: str | None, level: int = 0) -> None:
        self.start(host, lambda: Run(self.content, id, seed, hero=hero, level=level))

    def start_another(self, host: Host, last: Controller, level: int) -> None:
        """With the present content, unless the last run's journal came from some other."""
        header = last.session.header

        def run_in(content: Content) -> Run:
            hero, modifiers = header.hero or None, header.modifiers
            return Run(content, header.id, new_seed(), hero=hero, modifiers=modifiers, level=level)

        def make_run() -> Run:
            with suppress(UnknownId):
                if header.game == self.files.key:
                    return run_in(self.content)
            return run_in(last.content)

        self.start(host, make_run)

    def start(self, host: Host, make_run: Callable[[], Run], seconds: int | None = None) -> None:
        try:
            host.play(Controller(Session.journalled(make_run()), seconds=seconds))
        except (UnknownId, JournalError) as error:
            host.warn(str(error))

    def resume(self, host: Host, path: Path | None = None) -> None:
        """With no path, the latest unfinished run."""
        if (path := path or latest_unfinished(self.files)) is None:
            host.warn("There is no unfinished run to continue.")
            return
        try:
            host.play(Controller(Session.resume(path, self.content.library.vocabulary)))
        except JournalError as error:
            host.warn(str(error))

    def unfinished(self) -> PastRun | None:
        path = latest_unfinished(self.files)
        return _past_run(path) if path else None

    def history(self) -> Iterator[PastRun]:
        return filter(None, map(_past_run, journals(self.files)))


def _past_run(path: Path) -> PastRun | None:
    try:
        journal = open_journal(path)
        last, played = journal.records[-1], datetime.fromtimestamp(path.stat().st_mtime)
    except (JournalError, OSError):
        return None
    header, snapshot = journal.header, last.snapshot
    hero = next((unit.name for unit in snapshot.units if unit.word == "player"), "")
    outcome = snapshot.stage if last.over else "unfinished"
    marks = ("fork",) * (header.forked_at is not None) + ("cheated",) * last.cheated
    when = f"{played:%d %b %H:%M}"
    past = PastRun(path, header.name, hero, header.seed, outcome, snapshot.floor, when, marks=marks)
    if len(snapshot.seats) < 2:
        return past
    return past._replace(
        name=duel_result(last) if last.over else f"turn {snapshot.turn}",
        hero=" v ".join(hero.name for hero in heroes(snapshot)),
        outcome="finished" if last.over else outcome,
        is_duel=True,
    )
