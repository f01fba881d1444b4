"""A table with seats round it, the trick in the middle and the nearest seat's hand in front.

In an animation, changes that lie far apart each get a frame, so that none redraws much.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Player
    from pocket.play.table import Seen

# What a seat has on the table, in the order of assets/<game>/seats.txt.
CARD = const(0)
PLATE = const(1)  # which bears its name
MARK = const(2)  # beside the card
FACE = const(3)

_NAME_WIDTH = const(40)
_FRAME_WIDTH = const(18)  # round a face
_FRAME_HEIGHT = const(19)
_ACTIVE_PLATES = const(2)  # frames of tricks/plates: a rival's and a friend's, then both lit
_LOWEST_HELD_Y = const(86)
_TRICK_FRAMES = const(36)  # for which a finished trick rests


class TrickTable(Table):
    """A game names its folder and its cards' size, and draws the parts that are left out here."""

    key: str
    width: int
    height: int
    mark: tuple[int, int]  # the size of what lies beside a played card

    def __init__(
        self, console: Console, players: list[Player], first: int, totals: list[int]
    ) -> None:
        super().__init__(console, players, first, totals)
        lines = entry(self.key + "/seats", len(players))
        self._seats = [bytes([int(word) for word in line.split()]) for line in lines]

    def draw_cloth(self, seen: Seen) -> None:
        """What belongs to no seat and no trick."""
        raise NotImplementedError

    def draw_title(self, seen: Seen, trick: bytes) -> None:
        """What is said about a trick, if anything."""

    def draw_score(self, seen: Seen, seat: int) -> None:
        """The score of a seat's side."""
        raise NotImplementedError

    def draw_played(self, seen: Seen, trick: bytes, place: int, seat: int) -> None:
        raise NotImplementedError

    def draw_hand(self, seen: Seen, erase: bool = True) -> None:
        raise NotImplementedError

    def in_hand(self, seen: Seen, index: int) -> tuple[int, int]:
        """Where a card of the nearest hand lies."""
        raise NotImplementedError

    def outcome(self, seen: Seen) -> str:
        """What the last trick brought its winner."""
        raise NotImplementedError

    def where(self, part: int, seat: int) -> tuple[int, int]:
        corners = self._seats[(seat - self.home) % len(self._seats)]
        return corners[2 * part], corners[2 * part + 1]

    def held_by(self, seat: int) -> tuple[int, int]:
        x, y = self.where(FACE, seat)
        return x, min(y, _LOWEST_HELD_Y)

    def is_friend(self, seen: Seen, seat: int) -> bool:
        return bool((seat - self.home) % seen.sides == 0)

    def says(self, seat: int, verb: str) -> str:
        return f"{self.names[seat]} {verb}{'' if self.players[seat].is_you else 's'}"

    def point(self, x: int, y: int) -> None:
        """Put the cursor round a card, wide enough to leave its number clear."""
        self.screen.cursor(x - 1, y - 1, self.width + 2, self.height + 2)

    def draw(self, seen: Seen) -> None:
        self.screen.clear(self.key + "/table", self.cloth)
        self.draw_cloth(seen)
        for seat in range(seen.players):
            self.draw_face(seen, seat, *self.where(FACE, seat))
            self.draw_plate(seen, seat)
            if seat < seen.sides:
                self.draw_score(seen, seat)
        self.draw_hand(seen, erase=False)
        over = seen.turn == NOBODY
        self.draw_trick(seen, over)
        self.draw_title(seen, seen.last if over else seen.trick)
        self.draw_turn(seen)

    def conceal(self, seen: Seen) -> None:
        self.draw_hand(seen)
        self.draw_turn(seen)

    def draw_face(self, seen: Seen, seat: int, x: int, y: int) -> None:
        screen, color = self.screen, colors.SKY if self.is_friend(seen, seat) else colors.WINE
        screen.fill(x, y, _FRAME_WIDTH, _FRAME_HEIGHT, color)
        screen.fill(x + 1, y + 1, _FRAME_WIDTH - 2, _FRAME_HEIGHT - 2, colors.NIGHT)
        screen.sprite("cast/faces", self.players[seat].portrait, x + 1, y + 2)

    def draw_plate(self, seen: Seen, seat: int) -> None:
        x, y = self.where(PLATE, seat)
        active = seat == seen.turn
        frame = _ACTIVE_PLATES * active + self.is_friend(seen, seat)
        color = colors.GOLD if active else colors.WHITE
        self.screen.sprite("tricks/plates", frame, x, y)
        self.screen.text(self.names[seat], x + 1, y + 2, _NAME_WIDTH, color, CENTER)

    def draw_trick(self, seen: Seen, last: bool = False) -> None:
        trick, leader = (seen.last, seen.last_leader) if last else (seen.trick, seen.leader)
        for place in range(len(trick)):
            self.draw_played(seen, trick, place, (leader + place) % seen.players)

    def erase_played(self, seat: int) -> None:
        self.screen.erase(*self.where(CARD, seat), self.width, self.height)
        self.screen.erase(*self.where(MARK, seat), *self.mark)

    def draw_turn(self, seen: Seen) -> None:
        if seen.turn == NOBODY:
            self.screen.bar(self.outcome(seen), color=colors.GOLD)
        else:
            self.screen.bar(self.says(seen.turn, "play" if seen.trick else "lead"))

    def prompt(self, seen: Seen) -> None:
        self.screen.bar(f"Ⓐ Play   {'Ⓑ Last trick   ' if seen.last else ''}ⓢ Hint")
        self.screen.show()

    def show_last_trick(self, seen: Seen) -> None:
        """Put it on the table in place of this one, until `restore_trick`."""
        self.screen.cursor()
        self.draw_trick(seen, last=True)
        self.screen.show()
        self.draw_title(seen, seen.last)
        self.screen.show()
        self.screen.bar(f"Last trick: {self.names[seen.leader]} won   Ⓑ Back", color=colors.GOLD)

    def restore_trick(self, seen: Seen) -> None:
        for place in range(len(seen.trick), seen.players):
            self.erase_played((seen.leader + place) % seen.players)
        self.draw_trick(seen)
        self.screen.show()
        self.draw_title(seen, seen.trick)
        self.screen.show()
        self.prompt(seen)

    def slide(self, frame: int, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Glide a frame of the game's cards to a bare part of the table."""
        screen = self.screen
        x, y = end
        screen.sprite(self.key + "/cards", frame, x, y)
        screen.lift(x, y, self.width, self.height)
        screen.erase(x, y, self.width, self.height)
        screen.floater.x, screen.floater.y = start
        self.console.glide(x, y)

    def show_play(self, before: Seen, move: int) -> None:
        console, seat, card = self.console, before.turn, before.card(move)
        start = self.held_by(seat)
        if seat == before.viewer:
            start = self.in_hand(before, list(before.hands[seat]).index(card))
        seen = before.midway(move)
        if seat == self.home:
            console.wait()  # for the cursor to go
        self.draw_plate(seen, seat)
        console.wait()
        if seat == self.home:
            self.screen.bar("")
            self.screen.show()
            self.draw_hand(seen)
            console.wait()
        self.slide(move, start, self.where(CARD, seat))
        console.sound("place" if card == move else "special")
        place = len(before.trick)
        if card == move and seen.best(seen.trick) < place:  # the other cards look as they did
            self.draw_played(seen, seen.trick, place, seat)
        else:
            self.draw_trick(seen)
        console.wait()
        self.draw_title(seen, seen.trick)
        console.wait()

    def show_taking(self, after: Seen) -> None:
        """Let a finished trick rest with its winner marked, then bring it to the winner."""
        console, screen, winner = self.console, self.screen, after.leader
        x, y = self.where(CARD, winner)
        self.point(x, y)
        screen.bar(self.outcome(after), color=colors.GOLD)
        console.sound("gain" if self.is_friend(after, winner) else "take")
        console.wait(_TRICK_FRAMES)
        screen.cursor()
        screen.lift(x, y, self.width, self.height)
        for place in range(1, after.players + 1):
            self.erase_played((winner + place) % after.players)
            console.wait()
        console.glide(*self.held_by(winner))
        self.draw_score(after, winner)
        console.wait()

    def show_turn(self, after: Seen) -> None:
        if after.turn == NOBODY:
            self.draw(after)
            return
        self.draw_plate(after, after.turn)
        self.console.wait()
        if after.turn == after.viewer:
            self.draw_hand(after)
        self.draw_turn(after)
