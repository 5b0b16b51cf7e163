"""FlowGraphs: how an enemy chooses its moves."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from gcs.content.definitions.traits import Named
from gcs.content.fields import ById, Formula, Many, Name, Number, Positive, Text, id_or
from gcs.content.model import NO_ENTRIES, Definition, written_as
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps

RESUME = "resume"
NODE_KINDS = ("do", "branch", "random", "cycle")


class BranchArm(Definition):
    """One way out of a branch."""

    goto: Name
    """The node that it leads to."""
    condition: Formula | None = written_as("if", None)
    """The arm is open only while this holds."""

    @classmethod
    def expand(cls, node: object) -> object:
        return {"goto": node} if isinstance(node, str) else node


class RandomArm(BranchArm):
    """One way out of a roll."""

    weight: Number = 1
    """Its share of the roll, against the other open arms."""
    max_repeats: Positive | None = None
    """The arm closes once its move has been performed this many times running."""


class InterruptDef(Definition):
    """Replaces the enemy's plan, where the player can see it."""

    condition: Formula = written_as("if")
    """Tested before each planning, and whenever the battle waits for the player."""
    goto: Name
    """The node to plan from."""
    once: bool = False
    """It is never armed again after its move is performed."""
    text: Name | None = None
    """Replaces the generated sentence that tells of it in the enemy's text."""


class NodeDef(Definition):
    """A move (`do`) or a decision (`branch`, `random` or `cycle`)."""

    do: Steps = ()
    """The steps of a move. A walk ends here, and this becomes the plan."""
    next: Name | None = None
    """Where the walk after this move starts: a node, or `resume`. Defaults to `start`."""
    name: Text | None = None
    """The move's name in the intent. Defaults to the id in title case."""
    in_text: bool = False
    """The enemy's own text tells what this move does, for one that the player can play around."""
    branch: Many[BranchArm] = ()
    """Takes the first arm whose `if` holds. The last arm has none."""
    random: Many[RandomArm] = ()
    """One weighted roll among the open arms."""
    cycle: Many[Name] = ()
    """Each visit takes the next of these nodes."""

    @classmethod
    def expand(cls, node: object) -> object:
        return {"do": node} if isinstance(node, list) else node

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in NODE_KINDS if self.has(kind)]


class GraphDef(Named):
    """An enemy's behaviour: decision nodes that lead to moves."""

    start: Name | None = None
    """Where the first walk begins. Defaults to the first node."""
    interrupts: Many[InterruptDef] = ()
    """Tested in order. An earlier one outranks a later one."""
    nodes: ById[NodeDef] = NO_ENTRIES
    """The moves and decisions, by id."""


class ShortMove(Definition):
    """A move in a unit's `moves`: its steps alone, or with odds."""

    do: Steps
    """The steps of the move."""
    name: Text | None = None
    """The move's name in the intent."""
    in_text: bool = False
    """The unit's own text tells what this move does."""
    weight: Number = 1
    """Its share of the roll."""
    max_repeats: Positive | None = None
    """The most times that it can come running."""

    @classmethod
    def expand(cls, node: object) -> object:
        return node if isinstance(node, dict) and "do" in node else {"do": node}


GraphRef: TypeAlias = Annotated[Scalar | GraphDef, id_or(GraphDef)]
