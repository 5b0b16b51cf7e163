"""Time both builds beside minispire and the first release. See docs/performance.md.

python dev.py build
uv run --group bench python benchmarks/ratios.py [WORKLOAD...]

Each contestant is a process of its own, and they take turns, so that all meet the same noise.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "4e69127"
SIZES = {
    # For each workload: its rounds, and the size of one.
    "reference": (45, 600),
    "reference-own-loop": (15, 600),
    "forecast": (15, 600),
    "forecast-bundled": (45, 300),
    "listener": (15, 100),
    "greedy": (20, 20),
    "search": (24, 1),
}


def serve() -> None:
    """Answers each line, `WORKLOAD SIZE`, with the CPU seconds that one unit took."""
    from workloads import WORKLOADS

    works = {}
    for line in sys.stdin:
        name, size = line.split()
        if name not in works:
            works[name] = WORKLOADS[name]()
        start = time.process_time()
        units = works[name](int(size))
        print((time.process_time() - start) / units, flush=True)


class Contestant:
    def __init__(self, package_folder: Path, content: Path) -> None:
        variables = {
            **os.environ,
            "PYTHONPATH": str(package_folder),
            "GCS_RUN_CONTENT": str(content),
        }
        self.process = subprocess.Popen(
            [sys.executable, __file__, "-"],
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def time(self, name: str, size: int) -> float:
        print(name, size, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())


def compare(name: str, contestants: dict[str, Contestant]) -> None:
    rounds, size = SIZES[name]
    entries = {label: (one, name) for label, one in contestants.items()}
    yardstick = FIRST_RELEASE
    if name.startswith("reference"):
        yardstick, entries["minispire"] = "minispire", (contestants["pure"], "minispire")
    if name in ("greedy", "search"):
        del entries["pure"]  # It would double the time, and has no target.
    seen: dict[str, list[float]] = {label: [] for label in entries}
    for _ in range(rounds):
        for label, (contestant, workload) in entries.items():
            seen[label].append(contestant.time(workload, size))
    # Runs differ in length, and the first pays for the bots' trials, so they are summed.
    middle = (lambda all: sum(all) / rounds) if name in ("greedy", "search") else median
    cost = {label: middle(times) for label, times in seen.items()}
    print(f"{name}, in µs, and against {yardstick}")
    for label, seconds in cost.items():
        print(f"  {label:<12}{seconds * 1e6:>14,.1f}{cost[yardstick] / seconds:>8.2f}", flush=True)


def main() -> None:
    sys.path.insert(0, str(ROOT))
    import dev

    with tempfile.TemporaryDirectory() as name:
        old = Path(name)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=old, check=True)
        folders = {FIRST_RELEASE: old, "pure": ROOT, "compiled": dev.compiled_build()}
        contestants = {label: Contestant(folder, old) for label, folder in folders.items()}
        for workload in sys.argv[1:] or SIZES:
            compare(workload, contestants)
        for contestant in contestants.values():
            contestant.process.communicate()


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["-"] else main()
