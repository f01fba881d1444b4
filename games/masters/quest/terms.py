"""Both hands, the rules and the stakes, for the player to accept."""

from __future__ import annotations

from games.masters.cards import draw_small
from games.masters.quest import state
from games.masters.quest.stakes import spare
from games.masters.quest.story import header
from games.masters.quest.world import Rival
from pocket import colors
from pocket.assets import entry
from pocket.buttons import SELECT, START, A, B
from pocket.contract import HIDDEN
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.screen import Screen


def run(console: Console, quest: Campaign) -> str:
    screen, rival = console.screen, Rival(quest.data[state.RIVAL])
    _draw(screen, quest, rival)
    while True:
        for slot, card in enumerate(quest.deck()):
            draw_small(screen, quest.card(card), 1 + slot * 32, 96, 0)
        key = console.key()
        if key == SELECT:
            console.sound("hint")
            quest.use(quest.best([]))
        elif key in (B, START):
            console.sound("back" if key == B else "confirm")
            return "region" if key == B else "menu"
        elif key == A:
            console.sound("deal")
            screen.bar("Dealing…")
            screen.show()
            return "duel"


def _draw(screen: Screen, quest: Campaign, rival: Rival) -> None:
    screen.clear()
    header(
        screen, rival.name + " goes first" if quest.seat() else "You go first, then " + rival.name
    )
    screen.bar("Ⓐ Duel  Select Best deck  Start Menu")
    for slot, card in enumerate(rival.deck):
        data = quest.card(card) if rival.options()["open"] else bytes((HIDDEN,)) * 6
        draw_small(screen, data, 1 + slot * 32, 12, 1)
    screen.panel(0, 34, 160, 61, colors.SLATE)
    text = rival.rules or "Higher number"
    if len(text) < 20:  # all five leave no room for it
        text = "Rules: " + text
    x = 5 + screen.text(text, 4, 37, 152)
    for tile in rival.tiles:
        screen.sprite("quest/tiles", tile - 1, x + 1, 36)
        x += 8
    if rival.count or rival.spells:
        spells = quest.spells(rival.count)
        _draw_spells(screen, "Your spells" if spells[1:] else "Yours", spells, 4)
        _draw_spells(screen, "Theirs", rival.spells, 85)
    else:
        screen.text("No spells are cast here.", 4, 49, 152, colors.MIST)
    screen.paragraph(entry("quest/stakes", rival.stakes)[0], 4, 62, 152, 2, colors.GOLD, CENTER)
    if held := quest.held(rival.index):
        text = "Win yours back. You risk no more."
    else:
        text = "Your last five cards are safe."
        if spare(quest, rival):
            text = "To leave the duel is to lose 0-9."
    screen.text(text, 4, 83, 152, colors.ORANGE if held else colors.MIST, CENTER)


def _draw_spells(screen: Screen, text: str, spells: list[int], x: int) -> None:
    """There is room to name one spell, but not two."""
    x += screen.text(text if spells else text + ": no spell", x, 49, 71, colors.MIST) + 3
    for spell in spells:
        screen.sprite("masters/spells", spell, x, 47)
        x += 14
    if len(spells) == 1:
        screen.text(entry("masters/spells", spells[0])[0], x, 49, 30, colors.SKY)
