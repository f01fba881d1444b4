import pytest

from games.masters import rules
from games.masters.deals import make_card
from games.masters.rules import Game
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY
from tests.games.masters.positions import owners, play, position


def kinds(events):
    return [event[0] for event in events[1:]]


def test_only_a_higher_number_flips():
    for east, expected in (("6", "0"), ("5", "1"), ("4", "1")):
        game = position(f"1111 1{east}11", "5555", "0@8 0@1 1@0")
        assert owners(game)[1] == expected


def test_same_names_the_sides_and_the_cells():
    game = position("1111 1111 1371", "1113 7111", "0@8 0@1 1@7 1@3")
    assert play(game, "2@0")[1:] == [(rules.SAME, 0, 0b0110, 0b1010)]


@pytest.mark.parametrize(("combo", "expected"), [(1, "0000.."), (0, "0010..")])
def test_a_combo_follows_sum(combo, expected):
    moves = "0@8 0@1 1@7 1@3 2@6 2@2"
    game = position("2121 5645 1111 3143", "7987 4986 7778", moves, combo=combo)
    events = play(game, "3@0")
    assert kinds(events) == [rules.SUM, rules.COMBO][: 1 + combo]
    assert owners(game)[:6] == expected


def test_a_higher_number_starts_no_chain():
    game = position("1111 1111 1911", "7987 7778", "0@8 0@1 1@7 1@2 2@0", combo=1)
    assert owners(game)[:3] == "001"


@pytest.mark.parametrize(("same", "wall", "owner"), [(1, 1, "0"), (1, 0, "1"), (0, 1, "1")])
def test_wall_needs_same(same, wall, owner):
    game = position("1111 A511", "5555", "0@8 0@1", same=same, wall=wall)
    assert kinds(play(game, "1@0")) == [rules.WALL] * (owner == "0")
    assert owners(game)[1] == owner


@pytest.mark.parametrize(
    ("card", "shown"), [("19A5/F", (2, 10, 10, 6)), ("12A5/W", (1, 1, 9, 4)), ("5555", (4,) * 4)]
)
def test_a_tile_changes_the_numbers_shown(card, shown):
    assert tuple(position(card, "", "0@0", tiles="F........").cards[0][:4]) == shown


def test_the_unplayed_card_can_make_a_draw():
    moves = " ".join(f"{cell // 2}@{cell}" for cell in range(9))
    assert position("", "", moves, same=0, sum=0).winners() == [0]
    assert position("", "", moves, same=0, sum=0, count=1).scores() == [5, 5]


def test_a_closed_hand_hides_pictures_too():
    game = position("1234/F", "5678/W 9999", "0@0 0@1", open=0)
    seen = game.seen(0)
    assert seen.cards[:6] == game.cards[:6]
    assert set(b"".join(seen.cards[6:])) == {HIDDEN}
    assert set(b"".join(game.seen(NOBODY).cards[1:5])) == {HIDDEN}
    assert game.secret and not position("", "").secret


def test_quick_hands_are_alike_in_strength_elements_and_spells():
    for seed in range(200):
        game = Game(
            Game.defaults, Game.make_deal({**Game.defaults, "spells": seed % 4}, Random(seed))
        )
        first, second = game.cards[:5], game.cards[5:]
        assert [sum(card[:4]) for card in first] == [sum(card[:4]) for card in second]
        for hand in (first, second):
            assert sorted(card[4] for card in hand) == [0, 1, 2, 3, 4]
            assert all(1 <= side <= 10 for card in hand for side in card[:4])
        assert game.spells[0] == game.spells[1] and game.spells[0].bit_count() == seed % 4
        assert game.tiles.count(0) in (6, 7)
    assert not any(Game.make_deal({**Game.defaults, "tiles": 0}, Random(1))[60:])


def test_a_seed_names_its_deal_for_ever():
    assert Game.make_deal({**Game.defaults, "spells": 2}, Random(1)).hex() == (
        "03030604044302040904011509070302022608060409000a0a060809033e030903010223"
        "04040506033505020608000607080309044a070a0907011e0000000100000101002424"
    )


def test_pictures_rise_with_strength_within_the_element():
    assert [make_card(bytes([side] * 4), 2)[5] for side in (1, 5, 10)] == [32, 38, 47]


def test_a_deal_of_the_wrong_size_is_refused():
    with pytest.raises(ValueError, match="not a deal"):
        Game(Game.defaults, bytes(70))


@pytest.mark.parametrize(
    ("mine", "theirs", "options", "kind"),
    [
        ("4", "5", {"reverse": 1}, rules.LOWER),
        ("6", "5", {"reverse": 1}, None),
        ("5", "5", {"reverse": 1}, None),
        ("1", "A", {}, None),
        ("1", "A", {"ace": 1}, rules.ACE),
        ("A", "1", {"ace": 1}, rules.HIGHER),
        ("2", "A", {"ace": 1}, None),
        ("A", "1", {"reverse": 1}, None),
        ("A", "1", {"reverse": 1, "ace": 1}, rules.ACE),
        ("1", "A", {"reverse": 1, "ace": 1}, rules.LOWER),
    ],
)
def test_reverse_and_ace_decide_which_number_wins(mine, theirs, options, kind):
    game = position(f"1111 2{mine}22", f"222{theirs}", "0@8 0@1", **options)
    assert kinds(play(game, "1@0")) == [kind] * bool(kind)
    assert owners(game)[1] == "10"[bool(kind)]


@pytest.mark.parametrize(
    ("east", "west", "options", "owner"),
    [
        ("9", "8", {"reverse": 1}, "1"),
        ("7", "8", {"reverse": 1}, "0"),
        ("1", "A", {}, "1"),
        ("1", "A", {"ace": 1}, "0"),
        ("A", "1", {"reverse": 1, "ace": 1}, "0"),
    ],
)
def test_a_combo_obeys_reverse_and_ace(east, west, options, owner):
    red = f"7{east}87 4986 777{west}"
    game = position("2121 5645 1111 3143", red, "0@8 1@3 1@7 2@2 2@6 0@1", combo=1, **options)
    game.owners[1:4] = [1, 1, 1]
    play(game, "3@0")
    assert owners(game)[:3] == "00" + owner


def test_topsy_undoes_reverse_for_a_turn():
    game = position("1111 2622", "5555", "0@8 0@1 topsy", spells=("topsy", ""), reverse=1)
    assert kinds(play(game, "1@0")) == [rules.HIGHER]


def test_order_allows_only_the_first_card_left():
    game = position("", "", "0@0 0@1", spells=("might", ""), order=1)
    assert {move // 9 for move in game.legal() if move < rules.CAST} == {1}
    assert rules.spell_move(rules.MIGHT, 4) in game.legal()
