"""Each surprise is explained on the screen, two keys after opening the Monitor."""

import pytest

both_sizes = pytest.mark.parametrize("size", [(80, 24), (140, 40)])


@both_sizes
async def test_why_cant_i_play_this_card(played, watching, written, size):
    async with watching(played("bridge"), size) as author:
        await author.ask("Why can't I play Heave?")
        author.row("energy: Heave needs 1 more energy.")
        author.row("✗ energy")
        await author.ask("Why can't I play Brace?")
        author.row("because of Gagged")
        author.row("✓ energy")
        author.row("✗ not denied")
        assert author.screen.count(written("gagged:")) == 1 + (size[0] > 80)
        await author.press("d")
        author.row("Gagged: card.tag.skill is true")


@both_sizes
async def test_why_did_that_hit_for_19(played, watching, written, size):
    async with watching(played("bridge", "end", "play cut enemy1"), size) as author:
        await author.ask("Why did Ogre hit Hero for 19?")
        assert written("club: {do") in author.row("11 │ 11 base")
        assert written("might:") in author.row("13 │ + 2 Might")
        assert written("exposed:") in author.row("19.5 │ × 1.5 Exposed")
        author.row("19 │ rounded down")


@both_sizes
async def test_why_did_the_enemy_choose_that_move(played, watching, size):
    async with watching(played("bridge"), size) as author:
        await author.ask("Why did Ogre choose Club?")
        author.row("Ogre chose Club for turn 1, 75% chance")
        author.row("mood: turn > 8 is false")
        author.row("if turn > 8  with turn = 1")
        author.row("rolled club at 75% (stamp 25%)")
        assert "false" in author.row("if turn > 8")
        await author.press("pagedown", "down", "down", "down")
        lit, unlit = author.row("─ weight 3"), author.row("─ weight 1")
        assert "75%" in lit
        assert "25%" in unlit
        assert "┃" in lit[:10]
        assert "┃" not in unlit[:10]


@both_sizes
async def test_why_has_the_battle_not_ended(played, watching, size):
    async with watching(played("bridge", "play cut enemy2", "play cut enemy2"), size) as author:
        await author.press("4")
        await author.ask("Why has the battle not ended?")
        author.row("Ogre is required, and has 40 HP")
        author.row("win_if is false: turn > 30, with turn = 1")
        assert author.screen.count("Rook is required") == 1
        author.row("┃PlayerPhase┃" if size[0] == 80 else "┃   PlayerPhase   ┃")


@both_sizes
async def test_what_killed_me(played, watching, written, size):
    async with watching(played("rotting", "end"), size) as author:
        await author.ask("What killed me?")
        author.row("Rot took the last 1 HP, with 1 to spare.")
        assert written("lose_hp: stacks") in author.row("from step lose_hp")
        author.row("from trigger Rot on Hero")


async def test_which_triggers_looped(played, watching, written):
    async with watching(played("looping", "play cut enemy1")) as author:
        await author.ask("Which triggers looped?")
        assert written("when: damaged") in author.row("Ebb fired 5,000 times on damaged")
        assert written("when: healed") in author.row("Flow fired 4,999 times on healed")


@both_sizes
async def test_why_did_i_lose_that_much(played, watching, size):
    async with watching(played("bridge", "end"), size) as author:
        await author.ask("Why did I lose that much in turn 1?")
        assert "-19 → " in author.row("Ogre hits for 19")
