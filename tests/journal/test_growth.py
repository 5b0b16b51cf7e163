"""A battle's past, and what many units inherit, are kept once. benchmarks/growth.py times them."""

import pytest
from fingerprint import fingerprint
from small_game import play, rewrite

import gcs
from gcs.journal import JournalError, Session, live_traits, open_journal, scenario_text, verify

SUMMONER = """
cards: {c: {cost: 0, do: [armor: 1]}}
units:
  z:
    hp: [1, 2]
    required: false
    moves: {m: [lose_hp: 2]}
    triggers: [{when: turn_start, limit: 1, do: [armor: 1]}]
  ghost:
    unit: z
    moves: {m: [{delay: 20, do: [{damage: 7, to: player}]}, lose_hp: 2]}
encounters:
  e:
    player: {hp: 50, deck: [c]}
    enemies:
      - {hp: 9, moves: {m: [summon: z, {delay: 1, do: [armor: "roll(1, 3)"]}]}}
      - ghost
"""


@pytest.fixture(scope="module")
def long_battle(tmp_path_factory):
    run = gcs.Run(gcs.loads(SUMMONER, bare=True), "e", 1)
    with Session.journalled(run, tmp_path_factory.mktemp("growth") / "run.jsonl") as session:
        return play(session, *["end"] * 60)


def same(first, second):
    one, other = (fingerprint(session.run.battle) for session in (first, second))
    keys = ("units", "archived", "counters", "rng", "delayed")
    return all(one[key] == other[key] for key in keys)


def test_a_record_does_not_grow_with_the_dead(long_battle):
    sizes = list(map(len, long_battle.path.read_bytes().splitlines()))
    assert sum(sizes[-12:]) < 1.03 * sum(sizes[26:38])
    assert len(long_battle.records[-1].trail.plans) < 16
    assert verify(long_battle.path) == 61


def test_the_dead_can_all_still_be_read(long_battle):
    battle = long_battle.run.battle
    for units in (battle.units, battle.fork().units, battle.observe().battle.units):
        assert [unit.number for unit in units] == list(range(63))
        assert [unit.number for unit in units if unit.alive] == [0, 1, 62]


def test_a_dead_unit_is_kept_until_its_delayed_step_has_run(long_battle):
    def has_ghost(record):
        return any(unit.key == "ghost" for unit in record.snapshot.units)

    records = long_battle.records
    hit = next(one.index for one in records if one.snapshot.units[0].hp == 43)
    assert (has_ghost(records[hit]), has_ghost(records[-1])) == (True, False)


@pytest.mark.parametrize("index", [12, 13, 14, 40])
def test_a_resumed_battle_has_them_all(long_battle, index):
    with Session.fork(open_journal(long_battle.path), index) as fork:
        play(fork, *["end"] * 7)
    with Session.resume(fork.path) as resumed:
        assert same(resumed, fork)
        assert len(resumed.run.battle.units) == index + 10
        assert resumed.records[-1] == long_battle.records[index + 7]


def test_undo_takes_back_a_command_that_archived(long_battle):
    records = long_battle.records
    before = records[-1].trail.archive - 1
    with Session.fork(long_battle, before) as fork, Session.fork(long_battle, before) as untouched:
        assert play(fork, "play c").records[-1].trail.archive == before + 1
        fork.undo()
        assert same(fork, untouched)
        play(fork, "play c", "end")
    with Session.resume(fork.path) as resumed:
        assert same(resumed, fork)


def test_a_scenario_is_saved_from_a_long_battle(long_battle):
    assert "enemy22.hp" in scenario_text(long_battle, 20)


def test_a_living_unit_cannot_be_archived(long_battle, tmp_path):
    (path := tmp_path / "run.jsonl").write_bytes(long_battle.path.read_bytes())
    line = long_battle.records[-1].trail.archive + 1
    rewrite(path, line, lambda data: data["state"]["battle"]["archived"][0].pop("fate"))
    with pytest.raises(JournalError, match="archived unit is still in the battle"):
        Session.resume(path)


def heirs(count, changes="", trigger="{when: turn_start, do: [armor: 1]}"):
    triggers = ", ".join([trigger] * count)
    hooks = ", ".join(["{add: 1}"] * count)
    lines = [f"base: {{hp: 9, triggers: [{triggers}], hooks: {{armor_gained: [{hooks}]}}}}"]
    lines += [f"heir{number}: {{unit: base, {changes}}}" for number in range(count)]
    return f"""
units: {{{", ".join(lines)}}}
encounters: {{e: {{player: {{hp: 9}}, enemies: [base, heir1]}}}}
"""


@pytest.mark.parametrize("changes", ["", "hooks: {attack_taken: {add: 1}}", "text: Hard."])
def test_inherited_triggers_are_compiled_and_written_once(tmp_path, changes):
    content = gcs.loads(heirs(30, changes), bare=True)
    assert len(content.codes) == 30
    with Session.journalled(gcs.Run(content, "e"), tmp_path / "run.jsonl") as session:
        events = play(session, "end").records[-1].events
    assert [enemy.armor for enemy in session.run.battle.enemies] == [30 * 31] * 2
    fired = [one.owner.name for one in events if isinstance(one, gcs.events.TriggerFired)]
    assert fired == ["Base"] * 30 + ["Heir1"] * 30

    opened = open_journal(session.path)
    catalogue, own = opened.catalogue, "hooks" in changes
    assert sum(len(entry.traits) for entry in catalogue.units.values()) == 60 + 30 * own
    live = [one.owner for one in live_traits(catalogue, opened.records[-1].snapshot)]
    assert (live.count("Base"), live.count("Heir1")) == (60, 60 + own)
    text = catalogue.unit("heir1").text
    assert text == "Hard." if "text" in changes else len(text) >= len(catalogue.unit("base").text)


def test_an_inherited_trigger_is_resumed_where_it_waits(tmp_path):
    waiting = "{when: turn_start, limit: 1, do: [{delay: 2, do: [{damage: 1, to: player}]}]}"
    run = gcs.Run(gcs.loads(heirs(2, trigger=waiting), bare=True), "e")
    with Session.journalled(run, tmp_path / "run.jsonl") as session:
        play(session, "end")
    with Session.resume(session.path) as resumed:
        assert play(resumed, *["end"] * 4).run.battle.player.hp == 5


def test_faults_are_found_in_what_an_heir_adds():
    with pytest.raises(gcs.ContentError, match="unknown hook 'atack'"):
        gcs.loads(heirs(2, "hooks: {atack: {add: 1}}"), bare=True)


def test_long_inherited_moves_are_one_graph_and_a_save_with_two_still_resumes(
    tmp_path, monkeypatch
):
    moves = ", ".join(f"m{n}: [{{delay: 1, do: [{{damage: 1, to: player}}]}}]" for n in range(40))
    text = f"""
units: {{base: {{hp: 9, moves: {{{moves}}}}}, heir: {{unit: base}}}}
encounters: {{e: {{player: {{hp: 9}}, enemies: [heir]}}}}
"""
    assert list(gcs.loads(text, bare=True).flowgraphs) == ["units.base.moves"]
    with monkeypatch.context() as first_release:
        first_release.setattr("gcs.compiler.encounters._LONG_MOVES", 10**6)
        run = gcs.Run(gcs.loads(text, bare=True), "e")
    with Session.journalled(run, tmp_path / "run.jsonl") as session:
        play(session, "end")
    assert "units.heir.moves" in str(session.records[-1].state["battle"]["delayed"])
    with Session.resume(session.path) as resumed:
        for game in (session, resumed):
            play(game, "end", "end")
        assert resumed.run.battle.player.hp == session.run.battle.player.hp < 9
