"""Numbers, strings of bytes, names and options, as they are saved.

A number is signed LEB128, so -64 to 63 take one byte. All else starts with its length, but for
a name that is in the table below, which is saved as its place there.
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

# Saves refer to these by place, so any change after a release makes a new format. The first 64
# take one byte. One bytes object needs a third of the heap that a tuple of strings would.
_NAMES = (
    b" match tally feats setup lobby learned first cup cup.match hero hero.match decks open"
    b" .last .settings .people .aside quest masters puzzles elemental wars duel dice"
    b" players target 0 1 2 3 4 5 same sum combo wall count tiles spells reverse ace order legs"
    b" sudden cards closed draft deals specials rounds level choose knockout bets blends hp"
    b" region mild floor spell flee pairs powers fair 0.duel 1.duel 2.duel stairs run end candle"
    b" real mercy boss climb "
)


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

    def name(self, name: bytes) -> None:
        at = _NAMES.find(b" " + name + b" ")
        if at < 0 or b" " in name:
            self.blob(name)
        else:
            self.numbers(-_NAMES.count(b" ", 0, at + 1))

    def options(self, values: Options) -> None:
        self.numbers(len(values))
        for key in sorted(values):
            self.name(key.encode())
            self.numbers(values[key])


class Reader:
    """Reading past the end raises IndexError."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data = data
        self.at = 0

    def number(self) -> int:
        at = self.at
        value = shift = 0
        while (byte := self._data[at]) & _MORE:
            value |= (byte & _LOW) << shift
            shift += _BITS
            at += 1
        self.at = at + 1
        return value | ((byte ^ _SIGN) - _SIGN) << shift

    def numbers(self, count: int) -> list[int]:
        return [self.number() for _ in range(count)]

    def blob(self) -> bytes:
        return self._take(self.number())

    def name(self) -> bytes:
        number, at = self.number(), 0
        if number >= 0:
            return self._take(number)
        for _ in range(-number):
            at = _NAMES.index(b" ", at) + 1
        return _NAMES[at : _NAMES.index(b" ", at)]

    def options(self) -> Options:
        values = {}
        for _ in range(self.number()):
            key = self.name().decode()  # the board's comprehension would read the value first
            values[key] = self.number()
        return values

    def _take(self, size: int) -> bytes:
        if not 0 <= size <= len(self._data) - self.at:
            raise IndexError("cut short")
        self.at += size
        return bytes(self._data[self.at - size : self.at])
