"""What the user is told when gcs, or a plugin, raises."""

import shlex
from pathlib import Path

import pytest

from gcs.base.shell import gcs_command
from gcs.journal import Session

PLAY = "play yard --plain --bare --content yard.yaml"

PLUGIN = """\
from pydantic import field_validator

from gcs.plugins import Step


class Slip(Step):
    verb = "my.slip"
    text = "slip"
    value: int

    def run(self, action):
        action.draw(1)
        action.heal(action.me, 1 / self.value)

    @field_validator("value")
    @classmethod
    def _known(cls, value):
        return [0, 1][value]
"""


@pytest.fixture
def slip(yard):
    def use(value):
        Path("slip.py").write_text(PLUGIN, encoding="utf-8")
        steps = f"{{attack: 6}}, {{my.slip: {value}}}"
        text = yard.read_text(encoding="utf-8").replace("{attack: 6}", steps)
        yard.write_text(text.replace("jab: 5", "jab: 9"), encoding="utf-8")

    return use


@pytest.mark.parametrize(
    ("line", "typed", "teller", "then"),
    [
        (PLAY, "end\n", "gcs.plain.game.PlainGame._narration", "Turn 2"),
        ("duel -testing", "Ann\nBo\nend\n", "gcs.plain.game.PlainGame._narration", "Bo: "),
    ],
)
def test_a_crash_says_how_to_continue(cli, monkeypatch, gcs_home, line, typed, teller, then):
    with monkeypatch.context() as patch:
        patch.setattr(teller, lambda *_: 1 / 0)
        status, _, err = cli(line, "--journal", "my game.jsonl", typed=typed)
    assert status == 1
    assert "ZeroDivisionError" in err
    assert "Traceback" not in err
    assert str(gcs_home / "crash.log") in err
    assert "Traceback" in (gcs_home / "crash.log").read_text(encoding="utf-8")
    advice = shlex.split(err.partition(f"Continue it with: {gcs_command()} ")[2])
    status, out, _ = cli("", *advice, *["--plain"] * (line == PLAY))
    assert status == 0
    assert then in out


def test_with_nowhere_to_write_a_crash_shows_its_details(cli, monkeypatch, yard):
    monkeypatch.setenv("GCS_HOME", str(yard / "home"))
    monkeypatch.setattr(Session, "send", lambda *_: 1 / 0)
    status, _, err = cli(PLAY, typed="end\n")
    assert status == 1
    assert "in obey" in err
    assert "is kept" not in err


@pytest.mark.parametrize(
    ("line", "also"),
    [
        (PLAY, gcs_command("play", "--resume")),
        ("test --bare yard.yaml", "0 passed, 1 failed"),
        ("sim yard --bare --content yard.yaml -n 1 --bot random --json", '"errors": 1'),
    ],
)
def test_a_plugin_that_raises_is_named_with_its_line(cli, slip, line, also):
    slip(0)
    status, out, err = cli(f"{line} --plugin slip.py", typed="play jab enemy1\n")
    assert status == 1
    assert "slip.py:13:1: " in out + err
    assert "the step 'my.slip' raised ZeroDivisionError" in out + err
    assert also in out + err
    assert "Traceback" not in out + err


def test_so_is_a_validator_that_raises(cli, slip):
    slip(5)
    status, out, _ = cli("check --bare yard.yaml --plugin slip.py")
    assert status == 1
    assert "slip.py:18:1: error: the step 'my.slip' raised IndexError" in out
    assert "yard.yaml:2:" in out


def test_a_preview_that_stops_inside_a_plugin_is_no_fault(cli, slip):
    slip(1)
    assert cli("sim yard --bare --content yard.yaml -n 2 --plugin slip.py").status == 0
    assert cli(f"{PLAY} --plugin slip.py", typed="play jab enemy1\n").status == 0


def test_a_plugin_that_exits_does_not_pass_for_success(cli):
    Path("gone.py").write_text("raise SystemExit(0)\n", encoding="utf-8")
    status, out, _ = cli("check --bare --plugin gone.py")
    assert status == 1
    assert "gone.py:1:1: error: the plugin failed as it was imported: SystemExit" in out
