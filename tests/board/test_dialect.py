import pytest

from sim.micro.dialect import check

PRELUDE = """\
import os, struct, sys, time, random
from array import array
TYPE_CHECKING = False
class Hand:
    def __init__(self) -> None:
        self.cards = [bytearray(3)]
hand, text, data, row = Hand(), "ab", b"ab", [1, 2]
"""

REFUSED = {
    "import typing": "module typing",
    "from itertools import chain": "module itertools",
    "import os.path": "module os.path",
    "import collections.abc": "module collections.abc",
    "import terminalio": "module terminalio",  # some languages' firmware has none
    "import sim.cli": "module sim.cli",
    "text.startswith(('a', 'b'))": "startswith of a tuple",
    "from random import shuffle": "random.shuffle",
    "random.sample(row, 1)": "random.sample",
    "struct.Struct('B')": "struct.Struct",
    "time.ticks_ms()": "time.ticks_ms",
    "sys.print_exception": "sys.print_exception",
    "format(1)": "built-in format",
    "raise FileNotFoundError": "built-in FileNotFoundError",
    "next(iter(row), 0)": "next with two arguments",
    "sum(row, start=1)": "keyword start for sum",
    "zip(row, row, strict=True)": "keyword strict for zip",
    "text.split(maxsplit=1)": "keyword maxsplit for split",
    "Row = list[int]": "list[...]",
    "text.ljust(3)": "str.ljust",
    "f'{text.title()}'": "str.title",
    "str(1).zfill(2)": "str.zfill",
    "str.maketrans('a', 'b')": "str.maketrans",
    "len(row).bit_count()": "int.bit_count",
    "hand.cards[0].pop()": "bytearray.pop",
    "hand.cards[0].remove(1)": "bytearray.remove",
    "array('h').tolist()": "array.tolist",
    "data.index(1)": "index of an integer",
    "hand.cards[0].count(row[0])": "count of an integer",
    "'Ⓐ' and row[0] in hand.cards[0]": "`in` for an integer",
    "del hand.cards[0][1]": "`del` in a bytearray",
    "hand.cards[0][:1] = row": "assignment of a list",
    "bytearray(1) * 3": "`*` for a bytearray",
    "text[::-1]": "stepped slices",
    "(1, 2)[::2]": "stepped slices",
    "hand.cards[0][1::2]": "stepped slices",
    "row[::2] = [1]": "stepped slices",
    "row.sort(key=abs)": "stable sort",
    "sorted(row, key=lambda card: card % 2, reverse=True)": "stable sort",
    "sorted(row, key=lambda card: (card % 2, text))": "stable sort",
    "[*row]": "SyntaxError",
    "(*row, 1)": "SyntaxError",
    "row[a := 1]": "SyntaxError",
    "{**{}}": "SyntaxError",
    "match text:\n    case 'a': pass": "SyntaxError",
    "try: pass\nexcept* OSError: pass": "SyntaxError",
    "def f(a, /): pass": "SyntaxError",
    "class A:\n    def __setattr__(self, a, b): pass": "__setattr__",
    "class A(metaclass=type): pass": "metaclasses",
    "with (open('a') as a, open('b') as b): pass": "SyntaxError",
    "f\"{'a:b'}\"": "SyntaxError",
    "f\"{f'{text}'}\"": "f-string inside",
}

ALLOWED = [
    "if TYPE_CHECKING:\n    from typing import Any\n    Row = list[int]",
    "def f(a: list[int]) -> dict[str, int]: return {}",
    "from pocket.draw.screen import Screen",
    "row[::-1], row.pop(), row.index(1), row.count(1), 1 in row, 1 in data",
    "data.find(b'a'), b'a' in hand.cards[0]",
    "row.sort(reverse=True), max(row, default=0), min(row, key=abs), dict(a=1)",
    "sorted(row, key=lambda card: (card % 2, card), reverse=True)",
    "first, *rest = row\nprint(*row)",
    "def format(a: int) -> int: return a\nformat(1)",
    "class Page:\n    def title(self) -> None: pass\nPage().title()",
    "f'{row[0]:+d} {text}'",
]


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    """By sample, what the check says. One run serves them all, as mypy is slow to start."""
    tree = tmp_path_factory.mktemp("tree")
    (tree / "games").mkdir()
    samples = [*REFUSED, *ALLOWED]
    for index, sample in enumerate(samples):
        (tree / "games" / f"sample{index}.py").write_text(PRELUDE + sample, encoding="utf-8")
    lines = check(tree)
    return {
        sample: [line for line in lines if line.startswith(f"games/sample{index}.py:")]
        for index, sample in enumerate(samples)
    }


@pytest.mark.parametrize("sample", REFUSED)
def test_catches(faults, sample):
    assert len(faults[sample]) == 1
    assert REFUSED[sample] in faults[sample][0]


@pytest.mark.parametrize("sample", ALLOWED)
def test_allows(faults, sample):
    assert faults[sample] == []


def test_a_fault_names_its_line(faults):
    assert faults["import typing"] == ["games/sample0.py:8: the board has no module typing"]


def test_min_and_max_keep_the_first_of_a_tie_on_micropython_too(running):
    program = "print(min(range(9), key=lambda n: n % 2), max(range(9), key=lambda n: n % 2))"
    assert running(program).run()[1].split() == ["0", "1"]


def test_board_code_uses_only_what_the_board_has():
    assert check() == []
