"""Brings the Quests that releases 1.0.0 and 1.1.0 saved to today's layout."""

from __future__ import annotations

import struct
from binascii import unhexlify

from micropython import const

from games.masters.pieces import CARD_SIZE, CELLS, HAND_SIZE, PICTURE, SLOTS, members
from games.masters.rules import Game
from games.quest.campaign import Campaign, unpack
from games.quest.saved import DUEL, HERO, OUTCOME, THEIR_DUEL, VERSION, WAITING
from pocket.core import match as matches
from pocket.core.codec import Writer
from pocket.core.match import Match, Player, Terms
from pocket.core.rules import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_FIRST = "<9B2s5sH80s"  # of version 1. Pairs of a rival and a card that they took follow
_SETTLED = const(255)  # in place of its score
_SECOND = "<9B2s15sHH80s24s"  # of version 2. The cards that rivals hold follow

# A waiting duel was its rules, the rival's level, who starts, hints and seed; ten cards of three
# bytes; nine tiles and two sets of spells; then the moves.
_WAITING = "<4BI30s11s"
_RULES = ("open", "same", "sum", "combo", "wall", "reverse", "ace", "order")
_PER_ELEMENT = const(16)  # cards, whose numbers were also their pictures'

# Each rival's five cards in 1.0.0, for a prize that is still to be taken.
_DECKS = (
    "024232314122024232124303332313330342132343033213233442020141133323430314441303231512103000"
    "240414231324042101202523204230250515352445140312231625062605364606261636353424333735331130"
    "072544422127460543414847070846184546434438144645444946444240280838481839280827372a27242221"
    "19281716151a182523121b292615130a4a2a3a1a2a0a4a3a1a4b0b0a2b090b173402323b191617063c3a093706"
    "4c0c2c0d4b1c0c4c3c0b4d4c4b0d0a0d2b4a39492d2b3a49470e3b3917071d3c4c1b4b1e2c1b4a3a3f3d492829"
    "2e3e1d1e2d1f3a2a3b392f0f4f4e1e"
)


def upgrade(saves: Saves) -> None:
    """Each hero changes whole, with their duel. One who cannot be read is left as they are."""
    for section in (HERO,) + WAITING:
        try:
            saves.put_all(_sections(saves, section))
        except ValueError:
            continue


def _sections(saves: Saves, section: str) -> dict[str, bytes]:
    data, in_play = saves.get(section), section == HERO
    if data[:1] == b"\1" and in_play:
        campaign, outcome = _from_first(data)
    else:
        campaign, outcome = _from_second(data), saves.get(OUTCOME)
    changes = {}
    if in_play and outcome:  # the rival's cards followed it
        changes[OUTCOME], campaign.prizes = outcome[:-SLOTS], list(outcome[-SLOTS:])
    place = DUEL if in_play else WAITING[campaign.hero] + THEIR_DUEL
    if match := (_playing if in_play else _waiting)(saves.get(place)):
        _add_terms(campaign, match)
        changes[place] = match.pack()
    _unmend(campaign)
    campaign.check()
    changes.update(campaign.sections() if in_play else {section: campaign.pack()})
    return changes


def _from_first(data: bytes) -> tuple[Campaign, bytes]:
    """The Quest, and the outcome that it is owed as version 2 had it."""
    size = struct.calcsize(_FIRST)
    if len(data) < size or len(data) % 2:
        raise ValueError("not a Quest")
    _, *story, score, flipped, known, spells, deck, duels, owned = struct.unpack_from(_FIRST, data)
    campaign = _read(story + [0, 0, duels, 0], _in_order(spells, known), deck * 3, owned, b"", b"")
    for at in range(size, len(data), 2):
        rival, card = data[at : at + 2]
        campaign.held[rival] = bytes(sorted(list(campaign.held.get(rival, b"")) + [card]))
    if CELLS < score < _SETTLED or any(len(cards) > SLOTS for cards in campaign.held.values()):
        raise ValueError("impossible Quest")
    if score == _SETTLED:
        return campaign, b""
    cards = unhexlify(_DECKS)[campaign.rival * SLOTS :][:SLOTS]
    return campaign, bytes((score, True, flipped)) + cards  # hints were not counted


def _from_second(data: bytes) -> Campaign:
    size = struct.calcsize(_SECOND)
    if len(data) < size or data[0] != 2:
        raise ValueError("not a Quest of version 2")
    _, *story, known, spells, decks, duels, shells, owned, marks = struct.unpack_from(_SECOND, data)
    return _read(
        story + [duels, shells], _in_order(spells, known), decks, owned, marks, data[size:]
    )


def _in_order(chosen: bytes, known: int) -> bytes:
    """The two spells that were chosen, then the others of those known."""
    spells = list(chosen[: len(set(chosen))])
    return bytes(spells + [spell for spell in members(known) if spell not in spells])


def _read(
    numbers: list[int], spells: bytes, decks: bytes, owned: bytes, marks: bytes, held: bytes
) -> Campaign:
    out = Writer()
    out.numbers(VERSION, *numbers)
    out.numbers(0)  # losses were not counted
    for items in (spells, decks, b"", b"", owned, marks, held):
        out.blob(items)
    return unpack(bytes(out.data))


def _unmend(campaign: Campaign) -> None:
    """A boss's limit cut down the strongest deck itself, until the duel was settled."""
    limit, usual = campaign.limit(campaign.opponent()), campaign.limit()
    if limit < usual and campaign.deck == campaign.best_deck(limit):
        campaign.stand_in, campaign.decks[campaign.slot] = campaign.deck, campaign.best_deck(usual)


def _playing(data: bytes) -> Match | None:
    """A duel that does not replay is left for `restore` to set aside."""
    try:
        return matches.unpack(Game, data)
    except (ValueError, LookupError):
        return None


def _waiting(data: bytes) -> Match | None:
    size = struct.calcsize(_WAITING)
    if len(data) < size:
        return None
    rules, level, first, hints, seed, cards, rest = struct.unpack_from(_WAITING, data)
    options = {key: rules >> place & 1 for place, key in enumerate(_RULES)}
    match = Match(Game, options, [Player(PERSON), Player(level)], first)
    for at in range(0, len(cards), 3):
        high, low, card = cards[at : at + 3]
        match.deal += bytes((high >> 4, high & 15, low >> 4, low & 15, card // _PER_ELEMENT, card))
    match.deal += rest
    match.hints, match.seed, match.moves = hints, seed, bytearray(data[size:])
    return match


def _add_terms(campaign: Campaign, match: Match) -> None:
    """They were worked out afresh at each resuming, as were the players."""
    rival = campaign.opponent()
    stake, theirs = campaign.stake(rival), match.deal[0 if match.first else HAND_SIZE :]
    campaign.prizes = [theirs[at + PICTURE] for at in range(0, HAND_SIZE, CARD_SIZE)]
    level = match.players[1].level or rival.level
    match.players = [Player(PERSON, campaign.hero), Player(level, rival.portrait, rival.quirks())]
    match.terms, match.options["region"] = Terms(rival.hints, stake), rival.region
