"""Draw the README's pictures: a battle of the bundled run, and the Monitor on one of its hits.

uv run python scripts/screenshot.py
"""

import asyncio
import os
import re
from pathlib import Path

import gcs
from gcs.bots import BOTS
from gcs.controller import Controller
from gcs.journal import Session
from gcs.tui.app import GameApp
from gcs.tui.settings import Settings

DOCS = Path(__file__).parent.parent / "docs"
SIZE = (140, 40)


def is_telling(run: gcs.Run) -> bool:
    """Several enemies, statuses, a threat and a varied hand."""
    battle = run.battle
    forecast = battle.forecast() if run.stage == "battle" else None
    return bool(
        forecast
        and forecast.hp_loss
        and len({enemy.name for enemy in battle.enemies}) > 1
        and any(unit.statuses for unit in (battle.player, *battle.enemies))
        and len({card.id for card in battle.hand}) >= 4
        and len(battle.hand) <= 5
        and any(battle.targets(card) for card in battle.hand)
        and battle.energy > 1
    )


def find_moment() -> Session:
    # By relative paths, since the Monitor shows where each rule is written.
    os.chdir(DOCS.parent)
    content = gcs.load("catalog", "flowgraphs", "encounters", bare=True)
    for seed in range(1, 21):
        session, bot = Session(gcs.Run(content, "long_harvest", seed)), BOTS["greedy"](seed)
        while (run := session.run).act == 1 and not run.is_over:
            if is_telling(run):
                return session
            view = run.view()
            fighting = run.stage == "battle"
            session.send(bot.in_battle(view.battle) if fighting else bot.between_battles(view))
    raise SystemExit("no battle in the first act of 20 runs is worth a picture")


async def main() -> None:
    session = find_moment()
    battle = session.run.battle
    place = next(place for place, card in enumerate(battle.hand, 1) if battle.targets(card))
    health = [unit.hp for unit in battle.targets(battle.hand[place - 1])]
    app = GameApp(Controller(session), Settings(speed="off", tips="off"))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(str(place), *["right"] * health.index(min(health)))
        save(app, "screenshot.svg")
        await pilot.press("enter", "e", "m", "w")
        await pilot.pause()
        await pilot.press("2")
        await pilot.pause()
        save(app, "monitor.svg")


def save(app: GameApp, name: str) -> None:
    # The picture must not fetch a font from elsewhere.
    picture = re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(), flags=re.DOTALL)
    (DOCS / name).write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
