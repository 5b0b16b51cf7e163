"""The game and the Monitor as real processes, in a pseudo-terminal."""

import os
import select
import signal
import time

import pytest

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminal of this kind")

PLAY = "play yard --bare --content yard.yaml"
SCREENS = [pytest.param(PLAY, id="game"), pytest.param("monitor old.jsonl", id="monitor")]
LEAVE_SCREEN = b"\x1b[?1049l"
COLOUR = b"38;2;"


class Terminal:
    def __init__(self, spawn):
        self._spawn = spawn
        self.ours, self.theirs = os.openpty()
        termios.tcsetwinsize(self.theirs, (30, 100))
        self.shown = b""

    def start(self, line, **env):
        """Standard error is a pipe, as after `2>log`."""
        env = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": "", **env}
        self.process = self._spawn(line, env=env, stdin=self.theirs, stdout=self.theirs)

    def read_until(self, condition):
        deadline = time.monotonic() + 60
        while select.select([self.ours], [], [], 0.02)[0] or not condition():
            assert time.monotonic() < deadline, self.shown
            if select.select([self.ours], [], [], 0)[0]:
                self.shown += os.read(self.ours, 65536)

    def wait_for(self, text):
        self.read_until(lambda: text.encode() in self.shown or self.process.poll() is not None)
        assert text.encode() in self.shown

    def finish(self):
        """The exit status, and standard error."""
        self.read_until(lambda: self.process.poll() is not None)
        return self.process.returncode, self.process.stderr.read().decode()

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.theirs)[3] & termios.ECHO)


@pytest.fixture
def terminal(spawn, cli):
    assert cli(f"{PLAY} --plain --journal old.jsonl", typed="end\n").status == 0
    terminal = Terminal(spawn)
    yield terminal
    os.close(terminal.ours)
    os.close(terminal.theirs)


@pytest.mark.parametrize("line", SCREENS)
def test_it_draws_on_stdout_and_sigterm_puts_the_terminal_back(terminal, line):
    terminal.start(line)
    terminal.wait_for("The Yard")
    assert COLOUR in terminal.shown, "an empty NO_COLOR is the same as none"
    assert not terminal.echoes
    terminal.process.send_signal(signal.SIGTERM)
    assert terminal.finish() == (0, "")
    assert terminal.echoes
    assert LEAVE_SCREEN in terminal.shown


@pytest.mark.parametrize("line", SCREENS)
def test_a_byte_that_is_not_utf8_costs_no_key(terminal, line):
    terminal.start(line, NO_COLOR="1")
    terminal.wait_for("The Yard")
    os.write(terminal.ours, b"\xff\xe9\x03")
    assert terminal.finish() == (0, "")
    assert COLOUR not in terminal.shown


@pytest.mark.parametrize("line", SCREENS)
def test_a_fault_in_the_input_thread_is_a_crash_like_any_other(terminal, line, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from textual.drivers.linux_driver import LinuxDriver\n"
        "LinuxDriver.run_input_thread = lambda _: 1 / 0\n",
        encoding="utf-8",
    )
    terminal.start(line, PYTHONPATH=str(tmp_path))
    status, err = terminal.finish()
    assert status == 1
    assert "ZeroDivisionError" in err
    assert "Traceback" not in err
    assert ("--resume" in err) == (line == PLAY)
    assert terminal.echoes


@pytest.mark.parametrize("line", [*SCREENS, "", "duel -graphics"])
def test_a_dumb_terminal_gets_advice_and_no_escapes(terminal, line):
    terminal.start(line, TERM="dumb")
    status, err = terminal.finish()
    assert status == 1
    assert "needs a terminal that can move its cursor, and TERM is dumb" in err
    assert terminal.shown == b""
