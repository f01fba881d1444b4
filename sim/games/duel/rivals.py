"""Whom Duel's opponents are measured against.

Both counter-players know the master's code, but not its hand or its random numbers. They deal it
hands from the cards that they cannot see, note what it would play, and answer with the master's
own judgement.
"""

from games.duel.opponent import STEPS, Outlook, choose, favours, forecast, judge, think
from games.duel.rules import Game
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, LEVELS, MASTER, NOBODY, SLY
from sim.bench.matchups import RANDOM, Matchup, Player, computer, ladder
from sim.catalog import finished

STYLES = {BOLD: "bold", CAREFUL: "careful", SLY: "sly"}

_SHUFFLES = 5  # each deals every unseen card into some hand


def predicted(seen: Game, rng: Random) -> list[int]:
    """How often the master, in the other seat, plays each card."""
    guess = seen.seen(NOBODY)
    guess.turn = guess.viewer = 1 - seen.turn
    history = finished(forecast(guess, max(STEPS)))
    unseen = Outlook(seen, list(seen.legal())).deck
    counts = [0] * 30
    for _ in range(_SHUFFLES):
        rng.shuffle(unseen)
        for start in range(0, len(unseen) - 3, 4):
            hand = unseen[start : start + 4]
            guess.hands[guess.turn] = bytearray(hand)
            chances = history[STEPS[rng.below(len(STEPS))] - 1]
            counts[choose(hand, finished(judge(guess, chances)), rng)] += 1
    return counts


def _answer(seen: Game, chances: list[int]) -> int:
    return max(zip(finished(judge(seen, chances)), seen.legal()))[1]


def counter_likeliest(seen: Game, rng: Random) -> int:
    """Answers the likeliest card; the rest of the prediction only breaks ties."""
    counts = predicted(seen, rng)
    counts[counts.index(max(counts))] += 10 * sum(counts)
    return _answer(seen, counts)


def counter_all(seen: Game, rng: Random) -> int:
    return _answer(seen, predicted(seen, rng))


def styled(level: int, style: int) -> Player:
    name = f"a {STYLES[style]} {LEVELS[level].lower()}"
    return Player(name, lambda seen, rng: finished(think(seen, level, rng, style)))


def habit(level: int, style: int, watched: int, games: int = 200) -> float:
    """How often a player of one style picks a card that the `watched` style favours.

    It counts the turns when the hand holds both such a card and another.
    """
    picks = []
    for number in range(games):
        rng = Random(number)
        game = Game(Game.defaults, Game.make_deal({}, rng))
        while game.turn != NOBODY:
            seen = game.seen(game.turn)
            move = finished(think(seen, level, rng, style))
            if len({favours(seen, card, watched) for card in seen.legal()}) == 2:
                picks.append(favours(seen, move, watched))
            game.play(move)
    return sum(picks) / len(picks)


_MASTER = computer("duel", MASTER)

MATCHUPS = [
    Matchup("duel", _MASTER, RANDOM, goal=0.68),
    *ladder("duel", {}, ""),
    Matchup(
        "duel", _MASTER, Player("a counter to its likeliest pick", counter_likeliest), goal=0.47
    ),
    Matchup("duel", _MASTER, Player("a counter to its whole mix", counter_all)),
    Matchup("duel", _MASTER, RANDOM, {"reverse": 1}, table="low wins"),
    Matchup("duel", _MASTER, RANDOM, {"rounds": 5}, table="five rounds"),
    Matchup("duel", _MASTER, RANDOM, {"specials": 0}, table="no specials"),
    *(
        Matchup("duel", styled(level, style), computer("duel", level), table="styles")
        for level in (ADEPT, MASTER)
        for style in STYLES
    ),
]
