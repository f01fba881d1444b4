"""Every game, from power-on to a rematch, through code.py."""

import pytest

from pocket.core.assets import choices
from pocket.core.rules import NOBODY, NOVICE, PERSON
from tests.games.staging import is_asked, runner_of, staged, start
from tests.games.tables import GAMES, apart, lines, offered, rules_of

pytestmark = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_match_and_its_rematch(name, board, boot):
    handheld = boot(board=board)
    start(handheld, name)
    match = handheld.match
    while True:
        handheld.play_out()
        assert handheld.at_result
        if match.is_over():
            break
        handheld.press("A")
    starter, deal = match.number(match.game.next_starter()), match.deal
    assert handheld.shows("Rematch")
    handheld.press("A")
    assert (match.first, match.deals) == (starter, 0) and match.deal != deal
    assert match.game.turn != NOBODY


def test_computers_play_the_largest_table_by_themselves(name, handheld):
    players = max(offered(name).get("players", [2]))
    start(handheld, name, {"players": players} if players > 2 else {}, levels=[1] * players)
    assert handheld.at_result
    assert len(handheld.match.game.scores()) == players


def test_the_curtain_waits_and_hides_the_next_hand(name, boot):
    options = {"open": 0} if name == "masters" else {}
    levels = [PERSON, PERSON] + [NOVICE] * (rules_of(name).Game.defaults.get("players", 2) - 2)
    handheld = staged(boot, name, options, levels)
    runner = runner_of(handheld)
    curtains = 0
    for _ in range(12):
        turn = handheld.match.game.turn
        if turn == NOBODY:
            break
        if handheld.shows("Pass to"):
            curtains += 1
            handheld.press("B DOWN SELECT 60")
            assert handheld.shows("Pass to") and runner.seen.viewer == NOBODY
            handheld.press("A")
        assert runner.seen.viewer == turn
        handheld.play_move()
        game = handheld.match.game
        if game.turn != NOBODY and not game.is_private():
            assert not handheld.shows("Pass to")
        elif game.turn not in (NOBODY, turn):
            assert handheld.shows("Pass to")
    assert curtains >= 3


def test_continue_returns_to_the_same_position(name, handheld):
    start(handheld, name)
    handheld.play_move()
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.restart()
    handheld.open("Continue")
    assert is_asked(handheld) and handheld.match.pack() == saved
    handheld.pause("Save and leave")
    assert handheld.shows(f"Continue {name.capitalize()}")


def test_the_rules_open_from_the_pause_menu_and_every_page_turns(name, handheld):
    start(handheld, name)
    handheld.pause("Rules")
    pages = set()
    while handheld.shows("Turn the page"):
        pages.add(handheld.image().tobytes())
        handheld.press("A")
    assert len(pages) >= 4 and handheld.shows("Paused")


def test_every_value_of_every_option_can_be_set(name, handheld):
    handheld.set_up(name)
    rows = {
        key: (label, choices(offer), when) for key, label, offer, _, *when in lines(f"{name}/setup")
    }
    for label, offer, when in sorted(rows.values(), key=lambda row: not row[2]):
        for key, needed in choices("".join(when).split(" or ")[0]):  # to have the row offered
            other, values, _ = rows[key]
            handheld.set(other, next(text for text, value in values if value == needed))
        for text, _ in offer:
            handheld.set(label, text)
    handheld.press("START")
    last = {key: offer[-1][1] for key, (_, offer, _) in rows.items()}
    once = {"sudden": 2} if name == "masters" else {}  # On means one replay at the most
    assert handheld.match.options == apart(last) | once


def test_a_table_never_changes_the_positions_that_it_is_given(name, boot):
    options = {"masters": {"spells": 3}, "elemental": {"players": 4}}.get(name, {})
    players = (rules_of(name).Game.defaults | options).get("players", 2)
    handheld = staged(boot, name, options, [PERSON] + [NOVICE] * (players - 1))
    runner, changed = runner_of(handheld), []
    given = [(runner.seen, repr(vars(runner.seen)))]

    def noting(method):
        def noted(*arguments):
            games = [each for each in arguments if isinstance(each, runner.match.rules)]
            given.extend((game, repr(vars(game))) for game in games)
            return method(*arguments)

        return noted

    def compare(pairs):
        changed.extend(was for game, was in pairs if repr(vars(game)) != was)

    for method in ("draw", "conceal", "animate", "coup"):
        setattr(runner.table, method, noting(getattr(runner.table, method)))
    handheld.on_refresh = lambda: compare(given[-2:])  # even if it is put back afterwards
    handheld.play_out(wander=True)
    compare(given)
    assert len(given) > 2 * len(handheld.match.moves) > 0 and changed == []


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
    assert is_asked(handheld)
