"""What charms and twists make of a deal, and what a duel pays."""

import pytest

from games.masters.rules import BANNER, Game
from games.stairs import duel, route
from games.stairs.charms import total
from games.stairs.outcome import DRAWN, LOST, WON, Outcome, judge
from games.stairs.run import CARD, CHARM, HONE, PARCEL, RARE, SHELLS, unpack
from pocket.core import match as matches
from pocket.core.match import Match, Player
from pocket.core.rules import NOBODY
from sim.games.stairs import bot
from tests.games.stairs.climbs import run_at

FIERCE, PERCH = 1, 9


def resumed(run):
    return matches.unpack(Game, duel.Duel(run).match().pack())


def hands(*charms, deck=(26, 28, 42, 59, 73)):
    """Before and after the charms act. These cards are two of Fire and three others."""
    run = run_at(route.DUEL, *charms)
    run.deck = [[card, 0, 0] for card in deck]
    dealt = duel.Duel(run)
    before = dealt.mine.cards[:]
    return before, list(dealt.acting), dealt.mine.cards


def test_a_charm_changes_only_the_cards_that_it_names():
    before, acted, after = hands("Hot Coal", "Odd Sock")
    assert acted == [0] and after[2:] == before[2:]
    assert list(after[0][:4]) == [7, 6, 7, 10] and FIERCE in after[0][6:]


def test_a_power_from_one_charm_counts_for_another_whatever_their_order():
    _, acted, after = hands("Lucky Newt", "Kite")
    assert acted == [1, 0] and after == hands("Kite", "Lucky Newt")[2]
    assert sorted(after[3][:4]) == [5, 8, 9, 10] and PERCH in after[3][6:]  # from 8944


@pytest.mark.parametrize("tries", [0, 1])
def test_rules_ground_and_points_go_to_the_player_in_either_seat(tries):
    run = run_at(route.DUEL, "Domino", "Abacus", "Doormat", "Rosette")
    run.tries = tries
    match = resumed(run)
    game, [seat] = match.game, match.people()
    mine, theirs = game.options_of(seat), game.options_of(1 - seat)
    assert (mine["combo"], mine["sum"], theirs["combo"], theirs["sum"]) == (1, 1, 0, 0)
    assert list(game.tiles[1::3]) == [BANNER + seat] * 3
    assert game.scores()[seat] - game.scores()[1 - seat] == 1


def test_ditto_copies_the_cards_and_not_the_charms():
    run = next(
        run for seed in range(99) if (run := run_at(route.BOSS, "Hatpin", seed=seed)).who() == 13
    )
    dealt = duel.Duel(run)
    before = dealt.mine.cards[:]
    dealt.match()
    assert dealt.theirs.cards == before != dealt.mine.cards


def test_the_seed_fixes_the_deal_and_the_rivals_play_and_a_retry_differs():
    run = run_at(route.BOSS)
    first, second = (bot.play(duel.Duel(unpack(run.pack())).match()) for _ in range(2))
    assert first.pack() == second.pack()
    run.tries += 1
    retry = duel.Duel(run).match()
    assert retry.first != first.first and retry.seed != first.seed


def outcome(won=False, lost=False, cells=4, same=0):
    return Outcome(bytes((WON if won else LOST if lost else DRAWN, cells, same, 0, 0, same)))


def test_only_the_players_flips_are_counted():
    deal = bytes((5, 5, 5, 5, 0, 0)) * 10 + bytes(11)
    for first, count in ((0, 5), (1, 4)):
        match = Match(Game, {}, [Player(0), Player(1)], first)
        match.start(deal)
        for move in (0, 8, 9 + 2, 9 + 1, 18 + 6, 18 + 3, 27 + 7, 27 + 5, 36 + 4):
            match.play(move)
        assert Outcome(judge(match)).same == count


def test_a_win_pays_for_its_margin_and_each_charm_for_its_own():
    run = run_at(route.HARD, "Two Spoons", "Abacus", "Domino")
    run.shells, before = 0, sum(map(total, run.faces()))
    paid = duel.settle(run, outcome(won=True, cells=7, same=2))
    assert paid == [(duel.WAGES, SHELLS, 4 + 3), (0, SHELLS, 16), (2, HONE, 2)]
    assert (run.shells, sum(map(total, run.faces()))) == (23, before + 8)
    assert (run.owed, run.stop, run.candles) == ([CHARM, CARD], route.NOWHERE, 3)


@pytest.mark.parametrize(("lost", "candles"), [(True, 2), (False, 3)])
def test_after_a_loss_or_a_draw_only_a_boss_must_be_played_again(lost, candles):
    for kind, stop in ((route.DUEL, route.NOWHERE), (route.BOSS, route.BOSS)):
        run = run_at(kind)
        assert not duel.settle(run, outcome(lost=lost))
        assert (run.candles, run.stop, run.owed) == (candles, stop, [])


def test_conceding_is_a_loss_for_which_no_charm_pays():
    run = run_at(route.DUEL, "Silver Medal", "Piggy Bank")
    run.shells, match = 20, resumed(run)
    assert match.game.turn != NOBODY and not duel.settle(run, Outcome(judge(match)))
    assert (run.candles, run.shells) == (2, 20)


def test_the_third_boss_is_the_summit_and_the_fourth_is_not():
    for floor, stop in ((route.TOP, route.SUMMIT), (route.TOP + 1, route.NOWHERE)):
        run = run_at(route.BOSS, first=floor)
        duel.settle(run, outcome(won=True, cells=5))
        assert (run.stop, run.owed) == (stop, [RARE, PARCEL])


def test_the_endless_climb_ends_even_with_a_perfect_deck():
    run = run_at(route.DUEL, "Rosette", "Brick", "Tuning Fork", first=200)
    run.deck = [[15, 9, 5]] * 5
    assert bot.Chance(run).climb(300).run.candles == 0
