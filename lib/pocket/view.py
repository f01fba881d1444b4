"""What the console asks of `games/<name>/view.py`, whose `Table` extends `View`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Event, Rules


class View:
    """Draws what one seat can see, animates events and turns buttons into a move.

    The runner reads the buttons, keeps `seen` and `legal` current, and handles Start and Select.
    """

    seen: Rules  # its `viewer` is NOBODY while people who share the handheld all watch

    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        self.console = console
        self.screen = console.screen
        self.names = names  # by seat, at most 9 letters
        self.first = first  # the player in seat 0: seat s is player (first + s) % players
        self.home = home  # the seat to draw nearest: the last person to hold the handheld
        self.totals: list[int] = []  # by seat, from earlier deals of this match
        self.legal = b""

    if TYPE_CHECKING:  # a Table has these; left out here, they take none of the board's heap

        def draw(self) -> None:
            """Draw the whole screen, saying whose turn it is."""
            raise NotImplementedError

        def animate(self, before: Rules, events: list[Event]) -> None:
            """Show one move from `before` to `seen`, and leave the screen as `draw` would."""
            raise NotImplementedError

        def begin(self) -> None:
            """Start a person's turn: show the cursor and what the buttons do."""
            raise NotImplementedError

        def press(self, key: int) -> int | None:
            """Take a direction, A or B. Return a legal move once one is confirmed."""
            raise NotImplementedError

        def point_at(self, move: int) -> None:
            """Select a legal move, as a hint or in a lesson, so that A (again) makes it."""
            raise NotImplementedError

        def explain(self, seat: int) -> str:
            """The arithmetic of a seat's score, for one 150-pixel line of the result."""
            raise NotImplementedError

        def verdict(self) -> str:
            """Why the deal ended as it did, for two 150-pixel lines of the result."""
            raise NotImplementedError
