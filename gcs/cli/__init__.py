"""The `gcs` command."""

from gcs.cli.app import main

__all__ = ["main"]
