"""What outlasts a run: the records, the achievements, and all that they unlock."""

from __future__ import annotations

import struct

from micropython import const

from games.masters.pieces import SIDES, SLOTS, TEN
from games.stairs.charms import CHARMS
from games.stairs.route import FLOORS, SUMMIT, TOP
from games.stairs.run import CLIMBERS, GRADES
from games.stairs.saved import OLD_CLIMBS, PROGRESS, RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.run import Run
    from pocket.saves.store import Saves

_LAYOUT = "<HHHBBBB5s"  # the fields in the order of `pack`

_OLD_BEST = const(4)  # its place in a climb of release 1.1.0
_MOST = const(0xFFFF)
_MANY_FLOORS = const(10)
_MANY_SHELLS = const(40)
_MANY_KEEPSAKES = const(20)


class Progress:
    def __init__(self, saves: Saves) -> None:
        data = saves.get(PROGRESS) + bytes(struct.calcsize(_LAYOUT))
        self.best, self.runs, self.wins, grades, self.winners, climber, grade, kept = (
            struct.unpack_from(_LAYOUT, data)
        )  # `winners` has a bit for each climber
        self.grades = min(GRADES, grades)  # how many have been won
        self.climber, self.grade = climber % CLIMBERS, min(grade, self.hardest())  # the last run's
        self._kept = bytearray(kept)

    def count_old_climbs(self, saves: Saves) -> None:
        """Those of release 1.1.0 each held their own best."""
        for climb in map(saves.get, OLD_CLIMBS + (RUN,)):
            if climb[:1] == b"\0":
                best = int.from_bytes(climb[_OLD_BEST : _OLD_BEST + 2], "little")
                self.best = max(self.best, best)

    def pack(self) -> bytes:
        return struct.pack(
            _LAYOUT, min(_MOST, self.best), min(_MOST, self.runs), min(_MOST, self.wins),
            self.grades, self.winners, self.climber, self.grade, bytes(self._kept),
        )  # fmt: skip

    def hardest(self) -> int:
        """The highest grade that is open."""
        return min(self.grades, GRADES - 1)

    def keepsakes(self) -> list[int]:
        """The charms that have seen off a boss. A run may start with one."""
        return [number for number in range(CHARMS) if self._kept[number // 8] >> number % 8 & 1]

    def begin(self, run: Run) -> None:
        self.runs, self.climber, self.grade = self.runs + 1, run.climber, run.grade

    def beat_boss(self, run: Run) -> None:
        for number in run.charms:
            self._kept[number // 8] |= 1 << number % 8
        if run.stop == SUMMIT:
            self.wins += 1
            self.grades = max(self.grades, run.grade + 1)
            self.winners |= 1 << run.climber

    def feats(self, run: Run) -> list[str]:
        """Keys of feats.txt."""
        top = run.stop == SUMMIT
        done = {
            "stairs": self.best >= _MANY_FLOORS,
            "cellar": self.best >= FLOORS,
            "top": self.wins > 0,
            "rich": run.shells >= _MANY_SHELLS,
            "third": self.grades >= 3,
            "fifth": self.grades == GRADES,
            "steady": top and not run.losses,
            "stub": top and run.candles == 1 and run.losses > 2,
            "light": top and len(run.deck) == SLOTS,
            "perfect": any(min(card[:SIDES]) == TEN for card in run.faces()),
            "keepsakes": len(self.keepsakes()) >= _MANY_KEEPSAKES,
            "everyone": self.winners == (1 << CLIMBERS) - 1,
            "endless": run.cleared() >= TOP + 2 * FLOORS,
        }
        return [key for key in done if done[key]]

    def rows(self) -> list[tuple[str, str]]:
        return [
            ("Most floors", str(self.best)),
            ("Runs", str(self.runs)),
            ("Lamps lit", str(self.wins)),
            ("Grades won", f"{self.grades} of {GRADES}"),
            ("Climbers who have won", f"{bin(self.winners).count('1')} of {CLIMBERS}"),
            ("Keepsakes", f"{len(self.keepsakes())} of {CHARMS}"),
        ]
