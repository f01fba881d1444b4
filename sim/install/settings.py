"""Adds our one key to the owner's settings.toml and leaves the rest of it alone."""

import re

from sim.install.disk import as_utf8

SETTINGS_FILE = "settings.toml"
STACK_SIZE = 4096

_KEY = b"CIRCUITPY_PYSTACK_SIZE"
_OUR_LINE = b"%s = %d" % (_KEY, STACK_SIZE)
_STACK_LINE = re.compile(rb"^[ \t]*%s[ \t]*=([^#\r\n]*)[^\r\n]*" % _KEY, re.MULTILINE)
# The board knows no 8_192, and counts the spaces before a comment as part of the value.
_NUMBER = re.compile(rb"(0x[0-9a-fA-F]+|[1-9][0-9]*)\s*")
_LONGEST_VALUE = 14
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)


def stack_size(settings: bytes) -> int:
    """The Python stack that the board will read from the file, or 0."""
    line = _STACK_LINE.search(_split(settings)[0])
    value = line[1].lstrip() if line else b""
    return int(value, 0) if _NUMBER.fullmatch(value) and len(value) <= _LONGEST_VALUE else 0


def with_our_settings(settings: bytes) -> bytes:
    """The file with a stack at least as deep as we need."""
    settings = as_utf8(settings)  # the board reads nothing else
    if stack_size(settings) >= STACK_SIZE:
        return settings
    top, rest = _split(settings)
    if _STACK_LINE.search(top):
        return _STACK_LINE.sub(_OUR_LINE, top) + rest
    newline = b"\r\n" if b"\r\n" in settings else b"\n"
    if top and not top.endswith(b"\n"):
        top += newline
    return top + _OUR_LINE + newline + rest


def without_our_settings(settings: bytes, original: bytes) -> bytes:
    """Take our change back out, keeping whatever the owner has changed since."""
    if settings == with_our_settings(original):
        return original
    theirs = _STACK_LINE.search(_split(as_utf8(original))[0])
    ours = re.compile(rb"^%s(\r?\n|\Z)" % _OUR_LINE, re.MULTILINE)
    return ours.sub(lambda line: theirs[0] + line[1] if theirs else b"", settings, count=1)


def _split(settings: bytes) -> tuple[bytes, bytes]:
    """At the first table: the board reads only the keys above it."""
    table = _TABLE.search(settings)
    start = table.start() if table else len(settings)
    return settings[:start], settings[start:]
