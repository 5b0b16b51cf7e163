"""Which files a path stands for."""

import os

import pytest

from gcs.content import bundled, limits
from gcs.content.diagnostics import Report
from gcs.content.files import find_files
from gcs.content.reader import read_file

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def find(path):
    report = Report()
    names = [file.relative_to(path).as_posix() for file in find_files(path, report)]
    return names, report.diagnostics


def test_a_folder_gives_its_content_files_in_order(tmp_path):
    content = ["a/z.yml", "a.yaml", "B.YAML", "c.json", "d.yaml/e.yaml"]
    clutter = [".git/a.yaml", "._a.yaml", "a.yaml~", "a.yaml.bak", "#a.yaml#", "~$a.yaml", "a.md"]
    make(tmp_path, *reversed(content), *clutter)
    assert find(tmp_path) == (content, ())


def test_a_named_file_is_taken_whatever_it_is_called(tmp_path):
    make(tmp_path, ".cards.txt")
    assert find_files(tmp_path / ".cards.txt", Report()) == [tmp_path / ".cards.txt"]


def test_a_missing_path_suggests_the_nearest(tmp_path):
    make(tmp_path, "cards.yaml")
    names, (fault,) = find(tmp_path / "crads.yaml")
    assert (names, fault.fix) == ([], "did you mean 'cards.yaml'?")


def test_an_unreadable_folder_is_a_fault(tmp_path, monkeypatch):
    def refuse(_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(os, "listdir", refuse)
        _, (fault,) = find(tmp_path)
    assert "permission is denied" in fault.cause


@needs_links
def test_links_are_followed_once_and_loops_are_named(tmp_path):
    make(tmp_path, "a.yaml")
    (tmp_path / "again.yaml").symlink_to("a.yaml")
    (tmp_path / "loop").symlink_to(".")
    (tmp_path / "self.yaml").symlink_to("self.yaml")
    names, faults = find(tmp_path)
    assert names == ["a.yaml"]
    assert [(os.path.basename(fault.position.file), fault.severity) for fault in faults] == [
        ("loop", "warning"),
        ("self.yaml", "error"),
    ]


def test_a_file_over_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.yaml").open("wb") as file:
        file.truncate(limits.FILE_SIZE + 1)
    report = Report()
    assert read_file(tmp_path / "big.yaml", report) == []
    assert "file size limit" in report.diagnostics[0].cause


def test_bundled_folders_are_the_packed_ones_if_there_are_any(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "__file__", str(tmp_path / "gcs/content/bundled.py"))
    assert {folder.parent for folder in bundled.folders()} == {tmp_path}
    (tmp_path / "gcs/_data").mkdir(parents=True)
    assert {folder.parent for folder in bundled.folders()} == {tmp_path / "gcs/_data"}
