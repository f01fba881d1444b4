import re

from sim.install.settings import SETTINGS_FILE
from sim.micro import depth, tour
from sim.micro.machine import ROOMY_KB, Firmware, Machine


def test_the_deepest_call_fits_the_stack_that_we_install(firmware):
    settings = firmware.files[SETTINGS_FILE].decode()
    stack = int(re.search(r"CIRCUITPY_PYSTACK_SIZE *= *(\d+)", settings)[1])
    with Machine(Firmware(depth.counting(firmware.files)), ROOMY_KB) as machine:
        tour.tour(machine)
        size, frames = depth.deepest(machine.serial)
    assert stack == 4096
    assert size <= stack * 0.9, frames  # the board's compiler is not quite this one


def deepest(source, **files):
    files = {"boot.py": b"", "code.py": source.encode(), **files}
    return depth.deepest(Firmware(depth.counting(files)).run()[1])


def test_each_call_adds_its_frame(micropython):
    source = "def down(n):\n    return n and down(n - 1)\ndown({})"
    frame = depth.frame_sizes(source.format(0).encode())["down"]
    assert frame == 20 + 4 * 4 + 4 + 16  # header, one local and three on the stack, padding
    assert deepest(source.format(100))[0] - deepest(source.format(0))[0] == 100 * frame


def test_imports_classes_and_comprehensions_count_but_generators_do_not(micropython):
    other = b"""
def last(): return [(lambda: 1)() for _ in "a"]
def steps(): yield last()
class Table:
    rows = list(steps())
"""
    frames = deepest("import other", **{"other.py": other})[1]
    names = ["<module>", "<module>", "Table", "last", "<listcomp>", "<lambda>"]
    assert [frame.partition(":")[2] for frame in frames] == names


def test_an_exception_unwinds_the_count(micropython):
    source = """
def fail(): return [1 / 0 for _ in "a"]
for _ in range(50):
    try: fail()
    except ZeroDivisionError: pass
"""
    assert len(deepest(source)[1]) == 3
