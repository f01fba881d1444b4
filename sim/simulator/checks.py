"""The argument checks that CircuitPython's built-in modules make, with the same exceptions."""

from typing import Any


def integer(value: object) -> int:
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return value


def within(value: object, low: int, high: int, name: str, error: type = ValueError) -> int:
    number = integer(value)
    if not low <= number <= high:
        raise error(f"{name} must be {low}-{high}, not {number}")
    return number


def no_slice(index: object) -> None:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")


class Native:
    """A built-in type, which takes no new attributes. Subclasses in board code do."""

    def __setattr__(self, name: str, value: Any) -> None:
        kind = type(self)
        if name[0] != "_" and not hasattr(kind, name) and kind.__module__.startswith("sim."):
            raise AttributeError(f"can't set attribute '{name}'")
        object.__setattr__(self, name, value)
