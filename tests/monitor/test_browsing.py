from dataclasses import dataclass, replace
from types import SimpleNamespace

from gcs import EndTurn
from gcs.events import Event, Ref
from gcs.journal import open_journal

FIGHT = ("bridge", "play cut enemy1", "end", "play cut enemy1")


async def test_every_tab_follows_the_timeline(played, watching):
    async with watching(played(*FIGHT)) as author:
        author.row("Ogre is required, and has 28 HP")
        await author.press("left", "left")
        author.row("Ogre is required, and has 34 HP")
        await author.press("2")
        author.row("hit on Ogre for 6 → 34 HP")
        await author.press("3")
        author.row("34/40 HP")
        await author.press("4", "home")
        author.row("3 energy")
        await author.press("right_square_bracket")
        author.row("▸end")
        await author.press("end")
        assert "live" in author.row("3/3")


async def test_a_filter_keeps_the_causes_of_what_it_keeps(played, watching):
    async with watching(played("bridge", "end"), (140, 40)) as author:
        await author.press("2")
        author.row("hand → discard")
        await author.press("tab")
        author.row("▾ Ogre uses Club")
        author.row("hit on Hero for 19")
        assert "hand → discard" not in author.screen


async def test_search_goes_back_through_the_journal_and_round(played, watching):
    async with watching(played(*FIGHT)) as author:
        await author.press("slash")
        await author.answer("ON OGRE FOR")
        assert "28 HP" in author.row("▌")
        await author.press("n")
        assert "34 HP" in author.row("▌")
        await author.press("n")
        assert "28 HP" in author.row("▌")
        await author.press("slash")
        await author.answer("[nothing]")
        assert author.told == ["No event mentions '[nothing]'."]


async def test_a_move_opens_into_the_walk_that_chose_it(played, watching):
    async with watching(played(*FIGHT)) as author:
        await author.press("slash")
        await author.answer("ogre uses")
        await author.press("enter")
        author.row("Ogre chose Club for turn 1")
        await author.press("backspace")
        assert "Ogre uses Club" in author.row("▌")


async def test_forecast_stands_beside_outcome(played, watching):
    async with watching(played(*FIGHT), (140, 40)) as author:
        await author.press("3")
        assert author.row("✓").count("Club 19") == 2
        await author.press("shift+tab")
        row = author.row("lose 21 HP → 39")
        assert "lost 21 HP" in row
        assert "✓" in row


async def test_an_outcome_that_differs_from_its_forecast_is_marked(played, watching):
    session = played("bridge", "end")
    first, second = session.records
    lying = replace(first, forecast=replace(first.forecast, hp_loss=2))
    async with watching(_journal(session, [lying, second])) as author:
        await author.press("3", "shift+tab")
        assert "✗" in author.row("lost 21 HP")


async def test_the_mouse_does_it_too(played, watching):
    async with watching(played(*FIGHT)) as author:
        await author.click("Events")
        await author.click(" end ")
        await author.click("Moves")
        await author.click("Ogre uses Club  ")
        assert "Ogre uses Club" in author.row("▌")
        await author.click("━━")
        author.row("0/3")


async def test_the_draw_order_is_hidden_in_a_live_run_outside_dev(played, watching):
    async def draw_pile(session, **options):
        async with watching(session, **options) as author:
            await author.press("home", "4", "shift+tab")
            return author.row("draw  ")

    session = played("bridge")
    assert "Brace, Heave, Sift" in await draw_pile(session)
    assert "Sift, [/bold]麦, Heave, Brace" in await draw_pile(session, dev=True)
    while not session.run.is_over:
        session.send(EndTurn())
    assert "Sift, [/bold]麦, Heave, Brace" in await draw_pile(session)


async def test_it_follows_a_file_unless_the_reader_has_stepped_back(played, watching, tmp_path):
    path = tmp_path / "live.jsonl"
    with played("bridge", path=path) as session:
        async with watching(open_journal(path)) as author:
            session.send(EndTurn())
            for _ in range(100):
                if "1/1" in author.screen:
                    break
                await author.pilot.pause(0.05)
            author.row("Turn 2")
            await author.press("left")
            session.send(EndTurn())
            author.app.monitor.catch_up()
            await author.settle()
            author.row("0/2")
            author.row("Turn 1")


async def test_damage_to_a_followed_file_is_reported(played, watching, tmp_path):
    path = tmp_path / "live.jsonl"
    played("bridge", path=path).close()
    async with watching(open_journal(path)) as author:
        with path.open("a") as file:
            file.write("not a record\n")
        author.app.monitor.catch_up()
        await author.press("3")
        assert "damaged at line 3" in author.told[0]
        author.row("Ogre chose Club")


async def test_authors_text_stays_text(played, watching):
    async with watching(played("lone", "play cut enemy1")) as author:
        assert author.screen.count("[b]Field[/i]") == 2
        await author.press("4")
        author.row("[red]x[/] $primary")
        await author.press("w")
        author.row("Why did [/]鴉 choose Peck?")


@dataclass(frozen=True)
class GateOpened(Event):
    unit: Ref
    width: int


async def test_unknown_commands_events_zones_and_stages_are_shown(played, watching):
    session = played("bridge")
    first = session.records[0]
    seat = first.snapshot.seats[0]
    other = replace(seat, side=1, zones={"moat": seat.zones["hand"]})
    odd = replace(
        first,
        line="wade\x1b[2J north",
        events=(GateOpened(Ref(99, "gate", "Gate"), 3),),
        snapshot=replace(first.snapshot, stage="ferry", seats=(seat, other)),
        # With two seats, the cards in hand are secret until the end.
        over=True,
    )
    async with watching(_journal(session, [odd]), (140, 40)) as author:
        await author.press("2")
        author.row("▾ wade north")
        author.row("gate opened  unit Gate, width 3")
        await author.press("4", "shift+tab")
        assert "Cut, Heave" in author.row("moat")
        author.row("ferry")


def _journal(session, records):
    return SimpleNamespace(
        header=session.header,
        catalogue=session.catalogue,
        records=records,
        refresh=records.__len__,
    )
