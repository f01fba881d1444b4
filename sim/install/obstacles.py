"""Finds what lies where the game's files must go, or would be run in their place."""

from pathlib import Path

from sim.install.bytecode import BOARD_FILES
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import FOLDERS
from sim.storage.ring import SAVE_FILE

# Of the built-in modules that we import, those for which the firmware first searches the drive.
HIDEABLE = ("array", "binascii", "collections", "json", "os", "struct", "time")
_FORMS = ("", ".py", ".mpy")  # of a module, in the order that the firmware prefers them


def obstacles(top: Path, names: list[str]) -> list[str]:
    found = [name for name in (SAVE_FILE, SETTINGS_FILE, *names) if (top / name).is_dir()]
    found += [name for name in folders_of(names) if (top / name).is_file()]
    # The board prefers code.txt to code.py, and modules at the top to those in lib/.
    libraries = {Path(name.split("/")[1]).stem for name in names if name.startswith("lib/")}
    modules = [*libraries, *HIDEABLE, *(f"lib/{name}" for name in HIDEABLE), "games/__init__"]
    rivals = ["code.txt", *(module + form for module in modules for form in _FORMS)]
    compiled = [name.removesuffix(".mpy") for name in names if name.endswith(".mpy")]
    rivals += [module + form for module in compiled for form in _FORMS[:2]]
    found += [name for name in rivals if (top / name).exists() and name not in names]
    # Any source in our packages is an experiment or a leftover.
    for package in {Path(module).parent for module in compiled if module.startswith(FOLDERS)}:
        sources = (path.relative_to(top).as_posix() for path in (top / package).rglob("[!.]*.py"))
        found += [name for name in sources if name not in names and BOARD_FILES not in name]
    return sorted({name for name in found if set(found).isdisjoint(folders_of([name]))})


def folders_of(names: list[str]) -> list[str]:
    return sorted({folder.as_posix() for name in names for folder in Path(name).parents[:-1]})
