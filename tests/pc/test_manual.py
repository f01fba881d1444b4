"""The manual's commands work, and every command stops cleanly."""

import os
import shlex
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from sim import BOARD_TREE, cli
from tests.pc.install.drive_kit import make_drive

POCKET = [sys.executable, "-c", "from sim.cli import main; exit(main())"]


def status(line):
    return cli.main(shlex.split(line.removeprefix("pocket ")))


def test_the_quick_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_drive(tmp_path / "CIRCUITPY")
    (tmp_path / "wars.json").write_text('{"game": "wars", "seed": 7}')
    for line in (
        'pocket play --headless --data demo --keys "A RIGHT RIGHT A B A"'
        " --screenshot t.png --scale 4",
        "pocket saves backup quest.sav --data demo",
        "pocket saves restore quest.sav --data demo",
        "pocket flash CIRCUITPY",
        "pocket flash CIRCUITPY --undo",
        "pocket bundle pocket.zip",
        "pocket replay wars.json --json --best novice",
        "pocket art creatures quest dice_odds --check --preview out.png",
        'pocket bench strength duel --games 2 --only "adept against novice" --json',
        "pocket check",
        "pocket wear",
        "pocket mash --presses 20 --seed 0 --board pygamer",
    ):
        assert status(line) == 0, line
    assert {"t.png", "quest.sav", "pocket.zip", "out.png"} <= set(os.listdir())


@pytest.mark.parametrize(
    "line",
    [
        "pocket bench board --json",
        "pocket bench quest --json",
        "pocket bench web",
        "pocket bench waiting wars --json",
        "pocket web --port 8000",
        "pocket bench stairs --json",
        "pocket saves restore quest.sav --simulator",
        "pocket screens sheet.png --only wars --scale 3",
        "pocket screens --renew",
        "pocket profile --think wars",
        "pocket dialect",
        "pocket footprint",
        "pocket footprint --names",
    ],
)
def test_the_slow_commands_take_their_arguments(line, monkeypatch):
    """Their work has tests of its own."""
    parse, reached = cli.argparse.ArgumentParser.parse_args, []

    def parse_only(parser, words):
        arguments = parse(parser, words)
        arguments.run = lambda arguments: reached.append(arguments.command) or 0
        return arguments

    monkeypatch.setattr(cli.argparse.ArgumentParser, "parse_args", parse_only)
    assert status(line) == 0 and reached


def test_bench_finds_the_quest(monkeypatch, capsys):
    monkeypatch.setattr("sim.games.quest.bench.measure", lambda: {"regions": 16})
    assert status("pocket bench quest --json") == 0
    assert capsys.readouterr().out == '{"regions": 16}\n'


def test_tuning_writes_weights_and_then_reproduces_them(tmp_path, monkeypatch):
    from sim.commands import tune

    (tmp_path / "assets/wars").mkdir(parents=True)
    (tmp_path / "assets/wars/weights2.bin").write_bytes(b"others")
    monkeypatch.setattr(tune, "BOARD_TREE", tmp_path)
    monkeypatch.setitem(
        tune.COURSES, "wars/weights2", replace(tune.COURSES["wars/weights2"], games=5)
    )
    line = "pocket tune wars/weights2"
    assert [status(line + flag) for flag in (" --check", "", " --check")] == [1, 0, 0]


@pytest.mark.parametrize("words", ["--help", "art font --check"])
def test_a_closed_pipe_ends_a_command_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        POCKET + words.split(), cwd=BOARD_TREE, env=buffered, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
def test_ctrl_c_ends_a_benchmark_and_its_workers_quietly():
    with subprocess.Popen(
        [*POCKET, "bench", "strength", "masters"],
        cwd=BOARD_TREE, stderr=subprocess.PIPE, start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:  # fmt: skip
        parent, workers = psutil.Process(process.pid), []
        while sum(worker.cpu_times().user for worker in workers) < 0.5:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
            workers = parent.children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)  # no worker holds the pipe
