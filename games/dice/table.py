"""The table of Dice: score plates, and on each side (0 is the left) a mage above a tray of dice."""

from __future__ import annotations

from micropython import const

from games.dice.rules import AIM, EARNED, FACES, POOL, PRIMARY, SECOND_DIE, dice_for
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from pocket.core.rules import Event

_ELEMENTS = ("Water", "Air", "Fire", "Earth")
_COLORS = (colors.SKY, colors.ORANGE, colors.GREEN, colors.VIOLET)
_WATCHING = "Ⓐ Skip   Start Pause"

_SEAT = const(1)  # its place in an event
_NO_ELEMENT = const(4)  # in the frames that go by element

# Frames of dice/dice: a face-down die, each number, each number dimmed, each element.
_DIMMED = const(24)
_UNROLLED = const(49)
# Frames of dice/mages: by element, standing and then casting, for each side; then the burst.
_CASTING = const(5)
_RIGHT_SIDE = const(10)
_BURST = const(20)
# Frames of dice/signs, after the elements.
_SWORD = const(5)
_SHIELD = const(6)
_SKULL = const(7)
# Frames of dice/strips: each element's faces, rolled once and then twice; then the odds' heading.
_ROLLED_TWICE = const(4)
_ODDS_HEADING = const(8)

_HALF = const(80)
_PLATE_HEIGHT = const(13)
_BAR = const(75)
_SKY_Y = const(27)
_SKY_HEIGHT = const(30)
_HEADING_X = const(30)
_HEADING_WIDTH = const(100)
_MAGE_X = (4, 130)  # by side
_MAGE_Y = const(29)
_MAGE_WIDTH = const(26)
_TAG_X = (35, 81)  # of the name under a total
_TAG_Y = const(47)
_TAG_WIDTH = const(44)
_BOLT_HEIGHT = const(17)
_TRAY_Y = const(62)
_DIE = const(15)
_LABEL_Y = const(82)
_WORDS_Y = const(97)
_ODDS_Y = const(107)


def _die_x(side: int, index: int, count: int) -> int:
    pitch = _DIE + 3 if count < 5 else _DIE
    return 33 + _HALF * side + (2 * index + 1 - count) * pitch // 2


class DiceTable(Table):
    _opened = False  # whether the roll for the primaries has been shown, or is past

    def _place(self, seat: int) -> int:
        """Among the plates: a lone person's is first, or else P1's."""
        shift = -self.home if self.players[self.home].is_you else self.first
        return (seat + shift) % len(self.players)

    def side(self, seat: int, other: int) -> int:
        """Where a seat stands when it meets another."""
        return int(self._place(seat) > self._place(other))

    def draw(self, seen: Game) -> None:
        if not self._opened and seen.opening and not seen.last and seen.turn == 0:
            self._show_opening(seen)
        self._opened = True
        self.screen.clear("dice/arena")
        for seat in range(seen.players):
            self._draw_plate(seen, seat)
        if seen.turn == NOBODY:
            self.draw_last(seen)
        else:
            self.draw_turn(seen)

    def draw_turn(self, seen: Game) -> None:
        """All but the scores, while a seat chooses."""
        if seen.phase == POOL:
            seats = sorted((seen.attacker, seen.defender), key=self._place)
        else:
            seats = [seen.turn, seen.legal()[0] if seen.phase else (seen.turn + 1) % seen.players]
        self.screen.erase(0, _SKY_Y, 2 * _HALF, _SKY_HEIGHT)
        goal = f"First to {seen.target} VP"
        self.screen.text(goal, _HEADING_X, _SKY_Y + 1, _HEADING_WIDTH, colors.GOLD, CENTER)
        for side, seat in enumerate(seats):
            self._mage(side, seen.primaries[seat], erase=False)
            self.draw_tray(seen, side, seat)
        self._say_turn(seen)
        self.screen.bar(_WATCHING)

    def _say_turn(self, seen: Game) -> None:
        role = seen.phase + (seen.phase == POOL and seen.turn == seen.defender)
        text = ("a primary", "whom to attack", "dice to attack with", "dice to defend with")[role]
        self.say(f"{self.names[seen.turn]} must choose¶{text}…", colors.MIST)

    def draw_last(self, seen: Game) -> None:
        """The last contest as it ended."""
        attack, defence, score = seen.last[:3]
        self.screen.erase(0, _SKY_Y, 2 * _HALF, _SKY_HEIGHT)
        for throw, other in ((attack, defence), (defence, attack)):
            side = self.side(throw[_SEAT], other[_SEAT])
            self._mage(side, seen.primaries[throw[_SEAT]], erase=False)
            self._throw(side, throw, 0)
        self._say_outcome(score)

    def _throw(self, side: int, event: Event, frames: int) -> None:
        """Show a seat's dice, their second rolls and the total. With no frames, all at once."""
        _, seat, *dice = event
        rows = (dice[1::3], dice[2::3])
        if len(self.players) > 2:  # mages of one element look the same
            x, color = _TAG_X[side], _COLORS[self._place(seat)]
            self.screen.fill(x, _TAG_Y, _TAG_WIDTH, 10, colors.INK)
            self.screen.text(self.names[seat], x, _TAG_Y + 1, _TAG_WIDTH, color, CENTER)
        self._clear_tray(side)
        self._tumble(side, rows[0], 0, frames)
        if any(rows[1]):
            self._tumble(side, rows[1], 1, frames * 2 // 3)
        for index, (first, second) in enumerate(zip(*rows)):
            if second:
                self._dim(side, rows[second <= first], second <= first, index)
        if frames:
            self.console.wait(4)
        total = str(sum(map(max, *rows)))
        for index, digit in enumerate(total):
            x = _TAG_X[side] + _TAG_WIDTH // 2 + 12 * index - 6 * len(total)
            self.screen.sprite("dice/figures", int(digit), x, _MAGE_Y + 2)

    def _say_outcome(self, event: Event) -> None:
        _, winner, *totals = event
        low, high = sorted(totals)
        if winner == NOBODY:
            self.say(f"{high} against {low}.¶A tie scores nothing.")
        else:
            text = f"{self.names[winner]} won the contest!¶{high} - {low} = {high - low} VP"
            self.say(text, colors.GOLD)

    def _show_opening(self, seen: Game) -> None:
        """Each mage rolls all four dice, and the highest names the primary."""
        console = self.console
        self.screen.clear("dice/arena")
        self.screen.bar(_WATCHING)
        heading = "Roll for a primary"
        self.screen.text(heading, _HEADING_X, _SKY_Y + 1, _HEADING_WIDTH, colors.GOLD, CENTER)
        for seat in range(seen.players):
            self._draw_plate(seen, seat, known=False)
        for seat, name in enumerate(self.names):
            side, primary = self._place(seat) % 2, seen.primaries[seat]
            numbers = list(seen.opening[4 * seat : 4 * seat + 4])
            self.say(name + " rolled all four dice…")
            console.wait()
            self._mage(side, _NO_ELEMENT, casting=True)
            self._clear_tray(side)
            self._tumble(side, numbers, 0, 7)
            for element in range(4):
                if element != primary:
                    self._dim(side, numbers, 0, element)
            self._mage(side, primary)
            console.wait()
            self._draw_plate(seen, seat)
            console.wait()
            word = _ELEMENTS[primary]
            self.say(f"{name} became a mage of {word}.¶{word} dice roll twice.", colors.GOLD)
            console.sound("special")
            console.wait(45)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        console, seat, name = self.console, before.turn, self.names[before.turn]
        self.screen.bar(_WATCHING)
        console.sound("confirm")
        console.wait()
        if before.phase == PRIMARY:
            self._draw_plate(after, seat)
            self._mage(0, after.primaries[seat], casting=True)
            self.say(f"{name} chose {_ELEMENTS[after.primaries[seat]]}.", colors.GOLD)
            console.wait(24)
        elif before.phase == AIM:
            self.draw_turn(after)
            other = self.players[after.defender]
            self.say(f"{name} challenged {'you' if other.is_you else other.name}!", colors.GOLD)
            console.wait(30)
        elif seat == before.defender:
            self._show_contest(after)
        else:
            self.draw_tray(after, self.side(seat, after.defender), seat)
            console.wait()
            self._say_turn(after)
            return
        if after.turn == NOBODY:
            self.draw(after)
        else:
            self.draw_turn(after)

    def _show_contest(self, after: Game) -> None:
        """Both throws, each with its spell; the blow; and what it earned."""
        console = self.console
        attack, defence, score, *outcomes = after.last
        self.screen.erase(_HEADING_X, _SKY_Y + 1, _HEADING_WIDTH, 9)
        console.wait()
        for role, (throw, other) in enumerate(((attack, defence), (defence, attack))):
            _, seat, *dice = throw
            side, elements = self.side(seat, other[_SEAT]), sum({1 << die for die in dice[::3]})
            self.say(self.names[seat] + " " + entry("dice/spells", elements)[role])
            console.wait()
            self._mage(side, after.primaries[seat], casting=True)
            console.wait()
            self._throw(side, throw, 6)
            console.wait(18)
        if (winner := score[_SEAT]) == NOBODY:
            self._say_outcome(score)
            console.wait()
        else:
            self._strike(after, winner)
        console.wait(40)
        for outcome in outcomes:
            self._announce(after, outcome)

    def _strike(self, after: Game, winner: int) -> None:
        """A bolt flies at the loser. It is drawn where the words go, and lifted from there."""
        console, screen, floater = self.console, self.screen, self.screen.floater
        attack, defence, score = after.last[:3]
        won, lost = (attack, defence) if winner == attack[_SEAT] else (defence, attack)
        side, element = self.side(winner, lost[_SEAT]), won[-3]  # of the last die
        screen.fill(0, _WORDS_Y - 1, _MAGE_WIDTH, _BOLT_HEIGHT, colors.NIGHT)
        screen.sprite("dice/bolts", element + len(_ELEMENTS) * side, 0, _WORDS_Y - 1)
        screen.lift(0, _WORDS_Y - 1, _MAGE_WIDTH, _BOLT_HEIGHT)
        floater.hidden = True
        self._say_outcome(score)
        console.wait()
        floater.x, floater.y, floater.hidden = 110 if side else 24, _MAGE_Y + 3, False
        console.sound("spell")
        console.glide(12 if side else 122, _MAGE_Y + 5)
        screen.sprite("dice/mages", _BURST, _MAGE_X[1 - side], _MAGE_Y)
        console.sound("hit")
        console.wait(5)
        self._mage(1 - side, after.primaries[lost[_SEAT]])
        console.wait()
        self._draw_plate(after, winner)

    def _announce(self, after: Game, event: Event) -> None:
        kind, seat = event[:2]
        name = self.names[seat]
        if kind == EARNED:
            name = "Everyone" if after.options["level"] else name
            text = f"{name} earned a die,¶and will now roll {after.dice(seat)}!"
            self.say(text, colors.GOLD)
        else:
            self._draw_plate(after, seat)
            self.say(name + " fell two dice behind:¶knocked out!", colors.ORANGE)
        self.console.sound("gain" if kind == EARNED else "special")
        self.console.wait(45)

    def explain(self, seen: Game, seat: int) -> str:
        count = seen.wins[seat]
        text = f"{count} contest" if count == 1 else f"{count or 'no'} contests"
        return f"{self.names[seat]} won {text}" + " · out" * (seat not in seen.standing())

    def verdict(self, seen: Game) -> str:
        best = max(seen.points)
        name = self.names[seen.points.index(best)]
        if best >= seen.target:
            return f"{name} reached the target¶of {seen.target} VP."
        return name + " got two dice ahead:¶a knock-out!"

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.fill(0, _WORDS_Y - 2, 2 * _HALF, 23, colors.INK)
        self.screen.paragraph(text, 3, _WORDS_Y, 154, 2, color, CENTER)

    def _draw_plate(self, seen: Game, seat: int, known: bool = True) -> None:
        """Primary, name and VP, over a bar that runs to the target and marks each new die."""
        screen, points, standing = self.screen, seen.points[seat], seat in seen.standing()
        place, sign = self._place(seat), seen.primaries[seat] if known else _NO_ELEMENT
        x, y, color = place % 2 * _HALF, place // 2 * _PLATE_HEIGHT, _COLORS[place]
        screen.fill(x, y, _HALF, _PLATE_HEIGHT, colors.INK)
        screen.sprite("dice/signs", min(sign, _NO_ELEMENT) if standing else _SKULL, x + 2, y + 1)
        screen.text(self.names[seat], x + 11, y + 1, 47, color if standing else colors.MIST)
        screen.text(str(points), x + 58, y + 1, 18, colors.WHITE, END)
        screen.fill(x + _HALF - 1, y, 1, _PLATE_HEIGHT, colors.SLATE)
        x, y = x + 2, y + 10
        screen.fill(x, y, _BAR, 2, colors.SLATE)
        screen.fill(x, y, min(_BAR, _BAR * points // seen.target), 2, color)
        for index in range(dice_for(seen.target - 1) - 1):
            screen.fill(x + (_BAR * SECOND_DIE << index) // seen.target, y, 1, 2, colors.WHITE)

    def _mage(self, side: int, element: int, casting: bool = False, erase: bool = True) -> None:
        if erase:
            self.screen.erase(_MAGE_X[side], _MAGE_Y, _MAGE_WIDTH, 28)
        frame = min(element, _NO_ELEMENT) + _CASTING * casting + _RIGHT_SIDE * side
        self.screen.sprite("dice/mages", frame, _MAGE_X[side], _MAGE_Y)

    def point_at_target(self, seen: Game, seat: int) -> None:
        self._mage(1, seen.primaries[seat])
        self.screen.cursor(_MAGE_X[1] - 2, _MAGE_Y - 1, _MAGE_WIDTH + 4, _SKY_HEIGHT)
        self.screen.show()
        self.draw_tray(seen, 1, seat)

    def _clear_tray(self, side: int) -> None:
        self.screen.fill(2 + _HALF * side, _TRAY_Y, 77, 31, colors.PINE)

    def draw_tray(self, seen: Game, side: int, seat: int) -> None:
        """A seat's dice, face down, with its name and role."""
        count = 0 if seen.phase == PRIMARY else seen.dice(seat)
        self._clear_tray(side)
        for index in range(count):
            self.screen.sprite("dice/dice", 0, _die_x(side, index, count), _TRAY_Y)
        x = _HALF * side
        if seen.phase == POOL:
            role = _SWORD if seat == seen.attacker else _SHIELD
            self.screen.sprite("dice/signs", role, x + 6, _LABEL_Y)
        self.screen.text(self.names[seat], x + 16, _LABEL_Y, 62)

    def draw_pool(self, side: int, pool: bytes | bytearray, only: int | None = None) -> None:
        for index, element in enumerate(pool):
            if only in (index, None):
                x = _die_x(side, index, len(pool))
                self.screen.fill(x, _TRAY_Y, _DIE, _DIE, colors.PINE)
                self.screen.sprite("dice/dice", _UNROLLED + element, x, _TRAY_Y)
        self.screen.show()

    def point_at_die(self, side: int, pool: bytes | bytearray, index: int, primary: int) -> None:
        """Put the cursor on a die, and show its faces."""
        self.screen.cursor(_die_x(side, index, len(pool)) - 1, _TRAY_Y - 1, _DIE + 2, _DIE + 2)
        strip = pool[index] + _ROLLED_TWICE * (pool[index] == primary)
        self.screen.picture("dice/strips", strip, _WORDS_Y)
        self.screen.show()

    def label_odds(self, side: int) -> None:
        self.screen.fill(16 + _HALF * side, _LABEL_Y, 62, 9, colors.PINE)
        self.screen.text("Average", 16 + _HALF * side, _LABEL_Y, 37)
        self.screen.show()
        self.screen.picture("dice/strips", _ODDS_HEADING, _ODDS_Y)

    def draw_odds(self, side: int, percents: list[int], rival_primary: int, tenths: int) -> None:
        """A pool's chance to beat a pool that is all of each element, and its average."""
        screen = self.screen
        for element, percent in enumerate(percents):
            x, color = 38 + 33 * element, colors.GOLD if element == rival_primary else colors.WHITE
            screen.fill(x, _ODDS_Y, 23, 9, colors.INK)
            screen.text(f"{percent}%", x, _ODDS_Y, 23, color)
        screen.show()
        screen.fill(54 + _HALF * side, _LABEL_Y, 24, 9, colors.PINE)
        screen.text(f"{tenths // 10}.{tenths % 10}", 54 + _HALF * side, _LABEL_Y, 24)
        screen.show()

    def _tumble(self, side: int, numbers: list[int], row: int, frames: int) -> None:
        """Roll a row of dice to these numbers; 0 is a gap. The faces cycle until then."""
        console, y = self.console, _TRAY_Y + row * (_DIE + 1)
        if frames:
            console.sound("roll")
        for left in range(frames, -1, -1):
            if left and console.skipping:
                continue
            self.screen.fill(2 + _HALF * side, y - 1, 77, _DIE + 1, colors.PINE)
            for index, number in enumerate(numbers):
                if number:
                    face = list(FACES).index(number)
                    face += (face + left * (index % 2 * 4 + 1)) % 6 - face % 6
                    x, hop = _die_x(side, index, len(numbers)), (left + index) % 2 if left else 0
                    self.screen.sprite("dice/dice", FACES[face], x, y - hop)
            if frames:
                console.wait(2 if left else 10)

    def _dim(self, side: int, numbers: list[int], row: int, index: int) -> None:
        """Mark a die that does not count."""
        x, y = _die_x(side, index, len(numbers)), _TRAY_Y + row * (_DIE + 1)
        self.screen.sprite("dice/dice", _DIMMED + numbers[index], x, y)
