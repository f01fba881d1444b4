"""After a duel: the winner takes their cards."""

from __future__ import annotations

from games.masters.cards import draw_card
from games.masters.quest import state
from games.masters.quest.pick import pick, place, stage
from games.masters.quest.stakes import offer, settle
from games.masters.quest.story import tell
from games.masters.quest.world import Rival
from pocket import colors
from pocket.assets import entry
from pocket.dialog import say
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    """Nothing changes hands until the choice is made, so a power cut only asks again."""
    data, rival = quest.data, Rival(quest.data[state.RIVAL])
    won, held = data[state.SCORE] > 4, quest.held(rival.index)
    total = sum(quest.value(card) >> 8 for card in quest.deck())
    spells = [spell for spell in rival.spells if ~data[state.KNOWN] >> spell & 1]
    cards, count = offer(quest, rival)
    cards = pick(console, quest, cards, count) if won and count < len(cards) else cards[:count]
    settle(quest, rival, cards)
    quest.save(console.saves)
    if not won:
        if cards:
            text = (
                "Beat " + rival.name + (" to win them back." if cards[1:] else " to win it back.")
            )
            _show(console, quest, rival.name + " takes", cards, 1, text)
        tell(console, quest, rival.index // 3, "lost " + rival.name)
        return "region"
    console.sound("gain")
    text = f"{len(quest.collection())} of 80 cards"
    if not cards:
        text = "You own none of theirs on the board, but a win is a win."
    elif sum(quest.value(card) >> 8 for card in quest.deck()) > total:
        text += ". A stronger deck!"
    else:
        text += " collected."
    _show(console, quest, "You take", cards, 0, text)
    if held:
        _show(console, quest, "You win back", held[:5], 0, "Yours again, and no hard feelings.")
    for spell in spells:
        name, text = entry("masters/spells", spell)
        console.sound("spell")
        stage(console.screen, "You learn " + name, 0)
        console.screen.panel(70, 29, 20, 20)
        console.screen.sprite("masters/spells", spell, 74, 33)
        console.screen.paragraph(text, 5, 69, 150, 2, colors.SKY, CENTER)
        say(console, "To carry it, press Start before a duel, and choose Spells.")
    return "region"


def _show(
    console: Console, quest: Campaign, title: str, cards: list[int], side: int, text: str
) -> None:
    """Five names can take three lines, which leaves one for the text."""
    screen = console.screen
    stage(screen, title if cards else title + " nothing", side)
    for slot, card in enumerate(cards):
        x, y = place(slot, len(cards))
        draw_card(screen, quest.card(card), x, y, side)
        console.wait(4)
    names = ", ".join(entry("quest/cards", card)[0] for card in cards)
    screen.paragraph(names, 2, 69, 156, 3, colors.GOLD, CENTER)
    say(console, text)
