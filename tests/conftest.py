import gc
import io
import os
from itertools import count

import pytest

from gcs.cli import main

# Many tests start a process, and each would otherwise compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# These change what gcs prints, and whether it draws a screen.
for variable in ("TERM", "ZSH", "PSModulePath"):
    os.environ.pop(variable, None)
HOMES = count()
"""pytest would number each folder by listing all the others."""


def pytest_collection_finish():
    """What the test modules have loaded lives on, so the collector need not go through it."""
    gc.freeze()
    gc.set_threshold(1_000_000)


def pytest_runtest_setup():
    """Between tests most objects are dead, so collecting then goes through each only once."""
    if gc.get_count()[0] > 200_000:
        gc.collect(0 if gc.get_count()[1] < 100 else 2)


@pytest.fixture(autouse=True)
def gcs_home(tmp_path_factory, monkeypatch):
    """Each test, and each process that it starts, has a data folder of its own."""
    home = tmp_path_factory.mktemp(f"home{next(HOMES)}", numbered=False)
    monkeypatch.setenv("GCS_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_simulation_is_long(monkeypatch):
    """A long one mentions the compiled build, so a slow machine would change what is printed."""
    monkeypatch.setattr("gcs.cli.lab_options.LONG_SECONDS", float("inf"))


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr("sys.stdin", io.StringIO())
        with pytest.raises(SystemExit) as exit:
            main([str(word) for word in words])
        return exit.value.code, "".join(capsys.readouterr())

    return run
