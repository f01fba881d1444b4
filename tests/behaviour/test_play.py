"""`pocket play`, as it is typed."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from sim import BOARD_TREE
from sim.cli import main
from sim.install.tree import lay_out
from sim.records.record import Replay
from sim.simulator import probe
from sim.storage.folder import locked
from tests.pc.install.drive_kit import snapshot

TO_MASTERS = "A RIGHT RIGHT A B START"  # title, menu, no lesson, start


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, data="saves"):
        try:
            return main(["play", "--headless", "--data", data, *words])
        except SystemExit as stop:
            return stop.code

    return run


def test_the_screenshot_is_the_screen(play, handheld):
    assert play("--keys", "A DOWN 30", "--screenshot", "1.png") == 0
    assert play("--keys", "A DOWN 30", "--screenshot", "3.png", "--scale", "3") == 0
    handheld.press("A DOWN")
    assert Image.open("1.png").tobytes() == handheld.image().tobytes()
    assert Image.open("3.png").reduce(3).tobytes() == handheld.image().tobytes()


def test_a_script_with_no_data_folder_neither_reads_nor_writes_the_real_saves(
    play, tmp_path, monkeypatch
):
    assert play("--keys", TO_MASTERS, data="real") == 0
    monkeypatch.setattr("sim.commands.play.default_data_dir", lambda: tmp_path / "real")
    before = snapshot(tmp_path / "real")
    with locked(tmp_path / "real"):  # as while a window is open
        assert main(["--headless", "--keys", TO_MASTERS, "--screenshot", "scratch.png"]) == 0
    assert snapshot(tmp_path / "real") == before
    assert play("--keys", TO_MASTERS, "--screenshot", "new.png", data="new") == 0
    assert Image.open("scratch.png").tobytes() == Image.open("new.png").tobytes()


def test_a_seed_fixes_the_picture_on_either_board(play):
    pictures = []
    for seed, board in (("1", "pygamer"), ("1", "pybadge"), ("2", "pygamer")):
        words = ["--seed", seed, "--board", board, "--keys", TO_MASTERS, "--screenshot", "s.png"]
        assert play(*words, data=seed + board) == 0
        pictures.append(Image.open("s.png").tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_record_replays_and_goes_on_after_the_power_is_cut(play, tmp_path):
    def record(keys):
        assert play("--keys", keys, "--record", "r.jsonl") == 0
        (line,) = (tmp_path / "r.jsonl").read_text().splitlines()
        return json.loads(line)

    first = record(TO_MASTERS + " SELECT SELECT A A")
    second = record("A A SELECT A A")
    assert first["game"] == "masters" and first["deal"] == second["deal"]
    assert 0 < len(first["moves"]) < len(Replay(second).moves)
    assert second["moves"][: len(first["moves"])] == first["moves"]


def test_a_gif_of_a_match_ends_on_its_last_picture(play):
    words = ["--gif", "f.gif", "--screenshot", "s.png", "--scale", "2"]
    assert play("--keys", TO_MASTERS + " SELECT SELECT A SELECT A", *words) == 0
    with Image.open("f.gif") as gif:
        assert gif.n_frames > 20 and gif.info["loop"] == 0
        gif.seek(gif.n_frames - 1)
        assert gif.convert("RGB").tobytes() == Image.open("s.png").tobytes()


def test_a_gif_has_each_picture_for_as_long_as_it_was_shown(play):
    assert play("--keys", "60 A DOWN", "--gif", "f.gif", "--screenshot", "s.png") == 0
    with Image.open("f.gif") as gif:
        assert gif.n_frames == 3
        assert 2000 <= gif.info["duration"] <= 2500
        gif.seek(2)
        assert gif.convert("RGB").tobytes() == Image.open("s.png").tobytes()


def test_outputs_keep_what_was_there(play, tmp_path):
    for name in ("r.jsonl", "s.png", "f.gif"):
        (tmp_path / name).write_text("mine")
    assert play("--record", "r.jsonl") == 0
    assert (tmp_path / "r.jsonl").read_text() == "mine" and not list(tmp_path.glob("*.old*"))
    words = ["--record", "r.jsonl", "--screenshot", "s.png", "--gif", "f.gif"]
    assert play("--keys", TO_MASTERS, *words) == 0
    assert [path.read_text() for path in tmp_path.glob("*.old-1.*")] == ["mine"] * 3
    assert play("--record", "saves/pocket.sav") == 2


def test_deals_are_recorded_in_order_though_few_are_kept_in_memory(play, tmp_path, monkeypatch):
    keys = TO_MASTERS + " START UP A DOWN RIGHT A DOWN A START DOWN A" * 3
    assert play("--keys", keys, "--record", "all.jsonl", data="first") == 0
    monkeypatch.setattr(probe, "_RECENT", 1)
    assert play("--keys", keys, "--record", "few.jsonl", data="second") == 0
    assert (tmp_path / "all.jsonl").read_text().count("\n") > 2
    assert (tmp_path / "all.jsonl").read_text() == (tmp_path / "few.jsonl").read_text()


def test_a_second_simulator_is_refused(play, tmp_path, capsys):
    with locked(tmp_path / "saves"):
        assert play() == 2
    assert "a simulator is using" in capsys.readouterr().err
    assert play() == 0


def test_saves_that_cannot_be_written_are_status_2(play, tmp_path, capsys):
    (tmp_path / "saves" / "nvm.bin.new").mkdir(parents=True)
    assert play("--keys", TO_MASTERS + " START UP A") == 2
    assert "saves" in capsys.readouterr().err


def test_an_error_that_the_error_screen_caught_is_status_1(play, tmp_path, capsys):
    (lay_out(tmp_path / "drive") / "assets/ui/menu.spr").unlink()
    assert play("--drive", "drive", "--keys", "A", "--screenshot", "s.png") == 1
    assert "ui/menu.spr" in capsys.readouterr().err
    assert os.path.exists("s.png")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--keys", "A JUMP"], "'JUMP' is neither"),
        (["--keys", "A+"], "'A+' is neither"),
        (["--keys", "A -5"], "'-5' is neither"),
        (["--keys", "9" * 5000], "at most"),
        (["--scale", "0"], "whole number from 1"),
        (["--scale", "1.5"], "whole number from 1"),
        (["--board", "gameboy"], "pybadge"),
        (["--seed", "x"], "--seed"),
        (["--screenshot", "nowhere/s.png"], "no folder nowhere"),
        (["--drive", "."], "has no code.py"),
        (["--record", "."], "it is a folder"),
        (["--gif", "same", "--record", "./same"], "of their own"),
        (["--data", __file__], "not a folder"),
        (["--data", f"{__file__}/below"], "cannot keep saves"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(play, words, cause, capsys, tmp_path):
    assert play(*words) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_keys_need_headless(tmp_path, capsys):
    assert main(["--keys", "A", "--data", str(tmp_path)]) == 2
    assert "needs --headless" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_headless(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    result = subprocess.run(
        [sys.executable, "-c", "import sim.cli; exit(sim.cli.main())", "--data", tmp_path],
        cwd=BOARD_TREE,
        env={name: value for name, value in os.environ.items() if name not in unset},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1 and "--headless" in result.stderr
