"""Shows a spell: its page of the book, and the sparks when it is cast."""

from __future__ import annotations

from games.masters.cards import SPARKS
from games.masters.painter import HAND
from pocket import colors
from pocket.assets import entry
from pocket.screen import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.controls import Controls
    from games.masters.rules import Game
    from pocket.contract import Event


def draw_page(view: Controls, spell: int, note: str) -> None:
    screen = view.screen
    name, text = entry("masters/spells", spell)
    screen.panel(0, 78, 160, 40, colors.VIOLET)
    screen.sprite("masters/spells", spell % 8, 4, 82)
    screen.text(name, 20, 84, 40, colors.GOLD)
    screen.text(note, 60, 84, 95, colors.SKY, RIGHT)
    screen.paragraph(text, 5, 96, 150, 2)


def show_spell(view: Controls, before: Game, event: Event) -> None:
    console, painter = view.console, view.painter
    _, _, spell, seat = event
    view.close_book()
    painter.draw(before)
    painter.bar("Ⓐ Skip")
    console.sound("spell")
    if seat != before.viewer:  # whoever cast it has just read about it
        draw_page(view, spell + 8 * (before.viewer >= 0), "cast by " + view.names[seat])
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
