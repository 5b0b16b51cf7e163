"""Time the Gymnasium environment beside minispire's, and `gcs serve` beside calls in process.

PYTHONPATH=BUILD uv run --group bench python benchmarks/embedding.py     BUILD is in .build/
"""

import json
import random
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from statistics import median

import gymnasium
from workloads import REFERENCE, minispire

import gcs
import gcs.gym
from gcs.protocol.methods import Methods
from gcs.protocol.server import answer

ROUNDS = 15


def environment(**options):
    """Plays a random card while it can, as minispire's loop does. The unit is a step."""
    env, pick, seeds = gymnasium.make("gcs/Battle-v0", **options), random.Random(1).choice, count()

    def work(battles):
        steps = 0
        for _ in range(battles):
            (_, info), is_over = env.reset(seed=next(seeds)), False
            while not is_over:
                legal = info["action_mask"].nonzero()[0].tolist()
                _, _, is_over, _, info = env.step(pick(legal[1:] or legal))
                steps += 1
        return steps

    return work


def time_environments():
    reference = {"encounter": "reference_fight", "content": gcs.load(REFERENCE, bare=True)}
    works = {
        "minispire's environment": minispire(through_gym=True),
        "reference fight": environment(**reference),
        "reference fight, no intents": environment(**reference, intents=False),
        "windrow, bundled content": environment(encounter="windrow"),
    }
    seen = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            seen[name].append(work(150) / (time.process_time() - start))
    for name, rates in seen.items():
        share = median(rates) / median(seen["minispire's environment"])
        print(f"{name:<30}{median(rates):>9,.0f} steps/s{share:>7.3f}")


def request(method, params):
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.dumps(message).encode() + b"\n"


class Server:
    def __init__(self):
        command = [sys.executable, "-P", "-m", "gcs", "serve"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def call(self, method, **params):
        self.process.stdin.write(request(method, params))
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["result"]

    def megabytes(self):
        """Linux only."""
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) / 256


def time_round_trips(server):
    """Wall time, from writing a request to having parsed its reply."""
    content, pick = gcs.load(), random.Random(1).choice
    methods = Methods(gcs.load())  # Its own content, so that it shares no cache of texts.
    for id in ("windrow", "long_harvest"):
        here = there = inside = commands = 0
        for seed in range(60 if id == "windrow" else 12):
            run, game = gcs.Run(content, id, seed), server.call("new", id=id, seed=seed)["game"]
            run.start()
            seen, actions = run.observe(), []
            while not seen.is_over:
                actions.append(pick(seen.actions[:-1] or seen.actions))
                start = time.perf_counter()
                run.apply(actions[-1].command)
                seen = run.observe()
                here += time.perf_counter() - start
            start = time.perf_counter()
            for action in actions:
                server.call("act", game=game, line=action.line)
            there, commands = there + time.perf_counter() - start, commands + len(actions)
            server.call("close", game=game)
            params = {"game": methods.new(id, seed).game}
            requests = [request("act", {**params, "line": action.line}) for action in actions]
            start = time.perf_counter()
            for line in requests:
                "".join(answer(methods, line))
            inside += time.perf_counter() - start
        print(
            f"{id:<14}{here / commands * 1e6:.0f} µs in process; round trip ×{there / here:.2f}, "
            f"or ×{inside / here:.2f} with no pipe and no client"
        )


def watch_memory(server):
    for number in range(1, 10_001):
        opened = server.call("new", id="windrow", seed=number)
        server.call("act", game=opened["game"], line=opened["observation"]["actions"][0]["line"])
        server.call("close", game=opened["game"])
        if number in (1_000, 10_000):
            print(f"after {number:,} games: {server.megabytes():.1f} MB")


if __name__ == "__main__":
    parts = sys.argv[1:] or ["gym", "serve", "memory"]
    if "gym" in parts:
        time_environments()
    served = Server()
    if "serve" in parts:
        time_round_trips(served)
    if "memory" in parts:
        watch_memory(served)
    served.process.communicate()
