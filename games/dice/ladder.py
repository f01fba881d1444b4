"""The Tower between duels: making a hero, taking treasure, and choosing a floor."""

from __future__ import annotations

from micropython import const

from games.dice.hero import FLOORS, Hero
from games.dice.pools import SHIELD
from pocket.core.assets import entry
from pocket.core.match import NO_CUP
from pocket.core.rules import LEVELS
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.play import feats, resume
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose, confirm, page, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.draw.screen import Screen
    from pocket.play.table import Cartridge
    from pocket.saves.store import Saves

_STAR = const(3)  # frames of ui/marks
_LOCK = const(5)
_EDGE = const(7)  # frames of dice/signs: the sword, and the shield after it
_CASTING = const(6)  # added to a frame of dice/mages

_PITCH = const(13)
_LADDER_Y = const(17)
_FOE_Y = const(31)
_FOE_HEIGHT = const(56)
_TEXT_X = const(33)
_TEXT_WIDTH = const(124)
_HERO_Y = const(88)
_XP_WIDTH = const(34)
_CLASS_PITCH = const(31)
_CLASS_Y = const(22)


def ask(console: Console, cartridge: Cartridge) -> Match | None:
    """The next duel; None for back. Whatever is chosen is saved before it is shown."""
    saves = console.saves
    saves.put("last", b"dice")
    if saves.get("dice.hero.match"):
        match = resume.restore(console, cartridge.rules, "dice.hero.match")
        if match:
            return match
    while saves.get("dice.hero") or _create(console):
        hero = Hero(saves.get("dice.hero"))
        feats.announce(console, "dice")
        if hero.choices():
            if not _take_treasure(console, hero):
                break
            continue
        cursor = Cursor(console, min(hero.won + 1, FLOORS), index=min(hero.won, FLOORS - 1))
        key = _choose_floor(console, hero, cursor)
        console.sound("back" if key == B else "confirm")
        if key == B:
            break
        if key != SELECT:
            return hero.deal(cursor.index)
        _show_gear(console, hero)
    return None


def settle(saves: Saves, cartridge: Cartridge, match: Match) -> None:
    """Put what follows from a duel into the saves. Fleeing changes nothing."""
    if match.is_over():
        hero = Hero(saves.get("dice.hero"))
        hero.count(match.round, match.winners() == [0])
        saves.put("dice.hero", hero.pack())
        done = [] if match.is_aided() else list(cartridge.feats(match, 0))
        feats.earn(saves, "dice", done + ["tower"] * (hero.won == FLOORS))
        match.round = NO_CUP  # or the result would call the floor a cup's round


def _save(console: Console, hero: Hero) -> None:
    console.saves.put("dice.hero", hero.pack())
    console.saves.commit(True)
    warn(console)


def _create(console: Console) -> bool:
    screen, cursor = console.screen, Cursor(console, SHIELD + 1)
    page(screen, "Who will climb?", "◀▶ Choose   Ⓐ OK   Ⓑ Back")
    screen.fill(0, _CLASS_Y + 28, 160, 3, colors.SLATE)
    for primary in range(cursor.count):
        screen.sprite("dice/mages", primary, 5 + _CLASS_PITCH * primary, _CLASS_Y)

    def show(index: int) -> None:
        name, text = entry("dice/heroes", index)
        screen.cursor(3 + _CLASS_PITCH * index, _CLASS_Y - 2, 30, 32)
        screen.show()
        screen.fill(0, 58, 160, 58, colors.NIGHT)
        screen.text(
            f"{name} · ♥{Hero(bytes((index,))).values()[2]}", 5, 59, 150, colors.GOLD, CENTER
        )
        screen.paragraph(text, 5, 73, 150, 4, colors.WHITE, CENTER)

    if cursor.ask(show, (A, B, START)) == B:
        return False
    console.sound("special")
    _save(console, Hero(bytes((cursor.index,))))
    return True


def _gear(hero: Hero, slot: int, rank: int) -> str:
    """A fighter's names follow a mage's."""
    return entry("dice/gear", slot + 3 * (hero.primary == SHIELD))[rank]


def _take_treasure(console: Console, hero: Hero) -> bool:
    """False to leave it for later."""
    screen, slots = console.screen, hero.choices()
    items = [_gear(hero, slot, hero.gear[slot] + 1) for slot in slots]
    items = [item + ": " + entry("dice/gear", 6)[slot] for item, slot in zip(items, slots)]
    page(screen, f"Floor {hero.won} is cleared!", "")
    _draw_hero(screen, hero)
    index = choose(console, "Take one treasure", items, 0, 22, "Later")
    if index is None:
        return False
    hero.gear[slots[index]] += 1
    _save(console, hero)
    console.sound("gain")
    return True


def _show_gear(console: Console, hero: Hero) -> None:
    screen = console.screen
    page(screen, "Your gear", "Ⓑ Back   ⓢ New hero")
    for slot, (rank, value) in enumerate(zip(hero.gear, hero.values())):
        y = 20 + 22 * slot
        screen.text(_gear(hero, slot, rank), 6, y, 100, colors.GOLD)
        screen.text("★" * rank, 106, y, 48, colors.GOLD, END)
        screen.text(entry("dice/gear", 7)[slot].format(value), 6, y + 10, 150)
    _draw_hero(screen, hero)
    while (key := console.key()) not in (A, B, START, SELECT):
        pass
    question = "Start again? This hero's level and gear will be lost."
    if key == SELECT and confirm(console, question, "No, keep them", "Yes, a new hero"):
        _create(console)
    console.sound("back")


def _choose_floor(console: Console, hero: Hero, cursor: Cursor) -> int:
    screen = console.screen
    title = "The Tower is yours!" if hero.won == FLOORS else "The Tower"
    page(screen, title, "Ⓐ Fight  ◀▶ Floor  ⓢ Gear")
    for floor in range(FLOORS):
        x = 2 + _PITCH * floor
        screen.fill(x, _LADDER_Y, _PITCH - 1, 11, colors.INK)
        if floor == hero.won:
            screen.text(str(floor + 1), x, _LADDER_Y + 2, _PITCH - 1, colors.WHITE, CENTER)
        else:
            screen.sprite("ui/marks", _STAR if floor < hero.won else _LOCK, x + 2, _LADDER_Y + 1)
    _draw_hero(screen, hero)

    def show(index: int) -> None:
        name, keeper, level, primary, _, numbers, _, text = entry("dice/foes", index)
        _, hp, edge, armour = map(int, numbers.split())
        screen.cursor(2 + _PITCH * index, _LADDER_Y, _PITCH - 1, 11)
        screen.show()
        screen.fill(0, _FOE_Y, 160, _FOE_HEIGHT, colors.NIGHT)
        screen.sprite("dice/foes", 2 * index, 3, _FOE_Y)
        screen.sprite("dice/signs", int(primary), _TEXT_X, _FOE_Y + 5)
        screen.text(name, _TEXT_X + 9, _FOE_Y + 5, 44, colors.GOLD)
        keeper = entry("cast/names", keeper)[0]
        screen.text(LEVELS[int(level)], _TEXT_X, _FOE_Y + 5, _TEXT_WIDTH, colors.MIST, END)
        _draw_values(screen, [edge, armour, hp], _TEXT_X, _FOE_Y + 17)
        screen.paragraph(text.format(keeper), 4, _FOE_Y + 33, 152, 2, colors.SAND)

    return cursor.ask(show, (A, B, START, SELECT))


def _draw_hero(screen: Screen, hero: Hero) -> None:
    screen.fill(0, _HERO_Y, 160, 30, colors.SLATE)
    screen.sprite("dice/mages", hero.primary + _CASTING * (hero.won == FLOORS), 3, _HERO_Y + 1)
    name = entry("dice/heroes", hero.primary)[0]
    screen.text(f"{name}, level {hero.level}", 33, _HERO_Y + 5, 124, colors.GOLD)
    _draw_values(screen, hero.values(), 33, _HERO_Y + 17)
    screen.text("XP", 110, _HERO_Y + 17, 12, colors.MIST)
    screen.fill(123, _HERO_Y + 18, _XP_WIDTH, 5, colors.INK)
    screen.fill(124, _HERO_Y + 19, (_XP_WIDTH - 2) * hero.points // 100, 3, colors.GREEN)


def _draw_values(screen: Screen, values: list[int], x: int, y: int) -> None:
    screen.text("♥", x, y, 7, colors.RED)
    screen.text(str(values[2]), x + 8, y, 18)
    for slot in range(2):
        screen.sprite("dice/signs", _EDGE + slot, x + 30 + 23 * slot, y)
        screen.text(str(values[slot]), x + 38 + 23 * slot, y, 12)
