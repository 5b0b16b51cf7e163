import random

import pytest
from games import EVERY_KIND, content_and_id, mostly_long

import gcs
from gcs.protocol import methods

CONTENT = gcs.load()


@pytest.fixture
def call(client):
    return client(CONTENT)


def refusal(call, method, **params):
    with pytest.raises(call.Error) as caught:
        call(method, **params)
    return caught.value.number, caught.value.code


@pytest.mark.parametrize("name", mostly_long(EVERY_KIND))
def test_a_served_game_is_the_game_that_python_plays(client, name):
    content, id = content_and_id(name)
    call, run, chance = client(content), gcs.Run(content, id, 3), random.Random(3)
    reply = call("new", id=id, seed=3)
    run.start()
    assert reply["observation"] == run.observe().to_dict()
    for _ in range(12):
        if run.is_over:
            break
        seat = run.battle.seat_to_act
        action = chance.choice(run.observe(seat).actions)
        run.apply(action.command)
        acted = call("act", game=reply["game"], line=action.line, seat=seat)
        assert acted["observation"] == run.observe(seat).to_dict()
        for place, event in enumerate(acted["events"]):
            assert event["id"] == place
            assert event["cause"] is None or event["cause"] < place


def test_every_stage_of_a_run_fits_the_document(call):
    run, chance, stages = gcs.Run(CONTENT, "long_harvest", 4), random.Random(4), set()
    run.start()
    while len(stages) < 7:
        if run.stage not in stages:
            stages.add(run.stage)
            opened = call("restore", save=run.save())
            assert opened["observation"]["stage"] == run.stage
            for action in opened["observation"]["actions"][:1]:
                call("act", game=opened["game"], line=action["line"])
        if run.stage == "battle":
            for unit in [run.battle.player] if len(stages) == 6 else run.battle.enemies:
                run.battle.set_hp(unit, 0)
        if not run.is_over:
            run.apply(chance.choice(run.legal_actions()))


def test_preview_undo_fork_save_and_close(call):
    opened = call("new", id="windrow", seed=1, deck=["swathe"] * 6, hp=30, relics=[])
    game, before = opened["game"], opened["observation"]
    assert (before["run"], before["battle"]["own"]["hero"]["hp"]) == (None, 30)
    line = before["actions"][0]["line"]
    preview = call("preview", game=game, line=line)
    assert call("observe", game=game) == {"observation": before}
    acted = call("act", game=game, line=line)
    assert call("events", game=game) == acted
    after = acted["observation"]
    assert [one["hp"] for one in preview["units"]] == [u["hp"] for u in after["battle"]["units"]]
    assert "DamageDealt" in [event["type"] for event in acted["events"]]

    twin = call("fork", game=game)
    restored = call("restore", save=call("save", game=game)["save"])
    assert twin["observation"] == restored["observation"] == after
    assert call("undo", game=game)["observation"] == before
    assert call("observe", game=twin["game"])["observation"] == after
    assert call("undo", game=twin["game"])["observation"] == before
    call("act", game=game, line="end")
    assert refusal(call, "undo", game=game) == (-32000, "phase")
    call("close", game=game)
    assert refusal(call, "observe", game=game) == (-32000, "game")
    assert call("new", id="windrow")["game"] not in (game, twin["game"], restored["game"])


def test_a_refusal_has_the_checklists_code_and_changes_nothing(call):
    opened = call("new", id="windrow", seed=1, deck=["swathe"] * 6)
    game = opened["game"]
    for line, code in (("play swathe", "target"), ("dance", "syntax"), ("choose 1", "phase")):
        assert refusal(call, "act", game=game, line=line) == (-32000, code)
        assert refusal(call, "preview", game=game, line=line) == (-32000, code)
    assert refusal(call, "preview", game=game, line="end") == (-32000, "syntax")
    assert call("observe", game=game)["observation"] == opened["observation"]
    while (line := call("observe", game=game)["observation"]["actions"][0]["line"]) != "end":
        call("act", game=game, line=line)
    assert refusal(call, "act", game=game, line="play swathe enemy1") == (-32000, "energy")


@pytest.mark.parametrize(
    ("method", "params", "says"),
    [
        ("new", {}, "new needs the param 'id'"),
        ("new", {"id": "windro"}, "did you mean 'windrow'"),
        ("new", {"id": "windrow", "sead": 1}, "new has no param 'sead'"),
        ("new", {"id": "windrow", "seed": "1"}, "'seed' is wrong"),
        ("new", {"id": "windrow", "seed": True}, "'seed' is wrong"),
        ("new", {"id": "windrow", "hp": 0}, "'hp' is wrong"),
        ("new", {"id": "windrow", "level": 99}, "no level 99"),
        ("new", {"id": "windrow", "deck": ["no"]}, "unknown card"),
        ("new", {"id": "windrow", "seat": 1}, "Only a duel"),
        ("new", {"id": "long_harvest", "hp": 5}, "one encounter"),
        ("restore", {"save": "{}"}, "not a gcs save"),
    ],
)
def test_a_wrong_param_is_named(call, method, params, says):
    with pytest.raises(call.Error, match=says) as caught:
        call(method, **params)
    assert caught.value.number == -32602


def test_a_whole_number_may_be_written_as_a_decimal(call):
    first = call("new", id="windrow", seed=7.0)
    assert call("observe", game=float(first["game"]))["observation"] == first["observation"]
    assert call("new", id="windrow", seed=7)["observation"] == first["observation"]


def test_games_are_limited_and_closing_one_makes_room(call, monkeypatch):
    monkeypatch.setattr(methods, "MOST_GAMES", 2)
    game = call("new", id="windrow")["game"]
    call("fork", game=game)
    assert refusal(call, "new", id="windrow") == refusal(call, "fork", game=game)
    assert refusal(call, "new", id="windrow") == (-32000, "limit")
    call("close", game=game)
    call("new", id="windrow")


def test_the_catalogue(client):
    listed = client(content_and_id("belfry")[0])("catalogue")
    assert listed["version"] == 1
    assert all(one["help"] for one in listed["definitions"]["keywords"].values())
    assert all(one["name"] and one["card"] for one in listed["definitions"]["cards"].values())


class Snap(gcs.plugins.Step):
    verb = "test.snap"
    text = "Snap."
    value: int

    def run(self, action):
        if self.value:
            raise RuntimeError("a secret")


def test_a_plugin_that_fails_leaves_the_game_as_it_was(client, capsys):
    call = client(gcs.loads("cards: {bad: {do: [armor: 5, test.snap: 1]}}", plugins=[Snap]))
    opened = call("new", id="windrow", deck=["bad"])
    assert refusal(call, "act", game=opened["game"], line="play bad") == (-32603, "internal")
    assert "a secret" in capsys.readouterr().err
    assert "a secret" not in call.raw("act", game=opened["game"], line="play bad")
    assert call("observe", game=opened["game"])["observation"] == opened["observation"]


def test_files_are_named_by_their_paths_within_the_content(client, tmp_path):
    (tmp_path / "mod/deep").mkdir(parents=True)
    (tmp_path / "mod/deep/cards.yaml").write_text("cards: {tap: {do: [armor: 1]}}")
    call = client(gcs.load(tmp_path / "mod"))
    game = call("new", id="windrow", deck=["tap"])["game"]
    twin = call("restore", save=call("save", game=game)["save"])["game"]
    for one in (game, twin):
        text = call.raw("act", game=one, line="play tap") + call.raw("act", game=one, line="end")
        files = {part.partition(":")[0] for part in text.split('"origin":"')[1:]}
        assert "deep/cards.yaml" in files
        assert {file.split("/")[0] for file in files} <= {
            *("deep", "catalog", "flowgraphs", "encounters")
        }
