"""Round a run: who climbs, with what, how hard and on which seed; its pause menu; its end."""

from __future__ import annotations

from micropython import const

from games.stairs import draw
from games.stairs.charms import charm
from games.stairs.draw import BELOW_LIGHT
from games.stairs.route import TOP
from games.stairs.run import CLIMBERS, GRADES, NO_CHARM, SEEDS, Climber, Grade, begin
from games.stairs.saved import RUN
from pocket.core.rng import fresh_seed
from pocket.device.buttons import NO_KEY, SELECT, START, A, B, step
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, FOOTER, LINE, WIDTH
from pocket.play import feats
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import choose, confirm, interval
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.progress import Progress
    from games.stairs.run import Run
    from pocket.console import Console

_MENU = ("Resume", "Deck and charms", "Give up", "Save and leave")

# Rows.
_CLIMBER = const(0)
_CHARM = const(1)
_GRADE = const(2)
_SEED = const(3)
_LABELS = ("Climber", "Charm", "Grade", "Seed")

_DIGITS = const(4)
_DIGIT_WIDTH = const(10)
_ROWS_X = const(45)
_ROWS_Y = const(46)
_VALUE_X = const(82)
_VALUE_WIDTH = const(WIDTH - _VALUE_X)
_DIGITS_X = const(101)
_ROW = const(12)
_HELP_Y = const(97)
_LAST_LINE = const(FOOTER - LINE)


def next_run(console: Console, progress: Progress, last: Run | None) -> Run | None:
    """None if the player leaves."""
    if last:
        key = _look_back(console, last, progress.best)
        console.saves.put(RUN, b"")
        console.saves.commit(key == B)
        if key == B:
            return None
    console.music("stairs")
    if run := Front(console, progress, last.seed if last else None).ask():
        progress.begin(run)
    return run


def pause(console: Console, run: Run) -> int:
    """Return the key that does what was chosen."""
    console.sound("confirm")
    title = f"Grade {run.grade + 1} · seed {run.seed:04}"
    interval(console, title)
    choice = choose(console, "Paused", _MENU, closers=(B, START)) or 0
    if choice == 2:
        interval(console, title)
        if confirm(console, "End this run? Your records are kept.", "No, climb on", "Yes, end it"):
            run.candles = 0
    return (NO_KEY, SELECT, NO_KEY, B)[choice]


class Front:
    def __init__(self, console: Console, progress: Progress, last_seed: int | None) -> None:
        self.console = console
        self.screen = console.screen
        self.progress = progress
        self.last_seed = last_seed
        self.earned = feats.earned(console.saves, "stairs")
        self.keepsakes = [NO_CHARM] + progress.keepsakes()
        self.values = [progress.climber, 0, progress.grade, fresh_seed() % SEEDS]
        self.climber = Climber(progress.climber)
        self.grade = Grade(progress.grade)
        self.cursor = Cursor(console, len(_LABELS), COLUMN)
        self.digit: int | None = None  # the one being entered

    def ask(self) -> Run | None:
        """None for B."""
        console, screen, cursor = self.console, self.screen, self.cursor
        screen.clear()
        draw.light(screen, 0, self.progress.wins > 0)
        self._draw_climber()
        for row, label in enumerate(_LABELS):
            screen.text(label, _ROWS_X, _ROWS_Y + row * _ROW + 2, _VALUE_X - _ROWS_X, colors.MIST)
            self._draw_row(row)
        self._draw_prompts()
        self._draw_help()
        while True:
            key = console.key()
            if key in (A, START) and self._may_climb():
                console.sound("confirm")
                climber, keepsake, grade, seed = self.values
                return begin(seed, climber, grade, self.keepsakes[keepsake])
            if key in (A, START):
                console.sound("refuse")
            elif key == B and self.digit is None:
                console.sound("back")
                return None
            elif key == SELECT and self.last_seed is not None:
                self.values[_SEED] = self.last_seed
                self._draw_row(_SEED)
            elif self.digit is not None or cursor.index == _SEED and step(key)[0]:
                self._enter_seed(key)
            elif cursor.move(key):
                self._draw_row(cursor.previous)
                self._draw_row(cursor.index)
                self._draw_help()
            elif step(key)[0]:
                self._turn(cursor.index, step(key)[0])

    def _is_open(self) -> bool:
        return not self.climber.feat or bool(self.earned >> int(self.climber.feat) & 1)

    def _may_climb(self) -> bool:
        return self._is_open() and self.values[_GRADE] <= self.progress.hardest()

    def _turn(self, row: int, change: int) -> None:
        self.console.sound("move")
        count = (CLIMBERS, len(self.keepsakes), GRADES)[row]
        self.values[row] = (self.values[row] + change) % count
        if row == _CLIMBER:
            self.climber = Climber(self.values[row])
            self._draw_climber()
        elif row == _GRADE:
            self.grade = Grade(self.values[row])
        self._draw_row(row)
        self._draw_help()

    def _enter_seed(self, key: int) -> None:
        self.console.sound("move")
        dx, dy = step(key)
        if key == B or self.digit is None:
            self.digit = None if key == B else 0
            self._draw_prompts()
        else:
            unit = 10 ** (_DIGITS - 1 - self.digit)
            value = self.values[_SEED] // unit % 10
            self.values[_SEED] += ((value - dy) % 10 - value) * unit
            self.digit = (self.digit + dx) % _DIGITS
        self._draw_row(_SEED)

    def _draw_prompts(self) -> None:
        middle = "✚ Change" if self.last_seed is None else "ⓢ Same seed"
        self.screen.bar(f"Ⓐ Climb   {middle}   Ⓑ {'Back' if self.digit is None else 'Done'}")

    def _draw_climber(self) -> None:
        frame = draw.HERO_FRAME if self._is_open() else draw.STRANGER_FRAME
        draw.portrait(self.screen, self.climber.portrait, frame, 2, _ROWS_Y + 5)

    def _draw_row(self, row: int) -> None:
        screen, y, chosen = self.screen, _ROWS_Y + row * _ROW, row == self.cursor.index
        screen.fill(_VALUE_X, y, _VALUE_WIDTH, _ROW, colors.BLUE if chosen else colors.NIGHT)
        if row == _SEED and self.digit is not None:
            screen.fill(_DIGITS_X + self.digit * _DIGIT_WIDTH, y, _DIGIT_WIDTH, _ROW, colors.INK)
            for place, digit in enumerate(f"{self.values[_SEED]:04}"):
                x = _DIGITS_X + place * _DIGIT_WIDTH
                screen.text(digit, x, y + 2, _DIGIT_WIDTH, colors.GOLD, CENTER)
        else:
            text = f"◀{self._value(row)}▶" if chosen else self._value(row)
            screen.text(text, _VALUE_X, y + 2, _VALUE_WIDTH, colors.GOLD, CENTER)

    def _value(self, row: int) -> str:
        value = self.values[row]
        if row == _CLIMBER:
            return self.climber.name
        if row == _CHARM:
            return charm(self.keepsakes[value]).name if value else "A gift"
        return f"{value + 1} {self.grade.name}" if row == _GRADE else f"{value:04}"

    def _draw_help(self) -> None:
        screen, row = self.screen, self.cursor.index
        value, color = self.values[row], colors.WHITE
        screen.fill(0, _HELP_Y, WIDTH, LINE + font.HEIGHT, colors.NIGHT)
        if row == _CLIMBER and self._is_open():
            text = self.climber.about
        elif row == _CLIMBER:
            text, color = "Not yet. " + self.climber.locked, colors.ORANGE
        elif row == _CHARM and value:
            text = charm(self.keepsakes[value]).text
        elif row == _CHARM:
            text = "One of three, or any that you have worn past a boss."
        elif row == _GRADE and value > self.progress.hardest():
            text, color = f"Not yet. Win at grade {value}.", colors.ORANGE
        elif row == _GRADE:
            text = self.grade.about
        else:
            text = "The same seed gives the same stairs, finds and rivals."
        draw.write(screen, text, _HELP_Y, color, 2)


def _look_back(console: Console, run: Run, best: int) -> int:
    """How far a run came, and with what. Return the key that closed it."""
    screen, floors = console.screen, run.cleared()
    draw.belt(screen, run)
    draw.light(screen, draw.BELOW_BELT, floors >= TOP)
    y = draw.BELOW_BELT + BELOW_LIGHT - 1
    record = "your best" if floors >= best else f"best {best}"
    draw.write(screen, f"Floors climbed: {floors} · {record}", y, colors.GOLD)
    draw.creatures(screen, run.faces(), y + LINE + 2)
    text = f"{Climber(run.climber).name} · grade {run.grade + 1} · seed {run.seed:04}"
    draw.write(screen, text, _LAST_LINE - font.HEIGHT + 4, colors.MIST)
    screen.bar("Ⓐ Climb again   Ⓑ Menu")
    console.hold()
    key = acknowledge(console)
    console.sound("back" if key == B else "confirm")
    return key
