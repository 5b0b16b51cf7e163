"""A program written against the first release. It is run from this folder."""

import pytest

import gcs
from gcs.plugins import Amount, Step


class Bruise(Step):
    verb = "compat.bruise"
    text = "lose {value:HP}"
    value: Amount

    def run(self, action):
        action.lose_hp(action.me, self.value)


class Idle(gcs.Bot):
    def in_battle(self, view):
        view.sample(1).end_player_turn()
        return view.legal_actions()[-1]


content = gcs.load("mod/game.yaml", bare=True)
battle = gcs.Battle(content, "the_weir", seed=7)
assert battle.phase is gcs.BattlePhase.NONE
hits = []
with battle.on(gcs.events.DamageDealt, hits.append):
    battle.start()
    card, enemy = battle.hand[0], battle.enemies[0]
    assert battle.can_play_card(card).code == "target"
    assert battle.preview(card, enemy).units[enemy.uid].hp == enemy.hp - 6
    assert battle.try_play_card(card, enemy)
    assert (battle.forecast().hp_loss, enemy.intent.kinds) == (4, ("attack",))
    with battle.hold():
        assert not battle.end_player_turn()
    assert battle.end_player_turn()
assert [(hit.target.id, hit.hp_lost, hit.terms[0].op) for hit in hits] == [
    ("pike", 6, "base"),
    ("ferryman", 4, "base"),
]
assert (battle.turn_number, battle.is_player_turn, battle.energy, battle.choice) == (
    2,
    True,
    3,
    None,
)
twin = battle.fork()
twin.apply(twin.legal_actions()[0])
with pytest.raises(gcs.Refused) as refusal:
    twin.apply(gcs.Play(-1))
assert refusal.value.code in ("not_in_hand", "waiting")
battle.set_hp(enemy, 0)
battle.apply(gcs.EndTurn())
assert (battle.is_over, battle.phase.value) == (True, "BattleWon")
battle.close()
assert battle.phase_history[0].phase is gcs.BattlePhase.INITIALIZE

run = gcs.Run(content, "downstream", seed=1, hero="ferryman")
run.start()
run.battle.set_hp(run.battle.enemies[0], 0)
run.apply(gcs.EndTurn())
assert [offer.kind for offer in run.rewards] == ["card", "energy", "discount"]
run.apply(gcs.TakeReward("card", 0))
run.apply(gcs.Choose((run.menu.items[0].uid,)))
assert (run.stage, run.floor, len(run.deck)) == ("event", 2, 8)

duel = gcs.Battle(content, "riverbank_duel")
duel.start()
duel.try_play_card(duel.hand[0])
duel.apply(gcs.TimeOut())
assert (duel.seat_to_act, duel.view(1).seats[0].hand) == (1, ())
duel.end_player_turn()
otter = duel.seats[0].minions[0]
assert duel.check(gcs.Use(otter.uid, otter.uid))
duel.apply(gcs.Attack(otter.uid, duel.seats[1].hero.uid))
assert (duel.seats[1].hero.hp, duel.winner) == (10, None)

report = gcs.simulate(content, "the_weir", Idle, games=3, seed=1)
assert (report["battles"], report["win_rate"], report["mean_hp_lost"]) == (3, 0, 60)

text = "cards: {fall: {cost: 0, do: [compat.bruise: 2]}}"
assert gcs.loads(text, bare=True, plugins=[Bruise]).diagnostics == ()
with pytest.raises(gcs.ContentError) as error:
    gcs.loads(text, bare=True)
[fault] = error.value.diagnostics
assert (fault.position.line, fault.severity) == (1, "error")
