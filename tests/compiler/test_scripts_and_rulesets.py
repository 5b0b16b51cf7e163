"""Errors and warnings in scenario scripts, minions and rule sets."""

import pytest

import gcs
from gcs.cli.app import run as command_line

DUEL = "cards: {old_hound: {cost: 1}}\nrulesets: {r: {hero: {hp: 5, deck: [old_hound]}}}\n"


def messages(text):
    try:
        found = gcs.loads(text, bare=True).diagnostics
    except gcs.ContentError as error:
        found = error.diagnostics
    return [(one.cause, one.fix) for one in found]


def scripted(line):
    return DUEL + f"scenarios: {{s: {{encounter: {{ruleset: r}}, script: [{line}]}}}}"


@pytest.mark.parametrize(
    ("line", "meant"),
    [("paly old_hound", "play"), ("refuse: ned", "end"), ("play old_huond#2 1", "old_hound")],
)
def test_a_misspelling_in_a_script_is_found_without_running_it(line, meant):
    assert [fix for _, fix in messages(scripted(line))] == [f"did you mean '{meant}'?"]


@pytest.mark.parametrize("line", ["PLAY OldHound#2", "play 1", "refuse: play nothing", "timeout"])
def test_a_script_may_name_a_card_in_any_of_its_ways(line):
    assert messages(scripted(line)) == []


def test_a_failed_scenario_names_the_nearest_card(tmp_path, capsys):
    (tmp_path / "mod.yaml").write_text(scripted("play old_huond"))
    with pytest.raises(SystemExit):
        command_line(["test", "--bare", str(tmp_path)])
    assert "did you mean 'old_hound'?" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cards: {a: {cost: 1, hp: 2}}", "minion: {hp: ...}"),
        (DUEL + "encounters: {e: {ruleset: rr}}", "did you mean 'r'?"),
        ("rulesets: {r: {hero: {hp: 1}, deck_rules: {least: 3, most: 2}}}", "no deck is legal"),
    ],
)
def test_one_mistake_gets_one_message(text, words):
    (message,) = messages(text)
    assert words in " ".join(message)


def test_a_rarity_in_deck_rules_has_any_letter_case():
    text = "rulesets: {r: {hero: {hp: 1}, deck_rules: {by_rarity: {Rare: 1}}}}"
    assert gcs.loads(text, bare=True).rulesets["r"].definition.deck_rules.by_rarity == {"rare": 1}
