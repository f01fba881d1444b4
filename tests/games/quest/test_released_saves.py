"""Quests that release 1.0.0 saved at awkward moments go on from there."""

from pathlib import Path

import pytest

from games.quest.campaign import unpack
from pocket.saves.record import slot_start
from sim.storage.ring import RING_SIZE, SAVE_FILE

SAVES = Path(__file__).parents[2] / "data" / "saves"

# What Continue shows, words further on, and by then the rivals beaten and the cards owned.
EXPECTED = {
    "1.0-quest-duel": ("Select Hint", "Select Table", 2, 6),
    "1.0-quest-finished": ("3 of 3 beaten", "Ⓐ Duel", 48, 43),
    "1.0-quest-held": ("2 of 3 beaten", "Holds 1 of your cards", 2, 6),
    "1.0-quest-last-prize": ("Choose 1 of their cards", "Ⓐ Play on", 48, 43),
    "1.0-quest-prize": ("Choose 1 of their cards", "Dot · Novice", 1, 6),
    "1.0-quest-scene": ("well played", "Dot · Novice", 1, 6),
}


@pytest.mark.parametrize("path", sorted(SAVES.glob("*-quest-*.sav")), ids=lambda path: path.stem)
def test_it_resumes_and_plays_on(path, boot, tmp_path):
    first, later, beaten, cards = EXPECTED[path.stem]
    ring = bytes(slot_start(0)) + path.read_bytes()
    (tmp_path / SAVE_FILE).write_bytes(ring.ljust(RING_SIZE, b"\0"))
    handheld = boot(tmp_path)
    handheld.open("Continue")
    handheld.expect(first)
    if handheld.match:
        assert handheld.match.moves
        handheld.play_out()
    handheld.press_until("A", later)
    quest = unpack(handheld.probe.console.saves.get("quest"))
    assert (quest.beaten, sum(quest.owned)) == (beaten, cards)
