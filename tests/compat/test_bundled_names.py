"""An id that the bundled game gains never breaks a mod that already uses it."""

import json

import pytest

import gcs

GAME = gcs.load()
PLAIN = {
    "cards": {"cost": 1, "do": [{"armor": 1}]},
    "statuses": {"kind": "buff", "hooks": {"attack_dealt": {"add": 1}}},
    "relics": {"triggers": [{"when": "battle_start", "do": [{"armor": 1}]}]},
    "units": {"hp": 5},
    "flowgraphs": {"start": "hit", "nodes": {"hit": {"do": [{"attack": 1}]}}},
    "encounters": {"enemies": [{"hp": 5}]},
    "events": {"options": {"nod": {}}},
}
NEEDED_FROM_THE_FIRST = {"crow", "flour_ghost", "millstone", "mummer", "wisp", "spark"}
"""Since the first release, other bundled definitions have named a move or an upgrade of these."""
OWN_WORDS = [*GAME.library.resources, *GAME.library.zones, *GAME.library.keywords]


@pytest.mark.parametrize("half", [0, 1])
def test_a_mod_may_have_a_definition_of_any_bundled_id(half):
    mod = {}
    for section, definition in PLAIN.items():
        ids = [
            id
            for id, one in getattr(GAME.library, section).items()
            if "duels" not in one.position.file and id not in NEEDED_FROM_THE_FIRST
        ]
        assert len(ids) > 10
        mod[section] = dict.fromkeys(ids[half::2], definition)
    content = gcs.loads(json.dumps(mod))
    assert not [one for one in content.diagnostics if one.severity == "error"]


def test_a_mod_may_name_a_result_as_the_bundled_game_names_a_word_of_its_own():
    steps = [{"attack": 2, "as": word} for word in OWN_WORDS]
    steps += [{"armor": f"{word}.amount"} for word in OWN_WORDS]
    content = gcs.loads(json.dumps({"cards": {"drain": {"target": "enemy", "do": steps}}}))
    battle = gcs.Battle(content, "threshing_field", deck=["drain"])
    battle.start()
    battle.apply(gcs.Play(battle.hand[0].uid, battle.enemies[0].uid))
    assert battle.player.armor == 2 * len(OWN_WORDS) > 0
