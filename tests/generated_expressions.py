"""Random expressions of a wanted type, drawn from the language's own tables."""

from gcs.compiler.functions import FUNCTIONS, METHODS
from gcs.compiler.names import COMMON, ITEM_TYPES, MEMBERS
from gcs.compiler.symbols import KeyedMember

NAMES = {name: symbol.type for name, symbol in COMMON.items() if symbol.type != "pools"}
NAMES |= {"ore": "number", "zeal": "number", "rack": "cards"}
"""With the generated content's own resources and zone."""
# What is hidden, and what refers to one card, is where a forecast can go wrong.
FAVOURED = {"this": 8, "event": 8, "it": 8, "hand": 5, "draw_pile": 5, "self": 4, "foes": 3}
FAVOURED |= {
    "player": 4,
    "target": 8,
    "power": 8,
    "did": 6,
    "discard_pile": 2,
    "deck": 2,
    "rack": 3,
}


class Scope:
    """The names that an expression may use, with their types."""

    def __init__(self, names=NAMES, event_fields=(), can_roll=False):
        self.names, self.event_fields, self.can_roll = names, event_fields, can_roll

    def having(self, **names):
        return Scope({**self.names, **names}, self.event_fields, self.can_roll)


class Expressions:
    def __init__(self, random, ids):
        """`ids` has the words of each domain, such as the ids of the statuses."""
        self.random, self.ids = random, ids

    def of(self, type, scope, depth=2):
        """An expression of that type, or `None` if the scope leads to none."""
        ways = [(FAVOURED.get(n, 1), lambda n=n: n) for n, t in scope.names.items() if t == type]
        if type == "number":
            ways.append((25, lambda: str(self.random.choice([1, 1, 2, 2, 3, 5, 8, 0, -1]))))
        if type == "cards":
            ways.append((1, lambda: f"pool.{self.random.choice(self.ids['deck'])}"))
        if depth:
            ways += self._members(type, scope, depth) + self._calls(type, scope, depth)
        for _ in range(4 if ways else 0):
            (make,) = self.random.choices([way for _, way in ways], [weight for weight, _ in ways])
            if (text := make()) is not None and "None" not in text:
                return text
        return None

    def _members(self, type, scope, depth):
        ways = []
        for owner, members in MEMBERS.items():
            if owner in ("intent", "forecast"):
                continue
            found = [
                (name, member)
                for name, member in members.items()
                if member.type == type or (type == "flag" and member.type == "text")
                if owner != "event" or name in scope.event_fields
            ]
            weight = 12 if owner in ("card", "event") else 4
            ways += [
                (weight / len(found), lambda o=owner, one=one: self._member(o, *one, scope, depth))
                for one in found
            ]
        return ways

    def _member(self, owner, name, member, scope, depth):
        text = f"{self.of(owner, scope, depth - 1 or owner == 'card')}.{name}"
        word = self.random.choice(self.ids.get(member.domain, [None]))
        if isinstance(member, KeyedMember):
            return f"{text}.{word}"
        text = text.replace("this_battle.played", "this_turn.played")
        return f"({text} == '{word}')" if member.type == "text" else text

    def _calls(self, type, scope, depth):
        def of(wanted):
            return self.of(wanted, scope, depth - 1)

        pick = self.random.choice
        ways = []
        for items in ("units", "cards"):
            item = ITEM_TYPES[items]
            for name, method in METHODS.items():
                gives = {"list": items, "item": item}.get(method.gives, method.gives)
                if gives == type and (scope.can_roll or name != "random"):
                    ways.append((1.5, lambda a=(items, name, method): self._call(*a, scope, depth)))
        if type == "number":
            name = pick([one for one in FUNCTIONS if scope.can_roll or one != "roll"])
            count = FUNCTIONS[name].least
            ways += [
                (4, lambda: f"{name}({', '.join(str(of('number')) for _ in range(count))})"),
                (3, lambda: f"({of('number')} {pick('+-*/%')} {of('number')})"),
                (1, lambda: f"({of('number')} if {of('flag')} else {of('number')})"),
                (3 * scope.can_roll, lambda: "roll(1, 6)"),
            ]
        if type == "flag":
            ways += [
                (10, lambda: f"({of('number')} {pick(['<', '>', '>=', '!='])} {of('number')})"),
                (4, lambda: f"({of('card')} {pick(['in', 'not in'])} {of('cards')})"),
                (3, lambda: f"({of('card')} {pick(['==', '!='])} {of('card')})"),
                (2, lambda: f"(not {of('flag')})"),
                (2, lambda: f"({of('flag')} {pick(['and', 'or'])} {of('flag')})"),
            ]
        return ways

    def _call(self, items, name, method, scope, depth):
        text = f"{self.of(items, scope, depth - 1)}.{name}"
        if method.takes.startswith("it "):
            inner = scope.having(it=ITEM_TYPES[items])
            wanted, depth = method.takes.removeprefix("it "), int("it" not in scope.names)
            return f"{text}({self.of(wanted, inner, depth)})"
        return f"{text}({self.random.randint(1, 3)})" if method.takes else text
