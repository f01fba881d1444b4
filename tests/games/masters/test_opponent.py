import pytest

from games.masters import opponent
from games.masters.opponent import think
from games.masters.position import Position
from games.masters.proof import prove
from games.masters.rules import CAST, EMPTY, HIGHER, NEAR, Game
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOBODY, NOVICE, SLY, STEADY
from sim.catalog import best_move, finished
from sim.games.masters.notation import NOTATION, SPELLS
from tests.games.masters.positions import SWITCHES, position, random_position


def reaches(game, seat, lead):
    """Plain exhaustive search on the real rules: whether a seat can force such a final lead."""
    if game.turn == NOBODY:
        scores = game.scores()
        return scores[seat] - scores[1 - seat] >= lead
    results = (reaches(game.after(move), seat, lead) for move in game.legal())
    return any(results) if game.turn == seat else all(results)


def gives_nothing_away(game, seed, level=MASTER):
    seat = game.turn
    chosen = game.after(best_move("masters", game.seen(seat), level, Random(seed)))
    for lead in (1, 0):
        if reaches(chosen, seat, lead):
            return True
        if reaches(game, seat, lead):
            return False
    return True


def test_the_search_flips_what_the_rules_flip():
    for seed in range(3 << len(SWITCHES)):  # every mix of rules, three times
        game = random_position(seed, 1 + seed % 7)
        hand, found = game.hand(game.turn), {}
        for move in Position(game).first:
            found[hand[move >> 4 & 7] % 5 * 9 + (move & 15)] = move >> 7 & 511
        assert sorted(found) == list(game.legal())
        for move, won in found.items():
            events = game.seen(game.turn).apply(move)
            assert won == sum(event[3] for event in events if event[0] >= HIGHER), seed


def test_the_search_values_a_position_with_powers_as_the_rules_do():
    for number in range(600):
        seed = number * 37 | 1 << SWITCHES.index("powers")
        game = random_position(seed, 2 + number % 3)
        lead, _ = finished(prove(game))
        assert reaches(game, game.turn, lead) and not reaches(game, game.turn, lead + 1), seed


@pytest.mark.parametrize(("empty", "count"), [(2, 32), (3, 32), (4, 64), (5, 64), (6, 64)])
def test_the_master_is_exact_under_any_mix_of_rules(empty, count):
    for number in range(count):
        seed = number * 101 + empty  # so that each rule is on in about half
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
    game = random_position(31, 7)
    assert game.board.count(EMPTY) == 7
    tried.append(0)
    for _ in opponent.think(game, MASTER, Random(1)):
        tried.append(0)
    assert len(tried) > 5 and max(tried) < 300


def choose(game, style, level=MASTER, seed=1, mild=False):
    return finished(think(game.seen(game.turn), level, Random(seed), style, mild))


def test_only_the_full_master_allows_for_the_rivals_spells():
    losses = {False: 0, True: 0}
    for seed in range(60):
        game = random_position(seed * 4 + 3, 2)
        game.spells[0] = 0b1000_0111  # Might, Wither, Whirl and Topsy, for the last turn
        for lead in (-3, -1, 1, 3):
            if reaches(game, 1, lead):
                for mild in losses:
                    move = choose(game, STEADY, mild=mild)
                    losses[mild] += not reaches(game.after(move), 1, lead)
    assert losses[False] == 0 < losses[True]


def test_in_a_second_leg_the_master_plays_for_the_lead_that_the_match_needs():
    for seed in range(24):
        game = random_position(seed * 101, 5)
        game.lead = (-3, -1, 1, 3)[seed % 4]
        if reaches(game, 0, 1 - game.lead):
            assert reaches(game.after(choose(game, STEADY)), 0, 1 - game.lead), seed


def test_in_a_first_leg_the_master_wins_by_as_much_as_it_can():
    for seed in range(16):
        game = random_position(seed * 101, 5)
        game.final = False
        chosen = game.after(choose(game, STEADY))
        for lead in (1, 3, 5):
            assert reaches(chosen, 0, lead) == reaches(game, 0, lead), seed


def test_styles_choose_different_kinds_of_cell():
    open_sides, contacts = {}, {}
    for style in (STEADY, BOLD, CAREFUL, SLY):
        near = []
        for seed in range(60):
            game = Game(Game.defaults, Game.make_deal(Game.defaults, Random(seed)))
            game.play(seed % 45)
            cells = NEAR[choose(game, style, ADEPT, seed) % 9]
            near += [game.owners[cell] for cell in cells if cell != EMPTY]
        open_sides[style], contacts[style] = near.count(EMPTY), near.count(0)
    assert open_sides[CAREFUL] < open_sides[STEADY] < open_sides[SLY]
    assert contacts[BOLD] > contacts[STEADY]


def test_the_weights_are_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = position("", "")
    assert choose(game, STEADY) in game.legal()
