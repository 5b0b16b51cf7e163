import os

import pytest

# Many tests start a process, and each would otherwise compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def gcs_home(tmp_path_factory, monkeypatch):
    """Each test, and each process that it starts, has a data folder of its own."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GCS_HOME", str(home))
    return home
