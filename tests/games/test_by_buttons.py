"""Every game, from power-on to a rematch, through code.py."""

import pytest

from pocket.core.rules import NOBODY, PERSON
from tests.games.tables import GAMES, offered
from tests.pocket.visits import leave, set_up, start

pytestmark = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_match_and_its_rematch(name, board, boot):
    handheld = boot(board=board)
    start(handheld, name)
    match = handheld.match
    while True:
        handheld.play_out()
        assert handheld.where == "pocket.result.show"
        if match.is_over():
            break
        handheld.press("A")
    starter, deal = match.player(match.game.next_starter()), match.deal
    assert handheld.shows("Rematch")
    handheld.press("A")
    assert (match.first, match.deals) == (starter, 0) and match.deal != deal
    assert match.game.turn != NOBODY


def test_computers_play_the_largest_table_by_themselves(name, handheld):
    players = max(offered(name).get("players", [2]))
    start(handheld, name, {"players": players} if players > 2 else {}, levels=[1] * players)
    assert handheld.where == "pocket.result.show"
    assert len(handheld.match.game.scores()) == players


def test_the_curtain_waits_and_hides_the_next_hand(name, handheld):
    options = {"open": 0} if name == "masters" else {}
    start(handheld, name, options, levels=[PERSON, PERSON])
    view = handheld.frames["pocket.runner.run"].f_locals["self"].view
    curtains = 0
    for _ in range(12):
        turn = handheld.match.game.turn
        if turn == NOBODY:
            break
        if handheld.where == "pocket.dialog.curtain":
            curtains += 1
            handheld.press("B DOWN SELECT 60")
            assert handheld.where == "pocket.dialog.curtain" and view.seen.viewer == NOBODY
            handheld.press("A")
        assert view.seen.viewer == turn
        handheld.play_move()
        assert handheld.match.game.turn == NOBODY or handheld.where == "pocket.dialog.curtain"
    assert curtains >= 5


def test_continue_returns_to_the_same_position(name, handheld):
    start(handheld, name)
    handheld.play_move()
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.restart()
    handheld.press("A")
    assert handheld.where == "pocket.runner.ask" and handheld.match.pack() == saved
    leave(handheld)
    assert handheld.shows(f"Continue {name.capitalize()}")


def test_the_rules_open_from_the_pause_menu_and_every_page_turns(name, handheld):
    start(handheld, name)
    handheld.press("START DOWN A")
    pages = set()
    while handheld.where == "pocket.help.run":
        pages.add(handheld.image().tobytes())
        handheld.press("A")
    assert len(pages) >= 4 and handheld.shows("Paused")


def test_every_row_of_the_set_up_can_be_shown(name, handheld):
    set_up(handheld, name)
    form = handheld.frames["pocket.form.ask"].f_locals["self"]
    shown = set()
    while form.index or not shown:
        key, label, choices, _ = form.rows[form.index]
        for _ in range(choices.count("=")):
            handheld.press("RIGHT")
        assert handheld.shows(label)
        shown.add(key)
        handheld.press("DOWN")
    assert shown >= {"0", "1", *offered(name)}


def test_taps_that_hurry_the_computer_never_make_a_persons_move(name, handheld):
    start(handheld, name)
    handheld.press("SELECT")
    match = handheld.match
    made = len(match.moves)
    while len(match.moves) == made or match.game.turn not in match.people():
        handheld.tap("A")
        handheld.run(4)
    made = len(match.moves)
    for _ in range(10):
        handheld.tap("A")
        handheld.run(4)
    assert len(match.moves) == made
    handheld.settle()
    assert handheld.where == "pocket.runner.ask"
