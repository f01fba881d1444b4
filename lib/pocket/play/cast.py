"""Who sits at the table: people by their chosen names, and the characters of assets/cast/."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry, lines
from pocket.core.match import NO_PORTRAIT
from pocket.core.rng import Random
from pocket.core.rules import LEVELS, PERSON
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match, Player
    from pocket.saves.store import Saves

# The occasions of cast/lines.txt.
HELLO = const(0)
COUP = const(1)
SETBACK = const(2)
WON = const(3)
LOST = const(4)

PEOPLE = const(6)
FIRST_PERSON = const(51)  # the portraits from here on are for people, as are the heroes'

_STYLES = ("Steady", "Bold", "Careful", "Sly")
_CASTING_STREAM = const(-1)  # the opponents' streams count up from 0
_SPEECH_Y = const(78)


def read_people(saves: Saves) -> list[tuple[int, str]]:
    """Each person's portrait and name, which may be empty."""
    lines = [line for line in saves.get("people").split(b"\n") if line]
    saved = [(line[0], line[1:].decode()) for line in lines]
    return saved + [(FIRST_PERSON + number, "") for number in range(len(saved), PEOPLE)]


def write_people(saves: Saves, people: list[tuple[int, str]]) -> None:
    saves.put("people", b"\n".join(bytes((face,)) + name.encode() for face, name in people))


def introduce(match: Match, saves: Saves) -> None:
    """Give a name, a portrait and a style to each player who lacks them."""
    people = [player for player in match.players if player.level == PERSON]
    for player, (portrait, name) in zip(people, read_people(saves)):
        if not player.name:
            player.is_you = len(people) == 1 and not name
            player.name = "You" if player.is_you else name or f"P{people.index(player) + 1}"
            player.portrait = portrait
    rng = Random(match.seed, _CASTING_STREAM)
    for player in match.players:
        if player.level != PERSON:
            if player.portrait == NO_PORTRAIT:
                player.portrait = _audition(match.players, player.level, rng)
            name, _, style = entry("cast/names", player.portrait)
            player.name, player.style = player.name or name, _STYLES.index(style)


def _audition(players: list[Player], level: int, rng: Random) -> int:
    taken = [player.portrait for player in players]
    wanted, rows = LEVELS[level].encode(), (line.split(b"|") for line in lines("cast/names"))
    able = [int(row[0]) for row in rows if row[2].strip() == wanted]
    able = [portrait for portrait in able if portrait not in taken]
    return able[rng.below(len(able))]


def line(player: Player, occasion: int) -> str:
    return entry("cast/lines", player.portrait)[occasion]


def speak(console: Console, player: Player, occasion: int) -> None:
    """A character says a line over the foot of the table, which then needs drawing."""
    screen = console.screen
    screen.panel(0, _SPEECH_Y, 160, 40)
    screen.portrait(player.portrait, 3, _SPEECH_Y + 3, colors.INK)
    screen.text(player.name, 40, _SPEECH_Y + 5, 116, colors.GOLD)
    screen.paragraph(line(player, occasion), 40, _SPEECH_Y + 16, 116, 2)
    console.sound("turn")
    console.wait(54)
