"""Elemental Pocket starts here."""


def start() -> str:
    """Run the game. Return, in lines that fit the board's terminal, why it cannot start."""
    import os

    # Only release 1.0.0 had these. It came as source, and a .py file wins over a .mpy file.
    for leftover in ("lib/pocket/modules.py", "games/masters/painter.py"):
        try:
            os.stat(leftover)
        except OSError:
            continue
        return (
            "Files of an old release\nare in the way. Run\npocket flash, or delete\n"
            "lib/pocket and our\nfolders in games, then\ncopy the game again."
        )
    try:
        from pocket.main import main
    except (ImportError, ValueError) as error:
        print(error)
        if "mpy" in str(error):
            return (
                "CircuitPython refuses\nthe game's bytecode.\nUse version 9 or 10,\n"
                "then install it again."
            )
        return "A file is missing or\ndamaged. Please install\nthe game again."
    main()
    return ""


if __name__ == "__main__":
    import time

    print(start())
    while True:  # at an exit, the firmware's own words would push ours off the screen
        time.sleep(1)
else:
    # On a PC this file hides Python's own `code` module from pdb and pytest, so it becomes it.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py") as file:
        exec(file.read())
