import re

import pytest

from games.dice.opponent import reason
from games.dice.pools import BOOST, FIGHTER, blend_name, bonus, pure, spell_of
from games.dice.rules import AIM, POOL, Game
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim import BOARD_TREE
from sim.catalog import best_move
from sim.games.dice.art.odds import ways
from tests.games.staging import runner_of, staged

KINDS = ["Water", "Air", "Fire", "Earth", "Shield", "Axe"]
TOWER = {"level": 1, "blends": 1, "hp": 1, "floor": 2}
TABLES = [
    {},
    TOWER,
    {"level": 1, "bets": 1, "blends": 1},
    {"bets": 1, "blends": 1, "hp": 1, "choose": 1},
]


@pytest.fixture(autouse=True)
def _on_the_drive(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def picks(options, games):
    """Positions with a pick to explain. Seat 1 mostly does as it did before."""
    options = Game.defaults | options
    for seed in range(games):
        rng = Random(seed)
        game = Game(options, Game.make_deal(options, rng))
        while game.turn != NOBODY:
            moves = game.legal()
            move = moves[rng.below(len(moves))]
            if game.phase == POOL and game.turn == 0:
                yield game.seen(0), move
            elif game.phase == POOL and rng.below(8):
                move = moves[-1]
            game.play(move)


def chance(seen, pool, bet, name):
    """In percent, by counting every roll."""
    other, blends = pure(KINDS.index(name), seen.dice[1]), seen.options["blends"]
    mine, theirs = ways(pool, seen.primaries[0]), ways(other, seen.primaries[1])
    lead = BOOST * bet * len(pool) + bonus(pool, other, blends) - bonus(other, pool, blends)
    wins = sum(count * theirs[: max(0, total + lead)].sum() for total, count in enumerate(mine))
    return 100 * wins / (mine.sum() * theirs.sum())


@pytest.mark.parametrize("options", TABLES)
def test_every_reason_is_true_and_names_its_bet(options):
    for seen, move in picks(options, 30):
        (pool, bet), blends = seen.pick(0, move), seen.options["blends"]
        stake, _, words = reason(seen, move).rpartition(": ")
        assert stake == ("", "Bet low", "Bet high")[bet]
        if words.endswith("as they repeat"):
            (earlier, _), (last, _) = seen.picks[1][-2:]
            assert words.startswith(blend_name(pool)) and bonus(pool, last, blends)
            assert spell_of(earlier) & spell_of(last) == spell_of(earlier)
        elif words.endswith("in case they mix"):
            assert words.startswith(blend_name(pool)) and bonus(pool, b"\0\1", blends)
            assert seen.dice[1] > 1 and seen.primaries[1] != FIGHTER
        else:
            claims = re.findall(r"(\d+)% (?:v|to beat all) (\w+)", words)
            assert min(KINDS.index(claims[0][1]), FIGHTER) == seen.primaries[1]
            assert all(abs(int(said) - chance(seen, pool, bet, name)) < 1 for said, name in claims)


def average(pool, primary):
    counts = ways(pool, primary)
    return sum(total * count for total, count in enumerate(counts)) / counts.sum()


@pytest.mark.parametrize("hp", [0, 1])
def test_the_hinted_primary_gains_most_from_its_second_roll(hp):
    """A fighter rolls either weapon twice."""
    gains = [
        average(pure(kind, 1), min(kind, FIGHTER)) - average(pure(kind, 1), NOBODY)
        for kind in range(len(KINDS))
    ]
    options = Game.defaults | {"choose": 1, "players": 4, "hp": hp}
    for seed in range(10):
        rng = Random(seed)
        game = Game(options, Game.make_deal(options, rng))
        for seat in range(game.players):
            move = best_move("dice", seen := game.seen(seat), MASTER, rng)
            assert reason(seen, move) == f"{KINDS[move]} gains most from a second roll"
            assert gains[move] == max(gains)
            game.play(rng.below(len(game.legal())))


@pytest.mark.parametrize("options", [{"knockout": 0}, {"level": 1}, {"hp": 1, "choose": 1}])
def test_no_target_is_weaker_than_the_hinted_one(options):
    options, choices = Game.defaults | {"players": 4, "order": 1} | options, 0
    for seed in range(30):
        rng = Random(seed)
        game = Game(options, Game.make_deal(options, rng))
        while moves := game.legal():
            if game.phase == AIM:
                move = best_move("dice", seen := game.seen(game.turn), MASTER, rng)
                assert reason(seen, move) == "The weakest, by dice and score"
                scores = game.hp if options["hp"] else game.points
                rolls = [average(pure(p, n), p) for p, n in zip(game.primaries, game.dice)]
                for other in moves:
                    leads = rolls[other] - rolls[move], scores[other] - scores[move]
                    assert max(leads) > 0 or leads == (0, 0)
                choices += 1
            game.play(moves[rng.below(len(moves))])
    assert choices > 200


def test_every_reason_fits_its_line(boot):
    font = runner_of(staged(boot, "dice", {}, [0, 1])).console.screen.font
    reasons = {reason(seen, move) for options in TABLES for seen, move in picks(options, 30)}
    reasons.add("Bet high: 49% v Water, 100% v Earth")
    assert [line for line in reasons if len(font.wrap(line, 158)) > 1] == []
