"""Runs once at power-on, before USB starts: the only moment to claim the drive for saving."""

import storage

from pocket.saves import Saves

# The PC keeps its write access. The game writes only while no PC is attached.
storage.remount("/", readonly=True, disable_concurrent_write_protection=True)

# Bring the file and the NVM level: a PC can read only the one, and restore only into it.
saves = Saves()
saves.level()
