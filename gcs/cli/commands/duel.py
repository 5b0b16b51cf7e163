from __future__ import annotations

import json
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from gcs.base.shell import gcs_command
from gcs.cli.options import (
    Bare,
    CommandError,
    ContentPaths,
    JournalFile,
    Plugins,
    Resume,
    Rules,
    Seed,
    bot_option,
    load_content,
    print_warnings,
)
from gcs.cli.streams import lack_of_terminal

if TYPE_CHECKING:
    from gcs.controller import Controller
    from gcs.plain.keyboard import Keyboard


def command(
    deck1: Annotated[
        Path | None, Option("--deck1", "-deck1", metavar="FILE", help="Player 1's .deck file.")
    ] = None,
    deck2: Annotated[
        Path | None, Option("--deck2", "-deck2", metavar="FILE", help="Player 2's .deck file.")
    ] = None,
    init: Annotated[
        Path | None,
        Option(
            "--init", "-init", metavar="FILE", help="Two names and then commands, to read first."
        ),
    ] = None,
    testing: Annotated[
        bool,
        Option("--testing", "-testing", help="No shuffle, nothing too dear, and draw and discard."),
    ] = False,
    graphics: Annotated[bool, Option("--graphics", "-graphics", help="Play in the TUI.")] = False,
    as_json: Annotated[
        bool, Option("--json", help="End with the state, as a line of JSON.")
    ] = False,
    rules: Rules = "sorcery",
    bot1: Annotated[str | None, bot_option("A bot for player 1")] = None,
    bot2: Annotated[str | None, bot_option("A bot for player 2", "--bot2", "--bot")] = None,
    timer: Annotated[
        float | None, Option(min=0.1, max=86_400, metavar="SECONDS", help="The time for a turn.")
    ] = None,
    seed: Seed = None,
    journal: JournalFile = None,
    resume: Resume = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """Play a duel for two seats, at one keyboard or against a bot.

    Example: gcs duel --bot2 search -graphics
    """
    from gcs.api.run import Run
    from gcs.bots.named import OwnBot, ReportingBot, bot_named
    from gcs.controller import Controller
    from gcs.duel.setup import DUEL, pair, seated_bots, seats_of_own_bots, with_duel
    from gcs.journal import Session
    from gcs.journal.crash_notes import closing_game
    from gcs.loading import vocabulary
    from gcs.plain.keyboard import Keyboard

    if resume and (deck1 or deck2 or testing or seed is not None or journal or content):
        raise typer.BadParameter("a journal holds its own decks and seed", param_hint="--resume")
    if graphics and (lacking := lack_of_terminal()):
        raise CommandError(f"-graphics needs {lacking}. Leave it out to play as lines of text.")
    keyboard, script, bots = Keyboard(), _script(init), (bot1, bot2)
    makers = {seat: (bot, bot_named(bot)) for seat, bot in enumerate(bots) if bot}
    if resume is not None:
        session = Session.resume(resume, vocabulary(plugin or ()))
    else:
        pairing = pair(
            lambda cards: load_content([*(content or ()), *cards], bare, plugin),
            rules,
            _deck_files(deck1, deck2, rules),
            legal_only=not testing,
        )
        print_warnings(pairing.warnings)
        names = [_name(seat, script, keyboard, bots[seat], not graphics) for seat in (0, 1)]
        seed = (0 if testing else secrets.randbelow(10**6)) if seed is None else seed
        session = Session.journalled(
            Run(with_duel(pairing, names, testing, bots), DUEL, seed), journal
        )
    with closing_game(session):
        if len(session.run.battle.seats) < 2:
            advice = gcs_command("play", "--resume")
            raise CommandError(f"{resume} is not a duel: continue it with {advice}")
        for seat in set(seats_of_own_bots(session.run)) - makers.keys():
            advice = f"name it again, with --bot{seat + 1} MODULE:CLASS"
            raise CommandError(f"player {seat + 1} of this duel is a bot of your own: {advice}")
        seated = {} if makers.keys() - seats_of_own_bots(session.run) else seated_bots(session.run)
        for seat, (name, make) in makers.items():
            own_seed = session.run.seed + seat
            is_own = isinstance(make, OwnBot)
            seated[seat] = ReportingBot(name, make, own_seed) if is_own else make(own_seed)
        _play(Controller(session, seated, timer), keyboard, script, graphics, as_json)


def _deck_files(
    deck1: Path | None, deck2: Path | None, rules: str
) -> tuple[Path | None, Path | None]:
    """By Sorcery's command line, a player who names no deck gets the working folder's default."""
    default = Path("default.deck")
    if (deck1 and deck2) or rules.lower() != "sorcery" or not default.is_file():
        return deck1, deck2
    who = "Player 2 plays" if deck1 else "Player 1 plays" if deck2 else "Both players play"
    print(f"{who} {default}, from the working folder.", file=sys.stderr)
    return deck1 or default, deck2 or default


def _script(path: Path | None) -> list[str]:
    from gcs.content.diagnostics import ContentError, Report
    from gcs.content.reader import read_lines

    report = Report()
    lines = [] if path is None else read_lines(path, report)
    if report.errors:
        raise ContentError(report.diagnostics)
    return list(map(str, lines))


def _name(seat: int, script: list[str], keyboard: Keyboard, bot: str | None, asks: bool) -> str:
    """Names are the first lines of input. A person at the keyboard is not asked for a bot's."""
    title = bot and (bot.rpartition(":")[2] if ":" in bot else f"{bot.title()} Bot")
    default = f"{title or 'Player'} {seat + 1}"
    if script:
        return script.pop(0)
    if not asks or (bot and keyboard.is_person):
        return default
    return keyboard.read(f"Player {seat + 1}'s name: ") or default


def _play(
    controller: Controller, keyboard: Keyboard, script: list[str], graphics: bool, as_json: bool
) -> None:
    from gcs.duel.summary import summary
    from gcs.plain.duel_style import DuelStyle
    from gcs.plain.game import PlainGame

    game = PlainGame(controller, DuelStyle(), keyboard)
    if script or not graphics:
        game.open(script)
    if not graphics:
        game.play()
    elif not game.has_quit:
        from gcs.tui.launch import launch

        launch(controller)
    if as_json:
        print(json.dumps(summary(controller.session.run.battle)))
