"""The rules of trade: spare copies sell for shells, and shells buy packs and single cards."""

from __future__ import annotations

from micropython import const

from games.quest.campaign import MOST_COPIES
from games.quest.cards import by_strength, stars
from games.quest.world import holders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.core.rng import Random

_PACK = const(3)  # cards, all of one tier

# Prices, as multiples of what one such card sells for. A pack costs more than its cards fetch.
_CARD_PRICE = const(3)
_PACK_PRICE = const(4)


def value(card: int) -> int:
    """The shells that a spare sells for: 1, 2, 4 or 8, by its stars."""
    return 1 << stars(card) - 1


def price(cards: list[int]) -> int:
    """Of one card, or of a pack."""
    return value(cards[0]) * (_PACK_PRICE if cards[1:] else _CARD_PRICE)


def spare(campaign: Campaign, card: int) -> int:
    """A last copy is never spare, nor is one that a deck needs."""
    needed = 1
    for deck in campaign.decks + [campaign.stand_in]:
        if card in deck:
            needed = max(needed, deck.count(card))
    return max(0, campaign.owned[card] - needed)


def sell(campaign: Campaign, card: int, most: int = 1) -> int:
    """Return how many were sold."""
    count = min(most, spare(campaign, card))
    campaign.owned[card] -= count
    campaign.shells += count * value(card)
    return count


def stock(campaign: Campaign) -> bytes:
    """What is for sale: the cards of those who have been beaten, so no shortcut down the river."""
    first = holders()
    return bytes(card for card in by_strength() if first[card] < campaign.beaten)


def open_pack(campaign: Campaign, cards: bytes, rng: Random) -> list[int]:
    """Three of a tier's cards. The first is one that the player lacks, while there is any."""
    missing = bytes(card for card in cards if not campaign.owned[card]) or cards
    return [pool[rng.below(len(pool))] for pool in [missing] + [cards] * (_PACK - 1)]


def buy(campaign: Campaign, cards: list[int]) -> str:
    """One card, or a pack. Return why not, if it is refused."""
    if price(cards) > campaign.shells:
        return f"That costs {price(cards)} shells, and you have {campaign.shells}."
    if any(campaign.owned[card] + cards.count(card) > MOST_COPIES for card in cards):
        return f"You cannot carry more than {MOST_COPIES} of a card."
    campaign.shells -= price(cards)
    campaign.gain(cards)
    return ""


def buy_on_account(campaign: Campaign, card: int) -> None:
    """For its price, or all the shells that there are."""
    campaign.shells = max(0, campaign.shells - price([card]))
    campaign.gain([card])
