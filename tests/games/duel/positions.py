"""Positions of Duel, written with the names of cards."""

from games.duel.rules import KIND, Game
from pocket.core.match import Match, Player
from pocket.core.rules import NOVICE, PERSON
from sim.games.duel.notation import NAMES


def deal_of(top):
    """A deck that starts with these cards, which can be played in this order."""
    cards = numbers(top)
    return bytes(cards + [card for card in range(30) if card not in cards])


def arranged(top, **options):
    return Game(Game.defaults | options, deal_of(top))


def pile_of(names):
    kinds = [KIND[NAMES.index(name)] for name in names.split()]
    return bytearray(kinds.count(kind) for kind in range(9))


def numbers(names):
    return [NAMES.index(name) for name in names.split()]


def match_of(moves, **options):
    """A match whose first game has been played so far."""
    match = Match(Game, options, [Player(PERSON), Player(NOVICE)])
    match.start(deal_of(moves))
    for card in numbers(moves):
        match.play(card)
    return match


# Games that seat 0 wins in three rounds.
ONE_ELEMENT = "E2r I2b E3g I3r E4b I4g"
ONE_COLOUR = "E2r I2b W4r E3g I3r W2g"
ALL_UNLIKE = "E6b I3r W7g W4r I5r W2g"
