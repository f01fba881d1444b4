"""After a duel: the winner takes their cards."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH
from games.masters.pieces import SLOTS
from games.quest import draw
from games.quest.campaign import REMATCH
from games.quest.cards import strength
from games.quest.saved import OUTCOME, Outcome
from games.quest.story import tell
from games.quest.world import RIVALS
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console

_PORTRAIT_Y = const(20)
_SIGN_X = const(70)  # of the box round a spell's sign
_SIGN_Y = const(29)
_SIGN_SIZE = const(20)
_NAME_Y = const(87)
_WEAKEST_Y = const(100)


def run(console: Console, campaign: Campaign) -> None:
    """Nothing changes hands until the choice is made, so a power cut only asks again."""
    rival, outcome = campaign.opponent(), Outcome(*console.saves.get(OUTCOME))
    cards, count = campaign.offer(rival, outcome)
    if outcome.won:
        cards = _pick(console, campaign, cards, count) if count < len(cards) else cards
        _win(console, campaign, rival, outcome, cards)
        return
    campaign.settle(rival, outcome, cards[:count])
    campaign.save(console.saves, also={OUTCOME: b""})
    if count:
        text = f"Beat {rival.name} to win {'them' if count > 1 else 'it'} back."
        draw.present(console, rival.name + " takes", cards[:count], text, draw.THEIRS)
    tell(console, campaign.hero, rival.region, "lost " + rival.name)


def _win(
    console: Console, campaign: Campaign, rival: Rival, outcome: Outcome, cards: list[int]
) -> None:
    from pocket.play import feats  # only now, or the Quest would be slow to open on a prize

    held, before = campaign.held_by(rival), sum(map(strength, campaign.decks[campaign.slot]))
    limit, known = campaign.limit(), len(campaign.spells)
    for_crown = campaign.mode == REMATCH and not campaign.crowns[rival.index]
    feats.earn(console.saves, "quest", campaign.feats(rival, outcome))
    campaign.settle(rival, outcome, cards)
    campaign.save(console.saves, also={OUTCOME: b""})
    console.sound("gain")
    if not cards:
        text = "You own none of theirs on the board, but a win is a win."
    elif sum(map(strength, campaign.deck)) > before:
        text = campaign.tally() + " cards. A stronger deck!"
    else:
        text = campaign.tally() + " cards collected."
    draw.present(console, "You take" if cards else "You take nothing", cards, text)
    if held:
        draw.present(console, "You win back", held[:SLOTS], "Yours again, and no hard feelings.")
    for spell in campaign.spells[known:]:
        _learn(console, spell)
    if campaign.limit() > limit:
        text = f"Your deck may now have {campaign.limit()} stars."
        draw.present(console, "A higher limit", campaign.deck, text)
    if for_crown:
        _crown(console, campaign, rival)


def _crown(console: Console, campaign: Campaign, rival: Rival) -> None:
    screen, won, x = console.screen, campaign.crowns[rival.index], draw.portrait_x(1)
    draw.set_stage(screen, "A crown!" if won else "No crown")
    draw.portrait(screen, rival.portrait, x, _PORTRAIT_Y)
    if won:
        draw.mark(screen, draw.CROWN, x + 1, _PORTRAIT_Y + 1)
        say(console, f"{sum(campaign.crowns)} of {RIVALS} crowns won.")
        tell(console, campaign.hero, rival.region, "crown " + rival.name)
    else:
        say(console, "Only a win without hints earns a crown.")


def _pick(console: Console, campaign: Campaign, cards: list[int], count: int) -> list[int]:
    """The player's choice from five cards, which are listed strongest first."""
    screen = console.screen
    draw.set_stage(screen, f"Choose {count} of their cards")
    screen.bar(("Ⓐ Take   Ⓑ Put back" if count > 1 else "◀▶ Choose   Ⓐ Take") + "   ⓢ Hint")
    for slot, card in enumerate(cards):
        draw.on_stage(screen, cards, slot, draw.THEIRS)
        copies, (x, _) = campaign.owned[card], draw.stage_place(slot, SLOTS)
        text, color = (f"×{copies}", colors.MIST) if copies else ("New!", colors.GREEN)
        screen.text(text, x, draw.BELOW_STAGE + 1, CARD_WIDTH, color, CENTER)
    weakest = min(map(strength, campaign.deck))
    draw.write(screen, f"The weakest in your deck: {weakest}", _WEAKEST_Y, colors.MIST)

    def point(slot: int) -> None:
        card, (x, y) = cards[slot], draw.stage_place(slot, SLOTS)
        screen.cursor(x, y, CARD_WIDTH, CARD_HEIGHT)
        text = f"{draw.starred_name(card)} · strength {strength(card)}"
        draw.caption(screen, text, _NAME_Y, colors.GOLD)

    cursor = Cursor(console, SLOTS)
    taken: list[int] = []
    while len(taken) < count:
        key = cursor.ask(point, (A, B, SELECT))
        if key == A and cursor.index not in taken:
            console.sound("take")
            taken.append(cursor.index)
            draw.on_stage(screen, cards, cursor.index, draw.MINE)
        elif key == B and taken:
            console.sound("back")
            cursor.index = taken.pop()
            draw.on_stage(screen, cards, cursor.index, draw.THEIRS)
        else:
            console.sound("move" if key == SELECT else "refuse")
        if key != B:  # on to the strongest that is left
            cursor.index = min(slot for slot in range(SLOTS) if slot not in taken)
    return [cards[slot] for slot in taken]


def _learn(console: Console, spell: int) -> None:
    screen = console.screen
    name, text = entry("masters/spells", spell)
    console.sound("spell")
    draw.set_stage(screen, "You learn " + name)
    screen.panel(_SIGN_X, _SIGN_Y, _SIGN_SIZE, _SIGN_SIZE)
    screen.sprite("masters/spells", spell, _SIGN_X + 4, _SIGN_Y + 4)
    draw.write(screen, text, draw.BELOW_STAGE, colors.SKY, 2, draw.MARGIN + 1)
    say(console, "To carry it, press Ⓢ before a duel, and choose Spells.")
