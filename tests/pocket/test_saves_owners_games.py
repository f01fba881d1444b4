"""Nothing that a game of the owner's does or leaves costs another game anything."""

import random
import shutil
import textwrap

import pytest

from pocket.saves.record import FULL
from sim import fields
from sim.install.tree import lay_out
from tests.behaviour.test_own_game import SOURCE
from tests.pocket.save_fixture import FIXTURES
from tests.pocket.save_rig import ring_with, sections

KINDS = ["match", "cup.match", "setup", "lobby", "tally", "cup", "feats", "first", "learned"]
DEEDS = {
    "puts too much": 'for n in range(60):\n    saves.put("s%d" % n, bytes(100))',
    "takes every name": 'for name in saves.names():\n    saves.put(name, b"\\xff")',
    "deletes every name": 'for name in saves.names():\n    saves.put(name, b"")',
    "fills the record": 'for n in range(400):\n    saves.put("%d.match" % n, bytes(400 - n))',
    "exits": 'saves.put("best", b"9")\nimport sys\nsys.exit()',
    "writes the NVM": "import microcontroller\nmicrocontroller.nvm[100:104] = bytes(4)",
    "loops": 'for n in range(200):\n    saves.put("n", bytes((n,)))\n    saves.commit(1)',
    "breaks a change off": """
        def splice(*arguments):
            del saves._splice
            saves._splice(*arguments)
            raise MemoryError
        saves._splice = splice
        try:
            saves.put("best", bytes(50))
        except MemoryError:
            pass""",
}


def running(lines):
    body = textwrap.indent(textwrap.dedent(lines), "    ")
    return f"def run(console, resume):\n    saves = console.saves\n{body}\n    saves.commit()\n"


@pytest.fixture
def with_games(boot, tmp_path):
    """A handheld with the fullest save of 1.1.0, and these games dropped on its drive."""

    def start(pc="unplugged", **games):
        tree = lay_out(tmp_path / "drive")
        for folder, source in games.items():
            (tree / "games" / folder).mkdir()
            (tree / "games" / folder / "main.py").write_text(source, encoding="utf-8")
        record = (FIXTURES / "1.1-states/fullest.sav").read_bytes()
        (tmp_path / "pocket.sav").write_bytes(ring_with(record))
        handheld = boot(tmp_path, tree=tree)
        handheld.storage.pc = pc
        return handheld

    return start


def others(handheld, *folders):
    """Every section but theirs, and the pointer for Continue."""
    saved = sections(handheld.probe.console.saves)
    return {name: saved[name] for name in saved if name.split(".")[0] not in (*folders, "last")}


def play_embers(handheld, label):
    """Makes a move and leaves. Returns the match."""
    handheld.open(label)
    handheld.deal("START")
    handheld.play_move()
    match = handheld.match.pack()
    handheld.pause("Save and leave")
    return match


@pytest.mark.parametrize("pc", ["unplugged", "attached"])
@pytest.mark.parametrize("deed", DEEDS)
def test_whatever_it_does_the_other_games_keep_all_and_save_on(with_games, deed, pc):
    handheld = with_games(pc, hog=running(DEEDS[deed]))
    handheld.open("Duel")
    handheld.choose("Continue")
    handheld.play_move()
    handheld.pause("Save and leave")
    before, writes = others(handheld), handheld.storage.nvm.erases
    handheld.open("Hog")
    assert handheld.storage.nvm.erases <= writes + 2
    assert others(handheld, "hog") == before
    handheld.restart()
    assert others(handheld, "hog") == before
    handheld.open("Quest")
    handheld.press_until("RIGHT", "Tamsin")
    handheld.press("A")
    handheld.play_move()
    match = handheld.match.pack()
    handheld.restart()
    handheld.open("Continue")
    assert handheld.match.pack() == match


def test_the_player_is_told_that_it_has_put_too_much(with_games):
    handheld = with_games(hog=running(DEEDS["puts too much"]))
    handheld.open("Hog")
    assert handheld.shows(dict(fields.asset("notices"))[FULL])


@pytest.mark.parametrize(
    ("folder", "key"), [("embers", "brasé"), ("myduel", "duel"), ("last", "last"), ("people", "")]
)
def test_its_saves_go_by_its_folder_whatever_its_key(with_games, folder, key):
    source = SOURCE.replace("class Game(Rules):\n", "class Game(Rules):\n" + f"    key = {key!r}\n")
    handheld = with_games("attached", **{folder: source.replace('    key = "embers"', "    #")})
    before = others(handheld)
    match = play_embers(handheld, folder)
    handheld.restart()
    assert others(handheld).items() >= before.items()
    handheld.open("Continue")
    assert handheld.match.pack() == match


def test_settings_that_are_changed_while_it_runs_are_the_consoles(with_games):
    handheld = with_games(embers=SOURCE)
    handheld.open("Embers")
    handheld.press("START")
    handheld.pause("Settings")
    handheld.set("Animations", "Slow")
    handheld.restart()
    handheld.open("Settings")
    assert handheld.shows("Animations Slow")


@pytest.mark.parametrize("size", [1, 3, 20])
def test_no_bytes_that_it_leaves_stop_the_console(with_games, size):
    junk = {f"embers.{kind}": random.Random(size).randbytes(size) for kind in KINDS}
    junk |= {"last": b"\xff\xfe", "aside": b"\xff"}
    lines = f"for name, data in {junk!r}.items():\n    assert saves.put(name, data)"
    handheld = with_games(embers=running(lines))
    handheld.open("Embers")
    (handheld.tree / "games/embers/main.py").write_text(SOURCE, encoding="utf-8")
    handheld.restart()
    handheld.open("Records")
    handheld.press("LEFT")
    assert handheld.shows("Embers")
    handheld.press("B")
    handheld.open("Settings")
    handheld.press("B")
    handheld.open("Continue")
    assert handheld.match
    handheld.restart()
    handheld.enter("Embers")
    assert handheld.shows("Start the match")
    handheld.misfits.clear()  # its own counts may be too wide for their columns


def test_more_games_than_have_room_reserved_all_save(with_games):
    folders = ["one", "two", "three", "four", "five"]
    handheld = with_games(**dict.fromkeys(folders, SOURCE))
    matches = {f"{folder}.match": play_embers(handheld, folder) for folder in folders}
    handheld.restart()
    assert others(handheld).items() >= matches.items()


def erase(handheld, label):
    """From Settings' list of games."""
    for row in range(10):
        handheld.press("A")
        if handheld.shows(f"{label}: erase"):
            return handheld.choose("Yes")
        handheld.press("B " + "DOWN " * (row + 1))
    raise AssertionError(handheld.texts)


def test_settings_erases_one_games_saves_and_what_a_removed_game_has_left(with_games):
    handheld = with_games(embers=SOURCE, hog=running(DEEDS["puts too much"]))
    play_embers(handheld, "Embers")
    handheld.open("Hog")
    shutil.rmtree(handheld.tree / "games/hog")
    handheld.restart()
    kept = others(handheld, "hog", "wars")
    assert "embers.match" in kept and others(handheld).keys() > {"wars.match", "hog.s0"}
    handheld.open("Settings")
    handheld.take("Erase saves")
    handheld.choose("Only one game's")
    erase(handheld, "Wars")
    erase(handheld, "Removed games")
    assert not handheld.shows("Wars") and not handheld.shows("Removed")
    handheld.restart()
    assert others(handheld) == kept
