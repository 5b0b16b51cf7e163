"""Count the machine instructions of the speed workloads, which do not swing as timings do.

python benchmarks/instructions.py [WORKLOAD...]        needs valgrind
"""

import os
import re
import subprocess
import sys
import tempfile

from workloads import OF_THE_ENGINE, WORKLOADS


def run_counted(name: str) -> None:
    """Inside callgrind: warm up, then count only the work."""
    work = WORKLOADS[name]()
    work(30)
    switch = ["callgrind_control", "-i"]
    subprocess.run([*switch, "on", str(os.getpid())], capture_output=True, check=True)
    units = work(200)
    subprocess.run([*switch, "off", str(os.getpid())], capture_output=True, check=True)
    print(units)


def count(name: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", "--instr-atstart=no"]
        done = subprocess.run(
            [*callgrind, f"--callgrind-out-file={folder}/out", sys.executable, __file__, "-", name],
            env={**os.environ, "PYTHONHASHSEED": "0"},
            capture_output=True,
            text=True,
            check=True,
        )
    total = re.search(r"Collected : (\d+)", done.stderr)
    assert total is not None, done.stderr
    return int(total[1]) / int(done.stdout)


if __name__ == "__main__":
    if sys.argv[1:2] == ["-"]:
        run_counted(sys.argv[2])
    else:
        for workload in sys.argv[1:] or OF_THE_ENGINE:
            print(f"{workload:<24}{count(workload):>12,.0f} instructions each", flush=True)
