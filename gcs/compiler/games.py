"""Compiles the `game` section, or makes a plain look for content that has none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Final

from gcs.base.looks import MENU, PLAIN_GAME, PLAIN_PALETTE, TINT, Game
from gcs.base.words import USUAL, Words, has_usual_word
from gcs.compiler.context import CompileContext
from gcs.compiler.pictures import PictureCompiler
from gcs.content.definitions.games import GameDef
from gcs.content.definitions.pictures import QUOTE_IT
from gcs.content.definitions.traits import title_of
from gcs.content.library import GAME, Library
from gcs.content.source import position_of
from gcs.model.content import Content

_PROSE: Final = frozenset(
    {"name", "singular", "description", "text", "help", "outcome", "title", "tagline"}
)
_LONGEST_WORD: Final = 16


def words_of(library: Library) -> Words:
    """They come before all else, since compiling writes some text."""
    game = library.game.get(GAME)
    own = {key: str(word) for key in USUAL if game and (word := getattr(game.words, key))}
    if not own:
        return PLAIN_GAME.words
    titles = (title_of(id) for id in _keys_and_prose(library.sources, False) if "_" in id)
    names = (title_of(id) for section in library.sources.values() for id in section)
    prose = (
        part.strip() for text in _keys_and_prose(library.sources, True) for part in _parts(text)
    )
    return Words(own, filter(has_usual_word, (*titles, *names, *prose)))


def _keys_and_prose(node: object, wants_prose: bool) -> Iterator[str]:
    for key, value in node.items() if isinstance(node, dict) else ():
        if not wants_prose:
            yield key
        elif key in _PROSE and isinstance(value, str):
            yield str(value)
        yield from _keys_and_prose(value, wants_prose)
    for item in node if isinstance(node, list) else ():
        yield from _keys_and_prose(item, wants_prose)


def _parts(text: str) -> list[str]:
    """A text reaches the screen line by line, with numbers in its braces."""
    return re.split(r"\{\w+\}|\n", text)


def compile_game(context: CompileContext) -> None:
    content, written = context.content, context.library.game.get(GAME)
    palette = _palette(context, written) if written else PLAIN_PALETTE
    pictures = PictureCompiler(context, palette)
    pictures.compile_sections()
    pictures.check_definitions()
    first = next(iter([*content.library.campaigns, *content.library.encounters]), "")
    if written is None:
        played = content.campaigns.get(first) or content.encounters.get(first)
        game = Game(title=played.name if played else PLAIN_GAME.title, campaign=str(first))
    else:
        game = _named_game(context, written, pictures, str(first))
    menu = {key: label for key, label in game.menu.items() if _has_use(content, key)}
    content.game = replace(game, menu=menu, palette=palette, words=content.game.words)


def _named_game(
    context: CompileContext, game: GameDef, pictures: PictureCompiler, first: str
) -> Game:
    report, library = context.report, context.library
    if not re.fullmatch(r"[\w-]{1,60}", game.id):
        fix = f"write {re.sub(r'[^-0-9A-Za-z]+', '_', game.id)[:60].strip('_') or 'my_game'}"
        cause = "a game's id has up to 60 letters, digits, _ and -, since it names a folder"
        report.error(position_of(game.id), cause, fix)
    if game.campaign is not None and game.campaign not in library.encounters:
        context.symbols.check("campaign", game.campaign)
    for key in USUAL:
        word = getattr(game.words, key)
        if word is not None and not (0 < len(word) <= _LONGEST_WORD and word.isprintable()):
            cause = f"the word for {key} must have 1 to {_LONGEST_WORD} characters"
            report.error(position_of(word), cause, "write a short one")
    screens = game.screen_pictures
    drawn = {key: pictures.picture(written) for key, written in screens.written.items()}
    return Game(
        id=str(game.id),
        title=game.title or title_of(game.id.replace("-", " ")),
        tagline=game.tagline,
        campaign=str(game.campaign or first),
        victory=PLAIN_GAME.victory if game.victory is None else game.victory,
        defeat=PLAIN_GAME.defeat if game.defeat is None else game.defeat,
        menu=MENU if game.menu is None else _menu(context, game),
        backdrop=pictures.backdrop(game.backdrop) or PLAIN_GAME.backdrop,
        card_pictures={str(k): pictures.pictures(v or ()) for k, v in game.card_pictures.items()},
        screen_pictures={key: picture for key, picture in drawn.items() if picture},
    )


def _palette(context: CompileContext, game: GameDef) -> Mapping[str, tuple[str, str]]:
    palette = dict(PLAIN_PALETTE)
    for name, colours in game.palette.items():
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name in (TINT, "on"):
            cause, fix = f"a colour cannot be called '{name}'", "write a word in small letters"
            context.report.error(position_of(name), cause, fix)
        if colours is None and not game.has_errors:
            context.report.error(position_of(name), f"'{name}' needs a colour", QUOTE_IT)
        for colour in dict.fromkeys(colours or ()):
            if not re.fullmatch(r"#\w+", colour):
                cause = f"the palette gives each colour by its numbers, and '{colour}' is a name"
                context.report.error(position_of(colour), cause, 'write one such as "#c08040"')
        palette[str(name)] = (str(colours[0]), str(colours[1])) if colours else palette["text"]
    return palette


def _menu(context: CompileContext, game: GameDef) -> Mapping[str, str]:
    menu = {}
    for typed, label in (game.menu or {}).items():
        if (key := typed.lower()) in MENU:
            menu[key] = label or MENU[key]
        else:
            fix = context.report.suggest(typed, MENU)
            context.report.error(position_of(typed), f"unknown menu entry '{typed}'", fix)
    if len(menu) == len(game.menu or {}) and not menu.keys() & {"new_run", "encounter", "duel"}:
        context.report.error(game.position, "this menu has no way to start a game", "add new_run")
    return menu


def _has_use(content: Content, entry: str) -> bool:
    library = content.library
    campaigns = [content.campaigns[id] for id in library.campaigns if id in content.campaigns]
    uses = {
        "hero": len({hero for one in campaigns for hero in (one.player, *one.heroes)}) > 1,
        "campaign": len(campaigns) > 1,
        "level": any(one.definition.levels for one in campaigns),
        **dict.fromkeys(("daily", "records", "compendium"), bool(campaigns)),
        "encounter": bool(library.encounters),
        "duel": bool(library.rulesets),
        "cards": bool(library.cards),
    }
    return uses.get(entry, True)
