"""The pictures and words that the Stairs' screens share."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, draw_card, power_line
from games.masters.pieces import CARD_SIZE, PICTURE, raised
from games.quest.cards import card_name, face, stars
from games.stairs.charms import COMMON, charm
from games.stairs.route import ACTS, FLOORS
from games.stairs.run import CARD, CHARM, MOST_CHARMS, POWER, SHELLS, SPELL
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, FOOTER, WIDTH
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.run import Run, Thing
    from pocket.console import Console
    from pocket.draw.screen import Screen

    Words = tuple[str, list[str]]  # a name, and up to two lines

KEYS = (A, B, START, SELECT)  # that end a screen which asks
LIGHTS = const(5)

ICON = const(16)  # a charm or a sign, each way
BELOW_BELT = const(18)
BELOW_LIGHT = const(48)
WORDS_Y = const(91)
MARGIN = const(3)
TEXT_WIDTH = const(WIDTH - 2 * MARGIN)
FRAME = const(38)  # round a portrait, each way
BESIDE = const(44)  # one
BESIDE_WIDTH = const(WIDTH - BESIDE - 1)

# Frames of stairs/signs, after those for the kinds of thing up to SHELLS.
_EMPTY_HOOK = const(6)
_LIT = const(7)
_OUT = const(8)
SPARKLE = const(9)
DUELS = const(10)  # one for each element
SWORDS = const(15)
CHAIR = const(16)
SPEECH = const(17)
PASSED = const(18)
LINKS = const(19)  # up, level and down: dim, and then bright
FLAMES = const(25)
_WALLS = const(31)  # two for each act
_CHARMS = const(39)

# Frames of quest/frames.
HERO_FRAME = const(0)
RIVAL_FRAME = const(1)
BOSS_FRAME = const(2)
STRANGER_FRAME = const(3)

_HOOK_PITCH = const(17)
_CANDLES_X = const(85)
_CANDLE_PITCH = const(8)
_SHELL_X = const(122)
_SHELLS_X = const(138)
_SHELLS_WIDTH = const(20)
_LAMP_X = const(103)  # in stairs/light
_LAMP_Y = const(5)
_LAMP = const(5)
BEAM_STEPS = const(10)
_NICHE = const(16)  # the middle of a token's picture, over any price
_ACT_WORDS_Y = const(58)
_BORDER = const(3)
_CREATURE = const(20)


def hook_x(place: int) -> int:
    return 1 + place * _HOOK_PITCH


def sign(screen: Screen, frame: int, x: int, y: int) -> None:
    screen.sprite("stairs/signs", frame, x, y)


def charm_sign(screen: Screen, number: int, x: int, y: int) -> None:
    sign(screen, _CHARMS + number, x, y)


def belt(screen: Screen, run: Run) -> None:
    """Start a screen under all that the climber carries: charms, candles and shells."""
    screen.clear()
    screen.fill(0, 0, WIDTH, BELOW_BELT - 1, colors.INK)
    screen.fill(0, BELOW_BELT - 1, WIDTH, 1, colors.BROWN)
    for place in range(MOST_CHARMS):
        if place < len(run.charms):
            charm_sign(screen, run.charms[place], hook_x(place), 0)
        else:
            sign(screen, _EMPTY_HOOK, hook_x(place), 0)
    for place in range(run.most_candles()):
        frame = _LIT if place < run.candles else _OUT
        sign(screen, frame, _CANDLES_X + place * _CANDLE_PITCH, 0)
    sign(screen, SHELLS, _SHELL_X, 0)
    purse(screen, run.shells)


def purse(screen: Screen, shells: int) -> None:
    screen.fill(_SHELLS_X, 4, _SHELLS_WIDTH, font.HEIGHT, colors.INK)
    screen.text(str(shells), _SHELLS_X, 4, _SHELLS_WIDTH, colors.GOLD)


def wall(screen: Screen, floor: int, bands: int) -> None:
    """The masonry of a floor's act, from under the belt."""
    tile, across = _WALLS + 2 * min(ACTS, (floor - 1) // FLOORS), WIDTH // ICON
    for rare in (0, 1):  # in turn, as a sheet holds one frame at a time
        for place in range(bands * across):
            if (place * place % 7 == 1) == rare:
                sign(
                    screen, tile + rare, place % across * ICON, BELOW_BELT + place // across * ICON
                )


def light(screen: Screen, y: int, lit: bool) -> None:
    screen.picture("stairs/light", 0, y)
    for step in range(BEAM_STEPS + 1 if lit else 0):
        beam(screen, y, step)


def beam(screen: Screen, y: int, step: int) -> None:
    """The lamp, and then a length of its beam at a time."""
    x, y = _LAMP_X + step * _LAMP + bool(step) * 2, y + _LAMP_Y
    screen.fill(x, y - step // 2, _LAMP, _LAMP + step // 2 * 2, colors.GOLD)
    screen.fill(x, y + 2 - step // 5, _LAMP, 1 + step // 5 * 2, colors.WHITE)


def write(screen: Screen, text: str, y: int, color: int, rows: int = 1) -> None:
    """Centred text that runs across the screen."""
    if rows == 1:
        screen.text(text, MARGIN, y, TEXT_WIDTH, color, CENTER)
    else:
        screen.paragraph(text, MARGIN, y, TEXT_WIDTH, rows, color, CENTER)


def worded(screen: Screen, name: str, text: str) -> Words:
    return name, screen.font.wrap(text, TEXT_WIDTH)


def tell(screen: Screen, words: Words) -> None:
    """Say what the cursor is on, above the prompts."""
    name, lines = words
    screen.fill(0, WORDS_Y, WIDTH, FOOTER - WORDS_Y, colors.NIGHT)
    y = WORDS_Y
    write(screen, name, y, colors.GOLD)
    for line in lines:
        y += font.HEIGHT
        write(screen, line, y, colors.WHITE)


def portrait(screen: Screen, index: int, frame: int, x: int, y: int) -> None:
    screen.sprite("quest/frames", frame, x, y)
    if frame != STRANGER_FRAME:
        screen.sprite("cast/portraits", index, x + _BORDER, y + _BORDER)


def name_of(portrait: int) -> str:
    return entry("cast/names", portrait)[0]


def creatures(screen: Screen, cards: list[bytes], y: int) -> None:
    x = (WIDTH - len(cards) * _CREATURE) // 2
    for place, card in enumerate(cards):
        screen.sprite("masters/creatures", card[PICTURE], x + place * _CREATURE, y)


def found(run: Run, card: int) -> bytes:
    """A card as it would join the deck."""
    return raised(face(card), run.perk("honed"))


def is_rare(thing: Thing) -> bool:
    kind, value = thing
    return value >= COMMON if kind == CHARM else kind == CARD and stars(value) == 4


def token(screen: Screen, run: Run, thing: Thing, x: int, y: int) -> None:
    """Anything that can be had, at the size of a card."""
    kind, value = thing
    if kind == CARD:
        draw_card(screen, found(run, value), x, y, 0)
        return
    rim, field = (colors.SKY, colors.BLUE) if kind == CHARM else (colors.MIST, colors.SLATE)
    if is_rare(thing):
        rim, field = colors.GOLD, colors.WINE
    screen.fill(x, y, CARD_WIDTH, CARD_HEIGHT, colors.INK)
    screen.outline(x + 1, y + 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, rim)
    screen.fill(x + 3, y + 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, field)
    name, index = {
        CHARM: ("stairs/signs", _CHARMS + value),
        POWER: ("masters/powers", value),
        SPELL: ("masters/spells", value),
    }.get(kind, ("stairs/signs", kind))
    sheet = screen.sheet(name)
    screen.sprite(name, index, x + (CARD_WIDTH - sheet.width) // 2, y + _NICHE - sheet.height // 2)


def tag(screen: Screen, text: str, x: int, y: int, color: int) -> None:
    """A number on the foot of the token at this place."""
    screen.fill(x + 3, y + CARD_HEIGHT - 11, CARD_WIDTH - 6, font.HEIGHT, colors.INK)
    screen.text(text, x, y + CARD_HEIGHT - 10, CARD_WIDTH, color, CENTER)


def card_words(screen: Screen, number: int, card: bytes, bonus: int) -> Words:
    """Its powers, or if it has none, its story."""
    name = card_name(number) + " " + "★" * stars(number) + (f" +{bonus}" if bonus else "")
    if card[CARD_SIZE:]:
        return name, [power_line(power) for power in card[CARD_SIZE:]]
    return worded(screen, name, entry("quest/lore", number)[0])


def thing_words(screen: Screen, run: Run, thing: Thing) -> Words:
    kind, value = thing
    if kind == CARD:
        return card_words(screen, value, found(run, value), run.perk("honed"))
    if kind == CHARM:
        name, text = charm(value).name + " · rare" * is_rare(thing), charm(value).text
    elif kind == SPELL:
        name, text = entry("masters/spells", value)
    else:
        name, text = entry("stairs/lists", f"kind{kind}")[:2]
        text = text.format(value)
        if kind == POWER:
            text = power_line(value) + "¶" + text
    return worded(screen, name, text)


def close(console: Console) -> None:
    """End a screen that only tells."""
    console.screen.bar("Ⓐ Next")
    acknowledge(console)
    console.sound("confirm")
    console.glow()


def begin_act(console: Console, run: Run) -> None:
    screen, act = console.screen, run.route(run.floor + 1).act
    belt(screen, run)
    wall(screen, run.floor + 1, 2)
    write(screen, act.name, BELOW_BELT + 12, colors.GOLD)
    write(screen, act.words, _ACT_WORDS_Y, colors.SAND, 5)
    close(console)
