"""After a duel: the winner takes their cards."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH
from games.quest import stage
from games.quest.campaign import REMATCH, has_won, is_aided
from games.quest.draw import caption, draw_portrait
from games.quest.story import tell
from games.quest.world import CARDS, HAND, HEROES, RIVALS, Rival, card_name, stars, strength
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.loading import unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_MINE = const(0)  # a card's side, and the frame of quest/stage
_THEIRS = const(1)
_CROWN = const(4)  # a frame of quest/marks
_BELOW_STAGE = const(69)
_NAME_Y = const(87)
_WEAKEST_Y = const(100)


def run(console: Console, campaign: Campaign) -> None:
    """Nothing changes hands until the choice is made, so a power cut only asks again."""
    rival, outcome = campaign.opponent(), console.saves.get("quest.end")
    cards, count = campaign.offer(rival, outcome)
    if not has_won(outcome):
        _settle(console, campaign, rival, cards[:count])
        if count:
            text = f"Beat {rival.name} to win {'them' if count > 1 else 'it'} back."
            stage.show(console, rival.name + " takes", cards[:count], text, _THEIRS)
        tell(console, campaign.hero, rival.region, "lost " + rival.name)
        return
    held, before = campaign.held_by(rival), sum(map(strength, campaign.deck))
    limit, crowned = campaign.limit(), campaign.crowns[rival.index]
    spells = [spell for spell in rival.spells if not campaign.knows(spell)]
    if count < len(cards):
        cards = _pick(console, campaign, cards, count)
    _settle(console, campaign, rival, cards)
    console.sound("gain")
    stronger = sum(map(strength, campaign.deck)) > before and "stars" not in rival.twist
    text = f"{len(campaign.collection())} of {CARDS} cards"
    text += ". A stronger deck!" if stronger else " collected."
    if not cards:
        text = "You own none of theirs on the board, but a win is a win."
    stage.show(console, "You take" if cards else "You take nothing", cards, text)
    if held:
        stage.show(console, "You win back", held[:HAND], "Yours again, and no hard feelings.")
    for spell in spells:
        _learn(console, spell)
    if campaign.limit() > limit:
        text = f"Your deck may now have {campaign.limit()} stars."
        stage.show(console, "A higher limit", campaign.deck, text)
    if campaign.mode == REMATCH and not crowned:
        text = f"{sum(campaign.crowns)} of {RIVALS} crowns won."
        if is_aided(outcome):
            text = "Only a win without hints earns a crown."
        _crown(console, rival, not is_aided(outcome), text)
        if not is_aided(outcome):
            tell(console, campaign.hero, rival.region, "crown " + rival.name)


def _settle(console: Console, campaign: Campaign, rival: Rival, cards: list[int]) -> None:
    saves = console.saves
    outcome = saves.get("quest.end")
    with unloading(console):
        from games.quest.feats import earned
        from pocket.play import feats

        feats.earn(saves, "quest", earned(campaign, rival, outcome))
    campaign.settle(rival, outcome, cards)
    saves.put("quest.end", b"")
    campaign.save(saves)


def _crown(console: Console, rival: Rival, won: bool, text: str) -> None:
    screen = console.screen
    stage.clear(screen, "A crown!" if won else "No crown", _MINE)
    draw_portrait(screen, HEROES + rival.index, 61, 20)
    if won:
        screen.sprite("quest/marks", _CROWN, 88, 44)
    say(console, text)


def _pick(console: Console, campaign: Campaign, cards: list[int], count: int) -> list[int]:
    """The player's choice from five cards, which are listed strongest first."""
    screen = console.screen
    stage.clear(screen, f"Choose {count} of their cards", _MINE)
    screen.bar(("Ⓐ Take   Ⓑ Put back" if count > 1 else "◀▶ Choose   Ⓐ Take") + "   ⓢ Hint")
    for slot, card in enumerate(cards):
        stage.draw(screen, cards, slot, _THEIRS)
        copies = campaign.owned[card]
        text, color = (f"×{copies}", colors.MIST) if copies else ("New!", colors.GREEN)
        screen.text(text, stage.place(slot, HAND)[0], _BELOW_STAGE + 1, CARD_WIDTH, color, CENTER)
    weakest = min(map(strength, campaign.deck))
    caption(screen, f"The weakest in your deck: {weakest}", _WEAKEST_Y, colors.MIST)

    def point(slot: int) -> None:
        card, (x, y) = cards[slot], stage.place(slot, HAND)
        screen.cursor(x, y, CARD_WIDTH, CARD_HEIGHT)
        text = f"{card_name(card)} {'★' * stars(card)} · strength {strength(card)}"
        caption(screen, text, _NAME_Y, colors.GOLD)

    cursor = Cursor(console, HAND)
    taken: list[int] = []
    while len(taken) < count:
        key = cursor.ask(point, (A, B, SELECT))
        if key == A and cursor.index not in taken:
            console.sound("take")
            taken.append(cursor.index)
            stage.draw(screen, cards, cursor.index, _MINE)
        elif key == B and taken:
            console.sound("back")
            cursor.index = taken.pop()
            stage.draw(screen, cards, cursor.index, _THEIRS)
        else:
            console.sound("move" if key == SELECT else "refuse")
        if key != B:  # on to the strongest that is left
            cursor.index = min(slot for slot in range(HAND) if slot not in taken)
    return [cards[slot] for slot in taken]


def _learn(console: Console, spell: int) -> None:
    screen = console.screen
    name, text = entry("masters/spells", spell)
    console.sound("spell")
    stage.clear(screen, "You learn " + name, _MINE)
    screen.panel(70, 29, 20, 20)
    screen.sprite("masters/spells", spell, 74, 33)
    screen.paragraph(text, 5, _BELOW_STAGE, 150, 2, colors.SKY, CENTER)
    say(console, "To carry it, press Ⓢ before a duel, and choose Spells.")
