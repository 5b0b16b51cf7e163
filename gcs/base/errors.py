"""`UserError`. This module imports nothing, so it works even if the engine fails to import."""


class UserError(Exception):
    """An error that is not a bug in gcs. Its message is shown to the user, with no traceback."""
