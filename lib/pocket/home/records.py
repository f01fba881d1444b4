"""The records screen: a page a game, with its achievements behind it, then each pair of friends.

It has no Labels: to load them and a game's summary too would keep the player waiting.
"""

from __future__ import annotations

from micropython import const

from pocket.core import assets
from pocket.core.rules import LEVELS, NOVICE
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER, PORTRAIT, WIDTH
from pocket.home.items import read_items
from pocket.loading import import_named, unloading
from pocket.play import feats, pairs
from pocket.play.casting import PEOPLE, read_people
from pocket.play.tally import NO_BEST, Tally
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.form import Form, Row
from pocket.ui.messages import MARGIN, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.draw.screen import Screen
    from pocket.home.items import Item

    Facts = list[tuple[str, str]]  # labels and values
    Scores = list[tuple[str, int, int]]  # a game's label, and the wins of each of two people

_HEADINGS = ("Won", "Lost", "Drew")
_EMBLEM = (2, 17, 34, 46)  # the panel with the game's icon, or its trophy
_ICON = (7, 29)
_TROPHY = (3, 24)
_STARS_X = const(38)
_LEVELS_X = const(49)
_HEADINGS_Y = const(19)
_COUNTS_X = const(80)
_COUNTS_Y = const(30)
_COUNT_WIDTH = const(25)
_COUNT_HEIGHT = const(11)
_BESIDE = (41, 18)  # where the facts beside the emblem start
_BELOW = (MARGIN, 66)
_FACTS_BESIDE = const(4)
_FACT_HEIGHT = const(12)
_MEDALS_Y = const(106)
_MEDAL = const(9)
_PAIR_Y = const(17)
_PAIR_SCORES_Y = const(56)
_PAIR_COLUMN = const(44)  # over which each of the two stands

# Frames of ui/marks.
_STAR = const(3)
_UNEARNED = const(4)


class _Page:
    """All that is slow to find out about a game, so that turning to it is quick."""

    def __init__(self, console: Console, item: Item) -> None:
        self.item = item
        self.summary = _summary(console, item)
        self.feats = _count(item.key + "/feats")
        self.rounds = _count(item.key + "/cup")


def show(console: Console) -> None:
    first, *others = [item for item in read_items() if item.section or item.best]
    pages = [_Page(console, first)]
    _draw(console, pages[0])
    console.screen.show()  # the others load while it is being read
    pages += [_Page(console, item) for item in others]
    friends = _friends(console, [shown.item for shown in pages])
    tabs = Cursor(console, len(pages) + len(friends), PAGES)
    while (key := console.key()) != B:
        if key in (A, START) and tabs.index < len(pages) and pages[tabs.index].feats:
            console.sound("confirm")
            _list_feats(console, pages[tabs.index].item)
        elif not tabs.move(key):
            continue
        if tabs.index < len(pages):
            _draw(console, pages[tabs.index])
        else:
            _draw_pair(console, *friends[tabs.index - len(pages)])
    console.sound("back")


def _friends(console: Console, items: list[Item]) -> list[tuple[int, int, Scores]]:
    """Each two people who have played each other, and their scores."""
    games = [(item.label, pairs.read(console.saves, item.key)) for item in items]
    found = []
    for second in range(PEOPLE):
        for first in range(second):
            scores = [
                (label, pairs.wins(data, first, second), pairs.wins(data, second, first))
                for label, data in games
                if data
            ]
            if scores := [score for score in scores if any(score[1:])]:
                found.append((first, second, scores))
    return found


def _draw_pair(console: Console, first: int, second: int, scores: Scores) -> None:
    screen, people = console.screen, read_people(console.saves)
    names = [people[person][1] or f"P{person + 1}" for person in (first, second)]
    page(screen, f"◀ {names[0]} and {names[1]} ▶", "Ⓑ Back")
    totals = sum(wins for _, wins, _ in scores), sum(wins for _, _, wins in scores)
    for side, person in enumerate((first, second)):
        x = side * (WIDTH - _PAIR_COLUMN) + (_PAIR_COLUMN - PORTRAIT) // 2
        edge = colors.GOLD if totals[side] > totals[1 - side] else colors.SLATE
        screen.portrait(people[person][0], x, _PAIR_Y, edge)
    y = _PAIR_Y + PORTRAIT // 2 - 3
    screen.text(f"{totals[0]} to {totals[1]}", 0, y, WIDTH, colors.GOLD, CENTER)
    pitch = min(_FACT_HEIGHT, (FOOTER - _PAIR_SCORES_Y) // len(scores))
    for row, (label, left, right) in enumerate(scores):
        y = _PAIR_SCORES_Y + row * pitch
        screen.text(label, 0, y, WIDTH, colors.MIST, CENTER)
        for x, wins, other in ((0, left, right), (WIDTH - _PAIR_COLUMN, right, left)):
            color = colors.GOLD if wins > other else colors.WHITE
            screen.text(str(wins), x, y, _PAIR_COLUMN, color, CENTER)


def _summary(console: Console, item: Item) -> Facts:
    """A game without quick matches may have, in its main, a `summary(saves)` of Facts."""
    if item.section == item.key + ".match":
        return []
    with unloading(console):
        console.saves.game = item.key
        game = import_named(f"games.{item.key}.main")
        facts = list(game.summary(console.saves)) if hasattr(game, "summary") else []
        console.saves.game = ""
    return facts


def _count(name: str) -> int:
    """The lines of a file that a game need not have."""
    return assets.count(name) if assets.exists(name + ".txt") else 0


def _draw(console: Console, shown: _Page) -> None:
    screen, item = console.screen, shown.item
    page(screen, f"◀ {item.label} ▶", "Ⓐ Achievements   Ⓑ Back" if shown.feats else "Ⓑ Back")
    screen.border(*_EMBLEM, colors.SLATE)
    screen.sprite("ui/icons", item.icon, *_ICON)
    if shown.summary:
        _draw_facts(screen, shown.summary[:_FACTS_BESIDE], *_BESIDE)
        _draw_facts(screen, shown.summary[_FACTS_BESIDE:], *_BELOW)
    else:
        _draw_tally(console, item, shown.rounds)
    earned, left = feats.earned(console.saves, item.key), (WIDTH - shown.feats * _MEDAL) // 2
    for place in range(shown.feats):
        frame = _STAR if earned >> place & 1 else _UNEARNED
        screen.sprite("ui/marks", frame, left + place * _MEDAL, _MEDALS_Y)


def _draw_facts(screen: Screen, facts: Facts, x: int, y: int) -> None:
    for label, value in facts:
        screen.text(label, x, y, WIDTH - MARGIN - x, colors.MIST)
        screen.text(value, x, y, WIDTH - MARGIN - x, colors.WHITE, END)
        y += _FACT_HEIGHT


def _draw_tally(console: Console, item: Item, rounds: int) -> None:
    screen, tally = console.screen, Tally(console.saves, item.key)
    for column, heading in enumerate(_HEADINGS):
        x = _COUNTS_X + column * _COUNT_WIDTH
        screen.text(heading, x, _HEADINGS_Y, _COUNT_WIDTH, colors.MIST, END)
    for place, count in enumerate(tally.counts):
        row, column = divmod(place, len(_HEADINGS))
        x, y = _COUNTS_X + column * _COUNT_WIDTH, _COUNTS_Y + row * _COUNT_HEIGHT
        screen.text(str(count), x, y, _COUNT_WIDTH, colors.WHITE, END)
    for row, name in enumerate(LEVELS[NOVICE:]):
        y, mark = _COUNTS_Y + row * _COUNT_HEIGHT, tally.has_star(NOVICE + row)
        screen.sprite("ui/marks", _STAR if mark else _UNEARNED, _STARS_X, y - 1)
        screen.text(name, _LEVELS_X, y, _COUNTS_X + 1 - _LEVELS_X, colors.GOLD)
    facts = [
        ("Wins in a row", f"{tally.streak}, best {tally.longest}"),
        (item.best or "Best score", "-" if tally.best == NO_BEST else str(tally.best)),
    ]
    if rounds:
        won = sum(console.saves.get(item.key + ".cup"))
        facts.append(("The cup", "Champion!" if won >= rounds else f"{won} of {rounds}"))
        if won >= rounds and assets.exists(item.key + "/trophy.spr"):
            screen.panel(*_EMBLEM)
            screen.sprite(item.key + "/trophy", 0, *_TROPHY)
    _draw_facts(screen, facts, *_BELOW)


def _list_feats(console: Console, item: Item) -> None:
    earned, form = feats.earned(console.saves, item.key), Form(console, item.label, {})
    for place, (key, title, how) in enumerate(assets.entries(item.key + "/feats")):
        row = Row(key, title, "", how)
        row.note, row.color = ("★", colors.GOLD) if earned >> place & 1 else ("", colors.MIST)
        form.rows.append(row)
    form.title += f": {bin(earned).count('1')} of {len(form.rows)}"
    form.prompts = "▲▼ Move   Ⓑ Back"
    form.draw()
    while form.ask():
        pass
