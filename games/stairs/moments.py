"""What follows a duel: a candle goes out, the purse counts up, or the lamp is lit."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_WIDTH
from games.stairs import draw
from games.stairs.draw import BELOW_LIGHT
from games.stairs.duel import WAGES
from games.stairs.route import BOSS
from games.stairs.run import HONE, SHELLS, Climber
from pocket.console import ALL_LIGHTS
from pocket.device.buttons import A, B
from pocket.draw import colors, font
from pocket.draw.screen import LINE, WIDTH
from pocket.play import feats
from pocket.ui.dialogs import choose, interval

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.outcome import Outcome
    from games.stairs.run import Run
    from pocket.console import Console
    from pocket.draw.screen import Screen


_STEPS = const(200)
_COUNTED = const(12)  # of them
_CLIMBER_Y = const(65)


# The flames are upright, leaning either way, and sinking. Two of smoke follow.
_GUTTERING = (1, 0, 2, 0, 1, 2, 1, 2, 3, 2, 3, 3)
_SMOKING = (4, 5, 4, 5)
_CANDLE_WIDTH = const(16)
_WAX = const(19)  # its height
_CANDLE_HEIGHT = const(40)
_CANDLE_PITCH = const(26)
_CANDLE_Y = const(30)
_EPITAPH_Y = const(84)

_STAGE_Y = const(18)
_PURSE_X = const((WIDTH - CARD_WIDTH) // 2)
_PURSE_Y = const(27)
_TITLE_Y = const(75)
_PAY_Y = const(85)
_PAY_COLUMNS = const(3)  # in two rows: the win, and each charm
_PAY_WIDTH = const(WIDTH // _PAY_COLUMNS)
_MOST_TICKS = const(6)


def _candle(screen: Screen, x: int, lit: bool) -> None:
    top = _CANDLE_Y + draw.ICON + 2
    screen.fill(x, _CANDLE_Y, draw.ICON, draw.ICON, colors.NIGHT)
    if lit:
        draw.sign(screen, draw.FLAMES, x, _CANDLE_Y)
    screen.fill(x + 7, top - 2, 1, 2, colors.BROWN)
    screen.fill(x + 4, top, 6, _WAX, colors.WHITE if lit else colors.MIST)
    screen.fill(x + 10, top, 2, _WAX, colors.SAND if lit else colors.SLATE)
    screen.fill(x, top + _WAX, _CANDLE_WIDTH, _CANDLE_HEIGHT - draw.ICON - 2 - _WAX, colors.GOLD)


def _lose_candle(console: Console, run: Run, words: str) -> None:
    """The run has lost it already."""
    screen, count = console.screen, max(run.most_candles(), run.candles + 1)
    left = (WIDTH + _CANDLE_PITCH - _CANDLE_WIDTH - count * _CANDLE_PITCH) // 2
    console.music("")
    screen.clear()
    screen.fill(left - 10, _CANDLE_Y + _CANDLE_HEIGHT, WIDTH - 2 * left + 20, 3, colors.BROWN)
    for place in range(count):
        _candle(screen, left + place * _CANDLE_PITCH, place <= run.candles)
    x = left + run.candles * _CANDLE_PITCH
    console.glow(colors.ORANGE, (2 << run.candles) - 1)
    console.wait(10)
    for step, frame in enumerate(_GUTTERING + _SMOKING):
        if step == len(_GUTTERING):
            console.sound("candle")
            _candle(screen, x, False)
            console.glow(colors.ORANGE, (1 << run.candles) - 1)
        screen.fill(x, _CANDLE_Y, draw.ICON, draw.ICON, colors.NIGHT)
        draw.sign(screen, draw.FLAMES + frame, x, _CANDLE_Y)
        console.wait(3 if step < len(_GUTTERING) else 5)
    _candle(screen, x, False)
    draw.write(screen, words, _EPITAPH_Y, colors.SAND, 3)
    draw.close(console)


def _pay(console: Console, run: Run, title: str, paid: list[tuple[int, int, int]]) -> None:
    """Each thing that paid is shown, and the takings count up. The run has been paid already."""
    screen, takings, ticks = console.screen, 0, 0
    before = max(0, run.shells - sum([amount for _, kind, amount in paid if kind != HONE]))

    def count() -> None:
        draw.purse(screen, before + takings)
        draw.tag(screen, f"+{takings}", _PURSE_X, _PURSE_Y, colors.GOLD)

    draw.belt(screen, run)
    screen.picture("quest/stage", 0, _STAGE_Y)
    draw.write(screen, title, _TITLE_Y, colors.SAND)
    screen.bar("Ⓐ Skip")
    draw.token(screen, run, (SHELLS, 0), _PURSE_X, _PURSE_Y)
    count()
    for at, (place, kind, amount) in enumerate(paid):
        console.wait(6)
        row, column = divmod(at, _PAY_COLUMNS)
        x = (WIDTH - min(len(paid), _PAY_COLUMNS) * _PAY_WIDTH) // 2 + column * _PAY_WIDTH
        y = _PAY_Y + row * draw.ICON
        if place == WAGES:
            draw.sign(screen, draw.SWORDS, x, y)
        else:
            draw.charm_sign(screen, run.charms[place], x, y)
            screen.cursor(draw.hook_x(place), 0, draw.ICON, draw.ICON)
        text = f"hones {amount}" if kind == HONE else f"pays {amount}"
        screen.text(text, x + draw.ICON + 1, y + 4, _PAY_WIDTH - draw.ICON - 1)
        console.sound("power")
        steps = 0 if kind == HONE else min(amount, _MOST_TICKS)
        for step in range(steps):
            console.wait(2)
            takings += (amount + step) // steps
            ticks += 1
            console.sound("tick", min(24, ticks))
            count()
    console.wait(3)
    screen.cursor()
    console.sound("total")
    draw.close(console)


def _light_lamp(console: Console, run: Run) -> None:
    """The last steps are counted, and the lamp is lit."""
    screen, climber = console.screen, Climber(run.climber)
    console.music("")
    screen.clear()
    draw.light(screen, 0, False)
    draw.portrait(screen, climber.portrait, draw.HERO_FRAME, draw.MARGIN, _CLIMBER_Y)
    for step in range(_COUNTED + 1):
        late = max(0, step - _COUNTED + draw.LIGHTS)
        console.sound("tick", 2 * step)
        console.glow(colors.ORANGE, (1 << late) - 1)
        screen.fill(0, BELOW_LIGHT, WIDTH, font.HEIGHT, colors.NIGHT)
        draw.write(screen, f"Step {_STEPS - _COUNTED + step}", BELOW_LIGHT, colors.WHITE)
        console.wait(3 + 3 * late)
    console.sound("trophy")
    console.glow(colors.GOLD, ALL_LIGHTS)
    for step in range(draw.BEAM_STEPS + 1):
        draw.beam(screen, 0, step)
        console.wait()
    screen.fill(0, BELOW_LIGHT, WIDTH, font.HEIGHT, colors.NIGHT)
    draw.write(screen, "The lamp is lit!", BELOW_LIGHT, colors.GOLD)
    console.wait(30)
    for row, line in enumerate(screen.font.wrap(climber.last_words, draw.BESIDE_WIDTH)):
        screen.text(line, draw.BESIDE, _CLIMBER_Y + row * LINE, draw.BESIDE_WIDTH, colors.SAND)
        console.wait(6)
    console.music("ending")
    draw.close(console)


def reckon(console: Console, run: Run, outcome: Outcome, paid: list[tuple[int, int, int]]) -> None:
    """What a duel has cost or paid."""
    if outcome.lost:
        words = "A candle goes out. You feel your way on, with nothing to show for it."
        if not run.candles:
            words = "The last candle goes out, and Fresnel fetches you down."
        elif run.stop == BOSS:
            words = "A candle goes out. There is no way past but to play again."
        _lose_candle(console, run, words)
    if run.candles and (paid or not outcome.lost):
        title = f"Floor {run.floor} won, with {outcome.cells} cells"
        if not outcome.won:
            title = "Some comfort" if outcome.lost else "A draw costs no candle"
        console.music("stairs")
        _pay(console, run, title, paid)


def summit(console: Console, run: Run) -> int:
    _light_lamp(console, run)
    feats.announce(console, "stairs")
    interval(console, "The lamp is lit")
    question = "Behind the lamp, the stairs go on."
    choice = choose(console, question, ("Climb on, for ever", "End the run here"), back="Leave")
    if choice is None:
        return B
    run.leave()
    if choice:
        run.candles = 0
    return A
