"""What holds at both tables."""

import re

import pytest

from games.tricks.rules import SUITS
from pocket.core.assets import choices
from sim.driver import routes
from tests.games.staging import is_asked, runner_of, staged, table_and_position, watched
from tests.games.tables import lines, played, rules_of
from tests.games.tricks.helpers import cards, elemental, seated, wars


@pytest.mark.parametrize(
    ("name", "options", "levels"),
    [
        ("wars", {"players": 2}, [0, 0]),
        ("wars", {"players": 3}, [0, 1, 1]),
        ("wars", {"players": 4}, [1, 1, 0, 1]),
        ("wars", {"players": 4, "open": True}, [0, 1, 1, 1]),
        ("wars", {"players": 4, "open": True}, [0, 0, 1, 1]),
        ("elemental", {"players": 4, "closed": True}, [1, 0, 1, 1]),
        ("elemental", {"players": 5}, [0, 1, 0, 1, 1]),
        ("elemental", {"players": 6, "draft": True}, [1, 1, 0, 1, 1, 1]),
    ],
)
def test_every_animation_ends_on_the_picture_that_a_redraw_gives(boot, name, options, levels):
    handheld = seated(boot, {"game": name, "options": options, "seed": 4}, levels)
    if handheld.shows("Pass to"):
        handheld.press("A")
    table = runner_of(handheld).table
    animate, same = table.animate, []

    def picture():
        table.screen.show()
        return handheld.image().tobytes()

    def checked(before, events, after):
        table.console.skipping = True
        animate(before, events, after)
        animated = picture()
        table.draw(after)
        same.append(animated == picture())

    table.animate = checked
    handheld.play_out()
    assert len(same) > 30
    assert [index for index, alike in enumerate(same) if not alike] == []


@pytest.mark.parametrize(
    "record",
    [
        wars("F1 F9 W1 W2 A1 A2 E4", "F1 F9 W2"),
        elemental(
            ("D1 F1", "D2 F9 A1", "D3 F3 A2", "D4 F4 E3"), "D1 D2 D3 D4 F1 F9 F3 F4 A1 A2 E3"
        ),
    ],
    ids=["wars", "elemental"],
)
def test_b_shows_the_last_trick_until_the_next_press(boot, record):
    handheld = seated(boot, record)
    table = handheld.image().tobytes()
    for key in ("B", "A", "LEFT"):
        handheld.press("B")
        assert handheld.shows(f"Last trick: {runner_of(handheld).table.names[1]} won")
        handheld.press(key)
        assert handheld.image().tobytes() == table
    assert len(handheld.match.moves) == len(record["moves"])


def test_before_the_first_trick_there_is_no_last(boot):
    handheld = seated(boot, wars(""))
    handheld.press("B")
    assert not handheld.shows("Last trick")
    assert handheld.probe.sounds[-1] == "refuse"


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_the_lesson_is_played_through_and_never_covers_what_it_points_at(name, handheld):
    routes.lesson(name, handheld)
    font = handheld.probe.console.screen.font
    pointing = [line for line in lines(f"{name}/lesson") if line[0] == "say" and line[3:]]
    assert len(pointing) > 10
    for _, place, text, box in pointing:
        _, y, _, height = map(int, box.split())
        panel = len(font.wrap(text, 146)) * 10 + 8
        assert y >= panel if place == "top" else y + height <= 118 - panel, text


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_the_lesson_names_only_cards_that_are_in_view(name):
    named = 0
    for kind, *step in lines(f"{name}/lesson"):
        if kind == "options":
            options = rules_of(name).Game.defaults | dict(choices(step[0]))
        elif kind == "deal":
            game = played(name, options, bytes.fromhex(step[0]), [])
        elif kind in ("skip", "move", "ask"):
            for move in step[0].split():
                game.play(int(move))
        elif kind == "say":
            for suit, number in re.findall(f"(?<!second )({'|'.join(SUITS)}) (\\d+)", step[1]):
                assert SUITS.index(suit) * 10 + int(number) - 1 in game.hands[0] + game.trick, step
                named += 1
    assert named > 4


ONE_DEATH = ("F1 D1", "F2 D2", "F3 D3", "F4 A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 E1 E2 E3 E4 D4")


@pytest.mark.parametrize(("levels", "moves"), [([1, 1, 1, 0], 8), ([1, 1, 0, 0], 7)])
def test_a_forced_card_plays_itself_unless_that_would_tell_another_person(boot, levels, moves):
    handheld = seated(boot, elemental(ONE_DEATH, "F1 F2 F3 F4 D1 D2 D3"), levels)
    assert len(handheld.match.moves) == moves
    assert handheld.shows("Pass to") == (moves == 7)


def test_between_people_the_last_cards_need_no_curtain(boot):
    handheld = seated(boot, {"game": "wars", "options": {"players": 2}, "seed": 4}, [0, 0])
    while len(handheld.match.moves) < 37 or handheld.is_told:
        handheld.press("A")
    said = watched(handheld)
    handheld.press("A")
    assert handheld.at_result and not any("Pass to" in line for line in said)


@pytest.mark.parametrize(("card", "coins"), [("F9", 2), ("F8", 0)])
def test_only_a_big_trick_is_gathered_card_by_card(boot, card, coins):
    handheld = seated(boot, wars(f"F10 {card}", "F10"), [1, 0])
    handheld.press("A")
    assert handheld.probe.sounds.count("coin") == coins


def sprites_drawn(handheld, keys):
    screen, drawn = handheld.probe.console.screen, []
    sprite = screen.sprite
    screen.sprite = lambda *arguments: (drawn.append(arguments), sprite(*arguments))
    handheld.press(keys)
    return drawn


@pytest.mark.parametrize(
    ("record", "gone"),
    [
        (wars("F1 F9 W1 W2 A1 A2 E4", "F1 F9 W2"), "F1 F9 W2"),
        (elemental(("D1 F1", "D2 F9", "D3 F3", "D4 F4"), "D1 D2 D3 D4"), "D1 D2 D3 D4"),
        (elemental(("D1 F1", "D2 F9", "D3 F3", "D4 F4"), "D1 D2 D3 D4", closed=True), "D1"),
    ],
    ids=["wars", "open", "closed"],
)
def test_the_page_of_cards_played_marks_those_seen_and_the_hand(boot, record, gone):
    handheld = seated(boot, record)
    handheld.press("START DOWN")
    marks = [mark[1:] for mark in sprites_drawn(handheld, "A") if mark[0] == "tricks/played"]
    top = 16 if record["game"] == "elemental" else 29
    frames = {(y - top) // 13 * 10 + (x - 15) // 14: frame for frame, x, y in marks}
    hand = handheld.match.game.hands[0]
    assert frames == {card: card % 10 for card in cards(gone)} | dict.fromkeys(hand, 11)
    handheld.press("B")
    assert handheld.shows("Paused")


@pytest.mark.parametrize("record", [wars("", players=4), elemental([""] * 6)], ids=["4", "6"])
def test_every_seat_has_its_face_and_the_table_has_four_looks(boot, record):
    handheld = seated(boot, record)
    table, seen = table_and_position(handheld)
    handheld.press("START")
    faces = [mark[1] for mark in sprites_drawn(handheld, "B") if mark[0] == "cast/faces"]
    assert faces == [player.portrait for player in table.players]
    looks = set()
    for table.cloth in range(4):
        table.draw(seen)
        table.screen.show()
        looks.add(handheld.image().tobytes())
    assert len(looks) == 4


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_every_round_of_the_cup_shows_and_the_last_is_dealt(name, handheld):
    rounds = lines(f"{name}/cup")
    for _, _, options, seats, _ in rounds:
        assert f"players={len(seats.split(','))}" in options
    handheld.probe.console.saves.put(name + ".cup", bytes([len(rounds)]))
    handheld.enter(name)
    handheld.take("The cup")
    for _, title, *_ in rounds:
        handheld.press("RIGHT")
        handheld.expect(title)
    handheld.press("A")
    assert [player.level for player in handheld.match.players] == [0, 3, 3, 3]


def test_a_hint_redraws_the_table_only_when_the_last_trick_lies_on_it(boot):
    pictures = []
    for keys in ("", "B"):
        handheld = seated(boot, wars("F1 F9 W1 W2 A1 A2 E4", "F1 F9 W2"))
        handheld.press(keys)
        drawn = sprites_drawn(handheld, "SELECT")
        assert any(mark[0] == "cast/faces" for mark in drawn) == bool(keys)
        pictures.append(handheld.probe.console.screen.canvas._pixels.tolist())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_one_press_skips_every_other_seat_and_makes_no_move(boot, name):
    handheld = staged(boot, name, {"players": 4}, [0, 1, 1, 1])
    handheld.tap("A")
    handheld.run(3)
    start = handheld.clock.seconds()
    handheld.press("A")
    game = handheld.match.game
    assert handheld.clock.seconds() - start < 0.5 and is_asked(handheld)
    assert game.turn == 0 and 4 <= len(handheld.match.moves) < 8
