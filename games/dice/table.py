"""The table of Dice: score plates, and on each side (0 is the left) a mage above a tray of dice."""

from __future__ import annotations

from micropython import const

from games.dice.pools import SHIELD
from games.dice.rules import MOST_DICE, OUT, POOL, PRIMARY, SECOND_DIE, dice_for
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, LINE
from pocket.loading import unloading
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from pocket.core.rules import Event

_COLORS = (colors.SKY, colors.ORANGE, colors.GREEN, colors.VIOLET)
_TRAYS = (colors.PINE, colors.BLUE, colors.WINE, colors.NIGHT)  # by cloth, as in dice/arena

# Frames of dice/mages: by primary, standing and then casting, for each side.
_NO_PRIMARY = const(5)
_CASTING = const(6)
_RIGHT_SIDE = const(12)
# Frames of dice/signs, after the kinds of die.
_UNKNOWN = const(6)
_ATTACKER = const(7)
_DEFENDER = const(8)
_SKULL = const(9)

_HALF = const(80)
_PLATE_HEIGHT = const(13)
_BAR = const(75)
_SKY_Y = const(27)
_HEADING_X = const(30)
_HEADING_WIDTH = const(100)
_MAGE_X = const(4)
_FACE_X = const(9)  # above the mage
_MAGE_PITCH = const(126)
_MAGE_Y = const(29)
_MAGE_WIDTH = const(26)
_MAGE_HEIGHT = const(28)
_TAG_X = const(35)  # of the name under a total
_TAG_PITCH = const(46)
_TAG_Y = const(47)
_TAG_WIDTH = const(44)
_TRAY_Y = const(62)
_TRAY_HEIGHT = const(31)
_DIE = const(15)
_LABEL_Y = const(82)
_WORDS_Y = const(97)

_HEAVY_BLOW = const(20)  # VP for each die


class DiceTable(Table):
    foe = NOBODY  # in the Tower, the frame of dice/foes that stands for seat 1
    _opened = False  # whether the roll for the primaries has been shown, or is past

    @property
    def tray(self) -> int:
        return _TRAYS[self.cloth]

    def place(self, seat: int) -> int:
        """Among the plates: a lone person's is first, or else P1's."""
        lone = sum(not player.level for player in self.players) == 1
        return (seat + (-self.home if lone else self.first)) % len(self.players)

    def side(self, seat: int, other: int) -> int:
        """Where a seat stands when it meets another."""
        return int(self.place(seat) > self.place(other))

    def color(self, seat: int) -> int:
        return _COLORS[self.place(seat)]

    def draw(self, seen: Game) -> None:
        if not self._opened and seen.opening and not seen.last and seen.turn == 0:
            with unloading(self.console):
                from games.dice import opening

                opening.show(self, seen)
        self._opened = True
        self.screen.clear("dice/arena", self.cloth)
        for seat in range(seen.players):
            self.draw_plate(seen, seat)
            if seen.players == 2 and not (seat and self.foe != NOBODY):  # more plates leave no room
                x = _FACE_X + _MAGE_PITCH * self.place(seat)
                self.screen.sprite("cast/faces", self.players[seat].portrait, x, _PLATE_HEIGHT)
        if seen.turn == NOBODY:
            self.draw_last(seen)
        else:
            self.draw_turn(seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        with unloading(self.console):
            from games.dice import scenes

            scenes.animate(self, before, after)

    def draw_last(self, seen: Game) -> None:
        """The last contest as it ended."""
        with unloading(self.console):
            from games.dice import scenes

            scenes.contest(self, seen, 0)

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """A knock-out, or a heavy blow that takes the lead."""
        if len(events) == 1 or (winner := after.last[2][1]) == NOBODY:
            return NOBODY
        ahead = before.points[winner] < max(before.points) < after.points[winner]
        heavy = after.last[2][-1] >= _HEAVY_BLOW * before.dice(winner)
        return winner if (ahead and heavy) or events[-1][0] == OUT else NOBODY

    def draw_turn(self, seen: Game) -> None:
        """All but the scores, while a seat chooses."""
        if seen.phase == POOL:
            seats = [seen.attacker, seen.defender]
            seats.sort(key=lambda seat: (self.place(seat), seat))
        else:
            seats = [seen.turn, seen.legal()[0] if seen.phase else (seen.turn + 1) % seen.players]
        self.clear()
        self.heading(self._goal(seen))
        for side, seat in enumerate(seats):
            self.figure(side, seat, seen.primaries[seat], erase=False)
            self.draw_tray(seen, side, seat)
        self.say_turn(seen)
        self.screen.bar("Ⓐ Skip   Ⓢ Pause")

    def _goal(self, seen: Game) -> str:
        if not seen.options["hp"]:
            return f"First to {seen.target} VP"
        count = seen.dice(seen.turn)
        if count == MOST_DICE:
            return "Last one standing"
        points = max(seen.points) if seen.options["level"] else seen.points[seen.turn]
        return f"Next die in {(SECOND_DIE << count - 1) - points} VP"

    def clear(self) -> None:
        """The sky and all who stand under it."""
        self.screen.erase(_HEADING_X, _SKY_Y + 1, _HEADING_WIDTH, 1)
        self.screen.erase(0, _MAGE_Y, 2 * _HALF, _MAGE_HEIGHT)

    def heading(self, text: str) -> None:
        self.screen.text(text, _HEADING_X, _SKY_Y + 1, _HEADING_WIDTH, colors.GOLD, CENTER)

    def say_turn(self, seen: Game) -> None:
        role = seen.phase + (seen.phase == POOL and seen.turn == seen.defender)
        text = ("a primary", "whom to attack", "dice to attack with", "dice to defend with")[role]
        self.say(f"{self.names[seen.turn]} must choose¶{text}…", colors.MIST)

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.fill(0, _WORDS_Y, 2 * _HALF, 2 * LINE - 1, colors.INK)
        self.screen.paragraph(text, 3, _WORDS_Y, 154, 2, color, CENTER)

    def draw_plate(self, seen: Game, seat: int, known: bool = True) -> None:
        """Primary, name and VP, over a bar that runs to the target and marks each new die.

        With `hp`, the number and the bar are hit points.
        """
        screen, standing, hp = self.screen, seat in seen.standing(), seen.options["hp"]
        place, color, sign = self.place(seat), self.color(seat), seen.primaries[seat]
        sign = _SKULL if not standing else sign if known and sign <= SHIELD else _UNKNOWN
        points, full = (seen.hp[seat], seen.full[seat]) if hp else (seen.points[seat], seen.target)
        x, y = place % 2 * _HALF, place // 2 * _PLATE_HEIGHT
        screen.fill(x, y, _HALF, _PLATE_HEIGHT, colors.INK)
        screen.sprite("dice/signs", sign, x + 2, y + 1)
        screen.text(self.names[seat], x + 11, y + 1, 41, color if standing else colors.MIST)
        width = screen.text(str(points), x + 59, y + 1, 18, colors.WHITE, END)
        if hp:
            screen.text("♥", x + 69 - width, y + 1, 7, colors.RED)
        screen.fill(x + _HALF - 1, y, 1, _PLATE_HEIGHT, colors.SLATE)
        x, y = x + 2, y + 10
        screen.fill(x, y, _BAR, 2, colors.SLATE)
        screen.fill(x, y, min(_BAR, _BAR * points // full), 2, color)
        for index in range(0 if hp else dice_for(full - 1) - 1):
            screen.fill(x + (_BAR * SECOND_DIE << index) // full, y, 1, 2, colors.WHITE)

    def figure(
        self, side: int, seat: int, primary: int, casting: bool = False, erase: bool = True
    ) -> None:
        x = _MAGE_X + _MAGE_PITCH * side
        if erase:
            self.screen.erase(x, _MAGE_Y, _MAGE_WIDTH, _MAGE_HEIGHT)
        self.sprite(seat, min(primary, _NO_PRIMARY) + _CASTING * casting, side, x, _MAGE_Y)

    def sprite(self, seat: int, frame: int, side: int, x: int, y: int) -> None:
        """A mage, a fighter or a foe, anywhere."""
        if seat and self.foe != NOBODY:
            self.screen.sprite("dice/foes", 2 * self.foe + frame // _CASTING, x, y)
        else:
            self.screen.sprite("dice/mages", frame + _RIGHT_SIDE * side, x, y)

    def draw_total(self, side: int, seat: int, total: int) -> None:
        x = _TAG_X + _TAG_PITCH * side
        self.screen.erase(x, _MAGE_Y + 2, _TAG_WIDTH, 16)
        self.number(total, x + _TAG_WIDTH // 2, _MAGE_Y + 2)
        if len(self.players) > 2:  # mages of one element look the same
            self.screen.fill(x, _TAG_Y, _TAG_WIDTH, 10, colors.INK)
            self.screen.text(self.names[seat], x, _TAG_Y + 1, _TAG_WIDTH, self.color(seat), CENTER)

    def number(self, value: int, x: int, y: int) -> None:
        """In large figures, centred on x."""
        digits = str(value)
        for index, digit in enumerate(digits):
            self.screen.sprite("dice/figures", int(digit), x + 12 * index - 6 * len(digits) - 1, y)

    def fill(self, side: int, y: int = _TRAY_Y, height: int = _TRAY_HEIGHT) -> None:
        """Clear a tray, or a band of it."""
        self.screen.fill(2 + _HALF * side, y, 77, height, self.tray)

    def draw_die(self, side: int, index: int, count: int, frame: int, y: int = _TRAY_Y) -> int:
        """A frame of dice/dice, in a row of `count`. Return its x."""
        pitch = _DIE + 3 if count < 5 else _DIE
        x = 33 + _HALF * side + (2 * index + 1 - count) * pitch // 2
        self.screen.fill(x, y, _DIE, _DIE, self.tray)
        self.screen.sprite("dice/dice", frame, x, y)
        return x

    def draw_tray(self, seen: Game, side: int, seat: int) -> None:
        """A seat's dice, face down, with its role; and its name, or between two its last pool."""
        screen, x = self.screen, _HALF * side
        count = 0 if seen.phase == PRIMARY else seen.dice(seat)
        self.fill(side)
        for index in range(count):
            self.draw_die(side, index, count, 0)
        self.draw_role(seen, side, seat)
        pool = seen.picks[seat][-1][0] if seen.players == 2 and seen.picks[seat] else b""
        screen.text("Last" if pool else self.names[seat], x + 14, _LABEL_Y, 62)
        if pool:
            screen.fill(x + 36, _LABEL_Y - 1, 8 * len(pool) + 1, 9, colors.INK)
        for index, element in enumerate(pool):
            screen.sprite("dice/signs", element, x + 37 + 8 * index, _LABEL_Y)

    def draw_role(self, seen: Game, side: int, seat: int) -> None:
        """Start a tray's label afresh, with a sword for the attacker or a shield."""
        self.fill(side, _LABEL_Y - 1, 10)
        if seen.phase == POOL:
            role = _ATTACKER if seat == seen.attacker else _DEFENDER
            self.screen.sprite("dice/signs", role, _HALF * side + 4, _LABEL_Y)
