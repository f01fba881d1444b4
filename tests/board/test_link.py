"""Modules that the installer joins must behave as they do apart."""

import subprocess
import sys

import pytest

from sim.install.bytecode import compiled, module_name
from sim.install.mpy import Mpy
from sim.install.tree import program_files
from sim.micro import footprint
from sim.micro.flashed import CrashError, Firmware
from tests.pc.install.drive_kit import write_files

# Every way in which two modules' names can meet.
GEMS = {
    "cut": """
import json
from micropython import const
FACETS = const(8)
sizes = [1, 2]
def shine(): return "cut shines"
def _weight(): return 1
def weigh(): return _weight()
def polish(stone): return json.dumps([stone])
def shatter(): return 1 // 0
""",
    "mount": """
import json as text
from games.gems import cut
from games.gems.cut import polish as rub, sizes
def shine(): return "mount shines"
def _weight(): return 2
def json(): return "no module"
def everything(polish, _weight=_weight):
    doubled = [sizes * 2 for sizes in sizes]
    return [rub(polish), cut.polish(1), cut.shine(), shine(), _weight(), cut.weigh(), doubled]
class Ring:
    shine = shine
    def _weight(self): return [_weight(), json(), text.dumps(3), (lambda shine: shine)(4)]
""",
    "tally": "count = 0\ndef add():\n    global count\n    count += 1",
    "dial": "setting = 0\ndef read(): return setting",
    "page": """
from games.gems import cut, mount
from games.gems.mount import rub
def show(): return [cut.shine(), mount.shine(), rub(cut.FACETS)]
""",
    "main": """
import games.gems.mount
from games.gems import dial, tally
from games.gems.cut import shatter, shine as run_first
from games.gems.mount import Ring, everything
def shine(): return "main shines"
def run():
    from games.gems import page
    from games.gems.cut import FACETS, shine as inner
    tally.add()
    dial.setting = 5
    print(everything(7), Ring.shine(), Ring()._weight(), shine(), run_first(), inner())
    print(page.show(), FACETS, tally.count, dial.read())
def show(): shatter()
""",
}
SOURCES = {f"games/gems/{name}.py": text.encode() for name, text in GEMS.items()}
SOURCES["lib/play.py"] = b"def play(game): game.run(), game.show"
PLAY = "import games.gems.main as game\nfrom play import play\nplay(game)"


def printed(sources, program):
    return Firmware({**compiled(sources), "boot.py": b"", "code.py": program.encode()}).run()[1]


def test_joined_modules_print_what_their_source_does_on_cpython(micropython, tmp_path):
    sources = {name.removeprefix("lib/"): data for name, data in SOURCES.items()}
    write_files(tmp_path, sources | {"micropython.py": b"const = int"})
    expected = subprocess.check_output([sys.executable, "-ESc", PLAY], cwd=tmp_path, text=True)
    assert printed(SOURCES, PLAY) == expected


def test_only_what_is_always_loaded_together_and_cannot_tell_is_joined():
    sources = compiled(SOURCES)
    stubs = {path for path in sources if path.endswith(".mpy")} - footprint.loaded(sources).keys()
    assert stubs == {"games/gems/cut.mpy", "games/gems/mount.mpy"}


LIBRARY = {
    "lib/pocket/keys.py": b"A = const(1)\ndef name(key): return 'key'\ndef fail(): 1 // 0",
    "lib/pocket/main.py": b"from pocket import keys\ndef name(): return keys.name(keys.A)",
}


def test_an_owners_source_imports_a_joined_module_as_ever(micropython):
    assert list(footprint.loaded(compiled(LIBRARY))) == ["lib/pocket/main.mpy"]
    program = "from pocket import keys, main\nprint(keys.A, keys.name(0), main.name())"
    assert printed(LIBRARY, program) == "1 key key\n"


def test_an_error_is_told_with_the_true_module(micropython):
    with pytest.raises(CrashError, match='File "pocket.keys", line 1, in fail'):
        printed(LIBRARY, "from pocket.keys import fail\nfail()")
    with pytest.raises(CrashError, match='File "games.gems.cut", line 1, in shatter'):
        printed(SOURCES, "import games.gems.main as game\ngame.show()")


def test_our_own_code_imports_no_stub():
    files = program_files()
    loaded = footprint.loaded(files)
    stubs = {module_name(path) for path in files.keys() - loaded.keys() if path.endswith(".mpy")}
    assert "pocket.draw.screen" in stubs
    for path, data in loaded.items():
        assert not Mpy.read(data).spelled & stubs, path
