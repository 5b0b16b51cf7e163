"""What the engine says of its own decisions: recorded walks, and the reasons for refusals."""

import pytest

import gcs
from gcs import events
from gcs.engine.outcome import unmet
from gcs.events import Way

CONTENT = gcs.loads(
    """
statuses:
  bound: {kind: debuff, hooks: {can_play: {deny: card.tag.attack}}}
  dazed: {kind: debuff, hooks: {can_act: {deny: true}}}
cards:
  dear: {cost: 5}
  stone: {cost: 0, tags: [unplayable]}
  fussy: {cost: 0, hooks: {can_play: {deny: turn == 1}}}
  jab: {cost: 0, tags: [attack], do: [{attack: 1, to: foes}]}
  brace: {cost: 0, do: [armor: 1]}
encounters:
  refusing:
    player: {hp: 9, deck: [dear, stone, fussy, jab], statuses: [bound]}
    enemies: [{hp: 9, statuses: [dazed], moves: {nip: [attack: 1]}}]
    rules: {shuffle: false}
  unhooked: {player: {hp: 9, deck: [stone, dear, brace]}, enemies: [hp: 9]}
  walking:
    player: {hp: 99, deck: [brace]}
    enemies:
      - hp: 9
        graph:
          start: peck
          interrupts: [{if: player.armor > 0, goto: flinch}]
          nodes:
            peck: {do: [], next: look}
            look: {branch: [{if: turn > 9, goto: peck}, goto: roll]}
            roll:
              random:
                - {goto: peck, max_repeats: 1}
                - {goto: rest, weight: 3}
                - {goto: peck, if: turn > 9}
            rest: {do: []}
            flinch: {do: [], next: resume}
""",
    bare=True,
)


def listened(encounter, kind):
    battle, received = gcs.Battle(CONTENT, encounter), []
    battle.on(kind, received.append)
    battle.start()
    return battle, received


def test_a_walk_records_each_node_condition_and_roll():
    battle, plans = listened("walking", events.Planned)
    battle.end_player_turn()
    assert (plans[-1].move, plans[-1].turn) == ("rest", 2)
    assert [(step.node, step.ways) for step in plans[-1].walk] == [
        (
            "interrupts",
            (Way("flinch", False, "player.armor > 0", False, values="player.armor = 0"),),
        ),
        ("look", (Way("peck", False, "turn > 9", False, values="turn = 2"), Way("roll", True))),
        (
            "roll",
            (
                Way("peck", False, odds=0, note="max_repeats 1 reached"),
                Way("rest", True, odds=1),
                Way("peck", False, "turn > 9", False, odds=0, values="turn = 2"),
            ),
        ),
        ("rest", ()),
    ]


def test_an_interrupt_and_the_return_from_it_are_recorded_once_each():
    battle, plans = listened("walking", events.Planned)
    battle.try_play_card(battle.hand[0])
    battle.end_player_turn()
    assert [[step.node for step in plan.walk] for plan in plans] == [
        ["interrupts", "peck"],
        ["interrupts", "flinch"],
        ["interrupts", "resume", "peck"],
    ]
    assert plans[-1].walk[0].ways[0].note == "disarmed"


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        (0, "Dear needs 2 more energy."),
        (1, "Stone is unplayable."),
        (2, "Fussy cannot be played now: it is turn 1."),
        (3, "Jab cannot be played, because of Bound: the card is an attack."),
    ],
)
def test_a_refusal_names_its_cause(place, reason):
    battle, _ = listened("refusing", events.Event)
    assert battle.can_play_card(battle.hand[place]).reason == reason


def test_an_enemy_that_cannot_act_says_why():
    battle, skipped = listened("refusing", events.MoveSkipped)
    assert battle.enemies[0].intent.why_not == "cannot act: Dazed"
    battle.end_player_turn()
    assert [(event.move, event.reason) for event in skipped] == [("nip", "Dazed")]


def test_without_hooks_the_legal_plays_are_still_those_that_pass_the_checklist():
    battle, _ = listened("unhooked", events.Event)
    [brace] = [card for card in battle.hand if battle.can_play_card(card)]
    assert battle.legal_actions() == [gcs.Play(brace.uid), gcs.EndTurn()]


ENDINGS = gcs.loads(
    """
cards:
  blast: {cost: 0, do: [{damage: 5, to: everyone}]}
  brace: {cost: 0, do: [armor: 1]}
encounters:
  won: {player: {hp: 9, deck: [blast]}, opponent: {hp: 5}}
  lost: {player: {hp: 5, deck: [blast]}, opponent: {hp: 9}}
  tied: {player: {hp: 5, deck: [blast]}, opponent: {hp: 5}}
  ruled:
    player: {hp: 5, deck: [brace]}
    enemies: [{name: Post, hp: 7}]
    rules: {lose_if: player.armor > 0}
""",
    bare=True,
)


@pytest.mark.parametrize(("id", "winner"), [("won", 0), ("lost", 1), ("tied", None), ("ruled", 1)])
def test_the_winner_is_known_at_the_end_and_after_it(id, winner):
    battle = gcs.Battle(ENDINGS, id)
    battle.start()
    assert battle.winner is None
    battle.try_play_card(battle.hand[0])
    assert (battle.is_over, battle.winner) == (True, winner)
    battle.close()
    assert battle.winner == winner


def test_a_battle_says_what_keeps_it_going():
    battle = gcs.Battle(ENDINGS, "ruled")
    battle.start()
    assert unmet(battle._state) == (
        "Post is required, and has 7 HP",
        "Hero has 5 HP",
        "lose_if is false: player.armor > 0, with player.armor = 0",
    )


SECRETS = gcs.loads(
    """
cards:
  jab: {cost: 0, target: enemy, do: [attack: 5]}
  dear: {cost: 7}
  guard: {cost: 0, type: trap, triggers: [{before: attacked, do: [cancel: true]}]}
encounters:
  peeking:
    player: {hp: 30, deck: [dear, jab, jab, jab]}
    enemies: [{hp: 9, moves: {read: [attack: draw_pile.first.cost]}}]
    rules: {starting_hand: 0}
  trapped: {player: {hp: 9, deck: [guard]}, opponent: {hp: 9, deck: [jab]}}
""",
    bare=True,
)


def test_a_forecast_that_reads_the_top_card_is_the_same_whichever_that_is():
    seen, tops = set(), set()
    for seed in range(12):
        battle = gcs.Battle(SECRETS, "peeking", seed)
        battle.start()
        tops.add(battle._state.seats[0].zones["draw"][0].spec.id)
        seen.add((battle.forecast().hp_loss, battle.forecast().depends_on))
    assert tops == {"dear", "jab"}
    assert [depends_on for _, depends_on in seen] == [("draw",)]


def test_a_preview_does_not_spring_the_other_seats_trap():
    battle = gcs.Battle(SECRETS, "trapped")
    battle.start()
    battle.try_play_card(battle.hand[0])
    battle.end_player_turn()
    jab, foe = battle.hand[0], battle.enemies[0]
    assert (battle.forecast(), battle.preview(jab, foe).units[foe.uid].hp) == (None, 4)
    battle.try_play_card(jab, foe)
    assert foe.hp == 9


def test_each_side_announces_its_turn():
    battle, received = listened("refusing", events.Event)
    battle.end_player_turn()
    turns = [one for one in received if isinstance(one, events.TurnStarted | events.TurnEnded)]
    assert [(type(one).__name__, one.turn, one.side) for one in turns] == [
        ("TurnStarted", 1, 0),
        ("TurnEnded", 1, 0),
        ("TurnStarted", 1, 1),
        ("TurnEnded", 1, 1),
        ("TurnStarted", 2, 0),
    ]


def conditions_tested(card, seed=0):
    content = gcs.loads(
        f"cards: {{c: {card}}}\n"
        "encounters: {e: {player: {hp: 9, deck: [c, c]}, enemies: [{name: Post, hp: 7}]}}",
        bare=True,
    )
    battle, tested = gcs.Battle(content, "e", seed), []
    battle.on(events.ConditionTested, tested.append)
    battle.start()
    assert battle.try_play_card(battle.hand[0])
    return battle, [(one.holds, one.values) for one in tested]


@pytest.mark.parametrize(
    ("condition", "holds", "values"),
    [
        ("self.hp * 2 < self.max_hp", False, "self.hp = 9, self.max_hp = 9"),
        ("turn == 1 or self.hp < 3", True, "turn = 1"),
        ("count(foes.where(it.hp > 3)) == 1", True, "count(foes.where(it.hp > 3)) = 1"),
        ("not self.armor > 0", True, "self.armor = 0"),
    ],
)
def test_a_steps_condition_gives_the_values_that_it_read(condition, holds, values):
    _, tested = conditions_tested(f"{{cost: 0, do: [{{armor: 1, if: '{condition}'}}]}}")
    assert tested == [(holds, values)]


def test_a_triggers_condition_is_told_even_when_it_fails():
    trigger = "{when: card_played, of: this, if: self.hp < 5, do: [armor: 1]}"
    _, tested = conditions_tested(f"{{cost: 0, triggers: [{trigger}]}}")
    assert tested == [(False, "self.hp = 9")]


def test_the_roll_that_is_told_is_the_roll_that_decided():
    for seed in range(8):
        battle, [(holds, values)] = conditions_tested(
            "{cost: 0, do: [{armor: 1, if: 'roll(1, 2) == 2'}]}", seed
        )
        assert (holds, values) == (battle.player.armor == 1, f"roll(1, 2) = {1 + holds}")
