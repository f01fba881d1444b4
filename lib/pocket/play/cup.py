"""A game's cup: a ladder of matches against the cast, which ends in a trophy.

A line of assets/<game>/cup.txt is `round | title | options | seats | what is new in it`. The
seats are such as `You, Pim=1, Dot=2`: characters by name, each with a level.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import choices, entry, exists, fields, lines
from pocket.core.match import Match, Player, Terms
from pocket.core.rules import LEVELS, PERSON
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER, LINE, WIDTH
from pocket.play import cast
from pocket.ui.cursor import Cursor
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.draw.screen import Screen
    from pocket.play.table import Cartridge

_HINTS = const(3)  # in a round

# Frames of ui/marks.
_CROWN = const(0)
_STAR = const(3)
_LOCK = const(5)

_LADDER_Y = const(19)
_LADDER_WIDTH = const(156)
_FACE = const(16)
_MARK = const(4)  # from a face's corner to that of a mark in its middle
_STAR_Y = const(32)
_RIVAL_X = const(3)
_RIVAL_Y = const(42)
_WORDS_X = const(41)
_WORDS_WIDTH = const(116)
_HELLO_Y = const(55)
_MARGIN = const(5)
_NEWS_Y = const(87)
_PLINTH = (56, 44, 48, 46)
_TROPHY = (64, 51)
_CHAMPION_Y = const(95)


def ask(console: Console, cartridge: Cartridge) -> Match | None:
    """Show the ladder, and return the match of the round chosen. Any that was won can be again."""
    screen, key = console.screen, cartridge.key
    tables = _tables(key)
    won, rounds = sum(console.saves.get(key + ".cup")), len(tables)
    pitch = (_LADDER_WIDTH - _FACE) // rounds  # the trophy has the last rung
    left = (WIDTH - pitch * rounds - _FACE) // 2
    standing = "won!" if won == rounds else f"{won} of {rounds}"
    page(screen, f"{cartridge.title} Cup: {standing}", "")
    screen.sprite("ui/marks", _CROWN, left + rounds * pitch + _MARK, _LADDER_Y + _MARK)
    for index, players in enumerate(tables):
        x = left + index * pitch
        screen.fill(x, _LADDER_Y, _FACE, _FACE, colors.INK)
        if index > won:
            screen.sprite("ui/marks", _LOCK, x + _MARK, _LADDER_Y + _MARK)
        else:
            screen.sprite("cast/faces", players[1].portrait, x, _LADDER_Y)
        if index < won:
            screen.sprite("ui/marks", _STAR, x + _MARK, _STAR_Y)

    def show(index: int) -> None:
        screen.cursor(left + index * pitch - 1, _LADDER_Y - 1, _FACE + 2, _FACE + 2)
        screen.fill(0, _RIVAL_Y, WIDTH, FOOTER - 1 - _RIVAL_Y, colors.NIGHT)
        if index < rounds:
            _draw_round(screen, key, index, tables[index][1])
        else:
            _draw_trophy(screen, key)

    cursor = Cursor(console, min(won, rounds) + 1, index=min(won, rounds))
    while (button := cursor.ask(show, (A, B, START))) != B and cursor.index == rounds:
        cursor.index = 0  # from the trophy, to play it all again
    console.sound("back" if button == B else "confirm")
    if button == B:
        return None
    options = dict(choices(entry(key + "/cup", cursor.index)[1]))
    terms = Terms(hints=_HINTS, round=cursor.index)
    return Match(cartridge.rules, options, tables[cursor.index], terms=terms)


def _draw_round(screen: Screen, key: str, index: int, rival: Player) -> None:
    title, _, _, news = entry(key + "/cup", index)
    name, hello = entry("cast/names", rival.portrait)[0], cast.line(rival, cast.HELLO)
    screen.portrait(rival.portrait, _RIVAL_X, _RIVAL_Y)
    screen.text(name, _WORDS_X, _RIVAL_Y + 1, _WORDS_WIDTH, colors.GOLD)
    screen.text(LEVELS[rival.level], _WORDS_X, _RIVAL_Y + 1, _WORDS_WIDTH - 1, colors.MIST, END)
    screen.paragraph(hello, _WORDS_X, _HELLO_Y, _WORDS_WIDTH, 2, colors.SAND)
    screen.bar(f"Round {index + 1}: {title}", _NEWS_Y - LINE, colors.SKY)
    screen.paragraph(news, _MARGIN, _NEWS_Y + 1, WIDTH - 2 * _MARGIN, 3, colors.WHITE, CENTER)
    screen.bar("Ⓐ Play   ◀▶ Round   Ⓑ Back")


def _draw_trophy(screen: Screen, key: str) -> None:
    screen.panel(*_PLINTH)
    screen.sprite(key + "/trophy" if exists(key + "/trophy.spr") else "ui/medal", 0, *_TROPHY)
    screen.text("Champion!", 0, _CHAMPION_Y, WIDTH, colors.GOLD, CENTER)
    screen.text("Any round can be played again.", 0, _CHAMPION_Y + LINE, WIDTH, align=CENTER)
    screen.bar("Ⓐ Round 1   ◀▶ Round   Ⓑ Back")


def _tables(key: str) -> list[list[Player]]:
    """Each round's players. The first character is its rival."""
    rounds = [choices(fields(line, 3)[0].partition(",")[2]) for line in lines(key + "/cup")]
    wanted = [name for seats in rounds for name, _ in seats]
    rows = (fields(line, 0, 1) for line in lines("cast/names"))
    portraits = {name: int(portrait) for portrait, name in rows if name in wanted}
    return [
        [Player(PERSON)] + [Player(level, portraits[name]) for name, level in seats]
        for seats in rounds
    ]
