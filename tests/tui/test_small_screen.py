"""At 80x24, all that a player must read can be read."""

import json
import re

import pytest

import gcs
from gcs.tui import symbols

GAME = gcs.load()
HEROES = ("reaper", "lamplighter", "poacher")


def letters(text):
    return re.findall(r"\w+", text)


def with_player(enemies=({"hp": 50},), **player):
    rules = {"draw_per_turn": 10, "shuffle": False}
    encounter = {"player": {"hp": 50, **player}, "enemies": enemies, "rules": rules}
    return gcs.loads(json.dumps({"encounters": {"trial": encounter}}))


@pytest.mark.parametrize("hero", HEROES)
async def test_each_of_the_ten_longest_cards_is_read_whole_when_it_is_picked(game, hero):
    pool = sorted({f"{id}+" for id in GAME.decks[f"{hero}_pool"]})
    every = gcs.Battle(GAME, "threshing_field", deck=pool).observe().battle.own.draw_pile
    deck = [card.id for card in sorted(every, key=lambda card: -len(card.text))[:10]]
    async with game("trial", content=with_player(deck=deck)) as player:
        for place, card in enumerate(player.run.observe().battle.own.hand):
            await player.type("escape", str((place + 1) % 10))
            (left, top), (right, bottom) = player.where("┏"), player.where("┛")
            rows = player.screen.splitlines()[top:bottom]
            face = letters(" ".join(row[left:right] for row in rows))
            assert " ".join(letters(card.text)) in " ".join(face), card.id


async def test_twenty_relics_have_whole_names_and_a_page(game):
    relics = [id for id, one in GAME.relics.items() if one.rarity == "common"]
    relics = [*relics, *(id for id, one in GAME.relics.items() if one.rarity == "uncommon")][:20]
    async with game("trial", content=with_player(deck=["swathe"], relics=relics)) as player:
        names = [GAME.relics[id].name for id in relics]
        assert f"r {20 - sum(name in player.screen for name in names)} more" in player.screen
        await player.type("r")
        seen = player.screen
        for _ in range(6):
            await player.type("pagedown")
            seen += player.screen
        assert [name for name in names if name not in seen] == []


async def test_a_status_does_not_hide_an_enemys_rule(game):
    rat = {"hp": 9, "statuses": {"weary": 2}, "hooks": {"attack_taken": {"add": -1}}}
    async with game("trial", content=with_player([rat, rat], deck=["swathe"])) as player:
        rule = player.run.observe().battle.enemies[0].text
        assert player.screen.count("Weary") == player.screen.count(rule[:20]) == 2


def test_each_symbol_means_one_thing():
    found = []
    for value in vars(symbols).values():
        group = [value] if isinstance(value, symbols.Sign) else value
        if isinstance(group, dict | tuple | list):
            signs = group.values() if isinstance(group, dict) else group
            found += [one for one in signs if isinstance(one, symbols.Sign)]
    assert len(found) > 25
    assert len({one.glyph for one in found}) == len(set(found))


async def test_cards_from_a_pile_are_picked_from_the_grid(game):
    content = gcs.loads("""
        cards:
          dig: {cost: 0, tags: [innate], do: [{move_card: 2, from: draw_pile, pile: hand}]}
        encounters:
          trial:
            player: {hp: 9, deck: [dig, swathe, hunker, drystone]}
            enemies: [{hp: 9}]
            rules: {starting_hand: 1}
    """)
    async with game("trial", content=content) as player:
        await player.play("dig")
        names = [option.name for option in player.battle.choice.options]
        await player.type("1", "enter")
        assert "1 chosen of 2" in player.screen
        await player.click(names[2])
        await player.type("enter")
        assert sorted(card.name for card in player.battle.hand) == sorted(names[::2])


async def test_a_duels_set_up_offers_each_seat_a_deck(game, bundled):
    async with game(None, content=bundled, first="long_harvest") as player:
        await player.wait_for("Reaper")
        await player.type("d", "r", "3")
        assert "churchyard" in player.screen.lower()
        await player.type("n")
        own = player.run.observe(0).battle.own
        held = {card.id for card in (*own.hand, *own.draw_pile)}
        assert held == set(bundled.decks["standard_second"])
