"""Elemental Pocket starts here."""


def stop(advice: str) -> None:
    """Show a few short lines on the board's terminal, until the power is switched off."""
    import time

    print(advice)
    while True:  # at an exit, the firmware's own words would push ours off the screen
        time.sleep(1)


def start() -> None:
    import sys
    import traceback

    try:
        import pocket.preflight

        if advice := pocket.preflight.obstacle():
            stop(advice)
        del pocket.preflight, sys.modules["pocket.preflight"]  # a duel needs its memory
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
