"""Who sits at the table, and what they say."""

from pathlib import Path

import numpy as np

from pocket.saves.record import slot_start
from sim import BOARD_TREE, fields
from sim.art.palette import RGB_BYTES
from sim.storage.ring import RING_SIZE, SAVE_FILE
from tests.behaviour.duels import MOST_MATCHES, play_unaided

CAST = {name: (int(portrait), level) for portrait, name, level, _ in fields.asset("cast/names")}
LINES = {int(portrait): lines for portrait, *lines in fields.asset("cast/lines")}
COUP, SETBACK, WON, LOST = range(1, 5)
PLACES = ((49, 0), (95, 0))  # of the faces on Duel's table


def faces_at_table(handheld):
    """The frames of cast/faces that are on the screen, left then right."""
    packed = np.frombuffer((BOARD_TREE / "assets/cast/faces.spr").read_bytes()[3:], np.uint8)
    frames = np.stack([packed >> 4, packed & 15], axis=1).reshape(-1, 16, 16)
    palette = np.frombuffer(RGB_BYTES, np.uint8).reshape(-1, 3).astype(int)
    screen = np.asarray(handheld.image()).astype(int)
    found = []
    for x, y in PLACES:
        near = abs(palette[frames] - screen[y : y + 16, x : x + 16]).max(axis=3) < 8  # RGB565
        (index,) = np.flatnonzero((near | (frames == 0)).all(axis=(1, 2)))
        found.append(index)
    return found


def rival_of(handheld):
    (name,) = set(handheld.texts) & set(CAST)
    return name


def test_entered_names_and_faces_show_at_the_table_and_last(handheld):
    handheld.start("duel", {"Player 2": "Person", "Match": "One game"})
    handheld.press("A")
    assert {"P1", "P2"} <= set(handheld.texts)
    first, second = faces_at_table(handheld)
    handheld.pause("Save and leave")
    handheld.open("Settings")
    handheld.take("Names")
    handheld.press("A  A RIGHT DOWN DOWN A A B  SELECT SELECT  START")  # Abb, less a b
    handheld.press("RIGHT A  RIGHT RIGHT A  START")
    handheld.restart()
    handheld.start("duel")
    assert handheld.shows("Pass to Ab")
    handheld.press("A")
    assert {"Ab", "C"} <= set(handheld.texts)
    assert faces_at_table(handheld) == [first + 2, second]
    handheld.restart()
    handheld.open("Continue")
    handheld.press("A")
    assert {"Ab", "C"} <= set(handheld.texts)
    assert faces_at_table(handheld) == [first + 2, second]
    handheld.play_out()
    assert handheld.shows("Ab wins!") or handheld.shows("C wins!")


def test_a_rival_is_of_the_level_asked_for_and_stays_through_a_power_cut(handheld):
    for level in ("Novice", "Adept", "Master"):
        handheld.start("duel", {"Player 2": level})
        name = rival_of(handheld)
        assert CAST[name] == (faces_at_table(handheld)[1], level)
        handheld.restart()
        handheld.open("Continue")
        assert rival_of(handheld) == name
        handheld.restart()


def test_a_character_remarks_on_coups_and_on_the_result(handheld):
    handheld.start("duel", {"Player 2": "Master", "Match": "One game"})
    lines = LINES[CAST[rival_of(handheld)][0]]
    heard = set()

    def listen():
        heard.update(occasion for occasion, line in enumerate(lines) if handheld.shows(line))

    handheld.on_refresh = listen
    for _ in range(MOST_MATCHES):
        play_unaided(handheld)
        said = lines[LOST if handheld.shows("You win!") else WON].split("¶")
        assert any(map(handheld.shows, said))
        if {COUP, SETBACK} <= heard:
            break
        handheld.press("A")
        handheld.press_until("A", "Select Hint")
    assert {COUP, SETBACK} <= heard


def test_a_match_saved_by_release_1_gets_a_cast(boot, tmp_path):
    record = (Path(__file__).parents[1] / "data/saves/1.0.sav").read_bytes()
    (tmp_path / SAVE_FILE).write_bytes((bytes(slot_start(0)) + record).ljust(RING_SIZE, b"\0"))
    handheld = boot(tmp_path)
    names = set()
    for _ in range(2):
        handheld.restart()
        handheld.open("Duel")
        handheld.choose("Continue the match")
        assert handheld.shows("3/11")
        names.add(rival_of(handheld))
    (name,) = names
    assert CAST[name] == (faces_at_table(handheld)[1], "Novice")
    handheld.play_out()
    assert handheld.shows("Rematch")  # it was one game, and still is
