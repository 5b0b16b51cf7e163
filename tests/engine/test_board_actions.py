import gcs
from gcs import events

CONTENT = gcs.loads(
    """
encounters:
  field:
    player: {hp: 9}
    allies:
      - {name: Hound, hp: 5, attack: 2, ability: {cost: 1, target: enemy, do: [damage: 1]}}
      - {name: Hen, hp: 5, ability: {do: [{grow: minions.first, attack: 1}]}}
    enemies: [{name: Ox, hp: 20, attack: 1}]
""",
    bare=True,
)


def started():
    battle, received = gcs.Battle(CONTENT, "field"), []
    battle.start()
    battle.on(events.Event, received.append)
    return battle, received, *(unit.uid for unit in (*battle.allies, *battle.enemies))


def test_each_unit_with_an_action_offers_its_attacks_and_its_ability():
    battle, _, hound, hen, ox = started()
    hounds = [gcs.Attack(hound, ox), gcs.Use(hound, ox)]
    assert battle.legal_actions() == [*hounds, gcs.Use(hen), gcs.EndTurn()]
    battle.apply(gcs.Use(hound, ox))
    assert (battle.legal_actions(), battle.energy) == ([gcs.Use(hen), gcs.EndTurn()], 2)


def test_a_fight_and_an_ability_explain_themselves():
    battle, received, hound, hen, ox = started()
    battle.apply(gcs.Use(hen))
    assert [type(event) for event in received] == [
        events.AbilityUsed,
        events.StepRan,
        events.StatsChanged,
    ]
    received.clear()
    battle.apply(gcs.Attack(hound, ox))
    declared, blow, answer = received
    assert (blow.cause, answer.cause, answer.source.uid) == (declared.id, declared.id, ox)
    assert [term[:3] for term in blow.terms] == [("base", 2, "Hound"), ("add", 1, "gains")]
    assert [term[:3] for term in answer.terms] == [("base", 1, "Ox")]
