"""Records whose results a separate program computed."""

import json
from pathlib import Path

import pytest

from sim.records.record import Replay

LINES = (Path(__file__).parent.parent / "data" / "cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]
NAMES = [f"{case['game']}: {case.get('name', number)}" for number, case in enumerate(CASES, 1)]


@pytest.mark.parametrize("case", CASES, ids=NAMES)
def test_case(case):
    assert Replay(case).report() == {**case["expect"], "legal": sorted(case["expect"]["legal"])}
