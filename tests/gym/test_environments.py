import random
import warnings
from collections import Counter
from itertools import permutations

import gymnasium
import numpy as np
import pytest
from games import EVERY_KIND, RUNS, content_and_id
from gymnasium.utils.env_checker import check_env

import gcs
import gcs.gym
from gcs.controller import Controller
from gcs.journal import Session

CROWD = gcs.loads(
    """
    cards:
      jab: {target: enemy, do: [attack: 1]}
      sort: {tags: [innate], do: [discard: {up_to: 3}]}
      seek: {tags: [innate], do: [{exhaust: 1, from: draw_pile}]}
    encounters:
      small:
        player: {hp: 9, deck: {sort: 1, jab: 3}}
        enemies: [{hp: 9}]
      large:
        player: {hp: 9, deck: {seek: 1, jab: 99}}
        enemies: [ENEMIES]
        rules: {starting_hand: 20, hand_max: 20}
      over:
        player: {hp: 9}
        enemies: [{hp: 9}]
        rules: {win_if: true}
    """.replace("ENEMIES", ", ".join(["{hp: 9}"] * 18)),
    bare=True,
)


def make(name, **options):
    content, id = content_and_id(name)
    if name in RUNS:
        return gymnasium.make("gcs/Run-v0", campaign=id, content=content, **options)
    return gymnasium.make("gcs/Battle-v0", encounter=id, content=content, **options)


def legal(env):
    return np.flatnonzero(env.unwrapped.action_masks()).tolist()


def steps(env, seed, most):
    """Yields each observation of a random episode. A run's hero is kept from dying early."""
    chance, (vector, info), is_over = random.Random(seed), env.reset(seed=seed), False
    for _ in range(most):
        assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist()
        yield vector
        if is_over or not legal(env):
            return
        game = env.unwrapped.game
        if isinstance(game, gcs.Run) and game.stage == "battle" and game.hp < game.max_hp / 2:
            game.battle.set_hp(game.battle.player, game.max_hp)
        vector, _, is_over, _, info = env.step(chance.choice(legal(env)[1:] * 3 + legal(env)[:1]))


@pytest.mark.parametrize("name", EVERY_KIND[:7])
def test_check_env_passes_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name, render_mode="ansi").unwrapped)


def numbers_in(seen, content):
    """The vector's numbers by name, as the manual describes them, from the observation alone."""
    battle, own, found = seen.battle, seen.battle.own, Counter()
    ids = [*content.library.cards, *content.items]

    def add(prefix, **values):
        found.update({f"{prefix}.{name}": value for name, value in values.items()})

    def add_cards(name, cards, playable=()):
        for place, card in enumerate(cards[:16], 1):
            base = card.id.partition("+")[0]
            add(f"{name}.{place}", upgraded=base != card.id, aimed=card.target != "none")
            add(f"{name}.{place}", id=ids.index(base) + 1, playable=card.uid in playable)
            add(f"{name}.{place}", cost=-1 if card.cost is None else card.cost)
            add(f"{name}.{place}", value=card.values[0][1] if card.values else 0)

    found["turn"] = battle.turn
    for name, seat in zip(("own", "other"), battle.seats, strict=False):
        add(name, energy=seat.energy, gold=seat.gold, extra_turns=seat.extra_turns)
        add(name, hand_size=seat.hand_size, draw_size=seat.draw_size, trap_count=seat.trap_count)
        add(f"{name}.resource", **{one.id: one.amount for one in seat.resources})
        piles = {"in_play": seat.in_play, "graveyard": seat.graveyard}
        if seat is own:
            piles |= {"draw": own.draw_pile, "discard": own.discard_pile}
            piles |= {"exhaust": own.exhaust_pile}
        for pile, cards in piles.items():
            prefix = "pile" if seat is own else "pile.other"
            found.update(f"{prefix}.{pile}.{card.id.partition('+')[0]}" for card in cards)
    if forecast := battle.forecast:
        add("forecast", hp_loss=forecast.hp_loss, hp_after=forecast.hp_after)
        add("forecast", lethal=forecast.lethal, conditional=bool(forecast.depends_on))
    units = {
        name: seat.hero for name, seat in zip(("hero", "opponent"), battle.seats, strict=False)
    }
    for side, row in (("ally", own.minions), ("enemy", [u for u in battle.enemies if u.number])):
        units |= {f"{side}.{unit.lane or place}": unit for place, unit in enumerate(row, 1)}
    for name, unit in units.items():
        add(name, hp=unit.hp, max_hp=unit.max_hp, armor=unit.armor)
        add(name, attack=unit.attack or 0, actions=unit.actions)
        add(f"{name}.status", **{one.id: one.stacks for one in unit.statuses})
        if intent := unit.intent:
            add(f"{name}.intent", acts=intent.acts, hits=len(intent.hits))
            add(f"{name}.intent", **{kind: 1 for kind in intent.kinds if kind != "idle"})
            found[f"{name}.intent.damage"] = sum(intent.hits)
    found.update(f"{one.kind}.{one.id}" for one in own.hero.relics)
    commands = [action.command for action in seen.actions]
    playable = {getattr(one, "card", None) or getattr(one, "item", None) for one in commands}
    add_cards("hand", own.hand, playable)
    add_cards("item", own.items, playable)
    for zone in own.zones:
        add_cards(f"zone.{zone.id}", zone.cards)
    return found


def is_compared(name, content):
    """All but the columns that an observation has no field for."""
    first, *_, last = ["turn", name] if "." not in name else name.split(".")
    of_card = first in ("hand", "item", "zone")
    if of_card and last in ("attack", "damage", "armor", "apply", "draw", "charges"):
        return False
    if last in ("id", "move") and not of_card:
        return False
    return first not in ("option", "choice", "run") and last not in ("picked", "page")


@pytest.mark.parametrize("name", EVERY_KIND)
def test_the_vector_and_the_mask_say_what_the_observation_does(name):
    env, stages = make(name), set()
    inner = env.unwrapped
    for vector in steps(env, 4, 260 if name == "long_harvest" else 60):
        assert vector in env.observation_space
        seen, content = inner.game.observe(), inner.game.content
        stages.add(seen.stage)
        shown = {inner.observation_names[at]: vector[at] for at in np.flatnonzero(vector)}
        asked = seen.battle.choice or (seen.run and seen.run.menu)
        if not asked or asked.most == 1:
            commands = Counter(inner.command_of(action) for action in legal(env))
            assert commands == Counter(action.command for action in seen.actions)
        if seen.stage == "battle":
            wanted = {key: float(n) for key, n in numbers_in(seen, content).items() if n}
            unused = [key for key in shown if ".resource." in key and key not in wanted]
            found = {k: n for k, n in shown.items() if is_compared(k, content) and k not in unused}
            assert found == pytest.approx(wanted)
        elif seen.run:
            assert shown[f"run.stage.{seen.stage}"] == 1
            assert (shown.get("hero.hp", 0), shown["own.draw_size"]) == (
                seen.run.hp,
                len(seen.run.deck),
            ) or seen.stage == "event"
    assert name != "long_harvest" or stages >= {"battle", "reward", "map", "event"}


@pytest.mark.parametrize("name", EVERY_KIND)
def test_the_vector_is_the_same_whatever_is_hidden(name):
    env = make(name)
    inner = env.unwrapped
    for step, vector in enumerate(steps(env, 6, 60)):
        game, mask = inner.game, legal(env)
        inner.game = game.view().sample(step)
        assert (inner._observe().tobytes(), legal(env)) == (vector.tobytes(), mask)
        inner.game = game
        inner._observe()


def action(env, name):
    return env.unwrapped.action_names.index(name)


def test_every_answer_to_a_choice_of_several_cards_can_be_given():
    env = gymnasium.make("gcs/Battle-v0", encounter="small", content=CROWD)
    for picks in (picks for size in range(4) for picks in permutations((1, 2, 3), size)):
        env.reset(seed=1)
        env.step(action(env, "play hand.1"))
        options = [option.uid for option in env.unwrapped.game.choice.options]
        for place in picks:
            assert env.unwrapped.action_masks()[[action(env, f"pick option.{place}"), 1]].all()
            vector, *_ = env.step(action(env, f"pick option.{place}"))
            assert not env.unwrapped.action_masks()[action(env, f"pick option.{place}")]
        if len(picks) < 3:
            picked = [env.unwrapped.observation_names.index(f"option.{n}.picked") for n in picks]
            assert not picks or vector[picked].all()
            env.step(action(env, "done"))
        discarded = [card.uid for card in env.unwrapped.game.discard_pile if card.id == "jab"]
        assert discarded == [options[place - 1] for place in picks]


def test_what_has_no_slot_of_its_own_is_reached_by_pages():
    env = gymnasium.make("gcs/Battle-v0", encounter="large", content=CROWD)
    env.reset(seed=1)
    for size in (1 + 19 * 18 + 1, 80):
        reached = set()
        for _ in range(10):
            reached |= {env.unwrapped.command_of(one) for one in legal(env)} - {None}
            env.step(action(env, "more"))
        assert (reached, len(reached)) == (set(env.unwrapped.game.legal_actions()), size)
        env.step(action(env, "play hand.1"))


@pytest.mark.parametrize(
    ("kind", "options"),
    [("Battle", {"encounter": "windrow"}), ("Run", {"campaign": "short_harvest"})],
)
def test_an_episode_is_the_game_that_gcs_play_gives_for_its_seed(kind, options):
    env, chance, rewards = gymnasium.make(f"gcs/{kind}-v0", **options), random.Random(1), []
    env.reset(seed=9)
    played = Controller(Session(gcs.Run(gcs.load(), *options.values(), 9)))
    while legal(env):
        assert env.unwrapped.game.observe().battle == played.observe().battle
        chosen = chance.choice(legal(env))
        played.send(env.unwrapped.command_of(chosen))
        _, reward, is_over, is_cut, _ = env.step(chosen)
        rewards.append(reward)
    assert (is_over, is_cut, any(rewards[:-1])) == (True, False, False)
    assert rewards[-1] == (1 if played.observe().battle.winner == 0 else -1)


def test_an_illegal_action_changes_nothing_and_an_endless_episode_is_cut():
    env = gymnasium.make("gcs/Battle-v0", encounter="windrow", max_episode_steps=2)
    first, _ = env.reset(seed=1)
    for is_last in (False, True):
        vector, reward, is_over, is_cut, info = env.step(action(env, "done"))
        assert (reward, is_over, is_cut, info["illegal"]) == (0, False, is_last, True)
        assert vector.tobytes() == first.tobytes()


def test_a_battle_that_is_over_as_it_starts_ends_at_the_first_step():
    env = gymnasium.make("gcs/Battle-v0", encounter="over", content=CROWD)
    env.reset()
    assert env.step(0)[1:3] == (1, True)


def test_spaces_depend_on_the_content_alone_and_intents_can_be_left_out():
    one = gymnasium.make("gcs/Battle-v0", encounter="windrow")
    other = gymnasium.make("gcs/Battle-v0", hero="lamplighter", deck=["swathe"], hp=3, relics=[])
    assert (one.observation_space, one.action_space) == (
        other.observation_space,
        other.action_space,
    )
    names = one.unwrapped.observation_names
    assert (len(set(names)), other.reset()[0][names.index("hero.hp")]) == (len(names), 3)
    blind = gymnasium.make("gcs/Battle-v0", intents=False)
    assert blind.reset()[0] in blind.observation_space
    left_out = set(names) - set(blind.unwrapped.observation_names)
    assert left_out == {name for name in names if "intent." in name or "forecast." in name}


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(("id", "mode"), [("gcs/Battle-v0", "async"), ("gcs/Run-v0", "sync")])
def test_vector_environments(id, mode):
    envs = gymnasium.make_vec(id, 2, mode, content=content_and_id("belfry")[0])
    _, info = envs.reset(seed=1)
    envs.action_space.seed(1)
    ended = 0
    for _ in range(300):
        assert np.array_equal(envs.call("action_masks"), info["action_mask"])
        actions = envs.action_space.sample(tuple(info["action_mask"]))
        vectors, _, are_over, _, info = envs.step(actions)
        ended += are_over.sum()
    envs.close()
    assert vectors in envs.observation_space
    assert ended


def test_it_renders_as_text(capsys, tmp_path):
    (tmp_path / "mod.yaml").write_text("encounters: {e: {enemies: [{hp: 7, name: '[/b]'}]}}")
    options = {"encounter": "e", "content": tmp_path / "mod.yaml"}
    env = gymnasium.make("gcs/Battle-v0", render_mode="ansi", **options)
    env.reset(seed=1)
    assert "[/b]" in env.render()
    gymnasium.make("gcs/Battle-v0", render_mode="human", **options).reset(seed=1)
    assert capsys.readouterr().out == env.render() + "\n"
    run = make("long_harvest", render_mode="ansi")
    assert all(run.render() for _ in steps(run, 1, 60))


def test_a_wrong_id_is_refused_as_the_environment_is_made():
    with pytest.raises(gcs.UnknownId, match="did you mean 'windrow'"):
        gymnasium.make("gcs/Battle-v0", encounter="windro")
