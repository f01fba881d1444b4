"""Judges the moves of a finished deal, for the review."""

from __future__ import annotations

from games.masters.pieces import CELLS, TEN, UNKNOWN
from games.masters.powers import CROWN
from games.masters.proof import wins
from games.masters.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pocket.core.match import Match


class Verdict:
    """A value is for the seat that moves. In a deal that can settle the match it is 1, 0 or -1,
    for a win, a draw or a loss with best play; in a first leg it is the margin."""

    def __init__(self, seat: int, played: int, best: int, better: int | None = None) -> None:
        self.seat = seat
        self.played = played
        self.best = best
        self.better = better  # a move that gets the best value, unless the one played does


class Study:
    """A deal's moves, without its draft, and the verdicts on them by their places."""

    def __init__(self, match: Match, seen: Game) -> None:
        self.start = start = Game(match.options, match.deal)
        picks = CELLS if start.pool else 0
        for move in match.moves[:picks]:
            start.apply(move)
        if not match.is_over():  # the next deal uses a card that is still secret, so no proof may
            for card, face in enumerate(seen.cards):
                if face == UNKNOWN:
                    start.cards[card] = UNKNOWN
        self.moves = match.moves[picks:]
        self.verdicts: dict[int, Verdict] = {}
        self._game, self._count = start.copy(), 0

    def position(self, count: int) -> Game:
        """After so many moves. It is quickest at or just after the count last asked for."""
        if count < self._count:
            self._game, self._count = self.start.copy(), 0
        for move in self.moves[self._count : count]:
            self._game.apply(move)
        self._count = count
        return self._game.copy()

    def judge(self) -> Generator[None, None, None]:
        """From the last move back, for as long as the caller can wait."""
        first, second = self.position(len(self.moves)).scores()
        value, final = first - second + self.start.lead, self.start.final  # for seat 0
        # A flip moves the lead by two, so an odd lead allows no draw, unless a card counts twice.
        step = 1 if final and value % 2 == 0 or self.start.has_power(CROWN) else 2
        if final:
            value = min(1, max(-1, value))
        for index in range(len(self.moves) - 1, -1, -1):
            game = self.position(index)
            sign = -1 if game.turn else 1
            played = best = sign * value
            while best < (1 if final else TEN - 1 if step == 2 else 2 * TEN):
                better = yield from wins(game, best + step - sign * game.lead)
                if better is None:
                    break
                best += step
                self.verdicts[index] = Verdict(game.turn, played, best, better)
            if best == played:
                self.verdicts[index] = Verdict(game.turn, played, best)
            value = sign * best

    def slips(self) -> list[int]:
        return [index for index, verdict in self.verdicts.items() if verdict.better is not None]
