"""The page's size, its time to the title with an empty cache, and its longest freeze.

The freeze is the longest gap between the ticks of a 4 ms timer on the page's thread, from the
first byte through a deal of Masters against the master, with a hint at each turn.
"""

import gzip
from statistics import median

from sim.simulator.headless import Headless
from sim.web.chromium import PLAYING, chromium, give_saves, serving
from sim.web.site import site_files

_VISITS = 3
_TURNS = 10
_SETTLE_MS = 2000  # a new profile keeps Chromium busy, which is not the page's doing
_WATCH = """
    let tick = performance.now();
    globalThis.freeze = 0;
    setInterval(() => (freeze = Math.max(freeze, -tick + (tick = performance.now()))), 4);
    new MutationObserver(() => (globalThis.title ??= performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def _saved_deal() -> bytes:
    with Headless() as handheld:
        handheld.start("masters", {"Player 2": "Master"})
        handheld.pause("Save and leave")
        return handheld.storage.save_file or b""


def measure() -> dict[str, int]:
    files, saves, titles, freezes = site_files(), _saved_deal(), [], []
    with chromium() as browser, serving(files) as server:
        for visit in range(_VISITS):
            with browser.new_context() as context:
                page = context.new_page()
                give_saves(page, server, saves)
                page.wait_for_timeout(_SETTLE_MS)
                page.add_init_script(_WATCH)
                page.goto(server.url)
                page.wait_for_selector(PLAYING)
                titles.append(page.evaluate("title"))
                for key in ["x", "Tab", "Tab", "x"] * _TURNS if visit == _VISITS - 1 else []:
                    page.keyboard.press(key)
                    page.wait_for_timeout(300)
                freezes.append(page.evaluate("freeze"))
    return {
        "gzipped_kb": sum(len(gzip.compress(data)) for data in files.values()) // 1000,
        "title_ms": round(median(titles)),
        "longest_freeze_ms": round(max(freezes)),
    }


def describe(report: dict[str, int]) -> str:
    return "\n".join(f"{key:20}{value:6}" for key, value in report.items())
