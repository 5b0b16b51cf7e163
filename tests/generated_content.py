"""Seeded content that uses the whole vocabulary, and random play through it."""

import json
import random
from functools import cache

import gcs
from gcs.engine.hooks import HOOKS
from gcs.engine.triggers import EVENTS

STATUSES = ["ash", "briar", "chill", "dew"]
CARDS = [f"card{number}" for number in range(8)]
WHOM = ["self", "foes", "allies", "team", "player", "everyone", "foes.lowest(it.hp)"]
NUMBERS = ["self.armor", "count(hand)", "turn", "self.hp / 9", "energy", "self.status.ash"]
NUMBERS += ["hand.sum(it.cost)", "this_turn.cards_played", "draw_pile.first.cost"]
CONDITIONS = ["turn % 2 == 0", "self.hp < self.max_hp", "count(foes) > 1", "player.armor > 0"]
CONDITIONS += ["hand.any(it.tag.attack)", "not self.status.briar", "count(draw_pile) > 2"]
PILES = ["hand", "draw_pile", "discard_pile", "draw_pile.take(2)", "pool.spare"]


class ContentGenerator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def some(self, make, least, most):
        return [make() for _ in range(self.random.randint(least, most))]

    def sometimes(self, chance, **fields):
        return fields if self.random.random() < chance else {}

    def amount(self):
        return self.pick([1, 2, 3, 5, 8, "roll(1, 6)", self.pick(NUMBERS)])

    def selector(self, verb, **options):
        count = self.pick([1, 1, 2, "all"])
        pick = self.pick(["choose", "random", "first", "last"])
        if self.random.random() < 0.15:
            count, pick = {"up_to": 2}, "choose"
        return {verb: count, "from": self.pick(PILES), "pick": pick, **options}

    def step(self, whom, depth=0):
        pick, to = self.pick, self.pick([*whom, "random(foes)"])
        simple = [
            lambda: {"attack": self.amount(), "to": to, **self.sometimes(0.3, times=2)},
            lambda: {"attack": self.amount(), "to": "foes"},
            lambda: {pick(["damage", "lose_hp", "heal", "armor"]): self.amount(), "to": to},
            lambda: {"apply": pick(STATUSES), "stacks": pick([1, 2, -1]), "to": to},
            lambda: {"apply": pick(STATUSES), "to": to, "lasts": pick(["turn", 2])},
            lambda: {pick(["draw", "energy", "gold"]): pick([1, 2, -1])},
        ]
        rare = [
            lambda: {"remove": pick([*STATUSES, "debuffs"]), "to": to},
            lambda: {"add_card": pick(CARDS), "pile": pick(["hand", "draw", "discard"])},
            lambda: self.selector(pick(["discard", "exhaust", "move_card", "upgrade"])),
            lambda: {**self.selector("copy"), "copy": 1},
            lambda: {pick(["play", "replay"]): 1, "from": "draw_pile", "pick": "first"},
            lambda: self.selector(
                "modify", add={"cost": -1}, lasts=pick(["turn", "played", "run"])
            ),
            lambda: self.selector("transform", into=pick(CARDS)),
            lambda: {"summon": "imp", "side": pick(["team", "foes"])},
            lambda: {pick(["destroy", "flee"]): pick(["allies.first", "enemies.last"])},
            lambda: pick([{"max_hp": -2}, {"reshuffle": True}, {"end_turn": True}]),
        ]

        def inner():
            return self.some(lambda: self.step(whom, depth + 1), 1, 2)

        nested = [
            lambda: {"if": pick(CONDITIONS), "then": inner(), "else": inner()},
            lambda: {"repeat": 2, "do": inner()},
            lambda: {"delay": 1, "at": pick(["turn_start", "turn_end"]), "do": inner()},
            lambda: {"for_each": "foes", "do": [{"damage": 1, "to": "it"}, *inner()]},
            lambda: {"choose_one": [inner(), inner()]},
        ]
        step = pick(pick([simple] * 5 + [rare] * 2 + [nested] * (depth < 2)))()
        return {**self.sometimes(0.1, **{"if": pick(CONDITIONS)}), **step}

    def trigger(self):
        event = self.pick([*EVENTS, "turn_start", "turn_end", "attacked", "card_drawn"])
        steps = self.some(lambda: self.step(WHOM, 1), 1, 2)
        trigger = {"when": event, "do": steps}
        if EVENTS[event].interceptable and self.random.random() < 0.4:
            trigger = {"before": event, "do": [*steps, {"cancel": self.pick([True, False])}]}
        # A limit keeps most chains short, so that the properties see many battles.
        return trigger | {
            "of": self.pick(["self", "self", "foes", "allies", "any"]),
            "limit": self.pick([1, 2, 3]),
            "per": self.pick(["turn", "turn", "battle"]),
            **self.sometimes(0.2, **{"if": self.pick(CONDITIONS)}),
        }

    def hook(self):
        name = self.pick(list(HOOKS))
        # Nobody here starts a fight or has an ability, so these would never be asked.
        name = "can_act" if name in ("can_attack", "can_be_attacked", "can_use") else name
        if HOOKS[name].denies:
            return name, {"deny": self.pick(CONDITIONS)}
        op, value = self.pick([("add", 1), ("add", -1), ("multiply", 1.5), ("at_most", 4)])
        return name, {op: value, **self.sometimes(0.3, **{"if": self.pick(CONDITIONS)})}

    def traits(self, most):
        return {
            "triggers": self.some(self.trigger, 0, most),
            "hooks": dict(self.some(self.hook, 0, 1)),
        }

    def card(self):
        aimed = self.random.random() < 0.5
        tags = ["attack", "exhaust", "power", "retain", "ethereal", "innate"]
        return {
            "cost": self.pick([0, 1, 1, 1, 2, "x"]),
            "target": "enemy" if aimed else "none",
            "tags": self.random.sample(tags, self.pick([0, 0, 1, 2])),
            "do": self.some(lambda: self.step(["target"] if aimed else WHOM), 1, 3),
            **self.sometimes(0.25, **self.traits(1)),
            **self.sometimes(0.5, upgrade={"cost": 0}),
        }

    def graph(self):
        def move(following):
            return {
                "do": self.some(lambda: self.step([*WHOM, *["target"] * 6]), 0, 2),
                "next": following,
            }

        return {
            "start": "decide",
            "interrupts": self.some(lambda: {"if": self.pick(CONDITIONS), "goto": "react"}, 0, 2),
            "nodes": {
                "decide": {"branch": [{"if": self.pick(CONDITIONS), "goto": "turn"}, "roll"]},
                "roll": {
                    "random": [{"goto": "one", "max_repeats": 1}, {"goto": "two", "weight": 2}]
                },
                "turn": {"cycle": ["one", "two", "roll"]},
                "one": move("decide"),
                "two": move("turn"),
                "react": move(self.pick(["resume", "decide"])),
            },
        }

    def unit(self, hp):
        statuses = dict.fromkeys(self.random.sample(STATUSES, self.pick([0, 1, 2])), 2)
        return {"hp": hp, "statuses": statuses, **self.traits(1)}

    def status(self):
        decay = self.pick(["turn_start", "turn_end", "round_end"])
        return {
            "kind": self.pick(["buff", "debuff"]),
            "signed": self.pick([True, False]),
            **self.sometimes(0.6, decay=decay),
            **self.traits(1),
        }

    def content(self):
        rules = {
            "hand_max": self.pick([4, 6, 10]),
            "overdraw": self.pick(["burn", "stop", "trim", "choose"]),
            "empty_deck": self.pick(["reshuffle"] * 4 + ["nothing", "fatigue", "lose"]),
            "energy_mode": self.pick(["refill", "carry", "ramp"]),
            "discard_hand": self.pick([True, True, False]),
            "mulligan": self.pick([False, False, True]),
            "max_units": 4,
            **self.sometimes(0.1, lose_if="turn > 4"),
        }
        return {
            "statuses": {status: self.status() for status in STATUSES},
            "cards": {card: self.card() for card in CARDS},
            "decks": {"spare": CARDS[:3]},
            "units": {"imp": {**self.unit(4), "graph": self.graph()}},
            "encounters": {
                "fight": {
                    "player": {**self.unit(self.pick([12, 60])), "deck": CARDS + CARDS[:4]},
                    "enemies": self.some(
                        lambda: {**self.unit([10, 40]), "graph": self.graph()}, 1, 3
                    ),
                    "rules": rules,
                    **self.sometimes(0.3, **self.traits(1)),
                }
            },
        }


@cache
def generated_content(seed):
    """Content with one encounter, `fight`."""
    return gcs.loads(json.dumps(ContentGenerator(seed).content(), indent=1), bare=True)


def random_play(game, seed, most=40):
    """Yield each command just before it is applied to a started battle or run."""
    chance = random.Random(seed)
    for _ in range(most):
        if not (actions := game.legal_actions()):
            return
        command = chance.choice(actions)
        yield command
        game.apply(command)
