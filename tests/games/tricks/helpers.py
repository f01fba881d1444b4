"""Positions by their cards' names, and tables that start from them."""

from sim.games.tricks.cards import NAMES
from sim.records.notation import notation_for
from sim.records.record import Replay
from tests.games.staging import staged


def cards(names):
    return bytes(NAMES.index(name) for name in names.split())


def wars(top, moves="", players=2):
    """A record whose deck starts with the cards named; the rest follow in order."""
    first = top.split()
    rest = [name for name in NAMES[:40] if name not in first and (players, name) != (3, "E1")]
    deal = {"deck": first + rest}
    return {"game": "wars", "options": {"players": players}, "deal": deal, "moves": moves.split()}


def elemental(hands, moves="", closed=False):
    """A record of these hands, filled up from the cards that are left, in order."""
    hands = [hand.split() for hand in hands]
    size = 64 // len(hands)
    rest = [name for name in NAMES[: size * len(hands)] if not any(name in h for h in hands)]
    for hand in hands:
        while len(hand) < size:
            hand.append(rest.pop(0))
    deal = {"hands": hands}
    return {
        "game": "elemental",
        "options": {"closed": closed},
        "deal": deal,
        "moves": moves.split(),
    }


def position(record):
    return Replay(record).game


def legal_names(name, game):
    return {notation_for(name).name_move(game, move) for move in game.legal()}


def seated(boot, record, levels=None, totals=None, **options):
    """A handheld at a record's position. Seat 0 is a person, unless `levels` says otherwise."""
    replay = Replay(record)
    players = replay.game.players
    levels = levels or [0] + [1] * (players - 1)
    change = f"match.totals = {totals or [0] * players}"
    options = replay.options | options
    return staged(boot, replay.name, options, levels, replay.deal, replay.moves, change=change)
