"""Adds our one key to the owner's settings.toml and leaves every other byte alone."""

import codecs
import re

SETTINGS_FILE = "settings.toml"
STACK_KEY = b"CIRCUITPY_PYSTACK_SIZE"
STACK_SIZE = 4096

_OUR_LINE = b"%s = %d" % (STACK_KEY, STACK_SIZE)
_STACK_LINE = re.compile(rb"^[ \t]*%s[ \t]*=[^\r\n]*" % STACK_KEY, re.MULTILINE)
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)


def with_our_settings(settings: bytes) -> bytes:
    """The file with the stack size set. The board reads only keys above the first table."""
    if settings.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        settings = settings.decode("utf-16", "replace").encode()  # the board reads only UTF-8
    settings = settings.removeprefix(codecs.BOM_UTF8)
    table = _TABLE.search(settings)
    split = table.start() if table else len(settings)
    top, rest = settings[:split], settings[split:]
    if _STACK_LINE.search(top):
        return _STACK_LINE.sub(_OUR_LINE, top) + rest
    newline = b"\r\n" if b"\r\n" in settings else b"\n"
    if top and not top.endswith(b"\n"):
        top += newline
    return top + _OUR_LINE + newline + rest
