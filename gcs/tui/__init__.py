"""The game in a terminal. Start it with `gcs.tui.launch.launch(controller)`.

Each stage of a game has a screen (`screens`), which reads the controller's observation and draws
it on one canvas (`paint`). Menus and reference pages are Textual widgets (`dialogs`).
"""
