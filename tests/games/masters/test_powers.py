"""Each power as the manual states it, the amends for going second, and rules for one seat."""

import pytest

from games.masters import powers
from games.masters.deals import build_deal
from games.masters.pieces import split_cards
from games.masters.rules import ONCE, Game
from pocket.core.match import Match, Player, unpack
from pocket.core.rng import Random
from pocket.core.rules import NOBODY
from sim.games.masters.notation import NOTATION, POWERS, name_card
from sim.records.errors import RecordError
from sim.records.record import Replay
from sim.records.writer import write_record
from tests.games.masters.positions import deal_of, owners, play, position
from tests.games.masters.test_matches import STRONG, WEAK, hands, match_of, play_out
from tests.games.masters.test_table_and_controls import assert_as_if_drawn_afresh, texts_during
from tests.games.staging import staged
from tests.games.tables import lines

# Seat 0's hand, seat 1's, the moves, and then the board: each card's owner and sides.
CASES = {
    "fierce": ("1111 5555+fierce", "5555", "0@8 0@1 1@0", "0:5555 0:5555 - - - - - - 0:1111"),
    "blaze": (
        "1111 1111 5555+blaze", "1941 1112", "0@8 0@1 1@6 1@2 2@0",
        "0:5555 0:1941 0:1112 - - - 0:1111 - 0:1111",
    ),
    "flare": ("1111 3333+flare", "5555", "0@8 0@1 1@0", "0:1111 0:5555 - - - - - - 0:1111"),
    "scorch": ("4444 3333+scorch", "6662", "0@0 0@4 1@1", "0:4444 0:3333 - - 1:2221 - - - -"),
    "slick": ("1111+slick", "9999", "0@0 0@1", "0:1111 1:9999 - - - - - - -"),
    "undertow": ("1111 2222+undertow", "9999", "0@8 0@1 1@0", "0:2222 0:9999 - - - - - - 0:1111"),
    "tide": ("4449+tide", "", "0@1", "- 0:666A - - - - - - -"),
    "spring": ("4444 3333+spring", "2222", "0@0 0@4 1@1", "0:7777 0:3333 - - 0:5555 - - - -"),
    "perch": ("4444+perch", "", "0@6", "- - - - - - 0:6666 - -"),
    "eye": ("4444+eye", "", "0@4", "- - - - 0:7777 - - - -"),
    "gust": ("1234 1111+gust", "5678", "0@0 0@4 1@1", "0:3412 0:1111 - - 1:7856 - - - -"),
    "soar": ("4444+soar", "", "0@0", "0:7777 - - - - - - - -"),
    "stout": (
        "5555+stout 5555", "1111 5555", "0@0 0@8 1@2 1@1", "0:5555 1:5555 1:5555 - - - - - 1:1111",
    ),
    "root": ("4444+root", "", "0@7", "- - - - - - - 0:6666 -"),
    "stone": (
        "1111 5555+stone", "2222 9999", "0@8 0@1 1@0 1@2", "0:5555 0:2222 1:9999 - - - - - 0:1111",
    ),
    "grow": (
        "1111 1111 3443+grow", "2222 3333", "0@8 0@1 1@6 1@3 2@0",
        "0:9AA9 0:2222 - 0:3333 - - 1:1111 - 0:1111",
    ),
}  # fmt: skip
TILES = ".......F."


def board(game):
    return " ".join(
        "-" if owner == "." else f"{owner}:{name_card(game.cards[card])[:4]}"
        for owner, card in zip(owners(game), game.board)
    )


def test_every_power_has_a_number_a_name_a_line_and_a_case(handheld):
    listed, font = lines("masters/powers"), handheld.probe.console.screen.font
    assert [name.lower() for _, name, _ in listed] == list(POWERS) == [*CASES, "crown", "jinx"]
    assert [getattr(powers, name.upper()) for name in POWERS] == [int(row[0]) for row in listed]
    assert max(font.measure(f"{name}: {line}") for _, name, line in listed) <= 150


@pytest.mark.parametrize("name", CASES)
def test_a_power_acts_only_with_the_option(name):
    first, second, moves, expected = CASES[name]
    assert board(position(first, second, moves, TILES, powers=1)) == expected
    assert board(position(first, second, moves, TILES)) != expected


@pytest.mark.parametrize(
    ("first", "second", "moves", "expected"),
    [
        ("5555+slick 5555", "1111 5555", "0@0 0@8 1@2 1@1", "111.....1"),  # Same flips Slick
        ("5555+stout", "6666", "0@0 0@1", "11......."),  # a number flips Stout
        ("5555+fierce", "5555", "0@0 0@1", "01......."),
        ("1111 9999+undertow", "2222", "0@8 0@1 1@0", "01......0"),
        ("4444+perch", "5555", "0@1 0@0", "11......."),  # not in a corner
        ("1111 4444+soar", "1111 5555", "0@8 0@0 1@1 1@2", "011.....0"),  # not alone
    ],
)
def test_a_power_goes_no_further_than_its_line(first, second, moves, expected):
    assert owners(position(first, second, moves, powers=1)) == expected


@pytest.mark.parametrize(
    ("card", "kept", "flipped"),
    [("+crown", [2, 0], [0, 3]), ("+jinx", [0, 1], [1, 1]), ("+crown+jinx", [0, 2], [2, 1])],
)
def test_a_crown_and_a_jinx_follow_the_card(card, kept, flipped):
    game = position("2222" + card, "5555", "0@0", powers=1)
    assert game.scores() == kept
    play(game, "0@1")
    assert game.scores() == flipped


def test_powers_change_no_number_of_a_seeds_deal():
    for seed in range(20):
        plain = Game.make_deal(Game.defaults, Random(seed))
        options = {**Game.defaults, "powers": 1}
        game = Game(options, Game.make_deal(options, Random(seed)))
        assert len(plain) == 71 and game.deal.startswith(plain)
        held = [card[6:] for card in game.cards]
        assert held[:5] == held[5:] and len(set(held)) == 4


def test_a_closed_hand_hides_its_powers():
    seen = position("", "5555+crown", open=0, powers=1).seen(0)
    assert not seen.has_power(powers.CROWN) and not hasattr(seen, "dealt")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"fair": 3}, "9999 6666 7777 8888 8888"),
        ({"fair": 5}, "AAAA 6666 7777 8888 9999"),
        ({"fair": 2, "reverse": 1}, "8888 5555 6666 7777 7777"),
    ],
)
def test_the_second_seats_weakest_cards_gain(options, expected):
    assert hands(position(WEAK, "9999 5555 6666 7777 8888", **options)) == [WEAK, expected]


def test_the_gain_comes_after_a_draft_and_stays_out_of_the_next_deal():
    match = match_of(deal_of(WEAK, STRONG), cards=1, fair=5, legs=2)
    assert name_card(match.game.cards[9]) == "9999"
    play_out(match)
    assert name_card(match.game.cards[9]) == "AAAA"
    match.next_deal()
    assert hands(match.game) == ["1112 1211 5555 7777 9999", "2222 2232 3222 7777 9999"]


def test_one_sudden_death_is_the_last():
    match = match_of(deal_of("", ""), count=1, sudden=ONCE)
    play_out(match)
    assert not match.is_over()
    match.next_deal()
    play_out(match)
    assert match.is_over() and match.winners() == [0, 1]


def test_the_handheld_deals_for_one_sudden_death_and_says_so(handheld, boot):
    handheld.start("masters", {"Legs": "Two", "Sudden death": "On"})
    assert handheld.match.options["sudden"] == ONCE
    handheld.power_off()
    deal = deal_of(WEAK, STRONG) + b"\1\12"
    assert staged(boot, "masters", {"sudden": ONCE}, [0, 0], deal).shows("one last deal")


@pytest.mark.parametrize(
    ("twists", "expected"), [((0, 0), "010"), ((0, 1), "111"), ((1, 0), "010")]
)
def test_a_rule_can_hold_for_one_seat(twists, expected):
    cards = split_cards(deal_of("5555 5555", "1111 5555")[:60])
    game = Game(
        {**Game.defaults, "same": 0, "sum": 0},
        build_deal((cards[:5], cards[5:]), twists=twists, points=(2, 0)),
    )
    assert game.scores() == [2, 0]
    play(game, "0@0 0@8 1@2 1@1")
    assert owners(game)[:3] == expected


def test_a_match_with_everything_is_saved_and_written_whole():
    written = {
        "hands": [["5A31/F#3+blaze+crown", *["2222"] * 4], ["3423+jinx", *["1234/W"] * 4]],
        "twists": [["combo"], ["same", "order"]],
        "points": [0, 2],
    }
    match = Match(Game, {"powers": 1, "fair": 4, "legs": 2}, [Player(0), Player(0)])
    match.start(NOTATION.read_deal(written, match.options))
    for leg in range(2):
        while match.game.turn != NOBODY:
            match.play(match.game.legal()[-1])
        assert unpack(Game, match.pack()).game.cards == match.game.cards
        record = write_record("masters", match.options, match.deal, match.moves)
        assert Replay(record).game.scores() == match.game.scores()
        for key, value in written.items():
            assert record["deal"][key] == value[:: 1 - 2 * leg]
        match.next_deal()


@pytest.mark.parametrize(
    ("card", "more", "options", "cause"),
    [
        ("1111+fierce", {}, {}, "needs the option"),
        ("1111+mighty", {}, {"powers": 1}, "not a power"),
        ("1111+", {}, {"powers": 1}, "not a power"),
        ("1111+eye+eye", {}, {"powers": 1}, "eye twice"),
        ("1111", {"twists": [["reverse"], []]}, {}, "not a twist"),
        ("1111", {"points": [0, 6]}, {}, "from 0 to 5"),
        ("1111", {"points": 1}, {}, "from 0 to 5"),
    ],
)
def test_a_record_is_told_what_is_wrong(card, more, options, cause):
    with pytest.raises(RecordError, match=cause):
        NOTATION.read_deal({"hands": [[card] * 5] * 2, **more}, options)


# At the table.


def before_the_last_move(boot, name):
    first, second, moves, _ = CASES[name]
    game, numbers = position(first, second, tiles=TILES, powers=1), []
    for text in moves.split():
        numbers.append(NOTATION.read_move(game, text))
        game.play(numbers[-1])
    handheld = staged(boot, "masters", {"powers": 1}, [0, 0], game.deal, numbers[:-1])
    start = min(handheld.match.game.cells(), key=lambda cell: (cell - 4) % 9)
    cell = numbers[-1] % 9
    return handheld, "A " + "RIGHT " * ((cell - start) % 3) + "DOWN " * (
        (cell // 3 - start // 3) % 3
    )


@pytest.mark.parametrize("name", CASES)
def test_the_table_says_what_a_power_did_and_ends_as_if_drawn_afresh(boot, name):
    handheld, keys = before_the_last_move(boot, name)
    handheld.press(keys + "A")
    assert board(handheld.match.game) == CASES[name][3]
    assert_as_if_drawn_afresh(handheld)
    word = "It holds!" if name in ("slick", "stout", "stone") else name.title()
    assert any(word in text for text in texts_during(handheld, "B"))
    assert_as_if_drawn_afresh(handheld)


def test_every_power_in_play_can_be_read_and_leaves_no_trace(boot):
    deal = deal_of("1111 2222+eye", "5555+jinx+gust 3333+slick")
    handheld = staged(boot, "masters", {"powers": 1}, [0, 0], deal, [0, 9 + 4])
    before = handheld.image().tobytes()
    assert handheld.shows("Eye: +3 in the centre")
    said = texts_during(handheld, "RIGHT RIGHT RIGHT RIGHT")
    assert {"Slick", "Eye", "Gust", "Jinx"} <= {text.partition(":")[0] for text in said}
    handheld.press("B A LEFT")
    assert handheld.shows("Slick: ")
    handheld.press("B")
    assert handheld.image().tobytes() == before


def test_the_card_under_the_cursor_shows_its_creature(boot):
    handheld = staged(boot, "masters", {}, [0, 0], deal_of("1111#1 1111#70 1111#1", ""))
    plates = []
    for _ in range(3):
        plates.append(handheld.image().crop((0, 91, 18, 108)).tobytes())
        handheld.press("DOWN")
    assert plates[0] == plates[2] != plates[1]


def test_a_draft_shows_the_tiles(boot):
    pictures = set()
    for tile in ".FWAE":
        handheld = staged(boot, "masters", {"cards": 1}, [0, 0], deal_of("", "", tile + "." * 8))
        pictures.add(handheld.image().tobytes())
        handheld.power_off()
    assert len(pictures) == 5


def test_the_table_explains_the_amends(boot):
    assert staged(boot, "masters", {"fair": 4}, [0, 0]).shows("Going second: +1 to 4 weakest")
