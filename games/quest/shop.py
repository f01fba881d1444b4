"""The trader's stall."""

from __future__ import annotations

from micropython import const

from games.quest import trade
from games.quest.draw import backdrop, draw_portrait, header
from games.quest.shelf import Shelf
from games.quest.stage import show
from games.quest.world import CARDS, PER_REGION, ranked, stars
from pocket.core.assets import entry
from pocket.core.rng import Random, fresh_seed
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.loading import unloading
from pocket.ui.dialogs import choose, confirm, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_SELL = const(0)  # rows of the stall's menu
_PACKS = const(1)
_TRADER = const(4)  # the portrait of Dot, who sends cards by post
_TIERS = const(4)


def run(console: Console, campaign: Campaign) -> None:
    stock, row = trade.stock(campaign), 0
    while True:
        console.screen.close_sheets()  # each part of the stall has its own, and all are too many
        backdrop(console.screen, campaign.rival // PER_REGION)
        question = f"Trade by post · {_shells(campaign.shells)}"
        choice = choose(console, question, entry("quest/words", "trade"), row, 50)
        if choice is None:
            return
        row = choice
        if row == _SELL:
            _sell(console, campaign)
        elif not stock:
            say(console, "Only the cards of those you have beaten are for sale.")
        elif row == _PACKS:
            _buy_pack(console, campaign, stock)
        else:
            _buy_card(console, campaign, stock)


def _shells(count: int) -> str:
    return f"{count} shell" + "s" * (count != 1)


def _draw(console: Console, campaign: Campaign, shelf: Shelf, key: str) -> None:
    screen, (text, prompts) = console.screen, entry("quest/words", key)
    screen.clear()
    header(screen, "You have " + _shells(campaign.shells))
    draw_portrait(screen, _TRADER, 2, 16)
    screen.paragraph(text, 44, 16, 114, 4, colors.SAND)
    screen.bar(prompts)
    shelf.draw()


def _ask(console: Console, shelf: Shelf, text: str) -> int:
    """Describe the card under the cursor, and follow the next press if it is an arrow."""
    shelf.point()
    console.screen.show()
    shelf.describe(shelf.card(), text)
    key = console.key()
    if key not in (A, B, START, SELECT) and shelf.move(key):
        console.sound("move")
    return B if key == START else key


def _sell(console: Console, campaign: Campaign) -> None:
    cards = [card for card in ranked(campaign.collection()) if trade.spare(campaign, card)]
    if not cards:
        say(console, "You have no spares. A last copy is never sold, nor one in a deck.")
        return
    cards.reverse()
    shelf, key = Shelf(console, cards, lambda card: trade.spare(campaign, card)), A
    while key != B:
        if key in (A, SELECT):
            _draw(console, campaign, shelf, "sell")
        card, before = shelf.card(), campaign.shells
        key = _ask(
            console, shelf, f"{trade.spare(campaign, card)} spare · {trade.value(card)} each"
        )
        if key == A:
            trade.sell(campaign, card)
        elif key == SELECT:
            total = sum(trade.spare(campaign, card) * trade.value(card) for card in cards)
            if total and confirm(console, f"Sell every spare, for {_shells(total)}?", "No", "Yes"):
                for card in cards:
                    while trade.sell(campaign, card):
                        pass
        if campaign.shells > before:
            console.sound("gain")
            campaign.save(console.saves, False)
        elif key == A:
            console.sound("refuse")
    console.sound("back")


def _buy_card(console: Console, campaign: Campaign, stock: list[int]) -> None:
    """Those that the player lacks come first."""
    cards = ranked([card for card in stock if not campaign.owned[card]])
    cards += ranked([card for card in stock if campaign.owned[card]])
    shelf, key = Shelf(console, cards, lambda card: trade.price([card]) <= campaign.shells), A
    while key != B:
        if key == A:
            _draw(console, campaign, shelf, "buy")
        card = shelf.card()
        copies = campaign.owned[card]
        text = f"costs {trade.price([card])} · " + (f"×{copies}" if copies else "New!")
        if (key := _ask(console, shelf, text)) == A:
            _buy(console, campaign, [card])
    console.sound("back")


def _buy_pack(console: Console, campaign: Campaign, stock: list[int]) -> None:
    tiers = [[card for card in stock if stars(card) == tier + 1] for tier in range(_TIERS)]
    rng = Random(fresh_seed())
    packs = [trade.open_pack(campaign, cards, rng) for cards in tiers if cards]
    items = [f"{'★' * stars(pack[0])} for {trade.price(pack)} shells" for pack in packs]
    backdrop(console.screen, campaign.rival // PER_REGION)
    question = f"Three cards, with a new one if there is any. Shells: {campaign.shells}"
    if (choice := choose(console, question, items, 0, 30)) is not None:
        _buy(console, campaign, packs[choice])


def _buy(console: Console, campaign: Campaign, cards: list[int]) -> None:
    """It is saved before it is shown, so switching off cannot change a pack."""
    new = not all(campaign.owned[card] for card in cards)
    if refusal := trade.buy(campaign, cards):
        console.sound("refuse")
        say(console, refusal)
        return
    with unloading(console):
        from pocket.play import feats

        feats.earn(console.saves, "quest", ["trade"] * new)
    campaign.save(console.saves)
    console.sound("gain")
    show(console, "By return of post", cards, f"{len(campaign.collection())} of {CARDS} cards.")
    console.screen.close_sheets()
