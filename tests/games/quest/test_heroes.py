"""A save for each hero, the room that they take, and what a damaged asset does to them."""

import pytest

from games.masters.rules import Game
from games.quest import dealing
from games.quest.campaign import begin, load, swap
from games.quest.world import RIVALS, Rival
from pocket.core.match import Match, Player, Terms
from pocket.core.rng import Random
from pocket.saves.record import Record
from sim.install.tree import lay_out
from tests.games.quest.journey import (
    CARDS,
    at,
    from_menu,
    plant,
    quest_at,
    saved,
    saves_of,
    start_duel,
    store,
    switch_off_and_on,
)


class Saves(Record):
    def commit(self, milestone=False):
        pass


def test_trying_another_hero_erases_nothing_not_even_a_duel(handheld):
    plant(handheld, 33, held={5: b"\1"})
    start_duel(handheld)
    handheld.play_move()
    match, quest = handheld.match, saved(handheld).pack()
    before = match.deal, bytes(match.moves), match.seed, match.hints, dict(match.options)
    handheld.pause("Save and leave")
    handheld.open("Quest")
    assert handheld.shows("Tumble Fair · 33 of 48 beaten") and handheld.shows("A duel is waiting")
    handheld.press("RIGHT A B B")
    assert saved(handheld).hero == 1 and handheld.shows("Pim · Novice")
    switch_off_and_on(handheld)
    from_menu(handheld, "Heroes")
    handheld.press("LEFT A")
    match = handheld.match
    assert (match.deal, match.moves, match.seed, match.hints, match.options) == before
    assert saved(handheld).pack() == quest and saves_of(handheld).get("quest.1")


def test_a_cut_at_any_step_of_changing_hero_leaves_both_whole(handheld):
    one, other = quest_at(20).pack(), quest_at(7, hero=1).pack()
    found = set()
    for steps in range(1, 60, 3):
        plant(handheld, 20)
        store(handheld, quest_0=b"", quest_1=other)
        from_menu(handheld, "Heroes")
        handheld.press("RIGHT")
        handheld.storage.power.fail_in(steps, steps)
        handheld.press("A")
        if handheld.running:
            break
        handheld.restart()
        found.add(tuple(map(saves_of(handheld).get, ("quest", "quest.0", "quest.1"))))
    assert found == {(one, b"", other), (other, one, b"")}


def test_starting_anew_asks_first_and_touches_only_that_hero(handheld):
    other = quest_at(7, hero=1).pack()
    plant(handheld, 20)
    store(handheld, quest_1=other)
    from_menu(handheld, "Heroes")
    handheld.press("SELECT")
    assert handheld.shows("Give up Tamsin's Quest")
    handheld.press("A B")
    assert at(handheld, "map") and saved(handheld).beaten == 20
    from_menu(handheld, "Heroes")
    handheld.press("SELECT DOWN A")
    assert handheld.shows("For forty years") and saved(handheld).pack() == begin(0).pack()
    assert saves_of(handheld).get("quest.1") == other


def test_a_waiting_hero_who_cannot_be_read_is_kept_unless_started_anew(handheld):
    plant(handheld, 20)
    store(handheld, quest_2=b"nonsense")
    from_menu(handheld, "Heroes")
    handheld.press("LEFT A")
    assert handheld.shows("cannot be read")
    handheld.press("A")
    assert saves_of(handheld).get("quest.2") == b"nonsense"
    handheld.press("A DOWN A")
    assert saves_of(handheld).get("aside") == b"nonsense" and saves_of(handheld).get("quest.0")


def fill(saves):
    """Three heroes who have lost all that can be lost, each in a long duel.

    tests/pocket/test_saves_fit.py holds that to its limit.
    """
    saves.put("quest.feats", bytes(4))
    for hero in range(3):
        quest = quest_at(RIVALS, hero, range(CARDS))
        quest.decks[1], quest.stand_in = quest.best_deck(9), quest.best_deck(8)
        quest.spells, quest.duels, quest.shells = list(range(8)), 8000, 8000
        for rival in map(Rival, range(RIVALS)):
            quest.held[rival.index] = bytes(quest.at_risk(rival))
        rival = quest.opponent()  # Hester, who has the most rules
        players = [Player(0, hero), Player(rival.level, rival.portrait, rival.quirks())]
        match = Match(Game, rival.options(), players, 0, Terms(rival.hints, "cards5"))
        match.start(dealing.begin_duel(quest, rival, Random(1)))
        match.seed, match.moves = dealing.SEEDS - 1, bytearray(9 + 5)  # with five spells
        assert swap(saves, load(saves), quest, match.pack())
        assert sum(map(len, quest.held.values())) == 132


def test_a_change_of_hero_that_does_not_fit_changes_nothing():
    saves = Saves()
    quest_at(20).save(saves)
    for number in range(400):
        saves.put(f"quest.filler{number}", bytes(20))
    before = {name: saves.get(name) for name in saves.names()}
    assert not swap(saves, load(saves), begin(1), b"")
    assert {name: saves.get(name) for name in saves.names()} == before


@pytest.mark.parametrize("state", ["duel", "prize"])
@pytest.mark.parametrize(
    "name", ["cards.bin", "rivals.txt", "regions.txt", "twists.txt", "heroes.txt"]
)
def test_a_damaged_asset_costs_nothing(boot, tmp_path, name, state):
    tree = tmp_path / "tree"
    lay_out(tree)
    handheld = boot(tree=tree)
    plant(handheld, 20, score=6 if state == "prize" else None)
    if state == "duel":
        start_duel(handheld)
    names = ("quest", "quest.match", "quest.end", "aside")
    before = list(map(saves_of(handheld).get, names))
    path = tree / "assets/quest" / name
    whole = path.read_bytes()
    path.write_bytes(whole[:40])
    switch_off_and_on(handheld)
    handheld.errors.clear()
    path.write_bytes(whole)
    switch_off_and_on(handheld)
    assert list(map(saves_of(handheld).get, names)) == before
    assert handheld.match or at(handheld, "pick")
