"""What a game plugs in: a Table that draws it, Controls that play it, and its Cartridge."""

from __future__ import annotations

from pocket.console import CLOTH
from pocket.core.assets import exists
from pocket.core.rules import NOBODY, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeAlias

    from pocket.console import Console
    from pocket.core.match import Match, Player
    from pocket.core.rng import Random
    from pocket.core.rules import Event, Rules, Thought
    from pocket.ui.cursor import Choice

    Seen: TypeAlias = Any  # a copy of the game's own Rules, holding what one seat may know
    Think = Callable[..., Thought]
    Reason = Callable[[Seen, int], str]


class Table:
    """A game's pixels. It is given positions to draw, and never changes them.

    A position's `viewer` is NOBODY while people who share the handheld all watch.
    """

    beat = 8  # frames before the computer moves: a move that comes at once is hard to follow

    def __init__(
        self, console: Console, players: list[Player], first: int, totals: list[int]
    ) -> None:
        """The lists go by seat, and seat s holds player number (first + s) % len(players)."""
        self.console = console
        self.screen = console.screen
        self.players = players
        self.names = [player.name for player in players]
        self.first = first
        self.totals = totals  # from earlier deals of this match
        self.cloth = console.settings[CLOTH]  # which of four looks the player has chosen
        people = [seat for seat, player in enumerate(players) if player.level == PERSON]
        self.home = people[0] if people else 0  # the seat to draw nearest
        # Of two seats, the one to draw on the left: a lone person's, or else always P1's.
        self.left = self.home if len(people) == 1 else first

    def face(self, seat: int) -> None:
        """Turn the table to the person who takes the handheld."""
        self.home = seat

    def draw(self, seen: Seen) -> None:
        """Draw the whole screen, saying whose turn it is."""
        raise NotImplementedError

    def show_deal(self, seen: Seen) -> None:
        """Open a deal in which nobody has moved yet, and leave the screen as `draw` would."""
        self.draw(seen)

    def conceal(self, seen: Seen) -> None:
        """A person has chosen a move, and `seen` is now NOBODY's. Hide what only they may know."""
        self.draw(seen)

    def animate(self, before: Seen, events: list[Event], after: Seen) -> None:
        """Show one move, and leave the screen as `draw(after)` would."""
        self.draw(after)

    def face_at(self, seat: int) -> tuple[int, int] | None:
        """The corner of a seat's face, if the table shows it. It hops when its owner speaks."""
        return None

    def is_tense(self, seen: Seen) -> bool:
        """Whether the deal has come to its last moves, for which the music tightens."""
        return False

    def coup(self, before: Seen, events: list[Event], after: Seen) -> int:
        """The seat for which this move was a turning point, worth a remark; usually NOBODY."""
        return NOBODY


class Controls:
    """A person's turn. From one to the next it remembers only where its cursors are."""

    hint_prompt = ""  # for the end of a prompt: what Select does, or that no hints are left
    covered = False  # for a turn to note that it was abandoned with something over the table

    def __init__(self, table: Any) -> None:
        self.table = table
        self.console: Console = table.console

    def choose(self, seen: Seen, hint: int | None) -> Choice:
        """A generator that is sent each arrow, A and B, and returns a legal move.

        With a `hint`, it starts on that move, so that pressing A (up to four times) makes it.
        After a pause or a hint it is abandoned and called afresh.
        """
        raise NotImplementedError


def any_move(seen: Seen, level: int, rng: Random, style: int) -> Thought:
    """The opponent of a game that has none yet."""
    yield
    moves: bytes = seen.legal()
    return moves[rng.below(len(moves))]


class Cartridge:
    """All that the console needs in order to play a game.

    Each file in assets/<key>/ adds its extra, and a subclass adds more. Each method but `reason`
    and `best` is called in a scene of its own, and what it imports is dropped at that scene's end.
    """

    undo = False  # whether a lone person may take moves back
    modes: tuple[tuple[str, str], ...] = ()  # more ways to play: a label and a line of help
    pages: tuple[str, ...] = ()  # more items for the pause menu
    music = "rival"  # the piece for its front page and its deals
    review_label = "Table"
    deal_name = "deal"  # what the players call one part of a match

    def __init__(
        self,
        rules: type[Rules],
        think: Think = any_move,
        table: type[Table] = Table,
        controls: type[Controls] = Controls,
        manual: bool = True,
    ) -> None:
        """`think(seen, level, rng, style)` is a generator that returns the computer's move.

        `manual` has no effect: the game's files say what it has.
        """
        self.rules = rules
        self.think = think
        self.table = table
        self.controls = controls

    @property
    def key(self) -> str:
        return self.rules.key

    @property
    def title(self) -> str:
        return self.key[:1].upper() + self.key[1:]

    def has(self, extra: str, suffix: str = ".txt") -> bool:
        return exists(f"{self.key}/{extra}{suffix}")

    def load_controls(self) -> tuple[type[Controls], Reason]:
        """A large game imports these here, which leaves its front page and result their memory."""
        return self.controls, self.reason

    def load_opponent(self) -> Think:
        """Likewise. A lesson's script needs none."""
        return self.think

    def deal(self, console: Console, match: Match) -> bytes | None:
        """The deal that starts a quick match: b"" for the rules' own, or None to go back."""
        return b""

    def run_mode(self, console: Console, label: str) -> None:
        """Play one of `modes`."""

    def show_page(self, table: Any, seen: Seen, label: str) -> None:
        """Show one of `pages`, until the player closes it."""

    def reason(self, seen: Seen, move: int) -> str:
        """Why a hinted move is good, in one line of 158 pixels."""
        return ""

    def draw_scores(self, table: Any, match: Match, seen: Seen, seat: int) -> None:
        """Fill the result from `result.BODY_Y` to the footer. With more than two sides, Up and
        Down choose the `seat` whose arithmetic is wanted."""
        from pocket.play import result

        result.draw_scores(table, match)

    def draw_choice(self, table: Any, match: Match, seen: Seen, seat: int) -> None:
        """Up or Down has chosen another seat. It is quicker to redraw only what changes."""
        from pocket.play import result

        result.clear_body(table)
        self.draw_scores(table, match, seen, seat)

    def celebrate(self, table: Any, match: Match, seen: Seen) -> None:
        """Animate what `draw_scores` has just drawn, which is not yet showing, and end on it."""

    def review(self, table: Any, match: Match, seen: Seen) -> None:
        """What Select opens on the result."""
        table.draw(seen)
        table.screen.bar("Ⓐ Back to the result")
        table.console.key()

    def best(self, match: Match, seat: int) -> int:
        """What the records keep the highest of, for a finished deal."""
        return match.game.scores()[seat]

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        """The keys in feats.txt of what a lone person has done, unaided, in a finished deal."""
        return ()
