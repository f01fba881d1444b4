"""The tutorial's game gets each extra by adding its file, and no other."""

import json
import re

import pytest

from sim import BOARD_TREE
from sim.cli import main
from sim.install.tree import lay_out

MANUAL = (BOARD_TREE / "docs/developing/write-a-game.md").read_text(encoding="utf-8")
SOURCE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def drive(tmp_path):
    def make(source=SOURCE, **assets):
        tree = lay_out(tmp_path / "drive")
        files = {f"assets/embers/{name}.txt": text for name, text in assets.items()}
        for name, text in (files | {"games/embers/main.py": source}).items():
            (tree / name).parent.mkdir(exist_ok=True)
            (tree / name).write_text(text, encoding="utf-8")
        return tree

    return make


@pytest.mark.parametrize("flag", ["", ", manual=False"])
def test_an_option_needs_one_file(boot, drive, flag):
    source = SOURCE.replace("EmbersControls)\n", f"EmbersControls{flag})\n")
    handheld = boot(tree=drive(source, setup="last | Last ember | Wins=4, Loses=7 | Who wins.\n"))
    handheld.open("Embers")
    handheld.press("UP")
    assert handheld.shows("Last ember Wins")
    handheld.press("RIGHT START")
    assert handheld.match.options == {"last": 7}


def test_the_manuals_example_lines_work_together(boot, drive):
    rows = re.findall(r"^\| .*?`(?:assets/)?(\w+)\.txt`.*? \| (`.*`) \|$", MANUAL, re.MULTILINE)
    texts = {
        name: "\n".join(re.findall("`(.*?)`", lines)).replace("\\|", "|") for name, lines in rows
    }
    on_menu = texts.pop("menu")
    assert set(texts) == {"setup", "presets", "help", "lesson", "feats", "cup"}
    defaults = re.search("`(defaults = .*?)`", MANUAL)[1]
    tree = drive(SOURCE.replace("(Rules):\n", f"(Rules):\n    {defaults}\n"), **texts)
    with (tree / "assets/menu.txt").open("a", encoding="utf-8") as menu:
        menu.write(on_menu)
    handheld = boot(tree=tree)
    handheld.press("A")
    handheld.press_until("DOWN", "Embers")
    handheld.press_until("RIGHT", "Ⓐ Take the last ember")
    handheld.press("A")
    handheld.choose("Play the lesson")
    assert handheld.shows("Three fires burn.")
    handheld.play_out("Two people")
    handheld.take("The cup")
    handheld.press("A")
    assert handheld.match.options == {"misere": 0}


def test_presets_need_one_file(boot, drive):
    handheld = boot(tree=drive(presets="Two friends | | P P | No computer.\n"))
    handheld.open("Embers")
    assert handheld.shows("Two friends") and not handheld.shows("How to play")
    handheld.press("A")
    assert handheld.shows("To move: P1")


def test_rules_need_no_pictures(boot, drive):
    handheld = boot(tree=drive(help="0 | Fires | There are three.\n1 | Embers | Take some.\n"))
    handheld.open("Embers")
    handheld.take("How to play")
    assert handheld.shows("1/2 There are three.")
    handheld.press("B")
    handheld.press_until("DOWN", "The usual rules")
    handheld.press("A")
    handheld.pause("Rules")
    handheld.press("A")
    assert handheld.shows("Take some.")


def test_a_lesson_needs_one_file(boot, drive):
    steps = "deal | 000003\nsay | top | Take all three.\nask | 16 | All of them.\nsay | top | Won!"
    handheld = boot(tree=drive(lesson=steps))
    handheld.open("Embers")
    handheld.choose("Play the lesson")
    assert handheld.shows("Take all three.")
    handheld.press("A A A")
    assert handheld.shows("Won!")


def test_a_cup_needs_one_file(boot, drive):
    handheld = boot(tree=drive(cup="0 | Sparks | | You, Pim=1 | The only round.\n"))
    handheld.open("Embers")
    handheld.take("The cup")
    assert handheld.shows("Embers Cup: 0 of 1")
    handheld.press("A")
    handheld.play_out()
    assert handheld.shows("The cup")


def test_achievements_need_not_list_the_consoles_own(boot, drive):
    source = SOURCE.replace("CARTRIDGE = Cartridge", (
        "class Embers(Cartridge):\n"
        "    def feats(self, match, seat):\n"
        "        return ['lit']\n"
        "CARTRIDGE = Embers"
    ))  # fmt: skip
    handheld = boot(tree=drive(source, feats="lit | Kindled | Finish a match.\n"))
    handheld.start("Embers")
    while not handheld.at_result:
        handheld.press("A")
    handheld.press("B")
    assert handheld.shows("Achievement! Kindled")


@pytest.mark.parametrize("key", ["fires", "duel"])
def test_a_wrong_key_keeps_continue(boot, drive, key):
    source = SOURCE.replace("    secret =", f"    key = {key!r}\n    secret =")
    handheld = boot(tree=drive(source))
    handheld.start("Embers")
    handheld.play_move()
    moves = bytes(handheld.match.moves)
    handheld.restart()
    assert handheld.shows("Continue Embers")
    handheld.press("A")
    assert handheld.match.moves == moves


def test_its_deals_are_recorded(drive, tmp_path):
    words = ["--drive", str(drive()), "--data", str(tmp_path / "saves")]
    keys = "A LEFT DOWN DOWN DOWN A START A A"
    assert main(["--headless", *words, "--keys", keys, "--record", str(tmp_path / "r.json")]) == 0
    record = json.loads((tmp_path / "r.json").read_text())
    assert record["game"] == "embers" and len(record["deal"]) == 3
    assert record["moves"][0] == record["deal"][0] - 1
