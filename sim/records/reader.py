"""Finds the records in a file or a stream, however it was saved."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from sim.records.errors import RecordError, quoted

LARGEST_RECORD = 1024 * 1024

_WINDOW = 2 * LARGEST_RECORD
_TOO_LARGE = "it is larger than 1 MB"
# Files joined end to end carry a byte-order mark each; old editors end one with Ctrl-Z.
_BLANK = re.compile(r"[\s\ufeff\x1a]*")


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

    def __init__(self, stream: io.BufferedReader, one_a_line: bool = False) -> None:
        """With `one_a_line`, nothing past the end of a record's line is waited for."""
        self.line = 1
        self._column = 0  # how much of that line has been passed
        # Bytes that do not decode can only be in a name, or fail later.
        self._text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
        self._one_a_line = one_a_line

    def __iter__(self) -> Iterator[object]:
        text = ""
        while text := self._topped_up(text):
            end = _BLANK.match(text).end()  # type: ignore[union-attr]
            if not end:
                record, end = self._parse(text)
                yield record
            *lines, last = text[:end].split("\n")
            self.line += len(lines)
            self._column = len(last) + (0 if lines else self._column)
            text = text[end:]

    def _topped_up(self, text: str) -> str:
        """Enough for a record, or to tell that one is too large."""
        if self._one_a_line:
            return text or self._text.readline(_WINDOW)
        return text + self._text.read(_WINDOW - len(text))

    def _parse(self, text: str) -> tuple[object, int]:
        try:
            record, end = _DECODER.raw_decode(text)
        except json.JSONDecodeError as error:
            raise RecordError(self._explain(error)) from None
        except RecursionError:
            raise RecordError("broken JSON: it is nested too deeply") from None
        except ValueError:
            raise RecordError("broken JSON: a number has too many digits") from None
        if len(text[:end].encode()) > LARGEST_RECORD:
            raise RecordError(_TOO_LARGE)
        return record, end

    def _explain(self, error: json.JSONDecodeError) -> str:
        text = error.doc.rstrip()
        runs_on = error.msg.startswith("Unterminated") or error.pos > LARGEST_RECORD
        if runs_on and len(error.doc) > LARGEST_RECORD:
            return _TOO_LARGE
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        line = self.line + text.count("\n", 0, error.pos)
        if error.pos < len(text):
            column = error.colno + (self._column if error.lineno == 1 else 0)
            near = quoted(text[max(0, error.pos - 8) : error.pos + 12])
            return f"broken JSON at column {column} of line {line}: {cause}, near {near}"
        if self._one_a_line:
            rule = "standard input takes one record a line; give an indented one as a file"
            return f"the record is unfinished: {rule}"
        return f"broken JSON at the end of line {line}: {cause}"
