"""Seeded content drawn from the vocabulary itself, and random play through it.

Steps, events, hooks, names and rules come from the engine's tables, so a new one is covered at
once. Decks are small, so that cards are reshuffled while something still refers to them.
"""

import json
import random
from functools import cache
from typing import Literal, get_args, get_origin

from generated_expressions import NAMES, Expressions, Scope
from generated_steps import Steps, bare, fields_of

import gcs
from gcs.compiler.names import IN_HOOKS
from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.definitions.encounters import Rules
from gcs.content.definitions.resources import ResourceDef
from gcs.content.definitions.traits import About, StatusDef
from gcs.engine.event_kinds import EVENTS, KEYWORD_EVENT, RESOURCE_EVENT, SIGNAL, SIGNAL_EVENT
from gcs.engine.hooks import HOOKS
from gcs.model.entities import ZONES_BY_NAME

CARDS = [f"card{number}" for number in range(5)]
IDS = {
    "card": CARDS,
    "status": ["ash", "briar", "chill"],
    "relic": ["bell", "comb"],
    "unit": ["imp", "pup"],
    "deck": ["spare"],
    "flowgraph": ["tricks"],
    "value": ["power"],
    "signal": ["ping"],
    "item": ["vial", "charm"],
    "keyword": ["vigil", "prickly"],
    "resource": ["ore", "zeal"],
    "pile": ["hand", "draw", "discard", "rack"],
    "any pile": ["hand", "draw", "discard", "rack", "exhaust"],
    "element": ["fire"],
    "stop": ["battle"],
    "encounter": ["fight"],
    "tag": ["red", "red", "red", *RULE_TAGS],
    "card type": ["spell", "minion"],
    "rarity": ["common", "rare"],
    "status kind": ["buff", "debuff"],
}
FAVOURED_EVENTS = ["turn_start", "turn_end", "card_drawn"] * 5 + ["attacked", "died", "shuffled"]
OWN_EVENTS = {
    **dict.fromkeys(("sift", "gust"), KEYWORD_EVENT),
    **dict.fromkeys(("ore_gained", "ore_spent", "zeal_gained"), RESOURCE_EVENT),
}
OWN_HOOKS = ("sift", "gust", "ore_gained", "ore_cost", "rack_slots")
ZONES = [*ZONES_BY_NAME, "draw_pile", "hand", "rack", "deck"]
DROPPABLE = (
    *("do", "then", "else", "pay", "when_full", "triggers", "hooks"),
    *("interrupts", "branch", "rules"),
)


class ContentGenerator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.expressions = Expressions(self.random, IDS)
        self.steps = Steps(self.random, self.expressions)

    def some(self, make, least, most):
        return [make() for _ in range(self.random.randint(least, most))]

    def sometimes(self, chance, **fields):
        return fields if self.random.random() < chance else {}

    def condition(self, scope=None):
        return self.expressions.of("flag", scope or Scope()) or "turn > 1"

    def modes(self, model, chance):
        """Some of the model's fields that take one of a few words, or true or false."""
        chosen = {}
        for key, field in fields_of(model).items():
            kind = bare(field.annotation)
            words = (
                get_args(kind) if get_origin(kind) is Literal else (True, False) * (kind is bool)
            )
            if words and (field.is_required or self.random.random() < chance):
                chosen[key] = self.pick(words)
        return chosen

    def whom(self, own):
        others = [one for one in get_args(bare(About)) if one != "this"]
        return self.pick(["self"] * 4 + others + ["this"] * 4 * bool(own))

    def trigger(self, own, cancels=False):
        events = {**EVENTS, **OWN_EVENTS, f"{SIGNAL}ping": SIGNAL_EVENT}
        names = [*events, *FAVOURED_EVENTS * 2]
        event = self.pick([one for one in names if events[one].interceptable or not cancels])
        kind = events[event]
        scope = Scope({**NAMES, **own, "event": "event"}, kind.fields, can_roll=True)
        is_before = cancels or (kind.interceptable and self.random.random() < 0.5)
        steps = self.steps.some(scope, 1, 2, depth=1)
        # A limit keeps most chains short, so that the properties see many battles.
        return {
            "before" if is_before else "when": event,
            "of": self.whom(own if "card" in kind.fields else {}),
            "do": steps + [{"cancel": True}] * (is_before and self.random.random() < 0.6),
            "limit": self.pick([1, 2, 3]),
            "per": self.pick(["turn", "turn", "turn", "battle"]),
            **self.sometimes(0.1, every=2),
            **self.sometimes(0.1, by=self.pick(["self", "foes"])),
            **self.zone(own),
            **self.sometimes(0.3, **{"if": self.condition(Scope(scope.names, kind.fields))}),
        }

    def zone(self, own):
        return self.sometimes(0.4 * ("power" in own), **{"in": self.pick(ZONES)})

    def hook(self, own):
        name = self.pick([*(name for name in HOOKS if not HOOKS[name].between_battles), *OWN_HOOKS])
        scope = Scope({**NAMES, **own, **{key: one.type for key, one in IN_HOOKS.items()}})
        if name in HOOKS and HOOKS[name].denies:
            return name, {"deny": self.condition(scope), **self.zone(own)}
        op, value = self.pick([("add", 1), ("add", -1), ("multiply", 1.5), ("at_most", 4)])
        return name, {
            op: value,
            **self.zone(own),
            **self.sometimes(0.3, add=self.expressions.of("number", scope) or 1),
            **self.sometimes(0.3, **{"if": self.condition(scope)}),
        }

    def traits(self, most, **own):
        return {
            "triggers": self.some(lambda: self.trigger(own), 0, most),
            "hooks": dict(self.some(lambda: self.hook(own), 0, 1)),
        }

    def card(self):
        own = {"this": "card", "power": "number"}
        is_aimed = self.random.random() < 0.3
        scope = Scope({**NAMES, **own, **({"target": "unit"} if is_aimed else {})}, can_roll=True)
        card = {
            "cost": self.pick(
                [0, 0, 1, 1, 2, "x", {"ore": 1}, {"energy": 1, "hp": 2}, {"zeal": "x"}]
            ),
            "target": "enemy" if is_aimed else "none",
            "rarity": self.pick(IDS["rarity"]),
            "tags": sorted(set(self.some(lambda: self.pick(IDS["tag"]), 0, 2))),
            "values": {"power": self.random.randint(1, 4)},
            "do": self.steps.some(scope, 1, 2),
            **self.sometimes(0.3, **self.traits(1, **own)),
            **self.sometimes(0.4, **self.upgrade()),
            **self.sometimes(0.15, keywords={self.pick(IDS["keyword"]): 2}),
            **self.sometimes(0.1, pay=self.steps.some(scope, 1, 1, depth=2)),
        }
        if self.random.random() < 0.3:
            later = self.steps.some(scope, 1, 2, depth=1)
            at = self.pick(["turn_start", "turn_end"])
            card["do"].append({"delay": self.pick([1, 1, 2]), "at": at, "do": later})
        return card | ({} if is_aimed else self.sometimes(0.1, minion="pup"))

    def upgrade(self):
        usual = {"cost": 0, "values": {"power": 7}}
        branches = {"upgrades": {"cheap": {"cost": 0}, "strong": {"values": {"power": 9}}}}
        return self.pick(
            [*[{"upgrade": usual}] * 3, {"upgrade": usual | {"repeats": True}}, branches]
        )

    def keywords(self):
        names = {**NAMES, "n": "number", "this": "card", "target": "unit"}
        return {
            "sift": {
                "params": {"depth": 1},
                "do": self.steps.some(Scope({**names, "depth": "number"}, can_roll=True), 1, 2, 2),
            },
            "gust": {
                "do": self.steps.some(Scope({**NAMES, "n": "number"}, can_roll=True), 1, 1, 2)
            },
            "vigil": {"tags": [self.pick(IDS["tag"])], **self.traits(1, this="card", n="number")},
            "prickly": {"triggers": [self.trigger({}) | {"of": "self"}]},
        }

    def item(self):
        scope = Scope({**NAMES, "this": "card"}, can_roll=True)
        triggers = [one | self.sometimes(0.7, spend=1) for one in self.traits(1)["triggers"]]
        return {**self.traits(0), "triggers": triggers, "do": self.steps.some(scope, 0, 2)}

    def graph(self):
        scope = Scope({**NAMES, "target": "unit"}, can_roll=True)

        def move(following):
            blow = [{"attack": self.pick([2, 4, "roll(1, 6)"])}] * (self.random.random() < 0.6)
            return {"do": self.steps.some(scope, 0, 1) + blow, "next": following}

        return {
            "start": "decide",
            "interrupts": self.some(lambda: {"if": self.condition(), "goto": "react"}, 0, 1),
            "nodes": {
                "decide": {"branch": [{"if": self.condition(), "goto": "turn"}, "roll"]},
                "roll": {
                    "random": [{"goto": "one", "max_repeats": 1}, {"goto": "two", "weight": 2}]
                },
                "turn": {"cycle": ["one", "two", "roll"]},
                "one": move("decide"),
                "two": move("turn"),
                "react": move(self.pick(["resume", "decide"])),
            },
        }

    def unit(self, hp, triggers=1):
        statuses = dict.fromkeys(self.random.sample(IDS["status"], self.pick([0, 0, 1, 2])), 2)
        keywords = self.sometimes(0.15, keywords={"prickly": 2})
        return {"hp": hp, "statuses": statuses, **keywords, **self.traits(triggers)}

    def content(self):
        rules = {
            **self.modes(Rules, 0.25),
            "starting_hand": self.pick([2, 3, 4]),
            "draw_per_turn": self.pick([1, 2, 2, 3]),
            "hand_max": self.pick([3, 5, 10]),
            "max_units": 4,
            "lanes": self.pick([0, 0, 3]),
            **self.sometimes(0.05, lose_if=f"turn > 2 and {self.condition()}"),
        }
        player = {
            **self.unit(self.pick([12, 40, 80]), triggers=2),
            "deck": self.some(lambda: self.pick(CARDS), 3, 7),
            "relics": IDS["relic"][: self.pick([0, 1])],
            "items": IDS["item"][: self.pick([0, 0, 1, 2])],
            "item_slots": 2,
        }
        player["triggers"] += self.some(lambda: self.trigger({}, cancels=True), 0, 1)
        enemies = self.some(lambda: {**self.unit([15, 60]), "graph": self.graph()}, 1, 2)
        enemies[-1]["hooks"] |= self.sometimes(0.15, can_act={"deny": self.condition()})
        if len(enemies) > 1 and self.random.random() < 0.3:
            enemies[0]["graph"]["nodes"]["two"]["do"].append({"flee": "self"})
        return {
            "statuses": {
                id: self.modes(StatusDef, 0.5) | self.traits(1, stacks="number")
                for id in IDS["status"]
            },
            "relics": {id: self.traits(1) for id in IDS["relic"]},
            "keywords": self.keywords(),
            "resources": {
                "ore": {"start": 2, "max": 6, **self.modes(ResourceDef, 0.5)},
                "zeal": {"per_turn": 1, **self.modes(ResourceDef, 0.5)},
            },
            "zones": {
                "rack": {
                    "slots": self.pick([1, 2]),
                    "when_full": self.steps.some(
                        Scope({**NAMES, "this": "card"}, can_roll=True), 0, 1, 2
                    ),
                }
            },
            "items": {id: self.item() for id in IDS["item"]},
            "cards": {card: self.card() for card in CARDS},
            "decks": {"spare": CARDS[:3]},
            "flowgraphs": {"tricks": self.graph()},
            "units": {
                "imp": {**self.unit([3, 6]), "graph": "tricks"},
                "pup": {**self.unit(3), "attack": 2},
            },
            "encounters": {
                "fight": {
                    "player": player,
                    "enemies": enemies,
                    **self.sometimes(0.2, allies=[{"unit": "imp", "autonomous": True}]),
                    "rules": rules,
                    **self.sometimes(0.2, **self.traits(1)),
                }
            },
        }


def droppable_parts(node, key=None, part=None):
    """For each line of the node as JSON: the innermost step, trigger or hook that it is in."""
    if not isinstance(node, dict | list) or not node:
        return [part]
    parts = [part]
    for index, child in node.items() if isinstance(node, dict) else enumerate(node):
        own = (node, index) if key in DROPPABLE else part
        parts += droppable_parts(child, index, own)
    return [*parts, part]


def valid_document(seed):
    """The content as plain data, and as loaded. What the compiler refuses is taken out."""
    document = ContentGenerator(seed).content()
    while True:
        try:
            return document, gcs.loads(json.dumps(document, indent=0), bare=True)
        except gcs.ContentError as error:
            parts = droppable_parts(document)
            faults = [one for one in error.diagnostics if one.severity == "error"]
            faulty = [parts[one.position.line - 1] for one in faults]
            if None in faulty:
                raise
            unique = {(id(holder), index): (holder, index) for holder, index in faulty}
            for _, (holder, index) in sorted(unique.items(), reverse=True):
                del holder[index]


@cache
def generated_content(seed):
    """Content with one encounter, `fight`."""
    return valid_document(seed)[1]


def random_play(game, seed, most=40):
    """Yield each command just before it is applied to a started battle or run."""
    chance = random.Random(seed)
    for _ in range(most):
        if not (actions := game.legal_actions()):
            return
        command = chance.choice(actions)
        yield command
        game.apply(command)
