"""Target modes in English: "Deal 1 damage to a minion"."""

from __future__ import annotations

import re
from typing import Final

from gcs.text.grammar import join_words

TARGET: Final = "the target"
TARGET_WORDS: Final = {
    "enemy": ("an enemy", "that enemy"),
    "friend": ("you or an ally", "that unit"),
    "any": ("any target", "that target"),
    "minion": ("a minion", "that minion"),
    "enemy_minion": ("an enemy minion", "that minion"),
    "friendly_minion": ("a friendly minion", "that minion"),
    "hero": ("a hero", "that hero"),
    "minion_or_ritual": ("a minion or a ritual", "that card"),
}
"""For each target mode: how the target is introduced, and what it is called afterwards."""

# After these words, "a minion" would read as any minion, and not as the chosen one.
_INDIRECT: Final = re.compile(r"(?i)\b(if|unless|equal to|for each|other than|at the)\b[^.]*$")


def name_target(text: str, mode: str) -> str:
    """Reword "the target", so that its first mention says what may be targeted."""
    if mode not in TARGET_WORDS or not text:
        return text
    first, later = TARGET_WORDS[mode]
    mention = re.compile(TARGET, re.IGNORECASE)

    def called(name: str, within: str, count: int = 0) -> str:
        return mention.sub(
            lambda found: name.capitalize() if found[0][0] == "T" else name, within, count
        )

    found = mention.search(text)
    if found is None or _INDIRECT.search(text[: found.start()]):
        return join_words(f"Choose {first}.", called(later, text))
    if mode in ("friend", "any", "hero") and not text[: found.start()].endswith(" to "):
        return join_words(f"Choose {first}.", called(later, text))
    return called(later, called(first, text, 1))
