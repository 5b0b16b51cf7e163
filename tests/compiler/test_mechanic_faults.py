"""Mistakes in keywords, resources, items, zones and stops, and names that content already uses."""

import pytest

import gcs

# The text, what the caret points at, and words of the cause.
MISTAKES = [
    ("keywords: {echo: {do: [echo: n]}}", "echo", "without end"),
    ("keywords: {ping: {do: [pong: 1]}, pong: {do: [ping: 1]}}", "p", "without end"),
    ("cards: {jab: {cost: {bones: 2}}}", "bones", "unknown resource"),
    ("keywords: {attack: {do: [armor: 1]}}", "attack", "built-in"),
    ("resources: {turn: {}}", "turn", "built-in"),
    ("zones: {hand: {}}", "hand", "built-in"),
    ("resources: {ash: {}}\nzones: {ash: {}}", "ash", "ash"),
    ("cards: {jab: {cost: 0, do: [{add_card: jab, pile: shelf}]}}", "shelf", "unknown pile"),
    ("cards: {jab: {cost: 0, keywords: {brew: 1}}}", "brew", "unknown keyword"),
    ("cards: {jab: {cost: 0, do: [gain_item: tonic]}}", "tonic", "unknown item"),
    (
        "cards: {jab: {cost: 0, triggers: [{when: turn_end, in: bin, do: []}]}}",
        "bin",
        "unknown zone",
    ),
    ("relics: {cup: {triggers: [{when: turn_end, in: hand, do: []}]}}", "{when", "only a card"),
    ("campaigns: {c: {player: {hp: 1}, acts: [floors: [vault]]}}", "vault", "vault"),
    ("flowgraphs: {g: {nodes: {a: {cycle: [b], in_text: true}, b: []}}}", "a", "only a move"),
]

WARNINGS = [
    (
        "cards: {cat: {cost: 0, triggers: [{when: damaged, if: this in discard_pile, do: []}]}}",
        "in: discard_pile",
    ),
    (
        "cards: {imp: {cost: 0, minion: {hp: 1, hooks: {can_play: {deny: turn < 3}}}}}",
        "of: this",
    ),
    ("statuses: {s: {kind: buff, triggers: [{when: bought, do: [heal: 1]}]}}", "relic"),
    (
        "statuses: {calm: {kind: buff, triggers: "
        "[{when: status_lost, if: event.status.id == 'calm', do: [energy: 2]}]}}",
        "of: this",
    ),
]


@pytest.mark.parametrize(("text", "pointed_at", "cause"), MISTAKES)
def test_a_mistake_has_a_place_a_cause_and_a_fix(text, pointed_at, cause):
    with pytest.raises(gcs.ContentError) as caught:
        gcs.loads(text, bare=True)
    fault = next(one for one in caught.value.diagnostics if one.severity == "error")
    line = text.splitlines()[fault.position.line - 1]
    assert line[fault.position.column - 1 :].startswith(pointed_at)
    assert cause in fault.cause
    assert fault.fix


@pytest.mark.parametrize(("text", "fix"), WARNINGS)
def test_what_can_never_apply_gets_a_warning(text, fix):
    (warning,) = gcs.loads(text, bare=True).diagnostics
    assert "can never apply" in warning.cause
    assert fix in warning.fix


@pytest.mark.parametrize(
    ("text", "unlikely"),
    [
        ("cards: {jab: {cost: 0, art: x}}", "did you mean 'target'"),
        ("cards: {jab: {cost: 0, do: [drop_relic: random]}}", "did you mean 'gain_relic'"),
    ],
)
def test_an_unlikely_suggestion_is_not_made(text, unlikely):
    with pytest.raises(gcs.ContentError) as caught:
        gcs.loads(text, bare=True)
    assert unlikely not in caught.value.diagnostics[0].fix


@pytest.mark.parametrize("name", ["floor", "act", "stop", "items", "encounter", "last_played", "n"])
def test_an_authors_value_or_result_wins_over_a_name_that_was_added_later(name):
    content = gcs.loads(
        f"""
        cards:
          by_value: {{cost: 0, values: {{{name}: 7}}, do: [armor: {name}]}}
          by_result: {{cost: 0, do: [{{armor: 2, as: {name}}}, armor: {name}.amount]}}
        encounters: {{e: {{player: {{hp: 9, deck: [by_value, by_result]}}, enemies: [{{hp: 9}}]}}}}
        """
    )
    battle = gcs.Battle(content, "e")
    battle.start()
    while battle.hand:
        assert battle.try_play_card(battle.hand[0])
    assert battle.player.armor == 11
