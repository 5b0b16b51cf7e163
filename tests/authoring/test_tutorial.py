"""Follows the tutorial: saves its files, runs its commands, and looks for their output."""

import re
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_can_be_followed(cli):
    Path("bog").mkdir()
    commands = []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text("utf-8"), re.S):
        first, *rest = block.splitlines()
        if language == "yaml":
            Path(first.removeprefix("# ")).write_text(block, "utf-8")
            continue
        words = first.removeprefix("$ gcs ").split()
        status, output = cli(*words, *["--plain"] * (words[0] == "play"))
        assert status == (": error: " in block), output
        for line in rest:
            assert line in output.replace("\\", "/")
        commands.append(words[0])
    assert commands == ["show", "graph", "play", "play", "show", "test", "check"]
    assert cli("check", "bog")[1].endswith("1 error, 0 warnings\n")
