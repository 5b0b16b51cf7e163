"""A plugin with one step, whose arithmetic YAML cannot write.

Try it:  gcs test examples/plugin --plugin examples/plugin/scatter.py
"""

from typing import Literal

from gcs.plugins import Action, Amount, Step, Units


class Share(Step):
    """Divide one attack among units, as evenly as whole numbers allow."""

    verb = "scatter.share"
    text = "divide {value:damage} among {to}"

    value: Amount
    """The damage in all."""
    to: Units = "foes"
    """Who shares it."""
    rest: Literal["weakest", "strongest"] = "weakest"
    """Who takes what does not divide."""

    def run(self, action: Action) -> None:
        in_line = sorted(self.to, key=lambda unit: unit.hp, reverse=self.rest == "strongest")
        for place, unit in enumerate(in_line):
            each, left_over = divmod(self.value, len(in_line))
            action.attack(unit, each + (place < left_over))
