"""Finds the records in a file or a stream, however it was saved."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from sim.records.errors import RecordError, quoted

LARGEST_RECORD = 1024 * 1024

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
        # Bytes that do not decode can only be in a name, or fail later.
        self._text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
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
            elif self._one_a_line:
                cause = "standard input takes one record a line; give an indented one as a file"
                raise RecordError(f"the record is unfinished: {cause}") from None
            raise RecordError(f"broken JSON {place} line {line}: {cause}") from None
        except RecursionError:
            raise RecordError("broken JSON: it is nested too deeply") from None
        except ValueError:
            raise RecordError("broken JSON: a number has too many digits") from None
        if len(text[start:end].encode()) > LARGEST_RECORD:
            raise too_large
        return record, end
