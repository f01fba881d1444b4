"""Elemental Pocket starts here."""

# The guard matters on a PC, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    from pocket.main import main

    main()
