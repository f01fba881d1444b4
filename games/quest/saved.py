"""The Quest's sections of the save, and the outcome that a duel leaves in one of them."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CELLS
from pocket.core.codec import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

VERSION = const(3)  # of a hero's layout, and its first byte
HEROES = const(3)
PER_REGION = const(3)  # rivals, of whom the last is the region's boss
CONCEDED = const(255)

# Of the hero in play.
HERO = "quest"
DUEL = "quest.match"
OUTCOME = "quest.end"  # until its stakes are paid
DECKS = "quest.decks"  # for Masters' quick matches


def waiting(hero: int) -> str:
    """Where a hero is while another is in play."""
    return f"quest.{hero}"


def waiting_duel(hero: int) -> str:
    return f"quest.{hero}.duel"


def hero_in_play(saves: Saves) -> int:
    return Reader(saves.get(HERO)).numbers(2)[1]


def is_boss(portrait: int) -> bool:
    """The rivals' portraits follow the heroes'."""
    return (portrait - HEROES) % PER_REGION == PER_REGION - 1


def everyone() -> list[str]:
    """Every section that may hold a hero."""
    return [HERO] + [waiting(hero) for hero in range(HEROES)]


class Outcome:
    """How a duel ended. `Outcome(*data)` reads what `pack` wrote."""

    def __init__(self, score: int, aided: int, flipped: int, total: int = CELLS) -> None:
        self.score = score  # the player's
        self.aided = aided  # whether they took a hint
        self.flipped = flipped  # the loser's cards that the winner owns, a bit a slot
        self.total = total  # of both scores, which a Crown adds to; or CONCEDED
        self.won, self.lost = 2 * score > total, 2 * score < total
        self.margin = abs(2 * score - total)

    def pack(self) -> bytes:
        return bytes((self.score, self.aided, self.flipped, self.total))
