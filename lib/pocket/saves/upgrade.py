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
_SETTINGS = const(5)  # bytes, which the music's volume now follows
_HINTS = const(3)  # in a cup, and in the Tower
_TOWER_HERO = const(7)  # bytes, of which the last are the ranks of their gear
_GEAR = const(3)
_FOES_SPELLS = (1, 4, 2, 8, 3, 32, 9, 12)  # by floor. Those higher up have none

# In the Quest of 1.1.0, of which the Stairs were a part.
_HEROES = const(3)
_MODE_AT = const(6)  # in a hero, which starts with its version and their number
_CLIMBING = b"\2"
_TEN_FLOORS = const(11)  # the Quest's last feat, and now the first of the Stairs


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
    old = _with_own_stairs(old_sections(record))
    record.size = HEADER
    struct.pack_into("<H", record.data, 8, VERSION)
    ours = [(name, data) for name, data in old if place(name)[0].decode() in LIMITS]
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


def _with_own_stairs(old: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """Move each climb, under the version 0 and its hero's number, to games/stairs/upgrade.py."""
    sections, moves = dict(old), {}
    for number in range(_HEROES):
        if climb := sections.get(f"quest.{number}.run"):
            sections[f"quest.{number}.run"] = bytes((0, number)) + climb
            moves[f"quest.{number}.run"] = f"stairs.{number}"
    for name in ["quest"] + [f"quest.{number}" for number in range(_HEROES)]:
        hero = sections.get(name, b"")
        if hero[:1] == b"\2" and hero[_MODE_AT : _MODE_AT + 1] == _CLIMBING:
            sections[name] = hero[:_MODE_AT] + b"\0" + hero[_MODE_AT + 1 :]
            if name != "quest":
                sections[name + ".duel"] = b""  # it is dealt afresh, at no cost
                continue
            moves[f"quest.{hero[1]}.run"] = "stairs.run"
            moves["quest.match"], moves["quest.end"] = "stairs.match", "stairs.end"
            if sections.get("last") == b"quest":
                sections["last"] = b"stairs"
    added = []
    if len(sections.get("quest.feats", b"")) == struct.calcsize("<HH"):
        feats = struct.unpack("<HH", sections["quest.feats"])  # earned, and announced
        sections["quest.feats"] = struct.pack("<HH", *[bits % (1 << _TEN_FLOORS) for bits in feats])
        if feats[0] >> _TEN_FLOORS:
            added = [("stairs.feats", struct.pack("<HH", *[bits >> _TEN_FLOORS for bits in feats]))]
    return [(moves.get(name, name), sections[name]) for name, _ in old if sections[name]] + added


def _converted(name: str, data: bytes) -> tuple[str, bytes]:
    if name == "settings":  # one volume served both effects and tunes
        return name, (data + bytes(_SETTINGS))[:_SETTINGS] + data[:1]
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
