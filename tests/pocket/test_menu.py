import shutil

from sim.install.tree import lay_out
from sim.screens.steps import go_to_row
from tests.pocket.visits import leave, set_up, start


def test_with_nothing_to_continue_the_cursor_starts_on_masters(handheld):
    handheld.press("A")
    assert handheld.shows("3×3 board")
    handheld.press("LEFT LEFT A")
    assert handheld.where == "pocket.menu.ask" and handheld.shows("No match in progress")


def test_continue_falls_back_on_another_unfinished_match(handheld):
    start(handheld, "duel")
    leave(handheld)
    start(handheld, "masters")
    handheld.play_out()
    handheld.restart()
    assert handheld.shows("Continue Duel")


def test_a_sixth_game_is_a_folder_and_a_line(boot, tmp_path):
    tree = lay_out(tmp_path / "tree")
    for folder in ("games", "assets"):
        shutil.copytree(tree / folder / "duel", tree / folder / "snap")
    with (tree / "assets/menu.txt").open("a") as menu:
        menu.write("snap | Snap | 5 | pocket.session | A sixth game\n")
    handheld = boot(tree=tree)
    start(handheld, "snap")
    handheld.play_out()
    assert handheld.match.name == "snap" and handheld.shows("Rematch")


def test_the_lesson_is_offered_once_and_stays_in_the_set_up(handheld):
    handheld.open("duel")
    assert handheld.shows("Play the lesson")
    handheld.press("B B")
    handheld.restart()
    handheld.open("duel")
    go_to_row(handheld, "lesson")
    handheld.press("A")
    assert "pocket.lesson.run" in handheld.stack
    handheld.press("B DOWN A")
    assert handheld.where == "pocket.form.ask"


def test_the_set_up_is_remembered(handheld):
    start(handheld, "masters", {"combo": 1}, levels=[0, 3])
    handheld.restart()
    start(handheld, "masters")
    assert (handheld.match.options["combo"], handheld.match.levels) == (1, [0, 3])


def test_backing_out_of_a_new_match_keeps_the_old_one(handheld):
    start(handheld, "duel")
    handheld.play_move()
    saved = handheld.match.pack()
    leave(handheld)
    set_up(handheld, "duel")
    handheld.press("B")
    handheld.open("Continue")
    assert handheld.match.pack() == saved


def test_starters_alternate_from_visit_to_visit(handheld):
    starters = []
    for _ in range(3):
        start(handheld, "masters")
        starters.append(handheld.match.first)
        handheld.play_out()
        handheld.press("B")
    assert starters == [0, 1, 0]


def test_only_one_game_is_in_memory(handheld):
    for name in ("duel", "masters"):
        start(handheld, name)
        loaded = {module.split(".")[1] for module in handheld.modules if module[:6] == "games."}
        assert loaded == {name} and "adafruit_display_text" not in handheld.modules
        leave(handheld)


def test_a_low_battery_warns_once(handheld):
    start(handheld, "duel")
    handheld.hardware.battery_volts = 3.4
    handheld.play_move()
    assert handheld.shows("battery is low")
    handheld.press("A")
    handheld.play_move()
    assert not handheld.shows("battery is low")
