"""The story: its scenes, a page at a time, and its last page."""

from __future__ import annotations

from micropython import const

from games.quest.draw import STRANGER, backdrop, draw_portrait
from games.quest.world import CARDS, HEROES, PER_REGION, Hero
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entries, entry
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.draw.screen import BEGIN, CENTER, END
from pocket.ui.dialogs import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

_LAST_SCENE = const(16)
_SPEAKER_Y = const(22)
_NAME_Y = const(49)
_NARRATION_Y = const(56)
_SPEECH_Y = const(65)


def tell(console: Console, hero: int, region: int, scene: str) -> bool:
    """Show a scene a page at a time. False if the player skips it."""
    name = Hero(hero).name
    cast = {name: hero, "": STRANGER}
    for rival in range(region * PER_REGION, (region + 1) * PER_REGION):
        cast[entry("quest/rivals", rival)[0]] = HEROES + rival
    for key, speaker, text in entries(f"quest/story/{region}", scene):
        if key in (scene, scene + " " + name) and speaker in cast:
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
