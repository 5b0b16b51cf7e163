"""How the journal scales. Exits 1 if a target is missed.

    python benchmarks/journal.py

Times are CPU time. The short and the long journal are measured in turns, so that whatever else
the machine is doing weighs on both alike.
"""

import random
import sys
import tempfile
from itertools import islice
from pathlib import Path
from statistics import median
from time import process_time

import gcs
from gcs import journal
from gcs.journal import Session

SHORT, LONG, RUN = 100, 10_000, 1_000
ROUNDS, BATCH = 15, 6

ENDLESS = """
encounters:
  endless:
    player: {hp: 100000000, deck: {jab: 6, brace: 4}}
    enemies: [{hp: 100000000, moves: {bite: [{attack: 6}], curl: [{armor: 5}]}}]
cards:
  jab: {cost: 1, target: enemy, do: [{attack: 6}]}
  brace: {cost: 1, do: [{armor: 5}]}
"""


def play(session, count, chance):
    """As the random bot plays: a card while there is one, and then the end of the turn."""
    for _ in range(count):
        actions = session.run.legal_actions()
        plays = [action for action in actions if isinstance(action, gcs.Play)]
        session.send(chance.choice(plays or actions))


def timed(action, *arguments):
    start = process_time()
    action(*arguments)
    return process_time() - start


def look_at(opened, indexes):
    """What the Monitor reads for one step of its timeline."""
    records = opened.records
    for index in indexes:
        scene = records[index].snapshot
        list(islice(journal.phase_history(records, index), 20))
        list(islice(journal.rounds(records, index), 5))
        list(journal.live_traits(opened.catalogue, scene))
        for unit in scene.units:
            journal.last_walk(records, index, unit.uid)


def follow(opened):
    look_at(opened, [opened.refresh() - 1])


def scaling(folder):
    content, chance = gcs.loads(ENDLESS, bare=True), random.Random(1)
    sessions, sizes, opening = {}, {}, {}
    for count in (SHORT, LONG):
        session = Session.journalled(gcs.Run(content, "endless", 1), folder / str(count))
        play(session, count, chance)
        sessions[count], sizes[count] = session, session.path.stat().st_size
        opening[count] = min(timed(journal.open_journal, session.path) for _ in range(3))

    stepping, sending, following = ({SHORT: [], LONG: []} for _ in range(3))
    followers = {count: journal.open_journal(one.path) for count, one in sessions.items()}
    for _ in range(ROUNDS):
        for count, session in sessions.items():
            opened = journal.open_journal(session.path)
            look_at(opened, [count])
            stepping[count].append(timed(look_at, opened, range(count - 1, count - 61, -1)) / 60)
            sent = followed = 0
            for _ in range(BATCH):
                sent += timed(play, session, 1, chance)
                followed += timed(follow, followers[count])
            sending[count].append(sent / BATCH)
            following[count].append(followed / BATCH)

    met = True
    print(f"{'':28}{SHORT:>10,}{LONG:>10,}  ratio")
    for name, times in {
        "step the timeline (ms)": stepping,
        "send a command (ms)": sending,
        "follow a new command (ms)": following,
    }.items():
        met &= row(name, median(times[SHORT]) * 1e3, median(times[LONG]) * 1e3) <= 2
    growth = row("file (MB)", sizes[SHORT] / 1e6, sizes[LONG] / 1e6)
    met &= row("open (ms)", opening[SHORT] * 1e3, opening[LONG] * 1e3) <= growth
    for session in sessions.values():
        session.close()
    resuming = [timed(lambda path: Session.resume(path).close(), s.path) for s in sessions.values()]
    row("resume (ms)", resuming[0] * 1e3, resuming[1] * 1e3)
    return met


def row(name, short, long):
    print(f"{name:28}{short:10.2f}{long:10.2f}{long / short:7.2f}")
    return long / short


def whole_run(folder):
    """Bundled encounters in a row, with a late run's deck and a hero who lasts."""
    bundled, chance = gcs.load(), random.Random(1)
    cards = chance.sample(list(bundled.library.cards), 30)
    route = list(bundled.library.encounters) * 5
    chance.shuffle(route)
    player = f"{{hp: 1000000, deck: {cards}, relics: {list(bundled.relics)[:6]}}}"
    content = gcs.loads(f"campaigns: {{long: {{player: {player}, encounters: {route}}}}}")
    with Session.journalled(gcs.Run(content, "long", 1), folder / "run") as session:
        header = session.path.stat().st_size
        spent = timed(play, session, RUN, chance)
    size = session.path.stat().st_size
    print(
        f"\n{RUN:,} commands over {session.run.floor} bundled encounters, from a deck of 30: "
        f"{size / 1e6:.1f} MB (header {header / 1e6:.2f}), {spent / RUN * 1e3:.1f} ms a command"
    )
    return size < 10e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        results = [scaling(Path(name)), whole_run(Path(name))]
    sys.exit(not all(results))
