"""The error that the command line reports without a traceback."""


class UserError(Exception):
    """Something the user can mend. Its message is one line that names the cause."""
