from games.masters import pieces, rules
from games.masters.rules import CAST
from pocket.core.rules import HIDDEN
from sim.games.masters.notation import NOTATION, name_card
from tests.games.masters.positions import owners, play, position


def casting(spell, first="", second="", moves="", **options):
    return position(first, second, moves, spells=(spell, ""), **options)


def casts(game):
    return [NOTATION.name_move(game, move) for move in game.legal() if move >= CAST]


def test_a_spell_is_a_move_of_its_own_once_a_turn_and_once_a_deal():
    game = casting("gaze topsy", moves="topsy")
    assert game.turn == 0 and casts(game) == []
    play(game, "0@0 0@1")
    assert casts(game) == ["gaze"]


def test_might_comes_before_the_tile():
    game = casting("might", "19A5", moves="might@0 0@0", tiles="F........")
    assert name_card(game.cards[0]) == "2996"


def test_wither_weakens_a_rival_card_before_it_is_compared():
    game = casting("wither", "1111 1511", "A277", "0@8 0@1")
    assert casts(game) == ["wither@1"]
    play(game, "wither@1 1@0")
    assert name_card(game.cards[5]) == "7144" and owners(game)[1] == "0"


def test_whirl_turns_either_seats_card_and_flips_nothing():
    game = casting("whirl", "1119", "1231/F", "0@0 0@1")
    assert casts(game) == ["whirl@0", "whirl@1"]
    play(game, "whirl@0")
    assert name_card(game.cards[0]) == "1911" and owners(game)[:2] == "01"


def test_a_shielded_card_counts_for_same_but_stays_and_starts_no_combo():
    moves = "0@1 0@8 1@3 1@7 shield@1 2@2"
    game = casting("shield", "1913 7111", "1111 1111 1371", moves, combo=1)
    assert play(game, "2@0")[1:] == [(rules.SAME, 0, 0b0110, 0b1000)]
    assert owners(game)[:4] == "1001"


def test_an_attack_on_a_shield_is_reported():
    game = casting("shield", "", "1111 9999", "0@0 0@8 shield@0 1@6")
    assert play(game, "1@1")[1:] == [(rules.HIGHER, 1, 0b1000, 0)]


def test_claim_takes_the_empty_cells_of_a_row():
    moves = "0@0 0@8 claim@2 1@1 1@2"
    game = casting("claim", "5555 5555", "1111 5555/F", moves, tiles="..F......")
    assert game.tiles[:4] == bytes((0, 5, 5, 0))
    assert [name_card(game.cards[card]) for card in (0, 1, 6)] == ["5555", "6666", "4444/F"]


def test_frost_closes_a_cell_to_the_rival_alone_for_one_turn():
    game = casting("frost", moves="frost@4")
    for move, closed in (("0@0", False), ("0@1", True), ("1@2", False), ("1@3", False)):
        assert (4 * 9 + 4 not in game.legal()) == closed
        play(game, move)


def test_frost_never_leaves_the_rival_without_a_cell():
    moves = " ".join(f"{cell // 2}@{cell}" for cell in range(6))
    game = position("", "", moves, spells=("frost", "frost"))
    assert len(casts(game)) == 3
    play(game, "frost@8 3@6")
    assert casts(game) == [] and {move % 9 for move in game.legal()} == {7}


def test_gaze_opens_and_blunts_only_the_rivals_hand():
    game = casting("gaze", "9999", "3883 2121", "gaze", open=0)
    assert [name_card(card) for card in game.seen(0).cards[5:7]] == ["3683", "1121"]
    assert game.seen(1).cards[0][0] == HIDDEN and name_card(game.cards[0]) == "9999"


def test_topsy_flips_higher_numbers_for_one_turn():
    game = casting("topsy", "1111 1111 1551", "9999 2222 1111", "0@8 0@1 1@7 1@3 topsy 2@0")
    assert owners(game)[:4] == "00.1"
    assert play(game, "2@2")[1:] == []


def test_saved_moves_keep_their_numbers_and_no_two_share_one():
    firsts = [rules.spell_move(spell) for spell in range(pieces.SPELLS)]
    assert firsts[:8] == list(range(45, 117, 9)) and rules.TAKE == 117
    blocks = [*range(0, CAST, 9), *firsts, rules.TAKE]
    assert len(set(blocks)) == len(blocks) and all(first % 9 == 0 for first in blocks)
