"""The Quest's sections of the save, and the outcome that a duel leaves in one of them."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CELLS

VERSION = const(3)  # of a hero's layout, and its first byte
HEROES = const(3)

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


def everyone() -> list[str]:
    """Every section that may hold a hero."""
    return [HERO] + [waiting(hero) for hero in range(HEROES)]


class Outcome:
    """How a duel ended. `Outcome(*data)` reads what `pack` wrote."""

    def __init__(self, cells: int, aided: int, flipped: int) -> None:
        self.cells = cells  # the player's
        self.aided = aided  # whether they took a hint
        self.flipped = flipped  # the loser's cards that the winner owns, a bit a slot
        self.won = 2 * cells > CELLS
        self.margin = abs(2 * cells - CELLS)

    def pack(self) -> bytes:
        return bytes((self.cells, self.aided, self.flipped))
