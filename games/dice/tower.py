"""The Tower between duels: making a hero, taking treasure, and choosing a floor."""

from __future__ import annotations

from micropython import const

from games.dice.arena import BUCKLER, BURST, CASTING, MAGE_HEIGHT, MAGE_WIDTH, SIGN, SWORD
from games.dice.hero import FLOORS, LEVEL_XP, SLOTS, Foe, Hero
from games.dice.pools import FIGHTER
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entry
from pocket.core.rules import LEVELS
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER, LINE, WIDTH
from pocket.play import feats
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose, confirm
from pocket.ui.messages import MARGIN, PAGE_TOP, PAGE_WIDTH, acknowledge, page, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.draw.screen import Screen
    from pocket.play.table import Cartridge
    from pocket.saves.store import Saves

_HERO = "dice.hero"  # a section of the saves

_STAR = const(3)  # frames of ui/marks
_LOCK = const(5)

# Choosing a hero.
_CHOICE_Y = const(22)
_CHOICE_PITCH = const(31)
_LEDGE_HEIGHT = const(3)
_CALLING_Y = const(59)
_ABOUT_Y = const(73)
# The floors.
_RUNG_X = const(2)
_RUNG_Y = const(17)
_RUNG_WIDTH = const(12)
_RUNG_HEIGHT = const(11)
# Under them, the foe and then the hero: each a figure, with a name and strengths beside it.
_FOE_Y = const(31)
_HERO_Y = const(88)
_FIGURE_X = const(3)
_TEXT_X = const(33)
_TEXT_WIDTH = const(124)
_NAME_DROP = const(5)
_STRENGTHS_DROP = const(17)
_STORY_X = const(4)
_STORY_Y = const(64)
_EDGE_X = const(63)
_ARMOUR_X = const(86)
_NUMBER_WIDTH = const(18)
_XP_X = const(110)
_BAR_X = const(123)
_BAR_Y = const(_HERO_Y + _STRENGTHS_DROP + 1)
_BAR_WIDTH = const(34)
_BAR_HEIGHT = const(5)
# The gear.
_GEAR_X = const(6)
_GEAR_Y = const(20)
_GEAR_WIDTH = const(WIDTH - 2 * _GEAR_X)
_GEAR_PITCH = const(22)
_TREASURE_Y = const(22)
# A new level.
_FILLING = const(10)  # steps
_STAGE_X = const(67)
_STAGE_Y = const(26)
_NEWS_Y = const(66)


def settle(saves: Saves, cartridge: Cartridge, match: Match) -> int:
    """Put what follows from a duel into the saves, and return the levels gained."""
    if not match.is_over():  # fleeing changes nothing
        return 0
    hero = Hero(saves.get(_HERO))
    level = hero.level
    hero.learn(match.options["floor"], match.winners() == [0])
    saves.put(_HERO, hero.pack())
    done = [] if match.is_aided() else list(cartridge.feats(match, 0))
    feats.earn(saves, "dice", done + ["tower"] if hero.won == FLOORS else done)
    return hero.level - level


def prepare(console: Console, grown: int) -> Match | None:
    """The next duel; None for back."""
    if grown:
        _show_level(console, Hero(console.saves.get(_HERO)), grown)
    console.music("stairs")
    while console.saves.get(_HERO) or _create(console):
        hero = Hero(console.saves.get(_HERO))
        feats.announce(console, "dice")
        if hero.treasures():
            if not _take_treasure(console, hero):
                break
            continue
        key, floor = _choose_floor(console, hero)
        console.sound("back" if key == B else "confirm")
        if key == B:
            break
        if key != SELECT:
            return hero.challenge(floor)
        _show_gear(console, hero)
    return None


def _show_level(console: Console, hero: Hero, grown: int) -> None:
    """The lights and the bar of experience fill, and the hero bursts into a new level."""
    screen, before = console.screen, Hero(hero.pack())
    before.level -= grown
    page(screen, "Experience", "")
    screen.sprite("dice/mages", hero.primary, _STAGE_X, _STAGE_Y)
    _draw_hero(screen, before)
    for step in range(_FILLING + 1):
        before.points = LEVEL_XP * step // _FILLING
        _draw_experience(screen, before)
        console.glow(colors.GREEN, ALL_LIGHTS >> (_FILLING - step) // 2)
        console.sound("tick", step)
        console.wait(2)
    screen.sprite("dice/mages", BURST, _STAGE_X, _STAGE_Y)
    console.wait(4)
    page(screen, "Level up!", "Ⓐ Next")
    screen.picture("dice/rays", 0, PAGE_TOP)
    screen.sprite("dice/mages", hero.primary + CASTING, _STAGE_X, _STAGE_Y)
    (*_, old), (*_, new) = before.strengths(), hero.strengths()
    news = f"Level {hero.level}!¶Hit points rise from {old} to {new}."
    screen.paragraph(news, MARGIN, _NEWS_Y, PAGE_WIDTH, 2, colors.GOLD, CENTER)
    _draw_hero(screen, hero)
    console.glow(colors.GOLD, ALL_LIGHTS)
    console.present("level")
    acknowledge(console)
    console.glow()


def _save(console: Console, hero: Hero) -> None:
    console.saves.put(_HERO, hero.pack())
    console.saves.commit(True)
    warn(console)


def _create(console: Console) -> bool:
    """Save a new hero. False for back."""
    screen, cursor = console.screen, Cursor(console, FIGHTER + 1)
    page(screen, "Who will climb?", "◀▶ Choose   Ⓐ OK   Ⓑ Back")
    screen.fill(0, _CHOICE_Y + MAGE_HEIGHT, WIDTH, _LEDGE_HEIGHT, colors.SLATE)
    for primary in range(cursor.count):
        screen.sprite("dice/mages", primary, MARGIN + _CHOICE_PITCH * primary, _CHOICE_Y)

    def show(primary: int) -> None:
        name, about = entry("dice/heroes", primary)
        _, _, hp = Hero(bytes((primary,))).strengths()
        x = MARGIN + _CHOICE_PITCH * primary
        screen.cursor(x - 2, _CHOICE_Y - 2, MAGE_WIDTH + 4, MAGE_HEIGHT + 4)
        screen.fill(0, _CALLING_Y, WIDTH, _ABOUT_Y + 4 * LINE - _CALLING_Y, colors.NIGHT)
        screen.text(f"{name} · ♥{hp}", MARGIN, _CALLING_Y, PAGE_WIDTH, colors.GOLD, CENTER)
        screen.paragraph(about, MARGIN, _ABOUT_Y, PAGE_WIDTH, 4, colors.WHITE, CENTER)

    if cursor.ask(show, (A, B, START)) == B:
        return False
    console.sound("special")
    _save(console, Hero(bytes((cursor.index,))))
    return True


def _gear_name(hero: Hero, slot: int, rank: int) -> str:
    calling = "fighter" if hero.primary == FIGHTER else "mage"
    return entry("dice/gear", f"{calling}-{SLOTS[slot]}")[rank]


def _take_treasure(console: Console, hero: Hero) -> bool:
    """False to leave it for later."""
    slots, items = hero.treasures(), []
    for slot in slots:
        gain, _ = entry("dice/gear", SLOTS[slot])
        items.append(f"{_gear_name(hero, slot, hero.gear[slot] + 1)}: {gain}")
    page(console.screen, f"Floor {hero.won} is cleared!", "")
    _draw_hero(console.screen, hero)
    index = choose(console, "Take one treasure", items, 0, _TREASURE_Y, "Later")
    if index is None:
        return False
    hero.gear[slots[index]] += 1
    _save(console, hero)
    console.sound("gain")
    return True


def _show_gear(console: Console, hero: Hero) -> None:
    screen = console.screen
    page(screen, "Your gear", "Ⓑ Back   ⓢ New hero")
    for slot, (rank, strength) in enumerate(zip(hero.gear, hero.strengths())):
        _, effect = entry("dice/gear", SLOTS[slot])
        y = _GEAR_Y + _GEAR_PITCH * slot
        screen.text(_gear_name(hero, slot, rank), _GEAR_X, y, _GEAR_WIDTH, colors.GOLD)
        screen.text("★" * rank, _GEAR_X, y, _GEAR_WIDTH, colors.GOLD, END)
        screen.text(effect.format(strength), _GEAR_X, y + LINE, _GEAR_WIDTH)
    _draw_hero(screen, hero)
    while (key := console.key()) not in (A, B, START, SELECT):
        pass
    question = "Start again? This hero's level and gear will be lost."
    if key == SELECT and confirm(console, question, "No, keep them", "Yes, a new hero"):
        _create(console)
    console.sound("back")


def _choose_floor(console: Console, hero: Hero) -> tuple[int, int]:
    """Any that is cleared, or the next. Return the key that was pressed, and the floor."""
    screen, highest = console.screen, min(hero.won + 1, FLOORS)
    title = "The Tower is yours!" if hero.won == FLOORS else "The Tower"
    page(screen, title, "Ⓐ Fight  ◀▶ Floor  ⓢ Gear")
    for floor in range(1, FLOORS + 1):
        x = _rung_x(floor)
        screen.fill(x, _RUNG_Y, _RUNG_WIDTH, _RUNG_HEIGHT, colors.INK)
        if floor == hero.won + 1:
            screen.text(str(floor), x, _RUNG_Y + 2, _RUNG_WIDTH, colors.WHITE, CENTER)
        else:
            screen.sprite("ui/marks", _STAR if floor <= hero.won else _LOCK, x + 2, _RUNG_Y + 1)
    _draw_hero(screen, hero)
    cursor = Cursor(console, highest, index=highest - 1)
    key = cursor.ask(lambda index: _draw_foe(screen, index + 1), (A, B, START, SELECT))
    return key, cursor.index + 1


def _rung_x(floor: int) -> int:
    return _RUNG_X + (_RUNG_WIDTH + 1) * (floor - 1)


def _draw_foe(screen: Screen, floor: int) -> None:
    foe, y = Foe(floor), _FOE_Y + _NAME_DROP
    keeper = entry("cast/names", foe.keeper)[0]
    screen.cursor(_rung_x(floor), _RUNG_Y, _RUNG_WIDTH, _RUNG_HEIGHT)
    screen.fill(0, _FOE_Y, WIDTH, _STORY_Y + 2 * LINE - _FOE_Y, colors.NIGHT)
    screen.sprite("dice/foes", 2 * (floor - 1), _FIGURE_X, _FOE_Y)
    screen.sprite("dice/signs", foe.primary, _TEXT_X, y)
    screen.text(foe.name, _TEXT_X + SIGN + 1, y, _TEXT_WIDTH // 2, colors.GOLD)
    screen.text(LEVELS[foe.level], _TEXT_X, y, _TEXT_WIDTH, colors.MIST, END)
    _draw_strengths(screen, _FOE_Y + _STRENGTHS_DROP, foe.edge, foe.armour, foe.hp)
    story = foe.about.format(keeper)
    screen.paragraph(story, _STORY_X, _STORY_Y, WIDTH - 2 * _STORY_X, 2, colors.SAND)


def _draw_hero(screen: Screen, hero: Hero) -> None:
    frame = hero.primary + CASTING if hero.won == FLOORS else hero.primary
    title, y = entry("dice/heroes", hero.primary)[0], _HERO_Y + _NAME_DROP
    screen.fill(0, _HERO_Y, WIDTH, FOOTER - _HERO_Y, colors.SLATE)
    screen.sprite("dice/mages", frame, _FIGURE_X, _HERO_Y + 1)
    screen.text(f"{title}, level {hero.level}", _TEXT_X, y, _TEXT_WIDTH, colors.GOLD)
    _draw_strengths(screen, _BAR_Y - 1, *hero.strengths())
    screen.text("XP", _XP_X, _BAR_Y - 1, _BAR_X - _XP_X, colors.MIST)
    _draw_experience(screen, hero)


def _draw_experience(screen: Screen, hero: Hero) -> None:
    filled = (_BAR_WIDTH - 2) * hero.points // LEVEL_XP
    screen.fill(_BAR_X, _BAR_Y, _BAR_WIDTH, _BAR_HEIGHT, colors.INK)
    screen.fill(_BAR_X + 1, _BAR_Y + 1, filled, _BAR_HEIGHT - 2, colors.GREEN)


def _draw_strengths(screen: Screen, y: int, edge: int, armour: int, hp: int) -> None:
    screen.text("♥", _TEXT_X, y, SIGN, colors.RED)
    screen.sprite("dice/signs", SWORD, _EDGE_X, y)
    screen.sprite("dice/signs", BUCKLER, _ARMOUR_X, y)
    for x, value in ((_TEXT_X, hp), (_EDGE_X, edge), (_ARMOUR_X, armour)):
        screen.text(str(value), x + SIGN, y, _NUMBER_WIDTH)
