"""Quests that releases 1.0.0 and 1.1.0 saved at awkward moments go on from there."""

import json
from pathlib import Path

import pytest

from games.masters.rules import Game
from games.quest.campaign import load, unpack
from games.quest.upgrade import upgrade
from games.quest.world import Rival
from pocket.core.assets import entry
from pocket.saves.record import Record, slot_start
from sim.micro.flashed import Firmware
from sim.micro.machine import Machine
from sim.storage.ring import RING_SIZE, SAVE_FILE
from tests.games.quest.journey import earned, quest_at, read_on, saved, saves_of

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
    saves.before = saves.get("quest")
    upgrade(saves)
    return saves


def test_the_released_layout_opens_whole():
    saves = released()
    quest = load(saves)
    assert (quest.decks, quest.spells, quest.duels) == ([[79, 79, 16, 16, 0]] * 3, [3, 0], 300)
    assert [quest.owned[card] for card in sorted(quest.collection())] == [1, 99, 2]
    assert (quest.hero, quest.beaten, quest.told, quest.visited, quest.rival) == (2, 7, 7, 3, 5)
    assert quest.held_by(Rival(6)) == [47, 63]
    assert not saves.get("quest.end") and saves.get("quest") == quest.pack()


def test_a_prize_that_was_owing_comes_from_the_rivals_deck_of_that_day():
    saves = released(score="06")
    assert (list(saves.get("quest.end")), load(saves).prizes) == ([6, 1, 5], [52, 66, 2, 1, 65])


@pytest.mark.parametrize(
    "fault",
    [{"score": "0a"}, {"rival": "63"}, {"tail": (48, 0)}, {"tail": (6,)}, {"tail": (6, 1) * 6}],
)
def test_an_impossible_one_is_left_as_it_is(fault):
    saves = released(**fault)
    assert load(saves) is None and saves.get("quest") == saves.before


def test_a_duel_in_progress_keeps_its_terms_though_the_boss_now_has_a_twist(boot, tmp_path):
    handheld = boot(holding(tmp_path, SAVES / "1.0-quest-duel.sav"))
    handheld.open("Quest")
    handheld.press("RIGHT A B B")  # by way of another hero
    handheld.press("START")
    handheld.choose("Heroes")
    handheld.press("LEFT A")
    assert handheld.match.deal in (SAVES / "1.0-quest-duel.sav").read_bytes()
    assert handheld.match.moves


def test_records_give_a_finished_quest_the_achievements_that_it_has_earned(boot, tmp_path):
    handheld = boot(holding(tmp_path, SAVES / "1.0-quest-finished.sav"))
    handheld.open("Records")
    assert handheld.shows("Rivals 48 of 48") and handheld.shows("Heroes at the sea 1 of 3")
    assert earned(saves_of(handheld)) == {"goose", "ending"}


@pytest.mark.parametrize("path", sorted(SAVES.glob("1.0-quest-*.sav")), ids=lambda path: path.stem)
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


def states():
    """Each hero of each sample of 1.1.0, with what that release read of them."""
    for name in ("heroes", "climb", "climb-reward", "prize", "fullest"):
        path = SAVES / "1.1-states" / f"{name}.sav"
        for hero in json.loads(path.with_suffix(".json").read_text())["heroes"].values():
            yield pytest.param(path, hero, id=f"{name} {hero['hero']}")


@pytest.mark.parametrize(("path", "then"), list(states()))
def test_each_hero_of_1_1_0_opens_whole(boot, tmp_path, path, then):
    handheld = boot(holding(tmp_path, path))
    handheld.open("Quest")
    if handheld.shows("Choose your hero"):
        handheld.press_until("RIGHT", entry("quest/heroes", then["hero"])[0])
        handheld.press("A")
    quest, saves = saved(handheld), saves_of(handheld)
    if then["mode"] == 2:  # on the Stairs, whose own tests follow the climb and its duel
        then = then | {"mode": 0, "duel": None}
    for field in ("hero", "beaten", "told", "visited", "rival", "mode", "slot", "duels", "shells"):
        assert getattr(quest, field) == then[field]
    assert [list(quest.owned), list(quest.crowns)] == [then["owned"], then["crowns"]]
    assert quest.decks == then["decks"]
    assert [[rival, card] for rival in quest.held for card in quest.held[rival]] == then["held"]
    assert sum(1 << spell for spell in quest.spells) == then["known"]
    assert (quest.spells * 2)[:2] == then["spells"] and not saves.get("aside")
    if outcome := then.get("outcome"):
        assert [*saves.get("quest.end"), *quest.prizes] == outcome
        read_on(handheld, "region")
        assert sum(saved(handheld).owned) == sum(then["owned"]) + 1
    if duel := then.get("duel"):
        match = handheld.match
        assert match.deal.hex() == duel["deal"]
        assert match.options == Game.defaults | duel["options"]
        assert match.moves.hex().startswith(duel["moves"])
        assert [match.first, match.seed, match.hints] == [
            duel[k] for k in ("first", "seed", "hints")
        ]
        assert [player.level for player in match.players] == duel["levels"]
        assert [player.portrait for player in match.players] == duel["portraits"]
        assert bool(match.players[1].quirks) == duel["mild"]
        assert match.terms.hints == duel["hints allowed"]
        assert entry("masters/stakes", match.terms.stake) == [duel["stake"]]
        assert quest.prizes == list(match.deal[5:60:6])[5 - 5 * match.first :][:5]


def test_a_strongest_deck_that_was_cut_down_for_a_boss_comes_back():
    quest, saves = quest_at(11), Record()  # whose deck is the strongest of 6 stars
    decks = bytes(card for deck in quest.decks for card in deck)
    head = bytes((2, 0, 11, 11, 4, 11, 0, 0, 1, 0, 0))
    saves.put("quest", head + decks + bytes(4) + quest.owned + bytes(24))
    upgrade(saves)
    after = load(saves)
    assert (after.deck, after.decks[0]) == (quest.deck, quest.best_deck(quest.limit()))


@pytest.mark.parametrize(
    ("name", "words"),
    [("1.1-states/fullest", "A duel is waiting"), ("1.0-quest-last-prize", "of their cards")],
)
def test_the_upgrade_runs_on_micropython_inside_the_budget(micropython, tmp_path, name, words):
    ring = holding(tmp_path, SAVES / f"{name}.sav") / SAVE_FILE
    with Machine(Firmware.flashed({SAVE_FILE: ring.read_bytes()})) as machine:
        machine.open("Quest")
        assert machine.shows(words)
