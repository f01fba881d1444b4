"""Numbers, strings of bytes and options, as they are saved.

A number is signed LEB128, so -64 to 63 take one byte. All else starts with its length.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Options

_BITS = const(7)  # of a number, in each of its bytes
_LOW = const(0x7F)
_MORE = const(0x80)  # another byte follows
_SIGN = const(0x40)  # in the last byte


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def numbers(self, *values: int) -> None:
        for value in values:
            while not -_SIGN <= value < _SIGN:
                self.data.append(value & _LOW | _MORE)
                value >>= _BITS
            self.data.append(value & _LOW)

    def blob(self, data: bytes | bytearray) -> None:
        self.numbers(len(data))
        self.data.extend(data)

    def options(self, values: Options) -> None:
        self.numbers(len(values))
        for key in sorted(values):
            self.blob(key.encode())
            self.numbers(values[key])


class Reader:
    """Reading past the end raises IndexError."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def number(self) -> int:
        value = shift = 0
        while (byte := self._data[self._at]) & _MORE:
            value |= (byte & _LOW) << shift
            shift += _BITS
            self._at += 1
        self._at += 1
        return value | ((byte ^ _SIGN) - _SIGN) << shift

    def numbers(self, count: int) -> list[int]:
        return [self.number() for _ in range(count)]

    def blob(self) -> bytes:
        size = self.number()
        if not 0 <= size <= len(self._data) - self._at:
            raise IndexError("cut short")
        self._at += size
        return self._data[self._at - size : self._at]

    def options(self) -> Options:
        values = {}
        for _ in range(self.number()):
            key = self.blob().decode()  # the board's comprehension would read the value first
            values[key] = self.number()
        return values
