import sim  # noqa: F401 (puts the board's packages on the path)
