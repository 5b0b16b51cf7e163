"""Time the bundled game's web page in Chromium, beside an empty Pyodide page.

uv run --group browser python benchmarks/web.py
"""

import io
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from gcs.export.downloads import Downloads
from gcs.export.preview import preview_server

STARTS, ROUNDS = 5, 15
FIGHT = """
encounters:
  ordinary: {player: {unit: reaper, hp: 900}, enemies: [{unit: scarecrow, hp: 900}]}
campaigns:
  long_harvest: {player: {unit: reaper, hp: 900}, encounters: [ordinary]}
"""
EMPTY = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
window.ready = performance.now();
</script>"""
SHOWS = """(text) => {
    const rows = [...Array(window.terminal?.rows ?? 0).keys()];
    const line = (y) => terminal.buffer.active.getLine(y).translateToString();
    return rows.some((y) => line(y).includes(text)) && performance.now();
}"""
ANSWER = """(key) => new Promise((resolve) => {
    const began = performance.now();
    const once = terminal.onWriteParsed(() => {
        once.dispose();
        resolve(performance.now() - began);
    });
    terminal.input(key);
})"""


def export(site: Path, *options: str) -> None:
    command = [sys.executable, "-m", "gcs", "export", "web", str(site), *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def zipped_size(site: Path) -> int:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for file in site.rglob("*"):
            archive.write(file, file.relative_to(site))
    return packed.tell()


def first_screen(browser: Browser, address: str) -> None:
    """Each start has a new profile, and so no cache."""
    samples = defaultdict(list)
    for _ in range(STARTS):
        for name, path, ready in (
            ("empty", "empty", "() => window.ready"),
            ("title", "site", SHOWS),
        ):
            with browser.new_context() as profile:
                (page := profile.new_page()).goto(f"{address}/{path}/")
                samples[name].append(page.wait_for_function(ready, arg="New run").json_value())
    empty, title = median(samples["empty"]), median(samples["title"])
    print(f"Empty Pyodide page {empty:.0f} ms, title {title:.0f} ms, ratio {title / empty:.2f}")


def keys(browser: Browser, address: str) -> None:
    """From the key to the first output that the terminal has taken in. It includes the saving."""
    samples, page = defaultdict(list), browser.new_page(viewport={"width": 1200, "height": 760})
    page.goto(f"{address}/fight/?seed=1")
    page.wait_for_function(SHOWS, arg="Turn 1")
    for _ in range(ROUNDS):
        for name, key in (("pick a card", "3"), ("play it", "\r"), ("end the turn", "e")):
            page.wait_for_timeout(1500 if key == "3" else 700)
            samples[name].append(page.evaluate(ANSWER, key))
    page.wait_for_function(SHOWS, arg=f"Turn {ROUNDS + 1}")
    for name, times in samples.items():
        print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        export(folder / "site")
        print(f"Zipped: {zipped_size(folder / 'site') / 1e6:.2f} MB")
        (folder / "fight.yaml").write_text(FIGHT)
        export(folder / "fight", "--content", str(folder / "fight.yaml"))
        (folder / "empty").mkdir()
        for path, data in (
            Downloads(print).npm("pyodide") | {"index.html": EMPTY.encode()}
        ).items():
            (folder / "empty" / path).write_bytes(data)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with preview_server(folder, 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            for measure in (first_screen, keys):
                measure(browser, f"http://127.0.0.1:{server.server_port}")
            server.shutdown()


if __name__ == "__main__":
    main()
