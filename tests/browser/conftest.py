"""Exported pages in a real Chromium. `python dev.py test-web` runs these."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from web_player import WebPlayer

from gcs.export.preview import preview_server

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def variables():
    """The downloads are kept in the checkout, so that only the first run fetches them."""
    return {**os.environ, "GCS_HOME": str(ROOT / ".tools" / "web")}


@pytest.fixture(scope="session")
def gcs(variables):
    def run(*words, folder=None):
        command = [sys.executable, "-m", "gcs", *map(str, words)]
        return subprocess.run(
            command, env=variables, cwd=folder, input="", capture_output=True, encoding="utf-8"
        )

    return run


@contextmanager
def served(folder):
    """Under a path of its own, as hosts serve it."""
    with preview_server(folder.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def serve():
    return served


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        # Chromium will not start its sandbox as root.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(executable_path=program, chromium_sandbox=not is_root)


@pytest.fixture
def profile(browser):
    """A new one. None of its tabs may ask anything of another host."""
    context, asked = browser.new_context(viewport={"width": 1200, "height": 760}), []
    context.on("request", lambda request: asked.append(request.url))
    yield context
    context.close()
    assert asked
    assert all(url.startswith(("http://127.0.0.1:", "blob:", "data:")) for url in asked)


@pytest.fixture
def visit(profile):
    return lambda address: WebPlayer(profile.new_page(), address)
