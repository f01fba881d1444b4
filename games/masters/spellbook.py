"""Spells on the screen: the book that explains them, aiming one, and showing it cast.

A page of the book is a spell of the seat to play, or from 8 on, one of the rival's.
"""

from __future__ import annotations

from games.masters.cards import SPARKS
from games.masters.painter import HAND
from games.masters.rules import CAST
from games.masters.spells import GAZE, MIGHT
from pocket import colors
from pocket.assets import entry
from pocket.buttons import A, B, step
from pocket.screen import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.view import Table
    from pocket.contract import Event


def press(view: Table, key: int) -> int | None:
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


def point_at(view: Table, move: int) -> None:
    view.spell, cell = divmod(move - CAST, 9)
    view.held = view.spell < GAZE
    if view.spell == MIGHT:
        view.slot = cell
    elif view.held:
        view.cell = cell
    _update(view)


def _target(view: Table) -> int:
    return view.slot if view.spell == MIGHT else view.cell


def _ready(view: Table) -> bool:
    return any((move - CAST) // 9 == view.spell for move in view.legal)


def _update(view: Table) -> None:
    seen, painter, spell = view.seen, view.painter, view.spell
    if not view.held:
        view.screen.cursor()
        text = "One spell a turn" if seen.cast else "No target now"
        ready = _ready(view)
        _draw_page(view, spell, "The rival's" if spell > 7 else "Yours" if ready else text)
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


def _draw_page(view: Table, spell: int, note: str) -> None:
    screen = view.screen
    name, text = entry("masters/spells", spell)
    screen.panel(0, 78, 160, 40, colors.VIOLET)
    screen.sprite("masters/spells", spell % 8, 4, 82)
    screen.text(name, 20, 84, 40, colors.GOLD)
    screen.text(note, 60, 84, 95, colors.SKY, RIGHT)
    screen.paragraph(text, 5, 96, 150, 2)


def show_spell(view: Table, before: Game, event: Event) -> None:
    console, painter = view.console, view.painter
    _, _, spell, seat = event
    view.close_book()
    painter.draw(before)
    painter.bar("Ⓐ Skip")
    console.sound("spell")
    if seat != before.viewer:  # whoever cast it has just read about it
        _draw_page(view, spell + 8 * (before.viewer >= 0), "cast by " + view.names[seat])
        console.wait(75)
        painter.uncover(78)
        painter.draw(before)
    painter.status(view.seen, entry("masters/spells", spell)[0] + "!", colors.GOLD)
    places = [
        place
        for place in range(HAND + 10)
        if painter.look(before, place) != painter.look(view.seen, place)
    ] or [HAND + card for card in before.hand(seat)]
    for index in range(6):
        for place in places:
            card, side, frames = painter.look(view.seen if index > 2 else before, place)
            painter.put(place, (card, side, frames + (SPARKS + index % 3,)))
        console.wait(3)
    painter.draw(view.seen)
    console.wait(12)
