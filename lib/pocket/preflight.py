"""What would keep the game from starting. code.py asks before it loads anything else."""

from __future__ import annotations

import os

import board


def obstacle() -> str:
    """A few short lines for the owner; none if all is well."""
    try:
        os.stat(f"lib/pocket/device/boards/{board.board_id}.py")
    except OSError:
        return f"This board needs the file\nlib/pocket/device/boards/\n{board.board_id}.py"
    if path := _misplaced_source("lib/pocket") or _misplaced_source("games"):
        advice = "Delete it and any others.\nTo try a change,\nuse pocket flash."
        return f"{path}\ncannot run with bytecode.\n{advice}"
    return ""


def _misplaced_source(folder: str) -> str:
    """A .py file that would win over one of our .mpy files, which are linked and renamed."""
    try:
        names = os.listdir(folder)
    except OSError:  # not a folder
        return ""
    if folder.count("/") == 1 and "aliases.txt" not in names:
        return ""  # an owner's game
    for name in names:
        if "." not in name:
            if path := _misplaced_source(folder + "/" + name):
                return path
        elif name.endswith(".py") and name[0] != "." and name[:-2] + "mpy" in names:
            return folder + "/" + name
    return ""
