"""The climbs that release 1.1.0 saved go on."""

import struct

import pytest

from games.stairs import route
from games.stairs.progress import Progress
from games.stairs.run import CARD
from pocket.saves.record import Record
from pocket.saves.upgrade import old_sections
from sim.games.stairs import tour
from sim.micro.flashed import Firmware
from sim.micro.machine import Machine
from sim.storage.ring import SAVE_FILE
from tests.games.stairs.climbs import earned, saved, saves_of
from tests.pocket.save_rig import by_the_book, ring_with
from tests.pocket.test_saves_released import state


def booted(boot, tmp_path, name, **changes):
    data, facts = state(name)
    record = Record()
    record.data[: len(data)], record.size = data, facts["bytes"]
    sections = dict(old_sections(record))
    sections |= {key.replace("_", "."): value for key, value in changes.items()}
    data = by_the_book({key: value for key, value in sections.items() if value}, version=2)
    (tmp_path / "pocket.sav").write_bytes(ring_with(data))
    return boot(tmp_path), next(iter(facts["heroes"].values()))


def old_climb(best, floors, candles, cards):
    head = struct.pack("<HHHHBB2s", 41, best, floors, 1, candles, 0, b"\2\5")
    return head + bytes(part for card in cards for part in (card, 1))


def test_a_reward_that_was_waiting_is_still_owed(boot, tmp_path):
    handheld, then = booted(boot, tmp_path, "climb-reward")
    assert handheld.shows("Continue Stairs")
    handheld.open("Continue")
    run, climb = saved(handheld), then["climb"]
    assert [card[:2] for card in run.deck] == climb["deck"] and run.owed[0] == CARD
    assert (run.floor, run.seed, run.climber) == (climb["beaten"], climb["seed"], then["hero"])
    assert Progress(saves_of(handheld)).best == climb["best"]
    tour.read_on(handheld, tour.WAY)
    assert handheld.shows("Floor 4") and len(saved(handheld).charms) == 2


def test_a_duel_goes_on_from_its_last_move_and_then_the_climb(boot, tmp_path):
    handheld, then = booted(boot, tmp_path, "climb")
    for _ in range(2):
        handheld.open("Continue")
        match, duel = handheld.match, then["duel"]
        assert (match.deal.hex(), match.moves.hex()) == (duel["deal"], duel["moves"])
        assert (match.seed, match.first, match.terms.hints) == (duel["seed"], duel["first"], 0)
        assert [player.name for player in match.players] == duel["names"]
        assert match.options | duel["options"] == match.options
        handheld.restart()
    handheld.open("Continue")
    handheld.play_out()
    tour.read_on(handheld, tour.WAY)
    run = saved(handheld)
    assert run.floor == 10 and [card[:2] for card in run.deck[:5]] == then["climb"]["deck"]
    assert not saves_of(handheld).names(b"match")


@pytest.mark.parametrize(("cells", "candles"), [(6, 3), (2, 2)])
def test_a_duel_that_was_over_is_settled(boot, tmp_path, cells, candles):
    end = bytes((cells, 0, 0, 1, 2, 3, 4, 5))
    handheld, _ = booted(boot, tmp_path, "climb", quest_match=b"", quest_end=end)
    handheld.open("Continue")
    run = saved(handheld)
    assert (run.floor, run.candles, run.stop) == (10, candles, route.NOWHERE)
    assert (CARD in run.owed) == (cells == 6)


def test_the_achievement_moves_and_none_is_lost(boot, tmp_path):
    handheld, _ = booted(boot, tmp_path, "climb", quest_feats=struct.pack("<HH", 0x805, 0x805))
    saves = saves_of(handheld)
    assert earned(saves) == {"stairs"} and saves.get("stairs.feats") == struct.pack("<HH", 1, 1)
    assert saves.get("quest.feats") == struct.pack("<HH", 5, 5)


def test_each_other_heros_climb_is_offered_in_turn_and_the_best_of_all_is_kept(boot, tmp_path):
    handheld, _ = booted(
        boot, tmp_path, "climb-reward",
        quest_0_run=old_climb(12, 0, 3, [15, 26]), quest_2_run=old_climb(30, 24, 1, range(70, 75)),
    )  # fmt: skip
    handheld.open("Records")
    handheld.press_until("RIGHT", "◀ Stairs ▶")
    assert handheld.shows("Most floors 30")
    handheld.press("B")
    handheld.open("Stairs")
    for item, floor, cards in (("Crake, floor 25", 24, [70, 71]), ("Tamsin, floor 1", 0, [15, 26])):
        handheld.press_until("A", "Ⓐ Take")
        handheld.press("START")
        handheld.choose("Give up")
        handheld.choose("Yes")
        tour.read_on(handheld, tour.OVER)
        handheld.press("B")
        handheld.open("Stairs")
        handheld.choose(item)
        run = saved(handheld)
        assert (run.floor, run.spells, len(run.deck)) == (floor, 0b100100, 5)
        assert run.deck[:2] == [[card, 1, 0] for card in cards]
    assert Progress(saves_of(handheld)).best == 30


def test_a_climb_that_had_ended_leaves_only_its_best(boot, tmp_path):
    handheld, _ = booted(boot, tmp_path, "climb-reward", quest_1_run=old_climb(8, 5, 0, range(5)))
    handheld.open("Stairs")
    assert handheld.shows(tour.FRONT) and Progress(saves_of(handheld)).best == 8


@pytest.mark.parametrize(
    ("name", "words"), [("climb", "Hester"), ("climb-reward", "Choose a card")]
)
def test_the_upgrade_runs_on_micropython_inside_the_budget(micropython, name, words):
    with Machine(Firmware.flashed({SAVE_FILE: bytes(ring_with(state(name)[0]))})) as machine:
        machine.open("Continue")
        assert machine.shows(words)
