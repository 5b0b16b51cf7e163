"""The bundled content's cache may save time, and may never change what is loaded."""

import shutil
import subprocess
import sys

import pytest

import gcs
from gcs.content import bundled
from gcs.loading import cache


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """Bundled content that a test can edit, with a cache of its own."""
    folders = [shutil.copytree(one, tmp_path / one.name) for one in bundled.folders()]
    monkeypatch.setattr(bundled, "folders", lambda: folders)
    monkeypatch.setattr(cache, "FILE", tmp_path / "cache")
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    monkeypatch.setattr(cache, "_IN_USE", Forgetful())
    return tmp_path


class Forgetful(dict):
    """With this, each load is as the first of a new process."""

    def __setitem__(self, key, value):
        pass


def test_content_that_is_in_use_is_shared_until_a_file_changes(copy, monkeypatch):
    monkeypatch.setattr(cache, "_IN_USE", {})
    first = gcs.load()
    assert gcs.load() is first
    (copy / "catalog" / "more.yaml").write_text("cards: {extra: {cost: 1}}")
    assert "extra" in gcs.load().cards


def opening(content):
    run = gcs.Run(content, "long_harvest", 3)
    run.start()
    return run.observe()


def test_a_second_load_reads_no_yaml_and_plays_the_same(copy, monkeypatch):
    first = opening(gcs.load())
    monkeypatch.delattr(cache, "read_layer")
    assert opening(gcs.load()) == first


@pytest.mark.parametrize(
    "layer",
    [
        "cards: {swathe: {cost: 0, target: enemy, do: [attack: 9]}}",
        "{resources: {floor_wax: {}}, cards: {buff: {cost: 0, do: [floor_wax: 1]}}}",
    ],
)
def test_a_layer_over_the_cache_is_as_it_is_over_the_files(copy, monkeypatch, layer):
    from_files = gcs.loads(layer)
    plain = opening(gcs.load())
    monkeypatch.delattr("gcs.loading.read_layer")
    from_cache = gcs.loads(layer)
    assert from_cache.diagnostics == from_files.diagnostics
    assert opening(from_cache) == opening(from_files)
    assert opening(gcs.load()) == plain


def test_a_new_or_edited_or_deleted_file_is_seen(copy):
    gcs.load()
    file = copy / "catalog" / "more.yaml"
    for cost in (1, 22):
        file.write_text(f"cards: {{extra: {{cost: {cost}}}}}")
        assert gcs.load().cards["extra"].cost == cost
    file.unlink()
    assert "extra" not in gcs.load().cards


@pytest.mark.parametrize("kept", [0, 0.5, 0.99])
def test_a_cache_that_is_cut_short_is_written_again(copy, kept):
    first, whole = opening(gcs.load()), cache.FILE.read_bytes()
    cache.FILE.write_bytes(whole[: int(len(whole) * kept)])
    assert opening(gcs.load()) == first
    assert cache.FILE.stat().st_size == len(whole)


def test_nothing_is_written_where_python_writes_no_bytecode(copy, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    gcs.load()
    assert not cache.FILE.exists()


def test_a_game_from_the_cache_does_not_wait_for_pydantic(tmp_path):
    code = (
        "import sys; sys.dont_write_bytecode = False\n"
        "import pathlib, gcs.cli.app, gcs.controller, gcs.loading.cache, gcs.tui.screens.battle\n"
        "gcs.loading.cache.FILE = pathlib.Path(sys.argv[1])\n"
        "gcs.cli.app.typer.main.get_command(gcs.cli.app.build_app('play'))\n"
        "gcs.Run(gcs.load(), 'threshing_field').start(); print('pydantic' in sys.modules)"
    )
    command = [sys.executable, "-c", code, tmp_path / "cache"]
    said = [subprocess.check_output(command, text=True).strip() for _ in range(2)]
    assert said == ["True", "False"]
