"""Gathers the names of all the .mpy files into one. lib/pocket/interned.py says why."""

from io import BytesIO

_HEADER = 4  # bytes. Then come the counts of names and of constants, and then the names


def _read_number(file: BytesIO) -> int:
    """Seven bits a byte, highest first."""
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = (value | byte & 0x7F) << 7
    return value | byte


def _number(value: int) -> bytes:
    return bytes((0x80 | value >> 7, value & 0x7F)) if value > 0x7F else bytes((value,))


def _split(code: bytes) -> tuple[list[bytes], int, bytes]:
    """A file's names as they are stored, its count of constants, and all that follows the names."""
    file = BytesIO(code[_HEADER:])
    count, constants, names = _read_number(file), _read_number(file), []
    for _ in range(count):
        size = _read_number(file)  # odd for a built-in name, else twice its length
        names.append(_number(size) + (b"" if size & 1 else file.read(size // 2 + 1)))
    return names, constants, file.read()


def with_names_of(files: dict[str, bytes], empty: bytes) -> bytes:
    """The `empty` module's bytecode, with the names of the others added to its own."""
    own, constants, rest = _split(empty)
    others = {name for code in files.values() for name in _split(code)[0] if name.endswith(b"\0")}
    for path in files:  # a module's `__file__` is interned too
        text = ("/" * path.startswith("lib/") + path).encode()
        others.add(_number(2 * len(text)) + text + b"\0")
    names = own + sorted(others - set(own))
    return empty[:_HEADER] + _number(len(names)) + _number(constants) + b"".join(names) + rest
