"""Saves made by playing earlier releases. If one of these fails, mend the code, not the save."""

import json
import shutil

import pytest

from pocket.core.match import Match, Player
from sim import catalog
from sim.backup import read_backup
from sim.cli import main
from tests.games.tables import GAMES, offered, random_deal
from tests.pocket.save_fixture import FIXTURES, TABLES, meaning
from tests.pocket.save_rig import Rig, sections

RELEASES = sorted(path.stem for path in FIXTURES.glob("*.json"))


def expected(release):
    return json.loads((FIXTURES / f"{release}.json").read_text())


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_backup_means_what_it_meant(tmp_path, release):
    backup = FIXTURES / f"{release}.sav"
    assert main(["saves", "restore", str(backup), "--data", str(tmp_path)]) == 0
    assert meaning(Rig(tmp_path).switch_on()) == expected(release)


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_drive_resumes_the_quest_and_every_game(tmp_path, boot, release):
    facts = expected(release)
    shutil.copy(FIXTURES / f"{release}-drive.sav", tmp_path / "pocket.sav")
    handheld = boot(tmp_path)
    assert meaning(handheld.probe.console.saves) == facts
    assert list(handheld.probe.console.settings)[: len(facts["settings"])] == facts["settings"]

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


def test_everything_at_its_longest_fits_one_record():
    record = read_backup(FIXTURES / f"{RELEASES[-1]}.sav")
    wanted = sections(record)
    for name in GAMES:
        options = {key: max(values) for key, values in offered(name).items()}
        if name == "dice":
            options["knockout"] = 0  # or it is over sooner
        match = Match(catalog.rules(name).Game, options, [Player(3)] * options.get("players", 2))
        match.totals = [-1000] * len(match.players)
        games = [random_deal(name, match.options, seed) for seed in range(5)]
        match.deal, moves = max(games, key=lambda game: len(game[1]))
        match.moves = bytearray(moves * (4 if name == "dice" else 1))
        wanted[f"{name}.match"] = match.pack()
    wanted["quest"] += bytes(2 * 5 * 48)  # as if every rival held five of the player's cards
    for name, data in wanted.items():
        record.put(name, data)
    assert sections(record) == wanted
