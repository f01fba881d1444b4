"""The score between each two of the saved people, at one game."""

from __future__ import annotations

from micropython import const

from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match
    from pocket.saves.store import Saves

_OTHERS = const(5)  # whom each of the six can beat
_MOST = const(255)


def read(saves: Saves, game: str) -> bytes:
    return saves.get(game + ".pairs")


def wins(scores: bytes, person: int, other: int) -> int:
    place = _place(person, other)
    return scores[place] if place < len(scores) else 0


def count(saves: Saves, match: Match) -> None:
    """In a finished match, a person has beaten each person on another side who did less well."""
    section, winners, totals = match.rules.key + ".pairs", match.winners(), match.standings()
    ranks = [(seat in winners, seat in winners or total) for seat, total in enumerate(totals)]
    people = [player.person for player in match.by_seat(match.players)]
    data = bytearray(saves.get(section))
    for seat, person in enumerate(people):
        for rival, other in enumerate(people):
            opposed = (seat - rival) % match.game.sides and NOBODY not in (person, other)
            if opposed and ranks[seat] > ranks[rival]:
                place = _place(person, other)
                data += bytes(max(0, place + 1 - len(data)))
                data[place] = min(data[place] + 1, _MOST)
    saves.put(section, bytes(data))


def _place(person: int, other: int) -> int:
    """Of the byte that counts the first's wins over the second."""
    return person * _OTHERS + (other if other < person else other - 1)
