"""Finds just the Adafruit modules that board code imports, in the installed packages."""

import ast
from collections.abc import Iterable, Iterator
from importlib import metadata

from sim.errors import UserError
from sim.install.bytecode import executed

DISTRIBUTIONS = (
    "adafruit-circuitpython-display-text",
    "adafruit-circuitpython-displayio-layout",
    "adafruit-circuitpython-ticks",
)


def library_files(sources: Iterable[bytes]) -> dict[str, bytes]:
    """The modules that `sources` need, directly or not, and their licences, by drive path."""
    installed = _installed_modules()
    files: dict[str, bytes] = {}
    pending = list(sources)
    while pending:
        for name, required in _adafruit_imports(pending.pop()):
            if name not in installed:
                if required:
                    raise UserError(f"board code imports {name}, which no known package provides")
                continue
            distribution, path = installed[name]
            if f"lib/{path}" not in files:
                files[f"lib/{path}"] = path.read_binary()
                pending.append(files[f"lib/{path}"])
                files[f"licenses/{distribution}.txt"] = _licence(distribution)
    return files


def _installed_modules() -> dict[str, tuple[str, metadata.PackagePath]]:
    """Read from the packages' file lists: importing them would start Blinka."""
    modules = {}
    for distribution in DISTRIBUTIONS:
        for path in _files(distribution):
            if path.suffix == ".py":
                name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
                modules[name] = (distribution, path)
    return modules


def _files(distribution: str) -> list[metadata.PackagePath]:
    try:
        return metadata.files(distribution) or []
    except metadata.PackageNotFoundError:
        raise UserError(
            f"{distribution} is not installed; install elemental-pocket again"
        ) from None


def _licence(distribution: str) -> bytes:
    for path in _files(distribution):
        if path.name == "LICENSE":
            return path.read_binary()
    raise UserError(f"the installed {distribution} lacks its licence; install it again")


def _adafruit_imports(source: bytes) -> Iterator[tuple[str, bool]]:
    """Names that may be Adafruit modules, parents included, and whether each must be one."""
    if b"adafruit_" not in source:
        return
    for node in executed(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules, members = [alias.name for alias in node.names], []
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules, members = [node.module], [alias.name for alias in node.names]
        else:
            continue
        for module in modules:
            if module.startswith("adafruit_"):
                parts = module.split(".")
                yield from ((".".join(parts[: end + 1]), True) for end in range(len(parts)))
                yield from ((f"{module}.{member}", False) for member in members)
