"""Elemental Pocket starts here."""


def start() -> None:
    """Run the game, or say why not, in the few short lines that the board's terminal shows."""
    import os

    # Only release 1.0.0 had these. It came as source, and a .py file wins over a .mpy file.
    for leftover in ("lib/pocket/modules.py", "games/masters/painter.py"):
        try:
            os.stat(leftover)
        except OSError:
            continue
        print("Old release in the way.\nDelete lib/pocket and our\ngames, and install again.")
        raise SystemExit(1)
    try:
        from pocket.main import main
    except ValueError as error:
        if "mpy" not in str(error):
            raise
        print("Bytecode refused. Use\nCircuitPython 9 or 10,\nand install again.")
        raise SystemExit(1) from None
    except ImportError as error:
        print(f"Please install again:\n{error}")
        raise SystemExit(1) from None
    main()


if __name__ == "__main__":
    start()
else:
    # On a PC this file hides Python's own `code` module from pdb and pytest, so it becomes it.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py") as file:
        exec(file.read())
