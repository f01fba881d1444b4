"""The files that make up an installed game."""

import io
import zipfile
from pathlib import Path

from sim import BOARD_TREE
from sim.install.bytecode import STARTERS, compiled
from sim.install.libraries import library_files
from sim.install.manifest import MANIFEST_FILE, Manifest
from sim.install.settings import SETTINGS_FILE, with_our_settings
from sim.install.texts import trimmed
from sim.storage.ring import SAVE_FILE, blank_ring

FOLDERS = ("assets/", "games/", "lib/pocket/")
LIBRARIES = "lib/adafruit_"


def source_files(source: Path = BOARD_TREE) -> dict[str, bytes]:
    """Our files and the libraries, by path on the drive, in the order to copy them.

    boot.py and code.py come last, so that nothing starts before all that it needs is there.
    """
    paths = [path for folder in FOLDERS for path in (source / folder).rglob("*") if path.is_file()]
    names = sorted(path.relative_to(source).as_posix() for path in paths)
    ours = {name: (source / name).read_bytes() for name in names if not _is_litter(name)}
    if (source / "LICENSE").is_file():
        ours["licenses/elemental-pocket.txt"] = (source / "LICENSE").read_bytes()
    starters = {name: (source / name).read_bytes() for name in STARTERS}
    sources = [data for name, data in (ours | starters).items() if name.endswith(".py")]
    return dict(sorted(library_files(sources).items())) | ours | starters


def program_files(source: Path = BOARD_TREE) -> dict[str, bytes]:
    """What is installed: the same, with modules as bytecode and text without its comments."""
    return compiled({name: trimmed(name, data) for name, data in source_files(source).items()})


def fresh_files(program: dict[str, bytes]) -> dict[str, bytes]:
    """All that an empty drive gets."""
    return {
        SAVE_FILE: blank_ring(),
        SETTINGS_FILE: with_our_settings(b""),
        MANIFEST_FILE: Manifest.of(program).encode(),
        **program,
    }


def zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as bundle:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that the same files make the same zip
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def lay_out(folder: Path, source: Path = BOARD_TREE) -> Path:
    """Write an installed game into a folder, all of it as source, and return the folder."""
    for name, data in fresh_files(source_files(source)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def is_game_file(name: str, data: bytes) -> bool:
    """Whether a changed file of ours is still a part of the game, and not the owner's program."""
    return name.startswith(FOLDERS) or (name in STARTERS and b"from pocket." in data)


def _is_litter(name: str) -> bool:
    """What Python, editors and file managers leave lying about."""
    hidden = any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    return hidden or name.endswith((".pyc", "~", "Thumbs.db", "desktop.ini"))
