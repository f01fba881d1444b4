import ast

import pytest

from sim.errors import UserError
from sim.install.bytecode import BOARD_FILES, compiled, unparsed

MODULE = b'"""Rules."""\nNAME = "caf\xc3\xa9"\n'


def test_modules_become_bytecode_and_what_is_meant_to_be_edited_stays_source():
    names = (
        "assets/a.txt games/a/rules.py games/b/__init__.py lib/pocket/device/boards/a.py boot.py"
    )
    sources = dict.fromkeys([*names.split(), "code.py"], MODULE)
    files = compiled(
        sources | {"games/a/__init__.py": b'"""A game."""\n', f"{BOARD_FILES}__init__.py": b""}
    )
    assert [name for name in files if files[name] != MODULE] == [
        "games/a/aliases.txt",
        "games/b/aliases.txt",
        "games/a/rules.mpy",
        "games/b/__init__.mpy",
    ]
    assert len(files) == len(sources) + 2


def test_the_header_is_circuitpythons_and_tracebacks_name_the_module():
    source = {"lib/pocket/rules.py": MODULE}
    (board,) = compiled(source).values()
    assert board[:4] == b"C\x06\x00\x1f"
    assert b"pocket.rules\0" in board


def test_source_that_a_windows_editor_has_saved_compiles_the_same():
    saved = b"\xef\xbb\xbf" + MODULE.replace(b"\n", b"\r\n")
    for name in ("games/a.py", "code.py", f"{BOARD_FILES}a.py"):
        assert compiled({name: saved}) == compiled({name: MODULE})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"async def think(): pass", "async"),
        (b"sums = (n async for n in numbers)", "async"),
        (b"\nx = (", "line 2"),
        (b"\n\nmatch x:\n    case 1: pass", "line 3 SyntaxError"),
        (MODULE.decode().encode("utf-16"), "encoding"),
    ],
)
def test_what_the_board_could_not_run_is_refused_by_name(source, cause):
    with pytest.raises(UserError, match=f"games/a.py.*{cause}"):
        compiled({"games/a.py": source})


def test_imported_constants_are_put_in_place_and_may_make_others():
    library = {
        "lib/pocket/keys.py": b"A = const(-1)\nB = const(A + 3)",
        "lib/pocket/colors.py": b"from pocket.keys import B\nRED = const(3 * B)",
    }
    natural = """
from pocket import colors
from pocket.keys import A, B as BACK, step
_LOW = const(colors.RED + 1)
print(A**2, _LOW, colors.RGB, f"{BACK}", step(BACK))
"""
    by_hand = """
from pocket import colors
from pocket.keys import step
print(1, 7, colors.RGB, f"{2}", step(2))
"""
    first, second = (compiled(library | {"games/a.py": s.encode()}) for s in (natural, by_hand))
    assert first == second


@pytest.mark.parametrize("line", ["a, b = c, d if e else f", "a, b = (yield), (c, d)", "a, = (b,)"])
def test_a_swap_is_left_bare_so_that_it_builds_no_tuple(line):
    assert unparsed(ast.parse(line)).split(" = ")[1] == line.split(" = ")[1]
