"""`gcs new --game`, and what `gcs export web` does before it needs the network."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import gcs
from gcs.export import pins
from gcs.export.preview import preview_server

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("folder", "title", "command"),
    [
        ("saltline", "Saltline", "saltline"),
        ("7 Días: no", "7 Días: No", "7-dias-no"),
        pytest.param("json", "Json", "json", marks=pytest.mark.long),
        pytest.param("gcs", "Gcs", "gcs-game", marks=pytest.mark.long),
    ],
)
def test_a_new_game_is_named_after_its_folder_and_has_a_command(cli, folder, title, command):
    folder = folder.replace(":", "") if sys.platform == "win32" else folder
    assert cli("new", folder, "--game")[0] == 0
    assert cli("test", "--bare", folder)[0] == 0
    content = gcs.load(folder, bare=True)
    assert content.game.title.replace(":", "") == title.replace(":", "")
    assert not content.diagnostics
    project = tomllib.loads(Path(folder, "pyproject.toml").read_text("utf-8"))["project"]
    package, function = project["scripts"][command].split(":")
    script = f"import sys; sys.path.append({folder!r}); import {package}; {package}.{function}()"
    done = subprocess.run(
        [sys.executable, "-P", "-c", script, "--plain", "--seed", "1"],
        input="end\n",
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "guard" in done.stdout
    assert "Turn 2" in done.stdout


def test_a_new_game_overwrites_nothing(cli):
    Path("mine").mkdir()
    Path("mine/pyproject.toml").write_text("mine")
    status, _, said = cli("new", "mine", "--game")
    assert (status, "already exists" in said) == (1, True)
    assert [path.read_text() for path in Path("mine").iterdir()] == ["mine"]


@pytest.mark.parametrize("name", ["site/index.html", "site/gcs-export.txt", "site"])
def test_an_export_leaves_alone_what_it_did_not_write(cli, name):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("mine")
    status, _, said = cli("export web site")
    assert (status, "gcs export did not write it" in said) == (1, True)
    assert Path(name).read_text() == "mine"


def test_an_export_says_that_npm_is_missing(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, said = cli("export web site")
    assert (status, "npm is needed" in said, "install Node.js" in said) == (1, True, True)
    assert not Path("site").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
def test_an_export_passes_on_why_npm_failed(cli, monkeypatch, tmp_path):
    (npm := tmp_path / "npm").write_text("#!/bin/sh\necho no network\nexit 1\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, said = cli("export web site")
    assert (status, "cannot fetch pyodide@" in said, "no network" in said) == (1, True, True)


def test_the_preview_listens_on_loopback_only(tmp_path):
    with preview_server(tmp_path, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_page_has_the_versions_that_the_tests_run_on():
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    assert pins.PIP.items() <= {(one["name"], one["version"]) for one in locked}
