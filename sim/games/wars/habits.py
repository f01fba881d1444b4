"""How each style plays Wars in teams, and how often it blunders."""

from games.wars.rules import FAME, Game
from pocket.core.rules import LEVELS, MASTER, NOVICE
from sim.games.tricks.watching import STYLES, Figure, Rates, choices, dealt, styled

TRUMPS = "trumps its partner's won trick"
THROWS = "throws 10 or 11 Fame under a rival's card"


def _note(rates: Rates, seen: Game, move: int) -> None:
    """A choice is counted only when the hand holds cards of both kinds."""

    def note(habit: str, cards: list[int]) -> None:
        if 0 < len(cards) < len(hand):
            rates.note(habit, move in cards)

    hand = seen.legal()
    trumps = [card for card in hand if card // 10 == seen.dominant and seen.heads(card)]
    if not seen.trick:
        note("leads Fame", [card for card in hand if FAME[card]])
    elif (seen.holder() - seen.turn) % 2:
        note("trumps a rival", trumps)
        note(THROWS, [card for card in hand if FAME[card] >= 10 and not seen.heads(card)])
    elif len(seen.trick) == 3:
        note(TRUMPS, trumps)


def measure(level: int, style: str, deals: int) -> Rates:
    """Of a pair in one style, against a steady pair of the same level."""
    rates = Rates()
    pair = [styled("wars", level, style), styled("wars", level, "steady")]
    for seed in range(deals):
        side = seed % 2
        game = dealt("wars", {"players": 4}, seed // 2)
        for seen, move in choices(game, (pair * 3)[side : side + 4], seed):
            if seen.turn % 2 == side:
                _note(rates, seen, move)
        if len(game.winners()) == 2:
            rates.note("wins", side in game.winners())
    return rates


def figures(games: int) -> list[Figure]:
    """The master in each style, and for comparison the novice, over a quarter as many deals."""
    rows = []
    for level, style in [*((MASTER, style) for style in STYLES), (NOVICE, "steady")]:
        rows += measure(level, style, games // 4).rows(f"teams, {style} {LEVELS[level].lower()}s")
    return rows
