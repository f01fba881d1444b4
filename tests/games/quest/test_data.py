"""The Quest's data is sound, and a mistake in it is named by file and line."""

import shutil

import pytest

from sim import BOARD_TREE, fields
from sim.errors import UserError
from sim.games.quest.checker import Checker
from sim.games.quest.compiled import compile_lists
from sim.install.tree import lay_out
from tests.games.quest.journey import (
    from_menu,
    quest_at,
    read_on,
    resume,
    start_duel,
    switch_off_and_on,
)

FOLDER = BOARD_TREE / "assets/quest"


@pytest.fixture
def font(handheld):
    return handheld.probe.console.screen.font


def test_the_data_has_no_mistake(font):
    assert Checker(FOLDER, font).check() == []


def test_what_notepad_adds_is_no_mistake_but_another_encoding_is_named(font, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "quest")
    for path in folder.rglob("*.txt"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert Checker(folder, font).check() == []
    (folder / "cards.txt").write_text("# cards\n0 | Brasé", "cp1252")
    with pytest.raises(UserError, match="cards.txt:2: save the file as UTF-8"):
        Checker(folder, font).check()


@pytest.mark.parametrize(
    ("name", "start", "line", "cause"),
    [
        ("cards", "3 ", "3 | Inkpaw | 2B44 | plain | 1 | 3 |", "sides are"),
        ("cards", "3 ", "4 | Inkpaw | 2344 | plain | 1 | 3 |", "number 3 is next"),
        ("cards", "3 ", "3 | Inkpaw\u00a0| 2344 | plain | 1 | 3 |", "not in the font"),
        ("cards", "3 ", "3 | Dollop | 2344 | plain | 1 | 3 |", "twice"),
        ("cards", "3 ", "3| Inkpaw | 2344 | plain | 1 | 3 |", "then a space"),
        ("cards", "3 ", "3 | Inkpaw | 2344 | Wood | 1 | 3 |", "an element is"),
        ("cards", "3 ", "3 | Inkpaw | 2344 | plain | 5 | 3 |", "1 to 4 stars"),
        ("cards", "3 ", "3 | Inkpaw | 2344 | plain | 1 | 80 |", "below 80"),
        ("cards", "12 ", "12 | Starhorn | 2222 | plain | 4 | 12 |", "lower tier is stronger"),
        ("cards", "3 ", "3 | Inkpaw | 2344 | plain | 1 | 3 | Purr", "has no 'Purr'"),
        (
            "heroes",
            "1 ",
            "1 | Idris | 0 1 2 3 4 | 2 | 5 12 | Air | A reporter.",
            "element is 0 to 4",
        ),
        ("postcards", "any ", "any | " + "Dear " * 50, "does not fit"),
        ("rivals", "0 ", "0 | Idris | Novice | 0 1 2 3 4 |", "a hero's name"),
        ("regions", "3 ", "3 | Millrace | combo | W | 1 | one | | 50 50 | 8 | 4", "Combo needs"),
        ("story/1", "again The Goose", "arrive | | Hello again.", "must lie together"),
        ("story/1", "won The Goose | Idris", "won The Goose Crake | Idris | Oh.", "no hero would"),
        ("lessons/same", "options", "options | smae=1", "no option 'smae'"),
        ("lessons/same", "say", "say | middle | Hello.", "top or bottom"),
        ("lessons/same", "ask", "ask | | There.", "invalid literal"),
        ("heroes", "1 ", "1 | Idris | 1 2 3 4 | 2 | 3 12 | Air | A reporter.", "5 number(s)"),
        ("rivals", "0 ", "0 | Pim | Expert | 0 1 2 3 4 |", "a level is"),
        ("rivals", "0 ", "0 | Pim | Novice | 0 1 2 3 80 |", "below 80"),
        ("rivals", "0 ", "0 | Pim | Novice | 0 1 2 3 4", "4 fields, not 5"),
        ("regions", "3 ", "3 | Millrace | Plus | W | 1 | one | | 50 50 | 8 | 4", "the rules are"),
        ("regions", "3 ", "3 | Millrace | | W | 1 | two | | 50 50 | 8 | 4", "the stakes are"),
        (
            "regions",
            "3 ",
            "3 | Millrace | | W | 1 | one | eels | 50 50 | 8 | 4",
            "no lessons/eels.txt",
        ),
        ("regions", "3 ", "3 | Millrace | | W | 1 | one | | 50 50 | 4 | 4", "at least 5 stars"),
        ("twists", "2 ", "2 | Gate | | | frist=1 | First.", "a change is"),
        ("twists", "2 ", "2 | Gate | | FF | | Hot.", "nine tiles"),
        ("twists", "2 ", "2 | Gate | wall | | | High.", "Wall needs Same"),
        ("lore", "3 ", "3 | " + "Miaow " * 20, "does not fit"),
        ("lessons/same", "say", "say | bottom | Look. | 32 72 32 36", "covers what it points"),
        ("story/1", "arrive", "arrive | Hester | Hello.", "Hester is not here"),
        ("story/1", "arrive", "arive | | Hello.", "no scene"),
        ("story/1", "arrive", "arrive | | Caf\xe9.", "not in the font"),
        ("story/1", "arrive", "arrive | | " + "Honk " * 50, "does not fit"),
        ("lessons/same", "ask", "ask | 0 | There.", "illegal move"),
        ("lessons/same", "ask", "move | 19", "other player's turn"),
    ],
)
def test_a_mistake_is_named(tmp_path, font, name, start, line, cause):
    folder = shutil.copytree(FOLDER, tmp_path / "quest", ignore=shutil.ignore_patterns("*.spr"))
    path = folder / f"{name}.txt"
    lines = path.read_text("utf-8").splitlines()
    index = next(index for index, old in enumerate(lines) if old.startswith(start))
    lines[index] = line
    path.write_text("\n".join(lines), "utf-8")
    mistakes = Checker(folder, font).check()
    assert any(m.startswith(f"{name}.txt:{index + 1}: ") and cause in m for m in mistakes), mistakes


def test_a_card_that_no_rival_holds_is_named(tmp_path, font):
    folder = shutil.copytree(FOLDER, tmp_path / "quest", ignore=shutil.ignore_patterns("*.spr"))
    rivals = folder / "rivals.txt"
    rivals.write_text(rivals.read_text("utf-8").replace(" 79 ", " 78 "), "utf-8")
    assert Checker(folder, font).check() == ["cards.txt:89: no rival holds Worldtusk"]


def test_a_changed_card_needs_compiling(tmp_path, font):
    folder = shutil.copytree(FOLDER, tmp_path / "quest", ignore=shutil.ignore_patterns("*.spr"))
    cards = folder / "cards.txt"
    cards.write_text(cards.read_text("utf-8").replace("| 2423", "| 4223"), "utf-8")
    (mistake,) = Checker(folder, font).check()
    assert "run `pocket art quest`" in mistake


def test_an_81st_card_is_won_shown_played_and_saved(boot, tmp_path, font):
    """It shares a picture, and joins a Quest that was saved with 80."""
    tree = tmp_path / "tree"
    lay_out(tree)
    folder = tree / "assets/quest"
    for name, old, new in (
        ("cards", "| 79 | Stout\n", "| 79 | Stout\n80 | Mote | 4444 | fire | 1 | 16 |\n"),
        ("lore", "\n0 | ", "\n80 | A speck with ambitions.\n0 | "),
        ("rivals", "1 66 50 49 65", "1 80 50 49 65"),
    ):
        path = folder / f"{name}.txt"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    lists = (
        list(map(fields.split, fields.lines(folder / f"{name}.txt").values()))
        for name in ("cards", "rivals", "regions")
    )
    for name, data in compile_lists(*lists).items():
        (folder / name).write_bytes(data)
    assert Checker(folder, font).check() == []

    quest = quest_at(cards=[15] * 5)
    quest.owned[:], quest.decks = (
        bytes(5 if card == 15 else 0 for card in range(80)),
        [[15] * 5] * 3,
    )
    handheld = boot(tree=tree)
    resume(handheld, quest)
    start_duel(handheld)
    handheld.play_out()
    read_on(handheld, "pick")
    assert handheld.shows("Mote ★ · 16")
    assert "2 of 81 cards" in read_on(handheld, "region")
    switch_off_and_on(handheld)
    from_menu(handheld, "Collection")
    handheld.press("LEFT")
    assert handheld.shows("Fire 3/3 · 2 of 81") and handheld.shows("Owned: 1")
    handheld.press("A")
    assert handheld.shows("Fire, total 16") and handheld.shows("Pim, Wellhead")
    handheld.press("B B")
    start_duel(handheld)
    assert bytes((4, 4, 4, 4, 1, 16)) in handheld.match.game.dealt[5:]  # the hero is second
