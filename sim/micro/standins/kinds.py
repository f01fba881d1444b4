"""The kinds of record in the log, and what their details are."""

from micropython import const

BITMAP = const(0)  # number, width, height
BLIT = const(1)  # target, x, y, width, height, source, x in the source
FILL = const(2)  # target, x, y, width, height
READ = const(3)  # target
CLEAR = const(4)  # target
LAYER = const(5)  # number, x, y, width, height, bitmap, palette: each TileGrid in a REFRESH
REFRESH = const(6)
POLL = const(7)
SLEEP = const(8)
WAIT = const(9)  # the game wants input: bytes of heap in use
KEY = const(10)  # its number
SECTORS = const(11)  # how many were read
WRITE = const(12)  # how many erase blocks were rewritten, in the drive or the NVM
IMPORT = const(13)
IMPORTED = const(14)
LOOP = const(15)  # the reference loop: passes, microseconds
HEAP = const(16)  # bytes in use before the script starts
MARK = const(17)  # before and after what standins/ponder.py times
SOUND = const(18)
RECOLOR = const(19)  # palette
COLLECT = const(20)  # bytes of heap in use afterwards
DIRTY = const(21)  # target, x, y, width, height: bytes were read or copied into it
ROOT = const(22)  # the display was given another root group
REFILL = const(23)  # of a block of sound, which was waited for

# A record is the microseconds that board code ran before it, its kind, and seven details.
RECORD = "9i"
SIZE = const(36)
