"""Brings a record of release 1.0.0 or 1.1.0 to today's format. It is loaded only for that.

Those had one flat list of sections, with matches and set-ups in JSON. The Quest's own sections
carry a version, and games/quest/upgrade.py sees to them.
"""

from __future__ import annotations

import json
import struct

from micropython import const

from pocket.core.codec import Writer
from pocket.core.match import NO_CUP, NO_PORTRAIT, Match, Player, Terms
from pocket.core.rules import PERSON, Rules
from pocket.saves.record import CAPACITY, DROPPED, HEADER, LIMITS, VERSION, Record, place

_HEAD = const(3)  # of a section: its whole length in two bytes, and its name's in one
_HINTS = const(3)  # in a cup, and in the Tower
_TOWER_HERO = const(7)  # bytes, of which the last are the ranks of their gear
_GEAR = const(3)
_FOES_SPELLS = (1, 4, 2, 8, 3, 32, 9, 12)  # by floor. Those higher up have none


def old_sections(record: Record) -> list[tuple[str, bytes]]:
    """Raises ValueError if they are broken."""
    sections, start = [], HEADER
    while start < record.size:
        head = bytes(record.view[start : start + _HEAD]) + bytes(_HEAD)
        count, letters = struct.unpack_from("<HB", head)
        inside, end = start + _HEAD + letters, start + count
        if not inside < end <= record.size:
            raise ValueError("broken record")
        name = bytes(record.view[start + _HEAD : inside]).decode()
        sections.append((name, bytes(record.view[inside:end])))
        start = end
    return sections


def upgrade(record: Record) -> None:
    """A section that makes no sense is carried along as it is, for its game to deal with."""
    old = old_sections(record)
    record.size = HEADER
    struct.pack_into("<H", record.data, 8, VERSION)
    ours = [(name, data) for name, data in old if place(name)[0] in LIMITS]
    for name, data in ours + [section for section in old if section not in ours]:
        try:
            name, data = _converted(name, data)
        except (ValueError, TypeError, LookupError, AttributeError):
            pass
        part, section = place(name)
        if record.size + record.growth(part, section, data) <= CAPACITY:
            record.store(part, section, data)
        else:  # an owner's game had filled the record with many short sections
            record.notify(DROPPED)
    last = record.get("last")
    if last + b".cup.match" in [name.encode() for name in record.names()]:
        record.put("last", last + b".cup.match")


def _converted(name: str, data: bytes) -> tuple[str, bytes]:
    if name == "masters.decks":
        return "quest.decks", data
    if name == "dice.hero":
        data = (data + bytes(_TOWER_HERO))[:_TOWER_HERO]
        return name, data[:-_GEAR] + bytes((_GEAR,)) + data[-_GEAR:]
    if name.endswith(".setup"):
        out = Writer()
        out.options(json.loads(data.decode()))
        return name, bytes(out.data)
    if not name.endswith(".match"):
        return name, data
    match, stage = _read_match(data)
    if name == "dice.hero.match":
        match.options["floor"], match.terms = stage + 1, Terms(_HINTS, "flee")
        if stage < len(_FOES_SPELLS):
            match.players[1].quirks = {"spell": _FOES_SPELLS[stage]}
    elif stage != NO_CUP:
        name, match.terms = name[: -len("match")] + "cup.match", Terms(_HINTS, round=stage)
    return name, match.pack()


def _read_match(data: bytes) -> tuple[Match, int]:
    """The match, which is never played here, and its round of a cup or floor of the Tower."""
    head, _, rest = data.partition(b"\n")
    _, options, levels, first, totals, deals, seed, size, *more = json.loads(head.decode())
    match = Match(Rules, options, [Player(level) for level in levels], first)
    match.totals, match.deals, match.seed = totals, deals, seed
    match.deal, match.moves = rest[:size], bytearray(rest[size:])
    portraits, match.hints, match.undos, stage = more or ([], 0, 0, NO_CUP)  # 1.0.0 had no more
    for player, portrait in zip(match.players, portraits):
        player.portrait = NO_PORTRAIT if player.level == PERSON else portrait
    return match, stage
