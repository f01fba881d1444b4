"""Before a duel: a boss's entrance, the rival, and both hands as the charms change them."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.masters.pieces import SLOTS, UNKNOWN
from games.stairs import draw
from games.stairs.charms import charm
from games.stairs.draw import KEYS
from games.stairs.duel import FAIR, TWIST, Duel
from games.stairs.route import BOSS
from games.stairs.saved import DUEL
from pocket.core.assets import entry
from pocket.core.rules import LEVELS
from pocket.device.buttons import START, A, B
from pocket.draw import colors, font
from pocket.draw.screen import LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.charms import Twist
    from games.stairs.run import Run
    from pocket.console import Console

_THEIR_HAND_Y = const(19)
_RIVAL_Y = const(39)
_NOTE_Y = const(79)
_HAND_Y = const(99)

_STAGE_Y = const(18)
_BOSS_X = const(61)
_BOSS_Y = const(26)
_TAPS_X = const(38)
_TAP = const(18)  # from each footstep to the next
_TITLE_Y = const(76)
_SPEECH_Y = const(87)


class _Hands:
    """Both hands, of which only the cards that have changed are drawn again."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.shown = [b""] * (2 * SLOTS)

    def show(self, mine: list[bytes], theirs: list[bytes], closed: bool, pace: int = 0) -> None:
        for place, card in enumerate(mine + ([UNKNOWN] * SLOTS if closed else theirs)):
            if card != self.shown[place]:
                side, slot = divmod(place, SLOTS)
                x, y = 1 + slot * (SMALL_WIDTH + 2), _THEIR_HAND_Y if side else _HAND_Y
                self.shown[place] = card
                draw_card(self.console.screen, card, x, y, side, True)
                if pace:
                    self.console.screen.cursor(x, y, SMALL_WIDTH, SMALL_HEIGHT)
                    self.console.sound("tick", 2 * slot)
                    self.console.wait(pace)


def meet_rival(console: Console, run: Run, fresh: bool) -> int:
    """The hands are dealt, and each charm acts in sight. After A, the duel is in the saves."""
    screen, duel, hands = console.screen, Duel(run), _Hands(console)
    mine, theirs, twist = duel.mine, duel.theirs, duel.twist
    closed = bool(twist and any(effect.verb == "closed" for effect in twist.effects))
    if twist and fresh and run.stop == BOSS and not run.tries:
        _enter_boss(console, run, twist)
    draw.belt(screen, run)
    frame = draw.BOSS_FRAME if twist else draw.RIVAL_FRAME
    draw.portrait(screen, duel.portrait, frame, 2, _RIVAL_Y)
    name = f"{draw.name_of(duel.portrait)} · {twist.title if twist else LEVELS[duel.level]}"
    screen.text(name, draw.BESIDE, _RIVAL_Y, draw.BESIDE_WIDTH, colors.GOLD)
    text = twist.text if twist else entry("cast/lines", duel.portrait)[0]
    color = colors.ORANGE if twist else colors.SAND
    screen.paragraph(text, draw.BESIDE, _RIVAL_Y + LINE, draw.BESIDE_WIDTH, 3, color)
    screen.close_sheets()  # these and the cards' are too many
    screen.bar("Ⓐ Duel   ⓢ Bag   Ⓢ Menu")
    console.show()
    hands.show(mine.cards, theirs.cards, closed)

    def note(text: str, y: int, color: int) -> None:
        screen.fill(0, y, WIDTH, font.HEIGHT, colors.NIGHT)
        draw.write(screen, text, y, color)

    for place in duel.acting if fresh else ():
        console.wait(4)
        if place != TWIST:
            console.sound("power", 2 * place)
            screen.cursor(draw.hook_x(place), 0, draw.ICON, draw.ICON)
            note(charm(run.charms[place]).name + "!", _NOTE_Y + 5, colors.SKY)
            console.wait(6)
        hands.show(mine.cards, theirs.cards, closed, 2)
    screen.close_sheets()
    match = duel.match()
    hands.show(mine.cards, theirs.cards, closed)
    screen.cursor()
    screen.fill(0, _NOTE_Y, WIDTH, 2 * LINE - 1, colors.NIGHT)
    order = (
        "They start, so {} of yours gain 1." if duel.seat else "You start, so {} of theirs gain 1."
    )
    note(order.format(FAIR), _NOTE_Y + 1, colors.MIST)
    note("A loss costs a candle." if run.candles > 1 else "This is your last candle!",
         _NOTE_Y + LINE, colors.MIST if run.candles > 1 else colors.ORANGE)  # fmt: skip
    while (key := console.key()) not in KEYS:
        pass
    if key == A:
        console.sound("deal")
        screen.bar("Dealing…")
        screen.show()
        console.saves.put(DUEL, match.pack())
    return START if key == B else key


def _enter_boss(console: Console, run: Run, boss: Twist) -> None:
    """Footsteps in the dark, a shape that comes down them, and then the light."""
    screen = console.screen
    console.music("")
    draw.belt(screen, run)
    screen.picture("quest/stage", 1, _STAGE_Y)
    screen.bar("")
    screen.sprite("quest/frames", draw.STRANGER_FRAME, _BOSS_X, _BOSS_Y)
    for step in range(draw.LIGHTS):
        console.wait(12 - step)
        console.sound("place", step)
        console.glow(colors.RED, (2 << step) - 1)
        screen.text("tap", _TAPS_X + step * _TAP, _SPEECH_Y + 4 * (step - 2), _TAP, colors.MIST)
    console.wait(12)
    console.sound("boss")
    screen.fill(_TAPS_X, _TITLE_Y, draw.LIGHTS * _TAP, 3 * LINE, colors.NIGHT)
    draw.portrait(screen, boss.portrait, draw.BOSS_FRAME, _BOSS_X, _BOSS_Y)
    console.wait(10)
    draw.write(screen, f"{draw.name_of(boss.portrait)} · {boss.title}", _TITLE_Y, colors.GOLD)
    for row, line in enumerate(screen.font.wrap(boss.speech, draw.TEXT_WIDTH)):
        console.wait(6)
        draw.write(screen, line, _SPEECH_Y + row * LINE, colors.WHITE)
    draw.close(console)
