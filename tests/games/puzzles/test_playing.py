"""Puzzles as a player meets them."""

from games.masters.pieces import CELLS
from games.masters.proof import best_move
from games.puzzles import book
from games.puzzles.progress import GROUPS
from sim.catalog import finished
from sim.games.puzzles.tour import solve


def place(handheld, number, right=True):
    """Make the winning move, or the other cell, in a puzzle with two empty cells."""
    game = book.set_up(number).game
    slot, cell = divmod(finished(best_move(game)), CELLS)
    if not right:
        [cell] = set(game.cells()) - {cell}
    handheld.press("DOWN " * game.slots().index(slot) + "A")
    start = min(game.cells(), key=lambda other: (other - CELLS // 2) % CELLS)
    handheld.press("RIGHT " * ((cell - start) % 3) + "DOWN " * ((cell // 3 - start // 3) % 3) + "A")


def begin(handheld):
    handheld.open("Puzzles")
    handheld.press("A")
    handheld.expect("Higher wins 1: one move wins")


def test_a_wrong_move_fails_and_a_retry_still_earns_the_star(handheld):
    begin(handheld)
    place(handheld, 0, right=False)
    handheld.expect("Not this time")
    handheld.press("A")
    place(handheld, 0)
    handheld.expect("A star!")
    handheld.press("A")
    handheld.expect("The Only Move")
    handheld.press("A")
    handheld.expect("Higher wins 2: one move wins")
    handheld.pause("Leave")
    handheld.expect("★ 1")
    handheld.press("B")
    handheld.open("Records")
    handheld.press_until("RIGHT", "◀ Puzzles ▶")
    handheld.expect("Solved 1 of 104 Stars 1 of 104")


def test_a_hint_that_is_declined_costs_nothing(handheld):
    begin(handheld)
    handheld.press("SELECT")
    place(handheld, 0)
    handheld.expect("A star!")


def test_a_hint_costs_the_star_even_after_switching_off(handheld):
    begin(handheld)
    handheld.press("SELECT")
    handheld.press("SELECT")
    handheld.power_off()
    handheld.power_on()
    handheld.open("Continue")
    place(handheld, 0)
    handheld.expect("Again for a star")


def test_a_star_is_won_back_by_solving_the_puzzle_again_without_a_hint(handheld):
    begin(handheld)
    for _ in range(2):
        solve(handheld)
        handheld.expect("Again for a star")
        handheld.press("B A")
    place(handheld, 0)
    handheld.expect("A star!")


def test_a_hint_takes_no_star_that_was_already_earned(handheld):
    begin(handheld)
    place(handheld, 0)
    handheld.press("B A A")
    solve(handheld)
    handheld.expect("A star!")


def test_a_hint_says_when_the_win_has_gone_and_the_pause_menu_starts_again(handheld):
    handheld.open("Puzzles")
    handheld.press("DOWN A A A SELECT")
    handheld.expect("No win is left")
    handheld.pause("Try again")
    handheld.expect("Higher wins 5: one move wins")
    solve(handheld)


def test_every_page_of_the_chooser_can_be_reached(handheld):
    handheld.open("Puzzles")
    for group in range(GROUPS):
        handheld.expect(book.Group(group).text)
        handheld.press("DOWN DOWN")
    handheld.expect("Higher wins")
