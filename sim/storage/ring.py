"""The save file as a PC sees it."""

from pocket.saves_record import SLOTS, slot_start

SAVE_FILE = "pocket.sav"
NVM_FILE = "nvm.bin"  # where the simulator keeps its NVM
RING_SIZE = slot_start(SLOTS)


def blank_ring() -> bytes:
    """Zeros, because the firmware takes 0xFF for erased flash and would skip erasing it."""
    return bytes(RING_SIZE)
