import io
import re
import zipfile
from pathlib import Path

from web_player import apply, next_command

import gcs as api

MARKUP = '</title><img src=x onerror="document.body.remove()"> $x [b]'
GAME = f"""
game: {{id: odd, title: '{MARKUP}', tagline: '"><script>alert(1)</script>'}}
cards:
  toll: {{cost: 0, target: enemy, do: [odd.halve: target]}}
encounters:
  fight:
    player: {{hp: 9, deck: [toll]}}
    enemies: [{{name: <i>Rat, hp: 40, moves: {{nip: [attack: 1]}}}}]
"""
PLUGIN = """
from gcs.plugins import Action, Step, Units


class Halve(Step):
    verb = "odd.halve"
    text = "halve the HP of {value}"
    value: Units

    def run(self, action: Action) -> None:
        for unit in self.value:
            action.lose_hp(unit, unit.hp // 2)
"""


def test_the_bundled_game_plays_to_its_end(gcs, serve, visit, tmp_path):
    site = tmp_path / "site"
    assert gcs("export", "web", site).returncode == 0
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for file in site.rglob("*"):
            archive.write(file, file.relative_to(site))
    assert packed.tell() <= 10_000_000
    run = new_run(next(filter(is_won, range(1, 40))))
    with serve(site) as address:
        player = visit(f"{address}?seed={run.seed}")
        player.sees("Turn 1")
        player.follow(run, until=lambda: run.is_over)
        player.sees("The harvest is in")
        assert gcs("replay", player.download(tmp_path), "--verify").returncode == 0


def test_the_readmes_yaml_becomes_a_web_page(gcs, serve, visit, tmp_path):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    (tmp_path / "eel.yaml").write_text(re.search(r"```yaml\n(.*?)```", readme, re.S)[1], "utf-8")
    words = re.search(r"^gcs (export .*?) --serve", readme, re.M)[1].split()
    assert gcs(*words, folder=tmp_path).returncode == 0
    with serve(tmp_path / "site") as address:
        player = visit(address)
        player.click("New run")
        player.sees("Mire Eel")
        assert player.page.title() == "The Fen"


def new_run(seed):
    return apply(api.Run(api.load(), "long_harvest", seed=seed))


def is_won(seed):
    run, bot = new_run(seed), api.GreedyBot(seed)
    while not run.is_over:
        apply(run, next_command(bot, run))
    return run.stage == "victory"


def test_a_plugin_runs_in_the_page_and_authors_text_stays_text(gcs, serve, visit, tmp_path):
    (tmp_path / "odd.yaml").write_text(GAME)
    (tmp_path / "steps.py").write_text(PLUGIN)
    options = ["--bare", "--content", "odd.yaml", "--plugin", "steps.py"]
    done = gcs("export", "web", "site", *options, folder=tmp_path)
    assert done.returncode == 0, done.stderr
    with serve(tmp_path / "site") as address:
        player = visit(f"{address}?seed=1")
        assert player.page.title() == player.page.text_content("h1") == MARKUP
        assert player.page.text_content("#tagline") == '"><script>alert(1)</script>'
        player.sees("<i>Rat")
        player.type("1", "enter")
        player.sees("20/40")
        assert player.page.locator("img, i").count() == 0


def test_a_plugin_that_the_page_cannot_import_stops_the_export(gcs, tmp_path):
    (tmp_path / "odd.yaml").write_text(GAME)
    (tmp_path / "steps.py").write_text("import pytest\n" + PLUGIN)
    options = ["--bare", "--content", "odd.yaml", "--plugin", "steps.py"]
    done = gcs("export", "web", "site", *options, folder=tmp_path)
    assert done.returncode == 1
    assert "pytest" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "site").exists()
