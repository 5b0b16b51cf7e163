"""Each tab is a function from the selected record and the name of a view to a `TabPage`."""

from collections.abc import Callable
from typing import Final

from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.tab_page import TabPage
from gcs_monitor.tabs import enemies, events, phase, state

TABS: Final[dict[str, Callable[[SelectedRecord, str], TabPage]]] = {
    "Phase": phase.page,
    "Events": events.page,
    "Enemies": enemies.page,
    "State": state.page,
}
