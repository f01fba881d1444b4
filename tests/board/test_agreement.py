"""CPython and MicroPython must deal, play and choose alike."""

import json
from pathlib import Path
from random import Random

import pytest

from sim.install.bytecode import compiled
from sim.install.tree import fresh_files, source_files
from sim.micro.flashed import ROOMY_KB, Firmware
from sim.records.record import Replay
from tests.board import transcript
from tests.games.tables import GAMES, offered, rules_of

CASES = Path(__file__).parents[1] / "data" / "cases.jsonl"


# So that the installer leaves these modules within reach of a script.
IMPORTS = "".join(
    f"from games.{name} import {part} as {name}_{part}\nprint({name}_{part})\n"
    for name in GAMES
    for part in ("rules", "opponent")
)


def assert_alike(deals):
    lines = "\n".join(map(json.dumps, deals))
    files = fresh_files(compiled(source_files() | {"lib/reach.py": IMPORTS.encode()}))
    script = Path(transcript.__file__).read_bytes()
    program = Firmware(files | {"code.py": script, "deals.jsonl": lines.encode()})
    printed = program.run(heap_kb=ROOMY_KB)[1].splitlines()
    assert len(printed) == len(deals) > 0
    for deal, line in zip(deals, printed):
        assert json.loads(line) == json.loads(transcript.transcript(*deal)), deal


def test_every_recorded_case_replays_alike(micropython):
    replays = [Replay(json.loads(line)) for line in CASES.read_text().splitlines()]
    assert {replay.name for replay in replays} == set(GAMES)
    assert_alike([[r.name, r.options, list(r.deal), list(r.moves)] for r in replays])


@pytest.mark.parametrize("name", GAMES)
def test_seeded_deals_and_opponents_are_alike(micropython, name):
    rng, choices = Random(1), offered(name)
    tables = [{}, {key: max(values) for key, values in choices.items()}]
    tables += [{key: rng.choice(values) for key, values in choices.items()} for _ in range(6)]
    defaults = rules_of(name).Game.defaults
    assert_alike([[name, defaults | t, seed, None] for seed, t in enumerate(tables)])
