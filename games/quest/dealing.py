"""The deal of a duel, and what a boss's twist does to the cards in it."""

from __future__ import annotations

from micropython import const

from games.masters.deals import build_deal
from games.masters.pieces import CARD_SIZE, CELLS, SIDES, SLOTS, raised, turned
from games.masters.powers import JINX
from games.masters.rules import BANNER
from games.quest.cards import face, granted
from games.quest.world import Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.core.rng import Random

SEEDS = const(8000)  # for the rival's play; each is saved in two bytes


def begin_duel(campaign: Campaign, rival: Rival, rng: Random) -> bytes:
    """Deal it, and note what there is to win in it."""
    campaign.prizes = (campaign.deck if "copy" in rival.twist else rival.deck)[:]
    cards = list(map(Hero(campaign.hero).face, campaign.deck))
    return deal(rival, cards, campaign.spells, rival.seat(campaign.duels), rng)


def deal(rival: Rival, cards: list[bytes], spells: list[int], seat: int, rng: Random) -> bytes:
    hands, books = _hands(rival, cards), [rival.carried(spells), rival.spells]
    if seat:
        hands.reverse()
        books.reverse()
    grounds = {BANNER: BANNER + 1 - seat, BANNER + 1: BANNER + seat}  # a deal's go by seat
    tiles = [grounds.get(tile, tile) for tile in rival.tiles]
    if len(tiles) < CELLS:  # all nine would lie as they are listed
        tiles += [0] * (CELLS - len(tiles))
        rng.shuffle(tiles)
    known = [sum(1 << spell for spell in book) for book in books]
    return build_deal(hands, bytes(tiles), known)


def changed(rival: Rival, card: bytes) -> bytes:
    """What the twist does to every card of the player's."""
    if "flat" in rival.twist:
        return bytes([(sum(card[:SIDES]) + SIDES // 2) // SIDES] * SIDES) + card[SIDES:]
    if "turn" in rival.twist:
        return turned(card)
    return card


def _hands(rival: Rival, cards: list[bytes]) -> list[list[bytes]]:
    """The player's cards and the rival's, as the twist leaves them."""
    twist, mine = rival.twist, [changed(rival, card) for card in cards]
    theirs = [granted(face(card), twist.get("grant", 0)) for card in rival.deck]
    if "copy" in twist:
        theirs = cards
    if "spy" in twist:
        mine[0] = granted(mine[0], JINX)
    if "drain" in twist:
        slot = _weakest_first(mine)[-1]
        mine[slot] = raised(mine[slot], -twist["drain"])
    if "swap" in twist:
        taken, given = _weakest_first(mine), _weakest_first(theirs)
        for other in given[: twist["swap"]]:
            slot = taken.pop()
            mine[slot], theirs[other] = theirs[other], mine[slot]
    if not rival.powers:
        return [[card[:CARD_SIZE] for card in hand] for hand in (mine, theirs)]
    return [mine, theirs]


def _weakest_first(cards: list[bytes]) -> list[int]:
    """Their slots."""
    return [slot for _, slot in sorted((sum(cards[slot][:SIDES]), slot) for slot in range(SLOTS))]
