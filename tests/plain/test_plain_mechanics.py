"""An author's own mechanics as lines of text."""

from pathlib import Path

CONTENT = str(Path(__file__).parents[1] / "own_mechanics.yaml")


def play(cli, id, *lines, flags=()):
    words = ("play", id, "--bare", "--content", CONTENT, "--plain", "--seed", "1", *flags)
    status, output, _ = cli(*words, typed="".join(f"{line}\n" for line in lines))
    assert status == 0, output
    return output


def test_resources_zones_and_items_are_listed_but_variables_are_not(cli):
    output = play(cli, "crypt", "play dig_up", "play light_up")
    for line in (
        "Bones 3/10",
        "Shelf (1/2): Cinder",
        "Items (3/3):",
        "1. firepot: Deal 20 damage.",
    ):
        assert line in output
    assert "Tally +1" not in output


def test_an_item_is_previewed_and_used(cli):
    output = play(cli, "crypt", "preview item firepot enemy2", "item 1 enemy2")
    assert output.count("Used Firepot on Ghoul.") == 2
    assert "enemy2 Ghoul: 10/30 HP" in output


def test_words_explains_what_the_screen_names(cli):
    assert "Foresee: Look at the top N cards" in play(cli, "crypt", "words")


def test_a_level_brings_its_modifier(cli):
    assert "30/30 HP, 5 armor" in play(cli, "journey", flags=("--level", "1"))
