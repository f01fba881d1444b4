"""Saves made by playing earlier releases. If one of these fails, mend the code, not the save."""

import json
import shutil

import pytest

from sim.cli import main
from tests.pocket.save_fixture import FIXTURES, TABLES, meaning
from tests.pocket.save_rig import Rig

RELEASES = sorted(path.stem for path in FIXTURES.glob("*.json"))


def expected(release):
    return json.loads((FIXTURES / f"{release}.json").read_text())


def means(saves, facts):
    """An earlier release's facts leave out what it did not have."""
    found = meaning(saves)
    return {key: found[key] for key in facts} == facts


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_backup_means_what_it_meant(tmp_path, release):
    backup = FIXTURES / f"{release}.sav"
    assert main(["saves", "restore", str(backup), "--data", str(tmp_path)]) == 0
    assert means(Rig(tmp_path).switch_on(), expected(release))


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_drive_resumes_the_quest_and_every_game(tmp_path, boot, release):
    facts = expected(release)
    shutil.copy(FIXTURES / f"{release}-drive.sav", tmp_path / "pocket.sav")
    handheld = boot(tmp_path)
    assert means(handheld.probe.console.saves, facts)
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
