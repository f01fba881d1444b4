"""What CircuitPython 9 and 10 have on our boards, read from its source."""

import tomllib
from pathlib import Path


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NAMES = tomllib.loads(Path(__file__).with_name("firmware_names.toml").read_text("ascii"))
SPARE = _words(_NAMES["everywhere"])  # to be aliases
IN_FLASH = SPARE | _words(_NAMES["core"])
IN_SOME_FLASH = IN_FLASH | _words(_NAMES["somewhere"])

# mypy checks the use of these against circuitpython-stubs.
HARDWARE_MODULES = _words("""
    analogio audiocore audioio audiopwmio bitmaptools board busdisplay digitalio displayio fontio
    keypad microcontroller neopixel_write nvm pwmio storage supervisor synthio vectorio
""")

# These share a name with one of CPython's, and have far less in them.
STANDARD_MODULES = {
    "__future__": _words("annotations"),
    "array": _words("array"),
    "binascii": _words("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "collections": _words("OrderedDict deque namedtuple"),
    "errno": _words("EACCES EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM errorcode"),
    "gc": _words("collect disable enable isenabled mem_alloc mem_free"),
    "io": _words("BytesIO StringIO open"),
    "json": _words("dump dumps load loads"),
    "math": _words("""
        acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf
        isnan ldexp log modf pi pow radians sin sqrt tan trunc
    """),
    "micropython": _words("const"),
    "os": _words("""
        chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname urandom
    """),
    "random": _words("choice getrandbits randint random randrange seed uniform"),
    "struct": _words("calcsize pack pack_into unpack unpack_from"),
    "sys": _words("""
        byteorder exit implementation maxsize modules path platform stderr stdin stdout version
    """),
    "time": _words("localtime mktime monotonic monotonic_ns sleep struct_time time"),
    "traceback": _words("format_exception print_exception"),
}

BUILTINS = _words("""
    __import__ __name__ abs all any bin bool bytearray bytes callable chr classmethod compile
    complex delattr dict dir divmod enumerate eval exec filter float frozenset getattr globals
    hasattr hash help hex id input int isinstance issubclass iter len list locals map max
    memoryview min next object oct open ord pow print property range repr reversed round set
    setattr slice sorted staticmethod str sum super tuple type zip Ellipsis NotImplemented
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Exception GeneratorExit ImportError IndentationError IndexError KeyError
    KeyboardInterrupt LookupError MemoryError NameError NotImplementedError OSError OverflowError
    RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError
    UnicodeError ValueError ZeroDivisionError
""")

# The keyword arguments that built-in functions take. Those not listed take none.
KEYWORDS = {
    "enumerate": _words("start"),
    "max": _words("default key"),
    "min": _words("default key"),
    "open": _words("encoding mode"),
    "print": _words("end file sep"),
    "sort": _words("key reverse"),
    "sorted": _words("key reverse"),
}

_TEXT = _words("""
    center count endswith find format index isalpha isdigit islower isspace isupper join lower
    lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith
    strip upper
""")

# By the name that mypy gives the type. Lists, dicts and sets have all of CPython's methods.
METHODS = {
    "builtins.str": _TEXT | {"encode"},
    "builtins.bytes": _TEXT | {"decode", "fromhex", "hex"},
    "builtins.bytearray": _TEXT | {"append", "decode", "extend", "fromhex", "hex"},
    "builtins.memoryview": _words("cast hex"),
    "builtins.int": _words("from_bytes to_bytes"),  # bit_length too, but MicroPython lacks it
    "builtins.float": _words(""),
    "array.array": _words("append extend"),
}

# Defining one of these in a class has no effect.
IGNORED_SPECIAL_METHODS = _words("""
    __class_getitem__ __del__ __delattr__ __getattribute__ __init_subclass__ __missing__
    __setattr__
""")
