"""The story: its scenes, a page at a time, and its last page."""

from __future__ import annotations

from micropython import const

from games.quest import draw
from games.quest.saved import HEROES
from games.quest.world import PER_REGION, REGIONS, Hero, rival_name
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entries
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.draw.screen import BEGIN, END
from pocket.ui.dialogs import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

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
    screen, name = console.screen, Hero(hero).name
    cast = {name: hero}
    for rival in range(region * PER_REGION, (region + 1) * PER_REGION):
        cast[rival_name(rival)] = HEROES + rival
    for key, speaker, text in entries(f"quest/story/{region}", scene):
        if key not in (scene, scene + " " + name) or speaker and speaker not in cast:
            continue
        draw.backdrop(screen, region)
        if speaker:
            x, color, align = draw.MARGIN, colors.GOLD, BEGIN
            if speaker == name:
                x, color, align = _HERO_X, colors.SKY, END
            draw.portrait(screen, cast[speaker], x, _SPEAKER_Y)
            draw.write(screen, speaker, _NAME_Y, color, 1, _NAME_X, align)
        y, color = (_SPEECH_Y, colors.WHITE) if speaker else (_NARRATION_Y, colors.SAND)
        draw.write(screen, text, y, color, _PAGE_ROWS, _PAGE_MARGIN, BEGIN)
        screen.bar("Ⓐ Next   Ⓑ Skip")
        pressed = acknowledge(console)
        console.sound("move")
        if pressed != A:
            return False
    return True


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
