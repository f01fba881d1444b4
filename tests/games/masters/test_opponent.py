import pytest

from games.masters import opponent
from games.masters.position import Position
from games.masters.rules import CAST, EMPTY
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOBODY, NOVICE
from sim.catalog import best_move
from sim.games.masters.notation import NOTATION, SPELLS
from tests.games.masters.positions import position, random_position


def after(game, move):
    game = game.seen(game.turn)
    game.apply(move)
    return game


def reaches(game, seat, lead):
    """Plain exhaustive search on the real rules: whether a seat can force such a final lead."""
    if game.turn == NOBODY:
        scores = game.scores()
        return scores[seat] - scores[1 - seat] >= lead
    results = (reaches(after(game, move), seat, lead) for move in game.legal())
    return any(results) if game.turn == seat else all(results)


def gives_nothing_away(game, seed, level=MASTER):
    seat = game.turn
    chosen = after(game, best_move("masters", game.seen(seat), level, Random(seed)))
    for lead in (1, 0)[: 1 + game.options["count"]]:
        if reaches(chosen, seat, lead):
            return True
        if reaches(game, seat, lead):
            return False
    return True


def test_the_search_flips_what_the_rules_flip():
    for seed in range(320):
        game = random_position(seed, 1 + seed % 7)
        hand, found = game.hand(game.turn), {}
        for move in Position(game, False).first:
            found[hand[move >> 4 & 7] % 5 * 9 + (move & 15)] = move >> 7 & 511
        assert sorted(found) == list(game.legal())
        for move, won in found.items():
            events = game.seen(game.turn).apply(move)
            assert won == sum(event[3] for event in events[1:]), seed


@pytest.mark.parametrize(("empty", "count"), [(2, 32), (3, 32), (4, 64), (5, 64), (6, 64)])
def test_the_master_is_exact_under_every_mix_of_rules(empty, count):
    for number in range(count):
        seed = number * 13 + empty  # 13 is odd, so the rules take every mix
        assert gives_nothing_away(random_position(seed, empty), seed), seed


def test_the_exhaustive_search_catches_a_weaker_player():
    assert not all(gives_nothing_away(random_position(seed, 4), seed, ADEPT) for seed in range(99))


@pytest.mark.parametrize("level", [NOVICE, ADEPT, MASTER])
@pytest.mark.parametrize("spell", ["might", "wither", "whirl", "claim", "topsy"])
def test_every_level_casts_a_spell_that_gains_a_card(level, spell):
    moves = "0@0 0@2 1@1 1@3 2@4 2@6 3@5 3@7"
    rival = "5555 5555 5555 5552" if spell == "whirl" else "5555 " * 4
    last = "4444" if spell in ("topsy", "whirl") else "5555"
    game = position("5555 " * 4 + last, rival, moves, spells=(spell, ""), same=0, sum=0)
    move = best_move("masters", game.seen(0), level, Random(1))
    assert (move - CAST) // 9 == SPELLS.index(spell)


def test_a_spell_that_gains_nothing_is_kept():
    game = position("", "", spells=("might topsy", ""), same=0, sum=0)
    assert best_move("masters", game.seen(0), MASTER, Random(1)) < CAST


def test_the_adept_shields_the_card_that_would_be_lost():
    game = position("1111 AAAA", "5555 " * 5, "0@4 0@0", spells=("shield", ""), same=0, sum=0)
    assert NOTATION.name_move(game, best_move("masters", game, ADEPT, Random(1))) == "shield@4"


def test_the_search_yields_after_little_work(monkeypatch):
    tried = []
    placements = Position.placements

    def counted(search, *arguments):
        before = search.work
        moves = placements(search, *arguments)
        tried[-1] += search.work - before
        return moves

    monkeypatch.setattr(Position, "placements", counted)
    game = random_position(31, 6)
    assert game.board.count(EMPTY) == 6
    tried.append(0)
    for _ in opponent.think(game, MASTER, Random(1)):
        tried.append(0)
    assert len(tried) > 5 and max(tried) < 160
