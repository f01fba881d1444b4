"""The half of Dice's rules that says who is still in, and who meets whom with how many dice."""

from __future__ import annotations

from micropython import const

from games.dice.pools import dice_for, pools
from pocket.contract import NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Options

# Phases. The move made in each is also an event: phase, seat, and the element or the target.
PRIMARY = const(0)
AIM = const(1)
POOL = const(2)  # its event does not say which dice


class Turns(Rules):
    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.target = options["target"] or 300 // self.players
        self.points = [0] * self.players
        self.step = -1  # how far the roles have rotated
        self.attacker = self.defender = NOBODY
        self.phase = PRIMARY

    def dice(self, seat: int) -> int:
        return dice_for(max(self.points) if self.options["level"] else self.points[seat])

    def standing(self) -> list[int]:
        """The seats still in. Nobody comes back, for the leader never loses a die."""
        least = 0
        if self.options["knockout"] and not self.options["level"]:
            count = dice_for(max(self.points))
            least = 25 << count - 3 if count > 2 else 0
        return [seat for seat, points in enumerate(self.points) if points >= least]

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        if self.phase == AIM:  # `defender` holds the previous attacker until the choice is made
            others = [seat for seat in self.standing() if seat != self.attacker]
            return bytes([seat for seat in others if seat != self.defender] or others)
        return bytes(range(pools(self.dice(self.turn)) if self.phase else 4))

    def advance(self, loser: int) -> None:
        """Set up the next contest, or end the game."""
        standing, players = self.standing(), self.players
        self.phase = POOL
        if len(standing) == 1 or max(self.points) >= self.target:
            self.turn = NOBODY
        elif self.options["order"] and players > 2:
            while loser not in standing:
                loser = (loser + 1) % players
            self.defender = self.attacker
            self.turn = self.attacker = loser
            self.phase = AIM
            if len(self.legal()) == 1:
                self.defender = self.legal()[0]
                self.phase = POOL
        else:
            while True:
                self.step += 1
                self.turn = self.attacker = self.step % players
                self.defender = (self.turn + 1 + self.step // players % (players - 1)) % players
                if self.attacker in standing and self.defender in standing:
                    return
