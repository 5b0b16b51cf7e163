"""Trains MaskablePPO on one battle, and compares it with the random bot on seeds it never saw.

pip install '.[gym]' sb3-contrib
python examples/train_agent.py [STEPS]
"""

import sys
from math import sqrt

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import gcs
import gcs.gym

ENCOUNTER, HP = "windrow", 20
TRIAL_SEEDS = range(1, 1001)
"""Training draws its seeds from 2**48 others."""


class Features(gymnasium.ObservationWrapper):
    """Keeps the numbers that vary in this battle, scaled to about 1."""

    def __init__(self, env, sample):
        super().__init__(env)
        self.kept = np.flatnonzero(sample.std(axis=0))
        self.mean, self.spread = sample.mean(axis=0)[self.kept], sample.std(axis=0)[self.kept]
        self.observation_space = gymnasium.spaces.Box(-5, 5, self.kept.shape)

    def observation(self, vector):
        return ((vector[self.kept] - self.mean) / self.spread).clip(-5, 5)


class RewardProgress(gymnasium.Wrapper):
    """gcs rewards only the result. This adds a little for each HP that either side loses."""

    def __init__(self, env):
        super().__init__(env)
        names = env.unwrapped.observation_names
        enemies = [name.startswith("enemy.") and name.endswith(".hp") for name in names]
        self.weights = -0.02 * np.array(enemies, np.float32)
        self.weights[names.index("hero.hp")] = 0.05

    def reset(self, **options):
        vector, info = self.env.reset(**options)
        self.lead = vector @ self.weights
        return vector, info

    def step(self, action):
        vector, reward, *rest = self.env.step(action)
        before, self.lead = self.lead, vector @ self.weights
        return vector, reward + float(self.lead - before), *rest


def new_env():
    return gymnasium.make("gcs/Battle-v0", encounter=ENCOUNTER, hp=HP)


def random_observations(count):
    env, seen = new_env(), []
    env.action_space.seed(0)
    vector, info = env.reset(seed=10**9)
    while len(seen) < count:
        seen.append(vector)
        vector, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if is_over:
            vector, info = env.reset()
    return np.array(seen)


def agent_wins(model, env, seed):
    (vector, _), is_over, is_cut = env.reset(seed=seed), False, False
    while not (is_over or is_cut):
        mask = env.unwrapped.action_masks()
        action, _ = model.predict(vector, action_masks=mask, deterministic=True)
        vector, reward, is_over, is_cut, _ = env.step(action)
    return reward > 0


def bot_wins(kind, content, seed):
    battle, bot = gcs.Battle(content, ENCOUNTER, seed, hp=HP), kind(seed)
    battle.start()
    while not battle.is_over:
        battle.apply(bot.in_battle(battle.view()))
    return battle.winner == 0


def report(name, results):
    """With Wilson's 95% interval."""
    wins, games, z = sum(results), len(results), 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    print(f"{name:<12}wins {wins / games:.1%} ({middle - half:.1%} to {middle + half:.1%})")


def main(steps=150_000):
    torch.set_num_threads(1)
    sample = random_observations(5000)
    envs = DummyVecEnv([lambda: Features(RewardProgress(new_env()), sample)] * 16)
    model = MaskablePPO(
        "MlpPolicy", envs, 1e-3, n_steps=128, batch_size=256, n_epochs=4, seed=10**9
    )
    model.learn(int(steps))
    env, content = Features(new_env(), sample), gcs.load()
    report("MaskablePPO", [agent_wins(model, env, seed) for seed in TRIAL_SEEDS])
    for name, kind in (("random bot", gcs.Bot), ("greedy bot", gcs.GreedyBot)):
        report(name, [bot_wins(kind, content, seed) for seed in TRIAL_SEEDS])


if __name__ == "__main__":
    main(*sys.argv[1:])
