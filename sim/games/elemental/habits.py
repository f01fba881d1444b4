"""What four masters of Elemental choose and how often they tie, and how each style plays."""

from games.elemental.rules import DEATH, LIFE, NAMED, PARADOX, Game, suit_shown
from pocket.core.rules import MASTER, leaders
from sim.catalog import Options
from sim.games.tricks.cards import SUITS
from sim.games.tricks.watching import STYLES, Figure, Rates, choices, dealt, figure, styled

_SEATS = 4


def between_masters(options: Options, deals: int, matches: int) -> Rates:
    rates, players = Rates(), [styled("elemental", MASTER, "steady")] * _SEATS
    for match in range(matches):
        totals = [0] * _SEATS
        for deal in range(deals):
            seed = match * deals + deal
            game = dealt("elemental", options, seed)
            for _ in choices(game, players, seed):
                pass
            for seat, card in enumerate(game.affinities):
                totals[(seat + deal) % _SEATS] += game.score(seat)
                for suit, name in enumerate(SUITS):
                    rates.note(name, card // 10 == suit)
            rates.note("first to choose takes Life", game.affinities[0] // 10 == LIFE)
        rates.note("ties for first", len(leaders(totals)) > 1)
    return rates


def _note(rates: Rates, seen: Game, move: int) -> None:
    if seen.choosing():
        rates.note("claims Life", move // 10 == LIFE)
    elif not seen.trick:
        rates.note("leads Death", suit_shown(move) == DEATH)
        rates.note("leads a 7 or more", move % 10 >= 6 and not PARADOX <= move < NAMED)
    elif len({seen.heads(other) for other in seen.legal()}) == 2:
        rates.note("heads a trick that it could duck", seen.heads(move))


def of_style(style: str, deals: int) -> tuple[Rates, float]:
    """A master's habits in a draft against three steady ones, and its mean score."""
    rates, total = Rates(), 0
    for seed in range(deals):
        seat, game = seed % _SEATS, dealt("elemental", {"draft": 1}, seed)
        players = [styled("elemental", MASTER, "steady")] * _SEATS
        players[seat] = styled("elemental", MASTER, style)
        for seen, move in choices(game, players, seed):
            if seen.turn == seat:
                _note(rates, seen, move)
        total += game.score(seat)
        rates.note("wins or shares the deal", seat in game.winners())
    return rates, total / deals


def figures(games: int) -> list[Figure]:
    """Over a quarter as many matches, as the default one has four deals."""
    matches = max(1, games // 4)
    rows = between_masters({}, 1, matches).rows("masters, one deal as published")
    rows += between_masters({"draft": 1}, _SEATS, matches).rows("masters, four drafts")
    for style in STYLES:
        rates, mean = of_style(style, matches)
        table = f"a {style} master in a draft"
        rows += [*rates.rows(table), figure(table, "mean score", round(mean, 2))]
    return rows
