"""Time the game in a pseudo-terminal, beside an empty Textual app. Linux only.

uv run python benchmarks/tui.py
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

STARTS, ROUNDS, FLOORS = 41, 60, 28
SIZES = ((80, 24), (140, 40))
QUIET = 0.12
"""Seconds without output, after which the screen is taken to be drawn."""

EMPTY = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

    def on_key(self, event):
        self.query_one(Static).update(event.key)

Empty().run()
"""

ORDINARY = """
encounters:
  ordinary: {player: {unit: reaper, hp: 900}, enemies: [{unit: scarecrow, hp: 900}]}
"""

CROWD = """
statuses:
  keen: {kind: buff, hooks: {attack_dealt: {add: stacks}}}
  exposed: {kind: debuff, hooks: {attack_taken: {multiply: 1.5}}}
  faint: {kind: debuff, hooks: {attack_dealt: {multiply: 0.75}}}
  spiny: {kind: buff, triggers: [{when: attacked, do: [armor: 1]}]}
  plated: {kind: buff, triggers: [{when: turn_end, do: [armor: stacks]}]}
  mending: {kind: buff, triggers: [{when: turn_start, do: [heal: stacks]}]}
  marked: {kind: debuff}
  gloom: {kind: neutral}
cards:
  cut: {cost: 1, tags: [attack], target: enemy, do: [attack: 6]}
  jab: {cost: 1, tags: [attack], target: enemy, do: [{attack: 3, times: 2}]}
  mow: {cost: 1, tags: [attack], do: [{attack: 4, to: foes}]}
  nick: {cost: 1, tags: [attack], target: enemy, do: [attack: 4, apply: marked]}
  brace: {cost: 1, tags: [skill], do: [armor: 5]}
units:
  laden:
    hp: 900
    statuses: &all
      {keen: 1, exposed: 2, faint: 3, spiny: 4, plated: 5, mending: 6, marked: 7, gloom: 8}
    moves: {nip: {do: [{attack: 3, times: 2}]}, bite: {do: [attack: 7]}}
encounters:
  crowd:
    enemies: [laden, laden, laden, laden, laden, laden]
    rules: {starting_hand: 10, draw_per_turn: 10}
campaigns:
  crowds:
    player: {hp: 90000, statuses: *all, deck: {cut: 6, jab: 6, mow: 6, nick: 6, brace: 6}}
    encounters: [ROUTE]
""".replace("ROUTE", ", ".join(["crowd"] * FLOORS))


def serve(floor: int) -> None:
    """Plays five turns on each floor before `floor`, into a journal, and then opens the game."""
    import gcs
    from gcs.controller import Controller
    from gcs.journal import Session
    from gcs.tui.launch import launch

    session = Session.journalled(gcs.Run(gcs.loads(CROWD, bare=True), "crowds"))
    while session.run.floor < floor:
        for _ in range(20):
            session.send(session.run.legal_actions()[0])
        session.cheat("win")
        session.send(gcs.TakeReward("skip"))
    launch(Controller(session))


class Terminal:
    def __init__(self, arguments: list[str], size: tuple[int, int], ready: bytes) -> None:
        self.port, far = pty.openpty()
        fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        began, seen = time.perf_counter(), b""
        self.child = subprocess.Popen(
            [sys.executable, *arguments], stdin=far, stdout=far, stderr=far
        )
        os.close(far)
        try:
            while ready not in seen:
                seen += os.read(self.port, 1 << 16)
        except OSError:
            sys.exit(f"{arguments} stopped before its first screen:\n{seen.decode()[-2000:]}")
        self.start = (self.cpu(), time.perf_counter() - began)

    def cpu(self) -> float:
        """Of all its threads. The clock's id is the one that `clock_getcpuclockid` gives."""
        return time.clock_gettime(~self.child.pid << 3 | 2)

    def drain(self) -> float:
        """When the last output came."""
        last = time.perf_counter()
        while select.select([self.port], [], [], QUIET)[0]:
            os.read(self.port, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key: str) -> tuple[float, float]:
        """CPU and wall seconds from the key to the end of what it draws."""
        spent, began = self.cpu(), time.perf_counter()
        os.write(self.port, key.encode())
        if not select.select([self.port], [], [], 30)[0]:
            raise TimeoutError(f"{key!r} drew nothing")
        drawn = self.drain()
        return self.cpu() - spent, drawn - began

    def close(self) -> None:
        self.child.kill()
        self.child.wait()
        os.close(self.port)


def report(title: str, samples: dict[str, list[tuple[float, float]]]) -> None:
    print(f"\n{title:<28}{'CPU ms':>8}{'ratio':>7}{'wall ms':>9}{'ratio':>7}")
    medians = {name: [*map(median, zip(*pairs, strict=True))] for name, pairs in samples.items()}
    base_cpu, base_wall = medians["empty app"]
    for name, (cpu, wall) in sorted(medians.items()):
        cpus, walls = f"{cpu * 1e3:8.1f}{cpu / base_cpu:7.2f}", f"{wall * 1e3:9.1f}"
        print(f"  {name:<26}{cpus}{walls}{wall / base_wall:7.2f}")


def first_screen() -> None:
    samples = defaultdict(list)
    for _ in range(STARTS):
        for name, arguments, ready in (
            ("empty app", ["-c", EMPTY], b"ready"),
            ("title screen", ["-m", "gcs"], b"New run"),
            ("gcs play threshing_field", ["-m", "gcs", "play", "threshing_field"], b"Turn 1"),
        ):
            terminal = Terminal(arguments, SIZES[0], ready)
            terminal.close()
            samples[name].append(terminal.start)
    report("First screen", samples)


def keys(size: tuple[int, int]) -> None:
    """The apps take turns, so that they meet the same noise."""
    samples = defaultdict(list)
    with ExitStack() as stack:
        empty = stack.enter_context(closing(Terminal(["-c", EMPTY], size, b"ready")))
        games = {
            floor: stack.enter_context(closing(Terminal([__file__, str(floor)], size, b"Turn 1")))
            for floor in (1, FLOORS)
        }
        (layer := Path(os.environ["GCS_HOME"], "ordinary.yaml")).write_text(ORDINARY)
        usual = ["-m", "gcs", "play", "ordinary", "--seed", "1", "--content", str(layer)]
        games[0] = stack.enter_context(closing(Terminal(usual, size, b"Turn 1")))
        for terminal in (empty, *games.values()):
            time.sleep(1)
            terminal.drain()
        for _ in range(ROUNDS):
            samples["empty app"] += [empty.press(key) for key in "ab"]
            for floor, game in games.items():
                for name, key in (("pick a card", "3"), ("play it", "\r"), ("end the turn", "e")):
                    where = f"floor {floor}" if floor else "ordinary"
                    samples[f"{name}, {where}"].append(game.press(key))
    report(f"Key to screen at {size[0]}×{size[1]}", samples)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text('{"speed": "off", "tips": "off"}')
        os.environ.update(GCS_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        # Both apps start as installed ones do, from compiled bytecode.
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(home, "bytecode"))
        for name in ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LINES"):
            os.environ.pop(name, None)
        first_screen()
        for size in SIZES:
            keys(size)


if __name__ == "__main__":
    serve(int(sys.argv[1])) if sys.argv[1:] else main()
