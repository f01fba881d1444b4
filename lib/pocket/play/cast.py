"""Who sits at the table: people by their chosen names, and the characters of assets/cast/."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry, fields, lines
from pocket.core.match import NO_PORTRAIT
from pocket.core.rng import Random
from pocket.core.rules import LEVELS, NOBODY, PERSON
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match, Player
    from pocket.play.table import Table
    from pocket.saves.store import Saves

# The occasions of cast/lines.txt.
HELLO = const(0)
COUP = const(1)
SETBACK = const(2)
WON = const(3)
LOST = const(4)

FACE = const(16)  # the size of a frame of cast/faces
PEOPLE = const(6)
FIRST_PERSON = const(51)  # the portraits from here on are for people, as are the heroes'

_STYLES = ("Steady", "Bold", "Careful", "Sly")
_CASTING_STREAM = const(-1)  # the opponents' streams count up from 0
_HOP = (2, 3, 3, 2, 0, 0, 1, 2, 1, 0)  # how high a speaker's face is, frame by frame
_SPEECH_FRAMES = const(30)  # after that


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


def line(player: Player, occasion: int, chance: int = 0) -> str:
    """One of what a character has to say on some occasion. Any number will do for `chance`."""
    said = entry("cast/lines", player.portrait)[occasion].split("¶")
    return said[chance % len(said)]


def remark(table: Table, match: Match, seat: int) -> bool:
    """After a seat's coup, it gloats if it is the computer's, or else a rival laments.

    The line takes the place of the prompts, so the table stays in view. True if anyone spoke.
    """
    players, console, screen = table.players, table.console, table.screen
    occasion = COUP
    if players[seat].level == PERSON:
        rivals = [
            other
            for other, player in enumerate(players)
            if player.level != PERSON and (other - seat) % match.game.sides
        ]
        if not rivals:
            return False
        seat, occasion = rivals[len(match.moves) % len(rivals)], SETBACK
    prompts = screen.prompts
    screen.bar(line(players[seat], occasion), color=colors.SAND)
    console.sound("turn")
    if corner := table.face_at(seat):
        x, y = corner
        screen.cursor(x, y, FACE, FACE)
        screen.lift(x, y, FACE, FACE)
        for height in _HOP:
            screen.floater.y = y - height
            console.wait()
        screen.floater.hidden = True
    console.wait(_SPEECH_FRAMES)
    screen.cursor()
    screen.bar(prompts)
    return True
