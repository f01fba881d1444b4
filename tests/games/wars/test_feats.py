"""Each achievement is earned in just the deals that its description names."""

from games.wars.feats import earned
from games.wars.rules import FAME
from tests.games.tables import lines
from tests.games.tricks.helpers import random_matches, sweep, tricks_of


def described(match, seat):
    game, tricks = match.game, list(tricks_of(match))
    ours = range(seat % game.sides, game.players, game.sides)
    totals, behind = [0] * game.sides, 0
    for winner, played in tricks:
        totals[winner % game.sides] += sum(FAME[card] for card in played.values())
        behind = max(behind, max(totals) - totals[ours[0]])
    score = totals.pop(ours[0])
    mine = [played for winner, played in tricks if winner == seat]
    held = {played[other] for _, played in tricks for other in ours}
    first = game.dominant * 10
    return {
        "all the fame": score == 120,
        "won by a point": (score, totals) == (61, [59]),
        "an even split": (score, totals) == (60, [60]),
        "a rich trick": any(sum(FAME[card] for card in played.values()) >= 30 for played in mine),
        "one beats ten": any(
            played[seat] == first and {9, 19, 29, 39} & set(played.values()) - held
            for played in mine
        ),
        "all the tens": {9, 19, 29, 39} <= set(game.taken(seat)),
        "won from behind": score > max(totals) and behind >= 30,
        "won unarmed": score > max(totals) and not held & {first + 8, first + 9},
        "most of three": game.players == 3 and score > 60,
    }


def test_each_is_earned_when_it_is_done_and_not_otherwise():
    matches = [sweep()]
    for players in (2, 3, 4):
        matches += random_matches("wars", {"players": players}, 70)
    outcomes = set()
    for match in matches:
        for seat in range(2):
            done = {key: bool(value) for key, value in described(match, seat).items()}
            assert set(earned(match, seat)) == {key for key in done if done[key]}
            outcomes |= done.items()
    keys = [line[0] for line in lines("wars/feats")[3:]]
    assert outcomes == {(key, done) for key in keys for done in (False, True)}
