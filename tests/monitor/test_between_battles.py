"""The cause trees of drops, rewards, rests, shops and new acts."""

import pytest

import gcs
from gcs import events
from gcs.api.internals import parse_line
from gcs.journal import Session, open_journal
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.wording import describe

TRIP = """\
x-rewards: &rewards {cards: [prize], energy: {every: 3}}
cards:
  jab: {cost: 1, target: enemy, do: [attack: 6], upgrade: {do: [attack: 9]}}
  prick: {cost: 0, do: [lose_hp: 50]}
  prize: {name: "[b]Prize", cost: 1, do: [armor: 3]}
relics:
  balm: {rarity: special, hooks: {healing: {multiply: 2}}}
  tithe: {rarity: special, triggers: [{when: healed, do: [gold: 3]}]}
  bead: {}
encounters:
  rat: {enemies: [hp: 1], rules: {shuffle: false}, rewards: *rewards}
campaigns:
  trip:
    player: {name: Ada, hp: 100, gold: 500, deck: [prick, jab], relics: [balm, tithe]}
    rest: {heal: 10}
    drops: {battle: {gold: 20, relics: 1}}
    acts:
      - floors: [battles: rat, rest, shop]
      - {name: Uphill, heal: 10, floors: [battles: rat]}
"""
WIN = ("play prick", "play jab enemy1")
TO_REST = (*WIN, "choose skip", "choose rest")
TO_SHOP = (*TO_REST, "choose leave", "choose shop")


@pytest.fixture
def journal(tmp_path):
    """Plays the lines, and reads them back from disk."""

    def play(*lines):
        run = gcs.Run(gcs.loads(TRIP, bare=True), "trip")
        with Session.journalled(run, tmp_path / "run.jsonl") as session:
            for line in lines:
                session.send(parse_line(session.run, line))
        return open_journal(tmp_path / "run.jsonl")

    return play


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (WIN, ["collect the battle's drops", "gold +20 → 520", "Ada gains the relic Bead"]),
        ((*WIN, "choose card prize"), ["take the card reward", "[b]Prize joins the deck"]),
        (
            (*WIN, "choose energy"),
            ["take the energy reward", "energy +1 every 3 turns, from turn 1 of each battle"],
        ),
        (
            (*WIN, "choose discount jab"),
            ["take the discount reward", "Jab: costs 1 less.", "Jab changes in the deck"],
        ),
        ((*WIN, "choose skip"), ["skip the reward"]),
        (TO_REST, ["floor 2  enter the rest"]),
        (
            (*TO_REST, "choose upgrade jab"),
            ["upgrade Jab", "Jab: becomes Jab+.", "Jab+ changes in the deck"],
        ),
        ((*TO_SHOP, "choose remove jab"), ["remove Jab", "gold -50 → 470", "Jab leaves the deck"]),
    ],
)
def test_each_event_has_a_readable_row(journal, lines, rows):
    session = journal(*lines)
    selected = SelectedRecord(session, len(session.records) - 1)
    raised = selected.record.events
    first = next(event.id for event in raised if isinstance(event, events.RunEvent))
    shown = [describe(event, selected).plain for event in raised[first:]]
    assert shown in (rows, [*rows, f"the stage is now {selected.snapshot.stage}"])


async def test_a_heal_at_a_rest_shows_its_arithmetic_its_cause_and_its_effects(journal, watching):
    async with watching(journal(*TO_REST, "choose heal"), (140, 40)) as author:
        await author.press("2")
        author.row("You gain 20 HP.")
        tree = ["▾ choose Sleep", "▾ Ada heals 20 → 70 HP", "▾ trigger Tithe", "▾ step gold"]
        columns = [author.row(text).index(text) for text in tree]
        assert columns == sorted(set(columns))
        await author.press("down", "down")
        author.row("10 │ 10 base (10% of max HP)")
        author.row("20 │ × 2 Balm")
        author.row("from choose Sleep")


async def test_the_filters_keep_a_change_under_its_cause(journal, watching):
    async with watching(journal(*TO_SHOP, "choose 1", "choose leave"), (80, 24)) as author:
        await author.press("2")
        await author.click("HP  ")
        author.row("▾ act 2 starts  Uphill")
        author.row("Ada heals 10 → 60 HP")
        assert "gold +3" not in author.screen
        await author.click("Run")
        author.row("gold +3")
        await author.press("left")
        author.row("gold -")
        await author.click("Cards")
        author.row("▾ buy [b]Prize")
        author.row("[b]Prize joins the deck")
        assert "gold -" not in author.screen


async def test_search_finds_an_event_between_battles(journal, watching):
    async with watching(journal(*TO_SHOP)) as author:
        await author.press("slash")
        await author.answer("relic bead")
        assert "Ada gains the relic Bead" in author.row("▌")
