"""The game so far, as a scenario that passes."""

import random

import pytest
from generated_content import generated_content
from small_game import EVERYTHING, TO_THE_REWARD, YARD, content, new_run, play, saved

import gcs
from gcs.duel.setup import DUEL, Pairing, with_duel
from gcs.journal import JournalError, Session, open_journal, scenario_text
from gcs.lab.scenarios import run_scenario


def failures(text):
    loaded = gcs.loads(text, bare="--bare" in text.splitlines()[0])
    return run_scenario(loaded, loaded.scenarios["mine"])


def played_at_random(run, most):
    session, chance = Session(run), random.Random(run.seed)
    while not session.run.is_over and len(session.records) < most:
        session.send(chance.choice(session.run.legal_actions()))
        if session.can_undo and chance.random() < 0.2:
            session.undo()
    return session


def test_a_bundled_run_needs_no_definitions_and_its_expectations_can_fail():
    bundled = gcs.load()
    session = played_at_random(gcs.Run(bundled, "threshing_field", 2**63 + 5), 10)
    text = scenario_text(session, -1, "mine")
    assert "cards:" not in text
    assert not failures(text)
    hp = session.run.hp
    assert failures(text.replace(f"player.hp: {hp}", f"player.hp: {hp + 1}"))


def test_a_mods_campaign_carries_its_definitions(tmp_path):
    saved(tmp_path / "run", *TO_THE_REWARD, "choose card peek", "play toss", id="two_yards")
    text = scenario_text(open_journal(tmp_path / "run"), -1, "mine")
    assert "campaign: two_yards" in text
    assert not failures(text)
    art = gcs.loads(text, bare=True).units["goose"].definition.art
    assert art == content().units["goose"].definition.art


@pytest.mark.parametrize("rules", ["standard", "sorcery"])
@pytest.mark.long
def test_any_record_of_a_duel_can_be_exported(rules, tmp_path):
    bundled = gcs.load()
    duel = with_duel(Pairing(bundled, bundled.rulesets[rules]), ["Ann", "no"], testing=True)
    session = played_at_random(gcs.Run(duel, DUEL, 4), 40)
    Session.fork(session, -1, tmp_path / "duel").close()
    texts = [scenario_text(open_journal(tmp_path / "duel"), at, "mine") for at in (0, -1)]
    assert [failures(text) for text in texts] == [[], []]
    assert "opponent.hp" in texts[-1]


@pytest.mark.long
def test_every_stage_of_a_campaign_with_a_map_can_be_exported():
    session = played_at_random(gcs.Run(gcs.load(EVERYTHING, bare=True), "journey", 2), 60)
    stages = {record.snapshot.stage: record.index for record in session.records}
    assert {"event", "map", "shop", "battle"} <= set(stages)
    for index in stages.values():
        assert not failures(scenario_text(session, index, "mine"))


def test_generated_content_survives_being_written_out():
    session = played_at_random(gcs.Run(generated_content(3), "fight", 3), 10)
    assert not failures(scenario_text(session, -1, "mine"))


def test_a_scenarios_own_encounter_can_be_saved_and_exported(tmp_path):
    inline = (
        "scenarios: {odd: {encounter: {player: hand_on_the_farm, enemies: [goose]}, script: []}}"
    )
    loaded = gcs.loads(f"{YARD.read_text()}\n{inline}", bare=True)
    with Session.journalled(gcs.Run(loaded, loaded.scenarios["odd"].encounter)) as session:
        play(session, "end")
    assert not failures(scenario_text(open_journal(session.path), 1, "mine"))


def test_a_cheat_that_stands_cannot_be_exported():
    session = play(Session(new_run()), "play jab 1")
    session.cheat("hp player 3")
    with pytest.raises(JournalError, match="command 2 did"):
        scenario_text(session, -1)
    session.undo()
    assert "- play jab enemy1\n" in scenario_text(session, -1)


def test_a_run_with_a_map_and_another_hero_can_be_exported_between_battles():
    run = gcs.Run(gcs.load(), "long_harvest", 4, hero="lamplighter")
    session = played_at_random(run, 60)
    index = max(one.index for one in session.records if one.snapshot.stage == "map")
    text = scenario_text(session, index, "mine")
    assert "hero: lamplighter" in text
    assert not failures(text)
