"""Choosing a hero, which starts a new Quest."""

from __future__ import annotations

from games.masters.cards import draw_small
from games.masters.quest.story import header, portrait
from games.masters.quest.world import begin, numbers, read_cards
from pocket import colors
from pocket.assets import entry
from pocket.buttons import A, B, step
from pocket.dialog import choose, page
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign | None) -> str:
    """An old Quest is kept until the new hero is chosen. Return "" if none is."""
    screen = console.screen
    if quest:
        page(screen, "Start anew", "")
        if choose(console, "Give up this Quest, and all your cards?", ("No", "Yes")) < 1:
            return ""
    cards = read_cards()
    screen.clear()
    header(screen, "Choose your hero")
    screen.bar("◀▶ Choose   Ⓐ Set out   Ⓑ Back")
    for hero in range(3):
        portrait(screen, hero, 13 + hero * 48, 14)
    hero, shown = 0, -1
    while True:
        if hero != shown:
            shown = hero
            name, deck, spell, text = entry("quest/heroes", hero)
            screen.cursor(13 + hero * 48, 14, 38, 38)
            screen.erase(0, 53, 160, 65)
            screen.text(name, 5, 55, 60, colors.GOLD)
            screen.sprite("masters/spells", int(spell), 143, 53)
            screen.text(
                "Spell: " + entry("masters/spells", spell)[0], 70, 55, 70, colors.SKY, RIGHT
            )
            screen.paragraph(text, 5, 65, 150, 3, colors.WHITE, CENTER)
            for slot, card in enumerate(numbers(deck)):
                draw_small(screen, cards[card * 6 : card * 6 + 6], 1 + slot * 32, 96, 0)
        key = console.key()
        if key == B:
            console.sound("back")
            return ""
        if key == A:
            console.saves.put("quest", begin(hero))
            console.saves.put("quest.match", b"")  # an unreadable Quest may have left one
            console.saves.put("last", b"quest")
            console.saves.commit(True)
            if quest:
                quest.data[:] = begin(hero)
            return "region"
        if step(key)[0]:
            console.sound("move")
            hero = (hero + step(key)[0]) % 3
