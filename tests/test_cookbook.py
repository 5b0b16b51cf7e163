import runpy
from pathlib import Path

import pytest

import gcs
from gcs.lab.scenarios import run_scenario

ROOT = Path(__file__).parent.parent
BASICS, *RECIPES = sorted((ROOT / "cookbook").glob("*.yaml"))


@pytest.fixture(scope="module")
def pages():
    return runpy.run_path(str(ROOT / "scripts/write_docs.py"))["pages"]()


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda path: path.stem)
def test_a_recipe_needs_only_the_basics_and_passes_its_scenarios(recipe):
    content = gcs.load(BASICS, recipe, bare=True)
    scenarios = content.scenarios.values()
    assert any(Path(one.position.file).name == recipe.name for one in scenarios)
    assert [str(failure) for one in scenarios for failure in run_scenario(content, one)] == []


def test_the_whole_cookbook_loads_without_a_warning():
    assert gcs.load(ROOT / "cookbook", bare=True).diagnostics == ()


@pytest.mark.parametrize("name", ["cookbook.md", "reference.md"])
def test_the_page_is_not_stale(pages, name):
    """The cookbook's page holds every recipe's generated text, so this pins that too."""
    path = (ROOT / "docs" / name).resolve()
    assert path.read_text(encoding="utf-8") == pages[path], "run: python scripts/write_docs.py"
