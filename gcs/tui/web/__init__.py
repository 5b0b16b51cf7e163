"""The game in a web page, under Pyodide. `gcs.export` writes the page."""
