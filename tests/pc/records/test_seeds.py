"""A seed names its deal for ever, so tests/data/seeds.jsonl must never be renewed."""

import json

import pytest

from sim import BOARD_TREE
from sim.records.record import Replay
from sim.records.writer import write_record

LINES = (BOARD_TREE / "tests/data/seeds.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "record", [json.loads(line) for line in LINES], ids=lambda record: record["game"]
)
def test_a_seed_still_names_the_same_deal(record):
    replay = Replay(record)
    written = write_record(replay.name, replay.options, replay.deal, replay.moves)
    assert written["deal"] == record["expect"]
