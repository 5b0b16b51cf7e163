"""A program that loads content again and again does not keep the old."""

import gc
import weakref

import gcs
from gcs.controller import Controller
from gcs.journal import Session

GAME = """
statuses: {{damp: {{kind: debuff, hooks: {{attack_taken: {{add: 1}}}}}}}}
relics: {{charm: {{triggers: [{{when: battle_start, do: [armor: 1]}}]}}}}
cards: {{jab: {{cost: 1, target: enemy, do: [attack: 3, apply: damp]}}}}
encounters: {{yard: {{enemies: [{{hp: {hp}, moves: {{peck: [attack: 1]}}}}]}}}}
campaigns:
  trip:
    heroes: {{ann: [jab]}}
    acts: [{{battles: [yard], floors: [battle, [rest, shop], battle]}}]
units: {{ann: {{hp: 30, deck: [jab], relics: [charm]}}}}
"""


def play_and_forget(hp):
    content = gcs.loads(GAME.format(hp=hp), bare=True)
    controller, bot = Controller(Session(gcs.Run(content, "trip"))), gcs.Bot(1)
    while not controller.observe().is_over:
        view = controller.session.run.view()
        in_battle = view.stage == "battle"
        controller.send(bot.in_battle(view.battle) if in_battle else bot.between_battles(view))
    controller.session.run.save()
    gcs.catalogue(content)
    return weakref.ref(content)


def test_content_that_was_played_and_dropped_is_freed():
    played = [play_and_forget(hp) for hp in range(1, 13)]
    # In the compiled build, a game's states let go of their content only once they are collected.
    for _ in range(3):
        gc.collect()
    assert [one() for one in played[:-2]] == [None] * 10
