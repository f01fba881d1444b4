import pickle
from itertools import combinations

import pytest

from games.duel.rules import KIND, SHOWN, Game, find_set, needs
from pocket.core.rules import HIDDEN, NOBODY
from sim.games.duel.notation import NAMES
from tests.games.duel.positions import ALL_UNLIKE, arranged, match_of, pile_of
from tests.games.tables import played, random_deal


def last_winner(moves, **options):
    game = arranged(moves, **options)
    for name in moves.split():
        events = game.play(NAMES.index(name))
    kind, winner = events[-1]
    assert (kind, winner) == (SHOWN, game.history[-1].winner)
    return winner


def test_the_thirty_cards():
    assert " ".join(NAMES) == (
        "E2r E3g E4b E4r E5g E6b E7r E8g E1b~ E5r+ "
        "W2g W3b W4r W4g W5b W6r W7g W8b W1r~ W5g+ "
        "I2b I3r I4g I4b I5r I6g I7b I8r I1g~ I5b+"
    )
    assert [kind // 3 for kind in KIND] == [card // 10 for card in range(30)]


@pytest.mark.parametrize(
    ("moves", "winner"),
    [
        pytest.param("E2r I8r", 0, id="Earth beats Ice"),
        pytest.param("W8b I2b", 1, id="Ice beats Water"),
        pytest.param("W2g E8g", 0, id="Water beats Earth"),
        pytest.param("W5b W6r", 1, id="higher Power"),
        pytest.param("E4b E4r", NOBODY, id="a tie"),
        pytest.param("E1b~ W2g E2r I3r", 1, id="an Undertow that lost still acts"),
        pytest.param("E1b~ W1r~ E2r I3r", 1, id="two Undertows act as one"),
        pytest.param("E1b~ W2g E2r E3g", 1, id="Undertow leaves Power alone"),
        pytest.param("E1b~ W2g W3b W4r E2r I3r", 0, id="Undertow lasts a round"),
        pytest.param("E5r+ W2g I4g I6g", 0, id="Rally adds three"),
        pytest.param("E5r+ W2g I4g I7b", NOBODY, id="Rally can tie"),
        pytest.param("E5r+ W5g+ I4g I6g", 1, id="two Rallies cancel"),
        pytest.param("E5r+ E6b", 1, id="Rally does not help itself"),
        pytest.param("E5r+ W2g I8r E2r", 1, id="Rally does not beat an element"),
    ],
)
def test_who_wins_a_round(moves, winner):
    assert last_winner(moves) == winner


@pytest.mark.parametrize(
    ("moves", "options", "winner"),
    [
        ("E5r+ W2g I4g I6g", {"specials": 0}, 1),
        ("E5r+ W2g I4g I6g", {"specials": 1}, 0),
        ("E1b~ W2g E2r I3r", {"specials": 1}, 0),
        ("W5b W6r", {"reverse": 1}, 0),
        ("W8b E2r", {"reverse": 1}, 0),
        ("E5r+ W2g I4g I6g", {"reverse": 1}, 1),
    ],
)
def test_options_change_who_wins(moves, options, winner):
    assert last_winner(moves, **options) == winner


def test_the_loser_starts_each_game_of_a_best_of_three():
    match = match_of(ALL_UNLIKE, target=2)
    assert not match.is_over()
    match.next_deal()
    assert (match.first, match.totals) == (1, [1, 0])
    for winner, totals in ((1, [1, 1]), (0, [2, 1])):  # whoever starts, wins
        assert match.first == winner and not match.is_over()
        match.game = match_of(ALL_UNLIKE, target=2).game
        assert match.standings() == match.by_seat(totals)
        if totals == [1, 1]:
            match.next_deal()
    assert match.is_over() and match.winners() == [0]


def test_a_draw_ends_a_single_game_and_counts_for_nobody_in_a_longer_match():
    single, longer = (match_of("E4b E4r", rounds=1, target=target) for target in (1, 2))
    assert single.is_over() and single.winners() == [0, 1]
    assert not longer.is_over() and longer.standings() == [0, 0]


def is_set(kinds):
    """As the rules are written."""
    shape = len({kind // 3 for kind in kinds}), len({kind % 3 for kind in kinds})
    return shape in ((3, 3), (1, 3), (3, 1))


def test_sets_and_needs_of_every_collection():
    for mask in range(512):
        kinds = [kind for kind in range(9) if mask >> kind & 1]
        pile = bytearray(2 * (kind in kinds) for kind in range(9))
        assert bool(find_set(pile)) == any(map(is_set, combinations(kinds, 3)))
        for kind in range(9):
            completes = any(is_set((*pair, kind)) for pair in combinations(kinds, 2))
            assert (kind in needs(pile)) == completes


@pytest.mark.parametrize(
    ("first", "second", "winners", "starter"),
    [
        pytest.param("E2r W2g I2b", "E3g E5g E8g W3b W5b", [0], 1, id="a set beats more cards"),
        pytest.param("E2r E3g", "I2b I4b I7b", [1], 0, id="more cards"),
        pytest.param("E2r I2b", "W2g W3b", [0], 1, id="more Earth"),
        pytest.param("E2r I2b", "E3g W3b", [1], 0, id="more Water"),
        pytest.param("E2r W2g", "E3g W3b", [0, 1], 1, id="a draw"),
    ],
)
def test_who_wins_the_game_and_who_starts_next(first, second, winners, starter):
    game = arranged("")
    game.piles = [pile_of(first), pile_of(second)]
    assert (game.winners(), game.next_starter()) == (winners, starter)


@pytest.mark.parametrize("seed", range(40))
def test_cards_are_conserved_and_the_game_ends_when_it_should(seed):
    deal, moves = random_deal("duel", Game.defaults, seed)
    game = Game(Game.defaults, deal)
    for count, move in enumerate(moves, 1):
        assert not any(map(find_set, game.piles))
        game.play(move)
        laid = [] if game.laid == HIDDEN else [game.laid]
        cards = [*game.hands[0], *game.hands[1], *game.played, *laid, *deal[8 + count :]]
        assert sorted(cards) == list(range(30))
    assert len(moves) == 22 or any(map(find_set, game.piles))


def test_a_laid_card_and_its_replacement_are_secret():
    deal = bytes(range(30))
    games = [played("duel", Game.defaults, deal, [card]) for card in (0, 2)]
    for seat in (1, NOBODY):
        assert pickle.dumps(games[0].seen(seat)) == pickle.dumps(games[1].seen(seat))
    assert games[1].seen(0).laid == 2
    assert Game(Game.defaults, deal).play(0) == Game(Game.defaults, deal).play(2)
