"""Finds the records in a file or a stream, however it was saved."""

from __future__ import annotations

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from sim.records.errors import RecordError, quoted

LARGEST_RECORD = 1024 * 1024

# Longest first: the mark of UTF-32 begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Files joined end to end carry a byte-order mark each; old editors end one with Ctrl-Z.
_BLANK = re.compile(r"[\s\ufeff\x1a]*")


def decoded(stream: BinaryIO) -> io.TextIOWrapper:
    """A stream as text. Bytes that do not decode can only be in a name, or fail later."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(4)[:4]
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in start[:2]:  # UTF-16 with no mark
        encoding = "utf-16-be" if start[0] == 0 else "utf-16-le"
    return io.TextIOWrapper(buffered, encoding, errors="replace")


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise RecordError(f"key {quoted(key)} is given twice")
        fields[key] = value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_unrepeated)


class Reader:
    """Yields records, holding little more than one in memory. `line` is where the last began."""

    def __init__(self, stream: BinaryIO, one_a_line: bool = False) -> None:
        """With `one_a_line`, nothing past the end of a record's line is waited for."""
        self.line = 1
        self._text = decoded(stream)
        self._one_a_line = one_a_line

    def __iter__(self) -> Iterator[object]:
        read = self._text.readline if self._one_a_line else self._text.read
        pending, start = "", 0
        while True:
            if start == len(pending) or (
                not self._one_a_line and len(pending) - start <= LARGEST_RECORD
            ):
                more = read(2 * LARGEST_RECORD)
                if more:
                    pending, start = pending[start:] + more, 0
                elif start == len(pending):
                    return
            end = _BLANK.match(pending, start).end()  # type: ignore[union-attr]
            if end == start:
                record, end = self._parse(pending, start)
                yield record
            self.line += pending.count("\n", start, end)
            start = end

    def _parse(self, text: str, start: int) -> tuple[object, int]:
        too_large = RecordError("it is larger than 1 MB")
        try:
            record, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cut_short = error.msg.startswith("Unterminated") or error.pos >= len(text) - 8
            if len(text) - start > LARGEST_RECORD and cut_short:
                raise too_large from None
            last = len(text.rstrip())
            line = self.line + text.count("\n", start, min(error.pos, last))
            place = "at the end of" if error.pos >= last else f"at column {error.colno} of"
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            if error.pos < last:
                cause += f", near {quoted(text[max(start, error.pos - 8) : error.pos + 12])}"
            raise RecordError(f"broken JSON {place} line {line}: {cause}") from None
        except RecursionError:
            raise RecordError("broken JSON: it is nested too deeply") from None
        except ValueError:
            raise RecordError("broken JSON: a number has too many digits") from None
        if len(text[start:end].encode()) > LARGEST_RECORD:
            raise too_large
        return record, end
