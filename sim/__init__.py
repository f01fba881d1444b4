"""All that runs on a PC: simulator, command line, installer, benchmarks and the asset builder."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# The board's files: the checkout's own, or the copy that a wheel carries.
BOARD_TREE = _PACKAGE.parent if (_PACKAGE.parent / "lib" / "pocket").is_dir() else _PACKAGE / "tree"

# Appended, so that the board's code.py never shadows Python's own `code` module.
sys.path += [str(path) for path in (BOARD_TREE / "lib", BOARD_TREE) if str(path) not in sys.path]

# What the glyphs for these two buttons show on a PyGamer. Tools read any board's texts so.
BUTTON_NAMES = {"Ⓢ": "Start", "ⓢ": "Select"}
