"""Joins a condition and the values that decided it into one line, and parts them again."""


def with_values(text: str, values: str) -> str:
    """Such as `self.hp <= 10, with self.hp = 14`."""
    return f"{text}, with {values}" if values else text


def without_values(text: str) -> str:
    return text.partition(", with ")[0]
