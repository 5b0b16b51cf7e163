"""The user's data folder. It stands apart so that finding it loads none of the engine."""

import os
from pathlib import Path


def home() -> Path:
    """Where gcs keeps the user's files: `GCS_HOME`, or else the platform's data folder."""
    if chosen := os.environ.get("GCS_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("gcs", appauthor=False)
