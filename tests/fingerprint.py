"""A battle's whole state as comparable values, found by reflection so that no field is missed."""

from gcs.model.entities import Card, PlanState, Seat, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.rng import Rng
from gcs.model.state import Agenda, State

CACHES = {"_owns_tally", "_ref", "_registered", "_starts", "hears"}
NOT_STATE = {"content", "encounter", "rules", "log", "cause", "terms", *CACHES}
NAMED_BY = ("path", "key", "id", "origin", "__name__", "code")


def slots_of(kind):
    """A compiled class lists them under another name."""
    names = getattr(kind, "__mypyc_attrs__", None) or kind.__slots__
    return sorted(set(names) - {"__weakref__"})


def fingerprint(battle):
    return _plain(battle._state)


def _plain(value, owned=False):
    if isinstance(value, Card | Unit) and not owned:
        return value.uid
    if isinstance(
        value, State | Seat | Card | Unit | PlanState | Frame | Rng | TriggerEvent | Agenda
    ):
        found = {
            name: _plain(
                getattr(value, name), isinstance(value, State) and name in ("units", "cards")
            )
            for name in slots_of(type(value))
            if name not in NOT_STATE
        }
        if isinstance(value, Seat):
            # A zone is made when it is first needed, so an empty one is the same as none.
            found["zones"] = sorted(pair for pair in found["zones"] if pair[1])
        return found
    if isinstance(value, dict):
        return [(key, _plain(item, owned)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(value)
    for name in NAMED_BY:
        if hasattr(value, name):
            return _plain(getattr(value, name))
    return value
