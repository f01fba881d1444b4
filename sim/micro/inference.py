"""Asks mypy for the type of each expression, since what the board lacks depends on the type."""

import ast
import os
from pathlib import Path

from mypy import build, types
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from sim.install.bytecode import module_name

Place = tuple[int | None, ...]


class Types:
    """One file's text, and the types in it."""

    def __init__(self, source: str, by_place: dict[Place, set[str]]) -> None:
        self.source = source
        self._by_place = by_place

    def of(self, node: ast.expr) -> set[str]:
        """The full names of the types that an expression may have; none if unknown."""
        place = (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
        return self._by_place.get(place, set())


def _ascii(path: Path) -> str:
    """mypy and ast disagree about columns after a wider character."""
    return path.read_text(encoding="utf-8").encode("ascii", "replace").decode()


def _names(kind: types.Type | None) -> set[str]:
    kind = types.get_proper_type(kind)
    if isinstance(kind, types.UnionType):
        return {name for item in kind.items for name in _names(item)}
    if isinstance(kind, types.TupleType):
        return {"builtins.tuple"}
    if isinstance(kind, types.LiteralType):
        return _names(kind.fallback)
    return {kind.type.fullname} if isinstance(kind, types.Instance) else set()


def infer(files: list[Path], tree: Path) -> dict[Path, Types]:
    """The types in each file of a tree."""
    options = Options()
    options.export_types = options.preserve_asts = options.check_untyped_defs = True
    options.incremental = False
    options.cache_dir = os.devnull
    options.ignore_missing_imports = True
    modules = [module_name(path.relative_to(tree).as_posix()) for path in files]
    sources = [BuildSource(str(path), name, _ascii(path)) for path, name in zip(files, modules)]
    result = build.build(sources, options)
    return {
        path: Types(
            _ascii(path),
            {
                (node.line, node.column, node.end_line, node.end_column): _names(result.types[node])
                for node in get_subexpressions(result.files[source.module])
                if node in result.types
            },
        )
        for path, source in zip(files, sources)
    }
