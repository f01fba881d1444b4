"""Elemental Pocket starts here."""


def stop(advice: str) -> None:
    """Show a few short lines on the board's terminal, until the power is switched off."""
    import time

    print(advice)
    while True:  # at an exit, the firmware's own words would push ours off the screen
        time.sleep(1)


def misplaced_source() -> str:
    """A .py file that would win over a game's .mpy file, and not know its aliases."""
    import os

    for game in os.listdir("games"):
        try:
            names = os.listdir("games/" + game)
        except OSError:
            continue  # not a folder
        for name in names if "aliases.txt" in names else ():
            if name.endswith(".py") and name[0] != "." and name[:-2] + "mpy" in names:
                return f"games/{game}/{name}"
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
        if path := misplaced_source():
            stop(
                f"{path}\ncannot run with bytecode.\nDelete our games' .py\n"
                "files. To try a change,\nuse pocket flash."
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
