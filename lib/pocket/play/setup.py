"""The full set-up: who plays, and by which rules. It remembers the last choice.

A line of assets/<game>/setup.txt is `option | label | choices | help`. A fifth field, such as
`same=1 or sum=1` or `level=0, hp=0`, offers the row only while that holds. A row for several
options that are each on or off, such as `closed draft`, has a bit for each in its values.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import choices, entries
from pocket.core.codec import Reader, Writer
from pocket.core.match import Match, changed
from pocket.core.rules import NOVICE, PERSON
from pocket.play import seating
from pocket.play.casting import read_people
from pocket.ui.form import OPENED, Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge

    Rows = list[tuple[Row, str]]  # each with when it is offered

_MOST_SEATS = const(6)


def ask(console: Console, cartridge: Cartridge, default: Match) -> Match | None:
    """An undealt match, or None for back. The form holds options by name, and seats by number."""
    saves, section = console.saves, cartridge.key + ".setup"
    rows, plain = _rows(cartridge), _values_of(Match(cartridge.rules, {}, []))
    values = _remembered(saves.get(section), rows, plain) or _values_of(default)
    for row, _ in rows:
        if row.options and row.key not in values:
            values[row.key] = _first_value(row, values)
    started = _fill_in(Form(console, cartridge.title, values), rows)
    for joint in [key for key in values if " " in key]:
        bits = values.pop(joint)
        values.update({key: bits >> bit & 1 for bit, key in enumerate(joint.split())})
    out = Writer()
    out.options(changed(values, plain))
    saves.put(section, bytes(out.data))
    players = [seating.player(values.pop(str(number))) for number in range(_MOST_SEATS)]
    return Match(cartridge.rules, values, players[: values.get("players", 2)]) if started else None


def ask_friends(console: Console, match: Match) -> Match | None:
    """Where more people have names than a match has seats for, ask who plays. None for back."""
    named = sum(1 for _, name in read_people(console.saves) if name)
    taken: list[int] = []
    for number in match.people() if named > len(match.people()) else ():
        who = seating.choose(
            console, f"Who is player {number + 1}?", PERSON, taken, with_cast=False
        )
        if who is None:
            return None
        taken.append(who)
        match.players[number] = seating.player(who)
    return match


def _first_value(row: Row, values: Options) -> int:
    """For a row with no default of its own: the bits of its options, or the nearest choice."""
    bits = sum(values.get(key, 0) << bit for bit, key in enumerate(row.key.split()))
    return min((abs(value - bits), value) for _, value in choices(row.options))[1]


def _fill_in(form: Form, rows: Rows) -> bool:
    """Offer the rows that matter, until the match is started (True) or B is pressed."""
    values, seats = form.values, [row for row, _ in rows if row.opens]
    levels = seats[0].options
    for seat in seats:
        _offer(form, seat, levels)
    while True:
        count = values.get("players", 2)
        offered = [
            row
            for row, when in rows
            if (int(row.key) < count if row.opens else _holds(when, values))
        ]
        if offered != form.rows:
            if form.rows:
                form.cursor.index = offered.index(form.rows[form.cursor.index])
            form.rows = offered
            form.draw()
        key, row = form.ask(), form.rows[form.cursor.index]
        if key == OPENED:
            taken = [values[seat.key] for seat in seats if seat is not row]
            who = seating.choose(form.console, row.label, values[row.key], taken)
            if who is not None:
                values[row.key] = who
                _offer(form, row, levels)
            form.draw()
        elif key not in values:
            return bool(key)
        for seat in seats:
            who = values[seat.key]
            unseated = int(seat.key) >= values.get("players", 2)
            if who >= seating.FIRST_FRIEND and unseated:  # they are free to sit elsewhere
                values[seat.key] = seating.player(who).level
            if values[seat.key] < seating.FIRST_FRIEND:
                seat.options = levels


def _offer(form: Form, seat: Row, levels: str) -> None:
    """Left and Right go through the levels, from whoever has been chosen by name."""
    who, seat.options = form.values[seat.key], levels
    if who >= seating.FIRST_FRIEND:
        seat.options += f", {seating.name(form.console.saves, who)}={who}"


def _holds(when: str, values: Options) -> bool:
    return not when or any(
        all(values[key] == value for key, value in choices(case)) for case in when.split(" or ")
    )


def _values_of(match: Match) -> Options:
    levels = [player.level for player in match.players] or [PERSON]
    values = dict(match.options)
    for number, level in enumerate((levels + [NOVICE] * _MOST_SEATS)[:_MOST_SEATS]):
        values[str(number)] = level
    return values


def _rows(cartridge: Cartridge) -> Rows:
    start, seat = (Row(*line) for line in entries("setup"))
    seats = [
        (Row(str(number), f"{seat.label} {number + 1}", seat.options, seat.help), "")
        for number in range(_MOST_SEATS)
    ]
    for row, _ in seats:
        row.opens = True
    lines = entries(cartridge.key + "/setup") if cartridge.has("setup") else ()
    options = [(Row(*line[:4]), "".join(line[4:])) for line in lines]
    size = [pair for pair in options if pair[0].key == "players"]
    return [(start, "")] + size + seats + [pair for pair in options if pair not in size]


def _remembered(data: bytes, rows: Rows, plain: Options) -> Options | None:
    """The values as last chosen, where that is still valid; None if none have been."""
    try:
        saved = Reader(data).options()
    except (ValueError, IndexError):
        return None
    values = dict(plain)
    for row, _ in rows:
        for key in row.key.split():
            known = key in saved and row.opens and seating.is_known(saved[key])
            if known or key in saved and saved[key] in [value for _, value in choices(row.options)]:
                values[key] = saved[key]
    return values
