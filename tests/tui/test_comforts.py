"""Settings, tips, hints, warnings, and the ways that a game stops."""

import threading

import pytest

import gcs
from gcs.base.shell import gcs_command
from gcs.bots.hint import Hint
from gcs.controller import Controller
from gcs.journal import Session, latest
from gcs.tui.app import GameApp
from gcs.tui.launch import launch
from gcs.tui.screens.battle import BattleScreen
from gcs.tui.settings import Settings


async def test_settings_outlast_the_game(game, gcs_home):
    path = gcs_home / "new" / "settings.json"
    async with game("pair", settings=Settings.load(path)) as player:
        for text in ("Menu", "Theme", "Animation"):
            await player.click(text)
    assert Settings.load(path) == Settings("day", "fast", "on", path)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("text", [b"", b"[1]", b"\xff{", b'{"theme": [], "speed": "warp"}'])
def test_damaged_settings_are_the_defaults_until_they_are_changed(gcs_home, text):
    path = gcs_home / "settings.json"
    path.write_bytes(text)
    settings = Settings.load(path)
    assert settings == Settings(path=path)
    settings.change("speed", "slow")
    assert Settings.load(path).speed == "slow"


async def test_a_data_folder_that_cannot_be_written_only_gives_warnings(
    game, gcs_home, monkeypatch
):
    blocked = gcs_home / "file"
    blocked.touch()
    monkeypatch.setenv("GCS_HOME", str(blocked))
    async with game(None, settings=Settings.load(blocked / "settings.json")) as player:
        await player.type("t")
        assert "Settings last only until you quit" in player.screen
        assert not player.app.current_theme.dark
        await player.type("escape", "n")
        assert "journal" in player.screen
        await player.type("e")
        assert player.battle.turn_number == 2
        await player.type("escape", "q")
        assert "This run is not being" in player.screen


async def test_tips_follow_the_first_battle_and_take_no_key(game):
    async with game("short", settings=Settings(speed="off")) as player:
        assert "Press a card's digit" in player.screen
        await player.type("1")
        assert "Enter plays it" in player.screen
        await player.type("enter")
        assert "press u" in player.screen
        await player.type("1", "enter")
        await player.type("x", "y")
        assert player.run.floor == 2
        assert " Tip " not in player.screen


async def test_the_hint_is_a_line_that_can_be_followed(game):
    async with game("lone") as player:
        await player.type("h")
        await player.wait_for("Hint  Cut on Rook › Cut on Rook")
        assert len(player.session.records) == 1
        await player.play("cut")
        assert "Hint  Cut on Rook  " in player.screen


async def test_a_hints_target_is_numbered_marked_and_aimed_at(game):
    crowd = gcs.loads(
        """
cards: {cut: {cost: 3, target: enemy, do: [attack: 6]}}
units: {rat: {hp: 30, moves: {bite: [attack: 5]}}}
encounters: {nest: {player: {hp: 30, deck: [cut]}, enemies: [rat, {unit: rat, hp: 6}, rat]}}
""",
        bare=True,
    )
    async with game("nest", content=crowd) as player:
        await player.type("h")
        await player.wait_for("Hint  Cut on Rat 2")
        assert "» Rat 2 «" in player.screen
        await player.type("1", "enter")
        assert [unit.number for unit in player.battle.enemies] == [1, 3]


async def test_a_lone_enemys_interrupt_is_read_whole_on_a_small_screen(game, bundled):
    async with game("harvest_supper", content=bundled) as player:
        panel = " ".join(row[33:].strip("│ ") for row in player.screen.splitlines())
        assert "Once, when it has at most 45 HP, it switches to Go Up In Flames." in panel


async def test_a_spent_relic_looks_spent_and_the_reward_tells_of_one_that_fired(game):
    content = gcs.loads(
        """
relics:
  charm: {triggers: [{when: turn_end, limit: 1, do: [armor: 1]}]}
  purse: {triggers: [{when: battle_won, do: [gold: 15]}]}
cards: {cut: {cost: 0, target: enemy, do: [attack: 6]}}
encounters: {yard: {player: {hp: 30, deck: [cut], relics: [charm, purse]}, enemies: [hp: 6]}}
""",
        bare=True,
    )
    async with game("yard", content=content) as player:
        assert "spent" not in player.screen
        await player.type("e")
        assert "Charm spent" in player.screen
        await player.play("cut")
        await player.wait_for("Purse: Gained 15 gold.")


async def test_play_goes_on_while_the_bot_thinks_and_a_late_hint_is_dropped(game, monkeypatch):
    release = threading.Event()
    late = Hint((gcs.EndTurn(),), ("Late",), True)
    monkeypatch.setattr(Controller, "hint_task", lambda _: lambda: release.wait() and late)
    async with game("pair") as player:
        await player.type("h")
        assert "thinking" in player.screen
        await player.play("cut")
        assert "6/12" in player.screen
        release.set()
        await player.pilot.pause(0.1)
        assert "Late" not in player.screen


async def test_a_hint_stops_at_a_draw(game):
    async with game("peeking") as player:
        await player.type("h")
        await player.wait_for("Hint  Poke › then ask again")


@pytest.mark.parametrize("keys", [[], ["?"], ["m"]])
async def test_ctrl_c_ends_the_game_from_anywhere(game, keys):
    async with game("pair") as player:
        await player.type(*keys, "ctrl+c")
        assert player.app.return_code == 0


def test_a_crash_keeps_the_journal_and_says_where(tui_content, gcs_home, monkeypatch):
    class Headless(GameApp):
        def run(self):
            return super().run(headless=True, auto_pilot=lambda pilot: pilot.press("e", "u"))

    monkeypatch.setattr(BattleScreen, "action_undo", lambda _: 1 / 0)
    with pytest.raises(SystemExit) as stop:
        launch(Controller(Session.journalled(gcs.Run(tui_content, "pair"))), None, False, Headless)
    assert gcs_command("play", "--resume", latest()) in stop.value.code
    assert "ZeroDivisionError" in (gcs_home / "crash.log").read_text()
    with Session.resume(latest()) as session:
        assert session.run.battle.turn_number == 2


async def test_the_command_palette_finds_a_command_and_does_it(game):
    async with game("pair") as player:
        await player.type("ctrl+p")
        await player.pilot.press(*"end tu")
        await player.wait_for("End turn")
        await player.pilot.press("enter")
        await player.wait_for("Turn 2")


async def test_keys_typed_ahead_go_through_dialogs_in_order(game):
    async with game("pair") as player:
        await player.type("p", "tab", "escape", "i", "down", "i", "o", "e", "q", "n", "E")
        assert player.app.screen is player.app.stage
        assert [record.line for record in player.session.records] == ["start", "end", "end"]
