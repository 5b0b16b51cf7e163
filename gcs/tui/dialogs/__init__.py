"""Dialogs, menus and reference pages, made of Textual widgets.

Screens open them as `dialogs.NAME`, which imports each when it is first wanted, so that the first
screen waits for none.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from gcs.tui.dialogs.card_choice import CardChoice as CardChoice
    from gcs.tui.dialogs.gallery import Gallery as Gallery
    from gcs.tui.dialogs.main_menu import MainMenu as MainMenu
    from gcs.tui.dialogs.map import MapDialog as MapDialog
    from gcs.tui.dialogs.menu import Picker as Picker
    from gcs.tui.dialogs.page import Inspector as Inspector
    from gcs.tui.dialogs.page import Page as Page
    from gcs.tui.dialogs.page import log_page as log_page
    from gcs.tui.dialogs.question import Question as Question
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


_MODULES: Final = {
    "CardChoice": "card_choice",
    "Gallery": "gallery",
    "Inspector": "page",
    "MainMenu": "main_menu",
    "MapDialog": "map",
    "Page": "page",
    "Picker": "menu",
    "Question": "question",
    "log_page": "page",
}
