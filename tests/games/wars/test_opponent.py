import copy

import pytest

from games.wars.opponent import likes, prospects, solve, verdict
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOBODY, NOVICE, SLY
from sim.catalog import best_move, finished
from sim.games.wars import habits
from tests.games.tables import played, random_deal
from tests.games.tricks.helpers import cards, position, wars


def after(game, move):
    other = copy.copy(game)
    other.hands, other.piles = game.hands[:], game.piles[:]
    other.play(move)
    return other


def exhaustive(game, seat):
    """Plain minimax through the rules themselves."""
    if game.turn == NOBODY:
        scores = game.scores()[: game.sides]
        lead = scores.pop(seat % game.sides) - max(scores)
        return lead + 60 * ((lead > 0) - (lead < 0))
    pick = max if (game.turn - seat) % game.sides == 0 else min
    return pick(exhaustive(after(game, move), seat) for move in game.legal())


def endings(players, left, seeds):
    options = {"players": players, "target": 0, "open": 0}
    for seed in range(seeds):
        deal, moves = random_deal("wars", options, seed)
        yield played("wars", options, deal, moves[:-left])


@pytest.mark.parametrize(("players", "left"), [(2, 6), (2, 5), (3, 9), (3, 7), (4, 11), (4, 6)])
def test_the_search_agrees_with_plain_minimax(players, left):
    for game in endings(players, left, 8):
        for move in game.legal():
            value, _ = finished(solve(game.seen(game.turn), game.hands, move))
            assert value == exhaustive(after(game, move), game.turn)


@pytest.mark.parametrize(("left", "seeds"), [(10, 8), (9, 16), (8, 60), (7, 150)])
def test_a_verdict_agrees_with_plain_minimax(left, seeds):
    verdicts = set()
    for game in endings(2, left, seeds):
        seen, rival = game.seen(game.turn), game.hands[1 - game.turn]
        for move in game.legal():
            found = finished(verdict(seen, rival, game.stock, move))
            value = exhaustive(after(game, move), game.turn)
            assert found == (value > 0) - (value < 0)
            verdicts.add(found)
    assert {-1, 1} <= verdicts


def test_before_the_last_draw_every_possible_deal_is_weighed():
    for game in endings(2, 8, 20):
        seen = game.seen(game.turn)
        assert len({tuple(finished(prospects(seen, Random(seed)))) for seed in range(4)}) == 1


@pytest.mark.parametrize("left", [6, 5, 4, 3])
def test_with_two_players_the_master_plays_the_last_tricks_exactly(left):
    for game in endings(2, left, 25):
        move = best_move("wars", game.seen(game.turn), MASTER, Random(1))
        assert exhaustive(after(game, move), game.turn) == exhaustive(game, game.turn)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_counts_the_cards(players):
    for game in endings(players, 17, 3):
        others = b"".join(hand for seat, hand in enumerate(game.hands) if seat != game.turn)
        counted = list(game.seen(game.turn).unseen())
        assert counted == sorted(others + game.stock)


def choice(record, level=MASTER):
    game = position(record)
    return bytes((best_move("wars", game.seen(game.turn), level, Random(1)),))


@pytest.mark.parametrize("level", [ADEPT, MASTER])
def test_it_catches_a_ten_with_a_small_dominant_card(level):
    assert choice(wars("F10 W2 A1 E2 A2 A9 E4", "F10"), level) == cards("E2")


@pytest.mark.parametrize(("trick", "expected"), [("W3 W5 A2", "A10"), ("W5 W3 A2", "F2")])
def test_last_to_play_it_gives_fame_to_its_partner_only(trick, expected):
    deck = f"{trick} A10 F3 F4 F5 F2 A3 A4 A5 A7 E4"
    assert choice(wars(deck, trick, players=4)) == cards(expected)


@pytest.mark.parametrize("level", [NOVICE, MASTER])
def test_the_careful_never_blunder_though_others_do(level):
    careful, bold = (habits.measure(level, style, 20) for style in ("careful", "bold"))
    assert not any(careful[habits.TRUMPS] + careful[habits.THROWS])
    assert careful[habits.TRUMPS] and any(bold[habits.TRUMPS] + bold[habits.THROWS])


@pytest.mark.parametrize(("style", "card"), [(BOLD, "E2"), (CAREFUL, "W2"), (SLY, "A7")])
def test_each_style_likes_a_lead_of_its_own(style, card):
    seen = position(wars("E2 F1 W2 F2 A7 F3 E4")).seen(0)
    assert bytes(move for move in seen.legal() if likes(seen, move, style)) == cards(card)
