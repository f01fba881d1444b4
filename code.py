"""Elemental Pocket starts here."""


def stop(advice: str) -> None:
    """Show a few short lines on the board's terminal, until the power is switched off."""
    import time

    print(advice)
    while True:  # at an exit, the firmware's own words would push ours off the screen
        time.sleep(1)


def misplaced_source(folder: str) -> str:
    """A .py file that would win over one of our .mpy files, which are linked and renamed."""
    import os

    names = os.listdir(folder)
    if folder.count("/") == 1 and "aliases.txt" not in names:
        return ""  # an owner's game
    for name in names:
        path = folder + "/" + name
        if name[0] != "." and name.endswith(".py") and name[:-2] + "mpy" in names:
            return path
        if "." not in name and os.stat(path)[0] & 0x4000 and (path := misplaced_source(path)):
            return path
    return ""


def start() -> None:
    import os
    import traceback

    import board

    try:
        os.stat(f"lib/pocket/device/boards/{board.board_id}.py")
    except OSError:
        stop(f"This board needs the file\nlib/pocket/device/boards/\n{board.board_id}.py")
    try:
        if path := misplaced_source("lib/pocket") or misplaced_source("games"):
            stop(
                f"{path}\ncannot run with bytecode.\nDelete it and any others."
                "\nTo try a change,\nuse pocket flash."
            )
        from pocket.main import main

        main()  # which shows its own errors, once it has a screen
    except (ImportError, ValueError, OSError, EOFError) as error:
        traceback.print_exception(error)
        if "mpy" in str(error):
            stop("\nBytecode refused. Use\nCircuitPython 9 or 10,\nand install again.")
        stop("\nA file is missing or\ndamaged. Please install\nthe game again.")


if __name__ == "__main__":
    start()
else:
    # On a PC this file hides Python's own `code` module from pdb and pytest, so it becomes it.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py") as file:
        exec(file.read())
