"""The error that the command line reports without a traceback."""


class UserError(Exception):
    """Something the user can mend. Its message is one line that names the cause."""


def explain(error: Exception) -> str:
    """One line. For a fault that the system reports: the file, and the system's words."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
