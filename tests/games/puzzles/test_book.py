"""The puzzles as `pocket puzzles --json` gives them, checked without the search that made them."""

import json
from collections import Counter

import pytest

from games.masters.proof import best_move
from games.masters.rules import CAST, EMPTY
from games.puzzles import book
from games.puzzles.progress import COUNT, GROUPS, PER_GROUP, Progress
from pocket.core.rules import NOBODY
from pocket.saves.record import Record
from sim import BOARD_TREE, cli, fields
from sim.catalog import finished
from sim.games.masters import solver
from sim.games.puzzles import maker, records
from sim.records.record import Replay
from tests.games.masters.test_opponent import reaches


@pytest.fixture(autouse=True)
def in_the_tree(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def winning_moves(game):
    forces = reaches if any(game.spells) else solver.forces
    return [move for move in game.legal() if forces(game.after(move), game.turn, 1)]


def test_the_command_prints_a_record_of_each_from_any_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["puzzles", "--json"]) == 0
    games = [Replay(json.loads(line)).game for line in capsys.readouterr().out.splitlines()]
    assert len({b"".join(game.cards) for game in games}) == len(games) >= 60
    assert sum(not any(game.spells) for game in games) >= 40
    assert {game.board.count(EMPTY) for game in games} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize("group", range(GROUPS))
def test_one_move_wins_and_only_because_of_the_groups_rule(group):
    lesson, puzzles = maker.LESSONS[group], book.read(group)
    assert [puzzle.grade for puzzle in puzzles] == sorted(puzzle.grade for puzzle in puzzles)
    for place, puzzle in enumerate(puzzles):
        game = Replay(records.record(group * PER_GROUP + place)).game
        [move] = winning_moves(game)
        plain = winning_moves(lesson.without(game))
        if lesson.caster == 1:
            assert set(plain) > {move}
        else:
            assert move not in plain and (move >= CAST) == (
                lesson.caster == 0 and not lesson.powers
            )
        letters = {game.turn: "b", 1 - game.turn: "r", EMPTY: "."}
        assert puzzle.owners.decode() == "".join(letters[owner] for owner in game.owners)


def test_the_rival_punishes_a_wrong_move_however_well_the_player_goes_on():
    spells = Counter()
    for number in range(COUNT):
        start = book.set_up(number).game
        [key] = winning_moves(start)
        wrong = [move for move in start.legal() if move != key]
        for move in wrong if any(start.spells) else wrong[:1]:
            game = start.after(move)
            while game.turn != NOBODY:
                move = finished(best_move(game))
                spells[game.turn != start.turn] += move >= CAST
                game.play(move)
            assert game.winners() != [start.turn], number
    assert spells[True]


def test_the_maker_finds_the_same_puzzles_again():
    lines = fields.asset("puzzles/positions")
    for group in (0, 9, 11):
        assert [maker.make(group * PER_GROUP + place) for place in range(8)] == lines[group][1:]


def solve_all(numbers, hinted=()):
    progress = Progress(Record())
    for number in numbers:
        if number in hinted:
            progress.mark(number, hint=True)
        progress.mark(number)
    return progress


@pytest.mark.parametrize(
    ("key", "numbers", "hint_spoils"),
    [
        ("first", [3], True),
        ("page", range(8, 16), True),
        ("depth", [7], True),
        ("spells", range(72, 88), False),
        ("count", range(50), True),
        ("all", range(COUNT), False),
    ],
)
def test_each_achievement_takes_all_that_it_says(key, numbers, hint_spoils):
    last = numbers[-1]
    grade = book.read(last // PER_GROUP)[last % PER_GROUP].grade
    assert key in [line[0] for line in fields.asset("puzzles/feats")]
    assert key in solve_all(numbers).earned(last, grade)
    assert key not in solve_all(numbers[1:]).earned(last, grade)
    assert (key not in solve_all(numbers, [last]).earned(last, grade)) == hint_spoils


def test_an_easy_puzzle_does_not_count_as_a_deep_one():
    assert "depth" not in solve_all([6]).earned(6, 4)
