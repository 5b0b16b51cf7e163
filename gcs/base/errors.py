"""It stands apart, so that a failure can be told even when the engine cannot be imported."""


class UserError(Exception):
    """A failure that is no fault in gcs. Its message is fit to show as it is."""
