"""The home menu."""

from __future__ import annotations

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from micropython import const

from pocket.device.buttons import DOWN, START, UP, A
from pocket.draw import colors
from pocket.draw.screen import LINE
from pocket.home.items import read_items, unfinished
from pocket.home.widgets import LabelFont, Overlay
from pocket.ui.cursor import Cursor
from pocket.ui.messages import draw_battery, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.home.items import Item

# A page has two rows of three, and then one of four. The cursor's grid is four wide throughout.
_COLUMNS = const(4)
_ROWS = const(3)
_GRID = const(_COLUMNS * _ROWS)
_CELLS = (0, 1, 2, 4, 5, 6, 8, 9, 10, 11)
_PAGE = const(10)
_TWELFTHS = const(12)  # of a row, of which a caption takes three or four

_LEFT = const(2)
_TOP = const(14)
_TWELFTH = const(13)
_HEIGHT = const(34)  # of a cell
_PADDING = const(1)
_BOTTOM_MIDDLE = (0.5, 1)
_ICON_WIDTH = const(24)
_HEADING_Y = const(2)
_BUTTON = (1, 0, 138, 12)  # Continue, which takes the place of the logo
_CONTINUE_BOX = (7, _HEADING_Y, 112)
_ARROWS_BOX = (122, _HEADING_Y, 16)


def run(console: Console, before: str) -> tuple[str, bool]:
    """Return the key of the item chosen, and whether to continue it. `before` was the last."""
    items = read_items()
    resume = unfinished(console.saves, items)
    keys = [item.key for item in items]
    # The cursor's whole first row is the Continue button, so that Up and Down keep their column.
    cursor = Cursor(console, _index(len(items) - 1) + 1, _COLUMNS, 1)
    if not resume or before not in ("", resume.key):
        cursor.index = _index(keys.index(before) if before in keys else 0)
    while True:
        first = _first_on_page(cursor)
        page = items[first : first + _PAGE]
        _draw(console, page, resume, len(items) > _PAGE)
        if not warn(console) and (chosen := _ask(console, page, resume, cursor, len(items))):
            return chosen.key, cursor.index < _COLUMNS


def _draw(console: Console, page: list[Item], resume: Item | None, has_more: bool) -> None:
    screen = console.screen
    screen.clear("ui/menu")
    draw_battery(console, _HEADING_Y)
    if resume:
        screen.fill(*_BUTTON, colors.WINE)
        screen.text("▶ Continue " + resume.label, *_CONTINUE_BOX, colors.GOLD)
    if has_more:
        screen.text("▲▼", *_ARROWS_BOX, colors.MIST)
    for place, item in enumerate(page):
        x, y, width, _ = _box(place)
        screen.sprite("ui/icons", item.icon, x + (width - _ICON_WIDTH) // 2, y + _PADDING)


def _captions(font: LabelFont, page: list[Item]) -> GridLayout:
    grid = GridLayout(
        x=_LEFT, y=_TOP, width=_TWELFTHS * _TWELFTH, height=_ROWS * _HEIGHT,
        grid_size=(_TWELFTHS, _ROWS), cell_padding=_PADDING, cell_anchor_point=_BOTTOM_MIDDLE,
    )  # fmt: skip
    for place, item in enumerate(page):
        row, left, span = _cell(place)
        label = Label(font, text=item.label, color=colors.RGB[colors.WHITE])
        grid.add_content(label, grid_position=(left, row), cell_size=(span, 1), layout_cells=False)
    grid.layout_cells()
    return grid


def _ask(
    console: Console, page: list[Item], resume: Item | None, cursor: Cursor, count: int
) -> Item | None:
    """Label the page, until an item is chosen or the cursor leaves it."""
    screen, first = console.screen, _first_on_page(cursor)
    allowed = [_index(item) for item in range(count)] + ([0, 1, 2] if resume else [])
    with Overlay(screen, _captions(LabelFont(screen.font), page)) as overlay:
        while _first_on_page(cursor) == first:
            place = (
                -1 if cursor.index < _COLUMNS else _CELLS.index((cursor.index - _COLUMNS) % _GRID)
            )
            if resume and place < 0:
                chosen = resume
                screen.cursor(*_BUTTON)
                screen.bar("Ⓐ Continue " + resume.label)
            else:
                chosen = page[place]
                screen.fill(*_caption_box(place), colors.BLUE)
                screen.cursor(*_box(place))
                screen.bar("Ⓐ " + chosen.prompt)
            while (key := console.key()) not in (A, START):
                if key in (UP, DOWN) and place == _PAGE - 1:  # no other row has a fourth
                    cursor.index -= 1
                if (place >= 0 or key in (UP, DOWN)) and cursor.move(key, allowed):
                    break
            else:
                console.sound("confirm")
                overlay.show_loading()
                return chosen
            if place >= 0:
                screen.fill(*_caption_box(place), colors.INK)
    return None


def _index(item: int) -> int:
    """An item's place in the cursor's grid."""
    return _COLUMNS + item // _PAGE * _GRID + _CELLS[item % _PAGE]


def _first_on_page(cursor: Cursor) -> int:
    return max(0, cursor.index - _COLUMNS) // _GRID * _PAGE


def _cell(place: int) -> tuple[int, int, int]:
    """Its row, and in twelfths its left edge and its width."""
    row, column = divmod(_CELLS[place], _COLUMNS)
    span = _TWELFTHS // (_COLUMNS if row == _ROWS - 1 else _COLUMNS - 1)
    return row, column * span, span


def _box(place: int) -> tuple[int, int, int, int]:
    row, left, span = _cell(place)
    return _LEFT + left * _TWELFTH, _TOP + row * _HEIGHT, span * _TWELFTH, _HEIGHT


def _caption_box(place: int) -> tuple[int, int, int, int]:
    x, y, width, _ = _box(place)
    return x + _PADDING, y + _HEIGHT - _PADDING - LINE, width - 2 * _PADDING, LINE
