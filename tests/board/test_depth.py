import re

import pytest

from sim.driver import tour
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import source_files
from sim.micro import depth
from sim.micro.flashed import ROOMY_KB, Firmware
from sim.micro.machine import Machine


def assert_the_stack_is_enough(firmware, sources, parts):
    stack = int(re.search(rb"CIRCUITPY_PYSTACK_SIZE *= *(\d+)", firmware.files[SETTINGS_FILE])[1])
    with Machine(Firmware(firmware.files | depth.counting(sources)), ROOMY_KB) as machine:
        tour.tour(machine, parts)
        size, frames = depth.deepest(machine.flash.serial)
    assert size <= stack * 0.9, " ".join(frames)  # the frames' sizes are worked out, not measured


@pytest.mark.parametrize("part", tour.all_parts())
def test_the_deepest_call_fits_the_stack_that_we_install(firmware, part):
    assert_the_stack_is_enough(firmware, source_files(), [part])


def test_a_module_that_recurses_too_far_fails_that_test(firmware):
    sources = source_files()
    sources["lib/pocket/home/records.py"] += b"def down(n): return n and down(n - 1)\ndown(70)"
    with pytest.raises(AssertionError, match="records:down"):
        assert_the_stack_is_enough(firmware, sources, ["console"])


def test_bytecode_is_refused_as_its_calls_would_go_uncounted(firmware):
    with pytest.raises(ValueError, match="give its source"):
        depth.counting(firmware.files)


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
