"""The site in a headless Chromium, for its tests and its benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Thread
from typing import TYPE_CHECKING

from sim.errors import UserError, missing_extra
from sim.storage.ring import SAVE_FILE
from sim.web.server import Server

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

PLAYING = "body[data-state=playing]"

_KEEP = """async ([name, text]) => (await import("./storage.js")).keep({
    saves: { [name]: Uint8Array.from(text, (char) => char.charCodeAt(0)) },
})"""


@contextmanager
def chromium() -> Iterator["Browser"]:
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        raise UserError("neither chromium nor google-chrome is on the PATH")
    if not find_spec("playwright"):
        raise missing_extra("Playwright", "browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@contextmanager
def serving(files: dict[str, bytes]) -> Iterator[Server]:
    with Server(files, 0) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server
        finally:
            server.shutdown()


def give_saves(page: "Page", server: Server, save_file: bytes) -> None:
    """Before the game is opened."""
    page.goto(server.url + "licenses.txt")
    page.evaluate(_KEEP, [SAVE_FILE, save_file.decode("latin-1")])
