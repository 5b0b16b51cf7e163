"""The reward after a campaign's last fight could never be used, so no screen offers it."""

import pytest

import gcs
from gcs.controller import Controller
from gcs.journal import Session, verify

CONTENT = gcs.loads(
    """
cards: {jab: {cost: 0, target: enemy, do: [attack: 5]}}
encounters: {rat: {player: &hero {hp: 9, deck: [jab]}, enemies: [hp: 1]}}
campaigns:
  one: {player: *hero, acts: [floors: [battles: rat]]}
  two: {player: *hero, acts: [floors: [battles: rat], floors: [battles: rat]]}
""",
    bare=True,
)


@pytest.mark.parametrize(
    ("id", "stage"), [("one", "victory"), ("two", "reward"), ("rat", "reward")]
)
def test_only_the_last_fight_of_a_campaign_goes_straight_to_the_victory(id, stage, tmp_path):
    with Session.journalled(gcs.Run(CONTENT, id), tmp_path / "run") as session:
        game = Controller(session)
        update = game.send(game.parse("play jab enemy1"))
        assert (game.observe().stage, update.lines[-1]) == (stage, "The battle is won.")
    assert verify(tmp_path / "run") == len(session.records)


def at_the_last_reward():
    session = Session(gcs.Run(CONTENT, "one"))
    session.send(session.run.legal_actions()[0])
    return session


def test_a_program_can_still_choose_there():
    run = at_the_last_reward().run
    run.apply(gcs.TakeReward("energy"))
    assert run.stage == "victory"


def test_a_game_that_was_saved_there_opens_at_the_victory():
    assert Controller(at_the_last_reward()).observe().stage == "victory"
