"""`save`, `restore`, pickling and copying."""

import copy
import json
import pickle
import random
import subprocess
import sys
import zlib
from itertools import islice
from pathlib import Path

import pytest
from games import EVERY_KIND, mostly_long, positions

import gcs

ROOT = Path(__file__).parents[2]
MOD = """
cards:
  sort: {do: [{discard: {up_to: 2}}, {attack: 1.5 * 2, to: foes}], meta: {art: sort.png}}
encounters:
  yard:
    player: {hp: 30, deck: {sort: 8}}
    enemies: [{hp: 40, moves: {nip: [attack: 3]}}]
"""


def played_on(game, seed, most=6):
    """All that a few random commands show."""
    chance, shown = random.Random(seed), []
    game.on(gcs.events.Event, shown.append)
    for _ in range(most):
        shown.append(game.observe())
        if legal := game.legal_actions():
            game.apply(chance.choice(legal))
    return shown


@pytest.fixture(params=[gcs.Battle, gcs.Run])
def in_a_choice(request):
    game = request.param(gcs.loads(MOD, bare=True), "yard", 2)
    game.start()
    game.apply(game.legal_actions()[0])
    assert game.observe().battle.choice
    return game


@pytest.mark.parametrize("name", mostly_long(EVERY_KIND))
def test_a_run_and_its_battle_restore_at_any_point(name):
    for step, run in islice(
        enumerate(positions(name, 5, 240)), 0, None, 11 if name.endswith("duel") else 29
    ):
        for game in (run, run.battle):
            text = game.save()
            twin = type(game).restore(text)
            assert twin.save() == text
            assert played_on(twin, step) == played_on(game.fork(), step)


@pytest.mark.parametrize("kind", [gcs.Battle, gcs.Run])
def test_a_game_restores_before_its_start_and_after_its_end(kind):
    game = kind(gcs.loads(MOD, bare=True), "yard", 2)
    twin = kind.restore(game.save())
    game.start(), twin.start()
    assert played_on(twin, 1, 400) == played_on(game, 1, 400)
    assert kind.restore(game.save()).observe() == game.observe()
    assert game.is_over


def test_a_run_keeps_its_hero_level_and_modifiers():
    content = gcs.loads(
        "modifiers: {hard: {}, odd: {}}\n"
        "campaigns: {c: {player: reaper, encounters: [windrow, windrow], levels: [[hard]]}}"
    )
    run = gcs.Run(content, "c", -(2**70), hero="lamplighter", level=1, modifiers=["odd"])
    twin = gcs.Run.restore(run.save())
    assert (twin.hero, twin.level, twin.modifiers) == ("lamplighter", 1, ("hard", "odd"))
    assert twin.seed == run.seed


def test_another_process_restores_a_choice_after_the_mod_is_gone(tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(MOD)
    battle = gcs.Battle(gcs.load(mod, bare=True), "yard")
    battle.start()
    battle.try_play_card(battle.hand[0])
    mod.unlink()
    program = (
        "import gcs, json, sys; battle = gcs.Battle.restore(sys.stdin.read());"
        "battle.apply(battle.legal_actions()[3]); print(json.dumps(battle.observe().to_dict()))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], input=battle.save().encode())
    battle.apply(battle.legal_actions()[3])
    assert json.loads(output) == battle.observe().to_dict()


def test_a_save_survives_the_ways_in_which_it_is_stored(in_a_choice):
    text = in_a_choice.save()
    tidy = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
    as_floats = json.dumps(json.loads(text, parse_int=float))
    for stored in (
        *(tidy, as_floats, "\ufeff" + tidy.replace("\n", "\r\n") + "\r\n"),
        *(text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
    ):
        assert type(in_a_choice).restore(stored).observe() == in_a_choice.observe()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"hp":40', '"hp":4'), "checksum"),
        (lambda text: text.replace("sort.png", "sore.png"), "checksum"),
        (lambda text: text.replace('"hp":40', '"hp":NaN'), "damaged"),
        (lambda text: text.replace('"gcs_save":1', '"gcs_save":2'), "format 2, from a newer gcs"),
        (lambda text: '{"gcs_journal":1}\n{"index":0}\n', "is a journal"),
        (lambda text: "", "not a gcs save"),
        (lambda text: "game.json", "not a gcs save"),
        (lambda text: "[" * 100_000, "not a gcs save"),
        (lambda text: b"\xff\x00\xfe", "not a gcs save"),
    ],
)
def test_what_cannot_be_restored_is_refused_by_name(in_a_choice, change, cause):
    with pytest.raises(gcs.SaveError, match=cause):
        type(in_a_choice).restore(change(in_a_choice.save()))


def test_a_save_of_the_other_kind_names_the_class_that_opens_it(in_a_choice):
    other = gcs.Run if isinstance(in_a_choice, gcs.Battle) else gcs.Battle
    with pytest.raises(gcs.SaveError, match=f"gcs.{type(in_a_choice).__name__}.restore"):
        other.restore(in_a_choice.save())
    with pytest.raises(TypeError, match="The save must be the text"):
        other.restore(Path("game.json"))


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


def test_an_edited_save_with_a_right_checksum_opens_or_is_refused(in_a_choice):
    text, chance, refused = in_a_choice.save(), random.Random(1), 0
    for _ in range(150):
        data = json.loads(text)
        holder, key = chance.choice([*slots(data["game" if chance.random() < 0.8 else "content"])])
        holder[key] = chance.choice([None, -1, 10**30, "nothing", [], {}, True, 0.5])
        parts = (data[part] for part in ("content", "game"))
        whole = "".join(json.dumps(one, separators=(",", ":"), sort_keys=True) for one in parts)
        data["crc"] = f"{zlib.crc32(whole.encode()):08x}"
        try:
            type(in_a_choice).restore(json.dumps(data)).observe()
        except gcs.SaveError as error:
            refused += "checksum" not in str(error)
    assert refused > 100


class Crack(gcs.plugins.Step):
    verb = "test.crack"
    text = "Crack."
    value: int

    def run(self, action):
        pass


def test_a_save_cannot_bring_a_plugin_and_a_pickle_does():
    content = gcs.loads(
        MOD.replace("{discard", "{test.crack: 1}, {discard"), bare=True, plugins=[Crack]
    )
    battle = gcs.Battle(content, "yard")
    with pytest.raises(gcs.SaveError, match=r"(?s)give that plugin again.*crack"):
        gcs.Battle.restore(battle.save())
    assert gcs.Battle.restore(battle.save(), plugins=[Crack]).observe() == battle.observe()
    assert pickle.loads(pickle.dumps(battle)).observe() == battle.observe()


@pytest.mark.parametrize(
    "copied", [lambda game: pickle.loads(pickle.dumps(game)), copy.deepcopy, copy.copy]
)
def test_a_copy_is_independent_and_has_no_subscribers(in_a_choice, copied):
    before, heard = in_a_choice.observe(), []
    in_a_choice.on(gcs.events.Event, heard.append)
    assert played_on(copied(in_a_choice), 1) == played_on(in_a_choice.fork(), 1)
    assert (in_a_choice.observe(), heard) == (before, [])


class ScoredBattle(gcs.Battle):
    pass


class ScoredRun(gcs.Run):
    pass


@pytest.mark.parametrize("kind", [ScoredBattle, ScoredRun])
def test_a_subclass_keeps_its_class_and_its_attributes(kind):
    game = kind(gcs.loads(MOD, bare=True), "yard")
    game.notes = [game, 3]
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (type(twin), twin.notes) == (kind, [twin, 3])
    assert type(kind.restore(game.save())) is kind


def test_games_that_are_pickled_together_hold_their_content_once():
    battles = [gcs.Battle(content, "windrow", n) for content in [gcs.load()] for n in range(10)]
    assert len(pickle.dumps(battles)) < 1.2 * len(pickle.dumps(battles[0]))
