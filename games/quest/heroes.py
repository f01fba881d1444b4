"""The choice of a hero. Each has a Quest of their own."""

from __future__ import annotations

from micropython import const

from games.quest import slots
from games.quest.campaign import begin, load
from games.quest.draw import HAND_Y, PORTRAIT, draw_hand, draw_portrait, header, portrait_x
from games.quest.world import CARDS, HEROES, PER_REGION, RIVALS, Hero, face
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import confirm, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_HEROES_Y = const(14)
_NAME_Y = const(56)
_ABOUT_Y = const(67)
_FLAG = const(3)  # a frame of quest/marks


def run(console: Console) -> Campaign | None:
    """Put the chosen hero in play. Nothing is given up until then."""
    saves, playing = console.saves, load(console.saves)
    unreadable = b"" if playing else saves.get("quest")
    if unreadable and not _give_up(console):
        return None
    sections = [slots.section(playing, hero) for hero in range(HEROES)]
    cursor = Cursor(console, HEROES, index=playing.hero if playing else 0)
    while (key := _ask(console, cursor, sections)) != B:
        hero = cursor.index
        campaign = load(saves, sections[hero])
        if campaign and key == SELECT:
            page(console.screen, "Start anew", "")
            question = f"Give up {Hero(hero).name}'s Quest, and all its cards?"
            if not confirm(console, question, "No", "Yes"):
                continue
            campaign = None
        elif not campaign and saves.get(sections[hero]):
            if not _give_up(console):
                continue
            unreadable = saves.get(sections[hero])
        chosen = campaign or begin(hero)
        if unreadable:
            saves.put("aside", unreadable)
        slots.swap(saves, chosen, not campaign)
        return chosen
    console.sound("back")
    return None


def _give_up(console: Console) -> bool:
    page(console.screen, "Sorry", "")
    return confirm(console, "The saved Quest cannot be read.", "Leave it", "Start anew")


def _ask(console: Console, cursor: Cursor, sections: list[str]) -> int:
    screen, saves = console.screen, console.saves
    campaigns = [load(saves, section) for section in sections]
    screen.clear()
    header(screen, "Choose your hero")
    for index, campaign in enumerate(campaigns):
        draw_portrait(screen, index, portrait_x(index), _HEROES_Y)
        if campaign and campaign.beaten == RIVALS:
            screen.sprite("quest/marks", _FLAG, portrait_x(index) + 26, _HEROES_Y + 23)

    def show(index: int) -> None:
        hero, campaign = Hero(index), campaigns[index]
        screen.cursor(portrait_x(index), _HEROES_Y, PORTRAIT, PORTRAIT)
        text, deck, spell = hero.about, hero.deck, hero.spell
        prompts = "◀▶ Choose   Ⓐ Set out   Ⓑ Back"
        if campaign:
            deck, spell = campaign.deck, campaign.spells[0]
            home = entry("quest/regions", campaign.furthest() // PER_REGION)[0]
            text = f"{home} · {campaign.beaten} of {RIVALS} beaten¶"
            text += f"{len(campaign.collection())} of {CARDS} cards"
            text += "¶A duel is waiting." * bool(saves.get(slots.duel(sections[index])))
            prompts = "Ⓐ Go on   ⓢ New Quest   Ⓑ Back"
        screen.erase(0, _NAME_Y - 2, 160, FOOTER - _NAME_Y + 2)
        screen.text(hero.name, 5, _NAME_Y, 60, colors.GOLD)
        screen.text("Spell: " + entry("masters/spells", spell)[0], 70, _NAME_Y, 70, colors.SKY, END)
        screen.sprite("masters/spells", spell, 143, _NAME_Y - 2)
        screen.paragraph(text, 5, _ABOUT_Y, 150, 3, colors.WHITE, CENTER)
        draw_hand(screen, map(face, deck), HAND_Y)
        screen.bar(prompts)

    while (key := cursor.ask(show, (A, B, START, SELECT))) == SELECT:
        if campaigns[cursor.index]:
            break
    return key
