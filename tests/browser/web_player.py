"""A player at an exported page, who reads the terminal's text."""

from playwright.sync_api import TimeoutError as PageTimeout
from tui.typist import keys_for

import gcs

SCREEN = """() => {
    const terminal = window.terminal, rows = [...Array(terminal?.rows ?? 0).keys()];
    return rows.map((y) => terminal.buffer.active.getLine(y).translateToString()).join("\\n");
}"""
# One reading serves for the wait and the check, because keys typed ahead soon change the screen.
WAIT = f"""text => {{
    const screen = ({SCREEN})();
    return (screen.includes(text) || !document.getElementById("again").hidden) && {{screen}};
}}"""
KEYS = {"enter": "Enter", "escape": "Escape", "space": " ", "tab": "Tab", "pagedown": "PageDown"}
KEYS |= {name: f"Arrow{name.title()}" for name in ("up", "down", "left", "right")}


def apply(run, command=None):
    """Starts the next battle too, as the page does."""
    if command is not None:
        run.apply(command)
    if run.stage == "battle" and run.battle.phase is gcs.BattlePhase.NONE:
        run.battle.start()
    return run


def next_command(bot, run):
    view = run.view()
    return bot.in_battle(view.battle) if run.stage == "battle" else bot.between_battles(view)


class WebPlayer:
    def __init__(self, page, address):
        self.page, self.commands_given = page, 0
        page.set_default_timeout(60_000)
        page.goto(address)

    @property
    def screen(self):
        return self.page.evaluate(SCREEN)

    def sees(self, text):
        """Waits for it, unless the page gives up first. Returns the screen of that moment."""
        try:
            screen = self.page.wait_for_function(WAIT, arg=text).json_value()["screen"]
        except PageTimeout:
            screen = self.screen
        assert text in screen, f"{self.cover}\n{screen}"
        return screen

    @property
    def cover(self):
        return self.page.inner_text("#cover") if self.page.is_visible("#cover") else ""

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(KEYS.get(key, key))

    def follow(self, run, until):
        """Types a bot's commands. `run` is the page's run in this Python, and gets them too."""
        bot = gcs.GreedyBot(run.seed)
        while not until():
            command, was_battle = next_command(bot, run), run.stage == "battle"
            self.type(*keys_for(run, command))
            apply(run, command)
            self.commands_given += 1
            if was_battle and run.stage == "reward" and run.floor == run.floors:
                # The game itself skips the reward for a campaign's last fight.
                run.apply(gcs.TakeReward("skip"))
            elif was_battle and run.stage in ("reward", "event"):
                # Keys that are typed before the offers, or a boss's relics, never take one.
                self.sees(f"▸{run.stage.title()}")
            elif run.stage == "map":
                self.sees("▸Map")

    def where(self, text):
        """The middle of its first cell, in pixels, at the last place that it stands."""
        rows = self.sees(text).split("\n")
        y = max(y for y, row in enumerate(rows) if text in row)
        box = self.page.locator(".xterm-screen").bounding_box()
        x = (rows[y].rindex(text) + 0.5) * box["width"] / len(rows[y])
        return box["x"] + x, box["y"] + (y + 0.5) * box["height"] / len(rows)

    def click(self, text, **options):
        self.page.mouse.click(*self.where(text), **options)

    def drag(self, text, onto):
        start, end = self.where(text), self.where(onto)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def download(self, folder):
        with self.page.expect_download() as download:
            self.page.click("#download")
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path
