"""Imports for board code. It has a `sys.modules` of its own, and sees nothing of the PC's."""

import __future__

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from sim import BOARD_TREE
from sim.install.tree import program_files, source_files
from sim.simulator.syntax import check_source

_LIBRARIES = ("adafruit_display_text", "adafruit_displayio_layout", "adafruit_ticks")
_UNSIMULATED = re.compile(
    r"""_stage|adafruit_(bus_device|pixelbuf)|alarm|atexit|audio(busio|core|mixer|mp3)|bitbangio|
    builtins|busdisplay|busio|countio|fontio|fourwire|msgpack|pulseio|rainbowio|rotaryio|rtc|
    sdcardio|select|terminalio|touchio|ulab|usb_(cdc|hid|midi)|warnings|watchdog|zlib""",
    re.VERBOSE,
)
_FLASHED = ("games", "pocket")  # of a clone's own modules
_PC_ONLY = ("sim", "tests", "docs")  # in a checkout, but never on the drive


def compile_source(source: str | bytes, name: str) -> CodeType:
    """The board never evaluates annotations."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, name, "exec", flags, dont_inherit=True)
    return code


@cache
def _compiled(path: Path, modified: int, size: int) -> CodeType:
    code = compile_source(source := path.read_bytes(), str(path))
    check_source(path, source)
    return code


def compile_file(path: Path) -> CodeType:
    status = path.stat()
    return _compiled(path, status.st_mtime_ns, status.st_size)


@cache
def _sources() -> dict[tuple[bytes, tuple[str, ...]], tuple[bytes, str]]:
    """The source and the name of each .mpy file that `pocket flash` installs."""
    sources, program = source_files(), program_files()
    names = {name: name.removesuffix("mpy") + "py" for name in program if name.endswith(".mpy")}
    return {_key(program[n], Path(n)): (sources[source], source) for n, source in names.items()}


def _key(code: bytes, path: Path) -> tuple[bytes, tuple[str, ...]]:
    """Its bytes, and for the empty files that stand for a game's linked modules, its place."""
    return code, () if code else path.parts[-2:]


def _load_file(path: Path) -> CodeType:
    """CPython cannot run bytecode, so it runs the source that compiles to the very same bytes."""
    if path.suffix != ".mpy":
        return compile_file(path)
    if source := _sources().get(_key(path.read_bytes(), path)):
        return compile_source(*source)
    raise ImportError(f"the simulator has no source for {path}; only a board can run it")


@cache
def _installed(library: str) -> list[Path]:
    """The folder in which pip put one of Adafruit's libraries."""
    spec = PathFinder.find_spec(library)
    if spec is None:
        return []
    return [Path(next(iter(spec.submodule_search_locations or [str(spec.origin)]))).parent]


def _refuse_stray(name: str) -> None:
    places = (BOARD_TREE / folder / name for folder in ("", "lib"))
    if any(path.is_dir() or path.with_suffix(".py").is_file() for path in places):
        raise ImportError(f"no module named '{name}': a flash installs only games and lib/pocket")


class Importer:
    def __init__(
        self,
        tree: Path,
        native: Mapping[str, ModuleType],
        builtins: dict[str, Any],
        on_import: Callable[[ModuleType], None],
    ) -> None:
        self.modules: dict[str, ModuleType] = native["sys"].modules
        self._tree = tree
        self._native = native
        self._builtins = {**builtins, "__import__": self._import}
        self._on_import = on_import

    def run(self, code: CodeType) -> None:
        exec(code, {"__name__": "__main__", "__builtins__": self._builtins})

    def _import(
        self, name: str, scope: dict[str, Any] | None = None, _: object = None,
        fromlist: Sequence[str] | None = None, level: int = 0,
    ) -> ModuleType:  # fmt: skip
        if level and scope:
            package = scope["__name__"].rsplit(".", level - ("__path__" in scope))[0]
            name = f"{package}.{name}".rstrip(".")
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for member in fromlist:
            if member != "*" and not hasattr(module, member):
                if not hasattr(module, "__path__"):  # CPython would look in the PC's modules next
                    raise ImportError(f"can't import name {member}")
                self._load(f"{name}.{member}")
        return module

    def _load(self, name: str) -> ModuleType:
        if known := self._native.get(name) or self.modules.get(name):
            return known
        parent_name, _, child = name.rpartition(".")
        parent = self._load(parent_name) if parent_name else None
        if name in self.modules:  # its package has just imported it
            return self.modules[name]
        module = ModuleType(name)
        source = self._find(module, child, parent)
        vars(module).update(__builtins__=self._builtins, __file__=self._on_drive(name, source))
        self.modules[name] = module
        try:
            if source.is_file():
                exec(_load_file(source), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, child, module)
        self._on_import(module)
        return module

    def _on_drive(self, name: str, source: Path) -> str:
        """A module's `__file__`, as the board gives it."""
        depth = name.count(".") + 1 + (source.stem == "__init__")
        path = "/".join(source.parts[-depth:])
        return path if self._tree / path == source else f"/lib/{path}"

    def _find(self, module: ModuleType, child: str, parent: ModuleType | None) -> Path:
        """A module's file: source before bytecode, as on the board. A package gets `__path__`."""
        if not parent and self._tree == BOARD_TREE and child not in _FLASHED:
            _refuse_stray(child)
        if parent:
            folders = [Path(folder) for folder in getattr(parent, "__path__", ())]
        elif self._tree == BOARD_TREE and child in _LIBRARIES:  # a flashed tree has its own
            folders = _installed(child)
        else:
            folders = [] if child in _PC_ONLY else [self._tree, self._tree / "lib"]
        for folder in folders:
            stem = folder / child
            if is_package := stem.is_dir():
                module.__path__ = [str(stem)]
                stem /= "__init__"
            for file in (stem.with_suffix(".py"), stem.with_suffix(".mpy")):
                if file.is_file():
                    return file
            if is_package:
                return stem
        if _UNSIMULATED.fullmatch(module.__name__):
            raise ImportError(f"the board has '{child}', but the simulator does not")
        raise ImportError(f"no module named '{module.__name__}'")
