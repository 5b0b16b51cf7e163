"""The game in a terminal. Start it with `gcs.tui.launch.launch(session)`.

A scene takes frozen views of the run (`views`), paints them on a `Canvas` (`paint`), and turns
keys and clicks into commands. One widget, the `Surface`, shows the cells that changed.
"""
