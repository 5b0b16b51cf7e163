"""One module for each command, named after it. It defines `command`: a function or a Typer."""
