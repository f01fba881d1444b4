"""`pocket web`, with a few bytes in place of the interpreter. tests/pc/screens plays the site."""

import json
import os
import re
import socket
from urllib.request import urlopen

import pytest

from sim import BOARD_TREE
from sim.cli import main
from sim.errors import UserError
from sim.web import interpreter, site
from sim.web.chromium import serving
from sim.web.site import write_site


@pytest.fixture
def no_interpreter(monkeypatch):
    files = {"micropython.mjs": b"glue", "micropython.wasm": b"code"}
    monkeypatch.setattr(site, "interpreter_files", files.copy)


def test_the_site_is_whole_and_has_the_zip_that_bundle_writes(no_interpreter, tmp_path):
    assert main(["web", "--out", str(folder := tmp_path / "new/site")]) == 0
    assert main(["bundle", str(tmp_path / "board.zip")]) == 0
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert files[site.BOARD_ZIP] == (tmp_path / "board.zip").read_bytes()
    text = b"".join(data for name, data in files.items() if not name.endswith((".zip", ".png")))
    assert not re.search(rb"\{\{\w+\}\}|https?://", text)
    del files["site.json"]
    with serving(files) as server:
        for name, data in files.items():
            assert urlopen(f"{server.url}{name}?query").read() == data


def test_a_new_release_replaces_the_old_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_site({"index.html": b"1", "gone.js": b"1", "edited.js": b"1"}, tmp_path)
    (tmp_path / "edited.js").write_text("mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["CNAME", "edited.js", "index.html", "site.json"]
    assert (tmp_path / "index.html").read_text() == "2"


@pytest.mark.parametrize("name", ["index.html", "site.json"])
def test_a_file_of_the_users_is_never_written_over(name, tmp_path):
    (tmp_path / name).write_text("[]")
    with pytest.raises(UserError, match=f"{name} would be lost"):
        write_site({"a.js": b"", "index.html": b""}, tmp_path)
    assert os.listdir(tmp_path) == [name] and (tmp_path / name).read_text() == "[]"


def test_without_node_it_says_so_in_a_line(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(interpreter, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("PATH", "")
    assert main(["web", "--out", str(tmp_path / "site")]) == 2
    assert capsys.readouterr().err == f"pocket web: {interpreter.NO_NODE}\n"
    assert not (tmp_path / "site").exists()


def test_a_port_that_cannot_be_had(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            assert main(["web", "--port", str(port)]) == 2
            assert f"cannot use port {port}" in capsys.readouterr().err


def test_each_package_is_pinned_by_name_and_hash_and_not_by_address():
    packages = json.loads((BOARD_TREE / "sim/web/package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert packages
    assert all("integrity" in pin and "resolved" not in pin for pin in packages.values())
