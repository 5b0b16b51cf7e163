"""Whatever is public is documented, so that nothing becomes a promise by accident."""

import re
from dataclasses import fields
from pathlib import Path

import pytest
import typer

import gcs
from gcs.cli.app import build_app

DOCS = Path(__file__).parents[2] / "docs"


def quoted_in(*pages):
    text = "".join(page.read_text("utf-8") for page in pages)
    return " ".join(re.findall(r"`+([^`]+)`+", text))


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_every_public_name_is_on_the_api_page():
    run = gcs.Run(gcs.load(), "threshing_field")
    run.start()
    battle = run.battle
    names = {*gcs.__all__, *gcs.events.__all__}
    for thing in (run, battle, battle.hand[0], battle.player, battle.seats[0]):
        names |= public(thing)
    for value in (battle.forecast(), battle.enemies[0].intent):
        names |= {field.name for field in fields(value)}
    names -= {"of"}
    assert names - set(re.findall(r"\w+", quoted_in(DOCS / "api.md"))) == set()


@pytest.mark.parametrize("name", gcs.__all__)
def test_every_name_in_all_can_be_imported(name):
    assert getattr(gcs, name).__name__.endswith(name)


def test_every_flag_is_in_the_docs():
    def flags(command):
        for parameter in command.params:
            if parameter.opts[0].startswith("-") and "completion" not in parameter.name:
                yield parameter.opts
        for inner in getattr(command, "commands", {}).values():
            yield from flags(inner)

    documented = set(re.findall(r"-+[\w-]+", quoted_in(*DOCS.glob("*.md"))))
    spellings = flags(typer.main.get_command(build_app()))
    assert [names for names in spellings if not documented.intersection(names)] == []
