"""What Blinka or CPython would accept, and the board does not."""

import pytest

PRELUDE = """
import bitmaptools, board, io, vectorio
from displayio import Bitmap, Group, Palette, TileGrid
palette = Palette(4)
small, deep = Bitmap(8, 4, 4), Bitmap(8, 4, 16)
grid = TileGrid(small, pixel_shader=palette, width=2, tile_width=4)
shape = vectorio.Rectangle(pixel_shader=palette, width=2, height=2)
group = Group()
"""

# The last thing that is allowed, the first that is not, and what that raises.
CASES = [
    ("grid[0] = 1", "grid[0] = 2", "ValueError"),
    ("grid[1, 0] = 0", "grid[2, 0] = 0", "IndexError"),
    ("grid[1]", "grid[-1]", "IndexError"),
    ("small[7, 3] = 3", "small[8, 3] = 3", "IndexError"),
    ("small[7, 3]", "small[7, 4]", "IndexError"),
    ("small[31]", "small[32]", "IndexError"),
    ("small[0, 0] = 0", "small[-1, 0] = 0", "IndexError"),
    ("small[0, 0] = 3", "small[0, 0] = 4", "ValueError"),
    ("small.fill(3)", "small.fill(4)", "ValueError"),
    ("small[0]", "small[0:1]", "NotImplementedError"),
    ("palette[3] = 0", "palette[4] = 0", "IndexError"),
    ("palette.make_transparent(3)", "palette.make_transparent(-1)", "ValueError"),
    *(
        (f"bitmaptools.{good}", f"bitmaptools.{bad}", error)
        for good, bad, error in [
            (
                "fill_region(small, 0, 0, 8, 4, 3)",
                "fill_region(small, 0, 0, 9, 4, 3)",
                "ValueError",
            ),
            (
                "fill_region(small, 0, 0, 1, 1, 3)",
                "fill_region(small, 0, -1, 1, 1, 3)",
                "ValueError",
            ),
            (
                "fill_region(small, 2, 0, 2, 1, 3)",
                "fill_region(small, 2, 0, 1, 1, 3)",
                "ValueError",
            ),
            (
                "fill_region(small, 0, 0, 1, 1, 3)",
                "fill_region(small, 0, 0, 1, 1, 4)",
                "ValueError",
            ),
            (
                "fill_region(small, 0, 0, 1, 1, 3)",
                "fill_region(small, 0, 0, 1.0, 1, 3)",
                "TypeError",
            ),
            ("arrayblit(small, bytes(32))", "arrayblit(small, bytes(31))", "IndexError"),
            ("arrayblit(small, bytes(32))", "arrayblit(small, [0] * 32)", "TypeError"),
            ("draw_circle(small, 8, 4, 9, 3)", "draw_circle(small, 9, 4, 9, 3)", "ValueError"),
            ("boundary_fill(small, 7, 3, 1)", "boundary_fill(small, 8, 3, 1)", "ValueError"),
            ("rotozoom(deep, small)", "rotozoom(small, deep)", "ValueError"),
            ("blit(deep, small, 8, 4)", "blit(deep, small, 9, 4)", "ValueError"),
            ("blit(deep, small, 0, 0)", "blit(deep, small, 0, -1)", "ValueError"),
            ("blit(deep, small, 0, 0, y2=4)", "blit(deep, small, 0, 0, y2=5)", "ValueError"),
            ("blit(deep, small, 0, 0)", "blit(small, deep, 0, 0)", "ValueError"),
            ("blit(deep, small, 1, 0)", "blit(deep, small, 2 / 2, 0)", "TypeError"),
            (
                "readinto(deep, io.BytesIO(bytes(16)), 4)",
                "readinto(deep, io.BytesIO(bytes(15)), 4)",
                "EOFError",
            ),
        ]
    ),
    ("small[1, 0] = 0", "small[1.0, 0] = 0", "TypeError"),
    ("grid.x = 1", "grid.x = 1.0", "TypeError"),
    ("shape.x = 1", "shape.x = 1.0", "TypeError"),
    ("shape.pixel_shader = palette", "shape.pixel_shader = None", "TypeError"),
    ("ball = vectorio.Circle(pixel_shader=palette, radius=1)", "ball.radius = 1.5", "TypeError"),
    (
        "arrow = vectorio.Polygon(pixel_shader=palette, points=[(0, 0), (1, 0), (0, 1)])",
        "arrow.points = [[0, 0], [1, 0], [0, 1]]",
        "TypeError",
    ),
    ("from displayio import OnDiskBitmap", "OnDiskBitmap('code.py')", "ValueError"),
    ("from displayio import OnDiskBitmap", "OnDiskBitmap(io.BytesIO(b'BM'))", "TypeError"),
    ("Group(x=1)", "Group(x=1.0)", "TypeError"),
    (
        "TileGrid(small, pixel_shader=palette)",
        "TileGrid(small, pixel_shader=palette, y=.5)",
        "Type",
    ),
    ("group.append(grid); group[0]", "group[0:1]", "NotImplementedError"),
    ("group.append(grid)", "del group[:]", "NotImplementedError"),
    ("group.append(shape)", "Group().append(shape)", "ValueError"),
    ("group.append(grid)", "Group().append(grid)", "ValueError"),
    ("grid.hidden = True", "grid.owner = 1", "AttributeError"),
    ("class Mine(Group): pass\nMine().owner = 1", "group.owner = 1", "AttributeError"),
    ("small.width", "small.owner = 1", "AttributeError"),
    ("next(iter([1]))", "next(iter([]), 0)", "TypeError"),
    ("import struct; struct.pack", "struct.Struct", "AttributeError"),
    ("import random; random.choice", "from random import shuffle", "ImportError"),
    ("import analogio; analogio.AnalogIn(board.A6)", "analogio.AnalogIn(board.A6)", "ValueError"),
    ("import time; time.sleep(0)", "time.sleep(-1)", "ValueError"),
    ("open('code.py').close()", "open('code.py', 'w')", "OSError|PermissionError"),
    *(
        ("import json", f"import {name}", "ImportError")
        for name in (
            "typing",
            "dataclasses",
            "enum",
            "functools",
            "itertools",
            "copy",
            "hashlib",
            "sim",
        )
    ),
]


@pytest.mark.parametrize(("allowed", "refused", "error"), CASES, ids=[case[1] for case in CASES])
def test_refused(boot, allowed, refused, error):
    handheld = boot(program=f"{PRELUDE}\n{allowed}\nprint('so far')\n{refused}")
    assert handheld.serial[0] == "so far\n"
    assert handheld.errors.pop().splitlines()[-1].startswith(tuple(error.split("|")))
    handheld.storage.hazards.clear()


def test_a_module_that_is_merely_not_simulated_is_called_so(boot):
    assert "but the simulator does not" in boot(program="import ulab").errors.pop()
    assert "but the simulator does not" in boot(program="import rainbowio").errors.pop()
    assert "the simulator has no os.getenv" in boot(program="import os; os.getenv").errors.pop()


@pytest.mark.parametrize("name", ["code.py", "mine.py"])
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\ufeffx = 1", "byte-order mark"),
        ("x = 1\nmatch x:\n    case 1: pass", "line 2"),
        ("from micropython import const\ny = 1\nX = const(y)", "constant"),
    ],
)
def test_source_on_a_drive_must_suit_the_boards_compiler(boot, tmp_path, name, source, cause):
    (tmp_path / "code.py").write_text("import mine")
    (tmp_path / name).write_text(source, "utf-8")
    complaint = boot(tree=tmp_path).errors.pop().rpartition("File ")[2]
    assert "SyntaxError" in complaint and name in complaint and cause in complaint


def test_a_clone_offers_only_the_modules_that_flashing_would_install(boot):
    assert "installs only" in boot(program="import assets").errors.pop()


def test_a_pybadge_has_no_stick(boot):
    program = "import board; print(hasattr(board, 'JOYSTICK_X'))"
    assert boot(program=program).serial == ["True\n"]
    assert boot(program=program, board="pybadge").serial == ["False\n"]
