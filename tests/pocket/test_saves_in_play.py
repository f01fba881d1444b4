"""Saving as a player meets it: through boot.py and code.py, by the buttons."""

import pytest

from pocket.saves.record import DAMAGED, NEWER, UNWRITABLE
from sim import fields
from sim.commands import wear
from tests.games.tables import GAMES
from tests.pocket.save_rig import by_the_book, ring_with


def switch_on_and_continue(handheld):
    handheld.restart()
    handheld.press("A")  # Continue is the first choice


@pytest.mark.parametrize("game", [game.capitalize() for game in GAMES])
def test_continue_returns_to_the_same_position(handheld, game):
    handheld.start(game)
    for _ in range(2):
        saved, legal = handheld.match.pack(), handheld.match.game.legal()
        switch_on_and_continue(handheld)
        assert (handheld.match.pack(), handheld.match.game.legal()) == (saved, legal)
        handheld.play_move()
        assert handheld.match.pack() != saved


def test_a_cut_in_the_middle_of_a_write_loses_at_most_that_move(handheld):
    handheld.start("Wars", {"Players": "2", "Player 2": "Person"})
    lost = set()
    for step in range(0, 17, 2):
        handheld.play_move()  # into the slot left erased, which takes fewer steps
        before = handheld.match.pack()
        handheld.storage.power.fail_in(step, seed=step)
        handheld.press("A SELECT A A")  # the curtain, then the hinted card
        assert not handheld.running
        after = handheld.probe.console.saves.get("wars.match")
        assert after != before
        switch_on_and_continue(handheld)
        assert handheld.match.pack() in (before, after)
        lost.add(handheld.match.pack() == before)
    assert lost == {True, False}


def test_plugging_in_and_out_never_stops_play_and_leaving_saves_while_attached(handheld):
    handheld.start("Wars")
    for handheld.storage.pc in ("attached", "asleep", "attached", "unplugged", "attached"):
        handheld.play_move()
    saved = handheld.match.pack()
    handheld.pause("Save and leave")
    switch_on_and_continue(handheld)
    assert handheld.match.pack() == saved


@pytest.mark.parametrize(
    ("ring", "notice"),
    [
        (None, UNWRITABLE),
        (ring_with(by_the_book({"quest": b"torn"})[:-1]), DAMAGED),
        (ring_with(by_the_book({}, version=4)), NEWER),
    ],
    ids=["missing", "damaged", "newer"],
)
def test_the_player_is_told_of_trouble_and_can_play(handheld, ring, notice):
    handheld.power_off()
    handheld.storage.save_file = ring
    handheld.storage.nvm.cells[:4] = b"\xff" * 4
    handheld.power_on()
    assert handheld.shows(dict(fields.asset("notices"))[notice])
    handheld.start("Masters")
    handheld.play_move()
    assert handheld.match.moves


def test_ctrl_c_at_the_serial_console_keeps_every_move(handheld):
    handheld.storage.pc = "attached"
    handheld.start("Duel")
    handheld.play_move()
    saved = handheld.match.pack()

    def interrupt():
        raise KeyboardInterrupt

    handheld.on_poll = interrupt
    handheld.run(2)
    assert not handheld.running
    handheld.on_poll = lambda: None
    assert "KeyboardInterrupt" in handheld.errors.pop()
    switch_on_and_continue(handheld)
    assert handheld.match.pack() == saved


def test_a_match_that_outgrows_its_section_says_so(handheld):
    handheld.start("Duel")
    handheld.match.options["x" * 2000] = 1
    handheld.play_move()
    assert handheld.shows("too long to save")


def test_a_match_wears_the_flash_no_more_than_the_manual_says():
    moves, writes = wear.measure("duel")
    assert moves < writes["sectors"] <= 2 * (moves + 3)
    assert (writes["nvm"], writes["directory"]) == (1, 0)
