"""The trader's stall."""

from __future__ import annotations

from micropython import const

from games.quest import draw, moments, trade
from games.quest.campaign import MOST_COPIES
from games.quest.cards import MOST_STARS, card_name, face, stars, tier
from games.quest.saved import HEROES, PER_REGION
from games.quest.shelf import CloseUp, Label, Shelf
from games.quest.world import DOT
from pocket.core.assets import entry
from pocket.core.rng import Random, fresh_seed
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.play import feats
from pocket.ui.dialogs import choose, confirm
from pocket.ui.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.quest.campaign import Campaign
    from pocket.console import Console

_SELL = const(0)  # rows of the stall's menu
_PACKS = const(1)

_MENU_Y = const(50)
_PACKS_Y = const(30)
_TRADER_X = const(2)
_TRADER_Y = const(16)
_PATTER_X = const(44)
_PATTER_WIDTH = const(114)
_PRICE_Y = const(58)


def run(console: Console, campaign: Campaign) -> None:
    console.music("shop")
    stock, row = trade.stock(campaign), 0
    while True:
        console.screen.close_sheets()  # each part of the stall has its own, and all are too many
        draw.backdrop(console.screen, campaign.rival // PER_REGION)
        question = f"Trade by post · {_shells(campaign.shells)}"
        choice = choose(console, question, entry("quest/words", "trade"), row, _MENU_Y)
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
    return "1 shell" if count == 1 else f"{count} shells"


class Stall:
    """Dot and her patter, over a shelf."""

    def __init__(
        self, console: Console, campaign: Campaign, cards: bytes, lit: Callable[[int], object]
    ) -> None:
        self.console, self.campaign, self.shelf = console, campaign, Shelf(console, cards, lit)
        self.close_up = CloseUp(console.screen, campaign.has_powers())
        self.price = Label(console.screen, _PATTER_X, _PRICE_Y)

    def draw(self, key: str) -> None:
        screen, (text, prompts) = self.console.screen, entry("quest/words", key)
        screen.clear()
        draw.header(screen, "You have " + _shells(self.campaign.shells))
        draw.portrait(screen, HEROES + DOT, _TRADER_X, _TRADER_Y)
        screen.paragraph(text, _PATTER_X, _TRADER_Y, _PATTER_WIDTH, 4, colors.SAND)
        screen.bar(prompts)
        self.console.show()
        self.shelf.draw()

    def ask(self, price: str) -> int:
        """Describe the card under the cursor, and follow the next press if it is an arrow."""
        key = draw.key_during(self.console, self._point(price))
        self.shelf.move(key)
        return B if key == START else key

    def _point(self, price: str) -> Iterator[None]:
        card = self.shelf.card()
        yield from self.shelf.point()
        yield from self.close_up.show(face(card), card_name(card))
        self.price.say(price, colors.GOLD)


def _sell(console: Console, campaign: Campaign) -> None:
    cards = bytes(card for card in reversed(campaign.collection()) if trade.spare(campaign, card))
    if not cards:
        say(console, "You have no spares. A last copy is never sold, nor one in a deck.")
        return
    stall, key = Stall(console, campaign, cards, lambda card: trade.spare(campaign, card)), A
    while key != B:
        if key in (A, SELECT):
            stall.draw("sell")
        card, before = stall.shelf.card(), campaign.shells
        text = f"{trade.spare(campaign, card)} spare · {trade.value(card)} each"
        key = stall.ask(text)
        if key == A:
            trade.sell(campaign, card)
        elif key == SELECT:
            total = sum(trade.spare(campaign, card) * trade.value(card) for card in cards)
            if total and confirm(console, f"Sell every spare, for {_shells(total)}?", "No", "Yes"):
                for card in cards:
                    trade.sell(campaign, card, MOST_COPIES)
        if campaign.shells > before:
            console.sound("gain")
            campaign.save(console.saves, False)
        elif key == A:
            console.sound("refuse")
    console.sound("back")


def _buy_card(console: Console, campaign: Campaign, stock: bytes) -> None:
    """Those that the player lacks come first."""
    cards = bytes(card for card in stock if not campaign.owned[card])
    cards += bytes(card for card in stock if campaign.owned[card])
    stall = Stall(console, campaign, cards, lambda card: trade.price([card]) <= campaign.shells)
    key = A
    while key != B:
        if key == A:
            stall.draw("buy")
        card = stall.shelf.card()
        copies = campaign.owned[card]
        text = f"costs {trade.price([card])} · " + (f"×{copies}" if copies else "New!")
        if (key := stall.ask(text)) == A:
            _buy(console, campaign, [card])
    console.sound("back")


def _buy_pack(console: Console, campaign: Campaign, stock: bytes) -> None:
    tiers = [bytes(card for card in tier(at + 1) if card in stock) for at in range(MOST_STARS)]
    rng = Random(fresh_seed())
    packs = [trade.open_pack(campaign, cards, rng) for cards in tiers if cards]
    items = [f"{'★' * stars(pack[0])} for {trade.price(pack)} shells" for pack in packs]
    draw.backdrop(console.screen, campaign.rival // PER_REGION)
    question = f"Three cards, with a new one if there is any. Shells: {campaign.shells}"
    if (choice := choose(console, question, items, 0, _PACKS_Y)) is not None:
        _buy(console, campaign, packs[choice])


def _buy(console: Console, campaign: Campaign, cards: list[int]) -> None:
    """It is saved before it is shown, so switching off cannot change a pack."""
    new = not all(campaign.owned[card] for card in cards)
    if refusal := trade.buy(campaign, cards):
        console.sound("refuse")
        say(console, refusal)
        return
    if new:
        feats.earn(console.saves, "quest", ["trade"])
    campaign.save(console.saves)
    title = "By return of post"
    if cards[1:]:
        moments.open_parcel(console, title)
    moments.unveil(console, title, cards, campaign.tally() + " cards.", campaign.has_powers())
    console.screen.close_sheets()
