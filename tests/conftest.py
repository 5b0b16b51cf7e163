import pytest


@pytest.fixture(autouse=True)
def gcs_home(tmp_path_factory, monkeypatch):
    """Each test, and each process that it starts, has a data folder of its own."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GCS_HOME", str(home))
    return home
