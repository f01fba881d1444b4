"""Saves made by playing earlier releases. If one of these fails, mend the code, not the save."""

import contextlib
import json
import shutil

import pytest

from games.dice.hero import Foe, Hero
from games.puzzles.progress import Progress
from pocket.core.codec import Reader
from pocket.core.match import NO_CUP, NO_PORTRAIT, UNLIMITED
from pocket.saves.record import DROPPED
from sim import BOARD_TREE
from sim.backup import up_to_date
from sim.cli import main
from tests.pocket.save_fixture import FIXTURES, TABLES, meaning, position, saved_match
from tests.pocket.save_rig import Rig, by_the_book, ring_with, sections

RELEASES = sorted(path.stem for path in FIXTURES.glob("*.json"))
STATES = FIXTURES / "1.1-states"


def expected(release):
    return json.loads((FIXTURES / f"{release}.json").read_text())


def means(saves, facts):
    """An earlier release's facts leave out what it did not have."""
    with contextlib.chdir(BOARD_TREE):
        found = meaning(up_to_date(saves))
    assert {key: found[key] for key in facts} == facts | {"settings": settings_today(facts)}


def settings_today(facts):
    """1.0.0 had no choice of table, and until 1.2.0 the one volume was the music's too."""
    saved = facts["settings"]
    return saved + [0, saved[0]][len(saved) - 4 :]


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_backup_means_what_it_meant(tmp_path, release):
    backup = FIXTURES / f"{release}.sav"
    assert main(["saves", "restore", str(backup), "--data", str(tmp_path)]) == 0
    means(Rig(tmp_path).switch_on(), expected(release))


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_drive_resumes_the_quest_and_every_game(tmp_path, boot, release):
    facts = expected(release)
    shutil.copy(FIXTURES / f"{release}-drive.sav", tmp_path / "pocket.sav")
    handheld = boot(tmp_path)
    means(handheld.probe.console.saves, facts)
    assert list(handheld.probe.console.settings) == settings_today(facts)

    def resumes(name):
        assert len(handheld.match.moves) == facts["matches"][name]["moves"]
        assert sorted(handheld.match.game.legal()) == facts["matches"][name]["legal"]

    handheld.press("A")
    resumes("quest")
    handheld.restart()
    for name in TABLES:
        handheld.open(name)
        handheld.press("A")
        resumes(name)
        handheld.pause("Save and leave")


def opened(record):
    rig = Rig()
    rig.storage.save_file = ring_with(record)
    return rig.switch_on()


def state(name):
    """A save of 1.1.0, and what that release read from it."""
    path = STATES / f"{name}.sav"
    return path.read_bytes(), json.loads(path.with_suffix(".json").read_text())


def section_today(section, then):
    in_cup = then["round"] != NO_CUP and section != "dice.hero.match"
    return section.replace(".match", ".cup.match") if in_cup else section


@pytest.mark.parametrize("name", sorted(path.stem for path in STATES.glob("*.sav")))
def test_every_match_and_set_up_of_1_1_0_opens_whole(monkeypatch, name):
    monkeypatch.chdir(BOARD_TREE)
    record, facts = state(name)
    saves = opened(record)
    carried = set(saves.names()) - {"stairs.feats"}  # which is cut from the Quest's
    assert len(carried) == len(facts["sections"]) and not saves.notice
    for old, then in facts["matches"].items():
        section = section_today(old, then)
        match, now = saved_match(saves, section), position(saves, section)
        assert now == {key: then[key] for key in now} | {"moves": len(then["moves"]) // 2}
        for field in ("first", "deals", "seed", "hints", "undos"):
            assert getattr(match, field) == then[field]
        assert (match.deal.hex(), match.moves.hex()) == (then["deal"], then["moves"])
        assert match.options | then["options"] == match.options
        cast = zip(then["levels"], then["portraits"])
        faces = [portrait if level else NO_PORTRAIT for level, portrait in cast]
        assert [player.portrait for player in match.players] == faces
        terms = [match.terms.hints, match.terms.stake, match.terms.round]
        if section == "dice.hero.match":
            assert (terms, match.options["floor"]) == ([3, "flee", NO_CUP], then["round"] + 1)
            assert match.players[1].quirks.get("spell", 0) == Foe(then["round"] + 1).spell
        else:
            assert terms == [UNLIMITED if section == old else 3, "", then["round"]]
    for game, values in facts["set-ups"].items():
        assert Reader(saves.get(f"{game}.setup")).options() == values
    if "tower" in facts:
        assert vars(Hero(saves.get("dice.hero"))) == facts["tower"]
    assert list(Progress(saves).count()) == facts.get("puzzles", [0, 0])


@pytest.mark.parametrize(
    "name", ["cup", "tower", "second-leg", "between-legs", "setups", "fullest"]
)
def test_continue_opens_the_match_that_1_1_0_was_playing(boot, tmp_path, name):
    record, facts = state(name)
    (tmp_path / "pocket.sav").write_bytes(ring_with(record))
    matches = facts["matches"]
    then = matches.get(facts["last"] + ".match") or matches["dice.hero.match"]
    handheld = boot(tmp_path)
    handheld.open("Continue")
    assert (handheld.match.deal.hex(), handheld.match.moves.hex()) == (then["deal"], then["moves"])
    handheld.play_out()


def test_continue_opens_the_puzzle_that_1_1_0_had_on_the_table(boot, tmp_path):
    record, facts = state("puzzle")
    (tmp_path / "pocket.sav").write_bytes(ring_with(record))
    handheld = boot(tmp_path)
    handheld.open("Continue")
    assert handheld.shows(facts["Continue shows"][-1])


def test_the_match_of_an_owners_game_is_converted_too_and_the_rest_carried_along():
    match = b'["embers",{"heat":-2},[0,2],1,[0,0],0,77,3,[51,9],0,0,-1]\n\3\4\5\2'
    strange = {"embers.best": b"9", "chess.match": b"e4", "chess.setup": b"[1]", "x.y.z": b"\0"}
    saves = opened(by_the_book({"embers.match": match} | strange, version=2))
    head = [1, 0, 77 | 128, 0, 0, 0, 127, 127, 0, 1, 4, *b"heat", 126, 2, 0, 127, 0, 0, 2, 9, 0, 0]
    assert sections(saves) == strange | {"embers.match": bytes([*head, 3, 3, 4, 5, 2])}


def test_if_an_owners_game_had_filled_the_record_only_its_own_sections_are_lost():
    crowd = {f"s{number}": b"1" for number in range(385)}
    saves = opened(by_the_book(crowd | {"quest": b"q" * 1000}, version=2))
    assert (saves.get("quest"), saves.notice) == (b"q" * 1000, DROPPED)


def test_the_code_that_converts_is_loaded_only_for_an_older_save(boot, tmp_path):
    (tmp_path / "pocket.sav").write_bytes(ring_with(state("cup")[0]))
    handheld, loaded = boot(tmp_path), []
    handheld.on_load = loaded.append
    handheld.restart()
    assert "pocket.saves.recover" in loaded and "pocket.saves.upgrade" not in loaded
