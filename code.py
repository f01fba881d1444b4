"""Elemental Pocket starts here."""

if __name__ == "__main__":
    from pocket.main import main

    main()
else:
    # On a PC this file hides Python's own `code` module from pdb and pytest, so it becomes it.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py") as file:
        exec(file.read())
