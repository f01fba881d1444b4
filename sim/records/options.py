"""An option of a record. The rules know each only as an integer."""

from collections.abc import Sequence
from dataclasses import dataclass

from sim.records.errors import RecordError, quoted


@dataclass(frozen=True)
class Option:
    """A range stands for its own numbers, and any other choices for their places."""

    choices: Sequence[object]
    default: int = 0  # outside a range it means "not set", and is never written

    def read(self, value: object) -> int:
        choices = self.choices
        tidy = value.strip().lower() if isinstance(value, str) else value
        if tidy in choices and type(tidy) is type(choices[choices.index(tidy)]):
            return choices.index(tidy) + (choices.start if isinstance(choices, range) else 0)
        if isinstance(choices, range):
            wanted = f"a whole number from {choices[0]} to {choices[-1]}"
        else:
            wanted = " or ".join(str(choice).lower() for choice in choices)
        raise RecordError(f"must be {wanted}, not {quoted(value)}")

    def write(self, value: int) -> object:
        if isinstance(self.choices, range):
            return value if value in self.choices else None
        return self.choices[value]


OFF, ON = Option((False, True)), Option((False, True), 1)
