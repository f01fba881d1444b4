"""A table with seats round it, the trick in the middle and the nearest seat's hand in front."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import CARDS, RANKS, SPECIALS
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, WIDTH
from pocket.play.table import Table
from pocket.ui.messages import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Player
    from pocket.core.rules import Event
    from pocket.play.table import Seen

    Point = tuple[int, int]

PLATE_WIDTH = const(42)
FACE_WIDTH = const(18)  # with its frame
FACE_HEIGHT = const(19)

# Frames of tricks/plates.
_RIVAL = const(0)
_FRIEND = const(1)
_LIT = const(2)  # added to either

# Frames of tricks/played, to lay over a card: each rank when it is gone, and then these.
_SPECIAL_GONE = const(10)
_HELD = const(11)

# The page of the cards played. tricks/pack has a frame for each suit, then the specials.
_PACK_X = const(15)
_PACK_Y = const(16)
_PACK_HEIGHT = const(91)
_CELL_WIDTH = const(14)
_CELL_HEIGHT = const(13)
_NOTE_GAP = const(7)
_LEGEND_Y = const(108)

_LOWEST_HELD_Y = const(86)

# Frames. A finished trick rests longer for each card that came after the nearest seat's.
_FLIGHT = const(4)
_REST = const(10)
_GLANCE = const(3)


class Place:
    """Where a seat's things lie, from a field of assets/<game>/seats.txt."""

    def __init__(self, field: str) -> None:
        numbers = [int(word) for word in field.split()]
        # The plate bears its name, the mark lies beside its card, and Wars has a dealer's chip.
        self.card, self.plate, self.mark, self.face, *self.chip = zip(numbers[::2], numbers[1::2])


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
        self._places = [Place(field) for field in entry(self.key + "/seats", len(players))]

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

    def in_hand(self, seen: Seen, index: int) -> Point:
        """Where a card of the nearest hand lies."""
        raise NotImplementedError

    def outcome(self, seen: Seen) -> str:
        """What the last trick brought its winner."""
        raise NotImplementedError

    def show_cleared(self, before: Seen, after: Seen) -> None:
        """What happens between two tricks."""
        raise NotImplementedError

    def place(self, seat: int) -> Place:
        return self._places[(seat - self.home) % len(self._places)]

    def face_at(self, seat: int) -> Point:
        x, y = self.place(seat).face
        return x + 1, y + 2

    def held_by(self, seat: int) -> Point:
        x, y = self.place(seat).face
        return x, min(y, _LOWEST_HELD_Y)

    def is_friend(self, seen: Seen, seat: int) -> bool:
        return bool((seat - self.home) % seen.sides == 0)

    def about(self, seat: int, yours: str, theirs: str) -> str:
        """One of two sentences. The second has {} for the seat's name."""
        return yours if self.players[seat].is_you else theirs.format(self.names[seat])

    def point(self, x: int, y: int) -> None:
        """Put the cursor round a card, wide enough to leave its number clear."""
        self.screen.cursor(x - 1, y - 1, self.width + 2, self.height + 2)

    def draw(self, seen: Seen) -> None:
        self.screen.clear(self.key + "/table", self.cloth)
        self.draw_cloth(seen)
        for seat in range(seen.players):
            self._draw_face(seen, seat)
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
        self.draw_score(seen, self.home)
        self.draw_title(seen, seen.trick)
        self.draw_turn(seen)

    def _draw_face(self, seen: Seen, seat: int) -> None:
        x, y = self.place(seat).face
        screen, color = self.screen, colors.SKY if self.is_friend(seen, seat) else colors.WINE
        screen.fill(x, y, FACE_WIDTH, FACE_HEIGHT, color)
        screen.fill(x + 1, y + 1, FACE_WIDTH - 2, FACE_HEIGHT - 2, colors.NIGHT)
        screen.sprite("cast/faces", self.players[seat].portrait, *self.face_at(seat))

    def draw_plate(self, seen: Seen, seat: int) -> None:
        x, y = self.place(seat).plate
        frame, color = _FRIEND if self.is_friend(seen, seat) else _RIVAL, colors.WHITE
        if seat == seen.turn:
            frame, color = frame + _LIT, colors.GOLD
        self.screen.sprite("tricks/plates", frame, x, y)
        self.screen.text(self.names[seat], x + 1, y + 2, PLATE_WIDTH - 2, color, CENTER)

    def draw_trick(self, seen: Seen, last: bool = False) -> None:
        trick, leader = (seen.last, seen.last_leader) if last else (seen.trick, seen.leader)
        for place in range(len(trick)):
            self.draw_played(seen, trick, place, (leader + place) % seen.players)

    def erase_played(self, seat: int) -> None:
        self.screen.erase(*self.place(seat).card, self.width, self.height)
        self.screen.erase(*self.place(seat).mark, *self.mark)

    def draw_turn(self, seen: Seen) -> None:
        """The last trick's outcome stays until the next is led: the lit plate says by whom."""
        if seen.last and not seen.trick:
            self.screen.bar(self.outcome(seen), color=colors.GOLD)
        elif seen.turn == seen.viewer and seen.is_forced(False):
            self.screen.bar("You have only one card to play")
        elif seen.trick:
            self.screen.bar(self.about(seen.turn, "You play", "{} plays"))
        else:
            self.screen.bar(self.about(seen.turn, "You lead", "{} leads"))

    def show_last_trick(self, seen: Seen) -> None:
        """Put it on the table in place of this one, until `restore_trick`."""
        self.screen.cursor()
        self.draw_trick(seen, last=True)
        self.draw_title(seen, seen.last)
        self.screen.bar(f"Last trick: {self.names[seen.leader]} won   Ⓑ Back", color=colors.GOLD)

    def restore_trick(self, seen: Seen) -> None:
        for place in range(len(seen.trick), seen.players):
            self.erase_played((seen.leader + place) % seen.players)
        self.draw_trick(seen)
        self.draw_title(seen, seen.trick)

    def show_played(self, seen: Seen, cards: bytes, note: str = "") -> None:
        """A page of the whole pack, on which the tricks and any other `cards` are dark."""
        screen, deck = self.screen, seen.deck(seen.players)
        rows = deck[-1] // RANKS + 1
        top = _PACK_Y + (_PACK_HEIGHT - rows * _CELL_HEIGHT) // 3

        def where(card: int) -> Point:
            return _PACK_X + card % RANKS * _CELL_WIDTH, top + card // RANKS * _CELL_HEIGHT

        page(screen, "Cards played", "Ⓑ Back")
        for row in range(rows):
            screen.picture("tricks/pack", row, top + row * _CELL_HEIGHT)
        gone = list(cards + b"".join(seen.piles) + bytes(map(seen.card, seen.trick)))
        for rank in range(RANKS):  # so that each frame is read once
            for card in range(rank, min(rows * RANKS, CARDS), RANKS):
                if card not in deck:
                    screen.fill(*where(card), _CELL_WIDTH, _CELL_HEIGHT, colors.NIGHT)
                elif card in gone:
                    frame = rank if card < SPECIALS else _SPECIAL_GONE
                    screen.sprite("tricks/played", frame, *where(card))
        for card in b"" if seen.viewer == NOBODY else seen.hands[seen.viewer]:
            screen.sprite("tricks/played", _HELD, *where(card))
        screen.text(note, 0, top + rows * _CELL_HEIGHT + _NOTE_GAP, WIDTH, colors.GOLD, CENTER)
        screen.text("Dark: played.   Gold frame: yours.", 0, _LEGEND_Y, WIDTH, colors.MIST, CENTER)
        acknowledge(self.console)
        self.console.sound("back")

    def is_tense(self, seen: Seen) -> bool:
        """The last two tricks. Whoever plays last to a trick still has a full hand."""
        return max(map(len, seen.hands)) <= 2

    def slide(self, card: int, start: Point, end: Point, frames: int = _FLIGHT) -> None:
        """Glide a frame of the game's cards to a bare part of the table."""
        screen = self.screen
        screen.sprite(self.key + "/cards", card, *end)
        screen.lift(*end, self.width, self.height)
        screen.erase(*end, self.width, self.height)
        screen.floater.x, screen.floater.y = start
        self.console.glide(*end, frames)

    def animate(self, before: Seen, events: list[Event], after: Seen) -> None:
        _, seat, move = events[0]
        self._show_play(before, seat, move)
        if not after.trick:
            self._show_taking(after, self.coup(before, events, after) != NOBODY)
            self.show_cleared(before, after)
        self.show_turn(after)

    def _show_play(self, before: Seen, seat: int, move: int) -> None:
        console, card, start = self.console, before.card(move), self.held_by(seat)
        if seat == before.viewer:
            start = self.in_hand(before, list(before.hands[seat]).index(card))
        seen = before.midway(move)
        self.draw_plate(seen, seat)
        if seat == self.home:
            if seat != before.viewer or not before.is_forced(False):  # which the bar is explaining
                self.screen.bar("")
            self.draw_hand(seen)
            console.wait()
        self.slide(card, start, self.place(seat).card)
        console.sound("place" if card == move else "special")
        last = len(before.trick)
        uncrowned = before.best(before.trick) if last and before.heads(move) else last
        for place in range(last + 1):  # only a Paradox changes how the others rank
            if place in (uncrowned, last) or card != move:
                self.draw_played(seen, seen.trick, place, (seen.leader + place) % seen.players)
        self.draw_title(seen, seen.trick)
        console.wait()

    def _show_taking(self, after: Seen, big: bool) -> None:
        """Let a finished trick rest with its winner marked, then bring it to the winner.

        A big one is gathered card by card, each with a higher note and one more light.
        """
        console, screen, winner, players = self.console, self.screen, after.leader, after.players
        x, y = self.place(winner).card
        self.point(x, y)
        self.draw_turn(after)
        console.sound("combo" if big else "gain" if self.is_friend(after, winner) else "take")
        console.wait(_REST + _GLANCE * ((after.last_leader - 1 - self.home) % players))
        screen.cursor()
        for count in range(1, players + 1):
            seat = (winner + count) % players
            if big or seat == winner:
                screen.lift(*self.place(seat).card, self.width, self.height)
            self.erase_played(seat)
            if big:
                console.glow(colors.GOLD, (2 << count) - 1)
                console.sound("coin", 2 * count)
            console.wait()
            if big or seat == winner:
                console.glide(*self.held_by(winner), _FLIGHT)
        self.draw_score(after, winner)
        console.wait()

    def show_turn(self, after: Seen) -> None:
        if after.turn == NOBODY:
            self.draw(after)
            return
        self.draw_plate(after, after.turn)
        if after.turn == after.viewer and after.legal() != after.hands[after.turn]:
            self.draw_hand(after)  # to darken what may not be played
        self.draw_turn(after)
