"""The choice of a hero. Each has a Quest of their own, which waits while another is in play."""

from __future__ import annotations

from micropython import const

from games.masters.cards import spell_name
from games.quest import draw
from games.quest.campaign import begin, load, swap
from games.quest.saved import DUEL, HERO, HEROES, PER_REGION, THEIR_DUEL, WAITING
from games.quest.world import RIVALS, Hero, Region
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE, WIDTH
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import confirm
from pocket.ui.messages import page, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.quest.campaign import Campaign
    from pocket.console import Console

_HEROES_Y = const(13)
_SPELL_Y = const(55)
_SIGN_WIDTH = const(14)
_NAME_X = const(56)
_NAME_Y = const(67)
_NAME_WIDTH = const(WIDTH - 2 * _NAME_X)
_ABOUT_X = const(5)
_KNACK_Y = const(77)
_ABOUT_Y = const(88)
_ABOUT_ROWS = const(3)


def run(console: Console, playing: Campaign | None) -> Campaign | None:
    """Put the chosen hero in play. Nothing is given up until then."""
    saves = console.saves
    unreadable = b"" if playing else saves.get(HERO)
    if unreadable and not _give_up(console):
        return None
    cursor = Cursor(console, HEROES, index=playing.hero if playing else 0)
    campaigns = [load(saves, section) for section in WAITING]
    duels = [saves.get(section + THEIR_DUEL) for section in WAITING]
    if playing:
        campaigns[playing.hero], duels[playing.hero] = playing, saves.get(DUEL)
    while (key := _ask(console, cursor, campaigns, duels)) != B:
        hero, campaign = cursor.index, campaigns[cursor.index]
        if campaign and key == SELECT:
            page(console.screen, "Start anew", "")
            question = f"Give up {Hero(hero).name}'s Quest, and all its cards?"
            if not confirm(console, question, "No", "Yes"):
                continue
            campaign = None
        elif playing and campaign is playing:
            return playing
        elif not campaign and saves.get(WAITING[hero]):
            if not _give_up(console):
                continue
            unreadable = saves.get(WAITING[hero])
        chosen = campaign or begin(hero)
        if swap(saves, playing, chosen, duels[hero] if campaign else b"", unreadable):
            return chosen
        warn(console)
    console.sound("back")
    return None


def _give_up(console: Console) -> bool:
    page(console.screen, "Sorry", "")
    return confirm(console, "The saved Quest cannot be read.", "Leave it", "Start anew")


def _ask(
    console: Console, cursor: Cursor, campaigns: list[Campaign | None], duels: list[bytes]
) -> int:
    screen, heroes, texts = console.screen, [Hero(index) for index in range(HEROES)], []
    screen.clear()
    draw.header(screen, "Choose your hero")
    for index, (hero, campaign) in enumerate(zip(heroes, campaigns)):
        x = draw.portrait_x(index)
        spell = campaign.spells[0] if campaign else hero.spell
        draw.portrait(screen, index, x, _HEROES_Y)
        if campaign and campaign.beaten == RIVALS:
            draw.mark(screen, draw.FLAG, x, _HEROES_Y)
        screen.sprite("masters/spells", spell, x - 2, _SPELL_Y - 2)
        name = spell_name(spell)
        screen.text(name, x - 2 + _SIGN_WIDTH, _SPELL_Y, draw.FRAME, colors.SKY)
        texts.append(_progress(campaign, duels[index]) if campaign else hero.about)
    if any(campaigns):
        screen.bar("Ⓐ Go on   ⓢ New Quest   Ⓑ Back")
    else:
        screen.bar("◀▶ Choose   Ⓐ Set out   Ⓑ Back")

    def show(index: int) -> Iterator[None]:
        campaign = campaigns[index]
        when = "Knack: " if campaign and campaign.has_powers() else "In time, "
        screen.cursor(draw.portrait_x(index), _HEROES_Y, draw.FRAME, draw.FRAME)
        screen.fill(_NAME_X, _NAME_Y, _NAME_WIDTH, LINE, colors.NIGHT)
        screen.text(heroes[index].name, _NAME_X, _NAME_Y, _NAME_WIDTH, colors.GOLD, CENTER)
        yield
        draw.blank(screen, _ABOUT_Y, _ABOUT_ROWS * LINE - 1)
        draw.caption(screen, when + heroes[index].knack, _KNACK_Y, colors.SKY)
        draw.write(screen, texts[index], _ABOUT_Y, colors.WHITE, _ABOUT_ROWS, _ABOUT_X)

    keys = (A, B, START, SELECT) if any(campaigns) else (A, B, START)
    while (key := draw.key_during(console, show(cursor.index))) not in keys:
        cursor.move(key)
    return key


def _progress(campaign: Campaign, duel: bytes) -> str:
    home = Region(campaign.furthest() // PER_REGION).name
    text = f"{home} · {campaign.beaten} of {RIVALS} beaten¶{campaign.tally()} cards"
    return text + "¶A duel is waiting." if duel else text
