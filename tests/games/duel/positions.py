"""Positions of Duel, written with the names of cards."""

from games.duel.rules import KIND, Game
from sim.games.duel.notation import NAMES


def deal_of(top):
    """A deck that starts with these cards, which can be played in this order."""
    cards = [NAMES.index(name) for name in top.split()]
    return bytes(cards + [card for card in range(30) if card not in cards])


def arranged(top):
    return Game({}, deal_of(top))


def pile_of(names):
    kinds = [KIND[NAMES.index(name)] for name in names.split()]
    return bytearray(kinds.count(kind) for kind in range(9))
