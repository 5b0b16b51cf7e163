import re
import shlex
from collections import defaultdict
from importlib.metadata import version

import pytest
from typer.main import get_command

from gcs.cli.app import build_app
from gcs.engine import turns


def walk(command, name=""):
    yield name.strip(), command
    for word, child in getattr(command, "commands", {}).items():
        yield from walk(child, f"{name} {word}")


COMMANDS = dict(walk(get_command(build_app())))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example_that_parses(cli, name):
    status, out, _ = cli(f"{name} --help")
    assert status == 0
    example = re.search(r"Example: gcs(?:\.exe)? (.*?)\n\n", out, re.DOTALL)[1]
    words = shlex.split(example.partition(">")[0])
    assert " ".join(words).startswith(name)
    path = ""
    while (longer := f"{path} {words[0] if words else '?'}".strip()) in COMMANDS:
        path, words = longer, words[1:]
    assert path
    COMMANDS[path].make_context(path, words)  # raises on wrong usage


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_explains_every_argument_and_flag(cli, name):
    shown = "".join(cli(f"{name} --help").out.split())
    for parameter in COMMANDS[name].params:
        assert parameter.hidden or "".join(parameter.help.split()) in shown


def test_every_command_takes_bare():
    leaves = {name: one for name, one in COMMANDS.items() if not hasattr(one, "commands")}
    for name, command in leaves.items():
        assert any("--bare" in parameter.opts for parameter in command.params), name


def test_a_flag_takes_the_same_kind_of_value_everywhere():
    kinds = defaultdict(set)
    for command in COMMANDS.values():
        for one in command.params:
            if one.opts[0].startswith("-"):
                kinds[one.opts[0]].add((one.metavar, one.is_flag, one.multiple))
    assert {flag: found for flag, found in kinds.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("paly", "'play'"),
        ("--sed 1", "--seed"),
        ("play --seed x", "--seed"),
        ("play one two", "two"),
        ("play --resume j --seed 1", "--resume"),
        ("play --watch --journal j", "--watch"),
        ("sim -n 0", "-n"),
        ("sim --bot clever", "greedy"),
        ("show", "ID"),
        ("list crads", "'cards'"),
        ("deck", "command"),
    ],
)
def test_wrong_usage_exits_2(cli, line, cause):
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert cause in err.partition("Error: ")[2]


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("play yrad --plain", "yard"),
        ("play yrad", "yard"),
        ("sim yrad", "yard"),
        ("show jabb", "jab"),
        ("graph jackdwa", "jackdaw"),
    ],
)
def test_an_unknown_id_suggests_the_nearest(cli, line, nearest):
    status, out, err = cli(f"{line} --bare --content yard.yaml")
    assert (status, out) == (1, "")
    assert f"did you mean '{nearest}'" in err.lower()


def test_python_m_gcs_gives_the_version(spawn):
    process = spawn("--version")
    build = "pure Python" if turns.__file__.endswith(".py") else "compiled"
    lines = process.communicate()[0].decode().splitlines()
    assert lines == [f"gcs {version('gcs')}", f"{build} build"]
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("gcs s", {"schema", "serve", "show", "sim"}),
        ("gcs collection re", {"remove"}),
        ("gcs play --pl", {"--plain", "--plugin"}),
        ("gcs sim --bot g", {"greedy"}),
    ],
)
def test_the_shell_completes(cli, monkeypatch, typed, offered):
    monkeypatch.setenv("_GCS_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", typed)
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
    assert set(cli("").out.split()) == offered
