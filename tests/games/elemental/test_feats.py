"""Each achievement is earned in just the deals that its description names."""

from games.elemental.feats import earned
from games.elemental.rules import NAMED, TURNED
from tests.games.tables import lines
from tests.games.tricks.helpers import random_matches, tricks_of


def described(match, seat):
    game = match.game
    mine = [played for winner, played in tricks_of(match) if winner == seat]
    prizes = [(played[seat], game.prize(bytes(played.values()), seat)) for played in mine]
    suits, own = [card // 10 for card in game.piles[seat]], game.affinities[seat] // 10
    others = game.scores()
    score = others.pop(seat)
    return {
        "a high score": score >= 10,
        "a paradox wins": any(TURNED <= move < NAMED and prize > 0 for move, prize in prizes),
        "the arch wins": any(move >= NAMED and prize >= 3 for move, prize in prizes),
        "no death taken": len(mine) >= 5 and 5 not in suits,
        "a suit gathered": suits.count(own) >= 7,
        "death gathered": suits.count(5) >= 8,
        "won with death": own == 5 and max(others) <= 0,
        "won with no trick": not mine and score >= max(others),
        "best of six": len(others) == 5 and score > max(others),
    }


def test_each_is_earned_when_it_is_done_and_not_otherwise():
    outcomes = set()
    for players, count in ((3, 60), (4, 80), (6, 20)):
        for match in random_matches("elemental", {"players": players}, count):
            for seat in range(players):
                done = described(match, seat)
                assert set(earned(match, seat)) == {key for key in done if done[key]}
                outcomes |= done.items()
    keys = [line[0] for line in lines("elemental/feats")[3:]]
    assert outcomes == {(key, done) for key in keys for done in (False, True)}
