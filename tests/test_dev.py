"""`dev.py` never uses a compiled build of anything but the present source."""

import importlib.util
import zipfile
from pathlib import Path

import pytest


@pytest.fixture
def dev(tmp_path, monkeypatch):
    """`dev.py` in a tiny checkout. In place of uv, a function packs the one source file."""
    spec = importlib.util.spec_from_file_location("dev", Path(__file__).parents[1] / "dev.py")
    dev = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(dev)
    names = ("README.md", "gcs/rules.py", "catalog/cards.yaml", "venv/pyvenv.cfg")
    for name in (*dev.BUILD_FILES, *names):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("first")
    dev.ROOT, dev.BUILDS, dev.find_uv = tmp_path, tmp_path / ".build", lambda: "uv"
    dev.built, dev.while_building = [], lambda: None

    def pack(command, *_):
        dev.while_building()
        *_, output, source = command
        output.mkdir()
        with zipfile.ZipFile(output / "gcs.whl", "w") as wheel:
            wheel.write(source / "gcs/rules.py", "rules.py")
        dev.built.append(source)

    dev.require = pack
    return dev


def built_rules(dev):
    return (dev.compiled_build(dev.ROOT / "venv") / "rules.py").read_text()


def test_the_same_source_is_built_once(dev):
    assert [built_rules(dev), built_rules(dev), len(dev.built)] == ["first", "first", 1]


@pytest.mark.parametrize(
    "name",
    ["gcs/rules.py", "gcs/new.py", "catalog/cards.yaml", "pyproject.toml", "venv/pyvenv.cfg"],
)
def test_any_edit_is_built_again(dev, name):
    built_rules(dev)
    (dev.ROOT / name).write_text("other")
    assert built_rules(dev) == (dev.ROOT / "gcs/rules.py").read_text()
    assert len(dev.built) == 2


def test_an_edit_during_a_build_does_not_get_into_it(dev):
    dev.while_building = lambda: (dev.ROOT / "gcs/rules.py").write_text("other")
    assert [built_rules(dev), built_rules(dev)] == ["first", "other"]
