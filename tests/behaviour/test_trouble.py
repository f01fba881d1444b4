from dataclasses import replace

import pytest

from games.duel.rules import Game as Duel
from pocket.core.match import Player, unpack
from pocket.core.rules import PERSON
from sim import backup
from sim.install.tree import lay_out
from sim.simulator.models import MODELS


def saves_in(data_dir):
    """What `pocket saves backup` would find there."""
    return backup.in_folder(data_dir).record


@pytest.mark.parametrize(
    ("error", "advice"),
    [(MemoryError(), "Memory ran out"), (KeyError("é\n" + "W" * 300), "bug report")],
)
def test_an_error_is_shown_and_printed_and_the_match_is_kept(handheld, error, advice):
    handheld.start("duel")
    handheld.play_move()
    saved = handheld.match.pack()

    def fail(*arguments):
        raise error

    handheld.modules["games.duel.table"].DuelTable.point = fail
    handheld.press("RIGHT")
    assert handheld.shows("Something went wrong") and handheld.shows(advice)
    assert type(error).__name__ in handheld.errors.pop()
    handheld.press("A A")
    assert handheld.shows("Select Hint") and handheld.match.pack() == saved


def test_a_missing_asset_is_named_even_if_the_error_screen_lacks_its_own(handheld):
    handheld.missing.update({"assets/duel/help.spr", "assets/ui/banner.spr"})
    handheld.open("duel")
    assert handheld.shows("A file is missing") and "duel/help.spr" in "".join(handheld.texts)
    handheld.errors.pop()
    handheld.press("A")
    assert handheld.at_menu


@pytest.mark.parametrize(
    "path", ["assets/duel/cards.spr", "assets/cast/names.txt", "games/duel/table.py"]
)
def test_an_installed_file_that_has_gone_is_to_be_installed_again(boot, tmp_path, path):
    tree = lay_out(tmp_path / "tree")
    (tree / path).unlink()
    handheld = boot(tree=tree)
    handheld.open("duel")
    handheld.press_until("A", "Something went wrong")
    assert handheld.errors.pop() and handheld.shows("install the game again")


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ("console.screen.sprite('mine/cards', 0, 0, 0)", "assets/mine/cards.spr"),
        ("console.screen.sprite('duel/cards', 250, 0, 0)", "has no frame 250"),
        ("import cards", "cards"),
        ("from pocket.draw.screen import Sprite", "Sprite"),
        ("console.screen.tetx()", "tetx"),
        ("if", "SyntaxError"),
        ("match 1:\n        case 1: pass", "SyntaxError"),
    ],
)
def test_an_authors_mistake_is_named_with_its_place(boot, tmp_path, mistake, named):
    tree = lay_out(tmp_path / "tree")
    (tree / "games/mine").mkdir()
    (tree / "games/mine/main.py").write_text(f"def run(console, resume):\n    {mistake}\n")
    handheld = boot(tree=tree)
    handheld.open("mine")
    assert handheld.errors.pop() and not handheld.shows("install")
    assert handheld.shows("games/mine/main.py, line 2") and named in "".join(handheld.texts)


def test_without_the_titles_picture_the_games_can_still_be_played(handheld):
    handheld.missing.add("assets/ui/title.spr")
    handheld.restart()
    assert handheld.shows("A file is missing") and "title.spr" in handheld.errors.pop()
    handheld.press("A")
    handheld.start("duel")
    assert handheld.shows("Select Hint")


def repacked(data, **fields):
    match = unpack(Duel, data)
    vars(match).update(fields)
    return match.pack()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: repacked(data, moves=b"\xfa"),
        lambda data: data[:20],
        lambda data: data[:-25],
        lambda data: repacked(data, players=[Player(PERSON)] * 3, totals=[0] * 3),
        lambda data: repacked(data, players=[Player(PERSON), Player(9)]),
        lambda data: b"\xff" + data,
    ],
    ids=["illegal move", "no deal", "short deal", "seats", "level", "shifted"],
)
def test_a_match_that_cannot_be_resumed_is_set_aside(boot, tmp_path, damage):
    handheld = boot(tmp_path)
    handheld.start("duel")
    handheld.pause("Save and leave")
    handheld.power_off()
    saves = saves_in(tmp_path)
    broken = damage(saves.get("duel.match"))
    saves.put("duel.match", broken)
    backup.restore(saves, tmp_path)
    handheld = boot(tmp_path)
    handheld.open("Continue")
    assert handheld.shows("set aside")
    saves = saves_in(tmp_path)
    assert (saves.get("aside"), saves.get("duel.match")) == (broken, b"")


@pytest.mark.parametrize("size", [0, 2, 100])
def test_a_short_sprite_file_is_named_and_costs_no_match(boot, tmp_path, size):
    tree = lay_out(tmp_path / "tree")
    handheld = boot(tree=tree)
    handheld.start("duel")
    handheld.play_move()
    saved = handheld.match.pack()
    path = tree / "assets/duel/cards.spr"
    whole = path.read_bytes()
    path.write_bytes(whole[:size])
    handheld.restart()
    handheld.open("Continue")
    assert "assets/duel/cards.spr is" in "".join(handheld.texts) and handheld.errors.pop()
    path.write_bytes(whole)
    handheld.restart()
    handheld.open("Continue")
    assert handheld.shows("Select Hint") and handheld.match.pack() == saved


@pytest.mark.parametrize("fault", ["empty", "bug"])
def test_broken_rules_are_not_blamed_on_the_save(boot, tmp_path, fault):
    tree = lay_out(tmp_path / "tree")
    handheld = boot(tmp_path / "data", tree=tree)
    handheld.start("duel")
    handheld.play_move()
    saved = handheld.match.pack()
    path = tree / "games/duel/rules.py"
    path.write_text("" if fault == "empty" else path.read_text() + "Game.apply = None\n")
    handheld.restart()
    handheld.open("Continue")
    assert handheld.shows("Something went wrong") and handheld.errors.pop()
    assert saves_in(tmp_path / "data").get("duel.match") == saved


def test_an_unknown_board_is_told_which_file_it_needs_and_is_left_untouched(boot):
    handheld = boot(board=replace(MODELS["pybadge"], board_id="toaster"))
    assert "lib/pocket/device/boards/toaster.py" in "".join(handheld.serial[-1].split())
    assert "boot.py" in handheld.errors.pop() and not any(handheld.storage.writes().values())


def test_without_its_font_the_game_says_so_on_the_terminal(handheld):
    handheld.missing.add("assets/font.bin")
    handheld.restart()
    assert "font.bin" in handheld.errors.pop() and "file is missing" in handheld.serial[-1]
