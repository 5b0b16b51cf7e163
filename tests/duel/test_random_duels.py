"""What holds in every duel. GCS_DUELS sets how many are played under each rule set."""

import os
import random
from collections import Counter

import pytest
from fingerprint import fingerprint

import gcs
from gcs.duel.setup import DUEL, Pairing, with_duel
from gcs.saving.battles import restore_battle, save_battle

BUNDLED = gcs.load()
DUELS = int(os.environ.get("GCS_DUELS", "40"))
each_ruleset = pytest.mark.parametrize("content", BUNDLED.rulesets, indirect=True)


@pytest.fixture(scope="module")
def content(request):
    second = BUNDLED.decks.get(f"{request.param}_second")
    return with_duel(Pairing(BUNDLED, BUNDLED.rulesets[request.param], (None, second)))


def positions(content, seed, most=400):
    """A duel after each command of random play that seldom ends its turn early."""
    battle, chance = gcs.Battle(content, DUEL, seed), random.Random(seed)
    battle.start()
    yield battle
    for _ in range(most):
        if not (actions := battle.legal_actions()):
            return
        eager = actions[:-1] if len(actions) > 1 and chance.random() < 0.9 else actions
        battle.apply(gcs.TimeOut() if chance.random() < 0.01 else chance.choice(eager))
        yield battle


def assert_valid(battle):
    state, rules = battle._state, battle._state.rules
    placed = [card for seat in state.seats for pile in seat.zones.values() for card in pile]
    assert Counter(card.uid for card in placed) == Counter(list(state.cards))
    assert state.chains_cut == 0
    for seat, units in zip(state.seats, state.sides, strict=True):
        assert all(card.zone == zone for zone, pile in seat.zones.items() for card in pile)
        assert seat.energy >= 0
        if state.choice is not None:
            continue
        assert len(seat.hand) <= rules.hand_max
        assert not seat.zones["resolving"]
        assert all(unit.alive and 0 < unit.hp <= unit.max_hp for unit in units)
        minions = [unit for unit in units if unit.arrival]
        assert len(minions) <= rules.max_units
        in_play = seat.zones["in_play"]
        assert [card.uid for card in in_play if card.spec.minion] == [
            unit.card for unit in minions if unit.card
        ]
        assert all(card.spec.minion for card in seat.zones["graveyard"])
        types = Counter(card.spec.type for card in in_play)
        assert max(types["ritual"], types["equipment"]) <= 1
        for card in in_play:
            if card.spec.type == "enchantment":
                assert card.uid in state.units[card.host].attachments
                assert state.units[card.host].alive


@each_ruleset
def test_random_duels_keep_the_invariants(content):
    winners = Counter()
    for seed in range(DUELS):
        for battle in positions(content, seed):
            assert_valid(battle)
        winners[battle.winner] += 1
    assert min(winners[0], winners[1]) > DUELS / 10


@each_ruleset
def test_a_fork_and_a_save_play_on_as_the_original(content):
    for seed in range(2):
        for battle in positions(content, seed, 80):
            state = battle._state
            restored = gcs.Battle._of(restore_battle(content, save_battle(state), state.history))
            assert fingerprint(battle.fork()) == fingerprint(battle)
            assert restored.legal_actions() == battle.legal_actions()
            for command in battle.legal_actions()[:2]:
                mine, theirs = battle.fork(), restored.fork()
                mine.apply(command)
                theirs.apply(command)
                assert save_battle(mine._state) == save_battle(theirs._state)


def everything_in(view):
    """All that can be read through a view, with a sample of it."""

    def card(one):
        return one.uid, one.id, one.cost, one.charges

    seats = [
        [[card(one) for one in getattr(seat, pile)] for pile in ("hand", "draw_pile", "in_play")]
        + [seat.hand_size, seat.draw_size, seat.trap_count, seat.energy]
        for seat in view.seats
    ]
    piles = [[card(one) for one in pile] for pile in (view.hand, view.draw_pile, view.in_play)]
    previews = [view.preview(one, next(iter(view.targets(one)), None)) for one in view.hand]
    verdicts = [view.check(gcs.Play(uid)) for uid in range(0, 90, 3)]
    options = view.choice and [option.name for option in view.choice.options]
    sample = save_battle(view.sample(5)._state)
    return seats, piles, previews, verdicts, options, view.legal_actions(), sample


def with_secrets_changed(battle, seat):
    """A fork in which the other seat holds other cards and traps, and both decks are reordered."""
    copy = battle.fork()
    mine, theirs = copy._state.seats[seat].zones, copy._state.seats[1 - seat].zones
    swapped = 0
    for zone, fits in (("hand", lambda card: True), ("in_play", lambda c: c.spec.type == "trap")):
        for place, held in enumerate(theirs[zone]):
            spare = [card for card in theirs["draw"] if fits(card) and card.spec is not held.spec]
            if fits(held) and spare:
                theirs[zone][place], theirs["draw"][theirs["draw"].index(spare[0])] = spare[0], held
                spare[0].zone, held.zone = zone, "draw"
                spare[0].charges, held.charges = held.charges, 0
                swapped += zone == "in_play"
    mine["draw"].reverse()
    theirs["draw"].reverse()
    return copy, swapped


def test_a_view_holds_neither_the_other_hand_nor_its_traps_nor_any_draw_order():
    standard = BUNDLED.rulesets["standard"]
    traps = [id for id in standard.cards if BUNDLED.cards[id].type == "trap"]
    deck = [*standard.cards, *traps * 4]
    content, traps_changed = with_duel(Pairing(BUNDLED, standard, (deck, deck))), 0
    for seed in range(4):
        for count, battle in enumerate(positions(content, seed, 70)):
            for seat in (0, 1) if count % 4 == 0 and battle.choice is None else ():
                copy, swapped = with_secrets_changed(battle, seat)
                traps_changed += swapped
                assert everything_in(copy.view(seat)) == everything_in(battle.view(seat))
    assert traps_changed > 10
