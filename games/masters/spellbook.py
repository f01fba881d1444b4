"""Choosing a spell from the book that explains them, and aiming it.

A page of the book is a spell of the seat to play, or from 8 on, one of the rival's.
"""

from __future__ import annotations

from games.masters.casting import draw_page
from games.masters.painter import HAND
from games.masters.rules import CAST
from games.masters.spells import GAZE, MIGHT
from pocket import colors
from pocket.assets import entry
from pocket.buttons import A, B, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.controls import Controls


def press(view: Controls, key: int) -> int | None:
    first = CAST + view.spell * 9
    dx, dy = step(key)
    sound = "move"
    if key == A:
        move = first + _target(view) if view.held else first
        if move in view.legal and (view.held or view.spell >= GAZE):
            return move
        sound = "refuse"
        if not view.held and _ready(view):
            spell, sound = view.spell, "confirm"
            view.close_book()
            view.spell, view.held = spell, True
            if spell != MIGHT:
                view.aim(first)
    elif key == B and view.held:
        view.held, sound = False, "back"
        view.painter.draw(view.seen)
    elif view.held:
        if view.spell != MIGHT:
            view.next_cell(key)
        elif dy:
            view.next_card(dy)
    elif dx:
        seat = view.seen.turn
        pages = view.seen.spells[seat] | view.seen.spells[1 - seat] << 8
        dx = dx if view.spell >= 0 else 1  # the book opens at its first page
        view.spell = (view.spell + dx) % 16
        while ~pages >> view.spell & 1:
            view.spell = (view.spell + dx) % 16
    else:
        view.console.sound("back")
        view.begin()
        return None
    view.console.sound(sound)
    _update(view)
    return None


def point_at(view: Controls, move: int) -> None:
    view.spell, cell = divmod(move - CAST, 9)
    view.held = view.spell < GAZE
    if view.spell == MIGHT:
        view.slot = cell
    elif view.held:
        view.cell = cell
    _update(view)


def _target(view: Controls) -> int:
    return view.slot if view.spell == MIGHT else view.cell


def _ready(view: Controls) -> bool:
    return any((move - CAST) // 9 == view.spell for move in view.legal)


def _update(view: Controls) -> None:
    seen, painter, spell = view.seen, view.painter, view.spell
    if not view.held:
        view.screen.cursor()
        text = "One spell a turn" if seen.cast else "No target now"
        ready = _ready(view)
        draw_page(view, spell, "The rival's" if spell > 7 else "Yours" if ready else text)
        painter.bar("◀▶ Spell   Ⓐ Cast   Ⓑ Back" if ready else "◀▶ Spell   Ⓑ Back")
        return
    place = HAND + seen.turn * 5 + view.slot if spell == MIGHT else view.cell
    view.screen.cursor(*painter.box(place))
    move, after, text = CAST + spell * 9 + _target(view), seen.seen(seen.turn), ": not here"
    if move in view.legal:
        after.apply(move)
        text = " does this"
    painter.draw(after, None, place)
    painter.status(
        seen, entry("masters/spells", spell)[0] + text, (colors.ORANGE, colors.GOLD)[after.cast]
    )
    painter.bar("✚ Aim   Ⓐ Cast   Ⓑ Back")
