"""Size limits on content. Each limit is far above real use."""

from typing import Final

FILE_SIZE: Final = 8_000_000
"""Bytes in one file."""

NESTING_DEPTH: Final = 64
"""Lists and mappings inside one another, counting those that aliases bring in."""

ALIAS_EXPANSION: Final = 500_000
"""Values that the aliases and merges of one file may expand to."""

CHARACTERS_PER_VALUE: Final = 50
"""Towards `ALIAS_EXPANSION`, long text counts as one more value for each so many characters."""

EXPRESSION_LENGTH: Final = 500
"""Characters in one expression."""

DECK_SIZE: Final = 1000
"""Cards in one deck."""

LINEUP_SIZE: Final = 50
"""Enemies in one encounter's lineup."""

MOST_LANES: Final = 8
"""Lanes on one side: they have to fit a terminal."""

PICTURE_SIZE: Final = 200
"""A picture's width and its height, in pixels."""

PNG_PIXELS: Final = 20_000_000
"""Pixels in a PNG file, before it is scaled down."""
