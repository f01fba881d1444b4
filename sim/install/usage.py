"""What a module's source does with names, which decides whether they may have aliases."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Usage:
    fixed: set[str] = field(default_factory=set)  # may meet their own spelling as a string
    members: set[str] = field(default_factory=set)  # of its own classes and their instances
    borrowed: set[str] = field(default_factory=set)  # may be another module's
    imports: set[str] = field(default_factory=set)  # full names
    classes: set[str] = field(default_factory=set)
    bases: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, nodes: Iterable[ast.AST]) -> Usage:
        usage = cls()
        for node in nodes:
            usage._note_strings(node)
            usage._note_owners(node)
        return usage

    def _note_strings(self, node: ast.AST) -> None:
        match node:
            case ast.Call(ast.Name("namedtuple") | ast.Attribute(attr="namedtuple")):
                self.fixed |= _words(node)
            case ast.Constant(str(text)):  # for getattr, or a key of **kwargs
                self.fixed.add(text)
            case ast.keyword(str(name)):  # dict(mild=1) makes a string of it, which may be saved
                self.fixed.add(name)
            case ast.arguments():  # and think(**quirks) may bring one back
                optional = node.args[len(node.args) - len(node.defaults) :]
                self.fixed |= {parameter.arg for parameter in optional + node.kwonlyargs}

    def _note_owners(self, node: ast.AST) -> None:
        match node:
            case ast.Attribute(ast.Name("self"), name):
                self.members.add(name)
            case ast.Attribute(_, name, context):
                self.borrowed.add(name)
                if isinstance(context, ast.Store):
                    self.members.add(name)
            case ast.ClassDef(name, bases, body=body):
                self.classes.add(name)
                self.bases.update(*map(_words, bases))
                for part in body:
                    self.members |= {part.name} if hasattr(part, "name") else _words(part)
            case ast.Import(aliases):
                self.imports |= {alias.name for alias in aliases}
            case ast.ImportFrom(module, aliases, level):
                self.borrowed |= {alias.name for alias in aliases}
                self.imports |= {f"{module}.{alias.name}" for alias in aliases if not level}


def _words(node: ast.AST) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(node)))
