from pocket.saves.record import Record
from sim import backup
from sim.install.tree import lay_out


def test_with_nothing_to_continue_the_cursor_starts_on_the_quest(handheld):
    handheld.press("A")
    assert handheld.shows("The story")
    assert not handheld.shows("Continue")


def test_start_confirms_what_is_highlighted(handheld):
    handheld.press("START RIGHT RIGHT START")
    assert handheld.selected == "Play the lesson"
    handheld.press("START")
    assert handheld.shows("Leave the lesson")


def test_continue_falls_back_on_another_unfinished_match(handheld):
    handheld.start("duel")
    handheld.pause("Save and leave")
    handheld.start("masters", {"Legs": "One"})
    handheld.play_out()
    handheld.restart()
    assert handheld.shows("Continue Duel")


def test_the_lesson_is_offered_once_and_stays_in_the_set_up(handheld):
    handheld.open("duel")
    assert handheld.shows("Play the lesson")
    handheld.press("B B")
    handheld.restart()
    handheld.open("duel")
    handheld.take("How to play")
    handheld.choose("Play the lesson")
    assert handheld.shows("Leave the lesson")
    handheld.press("B DOWN A")
    assert handheld.shows("Custom match")


def test_the_set_up_is_remembered(handheld):
    handheld.start("masters", {"Combo": "On", "Player 2": "Master"})
    handheld.restart()
    handheld.start("masters")
    assert (handheld.match.options["combo"], handheld.match.players[1].level) == (1, 3)


def test_backing_out_of_a_new_match_keeps_the_old_one(handheld):
    handheld.start("duel")
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.pause("Save and leave")
    handheld.set_up("duel")
    handheld.press("B B")
    handheld.open("Continue")
    assert handheld.match.pack() == saved


def test_starters_alternate_from_visit_to_visit(handheld):
    starters = []
    for _ in range(3):
        handheld.start("masters", {"Legs": "One"})
        starters.append(handheld.match.first)
        handheld.play_out()
        handheld.leave_result()
    assert starters == [0, 1, 0]


def test_only_one_game_is_in_memory(handheld):
    for name in ("duel", "masters"):
        handheld.start(name)
        loaded = {module.split(".")[1] for module in handheld.modules if module[:6] == "games."}
        assert loaded == {name} and "adafruit_display_text" not in handheld.modules
        handheld.pause("Save and leave")


def test_a_low_battery_warns_once(handheld):
    handheld.start("duel")
    handheld.hardware.battery_volts = 3.4
    handheld.play_move()
    assert handheld.shows("battery is low")
    handheld.press("A")
    handheld.play_move()
    assert not handheld.shows("battery is low")


def test_the_records_need_no_file_that_a_game_may_lack(boot, tmp_path):
    tree = lay_out(tmp_path / "tree")
    for name in ("feats.txt", "trophy.spr"):
        (tree / "assets/duel" / name).unlink()
    (tree / "assets/dice/cup.txt").unlink()
    saves = Record()
    saves.put("duel.cup", b"\x08")
    backup.restore(saves, tmp_path)
    handheld = boot(tmp_path, tree=tree)
    handheld.open("Records")
    handheld.press_until("RIGHT", "◀ Duel ▶")
    handheld.press("A")
    assert handheld.shows("Most cards") and handheld.shows("Champion!")
    assert handheld.prompts == "Ⓑ Back"
    handheld.press("RIGHT")
    assert handheld.shows("Most VP") and not handheld.shows("The cup")


def test_the_menu_is_a_grid_of_labels(handheld):
    handheld.press("A")
    grid = handheld.display.root_group[1]
    assert [grid.get_content((twelfth, 2)).text for twelfth in range(0, 12, 3)] == [
        "Duel", "Dice", "Records", "Settings",
    ]  # fmt: skip


def test_up_leaves_the_fourth_column_that_only_the_last_row_has(handheld):
    handheld.press("A UP LEFT")
    assert handheld.shows("Sound, light")
    handheld.press("UP")
    assert handheld.shows("win Fame")
