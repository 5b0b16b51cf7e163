"""Plays fixed seeds on both builds. Their journals must be the same, and open in the other.

python .ci/compare_builds.py [VERSION]      the compiled one is for that Python of run_tests.py
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import dev  # noqa: E402

EXAMPLES = ("belfry", "knucklebones", "tideline")
GAMES = [
    "long_harvest --bot greedy --seed 1",
    "long_harvest --bot greedy --seed 2 --hero lamplighter",
    "long_harvest --bot random --seed 3",
    "short_harvest --bot search --seed 4",
    "--rules standard --bot greedy --seed 5",
    *(f"--bare --content examples/{game} --bot greedy --seed 6" for game in EXAMPLES),
]


def main(version=""):
    environment = dev.TOOLS / f"venv-{version}" if version else dev.ENVIRONMENT
    builds = {
        "pure Python": (dev.ENVIRONMENT, os.environ),
        "compiled": (environment, dev.using(dev.compiled_build(environment))),
    }

    def gcs(build, *arguments, typed=""):
        folder, variables = builds[build]
        command = [dev.find("gcs", folder / dev.SCRIPTS), *arguments]
        done = subprocess.run(
            command, env=variables, cwd=ROOT, input=typed, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            sys.exit(f"On the {build} build, {arguments} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    for build in builds:
        if f"{build} build" not in gcs(build, "--version"):
            sys.exit(f"What should be the {build} build is not.")
    with tempfile.TemporaryDirectory() as folder:
        for number, game in enumerate(GAMES):
            journals = {build: Path(folder, f"{number} {build}.jsonl") for build in builds}
            for build, journal in journals.items():
                gcs(build, "sim", *game.split(), "-n", "1", "--jobs", "1", "--journal", journal)
            pure, compiled = map(records, journals.values())
            if pure != compiled:
                sys.exit(f"The builds play `gcs sim {game}` differently.")
            print(f"{game}: {len(pure)} records, the same in both")
        for writer, reader in (list(builds), list(builds)[::-1]):
            saved = Path(folder, f"saved by {writer}.jsonl")
            gcs(writer, "play", "threshing_field", "--plain", "--journal", saved, typed="end\n")
            if "Turn 3" not in gcs(reader, "play", "--plain", "--resume", saved, typed="end\n"):
                sys.exit(f"A save from the {writer} build does not go on in the other.")
            gcs(writer, "replay", "--verify", saved)


def records(journal):
    """All but the header, which has the time and the paths of the content."""
    return [json.loads(line) for line in journal.read_bytes().splitlines()[1:]]


if __name__ == "__main__":
    main(*sys.argv[1:])
