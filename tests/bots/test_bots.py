from collections import Counter

import pytest

import gcs
from gcs.bots import BOTS
from gcs.bots.hint import hint
from gcs.engine.planning import move_stream
from gcs.lab.sweep import with_value
from gcs.model.rng import derive


def started(content, id, seed=1):
    battle = gcs.Battle(content, id, seed)
    battle.start()
    return battle


def with_other_secrets(battle):
    """The same to look at, with another draw order and other rolls to come."""
    twin = battle.fork()
    state = twin._state
    state.seats[0].zones["draw"].reverse()
    for stream in ("shuffle/0", "cards", "triggers"):
        state.rng.streams[stream] = 12345
    return twin


def played_out(game):
    bot, commands = gcs.Bot(0), []
    while not game.is_over:
        commands.append(bot.in_battle(game.view()))
        game.apply(commands[-1])
    return commands, game.player.hp


def names(battle, commands):
    cards = {card.uid: card.id for card in battle.hand}
    return [cards[one.card] if isinstance(one, gcs.Play) else "end" for one in commands]


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_what_is_hidden_changes_no_decision(lab, name):
    for seed in range(3):
        battle, bot, other = started(lab, "pair", seed), BOTS[name](seed), BOTS[name](seed)
        while not battle.is_over:
            command = bot.in_battle(battle.view())
            assert other.in_battle(with_other_secrets(battle).view()) == command
            battle.apply(command)


def test_a_sample_depends_on_its_seed_and_on_nothing_hidden(lab):
    battle = started(lab, "pair")
    twin = with_other_secrets(battle)
    assert played_out(battle.fork()) != played_out(twin.fork())
    assert played_out(battle.view().sample(4)) == played_out(twin.view().sample(4))
    assert played_out(battle.view().sample(4)) != played_out(battle.view().sample(5))


def test_a_sample_keeps_the_rolls_that_the_forecast_shows_and_no_later_ones(lab):
    losses = set()
    for seed in range(20):
        battle = started(lab, "pair", seed)
        sample, forecast = battle.view().sample(seed), battle.forecast()
        later = move_stream(battle._state.sides[1][0], 2)
        assert derive(battle._state.rng.seed, later) not in sample._state.rng.streams.values()
        assert sample._state.rng.seed != battle._state.rng.seed
        sample.end_player_turn()
        assert sample.player.hp == forecast.hp_after
        losses.add(forecast.hp_loss)
    assert len(losses) > 3


def test_a_view_takes_no_commands_and_hides_the_seed(lab):
    run = gcs.Run(lab, "trek", 3)
    run.start()
    assert run.view().battle.hand == run.battle.hand
    for view, name in [(run.view(), "seed"), (run.view(), "fork"), (run.battle.view(), "apply")]:
        with pytest.raises(AttributeError, match=f"a view has no '{name}'"):
            getattr(view, name)


def test_a_sample_of_a_run_has_other_battles_to_come(lab):
    run = gcs.Run(lab, "trek", 3)
    run.start()
    while run.stage == "battle":
        run.apply(run.legal_actions()[0])
    hands = []
    for twin in (run.fork(), *map(run.view().sample, (1, 1, 2, 3))):
        assert twin.legal_actions() == run.legal_actions()
        twin.apply(gcs.TakeReward("skip"))
        hands.append(tuple(card.uid for card in twin.battle.hand))
    assert hands[1] == hands[2]
    assert len(set(hands)) == 4


def test_random_picks_a_card_evenly_however_many_targets_it_has():
    content = gcs.loads(
        """
        cards: {aimed: {cost: 0, target: enemy, do: []}, plain: {cost: 0, do: []}}
        encounters:
          crowd: {player: {hp: 5, deck: [aimed, plain]}, enemies: [{hp: 1}, {hp: 1}, {hp: 1}]}
        """,
        bare=True,
    )
    view, bot = started(content, "crowd").view(), gcs.Bot(1)
    picks = Counter(bot.in_battle(view).target for _ in range(6000))
    assert picks.pop(None) == pytest.approx(3000, abs=150)
    assert list(picks.values()) == pytest.approx([1000] * 3, abs=120)


def test_search_finds_a_win_that_takes_three_cards_in_order(lab):
    battle = started(lab, "puzzle")
    advice = hint(battle.view())
    assert names(battle, advice.commands) in (
        ["rally", "jab", "jab"],
        ["jab", "heave"],
        ["heave", "jab"],
    )
    assert advice.complete
    for command in advice.commands:
        battle.apply(command)
    assert battle.phase is gcs.BattlePhase.BATTLE_WON
    assert hint(battle.view()).steps == ()


def test_a_hint_is_legal_and_stops_at_what_cannot_be_known(lab):
    stopped = 0
    for seed in range(12):
        battle = started(lab, "pair", seed)
        advice = hint(battle.view())
        assert advice == hint(with_other_secrets(battle).view())
        played = names(battle, advice.commands)
        assert not {"peek", "sift", "gamble"} & set(played[:-1])
        assert advice.complete == (advice.steps[-1] == "End the turn")
        stopped += not advice.complete
        for command in advice.commands:
            battle.apply(command)
    assert stopped


@pytest.mark.parametrize("name", ["greedy", "search"])
class TestThinkingBots:
    def test_invest_in_what_lasts_when_the_fight_is_long(self, lab, name):
        battle, bot = started(lab, "slog"), BOTS[name](0)
        while battle.turn_number < 3:
            battle.apply(bot.in_battle(battle.view()))
        assert [card.id for card in battle.in_play] == ["stoke"]
        assert battle.player.status["might"] >= 3

    def test_leave_an_endless_loop_and_win(self, lab, name):
        assert gcs.simulate(lab, "treadmill", name, 1)["win_rate"] == 1

    def test_do_not_put_off_a_cost_that_must_be_paid(self, lab, name):
        assert gcs.simulate(lab, "tripwire", name, 1)["mean_turns"] <= 5
        assert gcs.simulate(lab, "relay", name, 1)["mean_turns"] == 3

    def test_take_the_card_that_helps(self, lab, name):
        run, bot = gcs.Run(lab, "trek", 1), BOTS[name](0)
        run.start()
        while run.stage == "battle":
            run.apply(bot.in_battle(run.battle.view()))
        run.apply(bot.between_battles(run.view()))
        assert run.deck[-1].id == "cleave"


@pytest.mark.long
def test_search_beats_greedy_beats_random_beyond_their_intervals():
    # With HP to spare, no bot's losses are cut short by its death.
    content = with_value(gcs.load(), ["units", "reaper", "hp"], "300")
    spans = [
        gcs.simulate(content, "harvest_supper", bot, games, detail=0)["intervals"]["mean_hp_lost"]
        for bot, games in [("search", 12), ("greedy", 40), ("random", 40)]
    ]
    assert spans[0][1] < spans[1][0]
    assert spans[1][1] < spans[2][0]


def test_search_plays_a_long_turn_out_when_its_nodes_are_spent():
    content = gcs.loads(
        """
        cards: {jab: {cost: 0, target: enemy, do: [attack: 1]}}
        encounters: {long_turn: {player: {hp: 9, deck: {jab: 5}}, enemies: [hp: 50]}}
        """,
        bare=True,
    )
    battle, bot = started(content, "long_turn"), BOTS["search"](0, nodes=1)
    while (command := bot.in_battle(battle.view())) != gcs.EndTurn():
        battle.apply(command)
    assert battle.enemies[0].hp == 45


def test_search_drafts_the_card_that_answers_the_last_fight():
    # Against the first enemy the two cards are alike but for their damage.
    content = gcs.loads(
        """
        cards:
          jab: {cost: 1, target: enemy, do: [attack: 6]}
          maul: {cost: 1, target: enemy, do: [attack: 9]}
          stake: {cost: 1, target: enemy, do: [{attack: 40 if target.tag.undead else 7}]}
        units:
          hero: {hp: 60, deck: {jab: 5}}
          biter: {hp: 40, graph: {nodes: {bite: {do: [attack: 5]}}}}
        encounters:
          lane:
            player: hero
            enemies: [biter]
            rewards: {cards: [maul, stake], energy: false, discount: false}
          crypt: {player: hero, enemies: [{unit: biter, hp: 300, tags: [undead]}]}
        campaigns: {errand: {player: hero, encounters: [lane, crypt]}}
        """,
        bare=True,
    )

    def drafted(name, seed):
        run, bot = gcs.Run(content, "errand", seed), BOTS[name](seed)
        run.start()
        while run.stage == "battle":
            run.apply(bot.in_battle(run.battle.view()))
        run.apply(bot.between_battles(run.view()))
        return run.deck[-1].id

    assert {drafted("greedy", seed) for seed in range(3)} == {"maul"}
    assert {drafted("search", seed) for seed in range(3)} == {"stake"}


def test_search_upgrades_early_in_a_run_and_heals_before_its_last_battle():
    def choice_at_rest(floors):
        text = f"""
cards:
  hit: {{cost: 1, target: enemy, values: {{n: 5}}, do: [attack: n], upgrade: {{values: {{n: 9}}}}}}
encounters:
  fight: {{enemies: [{{hp: 150, moves: {{m: [attack: 4]}}}}]}}
campaigns:
  trip: {{player: {{hp: 60, deck: {{hit: 8}}, triggers: [{wound}]}}, acts: [floors: {floors}]}}
"""
        run = gcs.Run(gcs.loads(text, bare=True), "trip", 1)
        run.start()
        bot = gcs.SearchBot(1)
        while run.stage != "rest":
            run.apply(run.legal_actions()[0])
        [uid] = bot.between_battles(run.view()).options
        return next(item.kind for item in run.menu.items if item.uid == uid)

    wound, fight = "{when: run_started, do: [lose_hp: 20]}", "battles: fight"
    assert choice_at_rest(f"[rest, {', '.join([fight] * 9)}]") == "upgrade"
    assert choice_at_rest(f"[rest, {fight}]") == "heal"
