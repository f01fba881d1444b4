"""The Stairs' sections of the save."""

from micropython import const

VERSION = const(1)  # of a run's layout, and its first byte. 0 is a climb of release 1.1.0

PROGRESS = "stairs"
RUN = "stairs.run"
DUEL = "stairs.match"
OUTCOME = "stairs.end"  # of a duel, until it is paid for
OLD_CLIMBS = ("stairs.0", "stairs.1", "stairs.2")  # of 1.1.0's heroes, until they are taken up
