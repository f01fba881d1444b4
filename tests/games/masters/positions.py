"""Positions of Masters, written as in a record."""

from games.masters.deals import build_deal
from games.masters.pieces import split_cards
from games.masters.powers import POWERS
from games.masters.rules import CAST, EMPTY, RULE_OPTIONS, Game
from pocket.core.rng import Random
from sim.games.masters.notation import NOTATION

# Every option but those that only shape the deal or hide it, so that a new rule is mixed in too.
_OF_THE_DEAL = "open", "tiles", "spells", "cards", "legs", "sudden", "fair", "real"
SWITCHES = [name for name in Game.defaults if name not in _OF_THE_DEAL]


def deal_of(first, second, tiles=".........", spells=("", "")):
    """Short hands are filled up with 1111."""
    hands = [(hand.split() + ["1111"] * 5)[:5] for hand in (first, second)]
    written = {"hands": hands, "tiles": tiles, "spells": [names.split() for names in spells]}
    return NOTATION.read_deal(written, {"powers": 1})


def play(game, moves):
    """Make the moves, and return the events of the last."""
    events = []
    for text in moves.split():
        events = game.play(NOTATION.read_move(game, text))
    return events


def position(first, second, moves="", tiles=".........", spells=("", ""), **options):
    game = Game({**Game.defaults, **options}, deal_of(first, second, tiles, spells))
    play(game, moves)
    return game


def owners(game):
    return NOTATION.extras(game)["owners"]


def random_position(seed, empty):
    """Any mix of rules, after random spells but with none left. Most have numbers that tie."""
    rng = Random(seed)
    options = Game.defaults | {name: seed >> bit & 1 for bit, name in enumerate(SWITCHES)}
    options["fair"] = seed % 5 * options["powers"]
    deal = bytearray(Game.make_deal(options, rng))
    if seed % 3:
        for index in range(60):
            if index % 6 < 4:
                deal[index] = 7 + rng.below(4)
    cards, twists, points = split_cards(bytes(deal[:60])), [0, 0], [0, 0]
    if options["powers"]:  # up to two on a card, and rules and points for one seat
        cards = [card + bytes(1 + rng.below(POWERS) for _ in range(rng.below(3))) for card in cards]
        twists = [rng.below(128) & ~(1 << RULE_OPTIONS.index("reverse")) for _ in twists]
        points = [rng.below(3), rng.below(3)]
    deal = build_deal((cards[:5], cards[5:]), bytes(deal[60:69]), (255, 255), twists, points)
    game = Game(options, deal)
    while game.board.count(EMPTY) > empty:
        moves = game.legal()
        game.play(moves[rng.below(len(moves))])
    if rng.below(2):  # perhaps a spell this turn
        game.spells = [255, 255]
        moves = [move for move in game.legal() if move >= CAST]
        game.play(moves[rng.below(len(moves))])
    game.spells = [0, 0]
    return game
