"""boot.py and the save code alone on the storage model: fast enough for thousands of cuts."""

import binascii
import builtins
import json
import struct
from functools import cache
from types import SimpleNamespace

from pocket.saves.record import SLOTS, slot_start
from sim import BOARD_TREE
from sim.simulator.importer import Importer, compile_file, compile_source
from sim.simulator.models import MODELS
from sim.storage import Storage

BOOT = compile_file(BOARD_TREE / "boot.py")
CODE = compile_source(
    """
import sys
from pocket.saves import recover, store
sys.saves = store.Saves()
recover.recover(sys.saves)
""",
    "code.py",
)


class Rig:
    def __init__(self, data_dir=None, skew=1536, pc="unplugged", board="pygamer"):
        self.model = MODELS[board]
        self.storage = Storage(data_dir, BOARD_TREE, skew, self.model.chip)
        self.storage.pc = pc

    def switch_on(self):
        """Cut the power if it is on, boot, and return the game's Saves."""
        self.storage.power_on()
        self._run(BOOT)
        self.storage.start_usb()
        return self.reload()

    def reload(self):
        """Start code.py again without boot.py, as Ctrl-D does."""
        self.storage.close_files()
        self.sys = self._run(CODE)
        return self.sys.saves

    def _run(self, program):
        storage = self.storage
        native = {
            "__future__": SimpleNamespace(annotations=None),
            "binascii": binascii,
            "board": SimpleNamespace(board_id=self.model.board_id),
            "json": json,
            "microcontroller": storage,
            "micropython": SimpleNamespace(const=int),
            "os": SimpleNamespace(
                listdir=storage.listdir, stat=storage.stat, sync=storage.sync, urandom=bytes
            ),
            "storage": storage,
            "struct": struct,
            "supervisor": SimpleNamespace(runtime=storage),
            "sys": SimpleNamespace(modules={}),
        }
        names = {**vars(builtins), "open": storage.open}
        Importer(BOARD_TREE, native, names, lambda module: None).run(program)
        return native["sys"]


def save(saves, name, data, milestone=False):
    saves.put(name, data)
    saves.commit(milestone)


def sections(saves):
    return {name: saves.get(name) for name in saves.names()}


def _number(value):
    return bytes([value & 127]) if value < 64 else bytes([value & 127 | 128, value >> 7])


def _entry(name, content):
    names = documented_names()
    spelled = _number(len(name.encode())) + name.encode()
    key = _number(-1 - names.index(name)) if name in names else spelled
    return _number(len(key + content)) + key + content


@cache
def documented_names():
    page = (BOARD_TREE / "docs/developing/save-format.md").read_text(encoding="utf-8")
    return page.split("### Names")[1].split("```")[1].split()


def _parts(sections):
    parts = {}
    for name, data in sections.items():
        part, _, section = name.partition(".")
        part = "." + name if name in ("settings", "people", "last", "aside") else part
        parts[part] = parts.get(part, b"") + _entry(section, data)
    return b"".join(_entry(part, content) for part, content in parts.items())


def _flat(sections):
    return b"".join(
        struct.pack("<HB", 3 + len(name) + len(data), len(name)) + name.encode() + data
        for name, data in sections.items()
    )


def by_the_book(sections, sequence=2, version=3, origin=bytes(4), body=None):
    """A record as docs/developing/save-format.md describes it, made without the product's code."""
    if body is None:
        body = _flat(sections) if version < 3 else _parts(sections)
    checked = struct.pack("<HHI", version, 20 + len(body), sequence) + origin + body
    return b"EPSV" + struct.pack("<I", binascii.crc32(checked)) + checked


def ring_with(*records):
    ring = bytearray(slot_start(SLOTS))
    for slot, record in enumerate(records):
        ring[slot_start(slot) : slot_start(slot) + len(record)] = record
    return bytes(ring)
