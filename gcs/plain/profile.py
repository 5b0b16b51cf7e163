"""The summary of a run, the records and the compendium, as lines of text."""

from __future__ import annotations

from collections.abc import Iterator

from rich.text import Text

from gcs.base.json_files import StoredFileError
from gcs.controller import Controller
from gcs.game_files import GameFiles
from gcs.profile.compendium import all_to_meet
from gcs.profile.score import in_words, total
from gcs.profile.storage import ProfileFile
from gcs.profile.tables import record_pages


def summary(controller: Controller) -> Iterator[Text]:
    ended, header = controller.summary(), controller.session.header
    if ended.ended_by:
        yield Text(f"Killed by {ended.ended_by}.")
    if ended.score:
        yield Text(f"Score {total(ended.score):,}: {in_words(ended.score)}.")
    yield from map(Text, ended.remarks)
    if ended.score:
        level = f" --level {ended.next_level}" * bool(ended.next_level)
        yield Text(f"For another run, play with --hero {header.hero}{level}.", "dim")


def page(name: str, controller: Controller) -> Iterator[Text]:
    content, header = controller.content, controller.session.header
    try:
        profile = ProfileFile(GameFiles(header.game)).read()
    except StoredFileError as error:
        yield Text(f"Your records cannot be read: {error}", "red")
        return
    if name == "compendium":
        tables = {"enemies": content.units}
        for section, ids in all_to_meet(content).items():
            table = tables.get(section) or getattr(content, section)
            met = sorted(table[id].name for id in ids if id in profile.met[section])
            yield Text(f"{section.title()}, {len(met)} of {len(ids)}", "bold")
            yield from [Text(f"  {', '.join(met)}")] * bool(met)
    elif header.id not in content.campaigns:
        yield Text("Only campaigns have records.")
    else:
        for title, lines in record_pages(content, header.id, profile).items():
            yield Text(title, "bold")
            yield from (Text(f"  {line}") for line in lines if line)
