"""What would help against a rival: the cards that suit the duel, one more to buy, and a spell."""

from __future__ import annotations

from array import array

from micropython import const

from games.masters.pieces import CARD_SIZE, ELEMENT, OPPOSITE, SIDES, SLOTS, TEN
from games.masters.powers import EYE, GROW, PERCH, ROOT, SOAR, SPRING, TIDE, UNDERTOW
from games.masters.rules import CLAIM, FROST, GAZE, MIGHT, SHIELD, TOPSY, WHIRL, WITHER
from games.quest import trade
from games.quest.cards import card_count, face, stars
from games.quest.dealing import changed
from games.quest.world import Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival

BEST_SPELLS = CLAIM, TOPSY, WITHER, WHIRL, MIGHT, GAZE, FROST, SHIELD

# A card's worth is in hundredths of a point of a duel's margin, roughly as a regression on the
# bot's duels with random decks gave it. The first is by power, starting with none.
_POWER_WORTH = 0, 14, 16, 40, 0, 87, 7, 35, 7, 25, 12, 9, 8, 6, 14, 17, 8, 25, -46
_ATTACK_WORTH = const(3)
_SIDE_WORTH = const(3)
_TILE_WORTH = const(7)
_RAISING = const(  # the powers that are a burden under Reverse
    1 << TIDE | 1 << SPRING | 1 << PERCH | 1 << EYE | 1 << SOAR | 1 << ROOT | 1 << GROW
)
_HIGHEST = const(999)


def spell(campaign: Campaign, rival: Rival) -> int | None:
    """The best that the player knows and leaves behind, if it is better than one they carry."""
    best = [spell for spell in BEST_SPELLS if spell in campaign.spells]
    carried = rival.carried(campaign.spells)
    wanted = [spell for spell in rival.carried(best) if spell not in carried]
    return wanted[0] if wanted else None


class Fit:
    def __init__(self, campaign: Campaign, rival: Rival) -> None:
        self.campaign, self.rival, self.hero = campaign, rival, Hero(campaign.hero)
        self.limit = campaign.limit(rival)
        self.reverse = "reverse" in rival.rules
        self.worths = array("H", bytes(2 * card_count()))  # 0 until it is rated
        theirs = [self._sides(face(card)) for card in rival.deck]
        # By side, then by number: how many of the rival's cards it would beat there.
        self.beaten = [bytearray(TEN + 2) for _ in range(SIDES)]
        for side in range(SIDES):
            for card in theirs:
                for number in range(card[side ^ OPPOSITE] + 1, TEN + 2):
                    self.beaten[side][number] += 1

    def soft_side(self) -> int:
        """The side on which the rival's cards are easiest to beat."""
        return max(range(SIDES), key=lambda side: (sum(self.beaten[side]), side)) ^ OPPOSITE

    def deck(self) -> list[int]:
        """The best five that the player has."""
        deck = self.campaign.best_deck(self.limit, (), self.worth)
        if "spy" in self.rival.twist:
            deck.reverse()
        return deck

    def card(self) -> int | None:
        """The one for sale that would add most to that deck, in place of another."""
        deck, choice, most = self.deck(), None, 0
        room = self.limit - stars(*deck)
        for card in trade.stock(self.campaign):
            for old in () if self.campaign.owned[card] else deck:
                gain = self.worth(card) - self.worth(old)
                if gain > most and stars(card) <= stars(old) + room:
                    choice, most = card, gain
        return choice

    def _sides(self, card: bytes) -> bytes:
        return bytes([TEN + 1 - side for side in card[:SIDES]]) if self.reverse else card[:SIDES]

    def worth(self, card: int) -> int:
        if not self.worths[card]:
            swapped = self.rival.twist.get("swap")
            if swapped == SLOTS:  # the rival plays it
                self.worths[card] = _HIGHEST - self._rate(face(card))
            elif swapped and (stars(card) - 1) * SLOTS >= self.limit:  # they would take it
                self.worths[card] = 1
            else:
                self.worths[card] = self._rate(changed(self.rival, self.hero.face(card)))
        return self.worths[card]

    def _rate(self, card: bytes) -> int:
        """By its numbers, the cards that they beat, its best corner, the tiles and its powers."""
        tiles, sides = self.rival.tiles, self._sides(card)
        beaten = sum([self.beaten[side][sides[side]] for side in range(SIDES)])
        safe = [self.beaten[side][sides[side] + 1] for side in range(SIDES)]
        worth = _SIDE_WORTH * sum(sides) + _ATTACK_WORTH * beaten
        worth += max([safe[side] * safe[side - 1] for side in range(SIDES)])
        sign = -1 if self.reverse else 1
        if card[ELEMENT]:
            worth += sign * _TILE_WORTH * tiles.count(card[ELEMENT])
        for power in card[CARD_SIZE:] if self.rival.powers else b"":
            count = sign if _RAISING >> power & 1 else 1
            if power == ROOT:
                count *= len(tiles) - tiles.count(0)
            elif power == UNDERTOW:  # how many more it beats this way round
                count = SIDES * SLOTS - sum(safe) - beaten
            worth += _POWER_WORTH[power] * count
        return max(1, worth)
