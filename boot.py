"""Runs once at power-on, before USB starts: the only moment to claim the drive for saving."""

import os

import board
import storage

from pocket.saves.recover import copy_nvm_to_drive, recover
from pocket.saves.store import Saves

# On a board that the game does not know, this raises before anything is touched.
os.stat(f"lib/pocket/device/boards/{board.board_id}.py")

# The PC keeps its write access. The game writes only while no PC is attached.
storage.remount("/", readonly=True, disable_concurrent_write_protection=True)

saves = Saves()
recover(saves)
copy_nvm_to_drive(saves)
