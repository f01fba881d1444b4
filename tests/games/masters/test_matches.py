"""Two legs, sudden death and the draft."""

import pytest

from games.masters.rules import TAKE, Game
from pocket.core.match import Match, Player, unpack
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY
from sim.games.masters.notation import NOTATION, name_card
from sim.records.errors import RecordError
from sim.records.record import Replay
from sim.records.writer import write_record
from tests.games.masters.positions import deal_of

WEAK, STRONG = "1111 1112 1121 1211 2111", "5555 6666 7777 8888 9999"


def match_of(deal, **options):
    match = Match(Game, {"same": 0, "sum": 0, **options}, [Player(0), Player(0)])
    match.start(deal)
    return match


def play_out(match):
    while match.game.turn != NOBODY:
        match.play(match.game.legal()[0])


def hands(game):
    return [" ".join(name_card(game.cards[card]) for card in game.hand(seat)) for seat in (0, 1)]


def test_the_second_leg_has_the_same_cards_tiles_and_spells_and_the_other_starter():
    match = match_of(deal_of(WEAK, STRONG, "F.......W", ("gaze", "might")), legs=2)
    tiles, spells = match.game.tiles, match.game.spells[:]
    match.play(NOTATION.read_move(match.game, "gaze"))
    play_out(match)
    first = match.game.scores()
    assert not match.is_over() and not match.game.final
    match.next_deal()
    game = match.game
    assert (match.first, hands(game), game.tiles) == (1, [STRONG, WEAK], tiles)
    assert game.spells == spells[::-1]
    assert game.seen(0).final and game.seen(0).lead == first[1] - first[0] > 0
    play_out(match)
    assert match.is_over() and sum(match.standings()) == 18 and match.winners() == [0]


def test_one_leg_is_the_default_of_records():
    match = match_of(deal_of(WEAK, STRONG))
    play_out(match)
    assert match.is_over()


@pytest.mark.parametrize("legs", [1, 2])
def test_a_draw_stands_after_three_sudden_deaths(legs):
    match = match_of(deal_of("", ""), legs=legs, count=2 - legs, sudden=1)
    play_out(match)
    while not match.is_over():
        match.next_deal()
        play_out(match)
        assert match.game.leg < legs or match.game.scores() == [5, 5]
    assert match.deals + 1 == legs + 3 and match.winners() == [0, 1]


def test_a_won_match_needs_no_sudden_death():
    match = match_of(deal_of(WEAK, STRONG), sudden=1)
    play_out(match)
    assert match.is_over()


@pytest.mark.parametrize(
    ("owners", "expected"),
    [
        # Seat 0 has taken 8888 and lost 1111; 9999 was never played.
        ("110101000", ["9999 7777 6666 5555 1111", "1112 1121 1211 2111 8888"]),
        # Seat 0 owns six, and gives up the weakest.
        ("010101000", ["9999 7777 6666 5555 1111", "1112 1121 1211 2111 8888"]),
        ("110101010", ["9999 8888 7777 6666 5555", "1111 1112 1121 1211 2111"]),
    ],
)
def test_sudden_death_is_played_with_the_cards_that_each_owns(owners, expected):
    match = match_of(deal_of(WEAK, STRONG), sudden=1)
    play_out(match)
    match.game.owners = [int(owner) for owner in owners]
    assert hands(Game(match.options, match.game.next_deal())) == expected


def test_a_draft_fills_both_hands_in_turn_and_in_the_open():
    match = match_of(deal_of(WEAK, STRONG), cards=1, open=0, legs=2)
    turns = []
    for cell in range(8, -1, -1):
        assert HIDDEN not in b"".join(match.game.seen(NOBODY).cards)
        assert not match.game.is_private()
        turns.append(match.game.turn)
        match.play(TAKE + cell)
        assert unpack(Game, match.pack()).game.cards == match.game.cards
    drafted = ["8888 6666 2111 1121 1111", "7777 5555 1211 1112 9999"]
    assert turns == [0, 1] * 4 + [0] and match.game.turn == 0 and hands(match.game) == drafted
    assert match.game.seen(0).cards[5][0] == HIDDEN
    play_out(match)
    match.next_deal()
    assert not match.game.pool and hands(match.game) == drafted[::-1]


def test_a_card_cannot_be_drafted_twice():
    game = match_of(deal_of(WEAK, STRONG), cards=1).game
    game.play(TAKE)
    with pytest.raises(RecordError, match="one of the cells 1, 2"):
        NOTATION.read_move(game, "take@0")


def test_every_deal_of_a_match_is_a_record():
    options = {**Game.defaults, "cards": 1, "legs": 2, "spells": 1}
    match = match_of(Game.make_deal(options, Random(3)), **options)
    for _ in range(2):
        play_out(match)
        written = write_record("masters", match.options, match.deal, match.moves)
        record = Replay(written)
        assert record.deal == match.deal and record.options == match.options
        match.next_deal()
    assert written["deal"]["leg"] == 2


@pytest.mark.parametrize(
    ("more", "cause"),
    [({"leg": 3}, "from 1 to 2"), ({"leg": 2, "lead": 11}, "-10 to 10"), ({"lead": 1}, "only")],
)
def test_a_leg_must_fit_the_options(more, cause):
    with pytest.raises(RecordError, match=cause):
        NOTATION.read_deal({"hands": [["1111"] * 5] * 2, **more}, {"legs": 2, "sudden": 0})
