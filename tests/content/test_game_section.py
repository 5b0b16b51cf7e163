"""The `game` section, pictures and backdrops, as content."""

import pytest
from PIL import Image

import gcs

FIGHT = """
cards:
  brace: {cost: 1, do: [armor: 5, energy: 1]}
  gold_ring: {cost: 0, description: Real gold., do: [gold: 3, heal: 2]}
encounters:
  ford:
    player: {hp: 20, deck: [brace, gold_ring]}
    enemies: [{name: Eel, hp: 9, moves: {nip: [attack: 7]}}]
"""
WORDS = "game: {id: mine, words: {armor: guard, energy: breath, gold: shells, hp: life}}\n"


def loaded(text):
    return gcs.loads(FIGHT + text, bare=True)


def test_a_game_is_named_after_its_id_and_plays_its_first_encounter():
    game = loaded("game: {id: salt_line}").game
    assert (game.title, game.campaign) == ("Salt Line", "ford")


def test_a_mod_keeps_the_section_of_the_game_below_it_unless_it_has_its_own():
    assert gcs.loads(FIGHT).game.title == "The Long Harvest"
    mine = gcs.loads(FIGHT + "game: {id: mine}").game
    assert (mine.title, mine.tagline) == ("Mine", "")


def test_the_games_words_replace_the_usual_ones_but_not_in_the_authors_own_text():
    battle = gcs.Battle(loaded(WORDS), "ford")
    battle.start()
    cards = {card.name: card for card in battle.observe().battle.own.hand}
    assert cards["Brace"].text == "Gain 5 guard. Gain 1 breath."
    assert "3 shells" in cards["Gold Ring"].text
    assert "HP" not in cards["Gold Ring"].text
    assert cards["Gold Ring"].description == "Real gold."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: {title: Mine}", "id"),
        ("game: {id: ../up}", "names a folder"),
        ("game: {id: a, campaign: frod}", "unknown campaign 'frod'"),
        ("game: {id: a, menu: [new_run, setings]}", "unknown menu entry 'setings'"),
        ("game: {id: a, menu: [quit]}", "no way to start"),
        ("game: {id: a, words: {armor: a word that is far too long}}", "1 to 16 characters"),
        ("game: {id: a, palette: {accent: reddish}}", "'reddish' is a name"),
        ("game:\n  id: a\n  palette:\n    accent: #c08040", "needs a colour"),
        ("pictures:\n  p:\n    pixels: a\n    colours:\n      a: #c08040", "needs a colour"),
        ("game: {id: a, backdrop: moor}", "unknown backdrop 'moor'"),
        ("units: {u: {hp: 1, picture: eel}}", "unknown picture 'eel'"),
        ("pictures: {p: {pixels: ab, colours: {a: accent}}}", "'b' has no colour"),
        ("pictures: {p: {pixels: a, colours: {a: acent}}}", "unknown colour 'acent'"),
        ("pictures: {p: {pixels: a, art: b}}", "one of 'pixels', 'art' and 'png'"),
        (f"pictures: {{p: {{pixels: {'a' * 201}}}}}", "limit of 200"),
        ("backdrops: {b: {sky: [text, text, text]}}", "a list of two"),
    ],
)
def test_a_fault_has_its_line_its_cause_and_a_fix(text, cause):
    with pytest.raises(gcs.ContentError) as raised:
        loaded(text)
    [fault] = [one for one in raised.value.diagnostics if one.severity == "error"]
    assert cause in fault.cause
    assert fault.fix
    assert fault.position.line > FIGHT.count("\n")


def test_pixels_take_their_colours_and_short_rows_are_filled_out():
    text = 'pictures: {p: {colours: {a: "#102030", b: accent}, pixels: "a.b\\nb"}}'
    assert loaded(text).pictures["p"].colours == (("#102030", "", "accent"), ("accent", "", ""))


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_a_png_becomes_pixels_and_a_save_does_not_need_the_file(tmp_path, mode):
    image = Image.new("RGBA", (40, 20), (0, 0, 0, 0))
    image.paste((255, 0, 0, 255), (0, 0, 20, 20))
    (image.quantize() if mode == "P" else image).save(tmp_path / "eel.png")
    text = FIGHT.replace("name: Eel,", "name: Eel, picture: {png: eel.png, width: 4},")
    (tmp_path / "game.yaml").write_text(text)
    saved = gcs.Run(gcs.load(tmp_path, bare=True), "ford").save()
    (tmp_path / "eel.png").unlink()
    run = gcs.Run.restore(saved)
    run.battle.start()
    assert run.observe().battle.enemies[0].picture.colours == (("#ff0000", "#ff0000", "", ""),) * 2


@pytest.mark.parametrize("data", [None, b"", b"GIF89a", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_png_that_is_missing_or_damaged_is_named(tmp_path, data):
    if data is not None:
        (tmp_path / "eel.png").write_bytes(data)
    (tmp_path / "game.yaml").write_text("pictures: {eel: {png: eel.png}}")
    with pytest.raises(gcs.ContentError, match=r"game\.yaml:1:23.*eel\.png"):
        gcs.load(tmp_path, bare=True)
