"""Gives identifiers aliases that cost the board nothing.

The board interns every name of every module that it loads, and never frees one. But a name that
the firmware holds in flash is free, and so is one that another module has interned already.
`Game.flip` works just as well when every file calls it `I2C.D13`.

- A game's names become names in flash. Games that import one another are a family, and each family
  has all the spare names to itself.
- lib/pocket's public names stay, for owners' games and boards. Each module's private names become
  #0, #1 and so on. No source can spell those, so no owner's subclass can collide with one.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count

from sim.install.firmware import BUILTINS, IN_SOME_FLASH, SPARE
from sim.install.mpy import Mpy
from sim.install.usage import Usage

Aliases = dict[str, str]  # by true name

# Shortest first, as some firmware hashes a name anew at each lookup.
_SPARE = sorted(SPARE - BUILTINS, key=lambda name: (len(name), name))


def game_of(module: str) -> str:
    """Its folder in games/, or nothing."""
    return module.split(".")[1] if module.startswith("games.") else ""


def aliases(modules: Mapping[str, Mpy], usages: Mapping[str, Usage]) -> dict[str, Aliases]:
    """By module. `usages` also has the files that stay source."""
    result = _private_aliases(modules, usages)
    kept = {part for module in usages for part in module.split(".")}
    for module, compiled in modules.items():
        if not game_of(module):
            kept |= compiled.spelled - result.get(module, {}).keys() | usages[module].fixed
    known = IN_SOME_FLASH | {module.partition(".")[0] for module in modules}
    for family in _families(usages):
        own = {module: modules[module] for module in modules if game_of(module) in family}
        shared = _flash_aliases(own, usages, kept, known)
        for module, compiled in own.items():
            result[module] = {name: shared[name] for name in compiled.spelled & shared.keys()}
    return result


def renamed(compiled: Mpy, alias: Aliases) -> Mpy:
    names = (alias.get(name, name) if isinstance(name, str) else name for name in compiled.names)
    return replace(compiled, names=tuple(names))


def _is_ours(name: str) -> bool:
    """Whether it is an identifier that neither the language nor the firmware gives a meaning."""
    return name.isidentifier() and not name.startswith("__") and name not in IN_SOME_FLASH


def _private_aliases(modules: Mapping[str, Mpy], usages: Mapping[str, Usage]) -> dict[str, Aliases]:
    reached = {name for usage in usages.values() for name in usage.borrowed | usage.fixed}
    # On an instance of a subclass, two modules' members meet.
    heirs = (usage for usage in usages.values() if usage.bases - usage.classes)
    inheriting = {name for usage in heirs for name in usage.members}
    result = {}
    for module in (module for module in modules if module.startswith("pocket.")):
        usage = usages[module]
        private = {name for name in modules[module].spelled if name[0] == "_" and _is_ours(name)}
        private -= usage.members & inheriting
        result[module] = {name: f"#{at}" for at, name in enumerate(sorted(private - reached))}
    return result


def _families(usages: Mapping[str, Usage]) -> list[set[str]]:
    families: list[set[str]] = []
    for module, usage in usages.items():
        if game_of(module):
            family = {game_of(name) for name in (module, *usage.imports)} - {""}
            joined = family.union(*(other for other in families if other & family))
            families = [joined, *(other for other in families if not other & family)]
    return families


def _flash_aliases(
    family: Mapping[str, Mpy], usages: Mapping[str, Usage], kept: set[str], known: frozenset[str]
) -> Aliases:
    names, members, kept = set(), set(), set(kept)
    for module, compiled in family.items():
        usage = usages[module]
        names |= compiled.spelled
        members |= usage.members
        kept |= usage.fixed
        if any(name.partition(".")[0] not in known for name in usage.imports):
            kept |= compiled.spelled  # any of them may belong to that unknown library
    spare = [name for name in _SPARE if name not in kept and name not in names]
    made_up = (f"#g{number}" for number in count())  # should a family use them all
    # A member gets a capital, or it might override one of a built-in base class: Group.scale.
    capitals = chain((name for name in spare if name[0].isupper()), made_up)
    others = chain((name for name in spare if name[0].islower()), made_up)
    ours = sorted(filter(_is_ours, names - kept))
    return {name: next(capitals if name in members else others) for name in ours}
