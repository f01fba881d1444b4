"""Runs once at power-on, before USB starts: the only moment to claim the drive for saving."""

import os

import board
import storage

from pocket.saves.recover import recover
from pocket.saves.store import Saves, nvm

# On a board that the game does not know, this raises before anything is touched.
os.stat(f"lib/pocket/device/boards/{board.board_id}.py")

# The PC keeps its write access. The game writes only while no PC is attached.
storage.remount("/", readonly=True, disable_concurrent_write_protection=True)

# A PC sees only the file, so a newer NVM is copied there. In turn the NVM is written if it
# lacks our magic, or the origin of a backup that a PC has restored.
saves = Saves()
recover(saves)
if not saves.notice:
    saves.commit(nvm[:4] + nvm[16:20] != saves.data[:4] + saves.data[16:20])
saves.close()
