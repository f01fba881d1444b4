"""Who sits at the table: people by their chosen names, and the characters of assets/cast/."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry, fields, lines
from pocket.core.match import NO_PORTRAIT
from pocket.core.rng import Random
from pocket.core.rules import LEVELS, NOBODY, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match, Player
    from pocket.saves.store import Saves

PEOPLE = const(6)
FIRST_PERSON = const(51)  # the portraits from here on are for people, as are the heroes'

_STYLES = ("Steady", "Bold", "Careful", "Sly")
_CASTING_STREAM = const(-1)  # the opponents' streams count up from 0


def read_people(saves: Saves) -> list[tuple[int, str]]:
    """Each person's portrait and name, which may be empty."""
    lines = [line for line in saves.get("people").split(b"\n") if line]
    saved = [(line[0], line[1:].decode()) for line in lines]
    return saved + [(FIRST_PERSON + number, "") for number in range(len(saved), PEOPLE)]


def write_people(saves: Saves, people: list[tuple[int, str]]) -> None:
    saves.put("people", b"\n".join(bytes((face,)) + name.encode() for face, name in people))


def introduce(match: Match, saves: Saves) -> None:
    """Give each player a name and a portrait, and each of the cast a style."""
    players, people = match.players, read_people(saves)
    guests = [player for player in players if player.level == PERSON]
    absent = [n for n in range(PEOPLE) if n not in [player.person for player in guests]]
    for player in guests:
        if player.portrait == NO_PORTRAIT and player.person == NOBODY:
            player.person = absent.pop(0)
        if player.person != NOBODY:
            player.portrait, name = people[player.person]
            player.is_you = len(guests) == 1 and not name
            player.name = "You" if player.is_you else name or f"P{player.person + 1}"
    rng = Random(match.seed, _CASTING_STREAM)
    for player in players:
        if player.person == NOBODY:
            if player.portrait == NO_PORTRAIT:
                player.portrait = _audition(players, player.level, rng)
            player.name, _, style = entry("cast/names", player.portrait)
            player.style = _STYLES.index(style)


def _audition(players: list[Player], level: int, rng: Random) -> int:
    taken = [player.portrait for player in players]
    rows = (fields(line, 0, 2) for line in lines("cast/names"))
    able = [int(key) for key, name in rows if name == LEVELS[level] and int(key) not in taken]
    return able[rng.below(len(able))]
