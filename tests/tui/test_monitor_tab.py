async def look(player):
    before = player.screen
    await player.type("m")
    await player.wait_for("Game Card Monitor")
    await player.wait_for("Phase")
    await player.type("m")
    await player.wait_for(" Menu ")
    assert player.screen == before


async def test_m_opens_the_monitor_from_every_screen_and_comes_back(game):
    async with game(None, first="stops") as player:
        await player.type("m")
        assert "there has been none yet" in player.screen
        await player.type("escape", "1", "n")
        seen = set()
        while True:
            if player.run.stage not in seen:
                seen.add(player.run.stage)
                await look(player)
            if "reward" in seen:
                break
            if player.run.stage == "battle":
                player.session.cheat("win")
            else:
                actions = player.run.legal_actions()
                player.session.send(actions[0 if player.run.stage == "event" else -1])
            player.app.show_stage()
            await player.type("escape")
        assert seen == {"map", "rest", "shop", "event", "battle", "reward"}
        await player.type("o", "b")
        await player.wait_for("Mower, floor")
        await look(player)


async def test_a_cheat_and_a_fork_reach_the_game(game):
    async with game("pair", dev=True) as player:
        await player.type("e", "m")
        await player.wait_for("Phase")
        await player.pilot.press("c", *"win", "enter", "m")
        assert "3 Discount" in player.screen
        await player.pilot.press("m", "home", "f", "enter")
        await player.wait_for("Turn 1 · Your turn")
        assert player.run.hp == 30
