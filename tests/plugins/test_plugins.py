import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from operator import attrgetter
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from pydantic import Field, field_validator

import gcs
from gcs.plugins import Amount, Cards, Status, Step, Units

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
PLUGIN = EXAMPLE / "scatter.py"


class Everything(Step):
    verb = "test.everything"
    text = "give {to} {value}, {position:times}"

    value: Status
    to: Units = "target"
    size: Amount = 2
    position: int = Field(1, gt=0)

    @field_validator("position")
    @classmethod
    def _lucky(cls, number):
        if number == 13:
            raise ValueError("that is unlucky")
        return number

    def run(self, action):
        for unit in self.to:
            action.apply(unit, self.value, self.position)
            action.damage(unit, self.size * unit.status[self.value])
            action.lose_hp(unit, action.roll(1, 20))
        action.heal(action.me, 1)
        action.armor(action.me, 2)
        action.draw(1)
        action.energy(3)


def load(step):
    text = f"""
    statuses: {{damp: {{kind: debuff}}}}
    cards: {{wet: {{cost: 0, target: enemy, do: [{step}]}}}}
    encounters:
      e:
        player: {{hp: 50, max_hp: 60, deck: {{wet: 9}}}}
        enemies: [{{hp: 50, moves: {{m: {step}}}}}]
    """
    return gcs.loads(text, bare=True, plugins=[Everything])


def test_a_step_runs_reads_and_is_forecast():
    battle = gcs.Battle(load("{test.everything: damp, position: 3, size: turn + 1}"), "e", seed=4)
    battle.start()
    card, enemy = battle.hand[0], battle.enemies[0]
    assert card.text.endswith("Damp, 3 times.")
    battle.try_play_card(card, enemy)
    assert 24 <= enemy.hp <= 43
    assert (battle.player.hp, battle.player.armor, battle.energy, len(battle.hand)) == (51, 2, 6, 5)
    loss = battle.forecast().hp_loss
    battle.end_player_turn()
    assert 51 - battle.player.hp == loss > 4


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{test.everything: dmap}", "unknown status 'dmap'"),
        ("{test.everything: damp, size: foes}", "a number is needed"),
        ("{test.everything: damp, szie: 1}", "no option 'szie'"),
        ("{test.everything: damp, position: 0}", "'position' must be above 0"),
        ("{test.everything: damp, position: far}", "'position' needs a whole number"),
        ("{test.everything: damp, position: 13}", "that is unlucky"),
    ],
)
def test_its_fields_are_checked_at_load(step, cause):
    with pytest.raises(gcs.ContentError) as caught:
        load(step)
    assert [fault.position.line for fault in caught.value.diagnostics] == [3, 7]
    assert all(cause in fault.cause for fault in caught.value.diagnostics)


def test_the_example_passes_with_its_plugin_and_only_then(cli):
    assert cli("test", EXAMPLE, "--plugin", PLUGIN) == (0, "2 passed, 0 failed\n")
    status, output = cli("check", EXAMPLE)
    assert status == 1
    assert "--plugin" in output


def test_a_module_in_the_working_folder_is_found_by_name(cli, monkeypatch):
    monkeypatch.chdir(EXAMPLE)
    output = cli("show", "flung_grit", "--content", ".", "--bare", "--plugin", "scatter")[1]
    assert "Divide 11 damage among all enemies." in output


def test_the_schema_has_the_step(cli):
    content = yaml.safe_load((EXAMPLE / "content.yaml").read_text())
    schema = json.loads(cli("schema", "--plugin", PLUGIN)[1])
    Draft7Validator(schema).validate(content)
    assert not Draft7Validator(json.loads(cli("schema")[1])).is_valid(content)
    rest = schema["definitions"]["step.scatter.share"]["properties"]["rest"]
    assert rest["description"] == "Who takes what does not divide."


def test_content_reaches_a_fresh_process():
    content = gcs.load(EXAMPLE, bare=True, plugins=[PLUGIN])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(attrgetter("diagnostics"), content).result() == ()


def test_a_journal_with_a_plugin_resumes_and_verifies(cli):
    plugin = ("--plugin", PLUGIN)
    assert cli("play", "--content", EXAMPLE, "--bare", "--plain", "--journal", "j", *plugin)[0] == 0
    assert cli("play", "--resume", "j", "--plain", *plugin)[0] == 0
    assert cli("replay", "j", "--verify", *plugin)[0] == 0
    assert cli("replay", "j", "--verify")[0] == 1


HEAD = "from gcs.plugins import *\nclass A(Step):\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "cannot be found"),
        ("\ndef", "p.py:2:4: error: the plugin failed as it was imported: SyntaxError"),
        ("\nimport no_such_module", "p.py:2:1: error: the plugin failed"),
        ("", "has no steps"),
        (HEAD + " verb = 'attack'", "p.py:2:1: error: the verb of a plugin's step has a dot"),
        (HEAD + " verb = 'a.b'", "no field 'value'"),
        (HEAD + " verb = 'a.b'\n value: int", "does nothing"),
        (HEAD + " verb = 'a.b'\n value: int\n run = lambda *_: 0\n text = '{n}'", "names 'n'"),
    ],
)
def test_a_faulty_plugin_is_explained(cli, source, message):
    if source is not None:
        Path("p.py").write_text(source)
    status, output = cli("check", "--bare", "--plugin", "p.py")
    assert status == 1
    assert message in output


def test_the_plugin_in_the_docs(cli):
    page = (EXAMPLE.parents[1] / "docs" / "authoring.md").read_text("utf-8")
    Path("leech.py").write_text(page.partition("```python\n")[2].partition("```")[0])
    text = """
    cards: {tick: {cost: 0, do: [{mymod.leech: 2 + turn, as: drained}, armor: drained.hp_lost]}}
    encounters: {e: {player: {hp: 5, max_hp: 9, deck: [tick]}, enemies: [hp: 9, hp: 9]}}
    """
    battle = gcs.Battle(gcs.loads(text, bare=True, plugins=["leech.py"]), "e")
    battle.start()
    battle.try_play_card(battle.hand[0])
    assert (battle.player.hp, battle.player.armor, battle.enemies[1].hp) == (7, 6, 6)


class Winnow(Step):
    verb = "test.winnow"
    text = "take the free cards among {value}, and discard the rest"

    value: Cards

    def run(self, action):
        for card in self.value:
            if card.cost == 0:
                action.move_card(card, "hand")
            else:
                action.discard(card)
        action.gain("grain", len(action.cards("discard_pile")))


def test_a_step_reads_and_moves_cards_and_a_preview_stops_before_it_reads_the_draw_pile():
    content = gcs.loads(
        """
        resources: {grain: {}}
        cards:
          winnow: {cost: 0, do: [test.winnow: draw_pile.take(2)]}
          free: {cost: 0}
          dear: {cost: 2}
        encounters:
          e:
            player: {hp: 9, deck: [winnow, dear, free, dear]}
            enemies: [{hp: 9}]
            rules: {starting_hand: 1, shuffle: false}
        """,
        bare=True,
        plugins=[Winnow],
    )
    battle = gcs.Battle(content, "e")
    battle.start()
    assert battle.preview(battle.hand[0]).stopped_by == "draw"
    assert battle.try_play_card(battle.hand[0])
    assert [card.id for card in battle.hand] == ["free"]
    assert [card.id for card in battle.discard_pile] == ["dear", "winnow"]
    assert battle.resources == {"grain": 1}
