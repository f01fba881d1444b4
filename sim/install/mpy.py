"""The head of a .mpy file: its table of names, and its table of constant objects.

The code that follows refers to both only by index, so either can be rewritten without touching it.
The format is that of MicroPython's py/persistentcode.c, version 6.
"""

from __future__ import annotations

from dataclasses import dataclass
from io import BytesIO

STR, _BYTES, _TUPLE = 5, 6, 10  # kinds of object. Those below STR, such as None, have no data


@dataclass(frozen=True)
class Constant:
    kind: int
    data: bytes = b""
    items: tuple[Constant, ...] = ()  # of a tuple

    @classmethod
    def read(cls, file: BytesIO) -> Constant:
        kind = file.read(1)[0]
        if kind < STR:
            return cls(kind)
        size = _read_number(file)
        if kind == _TUPLE:
            return cls(kind, items=tuple(cls.read(file) for _ in range(size)))
        return cls(kind, file.read(size + (kind in (STR, _BYTES)))[:size])

    def pack(self) -> bytes:
        kind = bytes([self.kind])
        if self.kind < STR:
            return kind
        if self.kind == _TUPLE:
            return kind + _number(len(self.items)) + b"".join(item.pack() for item in self.items)
        end = b"\0" if self.kind in (STR, _BYTES) else b""
        return kind + _number(len(self.data)) + self.data + end


@dataclass(frozen=True)
class Mpy:
    header: bytes
    names: tuple[str | int, ...]  # a number stands for one of the language's own
    constants: tuple[Constant, ...]
    code: bytes

    @classmethod
    def read(cls, data: bytes) -> Mpy:
        file = BytesIO(data)
        header, name_count, constant_count = file.read(4), _read_number(file), _read_number(file)
        names = tuple(_read_name(file) for _ in range(name_count))
        constants = tuple(Constant.read(file) for _ in range(constant_count))
        return cls(header, names, constants, file.read())

    def pack(self) -> bytes:
        counts = _number(len(self.names)) + _number(len(self.constants))
        tables = [*map(_pack_name, self.names), *(constant.pack() for constant in self.constants)]
        return self.header + counts + b"".join(tables) + self.code

    @property
    def spelled(self) -> set[str]:
        """The names that the board must look up, and intern if it lacks them."""
        return {name for name in self.names if isinstance(name, str)}


def _read_name(file: BytesIO) -> str | int:
    value, numbered = divmod(_read_number(file), 2)
    return value if numbered else file.read(value + 1)[:-1].decode()


def _pack_name(name: str | int) -> bytes:
    if isinstance(name, int):
        return _number(2 * name + 1)
    return _number(2 * len(name.encode())) + name.encode() + b"\0"


def _read_number(file: BytesIO) -> int:
    """Seven bits a byte, highest first. The top bit says that more follow."""
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = (value | byte & 0x7F) << 7
    return value | byte


def _number(value: int) -> bytes:
    data = [value & 0x7F]
    while value := value >> 7:
        data.append(0x80 | value & 0x7F)
    return bytes(reversed(data))
