"""The story: its scenes, a page at a time, and its last page."""

from __future__ import annotations

from micropython import const

from games.quest import draw
from games.quest.saved import HEROES, PER_REGION
from games.quest.world import REGIONS, Hero, rival_name
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entries
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.draw.screen import BEGIN, END
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

_HERO_X = const(118)
_SPEAKER_Y = const(22)
_NAME_X = const(2 * draw.MARGIN + draw.FRAME)
_NAME_Y = const(49)
_NARRATION_Y = const(56)
_SPEECH_Y = const(65)
_PAGE_MARGIN = const(6)
_PAGE_ROWS = const(5)
_SCORE_Y = const(54)
_FAREWELL_Y = const(70)


def tell(console: Console, hero: int, region: int, scene: str) -> bool:
    """Show a scene a page at a time. False if the player skips it."""
    name = Hero(hero).name
    cast = {name: hero}
    for rival in range(region * PER_REGION, (region + 1) * PER_REGION):
        cast[rival_name(rival)] = HEROES + rival
    for key, speaker, text in entries(f"quest/story/{region}", scene):
        if key not in (scene, scene + " " + name) or speaker and speaker not in cast:
            continue
        show_page(console.screen, region, speaker, cast.get(speaker), text)
        if not turn_page(console):
            return False
    return True


def show_page(screen: Screen, region: int, speaker: str, portrait: int | None, text: str) -> None:
    """With no portrait, the narrator tells it."""
    draw.backdrop(screen, region)
    if portrait is not None:
        x, color, align = draw.MARGIN, colors.GOLD, BEGIN
        if portrait < HEROES:
            x, color, align = _HERO_X, colors.SKY, END
        draw.portrait(screen, portrait, x, _SPEAKER_Y)
        draw.write(screen, speaker, _NAME_Y, color, 1, _NAME_X, align)
    y, color = (_SPEECH_Y, colors.WHITE) if speaker else (_NARRATION_Y, colors.SAND)
    draw.write(screen, text, y, color, _PAGE_ROWS, _PAGE_MARGIN, BEGIN)
    screen.bar("Ⓐ Next   Ⓑ Skip")


def turn_page(console: Console) -> bool:
    """False if the player skips what follows."""
    pressed = acknowledge(console)
    console.sound("move")
    return pressed == A


def show_ending(console: Console, campaign: Campaign) -> None:
    screen = console.screen
    console.music("ending")
    console.glow(colors.GOLD, ALL_LIGHTS)
    draw.backdrop(screen, REGIONS)  # its picture follows theirs
    text = f"Duels: {campaign.duels} · Cards: {campaign.tally()}"
    draw.write(screen, text, _SCORE_Y, colors.GOLD)
    text = "The river runs both ways, and everyone on it wants a rematch.¶¶Especially the goose."
    draw.write(screen, text, _FAREWELL_Y, colors.SAND, 4, draw.MARGIN + 1)
    screen.bar("Ⓐ Play on")
    acknowledge(console)
    console.glow()
