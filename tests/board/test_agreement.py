"""CPython and MicroPython must deal, play and choose alike."""

import json
from pathlib import Path
from random import Random

import pytest

from sim.micro.flashed import ROOMY_KB
from sim.records.record import Replay
from tests.board import transcript
from tests.games.tables import GAMES, offered, rules_of

CASES = Path(__file__).parents[1] / "data" / "cases.jsonl"


def assert_alike(running, deals):
    lines = "\n".join(map(json.dumps, deals))
    program = running(Path(transcript.__file__).read_text(), **{"deals.jsonl": lines.encode()})
    printed = program.run(heap_kb=ROOMY_KB)[1].splitlines()
    assert len(printed) == len(deals) > 0
    for deal, line in zip(deals, printed):
        assert json.loads(line) == json.loads(transcript.transcript(*deal)), deal


def test_every_recorded_case_replays_alike(running):
    replays = [Replay(json.loads(line)) for line in CASES.read_text().splitlines()]
    assert {replay.name for replay in replays} == set(GAMES)
    assert_alike(running, [[r.name, r.options, list(r.deal), list(r.moves)] for r in replays])


@pytest.mark.parametrize("name", GAMES)
def test_seeded_deals_and_opponents_are_alike(running, name):
    rng, choices = Random(1), offered(name)
    tables = [{}, {key: max(values) for key, values in choices.items()}]
    tables += [{key: rng.choice(values) for key, values in choices.items()} for _ in range(6)]
    defaults = rules_of(name).Game.defaults
    assert_alike(running, [[name, defaults | t, seed, None] for seed, t in enumerate(tables)])
