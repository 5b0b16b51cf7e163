import io

import pytest

from gcs.cli import main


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
