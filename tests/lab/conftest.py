from pathlib import Path

import pytest

import gcs
from gcs.cli import main

CONTENT = Path(__file__).with_name("lab_content.yaml")


@pytest.fixture(scope="session")
def lab_path():
    return CONTENT


@pytest.fixture(scope="session")
def lab():
    return gcs.load(CONTENT, bare=True)


@pytest.fixture
def sim(capsys):
    """Runs `gcs sim` on the lab's content, and gives its status, output and errors."""

    def run(*words):
        with pytest.raises(SystemExit) as exit:
            main(["sim", "--bare", "--content", str(CONTENT), *map(str, words)])
        return exit.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def untimed():
    return lambda report: {key: value for key, value in report.items() if key not in TIMINGS}


TIMINGS = ("seconds", "battles_per_s", "actions_per_s")
