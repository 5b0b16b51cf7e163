"""Duels through the real app, by keyboard and by mouse."""

import random
from contextlib import asynccontextmanager
from threading import Event

import pytest
from rich.cells import cell_len
from textual import events
from tui.conftest import Player
from tui.test_monkey import POINTER, point

import gcs
from gcs.bots import BOTS
from gcs.controller import Controller
from gcs.duel.setup import DUEL, Pairing, with_duel
from gcs.journal import Session
from gcs.model.commands import END_TURN, Attack, Choose, Play, TimeOut, Use
from gcs.tui.app import GameApp
from gcs.tui.canvas import Hotspot
from gcs.tui.settings import Settings


@pytest.fixture
def duel(bundled):
    @asynccontextmanager
    async def start(rules, decks=(None, None), size=(80, 24), before=(), dev=False, **seating):
        """Given decks are dealt in order, and all is affordable. `before` plays by card id."""
        pairing = Pairing(bundled, bundled.rulesets[rules], decks)
        content = with_duel(pairing, ("Ada", "Bram"), testing=decks != (None, None))
        session = Session(gcs.Run(content, DUEL, 3))
        battle = session.run.battle
        while before and battle.choice:
            session.send(Choose())
        for id in before:
            card = next((card for card in battle.hand if card.id == id), None)
            session.send(END_TURN if id == "end" else Play(card.uid))
        settings = Settings(speed=seating.pop("speed", "off"))
        app = GameApp(
            Controller(session, **seating), settings, lambda: (bundled, "long_harvest"), dev
        )
        async with app.run_test(size=size) as pilot:
            await pilot.pause(0)
            yield Player(pilot)

    return start


def held(player):
    battle = player.app.playing.observe().battle
    return [one.uid for one in (battle.choice.options if battle.choice else battle.own.hand)]


async def by_keyboard(player, command):
    if command == END_TURN:
        return await player.type("e")
    if isinstance(command, Choose):
        digits = [str(held(player).index(uid) + 1) for uid in command.options]
        return await player.type(*digits, "enter")
    if isinstance(command, Play):
        await player.type(str((held(player).index(command.card) + 1) % 10))
    for _ in range(20):
        focus = player.app.stage.controls.focus()
        if not isinstance(command, Play) and focus.actor != command.unit:
            await player.type("a" if isinstance(command, Attack) else "u")
        elif focus.aim != command.target:
            await player.type("right")
    return await player.type("enter")


async def touch(player, hotspot, kinds=(events.MouseDown, events.MouseUp)):
    canvas = player.app.stage.surface.canvas
    area = canvas.find(hotspot)
    cells = ((x, y) for y in area.line_range for x in area.column_range)
    x, y = next(cell for cell in cells if canvas.hotspot_at(*cell) == hotspot)
    for kind in kinds:
        player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    await player.settle()


async def by_mouse(player, command, drags):
    match command:
        case Choose(options):
            for uid in options:
                await touch(player, Hotspot("card", held(player).index(uid)))
            return await touch(player, Hotspot("key", "enter"))
        case Play(card, target):
            source = Hotspot("card", held(player).index(card))
        case Attack(unit, target) | Use(unit, target):
            source = Hotspot("unit" if isinstance(command, Attack) else "ability", unit)
        case _:
            return await touch(player, Hotspot("key", "e"))
    if drags and target:
        await touch(player, source, [events.MouseDown])
        return await touch(player, Hotspot("unit", target), [events.MouseMove, events.MouseUp])
    await touch(player, source)
    return await touch(player, Hotspot("unit", target) if target else source)


@pytest.mark.parametrize(
    ("card", "is_own"),
    [("giant_strength", True), ("haste", True), ("magic_fatigue", False), ("banish", False)],
)
async def test_a_card_first_aims_at_the_side_that_it_is_meant_for(duel, card, is_own):
    decks = (("novice_pyromancer", card), ("novice_pyromancer",))
    async with duel("sorcery", decks, before=["novice_pyromancer", "end"] * 2) as player:
        await player.type("space", "1")
        seats = player.app.playing.observe().battle.seats
        assert player.app.stage.controls.focus().aim == seats[not is_own].minions[0].uid


async def test_the_monitor_uses_the_duels_word_for_energy_and_says_whose_minion(duel):
    decks = (("dark_ritual", "air_elemental", "banish"), ("air_elemental",))
    before = ["dark_ritual", "air_elemental", "end", "end"]
    async with duel("sorcery", decks, (140, 60), before, dev=True) as player:
        await player.type("space", "m")
        for tab in "24":
            await player.type(tab)
            await player.wait_for("magic")
            assert "energy" not in player.screen.replace("energy_per_turn", "").replace(
                "step energy", ""
            )
        assert "Ada's Air Elemental" in player.screen
        await player.type("m", "g")
        await player.wait_for("Glossary")
        await player.type("pagedown")
        await player.wait_for("Magic  Pays for cards")


@pytest.mark.parametrize("rules", ["sorcery", "standard"])
@pytest.mark.parametrize("device", ["keyboard", "mouse"])
@pytest.mark.long
async def test_a_whole_duel_is_played_with_one_device(duel, rules, device):
    able = ["novice_pyromancer", "apprentice_summoner", "dark_ritual", "banish", "earth_elemental"]
    decks, size = ((able * 4,) * 2, (80, 24)) if rules == "sorcery" else ((None, None), (140, 40))
    async with duel(rules, decks, size) as player:
        battle, records, bot = player.battle, player.session.records, BOTS["random"](2)
        while not battle.is_over:
            if player.app.stage.is_hidden and device == "keyboard":
                await player.type("space")
            elif player.app.stage.is_hidden:
                await touch(player, Hotspot("key", "space"))
            command, count = bot.in_battle(battle.view(battle.seat_to_act)), len(records)
            if device == "keyboard":
                await by_keyboard(player, command)
            else:
                await by_mouse(player, command, drags=count % 2)
            assert [record.command for record in records[count:]] == [command]
        kinds = {type(record.command) for record in records}
        assert kinds >= {Play, Attack, Use if rules == "sorcery" else Choose}
        await player.type("x")
        assert f"{('Ada', 'Bram')[battle.winner]} wins" in player.screen
        await player.click(" the board ")
        assert "Grave" in player.screen


SECRETS = (["man_trap", "stoat"] + ["hayward"] * 28, ["sexton"] * 30)


async def test_the_curtain_hides_each_hand_and_a_trap_lies_face_down(duel):
    async with duel("standard", SECRETS) as player:
        assert "Pass the keyboard to Ada" in player.screen
        await player.type("enter", "i", "p", "1")
        assert "Stoat" not in player.screen
        await player.type("space", "enter", "space", "enter", "space", "1", "enter")
        assert "▒ Man Trap" in player.screen
        await player.type("e", "e")
        assert "Pass the keyboard to Bram" in player.screen
        assert "Sexton" not in player.screen
        for keys in (["space"], ["i"], ["escape", "l"], ["escape", "p", "tab", "tab"], ["escape"]):
            await player.type(*keys)
            assert not [name for name in ("Man Trap", "Stoat", "Hayward") if name in player.screen]
        assert "1 face down" in player.screen
        assert "Sexton" in player.screen


@pytest.mark.parametrize("key", ["i", "m"])
async def test_time_runs_out_even_under_a_dialog_or_the_monitor(duel, key):
    now = [0.0]
    async with duel("standard", SECRETS, before=["stoat"], seconds=30, clock=lambda: now[0]) as ada:
        await ada.type("space")
        now[0] = 25
        await ada.wait_for("5s left")
        await ada.type(key)
        now[0] = 30
        await ada.wait_for("Pass the keyboard to Bram")
        assert ada.session.records[-1].command == TimeOut()
        assert "Time has run out." in ada.screen
        assert "Hayward" not in ada.screen


async def test_the_screen_answers_while_a_bot_thinks_and_shows_each_move(duel):
    class Slow(gcs.Bot):
        def in_battle(self, view):
            allowed.wait(20)
            allowed.clear()
            return super().in_battle(view)

    allowed = Event()
    decks = (["bone_golem"] * 9, ["air_elemental"] * 9)
    async with duel("sorcery", decks, bots={1: Slow()}) as player:
        await player.type("e", "1", "enter")
        assert "It is not your turn." in player.screen
        assert "Bram to act" in player.screen
        for left in (4, 3):
            allowed.set()
            await player.wait_for(f"Hand {left}")
            assert player.screen.count("▲1─") == 5 - left


async def test_an_attack_is_previewed_and_can_be_undone(duel):
    decks = (["earth_elemental"] * 9, ["bone_golem"] * 9)
    before = ["earth_elemental", "end", "bone_golem", "end"]
    async with duel("sorcery", decks, before=before) as player:
        await player.type("space", "a")
        assert "♥3→0" in player.screen
        assert "♥4→3" in player.screen
        await player.type("right")
        assert "20/20→16" in player.screen
        await player.type("enter")
        assert player.battle.seats[1].hero.hp == 16
        await player.type("z")
        assert player.battle.seats[1].hero.hp == 20
        await player.type("h")
        await player.wait_for(" attacks Bram's Bone Golem")


async def test_a_move_that_a_trap_could_have_answered_is_final(duel):
    decks = (SECRETS[0], ["stoat"] * 30)
    async with duel("standard", decks, before=["man_trap", "end"]) as bram:
        await bram.type("space", "1", "enter", "z")
        assert "Nothing to undo" in bram.screen
        assert len(bram.battle.seats[1].minions) == 1


async def test_refusals_say_why_and_the_inspector_shows_the_chain(duel):
    decks = (["earth_elemental", "giant_strength", "enrage", "recharge"], ["banish"] * 5)
    async with duel("sorcery", decks, before=["earth_elemental"]) as player:
        await player.type("space", "a", "enter")
        assert "Earth Elemental has no action left this turn." in player.screen
        await player.type("u")
        assert "nothing in play with an ability" in player.screen
        await player.type("1", "enter", "1", "enter")
        await player.click("▲12", button=3)
        assert player.where("1. Giant Strength")[1] + 1 == player.where("2. Enrage")[1]


async def test_full_boards_and_a_full_hand_fit_the_smallest_screen(duel):
    deck, turn = ["harvest_mouse"] * 40, ["harvest_mouse"] * 5
    before = [*turn, "end"] * 2 + ["harvest_mouse", "end"] * 4 + ["end"] * 20
    async with duel("standard", (deck, deck), before=before) as player:
        await player.type("space")
        assert player.screen.count("Mouse  ") + player.screen.count("Mouse │") >= 14
        assert player.screen.count("▲1─") == 14
        assert player.screen.count("▲1 ♥1") == 10


@pytest.mark.parametrize(("dev", "leaks"), [(False, False), (True, True)])
async def test_the_monitor_keeps_the_other_seats_secrets(duel, dev, leaks):
    from gcs_monitor import Monitor
    from gcs_monitor.questions import matches
    from gcs_monitor.selected_record import SelectedRecord

    async with duel("standard", SECRETS, (140, 40), ["man_trap", "end"], dev) as bram:
        await bram.type("space", "m")
        await bram.pilot.pause()
        await bram.pilot.press("4")
        assert "Sexton" in bram.screen
        assert ("Hayward" in bram.screen) == leaks
        monitor = bram.app.screen.query_one(Monitor)
        assert monitor.check_action("fork", ()) == monitor.check_action("save", ()) == leaks
        journal = monitor.journal
        places = range(len(journal.records))
        told = repr([SelectedRecord(journal, at).record for at in places]).lower()
        for secret in ("man_trap", "man trap", "stoat", "hayward", "standard_mob"):
            assert (secret in told) == leaks, secret
        assert any(matches(journal, at, "Man Trap") for at in places) == leaks


async def test_the_title_starts_a_duel_and_continues_it_with_its_bot(game, bundled):
    async with game(None, content=bundled, first=next(iter(bundled.library.campaigns))) as player:
        await player.type("7", "d", "n", "e")
        await player.wait_for("Turn 3 ·")
        await player.type("o", "b", "y")
        await player.wait_for("Player 1 v Greedy Bot 2 · turn 3")
        assert "floor" not in player.screen
        await player.type("escape", "r", "e")
        await player.wait_for("Turn 5 ·")


@pytest.mark.parametrize(("rules", "bots"), [("sorcery", ()), ("standard", ()), ("standard", [0])])
@pytest.mark.long
async def test_a_monkey_cannot_break_a_duel(duel, rules, bots):
    rng = random.Random(f"{rules}{bots}")
    keys = [*"1234560aaauueeezipl?gvhs", *["enter"] * 9, *["escape", "space"] * 4, "left", "right"]
    keys += ["up", "tab", "pagedown"]
    async with duel(rules, bots={seat: BOTS["greedy"](1) for seat in bots}) as player:
        for _ in range(5):
            await player.type(*rng.choices(keys, k=60))
            point(player.app, rng, POINTER[:3])
            await player.resize(*rng.choice([(80, 24), (81, 27), (110, 35), (140, 40)]))
            assert {cell_len(strip.text) for strip in player.strips} == {player.app.size.width}
        assert player.battle.turn_number > 1


BOARDS = """
cards:
  terrier: {cost: 0, minion: {attack: 2, hp: 2, ready: true}}
  adder: {cost: 0, minion: {attack: 0, hp: 2, ready: true, ability: {cost: 1, do: [energy: 3]}}}
  flail: {cost: 0, type: equipment, charges: 2, hooks: {attack: {add: 4}}}
encounters:
  yard:
    player: {hp: 30, deck: [terrier, adder, flail]}
    enemies: [{name: Ox, hp: 20, moves: {wait: [armor: 1]}}]
"""


@pytest.fixture
def boards(tmp_path):
    (path := tmp_path / "boards.yaml").write_text(BOARDS)
    return gcs.load(path, bare=True)


async def test_an_ordinary_battle_shows_a_board_and_takes_its_orders(game, boards):
    async with game("yard", content=boards) as player:
        for card in ("terrier", "adder", "flail"):
            await player.play(card)
        assert "Flail ×2" in player.screen
        await player.type("h")
        await player.wait_for(" attacks Ox")
        await player.click("Terrier (ready)")
        await player.click("Terrier attacks Ox")
        await player.type("a")
        assert "Terrier has no action left" in player.screen
        await player.click("Adder uses its ability")
        await player.type("a", "enter")
        assert (player.battle.enemies[0].hp, player.battle.energy) == (14, 5)


def test_plain_text_shows_a_board_and_takes_its_orders(boards, capsys):
    from gcs.plain.game import PlainGame
    from gcs.plain.run_style import RunStyle

    plain = PlainGame(Controller(Session(gcs.Run(boards, "yard", 1))), RunStyle(boards))
    for line in ("play terrier", "play flail", "attack ally1 enemy1", "attack player enemy1"):
        plain.obey(line)
    out = capsys.readouterr().out
    for part in ("Terrier: 2/2 HP, attack 2, ready", "Equipment: Flail, charges 2", "Ox: 14/20"):
        assert part in out
