"""What every game must do, under many mixes of options, in random play."""

import json
import pickle
from itertools import combinations

import pytest

from games.masters.pieces import powers_of
from games.masters.powers import CROWN
from pocket.core.match import Match, Player, unpack
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOBODY, NOVICE, PERSON
from sim.catalog import best_move
from sim.records.record import Replay
from sim.records.writer import write_record
from tests.games.tables import GAMES, offered, played, random_deal, rules_of, some_tables

pytestmark = pytest.mark.parametrize("name", GAMES)


def deals(name, least=60):
    tables = some_tables(name)
    for seed in range(max(least, len(tables))):
        options = tables[seed % len(tables)]
        yield options, *random_deal(name, options, seed)


def masters_is_whole(game, deal):
    assert sorted(game.board + game.hand(0) + game.hand(1)) == list(range(10))
    crowns = sum(powers_of(game.cards[card]) >> CROWN & 1 for card in game.board)
    assert sum(game.scores()) == 9 + crowns + game.options["count"]


def elemental_is_whole(game, deal):
    assert sorted(b"".join(game.piles) + game.affinities) == sorted(deal)
    for card, score in zip(game.affinities, game.scores()):
        assert score == 0 or card // 10 != rules_of("elemental").DEATH


def wars_is_whole(game, deal):
    assert sorted(b"".join(game.piles)) == sorted(deal)
    assert sum(game.scores()[: 3 if game.players == 3 else 2]) == 120


def duel_is_whole(game, deal):
    held = game.played + b"".join(game.hands)
    assert sorted(held) == sorted(deal[: len(held)])
    assert sum(game.scores()) <= len(game.played) // 2


def dice_is_whole(game, deal):
    assert max(game.scores()) >= game.target or len(game.standing) == 1


def test_the_set_up_offers_every_option_and_its_default(name):
    defaults, choices = rules_of(name).Game.defaults, offered(name)
    assert defaults.keys() == choices.keys()
    assert all(defaults[key] in choices[key] for key in defaults)


def test_the_mixes_tried_pair_every_two_values(name):
    tried = {pair for table in some_tables(name) for pair in combinations(table.items(), 2)}
    for (key, values), (other, others) in combinations(offered(name).items(), 2):
        assert {((key, one), (other, two)) for one in values for two in others} <= tried


def test_it_ends_with_nothing_lost(name):
    for options, deal, moves in deals(name):
        game = played(name, options, deal, moves)
        globals()[f"{name}_is_whole"](game, deal)
        assert game.legal() == b""
        assert len(game.scores()) == len(game.banked()) == game.players
        assert game.winners() and set(game.winners()) <= set(range(game.players))
        assert game.next_starter() in range(game.players)


def test_an_illegal_move_is_refused_and_changes_nothing(name):
    rng = Random(1)
    for options, deal, moves in deals(name):
        game = played(name, options, deal, moves[: rng.below(len(moves) + 1)])
        before = pickle.dumps(game)
        illegal = sorted(set(range(-1, 257)) - set(game.legal()))
        for move in [illegal[0], illegal[-1], *illegal[1 + rng.below(8) :: 8]]:
            with pytest.raises(ValueError):
                game.play(move)
        assert pickle.dumps(game) == before


def test_a_seat_sees_its_own_moves_once_each(name):
    for options, deal, moves in deals(name):
        game = played(name, options, deal, [])
        assert game.turn == 0
        for move in moves[:60]:
            legal = game.legal()
            assert len(set(legal)) == len(legal) and all(0 <= other < 256 for other in legal)
            assert sorted(game.seen(game.turn).legal()) == sorted(legal)
            game.play(move)


def test_everyone_sees_the_true_result(name):
    for options, deal, moves in deals(name):
        game = played(name, options, deal, moves)
        for seat in range(NOBODY, game.players):
            seen = game.seen(seat)
            assert (seen.viewer, seen.turn) == (seat, NOBODY)
            assert (seen.scores(), seen.winners()) == (game.scores(), game.winners())


def test_its_record_replays_to_the_same_result(name):
    for options, deal, moves in deals(name):
        game = played(name, options, deal, moves)
        record = json.loads(json.dumps(write_record(name, options, deal, bytes(moves))))
        story = []
        replay = Replay(record, story.append)
        assert (replay.game.scores(), replay.game.winners()) == (game.scores(), game.winners())
        assert len(story) == len(moves) + 1 and all(story)


def test_a_saved_match_resumes_at_the_same_position(name):
    rng = Random(2)
    for options, deal, moves in deals(name):
        players = [Player(PERSON) for _ in range(options.get("players", 2))]
        match = Match(rules_of(name).Game, options, players, first=1)
        match.start(deal)
        for move in moves[: rng.below(len(moves))]:
            match.play(move)
        resumed = unpack(match.rules, match.pack())
        assert resumed.pack() == match.pack()
        for move in moves[len(match.moves) :]:
            assert resumed.play(move) == match.play(move)


@pytest.mark.parametrize("level", [NOVICE, ADEPT, MASTER])
def test_an_opponent_moves_legally_and_the_same_way_twice(name, level):
    rng = Random(level)
    tables = some_tables(name)
    for seed in range(16):
        options = tables[rng.below(len(tables))]
        deal, moves = random_deal(name, options, seed)
        game = played(name, options, deal, moves[: rng.below(len(moves))])
        before = pickle.dumps(game)
        first, second = (best_move(name, game.seen(game.turn), level, Random(seed)) for _ in "12")
        assert first == second and first in game.legal()
        assert pickle.dumps(game) == before
