"""The picture of Dice: score plates, and on each side (0 is the left) a mage above a tray."""

from __future__ import annotations

from micropython import const

from games.dice.pools import FACES, FIGHTER, SHIELD
from games.dice.rules import AIM, FOE, MOST_DICE, POOL, PRIMARY, dice_for, points_for
from pocket.core.rules import PERSON
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import BEGIN, CENTER, END, FOOTER, LINE, WIDTH
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from games.dice.rules import Game, Throw

WATCHING = "Ⓐ Skip   Ⓢ Pause"

_COLORS = (colors.SKY, colors.ORANGE, colors.GREEN, colors.VIOLET)
_TRAYS = (colors.PINE, colors.BLUE, colors.WINE, colors.NIGHT)  # by cloth
_RIMS = (  # and their top edges
    (colors.BROWN, colors.SAND),
    (colors.SAND, colors.WHITE),
    (colors.BROWN, colors.ORANGE),
    (colors.VIOLET, colors.GOLD),
)

# Frames of dice/mages: by primary, standing and then casting, for each side; then a burst.
_NO_PRIMARY = const(5)
CASTING = const(6)
_RIGHT_SIDE = const(12)
BURST = const(24)
# Frames of dice/dice: a face-down die, each number, each weapon's number; all those dimmed; then
# each kind of die.
_FACE_DOWN = const(0)
WEAPON = const(24)
DIMMED = const(44)
UNROLLED = const(89)
# Frames of dice/signs, after the kinds of die.
_UNKNOWN = const(6)
SWORD = const(7)
BUCKLER = const(8)
SKULL = const(9)
COIN = const(10)
# Frames of dice/strips: each kind's faces, and from this one on each bonus, as they are sorted.
FIRST_BONUS = const(6)

SIGN = const(8)  # from one sign to the next
DIE = const(15)
_DIGIT_WIDTH = const(12)  # of dice/figures
_DIGIT_HEIGHT = const(16)
HALF = const(WIDTH // 2)  # from one side's plate or tray to the other's
_RIM_Y = const(60)  # of the trays, where dice/arena ends
_FOOT_Y = const(95)

# Within a plate.
_PLATE_HEIGHT = const(13)
_NAME_X = const(11)
_NAME_WIDTH = const(41)
_POINTS_X = const(59)
_POINTS_WIDTH = const(18)
_BAR_X = const(2)
_BAR_Y = const(10)
_BAR_WIDTH = const(75)
_BAR_HEIGHT = const(2)

# Under the sky. Between the mages is a heading, or else each side's total with a tag under it.
_MAGE_X = const(4)
MAGE_Y = const(29)
_MAGE_PITCH = const(126)
MAGE_WIDTH = const(26)
MAGE_HEIGHT = const(28)
_FACE_X = const(9)
_GAP_X = const(_MAGE_X + MAGE_WIDTH)
_GAP_WIDTH = const(_MAGE_PITCH - MAGE_WIDTH)
_TOTAL_Y = const(31)
_TAG_X = const(35)
_TAG_Y = const(47)
_TAG_PITCH = const(46)
_TAG_WIDTH = const(44)

# Within a tray.
_TRAY_X = const(2)
TRAY_Y = const(62)
_TRAY_WIDTH = const(77)
_TRAY_HEIGHT = const(31)
_ROLE_X = const(4)
LABEL_X = const(14)
LABEL_Y = const(82)
LABEL_WIDTH = const(62)
_LAST_POOL_X = const(37)

_WORDS_X = const(3)
WORDS_Y = const(97)


def mage_x(side: int) -> int:
    return _MAGE_X + _MAGE_PITCH * side


def die_x(side: int, index: int, count: int) -> int:
    pitch = DIE if count >= MOST_DICE else DIE + 3
    return HALF * side + (HALF + 1 - DIE + (2 * index + 1 - count) * pitch) // 2


def number_frames(throw: Throw) -> list[list[int]]:
    """A throw's first rolls, and its second, as frames of dice/dice; 0 is a gap."""
    base = WEAPON if throw.pool[0] >= SHIELD else 0
    return [[base + number if number else 0 for number in row] for row in zip(*throw.rolls)]


class Arena(Table):
    floor = 0  # of the Tower, whose foe is drawn in its keeper's place; 0 in any other match

    @property
    def tray(self) -> int:
        return _TRAYS[self.cloth]

    @property
    def people(self) -> int:
        return [player.level for player in self.players].count(PERSON)

    def is_aside(self, seen: Game) -> bool:
        """Whether the computers are now busy with each other, while people only look on."""
        seats = (seen.attacker, seen.defender if seen.phase == POOL else seen.attacker)
        involved = PERSON in [self.players[seat].level for seat in seats]
        return bool(self.people and seen.last) and not involved

    def place(self, seat: int) -> int:
        """Among the plates: a lone person's is first, or else P1's."""
        return (seat - self.home if self.people == 1 else seat + self.first) % len(self.players)

    def called(self, seat: int) -> str:
        """Its name in the middle of a sentence."""
        return "you" if self.players[seat].is_you else self.names[seat]

    def color(self, seat: int) -> int:
        return _COLORS[self.place(seat)]

    def side(self, seat: int, other: int) -> int:
        """Where a seat stands when it meets another."""
        return int(self.place(seat) > self.place(other))

    def throws(self, seen: Game) -> tuple[Throw, Throw]:
        """Those of the last contest, by side."""
        attack, defence = seen.last
        return (defence, attack) if self.side(attack.seat, defence.seat) else (attack, defence)

    def clear(self) -> None:
        self.screen.clear("dice/arena", self.cloth)
        self._clear_trays()
        self.screen.fill(0, FOOTER, WIDTH, LINE, colors.INK)

    def _clear_trays(self) -> None:
        """All from the picture down to the prompts."""
        fill, (rim, edge) = self.screen.fill, _RIMS[self.cloth]
        fill(0, _RIM_Y, WIDTH, _FOOT_Y - _RIM_Y, rim)
        fill(0, _RIM_Y, WIDTH, 1, edge)
        for x in (1, HALF + 1):
            fill(x, _RIM_Y + 1, HALF - 2, _FOOT_Y - _RIM_Y - 2, _TRAYS[self.cloth])
        fill(0, _FOOT_Y, WIDTH, FOOTER - _FOOT_Y, colors.INK)

    def draw_plates(self, seen: Game) -> None:
        self.clear()
        for seat, player in enumerate(self.players):
            self.draw_plate(seen, seat, seen.primaries[seat])
            if corner := self.face_at(seat):
                self.screen.sprite("cast/faces", player.portrait, *corner)

    def face_at(self, seat: int) -> tuple[int, int] | None:
        """Only two plates leave room for faces."""
        if len(self.players) > 2 or (self.floor and seat == FOE):
            return None
        return _FACE_X + _MAGE_PITCH * self.place(seat), _PLATE_HEIGHT

    def draw_plate(self, seen: Game, seat: int, primary: int) -> None:
        """Primary, name and VP, over a bar that runs to the target and marks each new die.

        With `hp`, the number and the bar are hit points.
        """
        screen, place, hp = self.screen, self.place(seat), seen.options["hp"]
        points, full = (seen.hp[seat], seen.full[seat]) if hp else (seen.points[seat], seen.target)
        sign, color = (primary if primary <= FIGHTER else _UNKNOWN), _COLORS[place]
        if seat not in seen.standing:
            sign, color = SKULL, colors.MIST
        x, y = place % 2 * HALF, place // 2 * _PLATE_HEIGHT
        screen.fill(x, y, HALF, _PLATE_HEIGHT, colors.INK)
        screen.sprite("dice/signs", sign, x + _BAR_X, y + 1)
        screen.text(self.names[seat], x + _NAME_X, y + 1, _NAME_WIDTH, color)
        width = screen.text(str(points), x + _POINTS_X, y + 1, _POINTS_WIDTH, colors.WHITE, END)
        if hp:
            screen.text("♥", x + _POINTS_X + _POINTS_WIDTH - width - SIGN, y + 1, SIGN, colors.RED)
        screen.fill(x + HALF - 1, y, 1, _PLATE_HEIGHT, colors.SLATE)
        x, y = x + _BAR_X, y + _BAR_Y
        screen.fill(x, y, _BAR_WIDTH, _BAR_HEIGHT, colors.SLATE)
        screen.fill(x, y, _BAR_WIDTH * min(points, full) // full, _BAR_HEIGHT, _COLORS[place])
        for count in () if hp else range(2, dice_for(full - 1) + 1):
            screen.fill(x + _BAR_WIDTH * points_for(count) // full, y, 1, _BAR_HEIGHT, colors.WHITE)

    def draw_turn(self, seen: Game) -> None:
        """All but the plates, while a seat chooses. Onlookers can still read the last contest."""
        if self.is_aside(seen):
            self.draw_last(seen)
            return
        if seen.phase == POOL:
            seats = (seen.attacker, seen.defender)
            if self.side(*seats):
                seats = (seen.defender, seen.attacker)
        else:
            other = seen.legal()[0] if seen.phase == AIM else (seen.turn + 1) % seen.players
            seats = (seen.turn, other)
        if self.people > 1 and seen.turn == seen.viewer and seen.phase == POOL:
            role = "{} attacks" if seen.turn == seen.attacker else "{} defends"
            self.heading(role.format(self.names[seen.turn]))  # no curtain names a defender
        else:
            self.heading(_goal(seen))
        for side, seat in enumerate(seats):
            self.draw_mage(seat, seen.primaries[seat], side, mage_x(side), MAGE_Y)
            self.draw_tray(seen, side, seat)
        if seen.turn != seen.viewer or seen.phase == AIM:  # or the controls will have the words
            self.say_turn(seen)

    def draw_last(self, seen: Game) -> None:
        """The last contest as it ended."""
        for side, throw in enumerate(self.throws(seen)):
            seat = throw.seat
            self.draw_mage(seat, seen.primaries[seat], side, mage_x(side), MAGE_Y)
            for row, frames in enumerate(number_frames(throw)):
                self.draw_dice(side, frames, row)
            self.dim_dropped(side, throw)
            self.draw_total(side, throw, throw.total)
        self.say_outcome(seen)

    def clear_stage(self) -> None:
        """All between the faces and the prompts."""
        self.screen.erase(0, MAGE_Y, WIDTH, _RIM_Y - MAGE_Y)
        self._clear_trays()

    def clear_heading(self) -> None:
        self.screen.erase(_GAP_X, MAGE_Y, _GAP_WIDTH, HEIGHT)

    def heading(self, text: str) -> None:
        self.screen.text(text, _GAP_X, MAGE_Y, _GAP_WIDTH, colors.GOLD, CENTER)

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.fill(0, WORDS_Y, WIDTH, LINE + HEIGHT, colors.INK)
        self.screen.paragraph(text, _WORDS_X, WORDS_Y, WIDTH - 2 * _WORDS_X, 2, color, CENTER)

    def say_side(self, side: int, seat: int, text: str) -> None:
        """The left side has the first line, and the right the second."""
        y, align = WORDS_Y + LINE * side, END if side else BEGIN
        self.screen.fill(0, y, WIDTH, HEIGHT, colors.INK)
        self.screen.text(text, _WORDS_X, y, WIDTH - 2 * _WORDS_X, self.color(seat), align)

    def say_turn(self, seen: Game) -> None:
        dice = "dice to attack with" if seen.turn == seen.attacker else "dice to defend with"
        choice = ("a primary", "whom to attack", dice)[seen.phase]
        self.say(f"{self.names[seen.turn]} must choose¶{choice}…", colors.MIST)

    def say_outcome(self, seen: Game) -> None:
        won, lost = seen.outcome()
        if not won.gain:
            self.say(f"{won.total} against {lost.total}.¶A tie scores nothing.")
            return
        working = f"{won.total} - {lost.total}"
        if lost.stake:
            working += f" + {lost.stake} bet"
        if gear := seen.edge[won.seat] - seen.armour[lost.seat]:
            working += f" {gear:+} gear"
        if won.total - lost.total + lost.stake + gear < won.gain:
            working = "The least blow"
        unit = "♥" if seen.options["hp"] else "VP"
        name, rival = self.names[won.seat], self.called(lost.seat)
        self.say(f"{name} beat {rival}!¶{working} = {won.gain} {unit}", colors.GOLD)

    def draw_mage(
        self, seat: int, primary: int, side: int, x: int, y: int, casting: bool = False
    ) -> None:
        """Or a fighter or a foe, anywhere, facing as it would on that side."""
        if self.floor and seat == FOE:
            self.screen.sprite("dice/foes", 2 * (self.floor - 1) + int(casting), x, y)
        else:
            frame = min(primary, _NO_PRIMARY) + _RIGHT_SIDE * side
            self.screen.sprite("dice/mages", frame + CASTING if casting else frame, x, y)

    def pose(self, side: int, seat: int, primary: int, casting: bool = False) -> None:
        """Replace whoever stands on a side."""
        x = mage_x(side)
        self.screen.erase(x, MAGE_Y, MAGE_WIDTH, MAGE_HEIGHT)
        self.draw_mage(seat, primary, side, x, MAGE_Y, casting)

    def draw_total(self, side: int, throw: Throw, total: int) -> None:
        """Over whose it is; or, if it is more than the dice show, over how it adds up."""
        screen, x, extra = self.screen, _TAG_X + _TAG_PITCH * side, total - throw.rolled
        screen.erase(x, _TOTAL_Y, _TAG_WIDTH, _DIGIT_HEIGHT)
        self.draw_number(total, x + _TAG_WIDTH // 2, _TOTAL_Y)
        tag = f"{throw.rolled} + {extra}" if extra else self.names[throw.seat]
        screen.fill(x, _TAG_Y, _TAG_WIDTH, LINE, colors.INK)
        screen.text(tag, x, _TAG_Y + 1, _TAG_WIDTH, self.color(throw.seat), CENTER)

    def draw_number(self, value: int, middle: int, y: int) -> None:
        """In large figures."""
        digits = str(value)
        x = middle - _DIGIT_WIDTH * len(digits) // 2 - 1  # each has an outline
        for index, digit in enumerate(digits):
            self.screen.sprite("dice/figures", int(digit), x + _DIGIT_WIDTH * index, y)

    def clear_tray(self, side: int) -> None:
        self.screen.fill(_TRAY_X + HALF * side, TRAY_Y, _TRAY_WIDTH, _TRAY_HEIGHT, self.tray)

    def draw_die(self, side: int, index: int, count: int, frame: int, row: int = 0) -> None:
        """A frame of dice/dice, in a row of `count`."""
        x, y = die_x(side, index, count), TRAY_Y + row * (DIE + 1)
        self.screen.fill(x, y, DIE, DIE, self.tray)
        self.screen.sprite("dice/dice", frame, x, y)

    def draw_dice(self, side: int, frames: list[int], row: int = 0) -> None:
        """In the second row, 0 is a gap."""
        for index, frame in enumerate(frames):
            if frame or not row:
                self.draw_die(side, index, len(frames), frame, row)

    def tumble(self, sides: Sequence[list[int]], row: int, turns: int) -> None:
        """Roll a row of dice on each side until they show these frames of dice/dice."""
        console = self.console
        console.sound("roll")
        turns = 0 if console.skipping else turns
        for left in range(turns, -1, -1):
            for side, frames in enumerate(sides):
                if left == turns and not row:
                    self.clear_tray(side)
                # Every other die turns the other way: five faces on is one back.
                faces = map(_turned, frames, (left, 5 * left) * len(frames))
                self.draw_dice(side, list(faces), row)
                console.wait()

    def dim_dropped(self, side: int, throw: Throw) -> None:
        """Of each die that was rolled twice, the roll that does not count."""
        for index, (first, second) in enumerate(zip(*number_frames(throw))):
            if second:
                row = 1 if second <= first else 0
                self.draw_die(side, index, len(throw.pool), DIMMED + min(first, second), row)

    def draw_tray(self, seen: Game, side: int, seat: int) -> None:
        """A seat's dice, face down, with its role; and its name, or between two its last pool."""
        screen, x = self.screen, HALF * side
        count = 0 if seen.phase == PRIMARY else seen.dice[seat]
        self.draw_dice(side, [_FACE_DOWN] * count)
        if seen.phase == POOL:
            role = SWORD if seat == seen.attacker else BUCKLER
            screen.sprite("dice/signs", role, x + _ROLE_X, LABEL_Y)
        if seen.players > 2 or not seen.last:
            screen.text(self.names[seat], x + LABEL_X, LABEL_Y, LABEL_WIDTH)
            return
        pool, _ = seen.picks[seat][-1]
        screen.text("Last", x + LABEL_X, LABEL_Y, LABEL_WIDTH)
        screen.fill(x + _LAST_POOL_X - 1, LABEL_Y - 1, SIGN * len(pool) + 1, HEIGHT, colors.INK)
        for index, kind in enumerate(pool):
            screen.sprite("dice/signs", kind, x + _LAST_POOL_X + SIGN * index, LABEL_Y)


def _turned(frame: int, turns: int) -> int:
    """Another face of the die that shows this frame of dice/dice. A gap stays one."""
    if frame > WEAPON:
        return WEAPON + 2 + (frame + 3 * turns) % 15 if turns else frame  # either can roll 2 to 16
    for faces in FACES:
        if frame in faces:
            return faces[(faces.index(frame) + turns) % len(faces)]
    return frame


def _goal(seen: Game) -> str:
    if not seen.options["hp"]:
        return f"First to {seen.target} VP"
    count = seen.dice[seen.turn]
    if count == MOST_DICE:
        return "Last one standing"
    points = max(seen.points) if seen.options["level"] else seen.points[seen.turn]
    return f"Next die in {points_for(count + 1) - points} VP"
