"""Adds our one key to the owner's settings.toml and leaves the rest of it alone."""

import codecs
import re

SETTINGS_FILE = "settings.toml"
STACK_SIZE = 4096

_KEY = b"CIRCUITPY_PYSTACK_SIZE"
_OUR_LINE = b"%s = %d" % (_KEY, STACK_SIZE)
_STACK_LINE = re.compile(rb"^[ \t]*%s[ \t]*=([^#\r\n]*)[^\r\n]*" % _KEY, re.MULTILINE)
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)


def stack_size(settings: bytes) -> int:
    """The Python stack that the file asks for, or 0."""
    line = _STACK_LINE.search(_split(settings)[0])
    try:
        return int(line[1], 0) if line else 0
    except ValueError:
        return 0


def with_our_settings(settings: bytes) -> bytes:
    """The file with a stack at least as deep as we need."""
    if settings.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        settings = settings.decode("utf-16", "replace").encode()  # the board reads only UTF-8
    settings = settings.removeprefix(codecs.BOM_UTF8)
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
    theirs = _STACK_LINE.search(_split(original)[0])
    ours = re.compile(rb"^%s(\r?\n|\Z)" % _OUR_LINE, re.MULTILINE)
    return ours.sub(lambda line: theirs[0] + line[1] if theirs else b"", settings, count=1)


def _split(settings: bytes) -> tuple[bytes, bytes]:
    """At the first table: the board reads only the keys above it."""
    table = _TABLE.search(settings)
    start = table.start() if table else len(settings)
    return settings[:start], settings[start:]
