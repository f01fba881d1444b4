"""What the installer does to names, strings and constants must not change what a program does."""

import subprocess
import sys

import pytest

from pocket.aliases import true_names
from sim.install.bytecode import compiled
from sim.install.firmware import SPARE
from sim.install.mpy import Mpy
from sim.install.tree import program_files
from sim.micro import footprint
from sim.micro.flashed import CrashError, Firmware
from tests.pc.install.drive_kit import write_files

LIBRARY = """
def _doubled(amount):
    return 2 * amount

class Purse:
    def __init__(self, coins=1):
        self._coins = _doubled(coins)
    def _counted(self):
        return self._coins
    def worth(self):
        return self._counted()
"""

RULES = '''
from collections import namedtuple
from micropython import const
from pocket.purse import Purse

ROWS = const(3)
COLUMNS = const(ROWS + 1)
Spot = namedtuple("Spot", "across downward")
TITLES = ("First of all", "second", ("Ⓐ Third", 1 << 40, b"bytes", None))

class Foul(Exception):
    pass

class Hoard(Purse):
    def __init__(self):
        super().__init__(coins=ROWS)
        self._coins_hidden = 4
        self.by_getattr = 5
    def appraise(self, rate, *, rounding):
        def inner():
            """A docstring is not a text."""
            return "Ⓐ Take" + " " + "Take"
        return f"{{{self.worth() * rate:>{rounding}}}} {inner()!r} ✚ {ROWS:+d}"
    def cheat(self):
        raise Foul("No cheating")

def ponder(depth, mild=0, from_a_save=0):
    return [depth, mild, from_a_save]
'''

MAIN = """
import json
import games.gems.rules
from games.gems import rules
from games.gems.rules import ROWS, Hoard, Spot, ponder

def run():
    hoard, spot, whole = Hoard(), Spot(1, downward=2), games.gems.rules
    print(hoard.appraise(2, rounding=4), hoard._coins_hidden, spot.across, spot.downward)
    print(getattr(hoard, "by_getattr"), "{gem}".format(gem=ROWS))
    print(ponder(1, **{"mild": 2}), ponder(1, **json.loads('{"from_a_save": 3}')))
    print(json.dumps(dict(saved_key=1)), whole.COLUMNS, rules.TITLES[:2], *rules.TITLES[2])

def show(wrong):
    if wrong == 1:
        Hoard().cheat()
    if wrong == 2:
        Hoard().misspelled
    if wrong == 3:
        Hoard().cheat(1)
"""

SOURCES = {
    "lib/pocket/purse.py": LIBRARY,
    "lib/pocket/play.py": "def play(game):\n    game.run()\n    game.show",
    "games/gems/rules.py": RULES,
    "games/gems/main.py": MAIN,
}
PLAY = "import games.gems.main as game\nfrom pocket.play import play\nplay(game)"


def installed(**changes):
    return compiled({name: text.encode() for name, text in (SOURCES | changes).items()})


def printed(files, program):
    return Firmware({**files, "boot.py": b"", "code.py": program.encode()}).run()[1]


def names(files):
    return {n for path in files if path.endswith(".mpy") for n in Mpy.read(files[path]).spelled}


def test_a_renamed_game_prints_what_its_source_does_on_cpython(micropython, tmp_path):
    sources = {name.removeprefix("lib/"): text.encode() for name, text in SOURCES.items()}
    write_files(tmp_path, sources | {"micropython.py": b"const = int"})
    command = [sys.executable, "-ES", "-X", "utf8", "-c", PLAY]
    expected = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    files = installed()
    assert not names(files) & {"Hoard", "appraise", "_coins_hidden", "ponder", "ROWS", "_doubled"}
    assert printed(files, PLAY) == expected


def test_new_identifiers_and_strings_in_a_game_intern_nothing():
    more = "".join(f"\ndef new_{n}(arg_{n}): return 'k{n}', f'Text {n}'" for n in range(300))
    grown = installed(**{"games/gems/rules.py": RULES + more})
    assert footprint.interned(grown) == footprint.interned(installed())


def test_a_game_with_more_names_than_the_flash_has_still_works(micropython):
    count = len(SPARE) + 1
    source = "class Many:\n" + "".join(f"    n{n} = {n}\n" for n in range(count))
    source += f"print(Many.n0, Many.n{count - 1})"
    files = installed(**{"games/many/main.py": source})
    assert printed(files, "import games.many.main").split() == ["0", str(count - 1)]


def test_the_names_of_a_library_that_we_do_not_know_are_kept():
    source = "import wifi_extras\ndef blink(): wifi_extras.radio_thing.blink()"
    assert {"radio_thing", "blink"} <= names(installed(**{"games/net/main.py": source}))


def test_a_star_import_finds_a_games_constants(micropython):
    files = installed(**{"games/star/main.py": "from games.gems.rules import *\nprint(ROWS)"})
    assert printed(files, "import games.star.main") == "3\n"


@pytest.mark.parametrize("subclassed", [False, True])
def test_an_owners_subclass_may_use_every_name_in_flash(micropython, subclassed):
    program = f"""
from pocket.purse import *
class Mine(Purse):
    pass
mine = Mine(coins=4)
for name in {" ".join(name for name in SPARE if name[:2] != "__")!r}.split():
    setattr(mine, name, None)
print(mine.worth())
"""
    files = installed() if subclassed else compiled({"lib/pocket/purse.py": LIBRARY.encode()})
    firmware = Firmware({**files, "boot.py": b"", "code.py": program.encode()})
    assert firmware.run(heap_kb=512)[1] == "8\n"


def test_no_name_in_lib_becomes_one_that_source_could_spell():
    listed = program_files()["lib/pocket/aliases.txt"].decode().splitlines()
    aliases = [row for row in map(str.split, listed) if "." not in row[1]]  # the rest are modules
    assert aliases
    assert all("#" in key and true[0] == "_" for key, true in aliases)


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (1, 'File "games.gems.rules", line 1, in cheat\nFoul: No cheating'),
        (2, "in show\nAttributeError: 'Hoard' object has no attribute 'misspelled'"),
        (3, r"TypeError: cheat\(\) takes 1"),
    ],
)
def test_an_error_in_a_game_is_told_with_the_true_names(micropython, wrong, told):
    with pytest.raises(CrashError, match=told):
        printed(installed(), f"import games.gems.main as game\ngame.show({wrong})")


def test_the_firmwares_line_ends_do_not_hide_an_alias():
    files = installed()
    rows = map(str.split, files["games/gems/aliases.txt"].decode().splitlines())
    alias = next(row[0] for row in rows if row[1] == "cheat")
    frame = '  File "games.gems.rules", line 1, in {}\r\nFoul\r\n'
    assert true_names(frame.format(alias), files.get) == frame.format("cheat")


def test_so_is_one_in_a_private_function_of_lib(micropython):
    with pytest.raises(CrashError, match='File "pocket.purse", line 1, in _doubled'):
        printed(installed(), "from pocket.purse import Purse\nPurse(None)")


def test_the_whole_programs_names_leave_room_in_the_boards_table():
    """One more piece of that table is 8 KB in one block, which a heap in mid-game may not have."""
    assert len(footprint.interned(program_files())) <= footprint.MOST_NAMES
