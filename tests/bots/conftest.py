from pathlib import Path

import pytest

import gcs


@pytest.fixture(scope="session")
def lab():
    """The small encounters that the lab's tests also play."""
    return gcs.load(Path(__file__).parents[1] / "lab" / "lab_content.yaml", bare=True)
