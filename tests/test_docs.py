"""Follows each page of the docs in an empty folder, block by block.

A block whose first line is `# NAME.EXT` is saved under that name. The tutorial, the cookbook and
the reference have tests of their own.
"""

import io
import re
import shlex
from pathlib import Path

import pytest
from textual.app import App

from gcs.cli import main

ROOT = Path(__file__).parents[1]
ALL_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [page for page in ALL_PAGES if page.stem not in ("tutorial", "cookbook", "reference")]

# `.ci/run` is these, lab/test_cluster.py starts a real scheduler, and browser/ exports real pages.
RUN_ELSEWHERE = re.compile(
    r"python dev\.py|bash \.ci/run|pip install|dask |gcs sim .*--cluster|gcs export"
)


FEWER_GAMES = {"sim": ["-n", "2", "--max-turns", "3"], "tune": ["-n", "48"]}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def gcs(monkeypatch, tmp_path):
    """Runs a command as if at a terminal. A screen is opened, drawn, and closed."""
    monkeypatch.chdir(tmp_path)
    run_app = App.run

    async def look_and_leave(pilot):
        await pilot.pause()
        pilot.app.exit()

    monkeypatch.setattr(
        App, "run", lambda app, **_: run_app(app, headless=True, auto_pilot=look_and_leave)
    )

    def run(*words):
        output = Terminal()
        few = FEWER_GAMES.get(words[0] if words else "", [])
        with monkeypatch.context() as patch:
            patch.setattr("sys.stdin", Terminal())
            patch.setattr("sys.stdout", output)
            with pytest.raises(SystemExit) as exit:
                main([*words, *few])
        assert not exit.value.code, f"gcs {' '.join(words)}\n{output.getvalue()}"

    return run


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.long
def test_every_block_runs(page, gcs):
    for language, block in re.findall(
        r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M
    ):
        assert language in ("text", "yaml", "python", "sh"), block
        named = re.match(r"# ([\w/]+\.\w+)\n", block)
        file = Path(named[1] if named else f"block.{language}")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(block, "utf-8")
        if language == "yaml" and file.parent.name.endswith("_game"):
            gcs("test", "--bare", str(file.parent))
        elif language == "yaml":
            gcs("test", str(file))
        elif language == "python":
            exec(compile(block, page.name, "exec"), {"__name__": "example"})
        elif language == "sh":
            for command in re.split(r"\n|&&", block.strip()):
                follow(shlex.split(command, comments=True), gcs)


def follow(words, gcs):
    if RUN_ELSEWHERE.match(" ".join(words)):
        return
    if words[0] == "gcs":
        gcs(*words[1:])
    else:
        # A benchmark takes minutes, so it is only looked for.
        [script] = [word for word in words if word.startswith("benchmarks/")]
        assert (ROOT / script).is_file()


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
