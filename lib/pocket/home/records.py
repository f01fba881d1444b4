"""The records screen: a page a game, and behind each its achievements."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entries, lines
from pocket.core.rules import LEVELS, NOVICE
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import END
from pocket.home.items import read_items
from pocket.loading import import_named, unloading
from pocket.play import feats
from pocket.play.tally import NO_BEST, Tally
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_display_text.label import Label

    from pocket.console import Console
    from pocket.home.items import Item

_HEADINGS = ("Won", "Lost", "Drew")
_TABLE_X = const(38)
_TABLE_Y = const(19)
_COUNTS_X = const(80)
_LABELS_X = const(_COUNTS_X + 3)  # a Label counts the whole cell of its last glyph
_COUNTS_Y = const(30)
_CELL = (25, 11)
_FACTS_Y = const(66)
_MEDALS_Y = const(106)
_MEDAL = const(9)

# Frames of ui/marks.
_STAR = const(3)
_UNEARNED = const(4)


def show(console: Console) -> None:
    """A game without quick matches has, in its main, a `summary(saves)` of labels and values."""
    games = [item for item in read_items() if item.section or item.best]
    screen, tabs = console.screen, Cursor(console, len(games), PAGES)
    stories = {item.key: _summary(console, item) for item in games}
    from pocket.home import widgets  # only now, as a story and Labels do not fit together

    def draw(index: int) -> None:
        _draw(console, games[index], stories[games[index].key], columns)

    while True:
        columns = [widgets.column(screen.font, _CELL[1]) for _ in _HEADINGS]
        with widgets.LabelRow(screen, columns, _LABELS_X, _COUNTS_Y, _CELL[0]):
            key = tabs.ask(draw, (A, B, START))
        if key == B:
            console.sound("back")
            return
        if games[tabs.index].best:
            console.sound("confirm")
            _list_feats(console, games[tabs.index])


def _summary(console: Console, item: Item) -> list[tuple[str, str]]:
    if item.section == item.key + ".match":
        return []
    with unloading(console):
        return list(import_named(f"games.{item.key}.main").summary(console.saves))


def _draw(console: Console, item: Item, facts: list[tuple[str, str]], columns: list[Label]) -> None:
    screen, texts = console.screen, [""] * len(columns)
    page(screen, f"◀ {item.label} ▶", "Ⓐ Achievements   " * bool(item.best) + "Ⓑ Back")
    screen.panel(2, 17, 34, 46, colors.SLATE)
    screen.sprite("ui/icons", item.icon, 7, 29)
    if not facts:
        tally = Tally(console.saves, item.key)
        texts = [_aligned(tally.counts, outcome) for outcome in range(len(columns))]
        _draw_tally(console, item, tally)
    else:
        _draw_facts(console, facts[:4], _TABLE_X + 3, _TABLE_Y - 1)
        _draw_facts(console, facts[4:], 5, _FACTS_Y)
    for label, text in zip(columns, texts):
        label.text = text
    total = sum(1 for _ in lines(item.key + "/feats")) if item.best else 0
    earned = feats.earned(console.saves, item.key)
    for place in range(total):
        frame = _STAR if earned >> place & 1 else _UNEARNED
        screen.sprite("ui/marks", frame, (160 - total * _MEDAL) // 2 + place * _MEDAL, _MEDALS_Y)


def _aligned(counts: list[int], outcome: int) -> str:
    """A line for each level, set to the right. Two spaces are as wide as a digit."""
    numbers = [str(counts[place]) for place in range(outcome, len(counts), len(_HEADINGS))]
    digits = max(map(len, numbers))
    return "\n".join(["  " * (digits - len(number)) + number for number in numbers])


def _draw_facts(console: Console, facts: list[tuple[str, str]], x: int, y: int) -> None:
    for row, (label, value) in enumerate(facts):
        console.screen.text(label, x, y + row * 12, 155 - x, colors.MIST)
        console.screen.text(value, x, y + row * 12, 155 - x, colors.WHITE, END)


def _draw_tally(console: Console, item: Item, tally: Tally) -> None:
    screen, (width, height) = console.screen, _CELL
    for place, heading in enumerate(_HEADINGS):
        screen.text(heading, _COUNTS_X + place * width, _TABLE_Y, width, colors.MIST, END)
        y, level = _COUNTS_Y + place * height, NOVICE + place
        screen.sprite("ui/marks", _STAR if tally.has_star(level) else _UNEARNED, _TABLE_X, y - 1)
        screen.text(LEVELS[level], _TABLE_X + 11, y, 32, colors.GOLD)
    facts = [("Wins in a row", f"{tally.streak}, best {tally.longest}")]
    facts.append((item.best or "Best score", "-" if tally.best == NO_BEST else str(tally.best)))
    if item.rounds:
        won = sum(console.saves.get(item.key + ".cup"))
        facts.append(("The cup", "Champion!" if won >= item.rounds else f"{won} of {item.rounds}"))
        if won >= item.rounds:
            screen.panel(2, 17, 34, 46)
            screen.sprite(item.key + "/trophy", 0, 3, 24)
    _draw_facts(console, facts, 5, _FACTS_Y)


def _list_feats(console: Console, item: Item) -> None:
    from pocket.ui.form import Form, Row

    earned, form = feats.earned(console.saves, item.key), Form(console, item.label, {})
    for place, (key, title, how) in enumerate(entries(item.key + "/feats")):
        row = Row(key, title, "", how)
        row.note, row.color = ("★", colors.GOLD) if earned >> place & 1 else ("", colors.MIST)
        form.rows.append(row)
    form.title += f": {bin(earned).count('1')} of {len(form.rows)}"
    form.prompts = "▲▼ Move   Ⓑ Back"
    form.draw()
    while form.ask():
        pass
