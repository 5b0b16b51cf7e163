"""Setting a battle up, `meta`, the catalogue, and an observation as JSON."""

import json
import pickle

import numpy as np
import pytest
from games import EVERY_KIND, content_and_id, positions

import gcs

CONTENT = gcs.load()
META = """
statuses:
  wet: {kind: neutral, meta: drop.png}
relics:
  hat: {meta: [1, 2]}
keywords:
  sift: {help: "Look at {n} cards.", do: [draw: n], meta: {key: s}}
cards:
  dig:
    cost: 1
    do: [sift: 2]
    meta:
      art: dig.png
      frames: [1, 2.5, -3e2, "4", 010, 1_000]
      loud: true
      on: no
      none: null
      empty:
      "[b]": {name: "[/b] ünï"}
    upgrade: {cost: 0, meta: {art: gold.png}}
units:
  mole: {hp: 9, statuses: [wet], meta: {sound: squeak}}
events:
  well: {meta: {scene: 3}, options: {leave: {}}}
encounters:
  hole:
    meta: {music: low}
    player: {hp: 9, deck: [dig, dig+], relics: [hat], meta: {inline: true}}
    enemies: [{unit: mole, meta: {size: 2}}]
"""
DIG = {
    "art": "dig.png",
    "frames": [1, 2.5, -300, "4", "010", "1_000"],
    "loud": True,
    "on": "no",
    "none": None,
    "empty": None,
    "[b]": {"name": "[/b] ünï"},
}


def test_a_battle_takes_a_hero_a_deck_hp_and_relics():
    relic = next(id for id in CONTENT.relics if id not in CONTENT.units["lamplighter"].relics)
    deck = ["swathe"] * 4 + ["swathe+"]
    battle = gcs.Battle(CONTENT, "windrow", 1, hero="lamplighter", deck=deck, hp=30, relics=[relic])
    hero = battle.player
    assert (hero.id, hero.hp, hero.max_hp) == ("lamplighter", 30, CONTENT.units[hero.id].hp[1])
    assert [one.id for one in hero.relics] == [relic]
    assert sorted(card.id for card in battle.draw_pile) == deck


def test_what_is_left_out_is_the_heros_own():
    usual = gcs.Battle(CONTENT, "windrow", 1)
    assert gcs.Battle(CONTENT, "windrow", 1, hp=usual.player.hp).observe() == usual.observe()
    assert gcs.Battle(CONTENT, "windrow", hp=np.int64(500)).player.max_hp == 500
    bare = gcs.Battle(CONTENT, "windrow", deck=[], relics=())
    bare.start()
    assert (bare.hand, bare.player.relics) == ((), ())


def test_any_unit_can_be_the_hero_if_it_is_given_a_deck():
    battle = gcs.Battle(CONTENT, "windrow", hero="scarecrow", deck=["swathe"])
    battle.start()
    assert battle.try_play_card(battle.hand[0], battle.enemies[0])


@pytest.mark.parametrize(
    ("given", "error", "says"),
    [
        ({"deck": ["swath"]}, gcs.UnknownId, "unknown card 'swath': did you mean 'swathe'"),
        ({"deck": "swathe"}, TypeError, "The deck must be a list of ids"),
        ({"deck": {"swathe": 5}}, TypeError, "The deck must be a list of ids"),
        ({"deck": ["swathe"] * 1001}, ValueError, "at most 1,000 cards"),
        ({"relics": ["swathe"]}, gcs.UnknownId, "unknown relic"),
        ({"hero": "scarecrow"}, gcs.UnknownId, "unknown hero"),
        ({"hero": 3}, TypeError, "The hero must be an id"),
        ({"hp": 0}, ValueError, "from 1 to"),
        ({"hp": "9"}, TypeError, "The HP must be a whole number"),
    ],
)
def test_a_wrong_set_up_is_named(given, error, says):
    with pytest.raises(error, match=says):
        gcs.Battle(CONTENT, "windrow", **given)


def test_a_command_may_hold_numpys_integers():
    battle = gcs.Battle(CONTENT, "windrow", np.int64(1))
    battle.start()
    play = next(one for one in battle.legal_actions() if one.target)
    twin = gcs.Battle.restore(battle.save())
    battle.apply(gcs.Play(np.int64(play.card), np.int32(play.target)))
    twin.apply(play)
    assert battle.observe(np.int64(0)).to_dict() == twin.observe().to_dict()


def test_meta_reaches_handles_observations_and_saves():
    content = gcs.loads(META, bare=True)
    battle = gcs.Battle.restore(gcs.Battle(content, "hole").save())
    assert [card.meta for card in battle.draw_pile] == [DIG, DIG | {"art": "gold.png"}]
    assert battle.enemies[0].meta == {"sound": "squeak", "size": 2}
    seen = battle.observe()
    assert hash(seen) == hash(pickle.loads(pickle.dumps(seen)))
    data = seen.to_dict()["battle"]
    hero, [enemy] = data["own"]["hero"], data["enemies"]
    assert (data["meta"], data["own"]["draw_pile"][0]["meta"]) == ({"music": "low"}, DIG)
    assert (hero["meta"], hero["relics"][0]["meta"]) == ({"inline": True}, [1, 2])
    assert enemy["statuses"][0]["meta"] == "drop.png"
    assert gcs.Run(content, "well", hero="encounters.hole.player").observe().run.menu.meta == {
        "scene": 3
    }


def test_the_catalogue_has_every_definition_and_cannot_be_changed():
    listed = gcs.catalogue(gcs.loads(META, bare=True))
    assert [*listed["cards"]] == ["dig", "dig+"]
    dig, sift = listed["cards"]["dig"], listed["keywords"]["sift"]
    assert (dig.name, dig.text, dig.card.cost, dig.meta) == ("Dig", "Sift 2.", 1, DIG)
    assert (sift.help, sift.meta) == ("Look at N cards.", {"key": "s"})
    assert dict(dig.terms) == {"Sift": sift.help}
    for holder in (listed, listed["cards"], dig.meta, dig.meta["frames"]):
        with pytest.raises(TypeError):
            holder[0] = 1


@pytest.mark.parametrize("name", EVERY_KIND[:5])
def test_the_catalogue_lists_what_gcs_list_does(name):
    content, _ = content_and_id(name)
    for section, ids in content.library.sources.items():
        assert {*ids} <= {*gcs.catalogue(content)[section]}


@pytest.mark.parametrize("name", EVERY_KIND)
def test_an_observation_as_json_has_every_field(name):
    def compare(value, data, is_of_unit=False):
        if hasattr(value, "_fields") or hasattr(value, "__dataclass_fields__"):
            for field in getattr(value, "_fields", None) or value.__dataclass_fields__:
                if field == "seats":
                    compare(value.other, data["other"])
                elif field == "origin" and value.origin:
                    assert str(value.origin).replace("\\", "/").endswith(data["origin"])
                elif field == "picture" and value.picture:
                    assert value.picture.id == data["picture"]
                elif not (field == "effects" and is_of_unit):
                    compare(getattr(value, field), data[field], field == "intent")
        elif isinstance(value, tuple | dict) and isinstance(data, dict):
            assert [*map(str, dict(value))] == [*data]
            compare(tuple(dict(value).values()), [*data.values()])
        elif isinstance(value, tuple):
            for pair in zip(value, data, strict=True):
                compare(*pair)
        else:
            assert value == data

    for step, run in enumerate(positions(name, 1, 120)):
        if step % 6 == 0:
            data = run.observe().to_dict()
            compare(run.observe(), data)
            assert json.loads(json.dumps(data, allow_nan=False)) == data
