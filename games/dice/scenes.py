"""What moves on the table of Dice: throws, blends, bets and blows, each told in words."""

from __future__ import annotations

from micropython import const

from games.dice.pools import BOOST, FACES, SHIELD, STAKES, bonus, name_of, spell_of
from games.dice.rules import AIM, EARNED, PRIMARY, rolls
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import CENTER, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from games.dice.table import DiceTable
    from pocket.core.rules import Event

_SEAT = const(1)  # its place in an event

# Frames of dice/dice: a face-down die, each number, each weapon's number; then all those dimmed.
_WEAPON = const(24)
_DIMMED = const(44)
_BURST = const(24)  # a frame of dice/mages
_BOLTS = const(6)  # frames of dice/bolts, for each side

_HEADING_Y = const(28)
_MAGE_X = const(4)
_MAGE_PITCH = const(126)
_MAGE_Y = const(29)
_MAGE_WIDTH = const(26)
_BOLT_WIDTH = const(26)
_BOLT_HEIGHT = const(17)
_SUM_X = const(35)  # of the dice and bonuses under a total
_SUM_PITCH = const(46)
_SUM_Y = const(47)
_SUM_WIDTH = const(44)
_TRAY_Y = const(62)
_ROW = const(16)
_WORDS_Y = const(97)


def animate(table: DiceTable, before: Game, after: Game) -> None:
    console, seat, name = table.console, before.turn, table.names[before.turn]
    table.screen.bar("Ⓐ Skip   Ⓢ Pause")
    console.sound("confirm")
    console.wait()
    if before.phase == PRIMARY:
        table.draw_plate(after, seat)
        table.figure(0, seat, after.primaries[seat], casting=True)
        word = entry("dice/spells", 1 << after.primaries[seat])[0]
        word = "to be a fighter" if after.primaries[seat] == SHIELD else word
        table.say(f"{name} chose {word}.", colors.GOLD)
        console.wait(24)
    elif before.phase == AIM:
        table.draw_turn(after)
        other = table.players[after.defender]
        table.say(f"{name} challenged {'you' if other.is_you else other.name}!", colors.GOLD)
        console.wait(30)
    elif seat == before.defender:
        contest(table, after, 6)
        for event in after.last[3:]:
            _announce(table, after, event)
    elif table.players[seat].level and not after.options["hp"]:  # only the words change
        table.say_turn(after)
        return
    if after.turn == NOBODY:
        table.draw(after)
    else:
        table.draw_turn(after)


def contest(table: DiceTable, seen: Game, frames: int) -> None:
    """Both throws with their spells, what blends and bets add, and the blow. With no frames,
    only how it ended."""
    console = table.console
    throws, (_, winner, *totals, _) = seen.last[:2], seen.last[2]
    seats = [throw[_SEAT] for throw in throws]
    sides = [table.side(*seats), table.side(seats[1], seats[0])]
    picks = [seen.picks[seat][-1] for seat in seats]
    rolled = [sum(map(max, *rolls(throw))) for throw in throws]
    if frames:  # the two are facing each other already, with a heading and a banner between them
        x, width = _MAGE_X + _MAGE_WIDTH, _MAGE_PITCH - _MAGE_WIDTH
        table.screen.erase(x, _HEADING_Y, width, HEIGHT)
        table.screen.show()
        table.screen.erase(x, _SUM_Y, width, LINE)
    else:
        table.clear()
        for side, seat in zip(sides, seats):
            table.figure(side, seat, seen.primaries[seat], erase=False)
    for role, (side, seat) in enumerate(zip(sides, seats)):
        if frames:
            console.wait()
            words = entry("dice/spells", spell_of(picks[role][0]))[1 + role]
            table.say(table.names[seat] + " " + words)
            console.wait()
            table.figure(side, seat, seen.primaries[seat], casting=True)
            console.wait()
        _throw(table, side, throws[role], frames)
        table.draw_total(side, seat, (rolled if frames else totals)[role])
        if frames:
            console.wait(18)
        elif totals[role] > rolled[role] and seen.players == 2:  # more have their names there
            x, text = _SUM_X + _SUM_PITCH * side, f"{rolled[role]}+{totals[role] - rolled[role]}"
            table.screen.fill(x, _SUM_Y, _SUM_WIDTH, 10, colors.INK)
            table.screen.text(text, x, _SUM_Y + 1, _SUM_WIDTH, colors.SKY, CENTER)
    for role, (pool, bet) in enumerate(picks if frames else ()):
        if totals[role] > rolled[role]:
            extra = bonus(pool, picks[1 - role][0], seen.options["blends"])
            lines = [f"{name_of(pool)} finds its mark: +{extra}"]
            lines += [f"{table.names[seats[role]]} had a bet on: +{BOOST * bet * len(pool)}"]
            table.say("¶".join(lines[not extra : 1 + bool(bet)]), colors.SKY)
            console.sound("combo" if extra else "place")
            console.wait(12)
            table.draw_total(sides[role], seats[role], totals[role])
            console.wait(24)
    if frames and winner != NOBODY:
        role = seats.index(winner)
        _strike(table, seen, sides[role], seats[1 - role], picks[role][0][-1])
    else:
        _say_outcome(table, seen)
    if frames:
        console.wait(40)


def _throw(table: DiceTable, side: int, event: Event, frames: int) -> None:
    """Show a seat's dice and their second rolls, and dim each that does not count."""
    first = _WEAPON * (event[2] >= SHIELD)
    rows = [[number and number + first for number in row] for row in rolls(event)]
    table.fill(side)
    tumble(table, side, rows[0], 0, frames)
    if any(rows[1]):
        tumble(table, side, rows[1], 1, frames * 2 // 3)
    for index, (first, second) in enumerate(zip(*rows)):
        if second:
            y = _TRAY_Y + _ROW * (second <= first)
            table.draw_die(side, index, len(rows[0]), _DIMMED + min(first, second), y)
    if frames:
        table.console.wait(4)


def tumble(table: DiceTable, side: int, numbers: list[int], row: int, frames: int) -> None:
    """Roll a row of dice to these frames of dice/dice; 0 is a gap. The faces cycle until then."""
    console, y = table.console, _TRAY_Y + row * _ROW
    if frames:
        console.sound("roll")
    for left in range(frames, -1, -1):
        if left and console.skipping:
            continue
        for index, number in enumerate(numbers):
            turn = left * (index % 2 * 4 + 1)
            if number > _WEAPON and left:
                number = _WEAPON + 2 + (number + 3 * turn) % 15
            elif number and left:
                face = list(FACES).index(number)
                number = FACES[face - face % 6 + (face + turn) % 6]
            if number:
                table.draw_die(side, index, len(numbers), number, y)
        if frames:
            console.wait(2 if left else 10)


def _say_outcome(table: DiceTable, seen: Game) -> None:
    _, winner, attack, defence, gain = seen.last[2]
    low, high = sorted((attack, defence))
    if winner == NOBODY:
        table.say(f"{high} against {low}.¶A tie scores nothing.")
        return
    loser = seen.last[0][_SEAT] + seen.last[1][_SEAT] - winner
    pool, bet = seen.picks[loser][-1]
    stake, gear = STAKES[bet] * len(pool), seen.edge[winner] - seen.armour[loser]
    text = f"{high} - {low}" + f" + {stake} bet" * bool(stake) + f" {gear:+} gear" * bool(gear)
    unit = "♥" if seen.options["hp"] else "VP"
    table.say(f"{table.names[winner]} won the contest!¶{text} = {gain} {unit}", colors.GOLD)


def _strike(table: DiceTable, seen: Game, side: int, loser: int, element: int) -> None:
    """A bolt flies from a side. It is drawn where the words go, and lifted from there."""
    console, screen, floater = table.console, table.screen, table.screen.floater
    screen.fill(0, _WORDS_Y, _BOLT_WIDTH, _BOLT_HEIGHT, colors.NIGHT)
    screen.sprite("dice/bolts", element + _BOLTS * side, 0, _WORDS_Y)
    screen.lift(0, _WORDS_Y, _BOLT_WIDTH, _BOLT_HEIGHT)
    floater.hidden = True
    _say_outcome(table, seen)
    console.wait()
    floater.x, floater.y, floater.hidden = 110 if side else 24, _MAGE_Y + 3, False
    console.sound("spell")
    console.glide(12 if side else 122, _MAGE_Y + 5)
    screen.sprite("dice/mages", _BURST, _MAGE_X + _MAGE_PITCH * (1 - side), _MAGE_Y)
    console.sound("hit")
    console.wait(5)
    table.figure(1 - side, loser, seen.primaries[loser])
    console.wait()
    table.draw_plate(seen, loser if seen.options["hp"] else seen.last[2][_SEAT])


def _announce(table: DiceTable, seen: Game, event: Event) -> None:
    kind, seat = event[:2]
    name = table.names[seat]
    if kind != EARNED:
        table.draw_plate(seen, seat)
        cause = " ran out of hit points:¶" if seen.options["hp"] else " fell two dice behind:¶"
        table.say(name + cause + "knocked out!", colors.ORANGE)
    elif seen.turn == NOBODY:  # too late to matter
        return
    else:
        name = "Everyone" if seen.options["level"] else name
        table.say(f"{name} earned a die,¶and will now roll {seen.dice(seat)}!", colors.GOLD)
    table.console.sound("gain" if kind == EARNED else "special")
    table.console.wait(45)
