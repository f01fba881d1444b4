"""After a duel: the winner takes their cards."""

from __future__ import annotations

from games.masters.cards import draw_card
from games.masters.quest import state
from games.masters.quest.stakes import offer, settle
from games.masters.quest.story import tell
from games.masters.quest.world import Rival
from pocket import colors
from pocket.assets import entry
from pocket.buttons import SELECT, A, B, step
from pocket.dialog import page, say
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    """Nothing changes hands until the choice is made, so a power cut only asks again."""
    data, rival = quest.data, Rival(quest.data[state.RIVAL])
    won, held, deck = data[state.SCORE] > 4, quest.held(rival.index), quest.deck()
    spells = [spell for spell in rival.spells if ~data[state.KNOWN] >> spell & 1]
    cards, count = offer(quest, rival)
    cards = _pick(console, quest, cards, count) if won and count < len(cards) else cards[:count]
    settle(quest, rival, cards)
    quest.save(console.saves)
    if not won:
        text = "Win a rematch, and all that they hold comes back."
        if not cards + held:
            text = "You keep all your cards."
        _show(console, quest, rival.name + " takes", cards, 1, text)
        tell(console, quest, rival.index // 3, "lost " + rival.name)
        return "region"
    console.sound("gain")
    text = f"You have {len(quest.collection())} of the 80 cards."
    if quest.ranked(deck) != quest.ranked(quest.deck()):
        text += " Your deck is stronger!"
    _show(console, quest, "You take", cards, 0, text if cards else "No card of theirs was yours.")
    for index in range(0, len(held), 5):
        _show(console, quest, "You win back", held[index : index + 5], 0, "Home again.")
    for spell in spells:
        name, text = entry("masters/spells", spell)
        console.sound("spell")
        page(console.screen, "You learn " + name, "")
        console.screen.sprite("masters/spells", spell, 74, 24)
        console.screen.paragraph(text, 5, 44, 150, 2, colors.SKY, CENTER)
        say(console, "To carry it, press Start before a duel, and choose Spells.")
    return "region"


def _show(
    console: Console, quest: Campaign, title: str, cards: list[int], side: int, text: str
) -> None:
    screen = console.screen
    page(screen, title if cards else title + " nothing", "")
    for slot, card in enumerate(cards):
        x = 80 - 16 * len(cards) + 32 * slot
        draw_card(screen, quest.card(card), x, 24, side)
        console.wait(4)
    names = ", ".join(entry("quest/cards", card)[0] for card in cards)
    screen.paragraph(names, 2, 65, 156, 2, colors.GOLD, CENTER)
    say(console, text)


def _pick(console: Console, quest: Campaign, cards: list[int], count: int) -> list[int]:
    screen = console.screen
    page(screen, f"Choose {count} of their cards", "Ⓐ Take   Ⓑ Put back   Select Hint")
    for slot, card in enumerate(cards):
        draw_card(screen, quest.card(card), slot * 32, 28, 1)
        text = f"×{quest.owned(card)}" if quest.owned(card) else "New!"
        screen.text(text, slot * 32, 68, 32, colors.MIST if quest.owned(card) else colors.GREEN, 1)
    taken: list[int] = []
    slot = 0
    while len(taken) < count:
        card = cards[slot]
        screen.cursor(slot * 32, 28, 32, 36)
        screen.erase(5, 86, 150, 20)
        text = entry("quest/cards", card)[0] + " " + "★" * (card % 16 // 4 + 1)
        screen.text(text, 5, 86, 150, colors.GOLD, CENTER)
        text = f"Strength {quest.value(card) >> 8}"
        text += f" · your weakest {min(map(quest.value, quest.deck())) >> 8}"
        screen.text(text, 5, 97, 150, colors.WHITE, CENTER)
        key = console.key()
        if key == A and slot not in taken:
            taken.append(slot)
            console.sound("take")
            draw_card(screen, quest.card(card), slot * 32, 28, 0)
        elif key == B and taken:
            slot = taken.pop()
            console.sound("back")
            draw_card(screen, quest.card(cards[slot]), slot * 32, 28, 1)
        else:
            console.sound("refuse" if key in (A, B) else "move")
            slot = (slot + step(key)[0]) % len(cards)
        if key in (A, SELECT):  # on to the strongest that is left
            slot = min(index for index in range(len(cards)) if index not in taken)
    return [cards[slot] for slot in taken]
