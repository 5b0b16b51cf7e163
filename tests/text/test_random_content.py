import random
import re

import pytest
from random_content import random_content

import gcs
from gcs.loading import loads
from gcs.model.commands import END_TURN, Choose
from gcs.text import rules
from gcs.text.spans import plain

SYNTAX = re.compile(r"[_\[\]{}=<>*/]|[a-z]\.[a-z]|  | [,.]|\ba [aeio]")


def texts(content):
    for specs, write in (
        (content.cards, rules.card_text),
        (content.statuses, rules.status_text),
        (content.relics, rules.relic_text),
        (content.units, rules.unit_text),
        (content.encounters, rules.encounter_text),
    ):
        yield from (plain(write(content, spec)) for spec in specs.values())
    for graph in content.flowgraphs.values():
        yield from (rules.move_text(content, node) for node in graph.nodes.values())


@pytest.mark.parametrize("seed", range(60))
def test_any_content_reads_as_english_and_is_forecast_exactly(seed):
    rng = random.Random(seed)
    content = loads(random_content(rng), bare=True)
    for text in filter(None, texts(content)):
        assert not SYNTAX.search(text), text
        assert text.endswith("."), text

    battle = gcs.Battle(content, "trial", seed=seed)
    battle.start()
    for _ in range(15):
        if battle.is_over:
            break
        assert not any(SYNTAX.search(card.text) for card in battle.hand)
        if choice := battle.choice:
            battle.apply(Choose(tuple(one.uid for one in choice.options[: choice.least or 1])))
            continue
        action, turn = rng.choice(battle.legal_actions()), battle.turn_number
        forecast = battle.forecast() if action == END_TURN else None
        battle.apply(action)
        # A choice that cannot change the forecast does not make it conditional.
        while forecast and not forecast.depends_on and battle.choice:
            battle.apply(rng.choice(battle.legal_actions()))
        if forecast and not forecast.depends_on and battle.turn_number <= turn + 1:
            assert battle.player.hp == forecast.hp_after
