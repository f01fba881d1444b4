"""The terms of a duel: both hands, the rules, the twist and the stakes. Accepting deals it."""

from __future__ import annotations

from micropython import const

from games.masters.cards import spell_name
from games.masters.pieces import SLOTS
from games.masters.rules import Game
from games.quest import draw
from games.quest.campaign import REMATCH
from games.quest.cards import face, stars
from games.quest.saved import DUEL
from pocket.core.assets import entry
from pocket.core.match import Match, Player, Terms
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import HIDDEN, PERSON
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import BEGIN, WIDTH
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen
    from pocket.saves.store import Saves

NOTE_Y = const(87)

_THEIR_HAND_Y = const(13)
_PANEL_Y = const(32)
_RULES_Y = const(36)
_SPELLS_Y = const(48)
_TWIST_Y = const(59)
_LONG_STAKES_Y = const(63)
_STAKES_Y = const(78)
_THEIR_SPELLS_X = const(84)
_LABEL_WIDTH = const(71)
_SIGN_PITCH = const(14)
_SPELL_NAME_WIDTH = const(30)


def run(console: Console, campaign: Campaign) -> int | None:
    """Return A once the duel is saved, B or START; None if the player will mend their deck."""
    rival = campaign.opponent()
    limit = campaign.limit(rival)
    while True:
        count = stars(*campaign.deck)
        _draw(console.screen, campaign, rival, limit)
        while (key := console.key()) not in (A, B, START, SELECT):
            pass
        if key == SELECT:
            console.sound("hint")
            deck = [] if campaign.stand_in else campaign.suggest(rival)
            campaign.stand_in = [] if deck == campaign.deck else deck
        elif key == A and count > limit:
            console.sound("refuse")
            question = f"Your deck has {count} stars, and the limit is {limit}. You lose no card."
            choice = choose(console, question, ("Mend it for me", "I will mend it"))
            if choice == 0:
                campaign.mend(rival)
            elif choice == 1:
                if limit < campaign.limit():
                    campaign.stand_in = campaign.deck[:]
                return None
        else:
            answer(console, key)
            if key == A:
                deal, seat = campaign.deal(rival, Random(fresh_seed())), rival.seat(campaign.duels)
                challenge(console.saves, campaign, rival, deal, seat, campaign.stake(rival))
            return key


def challenge(
    saves: Saves, campaign: Campaign, rival: Rival, deal: bytes, seat: int, stake: str
) -> None:
    """Save a duel, with the player in a seat. Playing it is then the same as resuming it."""
    players = [Player(PERSON, campaign.hero), Player(rival.level, rival.portrait, rival.quirks())]
    match = Match(Game, rival.options(), players, seat, Terms(rival.hints, stake))
    match.start(deal)
    campaign.save(saves, also={DUEL: match.pack(), "last": DUEL.encode()})  # all in one write


def answer(console: Console, key: int) -> None:
    console.sound("deal" if key == A else "back" if key == B else "confirm")
    if key == A:
        console.screen.bar("Dealing…")
        console.screen.show()


def _draw(screen: Screen, campaign: Campaign, rival: Rival, limit: int) -> None:
    cards, count = [face(card) for card in campaign.deck], stars(*campaign.deck)
    stakes = entry("quest/stakes", rival.stakes)
    draw_terms(screen, rival, cards, campaign.spells, campaign.duels, stakes)
    other = "Lowest" if "reverse" in rival.rules else "Strongest"
    screen.bar(f"Ⓐ Duel  ⓢ {'Own deck' if campaign.stand_in else other}  Ⓢ Menu")
    text, color = f"★{count} of {limit} · ", colors.MIST
    if count > limit:
        text, color = text + "it needs mending", colors.ORANGE
    elif campaign.held_by(rival):
        text, color = "Win yours back. You risk no more.", colors.ORANGE
    elif not campaign.at_risk(rival):
        text = "Your last five cards are safe."
    elif rival.hints and campaign.mode == REMATCH and not campaign.crowns[rival.index]:
        text += "A hint costs the crown"
    elif campaign.stand_in:
        text += "for this rival only"
    else:
        text += f"{rival.hints or 'No'} hints"
    draw.write(screen, text, NOTE_Y, color)


def draw_terms(
    screen: Screen, rival: Rival, cards: list[bytes], spells: list[int], duels: int,
    stakes: list[str],
) -> None:  # fmt: skip
    """The hands are shown as they will be dealt. `stakes` is their wording, long and short."""
    name, (mine, theirs), (in_full, in_short) = rival.name, rival.hands(cards), stakes
    screen.clear()
    draw.header(screen, name + " goes first" if rival.seat(duels) else "You go first, then " + name)
    if "closed" in rival.rules:
        theirs = [bytes((HIDDEN,))] * SLOTS
    draw.hand(screen, theirs, _THEIR_HAND_Y, draw.THEIRS)
    draw.hand(screen, mine, draw.HAND_Y)
    screen.border(0, _PANEL_Y, WIDTH, draw.HAND_Y - _PANEL_Y, colors.SLATE)
    draw.rules(screen, rival, _RULES_Y)
    if rival.spells_allowed or rival.spells:
        spells = rival.carried(spells)
        _draw_spells(screen, "Your spells" if spells[1:] else "Yours", spells, draw.MARGIN)
        _draw_spells(screen, "Theirs", rival.spells, _THEIR_SPELLS_X)
    else:
        draw.write(screen, "No spells are cast here.", _SPELLS_Y, colors.MIST, align=BEGIN)
    if rival.is_boss:
        draw.write(screen, rival.title + ": " + rival.about, _TWIST_Y, colors.ORANGE, 2)
        draw.write(screen, in_short, _STAKES_Y, colors.GOLD)
    else:
        draw.write(screen, in_full, _LONG_STAKES_Y, colors.GOLD, 2)


def _draw_spells(screen: Screen, label: str, spells: list[int], x: int) -> None:
    """There is room to name one spell, but not two."""
    label = label if spells else label + ": no spell"
    x += screen.text(label, x, _SPELLS_Y, _LABEL_WIDTH, colors.MIST) + 3
    for spell in spells:
        screen.sprite("masters/spells", spell, x, _SPELLS_Y - 2)
        x += _SIGN_PITCH
    if len(spells) == 1:
        screen.text(spell_name(spells[0]), x, _SPELLS_Y, _SPELL_NAME_WIDTH, colors.SKY)
