"""Installs gcs in each way that a user can, and uses it outside the checkout.

python .ci/check_wheel.py VERSION

The pure wheel is built from the sdist. The compiled one is from `run_tests.py VERSION --compiled`.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import dev  # noqa: E402

PACKED_AS = {
    "gcs": "gcs",
    "monitor/gcs_monitor": "gcs_monitor",
    "catalog": "gcs/_data/catalog",
    "encounters": "gcs/_data/encounters",
    "flowgraphs": "gcs/_data/flowgraphs",
}

OPEN_THE_SCREENS = """
from pathlib import Path

from gcs.controller import Controller
from gcs.journal import Session, open_journal
from gcs.tui.app import GameApp
from gcs_monitor import MonitorApp

async def look(pilot):
    await pilot.pause()
    pilot.app.exit(pilot.app.export_screenshot())

journal = Path("run.jsonl")
for app in (MonitorApp(open_journal(journal)), GameApp(Controller(Session.resume(journal)))):
    screen = app.run(headless=True, auto_pilot=look)
    if app.fault:
        raise app.fault
    print(screen)
"""


EMBED = """
import pickle

import gymnasium

import gcs.gym

env = gymnasium.make("gcs/Run-v0", campaign="long_harvest")
env.reset(seed=1)
env.step(0)
run = pickle.loads(pickle.dumps(gcs.Run.restore(env.unwrapped.game.save())))
print("turn", run.observe().to_dict()["battle"]["turn"])
"""


def main(version):
    with tempfile.TemporaryDirectory(prefix="gcs wheel é ") as name:
        folder, uv = Path(name), dev.find_uv()

        def run(*command, says="", typed=""):
            variables = {"UV_SYSTEM_CERTS": "1", **os.environ, "PYTHONUTF8": "1"}
            variables |= {"GCS_HOME": str(folder / "home"), "PYTHONPATH": ""}
            done = subprocess.run(
                command,
                cwd=folder,
                env=variables,
                input=typed,
                capture_output=True,
                encoding="utf-8",
            )
            if done.returncode or says not in done.stdout:
                sys.exit(f"{command} should succeed and say '{says}':\n{done.stdout}{done.stderr}")

        run(uv, "build", "--python", sys.executable, "--out-dir", folder, ROOT)
        [wheel] = folder.glob("*.whl")
        check_files(wheel)
        programs = folder / "environment" / dev.SCRIPTS
        run(uv, "venv", "--python", sys.executable, programs.parent)
        run(uv, "pip", "install", "--python", programs.parent, wheel)

        gcs, python = dev.find("gcs", programs), dev.find("python", programs)
        run(python, "-m", "gcs", "--version", says="gcs ")
        run(gcs, "play", "threshing_field", "--plain", "--journal", "run.jsonl", says="Scarecrow")
        run(gcs, "play", "--plain", "--resume", "run.jsonl", typed="end\n", says="Turn 2")
        run(gcs, "new", "my mod")
        run(gcs, "test", "my mod", says="1 passed, 0 failed")
        run(gcs, "new", "saltline", "--game")
        run(uv, "pip", "install", "--python", programs.parent, "./saltline")
        run(dev.find("saltline", programs), "--plain", says="The Shallows")
        run(python, "-c", OPEN_THE_SCREENS, says="Monitor")
        client = ROOT / "examples" / "node_client" / "play.mjs"
        run("node", client, "short_harvest", "--", gcs, "serve", says="saved and restored")
        run(uv, "pip", "install", "--python", programs.parent, f"gcs[gym] @ {wheel.as_uri()}")
        run(python, "-c", EMBED, says="turn 2")

        tested = dev.TOOLS / f"venv-{version}"
        [compiled] = dev.compiled_build(tested).glob("*.whl")
        for kind, source, python in (
            ("compiled", compiled, dev.find("python", tested / dev.SCRIPTS)),
            ("pure", f"git+{ROOT.as_uri()}", sys.executable),
        ):
            run(uv, "venv", "--python", python, kind)
            run(uv, "pip", "install", "--python", folder / kind, source)
            gcs = dev.find("gcs", folder / kind / dev.SCRIPTS)
            run(gcs, "--version", says=kind)
            run(gcs, "play", "threshing_field", "--plain", typed="end\n", says="Turn 2")
    print("The pure wheel, the compiled wheel and a git URL each install and play")


def check_files(wheel):
    """The wheel holds every file of the packages and the content, and no others."""
    wanted = {
        f"{packed}/{file.relative_to(ROOT / source).as_posix()}"
        for source, packed in PACKED_AS.items()
        for file in (ROOT / source).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    if held != wanted:
        sys.exit(f"The wheel lacks {sorted(wanted - held)}, and has extra {sorted(held - wanted)}")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
