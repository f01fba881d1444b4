"""The terms of a duel: both hands, the rules, the twist and the stakes, to accept or leave."""

from __future__ import annotations

from micropython import const

from games.quest.campaign import REMATCH
from games.quest.draw import HAND_Y, draw_hand, draw_rules, header
from games.quest.duel import HINTS
from games.quest.world import HAND, face, stars
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen

_THEIR_HAND_Y = const(13)
_PANEL_Y = const(32)
_RULES_Y = const(36)
_SPELLS_Y = const(48)
_TWIST_Y = const(59)
_STAKES_Y = const(78)
_NOTE_Y = const(87)


def ask(console: Console, campaign: Campaign) -> int:
    """A to duel, B, START, or SELECT if the player wants the deck builder."""
    screen, rival = console.screen, campaign.opponent()
    limit = campaign.limit(rival)
    while True:
        count = stars(*campaign.deck)
        _draw_stakes(screen, campaign, rival, limit)
        key = console.key()
        while key not in (A, B, START, SELECT):
            key = console.key()
        if key == SELECT:
            console.sound("hint")
            campaign.deck = campaign.suggest(rival)
        elif key == A and count > limit:
            console.sound("refuse")
            question = f"Your deck has {count} stars, and the limit is {limit}. You lose no card."
            choice = choose(console, question, ("Mend it for me", "I will mend it"))
            if choice:
                return SELECT
            if choice == 0:
                campaign.mend(rival)
        else:
            answer(console, key)
            return key


def answer(console: Console, key: int) -> None:
    console.sound("deal" if key == A else "back" if key == B else "confirm")
    if key == A:
        console.screen.bar("Dealing…")
        console.screen.show()


def _draw_stakes(screen: Screen, campaign: Campaign, rival: Rival, limit: int) -> None:
    cards, count = [face(card) for card in campaign.deck], stars(*campaign.deck)
    stakes = entry("quest/stakes", rival.stakes)
    draw(screen, rival, cards, campaign.spells, campaign.duels, stakes)
    best = "Lowest" if rival.options()["reverse"] else "Strongest"
    screen.bar(f"Ⓐ Duel  ⓢ {best}  Ⓢ Menu")
    hints = rival.twist.get("hints", HINTS)
    text, color = f"★{count} of {limit} · ", colors.MIST
    if count > limit:
        text, color = text + "it needs mending", colors.ORANGE
    elif campaign.held_by(rival):
        text, color = "Win yours back. You risk no more.", colors.ORANGE
    elif not campaign.at_risk(rival):
        text = "Your last five cards are safe."
    elif hints and campaign.mode == REMATCH and not campaign.crowns[rival.index]:
        text += "A hint costs the crown"
    else:
        text += f"{hints or 'No'} hints"
    note(screen, text, color)


def note(screen: Screen, text: str, color: int) -> None:
    screen.text(text, 4, _NOTE_Y, 152, color, CENTER)


def draw(
    screen: Screen, rival: Rival, cards: list[bytes], spells: list[int], duels: int,
    stakes: list[str],
) -> None:  # fmt: skip
    """The hands are shown as they will be dealt. `stakes` is their wording, long and short."""
    screen.clear()
    name, (mine, theirs) = rival.name, rival.hands(cards)
    header(screen, name + " goes first" if rival.seat(duels) else "You go first, then " + name)
    if not rival.options()["open"]:
        theirs = [bytes((HIDDEN,))] * HAND
    draw_hand(screen, theirs, _THEIR_HAND_Y, 1)
    draw_hand(screen, mine, HAND_Y)
    screen.border(0, _PANEL_Y, 160, HAND_Y - _PANEL_Y, colors.SLATE)
    draw_rules(screen, rival, _RULES_Y)
    if rival.spells_allowed or rival.spells:
        spells = rival.carried(spells)
        _draw_spells(screen, "Your spells" if spells[1:] else "Yours", spells, 4)
        _draw_spells(screen, "Theirs", rival.spells, 84)
    else:
        screen.text("No spells are cast here.", 4, _SPELLS_Y, 152, colors.MIST)
    if rival.is_boss:
        text = rival.title + ": " + rival.about
        screen.paragraph(text, 4, _TWIST_Y, 152, 2, colors.ORANGE, CENTER)
        screen.text(stakes[1], 4, _STAKES_Y, 152, colors.GOLD, CENTER)
    else:
        screen.paragraph(stakes[0], 4, _TWIST_Y + 4, 152, 2, colors.GOLD, CENTER)


def _draw_spells(screen: Screen, label: str, spells: list[int], x: int) -> None:
    """There is room to name one spell, but not two."""
    x += screen.text(label if spells else label + ": no spell", x, _SPELLS_Y, 71, colors.MIST) + 3
    for spell in spells:
        screen.sprite("masters/spells", spell, x, _SPELLS_Y - 2)
        x += 14
    if len(spells) == 1:
        screen.text(entry("masters/spells", spells[0])[0], x, _SPELLS_Y, 30, colors.SKY)
