"""The error for a record that cannot be replayed."""

import json

from sim.errors import UserError

_LONGEST_QUOTE = 40


class RecordError(UserError):
    """What is wrong with a record, in one line."""


def quoted(value: object) -> str:
    """A value from a record as it would be written there, short and on one line."""
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
