import pytest

import gcs


async def reach(player, stage):
    """From the start of `stops`, by its first fork."""
    place = [item.kind for item in player.run.menu.items].index(stage)
    await player.type(str(place + 1), "enter")
    assert player.run.stage == stage


def deck(player):
    return sorted(card.name for card in player.run.deck)


async def test_the_map_says_what_a_road_holds_before_it_is_taken(game):
    async with game("stops") as player:
        await player.type("down", "down")
        assert player.run.menu.items[1].text in player.screen
        assert player.run.floor == 0
        await player.type("enter", "v")
        assert player.run.floor == 1
        assert "@" in player.screen


async def test_a_map_longer_than_the_screen_can_be_looked_along(game):
    content = gcs.loads(
        f"""
        cards: {{wait: {{do: [armor: 1]}}}}
        encounters: {{one: {{enemies: [{{hp: 1}}]}}}}
        campaigns:
          trek:
            player: {{hp: 9, deck: [wait]}}
            acts: [{{bosses: [one], floors: [{"[rest, rest], " * 30} boss]}}]
        """,
        bare=True,
    )
    async with game("trek", content=content) as player:
        await player.type("v")
        legend_only = player.screen.count("Ω")
        await player.type(*["right"] * 8)
        assert player.screen.count("Ω") == legend_only + 1


async def test_a_rest_shows_what_an_upgrade_would_give(game):
    async with game("stops") as player:
        await reach(player, "rest")
        await player.type("1", "enter")
        assert player.run.stage == "rest"
        await player.type("2", "enter")
        assert "Deal 6" in player.screen
        assert "Deal 9" in player.screen
        await player.type("enter")
        assert "Cut+" in deck(player)
        assert "Cut is upgraded" in player.screen


async def test_a_shop_sells_each_ware_once_and_removes_a_card(game):
    async with game("stops") as player:
        await reach(player, "shop")
        ware = player.run.menu.items[0]
        assert f"{ware.price} gold" in player.screen
        await player.type("1", "enter")
        assert player.run.gold == 300 - ware.price
        assert "sold" in player.screen
        await player.type("1", "enter")
        assert player.run.gold == 300 - ware.price
        await player.click("Removal")
        await player.click("Brace")
        assert "Brace" not in deck(player)
        await player.click("leave")
        assert player.run.stage == "map"


async def test_an_event_refuses_a_closed_option_and_takes_several_cards(game):
    async with game("stops") as player:
        await reach(player, "event")
        await player.type("2", "enter")
        assert "Only if" in player.screen
        assert player.run.gold == 300
        await player.type("3", "enter", "1", "5")
        assert "2 chosen of 0 to 2" in player.screen
        await player.type("enter")
        assert len(player.run.deck) == 3
        assert player.screen.count("leaves your deck") == 2


async def test_an_event_that_upgrades_shows_what_each_card_would_become(game):
    async with game("stops") as player:
        await reach(player, "event")
        await player.type("4", "enter")
        await player.type("2")
        assert "Now: Deal 6" in player.screen
        assert "Deal 9" in player.screen


async def test_a_death_in_an_event_is_summed_up(game):
    async with game("stops") as player:
        await reach(player, "event")
        await player.type("5", "enter")
        assert "Your run ends at Stile" in player.screen


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.long
async def test_a_run_from_the_title_to_its_summary_by_mouse_alone(game, size):
    async def click_stop(kind):
        uid = next(item.uid for item in player.run.menu.items if item.kind == kind)
        await player.pilot.click(offset=player.app.stage.surface.canvas.find(("stop", uid)).offset)

    async def fight():
        await player.drag("Prize", onto="\\(o>")

    async with game(None, size) as player:
        await player.click("New run")
        await fight()
        await player.click("2 Energy")
        await click_stop("rest")
        await player.click("2 Upgrade")
        await player.click("1 Cut")
        await click_stop("event")
        await player.click("Climb it")
        assert "Well climbed" in player.screen
        await player.click("Leave")
        await click_stop("boss")
        await fight()
        assert player.run.stage == "victory"
        await player.click("Title")
        assert "Single encounter" in player.screen
