"""A damaged file gives content or diagnostics, and whatever loads can be played and read.

Set GCS_MUTATIONS to run more of them.
"""

import copy
import json
import os
import random
from pathlib import Path

import yaml

import gcs
from gcs.authoring import browse
from gcs.authoring.analysis import analyse
from gcs.content.library import SECTIONS
from gcs.lab.scenarios import run_scenario

TEXT = Path(__file__).with_name("mutating.yaml").read_text()
TREE = yaml.safe_load(TEXT)
ROUNDS = int(os.environ.get("GCS_MUTATIONS", "120"))
ODD_VALUES = [
    *(
        None,
        [],
        {},
        [[]],
        [None],
        {"": None},
        "",
        " ",
        "[/bold]",
        "a\nb",
        "resume",
        "²",
        True,
        False,
    ),
    *(0, -1, 1, 2, 0.5, 999, 10**30, "1/0", "5-7", "x", "self", "target", "foes", "hand", "it"),
    *("[]", "[] == []", "foes.first", "random(hand)", "event.card", "this", "-stacks", "1e999"),
]


def slots(node):
    keys = list(node) if isinstance(node, dict) else range(len(node))
    for key in keys:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def with_a_changed_tree(rng):
    tree = copy.deepcopy(TREE)
    for _ in range(rng.choice((1, 1, 2))):
        places = list(slots(tree))
        holder, key = rng.choice(places)
        alike = [(one, name) for one, name in places if type(one) is type(holder)]
        donor, donor_key = rng.choice(alike)
        match rng.randrange(5):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(donor[donor_key])
            case 2 if isinstance(holder, dict):
                holder[donor_key] = copy.deepcopy(donor[donor_key])
            case 2:
                holder.append(copy.deepcopy(donor[donor_key]))
            case _:
                holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return json.dumps(tree).replace("null", "~")


def with_a_slip_of_the_keys(rng):
    at = rng.randrange(len(TEXT))
    typed = rng.choice(["", "", *" \n\t:,-[]{}'\"#&*!0x.()"])
    return TEXT[:at] + typed + TEXT[at + rng.choice((0, 1, 1, 8)) :]


def play_and_read(content, rng):
    for section in SECTIONS:
        browse.entries(content, section)
    for graph in content.flowgraphs.values():
        analyse(graph, graph.start)
    for scenario in content.scenarios.values():
        run_scenario(content, scenario)
    for id in [*content.library.campaigns, *content.library.encounters]:
        try:
            run = gcs.Run(content, id, rng.randrange(100))
        except gcs.UnknownId:
            continue
        run.on(gcs.events.Event, repr)
        run.start()
        for _ in range(20):
            if run.is_over:
                break
            assert all(isinstance(card.text, str) for card in run.battle.hand)
            if run.battle.is_player_turn and run.battle.choice is None:
                run.battle.forecast()
            run.apply(rng.choice(run.legal_actions()))


def test_the_file_is_valid_to_begin_with():
    content = gcs.loads(TEXT, bare=True)
    assert content.diagnostics == ()
    assert run_scenario(content, content.scenarios["a blow lands"]) == []


def test_mutated_files_load_and_play_or_are_explained():
    loaded = 0
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        text = with_a_changed_tree(rng) if seed % 4 else with_a_slip_of_the_keys(rng)
        try:
            play_and_read(gcs.loads(text, bare=True), rng)
            loaded += 1
        except gcs.ContentError as error:
            for fault in error.diagnostics:
                assert fault.position.line > 0, (seed, fault)
                assert "Input should" not in fault.cause, (seed, fault)
        except Exception as error:
            error.add_note(f"Mutation {seed}:\n{text}")
            raise
    assert ROUNDS / 10 < loaded < ROUNDS / 2
