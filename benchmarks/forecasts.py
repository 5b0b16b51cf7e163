"""Looks for lies and leaks in the forecasts of generated content. See docs/rules.md.

python benchmarks/forecasts.py --rounds 1000000 --jobs 2
"""

import argparse
import json
import sys
import time
from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from forecast_oracle import audit

import gcs

BATTLES_EACH = 150
SECONDS_EACH = 0.2
SECONDS_A_ROUND = 0.004
"""Each content earns more time as it plays rounds, or endless chains would take nearly all."""


def check(seed, saved, save):
    """The counts and the first fault of each battle, for one seed's content."""
    if saved:
        try:
            content = gcs.loads((saved / f"{seed}.json").read_text(), bare=True)
        except gcs.ContentError:
            return Counter(too_new=1), []
    else:
        from generated_content import valid_document

        document, content = valid_document(seed)
        if save:
            (save / f"{seed}.json").write_text(json.dumps(document, indent=1))
    counts, faults = Counter(contents=1), []
    deadline = time.process_time() + SECONDS_EACH
    for battle in range(BATTLES_EACH):
        if time.process_time() > deadline + SECONDS_A_ROUND * counts["rounds"]:
            break
        try:
            fault = next(audit(content, battle, counts), None)
        except Exception as error:
            fault = f"error: {error!r}"
        if fault:
            counts[fault.partition(":")[0]] += 1
            faults.append(f"content {seed}, battle {battle}: {fault}")
    return counts, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the first content seed")
    parser.add_argument("--save", type=Path, help="write each content to this folder")
    parser.add_argument("--saved", type=Path, help="read it from there, as an older gcs must")
    options = parser.parse_args()
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    last = options.saved and max(int(path.stem) for path in options.saved.glob("*.json"))
    seeds = range(options.first, last + 1) if options.saved else count(options.first)
    total = Counter(lie=0, leak=0, error=0)
    with Pool(options.jobs) as pool:
        # In batches, since a pool would read all of an endless iterator.
        seeds = iter(seeds)
        while total["rounds"] < options.rounds:
            if not (batch := [seed for _, seed in zip(range(50), seeds, strict=False)]):
                break
            work = partial(check, saved=options.saved, save=options.save)
            for counts, faults in pool.imap_unordered(work, batch):
                total.update(counts)
                print(*faults[:1], end="\n" * bool(faults), flush=True)
            print(", ".join(f"{name} {n:,}" for name, n in total.items()), flush=True)
    return bool(total["lie"] or total["leak"] or total["error"])


if __name__ == "__main__":
    sys.exit(main())
