"""A program written against release 0.2.0. It is run from this folder."""

import copy
import json
import pickle

import gymnasium
import pytest

import gcs
import gcs.gym
from gcs.plugins import Cards, Step


class Jettison(Step):
    verb = "compat.jettison"
    text = "exhaust {value} for coal"
    value: Cards

    def run(self, action):
        for card in self.value:
            action.exhaust(card)
            action.gain("coal", 1)


class Hasty(gcs.GreedyBot):
    def between_battles(self, view):
        return view.observe().actions[0].command


content = gcs.load("mod", bare=True)
entry = gcs.catalogue(content)["cards"]["shovel"]
assert (entry.card.cost, entry.meta["sound"]) == (0, "scrape.ogg")

battle = gcs.Battle(content, "bottom_lock", 1, hero="bargee", deck=["stow"], hp=12, relics=[])
battle.start()
battle.apply(battle.observe().actions[0].command)
assert ([card.id for card in battle.zones["hold"]], battle.resources["coal"]) == (["keg"], 0)
assert [line.change for line in battle.forecast().ledger] == [-4]
assert json.loads(json.dumps(battle.observe().to_dict()))["battle"]["own"]["hero"]["hp"] == 12
for twin in (gcs.Battle.restore(battle.save()), pickle.loads(pickle.dumps(battle))):
    assert twin.observe() == copy.deepcopy(battle).observe()
with pytest.raises(gcs.SaveError):
    gcs.Run.restore(battle.save())

run = gcs.Run(content, "upstream", seed=1, level=1)
stops = []
run.on(gcs.events.RunEvent, stops.append)
run.start()
run.apply(gcs.UseItem(run.battle.items[0].uid, run.battle.enemies[0].uid))
assert (run.modifiers, run.stage) == (("high_water",), "reward")
assert [offer.kind for offer in run.rewards][-1] == "toll"
run.apply(gcs.TakeReward("toll"))
assert any(isinstance(event, gcs.events.RewardTaken) for event in stops)

text = """
resources: {coal: {}}
cards: {dump: {cost: 0, do: [compat.jettison: hand]}}
encounters: {wharf: {player: {hp: 5, deck: {dump: 3}}, enemies: [hp: 1]}}
"""
dumping = gcs.Battle(gcs.loads(text, bare=True, plugins=[Jettison]), "wharf")
dumping.start()
dumping.try_play_card(dumping.hand[0])
assert gcs.Battle.restore(dumping.save(), plugins=[Jettison]).resources["coal"] == 2

for bot in (Hasty, gcs.SearchBot):
    report = gcs.simulate(content, "upstream", bot, games=2, level=1)
    assert (report["games"], report["errors"]) == (2, 0)

env = gymnasium.make("gcs/Run-v0", content=content, campaign="upstream", level=1)
numbers, info = env.reset(seed=1)
assert numbers[env.unwrapped.observation_names.index("hero.hp")] == 30
end = env.unwrapped.action_names.index("end")
assert info["action_mask"][end]
assert env.unwrapped.command_of(end) == gcs.EndTurn()
numbers, *_ = env.step(end)
assert numbers[env.unwrapped.observation_names.index("hero.hp")] == 26
