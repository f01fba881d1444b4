"""The error that the command line reports without a traceback."""

import os


class UserError(Exception):
    """Something the user can mend. Its message is one line that names the cause."""


def missing_extra(package: str, extra: str) -> UserError:
    """For a package that only one of pyproject.toml's extras installs."""
    how = f'in a clone, pip install ".[{extra}]"'
    return UserError(f"this needs {package}, from the extra named {extra}: {how}")


def explain(error: Exception) -> str:
    """One line. For a fault that the system reports: the file, and the system's words."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def command() -> str:
    """What this user types for `pocket`, which the launcher does not put on their path."""
    return os.environ.get("POCKET_COMMAND", "pocket")


def as_typed(message: str) -> str:
    """The message, with each `pocket ...` in it as this user would type it."""
    return message.replace("`pocket ", f"`{command()} ")
