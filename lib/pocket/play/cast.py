"""What the characters say, from assets/cast/lines.txt."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry
from pocket.core.rules import PERSON
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match, Player
    from pocket.play.table import Table

# The occasions of cast/lines.txt.
HELLO = const(0)
COUP = const(1)
SETBACK = const(2)
WON = const(3)
LOST = const(4)

FACE = const(16)  # the size of a frame of cast/faces

_HOP = (2, 3, 3, 2, 0, 0, 1, 2, 1, 0)  # how high a speaker's face is, frame by frame
_SPEECH_FRAMES = const(30)  # after that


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
