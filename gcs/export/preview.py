"""Serves a site to this machine alone."""

from __future__ import annotations

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from gcs.export.downloads import ExportError


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, which often calls a script plain text.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def preview_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A `port` of 0 takes any that is free."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise ExportError(f"cannot serve on port {port}: {why}. Give another --port.") from None
