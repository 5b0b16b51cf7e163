"""What is saved reaches the drive: the file's bytes, and its name in its folder."""

import os
import sys

import pytest

import gcs
from gcs.duel.collection import Collection
from gcs.journal import Session
from gcs.tui.settings import Settings

fcntl = pytest.importorskip("fcntl")
FULL_SYNC = 51
CONTENT = "encounters: {e: {player: {hp: 5}, enemies: [{hp: 5, moves: {m: [attack: 1]}}]}}"


def write_journal(path):
    (mod := path.parents[1] / "mod.yaml").write_text(CONTENT)
    Session.journalled(gcs.Run(gcs.load(mod, bare=True), "e"), path).close()


@pytest.mark.parametrize("system", ["linux", "macOS", "macOS on a network drive"])
@pytest.mark.parametrize(
    "write",
    [
        write_journal,
        lambda path: Collection(path).change({"oar": 1}),
        lambda path: Settings(path=path).change("tips", "off"),
    ],
)
def test_the_file_and_its_new_folders_are_synced(tmp_path, monkeypatch, write, system):
    synced = {"fsync": set(), FULL_SYNC: set()}

    def note(descriptor, how="fsync"):
        if how == FULL_SYNC and "network" in system:
            raise OSError("not supported")
        synced[how].add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(os, "fsync", note)
    monkeypatch.setattr(fcntl, "fcntl", note)
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", FULL_SYNC, raising=False)
    monkeypatch.setattr(sys, "platform", "linux" if system == "linux" else "darwin")
    write(path := tmp_path / "new" / "file")
    wanted = {one.stat().st_ino for one in (path, path.parent, tmp_path)}
    assert synced[FULL_SYNC if system == "macOS" else "fsync"] == wanted


def test_settings_that_are_a_link_stay_a_link(tmp_path):
    (link := tmp_path / "settings.json").symlink_to(real := tmp_path / "dotfiles.json")
    Settings(path=link).change("tips", "off")
    assert (link.is_symlink(), Settings.load(real).tips) == (True, "off")
