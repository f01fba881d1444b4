"""The save file as a PC sees it."""

from pathlib import Path

from platformdirs import user_data_path

from sim.storage.found import RING_SIZE as RING_SIZE

SAVE_FILE = "pocket.sav"
NVM_FILE = "nvm.bin"  # where the simulator keeps its NVM


def blank_ring() -> bytes:
    """Zeros, because the firmware takes 0xFF for erased flash and would skip erasing it."""
    return bytes(RING_SIZE)


def read_start(path: Path, size: int) -> bytes:
    """As much of a store as the board would read; nothing if it is missing."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(size)


def default_data_dir() -> Path:
    """Where the simulated board keeps its storage."""
    return user_data_path("elemental-pocket", appauthor=False)
