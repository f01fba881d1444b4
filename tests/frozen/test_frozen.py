"""The same presses give the same pictures, sounds and saves as in release 1.0.0."""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pocket.core.rng import Random
from sim.screens.sheet import contact_sheet
from tests.frozen import replay

HERE = Path(__file__).parent
RELEASE = "cacc181"
GAMES = [json.loads(line) for line in (HERE / "moves.jsonl").read_text().splitlines()]


def compare_pictures(recording, presses, actual, folder):
    """Play the release itself, out of git, and put its picture beside ours."""
    export = f"git archive {RELEASE} | tar -x -C '{folder}'"
    subprocess.run(export, shell=True, cwd=HERE.parents[1], check=True)
    path = folder / "compared.png"
    command = [sys.executable, replay.__file__, recording, str(presses), path]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(folder)}, check=True)
    released = Image.open(path).convert("RGB")
    changed = ImageChops.difference(released, actual).point(lambda value: 255 * bool(value))
    contact_sheet([("1.0.0", released), ("now", actual), ("changed", changed)], 3, 3).save(path)
    return path


@pytest.mark.parametrize("name", sorted(path.stem for path in HERE.glob("recordings/*.txt")))
def test_presses(name, tmp_path):
    recording = HERE / "recordings" / f"{name}.txt"
    head, steps = replay.read(recording)
    with replay.Observed(*head) as handheld:
        for number, (button, *expected) in enumerate(steps, 1):
            observed = handheld.step(button)
            where = f"press {number} ({button}), line {number + 1} of {recording.name}"
            if handheld.errors:
                pytest.fail(f"{where}:\n{handheld.errors[0]}", pytrace=False)
            faults = [
                f"{what}: {observed[what]!r}, but 1.0.0 had {released!r}"
                for what, released in zip(observed, expected)
                if released not in ("-", observed[what])
            ]
            if faults:
                lately = " ".join(step[0] for step in steps[:number][-12:])
                path = compare_pictures(recording, number, handheld.image(), tmp_path)
                report = [where, *faults, f"last presses: {lately}", f"both pictures: {path}"]
                pytest.fail("\n".join(report), pytrace=False)


@pytest.mark.parametrize("played", GAMES, ids=lambda played: played["id"])
def test_moves(played):
    rules, opponent = (
        import_module(f"games.{played['game']}.{part}") for part in ("rules", "opponent")
    )
    game = rules.Game(played["options"], bytes.fromhex(played["deal"]))
    for number, move in enumerate(bytes.fromhex(played["moves"])):
        rng = Random(played["seed"], number)
        thought = opponent.think(game.seen(game.turn), played["level"], rng)
        with pytest.raises(StopIteration) as done:
            while True:
                next(thought)
        assert done.value.value == move, f"move {number}"
        game.play(move)
    assert list(game.scores()) == played["scores"]
