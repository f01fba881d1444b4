"""All that a duel needs from the Quest, as plain data: nothing else stays in memory for it."""

from __future__ import annotations

from binascii import hexlify

from micropython import const

from games.quest.campaign import STAIRS, load
from games.quest.world import HEROES, Hero, face
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Options
    from pocket.saves.store import Saves

    Seated = tuple[int, str, int]  # a level, a name and a portrait
    # The hero; the rival, and what is added to their style; the options; the player's seat;
    # the deal in hex; the question before conceding; the hints allowed.
    Terms = tuple[Seated, Seated, int, Options, int, str, str, int]

HINTS = const(3)  # in a duel on the river; the Stairs allow none
_MILD = const(4)  # as in masters/opponent.py, which is too large to load for one number


def terms(saves: Saves) -> Terms | None:
    """Those of the hero in play. None if their Quest cannot be read."""
    campaign = load(saves)
    if not campaign:
        return None
    dealt = saves.get("quest.match")
    if campaign.mode == STAIRS:
        from games.quest.stairs import Stairs, section

        stairs = Stairs(saves.get(section(campaign.hero)))
        rival, hints = stairs.opponent(), 0
        seat, deal = rival.seat(stairs.duels), b"" if dealt else stairs.deal(rival)
        stake = "Concede, and " + ("lose a candle?" if stairs.candles > 1 else "end the climb?")
    else:
        rival = campaign.opponent()
        seat, deal, hints = rival.seat(campaign.duels), b"", rival.twist.get("hints", HINTS)
        if not dealt:
            cards = [face(card) for card in campaign.deck]
            deal = rival.deal(cards, campaign.spells, seat, Random(fresh_seed()))
        if count := campaign.at_risk(rival):
            stake = f"Concede, and lose {count} of your cards?"
        elif campaign.held_by(rival):
            stake = "Concede? They will take no more of your cards."
        else:
            stake = "Concede? Your last five cards are safe."
    hero = PERSON, Hero(campaign.hero).name, campaign.hero
    other = rival.level, rival.name, HEROES + rival.index
    mild = _MILD * rival.mild
    return hero, other, mild, rival.options(), seat, hexlify(deal).decode(), stake, hints
