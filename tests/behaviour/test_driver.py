"""The driver finds things by their labels, wherever the cursor starts."""

import pytest

from sim.driver.driver import LostError
from sim.driver.tour import save_file, tour


def test_it_opens_any_item_from_the_title_and_from_any_other(handheld):
    for label, words in (("Settings", "Effects"), ("Records", "Rivals"), ("Quest", "your hero")):
        handheld.open(label)
        assert handheld.shows(words) and not handheld.at_menu
        handheld.press("B")
        assert handheld.at_menu


def test_it_sets_rows_in_any_order(handheld):
    handheld.set_up("Elemental")
    for row in (("Players", "5"), ("Player 4", "Adept"), ("Player 2", "Master"), ("Players", "4")):
        handheld.set(*row)
    assert handheld.shows("4 Player 1 Person Player 2 Master Player 3 Novice Player 4 Adept")


def test_it_continues_a_match_after_the_power_switch(handheld):
    handheld.start("Wars")
    handheld.play_move()
    texts = sorted(handheld.texts)
    handheld.restart()
    handheld.open("Continue")
    assert sorted(handheld.texts) == texts


def test_it_says_what_it_could_not_find(handheld):
    with pytest.raises(LostError, match="Chess in the menu"):
        handheld.open("Chess")
    handheld.open("Settings")
    with pytest.raises(LostError, match="'Deafening' for Effects"):
        handheld.set("Effects", "Deafening")


def test_parts_of_the_tour_can_be_repeated(handheld):
    handheld.power_off()
    handheld.storage.save_file = save_file()
    handheld.power_on()
    tour(handheld, ["console", "quest", "masters", "quest", "masters"])
    assert handheld.at_menu
