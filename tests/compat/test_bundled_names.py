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
@pytest.mark.parametrize("section", PLAIN)
def test_a_mod_may_have_a_definition_of_any_bundled_id(section, half):
    library = GAME.library
    ids = [
        id
        for id, one in getattr(library, section).items()
        if "duels" not in one.position.file and id not in NEEDED_FROM_THE_FIRST
    ][half::2]
    assert len(ids) > 5
    content = gcs.loads(json.dumps({section: dict.fromkeys(ids, PLAIN[section])}))
    assert not [one for one in content.diagnostics if one.severity == "error"]


@pytest.mark.parametrize("word", OWN_WORDS)
def test_a_mod_may_name_a_result_as_the_bundled_game_names_a_word_of_its_own(word):
    steps = [{"attack": 4, "as": word}, {"armor": f"{word}.amount"}]
    content = gcs.loads(json.dumps({"cards": {"drain": {"target": "enemy", "do": steps}}}))
    battle = gcs.Battle(content, "threshing_field", deck=["drain"])
    battle.start()
    battle.apply(gcs.Play(battle.hand[0].uid, battle.enemies[0].uid))
    assert battle.player.armor == 4
