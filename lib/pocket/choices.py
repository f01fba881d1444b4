"""Reads the choices of an option, as the set-up and settings files give them."""

from __future__ import annotations


def choices(text: str) -> list[tuple[str, int]]:
    """The names and values in "Off=0, On=1"."""
    pairs = (part.split("=") for part in text.split(",") if part)
    return [(name.strip(), int(value)) for name, value in pairs]
