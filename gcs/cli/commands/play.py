from __future__ import annotations

import gc
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from gcs.base.seeds import new_seed
from gcs.base.shell import gcs_command
from gcs.cli.options import (
    Bare,
    CommandError,
    ContentPaths,
    Hero,
    JournalFile,
    Level,
    Modifiers,
    OwnGame,
    Plugins,
    Resume,
    Seed,
    Watch,
    default_run,
    load_content,
)
from gcs.cli.streams import lack_of_terminal

if TYPE_CHECKING:
    from gcs.base.looks import Game
    from gcs.controller import Controller
    from gcs.model.content import Content


def command(
    context: typer.Context,
    id: Annotated[
        str | None,
        typer.Argument(
            metavar="ID", help="A campaign or an encounter. Left out, the title screen opens."
        ),
    ] = None,
    seed: Seed = None,
    hero: Hero = None,
    modifier: Modifiers = None,
    level: Level = 0,
    daily: Annotated[
        bool, typer.Option("--daily", help="Play today's run, with its own seed and hero.")
    ] = False,
    plain: Annotated[bool, typer.Option("--plain", help="Play as lines of text.")] = False,
    journal: JournalFile = None,
    resume: Resume = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Allow cheats, and show the draw order in the Monitor.")
    ] = False,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
    watch: Watch = False,
) -> None:
    """Play a campaign, or one encounter.

    Example: gcs play threshing_field --seed 7
    """
    is_set_up = bool(id or hero or seed is not None or journal or modifier or level or daily)
    if daily and (hero or seed is not None or modifier or level):
        cause = "the day sets the seed and the hero, at level 0 and with no modifier"
        raise typer.BadParameter(cause, param_hint="--daily")
    own = context.obj
    if resume and (is_set_up or content):
        raise typer.BadParameter("a journal holds its own content and seed", param_hint="--resume")
    if watch and (resume or journal):
        raise typer.BadParameter("a watched run has no journal", param_hint="--watch")
    if isinstance(own, OwnGame):
        content, bare = [*own.paths, *(content or ())], own.bare
        plugin = [*own.plugins, *(plugin or ())]
    lacking = lack_of_terminal()

    @cache
    def load() -> Content:
        return load_content(content, bare, plugin)

    if not (is_set_up or resume or plain or watch or lacking):
        if content or bare:
            # Only the bundled content is left to load behind the title screen.
            default_run(load())
        _show(None, load, dev, load().game if content or bare else None)
        return

    if not (plain or lacking or watch):
        # Nearly all that is made from here on stays alive. The app lets the collector run again.
        gc.disable()
    from gcs.api.run import Run
    from gcs.controller import Controller
    from gcs.journal import Session
    from gcs.journal.crash_notes import closing_game
    from gcs.loading import vocabulary

    if resume is None:
        loaded = load()
        id, seed = id or default_run(loaded), new_seed() if seed is None else seed
        if daily:
            from gcs.profile.daily import daily_run, today

            seed, hero = daily_run(loaded, id, today())
        run = Run(loaded, id, seed, hero=hero, modifiers=modifier or (), level=level)
    if lacking and not plain:
        raise CommandError(f"the game needs {lacking}. To play as lines of text, add --plain.")
    if watch:
        from gcs.cli.watch import play_watched

        play_watched(Session(run), content or (), bare, plugin, plain, dev)
        return
    steps = vocabulary(plugin or ())
    if resume:
        session = Session.resume(resume, steps)
    elif journal or plain:
        session = Session.journalled(run, journal)
    else:
        session = Session.journalled_soon(run)
    with closing_game(session):
        if plain and resume and session.run.battle.seats[1:]:
            advice = gcs_command("duel", "--resume")
            raise CommandError(f"{resume} is a duel: continue it as text with {advice}")
        if plain:
            from gcs.plain.game import PlainGame
            from gcs.plain.run_style import RunStyle

            game = PlainGame(Controller(session), RunStyle(session.run.content, dev))
            game.open()
            game.play()
        else:
            _show(Controller(session), load, dev, None)


def _show(
    controller: Controller | None, load: Callable[[], Content], dev: bool, game: Game | None
) -> None:
    from gcs.tui.launch import launch

    launch(controller, lambda: (load(), default_run(load())), dev, game=game)
