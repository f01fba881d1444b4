"""The parts of Dice's screen: score plates, and on each side a mage above a tray of dice."""

from __future__ import annotations

from micropython import const

from games.dice.pools import FACES, dice_for
from pocket.draw import colors
from pocket.draw.screen import CENTER, END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from pocket.console import Console

NO_ELEMENT = const(4)  # in the frames that go by element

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
_MAGE_Y = const(29)
_MAGE_WIDTH = const(26)
_TRAY_Y = const(62)
_DIE = const(15)
_LABEL_Y = const(82)
_WORDS_Y = const(97)
_ODDS_Y = const(107)


def _die_x(side: int, index: int, count: int) -> int:
    pitch = _DIE + 3 if count < 5 else _DIE
    return 33 + _HALF * side + (2 * index + 1 - count) * pitch // 2


def _mage_x(side: int) -> int:
    return 130 if side else 4


class Arena:
    """Side 0 is on the left."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.screen = console.screen

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.fill(0, _WORDS_Y - 2, 2 * _HALF, 23, colors.INK)
        self.screen.paragraph(text, 3, _WORDS_Y, 154, 2, color, CENTER)

    def heading(self, text: str) -> None:
        if not text:
            self.screen.erase(30, _SKY_Y + 1, 100, 9)
        self.screen.text(text, 30, _SKY_Y + 1, 100, colors.GOLD, CENTER)

    def clear_sky(self) -> None:
        self.screen.erase(0, _SKY_Y, 2 * _HALF, 30)

    def plate(self, seen: Game, seat: int, place: int, name: str, color: int, sign: int) -> None:
        """Primary, name and VP, over a bar that runs to the target and marks each new die."""
        screen, points, standing = self.screen, seen.points[seat], seat in seen.standing()
        x, y = place % 2 * _HALF, place // 2 * _PLATE_HEIGHT
        screen.fill(x, y, _HALF, _PLATE_HEIGHT, colors.INK)
        screen.sprite("dice/signs", min(sign, NO_ELEMENT) if standing else _SKULL, x + 2, y + 1)
        screen.text(name, x + 11, y + 1, 47, color if standing else colors.MIST)
        screen.text(str(points), x + 58, y + 1, 18, colors.WHITE, END)
        screen.fill(x + _HALF - 1, y, 1, _PLATE_HEIGHT, colors.SLATE)
        x, y = x + 2, y + 10
        screen.fill(x, y, _BAR, 2, colors.SLATE)
        screen.fill(x, y, min(_BAR, _BAR * points // seen.target), 2, color)
        for index in range(dice_for(seen.target - 1) - 1):
            screen.fill(x + (_BAR * 25 << index) // seen.target, y, 1, 2, colors.WHITE)

    def mage(self, side: int, element: int, casting: bool = False, erase: bool = True) -> None:
        if erase:
            self.screen.erase(_mage_x(side), _MAGE_Y, _MAGE_WIDTH, 28)
        frame = min(element, NO_ELEMENT) + _CASTING * casting + _RIGHT_SIDE * side
        self.screen.sprite("dice/mages", frame, _mage_x(side), _MAGE_Y)

    def point_at_mage(self, side: int) -> None:
        self.screen.cursor(_mage_x(side) - 2, _MAGE_Y - 1, _MAGE_WIDTH + 4, 30)

    def name_tag(self, side: int, name: str, color: int) -> None:
        self.screen.fill(35 + 46 * side, 47, 44, 10, colors.INK)
        self.screen.text(name, 35 + 46 * side, 48, 44, color, CENTER)

    def total(self, side: int, total: int) -> None:
        x = 57 + 46 * side - 6 * len(str(total))
        for index, digit in enumerate(str(total)):
            self.screen.sprite("dice/figures", int(digit), x + 12 * index, _MAGE_Y + 2)

    def clear_tray(self, side: int) -> None:
        self.screen.fill(2 + _HALF * side, _TRAY_Y, 77, 31, colors.PINE)

    def tray(self, side: int, name: str, count: int, attacking: bool | None) -> None:
        """Some dice, face down, with their owner's name and role."""
        self.clear_tray(side)
        for index in range(count):
            self.screen.sprite("dice/dice", 0, _die_x(side, index, count), _TRAY_Y)
        x = _HALF * side
        if attacking is not None:
            self.screen.sprite("dice/signs", _SWORD if attacking else _SHIELD, x + 6, _LABEL_Y)
        self.screen.text(name, x + 16, _LABEL_Y, 62)

    def pool(self, side: int, pool: bytes | bytearray, only: int | None = None) -> None:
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

    def odds(self, side: int, percents: list[int], rival_primary: int, tenths: int) -> None:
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

    def tumble(self, side: int, numbers: list[int], row: int, frames: int) -> None:
        """Roll a row of dice to these numbers; 0 is a gap. Faces pass in turn, not by chance."""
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

    def dim(self, side: int, numbers: list[int], row: int, index: int) -> None:
        """Mark a die that does not count."""
        x, y = _die_x(side, index, len(numbers)), _TRAY_Y + row * (_DIE + 1)
        self.screen.sprite("dice/dice", _DIMMED + numbers[index], x, y)

    def load_bolt(self, side: int, element: int) -> None:
        """The floater is filled from the canvas, so this spoils the words: `say` others next."""
        self.screen.fill(0, _WORDS_Y - 1, 26, 17, colors.NIGHT)
        self.screen.sprite("dice/bolts", element + 4 * side, 0, _WORDS_Y - 1)
        self.screen.lift(0, _WORDS_Y - 1, 26, 17)
        self.screen.floater.hidden = True

    def fire_bolt(self, side: int) -> None:
        console, floater = self.console, self.screen.floater
        floater.x, floater.y, floater.hidden = 110 if side else 24, _MAGE_Y + 3, False
        console.sound("spell")
        console.glide(12 if side else 122, _MAGE_Y + 5)
        self.screen.sprite("dice/mages", _BURST, _mage_x(1 - side), _MAGE_Y)
        console.sound("hit")
        console.wait(5)
