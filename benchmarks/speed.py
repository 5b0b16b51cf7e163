"""Time the reference fight here and on minispire, side by side, and print the speed figures.

uv run --group bench python benchmarks/speed.py
"""

import json
import os
import subprocess
import sys
import time
from statistics import median

from workloads import OF_THE_ENGINE, REFERENCE

ROUNDS = 15


def rates(*names: str) -> dict[str, float]:
    """Units a second of CPU time. The workloads take turns, so that they meet the same noise."""
    works = {name: OF_THE_ENGINE[name]() for name in names}
    seen: dict[str, list[float]] = {name: [] for name in names}
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            units = work(300)
            seen[name].append(units / (time.process_time() - start))
    return {name: median(values) for name, values in seen.items()}


def sim(battles: int, jobs: int = 1) -> tuple[float, float]:
    """The actions a second and the peak megabytes of one `gcs sim`."""
    content = ["--bare", "--content", str(REFERENCE)]
    options = ["--bot", "random", "-n", str(battles), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-P", "-m", "gcs", "sim", "reference_fight", *content, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return report["actions_per_s"], usage.ru_maxrss / 1024


def main() -> None:
    # First, because a child's peak memory is never less than this process's as it forks.
    (_, small), (alone, large), (paired, _) = sim(2_000), sim(20_000), sim(20_000, jobs=2)
    rate = rates(*OF_THE_ENGINE)
    ours = rate["reference"]
    print(f"reference fight          {ours:>9,.0f} actions/s")
    print(f"minispire, raw           {rate['minispire']:>9,.0f} actions/s")
    print(f"ratio                    {ours / rate['minispire']:>9.2f}")
    print(f"a fork, in actions       {ours / rate['fork']:>9.2f}")
    print(f"with 10x the content     {rate['reference-more-content'] / ours:>9.2f} of the speed")
    for name in OF_THE_ENGINE:
        if name.startswith("crowd"):
            print(f"{name:<25}{1e6 / rate[name]:>9.1f} µs an action")
    print(f"memory at 10x -n         {large / small:>9.2f} ({small:.0f} MB, then {large:.0f} MB)")
    print(f"2 jobs against 1         {paired / alone:>9.2f}")


if __name__ == "__main__":
    main()
