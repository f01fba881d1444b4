import pytest

from games.dice.rules import Game
from sim.records.errors import RecordError
from sim.records.record import Replay
from sim.records.writer import write_record
from tests.games.dice.positions import replay
from tests.games.tables import played, random_deal


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((None,), {}, "it has no primaries"),
        (("FX",), {}, 'a primary must be W, A, F or E, not "X"'),
        ((7,), {}, "primaries must be a list"),
        (("F",), {}, "number of players must be a whole number from 2 to 4"),
        (("FE",), {"players": 3}, "3 players need 3 primaries, not 2"),
        (("FE",), {"choose": True}, "primaries are moves"),
        (("FE",), {"target": 6401}, "from 1 to 6400"),
        (("FE", [1]), {}, "points must have 2 numbers"),
        (("FE", [1, -1]), {}, "points must be whole numbers 0 to 6399, not -1"),
        (("FE", None, [6]), {}, "rolls must be whole numbers 0 to 5, not 6"),
        (("FE", None, [True]), {}, "not true"),
        (("FE", None, [0, 0, 0], "F E"), {}, "the rolls ran out: this contest needs 4, with 3"),
        (("FE", None, [], "FF"), {}, "seat 0 rolls 1 die, not 2"),
        (("FE", [25, 0], [], "FW"), {}, "in the order WAFE: WF"),
        (("FE", None, [], "@1"), {}, "must pick 1 die"),
        (("FEE", None, [], "@0"), {"order": "loser"}, "whom to attack: @1 or @2"),
        (("SF",), {}, 'a primary must be W, A, F or E, not "S"'),
        (("FE", None, [], "F+"), {}, "a bet needs the option bets"),
        (("FE", None, [], "F+++"), {"bets": True}, "a bet is + or ++"),
        (("FE", [25, 0], [], "FW+"), {"bets": True}, "in the order WAFE: WF"),
        (("FE", None, [], "X"), {}, "a weapon needs the option hp"),
        (("FE", [25, 0], [], "FX"), {"hp": True}, "a weapon cannot be mixed"),
        (("SE", None, [], "F"), {"hp": True}, "seat 0 is a fighter, and must pick S or X"),
        (("FE", None, [8, 0, 0], "S F"), {"hp": True}, "roll 1 is 8, for faces 0 to 7"),
        (("FE", None, [9, 9, 6], "X F"), {"hp": True}, "roll 3 is 6, for faces 0 to 5"),
        (("SE", None, [0] * 4, "X F"), {"hp": True}, "this contest needs 5, with 4"),
        (("FE",), {"gear": {"edge": [1, 1]}}, "edge needs the option hp"),
        (("FE",), {"hp": True, "gear": {"hp": [0, 1]}}, "hp must be whole numbers 1 to 255"),
        (("FE",), {"hp": True, "gear": {"armour": [1]}}, "armour must have 2 numbers"),
        ((None, None, [], "F"), {"choose": True}, "its primary: *W or *A or *F or *E"),
    ],
)
def test_a_bad_record_names_its_cause(arguments, options, cause):
    with pytest.raises(RecordError) as caught:
        replay(*arguments, **options)
    assert cause in str(caught.value)


def test_primaries_may_be_a_list_in_any_case():
    assert replay(["f", " e"]).deal == replay("FE").deal


@pytest.mark.parametrize(
    "changes",
    [{}, {"players": 4, "order": 1, "choose": 1, "level": 1, "bets": 1, "blends": 1, "hp": 1}],
)
@pytest.mark.parametrize("part", [0, 0.5, 1])
def test_a_played_match_is_written_with_its_rolls_and_replays_the_same(changes, part):
    options = {**Game.defaults, **changes}
    deal, moves = random_deal("dice", options, 3)
    moves = bytes(moves[: int(part * len(moves))])
    record = write_record("dice", options, deal, moves)
    game, again = played("dice", options, deal, moves), Replay(record).game
    assert (again.points, again.turn) == (game.points, game.turn)
    assert list(map(vars, again.last)) == list(map(vars, game.last))
    assert again.luck.used == len(record["deal"]["rolls"])


def test_the_story_of_the_authors_example():
    story = []
    deal = {"primaries": "FE", "points": [50, 25], "rolls": [3, 2, 2, 1, 0, 3, 4, 1]}
    Replay({"game": "dice", "deal": deal, "moves": ["WAF", "EE"]}, story.append)
    assert "Seat 0 rolls Water 17, Air 5, Fire 8 (again: 7)." in story[-1]
    assert "30 against 27: seat 0 gains 3 VP, for 53." in story[-1]


def test_a_seed_names_its_rolls_for_ever():
    game = Replay({"game": "dice", "seed": 1, "moves": ["W", "A", "F", "E"]}).game
    assert (game.opening, game.points) == ([[17, 22, 7, 14], [2, 21, 7, 12]], [4, 5])


def test_the_story_of_a_blend_a_bet_and_a_blow():
    story, options = [], {"bets": True, "blends": True, "hp": True}
    deal = {"primaries": "EE", "points": [25, 25], "hp": [9, 40], "rolls": [5, 5, 0, 0]}
    record = {"game": "dice", "options": options, "deal": deal, "moves": ["wa +", "FF"]}
    report = Replay(record, story.append).report()
    assert "Water 19, Air 22. Storm adds 16. A bet of 12 VP adds 4." in story[-1]
    assert "61 against 12: seat 0 gains 49 VP, for 74. Seat 1 has 0 HP left." in story[-1]
    assert (report["hp"], report["winners"]) == ([9, 0], [0])


def test_hit_points_and_gear_are_written_back():
    gear = {"hp": [9, 40], "edge": [0, 3], "armour": [2, 0]}
    given = replay("SE", gear=gear, hp=True)
    assert write_record("dice", given.options, given.deal, b"")["deal"].items() >= gear.items()
