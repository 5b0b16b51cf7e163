from pathlib import Path

import pytest

import gcs
from gcs.lab.scenarios import run_scenario

CONTENT = gcs.load(Path(__file__).with_name("scenarios"), bare=True)


@pytest.mark.parametrize("name", CONTENT.scenarios)
def test_scenario(name):
    assert [str(failure) for failure in run_scenario(CONTENT, CONTENT.scenarios[name])] == []
