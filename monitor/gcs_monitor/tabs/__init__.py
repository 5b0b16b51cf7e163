"""Each tab is a function from a moment and the name of a view to a `Page`."""

from collections.abc import Callable
from typing import Final

from gcs_monitor.moment import Moment
from gcs_monitor.page import Page
from gcs_monitor.tabs import enemies, events, phase, state

TABS: Final[dict[str, Callable[[Moment, str], Page]]] = {
    "Phase": phase.page,
    "Events": events.page,
    "Enemies": enemies.page,
    "State": state.page,
}
