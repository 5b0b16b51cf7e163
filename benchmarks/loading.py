"""How loading grows with the content, and what it costs from a cold start.

python benchmarks/loading.py

Each figure is the best of several fresh processes, in CPU time. It fails if ten times the content
takes more than twelve times the time or the memory.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = ((500, 50), (5000, 500))
MOST_GROWTH = 12

CARD = """\
  card{n}:
    cost: {cost}
    tags: [attack]
    target: enemy
    values: {{power: {n}}}
    upgrade: {{values: {{power: {n}1}}}}
    do:
      - attack: power + self.status.fury * {n}
      - {{add_card: card{other}, if: target.hp < {n}}}
"""
GRAPH = """\
  graph{n}:
    interrupts: [{{if: self.hp < {n}, goto: rage, once: true}}]
    nodes:
      hit: {{do: [attack: {n}], next: decide}}
      decide: {{branch: [{{if: player.armor > {n}, goto: guard}}, goto: roll]}}
      roll: {{random: [{{goto: hit, weight: 3, max_repeats: 2}}, goto: guard]}}
      guard: {{do: [armor: 6]}}
      rage: {{do: [apply: fury], next: resume}}
"""

# Imports and the building of models are left out, as they would flatter the ratio.
GROWTH = """
import sys, time, tracemalloc, gcs
gcs.load(sys.argv[1], bare=True)
if sys.argv[3] == "memory":
    tracemalloc.start()
start = time.process_time()
content = gcs.load(sys.argv[2], bare=True)
assert not content.diagnostics
print(tracemalloc.get_traced_memory()[1] or time.process_time() - start)
"""
COLD_START = "import time, gcs; gcs.load(); print(time.process_time())"


def write(path: Path, cards: int, graphs: int) -> Path:
    parts = ["statuses:\n  fury: {kind: buff}\ncards:\n"]
    parts += [CARD.format(n=n, cost=n % 4, other=n * 7 % cards) for n in range(cards)]
    parts += ["flowgraphs:\n", *(GRAPH.format(n=n) for n in range(graphs))]
    path.write_text("".join(parts))
    return path


def best(runs: int, code: str, *arguments: object) -> float:
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return min(float(subprocess.check_output(command)) for _ in range(runs))


def main() -> int:
    print(f"Cold start with the bundled content: {best(5, COLD_START):.2f} s")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        warm_up = write(Path(folder, "warm_up.yaml"), 1, 1)
        for cards, graphs in SIZES:
            path = write(Path(folder, f"{cards}.yaml"), cards, graphs)
            seconds = best(3, GROWTH, warm_up, path, "time")
            memory = best(1, GROWTH, warm_up, path, "memory") / 1e6
            print(f"{cards:>5} cards, {graphs:>3} graphs: {seconds:5.2f} s, {memory:5.1f} MB")
            rows.append((seconds, memory))
    growth = [large / small for small, large in zip(*rows, strict=True)]
    print(
        f"Ten times the content: {growth[0]:.1f} times the time, {growth[1]:.1f} times the memory"
    )
    return int(max(growth) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
