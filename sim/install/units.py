"""Finds the modules that are always loaded together, as a web bundler finds its chunks.

An entry is where loading starts: the imports in a block of some function, or a module that no
import names, such as a page that its game loads with `import_named`. Modules that the same entries
would be the first to load are a unit.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from sim.install.names import game_of
from sim.install.scopes import Module

FIRST = "pocket.main"  # what code.py imports. It and its imports are never unloaded
_BOOT = "boot"  # which should not have to load them all
_PLAY = {
    "pocket.core.rng", "pocket.core.rules", "pocket.core.match", "pocket.play.cast",
    "pocket.play.table",
}  # fmt: skip
_HOME = {"pocket.home.items", "pocket.home.widgets"}
_CARDS = {"games.masters.powers", "games.masters.pieces", "games.masters.cards"}
_TURN = {"games.masters.controls", "games.masters.hints"}
# Most scenes that need one of a group need it all, and the others can spare the room.
_TOGETHER = _PLAY, _HOME, _CARDS, _TURN

# The hosts, among others, of what is in memory when the heap is fullest: in a duel of Masters.
FULLEST = _PLAY | _CARDS | _TURN | {
    FIRST, "pocket.saves.store", "pocket.play.runner", "games.masters.main", "games.masters.rules",
    "games.masters.position", "games.masters.opponent",
}  # fmt: skip


@dataclass(frozen=True)
class Entry:
    modules: tuple[str, ...]
    importer: str = ""  # the module whose function it is in


def _closure(modules: Iterable[str], imports: Mapping[str, tuple[str, ...]]) -> list[str]:
    """All that importing these would load, in the order in which they finish loading."""
    seen: set[str] = set()
    order = []

    def load(module: str) -> None:
        if module not in seen:
            seen.add(module)
            for other in imports[module]:
                load(other)
            order.append(module)

    for module in modules:
        load(module)
    return order


def units(modules: Mapping[str, Module], alone: set[str]) -> list[list[str]]:
    """Each in the order of loading. Those that must stay `alone` are joined to nothing."""
    imports = {name: module.loads(module.tree.body) for name, module in modules.items()}
    entries = {
        Entry(module.loads(block), name)
        for name, module in modules.items()
        for block in module.inner_blocks()
    }
    named = {name for entry in entries for name in entry.modules}.union(*imports.values())
    by_name = {name for name in modules if name not in named or name.endswith(".main")}
    loaders = {game_of(name): name for name in modules if "import_named" in modules[name].imports}
    pages = {name for name in by_name if game_of(name) and not name.endswith(".main")}
    entries |= {Entry((name,), loaders.get(game_of(name), "")) for name in pages}
    entries |= {Entry((name,)) for name in by_name - pages | alone}
    loads = {entry: set(_closure(entry.modules, imports)) for entry in entries}
    boot, resident = (set(_closure(modules.keys() & {top}, imports)) for top in (_BOOT, FIRST))
    there = _already_there(loads, resident)

    def occasion(name: str) -> Hashable:
        if name in alone:
            return name
        if name in resident:
            return name in boot
        for group in _TOGETHER:
            if name in group:
                return min(group)
        return frozenset(entry for entry in loads if name in loads[entry] - there[entry])

    groups = defaultdict(list)
    for name in _closure(modules, imports):
        groups[game_of(name), occasion(name)].append(name)  # lib must not get a game's aliases
    return list(groups.values())


def _already_there(loads: dict[Entry, set[str]], resident: set[str]) -> dict[Entry, set[str]]:
    """What is loaded before each entry: all that every way to its importer has loaded."""
    everything = resident.union(*loads.values())
    there = {entry: everything if entry.importer else resident for entry in loads}
    changed = True
    while changed:
        changed = False
        for entry in loads:
            for way in loads:
                if entry.importer in loads[way]:
                    fewer = there[entry] & (loads[way] | there[way])
                    changed |= fewer != there[entry]
                    there[entry] = fewer
    return there
