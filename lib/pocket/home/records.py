"""The records screen: a page a game, and behind each its achievements."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entries
from pocket.core.rules import LEVELS, NOVICE
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import BEGIN, END
from pocket.home.widgets import Captions
from pocket.loading import import_named, unloading
from pocket.play import feats
from pocket.play.tally import NO_BEST, Tally
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.home.menu import Item

_HEADINGS = ("Won", "Lost", "Drew")
_TABLE_X = const(38)
_TABLE_Y = const(19)
_CELL = (25, 11)
_FACTS_Y = const(66)
_MEDALS_Y = const(106)
_MEDAL = const(9)

# Frames of ui/marks.
_STAR = const(3)
_UNEARNED = const(4)


def show(console: Console, games: list[Item]) -> None:
    """A game without quick matches has, in its main, a `summary(saves)` of labels and values."""
    tabs = Cursor(console, len(games), PAGES)
    while True:
        item = games[tabs.index]
        listed = _draw_page(console, item)
        key = (_ask_tally if item.section == item.key + ".match" else _ask_story)(
            console, item, tabs
        )
        if key == B:
            console.sound("back")
            return
        if key in (A, START) and listed:
            console.sound("confirm")
            _list_feats(console, item)


def _draw_page(console: Console, item: Item) -> int:
    """All that every page has. Return how many achievements the game offers."""
    screen = console.screen
    count = sum(1 for _ in entries(item.key + "/feats")) if item.best else 0
    page(screen, f"◀ {item.label} ▶", "Ⓐ Achievements   " * bool(count) + "◀▶ Game   Ⓑ Back")
    screen.panel(2, 17, 34, 46, colors.SLATE)
    screen.sprite("ui/icons", item.icon, 7, 29)
    earned = feats.earned(console.saves, item.key)
    for place in range(count):
        frame = _STAR if earned >> place & 1 else _UNEARNED
        screen.sprite("ui/marks", frame, (160 - count * _MEDAL) // 2 + place * _MEDAL, _MEDALS_Y)
    return count


def _wait(console: Console, tabs: Cursor) -> int:
    while (key := console.key()) not in (A, B, START) and not tabs.move(key):
        pass
    return key


def _draw_facts(console: Console, facts: list[tuple[str, str]], x: int, y: int) -> None:
    for row, (label, value) in enumerate(facts):
        console.screen.text(label, x, y + row * 12, 155 - x, colors.MIST)
        console.screen.text(value, x, y + row * 12, 155 - x, colors.WHITE, END)


def _ask_story(console: Console, item: Item, tabs: Cursor) -> int:
    with unloading(console):
        facts = import_named(f"games.{item.key}.main").summary(console.saves)
    _draw_facts(console, facts[:4], _TABLE_X + 3, _TABLE_Y - 1)
    _draw_facts(console, facts[4:], 5, _FACTS_Y)
    return _wait(console, tabs)


def _ask_tally(console: Console, item: Item, tabs: Cursor) -> int:
    screen, saves, tally = console.screen, console.saves, Tally(console.saves, item.key)
    facts = [("Wins in a row", f"{tally.streak}, best {tally.longest}")]
    facts.append((item.best or "Best score", "-" if tally.best == NO_BEST else str(tally.best)))
    if item.rounds:
        won = sum(saves.get(item.key + ".cup"))
        facts.append(("The cup", "Champion!" if won >= item.rounds else f"{won} of {item.rounds}"))
        if won >= item.rounds:
            screen.panel(2, 17, 34, 46)
            screen.sprite(item.key + "/trophy", 0, 3, 24)
    _draw_facts(console, facts, 5, _FACTS_Y)
    height = _CELL[1]
    for row in range(3):
        frame = _STAR if tally.has_star(NOVICE + row) else _UNEARNED
        screen.sprite("ui/marks", frame, _TABLE_X, _TABLE_Y + (row + 1) * height - 1)
    texts = _HEADINGS + tuple(map(str, tally.counts))
    rivals = Captions(screen, LEVELS[NOVICE:], 1, _TABLE_X + 11, _TABLE_Y + height, _CELL, BEGIN)
    with rivals as names, Captions(screen, texts, 3, 80, _TABLE_Y, _CELL, END) as cells:
        for name, heading in zip(names, cells):
            name.color, heading.color = colors.RGB[colors.GOLD], colors.RGB[colors.MIST]
        return _wait(console, tabs)


def _list_feats(console: Console, item: Item) -> None:
    from pocket.ui.form import Form, Row

    earned, form = feats.earned(console.saves, item.key), Form(console, item.label, {})
    for place, (key, title, how) in enumerate(entries(item.key + "/feats")):
        row = Row(key, title, "", how)
        row.note, row.color = ("★", colors.GOLD) if earned >> place & 1 else ("", colors.MIST)
        form.rows.append(row)
    form.action = ""
    form.draw()
    while form.ask():
        pass
