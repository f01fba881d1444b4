"""The page of `pocket web`, in Chromium, beside the simulator."""

import gzip
import io
import json
import os
import zipfile
import zlib
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from sim.backup import in_folder, read_backup
from sim.cli import main
from sim.driver.routes import match, pass_title
from sim.driver.tour import save_file
from sim.errors import UserError
from sim.install.tree import zipped
from sim.micro.machine import KEYS as NAMES
from sim.simulator.window.bindings import default_bindings, names_of
from sim.storage.found import ring_holding
from sim.web.chromium import PLAYING, chromium, give_saves, serving
from sim.web.site import HOST_ZIP, site_files
from tests.pc.screens.recorded import Recorder, tour

HERE = Path(__file__).parent
SAVES = HERE.parents[1] / "data/saves"
PHONE = {
    "viewport": {"width": 412, "height": 780}, "device_scale_factor": 2.625,
    "is_mobile": True, "has_touch": True,
}  # fmt: skip
CODES = {  # the browser's names for the simulator's keys, but for letters
    "SPACE": "Space", "BACKSPACE": "Backspace", "ESCAPE": "Escape", "RETURN": "Enter",
    "KP_ENTER": "NumpadEnter", "TAB": "Tab", "RSHIFT": "ShiftRight",
    "UP": "ArrowUp", "DOWN": "ArrowDown", "LEFT": "ArrowLeft", "RIGHT": "ArrowRight",
}  # fmt: skip
KEYS = {
    button: [CODES.get(key, "Key" + key) for key in names_of(sources, "key")]
    for button, sources in default_bindings().items()
}
UNSEEN = "onload = () => document.body.style.display = 'none'"  # which spares compositing
PATIENCE_MS = 90_000


@pytest.fixture(scope="module")
def tools():
    with ExitStack() as stack:
        try:
            found = stack.enter_context(chromium()), site_files()
        except UserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield found


@pytest.fixture(scope="module")
def site(tools):
    return tools[1]


@pytest.fixture(scope="module")
def in_lockstep(site):
    """The site, with a Recorder's clock and chance."""
    with zipfile.ZipFile(io.BytesIO(site[HOST_ZIP])) as host:
        files = {name: host.read(name) for name in host.namelist()}
    files["sim/web/inside/host.py"] += f"CHANCE = {Recorder().chance}\n".encode()
    files["sim/web/inside/host.py"] += (HERE / "lockstep.py").read_bytes()
    return site | {HOST_ZIP: zipped(files)}


@pytest.fixture
def visit(tools, tmp_path):
    """Opens a site in a new profile. An error, or a request to another site, fails the test."""
    faults = []
    with ExitStack() as stack:

        def start(files, saves=None, script="", service_workers="block", **device):
            server = stack.enter_context(serving(dict(files)))
            context = tools[0].new_context(service_workers=service_workers, **device)
            stack.enter_context(context).set_default_timeout(PATIENCE_MS)
            context.add_init_script(path=HERE / "spy.js")
            context.add_init_script(script or ";")
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: "Traceback" in line.text and faults.append(line))
            context.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
            return Tab(context, server, tmp_path, saves)

        yield start
    assert not faults


class Tab:
    def __init__(self, context, server, folder, saves=None):
        self.context, self.server, self.folder = context, server, folder
        self.page = context.new_page()
        if saves:
            give_saves(self.page, server, saves)
        self.open()

    def open(self):
        self.page.goto(self.server.url)
        self.until(f"document.querySelector('{PLAYING}')")

    def another(self):
        return Tab(self.context, self.server, self.folder)

    def until(self, condition):
        fault = "document.querySelector('#notice-fault')?.textContent"
        self.page.wait_for_function(f"{fault} || {condition}", polling=50)
        assert not self.page.evaluate(fault)

    def await_frames(self, count):
        """However long that takes, so long as they keep coming."""
        for some in (*range(0, count, 100), count):
            self.until(f"spy.frames.length >= {some}")

    def follow(self, simulated):
        """Press what the simulator has had since this last started, and compare every screen."""
        done = self.page.evaluate("spy.frames.length") - 1
        self.press(simulated.keys[done:])
        wanted = [checksum(screen) for screen in simulated.screens]
        self.await_frames(len(wanted))
        drawn = self.page.evaluate("spy.frames")
        for press in range(len(wanted)):
            if drawn[press] != wanted[press]:
                Image.fromarray(unpack(simulated.screens[press])).save(self.folder / "wanted.png")
                pytest.fail(f"{simulated.part}, press {press}, is not as in {self.folder}")

    def press(self, buttons):
        self.page.evaluate("spy.press", [KEYS[button][0] for button in buttons])

    def shows(self, simulated):
        self.until(f"spy.frames.at(-1) == {checksum(simulated.screens[-1])}")

    def buttons(self):
        """What the game has been told since the last call, such as "+A -A"."""
        changes = self.page.evaluate("spy.buttons.splice(0)")
        return " ".join("-+"[is_down] + NAMES[number] for number, is_down in changes)

    def notices(self, words):
        self.until(f"document.querySelector('#notices').textContent.includes({words!r})")

    def stored(self):
        """Once all writes so far are done."""
        return self.page.evaluate("""() => new Promise((resolve) => {
            indexedDB.open("elemental-pocket").onsuccess = ({ target }) => {
                const store = target.result.transaction("elemental-pocket").objectStore("elemental-pocket");
                store.get("saves").onsuccess = ({ target }) => resolve(target.result["pocket.sav"].join());
            };
        })""")  # noqa: E501

    def open_saves(self):
        if not self.page.is_visible("#saves"):
            self.page.click("#open-saves")

    def export(self, button="#export"):
        self.open_saves()
        with self.page.expect_download() as download:
            self.page.click(button)
        return Path(download.value.path())

    def import_(self, data):
        """Returns what the page then says."""
        self.open_saves()
        self.page.evaluate("spy.frames = []; outcome.textContent = ''")
        file = {"name": "my.sav", "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files("#chooser", file)
        self.until("outcome.textContent && !chooser.value")
        return self.page.inner_text("#outcome")


def unpack(screen):
    return np.frombuffer(zlib.decompress(screen), np.uint8).reshape(128, 160, 3)


def checksum(screen):
    """As spy.js makes it. Any one wrong pixel changes it."""
    pixels = np.dstack([unpack(screen), np.full((128, 160), 255, np.uint8)]).view("<u4").ravel()
    return int((pixels * np.arange(1, 2 * len(pixels), 2, np.uint32)).sum(dtype=np.uint32))


def restart(simulated):
    simulated.power_off()
    simulated.keys, simulated.screens = [], []
    simulated.power_on()


def contents(record):
    return {name: record.get(name) for name in record.names()}


@pytest.fixture
def simulated():
    with Recorder() as recorder:
        yield recorder


@pytest.fixture
def mid_match(simulated):
    simulated.start("duel")
    simulated.play_move()
    return simulated


def test_the_tour_draws_the_same_pixels(visit, in_lockstep):
    for part, simulated in tour()[3].items():
        tab = visit(in_lockstep, save_file([part]), UNSEEN)
        tab.follow(simulated)
        tab.page.close()


def test_memory_stays_level_over_5000_presses(visit, in_lockstep, simulated):
    """Each lap opens a match, so it loads and drops code, thinks, draws and saves."""
    pass_title(simulated)
    match("duel", simulated)
    tab = visit(in_lockstep, script=UNSEEN)
    tab.follow(simulated)
    start = len(simulated.keys)
    simulated.open("Continue")
    simulated.press("RIGHT LEFT " * 40)
    simulated.hint()
    simulated.pause("Save and leave")
    tab.follow(simulated)
    lap, worker = simulated.keys[start:], tab.page.workers[0]
    size = "async () => (await import('./pausable.js')).bytesAt(0, 2 ** 31).byteLength"
    before, laps = worker.evaluate(size), 5000 // len(lap) + 1
    tab.page.evaluate("spy.isBlind = true")
    tab.press(lap * (laps - 1))
    tab.await_frames(len(simulated.screens) + (laps - 1) * len(lap))
    tab.page.evaluate("spy.isBlind = false")
    tab.press(lap)
    tab.await_frames(len(simulated.screens) + laps * len(lap))
    tab.shows(simulated)
    assert worker.evaluate(size) == before <= 32 << 20


def test_a_reload_in_mid_match_loses_nothing(visit, in_lockstep, mid_match):
    tab = visit(in_lockstep)
    tab.follow(mid_match)
    tab.stored()
    tab.open()
    restart(mid_match)
    mid_match.expect("Continue Duel")
    mid_match.open("Continue")
    mid_match.play_move()
    tab.follow(mid_match)


def test_a_second_tab_plays_on_from_the_first_which_can_write_no_more(
    visit, in_lockstep, mid_match
):
    deaf = "BroadcastChannel.prototype.postMessage = () => {}"  # as a frozen tab would be
    first = visit(in_lockstep, script=deaf)
    first.follow(mid_match)
    second = first.another()
    saves, start = second.stored(), len(mid_match.keys)
    mid_match.play_move()
    first.press(mid_match.keys[start:])
    first.notices("another tab")
    assert second.stored() == saves and first.page.is_disabled("#open-saves")
    restart(mid_match)
    second.follow(mid_match)
    with first.page.expect_navigation():
        first.page.click("text=Play here")
    first.shows(mid_match)
    second.page.evaluate("spy.hide(false)")
    second.notices("another tab")


def test_saves_move_to_a_pc_and_back_and_what_is_replaced_is_kept(
    visit, in_lockstep, mid_match, tmp_path
):
    tab = visit(in_lockstep)
    tab.follow(mid_match)
    exported = tab.export()
    assert main(["saves", "restore", str(exported), "--data", str(tmp_path / "pc")]) == 0
    (tmp_path / "simulated.sav").write_bytes(mid_match.storage.save_file)
    played = contents(read_backup(tmp_path / "simulated.sav"))
    assert contents(in_folder(tmp_path / "pc").record) == played and "duel.match" in played

    good, stored = exported.read_bytes(), tab.stored()
    newer = good[:8] + b"\x63" + good[9:]
    newer = newer[:4] + zlib.crc32(newer[8:]).to_bytes(4, "little") + newer[8:]
    for data, fault in (
        (good[:-1] + bytes([good[-1] ^ 1]), "is damaged"),
        (b"", "holds no save"),
        (b"a photograph" * 100_000, "holds no save"),
        (ring_holding(good)[:9000], "is cut short (9,000 of"),
        (newer, "is from a newer release"),
    ):
        said = tab.import_(data)
        assert f"my.sav {fault}" in said and said.endswith("Nothing was changed.")
    assert tab.stored() == stored

    for name in ("1.0.sav", "1.1.sav"):
        assert tab.import_((SAVES / name).read_bytes()) == "Imported my.sav."
    old = Recorder()
    old.storage.save_file = ring_holding((SAVES / "1.1.sav").read_bytes())
    tab.stored()
    tab.open()
    with old:
        old.open("Records")
        old.press("RIGHT RIGHT")
        tab.follow(old)
    assert tab.export("#replaced li:last-child >> text=Export").read_bytes() == good
    tab.page.click("#replaced li:last-child >> text=Put back")
    tab.until("replaced.children.length == 3")
    assert contents(read_backup(tab.export())) == played


def test_refused_storage_is_told_of_and_play_can_still_be_exported(visit, in_lockstep, mid_match):
    refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
    tab = visit(in_lockstep, script=refuse)
    tab.notices("refuses to keep saves")
    tab.follow(mid_match)
    assert "duel.match" in read_backup(tab.export()).names()


def test_full_storage_is_told_of_until_there_is_room(visit, in_lockstep, mid_match):
    full = """const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
            put.apply(this, args);
            if (spy.isFull && args[1] == 'saves') queueMicrotask(() => this.transaction.abort());
        };"""
    tab = visit(in_lockstep, script=full)
    stored = tab.stored()
    tab.page.evaluate("spy.isFull = true")
    tab.follow(mid_match)
    tab.notices("not being saved")
    assert tab.import_((SAVES / "1.1.sav").read_bytes()).endswith("Nothing was changed.")
    assert tab.stored() == stored
    tab.page.evaluate("spy.isFull = false")
    tab.page.click("#saves >> text=Close")
    tab.until("document.activeElement == document.body")
    tab.until("spy.frames.length")
    restart(mid_match)
    mid_match.open("Continue")
    mid_match.play_move()
    tab.follow(mid_match)
    tab.until("!notices.textContent")
    assert tab.stored() != stored


def test_it_plays_offline_and_a_new_release_keeps_the_saves(visit, site, mid_match):
    tab = visit(site, mid_match.storage.save_file, service_workers="allow")
    restart(mid_match)
    tab.until("navigator.serviceWorker.controller")
    manifest = json.loads(site["app.webmanifest"])
    assert {manifest["start_url"], *(icon["src"] for icon in manifest["icons"])} <= set(site)
    tab.server.files = {}
    tab.context.set_offline(True)
    tab.open()
    tab.shows(mid_match)
    assert "duel.match" in read_backup(tab.export()).names()

    tab.context.set_offline(False)
    tab.server.files = site | {
        "index.html": site["index.html"].replace(b"<title>", b"<title>New "),
        "offline.js": site["offline.js"].replace(b"`${scope} ", b"`${scope} new", 1),
    }
    tab.page.evaluate("navigator.serviceWorker.ready.then((ready) => { ready.update(); })")
    tab.notices("new release")
    tab.page.click("#saves >> text=Close")
    with tab.page.expect_navigation():
        tab.page.click("text=Restart")
    tab.shows(mid_match)
    assert tab.page.title().startswith("New ")
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_touch_and_sound_on_a_phone(visit, site, simulated):
    tab = visit(site, **PHONE)
    session = tab.context.new_cdp_session(tab.page)

    def touch(kind, *buttons):
        boxes = [tab.page.locator(f"[data-button={name}]").bounding_box() for name in buttons]
        points = [
            {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for finger, box in enumerate(boxes)
        ]
        session.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})

    assert tab.page.evaluate("spy.peaks") == []
    tab.page.tap("[data-button=A]")
    simulated.press("A")
    tab.shows(simulated)
    tab.until("spy.peaks.filter((peak) => peak > 0.02 && peak < 1).length > 30")
    assert tab.buttons() == "+A -A"

    for width, height in ((412, 780), (860, 360), (320, 500), (667, 320), (1024, 768)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        boxes = tab.page.evaluate("""() => [...document.querySelectorAll(
            "canvas, #cross, #rounds b, .pill, nav button")].map((part) => part.getBoundingClientRect().toJSON())
        """)  # noqa: E501
        scale = boxes[0]["width"] * PHONE["device_scale_factor"] / 160
        assert scale == pytest.approx(round(scale), abs=0.001) and round(scale) >= 4
        for index, a in enumerate(boxes):
            assert min(a["left"], a["top"], width - a["right"], height - a["bottom"]) >= 0
            for b in boxes[:index]:
                gaps = (x[near] - y[far] for x, y in ((a, b), (b, a))
                        for near, far in (("left", "right"), ("top", "bottom")))  # fmt: skip
                assert max(gaps) > -0.1, (width, height, a, b)
        touch("Start", "LEFT")
        touch("Start", "LEFT", "SELECT")
        touch("Move", "UP", "START")  # one slides round the cross, and the other off its button
        touch("End")
        assert " ".join(sorted(tab.buttons().split())) == "+LEFT +SELECT +UP -LEFT -SELECT -UP"
        assert tab.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]

    tab.page.evaluate("spy.hide(true)")
    tab.until("spy.audio.state == 'suspended'")
    tab.page.evaluate("spy.peaks = []; spy.hide(false)")
    tab.until("spy.peaks.length")


def test_keys_gamepad_and_the_pages_own_buttons(visit, site):
    tab = visit(site)
    page, keyboard = tab.page, tab.page.keyboard
    for button, codes in KEYS.items():
        for code in codes:
            keyboard.press(code)
            assert tab.buttons() == f"+{button} -{button}"
    for key in ("x", "x", "Space"):  # the second is a repeat
        keyboard.down(key)
    keyboard.up("x")
    keyboard.press("Control+z")
    assert tab.buttons() == "+A"
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert tab.buttons() == "-A"
    keyboard.up("Space")

    page.evaluate("""() => {
        spy.pad = { index: 0, buttons: [{}, { pressed: true }], axes: [0.3, -0.9] };
        navigator.getGamepads = () => [null, spy.pad];
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    assert tab.buttons() == "+B +UP"
    page.evaluate("spy.pad = null; dispatchEvent(new Event('gamepaddisconnected'))")
    assert tab.buttons() == "-B -UP"

    page.click("#full-screen")
    tab.until("document.fullscreenElement")
    page.click("#open-about")
    with page.expect_download() as download:
        page.click("text=Download the zip")
    assert {"code.py", "boot.py"} < set(zipfile.ZipFile(download.value.path()).namelist())
    keyboard.press("x")
    page.click("#about >> text=Close")
    tab.until("document.activeElement == document.body")
    keyboard.press("Enter")
    assert tab.buttons() == "+START -START"


def test_the_whole_site_is_under_a_megabyte_gzipped(site):
    assert sum(len(gzip.compress(data)) for data in site.values()) < 1_000_000
