"""Quests that release 1.0.0 saved at awkward moments go on from there."""

from pathlib import Path

import pytest

from games.quest.campaign import load, unpack
from games.quest.world import Rival
from pocket.saves.record import Record, slot_start
from sim.storage.ring import RING_SIZE, SAVE_FILE
from tests.games.quest.journey import earned, saves_of

SAVES = Path(__file__).parents[2] / "data" / "saves"

# What Continue shows, words further on, and by then the rivals beaten and the cards owned.
EXPECTED = {
    "1.0-quest-duel": ("Select Hint", "Ⓐ Challenge", 2, 6),
    "1.0-quest-finished": ("Achievement!", "Ⓐ Duel", 48, 43),
    "1.0-quest-held": ("2 of 3 beaten", "Holds 1 of your cards", 2, 6),
    "1.0-quest-last-prize": ("Choose 1 of their cards", "Ⓐ Play on", 48, 43),
    "1.0-quest-prize": ("Choose 1 of their cards", "Dot · Novice", 1, 6),
    "1.0-quest-scene": ("well played", "Dot · Novice", 1, 6),
}


def holding(folder, path):
    ring = bytes(slot_start(0)) + path.read_bytes()
    (folder / SAVE_FILE).write_bytes(ring.ljust(RING_SIZE, b"\0"))
    return folder


def released(score="ff", rival="05", tail=(6, 63, 6, 47)):
    owned = bytearray(80)
    owned[0], owned[16], owned[79] = 1, 99, 2
    head = bytes.fromhex(f"01 02 07 07 03 {rival} {score} 05 09 03 00 4f4f101000 2c01")
    saves = Record()
    saves.put("quest", head + owned + bytes(tail))
    return saves


def test_the_released_layout_opens_whole():
    saves = released()
    quest = load(saves)
    assert (quest.decks, quest.spells, quest.duels) == ([[79, 79, 16, 16, 0]] * 3, [3, 0], 300)
    assert [quest.owned[card] for card in quest.collection()] == [1, 99, 2]
    assert (quest.hero, quest.beaten, quest.told, quest.visited, quest.rival) == (2, 7, 7, 3, 5)
    assert (quest.known, quest.held_by(Rival(6))) == (9, [47, 63])
    assert not saves.get("quest.end") and saves.get("quest") == quest.pack()


def test_a_prize_that_was_owing_comes_from_the_rivals_deck_of_that_day():
    saves = released(score="06")
    assert load(saves) and list(saves.get("quest.end")) == [6, 1, 5, 52, 66, 2, 1, 65]


@pytest.mark.parametrize(
    "fault",
    [{"score": "0a"}, {"rival": "63"}, {"tail": (48, 0)}, {"tail": (6,)}, {"tail": (6, 1) * 6}],
)
def test_an_impossible_one_is_left_as_it_is(fault):
    saves = released(**fault)
    before = saves.get("quest")
    assert load(saves) is None and saves.get("quest") == before


def test_a_duel_in_progress_keeps_its_terms_though_the_boss_now_has_a_twist(boot, tmp_path):
    handheld = boot(holding(tmp_path, SAVES / "1.0-quest-duel.sav"))
    deal = saves_of(handheld).get("quest.match").partition(b"\n")[2][:71]
    handheld.open("Quest")
    handheld.press("RIGHT A B B")  # by way of another hero
    handheld.press("START")
    handheld.choose("Heroes")
    handheld.press("LEFT A")
    assert handheld.match.deal == deal and handheld.match.moves


def test_records_give_a_finished_quest_the_achievements_that_it_has_earned(boot, tmp_path):
    handheld = boot(holding(tmp_path, SAVES / "1.0-quest-finished.sav"))
    handheld.open("Records")
    assert handheld.shows("Rivals 48 of 48") and handheld.shows("Heroes at the sea 1 of 3")
    assert earned(saves_of(handheld)) == {"goose", "ending"}


@pytest.mark.parametrize("path", sorted(SAVES.glob("*-quest-*.sav")), ids=lambda path: path.stem)
def test_it_resumes_and_plays_on(path, boot, tmp_path):
    first, later, beaten, cards = EXPECTED[path.stem]
    handheld = boot(holding(tmp_path, path))
    handheld.open("Continue")
    handheld.expect(first)
    if handheld.match:
        assert handheld.match.moves
        handheld.play_out()
    handheld.press_until("A", later)
    quest = unpack(handheld.probe.console.saves.get("quest"))
    assert (quest.beaten, sum(quest.owned)) == (beaten, cards)
