"""Positions by their cards' names, and tables that start from them."""

from games.tricks.rules import TAKEN
from pocket.core.match import Match, Player
from sim.games.tricks.cards import NAMES
from sim.records.notation import notation_for
from sim.records.record import Replay
from tests.games.staging import staged
from tests.games.tables import random_deal, rules_of


def cards(names):
    return bytes(NAMES.index(name) for name in names.split())


def wars(top, moves="", players=2):
    """A record whose deck starts with the cards named; the rest follow in order."""
    first = top.split()
    rest = [name for name in NAMES[:40] if name not in first and (players, name) != (3, "E1")]
    deal = {"deck": first + rest}
    return {"game": "wars", "options": {"players": players}, "deal": deal, "moves": moves.split()}


def elemental(hands, moves="", closed=False, draft=False):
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
        "options": {"closed": closed, "draft": draft},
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


def random_matches(name, options, count):
    """Finished deals of random play."""
    rules = rules_of(name).Game
    for seed in range(count):
        match = Match(rules, options, [Player(0) for _ in range(options["players"])])
        deal, moves = random_deal(name, match.options, seed)
        match.start(deal)
        for move in moves:
            match.play(move)
        yield match


def tricks_of(match):
    """Each trick's winner, and its moves by seat."""
    for game, _, events in match.replay():
        if (TAKEN, game.leader) in events:
            seats = [(game.last_leader + place) % game.players for place in range(game.players)]
            yield game.leader, dict(zip(seats, game.last))


def sweep():
    """120-0 at Wars. Seat 0 holds the Fire and every dominant card but the face-up Earth 1."""
    mine, theirs = [*range(10), *range(31, 40), 29], [*range(10, 29), 30]
    mine[-2:] = mine[-1], mine[-2]
    moves = [card for trick in zip(mine, theirs) for card in trick]
    match = Match(rules_of("wars").Game, {"players": 2}, [Player(0), Player(0)])
    match.start(bytes(moves[:6]) + cards("E1") + bytes(moves[6:-1]))
    for move in moves:
        match.play(move)
    return match
