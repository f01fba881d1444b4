"""The result of a deal: who won, what the cast has to say, and the scores."""

from __future__ import annotations

from micropython import const

from pocket.console import ALL_LIGHTS
from pocket.core.match import NO_CUP
from pocket.core.rules import PERSON
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import BEGIN, CENTER, END, FOOTER, PORTRAIT, WIDTH
from pocket.play import cast
from pocket.ui.cursor import COLUMN, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.core.rules import Rules
    from pocket.play.table import Cartridge, Table

# Moods, from the people's point of view. They are also the frames of ui/banner.
_WON = const(0)
_LOST = const(1)
_DRAWN = const(2)
_GOING_ON = const(3)
_SOUNDS = ("win", "lose", "draw", "gain")
_EDGES = (colors.GOLD, colors.SLATE, colors.VIOLET, colors.SKY)
_EDGE_Y = const(35)  # under the banner and its title
_GLOWS = (colors.GOLD, colors.RED, colors.SKY, colors.GREEN)

CROWN = const(0)  # a frame of ui/marks

_COUNT_STEPS = const(10)  # at most

_TITLE_Y = const(25)
_QUOTE_Y = const(37)
BODY_Y = const(48)
_MARGIN = const(2)
_INNER = const(156)  # between the margins

# The plain list of scores.
_ROW = const(18)  # at its tallest
_NAME_X = const(12)
_NAME_WIDTH = const(56)
_SCORE_X = const(76)
_SCORE_WIDTH = const(24)
_TOTAL_X = const(101)
_TOTAL_WIDTH = const(50)
_DIGIT = const(7)  # its height


def show(
    cartridge: Cartridge, table: Table, match: Match, seen: Rules, onward: str, fresh: bool
) -> int:
    """Return A, B or SELECT, whichever closes it. A `fresh` result has its tune."""
    console, screen = table.console, table.screen
    mood, title = _headline(table, match, cartridge.deal_name)
    onward = onward and (onward if match.is_over() else "Next " + cartridge.deal_name)
    prompts = f"Ⓐ {onward}  Ⓑ Menu" if onward else "Ⓐ Next"
    seats = ranking(match) if match.game.sides > 2 else [table.home]
    cursor = Cursor(console, len(seats), COLUMN, seats.index(table.home))

    screen.clear()
    screen.fill(0, 0, WIDTH, _EDGE_Y, colors.INK)
    screen.fill(0, _EDGE_Y, WIDTH, 1, _EDGES[mood])
    screen.picture("ui/banner", mood, 0)
    screen.text(title, PORTRAIT + _MARGIN, _TITLE_Y, _INNER - 2 * PORTRAIT, colors.GOLD, CENTER)
    _draw_cast(table, match, cartridge.deal_name, bool(onward) and match.is_aided())
    screen.bar(f"{prompts}  ⓢ {cartridge.review_label}")
    cartridge.draw_scores(table, match, seen, seats[cursor.index])
    console.end_skip()
    if fresh:
        cartridge.celebrate(table, match, seen)
    console.glow(_GLOWS[mood], ALL_LIGHTS)
    console.present(_SOUNDS[mood] if fresh else "back")
    while (key := console.key()) not in (A, B, START, SELECT):
        if cursor.move(key):
            cartridge.draw_choice(table, match, seen, seats[cursor.index])
    console.sound("back" if key == B else "confirm")
    console.glow()
    return A if key == START else key


def count_up(console: Console, totals: list[int], draw: Callable[[list[int]], object]) -> None:
    """Have `draw` show the numbers as they rise from nothing to the `totals`, with the lights."""
    steps = max(1, min(_COUNT_STEPS, max(map(abs, totals))))
    for step in range(steps + 1):
        draw([total * step // steps for total in totals])
        console.glow(colors.GOLD, (1 << 5 * step // steps) - 1)
        console.sound("move")
        console.wait(2)


def clear_body(table: Table) -> None:
    table.screen.fill(0, BODY_Y, WIDTH, FOOTER - BODY_Y, colors.NIGHT)


def leading(match: Match) -> list[int]:
    """The seats that have won the match, or that lead it so far."""
    if match.is_over():
        return match.winners()
    totals = match.standings()
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def ranking(match: Match) -> list[int]:
    """Every seat, the best placed first."""
    best = leading(match)
    totals = match.standings() if match.deals or not match.is_over() else match.game.scores()
    return sorted(range(len(totals)), key=lambda seat: (seat not in best, -totals[seat], seat))


def _headline(table: Table, match: Match, deal_name: str) -> tuple[int, str]:
    people, winners = match.people(), leading(match)
    if not match.is_over():
        return _GOING_ON, f"After {deal_name} {match.deals + 1}"
    if len(winners) == len(table.players):
        return _DRAWN, "A draw"
    won = [seat for seat in winners if seat in people]
    player = table.players[(won or winners)[0]]
    if won and match.terms.round != NO_CUP:
        title = f"Round {match.terms.round + 1} won!"
    elif len(winners) == 1:
        title = "You win!" if player.is_you else player.name + " wins!"
    elif match.game.sides < len(table.players):
        title = "Your team wins!" if won and len(people) == 1 else player.name + "'s team!"
    else:
        title = f"{len(winners)} share the win!"
    return _LOST if people and not won else _WON, title


def _draw_cast(table: Table, match: Match, deal_name: str, starless: bool) -> None:
    """On the left whoever is first, and on the right their nearest rival. One has a line."""
    screen, seats, best = table.screen, ranking(match), leading(match)
    first = table.home if table.home in best else seats[0]
    rivals = [seat for seat in seats if (seat - first) % match.game.sides]
    second = table.home if table.home in rivals else rivals[0]
    decided = second not in best
    left, right = table.players[first], table.players[second]
    screen.portrait(left.portrait, 0, 0, colors.GOLD if decided else colors.SLATE)
    screen.portrait(right.portrait, WIDTH - PORTRAIT, 0, colors.SLATE)
    if decided:
        screen.sprite("ui/marks", CROWN, 0, 0)
    text, color, align = "", colors.SAND, CENTER
    if not match.is_over():
        text = _who_took(table, match, deal_name)
    elif decided and left.level != PERSON:
        text, align = cast.line(left, cast.WON, match.seed), BEGIN
    elif decided and starless and len(match.people()) == 1:
        text, color = "With help, a win earns no award", colors.MIST
    elif decided and right.level != PERSON:
        text, align = cast.line(right, cast.LOST, match.seed), END
    screen.text(text, _MARGIN, _QUOTE_Y, _INNER, color, align)


def _who_took(table: Table, match: Match, deal_name: str) -> str:
    winners, team = match.game.winners(), len(table.players) // match.game.sides
    player = table.players[table.home if table.home in winners else winners[0]]
    if len(winners) > team:
        return f"This {deal_name} was tied"
    if team == 1:
        return f"{player.name} took this {deal_name}"
    if player.is_you:
        return f"Your team took this {deal_name}"
    return f"{player.name}'s team took this {deal_name}"


def draw_scores(table: Table, match: Match) -> None:
    """For a game with no result of its own: a row a seat."""
    screen, seats, best = table.screen, ranking(match), leading(match)
    scores, totals = match.game.scores(), match.standings()
    height = min(_ROW, (FOOTER - BODY_Y) // len(seats))
    for row, seat in enumerate(seats):
        y = BODY_Y + row * height
        color = colors.GOLD if seat in best else colors.WHITE
        screen.fill(_MARGIN, y, _INNER, height, colors.NIGHT if row & 1 else colors.INK)
        y += (height - _DIGIT) // 2
        screen.text(table.names[seat], _NAME_X, y, _NAME_WIDTH, color)
        screen.text(str(scores[seat]), _SCORE_X, y, _SCORE_WIDTH, color, END)
        if match.deals or not match.is_over():
            screen.text(f"total {totals[seat]}", _TOTAL_X, y, _TOTAL_WIDTH, colors.MIST, END)
