"""The story, from the choice of a hero to the last page, and the pictures that screens share."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.quest.world import CARDS, HEROES, PER_REGION, Hero, face
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entries, entry
from pocket.core.rules import HIDDEN
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.draw.screen import BEGIN, CENTER, END
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

# A portrait is a hero's number, or HEROES plus a rival's, or this.
STRANGER = const(-1)
PORTRAIT = const(38)  # each way, with its frame
HAND_Y = const(96)  # of the player's cards, at the foot of a screen

_HERO_FRAME = const(0)
_RIVAL_FRAME = const(1)
_BOSS_FRAME = const(2)
_STRANGER_FRAME = const(3)
_LAST_SCENE = const(16)
_SPEAKER_Y = const(22)
_NAME_Y = const(49)
_NARRATION_Y = const(56)
_SPEECH_Y = const(65)
_HEROES_Y = const(14)
_ABOUT_Y = const(53)


def backdrop(screen: Screen, region: int) -> None:
    """Start a screen under a region's picture, which is 44 pixels high."""
    screen.clear()
    screen.picture("quest/scenes", region, 0)


def header(screen: Screen, text: str, color: int = colors.GOLD) -> None:
    """A title, in the top 12 pixels."""
    screen.picture("quest/header", 0, 0)
    screen.text(text, 2, 1, 156, color, CENTER)


def caption(screen: Screen, text: str, y: int, color: int) -> None:
    """Replace a whole line with centred text."""
    screen.fill(0, y, 160, 9, colors.NIGHT)
    screen.text(text, 1, y, 158, color, CENTER)


def portrait_x(place: int) -> int:
    """In a row of three."""
    return 13 + place * 48


def draw_portrait(screen: Screen, index: int, x: int, y: int) -> None:
    if index == STRANGER:
        screen.sprite("quest/frames", _STRANGER_FRAME, x, y)
        return
    frame = _BOSS_FRAME if (index + 1 - HEROES) % PER_REGION == 0 else _RIVAL_FRAME
    screen.sprite("quest/frames", _HERO_FRAME if index < HEROES else frame, x, y)
    screen.sprite("cast/portraits", index, x + 3, y + 3)


def hand_x(slot: int) -> int:
    return 1 + slot * (SMALL_WIDTH + 2)


def draw_hand(screen: Screen, cards: list[int], y: int, side: int = 0, shown: bool = True) -> None:
    for slot, card in enumerate(cards):
        draw_card(screen, face(card) if shown else bytes((HIDDEN,)), hand_x(slot), y, side, True)


def choose_hero(console: Console) -> int | None:
    screen = console.screen
    screen.clear()
    header(screen, "Choose your hero")
    screen.bar("◀▶ Choose   Ⓐ Set out   Ⓑ Back")
    for index in range(HEROES):
        draw_portrait(screen, index, portrait_x(index), _HEROES_Y)

    def show(index: int) -> None:
        hero = Hero(index)
        screen.cursor(portrait_x(index), _HEROES_Y, PORTRAIT, PORTRAIT)
        screen.erase(0, _ABOUT_Y, 160, HAND_Y + SMALL_HEIGHT - _ABOUT_Y)
        screen.text(hero.name, 5, _ABOUT_Y + 2, 60, colors.GOLD)
        spell = "Spell: " + entry("masters/spells", hero.spell)[0]
        screen.text(spell, 70, _ABOUT_Y + 2, 70, colors.SKY, END)
        screen.sprite("masters/spells", hero.spell, 143, _ABOUT_Y)
        screen.paragraph(hero.about, 5, _SPEECH_Y, 150, 3, colors.WHITE, CENTER)
        draw_hand(screen, hero.deck, HAND_Y)

    cursor = Cursor(console, HEROES)
    if cursor.ask(show) == A:
        return cursor.index
    console.sound("back")
    return None


def tell(console: Console, hero: int, region: int, scene: str) -> bool:
    """Show a scene a page at a time. False if the player skips it."""
    name = Hero(hero).name
    cast = {name: hero, "": STRANGER}
    for rival in range(region * PER_REGION, (region + 1) * PER_REGION):
        cast[entry("quest/rivals", rival)[0]] = HEROES + rival
    started = False
    for key, speaker, text in entries(f"quest/story/{region}"):
        if started and not key.startswith(scene):
            break  # a scene's pages lie together, so the rest need not be read
        if key in (scene, scene + " " + name) and speaker in cast:
            started = True
            _draw_page(console.screen, region, cast[speaker], speaker, text)
            pressed = acknowledge(console)
            console.sound("move")
            if pressed != A:
                return False
    return True


def _draw_page(screen: Screen, region: int, portrait: int, speaker: str, text: str) -> None:
    backdrop(screen, region)
    if speaker:
        x, color, align = (118, colors.SKY, END) if portrait < HEROES else (4, colors.GOLD, BEGIN)
        draw_portrait(screen, portrait, x, _SPEAKER_Y)
        screen.text(speaker, 46, _NAME_Y, 68, color, align)
        screen.paragraph(text, 6, _SPEECH_Y, 148, 5)
    else:
        screen.paragraph(text, 6, _NARRATION_Y, 148, 5, colors.SAND)
    screen.bar("Ⓐ Next   Ⓑ Skip")


def show_ending(console: Console, campaign: Campaign) -> None:
    screen = console.screen
    console.sound("ending")
    console.glow(colors.GOLD, ALL_LIGHTS)
    backdrop(screen, _LAST_SCENE)
    text = f"Duels: {campaign.duels} · Cards: {len(campaign.collection())} of {CARDS}"
    screen.text(text, 5, 54, 150, colors.GOLD, CENTER)
    text = "The river runs both ways, and everyone on it wants a rematch.¶¶Especially the goose."
    screen.paragraph(text, 5, 70, 150, 4, colors.SAND, CENTER)
    screen.bar("Ⓐ Play on")
    acknowledge(console)
    console.glow()
