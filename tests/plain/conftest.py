"""Plain play is tested through the command line, with its fixtures."""

from cli.conftest import cli, yard  # noqa: F401
