"""The save file as a PC sees it."""

from pathlib import Path

from platformdirs import user_data_path

from pocket.saves.record import SLOTS, slot_start

SAVE_FILE = "pocket.sav"
NVM_FILE = "nvm.bin"  # where the simulator keeps its NVM
RING_SIZE = slot_start(SLOTS)


def blank_ring() -> bytes:
    """Zeros, because the firmware takes 0xFF for erased flash and would skip erasing it."""
    return bytes(RING_SIZE)


def default_data_dir() -> Path:
    """Where the simulated board keeps its storage."""
    return user_data_path("elemental-pocket", appauthor=False)
