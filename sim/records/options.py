"""The kinds of option in a record. The rules know each only as an integer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sim.records.errors import RecordError, quoted


@dataclass(frozen=True)
class Flag:
    default: bool = False

    def read(self, value: object) -> int:
        if not isinstance(value, bool):
            raise RecordError(f"must be true or false, not {quoted(value)}")
        return int(value)

    def write(self, value: int) -> object:
        return bool(value)


@dataclass(frozen=True)
class Word:
    """One of some words, which the rules know by its place."""

    words: Sequence[str]
    default: int = 0

    def read(self, value: object) -> int:
        word = value.strip().lower() if isinstance(value, str) else None
        if word not in self.words:
            raise RecordError(f"must be {' or '.join(self.words)}, not {quoted(value)}")
        return self.words.index(word)

    def write(self, value: int) -> object:
        return self.words[value]


@dataclass(frozen=True)
class Number:
    """A default outside the range stands for "not set", and is never written."""

    low: int
    high: int
    default: int

    def read(self, value: object) -> int:
        if type(value) is not int or not self.low <= value <= self.high:
            raise RecordError(
                f"must be a whole number from {self.low} to {self.high}, not {quoted(value)}"
            )
        return value

    def write(self, value: int) -> object:
        return value if self.low <= value <= self.high else None
