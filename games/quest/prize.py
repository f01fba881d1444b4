"""After a duel: the winner takes their cards."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_WIDTH
from games.masters.pieces import SLOTS
from games.quest import draw
from games.quest.campaign import REMATCH
from games.quest.cards import face, strength
from games.quest.outcome import Outcome
from games.quest.saved import OUTCOME
from games.quest.shelf import BESIDE_WIDTH, BESIDE_X, CloseUp
from games.quest.story import tell
from games.quest.world import RIVALS
from pocket.core.assets import entry
from pocket.device.buttons import A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose
from pocket.ui.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console

_PORTRAIT_Y = const(20)
_COPIES_Y = const(56)
_SPELL_Y = const(51)
_WEAKEST_Y = const(72)


def run(console: Console, campaign: Campaign) -> bool:
    """True if help is due. Nothing changes hands until the choice, so a power cut asks again."""
    rival, outcome = campaign.opponent(), Outcome(*console.saves.get(OUTCOME))
    cards, count = campaign.offer(rival, outcome)
    if outcome.won:
        cards = _pick(console, campaign, cards, count) if count < len(cards) else cards
        _win(console, campaign, rival, outcome, cards)
        return False
    stuck = campaign.settle(rival, outcome, cards[:count])
    campaign.save(console.saves, also={OUTCOME: b""})
    if count:
        text = f"Beat {rival.name} to win {'them' if count > 1 else 'it'} back."
        draw.present(console, rival.name + " takes", cards[:count], text, draw.THEIRS)
    if outcome.lost:
        tell(console, campaign.hero, rival.region, "lost " + rival.name)
    else:
        draw.present(console, "Honours even", campaign.deck, "No card changes hands.")
    return stuck


def _win(
    console: Console, campaign: Campaign, rival: Rival, outcome: Outcome, cards: list[int]
) -> None:
    # Only now, or the Quest would be slow to open on a prize.
    from games.quest import moments
    from pocket.play import feats

    held, before = campaign.held_by(rival), sum(map(strength, campaign.decks[campaign.slot]))
    limit, known = campaign.limit(), len(campaign.spells)
    for_crown = campaign.mode == REMATCH and not campaign.crowns[rival.index]
    feats.earn(console.saves, "quest", campaign.feats(rival, outcome))
    campaign.settle(rival, outcome, cards)
    campaign.save(console.saves, also={OUTCOME: b""})
    if not cards:
        text = "You own none of theirs on the board, but a win is a win."
    elif sum(map(strength, campaign.deck)) > before:
        text = campaign.tally() + " cards. A stronger deck!"
    else:
        text = campaign.tally() + " cards collected."
    awake = campaign.has_powers()
    moments.unveil(console, "You take" if cards else "You take nothing", cards, text, awake)
    if held:
        draw.present(console, "You win back", held[:SLOTS], "Yours again, and no hard feelings.")
    for spell in campaign.spells[known:]:
        _learn(console, campaign, spell)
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
        console.sound("trophy")
        say(console, f"{sum(campaign.crowns)} of {RIVALS} crowns won.")
        tell(console, campaign.hero, rival.region, "crown " + rival.name)
    else:
        say(console, "Only a win without hints earns a crown.")


def _pick(console: Console, campaign: Campaign, cards: list[int], count: int) -> list[int]:
    """The player's choice from five cards, which are listed strongest first."""
    screen = console.screen
    draw.set_stage(screen, f"Choose {count} of their cards")
    screen.bar("◀▶ Choose   Ⓐ Take" + ("   Ⓑ Put back" if count > 1 else ""))
    console.show()
    draw.on_stage(screen, cards, draw.THEIRS)
    for slot, card in enumerate(cards):
        copies = campaign.owned[card]
        text, color = (f"×{copies}", colors.MIST) if copies else ("New!", colors.GOLD)
        screen.text(text, draw.hand_x(slot), _COPIES_Y, SMALL_WIDTH, color, CENTER)
    text = f"Your deck's weakest: {min(map(strength, campaign.deck))}"
    screen.text(text, BESIDE_X, _WEAKEST_Y, BESIDE_WIDTH, colors.MIST)

    close_up = CloseUp(screen, campaign.has_powers())

    def give(slot: int, side: int) -> None:
        draw.standing(screen, cards[slot], face(cards[slot]), slot, draw.STANDING_Y, side)

    def point(slot: int) -> Iterator[None]:
        card = cards[slot]
        screen.cursor(draw.hand_x(slot), draw.STANDING_Y, SMALL_WIDTH, draw.STANDING_HEIGHT)
        title = f"{draw.starred_name(card)} · {strength(card)}"
        yield from close_up.show(face(card), title, draw.THEIRS)

    cursor = Cursor(console, SLOTS)
    taken: list[int] = []
    while len(taken) < count:
        while (key := draw.key_during(console, point(cursor.index))) not in (A, B):
            cursor.move(key)
        if key == A and cursor.index not in taken:
            console.sound("take")
            taken.append(cursor.index)
            give(cursor.index, draw.MINE)
        elif key == B and taken:
            console.sound("back")
            cursor.index = taken.pop()
            give(cursor.index, draw.THEIRS)
        else:
            console.sound("refuse")
        if key == A:  # on to the strongest that is left
            cursor.index = min(slot for slot in range(SLOTS) if slot not in taken)
    return [cards[slot] for slot in taken]


def _learn(console: Console, campaign: Campaign, spell: int) -> None:
    name, text = entry("masters/spells", spell)
    console.sound("spell")
    draw.set_stage(console.screen, "You learn " + name)
    draw.spell_sign(console.screen, spell)
    if choose(console, text, ("Carry it", "Not now"), 1, _SPELL_Y, "Not now") == 0:
        campaign.prefer(spell)
        campaign.save(console.saves, False)
