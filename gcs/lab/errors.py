"""`LabError`."""

from gcs.base.errors import UserError


class LabError(UserError):
    """A batch that cannot be played as it was asked for."""
